"""Mirroring a layout for those who read from the right. What it shows changes places, and is not itself flipped."""

from collections.abc import Iterable
from functools import partial

from boardgen.drawing.plane import IDENTITY
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Group, Item, Raster, Run, Shape
from boardgen.drawing.shapes import bounds, transformed


def upright(*items: Item) -> Group:
    """Items that belong together as they are, such as a die or a square of the board."""
    return Group(items, upright=True)


def mirrored(items: Iterable[Item], axis: float) -> tuple[Item, ...]:
    """The items, reflected in the vertical line at `axis`.

    Text, pictures, clipped groups and those that are `upright` only move. No transform ever flips.
    """
    return _reflected(items, axis, Repeats())


def _reflected(items: Iterable[Item], axis: float, shared: Repeats[tuple[Item, ...]]) -> tuple[Item, ...]:
    return tuple(_across(item, axis, shared) for item in items)


def _across(item: Item, axis: float, shared: Repeats[tuple[Item, ...]]) -> Item:
    match item:
        case Shape():
            return item._replace(outline=transformed(item.outline, (-1, 0, 0, 1, 2 * axis, 0)))
        case Run():
            return item._replace(x=2 * axis - item.x - item.width)
        case Raster():
            return item._replace(box=item.box._replace(x=2 * axis - item.box.right))
    a, b, c, d, x, y = item.transform
    if (item.upright or item.source or item.clip) and (box := bounds(item)).width:
        return item._replace(transform=(a, b, c, d, x + 2 * (axis - box.centre[0]), y))
    inner = axis if item.transform == IDENTITY else 0
    reflect = partial(_reflected, item.items, inner, shared)
    items = shared.get((item.key, inner), item.items, reflect) if item.key else reflect()
    return item._replace(items=items, transform=IDENTITY if inner else (a, -b, -c, d, 2 * axis - x, y))
