"""The `sensible` player. It tries each option in the engine, and takes the one that leads to the best position.

It knows what things are worth, and nothing of what any choice does. It weighs an option for the one pawn that it
concerns, and remembers the result, since the same few come up again and again.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from math import inf

import numpy as np
from numpy.typing import NDArray

from boardgen.bots.outlooks import Judge, Outlook, Rival
from boardgen.engine.actions import Action, Options
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn, Player, State
from boardgen.model.effects import Amount
from boardgen.model.game import Game

_STAKE_KEPT = 0.8
"""A counter on the board is worth this share of one in hand, since it must come home before it counts."""
_RIVALS_PAY = 0.4
"""The share of its landings that a bet collects on. Rivals steer round it, or cannot pay."""
MOST_OPTIONS, _OF_TOO_MANY = 40, 5
_AS_GOOD = 1e-9
"""Of options that differ by less, the first is taken."""
_MOST_KEPT = 30_000

_Means = tuple[tuple[int, ...], tuple[tuple[int, int], ...]]
"""A hand and bets."""


class Sensible:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._outlooks: dict[Hashable, dict[Hashable, Outlook]] = {}
        """By the situation of the turn, and then by the option and its pawn."""
        self._kept = 0
        self._means: dict[tuple[int, Action], _Means] = {}
        """By track and option."""
        swing = _largest_amount(rules.game)
        self.typical = lru_cache(_MOST_KEPT)(partial(_typical_purse, rules, swing))
        self._usual = lru_cache(_MOST_KEPT)(partial(_usual_purse, rules, swing))

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.rules)

    def __call__(self, match: Match, options: Options) -> Action:
        if len(options.actions) == 1:
            return options.actions[0]
        actions, rivalry = _spread(options.actions), self.rivalry(len(match.seats))
        rivals, betting = _rivals(match), None
        best, most = actions[0], -inf
        for action, outlook in zip(actions, self.outlooks(match, actions), strict=True):
            worth = outlook.worth
            for own, theirs in filter(None, map(outlook.changes.__getitem__, rivals)) if outlook.minds_others else ():
                worth += own - rivalry * theirs
            if outlook.bets or outlook.visits:
                stake, income = betting = betting or self._bet_worths_in(match)
                worth += stake * outlook.bets + income * outlook.visits
            if worth > most + _AS_GOOD:
                best, most = action, worth
        return best

    def rivalry(self, players: int) -> float:
        """What one rival's loss counts, beside a gain of one's own."""
        return -1 if self.rules.game.together else 1 / max(1, players - 1)

    def outlooks(self, match: Match, actions: Sequence[Action]) -> list[Outlook]:
        """One for each of these options."""
        if self._kept > _MOST_KEPT:
            self._outlooks, self._kept = {}, 0
        mover, found, purse = match.mover, [], self.typical(match.mover.purse)
        racing = mover.pieces if len(mover.pieces) == 1 else [p for p in mover.pieces if not p.course.is_home(p)]
        turn = match.phase, match.extra > 0, match.streak, match.joker, match.faces, match.decided
        player = mover.track, mover.corner, mover.first_throw, len(racing) > 1, self._usual(purse)
        situation = turn, player, match.may_take_bets, match.may_bet, match.pot, match.rival
        if (known := self._outlooks.get(situation)) is None:
            known = self._outlooks[situation] = {}
        piece = racing[0]
        pawn = (mover.course.route.start, 0, 0) if match.phase == "bets" else (piece.square, piece.wraps, piece.held)
        for action in actions:
            if match.faces and len(mover.pieces) > 1:
                piece = match.piece_for(action)
                pawn = piece.square, piece.wraps, piece.held
            if (outlook := known.get(key := (action, pawn, purse))) is None:
                if (outlook := known.get(usual := (action, pawn, self._usual(purse)))) is None:
                    sketch = self._sketch(match, Pawn(*pawn), action, is_last=racing == [piece])
                    outlook = known[usual] = Outlook(self.judge, sketch, action)
                known[key] = outlook = outlook if key == usual else outlook.for_purse(purse)
                self._kept += 1
            found.append(outlook)
        return found

    def _sketch(self, match: Match, pawn: Pawn, action: Action, is_last: bool) -> State:
        """The plainest position in which the action can be done: the pawn alone, with at most one joker, bet or
        further throw.

        Unless it is the last to come home, a pawn on the start stands for the player's others.
        """
        mover, turn = match.mover, match.turn()
        pawns = (pawn,) if is_last else (pawn, Pawn(mover.course.route.start))
        player = Player(
            mover.track, pawns, 0, mover.first_throw, self._usual(self.typical(mover.purse)), corner=mover.corner
        )
        turn = turn._replace(extra=min(1, turn.extra), pawn=0, tries=0, choices=(action,) if turn.choices else ())

        def means() -> Iterator[_Means]:
            if (mover.track, action) in self._means:
                yield self._means[mover.track, action]
            yield (), ()
            yield from (((joker,), ()) for joker in set(mover.hand))
            yield from (((), ((place, 0),)) for place, owner in match.bets.items() if owner == mover.number)

        for hand, bets in means():
            players = (player._replace(hand=hand),)
            sketch = State(players, 0, turn, match.pot, self.rules.game.joker_pile, bets, rival=match.rival)
            if action in Match(self.rules, sketch).options().actions:
                self._means[mover.track, action] = hand, bets
                return sketch
        raise AssertionError(f"{action} needs more than a joker or a bet")

    def _bet_worths_in(self, match: Match) -> tuple[float, float]:
        goal, track, owners = self.rules.goal, match.mover.track, list(match.bets.values())
        counters = [seat.purse[goal[0]] if goal else 0 for seat in match.seats]
        stake = self.stake(track)
        lead = max([count + stake * owners.count(seat) for seat, count in enumerate(counters)])
        return self.bet_worths(track, lead, sum([seat.track == track for seat in match.seats]) - 1, len(match.seats))

    def stake(self, track: int) -> int:
        """How many of the counters that win lie in one bet."""
        bets = self.rules.game.tracks[track].bets
        return self._that_win(bets.stake) if bets else 0

    def bet_worths(self, track: int, lead: int, rivals: int, players: int) -> tuple[float, float]:
        """What a bet is worth for its stake, and what it would collect if every throw ended on it.

        The richest player has `lead` counters, those in bets included, and so many `rivals` share the track.
        """
        worth, bets = self.judge.worths[track], self.rules.game.tracks[track].bets
        if not bets:
            return 0.0, 0.0
        throws_left = rivals * max(0.0, 1 - lead * worth.counter) / worth.turn
        income = _RIVALS_PAY * throws_left * self._that_win(bets.collects) * (1 + self.rivalry(players))
        return _STAKE_KEPT * self.stake(track) * worth.counter, income * worth.counter

    def _that_win(self, amount: Amount) -> int:
        goal = self.rules.goal
        return amount.count if goal and self.rules.counter[amount.counter] == goal[0] else 0


def _rivals(match: Match) -> list[Rival]:
    """Their pawns and bets. A player's pawns that stand together count once, since only one of them can move."""
    mover, found = match.mover, list[Rival]()
    for seat in match.seats:
        if seat is not mover:
            found += {(seat.track, seat.corner, piece.square, piece.wraps, piece.held): 0 for piece in seat.pieces}
    return found + [place for place, owner in match.bets.items() if owner != mover.number]


def _largest_amount(game: Game) -> int:
    """About the most that one throw can cost or bring."""
    effects = list(game.all_effects())
    amounts = [amount.count for each in effects for amount in (each.pay, each.gain) if amount]
    fee = max((each.may_bet.fee for each in effects if each.may_bet), default=0)
    return max([2, *amounts, *(track.bets.stake.count + fee for track in game.tracks if track.bets)])


def _typical_purse(rules: Rules, swing: int, purse: tuple[int, ...]) -> tuple[int, ...]:
    """One purse stands for all with which the player can neither run short nor win at once."""
    goals, matter = dict([rules.goal] if rules.goal else []), rules.counters_that_matter
    return tuple(
        swing if at not in matter or swing <= count < goals.get(at, inf) - swing else count
        for at, count in enumerate(purse)
    )


def _usual_purse(rules: Rules, swing: int, purse: tuple[int, ...]) -> tuple[int, ...]:
    """That one purse, with these badges. Where the goal is too near for there to be one, this purse itself."""
    if rules.goal and rules.goal[1] <= 2 * swing:
        return purse
    return tuple(count if at in rules.badges else swing for at, count in enumerate(purse))


def picked(worth: NDArray[np.float64], whims: NDArray[np.float64] | None) -> NDArray[np.intp]:
    """For many choices at once, with a row for each option: the first of the best. Minus infinity rules one out.

    Where `whims` has a number from 0 to 1, that picks among them as a careless player would.
    """
    from_the_end = np.arange(len(worth), 0, -1, dtype=np.int16)[:, None]  # far quicker than argmax down a column
    is_best = worth >= worth.max(axis=0) - _AS_GOOD
    best: NDArray[np.intp] = len(worth) - (is_best * from_the_end).max(axis=0).astype(np.intp)
    if whims is not None and len(careless := np.isfinite(whims).nonzero()[0]):
        open_so_far = (worth[:, careless] > -inf).cumsum(axis=0)
        best[careless] = (open_so_far > whims[careless] * open_so_far[-1]).argmax(axis=0)
    return best


def _spread(actions: Sequence[Action]) -> Sequence[Action]:
    """Of very many options, some from the first to the last."""
    if len(actions) <= MOST_OPTIONS:
        return actions
    return [actions[number * (len(actions) - 1) // (_OF_TOO_MANY - 1)] for number in range(_OF_TOO_MANY)]
