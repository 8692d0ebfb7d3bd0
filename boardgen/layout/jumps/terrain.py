"""What it costs to draw a line across each spot of a board."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Curve, Floats, Points, from_pairs
from boardgen.layout.geometry.surfaces import cells_in
from boardgen.layout.placement import BoardLayout, TrackLayout
from boardgen.layout.space import covered


class Terrain:
    """Maps of the distance to the nearest number, picture and route, and of how deep in a square each spot lies."""

    def __init__(
        self, layout: BoardLayout, keep_out: Sequence[Box], avoid: Sequence[Box], pictures: Sequence[Box] = ()
    ) -> None:
        self.square = layout.square
        self._area = layout.area
        self._step = max(self.square / 20, math.sqrt(self._area.width * self._area.height / 600_000))
        self._shape = (math.ceil(self._area.height / self._step) + 1, math.ceil(self._area.width / self._step) + 1)
        rows, columns = (np.arange(count) * self._step for count in self._shape)
        self._spots = (self._area.x + columns)[None, :] + 1j * (self._area.y + rows)[:, None]
        self._numbers, self._avoided, self._pictures, self._routes = np.full((4, *self._shape), 10 * self.square)
        self._mark(self._avoided, avoid)
        self._mark(self._pictures, pictures)
        self._depth = np.zeros(self._shape)
        for track in layout.tracks.values():
            self._add_track(track)
        self._costs: dict[tuple[float, bool], Floats] = {}
        self._boxes: list[Box] = []
        self.keep_out(keep_out)

    def keep_out(self, boxes: Sequence[Box]) -> None:
        self._boxes += boxes
        self._corners = np.array([(box.x, box.y, box.right, box.bottom) for box in self._boxes]).reshape(-1, 4)
        self._mark(self._numbers, boxes)
        self._costs.clear()

    def touched(self, points: Points, width: float) -> list[Box]:
        """The keep-out boxes that a line of this width lies on."""
        x, y, corners = points.real, points.imag, self._corners
        within = (corners[:, :2] < (x.max() + width, y.max() + width)) & (
            corners[:, 2:] > (x.min() - width, y.min() - width)
        )
        near = np.flatnonzero(within.all(axis=1))
        left, top, right, bottom = corners[near].T[:, :, None]
        apart = np.hypot(np.clip(x, left, right) - x, np.clip(y, top, bottom) - y).min(axis=1)
        return [self._boxes[index] for index in near[apart < width / 2]]

    def hides_picture(self, points: Points, width: float) -> bool:
        return bool((self._pictures.ravel()[self._index(points)] < width / 2).any())

    def cost(self, points: Points, width: float, over_squares: bool) -> Floats:
        """Per square of length. A route that is not meant to lie `over_squares` keeps to gaps and borders."""
        if (width, over_squares) not in self._costs:
            self._costs[width, over_squares] = self._fixed_costs(width, over_squares)
        index = self._index(points)
        crowding = np.maximum(width / 2 + 0.06 * self.square - self._routes.ravel()[index], 0)
        return np.asarray(self._costs[width, over_squares].ravel()[index] + np.minimum(crowding * 75 / self.square, 90))

    def occupy(self, points: Points, width: float) -> None:
        """Later routes keep away from these points."""
        reach = math.ceil((width / 2 + 0.3 * self.square) / self._step)
        offsets = np.arange(-reach, reach + 1) * self._step
        disc = (offsets[None, :] + 1j * offsets[:, None]).ravel()
        distances = np.tile(np.abs(disc) - width / 2, len(points))
        np.minimum.at(self._routes.ravel(), self._index((points[:, None] + disc).ravel()), distances)

    def protect(self, spot: complex, radius: float) -> None:
        """The end of a route is worse to bury than a number, which can move."""
        window, spots = self._window(Box(spot.real, spot.imag, 0, 0), radius + 0.3 * self.square)
        self._routes[window] = np.minimum(
            self._routes[window], 4 * (np.abs(spots - spot) - radius - 0.08 * self.square)
        )

    def _add_track(self, track: TrackLayout) -> None:
        for number in track.cells:
            self._add_depth(track, number)
        if track.form != "grid":  # the corners of the tiles on a bend, too
            ground = covered([track], self._step / 3).buffer(0.03 * self.square, 1)
            on_track = cells_in(ground, self._spots[0].real, self._spots[:, 0].imag)
            self._depth = np.maximum(self._depth, 0.55 * on_track)
        for edge in track.silhouette.edges if track.silhouette else ():  # an arrow along it would be lost in it
            rim = Curve(from_pairs(edge), closed=True).even(self._step)
            near = rim[:, None] + self.square * 0.1 * np.exp(2j * np.pi * np.arange(6) / 6)
            self._depth.ravel()[self._index(np.append(rim, near))] = 0.6

    def _add_depth(self, track: TrackLayout, number: int) -> None:
        """Nothing beside a band, little on the line between two of its tiles, and most within one."""
        cell = track.cells[number]
        window, spots = self._window(Box(*cell.centre, 0, 0), 0.8 * cell.size)
        seen = (spots - complex(*cell.centre)) * (1 / complex(*cell.heading) / cell.size)
        aside, along = 0.53 - np.abs(seen.imag), 0.5 - np.abs(seen.real)
        if track.form == "grid":  # where an arrow along a line would pass for a wall
            self._depth[window] = np.maximum(
                self._depth[window], 0.5 * (np.abs(np.minimum(aside - 0.03, along)) < 0.07)
            )
            return
        if number in track.entries and number in track.exits:
            gates = track.entries[number], track.exits[number]
            behind, ahead = (((spots - complex(*gate.point)) * (1 / complex(*gate.heading))).real for gate in gates)
            along = np.minimum(behind, -ahead) / cell.size
        depth = np.minimum(np.minimum(aside * 14, 0.2 + along * 11), 1.5 + along)
        self._depth[window] = np.maximum(self._depth[window], depth)

    def _fixed_costs(self, width: float, over_squares: bool) -> Floats:
        def touching(distances: Floats, margin: float) -> Floats:
            return np.clip((width / 2 + self._step - distances) / (margin * self.square) + 1, 0, 2) ** 2

        costs = 1 + 3 * touching(self._numbers, 0.05) + 1.5 * touching(self._avoided, 0.06)
        costs += 90 * (self._pictures < width / 2 + 0.7 * self._step)
        costs += 40 * (self._numbers < width / 2 + 0.7 * self._step) + (0 if over_squares else 4.5 * self._depth)
        rim = 1 + int(width / 2 / self._step * over_squares)
        costs[:rim], costs[-rim:], costs[:, :rim], costs[:, -rim:] = (400,) * 4
        return np.asarray(costs, dtype=float)

    def _mark(self, distances: Floats, boxes: Sequence[Box]) -> None:
        for box in boxes:
            window, spots = self._window(box, 0.45 * self.square)
            distances[window] = np.minimum(distances[window], distance_to(box, spots))

    def _window(self, box: Box, margin: float) -> tuple[tuple[slice, slice], Points]:
        x, y = box.x - self._area.x, box.y - self._area.y
        edges = (y - margin, y + box.height + margin, x - margin, x + box.width + margin)
        top, bottom, left, right = (max(0, round(edge / self._step)) for edge in edges)
        window = slice(top, bottom), slice(left, right)
        return window, self._spots[window]

    def _index(self, points: Points) -> NDArray[np.intp]:
        spots = (points - complex(self._area.x, self._area.y)) / self._step + (0.5 + 0.5j)
        rows = np.clip(spots.imag, 0, self._shape[0] - 1).astype(np.intp)
        return np.asarray(rows * self._shape[1] + np.clip(spots.real, 0, self._shape[1] - 1).astype(np.intp))


def distance_to(box: Box, points: Points) -> Floats:
    x, y = box.centre
    across, down = np.abs(points.real - x) - box.width / 2, np.abs(points.imag - y) - box.height / 2
    return np.asarray(np.hypot(np.maximum(across, 0), np.maximum(down, 0)), dtype=float)
