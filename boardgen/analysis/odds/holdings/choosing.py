"""The choices of many games at once. The `sensible` player is asked what each thing is worth, and arrays add it up."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from boardgen.analysis.odds.holdings.bare_tables import BareTables
from boardgen.analysis.odds.holdings.holdings import FREE, Holdings
from boardgen.analysis.odds.spots import GrowingColumns, Numbering
from boardgen.analysis.odds.tables import NOBODY, Flags, Floats, Ints
from boardgen.analysis.seatings import MOST_PLAYERS
from boardgen.bots.choosers import sensible
from boardgen.bots.outlooks import Outlook, Rival
from boardgen.bots.sensible import AS_GOOD
from boardgen.messages import msg
from boardgen.survey.trials import TooBig

_MOST_CELLS = 8_000_000
_NO_RIVAL = -1
"""Stands for an empty seat, as a bet on no place."""


class Lookup:
    """A function from some small whole numbers to `width` numbers, for whole arrays. Each is worked out once."""

    def __init__(self, function: Callable[..., Sequence[float]], arguments: int, width: int = 1) -> None:
        self._function, self._values = function, np.zeros((0,) * arguments + (width,))
        self._is_known = np.zeros((0,) * arguments, np.bool_)

    def __call__(self, *keys: Ints) -> Floats:
        self._make_room([int(key.max(initial=0)) + 1 for key in keys])
        cells, shape, values = keys[0], self._is_known.shape, self._values.reshape(self._is_known.size, -1)
        for key, size in zip(keys[1:], shape[1:], strict=True):
            cells = cells * size + key
        if not (is_known := self._is_known.take(cells)).all():
            new = np.array(sorted(set(cells[~is_known].tolist())))
            values[new] = list(map(self._function, *[each.tolist() for each in np.unravel_index(new, shape)]))
            self._is_known.put(new, True)
        return values.take(cells, axis=0)

    def numbers(self, *keys: Ints) -> Ints:
        return self(*keys)[..., 0].astype(np.intp)

    def _make_room(self, sizes: Sequence[int]) -> None:
        old = self._is_known.shape
        shape = tuple([has if has >= needs else needs + needs // 2 for has, needs in zip(old, sizes, strict=True)])
        if shape != old:
            if np.prod(shape) * self._values.shape[-1] > _MOST_CELLS:
                raise TooBig(msg("there are too many positions"))
            more = [(0, new - has) for has, new in zip(old, shape, strict=True)]
            self._values, self._is_known = np.pad(self._values, [*more, (0, 0)]), np.pad(self._is_known, more)


class Choosers(NamedTuple):
    """Games in which the mover has to choose."""

    games: Ints
    positions: Ints
    movers: Ints
    sizes: Ints

    def some(self, at: Ints) -> "Choosers":
        return Choosers(*[each.take(at, axis=0) for each in self])


class _Menus:
    """The choices among so many options. A *menu* is one `Outlook` for each, or None where the purse rules it out."""

    def __init__(self, width: int, rivals: Numbering[Rival]) -> None:
        self._rivals, self._numbers = rivals, Numbering[tuple[Outlook | None, ...]]()
        each = np.dtype((np.float64, (width,)))
        self.menu = GrowingColumns(worth=each, bets=each, visits=each, minds_others=np.bool_, is_betting=np.bool_)
        self.changes = Lookup(self._find_changes, 2, 2 * width)
        """By menu and rival: the change in the mover's worth for each option, and then those in the rival's."""

    def number(self, outlooks: tuple[Outlook | None, ...]) -> int:
        if outlooks not in self._numbers:
            worths = [(each.worth, each.bets, each.visits) if each else (-np.inf, 0, 0) for each in outlooks]
            is_betting = any(bets or visits for _, bets, visits in worths)
            self.menu.add(*np.transpose(worths), any(each and each.minds_others for each in outlooks), is_betting)
        return self._numbers[outlooks]

    def _find_changes(self, menu: int, number: int) -> list[float]:
        rival = self._rivals.all[number]
        changes = [(each and each.changes[rival]) or (0.0, 0.0) for each in self._numbers.all[menu]]
        return [own for own, _ in changes] + [theirs for _, theirs in changes]


class BulkChooser:
    def __init__(self, tables: BareTables) -> None:
        self.tables, self._player = tables, sensible(tables.rules)
        self._purses, self._rivals = Numbering[int](), Numbering[Rival]()
        self._bets = np.array([0, *[self._rivals[place] for place in tables.bets]])
        self._purse, self._pawn = Lookup(self._find_purse, 1), Lookup(self._find_pawn, 1)
        self._menu, self._menus = Lookup(self._find_menu, 2), cache(partial(_Menus, rivals=self._rivals))
        self._bet_worths = Lookup(self._player.bet_worths, 4, 2)
        self._rivalry = np.array([self._player.rivalry(players) for players in range(MOST_PLAYERS + 1)])
        self._stakes = np.array([self._player.stake(track) for track in range(len(tables.rules.courses))])

    def choose(self, holdings: Holdings, choosers: Choosers, careless: Flags, random: np.random.Generator) -> Ints:
        """The row that each game takes. A mover who is `careless` takes any that is open."""
        spots = choosers.positions[:, 0]
        rows: Ints = self.tables.spot["first"].take(spots)
        widths = self.tables.spot["count"].take(spots)
        for width in np.bincount(widths).nonzero()[0].tolist():
            some = choosers.some(at := (widths == width).nonzero()[0])
            worth = self._worth(holdings, some, width)
            if len(whims := careless.take(at).nonzero()[0]):
                worth[whims] = np.where(worth[whims] > -np.inf, random.random((len(whims), width)), -np.inf)
            results = self.tables.row["result"].take(rows.take(at)[:, None] + np.arange(width))
            worth[~holdings.allow(some.games, some.movers, results)] = -np.inf
            by_option = worth.T.copy()
            rows[at] += (by_option >= by_option.max(axis=0) - AS_GOOD).argmax(axis=0)
        return rows

    def _worth(self, holdings: Holdings, choosers: Choosers, width: int) -> Floats:
        """By game and option, as `Sensible` adds it up."""
        purses = self._purse.numbers(holdings.purses_of(choosers.games, choosers.movers))
        numbers, menus = self._menu.numbers(choosers.positions[:, 0], purses), self._menus(width)
        worth: Floats = menus.menu["worth"].take(numbers, axis=0)
        if menus.menu["minds_others"].take(numbers).any():
            changes = self._changes(holdings, choosers, menus, numbers)
            worth += changes[:, :width] - self._rivalry.take(choosers.sizes)[:, None] * changes[:, width:]
        if len(at := menus.menu["is_betting"].take(numbers).nonzero()[0]):
            bets, visits = (menus.menu[name].take(numbers.take(at), axis=0) for name in ("bets", "visits"))
            stake_and_income = self._betting(holdings, choosers.some(at))
            worth[at] += stake_and_income[:, :1] * bets + stake_and_income[:, 1:] * visits
        return worth

    def _changes(self, holdings: Holdings, choosers: Choosers, menus: _Menus, numbers: Ints) -> Floats:
        """Summed over the others' pawns and bets."""
        changes: Floats = menus.changes(numbers, self._pawn.numbers(choosers.positions[:, 1:].T)).sum(axis=0)
        if self.tables.bets:
            bettors, width = holdings.bettors.take(choosers.games, axis=0), changes.shape[1]
            cells = np.flatnonzero((bettors != FREE) & (bettors != choosers.movers.astype(np.int8)[:, None]))
            games = cells // bettors.shape[1]
            more = menus.changes(numbers.take(games), self._bets.take(cells - games * bettors.shape[1]))
            cells = (games * width)[:, None] + np.arange(width)
            changes += np.bincount(cells.ravel(), more.ravel(), changes.size).reshape(changes.shape)
        return changes

    def _betting(self, holdings: Holdings, choosers: Choosers) -> Floats:
        tracks, lead = self.tables.spot["track"].take(choosers.positions), np.zeros(len(choosers.games), np.intp)
        rivals = ((tracks == tracks[:, :1]) & (choosers.positions != NOBODY)).sum(axis=1) - 1
        if self.tables.rules.goal:
            purses, laid = (each.take(choosers.games, axis=0) for each in (holdings.purses, holdings.laid))
            lead = (purses[:, :-1] + self._stakes.take(tracks[:, :1]) * laid).max(axis=1)
        return self._bet_worths(tracks[:, 0], lead, rivals, choosers.sizes)

    def _find_purse(self, count: int) -> list[int]:
        if (counter := self.tables.counter) is not None:
            count = self._player.typical((count,) * len(self.tables.rules.counter))[counter]
        return [self._purses[count]]

    def _find_pawn(self, spot: int) -> list[int]:
        player = self.tables.spots[spot].player
        return [self._rivals[_NO_RIVAL if spot == NOBODY else (player.track, player.corner, *player.pawns[0])]]

    def _find_menu(self, spot: int, purse: int) -> list[int]:
        tables, count = self.tables, self._purses.all[purse]
        rows = slice(first := tables.spot["first"][spot], first + tables.spot["count"][spot])
        costs = zip(tables.actions[rows], tables.entry["cost"][tables.row["result"][rows]].tolist(), strict=True)
        actions = [action for action, cost in costs if cost <= count]
        outlooks = dict(zip(actions, self._player.outlooks(tables.match_for(spot, count), actions), strict=True))
        return [self._menus(len(tables.actions[rows])).number(tuple(map(outlooks.get, tables.actions[rows])))]
