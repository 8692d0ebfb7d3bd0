"""What an ordinary square shows: its number, picture, words and sign, fitted together inside its outline."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from shapely import Point
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.color import mix
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polyline, rect
from boardgen.drawing.text.lettering import Fitted, Style
from boardgen.layout.geometry.room import Room, around
from boardgen.layout.geometry.surfaces import enclosed
from boardgen.layout.placement import Cell
from boardgen.messages import msg
from boardgen.model.text import Icon, Text
from boardgen.problems import Finding
from boardgen.resources import is_shipped
from boardgen.sheets.board.squares.covered_faces import covered, is_covered
from boardgen.sheets.board.squares.face_parts import (
    AIR_BY_A_JUMP,
    ON_ONE_LINE,
    SquareContent,
    SquareFace,
    add_number,
    add_sign,
    caption,
    flipped,
    room_in,
    set_text,
    shifted,
    warning_border,
)
from boardgen.sheets.board.squares.numerals import Numeral, bet_ring, least_em, small_em
from boardgen.sheets.board.squares.square_pictures import filling, picture_box
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_symbol, medallion
from boardgen.sheets.parts.glyphs import placed
from boardgen.sheets.parts.labels import PLATE_HEIGHT, LabelRows, plates, shortened

__all__ = ["ONWARD", "SquareContent", "SquareFace", "common_size", "face"]

ONWARD = polyline([(0.03, -0.11), (0.14, 0), (0.03, 0.11)]) + polyline([(-0.14, 0), (0.13, 0)])
"""An arrow along x, for a square of size 1."""
_LEAST_PICTURE = 2.5
"""In mm. A smaller one would be a speck."""
_BESIDE_OWN_NAME = 5.0
"""The size in mm that a name of the user's must leave to a picture."""
_BESIDE_NAME = {True: 19.0, False: 6.0}
"""The same in a shipped game, whose pictures tell their names, by whether the legend has the name too."""


def common_size(sizes: Collection[float]) -> float:
    """One size for texts that fit at these: the smallest, but a few that are far longer do not shrink all the rest."""
    usual = sorted(sizes)[(len(sizes) - 1) // 2]
    return min(size for size in sizes if size >= usual * 0.7)


def face(
    ctx: Context, cell: Cell, content: SquareContent, notches: Sequence[Box], jumps: BaseGeometry | None = None
) -> SquareFace:
    """`notches` are where the track's arrows reach into the square. Number and sign step aside for the `jumps`."""
    size, look = content.size, content.look
    if is_covered(ctx, content) and (whole := covered(ctx, cell, content, notches, jumps)):
        return whole
    pictured = content.icon or content.emblem or content.text
    large = content.numeral(max(least_em(ctx, size), size * (0.36 if content.number < 100 else 0.34)), look.text)
    if look.paint and not (pictured or content.in_legend):
        return _painted(ctx, cell, content, look.paint, notches, jumps)
    if not (content.numbered or pictured or content.sign or look.paint):
        return SquareFace(
            [bet_ring(cell.centre, cell.size * 0.38, look.text)] if content.bet else [_onward(ctx, cell, content)]
        )
    if not (pictured or content.sign or content.in_corner or jumps):
        return _plain(ctx, cell, large, content)
    if content.text:
        notches = [notch.inset(-size * 0.04) for notch in notches]
    result = SquareFace()
    room = room_in(cell, size * (1.8 if content.contrary else 1.4 if content.text else 1), notches)
    if not (pictured or content.sign or content.in_corner or content.bet) and (
        nudged := _nudged(ctx, room.beside(jumps), large, least_em(ctx, size))
    ):
        return nudged
    if content.contrary:
        result.items.append(warning_border(ctx, cell, size))
    on_badge = bool(pictured or (content.sign and not content.climbs))
    em = small_em(ctx, size) if on_badge else max(small_em(ctx, size), size * 0.23)
    if content.text or content.asks:
        em = max(least_em(ctx, size), em * 0.75)
    if content.numbered or look.paint or content.bet:
        room = add_number(ctx, result, room, large._replace(em=em), content, on_badge, jumps)
    if content.sign and (pictured or content.climbs):
        room = add_sign(ctx, result, room, content, jumps)
    if look.paint and content.icon and not content.text:
        radius = min(cell.size, size * 1.1) * 0.41
        result.items.append(medallion(ctx, cell.centre, radius))
        room = room.beside(enclosed(cell.outline).difference(Point(cell.centre).buffer(radius * 0.97, 6)))
    elif content.name and not content.climbs:
        room = _add_name(ctx, result, room, content, content.name, jumps)
    if content.sign and not (pictured or content.climbs):
        _add_large_sign(ctx, result, room, content)
    if content.text:
        _add_text(ctx, result, room, content, content.text, cell, jumps)
    elif content.icon:
        mirror = flipped(content.icon, look, cell)
        box = picture_box(room, content.icon, look.pose, mirror, size * 0.86)
        aside = picture_box(room.beside(jumps), content.icon, look.pose, mirror, size * 0.86) if jumps else box
        box = aside if aside.height > box.height * 0.55 else box
        _add_picture(ctx, result, box, content, cell)
    elif content.emblem:
        box = room.largest(content.emblem.width / 10, 0, size * 0.36)
        if box.height / 10 >= content.emblem.least:
            result.pictures.append(box)
            result.items.append(placed(content.emblem, box))
    return result


def _painted(
    ctx: Context, cell: Cell, content: SquareContent, paint: str, notches: Sequence[Box], jumps: BaseGeometry | None
) -> SquareFace:
    """The symbol of its colour, as large and as near to the middle as its number, its marks and the jumps allow."""
    result, size = SquareFace(), content.size
    spot = around(cell.centre, min(size, cell.size) * 0.54)
    if content.bet and not content.numbered:
        result.items.append(bet_ring(cell.centre, cell.size * 0.4, content.look.text))
    if content.numbered or content.sign or jumps:
        room = room_in(cell, size, notches)
        if content.numbered:
            numeral = content.numeral(small_em(ctx, size), content.look.text)._replace(paint=None)
            room = add_number(ctx, result, room, numeral, content, True, jumps)
        if content.sign:
            room = add_sign(ctx, result, room, content, jumps)
        spot = room.largest(corner=0.13, most=spot.height)
        aside = room.beside(jumps).largest(corner=0.13, most=spot.height) if jumps else spot
        spot = aside if aside.height > spot.height * 0.7 else spot
    result.tags.append((color_symbol(ctx, paint, spot), spot.inset(spot.height * 0.08)))
    return result


def _onward(ctx: Context, cell: Cell, content: SquareContent) -> Item:
    """A faint arrow, on a square that has neither a number nor a symbol."""
    color = mix(content.look.text, content.look.fill, 0.4)
    turn = math.degrees(math.atan2(cell.heading[1], cell.heading[0]))
    return moved(Shape(ONWARD, None, color, 0.03 if ctx.ink == "outline" else 0.045), *cell.centre, content.size, turn)


def _add_name(
    ctx: Context, result: SquareFace, room: Room, content: SquareContent, name: Text, jumps: BaseGeometry | None
) -> Room:
    """Put the name under all else, if it leaves that enough room, which is returned."""
    least = _BESIDE_OWN_NAME
    if name.where and is_shipped(Path(name.where.file)):
        least = _BESIDE_NAME[content.in_legend] if content.numbered else max(_BESIDE_NAME[content.in_legend], 16)
    if content.icon and content.size < least * 1.75:
        return room
    clear = room.beside(jumps and jumps.buffer(AIR_BY_A_JUMP, 2))
    for _, tag in result.tags:
        clear = clear.without(tag.inset(-0.6))
    named = caption(ctx, clear, name, content.look.text, content.size)
    if named is None:
        return room
    rest = room.without(named.box.inset(-0.4))
    if content.text:
        words = set_text(ctx, rest, content.text, Style(size=ctx.smallest_type * 1.2, weight=700))
        fits = words.fits and not words.broken and words.size > ctx.smallest_type * 1.1 and not content.icon
    elif content.icon:
        fits = rest.largest(corner=0.13).height >= least
    elif content.emblem:
        fits = rest.largest(content.emblem.width / 10).height >= content.size * 0.22
    else:
        fits = any(_roomiest(rest, each, content.size).height >= each.height * 0.32 for each in plates(content.sign))
    if fits:
        result.tags.append((named.item, named.box))
    return rest if fits else room


def _plain(ctx: Context, cell: Cell, numeral: Numeral, content: SquareContent) -> SquareFace:
    """Just the number, in a dashed ring where a bet can lie."""
    if not content.bet:
        return SquareFace(tags=[numeral.bare(ctx, cell.centre)])
    numeral = numeral._replace(em=max(least_em(ctx, content.size), numeral.em * 0.92))
    return SquareFace([bet_ring(cell.centre, cell.size * 0.38, numeral.color)], [numeral.bare(ctx, cell.centre)])


def _nudged(ctx: Context, room: Room, numeral: Numeral, least: float) -> SquareFace | None:
    """A plain square's number as near to its usual size and place as a jump allows."""
    for share in (1, 0.85):
        smaller = numeral._replace(em=max(least, numeral.em * share))
        width, height = smaller.bare_size
        if spot := room.place(width, height, corner=height * (0.28 if numeral.ring else 0.1)):
            return SquareFace(tags=[smaller.bare(ctx, spot.centre)])
    return None


def _add_large_sign(ctx: Context, result: SquareFace, room: Room, content: SquareContent) -> None:
    """A sign that has the square to itself."""
    for words in shortened(ctx, content.sign):
        boxes = [(_roomiest(room, each, content.size), each) for each in plates(words)]
        box, plate = max(boxes, key=lambda pair: pair[1].scale_in(pair[0]))
        if plate.scale_in(box) >= plate.least:
            result.tags.append((plate.draw(ctx, box), box))
            return


def _roomiest(room: Room, plate: LabelRows, size: float) -> Box:
    """The largest place for a sign that suits a square of this size."""
    most = size * (0.5 if plate.width < 2 * PLATE_HEIGHT and len(plate.rows) == 1 else 0.34) / PLATE_HEIGHT
    return room.largest(plate.width / plate.height, 0.1, max(most, plate.least * 1.01) * plate.height)


def _add_picture(ctx: Context, result: SquareFace, box: Box, content: SquareContent, cell: Cell) -> None:
    if content.icon and box.height >= _LEAST_PICTURE:
        mirror = flipped(content.icon, content.look, cell)
        result.items.append(filling(ctx, content.icon, box, content.look.pose, mirror))
        result.pictures.append(box)


def _add_text(
    ctx: Context,
    result: SquareFace,
    room: Room,
    content: SquareContent,
    text: Text,
    cell: Cell,
    jumps: BaseGeometry | None,
) -> None:
    """A picture gives way as far as the words need. Words that cannot miss a jump get a ground, to lie on top of it."""
    points = content.text_size or max(ctx.smallest_type, content.size * 0.22 / PT)
    set_in = partial(
        set_text,
        ctx,
        text=text,
        style=Style(size=points, weight=700, color=content.look.text),
        shares=(1,) if content.text_size else ON_ONE_LINE,
    )
    picture: Box | None
    if content.icon and (named := _under_picture(room, content, content.icon, set_in)):
        best, rest, picture = named
    else:
        best, rest, picture = _beside_picture(room, content, set_in)
    if content.numbered and result.tags and _could_join(number := result.tags[0][1], best.box, ctx.words.text(text)):
        clear = rest.without(number.inset(-cell.size * 2, 0))
        if (apart := set_in(clear)).fits and not apart.broken:
            best, rest = apart, clear
    if picture:
        _add_picture(ctx, result, picture, content, cell)
    ground: list[Item] = []
    if jumps:
        aside = set_in(rest.beside(jumps))
        if aside.fits and not aside.broken and aside.size >= best.size * 0.8:
            best = aside
        else:
            ground.append(Shape(rect(best.box.inset(-0.3, 0), 0.8), content.look.fill))
    result.text_size = best.size
    finding = None if best.fits else _too_long(ctx, content.number, ctx.words.text(text), text)
    result.tags.append((Group((*ground, best.item), finding=finding, label="text"), best.box))


def _under_picture(
    room: Room, content: SquareContent, icon: Icon, set_in: Callable[[Room], Fitted]
) -> tuple[Fitted, Room, Box] | None:
    """A word at the foot of a square, the room that it has, and the place of a picture that fills all above it."""
    size, alone = content.size, set_in(room)
    foot = room.place(alone.box.width, alone.box.height, (0, 1), -0.85)
    if not (foot and alone.fits and not alone.broken):
        return None
    above = room.without(Box(foot.x - 2 * size, foot.y - size * 0.02, 4 * size + foot.width, 2 * size))
    picture = picture_box(above, icon, content.look.pose, False, size * 0.62)
    if max(picture.width, picture.height) < size * 0.4:
        return None
    return shifted(alone, foot), room.without(picture), picture


def _beside_picture(
    room: Room, content: SquareContent, set_in: Callable[[Room], Fitted]
) -> tuple[Fitted, Room, Box | None]:
    """Words, the room that they have, and the place that they leave for a picture, if there is one."""
    for share in (0.46, 0.34, 0.24) if content.icon else (0,):
        side = content.size * share
        picture = room.place(side, side, (0, -1), -0.4, side * 0.1) if side else None
        rest = room.without(picture) if picture else room
        best = set_in(rest)
        if best.fits and not best.broken and (picture or not side):
            break
    return best, rest, picture


def _could_join(number: Box, box: Box, words: str) -> bool:
    """Whether a square's number is level with words that have figures, so that it might be read as one of them."""
    return number.y < box.bottom and box.y < number.bottom and any(map(str.isdigit, words))


def _too_long(ctx: Context, number: int, words: str, text: Text) -> Finding:
    start = words if len(words) <= 40 else words[:39].rstrip() + "…"
    return Finding(
        code="text-cut",
        severity="warning",
        message=msg(
            "The text of square {number}, “{start}”, is cut short: it does not fit at {smallest_type:g} pt.",
            number=number,
            start=start,
            smallest_type=ctx.smallest_type,
        ),
        suggestion=msg("Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`."),
        where=text.where,
        squares=(number,),
    )
