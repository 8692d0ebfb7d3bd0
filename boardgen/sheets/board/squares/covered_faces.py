"""A square that its picture fills. Words go on a strip of the square's colour beneath, number and sign on top."""

from __future__ import annotations

from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from boardgen.drawing.pictures.fitted import is_photo
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Shape
from boardgen.drawing.shapes import circle, rect
from boardgen.drawing.text.lettering import Fitted
from boardgen.layout.geometry.room import Room, around
from boardgen.layout.geometry.surfaces import box_round, region
from boardgen.layout.placement import Cell
from boardgen.sheets.board.squares.covers import above, inside, photo_cover, stage, vignette
from boardgen.sheets.board.squares.face_parts import (
    AIR_BY_A_JUMP,
    SquareContent,
    SquareFace,
    add_number,
    add_sign,
    caption,
    flipped,
    room_in,
    warning_border,
)
from boardgen.sheets.board.squares.numerals import least_em, small_em
from boardgen.sheets.board.squares.square_pictures import filling, picture_box
from boardgen.sheets.board.squares.tilting import Tilt
from boardgen.sheets.context import Context

_LEAST_WINDOW = 0.45
"""The share of a square that words must leave to its picture."""
_LEAST_OVER_A_NAME = 0.68
"""Where a strip would leave a photo less, as in a wedge, the name lies on a label."""


def is_covered(ctx: Context, content: SquareContent) -> bool:
    if content.icon and is_photo(content.icon):
        return True
    is_plain = not (content.text or content.sign or content.emblem or content.in_legend)
    is_free = not (content.look.paint or content.asks or content.climbs or content.text) and content.numbered
    return ctx.theme.fill_squares and is_free and (is_plain or content.icon is not None)


def covered(
    ctx: Context, cell: Cell, content: SquareContent, notches: Sequence[Box], jumps: BaseGeometry | None
) -> SquareFace | None:
    """None if its text would leave the picture too little."""
    if not (content.icon and is_photo(content.icon) and (tilt := Tilt.of(cell))):
        return _upright(ctx, cell, content, notches, jumps)
    back = tilt.back
    face = _upright(ctx, back.cell(cell), content, [*map(back.box, notches)], jumps and back.shape(jumps))
    return face and tilt.face(face, ctx.theme.style.badge != "square")


def _upright(
    ctx: Context, cell: Cell, content: SquareContent, notches: Sequence[Box], jumps: BaseGeometry | None
) -> SquareFace | None:
    result, size, look, icon = SquareFace(), content.size, content.look, content.icon
    photo = icon if icon and is_photo(icon) else None
    rim = size * (0.09 if look.paint or content.contrary else 0.04 if photo else 0.01)
    window = inside(ctx, cell, rim)
    if window.is_empty:
        return None
    room = room_in(cell, size * (2.4 if content.contrary else 1.6 if content.text or content.name else 1), notches)
    aside = room.beside(jumps and jumps.buffer(AIR_BY_A_JUMP, 2))
    words = _words(ctx, cell, content, aside, window) or _words(ctx, cell, content, room, window)
    if content.text and not words:
        return None
    upper = above(window, words.box.y - size * 0.005) if words else window
    on_label = bool(photo) and not content.text and upper.area < window.area * _LEAST_OVER_A_NAME
    if words:
        window = window if on_label else upper
        room = room.without(Box(words.box.x - 2 * size, words.box.y - 0.3, 5 * size, 2 * size))
    if content.numbered or look.paint or content.bet:
        numeral = content.numeral(
            max(least_em(ctx, size), small_em(ctx, size) * (1.1 if look.paint else 0.85)), ctx.theme.palette.ink
        )
        room = add_number(ctx, result, room, numeral, content, "always", jumps)
        if content.bet:
            spot = result.tags[0][1]
            disc = Shape(circle(spot.centre, spot.width * 0.54), ctx.theme.palette.panel)
            result.tags[0] = Group((disc, result.tags[0][0])), spot
    if content.sign:
        room = add_sign(ctx, result, room, content, jumps, share=0.9)
    if photo:
        aim = _between(room.largest(corner=0.25), box_round(upper))
        result.items.append(photo_cover(ctx, photo, window, aim))
        result.pictures.append(around(aim, size * 0.7))
        result.tags.append((Group(()), around(aim, size * 0.4)))  # no jump is to run across a face
    elif icon:
        mirror = flipped(icon, look, cell)
        box = picture_box(room, icon, look.pose, mirror, size * 0.95)
        result.items += [
            stage(ctx, window, look.fill, box, look.stand_in, content.in_legend),
            filling(ctx, icon, box, look.pose, mirror),
        ]
        result.pictures.append(box)
    else:
        result.items += vignette(ctx, content.number, window, room, look.fill, size)
    if content.contrary:
        result.items.append(warning_border(ctx, cell, size))
    if words:
        is_crossed = jumps is not None and jumps.intersects(region(words.box))
        ground = [Shape(rect(words.box.inset(-0.6, -0.1), 1.2), look.fill)] if is_crossed or on_label else []
        result.tags.append((Group((*ground, words.item)), words.box))
    return result


def _words(ctx: Context, cell: Cell, content: SquareContent, room: Room, window: BaseGeometry) -> Fitted | None:
    """The square's text or else its name, at its foot."""
    text = content.text or content.name
    if text is None:
        return None
    lines = max(2, min(4, round(cell.size * (1 - _LEAST_WINDOW) / (ctx.smallest_type * PT))))
    best: tuple[float, Fitted] | None = None
    for size in (content.size, content.size * 0.8, 0):  # smaller type, if that leaves the picture clearly more
        if found := caption(ctx, room, text, content.look.text, size, lines):
            left = above(window, found.box.y).area / window.area
            best = (left, found) if best is None or left > best[0] * 1.15 else best
    return best[1] if best and best[0] >= _LEAST_WINDOW else None


def _between(clear: Box, window: Box) -> tuple[float, float]:
    """A spot that the marks leave clear, drawn a little towards where a face looks best."""
    return (clear.centre[0] + window.centre[0]) / 2, (clear.centre[1] + window.y + window.height * 0.42) / 2
