"""Throwing sticks: flat ones with one marked side, and long ones of four or six sides that are rolled."""

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Face
from boardgen.model.throwers import Thrower
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, fold, grid_cuts, stamp_spot
from boardgen.sheets.parts.glyphs import SignGlyph
from boardgen.sheets.tokens.folding import caption, caption_box
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.tokens.throwing.face_marks import face_mark, numeral

_FLAT = Box(0, 0, 13, 76)
_LENGTH = 80.0
_TAB = 6.0
_WORDS = 13.0
_ROW = 12.0


def stick_blocks(ctx: Context, track: Track, thing: Thrower, heading: str) -> list[Cutout]:
    if thing.kind == "long_stick":
        return [_long(ctx, track, thing, "" if copy else heading) for copy in range(thing.count)]
    return [_flats(ctx, thing.count, heading), *([_table(ctx, track, thing)] if thing.table else [])]


def stick_samples(ctx: Context, track: Track, thing: Thrower) -> list[Cutout]:
    ink = ctx.theme.palette.ink
    if thing.kind == "long_stick":
        edge = Shape(rect(Box(0, 0, _LENGTH / 2, 13), 1), stroke=ink, width=0.7)
        side = _long_side(ctx, track, thing, thing.faces[-1], Box(0, 0, _LENGTH / 2, 13), (0.5,))
        return [Cutout(_LENGTH / 2, 13, Group((*side, edge)))]
    glyphs = [flat_stick_glyph(ctx, at % 3 != 1) for at in range(thing.count)]
    items = tuple(moved(glyph.items, at * 4, 5) for at, glyph in enumerate(glyphs))
    return [Cutout(4 * thing.count - 0.6, 10, Group(items))]


def flat_stick_glyph(ctx: Context, marked: bool) -> SignGlyph:
    palette = ctx.theme.palette
    items: list[Item] = [
        Shape(rect(Box(0.3, -4.7, 2.8, 9.4), 1.2), palette.again if marked else WHITE, palette.ink, 0.4)
    ]
    items += [Shape(_diamond(1.7, y, 0.9, 1.2), palette.accent, role="mark") for y in (-2.7, 0, 2.7) if marked]
    return SignGlyph((Group(tuple(items), label=f"symbol:stick:{marked:d}"),), 3.4)


def _diamond(x: float, y: float, across: float, along: float) -> Outline:
    return polygon([(x, y - along), (x + across, y), (x, y + along), (x - across, y)])


def _flats(ctx: Context, count: int, heading: str) -> Cutout:
    """Each is a marked side and a plain one, which are folded back to back."""
    palette, width, length = ctx.theme.palette, _FLAT.width, _FLAT.height
    marks = tuple(step for at in range(5) for step in _diamond(width / 2, length * (at + 1) / 6, 3.8, 5.4))
    ends = (*circle((width / 2, 4), 1.1), *circle((width / 2, length - 4), 1.1))
    stick = (
        Shape(rect(_FLAT), palette.again, role="backdrop"),
        Shape(marks + ends, palette.accent, role="mark"),
        fold([((width, 0), (width, length))]),
        stamp_spot(1.5 * width, length - 5),
    )
    across = max(60, 2 * width * count)
    words = caption_box(ctx, "flat_sticks", Box(0, length + 2.5, across, _WORDS - 3))
    items = (
        *(Group(stick, (1, 0, 0, 1, 2 * width * at, 0), label="stick") for at in range(count)),
        grid_cuts(count, count, 2 * width, length),
        caption(ctx, "flat_sticks", words, "left"),
    )
    return Cutout(across, words.bottom + 0.5, Group(items), heading)


def _table(ctx: Context, track: Track, thing: Thrower) -> Cutout:
    """A card that shows what each fall of the sticks counts."""
    width, height = 4.4 * thing.count + 30, _ROW * len(thing.table) + 4
    items: list[Item] = []
    for marks, face in enumerate(thing.table):
        sticks = [moved(flat_stick_glyph(ctx, at < marks).items, 4 + 4.4 * at, 0) for at in range(thing.count)]
        equals = ctx.lettering.line("=", width - 22, 1.6, Style(size=16, weight=800, color=ctx.theme.palette.ink))
        shown = numeral(ctx, face, 22, 11) if isinstance(face, int) else face_mark(ctx, track, thing, face, 10)
        row = (*sticks, equals, moved(shown, width - 10, 0))
        items.append(Group(row, (1, 0, 0, 1, 0, 2 + _ROW * (marks + 0.5)), label=f"fall:{marks}:{face}"))
    return Cutout(width, height, Group((*items, cut(rect(Box(0, 0, width, height))))))


def _long(ctx: Context, track: Track, thing: Thrower, heading: str) -> Cutout:
    """A tube with open ends, which cannot land on them."""
    sides = len(thing.faces)
    width = 13.0 if sides == 4 else 11.0
    items: list[Item] = []
    for at, face in enumerate(thing.faces[: sides // 2] + thing.faces[: sides // 2 - 1 : -1]):  # as on a die
        side = _long_side(ctx, track, thing, face, Box(0, at * width, _LENGTH, width), (0.2, 0.8))
        items.append(Group(side, label=f"side:{face}"))
    end = sides * width
    tab = [(_LENGTH, end), (_LENGTH - 4, end + _TAB), (4, end + _TAB), (0, end)]
    style = Style(size=6, weight=600, color=ctx.theme.palette.soft_ink)
    items += [
        Shape(polygon(tab), "#ececec", role="backdrop"),
        ctx.lettering.line(ctx.words.say("pieces.glue"), _LENGTH / 2, end + 3.8, style, "centre"),
        fold(((0, at * width), (_LENGTH, at * width)) for at in range(1, sides + 1)),
        cut(polygon([(0, 0), (_LENGTH, 0), *tab])),
        stamp_spot(_LENGTH / 2, width / 2),
    ]
    words = caption_box(ctx, "long_stick", Box(0, end + _TAB + 1.5, _LENGTH, 7))
    if heading:
        items.append(caption(ctx, "long_stick", words, "left"))
    return Cutout(_LENGTH, words.bottom, Group(tuple(items), label="stick"), heading)


def _long_side(
    ctx: Context, track: Track, thing: Thrower, face: Face, box: Box, places: tuple[float, ...]
) -> tuple[Item, ...]:
    palette, mark = ctx.theme.palette, face_mark(ctx, track, thing, face, box.height - 3.4, pips=True)
    return (
        Shape(rect(box), mix(palette.again, WHITE, 0.1), role="backdrop"),
        Shape(rect(box.inset(3, 0.9), 3), palette.panel, role="backdrop"),
        *(moved(mark, box.x + box.width * place, box.centre[1]) for place in places),
    )
