"""A path that meanders up the page like a river: swelling bends, rolling stretches, no two rows alike.

The line is a belt round a wheel at each bend, which a slow wave then bends as a whole.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import ARC_STEP, Curve, Floats, Points, largest
from boardgen.layout.placement import TrackLayout
from boardgen.layout.shapes.band import FINISH, Pad, open_band, span_of, start_size
from boardgen.model.board import Route

_PITCH = 1.72
"""Between rows, in squares, unless side paths need more."""
_NECK = 1.42
"""The least distance between rows where they come closest, before the wave tilts them."""
_INDENTS = (0.1, 0.75, 1.0, 0.0, 0.25, 0.9, 0.7, 0.15, 0.0, 0.6, 0.85)
"""How far each bend in turn draws back from the edge when there is length to spare."""


class _River(NamedTuple):
    wide: float
    high: float
    rows: int
    size: float
    start: float
    titled: bool
    pitch: float
    """The least mean distance between rows, in squares."""
    slack: float = 0.15

    @property
    def swing(self) -> float:
        """Half the height of the wave."""
        spare = self.high - self.size * (self.start + FINISH) / 2 - (self.rows - 1) * self.pitch * self.size
        return min(max(spare / 3.2, 0.3 * self.size), 0.075 * self.wave)

    @property
    def wave(self) -> float:
        """The length of the wave."""
        return min(max(self.wide / 1.6, 7.5 * self.size), 11 * self.size)

    def points(self) -> Points:
        """From the bottom left. The top rows stop short, to leave a corner for the title."""
        size, swing, rows = self.size, self.swing, self.rows
        bottom, top = self.high - self.start * size / 2 - swing * 0.6, FINISH * size / 2 + swing * 0.6
        pitch = (bottom - top) / (rows - 1)
        radius = min(pitch - (_NECK + self.pitch - _PITCH) * size / 2, 0.6 * pitch, 0.24 * (self.wide - size))
        short = min(self.wide, self.high)
        title_rows = max(1, math.ceil((0.19 * short - 0.4 * size) / pitch)) if self.titled else 0
        title = min((0.68 if title_rows == 1 else 0.5) * short, self.wide / 2, self.wide - 3.6 * size) * self.titled
        free = max(0, self.wide - size - 4.4 * radius)
        wheels = [(complex(self.start * size / 2, bottom), 0.0)]
        for bend in range(rows - 1):
            indent = self.slack * _INDENTS[bend % len(_INDENTS)] * 0.3 * free
            if bend >= rows - 1 - title_rows:
                indent = min(title, free) if (rows - bend) % 2 else 0
            x = size / 2 + radius + indent
            y = min(max(bottom - (bend + 0.5) * pitch, top + radius - 0.2 * size), bottom - radius + 0.2 * size)
            wheels.append((complex(x, y), radius) if bend % 2 else (complex(self.wide - x, y), -radius))
        end = max(title, 0) + FINISH * size / 2
        wheels.append((complex(self.wide - end if rows % 2 else end, top), 0.0))
        belt = Curve(_belt(wheels)).even(size / 7)
        phase = 2 * np.pi * belt.real / self.wave + 0.11 * (self.high - belt.imag) / size + 0.6
        return self._fitted(belt + 1j * swing * np.sin(phase))

    def margins(self, count: int) -> Floats:
        """How far the track reaches from each of so many points on its line."""
        return np.asarray(np.r_[self.start, np.ones(count - 2), FINISH] * self.size / 2, dtype=float)

    def _fitted(self, points: Points) -> Points:
        """Stretched so that the band and its pads just touch the top and the bottom."""
        margins, y = self.margins(len(points)), points.imag
        for _ in range(3):
            over, under = (y - margins).min(), self.high - (y + margins).max()
            y = y - over + (over + under) * (y - y.min()) / np.ptp(y)
        return np.asarray(points.real + 1j * y, dtype=complex)

    def length(self) -> float:
        return float(np.abs(np.diff(self.points())).sum())


def winding(route: Route, area: Box, wide: Collection[int], titled: bool, aisle: float = 0) -> TrackLayout:
    """An `aisle` of so many squares is left between the rows."""
    pitch = max(_PITCH, 1.15 + aisle)
    guess = round(math.sqrt(span_of(route) * area.height / (area.width * pitch)))
    rivers = [_filled(route, area, rows, titled, pitch) for rows in range(max(2, guess - 1), max(2, guess) + 3)]
    river = max(rivers, key=lambda river: river.size / max(1, river.length() / (1.1 * span_of(route) * river.size)))
    curve = Curve(river.points())
    curve = curve.part(0, min(curve.length, 1.2 * river.size * span_of(route)))
    margins = river.margins(len(curve.points)) * (1 + 1j)
    low, high = curve.points - margins, curve.points + margins
    corner = complex(min(low.real.min(), 0), min(low.imag.min(), 0))
    extent = complex(high.real.max(), high.imag.max()) - corner
    scale = min(1, area.width / extent.real, area.height / extent.imag)
    size, curve = river.size * scale, curve.moved(scale, complex(area.x, area.y) - corner * scale)
    return open_band(route, "winding", curve, size, Pad(river.start * size), Pad(FINISH * size), wide)


def _filled(route: Route, area: Box, rows: int, titled: bool, pitch: float) -> _River:
    """The largest squares that so many rows hold. Length that is left over goes into uneven rows."""
    span, start = span_of(route), start_size(route)
    most = min(area.height / (pitch * (rows - 1) + (start + FINISH) / 2 + 0.5), area.width / 5.2)
    river = _River(area.width, area.height, rows, most, start, titled, pitch)
    size = largest(lambda size: river._replace(size=size).length() >= span * size, most / 8, most, 9)
    river = river._replace(size=size)
    slack = largest(lambda slack: river._replace(slack=slack).length() >= span * size, river.slack, 1, 5)
    return river._replace(slack=slack)


def _belt(wheels: list[tuple[complex, float]]) -> Points:
    """A taut line round wheels, each a centre and a radius: positive for a turn to the right."""
    headings = [
        cmath.phase(b - a) - math.asin(max(-1, min(1, (rb - ra) / abs(b - a)))) for (a, ra), (b, rb) in pairwise(wheels)
    ]
    parts = [np.array([wheels[0][0]])]
    for (centre, radius), (arrive, leave) in zip(wheels[1:-1], pairwise(headings), strict=True):
        sense = math.copysign(1, radius)
        turn = sense * ((sense * (leave - arrive)) % math.tau)
        angles = arrive + np.linspace(0, turn, math.ceil(abs(turn) / ARC_STEP * 2) + 1)
        parts.append(centre - 1j * radius * np.exp(1j * angles))
    return np.concatenate([*parts, [wheels[-1][0]]])
