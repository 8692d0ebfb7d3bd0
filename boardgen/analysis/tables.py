"""Look-up tables that advance thousands of positions at once, filled in by asking the engine.

A *spot* is one piece with the progress of its turn, less whatever cannot change the outcome. A position is a row of
spots, the mover's first. The engine plays each action from a spot once, on an empty board, and the table notes where
it looked for other pieces. Only when another piece is there is the engine asked again.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.analysis.clock import SECONDS, question_squares
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Action, Ending, Piece, State, Turn
from boardgen.engine.table import Player

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_MOST_ROWS = 100_000
_NOWHERE, _EVERYWHERE = -1, -2


class TooBig(Exception):
    """More positions than can be listed. The message says why."""


def can_tabulate(rules: Rules) -> bool:
    """Tables cover games without choices in which nothing but the pieces matters, and that are not huge."""
    pot_matters = rules.goal is not None and any(effects.take_pot for effects in rules.game.all_effects())
    return not rules.has_choices and not pot_matters and rules.count_throws() <= _MOST_ROWS // 4


class _Probe(Match):
    """Notes where the rules look for other pieces, and leaves stalemates, which concern them all, to the tables."""

    looked = _NOWHERE

    def others(self) -> list[Player]:
        self.looked = _EVERYWHERE
        return super().others()

    def others_at(self, square: int) -> list[Player]:
        self.looked = square if self.looked in (_NOWHERE, square) else _EVERYWHERE
        return super().others_at(square)

    def settle_stalemate(self) -> None:
        """Nothing: `Tables.advance` asks the engine when it sees every piece held."""


class _Columns:
    """Named arrays that grow together."""

    def __init__(self, **kinds: type) -> None:
        self.size = 0
        self._arrays: dict[str, NDArray[np.generic]] = {name: np.zeros(256, kind) for name, kind in kinds.items()}

    def add(self, *values: float) -> int:
        for (name, array), value in zip(self._arrays.items(), values, strict=True):
            if self.size == len(array):
                array = self._arrays[name] = np.concatenate([array, np.zeros_like(array)])
            array[self.size] = value
        self.size += 1
        return self.size - 1

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._arrays[name][: self.size]


class Step(NamedTuple):
    """Positions after one action each, turned so that the next mover is first again."""

    positions: Ints
    results: Ints
    ends_turn: Flags
    endings: Ints
    """Places in `Tables.endings`; 0 where the game goes on. A winner's seat counts from the mover."""
    stalemates: Flags


class Tables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.spots: list[tuple[Piece, Turn]] = []
        self.spot = _Columns(place=np.intp, for_good=np.bool_, first=np.intp, count=np.intp, order=np.intp)
        self.row = _Columns(chance=np.float64, ladder=np.float64, looks=np.intp, result=np.intp)
        """One for each action from each spot. `ladder` is the spot's `order` plus the chances up to this row."""
        self.result = _Columns(
            spot=np.intp, ends_turn=np.bool_, ending=np.intp, seconds=np.float64, throws=np.float64, once=np.bool_
        )
        self.actions: list[Action] = []
        self.landings: list[tuple[int, tuple[int, ...]]] = []
        """By result: the mover's track and the squares that it landed on."""
        self.endings: list[Ending | None] = [None]
        self._numbers: dict[tuple[Piece, Turn], int] = {}
        self._expanded = 0
        self._company: dict[tuple[int, ...], tuple[int, list[int]]] = {}
        self._questions = question_squares(rules)
        self._pot = rules.start(()).pot

    def opening(self, seats: Sequence[int]) -> Ints:
        return np.array([[self._number(piece, Turn()) for piece in self.rules.start(seats).pieces]], np.intp)

    def expand(self, movers: Ints) -> None:
        """Make sure that these spots have their rows."""
        for number in sorted(set(movers[self.spot["count"][movers] == 0].tolist())):
            self._expand(number)

    def advance(self, positions: Ints, rows: Ints) -> Step:
        after, results = positions.copy(), self.row["result"][rows]
        endings = self.result["ending"][results]
        looks = self.row["looks"][rows]
        if len(lookers := np.flatnonzero(looks != _NOWHERE)):
            where = looks[lookers, None]
            near = (self.spot["place"][positions[lookers, 1:]] == where) | (where == _EVERYWHERE)
            met = near.any(axis=1)
            if len(crowded := lookers[met]):
                self._meet(after, results, endings, crowded, rows[crowded], near[met])
        after[:, 0] = self.result["spot"][results]
        ends_turn = self.result["ends_turn"][results]
        stalemates = self.spot["for_good"][after[:, 0]]
        if len(held := np.flatnonzero(stalemates)):
            stalemates[held] = self.spot["for_good"][after[held]].all(axis=1) & (endings[held] == 0)
            for at in np.flatnonzero(stalemates).tolist():
                after[at], endings[at] = self._settle(after[at].tolist())
        turned = np.concatenate([after[:, 1:], after[:, :1]], axis=1)
        return Step(np.where(ends_turn[:, None], turned, after), results, ends_turn, endings, stalemates)

    def count_landings(self, uses: Floats) -> dict[tuple[int, int], float]:
        """By track and square, given how often each result came."""
        counts: dict[tuple[int, int], float] = {}
        for (track, squares), times in zip(self.landings, uses.tolist(), strict=False):
            for square in squares if times else ():
                counts[track, square] = counts.get((track, square), 0) + times
        return counts

    def _meet(self, after: Ints, results: Ints, endings: Ints, crowded: Ints, rows: Ints, near: Flags) -> None:
        positions, found, ended = after[crowded].tolist(), [], []
        for position, row, is_near in zip(positions, rows.tolist(), near.tolist(), strict=True):
            seats = [seat for seat, here in enumerate(is_near, 1) if here]
            key = (row, position[0], *[position[seat] for seat in seats])
            if key not in self._company:
                result, _, others = self._play(key[1:], self.actions[row])
                self._company[key] = result, others
            result, others = self._company[key]
            for seat, spot in zip(seats, others, strict=True):
                position[seat] = spot
            ending = self.endings[self.result["ending"][result]]
            found.append(result)
            ended.append(
                self._ending(ending._replace(seat=seats[ending.seat - 1]) if ending and ending.seat else ending)
            )
        after[crowded], results[crowded], endings[crowded] = positions, found, ended

    def _settle(self, position: list[int]) -> tuple[list[int], int]:
        match = Match(self.rules, self._state(position))
        match.settle_stalemate()
        return [self._number(player.piece(), Turn()) for player in match.players], self._ending(match.ending)

    def _state(self, position: Sequence[int]) -> State:
        return State(tuple([self.spots[spot][0] for spot in position]), 0, self.spots[position[0]][1], self._pot)

    def _expand(self, number: int) -> None:
        if self.result.size > _MOST_ROWS:
            raise TooBig("one piece alone has too many different moves")
        options = Match(self.rules, self._state([number])).options()
        assert options.chances
        first, so_far = self.row.size, 0.0
        for action, chance in zip(options.actions, options.chances, strict=True):
            result, looks, _ = self._play([number], action)
            so_far = 1.0 if action is options.actions[-1] else so_far + chance
            self.row.add(chance, self._expanded + so_far, looks, result)
            self.actions.append(action)
        self.spot["first"][number], self.spot["count"][number] = first, len(options.actions)
        self.spot["order"][number] = self._expanded
        self._expanded += 1

    def _play(self, position: Sequence[int], action: Action) -> tuple[int, int, list[int]]:
        """The result, the place where it looked for others, and the others' spots afterwards."""
        match = _Probe(self.rules, self._state(position))
        match.apply(action)
        (mover, *others), route = match.players, match.route
        asked = route is not None and route.moved and route.square in self._questions[mover.track]
        result = self.result.add(
            self._number(mover.piece(), match.turn()),
            match.turns,
            self._ending(match.ending),
            SECONDS[action.kind] + asked * SECONDS["answer"],
            action.kind == "throw",
            route is not None and route.stopped_once,
        )
        self.landings.append((mover.track, route.landings if route else ()))
        looks = match.looked if match.looked < 0 else mover.course.places[match.looked]
        return result, looks, [self._number(other.piece(), Turn()) for other in others]

    def _ending(self, ending: Ending | None) -> int:
        if ending not in self.endings:
            self.endings.append(ending)
        return self.endings.index(ending)

    def _number(self, piece: Piece, turn: Turn) -> int:
        if piece.purse:
            counts = self.rules.goal[0] if self.rules.goal else None
            piece = piece._replace(purse=tuple([n if at == counts else 0 for at, n in enumerate(piece.purse)]))
        if (number := self._numbers.get((piece, turn))) is None:
            course = self.rules.courses[piece.track]
            for_good = bool(piece.held) and course.holds_for_good(piece.square)
            number = self._numbers[piece, turn] = self.spot.add(course.places[piece.square], for_good, 0, 0, 0)
            self.spots.append((piece, turn))
        return number
