"""What a player's things are worth, as shares of a win. The squares' worth is learnt by letting a lone pawn play."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from boardgen.bots.lookahead import Branching, best_ends, unfold
from boardgen.engine.actions import Action
from boardgen.engine.rules import Rules
from boardgen.engine.state import UNDER_WAY, Pawn, Player, State
from boardgen.engine.table import Seat
from boardgen.model.dice import best_match, outcomes, total
from boardgen.model.game import Laps
from boardgen.survey.probe import EVERYWHERE, Probe

_TURNS_IN_A_TRAP = 4
"""What a trap is taken to cost, unless it says."""
_JOKER_KEPT = 0.8
"""A joker in hand is worth this share of the distance that it adds, so that it is laid rather than hoarded."""
_WASTED = 0.25
"""The share of a throw that is lost when one of several pawns cannot use it, since mostly another can.

On the start it is all of it: the throw that lets a pawn in is rare, and each must have one.
"""
_PATIENCE = 0.9999
"""What a throw later counts. It is all but 1, and keeps the sums finite where a pawn never gets anywhere."""
_MOST_ROUNDS = 8
"""Of choosing by what squares are worth, and valuing squares by what is chosen."""


class LoneThrow(NamedTuple):
    """How one throw of a lone pawn ends."""

    square: int
    progress: float
    turns: float
    actions: tuple[Action, ...] = ()
    looked: frozenset[int] = frozenset()
    """The squares on which it would have met other pawns."""


class Worth:
    """The worth of things to the players of one track."""

    def __init__(self, rules: Rules, track: int) -> None:
        self.rules, self.course = rules, rules.courses[track]
        self.counter = 1 / rules.goal[1] if rules.goal else 0.0
        """One of the counters that win."""
        self.lap = 1 / rules.game.win.count if isinstance(rules.game.win, Laps) else 0.0
        rival, kinds = rules.game.rival, outcomes(self.course.track.dice, frozenset(self.course.rivals_throws))
        often = sum(chance for faces, chance in kinds if best_match(self.course.rivals_throws, faces))
        self._turns_a_step = (1 / often if often else _TURNS_IN_A_TRAP) if rival else 0.0
        """What a step of the rival's costs: the turns that it would have taken to come."""
        self.ordinary = Player(track, (Pawn(self.course.route.start),), purse=tuple(self._ordinary_purse()))
        """A player on the start, without jokers, who can pay and is not about to win."""
        route, dice = self.course.route, self.course.track.dice
        self.turn = 1 / len(route.squares)
        """What one turn brings, on average."""
        self.squares = {square: self.turn * route.progress[square] * (not route.is_ring) for square in route.squares}
        self.visits: dict[int, float] = {}
        """By square: the share of all throws that end there."""
        self.throws: dict[int, list[tuple[float, LoneThrow]]] = {}
        """By square: how a throw ends for a player who chooses well, with the chances."""
        trees = {square: self._throws_from(square) for square in route.squares}
        for _ in range(_MOST_ROUNDS):
            chosen = {square: best_ends(tree, self._of_throw)[1] for square, tree in trees.items()}
            if chosen == self.throws:
                break
            self.throws = chosen
            self._value_squares()
        self._step = self.turn / max(1.0, dice.count * total(dice.faces) / len(dice.faces))

    @property
    def setback(self) -> float:
        """A step of the rival's."""
        return self.turn * self._turns_a_step

    def _of_throw(self, throw: LoneThrow) -> float:
        return self.squares[throw.square] + throw.progress - self.turn * throw.turns

    def _value_squares(self) -> None:
        squares = self.course.route.squares
        row = {square: number for number, square in enumerate(squares)}
        moves, gains = np.zeros((len(squares), len(squares))), np.zeros((len(squares), 2))
        for square in squares:
            for chance, throw in self.throws[square]:
                moves[row[square], row[throw.square]] += chance
                gains[row[square]] += chance * throw.progress, chance * throw.turns
        ahead = np.linalg.inv(np.eye(len(squares)) - _PATIENCE * moves)
        progress, turns = (ahead @ gains).T
        throws = 1 / (1 - _PATIENCE)
        self.turn = float(max(progress[0] / max(turns[0], throws / 10), 1e-4))
        lead = progress - progress[0] - self.turn * (turns - turns[0])
        self.squares = dict(zip(squares, np.clip(lead, -1, 1).round(9).tolist(), strict=True))
        self.visits = dict(zip(squares, (ahead[0] / throws).round(9).tolist(), strict=True))

    def of(self, seat: Seat) -> float:
        """All that this player has, but for bets."""
        worth = _JOKER_KEPT * self._step * sum(seat.hand) - self.turn * seat.miss
        if self.rules.goal:
            worth += self.counter * seat.purse[self.rules.goal[0]]
        if self.rules.badges:
            worth += self._of_badges(seat)
        for piece in seat.pieces:
            worth += self.squares[piece.square] + self.lap * piece.wraps - self.turn * _turns_held(piece.held)
        return worth

    def _of_badges(self, seat: Seat) -> float:
        return sum(seat.purse[badge] for badge in self.rules.badges) / max(1, len(self.rules.badges))

    def _ordinary_purse(self) -> Iterator[int]:
        for position, counter in enumerate(self.rules.game.counters):
            goal = self.rules.goal
            yield goal[1] // 2 if goal and goal[0] == position else 0 if counter.topic else max(1, counter.start)

    def _throws_from(self, square: int) -> Branching[LoneThrow] | LoneThrow:
        """A pawn that gets home begins again, so that races, laps and purses all come to progress for each turn."""
        if square == self.course.route.finish or square in self.course.track.home:
            return LoneThrow(self.course.route.start, 1.0, 0.0)
        opening = about_to_throw(self.rules, self.ordinary._replace(pawns=(Pawn(square),)))
        return unfold(self.rules, opening, (), partial(self._note, square))

    def _note(self, square: int, actions: tuple[Action, ...], probe: Probe) -> LoneThrow:
        mover, piece, goal = probe.seats[0], probe.piece, self.rules.goal
        progress = self.lap * piece.wraps + self._of_badges(mover)
        progress += self.counter * (mover.purse[goal[0]] - self.ordinary.purse[goal[0]]) if goal else 0
        turns = 1.0 - throws_in_hand(probe) + mover.miss + _turns_held(piece.held)
        turns += probe.rival * self._turns_a_step
        if reached(probe) == square != self.course.route.start and self.course.track.pieces_each > 1:
            turns *= _WASTED
        looked = frozenset(self.course.squares[place] for place in probe.looked if place != EVERYWHERE)
        return LoneThrow(reached(probe), progress, turns, actions, looked)


def about_to_throw(rules: Rules, player: Player) -> State:
    """With no second try, which is not for one pawn to count on."""
    state = rules.position([player])
    return state._replace(turn=state.turn._replace(tries=0), undrawn=())


def reached(probe: Probe) -> int:
    """Where the moving piece is, or has got to in a move that is not yet decided."""
    return probe.journey().square if probe.phase in UNDER_WAY else probe.piece.square


def throws_in_hand(probe: Probe) -> int:
    """The throws that the first seat still has in this turn, beyond the one that the probe began in."""
    return 0 if probe.turns else probe.extra + probe.throws


def _turns_held(held: int) -> int:
    return held if held >= 0 else _TURNS_IN_A_TRAP
