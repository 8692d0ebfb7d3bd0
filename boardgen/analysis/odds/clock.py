"""How long play takes at a family's table. These are assumptions, and the report states them."""

from functools import lru_cache

from boardgen.engine.actions import (
    Action,
    Answer,
    DrawCard,
    LayBet,
    LayJoker,
    MovePawn,
    Pass,
    Roll,
    TakeBet,
    TakeOffer,
    TakeWay,
    Wait,
)
from boardgen.engine.rules import Rules
from boardgen.model.question_places import question_squares


@lru_cache(maxsize=2)
def seconds_for(rules: Rules) -> dict[type[Action], int]:
    pace = rules.game.pace
    choices: dict[type[Action], int] = dict.fromkeys(
        (LayJoker, LayBet, TakeBet, MovePawn, TakeWay, TakeOffer), pace.choice
    )
    return {Roll: pace.throw, Wait: pace.waiting, Answer: pace.question, DrawCard: pace.card, Pass: 0, **choices}


@lru_cache(maxsize=2)
def asking_squares(rules: Rules) -> list[frozenset[int]]:
    """By track: the squares where ending a move takes as long as an answer, since a question is printed there."""
    printed = question_squares(rules.game)
    return [frozenset(square for key, square in printed if key == track.key) for track in rules.game.tracks]


def assumption(rules: Rules) -> str:
    game = rules.game
    parts = [f"{game.pace.throw} seconds a throw", f"{game.pace.waiting} a turn spent waiting"]
    if game.questions or game.asks:
        parts.append(f"{game.pace.question} a question ({rules.right_answers:.0%} answered right)")
    if game.decks:
        parts.append(f"{game.pace.card} a card")
    if rules.has_choices:
        parts.append(f"{game.pace.choice} a choice")
    return f"Playing times assume {', '.join(parts[:-1])} and {parts[-1]}."


def most_actions(rules: Rules, players: int) -> int:
    """After how many actions a sampled game is given up: about eight hours of play on an ordinary board."""
    return max(3000, 5 * players * max(track.length * track.pieces_each for track in rules.game.tracks))
