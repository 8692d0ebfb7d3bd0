"""A sheet for a lesson on chance: guess, throw and tally, draw the chart, and compare."""

from collections.abc import Sequence
from math import ceil

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import moved, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Dice, outcomes, total
from boardgen.sheets.blank.writing_room import field, writing_line
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import sheet
from boardgen.sheets.parts.headline import text_area
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.type_sizes import is_large_print

_MOST_COLUMNS = 20
_LEAST_ROOM = (180.0, 245.0)
"""On smaller paper, the page is laid out at this size and scaled down."""
_LEAST_LARGE = 140.0
"""The height in which the page can be set in large print."""
_LABELS = 24.0
_STEP = 9.0


def chances(dice: Dice) -> dict[str, float]:
    """Of each total, or of each range of totals where they are too many for a column each."""
    totals = [(total(faces), chance) for faces, chance in outcomes(dice)]
    size = ceil(len(totals) / _MOST_COLUMNS)
    columns = [totals[first : first + size] for first in range(0, len(totals), size)]
    return {
        "–".join(map(str, dict.fromkeys((column[0][0], column[-1][0])))): sum(chance for _, chance in column)
        for column in columns
    }


def tally_sheet(ctx: Context) -> Page:
    room, say, theme, dice = text_area(ctx), ctx.words.say, ctx.theme, ctx.game.tracks[0].dice
    is_large = is_large_print(ctx)
    lines, marks = (1, 32) if is_large else (3, 50)
    scale = (
        1
        if is_large and room.height > _LEAST_LARGE
        else min(1, room.width / _LEAST_ROOM[0], room.height / _LEAST_ROOM[1])
    )
    area = Box(0, 0, room.width / scale, room.height / scale)
    odds = chances(dice)
    likeliest = max(odds.values())
    throws = max(10, min(60, round(10 / likeliest, -1)))
    highest = min(throws, 5 * ceil(throws * likeliest * 2 / 5 - 1e-9))  # twice what the commonest should come to
    large = Style("title", 26, theme.fonts.title_weight, color=theme.palette.accent)
    name = say("blank.tally.sheet")
    table = Box(0, 24 + 2 * _STEP, area.width, marks)
    chart = Box(_LABELS, table.bottom + _STEP + 6, area.width - _LABELS, area.height - table.bottom - 36 - 9 * lines)
    items = [
        ctx.lettering.fit(name, Box(0, 0, area.width * 0.55, 13), large, align="left").item,
        field(ctx, say("blank.tally.name"), area.width * 0.58, area.width, 11),
        _step(ctx, 1, say("blank.tally.guess", dice=dice.count), 18, area.width, line=True),
        _step(ctx, 2, say("blank.tally.throw", n=round(throws), dice=dice.count), table.y - _STEP - 2, area.width),
        _table(ctx, list(odds), table, dice),
        _step(ctx, 3, say("blank.tally.draw"), table.bottom + 4, area.width),
        _chart(ctx, list(odds), round(highest), chart),
        _step(ctx, 4, say("blank.tally.compare"), chart.bottom + 11, area.width),
        *(writing_line(ctx, 0, area.width, chart.bottom + 28 + line * 9) for line in range(lines)),
    ]
    return sheet(ctx, as_read(ctx, [moved(items, room.x, room.y, scale)]), name, first=True, ruler=False)


def _step(ctx: Context, number: int, words: str, y: float, width: float, line: bool = False) -> Item:
    """A numbered task, with a line for a short answer if wanted."""
    palette, badge = ctx.theme.palette, Box(0, y + 1, 7, 7)
    style = Style(size=11.5, weight=600, color=palette.ink)
    task = ctx.lettering.fit(words, Box(10, y, width - 10 - 28 * line, _STEP), style, 8, "left", leading=1.1)
    items: list[Item] = [
        Shape(rect(badge, 3.5), palette.tint, palette.accent, 0.35),
        ctx.lettering.fit(str(number), badge, style._replace(weight=800)).item,
        task.item,
    ]
    return Group((*items, writing_line(ctx, task.box.right + 3, task.box.right + 27, y + 7)) if line else tuple(items))


def _grid(ctx: Context, xs: Sequence[float], ys: Sequence[float], width: float) -> Shape:
    lines = [[(x, ys[0]), (x, ys[-1])] for x in xs] + [[(xs[0], y), (xs[-1], y)] for y in ys]
    outline = tuple(step for line in lines for step in polyline(line))
    return Shape(outline, stroke=ctx.theme.palette.soft_ink, width=width, cap="square")


def _headings(ctx: Context, names: Sequence[str], box: Box) -> list[Item]:
    step, style = box.width / len(names), Style(size=12, weight=800, color=ctx.theme.palette.ink)
    places = (box._replace(x=box.x + at * step, width=step).inset(0.4, 0) for at in range(len(names)))
    return [ctx.lettering.fit(name, place, style, 5, leading=1).item for name, place in zip(names, places, strict=True)]


def _table(ctx: Context, names: Sequence[str], box: Box, dice: Dice) -> Item:
    """Its columns stand right above those of the chart."""
    style, step = Style(size=9, weight=700, color=ctx.theme.palette.ink), (box.width - _LABELS) / len(names)
    ys = (box.y, box.y + 9, box.bottom - 11, box.bottom)
    rows = ("total" if dice.count > 1 else "face", "marks", "count")
    items: list[Item] = [
        Shape(rect(box._replace(height=9)), ctx.theme.palette.tint),
        _grid(ctx, [box.x, *(box.x + _LABELS + at * step for at in range(len(names) + 1))], ys, 0.25),
        *_headings(ctx, names, Box(box.x + _LABELS, box.y, box.width - _LABELS, 9)),
    ]
    for row, top, bottom in zip(rows, ys, ys[1:], strict=False):
        place = Box(box.x + 1.5, top, _LABELS - 3, bottom - top)
        items.append(ctx.lettering.fit(ctx.words.say(f"blank.tally.{row}"), place, style, 7, "left").item)
    return Group(tuple(items), label="tally")


def _chart(ctx: Context, names: Sequence[str], highest: int, box: Box) -> Item:
    """A box to colour in for each throw."""
    style = Style(size=9, weight=700, color=ctx.theme.palette.ink)
    xs = [box.x + at * box.width / len(names) for at in range(len(names) + 1)]
    ys = [box.bottom - count * box.height / highest for count in range(highest + 1)]
    items: list[Item] = [_grid(ctx, xs, ys, 0.1), _grid(ctx, xs, ys[::5], 0.25)]
    items += [ctx.lettering.line(str(n), box.x - 2, ys[n] + 1.1, style, "right") for n in range(0, highest + 1, 5)]
    axis = ctx.lettering.line(ctx.words.say("blank.tally.count"), 0, 0, style, "centre")
    items += [moved(axis, box.x - 12, box.centre[1], turn=-90), *_headings(ctx, names, box._replace(y=ys[0], height=8))]
    return Group(tuple(items), label="chart")
