"""Tables whose spots leave out what the players hold.

The engine plays each action for players who have plenty of everything, on a board where a rival has bet on every place.
Its log then says what the action needs and what changes hands, and that is kept as an *entry* beside the result.
A spot tells only whether there is a further throw in hand: any more just wait, or are lost with it.
"""

from collections.abc import Sequence

import numpy as np

from boardgen.analysis.odds.spots import MOST_ROWS, GrowingColumns, SeatProbe
from boardgen.analysis.odds.tables import Ints, Tables
from boardgen.analysis.seatings import MOST_PLAYERS
from boardgen.bots.sensible import MOST_OPTIONS
from boardgen.engine.actions import PASS, Action, LayJoker, Options, Roll, TakeBet
from boardgen.engine.events import Bet, Event, GotJoker, LaidJoker, LostThrows, Paid, Threw
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Player
from boardgen.engine.table import Seat
from boardgen.model.effects import Amount
from boardgen.model.game import Laps
from boardgen.survey.trials import PLENTY

BANK, BETTOR = -1, -2
"""Who pays or is paid, beside the seats that the engine was asked with."""
SPENDS_A_THROW, _LOSES_THROWS = -1, -PLENTY
_HIGHEST_GOAL = 1000


def can_tabulate_bare(rules: Rules) -> bool:
    """Whether holdings decide nothing but who wins, and which jokers and bets can be laid. Each player has one pawn."""
    game, effects = rules.game, list(rules.game.all_effects())
    if rules.piles or rules.badges or len(rules.counters_that_matter) > 1:
        return False
    if any(track.pieces_each > 1 for track in game.tracks):
        return False
    if rules.counters_that_matter and any(each.take_pot or (each.optional and each.pay) for each in effects):
        return False
    if rules.goal and (rules.plays_on or not game.counters[rules.goal[0]].start < rules.goal[1] <= _HIGHEST_GOAL):
        return False
    stages = (game.win.count if isinstance(game.win, Laps) else 1) * (game.rival.length if game.rival else 1)
    is_small = rules.count_throws() * stages * (1 + len(rules.joker_values)) <= MOST_ROWS
    return is_small and all(len(course.bets) < MOST_OPTIONS for course in rules.courses)


class _Wealthy(SeatProbe):
    def test_goal(self, seat: Seat) -> None:
        """Nothing, since everyone has plenty."""

    def bettor_at(self, square: int) -> Seat | None:
        course = self.mover.course
        return (
            Seat(BETTOR, course, Player(0, (), purse=self.mover.purse))
            if course.places[square] in course.bets
            else None
        )


class BareTables(Tables):
    def __init__(self, rules: Rules) -> None:
        game = rules.game
        self.counter = min(rules.counters_that_matter, default=None)
        self.jokers = {value: kind for kind, value in enumerate(rules.joker_values, 1)}
        self.bets = {place: n for n, place in enumerate([p for course in rules.courses for p in course.bets], 1)}
        """These two number the jokers' values and the places for bets. 0 stands for none."""
        self.entry = GrowingColumns(
            has_any=np.bool_,
            joker=np.intp,
            new_jokers=np.intp,
            bet=np.intp,
            laid=np.int8,
            cost=np.intp,
            hit=np.intp,
            pays_anyway=np.bool_,
            first=np.intp,
            count=np.intp,
            throws=np.intp,
            with_a_throw=np.intp,
        )
        """One for each result. The `bet` is `laid` (1) for its `cost`, or taken home (-1). `hit` is where the mover
        would have to pay a bettor. From the `first`, so many payments belong to it. `throws` is added to those that
        wait, and `with_a_throw` is the mover's spot if one of them takes the place of the one that was spent."""
        self.payment = GrowingColumns(payer=np.intp, payee=np.intp, count=np.intp)
        self._purse = (PLENTY,) * len(game.counters)
        self._hands = [
            rules.joker_values if track.jokers or any(each.gain_joker for each in game.all_effects(track)) else ()
            for track in game.tracks
        ]
        self._pile = (0,) * (len(game.joker_pile) + MOST_PLAYERS * max(len(track.jokers) for track in game.tracks))
        """As many as there can be, since one move can come to a square that gives some again and again."""
        super().__init__(rules)

    def match_for(self, spot: int, count: int) -> Match:
        """The mover has so many of the counters that matter, every joker, and a bet on every place."""
        match = Match(self.rules, self._state([spot]))
        match.mover.purse = tuple([count * (counter == self.counter) for counter in range(len(self._purse))])
        match.bets = dict.fromkeys(match.mover.course.bets, 0)
        return match

    def spots_after(self, rows: Ints) -> Ints:
        return self.result["spot"].take(self.row["result"].take(rows))

    def _plainest(self, player: Player) -> Player:
        track, pawns, miss, first_throw, _, _, corner = player
        return Player(track, pawns, miss, first_throw, self._purse, self._hands[track], corner)

    def _options(self, spot: int) -> Options:
        """All that can be open, whatever the player holds."""
        options = super()._options(spot)
        if self.spots[spot].turn.may_take_bets and self.spots[spot].turn.phase == "bets":
            course = self.rules.courses[self.spots[spot].player.track]
            taken = sorted(bet.square for bet in course.bets.values())
            return Options((PASS, *map(TakeBet, taken), *options.actions[1:]))
        return options

    def _play(self, position: Sequence[int], action: Action) -> tuple[int, frozenset[int], list[int]]:
        """A joker is laid in one step with its throw, which therefore takes the time of both."""
        result, looks, others = super()._play(position, action)
        if isinstance(action, Roll) and self.spots[position[0]].turn.joker:
            self.result["seconds"][result] += self._seconds[LayJoker]
        if self.entry["throws"][result] == SPENDS_A_THROW:
            spot = self.spots[self.result["spot"][result]]
            self.entry["with_a_throw"][result] = self._number(*spot._replace(turn=spot.turn._replace(extra=1)))
        return result, looks, others

    def _probe(self, position: Sequence[int], action: Action) -> SeatProbe:
        log: list[Event] = []
        probe = _Wealthy(self.rules, self._state(position), log)
        probe.pile = self._pile
        if isinstance(action, TakeBet):
            probe.bets[probe.mover.places[action.square]] = 0
        had = probe.extra
        probe.apply(action)
        throws = probe.extra - 1 if had or probe.extra else 0
        probe.extra = min(1, probe.extra)
        self._enter(probe.seats[0], log, throws)
        return probe

    def _enter(self, mover: Seat, log: Sequence[Event], throws: int) -> None:
        joker = new_jokers = bet = laid = hit = 0
        payments: list[tuple[int | str, int | str, Amount]] = []
        for event in log:
            if isinstance(event, Paid):
                payments.append((event.payer, event.payee, event.amount))
            elif isinstance(event, LaidJoker):
                joker = self.jokers[event.value]
            elif isinstance(event, Threw) and event.joker:
                joker = self.jokers[event.joker]
            elif isinstance(event, LostThrows):
                throws = _LOSES_THROWS
            elif isinstance(event, GotJoker):
                new_jokers += 1
            elif isinstance(event, Bet) and event.what == "hit":
                hit = self.bets[mover.places[event.square]]
            elif isinstance(event, Bet) and (bets := mover.course.track.bets):
                bet, laid = self.bets[mover.places[event.square]], 1 if event.what == "laid" else -1
                payments.append((0, "bank", bets.stake) if laid > 0 else ("bank", 0, bets.stake))
        payments = [each for each in payments if self.rules.counter[each[2].counter] == self.counter]
        first, cost = self.payment.size, sum(amount.count for *_, amount in payments) if laid > 0 else 0
        for *parties, amount in payments:
            self.payment.add(*[BANK if isinstance(each, str) else each for each in parties], amount.count)
        pays_anyway = any(payee != BETTOR for _, payee, _ in payments)
        has_any = bool(joker or new_jokers or bet or payments or throws)
        self.entry.add(has_any, joker, new_jokers, bet, laid, cost, hit, pays_anyway, first, len(payments), throws)
