"""Lines and boxes to write and draw in."""

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context

LINE = 9.0
"""The room for a line of a child's handwriting, in mm."""


def writing_line(ctx: Context, left: float, right: float, y: float) -> Shape:
    return Shape(polyline([(left, y), (right, y)]), stroke=ctx.theme.palette.soft_ink, width=0.15, cap="butt")


def ruled(ctx: Context, box: Box) -> Group:
    """As many lines as fit, the last at the bottom."""
    count = max(1, int(box.height / LINE + 0.15))
    ys = (box.y + (line + 1) * box.height / count for line in range(count))
    return Group(tuple(writing_line(ctx, box.x, box.right, y) for y in ys), label="lines")


def field(ctx: Context, words: str, left: float, right: float, y: float, size: float = 10) -> Group:
    """Words, and a line after them."""
    style = Style(size=size, weight=700, color=ctx.theme.palette.ink)
    after = min(left + ctx.lettering.width(words, style) + 2, right)
    return Group((ctx.lettering.line(words, left, y - 0.5, style), writing_line(ctx, after, right, y)))


def panel(ctx: Context, box: Box) -> Shape:
    return Shape(rect(box, max(1.5, ctx.theme.style.corner)), WHITE, ctx.theme.palette.edge, 0.35)


def legend_places(ctx: Context, box: Box, columns: int, rows: int) -> Group:
    """For each kind of square: a box to draw its sign in, and lines for what it does."""
    width, height = box.width / columns, box.height / rows
    side = min(height - 2.5, 17, width / 3)
    items: list[Item] = []
    for index in range(columns * rows):
        x, y = box.x + index % columns * width, box.y + index // columns * height + (height - side) / 2
        items += [panel(ctx, Box(x, y, side, side)), ruled(ctx, Box(x + side + 2, y - 1, width - side - 6, side + 1))]
    return Group(tuple(items), label="legend")
