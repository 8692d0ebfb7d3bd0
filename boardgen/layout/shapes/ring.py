"""A closed band, clockwise round the title. A long one folds inwards from both ends, so that its squares stay large."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Curve, largest, rounded, rounded_box
from boardgen.layout.placement import Form, TrackLayout
from boardgen.layout.shapes.band import Pad, band, divide, open_band, start_size
from boardgen.layout.shapes.waiting import with_waiting_place
from boardgen.model.board import Route

_PITCH = 1.65
"""The least distance between two rows of a fold, in squares."""
_LINK = 0.4
"""The gap between square 0 and the ring."""
_END = 1.45
"""Across the start and the finish of a track that is not a ring."""


class _Loop(NamedTuple):
    curve: Curve
    size: float
    worth: float


def ring(route: Route, area: Box, wide: Collection[int], form: Form = "ring", aisle: float = 0) -> TrackLayout:
    """The `winding` form folds whenever it can. An `aisle` of so many squares widens its folds or its middle."""
    apart = max(_PITCH, 1 + aisle)
    loops = [_plain(route, area, apart)]
    for turned in (False, True):
        folds = 1
        while folds <= 2 + len(route.numbered) ** 0.5 / 2 and (loop := _folded(route, area, folds, turned, apart)):
            loops.append(loop._replace(worth=loop.worth * (1.3 if form == "winding" else 0.85)))
            folds += 1
    best = max(loops, key=lambda loop: loop.worth)
    if not route.is_ring:
        return _horseshoe(route, best, wide)
    size, waiting = best.size, start_size(route) * best.size
    corner = complex(area.x + waiting / 2, area.bottom - waiting / 2)
    curve = best.curve.starting_at(best.curve.nearest(corner))
    half = curve.length / _span(route) * (1 if route.starts_off_ring else 1.3) / 2
    first, *others = route.course
    spans = {first: (-half, half)} | divide(half, curve.length - half, others, wide)
    laid = band(route, form, curve, size, spans, {})
    if not route.starts_off_ring:
        return laid
    return with_waiting_place(laid, corner, waiting, complex(curve.at(0, -size / 2)))


def _horseshoe(route: Route, loop: _Loop, wide: Collection[int]) -> TrackLayout:
    """A race on a ring: start and finish face each other across a gap in the longest straight."""
    steps = np.diff(loop.curve.along)
    longest = int(np.argmax(steps + loop.curve.points[1:].imag * 1e-3))
    closed = loop.curve.starting_at(loop.curve.along[longest] + steps[longest] / 2)
    pad, gap = Pad(_END * loop.size, (_END - 1) / 2 * loop.size), (_END / 2 + 0.3) * loop.size
    curve = closed.part(gap, closed.length - gap)
    return open_band(route, "ring", curve, loop.size, pad, pad, wide)


def _span(route: Route) -> float:
    """Once round, in squares."""
    if not route.is_ring:
        return len(route.main_way) - 2 + 2 * _END + 0.6
    return len(route.course) + (0 if route.starts_off_ring else 0.3)


def _plain(route: Route, area: Box, apart: float) -> _Loop:
    """Square 0 lies in the bottom left corner, and the ring stands back from it as far as it must."""
    short = min(area.width, area.height)

    def outline(size: float, shrink: float = 0) -> Curve:
        radius = 0.42 * (short - size) * (1 if len(route.numbered) < 32 else 0.8)
        spare = complex(area.width - size, area.height - size)
        if route.starts_off_ring:
            pad = start_size(route) * size / 2
            offset, apart = radius + size / 2 - pad, radius + size / 2 + pad + _LINK * size
            back = max(0, (apart**2 - offset**2) ** 0.5 - offset)
            spare -= back if area.width >= area.height else back * 1j
        centre = complex(area.right - size / 2, area.y + size / 2) - spare.conjugate() / 2
        excess = complex(max(0, spare.real - spare.imag), max(0, spare.imag - spare.real)) * shrink
        if route.starts_off_ring:
            centre -= excess.conjugate() / 2
        spare -= excess
        return rounded_box(centre, spare / 2, min(radius, spare.real / 2, spare.imag / 2))

    most = short / ((5.2 if route.starts_off_ring else 4.6) + 2 * max(0, apart - 2.7))
    size = largest(lambda size: outline(size).length >= size * _span(route), 0, most)
    shrink = largest(lambda shrink: outline(size, shrink).length >= 1.1 * size * _span(route), 0, 1, 8)
    return _Loop(outline(size, shrink), size, size)


def _folded(route: Route, area: Box, folds: int, turned: bool, apart: float) -> _Loop | None:
    """So many folds from the left and as many from the right; or, if `turned`, from the top and the bottom."""
    wide, high = (area.height, area.width) if turned else (area.width, area.height)
    short = min(wide, high)
    title = complex(0.3 * short, 0.5 * short) if turned else complex(0.5 * short, 0.3 * short)

    def corners(size: float, depth: float) -> tuple[list[complex], list[float]]:
        """Clockwise from the bottom left, about the middle of the area."""
        x, y, pitch = (wide - size) / 2, (high - size) / 2, (high - size) / (2 * folds + 1)
        left = [complex(-x, y)]
        for fold in range(folds):
            low = y - (2 * fold + 1) * pitch
            beside_title = abs(low - pitch / 2) < (title.imag + pitch + size) / 2
            stop = title.real / 2 + size / 2 if beside_title else 0.7 * size
            tip = -x + apart * size + depth * max(0, x - stop - apart * size)
            left += [complex(-x, low), complex(tip, low), complex(tip, low - pitch), complex(-x, low - pitch)]
        left.append(complex(-x, -y))
        loop = left + [-corner for corner in left]
        if route.starts_off_ring:
            back = (start_size(route) + _LINK) * size
            loop[0], loop[1] = loop[0] + back, loop[1] + back
            if (loop[2] - loop[1]).real < apart * size:
                loop[2], loop[3] = (complex(loop[1].real + apart * size, corner.imag) for corner in loop[2:4])
        sides = np.abs(np.roll(loop, -1) - loop)
        return loop, (np.minimum(sides, np.roll(sides, 1)) / 2).tolist()

    def length(size: float, depth: float) -> float:
        loop, radii = corners(size, depth)
        return float(np.abs(np.roll(loop, -1) - loop).sum() - (2 - np.pi / 2) * sum(radii))

    flanks = 2 * (apart + 1) + (start_size(route) + _LINK) * route.starts_off_ring
    most = min(high / (apart * (2 * folds + 1) + 1), (wide - title.real) / flanks)
    size = largest(lambda size: length(size, 1) >= size * _span(route), 0, most)
    depth = largest(lambda depth: length(size, depth) <= 1.04 * size * _span(route), 0, 1, 10)
    stretch = length(size, depth) / (size * _span(route))
    if size <= 0 or stretch > 1.3:
        return None
    points = rounded(*corners(size, depth), closed=True).points[:-1]
    if turned:
        points = (-1j * points.conjugate())[::-1]
    return _Loop(Curve(points + complex(*area.centre), closed=True), size, size / stretch**0.5)
