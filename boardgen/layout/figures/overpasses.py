"""Where a line crosses itself, and whether a band along it keeps clear of itself everywhere else."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import shapely

from boardgen.layout.figures.bends import samples
from boardgen.layout.geometry.curves import Curve, Floats, pairs
from boardgen.layout.geometry.vectors import overlapping, parted

_FLATTEST = 0.42
"""The sine of the least angle that a bridge can span."""


class Overpass(NamedTuple):
    """`over` and `under` are distances along the line."""

    over: float
    under: float
    sine: float

    def reach(self, width: float) -> float:
        """How far to either side, along either stretch, the other band and its rails are in the way."""
        return float(width * (0.85 + 0.5 * (1 - self.sine**2) ** 0.5) / self.sine)


def overpasses(curve: Curve) -> list[Overpass]:
    """The stretch that is nearer to one slant is on top, so that lanes side by side agree."""
    if shapely.LineString(pairs(curve.points)).is_simple:
        return []
    starts, steps = curve.points[:-1], np.diff(curve.points)
    ends = np.stack([parted(starts), parted(starts + steps)])
    one, other = overlapping(ends.min(axis=0), ends.max(axis=0))
    is_apart = (other - one > 1) & (other - one < len(steps) - curve.closed)
    one, other = one[is_apart], other[is_apart]
    cross, between = (steps[one].conjugate() * steps[other]).imag + 1e-15, starts[other] - starts[one]
    here, there = ((between.conjugate() * steps[each]).imag / cross for each in (other, one))
    found = []
    for index in np.flatnonzero((here >= 0) & (here < 1) & (there >= 0) & (there < 1)):
        both = [(steps[each[index]], curve.along[each[index]], at[index]) for each, at in ((one, here), (other, there))]
        both.sort(key=lambda each: abs(np.sin(np.angle(each[0]) + 0.3)))
        over, under = (float(along + share * abs(step)) for step, along, share in both)
        found.append(Overpass(over, under, min(1.0, float(abs(cross[index]) / abs(both[0][0] * both[1][0])))))
    return found


def is_clear(curve: Curve, width: float) -> bool:
    """Whether a band meets itself only where a bridge can take it across, away from its ends."""
    crossings = overpasses(curve)
    if any(each.sine < _FLATTEST for each in crossings):
        return False
    points = samples(curve, width)
    stations = np.arange(len(points)) * curve.length / (len(points) - (not curve.closed))

    def apart(these: Floats, those: Floats | float) -> Floats:
        gaps = np.abs(these - those)
        return np.minimum(gaps, curve.length - gaps) if curve.closed else gaps

    one, other = overlapping(parted(points) - 0.52 * width, parted(points) + 0.52 * width)
    touch = (np.abs(points[one] - points[other]) < 1.04 * width) & (apart(stations[one], stations[other]) > 1.8 * width)
    here, there = stations[one[touch]], stations[other[touch]]
    excused = np.zeros(len(here), bool)
    for each in crossings:
        (first, last), reach = sorted((each.over, each.under)), 1.25 * width / each.sine
        if not curve.closed and min(first, curve.length - last) < each.reach(width) + 0.6 * width:
            return False
        for a, b in ((first, last), (last, first)):
            excused |= (apart(here, a) < reach) & (apart(there, b) < reach)
    return bool(excused.all())
