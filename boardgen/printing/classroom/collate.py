"""Class sets: a teacher's page, and then each group's board, rules, cards and pieces."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from boardgen.drawing.scene import Page
from boardgen.messages import msg
from boardgen.printing.classroom.shared_sheets import piece_sheets
from boardgen.printing.classroom.stamps import Master, name_stamp, piece_stamp, stamped_page
from boardgen.printing.classroom.versions import Version
from boardgen.printing.options import PrintOptions
from boardgen.printing.print_size import sized
from boardgen.printing.sides import even, one_sided
from boardgen.problems import UsageError
from boardgen.sheets.context import Context
from boardgen.sheets.teacher.first_page import Plan, Team, teacher_sheet
from boardgen.sheets.tokens import needs

MAX_PAGES = 10_000

_Originals = list[tuple[Page, Master]]


class ClassSet(NamedTuple):
    pages: list[Page]
    boards: set[int]
    """Which of the pages show a board."""


def class_set(
    ctx: Context,
    groups: Sequence[tuple[int, Version]],
    draw_rules: Callable[[Context, int], list[Page]],
    square_mm: float,
    options: PrintOptions,
) -> ClassSet:
    """The pages for groups that each have a size and a version. `draw_rules` is told how many play."""
    alone, together = (one_sided, even) if options.backs else (list, list)
    sizes = [size for size, _ in groups]

    @cache
    def rules(size: int, mark: str) -> _Originals:
        own = next(version.level.ctx for _, version in groups if version.level.mark == mark)
        return _mastered(together(draw_rules(replace(own, label=None), size)), "rules")

    @cache
    def own_sheets(version: Version) -> tuple[_Originals, _Originals]:
        rest = [*_mastered(together(version.key), "key"), *_mastered(version.cards, "cards")]
        return _mastered(alone(version.board), "board"), rest

    def originals(size: int, version: Version) -> _Originals:
        board, rest = own_sheets(version)
        return [*board, *(() if options.shared_rules else rules(size, version.level.mark)), *rest]

    pieces = _pieces(ctx, sizes, square_mm, options)
    stamping = ctx
    if options.large_print:
        from boardgen.printing.large.large_sheets import with_large_type

        stamping = with_large_type(ctx)
    if (count := sum(len(originals(*group)) for group in groups) + len(pieces)) > MAX_PAGES:
        raise UsageError(
            msg(
                "A class set for {groups} groups, each with {pages:,} pages, is over {most:,} pages. "
                "Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf.",
                groups=len(sizes),
                pages=count // len(sizes),
                most=MAX_PAGES,
            )
        )
    front = 2 if options.backs else 1  # the teacher's sheet
    pages = list(together(draw_rules(ctx, max(sizes)))) if options.shared_rules else []
    board_pages: set[int] = set()
    numbers: list[list[int]] = [[] for _ in sizes]

    def add(new: Sequence[Page], owners: Iterable[int]) -> None:
        for owner in owners:
            numbers[owner] += range(front + len(pages) + 1, front + len(pages) + len(new) + 1)
        pages.extend(new)

    for group, (size, version) in enumerate(groups):
        words = ctx.words.say("class.group", n=group + 1)
        name, mark = name_stamp(stamping, words), piece_stamp(stamping, group + 1)
        own = [stamped_page(page, master, name, mark) for page, master in originals(size, version)]
        board_pages.update(front + len(pages) + at for at in range(len(own_sheets(version)[0])) if own[at].items)
        add([own[0]._replace(bookmark=words), *own[1:]], [group])
        for owners, page in pieces:
            if owners[-1] == group:
                add(alone([page]), owners)

    needed = {size: _needs(ctx, groups, size) for size in set(sizes)}
    plan = Plan(
        teams=[
            Team(size, version.letter, own_pages, version.level.mark, version.level.name, needed[size])
            for (size, version), own_pages in zip(groups, numbers, strict=True)
        ],
        sheets=1 + len(pages) // front,
        two_sided=options.backs,
        board_sheets=len(groups[0][1].board),
        shared_pieces=any(len(owners) > 1 for owners, _ in pieces),
        shared_rules=options.shared_rules,
        group_keys=options.group_keys,
    )
    return ClassSet([*alone([teacher_sheet(ctx, plan)]), *pages], board_pages)


def _pieces(
    ctx: Context, sizes: Sequence[int], square_mm: float, options: PrintOptions
) -> list[tuple[list[int], Page]]:
    owners: list[list[int]] = []

    def draw(each: Context, zoom: float) -> list[Page]:
        sheets = piece_sheets(each, sizes, square_mm / zoom, options.blank or not options.backs)
        owners.extend(groups for groups, _ in sheets)
        return [page for _, page in sheets]

    pages = sized(ctx, options, "tokens", draw)
    return list(zip(owners, pages, strict=True))


def _needs(ctx: Context, groups: Sequence[tuple[int, Version]], size: int) -> list[str]:
    """Where sets differ in their number of cards, that number is left out."""
    sets = {version.level.mark: version.level.ctx for _, version in groups}
    first, *others = (needs(each, size) for each in sets.values())
    varying = ctx.words.say("class.cut.own_cards")
    return list(dict.fromkeys(need if all(need in each for each in others) else varying for need in first))


def _mastered(pages: Sequence[Page], name: str) -> _Originals:
    return [(page, Master(page.items, f"sheet:{name}:{index}")) for index, page in enumerate(pages)]
