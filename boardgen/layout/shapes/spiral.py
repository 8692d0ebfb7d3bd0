"""A band that runs clockwise inwards, round a clearing for the title.

It is worked out for a wide area, starting up the left side; a tall area gets the same, turned by a quarter.
"""

from __future__ import annotations

import math
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Curve, largest, rounded
from boardgen.layout.placement import TrackLayout
from boardgen.layout.shapes.band import FINISH, Pad, open_band, span_of, start_size
from boardgen.model.board import Route

PITCH = 1.19
"""From one coil to the next, in squares."""
TIGHTEST = 1.15
"""The least radius of a bend, in squares."""


class _Coils(NamedTuple):
    """A spiral of so many straight `sides`, with squares of this `size`, in an area this `wide` and `high`."""

    wide: float
    high: float
    sides: int
    size: float
    start: float
    pitch: float

    def wall(self, side: int) -> float:
        """The x or y of a side's centre line. Sides come in the order left, top, right, bottom."""
        inset = self.size * (0.5 + self.pitch * (side // 4))
        return (inset, inset, self.wide - inset, self.high - inset)[side % 4]

    def radius(self, corner: int) -> float:
        return max(0.345 * self.high - self.size * self.pitch * (corner // 4), TIGHTEST * self.size)

    def corners(self) -> list[complex]:
        """The finish lies halfway along a short side, or at the far end of a long one."""
        corners = [complex(self.wall(0), self.high - self.start * self.size / 2)]
        for side in range(self.sides - 1):
            one, other = self.wall(side), self.wall(side + 1)
            corners.append(complex(other, one) if side % 2 else complex(one, other))
        last = self.sides - 1
        heading = -1j * 1j**last
        full = abs(self.wall(last + 1) - self.wall(last - 1))
        if last % 2:
            reach = full - max(self.radius(last), self.size * FINISH / 2)
        else:
            reach = (full + self.pitch * self.size) / 2 + 0.1 * self.size
        return [*corners, corners[-1] + heading * max(reach, self.radius(last - 1) + 1e-3)]

    def curve(self) -> Curve:
        return rounded(self.corners(), [self.radius(corner) for corner in range(self.sides - 1)])

    def length(self) -> float:
        corners = self.corners()
        straight = sum(abs(b - a) for a, b in pairwise(corners))
        return straight - (2 - math.pi / 2) * sum(map(self.radius, range(self.sides - 1)))

    def clearing(self) -> tuple[float, float]:
        """The width and height that are left in the middle, beside the finish."""
        last = {side % 4: self.wall(side) for side in range(-4, self.sides)}
        finish = FINISH if self.sides % 2 else FINISH + 0.4
        return last[2] - last[0] - self.size * finish, last[3] - last[1] - self.size

    def finish_fits(self) -> bool:
        curve = self.curve()
        centre = curve.at(curve.length, (FINISH - 1) * self.size / 2)
        earlier = curve.at(np.arange(0, curve.length - 4 * self.size, self.size / 4))
        return bool(np.all(np.abs(earlier - centre) >= (FINISH / 2 + 0.6) * self.size))

    def bends_fit(self) -> bool:
        return all(
            (self.wall(side + 1) - self.wall(side - 1)) * (1 if side % 4 in (1, 2) else -1)
            >= self.radius(side - 1) + self.radius(side)
            for side in range(1, self.sides - 1)
        )


def spiral(route: Route, area: Box, wide: Collection[int], aisle: float = 0) -> TrackLayout:
    """An `aisle` of so many squares is left between the coils."""
    coils = _best_coils(route, max(area.width, area.height), min(area.width, area.height), max(PITCH, 1 + aisle))
    size = coils.size
    start, last = _start_size(coils), (1.3 if route.is_ring else FINISH) * size
    curve = coils._replace(start=start / size).curve()
    curve = curve.part(0, min(curve.length, 1.15 * size * span_of(route)))
    tall = area.height > area.width
    curve = curve.moved(1j if tall else 1, complex(area.right if tall else area.x, area.y))
    pads = Pad(start, (start - size) / 2, boxy=True), Pad(last, (last - size) / 2)
    return open_band(route, "spiral", curve, size, *pads, wide)


def _best_coils(route: Route, wide: float, high: float, pitch: float) -> _Coils:
    """More sides make larger squares, until the clearing gets too small for a title."""
    span, most = span_of(route), high / 4.4

    def filled(sides: int) -> _Coils:
        def coils(size: float) -> _Coils:
            return _Coils(wide, high, sides, size, start_size(route), pitch)

        limit = min(most, high / (pitch * max(1, sides // 2)))
        return coils(largest(lambda size: coils(size).length() >= span * size, 0, limit, 9))

    def worth(coils: _Coils) -> float:
        across, down = coils.clearing()
        wanted = 0.36 if len(route.numbered) <= 100 else 0.26
        room = min(1, across / (wanted * wide), down / (wanted * high))
        stretch = coils.length() / (span * coils.size)
        return coils.size * max(room, 0.01) * (1 if coils.sides % 2 else 0.93) / max(1, stretch / 1.1)

    options = [filled(2)]
    while (coils := filled(options[-1].sides + 1)).bends_fit() and min(coils.clearing()) > 2.25 * coils.size:
        if pitch > PITCH and coils.size < 0.8 * max(each.size for each in options):
            break  # coils that lie far apart always fit, if they are thin enough
        options.append(coils)
    return next((coils for coils in sorted(options, key=worth, reverse=True) if coils.finish_fits()), options[0])


def _start_size(coils: _Coils) -> float:
    """The start swells into the corner that the second coil leaves, as far as there is room."""
    curve = coils.curve()
    others = curve.at(np.arange(coils.high + coils.wide / 2, curve.length, coils.size / 4))

    def fits(size: float) -> bool:
        corner = complex(0.7 * size, coils.high - 0.7 * size)
        beside = others.real - corner.real + 1j * np.minimum(others.imag - corner.imag, 0)
        return bool(np.all(np.abs(beside) >= 0.3 * size + (PITCH - 0.52) * coils.size))

    return largest(fits, 1.001 * coils.size, coils.start * coils.size, 8)
