"""The whole figure of a board with corners: its ground, tiles and camps, and the arrows that show each corner's way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

import shapely

from boardgen.drawing.plane import Outline, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polygon, polyline
from boardgen.layout import route_jumps
from boardgen.layout.geometry.room import around
from boardgen.layout.placement import CornerLayout, Gate, Jump, JumpLine, Line
from boardgen.model.effects import GoTo
from boardgen.sheets.board.corners.camps import draw_camp, home_tags, yard_arrow
from boardgen.sheets.board.corners.readings import TileReadings, is_ring
from boardgen.sheets.board.corners.tile_faces import TileFaces, pointing
from boardgen.sheets.board.paths.jump_marks import arrow, trimmed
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
        yield from TileFaces(ctx, layout, self.readings).all()
        if walls := layout.corners[0].walls:
            yield Shape(tuple(step for wall in walls for step in polyline(wall)), stroke=palette.edge, width=edge * 1.8)
        for camp in layout.camps:
            yield draw_camp(
                ctx, camp, self.readings.contents[route.start if camp.kind == "start" else route.last], edge
            )
        yield Group((*self._pointers(), *self._links()), label="direction")
        yield from self._jumps()
        yield from home_tags(ctx, layout)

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
                if any(link[-1] == gate.point for link in each.links):
                    continue
                in_lane = is_ring(self._ctx.game.tracks[0]) and n > readings.entry and not readings.is_shared(ends[0])
                if not (in_lane or all(map(readings.is_on_ring, ends))):
                    steps.setdefault(gate, []).append(each.route.corner)
        size, panel = 1.9 + layout.square * 0.1, self._ctx.theme.palette.panel
        for gate, corners in steps.items():
            head = Shape(_HEAD, panel, panel, 0.3), Shape(_HEAD, self._color(corners), role="mark")
            yield pointing(head, gate.point, gate.heading, size)

    def _links(self) -> Iterator[Item]:
        of_camps, width = {camp.link for camp in self._layout.camps}, min(self._layout.square * 0.1, 1.4)
        for link in (link for link in self._layout.corners[0].links if link not in of_camps):
            yield arrow(self._ctx, link, width * 0.7, self._ctx.theme.palette.edge)
        for camp in self._layout.camps:
            if camp.radius:
                way = complex(*camp.link[-1]) - complex(*camp.link[0])
                yield yard_arrow(self._ctx, camp.link[-1], way, self._layout.square)
            else:
                yield arrow(self._ctx, camp.link, width, self._color([camp.corner]), tail=False)

    def _jumps(self) -> Iterator[Item]:
        """An arrow from each square that sends a piece to another, but for the start. Corners may share one."""
        layout, track = self._layout, self._ctx.game.tracks[0]
        width = self._ctx.theme.strokes.arrow * self._scale
        wanted: dict[tuple[Point, Point], tuple[Jump, list[int]]] = {}
        for n, square in track.squares.items():
            move = square.effects.movement
            if isinstance(move, GoTo) and (target := track.destination(move, n)) not in (n, track.start):
                jump = Jump(track=track.key, origin=n, target=target, width=width * 1.6)
                for each in layout.corners:
                    ends = each.cells[n].centre, each.cells[target].centre
                    wanted.setdefault(ends, (jump, []))[1].append(each.route.corner)
        if not wanted or (len(wanted) > _MOST_JUMPS and track.numbers):
            return
        keep_out = [
            around(cell.centre, layout.square * 0.4) for place, cell in layout.tiles.items() if self.readings.of(place)
        ]
        for each in layout.corners:
            own = {jump: corners for jump, corners in wanted.values() if corners[0] == each.route.corner}
            for route in route_jumps(replace(layout, tracks={track.key: each}), list(own), keep_out, [layout.title]):
                line = trimmed(route.line, each.cells[route.jump.origin], width)
                line = trimmed(line[::-1], each.cells[route.jump.target], width * 1.5)[::-1]
                yield Group((arrow(self._ctx, line, width, self._color(own[route.jump])),), label="jump")


def _joined(lines: Iterable[Line]) -> Outline:
    return tuple(step for line in lines for step in polygon(line))
