"""Tells the user how a questions file was understood."""

from pathlib import Path

from boardgen.model.game import Game
from boardgen.model.question_places import answers_place
from boardgen.reading.complaints import shown
from boardgen.resources import is_shipped


def how_read(game: Game) -> str | None:
    """One line, with the first question and its answer. None unless the game has a questions file of the user's."""
    first = next(iter(game.questions), None)
    if not (first and first.read_as and first.where) or is_shipped(Path(first.where.file)):
        return None
    count = f"{len(game.questions):,} question{'s' * (len(game.questions) > 1)}"
    asked = (
        shown(str(first.question))
        if first.question
        else f"the picture {shown(first.picture.name if first.picture else '')}"
    )
    answer = f"the answer {shown(str(first.answer))}" if first.answer else "no answer"
    told = f"Read {count} from {Path(first.where.file).name} as {first.read_as}. The first is {asked}"
    return f"{told}. This is a speaking game." if answers_place(game) == "none" else f"{told}, with {answer}."
