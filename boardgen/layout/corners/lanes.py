"""Lanes: each corner's own squares side by side, and the shared ones between them or across them all."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.layout.corners.plan import GAP, CampPlan, FloorPlan, rounded
from boardgen.model.board import Route
from boardgen.model.track import Shared, Track

_PITCHES = (0.46, 0.6, 0.75, 0.9, 1.0)
_PAWN = 13.5
"""In mm: the room that a waiting piece likes."""
_FOLDED_WORTH = 1.5
"""The folded board is taken unless another has squares so many times as large."""
_ARROW = 0.55
"""The room between a tray and its lane."""
_PADDING = 0.06

_Stretch = tuple[bool, list[int]]
"""Squares that follow each other, and whether they are shared."""


def lanes(track: Track, shared: Shared, routes: Sequence[Route], width: float, height: float) -> FloorPlan:
    """The plan that has the largest squares in an area of this size."""
    route = routes[0]
    trays = {route.start, *(() if track.home else (route.last,))} - shared.squares
    walked = [n for n in route.main_way if n not in trays]
    stretches = [(common, list(squares)) for common, squares in groupby(walked, shared.squares.__contains__)]
    board = _Lanes(track, routes, stretches, route.start in trays, route.last in trays)
    for pitch in _PITCHES:
        depths = range(1, 2 + math.isqrt(len(walked)))
        options = [(1.0, board.abreast(depth, pitch)) for depth in depths]
        options += [(_FOLDED_WORTH, board.folded(pitch))] if board.folds else []
        _, plan = max(options, key=lambda option: option[0] * option[1].scale_in(width, height))
        if pitch * plan.scale_in(width, height) >= _PAWN * (0.85 if not plan.walled else 1):
            break
    return plan


class _Lanes:
    def __init__(
        self, track: Track, routes: Sequence[Route], stretches: Sequence[_Stretch], waits: bool, gathers: bool
    ) -> None:
        """A track that `waits` has a tray for its start, and one that `gathers` has one for its finish."""
        self._pieces, self._routes, self._stretches = track.pieces_each, routes, stretches
        self._waits, self._gathers = waits, gathers

    @property
    def folds(self) -> bool:
        """Whether two corners' own squares fit along the shared ones, with a waist between the first and the last."""
        if len(self._routes) != 2 or [common for common, _ in self._stretches] != [False, True, False]:
            return False
        lead, common, tail = (len(squares) for _, squares in self._stretches)
        return lead + tail + 2 <= common

    def folded(self, pitch: float) -> FloorPlan:
        """Three lanes. Each side sets out from the waist, runs down the middle, and turns back to the waist."""
        plan = FloorPlan()
        lead, common, tail = (squares for _, squares in self._stretches)
        width, leaves = len(common), len(common) - len(tail)
        parting = min(max(len(lead) + 0.58, width * 0.57), leaves - 0.8)
        room = min(parting - GAP / 2, width - parting - GAP / 2 if self._gathers else width) - 2 * _PADDING
        rows = math.ceil(self._pieces / max(1, int(room / pitch + 0.05)))
        for route, side in zip(self._routes, (1, -1), strict=True):
            spots = [(n, len(lead) - 1 - at, side) for at, n in enumerate(lead)]
            spots += [(n, at, 0) for at, n in enumerate(common)]
            spots += [(n, width - 1 - at, side) for at, n in enumerate(tail)]
            plan.tiles |= {route.places[n].number: shapely.box(x, y - 0.5, x + 1, y + 0.5) for n, x, y in spots}
            near, lane = side * (1.5 + GAP * 1.1), side * 1j
            far = near + side * (rows * pitch + 2 * _PADDING)
            link = _bend(complex(min(len(lead) + 0.42, parting - 0.22), near), len(lead) + 0.02 + lane)
            plan.camps.append(
                self._tray(route, "start", shapely.box(0, near, parting - GAP / 2, far), rows, pitch, link)
            )
            if self._gathers:
                link = _bend(complex(leaves - 0.5, near), leaves - 0.1 + lane)[::-1]
                box = shapely.box(parting + GAP / 2, near, width, far)
                plan.camps.append(self._tray(route, "finish", box, rows, pitch, link))
        return plan

    def abreast(self, depth: int, pitch: float) -> FloorPlan:
        """From left to right, each corner in a band of so many rows. Shared squares wind across all the bands."""
        plan, bands = FloorPlan(walled=True), len(self._routes)
        height = bands * (depth + GAP) - GAP
        x = 0
        for at, (common, squares) in enumerate(self._stretches):
            gates = (at > 0 or self._waits, at < len(self._stretches) - 1 or self._gathers) if common else (False,) * 2
            columns = _columns(squares, int(height) if common else depth, *gates)
            for route in self._routes:
                top = 0 if common else route.corner * (depth + GAP)
                for n, tile in _wound(columns, x, top, height if common else depth):
                    plan.tiles[route.places[n].number] = tile
            x += len(columns)
        rows = int(depth / pitch)
        width = math.ceil(self._pieces / rows) * pitch + 2 * _PADDING
        for route in self._routes:
            top = route.corner * (depth + GAP)
            walked = [plan.tiles[route.places[n].number] for _, squares in self._stretches for n in squares]
            y = [min(max(tile.centroid.y, top + 0.5), top + depth - 0.5) * 1j for tile in (walked[0], walked[-1])]
            if self._waits:
                box = shapely.box(-_ARROW - width - pitch, top, -_ARROW, top + depth)
                plan.camps.append(self._tray(route, "start", box, rows, pitch, (y[0] - _ARROW, y[0])))
            if self._gathers:
                box = shapely.box(x + _ARROW, top, x + _ARROW + width, top + depth)
                plan.camps.append(self._tray(route, "finish", box, rows, pitch, (y[1] + x, y[1] + x + _ARROW)))
        return plan

    def _tray(
        self,
        route: Route,
        kind: Literal["start", "finish"],
        box: BaseGeometry,
        rows: int,
        pitch: float,
        link: tuple[complex, ...],
    ) -> CampPlan:
        """Spots in rows at its right end. What they leave at the left is for the badge."""
        left, top, right, bottom = box.bounds
        columns = math.ceil(self._pieces / rows)
        rows = math.ceil(self._pieces / columns)
        spare = right - left - columns * pitch
        first = left + spare / 2 if spare < pitch else right - _PADDING - columns * pitch
        origin = complex(first + pitch / 2, (top + bottom - (rows - 1) * pitch) / 2)
        return CampPlan(
            corner=route.corner,
            kind=kind,
            shape=rounded(box, 0.12),
            spots=tuple(origin + pitch * complex(at % columns, at // columns) for at in range(self._pieces)),
            pitch=pitch,
            badge=complex(left + first, top + bottom) / 2,
            link=link,
        )


def _bend(upright: complex, level: complex) -> tuple[complex, ...]:
    """A quarter turn that leaves one point upright and reaches the other level."""
    knee = complex(upright.real, level.imag)
    return tuple((1 - t) ** 2 * upright + 2 * t * (1 - t) * knee + t**2 * level for t in (n / 16 for n in range(17)))


def _columns(squares: Sequence[int], rows: int, opens: bool, closes: bool) -> list[Sequence[int]]:
    """Columns of like length. A square that all corners step onto, or off, has a column to itself."""
    if opens and squares:
        return [squares[:1], *_columns(squares[1:], rows, False, closes)]
    if closes and squares:
        return [*_columns(squares[:-1], rows, False, False), squares[-1:]]
    count = math.ceil(len(squares) / rows)
    return [squares[at * len(squares) // count : (at + 1) * len(squares) // count] for at in range(count)]


def _wound(
    columns: Sequence[Sequence[int]], left: float, top: float, height: float
) -> Iterator[tuple[int, BaseGeometry]]:
    """Down one column and up the next, each filling the height."""
    for x, column in enumerate(columns):
        step = height / len(column)
        for y, n in enumerate(column[::-1] if x % 2 else column):
            yield n, shapely.box(left + x, top + y * step, left + x + 1, top + (y + 1) * step)
