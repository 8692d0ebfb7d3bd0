"""Look-up tables that advance thousands of positions at once, filled in by asking the engine.

A *spot* is a player with one pawn and the progress of their turn, less whatever cannot change the outcome. A position
is a row of spots, the mover's first. The engine plays each action from a spot once, on an empty board, and the table
notes where it looked for other pieces. Only when another piece is there is the engine asked again.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.analysis.odds.clock import SECONDS, asking_squares
from boardgen.engine.actions import Action, Answer, Roll
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Ending, Player, State, Turn
from boardgen.survey.probe import EVERYWHERE, Probe
from boardgen.survey.trials import TooBig

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

MOST_DRAWS = 16
"""How many answers and cards in one move are listed."""
_MOST_ROWS, _MOST_WORK = 25_000, 100_000
_NOWHERE = -1


def can_tabulate(rules: Rules) -> bool:
    """Tables cover games without choices in which nothing but the pieces matters, and that are not huge."""
    pot_matters = rules.goal is not None and any(effects.take_pot for effects in rules.game.all_effects())
    stages = rules.game.win.count if rules.game.win else 1
    return not rules.has_choices and not pot_matters and rules.count_throws() * stages <= _MOST_ROWS


class _Columns(dict[str, NDArray[Any]]):
    """Named arrays that grow together. Beyond `size` they hold zeros."""

    def __init__(self, **kinds: type) -> None:
        super().__init__({name: np.zeros(256, kind) for name, kind in kinds.items()})
        self.size, self._room = 0, 256

    def add(self, *values: float) -> int:
        if self.size == self._room:
            self.update({name: np.concatenate([array, np.zeros_like(array)]) for name, array in self.items()})
            self._room *= 2
        for array, value in zip(self.values(), values, strict=True):
            array[self.size] = value
        self.size += 1
        return self.size - 1

    def filled(self, name: str) -> NDArray[Any]:
        return self[name][: self.size]


class Advanced(NamedTuple):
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
        self.spots: list[tuple[Player, Turn]] = []
        self.spot = _Columns(
            place=np.intp, for_good=np.bool_, extra=np.intp, first=np.intp, count=np.intp, order=np.intp
        )
        self.row = _Columns(chance=np.float64, ladder=np.float64, looks=np.intp, result=np.intp)
        """One for each action from each spot. `ladder` is the spot's `order` plus the chances up to this row."""
        self.result = _Columns(
            spot=np.intp, ends_turn=np.bool_, ending=np.intp, seconds=np.float64, throws=np.float64, once=np.bool_
        )
        self.actions: list[Action] = []
        self.landings: list[tuple[int, tuple[int, ...]]] = []
        """By result: the mover's track and the squares that it landed on."""
        self.endings: list[Ending | None] = [None]
        self._numbers: dict[tuple[Player, Turn], int] = {}
        self._expanded = self._work = 0
        self._company: dict[tuple[int, ...], tuple[int, list[int], int]] = {}
        self._settle = cache(self._find_settlement)
        self._anyone_looks = self._anyone_looks_everywhere = False
        self._questions = asking_squares(rules)
        self._pot = rules.start([0]).pot

    def opening(self, seats: Sequence[int]) -> Ints:
        return np.array([[self._number(player) for player in self.rules.start(seats).players]], np.intp)

    def expand(self, movers: Ints) -> None:
        """Make sure that these spots have their rows."""
        counts = self.spot["count"][movers]
        if np.count_nonzero(counts) < len(movers):
            for number in sorted(set(movers[counts == 0].tolist())):
                self._expand(number)

    def advance(self, positions: Ints, rows: Ints) -> Advanced:
        after, results = positions.copy(), self.row["result"][rows]
        endings = self.result["ending"][results]
        if self._anyone_looks and len(lookers := ((looks := self.row["looks"][rows]) != _NOWHERE).nonzero()[0]):
            where = looks[lookers][:, None]
            near = self.spot["place"][positions.take(lookers, axis=0)[:, 1:]] == where
            if self._anyone_looks_everywhere:
                near |= where == EVERYWHERE
            if np.count_nonzero(near):
                met = near.any(axis=1).nonzero()[0]
                crowded = lookers[met]
                self._meet(after, results, endings, crowded, rows[crowded], near.take(met, axis=0))
        after[:, 0] = movers = self.result["spot"][results]
        ends_turn = self.result["ends_turn"][results]
        stalemates = self.spot["for_good"][movers]
        if len(held := stalemates.nonzero()[0]):
            for seat in range(1, positions.shape[1]):
                if not len(held := held[self.spot["for_good"][after[:, seat][held]]]):
                    break
            stalemates = np.zeros(len(rows), np.bool_)
            for at in held.tolist():
                if not endings[at]:
                    stalemates[at] = True
                    after[at], endings[at] = self._settle(tuple(after[at].tolist()))
        turned = np.concatenate([after[:, 1:], after[:, :1]], axis=1)
        if len(staying := (~ends_turn).nonzero()[0]):
            turned[staying] = after.take(staying, axis=0)
        return Advanced(turned, results, ends_turn, endings, stalemates)

    def count_landings(self, uses: Floats) -> dict[tuple[int, int], float]:
        """By track and square, given how often each result came."""
        counts: dict[tuple[int, int], float] = {}
        for (track, squares), times in zip(self.landings, uses.tolist(), strict=False):
            for square in squares if times else ():
                counts[track, square] = counts.get((track, square), 0) + times
        return counts

    def _meet(self, after: Ints, results: Ints, endings: Ints, crowded: Ints, rows: Ints, near: Flags) -> None:
        positions, found, ended = after.take(crowded, axis=0).tolist(), [], []
        for position, row, is_near in zip(positions, rows.tolist(), near.tolist(), strict=True):
            seats = list(compress(range(1, len(position)), is_near))
            key = (row, position[0], *map(position.__getitem__, seats))
            if (known := self._company.get(key)) is None:
                result, _, others = self._play(key[1:], self.actions[row])
                known = self._company[key] = result, others, int(self.result["ending"][result])
            result, others, number = known
            for seat, spot in zip(seats, others, strict=True):
                position[seat] = spot
            if number and (ending := self.endings[number]) and any(ending.winners):
                winners = tuple([0, *seats][winner] for winner in ending.winners)
                number = self.ending_number(ending._replace(winners=winners))
            found.append(result)
            ended.append(number)
        after[crowded], results[crowded], endings[crowded] = positions, found, ended

    def _find_settlement(self, position: tuple[int, ...]) -> tuple[list[int], int]:
        match = Match(self.rules, self._state(position))
        match.settle_stalemate()
        return [self._number(seat.player()) for seat in match.seats], self.ending_number(match.ending)

    def _state(self, position: Sequence[int]) -> State:
        return State(tuple([self.spots[spot][0] for spot in position]), 0, self.spots[position[0]][1], self._pot)

    def _expand(self, number: int) -> None:
        options, turn = Match(self.rules, self._state([number])).options(), self.spots[number][1]
        self._work += len(options.actions) * (1 + 10 * len(turn.decided))
        if self._work > _MOST_WORK or len(turn.decided) > MOST_DRAWS:
            raise TooBig("one piece alone has too many different moves")
        assert options.chances
        first, so_far = self.row.size, 0.0
        for action, chance in zip(options.actions, options.chances, strict=True):
            result, looks, _ = self._play([number], action)
            so_far = 1.0 if action is options.actions[-1] else so_far + chance
            self.row.add(chance, self._expanded + so_far, looks, result)
            self.actions.append(action)
            self._anyone_looks |= looks != _NOWHERE
            self._anyone_looks_everywhere |= looks == EVERYWHERE
        self.spot["first"][number], self.spot["count"][number] = first, len(options.actions)
        self.spot["order"][number] = self._expanded
        self._expanded += 1

    def _play(self, position: Sequence[int], action: Action) -> tuple[int, int, list[int]]:
        """The result, the place where it looked for others, and the others' spots afterwards."""
        match = Probe(self.rules, self._state(position))
        match.apply(action)
        (mover, *others), made = match.seats, match.made
        asked = made is not None and made.moved and made.square in self._questions[mover.track]
        result = self.result.add(
            self._number(mover.player(), None if match.turns else match.turn()),
            match.turns,
            self.ending_number(match.ending),
            SECONDS[type(action)] + asked * SECONDS[Answer],
            isinstance(action, Roll),
            made is not None and made.stopped_once,
        )
        self.landings.append((mover.track, made.landings if made else ()))
        looks = EVERYWHERE if len(match.looked) > 1 else min(match.looked, default=_NOWHERE)
        return result, looks, [self._number(other.player()) for other in others]

    def ending_number(self, ending: Ending | None) -> int:
        if ending not in self.endings:
            self.endings.append(ending)
        return self.endings.index(ending)

    def _number(self, player: Player, turn: Turn | None = None) -> int:
        """Without a `turn`, the player's next is yet to begin."""
        if player.purse:
            counts = self.rules.goal[0] if self.rules.goal else None
            player = player._replace(purse=tuple([n if at == counts else 0 for at, n in enumerate(player.purse)]))
        turn = turn or self.rules.new_turn(player)
        if (number := self._numbers.get((player, turn))) is None:
            course, [pawn] = self.rules.courses[player.track], player.pawns
            for_good = bool(pawn.held) and course.holds_for_good(pawn.square)
            number = self.spot.add(course.places[pawn.square], for_good, turn.extra, 0, 0, 0)
            self._numbers[player, turn] = number
            self.spots.append((player, turn))
        return number
