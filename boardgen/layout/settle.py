"""Lets a web's beads settle, as if on springy wires, while a frame of the page's shape closes in on them.

Many hoops are tried at once, one to a row of each array. Lengths are in stones.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from boardgen.layout.curves import Floats, Points, pairs
from boardgen.layout.hoop import Hoop, outside
from boardgen.layout.web import STEP, Web

Indices = NDArray[np.intp]

_APART = 0.3
"""Between stones that do not follow each other."""
_OFF_HOOP = 0.2
_OFF_PATH = 0.5
"""From a stone to the middle of another path: room for the end of a bridge."""
RIM = 0.06
"""How far the path shows round a stone."""


class Settled(NamedTuple):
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
        self._hoops = hoops
        placed = [hoop.place(web) for hoop in hoops]
        self._points = np.array(points or [start for start, _ in placed])
        self._outwards = np.array([outwards for _, outwards in placed])
        self._side = np.sign([bead.out for bead in web.beads])
        self._free = self._side != 0
        self._cell = np.array([bool(bead.numbers) for bead in web.beads])
        self._width = np.array([[hoop.width] for hoop in hoops])
        self._radii = np.array([bead.radius for bead in web.beads]) * np.where(self._free, 1, self._width)
        self._corner = np.array([[hoop.radius] for hoop in hoops])
        self._straight = np.array([[hoop.half] for hoop in hoops]) - self._corner * (1 + 1j)
        self._reach = np.array([hoop.half + hoop.width * (0.5 + 0.5j) for hoop in hoops])
        strings = web.strings.values()
        self._links = np.array([link for string in strings for link in pairwise(string)]).T
        looped = [[*string, string[1]] if string[0] == string[-1] else string for string in strings]
        bends = [bend for string in looped for bend in zip(string, string[1:], string[2:], strict=False)]
        self._bends = np.array(bends, dtype=np.intp).reshape(-1, 3).T
        both = np.concatenate([self._links, self._links[::-1]], axis=1)
        self._doors = both[:, ~self._free[both[0]] & self._free[both[1]]]

    def settle(self, frame: complex, rounds: int, rough: bool = False) -> list[Settled]:
        """`frame` is the least width and height that the frame closes in to. `rough` lets stones lie on paths."""
        points, flat = self._points, self._points.ravel()
        rows = np.arange(len(points))[:, None] * points.shape[1]
        (one, two), (before, bend, after), (gate, door) = (
            [(rows + column).ravel() for column in table] for table in (self._links, self._bends, self._doors)
        )
        radii, sides = self._radii.ravel(), np.tile(self._side, len(points))
        porch = flat[gate] + self._outwards.ravel()[gate] * sides[door] * (radii[gate] + radii[door] + STEP - 1)
        for turn in range(rounds):
            heat = min(1.0, max(0.0, 3.2 * (0.93 - turn / rounds)))
            if turn % 12 == 0:
                near, far, least = self._neighbours()
                strays = None if rough else self._strays(_OFF_PATH + 0.2)
            moves = np.zeros_like(flat)
            kink = (flat[bend] - (flat[before] + flat[after]) / 2) * 0.16 * heat
            pull = (flat[two] - flat[one]) * 0.012 * heat
            apart = flat[far] - flat[near] + 1e-9
            push = apart * np.maximum(least / np.abs(apart) - 1, 0) * 0.4
            for indices, move in (
                (bend, -kink), (before, kink / 2), (after, kink / 2), (one, pull), (two, -pull),
                (near, -push), (far, push), (door, (porch - flat[door]) * 0.16 * heat),
            ):  # fmt: skip
                np.add.at(moves, indices, move)
            if strays is not None and strays.size:
                stone, first, last = strays
                off = _off_line(flat[stone], flat[first], flat[last])
                shove = off * np.maximum((radii[stone] + _OFF_PATH) / np.abs(off) - 1, 0) * 0.3
                np.add.at(moves, strays.ravel(), np.concatenate([shove, -shove / 2, -shove / 2]))
            points += moves.reshape(points.shape) * self._free
            self._close_in(frame, heat)
            distance, outwards = outside(points, self._straight, self._corner)
            short = self._width / 2 + self._radii + _OFF_HOOP - distance * self._side
            points += outwards * self._side * np.clip(short, 0, 0.3)
        return self._results()

    def _neighbours(self) -> tuple[Indices, Indices, Floats]:
        """Beads that may soon touch, and how far apart they must stay."""
        count, radii, spread = self._points.shape[1], self._radii.ravel(), self._spread()
        x, y, reach = spread.real, spread.imag, radii + 0.45
        boxes = shapely.box(x - reach, y - reach, x + reach, y + reach)
        near, far = shapely.STRtree(boxes).query(boxes)
        keep = (near < far) & (self._free[near % count] | self._free[far % count])
        near, far = near[keep], far[keep]
        linked = np.isin(near % count * count + far % count, self._links.min(axis=0) * count + self._links.max(axis=0))
        return near, far, radii[near] + radii[far] + np.where(linked, STEP - 1, _APART)

    def _strays(self, gap: float) -> Indices:
        """Stones within `gap` of a stretch of path that does not lead to them, with the two ends of that stretch."""
        count, spread = self._points.shape[1], self._spread()
        links = (self._links[:, None, :] + count * np.arange(len(self._points))[:, None]).reshape(2, -1)
        stones = np.flatnonzero(np.tile(self._free & self._cell, len(self._points)))
        tree = shapely.STRtree(np.asarray(shapely.linestrings(pairs(spread[links.T]))))
        stone, link = tree.query(shapely.points(pairs(spread[stones])), "dwithin", self._radii.ravel()[stones] + gap)
        found = np.stack([stones[stone], *links[:, link]])
        return np.asarray(found[:, (found[0] != found[1:]).all(axis=0)])

    def _spread(self) -> Points:
        """All rows in one, far enough apart not to meet."""
        shifts = np.arange(len(self._points))[:, None] * (np.ptp(self._points.real) + 20)
        return np.asarray(self._points + shifts, dtype=complex).ravel()

    def _bounds(self) -> tuple[Points, Points]:
        x, y, radii, reach = self._points.real, self._points.imag, self._radii + RIM, self._reach
        low = np.minimum((x - radii).min(axis=1), -reach.real) + 1j * np.minimum((y - radii).min(axis=1), -reach.imag)
        high = np.maximum((x + radii).max(axis=1), reach.real) + 1j * np.maximum((y + radii).max(axis=1), reach.imag)
        return low, high

    def _close_in(self, frame: complex, heat: float) -> None:
        """Hard while the stones are small, and then gently, so that loops stay round."""
        low, high = self._bounds()
        size = high - low
        step = heat * np.where(np.maximum(size.real / frame.real, size.imag / frame.imag) > 1.25, 0.046, 0.025)
        scale = np.maximum(np.maximum((size.real - 2 * step) / frame.real, (size.imag - 2 * step) / frame.imag), 1)
        middle, half, radii = ((low + high) / 2)[:, None], (scale * frame / 2)[:, None], self._radii + RIM
        x = np.clip(self._points.real, (middle - half).real + radii, (middle + half).real - radii)
        y = np.clip(self._points.imag, (middle - half).imag + radii, (middle + half).imag - radii)
        np.copyto(self._points, x + 1j * y, where=self._free)

    def _results(self) -> list[Settled]:
        points, flat, count = self._points, self._points.ravel(), self._points.shape[1]
        distance, _ = outside(points, self._straight, self._corner)
        room = (distance * self._side - self._width / 2 - RIM) / self._radii
        squeeze = np.where(self._free & self._cell, room, 1).min(axis=1, initial=1)
        near, far, _ = self._neighbours()
        cells = self._cell[near % count] & self._cell[far % count]
        near, far = near[cells], far[cells]
        loose = (self._radii * self._free).ravel()
        fixed = self._radii.ravel() - loose
        gaps = np.abs(flat[near] - flat[far]) - fixed[near] - fixed[far] - RIM
        np.minimum.at(squeeze, near // count, gaps / (loose[near] + loose[far]))
        before, bend, after = (points[:, column] for column in self._bends)
        bending = (np.angle((after - bend) * (bend - before).conjugate()) ** 4).sum(axis=1) / count
        clear = np.maximum((np.abs(points.real) - self._radii) / 2.6, np.abs(points.imag) - self._radii).min(axis=1)
        strays = np.bincount(self._strays(0.1)[0] // count, minlength=len(points))
        low, high = self._bounds()
        return [
            Settled(
                hoop,
                points[row],
                self._outwards[row],
                low[row],
                high[row],
                squeeze[row],
                self._tangles(row) + 2 * int(strays[row]),
                bending[row],
                max(clear[row], 0),
            )
            for row, hoop in enumerate(self._hoops)
        ]

    def _tangles(self, row: int) -> int:
        links = np.asarray(shapely.linestrings(pairs(self._points[row][self._links.T])))
        return len(shapely.STRtree(links).query(links, predicate="crosses")[0]) // 2


def _off_line(points: Points, firsts: Points, lasts: Points) -> Points:
    """The shortest way from each straight stretch to its point."""
    steps = lasts - firsts + 1e-9
    return np.asarray(points - firsts - steps * np.clip(((points - firsts) / steps).real, 0, 1) + 1e-9j, dtype=complex)
