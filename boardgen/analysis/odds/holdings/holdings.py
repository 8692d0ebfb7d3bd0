"""The purses, hands, bets and piles of many games, and the entries of `BareTables` carried out on them."""

from collections.abc import Sequence

import numpy as np

from boardgen.analysis.odds.holdings.bare_tables import BANK, BETTOR, BareTables
from boardgen.analysis.odds.tables import Advanced, Flags, Ints
from boardgen.engine.state import Ending, State
from boardgen.survey.trials import PLENTY

FREE = -1
"""The owner of a place without a bet."""


class Holdings:
    """Each array has a row for every game. Its methods take the numbers of some `games`."""

    def __init__(self, tables: BareTables, openings: Sequence[State], at_table: Ints) -> None:
        self.tables, counter = tables, tables.counter
        seats, piles = max(len(each.players) for each in openings), [each.pile for each in openings]
        purses = np.zeros((len(openings), seats + 1), np.intp)
        hands = np.zeros((len(openings), seats, 1 + len(tables.jokers)), np.int16)
        for table, opening in enumerate(openings):
            for seat, player in enumerate(opening.players):
                purses[table, seat] = 0 if counter is None else player.purse[counter]
                hands[table, seat] = 1, *map(player.hand.count, tables.jokers)
        purses[:, BANK] = PLENTY
        self.sizes: Ints = np.array([len(each.players) for each in openings])[at_table]
        self.movers = np.zeros(len(at_table), np.intp)
        self.purses, self.hands = purses[at_table], hands[at_table]
        """By seat. The bank has the last purse, and every hand has "no joker" once."""
        self.bettors = np.full((len(at_table), 1 + len(tables.bets)), FREE, np.int8)
        self._pile = np.zeros((len(at_table), 1 + len(piles[0]) + hands[..., 1:].sum(axis=(1, 2)).max()), np.int16)
        """A ring with room for all the jokers."""
        self._pile[:, : len(piles[0])] = [tables.jokers[value] for value in piles[0]]
        self._top, self._end = np.zeros(len(at_table), np.intp), np.full(len(at_table), len(piles[0]))

    def allow(self, games: Ints, results: Ints) -> Flags:
        """Whether each game's mover has what the action with this result needs."""
        entry, movers = self.tables.entry, self.movers[games]
        allowed: Flags = self.hands[games, movers, entry["joker"][results]] > 0
        if len(at := entry["lays"][results].nonzero()[0]):
            is_free = self.bettors[games[at], entry["lays"][results[at]]] == FREE
            allowed[at] = is_free & (self.purses[games[at], movers[at]] >= entry["cost"][results[at]])
        if len(at := entry["takes"][results].nonzero()[0]):
            allowed[at] = self.bettors[games[at], entry["takes"][results[at]]] == movers[at]
        return allowed

    def follow(self, games: Ints, step: Advanced) -> None:
        """Carries out the step's entries. Where that wins a game, the step is told."""
        entry, results, movers = self.tables.entry, step.results, self.movers[games]
        if len(at := entry["count"][results].nonzero()[0]):
            self._pay(games[at], at, step)
        if len(at := entry["joker"][results].nonzero()[0]):
            self._lay_jokers(games[at], entry["joker"][results[at]])
        if len(at := entry["new_jokers"][results].nonzero()[0]):
            self._give_jokers(games[at], entry["new_jokers"][results[at]])
        if len(at := entry["lays"][results].nonzero()[0]):
            self.bettors[games[at], entry["lays"][results[at]]] = movers[at]
        if len(at := entry["takes"][results].nonzero()[0]):
            self.bettors[games[at], entry["takes"][results[at]]] = FREE
        self.movers[games] = (movers + step.passed) % self.sizes[games]

    def _lay_jokers(self, games: Ints, kinds: Ints) -> None:
        self.hands[games, self.movers[games], kinds] -= 1
        self._pile[games, self._end[games] % self._pile.shape[1]] = kinds
        self._end[games] += 1

    def _give_jokers(self, games: Ints, counts: Ints) -> None:
        for given in range(counts.max()):
            some = games[(counts > given) & (self._top[games] < self._end[games])]
            self.hands[some, self.movers[some], self._pile[some, self._top[some] % self._pile.shape[1]]] += 1
            self._top[some] += 1

    def _pay(self, games: Ints, at: Ints, step: Advanced) -> None:
        """The first payment of every game, then the second of those that have one and are not yet won, and so on."""
        entry, payment, goal = self.tables.entry, self.tables.payment, self.tables.rules.goal
        results, movers, sizes = step.results[at], self.movers[games], self.sizes[games]
        parties = np.empty((len(games), step.met.shape[1] + 2), np.intp)
        parties[:, :BETTOR] = (movers[:, None] + step.met.take(at, axis=0)) % sizes[:, None]
        bettors = self.bettors[games, entry["hits"][results]]
        parties[:, BETTOR], parties[:, BANK] = np.where(bettors == FREE, movers, bettors), BANK
        paying, due, left = np.arange(len(games)), entry["first"][results], entry["count"][results]
        while len(paying):
            some, payers = games[paying], parties[paying, payment["payer"][due]]
            payees = parties[paying, payment["payee"][due]]
            counts = np.minimum(payment["count"][due], self.purses[some, payers])
            self.purses[some, payers] -= counts
            self.purses[some, payees] += counts
            goes_on = left > 1
            if goal and len(won := ((self.purses[some, payees] >= goal[1]) & (payees != BANK)).nonzero()[0]):
                winners = (payees[won] - movers[paying[won]]) % sizes[paying[won]]
                endings = [self.tables.ending_number(Ending("win", (seat,))) for seat in range(winners.max() + 1)]
                step.endings[at[paying[won]]], step.ends_turn[at[paying[won]]] = np.take(endings, winners), True
                goes_on[won] = False
            paying, due, left = paying[goes_on], due[goes_on] + 1, left[goes_on] - 1
