"""Sheets are laid out from the left. For a language that reads from the right, they are then mirrored."""

from collections.abc import Iterable

from boardgen.drawing.mirror import mirrored
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item
from boardgen.sheets.context import Context


def as_read(ctx: Context, items: Iterable[Item], box: Box | None = None) -> tuple[Item, ...]:
    """The items of a box, or of the whole page, on the side where this language's readers look for them."""
    if not ctx.lettering.from_right:
        return tuple(items)
    return mirrored(items, box.centre[0] if box else ctx.paper[0] / 2)
