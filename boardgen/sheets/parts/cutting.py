"""What all sheets to cut out share: solid lines to cut, dashed lines to fold, and places for a group's mark."""

from collections.abc import Iterable, Sequence

from boardgen.drawing.plane import Box, Outline, Point
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import polyline
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer

OVERRUN = 2.0
"""How far a cut runs on beyond the pieces, to line a ruler or a guillotine up with."""
LINE = "#3a3a3a"
PIECE_STAMP = "stamp:piece"
"""The label of the empty group that stands where a class set prints its group on a piece."""


def cut(outline: Outline) -> Shape:
    return Shape(outline, stroke=LINE, width=0.2, cap="butt", join="miter", role="mark")


def fold(lines: Iterable[tuple[Point, Point]]) -> Shape:
    outline = tuple(step for line in lines for step in polyline(line))
    return Shape(outline, stroke=LINE, width=0.25, dash=(1.2, 0.9), cap="butt", role="mark")


def grid_cuts(count: int, columns: int, width: float, height: float) -> Group:
    """The cuts round `count` cells that start at the origin. Each runs right through, so every strip keeps its own."""
    rows, rest = divmod(count, columns)
    lines: list[tuple[Point, Point]] = []
    for column in range(min(count, columns) + 1):
        down = rows + (rest > 0 and column <= rest)
        lines.append(((column * width, -OVERRUN), (column * width, down * height + OVERRUN)))
    for row in range(rows + (rest > 0) + 1):
        across = columns if rows and row <= rows else rest
        lines.append(((-OVERRUN, row * height), (across * width + OVERRUN, row * height)))
    return Group((cut(tuple(step for line in lines for step in polyline(line))),), label="cuts")


def stamp_spot(x: float, y: float) -> Group:
    return Group((), (1, 0, 0, 1, x, y), label=PIECE_STAMP)


def free_area(ctx: Context) -> Box:
    """The part of a page that pieces may fill. It is centred from left to right."""
    side = ctx.margin + OVERRUN
    return Box(side, ctx.margin, ctx.paper[0] - 2 * side, ctx.paper[1] - ctx.margin - side - FOOTER_HEIGHT - 1)


def sheet(ctx: Context, items: Sequence[Item], name: str, *, first: bool, ruler: bool = True) -> Page:
    """A page with its footer. The `first` of its kind gets a bookmark."""
    foot = footer(ctx, items, Box(0, 0, *ctx.paper).inset(ctx.margin), name, ruler)
    bookmark = " · ".join(part for part in (name, ctx.label) if part)
    return Page(*ctx.paper, (*items, foot), bookmark if first else None)
