"""Closed laps, one inside the other, and the ways of making one line of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.layout.figures.bends import TIGHTEST, chained, eased, samples, stopped_short
from boardgen.layout.figures.overpasses import is_clear, overpasses
from boardgen.layout.geometry.curves import Curve, Points, from_pairs
from boardgen.layout.geometry.surfaces import largest_part

_SEAMS = 10
"""How many places are tried for the step from one lap to the next."""
_RAMP = 4.0
"""The length of that step, in lanes."""
_BLEND = (1 - np.cos(np.linspace(0, np.pi, 24))) / 2


def lap_inside(outline: BaseGeometry, depth: float, width: float) -> Curve | None:
    """Clockwise, so far inside an outline. It leaves out the parts that are too narrow to go into and back."""
    radius = (TIGHTEST + 0.02) * width
    core = largest_part(outline.buffer(-depth - radius, 8))
    return None if core.is_empty else _clockwise(core.buffer(radius, 8).exterior)


def laps_round(lines: BaseGeometry, reach: float, width: float) -> list[Curve]:
    """So far from some strokes: round the outside, and round each hole."""
    radius = (TIGHTEST + 0.02) * width
    surface = lines.buffer(reach + radius, 8).buffer(-radius, 8)
    return [_clockwise(ring) for ring in shapely.get_rings(shapely.get_parts(surface))]


def _clockwise(ring: shapely.LinearRing) -> Curve:
    points = from_pairs(ring.coords)[:-1]
    return Curve(points if ring.is_ccw else points[::-1], closed=True)  # y runs downwards


def coiled(laps: Sequence[Curve], near: complex, width: float, pitch: float) -> Curve | None:
    """A spiral from the first lap to the last, which begins about `near` a point."""
    for seam in _seams(laps, near, width, pitch):
        firsts = [seam]
        for outer, inner in pairwise(laps):
            firsts.append(inner.nearest(complex(outer.at(firsts[-1]))) + 0.2 * pitch)
        parts: list[Points] = []
        for (outer, first), (inner, last) in pairwise(zip(laps, firsts, strict=True)):
            leave = first + outer.length - min(_RAMP * pitch, 0.4 * outer.length)
            beside = last - (last - inner.nearest(complex(outer.at(leave)))) % inner.length
            old, new = outer.at(np.linspace(leave, first + outer.length, 24)), inner.at(np.linspace(beside, last, 24))
            parts += [outer.part(first, leave).points, old + (new - old) * _BLEND]
        parts.append(laps[-1].part(firsts[-1], firsts[-1] + laps[-1].length - width).points)
        curve = stopped_short(eased(Curve(np.concatenate(parts)), width), 0, 0.92 * pitch, width)
        if curve and is_clear(curve, width):
            return curve
    return None


def led_in(curve: Curve, outline: BaseGeometry, near: complex, width: float) -> Curve:
    """With its start in a part of the outline that the laps leave out, such as a tree's trunk, if that is `near`."""
    room = outline.buffer(-0.92 * width, 4)
    if room.is_empty:
        return curve
    spot = complex(*shapely.shortest_line(room, shapely.Point(near.real, near.imag)).coords[0])
    if np.abs(samples(curve, width) - spot).min() < width or abs(curve.points[0] - spot) > 4 * width:
        return curve
    longer = eased(Curve(np.append(spot, curve.points)), width)
    return longer if is_clear(longer, width) and not overpasses(longer) else curve


def _seams(laps: Sequence[Curve], near: complex, width: float, pitch: float) -> Iterator[float]:
    """Distances along the first lap: the best are near the point, after a straight, with the other laps close by."""
    outer = laps[0]
    stations = np.arange(0, outer.length, width / 2)
    spots = outer.at(stations)
    bent = np.abs(np.angle(outer.heading(stations + 0.6 * width) / outer.heading(stations - 2.1 * pitch)))
    depth = np.abs(spots[:, None] - samples(laps[-1], width)).min(axis=1) / pitch
    costs = 0.5 * bent + 0.3 * depth + 20 * np.abs(spots - near) / outer.length
    for _ in range(_SEAMS):
        yield (best := float(stations[costs.argmin()]))
        costs[np.abs(stations - best) < 0.7 * width] = np.inf


def spliced(loops: Sequence[Curve], near: Sequence[complex], width: float, pitch: float) -> Curve | None:
    """One closed line. Two loops are opened where they run side by side, `near` one of some points, and joined."""
    whole, *rest = loops
    while rest:
        mine = samples(whole, 2 * width)
        gaps = [np.abs(mine[:, None] - samples(each, 2 * width)).min() for each in rest]
        other = rest.pop(int(np.argmin(gaps)))
        options = (each for each in _splices(whole, other, near, width, pitch) if is_clear(each, width))
        if (joined := next(options, None)) is None:
            return None
        whole = joined
    return whole


def _splices(one: Curve, other: Curve, near: Sequence[complex], width: float, pitch: float) -> Iterator[Curve]:
    """Neighbouring lanes turn back into each other. Between characters, two lanes run straight across."""
    stations = np.arange(0, one.length, width / 3)
    marks = np.linspace(0, other.length, round(6 * other.length / width), endpoint=False)
    apart = np.abs(one.at(stations)[:, None] - other.at(marks))
    facing, gaps = marks[apart.argmin(axis=1)], apart.min(axis=1)
    half = pitch / 2 + 0.6 * width
    sides = ((one, stations), (other, facing))
    bent = sum(np.abs(np.angle(loop.heading(at + half) / loop.heading(at - half))) for loop, at in sides)
    spots = one.at(stations)
    wanted = np.abs(spots[:, None] - np.array(near)).min(axis=1) / pitch if near and gaps.min() < 1.45 * pitch else 0
    costs = 3 * gaps / pitch + bent + 0.3 * wanted
    for _ in range(_SEAMS):
        best = int(costs.argmin())
        here, there = float(stations[best]), float(facing[best])
        if gaps[best] < 1.45 * pitch:
            yield from (_turned_back(one, other, here, half * spread) for spread in (1, 1.15, 1.35))
        else:
            yield _across(one, other, here, there, width, pitch)
        costs[np.abs(stations - here) < 0.7 * width] = np.inf


def _turned_back(one: Curve, other: Curve, here: float, half: float) -> Curve:
    """Each end of the opening faces one in the other loop squarely, also on a bend."""
    ends = [other.nearest(spot) for spot in one.at([here - half, here + half]).tolist()]
    forwards = (ends[1] - ends[0]) % other.length > other.length / 2
    first, last = ends if forwards else ends[::-1]
    second = other.part(first, first + (last - first) % other.length).points[:: 1 if forwards else -1]
    return chained([one.part(here + half, here - half + one.length).points, second], closed=True)


def _across(one: Curve, other: Curve, here: float, there: float, width: float, pitch: float) -> Curve:
    half = pitch / 2 + 0.6 * width
    first = one.part(here + half, here - half + one.length).points
    second = other.part(there + half, there - half + other.length).points
    if (one.heading(here) / other.heading(there)).real > 0:
        second = second[::-1]
    near, far = complex(one.at(here)), complex(other.at(there))
    way = (far - near) / abs(far - near)
    side = 1j * way * pitch / 2 * np.sign(((first[-1] - near) / way).imag)
    across = np.array([near + 0.62 * width * way, far - 0.62 * width * way])
    return chained([first, across + side, second, across[::-1] - side], closed=True)
