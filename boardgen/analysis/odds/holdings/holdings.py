"""The purses, hands, bets, piles and further throws of many games, changed as the entries of `BareTables` say."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from boardgen.analysis.odds.holdings.bare_tables import BANK, BETTOR, SPENDS_A_THROW, BareTables
from boardgen.analysis.odds.tables import Advanced, Flags, Ints
from boardgen.engine.state import Ending, State
from boardgen.survey.trials import PLENTY

FREE = -1
"""The owner of a place without a bet."""


class Holdings:
    """Each array has a row for every game. The methods take the numbers of some `games`, and their movers' seats."""

    def __init__(self, tables: BareTables, openings: Sequence[State], at_table: Ints) -> None:
        self.tables, counter, games = tables, tables.counter, len(at_table)
        seats, pile = max(len(each.players) for each in openings), openings[0].pile
        purses = np.zeros((len(openings), seats + 1), np.intp)
        hands = np.zeros((len(openings), seats, 1 + len(tables.jokers)), np.int16)
        for table, opening in enumerate(openings):
            for seat, player in enumerate(opening.players):
                purses[table, seat] = 0 if counter is None else player.purse[counter]
                hands[table, seat] = 1, *map(player.hand.count, tables.jokers)
        purses[:, BANK] = PLENTY
        self.purses, self.hands, self.laid = purses[at_table], hands[at_table], np.zeros((games, seats), np.int8)
        """By seat, `laid` being the number of bets. The bank has the last purse, and every hand has "no joker" once."""
        self.bettors = np.full((games, 1 + len(tables.bets)), FREE, np.int8)
        self._pile = np.zeros((games, 1 + len(pile) + hands[..., 1:].sum(axis=(1, 2)).max()), np.int16)
        """A ring with room for all the jokers."""
        self._pile[:, : len(pile)] = [tables.jokers[value] for value in pile]
        self._top, self._end = np.zeros(games, np.intp), np.full(games, len(pile))
        self._throws = np.zeros(games, np.intp)
        """Those that wait, beyond the one in the mover's spot."""
        self._wins = np.array([tables.ending_number(Ending("win", (seat,))) for seat in range(seats)])

    def purses_of(self, games: Ints, seats: Ints) -> Ints:
        purses: Ints = self.purses.take(games * self.purses.shape[1] + seats)
        return purses

    def have_jokers(self, games: Ints, seats: Ints) -> Flags:
        return np.asarray(self.have(games, seats, np.arange(1, self.hands.shape[2])[:, None]).any(axis=0))

    def have(self, games: Ints, seats: Ints, jokers: Ints) -> Flags:
        held: Flags = self.hands.take(self._in_hands(games, seats, jokers)) > 0
        return held

    def _in_hands(self, games: Ints, seats: Ints, kinds: Ints) -> Ints:
        cells: Ints = (games * self.hands.shape[1] + seats) * self.hands.shape[2] + kinds
        return cells

    def can_move_bets(self, games: Ints, seats: Ints, bets: Ints, taken: Flags) -> Flags:
        """Whether each place has the player's own bet, if that is to be `taken` home, and else whether it is free."""
        owners = FREE + taken * (seats - FREE).astype(np.int8)
        can: Flags = self.bettors.take(games * self.bettors.shape[1] + bets) == owners
        return can

    def follow(self, games: Ints, movers: Ints, sizes: Ints, step: Advanced) -> None:
        """Carries out the step's entries. Where that wins a game, the step is told."""
        entry = self.tables.entry
        busy = entry["has_any"].take(step.results).nonzero()[0]
        results, games, movers = step.results.take(busy), games.take(busy), movers.take(busy)
        if len(at := ((kinds := entry["joker"].take(results)) > 0).nonzero()[0]):
            self._lay_jokers(games.take(at), movers.take(at), kinds.take(at))
        if len(at := ((counts := entry["new_jokers"].take(results)) > 0).nonzero()[0]):
            self._give_jokers(games.take(at), movers.take(at), counts.take(at))
        if len(at := ((laid := entry["laid"].take(results)) != 0).nonzero()[0]):
            self.bettors[games[at], entry["bet"][results[at]]] = np.where(laid[at] > 0, movers[at], FREE)
            self.laid[games[at], movers[at]] += laid[at]
        if len(at := ((more := entry["throws"].take(results)) != 0).nonzero()[0]):
            at = at.compress(self._change_throws(games.take(at), more.take(at)))
            step.positions[busy.take(at), 0] = entry["with_a_throw"].take(results.take(at))
        bettors = self.bettors.take(games * self.bettors.shape[1] + entry["hit"].take(results))
        is_hit = (bettors != FREE) & (bettors != movers)
        if len(at := (entry["pays_anyway"].take(results) | is_hit).nonzero()[0]):
            bettors = np.where(is_hit, bettors, movers).take(at)
            self._pay(games.take(at), movers.take(at), bettors, sizes.take(at := busy.take(at)), at, step)

    def _change_throws(self, games: Ints, more: Ints) -> Flags:
        """Gives the games in which one that was waiting moves up."""
        throws = self._throws.take(games) + more
        self._throws[games] = np.maximum(throws, 0)
        moves_up: Flags = (more == SPENDS_A_THROW) & (throws >= 0)
        return moves_up

    def _lay_jokers(self, games: Ints, movers: Ints, kinds: Ints) -> None:
        self._change_hands(games, movers, kinds, -1)
        self._pile.put(self._next_in_pile(games, self._end), kinds)

    def _give_jokers(self, games: Ints, movers: Ints, counts: Ints) -> None:
        for given in range(counts.max()):
            at = ((counts > given) & (self._top.take(games) < self._end.take(games))).nonzero()[0]
            some = games.take(at)
            self._change_hands(some, movers.take(at), self._pile.take(self._next_in_pile(some, self._top)), 1)

    def _change_hands(self, games: Ints, seats: Ints, kinds: Ints, more: int) -> None:
        cells = self._in_hands(games, seats, kinds)
        self.hands.put(cells, self.hands.take(cells) + more)

    def _next_in_pile(self, games: Ints, marks: Ints) -> Ints:
        """The cells at these marks, which then move on."""
        places, room = marks.take(games), self._pile.shape[1]
        marks[games] = places + 1
        cells: Ints = games * room + places % room
        return cells

    def _pay(self, games: Ints, movers: Ints, bettors: Ints, sizes: Ints, at: Ints, step: Advanced) -> None:
        """The first payment of every game, then the second of those that have one and are not yet won, and so on.

        Where no rival has bet, the mover stands in as the bettor, which comes to nothing.
        """
        entry, payment, goal = self.tables.entry, self.tables.payment, self.tables.rules.goal
        purses, width = self.purses.reshape(-1), self.purses.shape[1]
        seats = np.empty((len(games), step.met.shape[1] + 2), np.intp)  # by game and party
        seats[:, :BETTOR] = (movers[:, None] + step.met.take(at, axis=0)) % sizes[:, None]
        seats[:, BETTOR], seats[:, BANK] = bettors, width - 1
        cells, results = seats + (games * width)[:, None], step.results.take(at)
        firsts, counts = entry["first"].take(results), entry["count"].take(results)
        for paid in count():
            if not len(paying := (counts > paid).nonzero()[0]):
                break
            due = firsts.take(paying) + paid
            payees = payment["payee"].take(due)
            giving, getting = cells[paying, payment["payer"].take(due)], cells[paying, payees]
            amounts = np.minimum(payment["count"].take(due), purses.take(giving))
            purses[giving] -= amounts
            purses[getting] = richer = purses.take(getting) + amounts
            if goal and len(won := ((richer >= goal[1]) & (payees != BANK)).nonzero()[0]):
                over = paying[won]
                step.endings[at[over]] = self._wins[(seats[over, payees[won]] - movers[over]) % sizes[over]]
                step.ends_turn[at[over]], counts[over] = True, 0
