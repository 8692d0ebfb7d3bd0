"""Tells the user how a questions file was understood."""

from pathlib import Path

from boardgen.messages import msg, sentences
from boardgen.model.game import Game
from boardgen.model.question_places import answers_place
from boardgen.reading.complaints import shown
from boardgen.resources import is_shipped


def how_read(game: Game) -> str | None:
    """One line, with the first question and its answer. None unless the game has a questions file of the user's."""
    first = next(iter(game.questions), None)
    if not (first and first.read_as and first.where) or is_shipped(Path(first.where.file)):
        return None
    if first.question:
        asked = shown(str(first.question))
    else:
        asked = msg("the picture {name}", name=shown(first.picture.name if first.picture else ""))
    read = msg(
        "Read {count:,} {count:question|questions} from {file} as {how}.",
        count=len(game.questions),
        file=Path(first.where.file).name,
        how=first.read_as,
    )
    if answers_place(game) == "none":
        return sentences(read, msg("The first is {asked}. This is a speaking game.", asked=asked))
    if first.answer:
        return sentences(
            read, msg("The first is {asked}, with the answer {answer}.", asked=asked, answer=shown(str(first.answer)))
        )
    return sentences(read, msg("The first is {asked}, with no answer.", asked=asked))
