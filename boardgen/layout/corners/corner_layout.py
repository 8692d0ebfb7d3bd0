"""A board with corners, put on paper. Lengths are in mm."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box, Point
from boardgen.layout.cells import Draft, kind_of, measured
from boardgen.layout.corners.cross import cross
from boardgen.layout.corners.lanes import lanes
from boardgen.layout.corners.plan import GAP, CampPlan, FloorPlan, ends, middle
from boardgen.layout.geometry.surfaces import edges, largest_part, main_outline, outline_of
from boardgen.layout.placement import Camp, CornerLayout, Gate, Line, TrackLayout
from boardgen.model.board import Route
from boardgen.model.game import Game

_TITLE = (0.165, 0.33)
"""The least and the most height for the title, as shares of the area's shorter side."""
_LARGEST = 1 / 5
"""The largest square, as a share of the same."""
_HAIR = 1e-3
_EDGE = 0.07
"""In squares: the room for the line round the figure."""


def lay_out_corners(game: Game, area: Box, titled: bool = True) -> CornerLayout:
    """For a game whose track has `shared` squares. The title's room is above the figure."""
    track = game.tracks[0]
    assert track.shared
    routes, short = game.board.corners[track.key], min(area.width, area.height)
    height = area.height - short * _TITLE[0] * titled
    plan = (
        cross(track, track.shared, routes)
        if track.shared.ring
        else lanes(track, track.shared, routes, area.width, height)
    )
    left, top, right, bottom = (shapely.total_bounds(plan.shapes) + np.array([-1, -1, 1, 1]) * _EDGE).tolist()
    scale = min(area.width / (right - left), height / (bottom - top), short * _LARGEST)
    spare = area.height - (bottom - top) * scale
    above = min(spare, short * _TITLE[1]) * titled
    origin = complex(area.centre[0] - (left + right) / 2 * scale, area.y + (above + spare) / 2 - top * scale)
    paper = _Paper(plan, routes, scale, origin)
    corners = tuple(map(paper.track, routes))
    return CornerLayout(
        area=area,
        tracks={track.key: corners[0]},
        title=Box(area.x, area.y, area.width, max(0, above - short / 90)),
        corners=corners,
        tiles={place: paper.cells[place] for place in plan.tiles},
        camps=tuple(map(paper.camp, plan.camps)),
        blanks=tuple((corner, outline_of(paper.shape(shape))) for corner, shape in plan.blanks),
        figure=paper.edges([*plan.tiles.values(), *(shape for _, shape in plan.blanks)]),
    )


class _Paper:
    """Turns a plan's squares into mm."""

    def __init__(self, plan: FloorPlan, routes: Sequence[Route], scale: float, origin: complex) -> None:
        self._plan, self._scale, self._origin = plan, scale, origin
        self._middles = {place: middle(tile) for place, tile in plan.tiles.items()}
        self._camps = {self._place_of(camp, routes[camp.corner]): camp for camp in plan.camps}
        steps = dict.fromkeys(step for route in routes for step in pairwise(_places(route)))
        self._leaps = {step: leap for step in steps if (leap := self._leap(*step))}
        self._gates = {step: self._gate(*step) for step in steps}
        drafts: dict[int, Draft] = {}
        for route in routes:
            for n in route.main_way:
                if route.places[n].number not in drafts:
                    drafts[route.places[n].number] = self._draft(route, n)
        self.cells = dict(zip(drafts, measured(list(drafts.values())), strict=True))
        self._ground = self.edges(plan.shapes)
        self._walls = tuple(self._between_strangers()) if plan.walled else ()

    @staticmethod
    def _place_of(camp: CampPlan, route: Route) -> int:
        return route.places[route.start if camp.kind == "start" else route.last].number

    def point(self, point: complex) -> Point:
        placed = self._origin + point * self._scale
        return placed.real, placed.imag

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, [self._scale, 0, 0, self._scale, *self.point(0)])

    def edges(self, shapes: Sequence[BaseGeometry]) -> tuple[Line, ...]:
        """Round all of them together."""
        whole = shapely.union_all([shape.buffer(_HAIR, join_style="mitre") for shape in shapes])
        return edges(self.shape(whole.buffer(-_HAIR, join_style="mitre")))

    def _leap(self, origin: int, target: int) -> list[complex]:
        """The way between two tiles that do not lie side by side, as where a corner joins the ring deep in an angle."""
        one, other = self._plan.tiles.get(origin), self._plan.tiles.get(target)
        if one is None or other is None or one.distance(other) < 1.2 * GAP:
            return []
        return ends(shapely.shortest_line(one.buffer(-0.2), other.buffer(-0.2)))

    def _gate(self, origin: int, target: int) -> Gate:
        """Where two places meet, or come nearest."""
        if camp := self._camps.get(origin) or self._camps.get(target):
            before, point = camp.link[-2:]
            way = point - before
        elif leap := self._leaps.get((origin, target)):
            point, way = leap[1], leap[1] - leap[0]
        else:
            one, other = self._plan.tiles[origin], self._plan.tiles[target]
            reach = one.distance(other) / 2 + 0.02
            contact = largest_part(one.buffer(reach, 4).intersection(other.buffer(reach, 4)))
            point = ends(shapely.shortest_line(contact, contact.centroid))[0]
            near = shapely.Point(point.real, point.imag).buffer(reach + 0.25, 4)
            way = ends(near.intersection(other).centroid)[0] - ends(near.intersection(one).centroid)[0]
        return Gate(self.point(point), (way.real / abs(way), way.imag / abs(way)))

    def _draft(self, route: Route, n: int) -> Draft:
        place = route.places[n].number
        step = (n, route.ahead[n][0]) if route.ahead[n] else (route.behind[n], n)
        heading = complex(*self._gates[route.places[step[0]].number, route.places[step[1]].number].heading)
        if camp := self._camps.get(place):
            door = camp.link[0 if camp.kind == "start" else -1]
            centre = min(camp.spots, key=lambda spot: abs(spot - door))
            shape: BaseGeometry = shapely.Point(centre.real, centre.imag).buffer(camp.pitch / 2, 8)
        else:
            centre, shape = self._middles[place], self._plan.tiles[place]
        outline, at = main_outline(self.shape(shape)), complex(*self.point(centre))
        return Draft({route.key: n}, kind_of(route, n), outline, at, heading, "round" if camp else "tile")

    def _between_strangers(self) -> Iterator[Line]:
        """The edges between tiles that no route steps over."""
        places, tiles = list(self._plan.tiles), list(self._plan.tiles.values())
        for a, b in shapely.STRtree(tiles).query(tiles, "intersects").T.tolist():
            stepped = (places[a], places[b]) in self._gates or (places[b], places[a]) in self._gates
            if a < b and not stepped and (wall := tiles[a].intersection(tiles[b])).length > 0.01:
                yield tuple(map(self.point, ends(wall)))

    def track(self, route: Route) -> TrackLayout:
        way, gates = route.main_way, [self._gates[step] for step in pairwise(_places(route))]
        cells = {n: self.cells[route.places[n].number] for n in way}
        links = [*(camp.link for camp in self._plan.camps), *self._leaps.values()]
        return TrackLayout(
            route=route,
            form="grid",
            style="band",
            cells=cells,
            exits=dict(zip(way, gates, strict=False)),
            entries=dict(zip(way[1:], gates, strict=True)),
            path=tuple(cell.centre for cell in cells.values()),
            width=self._scale,
            ground=self._ground,
            square=self._scale,
            links=tuple(tuple(map(self.point, link)) for link in links),
            walls=self._walls,
        )

    def camp(self, camp: CampPlan) -> Camp:
        return Camp(
            corner=camp.corner,
            kind=camp.kind,
            outline=outline_of(self.shape(camp.shape)),
            spots=tuple(map(self.point, camp.spots)),
            pitch=camp.pitch * self._scale,
            badge=self.point(camp.badge),
            link=tuple(map(self.point, camp.link)),
            radius=camp.radius * self._scale,
        )


def _places(route: Route) -> list[int]:
    return [route.places[n].number for n in route.main_way]
