"""The ground of a board and the frame round it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from boardgen.drawing.color import channels, darkness
from boardgen.drawing.pictures.fitted import aspect, cutting
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.scenery.art import motif_art
from boardgen.sheets.scenery.patterns import PATTERNS
from boardgen.themes.surroundings import Rim

_A4_BOARD = 283 * 196
_WIDEST_LINE = 0.5
"""Of a frame or a plate, with less ink."""


def scale_for(box: Box) -> float:
    """How much larger than on A4 the theme's sizes are on this board."""
    return math.sqrt(box.width * box.height / _A4_BOARD)


def inside_frame(ctx: Context, box: Box) -> Box:
    """The part of a board that the frame leaves to the track, the title and the legend."""
    return box.inset((ctx.theme.frame.width + 2) * scale_for(box))


def has_background(ctx: Context) -> bool:
    """Whether the game's own picture is the ground. With less ink there is no ground."""
    return ctx.game.looks.background is not None and ctx.ink == "color"


def backdrop(ctx: Context, box: Box, pictures: bool = True) -> Item:
    """The ground of a board that fills `box`. A strip is better without `pictures`: it would cut their heads off."""
    scale, own = scale_for(box), ctx.game.looks.background if pictures and has_background(ctx) else None
    items: list[Item] = [Shape(rect(box), fill=ctx.theme.palette.paper)]
    for index, layer in enumerate(ctx.theme.ground if ctx.ink == "color" and not own else ()):
        if layer.picture:
            items += [_covering(ctx, layer.picture, box)] if pictures or layer.picture.source != "user" else []
        else:
            shaded = replace(layer, color=_shaded(layer.color, layer.shade))
            items += PATTERNS[layer.pattern](shaded, box, layer.size * scale, Random(index))
    items += [_covering(ctx, own, box)] if own else []
    return Group(tuple(items), clip=rect(box, ctx.theme.frame.radius * scale), label="backdrop", role="backdrop")


def _covering(ctx: Context, picture: Icon, box: Box) -> Item:
    if picture.crop is False:
        return ctx.icon(picture, box)
    if picture.source == "user":
        return cutting(picture, box, box.centre, brighten=False)
    width = max(box.width, box.height * (ratio := aspect(picture)))
    return ctx.icon(picture, box.inset((box.width - width) / 2, (box.height - width / ratio) / 2))


def _shaded(color: str, shade: float) -> str:
    return "#" + bytes(round(255 * channel**3**shade) for channel in channels(color)).hex()


def frame(ctx: Context, box: Box) -> Item:
    """The border, just inside `box`."""
    style, scale = ctx.theme.frame, scale_for(box)
    lines: list[Shape] = []
    for rim in style.rims:
        inset = (rim.inset + rim.width / 2) * scale
        lines += rim_shapes(ctx, rim._replace(fill=None), rect(box.inset(inset), style.radius * scale - inset), scale)
    width = style.width * scale
    middle = box.inset(width / 2)
    corners = [(middle.x, middle.y), (middle.right, middle.y), (middle.right, middle.bottom), (middle.x, middle.bottom)]
    ornaments: list[Item] = []
    for side, (x, y) in enumerate(corners if width >= 1 else ()):
        length = middle.height if side % 2 else middle.width
        along = _garland(ctx, style.repeat, length, width, scale) if style.repeat else []
        if style.corner:
            along.append(motif_art(ctx, style.corner, Box(-width / 2, -width / 2, width, width), 0.8 * scale))
        ornaments.append(moved(along, x, y, turn=90 * side))
    bands = [line for line in lines if line.width > width / 2]
    return Group((*bands, *ornaments, *(line for line in lines if line not in bands)), label="frame")


def _garland(ctx: Context, picture: Icon, length: float, width: float, scale: float) -> list[Item]:
    """A picture repeated along the x axis, between two corners."""
    height, free = 0.68 * width, length - 1.2 * width
    count = min(200, max(1, round(free / (height * aspect(picture)))))
    link = motif_art(ctx, picture, Box(0, -height / 2, free / count, height), 0.8 * scale)
    return [moved(link, 0.6 * width + step * free / count) for step in range(count)]


def rim_shapes(ctx: Context, rim: Rim, outline: Outline, scale: float) -> Iterator[Shape]:
    """With less ink only the darker lines remain, and thinly."""
    if rim.fill:
        yield Shape(outline, fill=rim.fill, role="backdrop")
    if rim.line is None:
        return
    dash = (rim.dash * scale,) * 2 if rim.dash else ()
    if ctx.ink == "color":
        yield Shape(outline, stroke=rim.line, width=rim.width * scale, dash=dash, join="miter")
    elif darkness(rim.line) > 0.15:
        yield Shape(outline, stroke=rim.line, width=min(rim.width, _WIDEST_LINE) * scale, dash=dash, join="miter")
