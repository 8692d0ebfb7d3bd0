"""Lanes that run to and fro along a stroke, and the way on from one character to the next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np

from boardgen.layout.figures.bends import beside, chained, eased, stopped_short
from boardgen.layout.figures.overpasses import is_clear, overpasses
from boardgen.layout.geometry.curves import Curve

_TRIES = 5


def to_and_fro(stroke: Curve, lanes: int, width: float, pitch: float, closed: bool = False) -> list[Curve]:
    """The two ways of filling a stroke with lanes: from its left, and from its right."""
    if lanes == 1 and closed:
        return [eased(stroke, width)] if stroke.closed else []
    half = (lanes - 1) * pitch / 2
    clearance = half + (1.4 * width if lanes == 1 else 0.95 * pitch) + 0.3 * width * stroke.closed
    if not stroke.closed and lanes > 2:  # into the round ends of a bold stroke
        beyond = stroke.at([0, stroke.length]) + stroke.heading([0, stroke.length]) * [-0.5 * half, 0.5 * half]
        stroke = Curve(np.r_[beyond[0], stroke.points, beyond[1]])
    if (short := stopped_short(stroke, half, clearance, width)) is None:
        return []
    found = [beside(short, (lane - (lanes - 1) / 2) * pitch, width) for lane in range(lanes)]
    if len(strands := [each.points for each in found if each]) < lanes:
        return []
    orders = (strands, strands[::-1])[: 1 + (lanes > 1)]
    return [chained([each[:: (-1) ** index] for index, each in enumerate(order)], closed) for order in orders]


def written(strokes: Sequence[Curve], lanes: int, width: float, pitch: float) -> Curve | None:
    """One line through several characters, by the shortest ways between them that run over nothing."""
    options = []
    for index, stroke in enumerate(strokes):
        neighbours = [*strokes[max(0, index - 1) : index], *strokes[index + 1 : index + 2]]
        curves = [each for root in _opened(stroke, neighbours) for each in to_and_fro(root, lanes, width, pitch)]
        options.append([curve.points[::sense] for curve in curves for sense in (1, -1)])
    ranked = sorted(product(*options), key=lambda parts: sum(abs(b[0] - a[-1]) for a, b in pairwise(parts)))
    crossings = sum(len(overpasses(Curve(each[0]))) for each in options if each)
    for parts in ranked[:_TRIES]:
        if max(abs(b[0] - a[-1]) for a, b in pairwise(parts)) > (lanes + 4) * pitch:
            break
        curve = eased(Curve(np.concatenate(parts)), width)
        if is_clear(curve, width) and len(overpasses(curve)) == crossings:
            return curve
    return None


def _opened(stroke: Curve, neighbours: Sequence[Curve]) -> Iterator[Curve]:
    """A closed stroke begins where it is nearest to an end of its neighbour."""
    if not stroke.closed:
        yield stroke
        return
    for end in (point for each in neighbours for point in (each.points[0], each.points[-1])):
        forwards = stroke.starting_at(stroke.nearest(end))
        yield from (forwards, Curve(forwards.points[:0:-1], closed=True))
