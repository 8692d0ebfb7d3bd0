"""The board's title, with who can play."""

from __future__ import annotations

from dataclasses import replace

from boardgen.drawing.lettering import Fitted, Style
from boardgen.drawing.scene import PT, Box, Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.sheets.board.room import around
from boardgen.sheets.context import Context

_LEAD = 0.48
"""The size of a title's first words, where its last stands large beneath them."""


def title(ctx: Context, box: Box) -> Item:
    unit = min(max(box.height * 0.14, 3.6), box.height * 0.28, box.width * 0.09)
    upper = Box(box.x, box.y, box.width, box.height - unit * 1.15).inset(box.width * 0.02, 0)
    words = ctx.words.text(ctx.game.title)
    lines = [(words, upper, _set(ctx, words, upper, min(upper.height, box.width * 0.3) / PT))]
    lead, _, last = words.rpartition(" ")
    if _ends_in_a_name(words):
        high = upper.height / (1 + _LEAD)
        lower = Box(upper.x, upper.bottom - high, upper.width, high)
        name = _set(ctx, last, lower, high / PT)
        above = Box(upper.x, upper.y, upper.width, name.size * PT * _LEAD * 1.1)
        first = _set(ctx, lead, above, name.size * _LEAD)
        if name.size > lines[0][2].size * 1.15 and first.size > name.size * 0.28 and first.fits:
            lines = [(lead, above, first), (last, lower, name)]
    top = box.centre[1] - (sum(fitted.box.height for _, _, fitted in lines) + unit * 1.15) / 2
    items: list[Item] = []
    for text, room, fitted in lines:
        items += [moved(layer, 0, top - fitted.box.y) for layer in _layers(ctx, text, room, fitted.size)]
        top += fitted.box.height
    items.append(_players(ctx, Box(box.x, top + unit * 0.15, box.width, unit)))
    return Group(tuple(items), label="title")


def _ends_in_a_name(title: str) -> bool:
    """Such as "The Game of the Goose", whose last word follows a small one."""
    words = title.split()
    return len(words) >= 4 and words[-2].islower() and len(words[-2]) <= 5 and len(words[-1]) >= 3


def _style(ctx: Context, size: float) -> Style:
    return Style("title", size, ctx.theme.fonts.title_weight, color=ctx.theme.palette.title)


def _set(ctx: Context, text: str, box: Box, size: float, style: Style | None = None) -> Fitted:
    where = ctx.game.title.where
    return ctx.lettering.fit(text, box, style or _style(ctx, size), min(size, 5), leading=1.08, where=where)


def _layers(ctx: Context, text: str, box: Box, size: float) -> list[Item]:
    """A line of the title in the theme's manner."""
    manner, edge, em = ctx.theme.style.title, ctx.theme.palette.title_edge, size * PT
    style = _style(ctx, size)
    if manner == "outlined":
        style = replace(style, halo=edge, halo_width=em * 0.055)
    layers: list[Item] = [_set(ctx, text, box, size, style).item]
    if manner == "shadowed":
        shade = _set(ctx, text, box, size, replace(style, color=edge)).item
        layers.insert(0, replace(moved(replace(shade, finding=None), em * 0.03, em * 0.035), role="backdrop"))
    return layers


def _players(ctx: Context, box: Box) -> Item:
    game, palette = ctx.game, ctx.theme.palette
    words = ctx.words.say("board.players", least=game.min_players, most=game.max_players)
    if ages := ctx.words.text(game.ages):
        words += "  ·  " + (ctx.words.say("board.ages", ages=ages.replace("-", "–")) if ages[0].isdigit() else ages)
    style = Style(size=box.height * 0.6 / PT, weight=800, color=palette.ink)
    where = game.ages.where if game.ages else None
    fitted = ctx.lettering.fit(words, box.inset(box.height / 2, 0), style, min(style.size, 4), where=where)
    pill = around(box.centre, fitted.box.width + box.height, box.height)
    return Group((Shape(rect(pill, box.height / 2), palette.panel), fitted.item))
