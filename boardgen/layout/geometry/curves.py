"""Centre lines. Inside this package a point is the complex number x + yj, so times 1j turns a heading to its right."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Sequence
from copy import copy

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boardgen.drawing.plane import Point
from boardgen.layout.placement import Gate, Line

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]

ARC_STEP = math.radians(4)


def point(z: complex) -> Point:
    return (float(z.real), float(z.imag))


def line(points: Points) -> Line:
    return tuple(zip(points.real.tolist(), points.imag.tolist(), strict=True))


def pairs(points: Points) -> Floats:
    """As shapely wants them."""
    return np.stack([points.real, points.imag], axis=-1)


def from_pairs(coordinates: ArrayLike) -> Points:
    xy = np.asarray(coordinates, dtype=float)
    return np.asarray(xy[..., 0] + 1j * xy[..., 1], dtype=complex)


def unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.maximum(np.abs(vectors), 1e-12), dtype=complex)


def circle(centre: complex, radius: float, count: int = 72) -> Points:
    return np.asarray(centre + radius * np.exp(2j * np.pi * np.arange(count) / count), dtype=complex)


class Curve:
    """A line that is measured along its length. A closed one wraps round."""

    def __init__(self, points: ArrayLike, closed: bool = False) -> None:
        given = np.asarray(points, dtype=complex)
        if closed:
            given = np.append(given, given[0])
        self.closed = closed
        self.points: Points = given[np.append(True, np.abs(np.diff(given)) > 1e-7)]
        steps = np.diff(self.points)
        self.along: Floats = np.append(0.0, np.cumsum(np.abs(steps)))
        self.length = float(self.along[-1])
        before, after = (steps[-1], steps[0]) if closed else (0, 0)
        self._headings = unit(np.append(before, steps) + np.append(steps, after))

    def at(self, distances: ArrayLike, aside: ArrayLike | None = None) -> Points:
        """The points so far along, and so far to the right."""
        on_line = np.interp(self._wrapped(distances), self.along, self.points)
        if aside is not None:
            on_line = on_line + 1j * self.heading(distances) * np.asarray(aside)
        return np.asarray(on_line, dtype=complex)

    def heading(self, distances: ArrayLike) -> Points:
        return unit(np.asarray(np.interp(self._wrapped(distances), self.along, self._headings), dtype=complex))

    def gates(self, distances: ArrayLike) -> list[Gate]:
        return [Gate(*pair) for pair in zip(line(self.at(distances)), line(self.heading(distances)), strict=True)]

    def disc_gates(self, distances: Floats, centres: Points, radii: Floats | float, sense: int) -> list[Gate]:
        """Where the line leaves discs that lie so far along it, or with a `sense` of -1, where it enters them."""
        beyond = distances + sense * radii
        rims = centres + unit(self.at(beyond) - centres) * radii
        return list(map(Gate, line(rims), line(self.heading(beyond))))

    def stations(self, first: float, last: float) -> Floats:
        """The two distances, and those of the line's own points between them."""
        along = self.along
        if self.closed:
            along = np.concatenate([along[:-1] - self.length, along[:-1], along + self.length])
        between = along[np.searchsorted(along, first + 1e-6) : np.searchsorted(along, last - 1e-6)]
        return np.concatenate([[first], between, [last]])

    def even(self, step: float) -> Points:
        """Points at even steps, both ends included."""
        return self.at(np.linspace(0, self.length, max(2, math.ceil(self.length / step)) + 1))

    def nearest(self, target: complex) -> float:
        """How far along the line comes closest to a point."""
        starts, steps = self.points[:-1], np.diff(self.points)
        shares = np.clip(((target - starts) / steps).real, 0, 1)
        best = int(np.argmin(np.abs(starts + shares * steps - target)))
        return float(self.along[best] + shares[best] * abs(steps[best]))

    def starting_at(self, distance: float) -> Curve:
        """The same closed line, measured from another point."""
        first = distance % self.length
        return self.part(first, first + self.length, closed=True)

    def part(self, first: float, last: float, closed: bool = False) -> Curve:
        stations = self.stations(first, last)
        part = Curve(self.at(stations[:-1] if closed else stations), closed)
        part._headings = self.heading(first + part.along)
        return part

    def moved(self, factor: complex, shift: complex) -> Curve:
        """Scaled and turned about the origin, then shifted."""
        moved = copy(self)
        moved.points, moved._headings = self.points * factor + shift, self._headings * factor / abs(factor)
        moved.along, moved.length = self.along * abs(factor), self.length * abs(factor)
        return moved

    def _wrapped(self, distances: ArrayLike) -> Floats:
        given = np.asarray(distances, dtype=float)
        return given % self.length if self.closed else given


def rounded(corners: Sequence[complex], radii: Sequence[float], closed: bool = False) -> Curve:
    """Straight lines through `corners`, each corner cut by an arc. The ends of an open line have no radius."""
    count = len(corners)
    turning = range(count) if closed else range(1, count - 1)
    parts = []
    for index, radius in zip(turning, radii, strict=True):
        corner = corners[index]
        inward, onward = corner - corners[index - 1], corners[(index + 1) % count] - corner
        turn = cmath.phase(onward / inward)
        heading, side = inward / abs(inward), math.copysign(1, turn) * 1j
        centre = corner + heading * radius * (side - math.tan(abs(turn) / 2))
        angles = np.linspace(0, turn, math.ceil(abs(turn) / ARC_STEP) + 1)
        parts.append(centre - side * heading * radius * np.exp(1j * angles))
    return Curve(np.concatenate(parts if closed else [[corners[0]], *parts, [corners[-1]]]), closed)


def rounded_box(centre: complex, half: complex, radius: float) -> Curve:
    """Clockwise, from the end of the bottom side. `half` reaches from the centre to a corner."""
    corners = [-half.conjugate(), -half, half.conjugate(), half]
    return rounded([centre + corner for corner in corners], [radius] * 4, closed=True)


def spline(knots: Points, pieces: int = 8) -> Points:
    """A smooth line through every knot (Catmull-Rom, with tangents that suit uneven steps)."""
    steps = np.diff(knots)
    headings = unit(np.append(unit(steps), 0) + np.append(0, unit(steps)))
    t = np.arange(pieces) / pieces
    leave, arrive = (headings[:-1] * np.abs(steps))[:, None], (headings[1:] * np.abs(steps))[:, None]
    bows = knots[:-1, None] + steps[:, None] * t * t * (3 - 2 * t) + t * (1 - t) * (leave * (1 - t) - arrive * t)
    return np.asarray(np.append(bows.ravel(), knots[-1]), dtype=complex)


def largest(fits: Callable[[float], bool], low: float, high: float, rounds: int = 14) -> float:
    """The largest value between two that still fits, or `low` if none does."""
    if fits(high):
        return high
    for _ in range(rounds):
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low
