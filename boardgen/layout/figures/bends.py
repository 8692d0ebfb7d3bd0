"""Lines that a band of some width can follow: beside another line, round corners, and back on themselves."""

from __future__ import annotations

import numpy as np

from boardgen.layout.geometry.curves import Curve, Points, spline, unit

TIGHTEST = 0.56
"""The radius of the tightest bend, in widths of the band. At a half, its inner edge would shrink to a point."""
_STEP = 0.25
_REACH = 40
"""In steps: what is further along the line than this belongs to another stretch, which may cross this one."""


def samples(curve: Curve, width: float) -> Points:
    """Points at even steps. A closed line does not repeat its first."""
    return curve.even(_STEP * width)[: -1 if curve.closed else None]


def eased(curve: Curve, width: float) -> Curve:
    """The same line, with each corner drawn in until the band can take it."""
    closed = curve.closed
    for _ in range(60):
        points = samples(curve, width)
        if len(points) < 5:
            break
        for turn in range(6):
            ring = np.concatenate([points[-1:], points, points[:1]])
            before, after = ring[1:-1] - ring[:-2], ring[2:] - ring[1:-1]
            bends = np.abs(np.angle(after * before.conjugate())) * 2 / (np.abs(before) + np.abs(after) + 1e-9)
            tight = bends * TIGHTEST * width
            if not closed:
                tight[0] = tight[-1] = 0
            if not turn and tight.max() <= 1.08:
                return curve
            points = points + (after - before) * 0.45 * np.clip((tight - 0.98) * 5, 0, 1)
        curve = _through(points, closed)
    return curve


def polished(curve: Curve, width: float) -> Curve:
    """Fine enough to be drawn."""
    points = samples(curve, width)
    calm = (np.roll(points, 1) + 4 * points + np.roll(points, -1)) / 6
    return _through(calm if curve.closed else np.r_[points[0], calm[1:-1], points[-1]], curve.closed)


def _through(points: Points, closed: bool) -> Curve:
    return Curve(spline(np.r_[points[-1], points, points[:2]], 3)[3:-4] if closed else spline(points, 3), closed)


def beside(curve: Curve, aside: float, width: float) -> Curve | None:
    """The lane so far to the right of an open line. It rounds the outside of a corner and cuts off the inside."""
    if abs(aside) < 1e-9:
        return eased(curve, width)
    base = samples(curve, width)
    fine = Curve(base)
    stations = np.linspace(0, fine.length, 2 * len(base) - 1)
    lane = fine.at(stations, aside)
    near = np.clip(np.arange(len(lane))[:, None] // 2 + np.arange(-_REACH, _REACH + 1), 0, len(base) - 1)
    lane = lane[np.abs(lane[:, None] - base[near]).min(axis=1) > 0.985 * abs(aside)]
    return eased(Curve(lane), width) if len(lane) > 3 else None


def stopped_short(curve: Curve, half: float, clearance: float, width: float) -> Curve | None:
    """An open line whose ends, `half` as wide to either side, keep so far from the rest: a 6's loop from its stem."""
    stations = np.linspace(0, curve.length, 2 + round(5 * curve.length / width))
    points, across = curve.at(stations), 1j * half * curve.heading(stations)

    def spare(spots: Points, sides: Points, sense: int) -> int:
        """How many points to drop from the beginning."""
        reach = min(len(spots) // 3, int(3 * (half + clearance) / stations[1]))
        is_far = stations[: len(spots)] - stations[:reach, None] > 1.7 * (half + clearance)
        bars = spots[:reach] + sides[:reach] * np.array([[-1], [0], [1]])
        ahead = -sides[:reach] * sense / (1j * half) * 0.6 * width if half else 0  # where lanes turn
        is_close = ((np.abs((bars + ahead)[:, :, None] - spots).min(axis=0) < clearance) & is_far).any(axis=1)
        return int(is_close.argmin()) if reach else 0

    last = len(points) - spare(points[::-1], across[::-1], -1)
    first = spare(points[:last], across[:last], 1)
    return Curve(curve.at(curve.stations(stations[first], stations[last - 1]))) if last - first > 4 else None


def link(first: complex, leaving: complex, last: complex, arriving: complex) -> Points:
    """The points of a smooth way between two, without them. Between neighbouring lanes it is a half circle."""
    turn = abs(np.angle(arriving / leaving))
    reach = abs(last - first) / (3 * np.cos(turn / 4) ** 2)
    one, two, t = first + leaving * reach, last - arriving * reach, np.linspace(0, 1, 15)[1:-1]
    return np.asarray((1 - t) ** 3 * first + 3 * t * (1 - t) * ((1 - t) * one + t * two) + t**3 * last, dtype=complex)


def chained(parts: list[Points], closed: bool = False) -> Curve:
    """One line of several, each linked to the next."""
    pieces = []
    for part, following in zip(parts, [*parts[1:], parts[0]], strict=True):
        leaving, arriving = unit(np.array([part[-1] - part[-2], following[1] - following[0]])).tolist()
        pieces += [part, link(part[-1], leaving, following[0], arriving)]
    return Curve(np.concatenate(pieces if closed else pieces[:-1]), closed)
