"""Dice that show 0 or 1: pyramids with two of their four tips marked. The tip that points up counts."""

import cmath
import math
from collections.abc import Sequence

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polygon
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, fold, free_area, stamp_spot
from boardgen.sheets.parts.glyphs import SignGlyph
from boardgen.sheets.tokens.folding import caption, caption_box
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.type_sizes import is_large_print

EDGE = 24.0
_RISE = EDGE * math.sqrt(3) / 2
_TAB = 4.6
_TIP = 0.33
"""How far a mark reaches down each edge."""
_PITCH = EDGE + _TAB + 2.5
"""From one net to the next, which is upside down."""
_WORDS = 11.0


def pyramid_blocks(ctx: Context, count: int, heading: str) -> list[Cutout]:
    """Nets in rows of up to four, with the instructions under the first row."""
    blocks: list[Cutout] = []
    abreast = max(1, min(4, 1 + int((free_area(ctx).width - 2 * (EDGE + _TAB)) / _PITCH))) if is_large_print(ctx) else 4
    for first in range(0, count, abreast):
        nets = [
            moved(_net(ctx), _TAB + EDGE + at * _PITCH, _TAB + 2 * _RISE * (at % 2), turn=180 * (at % 2))
            for at in range(min(abreast, count - first))
        ]
        width, height = max(80, 2 * (EDGE + _TAB) + (len(nets) - 1) * _PITCH), 2 * (_RISE + _TAB)
        room = caption_box(ctx, "pyramid", Box(0, height + 0.5, width, _WORDS - 2))
        words = [] if first else [caption(ctx, "pyramid", room, "left")]
        blocks.append(
            Cutout(width, height if first else room.bottom + 1.5, Group((*nets, *words)), "" if first else heading)
        )
    return blocks


def _net(ctx: Context) -> Group:
    """A large triangle with its apex at the origin. Its corners meet in one tip; its midpoints are the rest."""
    palette = ctx.theme.palette
    top, left, right = 0j, complex(-EDGE, 2 * _RISE), complex(EDGE, 2 * _RISE)
    west, east, south = left / 2, right / 2, (left + right) / 2
    marked = (top, left, right, south)
    items: list[Item] = []
    for face in ((top, east, west), (west, south, left), (east, right, south), (west, east, south)):
        items.append(Shape(polygon(map(_xy, face)), mix(palette.again, WHITE, 0.35), role="backdrop"))
        items += [_mark(ctx, tip, face) for tip in face if tip in marked]
    tabs = [_tab(a, b) for a, b in ((top, east), (right, south), (left, west))]
    style = Style(size=6, weight=600, color=palette.soft_ink)
    glue = ctx.lettering.line(ctx.words.say("pieces.glue"), 0, ctx.lettering.cap_height(style) / 2, style, "centre")
    for tab in tabs:
        items.append(Shape(polygon(map(_xy, tab)), "#ececec", role="backdrop"))
        items.append(moved(glue, *_xy(sum(tab) / 4), turn=math.degrees(cmath.phase(tab[3] - tab[0]))))
    creases = [(west, east), (east, south), (south, west), *((tab[0], tab[3]) for tab in tabs)]
    items += [fold((_xy(a), _xy(b)) for a, b in creases), cut(polygon(_xy(point) for tab in tabs for point in tab))]
    return Group((*items, stamp_spot(0, _RISE * 1.25)), label="pyramid")


def _tab(start: complex, end: complex) -> list[complex]:
    along = (end - start) / EDGE
    return [start, start + along * complex(5.5, -_TAB), end + along * complex(-5.5, -_TAB), end]


def _mark(ctx: Context, tip: complex, face: Sequence[complex]) -> Item:
    corners = (_xy(tip + (corner - tip) * _TIP) for corner in face)
    return Shape(polygon(corners), ctx.theme.palette.accent, role="mark")


def pyramid_glyph(ctx: Context, face: int) -> SignGlyph:
    """A finished pyramid from the side, with a marked tip up for a 1."""
    palette = ctx.theme.palette
    top, left, front, right = complex(5.4, -4.6), complex(0.4, 3.4), complex(6.6, 4.7), complex(10.4, 2.4)
    items: list[Item] = []
    for side, shade in (((top, left, front), 0.5), ((top, front, right), 0)):
        outline = polygon(map(_xy, side))
        items.append(Shape(outline, mix(palette.again, WHITE, shade)))
        items += [Shape(polygon(_xy(top + (each - top) * 0.45) for each in side), palette.accent, role="mark")] * face
        items.append(Shape(outline, None, palette.ink, 0.45))
    return SignGlyph((Group(tuple(items), label=f"symbol:pyramid:{face}"),), 10.8)


def _xy(point: complex) -> Point:
    return point.real, point.imag
