"""The kinds of computer player, by the names that `--player` takes."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from boardgen.engine.actions import Action, Options
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules

if TYPE_CHECKING:
    from boardgen.bots.sensible import Sensible

Chooser = Callable[[Match, Options], Action]
KINDS = ("sensible", "random", "best")
"""`best` needs the whole game solved, so it comes from `analysis.odds.best`."""


def chooser(kind: str, rules: Rules, random: Random) -> Chooser:
    if kind == "random":
        return lambda match, options: random.choice(options.actions)
    return lambda match, options: sensible(rules)(match, options)


@lru_cache(maxsize=2)
def sensible(rules: Rules) -> "Sensible":
    """One player serves all the tables of a game, so that it weighs each choice only once."""
    from boardgen.bots.sensible import Sensible

    return Sensible(rules)
