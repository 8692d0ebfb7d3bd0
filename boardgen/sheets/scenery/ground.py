"""The ground of a board and the frame round it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from boardgen.drawing.color import channels, darkness
from boardgen.drawing.pictures.fitted import aspect
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polyline, rect, smooth
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.scenery.art import motif_art
from boardgen.themes.surroundings import Layer, Rim

_A4_BOARD = 283 * 196
_WIDEST_LINE = 0.5
"""Of a frame or a plate, with less ink."""


def scale_for(box: Box) -> float:
    """How much larger than on A4 the theme's sizes are on this board."""
    return math.sqrt(box.width * box.height / _A4_BOARD)


def inside_frame(ctx: Context, box: Box) -> Box:
    """The part of a board that the frame leaves to the track, the title and the legend."""
    return box.inset((ctx.theme.frame.width + 2) * scale_for(box))


def backdrop(ctx: Context, box: Box) -> Item:
    """The ground of a board that fills `box`."""
    scale = scale_for(box)
    items: list[Item] = [Shape(rect(box), fill=ctx.theme.palette.paper)]
    for index, layer in enumerate(ctx.theme.ground if ctx.ink == "color" else ()):
        if layer.picture:
            items.append(ctx.icon(layer.picture, _covering(box, aspect(layer.picture))))
        else:
            shaded = replace(layer, color=_shaded(layer.color, layer.shade))
            items += _PATTERNS[layer.pattern](shaded, box, layer.size * scale, Random(index))
    return Group(tuple(items), clip=rect(box, ctx.theme.frame.radius * scale), label="backdrop", role="backdrop")


def _covering(box: Box, ratio: float) -> Box:
    width = max(box.width, box.height * ratio)
    return box.inset((box.width - width) / 2, (box.height - width / ratio) / 2)


def _shaded(color: str, shade: float) -> str:
    return "#" + bytes(round(255 * channel**3**shade) for channel in channels(color)).hex()


def _plain(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    yield Shape(rect(box), fill=layer.color)


def _hills(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    steps, first = 2 * min(layer.count, 40), chance.choice((0, 1))
    ridge = [
        (
            box.x + box.width * (1.2 * (step + chance.uniform(-0.2, 0.2)) / steps - 0.1),
            box.y + box.height * layer.level + (-1) ** (step + first) * size * chance.uniform(0.3, 0.5),
        )
        for step in range(steps + 1)
    ]
    ridge = [(box.x - 0.3 * box.width, ridge[1][1]), *ridge, (box.right + 0.3 * box.width, ridge[-2][1])]
    below = (("L", ridge[-1][0], box.bottom), ("L", ridge[0][0], box.bottom), ("Z",))
    yield Shape((*smooth(ridge), *below), fill=layer.color)


def _patches(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    """Soft stains, spread along the edge of the board, where the track hides least of them."""
    for index in range(count := min(layer.count, 60)):
        angle = math.tau * (index + chance.uniform(0.3, 0.9)) / count
        across, down = math.cos(angle), math.sin(angle)
        reach = chance.uniform(0.4, 0.5) / max(abs(across), abs(down))
        x, y = box.centre[0] + across * reach * box.width, box.centre[1] + down * reach * box.height
        spokes = [(math.tau * step / 9, size / 2 * chance.uniform(0.65, 1.1)) for step in range(9)]
        for share in (1, 0.8, 0.6, 0.4):
            ring = [(x + 1.2 * share * r * math.cos(a), y + 0.85 * share * r * math.sin(a)) for a, r in spokes]
            yield Shape(smooth(ring, closed=True), fill=layer.color, opacity=0.25)


def _dots(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    spots = [(chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom)) for _ in range(layer.count)]
    dots = tuple(step for x, y in spots for step in polyline([(x, y), (x + 0.02, y)]))
    yield Shape(dots, stroke=layer.color, width=size)


def _grid(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    def marks(middle: float, length: float) -> list[float]:
        reach = int(length / 2 / max(size, length / 300))
        return [middle + step * max(size, length / 300) for step in range(-reach, reach + 1)]

    lines = [[(x, box.y), (x, box.bottom)] for x in marks(box.centre[0], box.width)]
    lines += [[(box.x, y), (box.right, y)] for y in marks(box.centre[1], box.height)]
    yield Shape(tuple(step for line in lines for step in polyline(line)), stroke=layer.color, width=0.15)


_PATTERNS = {"plain": _plain, "hills": _hills, "patches": _patches, "dots": _dots, "grid": _grid}


def frame(ctx: Context, box: Box) -> Item:
    """The border, just inside `box`."""
    style, scale = ctx.theme.frame, scale_for(box)
    lines: list[Shape] = []
    for rim in style.rims:
        inset = (rim.inset + rim.width / 2) * scale
        lines += rim_shapes(ctx, replace(rim, fill=None), rect(box.inset(inset), style.radius * scale - inset), scale)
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
