"""What a player's things are worth, as shares of a win. The squares' worth is learnt by letting a lone pawn play."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from boardgen.engine.actions import Options
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn, Player, State
from boardgen.engine.table import Seat
from boardgen.model.game import Laps
from boardgen.survey.probe import Probe

_TURNS_IN_A_TRAP = 4
"""What a trap is taken to cost, unless it says."""
_JOKER_KEPT = 0.8
"""A joker in hand is worth this share of the distance that it adds, so that it is laid rather than hoarded."""
_PATIENCE = 0.9999
"""What a throw later counts. It is all but 1, and keeps the sums finite where a pawn never gets anywhere."""
_MOST_CHANCES = 12
_MOST_DRAWS = 2


def likely(options: Options) -> list[tuple[int, float]]:
    """Which options of chance to follow, each with its weight: all, or else some that stand evenly for the rest."""
    assert options.chances
    if len(options.chances) <= _MOST_CHANCES:
        return list(enumerate(options.chances))
    marks = np.searchsorted(np.cumsum(options.chances), (np.arange(_MOST_CHANCES) + 0.5) / _MOST_CHANCES)
    picked, times = np.unique(marks, return_counts=True)
    return list(zip(picked.tolist(), (times / _MOST_CHANCES).tolist(), strict=True))


def is_far_into_a_move(probe: Probe) -> bool:
    return len(probe.decided) >= _MOST_DRAWS


class _Throw(NamedTuple):
    chance: float
    square: int
    progress: float
    turns: float


class Worth:
    """The worth of things to the players of one track."""

    def __init__(self, rules: Rules, track: int) -> None:
        self.rules, self.course = rules, rules.courses[track]
        self.counter = 1 / rules.goal[1] if rules.goal else 0.0
        """One of the counters that win."""
        self.lap = 1 / rules.game.win.count if isinstance(rules.game.win, Laps) else 0.0
        self.ordinary = Player(track, (Pawn(self.course.route.start),), purse=tuple(self._ordinary_purse()))
        """A player on the start, without jokers, who can pay and is not about to win."""
        squares = self.course.route.squares
        row = {square: number for number, square in enumerate(squares)}
        moves, gains = np.zeros((len(squares), len(squares))), np.zeros((len(squares), 2))
        for square in squares:
            for throw in self._throws_from(square):
                moves[row[square], row[throw.square]] += throw.chance
                gains[row[square]] += throw.chance * throw.progress, throw.chance * throw.turns
        ahead = np.linalg.inv(np.eye(len(squares)) - _PATIENCE * moves)
        progress, turns = (ahead @ gains).T
        throws = 1 / (1 - _PATIENCE)
        self.turn = float(max(progress[0] / max(turns[0], throws / 10), 1e-4))
        """What one turn brings, on average."""
        lead = progress - progress[0] - self.turn * (turns - turns[0])
        self.squares: dict[int, float] = dict(zip(squares, np.clip(lead, -1, 1).round(9).tolist(), strict=True))
        self.visits: dict[int, float] = dict(zip(squares, (ahead[0] / throws).round(9).tolist(), strict=True))
        """By square: the share of all throws that end there."""
        dice = self.course.track.dice
        self._step = self.turn / max(1.0, dice.count * sum(dice.faces) / len(dice.faces))

    def of(self, seat: Seat) -> float:
        """All that this player has, but for bets."""
        worth = _JOKER_KEPT * self._step * sum(seat.hand) - self.turn * seat.miss
        if self.rules.goal:
            worth += self.counter * seat.purse[self.rules.goal[0]]
        for piece in seat.pieces:
            worth += self.squares[piece.square] + self.lap * piece.wraps - self.turn * _turns_held(piece.held)
        return worth

    def _ordinary_purse(self) -> Iterator[int]:
        for position, counter in enumerate(self.rules.game.counters):
            goal = self.rules.goal
            yield goal[1] // 2 if goal and goal[0] == position else max(1, counter.start)

    def _throws_from(self, square: int) -> Iterator[_Throw]:
        """A pawn that gets home begins again, so that races, laps and purses all come to progress for each turn."""
        if square == self.course.route.finish:
            yield _Throw(1.0, self.course.route.start, 1.0, 0.0)
        else:
            yield from self._follow(self.rules.position([self.ordinary._replace(pawns=(Pawn(square),))]), 1.0)

    def _follow(self, state: State, chance: float) -> Iterator[_Throw]:
        options = Probe(self.rules, state).options()
        for number, share in likely(options):
            probe = Probe(self.rules, state)
            probe.apply(options.actions[number])
            if probe.phase in ("answer", "card") and not is_far_into_a_move(probe):
                yield from self._follow(probe.state(), chance * share)
                continue
            mover, piece, goal = probe.seats[0], probe.piece, self.rules.goal
            progress = self.lap * piece.wraps
            progress += self.counter * (mover.purse[goal[0]] - self.ordinary.purse[goal[0]]) if goal else 0
            turns = 1 - throws_in_hand(probe) + mover.miss + _turns_held(piece.held)
            yield _Throw(chance * share, piece.square, progress, turns)


def throws_in_hand(probe: Probe) -> int:
    """The throws that the first seat still has in this turn, beyond the one that the probe began in."""
    return 0 if probe.turns else probe.extra + probe.throws


def _turns_held(held: int) -> int:
    return held if held >= 0 else _TURNS_IN_A_TRAP
