"""One face of a die, a spinner, a card or a stick, drawn about the origin."""

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polyline
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Face
from boardgen.model.throwers import Thrower
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.face_pictures import face_picture, moves_rival, rival_icon
from boardgen.sheets.parts.glyphs import PIPS


def face_mark(ctx: Context, track: Track, thing: Thrower, face: Face, size: float, pips: bool = False) -> Item:
    """Within a square of this size. With `pips`, numbers are dots if all can be. One that moves the rival shows it."""
    box = Box(0, 0, 0, 0).inset(-size / 2)
    if not isinstance(face, int):
        return face_picture(ctx, track, face, box)
    pips = pips and all(each in PIPS for each in thing.faces if isinstance(each, int))
    mark = _pips(ctx, face, size) if pips else numeral(ctx, face, size * 0.76 / PT, size)
    if not is_rivals(ctx, thing, face):
        return mark
    small = numeral(ctx, face, max(7, size * 0.3 / PT), size * 0.4)
    rival = ctx.icon(rival_icon(ctx), Box(box.x + size * 0.14, box.y, size * 0.86, size * 0.86))
    return Group((rival, moved(small, box.x + size * 0.08, box.bottom - size * 0.1)))


def is_rivals(ctx: Context, thing: Thrower, face: Face) -> bool:
    """Whether this face alone moves the rival."""
    return thing.dice.count == 1 and moves_rival(ctx, face)


def _pips(ctx: Context, face: int, size: float) -> Item:
    palette, radius = ctx.theme.palette, size * (0.19 if face == 1 else 0.125)
    dots = tuple(step for x, y in PIPS[face] for step in circle((0.33 * size * x, 0.33 * size * y), radius))
    return Shape(dots, palette.accent if face == 1 else palette.ink, role="mark")


def numeral(ctx: Context, number: int, size: float, width: float) -> Group:
    """`size` is in points. It is underlined if it reads as another when upside down."""
    text = str(number)
    style = Style(size=size, weight=800, color=ctx.theme.palette.ink)
    scale = min(1, width / ctx.lettering.width(text, style))
    half, base = ctx.lettering.width(text, style) / 2, ctx.lettering.cap_height(style) / 2
    items: list[Item] = [ctx.lettering.line(text, 0, base, style, "centre")]
    if set(text) <= set("689") and set(text) != {"8"}:
        under = polyline([(-half * 0.75, base * 1.4), (half * 0.75, base * 1.4)])
        items.append(Shape(under, stroke=style.color, width=base / 5.5, role="mark"))
    return moved(items, scale=scale)
