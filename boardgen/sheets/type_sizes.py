"""Measures type as it will be printed."""

from collections.abc import Iterable
from math import inf

from boardgen.drawing.plane import PT
from boardgen.drawing.scene import Group, Item, Run
from boardgen.drawing.shapes import scale_of
from boardgen.sheets.context import Context


def smallest_type(items: Iterable[Item]) -> float:
    """In points, and infinite where there is no text."""
    least = inf
    for item in items:
        if isinstance(item, Run) and item.text.strip():
            least = min(least, item.size / PT)
        elif isinstance(item, Group) and item.source is None:
            least = min(least, smallest_type(item.items) * (scale_of(item.transform) or 1))
    return least


def is_large_print(ctx: Context) -> bool:
    """Whether even the small print is as large as running text usually is."""
    return ctx.smallest_type > 9
