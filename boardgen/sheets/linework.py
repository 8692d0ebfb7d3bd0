"""Gives our drawings and the emoji one kind of line, however large or small they are printed."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from boardgen.drawing.color import BLACK, luminance
from boardgen.drawing.pictures.fitted import picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Ink, Item, Shape
from boardgen.drawing.shapes import scale_of
from boardgen.model.text import Icon

_PEN = 1.5
"""The usual line of our drawings, in their own units."""
_EMOJI_PEN = 2.0
_BROADEST_PEN = 2.3
"""A broader stroke is a thing in itself, such as a leg or a pole."""
_FULL = 0.5
"""In mm. Beyond this, lines grow more slowly than their picture."""
_FINEST: Mapping[Ink, float] = {"color": 0.12, "saver": 0.12, "outline": 0.32}
"""In mm, as far as a small picture can bear it. A photocopier loses fine lines."""
_MOST_THICKENED = 1.7
_FLAGS = ("1F1E", "1F1F", "1F3C1", "1F3F4")


def emoji_colors(icon: Icon, line_color: str) -> Mapping[str, str]:
    """An emoji's black becomes the theme's line colour, but a flag keeps its colours."""
    return {} if icon.files[0].name.startswith(_FLAGS) else {BLACK: line_color}


def lined(icon: Icon, box: Box, pose: int, mirror: bool, colors: Mapping[str, str], ink: Ink) -> Group:
    """The picture fitted into `box`. Weights come in steps, so that pictures of about one size are stored once."""
    art = picture(icon, box, pose, mirror, colors)
    line = _PEN * scale_of(art.transform)
    if not line:
        return art
    wanted = math.sqrt(line * _FULL) if line > _FULL else max(line, min(_FINEST[ink], line * _MOST_THICKENED))
    factor = round(1.3 ** round(math.log(wanted / line, 1.3)) * (_PEN / _EMOJI_PEN if icon.source != "own" else 1), 2)
    if factor == 1:
        return art
    items = _redrawn(icon, pose % len(icon.files), tuple(colors.items()), factor)
    return art._replace(items=items)


@lru_cache(maxsize=1024)
def _redrawn(icon: Icon, pose: int, colors: tuple[tuple[str, str], ...], factor: float) -> tuple[Item, ...]:
    def changed(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=tuple(map(changed, item.items)))
        if isinstance(item, Shape) and item.stroke and item.width <= _BROADEST_PEN and luminance(item.stroke) < 0.15:
            return item._replace(width=item.width * factor)
        return item

    return tuple(map(changed, picture(icon, Box(0, 0, 1, 1), pose, False, dict(colors)).items))
