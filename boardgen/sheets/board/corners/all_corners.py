"""The whole figure of a board with corners: its ground, tiles and camps, and the arrows that show each corner's way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import shapely

from boardgen.drawing.color import mix
from boardgen.drawing.plane import Outline, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polygon, polyline
from boardgen.layout.corners.corner_layout import CornerLayout
from boardgen.layout.placement import Gate, JumpLine, Line
from boardgen.model.effects import GoTo
from boardgen.sheets.board.corners.camps import draw_camp
from boardgen.sheets.board.corners.readings import TileReadings, is_ring
from boardgen.sheets.board.corners.tile_faces import TileFaces, pointing
from boardgen.sheets.board.paths.jump_marks import arrow
from boardgen.sheets.board.paths.ways import weight
from boardgen.sheets.context import Context
from boardgen.sheets.parts.seat_marks import deep

_HEAD = polygon([(-0.4, -0.55), (0.55, 0), (-0.4, 0.55), (-0.2, 0)])
_MOST_JUMPS = 12
"""More arrows than this would bury the board. The squares' signs say where they lead."""


class Corners:
    """Takes the place of `Tracks`."""

    routes: tuple[JumpLine, ...] = ()
    overhead = shapely.Polygon()

    def __init__(self, ctx: Context, layout: CornerLayout) -> None:
        self._ctx, self._layout = ctx, layout
        self.readings = TileReadings(ctx, layout)
        self._scale = weight(layout.corners[0])

    def items(self) -> Iterator[Item]:
        """In the order of painting."""
        ctx, layout, theme = self._ctx, self._layout, self._ctx.theme
        palette, edge, route = theme.palette, theme.strokes.edge * self._scale, layout.corners[0].route
        ground, figure = _joined(layout.corners[0].ground), _joined(layout.figure)
        fall = theme.style.shadow * self._scale
        shadow = Shape(ground, palette.shadow, palette.shadow, edge * 2, even_odd=True, role="backdrop")
        yield moved(shadow, fall / 2, fall)
        yield Shape(figure, stroke=palette.edge, width=min(2.4, edge * 2))
        for corner, outline in layout.blanks:
            fill = palette.tint if corner is None else theme.players[corner].color
            yield Shape(polygon(outline), fill, palette.edge, theme.strokes.divider * self._scale)
        yield from map(TileFaces(ctx, layout, self.readings).draw, layout.tiles)
        if walls := layout.corners[0].walls:
            yield Shape(tuple(step for wall in walls for step in polyline(wall)), stroke=palette.edge, width=edge * 1.8)
        for camp in layout.camps:
            yield draw_camp(
                ctx, camp, self.readings.contents[route.start if camp.kind == "start" else route.last], edge
            )
        yield Group((*self._pointers(), *self._links()), label="direction")
        yield from self._jumps()

    def _color(self, corners: Iterable[int]) -> str:
        """Of an arrow for these corners."""
        first, *others = corners
        return self._ctx.theme.palette.edge if others else deep(self._ctx.theme.players[first].color)

    def _pointers(self) -> Iterator[Item]:
        """An arrowhead on each edge that is stepped over. A ring's tiles and a home lane show the way themselves."""
        layout, readings = self._layout, self.readings
        steps: dict[Gate, list[int]] = {}
        for each in layout.corners:
            for n, gate in each.exits.items():
                ends = [each.route.places[square].number for square in (n, each.route.ahead[n][0])]
                if not all(end in layout.tiles for end in ends):
                    continue
                in_lane = is_ring(self._ctx.game.tracks[0]) and n > readings.entry and not readings.is_shared(ends[0])
                if not (in_lane or all(map(readings.is_on_ring, ends))):
                    steps.setdefault(gate, []).append(each.route.corner)
        size, panel = 1.1 + layout.square * 0.115, self._ctx.theme.palette.panel
        for gate, corners in steps.items():
            head = Shape(_HEAD, panel, panel, 0.3), Shape(_HEAD, self._color(corners), role="mark")
            yield pointing(head, gate.point, gate.heading, size)

    def _links(self) -> Iterator[Item]:
        for camp in self._layout.camps:
            if camp.radius:
                way = complex(*camp.link[-1]) - complex(*camp.link[0])
                yield self._out_of_yard(camp.link[-1], way)
            else:
                width = min(self._layout.square * 0.1, 1.4)
                yield arrow(self._ctx, camp.link, width, self._color([camp.corner]), tail=False)

    def _out_of_yard(self, tip: Point, way: complex) -> Item:
        """A broad, light arrow, which shows on the yard's colour."""
        palette, size = self._ctx.theme.palette, self._layout.square
        half = [(-0.36, -0.27), (-0.36, -0.11), (-abs(way) / size, -0.11)]
        outline = polygon([(0, 0), *half, *((x, -y) for x, y in reversed(half))])
        return pointing(Shape(outline, palette.panel, palette.ink, 0.03), tip, (way.real, way.imag), size)

    def _jumps(self) -> Iterator[Item]:
        """A bow from each square that sends a piece to another, but for the start."""
        track, jumps = self._ctx.game.tracks[0], dict[tuple[complex, complex], list[int]]()
        for n, square in track.squares.items():
            if isinstance(move := square.effects.movement, GoTo):
                for each in self._layout.corners if track.destination(move, n) not in (n, track.start) else ():
                    start, end = (complex(*each.cells[at].centre) for at in (n, track.destination(move, n)))
                    jumps.setdefault((start, end), []).append(each.route.corner)
        clear = self._layout.square * 0.42
        for (start, end), corners in jumps.items() if len(jumps) <= _MOST_JUMPS else ():
            control = (start + end) / 2 - 1j * (end - start) * min(0.6, 2.4 * clear / abs(end - start))
            bow = ((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in (n / 60 for n in range(61)))
            line = tuple((p.real, p.imag) for p in bow if min(abs(p - start), abs(p - end)) > clear)
            if len(line) > 1:
                color = mix(self._color(corners), self._ctx.theme.palette.ink, 0.1)
                yield Group((arrow(self._ctx, line, self._ctx.theme.strokes.arrow * self._scale, color),), label="jump")


def _joined(lines: Iterable[Line]) -> Outline:
    return tuple(step for line in lines for step in polygon(line))
