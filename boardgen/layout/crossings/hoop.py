"""The band that other tracks are threaded through, in a few shapes to choose from. Lengths are in stones."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from boardgen.layout.crossings.lacing import Web
from boardgen.layout.geometry.curves import Curve, Points, rounded_box

_TILE = 1.12
"""A tile is a little longer than wide, which leaves room for a bet beside a pawn."""
_ROUNDNESS = 0.92


class Hoop(NamedTuple):
    """A box with round corners about the origin. `spans` are its squares and bridges, by their `along`."""

    half: complex
    radius: float
    width: float
    curve: Curve
    spans: dict[float, tuple[float, float]]

    def place(self, web: Web) -> tuple[Points, Points]:
        """Where the web's beads start out, and the way outwards there."""
        along, out = np.array([(bead.along, bead.out) for bead in web.beads]).T
        marks, middles = list(self.spans), [sum(span) / 2 for span in self.spans.values()]
        distances = np.interp(
            (along - web.first) % web.round + web.first,
            [*marks, web.first + web.round],
            [*middles, middles[0] + self.curve.length],
        )
        depth = 0.92 * min(self.half.real, self.half.imag)
        out = np.where(out < 0, depth * np.tanh(out / depth), out) + np.sign(out) * (self.width - 1) / 2
        return self.curve.at(distances, -out), -1j * self.curve.heading(distances)


def hoops(web: Web, aspect: float, growth: float, most: int) -> list[Hoop]:
    """Hoops of one shape, turned so that a stretch between two crossings is in the middle of the top or the left.

    The hoop grows until it holds the beads inside it: its band gets wider at first, and then its tiles longer.
    """
    route, on_hoop = web.hoop, [bead for bead in web.beads if not bead.out]
    discs = {int(bead.along): 2 * bead.radius for bead in on_hoop if bead.numbers}
    last = web.along[route.last]
    tiles: dict[float, float] = {
        along: 1.3 if square == route.start else _TILE for square, along in web.along.items() if along not in discs
    }
    gaps = {along + 0.25: 0.12 for along in discs if (along + 1 if along < last else web.first) in discs}
    if not route.is_ring:
        gaps[last + 0.25] = 0.5
    lengths = tiles | gaps | {bead.along: 2 * bead.radius for bead in on_hoop}
    least = sum(lengths.values())
    inside = sum(2.1 if bead.numbers else 1 for bead in web.beads if bead.out < 0)
    around = growth * max(least, math.tau * (math.sqrt((inside + 3) / math.pi) + 1))
    width = min(around / least, max(1.5, around / 24), around / 12)
    elastic = tiles or gaps
    for mark in elastic:
        lengths[mark] += (around / width - least) / len(elastic)
    corners = (8 - math.tau) * _ROUNDNESS
    high = max(around / (4 * (aspect + 1) - corners), min(1.2 + 0.7 * width, around / (8 - corners)))
    half = complex((around + corners * high) / 4 - high, high)
    curve = rounded_box(0, half, _ROUNDNESS * high)
    marks = sorted(lengths)
    cuts = (np.cumsum([0, *(lengths[mark] for mark in marks)]) * width * curve.length / around).tolist()
    spans = {mark: (cuts[index], cuts[index + 1]) for index, mark in enumerate(marks)}
    stops = np.sort([sum(spans[bead.along]) / 2 for bead in on_hoop])
    stretches = np.diff(stops, append=stops[0] + curve.length)
    shares = (0.5,) if len(stops) > 3 else (0.5, 0.25, 0, 0.75)
    middles = np.concatenate([stops + share * stretches for share in shares])
    sides = [-1j * half.imag] if len(middles) >= 8 else [-1j * half.imag, -half.real]
    turns = np.concatenate([curve.nearest(side) - middles for side in sides])
    chosen = turns[sorted({index * len(turns) // most for index in range(most)})]
    return [Hoop(half, _ROUNDNESS * high, width, curve.starting_at(turn), spans) for turn in chosen.tolist()]
