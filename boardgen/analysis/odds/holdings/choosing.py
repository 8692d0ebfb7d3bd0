"""The choices of many games at once. The `sensible` player is asked what each thing is worth, and arrays add it up.

Arrays of worths have a row for each option and a column for each game.
"""

from __future__ import annotations

from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.analysis.odds.holdings.bare_tables import BareTables
from boardgen.analysis.odds.holdings.holdings import FREE, Holdings
from boardgen.analysis.odds.holdings.lookup import Lookup
from boardgen.analysis.odds.spots import GrowingColumns, Numbering, place_mask
from boardgen.analysis.odds.tables import NOBODY, Flags, Floats, Ints
from boardgen.analysis.seatings import MOST_PLAYERS
from boardgen.bots.choosers import sensible
from boardgen.bots.outlooks import Outlook, Rival
from boardgen.bots.sensible import picked
from boardgen.engine.rules import Rules

_FEW_OPTIONS = 4


class Choosers(NamedTuple):
    """Games in which the mover has to choose."""

    games: Ints
    spots: Ints
    positions: Ints
    movers: Ints
    sizes: Ints

    def some(self, at: Ints) -> Choosers:
        return Choosers(*[each.take(at, axis=0) for each in self])


class _Menus:
    """Choices among up to `width` options. A *menu* has an `Outlook` for each, or None where it is ruled out."""

    def __init__(self, tables: BareTables, width: int, rivals: Numbering[Rival]) -> None:
        self.width, self._tables, self._rivals = width, tables, rivals
        self._numbers = Numbering[tuple[Outlook | None, ...]]()
        worths, needs, flags = (np.dtype((kind, (width,))) for kind in (np.float64, np.intp, np.bool_))
        self.options = GrowingColumns(worth=worths, bets=worths, visits=worths, joker=needs, bet=needs, taken=flags)
        self.has_jokers = self.has_bets = self.is_betting = self.minds_others = False
        """Whether any menu does so, since what none does need not be looked up."""
        self.minds = GrowingColumns(looks=np.int64, rests=np.int64, bets=np.dtype((np.bool_, (1 + len(tables.bets),))))
        """Where a rival's pawn or bet can make a difference: by being there, or by getting there."""
        self.changes = Lookup(self._find_changes, 2, 2 * width)
        """By menu and rival: the change in the mover's worth for each option, and then those in the rival's."""

    def number(self, results: Ints, outlooks: list[Outlook | None]) -> int:
        spare = self.width - len(outlooks)
        if (menu := (*outlooks, *[None] * spare)) not in self._numbers:
            worths = np.transpose([(each.worth, each.bets, each.visits) if each else (-np.inf, 0, 0) for each in menu])
            needs = ([*self._tables.entry[name][results].tolist(), *[0] * spare] for name in ("joker", "bet", "laid"))
            jokers, places, laid = needs
            self.options.add(*worths, jokers, places, [each < 0 for each in laid])
            looks = {place for each in menu if each for place in each.looked}
            rests = {place for each in menu if each for place, _, _ in each.rests}
            bets = [False, *[place in looks for place in self._tables.bets]]
            self.minds.add(place_mask(looks), place_mask(rests), bets)
            self.has_jokers |= any(jokers)
            self.has_bets |= any(places)
            self.is_betting |= bool(worths[1:].any())
            self.minds_others |= bool(looks or rests)
        return self._numbers[menu]

    def of(self, name: str, menus: Ints) -> NDArray[Any]:
        """The options of these menus."""
        return self.options.filled(name).T.take(menus, axis=1)

    def are_open(self, holdings: Holdings, choosers: Choosers, menus: Ints) -> Flags | bool:
        """Whether the mover has the joker or the bet that each option needs, or a free place for a bet."""
        games, movers = choosers.games, choosers.movers
        is_open = holdings.have(games, movers, self.of("joker", menus)) if self.has_jokers else True
        if self.has_bets:
            return is_open & holdings.can_move_bets(games, movers, self.of("bet", menus), self.of("taken", menus))
        return is_open

    def _find_changes(self, menu: int, number: int) -> list[float]:
        rival = self._rivals.all[number]
        changes = [(each and each.changes[rival]) or (0.0, 0.0) for each in self._numbers.all[menu]]
        return [own for own, _ in changes] + [theirs for _, theirs in changes]


class BulkChooser:
    """It keeps what it has learnt, and so do its tables. A copy in another process begins anew."""

    def __init__(self, rules: Rules) -> None:
        self.tables = tables = BareTables(rules)
        self._player = sensible(rules)
        self._purses, self._rivals = Numbering[int](), Numbering[Rival]()
        self._bets = np.array([0, *[self._rivals[place] for place in tables.bets]])
        self._pawn = GrowingColumns(rival=np.intp, reaches=np.int64)
        """By spot."""
        self._pawn.add(0, 0)
        most = 1 + max(2 * len(tables.bets), len(tables.jokers), *[len(each.track.paths) for each in rules.courses])
        self._menus = [_Menus(tables, width, self._rivals) for width in (_FEW_OPTIONS, most)]
        self._purse, self._menu = Lookup(self._find_purse, 1, kind=np.intp), Lookup(self._find_menu, 2, kind=np.intp)
        self._bet_worths = Lookup(self._player.bet_worths, 4, 2)
        self._rivalry = np.array([self._player.rivalry(players) for players in range(MOST_PLAYERS + 1)])
        self._stakes = np.array([self._player.stake(track) for track in range(len(rules.courses))])

    def __reduce__(self) -> tuple[type[BulkChooser], tuple[Rules]]:
        return BulkChooser, (self.tables.rules,)

    def choose(self, holdings: Holdings, choosers: Choosers, whims: Floats | None) -> Ints:
        """The option that each game takes. Where `whims` is a number, it picks one of those that are open."""
        purses = self._purse(holdings.purses_of(choosers.games, choosers.movers))[0]
        numbers, taken = self._menu(choosers.spots, purses)[0], np.empty_like(choosers.games)
        has_few = self.tables.spot["count"].take(choosers.spots) <= _FEW_OPTIONS
        for menus, is_theirs in zip(self._menus, (has_few, ~has_few), strict=True):
            if len(at := is_theirs.nonzero()[0]):
                some, menu = choosers.some(at), numbers.take(at)
                is_open = menus.are_open(holdings, some, menu)
                worth = np.where(is_open, self._worth(holdings, some, menus, menu), -np.inf)
                taken[at] = picked(worth, None if whims is None else whims.take(at))
        return taken

    def _worth(self, holdings: Holdings, choosers: Choosers, menus: _Menus, menu: Ints) -> Floats:
        """As `Sensible` adds it up."""
        worth = menus.of("worth", menu)
        games, rivals = self._minded(holdings, choosers, menus, menu) if menus.minds_others else (menu[:0], menu[:0])
        if len(games):
            changes, rivalry = menus.changes(menu.take(games), rivals), self._rivalry.take(choosers.sizes.take(games))
            for option, own, theirs in zip(worth, changes, changes[menus.width :], strict=False):
                option += np.bincount(games, own - rivalry * theirs, len(menu))
        if menus.is_betting:
            stake, income = self._betting(holdings, choosers)
            worth += stake * menus.of("bets", menu) + income * menus.of("visits", menu)
        return worth

    def _minded(self, holdings: Holdings, choosers: Choosers, menus: _Menus, menu: Ints) -> tuple[Ints, Ints]:
        """The pawns and bets that can make a difference: each one's game, and its number as a rival."""
        looks, rests = menus.minds["looks"].take(menu), menus.minds["rests"].take(menu)
        self._note_new_spots()
        others = choosers.positions.T[1:].copy()
        near = self.tables.spot["places"].take(others) & looks | self._pawn["reaches"].take(others) & rests
        cells = (near != 0).ravel().nonzero()[0]
        games, rivals = cells % len(menu), self._pawn["rival"].take(others.take(cells))
        if not self.tables.bets:
            return games, rivals
        bettors = holdings.bettors.take(choosers.games, axis=0)
        cells = ((bettors != FREE) & menus.minds["bets"].take(menu, axis=0)).ravel().nonzero()[0]
        more = cells // bettors.shape[1]
        theirs = (bettors.take(cells) != choosers.movers.take(more)).nonzero()[0]
        bets = self._bets.take((cells - more * bettors.shape[1]).take(theirs))
        return np.concatenate([games, more.take(theirs)]), np.concatenate([rivals, bets])

    def _note_new_spots(self) -> None:
        for spot in self.tables.spots[self._pawn.size :]:
            rival = spot.player.track, spot.player.corner, *spot.player.pawns[0]
            self._pawn.add(self._rivals[rival], place_mask(self._player.judge.range_of(rival)))

    def _betting(self, holdings: Holdings, choosers: Choosers) -> Floats:
        positions, lead = choosers.positions.T.copy(), np.zeros(len(choosers.games), np.intp)
        tracks = self.tables.spot["track"].take(positions)
        rivals = ((tracks == tracks[0]) & (positions != NOBODY)).sum(axis=0) - 1
        if self.tables.rules.goal:
            purses, laid = (each.take(choosers.games, axis=0).T.copy() for each in (holdings.purses, holdings.laid))
            lead = (purses[:-1] + self._stakes.take(tracks[0]) * laid).max(axis=0)
        return self._bet_worths(tracks[0], lead, rivals, choosers.sizes)

    def _find_purse(self, count: int) -> list[int]:
        if (counter := self.tables.counter) is not None:
            count = self._player.typical((count,) * len(self.tables.rules.counter))[counter]
        return [self._purses[count]]

    def _find_menu(self, spot: int, purse: int) -> list[int]:
        tables, count = self.tables, self._purses.all[purse]
        rows = slice(first := tables.spot["first"][spot], first + tables.spot["count"][spot])
        actions, results = tables.actions[rows], tables.row["result"][rows]
        paid_for = list(compress(actions, (tables.entry["cost"][results] <= count).tolist()))
        outlooks = dict(zip(paid_for, self._player.outlooks(tables.match_for(spot, count), paid_for), strict=True))
        return [self._menus[len(actions) > _FEW_OPTIONS].number(results, list(map(outlooks.get, actions)))]
