"""Where a game's questions and answers are printed. The sheets, the rules and the playing time all ask here."""

from typing import Literal

from boardgen.model.game import Game
from boardgen.model.handout import distinct
from boardgen.model.text import Text

TrackSquare = tuple[str, int]
"""A track's key and a square's number."""


def free_squares(game: Game) -> list[TrackSquare]:
    """The squares that can take a question: all that show and do nothing else, but for the start and the finish."""
    return [
        (track.key, number)
        for track in game.tracks
        for number in game.route(track).between
        if not ((square := track.square(number)).acts or square.text or square.name or square.icon)
        and not game.route(track).crossing(number)
    ]


def question_squares(game: Game) -> list[TrackSquare]:
    """Too few questions are spread evenly, unless they repeat. With `ask`, all are on cards instead."""
    squares = [] if game.asks or not game.questions else free_squares(game)
    count = len(squares) if game.handout.repeat_questions else min(len(squares), len(game.questions))
    return [squares[(2 * number + 1) * len(squares) // (2 * count)] for number in range(count)]


def answers_place(game: Game) -> Literal["none", "key", "card", "back"]:
    """Where the players look an answer up. Without any it is a speaking game. A folded card has them on its back."""
    if not any(each.answer for each in game.questions):
        return "none"
    place = game.handout.print_answers if game.asks else "key"
    return "back" if place == "fold" else place


def topics(game: Game) -> tuple[Text, ...]:
    """In the order of the questions file. Each has a pile of its own."""
    return game.handout.all_topics or distinct(each.topic for each in game.questions)
