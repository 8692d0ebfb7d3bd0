"""How long play takes at a family's table. These are assumptions, and the report states them."""

from functools import lru_cache
from typing import get_args

from boardgen.engine.actions import Action, Answer, DrawCard, Pass, Roll, Wait
from boardgen.engine.rules import Rules
from boardgen.messages import listed, msg
from boardgen.model.question_places import question_squares


@lru_cache(maxsize=2)
def seconds_for(rules: Rules) -> dict[type[Action], int]:
    pace = rules.game.pace
    choices: dict[type[Action], int] = dict.fromkeys(get_args(Action), pace.choice)
    return choices | {Roll: pace.throw, Wait: pace.waiting, Answer: pace.question, DrawCard: pace.card, Pass: 0}


@lru_cache(maxsize=2)
def asking_squares(rules: Rules) -> list[frozenset[int]]:
    """By track: the squares where ending a move takes as long as an answer, since a question is printed there."""
    printed = question_squares(rules.game)
    return [frozenset(square for key, square in printed if key == track.key) for track in rules.game.tracks]


def assumption(rules: Rules) -> str:
    game = rules.game
    parts = [
        msg("{seconds} seconds a throw", seconds=game.pace.throw),
        msg("{seconds} a turn spent waiting", seconds=game.pace.waiting),
    ]
    if game.questions or game.asks:
        parts.append(
            msg(
                "{seconds} a question ({right_answers:.0%} answered right)",
                seconds=game.pace.question,
                right_answers=rules.right_answers,
            )
        )
    if game.decks:
        parts.append(msg("{seconds} a card", seconds=game.pace.card))
    if rules.has_choices:
        parts.append(msg("{seconds} a choice", seconds=game.pace.choice))
    return msg("Playing times assume {times}.", times=listed(parts, "and"))


def most_actions(rules: Rules, players: int) -> int:
    """After how many actions a sampled game is given up: about eight hours of play on an ordinary board."""
    return max(3000, 5 * players * max(track.length * track.pieces_each for track in rules.game.tracks))
