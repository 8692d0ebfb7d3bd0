"""Which question goes in which square, or on which card. Board, cards and key all ask here, so they agree."""

import random
from collections.abc import Mapping

from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.model.question_places import TrackSquare, answers_place, free_squares, question_squares
from boardgen.model.questions import Question
from boardgen.problems import Finding


def ordered_questions(game: Game, seed: int | None = None) -> list[Question]:
    """The questions in the file's order, or shuffled by `seed`. Cards are numbered in this order, from 1."""
    if seed is None:
        return list(game.questions)
    chance = random.Random(seed)  # only `random()` is promised to stay the same in every Python
    return sorted(game.questions, key=lambda _: chance.random())


def placed_questions(game: Game, seed: int | None = None) -> Mapping[TrackSquare, Question]:
    """The question in each square that has one."""
    return dict(zip(question_squares(game), ordered_questions(game, seed), strict=False))


def spare_questions(game: Game, seed: int | None = None) -> list[Question]:
    """The questions that find no square."""
    return [] if game.asks else ordered_questions(game, seed)[len(free_squares(game)) :]


def misfit(game: Game) -> Finding | None:
    """A warning if there are more questions than plain squares, or fewer."""
    questions, squares = len(game.questions), len(free_squares(game))
    if game.asks or not questions or questions == squares:
        return None
    counts = msg(
        "{questions} {questions:question|questions} for {squares} plain {squares:square|squares}",
        questions=questions,
        squares=squares,
    )
    gap = abs(questions - squares)
    if questions > squares:
        message = msg("This game has {counts}, so {gap} {gap:is|are} not on the board.", counts=counts, gap=gap)
        suggestion = msg(
            "The answer key lists what is left over. To use every question, make the track longer, or give some "
            "squares `ask: true` to print them all as cards."
        )
        if answers_place(game) == "none":
            suggestion = msg("Make the track longer, or give some squares `ask: true` for cards.")
    else:
        message = msg(
            "This game has {counts}, so {gap} {gap:square|squares} will have no question.", counts=counts, gap=gap
        )
        suggestion = msg(
            "The questions are spread evenly. To fill the board, add {gap} more or make the track shorter.", gap=gap
        )
    code = "too-many-questions" if questions > squares else "too-few-questions"
    return Finding(
        code=code, severity="warning", message=message, suggestion=suggestion, where=game.lines.get("questions")
    )
