"""A tray and an envelope as they lie on the paper: panels that are joined by folds. Geometry only."""

from itertools import combinations
from typing import NamedTuple

import shapely

from boardgen.drawing.plane import Box, Point
from boardgen.layout.geometry.surfaces import box_round, outline_of, region
from boardgen.sheets.keepsakes.stowing import Sides

TAB = 10.0
FLAP = 30.0
"""How far an envelope's flap reaches down its back, with its tongue."""
TONGUE = 9.0
_OVER = 0.6
"""How much wider the top of an envelope is than its sides, so that the flap closes over the back."""
_SLANT = 3.0


class Net(NamedTuple):
    """It starts at (0, 0). Every fold is a right angle, with the print outside."""

    faces: dict[str, Box]
    """What is seen once it is made."""
    tabs: tuple[shapely.Polygon, ...]
    """They are glued inside."""
    loose: tuple[shapely.Polygon, ...] = ()
    """Flaps that are only folded."""
    slits: tuple[tuple[Point, Point], ...] = ()

    @property
    def panels(self) -> list[shapely.Polygon]:
        return [*(shapely.Polygon(outline_of(region(face))) for face in self.faces.values()), *self.tabs, *self.loose]

    @property
    def size(self) -> Box:
        return box_round(shapely.GeometryCollection(self.panels))

    @property
    def border(self) -> list[Point]:
        return list(outline_of(shapely.union_all(self.panels, grid_size=0.001)))

    @property
    def creases(self) -> list[tuple[Point, Point]]:
        shared = (shapely.intersection(a, b, grid_size=0.001) for a, b in combinations(self.panels, 2))
        return [(line.bounds[:2], line.bounds[2:]) for line in shared if line.length]


def tray(inside: Sides) -> Net:
    """A floor and four walls. The long walls have a tab at each end."""
    length, width, depth = inside
    floor = Box(depth, depth, length, width)
    faces = {
        "floor": floor,
        "north": Box(depth, 0, length, depth),
        "south": Box(depth, floor.bottom, length, depth),
        "west": Box(0, depth, depth, width),
        "east": Box(floor.right, depth, depth, width),
    }
    reach = min(1.5 * TAB, depth - 1)
    ends = ((floor.x, -reach), (floor.right, reach))
    return Net(faces, tuple(_tab((x, y), (x, y + depth), (out, 0)) for y in (0, floor.bottom) for x, out in ends))


def envelope(inside: Sides) -> Net:
    """From the top: flap, top, front, bottom and back. The front has a side at each end, whose tabs hold the back and
    the bottom. A tongue on the flap goes into a slit in the back.
    """
    length, width, depth = inside
    top = Box(TAB + depth, FLAP, length, depth + _OVER)
    front = Box(top.x, top.bottom, length, width)
    back = Box(top.x, front.bottom + depth, length, width)
    west, east = Box(TAB, front.y, depth, width), Box(front.right, front.y, depth, width)
    bottom = Box(top.x, front.bottom, length, depth)
    tabs = [_tab((x, front.y), (x, front.bottom), (out, 0)) for x, out in ((west.x, -TAB), (east.right, TAB))]
    tabs += [_tab((side.x, side.bottom), (side.right, side.bottom), (0, TAB)) for side in (west, east)]
    ears = [_tab((side.x, side.y), (side.right, side.y), (0, -min(1.5 * TAB, depth))) for side in (west, east)]
    middle, half = top.centre[0], 12.0
    left = [(top.x, FLAP), (top.x + 2, FLAP - 9), (middle - half, TONGUE), (middle - half + 2, 2), (middle - 7, 0)]
    flap = shapely.Polygon([*left, *((2 * middle - x, y) for x, y in reversed(left))])
    level = back.bottom - (FLAP - TONGUE) - 0.5
    faces = {"front": front, "back": back, "top": top, "bottom": bottom, "west": west, "east": east}
    return Net(faces, tuple(tabs), (flap, *ears), (((middle - half - 1, level), (middle + half + 1, level)),))


def _tab(start: Point, end: Point, out: Point) -> shapely.Polygon:
    """On the fold from `start` to `end`, with slanted ends that keep clear of the folds beside it."""
    a, b, reach = complex(*start), complex(*end), complex(*out)
    slant = _SLANT * (b - a) / abs(b - a)
    return shapely.Polygon([(each.real, each.imag) for each in (a, a + reach + slant, b + reach - slant, b)])
