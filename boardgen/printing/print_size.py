"""Draws a document's sheets in the size of print that was asked for."""

from collections.abc import Callable, Sequence

from boardgen.drawing.scene import Page
from boardgen.printing.options import PrintOptions
from boardgen.sheets.context import Context


def sized(
    ctx: Context, options: PrintOptions, document: str, draw: Callable[[Context, float], Sequence[Page]]
) -> list[Page]:
    """`draw` gets the context to draw with, and the zoom by which its pages will be enlarged."""
    if not options.large_print:
        return list(draw(ctx, 1))
    from boardgen.printing.large.large_sheets import large_sheets

    return large_sheets(ctx, document, draw)
