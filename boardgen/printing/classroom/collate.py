"""Class sets: a teacher's page, and then each group's board, rules, cards and pieces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.shapes import moved, polyline
from boardgen.printing.classroom.stamps import Master, name_stamp, piece_stamp, stamped_page
from boardgen.printing.classroom.versions import Version
from boardgen.printing.sides import even, one_sided
from boardgen.problems import UsageError
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, sheet
from boardgen.sheets.rules import rule_sheets
from boardgen.sheets.teacher.first_page import Plan, Team, teacher_sheet
from boardgen.sheets.tokens.token_pages import group_loads, piece_area

MAX_PAGES = 10_000
_BETWEEN = 7.0
"""The room between two groups' pieces on one sheet."""


class ClassSet(NamedTuple):
    pages: list[Page]
    boards: set[int]
    """Which of the pages show a board."""


def class_set(
    ctx: Context, sets: Sequence[Version], board: BoardPage, sizes: Sequence[int], square_mm: float, backs: bool = False
) -> ClassSet:
    """The pages for groups of these sizes, which take the versions in turn. With `backs`, for two-sided printing.

    The rules are in their one-page form, and picture `board`.
    """
    alone, together = (one_sided, even) if backs else (list, list)
    rules = {
        size: _mastered(together(rule_sheets(ctx, board, size, one_page=True)), f"rules:{size}") for size in set(sizes)
    }
    boards = [_mastered(alone(version.board), f"board:{number}") for number, version in enumerate(sets)]
    cards = [_mastered(version.cards, f"cards:{number}") for number, version in enumerate(sets)]
    pieces = _Pieces(ctx, sizes, square_mm)
    each = len(boards[0]) + len(rules[sizes[0]]) + len(sets[0].cards) + len(pieces.masters[sizes[0]])
    if each * len(sizes) > MAX_PAGES:
        raise UsageError(
            f"A class set for {len(sizes)} groups, each with {each:,} pages, is over {MAX_PAGES:,} pages. "
            "Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf."
        )
    front = 2 if backs else 1  # the teacher's sheet
    pages: list[Page] = []
    board_pages: set[int] = set()
    numbers: list[list[int]] = [[] for _ in sizes]

    def add(new: Sequence[Page], owners: range) -> None:
        for owner in owners:
            numbers[owner] += range(front + len(pages) + 1, front + len(pages) + len(new) + 1)
        pages.extend(new)

    for batch in pieces.batches():
        for group in batch:
            words, version = ctx.words.say("class.group", n=group + 1), group % len(sets)
            name, mark = name_stamp(ctx, words), piece_stamp(ctx, group + 1)
            originals = (*boards[version], *rules[sizes[group]], *cards[version])
            own = [stamped_page(page, master, name, mark) for page, master in originals]
            board_pages.update(front + len(pages) + index for index in range(len(boards[version])) if own[index].items)
            add([replace(own[0], bookmark=words), *own[1:]], range(group, group + 1))
        add(alone(list(pieces.pages(batch))), batch)

    letters = ascii_uppercase[: len(sets)] if len(sets) > 1 else [""]
    plan = Plan(
        teams=[Team(size, letters[group % len(sets)], numbers[group]) for group, size in enumerate(sizes)],
        sheets=1 + len(pages) // front,
        two_sided=backs,
        board_sheets=len(sets[0].board),
        shared_pieces=pieces.per_sheet > 1 and len(sizes) > 1,
    )
    return ClassSet([*alone([teacher_sheet(ctx, plan)]), *pages], board_pages)


def _mastered(pages: Sequence[Page], name: str) -> list[tuple[Page, Master]]:
    return [(page, Master(page.items, f"sheet:{name}:{index}")) for index, page in enumerate(pages)]


class _Pieces:
    """Each group's pieces. Where those of several fit on one sheet, they share it, in bands with one cut between."""

    def __init__(self, ctx: Context, sizes: Sequence[int], square_mm: float) -> None:
        self.ctx, self.sizes, self.area = ctx, sizes, piece_area(ctx)
        loads = {size: group_loads(ctx, square_mm, size) for size in set(sizes)}
        self.masters = {
            size: [Master(load.items, f"pieces:{size}:{index}") for index, load in enumerate(each)]
            for size, each in loads.items()
        }
        self.band = max(each[0].height for each in loads.values()) + _BETWEEN
        single = all(len(each) == 1 for each in loads.values())
        self.per_sheet = max(1, int((self.area.height + _BETWEEN) / self.band)) if single else 1
        art = [master.art for each in self.masters.values() for master in each]
        footer = sheet(ctx, art, ctx.words.say("pieces.sheet"), first=False).items[-1]
        self.footer = Master([footer], "pieces:footer")

    def batches(self) -> Iterator[range]:
        """The groups that share a sheet."""
        for first in range(0, len(self.sizes), self.per_sheet):
            yield range(len(self.sizes))[first : first + self.per_sheet]

    def pages(self, batch: range) -> Iterator[Page]:
        ctx, area = self.ctx, self.area
        names = [name_stamp(ctx, ctx.words.say("class.group", n=group + 1)) for group in batch]
        whose = names[0]
        if len(batch) > 1:
            whose = name_stamp(ctx, ctx.words.say("class.groups", first=batch[0] + 1, last=batch[-1] + 1))
        for masters in zip(*(self.masters[self.sizes[group]] for group in batch), strict=True):
            items: list[Item] = []
            for index, (group, master) in enumerate(zip(batch, masters, strict=True)):
                y = area.y + index * self.band
                items.append(moved(master.stamped(names[index], piece_stamp(ctx, group + 1)), area.x, y))
                if index:
                    line = [(ctx.margin, y - _BETWEEN / 3), (ctx.paper[0] - ctx.margin, y - _BETWEEN / 3)]
                    items.append(Group((cut(polyline(line)),), label="between-groups"))
            yield Page(*ctx.paper, (*items, *self.footer.stamped(whose)))
