"""A picture of the scenery, with lines of one weight at whatever size it is drawn."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from boardgen.drawing.color import darkness, mix
from boardgen.drawing.scene import Box, Group, Item, Shape
from boardgen.drawing.shapes import scale_of
from boardgen.game.model import Icon

if TYPE_CHECKING:
    from boardgen.sheets.context import Context


def motif_art(ctx: Context, picture: Icon, box: Box, scale: float, mirror: bool = False) -> Group:
    """The picture fitted into `box`. `scale` multiplies the theme's line weight."""
    art = ctx.icon(picture, box, mirror=mirror)
    if picture.source != "own":
        return art
    weight = round(ctx.theme.strokes.scenery * scale / scale_of(art.transform), 3)
    return replace(art, items=tuple(_lined(ctx, item, weight) for item in art.items), key=f"{art.key}:{weight}")


def _lined(ctx: Context, item: Item, weight: float) -> Item:
    if not isinstance(item, Shape) or item.role != "area":
        return item
    if ctx.ink == "outline" or item.stroke == ctx.theme.line_color:
        return replace(item, width=weight, edge=weight)
    if ctx.ink == "saver" and item.fill and not item.stroke and darkness(item.fill) < 0.2:  # it would vanish on white
        return replace(item, stroke=mix(item.fill, ctx.theme.palette.ink, 0.4), width=0.7 * weight)
    return item
