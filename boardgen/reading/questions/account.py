"""Tells the user how a questions file was understood."""

from pathlib import Path

from boardgen.model.game import Game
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
    return f"Read {count} from {Path(first.where.file).name} as {first.read_as}. The first is {asked}, with {answer}."
