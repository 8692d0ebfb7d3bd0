"""The survey of one game: its trials are played once, and serve every table and every reader."""

from collections.abc import Sequence
from functools import lru_cache

from boardgen.engine.rules import RIGHT_ANSWERS, Rules
from boardgen.model.game import Game, Laps
from boardgen.survey.reach import MOST_AT_A_MEETING, Reach, table_of
from boardgen.survey.trials import TooBig, Trials

_MOST_THROWS = 40_000
"""From all squares, in all laps and with all jokers."""
_MOST_ACTIONS = 100_000
"""The same, with company."""


class Survey:
    """Its methods give None where the game is too large."""

    def __init__(self, rules: Rules) -> None:
        self.rules, game = rules, rules.game
        laps = game.win.count if isinstance(game.win, Laps) else 1
        self._is_too_big = rules.count_throws() * laps * (1 + len(rules.joker_values)) > _MOST_THROWS
        self._trials = Trials(rules, _MOST_ACTIONS)
        self._reaches: dict[object, Reach | None] = {}

    def at(self, seats: Sequence[int]) -> Reach | None:
        return self._reach(*table_of(seats, bool(self.rules.game.crossings)))

    def at_any_table(self, players: int) -> Reach | None:
        """With so many players or fewer, in any mix. If that is too much, single tables may still be tried."""
        game = self.rules.game
        most = min(players, MOST_AT_A_MEETING if game.crossings else 2)
        table = tuple((track, most) for track in range(len(game.tracks))), most
        if table not in self._reaches and self._reach(*table) is None:
            self._trials = Trials(self.rules, _MOST_ACTIONS)
        return self._reaches[table]

    def _reach(self, seats: tuple[tuple[int, int], ...], most: int) -> Reach | None:
        if (seats, most) not in self._reaches:
            try:
                self._reaches[seats, most] = None if self._is_too_big else Reach(self._trials, dict(seats), most)
            except TooBig:
                self._reaches[seats, most] = None
        return self._reaches[seats, most]


def survey(game: Game, right_answers: float | None = None) -> Survey:
    """Of the chance of a right answer it matters only whether both answers can come."""
    return _survey(game, right_answers if right_answers in (0, 1) else RIGHT_ANSWERS)


@lru_cache(maxsize=3)
def _survey(game: Game, right_answers: float) -> Survey:
    return Survey(Rules(game, right_answers))
