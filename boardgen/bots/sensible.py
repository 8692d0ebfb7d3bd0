"""The `sensible` player. It tries each option in the engine, and takes the one that leads to the best position.

It knows what things are worth, and nothing of what any choice does. It weighs an option for the one pawn that it
concerns, and remembers the result, since the same few come up again and again.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache, partial
from math import inf

from boardgen.bots.outlooks import Judge, Outlook, Rival
from boardgen.engine.actions import Action, Options
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn, Player, State
from boardgen.engine.table import Piece
from boardgen.model.game import Game

_STAKE_KEPT = 0.8
"""A counter on the board is worth this share of one in hand, since it must come home before it counts."""
_RIVALS_PAY = 0.4
"""The share of its landings that a bet collects on. Rivals steer round it, or cannot pay."""
_MOST_OPTIONS, _OF_TOO_MANY = 24, 5
_MOST_KEPT = 30_000

_Means = tuple[tuple[int, ...], tuple[tuple[int, int], ...]]
"""A hand and bets."""


class Sensible:
    def __init__(self, rules: Rules) -> None:
        self.rules, self._judge = rules, Judge(rules)
        self._outlooks: dict[Hashable, dict[Hashable, Outlook]] = {}
        """By the situation of the turn, and then by the option and its pawn."""
        self._kept = 0
        self._means: dict[Action, _Means] = {}
        self._typical = lru_cache(_MOST_KEPT)(partial(_typical_purse, rules, _largest_amount(rules.game)))

    def __call__(self, match: Match, options: Options) -> Action:
        if len(options.actions) == 1:
            return options.actions[0]
        mover, rivalry = match.mover, -1 if self.rules.game.together else rivalry_among(len(match.seats))
        racing = mover.pieces if len(mover.pieces) == 1 else [p for p in mover.pieces if not p.course.is_home(p)]
        turn = match.phase, match.extra, match.streak, match.joker, match.faces, match.decided
        player = mover.track, mover.corner, mover.first_throw, self._typical(mover.purse), len(racing) > 1
        situation = turn, player, match.may_take_bets, match.may_bet, match.pot, match.rival
        if (known := self._outlooks.get(situation)) is None:
            known = self._outlooks[situation] = {}
        rivals, betting = self._rivals(match), None
        best, most = options.actions[0], -inf
        for action in _spread(options.actions):
            piece = match.piece_for(action) if match.faces else racing[0]
            if (outlook := known.get(key := (action, piece.square, piece.wraps, piece.held))) is None:
                outlook = known[key] = self.outlook(match, action, piece, is_last=racing == [piece])
            worth = outlook.worth
            for own, theirs in filter(None, map(outlook.__getitem__, rivals)) if outlook.minds_others else ():
                worth += own - rivalry * theirs
            if outlook.bets or outlook.visits:
                stake, income = betting = betting or self._bet_worths(match, rivalry)
                worth += stake * outlook.bets + income * outlook.visits
            if worth > most + 1e-9:
                best, most = action, worth
        return best

    def outlook(self, match: Match, action: Action, piece: Piece | None = None, is_last: bool = False) -> Outlook:
        """Worked out afresh."""
        self._kept += 1
        if self._kept > _MOST_KEPT:
            self._outlooks, self._kept = {}, 0
        sketch = self._sketch(match, piece or match.piece_for(action), action, is_last)
        return Outlook(self._judge, sketch, action)

    def _rivals(self, match: Match) -> list[Rival]:
        """Their pawns and bets. Pawns that stand together count once, since only one of them can move."""
        mover, seats = match.mover, match.seats
        pawns = {
            (seat.track, seat.corner, piece.square, piece.wraps, piece.held): None
            for seat in seats
            if seat is not mover
            for piece in seat.pieces
        }
        return [*pawns, *[(seats[owner].track, place) for place, owner in match.bets.items() if owner != mover.number]]

    def _sketch(self, match: Match, piece: Piece, action: Action, is_last: bool) -> State:
        """The plainest position in which the action can be done: the pawn alone, with at most one joker or bet.

        Unless it is the last to come home, a pawn on the start stands for the player's others.
        """
        mover, turn = match.mover, match.turn()
        pawns = (piece.pawn(),) if is_last else (piece.pawn(), Pawn(mover.course.route.start))
        player = Player(mover.track, pawns, 0, mover.first_throw, self._typical(mover.purse), corner=mover.corner)
        turn = turn._replace(pawn=0, tries=0, choices=(action,) if turn.choices else ())

        def means() -> Iterator[_Means]:
            yield (), ()
            if action in self._means:
                yield self._means[action]
            yield from (((joker,), ()) for joker in set(mover.hand))
            yield from (((), ((place, 0),)) for place, owner in match.bets.items() if owner == mover.number)

        for hand, bets in means():
            sketch = State((player._replace(hand=hand),), 0, turn, match.pot, self.rules.game.joker_pile, bets)
            sketch = sketch._replace(rival=match.rival)
            if action in Match(self.rules, sketch).options().actions:
                self._means[action] = hand, bets
                return sketch
        raise AssertionError(f"{action} needs more than a joker or a bet")

    def _bet_worths(self, match: Match, rivalry: float) -> tuple[float, float]:
        """What the mover's bet is worth for its stake, and what it would collect if every throw ended on it."""
        mover, goal, worth = match.mover, self.rules.goal, self._judge.worths[match.mover.track]
        bets = mover.course.track.bets
        assert bets
        stake, collects = (
            worth.counter * each.count * (goal is not None and self.rules.counter[each.counter] == goal[0])
            for each in (bets.stake, bets.collects)
        )
        owners = list(match.bets.values())
        counters = [seat.purse[goal[0]] * worth.counter if goal else 0 for seat in match.seats]
        to_go = 1 - max(each + stake * owners.count(seat) for seat, each in enumerate(counters))
        rivals = sum(seat.track == mover.track for seat in match.seats) - 1
        throws_left = rivals * max(0.0, to_go) / worth.turn
        return _STAKE_KEPT * stake, _RIVALS_PAY * throws_left * collects * (1 + rivalry)


def _largest_amount(game: Game) -> int:
    """About the most that one throw can cost or bring."""
    effects = list(game.all_effects())
    amounts = [amount.count for each in effects for amount in (each.pay, each.gain) if amount]
    fee = max((each.may_bet.fee for each in effects if each.may_bet), default=0)
    return max([2, *amounts, *(track.bets.stake.count + fee for track in game.tracks if track.bets)])


def _typical_purse(rules: Rules, swing: int, purse: tuple[int, ...]) -> tuple[int, ...]:
    """One purse stands for all with which the player can neither run short nor win at once."""
    goals = dict([rules.goal] if rules.goal else [])
    return tuple(swing if swing <= count < goals.get(at, inf) - swing else count for at, count in enumerate(purse))


def rivalry_among(players: int) -> float:
    """What one rival's loss counts, beside a gain of one's own."""
    return 1 / max(1, players - 1)


def _spread(actions: Sequence[Action]) -> Sequence[Action]:
    """Of very many options, some from the first to the last."""
    if len(actions) <= _MOST_OPTIONS:
        return actions
    return [actions[number * (len(actions) - 1) // (_OF_TOO_MANY - 1)] for number in range(_OF_TOO_MANY)]
