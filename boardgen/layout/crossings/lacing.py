"""How tracks that cross are threaded, before anything has a place on the page.

One track is the hoop: a band that runs round once. Each other track is a string of beads that passes through the hoop
at every crossing and so changes sides; where it must change sides without a crossing, it takes a bridge. Places are
given as `along` the hoop, in its squares, and `out` from it, in stones (negative is inside).
"""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from boardgen.layout.cells import kind_of
from boardgen.layout.geometry.curves import Curve, Points, largest
from boardgen.layout.shapes.band import FINISH
from boardgen.model.board import Route

STEP = 1.13
"""From one stone to the next, at the least. All lengths here are in stones."""
LANE = 1.25
"""From the middle of the hoop to the nearest stones."""
_LONGEST_STEP = 1.9
_PATH_RADIUS = 0.25
_WAITING_RADIUS = 0.62


class SharedCell(NamedTuple):
    """Squares that are one cell, and how large it is."""

    numbers: Mapping[str, int]
    size: float


@dataclass
class Bead:
    """A cell; or, without numbers, a bridge if it lies on the hoop and otherwise a stretch of bare path."""

    along: float
    out: float
    radius: float
    numbers: Mapping[str, int] = field(default_factory=dict)


@dataclass(eq=False)
class _Leg:
    """The squares between two beads that are placed already. An open track's first and last leg have a loose end."""

    first: int | None
    last: int | None
    numbers: list[int]
    along: float
    span: float
    side: int = 1


class Web:
    """`beads`, of which those with `out == 0` lie on the hoop, and each other track's string of them."""

    def __init__(self, routes: Sequence[Route], places: Sequence[SharedCell], wanted_as_hoop: Collection[str]) -> None:
        def claim(route: Route) -> tuple[int, ...]:
            crossings = sum(route.key in place.numbers for place in places)
            count = len(route.numbered)
            return route.key in wanted_as_hoop, route.is_ring, min(count, 10), crossings, -count

        self.routes = routes
        self.hoop = max(routes, key=claim)
        self.first = self.hoop.course[0]
        self.along = {square: along for along, square in enumerate(self.hoop.course, self.first)}
        """How far along the hoop each of its squares is."""
        self.round = len(self.along) + (0 if self.hoop.is_ring else 1)
        """Once round the hoop, with the gap of an open one."""
        self.beads: list[Bead] = []
        self.strings: dict[str, list[int]] = {}
        """A ring's string ends on its first bead."""
        self._places = {(key, n): place for place in places for key, n in place.numbers.items()}
        self._placed: dict[tuple[str, int], int] = {}
        self._lanes = {side: np.zeros(2 * self.round) for side in (1, -1)}
        for place in places:
            if self.hoop.key in place.numbers:
                self._add(Bead(self.along[place.numbers[self.hoop.key]], 0, place.size / 2, place.numbers))
        for end in () if self.hoop.is_ring else (self.hoop.start, self.hoop.last):
            if (self.hoop.key, end) not in self._placed:
                self._add(Bead(self.along[end], 0, FINISH / 2, {self.hoop.key: end}))
        waiting = [route for route in routes if route is not self.hoop]
        while waiting:
            route = max(waiting, key=lambda route: sum(key == route.key for key, _ in self._placed))
            waiting.remove(route)
            self._thread(route)
        self.waiting = dict(self._wait_beside(route) for route in routes if route.starts_off_ring)
        """The beads that keep room for starts off a ring, each with the bead of its first square.

        The hoop's first square has no bead, unless it is a crossing.
        """

    def _wait_beside(self, route: Route) -> tuple[int, int | None]:
        first = self._placed.get((route.key, route.course[0]))
        if first is not None and (out := self.beads[first].out):
            along, out = self.beads[first].along, out + math.copysign(STEP, out)
        else:
            along = self.first if first is None else self.beads[first].along + 0.6
            side = min((1, -1), key=lambda side: self._lanes[side][round(2 * along) % (2 * self.round)])
            out = 0.7 * side
        return self._add(Bead(along, out, _WAITING_RADIUS, {route.key: route.start})), first

    def _add(self, bead: Bead) -> int:
        self.beads.append(bead)
        self._placed.update(dict.fromkeys(bead.numbers.items(), len(self.beads) - 1))
        return len(self.beads) - 1

    def _thread(self, route: Route) -> None:
        legs = self._legs(route)
        side = min((1, -1), key=lambda side: self._crowding(legs, self._sides(legs, side, route.is_ring)))
        parts = []
        for leg, (leaves, arrives) in zip(legs, self._sides(legs, side, route.is_ring), strict=True):
            leg.side = leaves
            parts += [leg] if leaves == arrives else self._bridged(leg)
        strung = {leg: self._string(route, leg) for leg in sorted(parts, key=lambda leg: abs(leg.span))}
        string = [] if parts[0].first is None else [parts[0].first]
        for leg in parts:
            string += self._ramp(leg.first, leg.side) + strung[leg] + self._ramp(leg.last, leg.side)
            string += [] if leg.last is None else [leg.last]
        self.strings[route.key] = string

    def _ramp(self, end: int | None, side: int) -> list[int]:
        """A bead of bare path at the foot of a bridge, which keeps stones out of its way."""
        if end is None or self.beads[end].numbers:
            return []
        return [self._add(Bead(self.beads[end].along, 0.8 * side, _PATH_RADIUS))]

    def _legs(self, route: Route) -> list[_Leg]:
        """A ring's longest leg comes last, since the last is where a bridge would go."""
        course = route.course
        known = [(at, self._placed[route.key, n]) for at, n in enumerate(course) if (route.key, n) in self._placed]
        stops = [*known, (known[0][0] + len(course), known[0][1])] if route.is_ring else known
        alongs = [self.beads[index].along for _, index in stops]
        onwards = [(b - a) % self.round or self.round for a, b in pairwise(alongs)]
        back = [(a - b) % self.round or self.round for a, b in pairwise(alongs)]
        sense = 1 if sum(onwards) <= sum(back) + 1e-6 else -1
        spans = onwards if sense == 1 else [-span for span in back]
        if abs(sum(spans)) > self.round + 1e-6:
            spans = [ahead if ahead <= behind else -behind for ahead, behind in zip(onwards, back, strict=True)]
        legs = [
            _Leg(first, last, [course[at % len(course)] for at in range(low + 1, high)], along, span)
            for ((low, first), (high, last)), along, span in zip(pairwise(stops), alongs, spans, strict=False)
        ]
        if route.is_ring:
            longest = max(range(len(legs)), key=lambda index: abs(legs[index].span) + len(legs[index].numbers))
            return legs[longest + 1 :] + legs[: longest + 1]
        head, tail = list(course[: known[0][0]]), list(course[known[-1][0] + 1 :])
        room = max(self.round - abs(sum(spans)) - 1.5, 2) * sense / max(len(head) + len(tail), 1)
        each = math.copysign(min(abs(room), 0.8), sense)
        if head:
            legs.insert(0, _Leg(None, known[0][1], head, alongs[0] - each * len(head), each * len(head)))
        if tail:
            legs.append(_Leg(known[-1][1], None, tail, alongs[-1], each * len(tail)))
        return legs

    def _sides(self, legs: Sequence[_Leg], side: int, ring: bool) -> list[tuple[int, int]]:
        """On which side each leg leaves and arrives, if the first may choose `side`."""

        def fixed(index: int | None) -> int:
            return 0 if index is None else int(np.sign(self.beads[index].out))

        sides: list[tuple[int, int]] = []
        for leg in legs:
            side = fixed(leg.first) or side
            closing = -sides[0][0] if ring and sides and leg is legs[-1] else 0
            if ring and len(legs) == 1:
                closing = -side
            sides.append((side, side if leg.first is None else fixed(leg.last) or closing or side))
            if leg.first is None and fixed(leg.last):
                sides[-1] = (fixed(leg.last),) * 2
            side = -sides[-1][1]
        return sides

    def _crowding(self, legs: Sequence[_Leg], sides: Sequence[tuple[int, int]]) -> float:
        """Stones are best outside, and on a side that no other track uses there."""
        total = 0.0
        for leg, (leaves, arrives) in zip(legs, sides, strict=True):
            shared = float((self._lanes[leaves][self._stretch(leg)] > 0).mean())
            total += (len(leg.numbers) + 1) * (2 * shared + (leaves < 0)) if leaves == arrives else 4 + len(leg.numbers)
        return total

    def _stretch(self, leg: _Leg) -> list[int]:
        low, high = sorted((round(2 * leg.along), round(2 * (leg.along + leg.span))))
        return [half % (2 * self.round) for half in range(low, max(high, low + 1))]

    def _bridged(self, leg: _Leg) -> list[_Leg]:
        """Split a leg at a bridge between two squares of the hoop, with most of the leg outside."""
        wanted = leg.along + leg.span * (0.5 + 0.15 * leg.side)
        taken = np.array([bead.along for bead in self.beads if not bead.out])
        low, high = sorted((leg.along, leg.along + leg.span))

        def awkwardness(along: float) -> float:
            nearest = float(np.abs((taken - along + self.round / 2) % self.round - self.round / 2).min())
            return abs(along - wanted) + 6 * max(0, 1.5 - nearest)

        borders = range(math.floor(low), max(math.ceil(high), math.floor(low) + 1))
        along = min((number + 0.5 for number in borders), key=awkwardness)
        while any(abs((bead.along - along) % self.round) < 1e-6 for bead in self.beads if not bead.out):
            along += 0.01
        bridge = self._add(Bead((along - self.first) % self.round + self.first, 0, 0.3))
        count, span = round(len(leg.numbers) * (0.5 + 0.25 * leg.side)), along - leg.along
        return [
            _Leg(leg.first, bridge, leg.numbers[:count], leg.along, span, leg.side),
            _Leg(bridge, leg.last, leg.numbers[count:], along, leg.span - span, -leg.side),
        ]

    def _string(self, route: Route, leg: _Leg) -> list[int]:
        """New beads for a leg: its squares, and bare path wherever they are far apart."""
        lanes, stretch = self._lanes[leg.side], self._stretch(leg)
        lane = LANE + float(lanes[stretch].max())
        steps = len(leg.numbers) + 1 - (leg.first is None) - (leg.last is None)
        scale = max(0.4, 1.2 + leg.side * lane * math.tau / self.round)
        sketch = Curve(self._sketch(leg, lane, scale, steps * STEP + 0.6))
        lanes[stretch] = float(sketch.points.imag.max()) + 0.1
        between = max(math.ceil(sketch.length / steps / _LONGEST_STEP), 1 if leg.numbers else 3)
        spots = sketch.at(np.linspace(0, sketch.length, steps * between + 1)).tolist()
        numbers, beads = iter(leg.numbers), []
        for index in range(leg.first is not None, len(spots) - (leg.last is not None)):
            bead = Bead(leg.along + spots[index].real / scale, leg.side * max(spots[index].imag, 0.1), _PATH_RADIUS)
            if index % between == 0:
                number = next(numbers)
                size = 1 if kind_of(route, number) == "square" else 1.2 if route.is_ring else 1.45
                place = self._places.get((route.key, number), SharedCell({route.key: number}, size))
                bead.numbers, bead.radius = place.numbers, place.size / 2
            beads.append(self._add(bead))
        return beads

    def _sketch(self, leg: _Leg, lane: float, scale: float, length: float) -> Points:
        """A leg beside the unrolled hoop: out to its lane, along it in as many waves as its length needs, and back."""
        span = leg.span * scale
        ends = [lane if index is None else abs(self.beads[index].out) for index in (leg.first, leg.last)]
        waves = max(1, min(int(abs(span) / 3), round((length - abs(span)) / 7)))
        t = np.linspace(0, 1, 12 * waves + 1)

        def drawn(height: float) -> Points:
            middle = span * t + 1j * (lane + height * np.abs(np.sin(np.pi * waves * t)))
            return np.concatenate([[1j * ends[0]], middle, [span + 1j * ends[1]]])

        return drawn(largest(lambda height: np.abs(np.diff(drawn(height))).sum() <= length, 0.05, length, 10))
