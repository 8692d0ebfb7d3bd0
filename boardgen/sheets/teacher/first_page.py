"""The first page of a class set: what to print, cut and bring, and which pages are whose."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import moved, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Dice
from boardgen.model.question_places import answers_place
from boardgen.sheets.cards.card_contents import is_folded
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import sheet
from boardgen.sheets.parts.headline import headline, text_area
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.tokens.supplies import supplies

_LEAST_ROOM = (180.0, 245.0)
"""On smaller paper, the page is laid out at this size and scaled down."""
_ROW = 6.2


class Team(NamedTuple):
    """One group of pupils, with the letter of its version ("" if there is only one) and its page numbers."""

    size: int
    version: str
    pages: Sequence[int]
    mark: str = ""
    """The letter of its set of questions, if there is one for each level."""
    level: str = ""
    needs: Sequence[str] = ()


class Plan(NamedTuple):
    teams: Sequence[Team]
    sheets: int
    """Of paper, the teacher's included."""
    two_sided: bool
    board_sheets: int
    shared_pieces: bool
    """Whether the pieces of several groups are on one sheet."""
    shared_rules: bool = False
    group_keys: bool = False


def teacher_sheet(ctx: Context, plan: Plan) -> Page:
    room, name = text_area(ctx), ctx.words.say("class.sheet")
    scale = min(1, room.width / _LEAST_ROOM[0], room.height / _LEAST_ROOM[1])
    area = Box(0, 0, room.width / scale, room.height / scale)
    head, y = headline(ctx, area, name)
    items = [head, _figures(ctx, plan, Box(0, y, area.width, 21))]
    y += 26
    for title, lines in _tasks(ctx, plan).items():
        item, y = _checklist(ctx, title, lines, y, area.width)
        items.append(item)
    if (len(plan.teams) + 1) * _ROW <= area.height - y:
        items.append(_table(ctx, plan, Box(0, y, area.width, area.height - y)))
    scale *= min(1, area.height / y)
    return sheet(ctx, as_read(ctx, [moved(items, room.x, room.y, scale)]), name, first=True, ruler=False)


def _minutes(ctx: Context, plan: Plan) -> int | None:
    """The mean playing time of the slowest size of group."""
    known = [ctx.facts.minutes[team.size] for team in plan.teams if team.size in ctx.facts.minutes]
    return max(1, round(max(known))) if known else None


def _tasks(ctx: Context, plan: Plan) -> dict[str, list[str]]:
    def say(key: str, wanted: object = True, **values: object) -> list[str]:
        return [ctx.words.say(f"class.{key}", **values)] if wanted else []

    sizes = Counter(team.size for team in plan.teams)
    groups = [line for size, count in sizes.items() for line in say("sized", n=count, size=size)]
    things = [thing for _, thing in supplies(ctx.game).throwers]
    ordinary = sum(each.count for each in things if each.kind == "cube" and each.faces == Dice().faces) * len(
        plan.teams
    )
    versions, minutes = len({team.version for team in plan.teams}), _minutes(ctx, plan)
    answers, needs = answers_place(ctx.game), {team.size: team.needs for team in plan.teams}
    marks = {team.mark: team.level for team in plan.teams if team.mark}
    levels = [f"{mark}\xa0=\xa0{level}" for mark, level in marks.items()]
    return {
        "print": [
            *say("print.two_sided" if plan.two_sided else "print.one_sided", n=plan.sheets),
            *say("print.collated"),
            *say("print.shared_rules", plan.shared_rules),
            *say("print.group_keys", plan.group_keys),
            *say("print.answers", answers == "key" and not plan.group_keys),
            *say(f"print.on_{answers}", answers in ("card", "back")),
        ],
        "cut": [
            *say("cut.shared", plan.shared_pieces),
            *say("cut.tiles", plan.board_sheets > 1, n=plan.board_sheets),
            *(line for size, pieces in needs.items() for line in say("cut.pieces", size=size, pieces=pieces)),
            *say("cut.fold", is_folded(ctx.game)),
            *say("cut.stack"),
        ],
        "bring": [
            *say("bring.tools"),
            *say("bring.dice", ordinary, n=ordinary),
            *say("bring.clips", any(each.kind == "spinner" for each in things)),
        ],
        "play": [
            *say("play.groups", groups=groups),
            *say("play.levels", levels, sets=levels),
            *say("play.orders" if answers == "none" else "play.versions", versions > 1, n=versions),
            *say("play.time", minutes, n=minutes),
            *say("play.limit", ctx.time_limit, n=round(ctx.time_limit or 0)),
        ],
    }


def _figures(ctx: Context, plan: Plan, box: Box) -> Item:
    palette = ctx.theme.palette
    pupils = sum(team.size for team in plan.teams)
    known = {"pupils": pupils, "groups": len(plan.teams), "sheets": plan.sheets, "minutes": _minutes(ctx, plan)}
    figures = {key: number for key, number in known.items() if number}
    step = (box.width + 4) / len(figures)
    large, small = Style(size=26, weight=900, color=palette.accent), Style(size=9, weight=600, color=palette.ink)
    items: list[Item] = []
    for index, (key, number) in enumerate(figures.items()):
        tile = box._replace(x=box.x + index * step, width=step - 4)
        words = ctx.words.say(f"class.figure.{key}", n=number)
        items += [
            Shape(rect(tile, ctx.theme.style.corner), palette.tint, edge=0.25),
            ctx.lettering.line(str(number), tile.centre[0], tile.y + 10.5, large, "centre"),
            ctx.lettering.fit(words, Box(tile.x + 2, tile.y + 12.4, tile.width - 4, 7.4), small, valign="top").item,
        ]
    return Group(tuple(items))


def _checklist(ctx: Context, title: str, lines: Sequence[str], y: float, width: float) -> tuple[Item, float]:
    """A heading with its lines beside it, each with a box to tick, and the height at which the next may begin."""
    palette = ctx.theme.palette
    bold = Style(size=12.5, weight=800, color=palette.accent)
    items: list[Item] = [
        ctx.lettering.fit(ctx.words.say(f"class.{title}.title"), Box(0, y - 0.5, 26, 5.5), bold, align="left").item
    ]
    for line in lines:
        block = ctx.lettering.block(line, width - 34, Style(size=10, color=palette.ink))
        items += [Shape(rect(Box(28.5, y + 0.7, 3, 3), 0.5), stroke=palette.soft_ink, width=0.25), block.at(34, y)]
        y += block.height + 1.3
    return Group(tuple(items)), y + 3


def _table(ctx: Context, plan: Plan, box: Box) -> Item:
    """Each group's pages, with room to write its names in."""
    palette = ctx.theme.palette
    columns = {
        "group": [str(number + 1) for number in range(len(plan.teams))],
        "pupils": [str(team.size) for team in plan.teams],
        "set": [team.mark and f"{team.mark}: {team.level}" for team in plan.teams],
        "version": [team.version for team in plan.teams],
        "pages": [_ranges(team.pages) for team in plan.teams],
        "names": [" "] * len(plan.teams),
    }
    step = min(9, (box.height - _ROW) / len(plan.teams))
    plain, bold = Style(size=10, color=palette.ink), Style(size=9, weight=800, color=palette.ink)
    items: list[Item] = [Shape(rect(box._replace(height=_ROW), 1), palette.tint)]
    x = box.x + 2
    for key, cells in columns.items():
        if cells[0]:
            items.append(ctx.lettering.line(ctx.words.say(f"class.table.{key}"), x, box.y + 4.2, bold))
            width = 32 if key in ("pages", "set") else 19
            for row, cell in enumerate(cells):
                place = Box(x, box.y + _ROW + row * step, width - 2, step)
                items.append(ctx.lettering.fit(cell, place, plain, 5, "left", leading=1).item)
            x += width
    for row in range(len(plan.teams) + 1):
        y = box.y + _ROW + row * step
        items.append(Shape(polyline([(box.x, y), (box.right, y)]), stroke=palette.soft_ink, width=0.1))
    return Group(tuple(items), label="groups")


def _ranges(numbers: Sequence[int]) -> str:
    firsts = [n for n in numbers if n - 1 not in numbers]
    lasts = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True))
