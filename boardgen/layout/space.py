"""The ground that the tracks leave free, and the best boxes in it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box, Point
from boardgen.layout.geometry.surfaces import cells_in, enclosed, outline_of, region, widened
from boardgen.layout.placement import BoardLayout, Line, TrackLayout

_SAMPLES = 6000


def free_space(layout: BoardLayout, gap: float = 2.0) -> BaseGeometry:
    """Where scenery may go: the area less the tracks, title and store, and a gap round each."""
    boxes = [region(box) for box in (layout.title, layout.store) if box]
    return region(layout.area).difference(shapely.union_all([covered(layout.tracks.values()), *boxes]).buffer(gap, 4))


def covered(tracks: Iterable[TrackLayout], tolerance: float = 0) -> BaseGeometry:
    """All that these tracks, their links and their side paths lie on, true to within `tolerance`."""
    parts: list[BaseGeometry] = []
    for track in tracks:
        parts += [_within(edges, tolerance) for edges in (track.ground, *(each.ground for each in track.branches))]
        parts += [widened(link, track.square / 8) for link in track.links]
        parts += [region(branch.signpost) for branch in track.branches if branch.signpost]
    return shapely.union_all(parts)


def figures(tracks: Iterable[TrackLayout]) -> BaseGeometry:
    """All that the figures of these tracks cover."""
    return shapely.union_all([_within(track.silhouette.edges, 0.1) for track in tracks if track.silhouette])


def outlined(tracks: Iterable[TrackLayout]) -> BaseGeometry:
    """What a title must keep off. It can lie inside a figure or beside it, but not across its edge."""
    laid = list(tracks)
    rims = [widened((*edge, edge[0]), 1) for track in laid if track.silhouette for edge in track.silhouette.edges]
    return shapely.union_all([covered(laid), *rims]) if rims else covered(laid)


def rim_of(picture: Box) -> BaseGeometry:
    """The edge of a picture, which a title must not lie across either."""
    return region(picture).boundary.buffer(1, 1)


def _within(edges: Iterable[Line], tolerance: float) -> BaseGeometry:
    ground: BaseGeometry = shapely.Polygon()
    for edge in edges:
        rough = enclosed(edge).simplify(tolerance, preserve_topology=False) if tolerance else enclosed(edge)
        ground = ground.symmetric_difference(shapely.make_valid(rough, method="structure"))
    return ground


def clearing_round(box: Box, taken: BaseGeometry, area: Box, gap: float) -> Line | None:
    """The rounded open ground about a box, if the tracks shut it in."""
    narrow = min(box.width, box.height) * 0.4
    ground = region(area).difference(taken.simplify(gap / 20).buffer(gap + narrow, 6))
    for part in shapely.get_parts(ground):
        if part.contains(shapely.Point(box.centre)) and part.within(region(area.inset(gap))):
            return outline_of(part.buffer(narrow, 12))
    return None


def holds_title(box: Box, area: Box) -> bool:
    short = min(area.width, area.height)
    return box.width >= 0.3 * short and box.height >= 0.125 * short


def under_title(area: Box, share: float = 1) -> Box:
    """What is left of an area when a strip for the title, or a share of one, is taken off the top."""
    strip = 0.18 * share * min(area.width, area.height)
    return Box(area.x, area.y + strip, area.width, area.height - strip)


class FreeGround:
    """A coarse map of the free ground, from which boxes are taken one by one."""

    def __init__(self, area: Box, taken: BaseGeometry, gap: float) -> None:
        self._area, self._gap = area, gap
        step = math.sqrt(area.width * area.height / _SAMPLES)
        self._xs = np.linspace(area.x, area.right, max(8, round(area.width / step)))
        self._ys = np.linspace(area.y, area.bottom, max(8, round(area.height / step)))
        blocked = taken.simplify(gap / 10).buffer(max(gap, 0.75 * step), 3)
        self._free = ~cells_in(blocked, self._xs, self._ys)

    def take_at(self, narrowest: float, widest: float, place: Point) -> Box:
        """As `take`, but only from about a place, which is in per cent of the area."""
        area, whole = self._area, self._free
        across, down = (0.7 - 0.4 * abs(place[0] / 100 - 0.5), 0.62 - 0.5 * abs(place[1] / 100 - 0.5))
        spot = area.x + area.width * place[0] / 100, area.y + area.height * place[1] / 100
        x = min(max(spot[0] - across * area.width / 2, area.x), area.right - across * area.width)
        y = min(max(spot[1] - down * area.height / 2, area.y), area.bottom - down * area.height)
        columns = (self._xs >= x - 1e-6) & (self._xs <= x + across * area.width + 1e-6)
        self._free = (
            self._free & columns & ((self._ys >= y - 1e-6) & (self._ys <= y + down * area.height + 1e-6))[:, None]
        )
        if place[0] == 50:  # as much to the left of the middle as to the right
            self._free &= self._free[:, ::-1]
        box = self.take(narrowest, widest, spot)
        self._free = whole
        self._occupy(box)
        return box

    def take(self, narrowest: float, widest: float, close_to: Point | None = None) -> Box:
        """The largest free box, not counting what lies beyond these ratios of width to height."""
        dx, dy = float(self._xs[1] - self._xs[0]), float(self._ys[1] - self._ys[0])
        columns = np.arange(len(self._xs))
        appeal = np.ones(self._free.shape)
        if close_to:
            apart = np.hypot(self._xs[None, :] - close_to[0], self._ys[:, None] - close_to[1])
            appeal -= 0.4 * apart / apart.max()
        best, found, free = 0.0, Box(self._area.x, self._area.y, 0, 0), self._free
        for rows in range(1, len(self._ys)):
            free = free[:-1] & free[1:]
            runs = columns - np.maximum.accumulate(np.where(free, -1, columns), axis=1) - 1
            row, last = divmod(int((runs * appeal[:-rows]).argmax()), len(columns))
            width, height = int(runs[row, last]) * dx, rows * dy
            if width <= 0:
                break
            worth = min(width, height * widest) * min(height, width / narrowest) + 0.05 * width * height
            if worth * appeal[row, last] > best:
                best = worth * appeal[row, last]
                found = Box(float(self._xs[last]) - width, float(self._ys[row]), width, height)
        self._occupy(found)
        return found

    def _occupy(self, box: Box) -> None:
        near = box.inset(-self._gap)
        down, across = (self._ys >= near.y) & (self._ys <= near.bottom), (self._xs >= near.x) & (self._xs <= near.right)
        self._free[np.ix_(down, across)] = False


def with_title(track: TrackLayout, area: Box, at: Point | None = None, picture: Box | None = None) -> BoardLayout:
    """A board of one track, with the title in the best place that it leaves: anywhere, or `at` about that one."""
    taken, gap = outlined([track]), min(area.width, area.height) / 60
    taken = taken.union(rim_of(picture)) if picture else taken
    ground = FreeGround(area, taken, gap)
    narrowest, widest = (1.5, 6) if track.form == "figure" else (0.8, 4.5)
    box = ground.take_at(narrowest, widest, at) if at else ground.take(narrowest, widest)
    clearing = clearing_round(box, taken, area, gap)
    return BoardLayout(area=area, tracks={track.key: track}, title=box, clearing=clearing, bridges=track.bridges)


def out_of_the_way(layout: BoardLayout) -> BoardLayout:
    """With a small title near the edge, so that it hides little of a picture."""
    box, area = layout.title, layout.area
    short = min(area.width, area.height)
    width, height = min(box.width, 0.6 * short), min(box.height, 0.22 * short)
    across, down = ((box.centre[i] - area.centre[i]) / (0.1 * short) for i in (0, 1))
    x = box.x + (box.width - width) * min(max(0.5 + across, 0), 1)
    y = box.y + (box.height - height) * min(max(0.5 + down, 0), 1)
    return replace(layout, title=Box(x, y, width, height), clearing=None)
