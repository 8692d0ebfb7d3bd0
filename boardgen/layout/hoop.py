"""The band that other tracks are threaded through, in a few shapes to choose from. Lengths are in stones."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from boardgen.layout.band import FINISH, start_size
from boardgen.layout.cells import kind_of
from boardgen.layout.curves import Curve, Floats, Points, rounded_box
from boardgen.layout.web import Web

_TILE = 1.12
"""A tile is a little longer than wide, which leaves room for a bet beside a pawn."""


@dataclass(frozen=True, slots=True)
class Hoop:
    """A box with round corners about the origin. `spans` are its squares and bridges, by their `along`."""

    half: complex
    radius: float
    width: float
    curve: Curve
    spans: dict[float, tuple[float, float]]
    discs: dict[int, float]
    """The diameters of its round cells."""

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


def hoop(web: Web, aspect: float, turn: float, growth: float) -> Hoop:
    """`turn` is how far round square 1 lies from the bottom left, as a share of the whole."""
    track = web.hoop
    discs = {} if track.ring else {track.start: start_size(track), track.length: FINISH}
    discs |= {int(bead.along): 2 * bead.radius for bead in web.beads if bead.numbers and not bead.out}
    squares = range(web.first, track.length + 1)
    lengths: dict[float, float] = {n: discs.get(n, _TILE if kind_of(track, n) == "square" else 1.3) for n in squares}
    lengths |= {bead.along: 2 * bead.radius for bead in web.beads if not bead.numbers and not bead.out}
    if not track.ring:
        lengths[track.length + 1] = 0.5
    marks = sorted(lengths)
    cuts = np.cumsum([0, *(lengths[mark] for mark in marks)])
    inside = sum(1.9 if bead.numbers else 1 for bead in web.beads if bead.out < 0)
    stretch = growth * max(1, math.tau * (math.sqrt((inside + 3) / math.pi) + 0.8) / cuts[-1])
    width = min(stretch, max(1.5, cuts[-1] * stretch / 24))
    roundness = 0.92
    high = cuts[-1] * stretch / (4 * (aspect + 1) - (8 - math.tau) * roundness)
    curve = rounded_box(0, complex(aspect, 1) * high, roundness * high)
    cuts *= curve.length / cuts[-1]
    spans = {mark: (float(cuts[index]), float(cuts[index + 1])) for index, mark in enumerate(marks)}
    discs = {number: size * width * 0.999 for number, size in discs.items()}
    return Hoop(
        complex(aspect, 1) * high, roundness * high, width, curve.starting_at(turn * curve.length), spans, discs
    )


def outside(points: Points, straight: Points, radius: Floats) -> tuple[Floats, Points]:
    """How far points lie outside hoops, and the way outwards. `straight` reaches to the centre of a corner."""
    nearest = np.clip(points.real, -straight.real, straight.real) + 1j * np.clip(
        points.imag, -straight.imag, straight.imag
    )
    away = points - nearest
    distance = np.maximum(np.abs(away), 1e-9)
    return distance - radius, away / distance
