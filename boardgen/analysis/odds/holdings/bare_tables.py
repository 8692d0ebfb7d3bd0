"""Tables whose spots leave out what the players hold.

The engine plays each action for players who have plenty of everything, on a board where a rival has bet on every place.
Its log then says what the action needs and what changes hands, and that is kept as an *entry* beside the result.
"""

from collections.abc import Sequence

import numpy as np

from boardgen.analysis.odds.spots import MOST_ROWS, GrowingColumns, SeatProbe
from boardgen.analysis.odds.tables import Tables
from boardgen.bots.sensible import MOST_OPTIONS
from boardgen.engine.actions import PASS, Action, Options, TakeBet
from boardgen.engine.events import Bet, Event, GotJoker, LaidJoker, Paid
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Player, State
from boardgen.engine.table import Seat
from boardgen.model.effects import Amount
from boardgen.model.game import Laps
from boardgen.survey.trials import PLENTY

BANK, BETTOR = -1, -2
"""Who pays or is paid, beside the seats that the engine was asked with."""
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
        return Seat(BETTOR, course, self.mover.player()) if course.places[square] in course.bets else None


class BareTables(Tables):
    def __init__(self, rules: Rules) -> None:
        game = rules.game
        self.counter = min(rules.counters_that_matter, default=None)
        self.jokers = {value: kind for kind, value in enumerate(rules.joker_values, 1)}
        self.bets = {place: n for n, place in enumerate([p for course in rules.courses for p in course.bets], 1)}
        """These two number the jokers' values and the places for bets. 0 stands for none."""
        self.entry = GrowingColumns(
            joker=np.intp,
            new_jokers=np.intp,
            lays=np.intp,
            takes=np.intp,
            hits=np.intp,
            first=np.intp,
            count=np.intp,
            cost=np.intp,
        )
        """One for each result: the joker that is laid, the bet that is laid, taken home or hit, and the payments.

        A bet can only be laid by a player who has its `cost`.
        """
        self.payment = GrowingColumns(payer=np.intp, payee=np.intp, count=np.intp)
        self._purse = (PLENTY,) * len(game.counters)
        self._hands = [
            rules.joker_values if track.jokers or any(each.gain_joker for each in game.all_effects(track)) else ()
            for track in game.tracks
        ]
        self._pile = (0,) * sum(each.gain_joker for each in game.all_effects())
        super().__init__(rules)

    def match_for(self, row: int, count: int) -> Match:
        """A position in which the row's action can be done, with so many of the counters that matter."""
        match = Match(self.rules, self._furnished([self.row["spot"][row]], self.actions[row]))
        match.mover.purse = tuple(count * (counter == self.counter) for counter in range(len(self._purse)))
        return match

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

    def _furnished(self, position: Sequence[int], action: Action) -> State:
        state = self._state(position)
        places = self.rules.courses[state.players[0].track].places
        bets = ((places[action.square], 0),) if isinstance(action, TakeBet) else ()
        return State(state.players, 0, state.turn, state.pot, self._pile, bets, rival=state.rival)

    def _probe(self, position: Sequence[int], action: Action) -> SeatProbe:
        log = list[Event]()
        probe = _Wealthy(self.rules, self._furnished(position, action), log)
        probe.apply(action)
        self._enter(probe.seats[0], log)
        return probe

    def _enter(self, mover: Seat, log: Sequence[Event]) -> None:
        first, joker, new_jokers, bets = self.payment.size, 0, 0, {"laid": 0, "home": 0, "hit": 0}

        def pay(payer: int | str, payee: int | str, amount: Amount) -> None:
            if self.rules.counter[amount.counter] == self.counter:
                self.payment.add(*[BANK if isinstance(each, str) else each for each in (payer, payee)], amount.count)

        for event in log:
            match event:
                case Paid(payer, payee, amount):
                    pay(payer, payee, amount)
                case LaidJoker(_, value):
                    joker = self.jokers[value]
                case GotJoker():
                    new_jokers += 1
                case Bet(_, square, what):
                    assert mover.course.track.bets
                    bets[what] = self.bets[mover.course.places[square]]
                    if what == "laid":
                        pay(0, "bank", mover.course.track.bets.stake)
                    elif what == "home":
                        pay("bank", 0, mover.course.track.bets.stake)
        cost = self.payment["count"][first : self.payment.size].sum() if bets["laid"] else 0
        self.entry.add(joker, new_jokers, *bets.values(), first, self.payment.size - first, cost)
