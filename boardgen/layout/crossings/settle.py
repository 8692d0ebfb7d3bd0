"""Lets a web's beads settle, as if on springy wires, while a frame of the page's shape closes in on them.

Many hoops are tried at once. Positions are arrays by axis, hoop and bead; in `_flat`, the beads of all hoops run on.
Lengths are in stones.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product, zip_longest

import numpy as np
from numpy.typing import NDArray

from boardgen.layout.crossings.hoop import Hoop
from boardgen.layout.crossings.lacing import STEP, Web
from boardgen.layout.geometry.curves import Floats, Points
from boardgen.layout.geometry.vectors import Indices, length, overlapping, parted, short_of

_APART = 0.3
"""Between stones that do not follow each other."""
_OFF_HOOP = 0.2
_OFF_PATH = 0.5
"""From a stone to the middle of another path: room for the end of a bridge."""
RIM = 0.06
"""How far the path shows round a stone."""
_LEASH = 0.42
"""The most that lies between a start off a ring and its first square."""
_STIFFNESS = 0.16
"""The share of a kink that one round straightens out."""
_TENSION = 0.012
_PORCH = 0.16
"""How hard a path is drawn to leave the hoop squarely."""
_INNER_PORCH = 0.015
"""Inside the hoop stones are few, and must be free to spread evenly between two crossings."""


@dataclass(frozen=True, eq=False)
class Settled:
    hoop: Hoop
    points: Points
    outwards: Points
    """For the beads on the hoop."""
    low: complex
    high: complex
    """The corners of the box round everything."""
    squeeze: float
    """What the stones must shrink to, so that none touches anything."""
    tangles: int
    """Paths that cross each other, and twice over any that run under a stone."""
    bending: float
    heart: float
    """Half the height of the title that would fit in the middle."""

    def scale(self, width: float, height: float) -> float:
        return min(width / (self.high - self.low).real, height / (self.high - self.low).imag)


class Wires:
    def __init__(self, web: Web, hoops: Sequence[Hoop], points: Sequence[Points] | None = None) -> None:
        self._hoops, self._count = hoops, len(web.beads)
        placed = [hoop.place(web) for hoop in hoops]
        self._xy = parted(points or [start for start, _ in placed])
        self._flat = self._xy.reshape(2, -1)
        self._outwards = np.array([outwards for _, outwards in placed])
        self._side = np.sign([bead.out for bead in web.beads])
        self._free = self._side != 0
        self._cell = np.array([bool(bead.numbers) for bead in web.beads])
        self._width = np.array([[hoop.width] for hoop in hoops])
        self._radii = np.array([bead.radius for bead in web.beads]) * np.where(self._free, 1, self._width)
        self._rims = self._radii + RIM
        self._corner = np.array([[hoop.radius] for hoop in hoops])
        half = parted([[hoop.half] for hoop in hoops])
        self._straight, self._reach = half - self._corner, half + self._width / 2
        strings = web.strings.values()
        self._links = np.array([link for string in strings for link in pairwise(string)]).T
        self._linked = np.sort(self._links.min(axis=0) * self._count + self._links.max(axis=0))
        looped = [[*string, string[1]] if string[0] == string[-1] else string for string in strings]
        bends = [bend for string in looped for bend in zip(string, string[1:], string[2:], strict=False)]
        self._bends = np.array(bends, dtype=np.intp).reshape(-1, 3).T
        self._waiting = web.waiting
        self._hoop_first = parted([complex(hoop.curve.at(sum(hoop.spans[web.first]) / 2)) for hoop in hoops])

    def settle(self, frame: complex, rounds: int, rough: bool = False) -> list[Settled]:
        """`frame` is the least width and height that the frame closes in to. `rough` lets stones lie on paths."""
        xy, flat, least_frame = self._xy, self._flat, parted([[frame]])
        sources, weights, bias = self._springs()
        off_hoop = self._width / 2 + self._radii + _OFF_HOOP
        for turn in range(rounds):
            heat = min(1.0, max(0.0, 3.2 * (0.93 - turn / rounds)))
            if turn % 12 == 0:
                near, far, least = self._neighbours()
                strays = np.zeros((3, 0), np.intp) if rough else self._strays(_OFF_PATH + 0.2)
                off_path = self._radii.ravel()[strays[0]] + _OFF_PATH
                pushed = (np.concatenate([near, far, *strays]) + np.array([[0], [flat.shape[1]]])).ravel()
            push = short_of(flat.take(far, 1) - flat.take(near, 1), least) * 0.4
            pushes = [-push, push]
            if strays.size:
                shove = short_of(self._off_path(strays), off_path) * 0.15
                pushes += [2 * shove, -shove, -shove]
            moves = np.bincount(pushed, np.concatenate(pushes, axis=1).ravel(), xy.size).reshape(xy.shape)
            xy += (moves + heat * (np.einsum("ahkb,kb->ahb", xy.take(sources, 2), weights) + bias)) * self._free
            self._close_in(least_frame, heat)
            self._hold_starts()
            distance, outwards = self._off_hoop()
            xy += outwards * (self._side * np.minimum(np.maximum(off_hoop - distance * self._side, 0), 0.3))
        return self._results()

    def _hold_starts(self) -> None:
        """Keep each start off a ring beside its first square. Whatever is in its way must yield."""
        for start, first in self._waiting.items():
            post = self._hoop_first if first is None else self._xy[:, :, first]
            reach = self._width[:, 0] / 2 if first is None else self._radii[:, first]
            away = self._xy[:, :, start] - post
            self._xy[:, :, start] = post + away * np.minimum(1, (reach + self._radii[:, start] + _LEASH) / length(away))

    def _springs(self) -> tuple[Indices, Floats, Floats]:
        """The wires' pull on each bead, as a sum of the positions of a few beads, each times a weight, and a bias."""
        pulls: list[defaultdict[int, float]] = [defaultdict(float) for _ in range(self._count)]

        def spring(beads: Sequence[int], shares: Sequence[float], strength: float) -> None:
            for (bead, share), (source, part) in product(zip(beads, shares, strict=True), repeat=2):
                pulls[bead][source] -= strength * share * part

        for bend in self._bends.T.tolist():
            spring(bend, (-0.5, 1, -0.5), _STIFFNESS)
        bias = np.zeros_like(self._outwards)
        for link in self._links.T.tolist():
            spring(link, (1, -1), _TENSION)
            for gate, door in (link, link[::-1]):
                if self._free[door] and not self._free[gate]:
                    strength = _PORCH if self._side[door] > 0 else _INNER_PORCH
                    spring(link, (1, -1), strength)
                    porch = self._radii[:, gate] + self._radii[:, door] + STEP - 1
                    bias[:, door] += strength * self._outwards[:, gate] * self._side[door] * porch
        table = np.array(list(zip_longest(*(pull.items() for pull in pulls), fillvalue=(0, 0.0))))
        return table[..., 0].astype(np.intp), table[..., 1].copy(), parted(bias)

    def _off_hoop(self) -> tuple[Floats, Floats]:
        """How far each bead lies outside the hoop's centre line, and the way outwards."""
        away = self._xy - np.minimum(np.maximum(self._xy, -self._straight), self._straight)
        distance = length(away)
        return distance - self._corner, away / distance

    def _off_path(self, strays: Indices) -> Floats:
        """The shortest way to each stray from its stretch of path."""
        stone, first, last = self._flat.take(strays, 1).swapaxes(0, 1)
        way, step = stone - first, last - first
        share = (way * step).sum(axis=0) / ((step * step).sum(axis=0) + 1e-18)
        return np.asarray(way - step * np.minimum(np.maximum(share, 0), 1))

    def _neighbours(self) -> tuple[Indices, Indices, Floats]:
        """Beads that may soon touch, and how far apart they must stay."""
        count, radii, spread = self._count, self._radii.ravel(), self._spread()
        near, far = overlapping(spread - (radii + 0.45), spread + (radii + 0.45))
        keep = self._free[near % count] | self._free[far % count]
        near, far = near[keep], far[keep]
        pair = near % count * count + far % count
        linked = self._linked.take(self._linked.searchsorted(pair), mode="clip") == pair
        return near, far, radii[near] + radii[far] + np.where(linked, STEP - 1, _APART)

    def _stretches(self) -> tuple[Indices, Floats, Floats]:
        """The two ends of every stretch of path, and the corners of the box round it."""
        links = (self._links[:, None, :] + self._count * np.arange(len(self._hoops))[:, None]).reshape(2, -1)
        ends = self._spread().take(links, 1)
        return links, ends.min(axis=1), ends.max(axis=1)

    def _strays(self, gap: float) -> Indices:
        """Stones within `gap` of a stretch of path that does not lead to them, with the two ends of that stretch."""
        links, low, high = self._stretches()
        stones = np.flatnonzero(np.tile(self._free & self._cell, len(self._hoops)))
        centres, reach = self._spread()[:, stones], self._radii.ravel() + gap
        stone, link = overlapping(np.hstack([centres - reach[stones], low]), np.hstack([centres + reach[stones], high]))
        mixed = (stone < len(stones)) & (link >= len(stones))
        found = np.vstack([stones[stone[mixed]], links[:, link[mixed] - len(stones)]])
        close = length(self._off_path(found)) <= reach[found[0]]
        return np.asarray(found[:, close & (found[0] != found[1:]).all(axis=0)])

    def _tangles(self) -> Indices:
        """For each hoop, how many times paths cross."""
        links, low, high = self._stretches()
        one, other = overlapping(low, high)
        points = self._flat[0] + 1j * self._flat[1]
        (a, b), (c, d) = points[links[:, one]], points[links[:, other]]

        def parts(first: Points, last: Points, left: Points, right: Points) -> NDArray[np.bool_]:
            turn = (last - first).conjugate()
            return np.asarray(((left - first) * turn).imag * ((right - first) * turn).imag < -1e-9)

        crossing = one[parts(a, b, c, d) & parts(c, d, a, b)]
        return np.bincount(links[0, crossing] // self._count, minlength=len(self._hoops))

    def _spread(self) -> Floats:
        """The beads of all hoops, moved far enough apart not to meet."""
        spread = self._xy.copy()
        spread[0] += np.arange(len(self._hoops))[:, None] * (np.ptp(spread[0]) + 20)
        return spread.reshape(2, -1)

    def _bounds(self) -> tuple[Floats, Floats]:
        low, high = (self._xy - self._rims).min(2, keepdims=True), (self._xy + self._rims).max(2, keepdims=True)
        return np.minimum(low, -self._reach), np.maximum(high, self._reach)

    def _close_in(self, frame: Floats, heat: float) -> None:
        """Hard while the stones are small, and then gently, so that loops stay round."""
        low, high = self._bounds()
        size = (high - low) / frame
        size -= np.where(np.maximum(size[0], size[1]) > 1.25, 0.092 * heat, 0.05 * heat) / frame
        middle, half = (low + high) / 2, np.maximum(np.maximum(size[0], size[1]), 1) * (frame / 2)
        within = np.minimum(np.maximum(self._xy, middle - half + self._rims), middle + half - self._rims)
        np.copyto(self._xy, within, where=self._free)

    def _squeeze(self) -> Floats:
        count = self._count
        room = (self._off_hoop()[0] * self._side - self._width / 2 - RIM) / self._radii
        squeeze: Floats = np.where(self._free & self._cell, room, 1).min(axis=1, initial=1)
        near, far, _ = self._neighbours()
        cells = self._cell[near % count] & self._cell[far % count]
        near, far = near[cells], far[cells]
        loose = (self._radii * self._free).ravel()
        fixed = self._radii.ravel() - loose
        gaps = length(self._flat[:, near] - self._flat[:, far]) - fixed[near] - fixed[far] - RIM
        np.minimum.at(squeeze, near // count, gaps / (loose[near] + loose[far]))
        return squeeze

    def _results(self) -> list[Settled]:
        x, y = self._xy
        points, squeeze = x + 1j * y, self._squeeze()
        before, bend, after = (points[:, column] for column in self._bends)
        bending = (np.angle((after - bend) * (bend - before).conjugate()) ** 4).sum(axis=1) / self._count
        heart = np.maximum((np.abs(x) - self._radii) / 2.6, np.abs(y) - self._radii).min(axis=1)
        tangles = self._tangles() + 2 * np.bincount(self._strays(0.1)[0] // self._count, minlength=len(points))
        low, high = self._bounds()
        return [
            Settled(
                hoop,
                points[row],
                self._outwards[row],
                complex(*low[:, row, 0]),
                complex(*high[:, row, 0]),
                squeeze[row],
                int(tangles[row]),
                bending[row],
                max(heart[row], 0),
            )
            for row, hoop in enumerate(self._hoops)
        ]
