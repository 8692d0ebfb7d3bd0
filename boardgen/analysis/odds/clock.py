"""How long play takes at a family's table. These are assumptions, and the report states them."""

from functools import lru_cache

from boardgen.engine.rules import Rules

SECONDS = {"throw": 10, "wait": 2, "answer": 20, "card": 10, "joker": 5, "bet": 5, "home": 5, "pass": 0}
"""By kind of action. A throw includes its move."""


@lru_cache(maxsize=1)
def question_squares(rules: Rules) -> list[frozenset[int]]:
    """By track: the squares where ending a move takes as long as an answer, since a question is printed there."""
    game = rules.game
    printed = bool(game.questions) and not game.asks
    return [
        frozenset(n for n in range(track.start + 1, track.length) if printed and n not in track.squares)
        for track in game.tracks
    ]


def assumption(rules: Rules) -> str:
    game = rules.game
    parts = [f"{SECONDS['throw']} seconds a throw", f"{SECONDS['wait']} a turn spent waiting"]
    if game.questions or game.asks:
        parts.append(f"{SECONDS['answer']} a question ({rules.right_answers:.0%} answered right)")
    if game.decks:
        parts.append(f"{SECONDS['card']} a card")
    if rules.has_choices:
        parts.append(f"{SECONDS['joker']} a joker or bet")
    return f"Playing times assume {', '.join(parts[:-1])} and {parts[-1]}."


def most_actions(rules: Rules, players: int) -> int:
    """After how many actions a sampled game is given up: about eight hours of play on an ordinary board."""
    return max(3000, 5 * players * max(track.length for track in rules.game.tracks))
