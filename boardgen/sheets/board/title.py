"""The board's title, with who can play."""

from __future__ import annotations

from dataclasses import replace

from boardgen.drawing.lettering import Fitted, Style
from boardgen.drawing.scene import PT, Box, Group, Item, Shape
from boardgen.drawing.shapes import bounds, fitting, moved, rect
from boardgen.game.model import Laps
from boardgen.sheets.board.room import around
from boardgen.sheets.context import Context

_LEAD = 0.46
"""The size of a title's first words, where its last stands large beneath them."""


def title(ctx: Context, box: Box) -> Item:
    """The players go under the title, or beside it in a long, low box."""
    box = box.inset(box.width * 0.02, 0)
    if box.width > 5 * box.height:
        pill = _players(ctx, Box(0, 0, box.width * 0.3, min(box.height * 0.55, max(box.height * 0.3, 4.6))))
        tag, gap = bounds(pill), box.height * 0.35
        name, size = _name(ctx, box.width - tag.width - gap, box.height)
        left, middle = box.centre[0] - (size.width + gap + tag.width) / 2, box.centre[1]
        parts = (
            moved(name, left, middle - size.height / 2),
            moved(pill, left + size.width + gap - tag.x, middle - tag.centre[1]),
        )
        return Group(parts, label="title")
    unit = min(max(min(box.height * 0.12, box.width * 0.055), 4.2), box.height * 0.28)
    name, size = _name(ctx, box.width, box.height - unit * 1.25)
    top = box.centre[1] - (size.height + unit * 1.25) / 2
    pill = _players(ctx, Box(box.x, top + size.height + unit * 0.25, box.width, unit))
    return Group((moved(name, box.centre[0] - size.width / 2, top), pill), label="title")


def _name(ctx: Context, width: float, height: float) -> tuple[Item, Box]:
    """The title as large as its ink fits, with the box that it takes, which starts at (0, 0)."""
    words, room = ctx.words.text(ctx.game.title), Box(0, 0, width, height)
    whole = _set(ctx, words, room, min(height, width * 0.3) / PT)
    options = [(whole.size, _styled(ctx, words, room, whole.size))]
    lead, _, last = words.rpartition(" ")
    if _ends_in_a_name(words):
        name = _set(ctx, last, room, height / PT / (1.1 + _LEAD))
        first = _set(ctx, lead, replace(room, height=name.size * PT * _LEAD * 1.1), name.size * _LEAD)
        if first.size > max(name.size * 0.28, 9) and first.fits:
            gap = name.size * PT * (0.01 if ctx.theme.style.title == "outlined" else 0.09)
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
    return len(words) >= 4 and words[-2].islower() and len(words[-2]) <= 5 and len(words[-1]) >= 3


def _style(ctx: Context, size: float) -> Style:
    return Style("title", size, ctx.theme.fonts.title_weight, color=ctx.theme.palette.title)


def _set(ctx: Context, text: str, box: Box, size: float, style: Style | None = None) -> Fitted:
    where = ctx.game.title.where
    return ctx.lettering.fit(text, box, style or _style(ctx, size), min(size, 5), leading=1.08, where=where)


def _styled(ctx: Context, text: str, box: Box, size: float) -> Item:
    """Words of the title in the theme's manner."""
    manner, edge, em = ctx.theme.style.title, ctx.theme.palette.title_edge, size * PT
    style = _style(ctx, size)
    if ctx.ink == "outline" and em > 9:
        return _set(ctx, text, box, size, replace(style, color="#ffffff", halo="#000000", halo_width=0.45)).item
    if manner == "outlined":
        style = replace(style, halo=edge, halo_width=em * 0.05)
    letters = _set(ctx, text, box, size, style).item
    if manner != "shadowed":
        return letters
    shade = replace(_set(ctx, text, box, size, replace(style, color=edge)).item, finding=None)
    return Group((replace(moved(shade, em * 0.03, em * 0.035), role="backdrop"), letters))


def _players(ctx: Context, box: Box) -> Item:
    game, palette = ctx.game, ctx.theme.palette
    words = ctx.words.say("board.players", least=game.min_players, most=game.max_players)
    if ages := ctx.words.text(game.ages):
        words += " · " + (ctx.words.say("board.ages", ages=ages.replace("-", "–")) if ages[0].isdigit() else ages)
    if isinstance(game.win, Laps):
        words += " · " + ctx.words.say("board.laps", n=game.win.count)
    elif game.win:
        words += " · " + ctx.words.say("board.goal", amount=ctx.words.amount(game.win))
    style = Style(size=box.height * 0.62 / PT, weight=800, color=palette.ink)
    where = game.ages.where if game.ages else None
    fitted = ctx.lettering.fit(words, box.inset(box.height / 2, 0), style, min(style.size, 4), where=where)
    pill = around(box.centre, fitted.box.width + box.height, box.height)
    return Group((Shape(rect(pill, box.height / 2), palette.panel), fitted.item))
