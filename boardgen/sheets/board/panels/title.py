"""The board's title, with who can play."""

from __future__ import annotations

from functools import partial

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, fitting, moved, rect
from boardgen.drawing.text.lettering import Fitted, Style
from boardgen.model.game import Laps
from boardgen.sheets.context import Context

_LEAD = 0.46
"""The size of a title's first words, where its last stands large beneath them."""
_SHORT = 7
"""A subtitle with no more letters than this for each square of its box can be larger, and still keep to one line."""
_LEAST_HEIGHT = 4.0
"""In mm. A title that would get less has its box to itself: the rule sheet says who can play."""


def title(ctx: Context, box: Box) -> Item:
    """Who can play goes under the title, or beside it where that lets the title be larger."""
    box = box.inset(box.width * 0.02, 0)
    (x, y), unit = box.centre, min(max(min(box.height * 0.12, box.width * 0.055), 4.2), box.height * 0.28)
    pill, tag = _players(ctx, box.width, unit)
    parts: tuple[Item, ...]
    if (left_over := box.height - tag.height - unit / 4) >= _LEAST_HEIGHT:
        name, size = _heading(ctx, box.width, left_over)
        top = y - (size.height + unit / 4 + tag.height) / 2
        parts = moved(name, x - size.width / 2, top), moved(pill, x - tag.width / 2, top + size.height + unit / 4)
    else:
        name, size = _heading(ctx, box.width, box.height)
        parts = (moved(name, x - size.width / 2, y - size.height / 2),)
    if box.width > 5 * box.height:
        pill, tag = _players(ctx, box.width * 0.4, min(box.height * 0.4, max(box.height * 0.25, 4.4)))
        gap = box.height * 0.3
        name, wider = _heading(ctx, box.width - tag.width - gap, box.height)
        if tag.height <= box.height and (len(parts) == 1 or wider.width > size.width * 1.05):
            left = x - (wider.width + gap + tag.width) / 2
            parts = moved(name, left, y - wider.height / 2), moved(pill, left + wider.width + gap, y - tag.height / 2)
    return Group(parts, label="title")


def _heading(ctx: Context, width: float, height: float) -> tuple[Item, Box]:
    """The title over its subtitle, with the box that they take, which starts at (0, 0)."""
    if not (text := ctx.game.subtitle):
        return _name(ctx, width, height)
    least = ctx.smallest_type * PT
    words = ctx.words.text(text)
    em = max(least, min(height * (0.16 if len(words) > _SHORT * width / height else 0.22), width * 0.05))
    style = Style(size=em / PT, weight=700, italic=True, color=ctx.theme.palette.title)
    if ctx.theme.style.title == "outlined" and ctx.ink == "color":
        style = style._replace(halo=ctx.theme.palette.title_edge, halo_width=em * 0.08)
    is_short = "\n" not in words and ctx.lettering.width(words, style) * max(0.8, least / em) <= width
    room = Box(0, 0, width, em * 1.15 if is_short else max(least * 1.15, min(height * 0.5, em * 2.3)))
    fit = partial(ctx.lettering.fit, words, min_size=ctx.smallest_type, valign="top", leading=1.12, where=text.where)
    if not (under := fit(room, style)).fits:  # more lines, in the smallest type
        under = fit(room._replace(height=max(room.height, height * 0.5)), style._replace(size=ctx.smallest_type))
    gap, air = max(em * 0.2, height * 0.05), max(0, height - 25) * 0.15
    name, size = _name(ctx, width, max(height - under.box.height - gap - air, height * 0.3))
    whole = Box(0, 0, max(size.width, under.box.width), size.height + gap + under.box.height)
    below = moved(under.item, (whole.width - width) / 2, size.height + gap)._replace(label="subtitle")
    return Group((moved(name, (whole.width - size.width) / 2), below)), whole


def _name(ctx: Context, width: float, height: float) -> tuple[Item, Box]:
    """The title as large as its ink fits, with the box that it takes, which starts at (0, 0)."""
    words, room = ctx.words.text(ctx.game.title), Box(0, 0, width, height)
    whole = _set(ctx, words, room, min(height, width * 0.3) / PT)
    one_line = min(height / PT / 1.08, whole.size * width / (ctx.lettering.width(words, _style(ctx, whole.size)) or 1))
    if whole.size * 0.8 < one_line < whole.size:  # a little smaller is better than broken
        whole = _set(ctx, words, room, one_line - 0.01)
    options = [(whole.size, _styled(ctx, words, room, whole.size))]
    lead, _, last = words.rpartition(" ")
    if _ends_in_a_name(words) and not ctx.game.subtitle:  # which would make three sizes of type
        name = _set(ctx, last, room, height / PT / (1.1 + _LEAD))
        first = _set(ctx, lead, room._replace(height=name.size * PT * _LEAD * 1.1), name.size * _LEAD)
        if first.size > max(name.size * 0.28, 9) and first.fits:
            gap = name.size * PT * (0.01 if ctx.theme.style.title == "outlined" else 0.13)
            lower, upper = _styled(ctx, last, room, name.size), _styled(ctx, lead, room, first.size)
            options.append(
                (name.size / 1.2, Group((moved(upper, 0, bounds(lower).y - bounds(upper).bottom - gap), lower)))
            )
    item = max(options, key=lambda option: option[0])[1]
    ink = bounds(item)
    scale = min(width / (ink.width or 1), height / (ink.height or 1), 1.3)
    size = Box(0, 0, ink.width * scale, ink.height * scale)
    return Group((item,), fitting(ink, size)), size


def _ends_in_a_name(title: str) -> bool:
    """Such as "The Game of the Goose", whose last word follows a small one."""
    words = title.split()
    return 4 <= len(words) <= 6 and words[-2].islower() and len(words[-2]) <= 5 and len(words[-1]) >= 3


def _style(ctx: Context, size: float) -> Style:
    return Style("title", size, ctx.theme.fonts.title_weight, color=ctx.theme.palette.title)


def _set(ctx: Context, text: str, box: Box, size: float, style: Style | None = None) -> Fitted:
    where = ctx.game.title.where
    return ctx.lettering.fit(
        text, box, style or _style(ctx, size), min(size, ctx.smallest_type), leading=1.08, where=where
    )


def _styled(ctx: Context, text: str, box: Box, size: float) -> Item:
    """Words of the title in the theme's manner."""
    manner, edge, em = ctx.theme.style.title, ctx.theme.palette.title_edge, size * PT
    style = _style(ctx, size)
    if ctx.ink == "outline" and em > 13:
        hollow = style._replace(color="#ffffff", halo="#000000", halo_width=min(0.45, 0.1 + em * 0.015))
        return _set(ctx, text, box, size, hollow).item
    if manner == "outlined":
        style = style._replace(halo=edge, halo_width=em * 0.05)
    letters = _set(ctx, text, box, size, style).item
    if manner != "shadowed":
        return letters
    shade = _set(ctx, text, box, size, style._replace(color=edge)).item._replace(finding=None)
    return Group((moved(shade, em * 0.03, em * 0.035)._replace(role="backdrop"), letters))


def _players(ctx: Context, width: float, line: float) -> tuple[Item, Box]:
    """Players, ages and goal on a label whose lines are each so high, with its box, which starts at (0, 0)."""
    game, palette = ctx.game, ctx.theme.palette
    words = ctx.words.say("board.players", least=game.min_players, most=game.max_players)
    if ages := ctx.words.text(game.ages):
        words += " · " + (ctx.words.say("board.ages", ages=ages.replace("-", "–")) if ages[0].isdigit() else ages)
    if isinstance(game.win, Laps):
        words += " · " + ctx.words.say("board.laps", n=game.win.count)
    elif game.together:
        words += " · " + ctx.words.say("board.together")
    elif game.badges:
        words += " · " + ctx.words.say("board.all_topics", n=len(game.badges))
    elif game.win:
        words += " · " + ctx.words.say("board.goal", amount=ctx.words.amount(game.win))
    line = max(line, ctx.smallest_type * PT / 0.62)
    style = Style(size=line * 0.62 / PT, weight=800, color=palette.ink)
    room = Box(0, 0, width - line * 0.7, line)
    if ctx.lettering.width(words, style) * max(0.85, ctx.smallest_type / style.size) > room.width:
        words = "\n".join(words.rsplit(" · ", 1))
        needed = ctx.lettering.block(words, room.width, style._replace(size=ctx.smallest_type), leading=1.15).height
        room = room._replace(height=max(line * 1.5, min(needed + 0.01, line * 3)))
    fitted = ctx.lettering.fit(words, room, style, ctx.smallest_type, where=game.ages.where if game.ages else None)
    pill = Box(0, 0, min(width, fitted.box.width + line), fitted.box.height + line * 0.3)
    text = moved(fitted.item, pill.centre[0] - room.centre[0], pill.centre[1] - room.centre[1])
    return Group((Shape(rect(pill, line / 2), palette.panel), text)), pill
