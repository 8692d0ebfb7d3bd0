"""Versions of a game, each with the questions and their choices in another order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count as counting
from itertools import cycle, islice
from string import ascii_uppercase

from boardgen.drawing.scene import Page
from boardgen.messages import msg
from boardgen.model.question_places import question_squares
from boardgen.model.questions import Question
from boardgen.printing.classroom.levels import LevelSet
from boardgen.problems import UsageError
from boardgen.sheets.board import BoardPage, board_orientation, board_sheet
from boardgen.sheets.context import Context
from boardgen.sheets.parts.placed_questions import ordered_questions

MAX_SHUFFLED = 10_000
"""Questions in all the versions together."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Version:
    """The sheets that depend on the order of the questions. With backs, `cards` has them too."""

    board: Sequence[Page]
    cards: Sequence[Page]
    key: Sequence[Page] = ()
    """For a group to keep."""
    letter: str = ""
    """Empty if there is only one order."""
    level: LevelSet


def _on_one_sheet(ctx: Context) -> BoardPage:
    return board_sheet(ctx, *(ctx.paper[::-1] if board_orientation(ctx.game) == "landscape" else ctx.paper))


def versions(
    ctx: Context, count: int, seed: int | None, draw_board: Callable[[Context], BoardPage] = _on_one_sheet
) -> list[Context]:
    """A context for each version, whose game has the choices as that version prints them."""
    editions = list(_orders(ctx, count, seed))
    if not any(question.choices for question in ctx.game.questions):
        return [_repeated(each) for each in editions]
    from boardgen.printing.classroom.printed_choices import in_squares, shuffled

    editions = [
        replace(each, game=replace(each.game, questions=shuffled(each.game.questions, each.seed))) for each in editions
    ]
    return in_squares([_repeated(each) for each in editions], draw_board)


def handed_out(sets: Sequence[Version], turns: Sequence[str], groups: int) -> list[Version]:
    """Each group's copy. Groups take the marks in `turns` one after another, and those of one level its versions."""
    by_mark = {mark: cycle([each for each in sets if each.level.mark == mark]) for mark in turns}
    return [next(by_mark[mark]) for mark in islice(cycle(turns), groups)]


def _repeated(ctx: Context) -> Context:
    """With a question for every square that is to have one. Each round after the first has an order of its own."""
    game, wanted = ctx.game, len(question_squares(ctx.game))
    if len(game.questions) >= wanted:
        return ctx
    questions = ordered_questions(game, ctx.seed)
    while len(questions) < wanted:
        again = ordered_questions(game, (ctx.seed or 0) * 1000 + len(questions))
        questions += again[::-1] if again[0] is questions[-1] else again
    return replace(ctx, game=replace(game, questions=tuple(questions[:wanted])), seed=None)


def _orders(ctx: Context, count: int, seed: int | None) -> list[Context]:
    """Each with its label, and the seed of an order that, if possible, no other has."""
    if count == 1:
        return [replace(ctx, seed=seed)]
    if len(ctx.game.questions) < 2:
        raise UsageError(msg("--versions shuffles a game's `questions`, and this game has none to shuffle."))
    if count > (most := MAX_SHUFFLED // len(ctx.game.questions)):
        raise UsageError(
            msg(
                "--versions {count} of {questions:,} questions is over {limit:,} questions in all. "
                "Use --versions {most}, or fewer questions.",
                count=count,
                questions=len(ctx.game.questions),
                limit=MAX_SHUFFLED,
                most=most,
            )
        )
    seeds: dict[tuple[Question, ...], int] = {}
    for each in islice(counting(1000 * abs(seed or 0)), 1000):
        seeds.setdefault(tuple(ordered_questions(ctx.game, each)), each)
        if len(seeds) == count:
            break
    found = list(seeds.values())
    labels = [ctx.words.say("class.version", letter=letter) for letter in ascii_uppercase[:count]]
    return [
        replace(ctx, label=" · ".join(filter(None, (ctx.label, label))), seed=found[i % len(found)])
        for i, label in enumerate(labels)
    ]
