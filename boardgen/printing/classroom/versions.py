"""Versions of a game, each with the questions and their choices in another order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count as counting
from itertools import islice
from string import ascii_uppercase

from boardgen.drawing.scene import Page
from boardgen.model.questions import Question
from boardgen.printing.classroom.printed_choices import in_squares, shuffled
from boardgen.problems import UsageError
from boardgen.sheets.board import BoardPage, board_orientation, board_sheet
from boardgen.sheets.context import Context
from boardgen.sheets.parts.placed_questions import ordered_questions

MAX_SHUFFLED = 10_000
"""Questions in all the versions together."""


@dataclass(frozen=True)
class Version:
    """The sheets that depend on the order of the questions. With backs, `cards` has them too."""

    board: Sequence[Page]
    cards: Sequence[Page]


def _on_one_sheet(ctx: Context) -> BoardPage:
    return board_sheet(ctx, *(ctx.paper[::-1] if board_orientation(ctx.game) == "landscape" else ctx.paper))


def versions(
    ctx: Context, count: int, seed: int | None, draw_board: Callable[[Context], BoardPage] = _on_one_sheet
) -> list[Context]:
    """A context for each version, whose game has the choices as that version prints them."""
    editions = [
        replace(each, game=replace(each.game, questions=shuffled(each.game.questions, each.seed)))
        if any(question.choices for question in each.game.questions)
        else each
        for each in _orders(ctx, count, seed)
    ]
    return in_squares(editions, draw_board)


def _orders(ctx: Context, count: int, seed: int | None) -> list[Context]:
    """Each with its label, and the seed of an order that, if possible, no other has."""
    if count == 1:
        return [replace(ctx, seed=seed)]
    if len(ctx.game.questions) < 2:
        raise UsageError("--versions shuffles a game's `questions`, and this game has none to shuffle.")
    if count > (most := MAX_SHUFFLED // len(ctx.game.questions)):
        raise UsageError(
            f"--versions {count} of {len(ctx.game.questions):,} questions is over {MAX_SHUFFLED:,} questions in all. "
            f"Use --versions {most}, or fewer questions."
        )
    seeds: dict[tuple[Question, ...], int] = {}
    for each in islice(counting(1000 * abs(seed or 0)), 1000):
        seeds.setdefault(tuple(ordered_questions(ctx.game, each)), each)
        if len(seeds) == count:
            break
    found = list(seeds.values())
    return [
        replace(ctx, label=ctx.words.say("class.version", letter=ascii_uppercase[i]), seed=found[i % len(found)])
        for i in range(count)
    ]
