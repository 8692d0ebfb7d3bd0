"""How a game is to be checked."""

from dataclasses import dataclass
from typing import Literal

from boardgen.bots.choosers import KINDS
from boardgen.messages import listed, msg
from boardgen.problems import UsageError

MOST_GAMES = 10_000_000


@dataclass(frozen=True, kw_only=True)
class Settings:
    depth: Literal["quick", "full", "exact"] = "full"
    """`quick` looks for the same errors as `full`, but its odds are only good enough for the rule sheet."""
    games: int | None = None
    margin: float = 0.02
    """Games with choices or holdings go on until every chance of winning is known so well."""
    seed: int = 0
    player: str = "sensible"
    right_answers: float | None = None
    minutes: float | None = None

    def __post_init__(self) -> None:
        if self.games is not None and not 1 <= self.games <= MOST_GAMES:
            raise UsageError(msg("--games must be from 1 to {most:,}, not {games}.", most=MOST_GAMES, games=self.games))
        if self.player not in KINDS:
            raise UsageError(
                msg("--player must be {names}, not {player}.", names=listed(KINDS), player=repr(self.player))
            )
        if self.right_answers is not None and not 0 <= self.right_answers <= 1:
            raise UsageError(msg("--right-answers must be a chance, such as 60% or 0.6."))
        if self.minutes is not None and not 1 <= self.minutes <= 600:
            raise UsageError(msg("--minutes must be from 1 to 600, not {minutes:g}.", minutes=self.minutes))
