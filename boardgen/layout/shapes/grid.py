"""Rows that run to and fro, from the bottom left upwards."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout.cells import Draft, kind_of, measured
from boardgen.layout.geometry.curves import Points, line, point, rounded
from boardgen.layout.geometry.surfaces import edges, mended
from boardgen.layout.placement import Gate, Line, TrackLayout
from boardgen.model.board import Route

_START = 1.0
"""The depth of a start that lies outside the grid, in squares."""
_CROWN = 0.45
"""How far a finish one square wide rises above the top row."""
_LANE = 0.45
"""The room for a ring's way back."""


class _Plan(NamedTuple):
    columns: int
    rows: int
    start: Literal["below", "beside", "within"]
    slots: int
    """How many places in the grid the start takes."""
    cell: complex
    corner: complex
    """The bottom left of the grid."""
    worth: float
    aisle: float = 0
    """The room between two rows, in squares. The track crosses it at their ends, by squares of its own."""

    @property
    def period(self) -> int:
        """The places from the beginning of one row to that of the next."""
        return self.columns + _rungs(self.aisle)

    def box(self, slot: int, count: int = 1) -> Box:
        row, along = divmod(slot, self.period)
        rung, along = max(0, along - self.columns + 1), min(along, self.columns - 1)
        column = self.columns - along - count if row % 2 else along
        across, down = point(self.cell)
        top, high = self.corner.imag - (row * (1 + self.aisle) + 1) * down, down
        if rung:
            high = down * self.aisle / _rungs(self.aisle)
        return Box(self.corner.real + column * across, top - rung * high, count * across, high)

    def heading(self, slot: int) -> complex:
        """From this place to the next."""
        row, along = divmod(slot, self.period)
        return -1j if along >= self.columns - 1 else -1 if row % 2 else 1


def _rungs(aisle: float) -> int:
    return int(aisle)


def grid(route: Route, area: Box, titled: bool, aisle: float = 0, columns: int | None = None) -> TrackLayout:
    """An `aisle` of so many squares, at least one, is left between the rows."""
    plan = max(_plans(route, area, titled, aisle, columns), key=lambda plan: plan.worth)
    first, last = route.course[0], route.last
    before = {square: previous for previous, square in pairwise(route.main_way)}
    slots = {n: slot for slot, n in enumerate(route.main_way[1:], plan.slots)}
    boxes = {route.start: _start_box(plan)} | {n: plan.box(slot) for n, slot in slots.items()}
    first_heading = {"below": -1j, "beside": 1, "within": plan.heading(plan.slots - 1)}[plan.start]
    headings = {route.start: first_heading} | {n: plan.heading(slot) for n, slot in slots.items()}
    outlines = {n: _outline(box) for n, box in boxes.items()}
    size = min(point(plan.cell))
    if plan.start != "within":
        round_corners = (0, 0, 1, 1) if plan.start == "below" else (1, 0, 0, 1)
        outlines[route.start] = _outline(boxes[route.start], round_corners, 0.3 * size)
    doors = {n: _door(plan.box(slot), -headings[before[n]]) for n, slot in slots.items()}
    entries = {n: Gate(point(door), point(headings[before[n]])) for n, door in doors.items()}
    exits = {before[n]: gate for n, gate in entries.items()}
    links: tuple[Line, ...] = ()
    if route.is_ring:
        links = (_way_back(plan, boxes[last], boxes[first]),)
        headings[last] = -1j
        exits[last] = Gate(links[0][0], (0, -1))
        entries.setdefault(first, Gate(links[0][-1], (1, 0)))
    else:
        boxes[last], outlines[last] = _finish(plan, slots[last], size)
        headings[last] = headings[before[last]]
    centres = {n: complex(*box.centre) for n, box in boxes.items()}
    drafts = [Draft({route.key: n}, kind_of(route, n), outlines[n], centres[n], headings[n]) for n in boxes]
    surfaces = [mended(outline).buffer(1e-4, join_style="mitre") for outline in outlines.values()]
    return TrackLayout(
        route=route,
        form="grid",
        style="band",
        cells=dict(zip(boxes, measured(drafts), strict=True)),
        entries=entries,
        exits=exits,
        path=line(np.array(list(centres.values()))),
        width=size,
        ground=edges(shapely.union_all(surfaces)),
        links=links,
        walls=() if aisle else tuple(_walls(plan, boxes[last])),
        square=size,
    )


def _plans(route: Route, area: Box, titled: bool, aisle: float, wanted: int | None) -> Iterator[_Plan]:
    """Every number of columns, with the title above the grid or to its left. Tens and full rows count for more."""
    short = min(area.width, area.height)
    lane = _LANE if route.is_ring else 0
    starts: list[Literal["below", "beside", "within"]] = ["within"] if route.start else ["below", "beside", "within"]
    if route.starts_off_ring:
        starts = ["below"]
    elif wanted and not route.start:  # so that the first row is 1 to `columns`
        starts = ["below", "beside"]
    for columns in [wanted] if wanted else range(2, len(route.numbered) + 3):
        for start in starts:
            slots = 0 if start != "within" else 1 if route.start or columns < 4 else 2
            count = slots + len(route.main_way) - 1
            rows = math.ceil(count / (columns + _rungs(aisle)))
            on_rung = (count - 1) % (columns + _rungs(aisle)) >= columns
            for beside, above in ((0, 0.17 * short), (0.4 * short, 0)) if titled else ((0, 0),):
                if start == "beside" and not beside:
                    continue
                across = (area.width - beside) / (columns + lane)
                crown = lane or (0 if above else _CROWN)
                down = (area.height - above) / (
                    rows + (rows - 1 + on_rung) * aisle + crown + _START * (start == "below")
                )
                most = min(short / 4, beside / 1.5 if start == "beside" else short, above / _CROWN or short)
                across, down = min(across, down * 1.15, most), min(down, across * 1.1, most)
                if aisle:
                    across = down = min(across, down)
                spare = area.width - across * (columns + lane)
                left = area.x + across * lane + (spare if beside else spare / 2)
                bottom = area.bottom - down * _START * (start == "below")
                worth = math.sqrt(across * down) * (1.06 if count % columns == 0 else 1)
                worth *= 1.15 if columns == 10 and slots == route.start else 1
                worth *= 1 - 0.02 * abs(math.log(columns / rows * area.height / area.width))
                yield _Plan(columns, rows, start, slots, complex(across, down), complex(left, bottom), worth, aisle)


def _start_box(plan: _Plan) -> Box:
    first = plan.box(0)
    if plan.start == "below":
        return Box(first.x, first.bottom, min(2.5, plan.columns) * first.width, _START * first.height)
    if plan.start == "beside":
        return Box(first.x - 1.5 * first.width, first.y, 1.5 * first.width, first.height)
    return plan.box(0, plan.slots)


def _finish(plan: _Plan, slot: int, size: float) -> tuple[Box, Points]:
    """Two places wide where its row has one to spare, and otherwise an arch above the row."""
    if slot % plan.period < plan.columns - 1:
        box = plan.box(slot, 2)
        return box, _outline(box, (1, 0, 0, 0) if plan.heading(slot) == -1 else (0, 1, 0, 0), 0.4 * size)
    box = plan.box(slot)
    box = Box(box.x, box.y - _CROWN * box.height, box.width, (1 + _CROWN) * box.height)
    return box, _outline(box, (1, 1, 0, 0), 0.45 * size)


def _outline(box: Box, round_corners: tuple[int, ...] = (), radius: float = 0) -> Points:
    """Corners count clockwise from the top left."""
    corners = [complex(box.x, box.y), complex(box.right, box.y), complex(box.right, box.bottom)]
    corners.append(complex(box.x, box.bottom))
    if not round_corners:
        return np.array(corners)
    return rounded(corners, [radius * flag for flag in round_corners], closed=True).points[:-1]


def _door(box: Box, side: complex) -> complex:
    return complex(*box.centre) + complex(side.real * box.width, side.imag * box.height) / 2


def _walls(plan: _Plan, last: Box) -> Iterator[Line]:
    rows = [plan.box(row * plan.columns, plan.columns) for row in range(plan.rows)]
    across = plan.cell.real
    if plan.start == "below":
        yield ((rows[0].x + across, rows[0].bottom), (_start_box(plan).right, rows[0].bottom))
    for index, (below, above) in enumerate(pairwise(rows)):
        left, right = (below.x + across, below.right) if index % 2 else (below.x, below.right - across)
        if above is rows[-1]:
            left, right = (left, last.right) if index % 2 else (last.x, right)
        if right - left > across / 2:
            yield ((left, below.y), (right, below.y))


def _way_back(plan: _Plan, last: Box, first: Box) -> Line:
    """Over the top row and down the left side."""
    leave, arrive = _door(last, -1j), _door(first, -1)
    top, left = leave.imag - 0.7 * _LANE * plan.cell.imag, arrive.real - 0.7 * _LANE * plan.cell.real
    corners = [leave, complex(leave.real, top), complex(left, top), complex(left, arrive.imag), arrive]
    return line(rounded(corners, [0.18 * min(point(plan.cell))] * 3).even(plan.cell.real / 16))
