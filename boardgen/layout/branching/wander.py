"""Finds a trail that holds so many stones. Hundreds of walkers set out at once, and the most promising go on.

Each takes short steps, bends as little as it can, and keeps off its own tracks. Costs are in stones of length.
"""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.layout.branching.land import AIRY, OPEN, PORCH, STONE, TRAIL, Land, Passages
from boardgen.layout.geometry.curves import Floats, Points, unit
from boardgen.layout.geometry.vectors import Indices

PITCH = 1.28
"""From one stone to the next, in stones."""
_STEP = PITCH / 2
_TURNS = np.radians([0, 11, -11, 24, -24, 40, -40, 58, -58])
_SHARPEST = np.radians(62)
_BRIDGE = 4.0
_WALKERS = 260
_ALIKE = 0.4
"""Walkers that stand closer than this, and face the same way, have the same prospects."""
_DEEP = 0.38
"""How much further than its porch a trail may run straight, to reach the middle of an aisle."""


class FoundTrail(NamedTuple):
    knots: Points
    stones: Points
    """The knots where the stones would lie, as early as they can."""
    decks: tuple[tuple[complex, complex], ...]
    """The two porches of each bridge."""
    waste: float
    """What it costs beyond the length that its stones need."""


@dataclass(frozen=True)
class _Walkers:
    """Each array has an entry for each walker."""

    at: Points
    heading: Points
    bend: Floats
    cost: Floats
    stones: Indices
    since: Floats
    """How far it has come since its last stone."""
    parent: Indices
    passage: Indices
    """The door or bridge that it has just come through, or -1."""

    def only(self, wanted: Indices | NDArray[np.bool_]) -> _Walkers:
        return _Walkers(*(getattr(self, field.name)[wanted] for field in fields(self)))


def _together(*groups: _Walkers) -> _Walkers:
    return _Walkers(*(np.concatenate([getattr(each, field.name) for each in groups]) for field in fields(_Walkers)))


class Wander:
    def __init__(self, land: Land, count: int, out: Passages, home: Passages | None, spare: Points) -> None:
        """From a door in `out`, past `count` stones, to one in `home`, or to nowhere. It shuns the `spare` spots."""
        self._land, self._count, self._out, self._home = land, count, out, home
        self._pitch = PITCH + _STEP * land.crowded
        self._bridges = land.bridges()
        self._near_bridge = land.nearest_map(self._bridges.firsts, 0.75)
        self._near_spare = land.nearest_map(spare, 1.75)
        self._steps: list[_Walkers] = []
        self._rows = int(land.area.height / land.size / _ALIKE) + 2
        self._cheapest = np.full(self._rows * (int(land.area.width / land.size / _ALIKE) + 2) * 8, np.inf)
        """By `_stance`: the least that a walker with all its stones laid has paid to get there."""

    def best(self, most_waste: float) -> FoundTrail | None:
        size, needed = self._land.size, self._count * self._pitch
        if not len(self._out.firsts) or (self._home and not len(self._home.firsts)):
            return None
        doors = np.arange(len(self._out.firsts))
        fresh = np.zeros(len(doors), np.intp), np.full(len(doors), self._pitch), doors, doors
        walkers = self._deeper(
            _Walkers(self._out.lasts, self._out.headings, np.zeros(len(doors)), self._out.costs, *fresh)
        )
        tracks, widths = np.zeros((len(walkers.at), 0), np.complex64), np.zeros((len(walkers.at), 0), np.float32)
        walkers = self._settled(walkers)
        right_round = 1.5 * (self._land.area.width + self._land.area.height) / size + 3 * _BRIDGE
        right_round *= 1 + self._land.crowded
        limit, end = needed + min(most_waste, right_round + needed / 2), None
        while len(walkers.at):
            self._steps.append(walkers)
            tracks = np.column_stack([tracks, walkers.at.astype(np.complex64)])
            widths = np.column_stack([widths, self._width(walkers.at)])
            cost, walker, door = self._arrival(walkers)
            if cost < limit:
                limit, end = cost, (len(self._steps), walker, door)
            walkers = self._chosen(self._settled(_together(self._walked(walkers), self._crossed(walkers))), limit)
            apart = np.abs(tracks[walkers.parent, :-2] - walkers.at.astype(np.complex64)[:, None]) / size
            clear = (apart >= widths[walkers.parent, :-2] + self._width(walkers.at)[:, None]).all(axis=1)
            walkers = walkers.only(np.flatnonzero(clear)[:_WALKERS])
            tracks, widths = tracks[walkers.parent], widths[walkers.parent]
            done = walkers.stones == self._count
            self._cheapest[self._stance(walkers)[done]] = walkers.cost[done]
        return self._traced(*end, limit - self._count * PITCH) if end else None

    def _width(self, spots: Points) -> NDArray[np.float32]:
        """What a trail claims to each side: enough for a stone, wherever one could lie."""
        return np.where(self._land.room_at(spots) >= STONE, 0.63, 0.3).astype(np.float32)

    def _walked(self, old: _Walkers) -> _Walkers:
        land, step = self._land, _STEP * self._land.size
        headings = old.heading[:, None] * np.exp(1j * _TURNS)
        spots = old.at[:, None] + headings * step
        parent, turn = np.nonzero((land.room_at(spots) >= TRAIL) & (land.room_at(spots - headings * step / 2) >= TRAIL))
        bend = _TURNS[turn]
        cost = old.cost[parent] + _STEP + 0.7 * bend**2 + 0.9 * (bend - old.bend[parent]) ** 2
        since, plain = old.since[parent] + _STEP, np.full(len(parent), -1)
        return _Walkers(
            spots[parent, turn], headings[parent, turn], bend, cost, old.stones[parent], since, parent, plain
        )

    def _crossed(self, old: _Walkers) -> _Walkers:
        land, bridges = self._land, self._bridges
        near = land.look_up(self._near_bridge, old.at + old.heading * 0.4 * land.size)
        parent = np.flatnonzero(near >= 0)
        cost = self._approach(
            old.at[parent], old.heading[parent], bridges.firsts[near[parent]], bridges.headings[near[parent]]
        )
        parent, cost = parent[np.isfinite(cost)], cost[np.isfinite(cost)]
        taken = near[parent]
        cost = cost + old.cost[parent] + bridges.lengths[taken] / land.size + _BRIDGE
        stones, since = old.stones[parent], np.full(len(parent), self._pitch)
        return self._deeper(
            _Walkers(bridges.lasts[taken], bridges.headings[taken], 0 * since, cost, stones, since, parent, taken)
        )

    def _deeper(self, walkers: _Walkers) -> _Walkers:
        """Those that stand on a porch, and each of them again a little further on."""
        spots = walkers.at + walkers.heading * _DEEP * self._land.size
        further = _Walkers(**{**vars(walkers), "at": spots, "cost": walkers.cost + _DEEP})
        return _together(walkers, further.only(self._land.room_at(spots) >= TRAIL))

    def _approach(self, spots: Points, headings: Points, porches: Points, onward: Points) -> Floats:
        """The cost of a step onto a porch, which is endless if it is too long or too sharp."""
        way = porches - spots
        first, second = np.abs(np.angle(way / headings)), np.abs(np.angle(onward * way.conjugate()))
        length = np.abs(way) / self._land.size
        possible = (length > 0.2) & (length < 1) & (np.maximum(first, second) < _SHARPEST * np.minimum(1, length / 0.5))
        possible &= self._land.room_at(spots + way / 2) >= TRAIL
        return np.where(possible, length + 1.4 * (first**2 + second**2), np.inf)

    def _settled(self, walkers: _Walkers) -> _Walkers:
        """Each lays a stone if it can, and pays for a tight spot."""
        room = self._land.room_at(walkers.at)
        lays = (room >= STONE) & (walkers.since >= self._pitch - 1e-6) & (walkers.stones < self._count)
        in_the_way = self._land.look_up(self._near_spare, walkers.at) >= 0
        cost = walkers.cost + 0.07 * np.maximum(AIRY - room, 0) + 0.6 * in_the_way
        if self._land.crowded:
            lays &= (room >= AIRY) & ~in_the_way
            cost += 0.35 * (OPEN - room) + 0.8 * in_the_way
        changes = {"cost": cost, "stones": walkers.stones + lays, "since": np.where(lays, 0, walkers.since)}
        return _Walkers(**{**vars(walkers), **changes})

    def _chosen(self, walkers: _Walkers, limit: float) -> _Walkers:
        """The most promising first, and of those that stand and face alike only one."""
        size, to_lay = self._land.size, self._count - walkers.stones
        to_go = np.maximum(to_lay * self._pitch - np.minimum(walkers.since, self._pitch), 0)
        if self._home:
            to_go = np.maximum(to_go, np.abs(walkers.at[:, None] - self._home.lasts).min(axis=1) / size)
        stance = self._stance(walkers)
        is_late = (to_lay == 0) & (walkers.cost >= self._cheapest[stance])
        hope = np.where(is_late, np.inf, walkers.cost + to_go)
        order = np.argsort(hope, kind="stable")[: int((hope < limit).sum())]
        return walkers.only(order[np.sort(np.unique(stance[order], return_index=True)[1])][: 2 * _WALKERS])

    def _stance(self, walkers: _Walkers) -> Indices:
        """A number for where each stands and faces. It is coarser for those with far to go, so that they spread out."""
        land, far = self._land, np.minimum(self._count - walkers.stones, 40) / 40
        spots = (walkers.at - complex(land.area.x, land.area.y)) / (land.size * (_ALIKE + far))
        facing = np.round(np.angle(walkers.heading) / np.pi * 4) % 8
        return np.asarray((np.round(spots.real) * self._rows + np.round(spots.imag)) * 8 + facing, dtype=np.intp)

    def _arrival(self, walkers: _Walkers) -> tuple[float, int, int]:
        """The cheapest way to end now: its cost, the walker and the door."""
        done = np.flatnonzero(walkers.stones == self._count)
        if not len(done):
            return np.inf, 0, 0
        costs = walkers.cost[done, None]
        if home := self._home:
            spots, headings = walkers.at[done, None], walkers.heading[done, None]
            costs = costs + home.costs + self._approach(spots, headings, home.lasts, -home.headings)
        walker, door = divmod(int(costs.argmin()), costs.shape[1])
        return float(costs[walker, door]), int(done[walker]), door

    def _traced(self, steps: int, walker: int, door: int, waste: float) -> FoundTrail:
        knots = [self._home.firsts[door], self._home.lasts[door]] if self._home else []
        stones, decks = [], []
        for step in reversed(range(steps)):
            walkers = self._steps[step]
            knots.append(walkers.at[walker])
            stones += [walkers.at[walker]] * int(walkers.since[walker] == 0)
            if (taken := walkers.passage[walker]) >= 0:
                passages = self._bridges if step else self._out
                knots += [passages.lasts[taken], passages.firsts[taken]]
                decks += [(complex(passages.firsts[taken]), complex(passages.lasts[taken]))] * bool(step)
            walker = int(walkers.parent[walker])
        points = np.array(knots[::-1])
        points = points[np.append(True, np.abs(np.diff(points)) > 1e-6)]
        inward = (PORCH - 0.14) * self._land.size
        spans = tuple((a + (way := complex(unit(np.array(b - a))) * inward), b - way) for a, b in decks)
        return FoundTrail(points, np.array(stones[::-1]), spans, waste)
