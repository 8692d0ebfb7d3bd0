"""Small pictures, with a few words each, that show how pawns and dice are made."""

from collections.abc import Sequence

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, ellipse, fitting, moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.drawing.text.lines import Align
from boardgen.sheets.context import Context
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.type_sizes import is_large_print

NARROWEST = 30.0
_FRAME = Box(0, 0, 30, 22)
"""What each picture of a pawn is drawn in."""


def caption(ctx: Context, step: str, box: Box, align: Align, size: float = 7.5) -> Item:
    style = Style(size=size, weight=600, color=ctx.theme.palette.soft_ink)
    return ctx.lettering.fit(ctx.words.say(f"pieces.how.{step}"), box, style, 5, align).item


def caption_box(ctx: Context, step: str, usual: Box) -> Box:
    """The room for a caption under a piece, which in large print reaches further down."""
    if not is_large_print(ctx):
        return usual
    words = ctx.lettering.block(ctx.words.say(f"pieces.how.{step}"), usual.width, Style(size=7.5, weight=600))
    return usual._replace(height=max(usual.height, words.height))


def pawn_steps(ctx: Context, width: float, height: float, heading: str = "") -> Cutout:
    """Cut, fold and stand, in a column or a low row. The words go beside the pictures where there is room."""
    pen = _DiagramPen(ctx)
    panel = Box(1, 0, width - 1, height)
    items: list[Item] = [Shape(rect(panel, 2.5), mix(ctx.theme.palette.tint, WHITE, 0.35), role="backdrop")]
    inner = panel.inset(2, 1.5)
    each = inner.height / 3
    for index, (step, picture) in enumerate({"cut": pen.cut(), "fold": pen.fold(), "stand": pen.stand()}.items()):
        top = inner.y + index * each
        if width > 4 * height:
            cell = Box(inner.x + index * inner.width / 3, inner.y, inner.width / 3, inner.height)
            place = Box(cell.x + 1, cell.y + 1, cell.width * 0.4, cell.height - 2)
            words = caption(ctx, step, Box(place.right + 2, cell.y, cell.width * 0.6 - 4, cell.height), "left", 9)
        elif width >= 56:
            place = Box(inner.x + 1, top + 1, min(30, inner.width * 0.45), each - 2)
            words = caption(ctx, step, Box(place.right + 3, top, inner.right - place.right - 4, each), "left", 9)
        else:
            place = Box(inner.x, top + 0.5, inner.width, each - 7.5)
            words = caption(ctx, step, Box(inner.x, place.bottom + 0.3, inner.width, 6.2), "centre", 7)
        items += [Group(picture, fitting(_FRAME, place), upright=True), words]
    return Cutout(width, height, Group(as_read(ctx, items, panel), label="folding"), heading)


def cube_picture(ctx: Context, box: Box, color: str) -> Item:
    """A die with its lid still open, and then finished."""
    pen, side = _DiagramPen(ctx), mix(color, WHITE, 0.5)
    front, right = [(0, 9), (9, 9), (9, 18), (0, 18)], [(9, 9), (13, 6), (13, 15), (9, 18)]
    top = [(0, 9), (4, 6), (13, 6), (9, 9)]
    walls = pen.paper(front, WHITE), pen.paper(right, color)
    opened = (
        pen.paper([(4, 6), (5.5, -1), (14.5, -1), (13, 6)], side),
        pen.paper(top, "#c8c8c8"),
        pen.paper([(0, 9), (1.8, 7.2), (8.4, 7.2), (9, 9)], "#ececec"),
        *walls,
    )
    pips = [circle((4.5 + 2.3 * n, 13.5 - 2.3 * n), 0.85) for n in (-1, 0, 1)]
    pips += [ellipse((6.5, 7.5), 1.3, 0.65), ellipse((10.2, 14.4), 0.5, 0.85), ellipse((11.8, 9.7), 0.5, 0.85)]
    done = (*walls, pen.paper(top, side), Shape(sum(pips, ()), pen.ink, role="mark"))
    items = (*opened, *pen.arrow((17, 12), (19, 12), (21, 12), (24, 12)), moved(done, 28))
    return Group(items, fitting(Box(-1, -1.5, 43, 20), box))


class _DiagramPen:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.ink = ctx.theme.palette.ink
        self.player = ctx.theme.players[0]
        self.color = self.player.color
        self.pale = mix(self.color, WHITE, 0.78)

    def paper(self, corners: Sequence[Point], fill: str) -> Shape:
        return Shape(polygon(corners), fill, self.ink, 0.35)

    def arrow(self, start: Point, first: Point, second: Point, end: Point) -> tuple[Item, ...]:
        """A curved arrow along a Bézier curve."""
        along = complex(*end) - complex(*second)
        back = 1.9 * along / abs(along)
        tip = complex(*end) + back / 2
        head = [tip, tip - back * (1 + 0.5j), tip - back * (1 - 0.5j)]
        return (
            Shape((("M", *start), ("C", *first, *second, *end)), stroke=self.ink, width=0.45, role="mark"),
            Shape(polygon((point.real, point.imag) for point in head), self.ink, role="mark"),
        )

    def cut(self) -> tuple[Item, ...]:
        """A strip, with scissors at its lower edge."""
        creases = (*polyline([(11, 4), (11, 12)]), *polyline([(18, 4), (18, 12)]), *polyline([(25, 4), (25, 12)]))
        strip = (
            Shape(rect(Box(7, 4, 22, 8)), self.pale),
            Shape(rect(Box(11, 4, 14, 8)), self.color),
            Shape(creases, stroke=self.ink, width=0.35, dash=(1, 0.75), cap="butt", role="mark"),
            Shape(rect(Box(7, 4, 22, 8)), stroke=self.ink, width=0.35),
        )
        blade = Shape(polygon([(0, -0.8), (9, -0.1), (8, 0.7), (-3, 0.6), (-3, -0.2)]), "#dfe3e8", self.ink, 0.35)
        half = moved((blade, Shape(ellipse((-5.2, 0.2), 2.3, 1.6), None, self.ink, 0.75)), turn=-24)
        scissors = (half, Group((half,), (1, 0, 0, -1, 0, 0)), Shape(circle((0, 0), 0.45), self.ink, role="mark"))
        return (moved((*strip, moved(scissors, 7, 12)), 0, 2),)

    def fold(self) -> tuple[Item, ...]:
        """A wide tent whose flaps are on their way in."""
        profile = [(8, 19.5), (4, 14), (12, 3), (20, 14), (16, 19.5)]
        arrows = (
            self.arrow((2.5, 17), (3.5, 20), (5, 21), (7.5, 21.3)),
            self.arrow((25, 17), (23, 20), (20, 21.3), (17.5, 21.3)),
        )
        return (*self._tent(profile, (6, -2)), *arrows[0], *arrows[1])

    def stand(self) -> tuple[Item, ...]:
        profile = [(14.5, 20.2), (6, 20.2), (11, 3), (16, 21), (7.5, 21)]
        symbol = self.ctx.icon(self.player.symbol, Box(-2.6, -2.6, 5.2, 5.2), recolor={self.ctx.theme.key_color: WHITE})
        return (*self._tent(profile, (8.5, -2.2)), Group((symbol,), (0.9, -0.23, 0.27, 1, 17.8, 11)))

    def _tent(self, profile: Sequence[Point], depth: Point) -> tuple[Item, ...]:
        """A strip folded to this profile, seen from its end and from the right. Far parts are drawn first."""

        def part(index: int, fill: str) -> Shape:
            (x0, y0), (x1, y1) = profile[index : index + 2]
            dx, dy = depth
            return self.paper([(x0, y0), (x1, y1), (x1 + dx, y1 + dy), (x0 + dx, y0 + dy)], fill)

        return (part(1, WHITE), part(3, self.pale), part(0, self.pale), part(2, self.color))
