"""What an ordinary square shows: its number, picture, words and sign, fitted together inside its outline."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from shapely import Point
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.color import mix
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Fitted, Style
from boardgen.layout.geometry.room import Room, around
from boardgen.layout.geometry.surfaces import enclosed, outline_of
from boardgen.layout.placement import Cell
from boardgen.model.text import Icon, Text
from boardgen.problems import Finding
from boardgen.sheets.board.squares.numerals import Numeral, bet_ring, least_em, small_em
from boardgen.sheets.board.squares.square_pictures import filling, picture_box
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_symbol, medallion
from boardgen.sheets.parts.glyphs import SignGlyph, placed
from boardgen.sheets.parts.labels import PLATE_HEIGHT, LabelRows, plates, shortened
from boardgen.sheets.parts.looks import Look, mirrored

TOP_LEFT = (-0.45, -0.7)
"""Where a number is drawn to: upwards more than to the left."""
ONWARD = polyline([(0.03, -0.11), (0.14, 0), (0.03, 0.11)]) + polyline([(-0.14, 0), (0.13, 0)])
"""An arrow along x, for a square of size 1."""
_LEAST_PICTURE = 2.5
"""In mm. A smaller one would be a speck."""
_ON_ONE_LINE = (1, 0.9, 0.8, 0.72, 0.65)
"""The shares of its size at which a text is tried on one line, before it is broken."""
_BESIDE_NAME = {True: 19.0, False: 6.0}
"""The size in mm that a name must leave to a picture, by whether the legend has that name too."""


@dataclass(frozen=True, kw_only=True)
class SquareContent:
    """All that is to go on one square, whose `size` is the ordinary one of its track."""

    number: int
    size: float
    look: Look
    icon: Icon | None = None
    emblem: SignGlyph | None = None
    """Shown in place of a picture."""
    text: Text | None = None
    text_size: float | None = None
    """In points, once it is settled for the whole board. Until then, the text is as large as it can be."""
    name: Text | None = None
    """Shown where there is room."""
    in_legend: bool = False
    sign: Sequence[SignGlyph] = ()
    ring: str | None = None
    """The colour of the jumps that end here."""
    bet: bool = False
    contrary: bool = False
    """Whether it sends a piece back with no arrow to show it. It then has a dashed border."""
    climbs: bool = False
    """Whether a snake or a ladder starts here, and is its picture."""
    in_corner: bool = False
    """Whether even a plain square keeps its middle free, for snakes and ladders."""
    numbered: bool = True
    asks: bool = False
    """Whether its text or picture is a question."""

    def numeral(self, em: float, color: str) -> Numeral:
        return Numeral(self.number, em, color, self.ring, self.look.paint, self.numbered)


@dataclass
class SquareFace:
    """What is drawn on a square. Its `tags` must stay in sight, and jumps had better miss its `pictures` too."""

    items: list[Item] = field(default_factory=list)
    tags: list[tuple[Item, Box]] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    text_size: float | None = None
    """In points, if it has a text."""


def common_size(sizes: Collection[float]) -> float:
    """One size for texts that fit at these: the smallest, but a few that are far longer do not shrink all the rest."""
    usual = statistics.median_low(sizes)
    return min(size for size in sizes if size >= usual * 0.7)


def room_in(cell: Cell, size: float, notches: Sequence[Box] = ()) -> Room:
    room = Room(enclosed(cell.outline), size * 0.03)
    for notch in notches:
        room = room.without(notch, rounded=True)
    return room


def face(
    ctx: Context, cell: Cell, content: SquareContent, notches: Sequence[Box], jumps: BaseGeometry | None = None
) -> SquareFace:
    """`notches` are where the track's arrows reach into the square. Number and sign step aside for the `jumps`."""
    size, look = content.size, content.look
    pictured = content.icon or content.emblem or content.text
    large = content.numeral(max(least_em(ctx, size), size * (0.36 if content.number < 100 else 0.34)), look.text)
    if look.paint and not (pictured or content.in_legend):
        return _painted(ctx, cell, content, look.paint, room_in(cell, size, notches), jumps)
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
        result.items.append(_warning_border(ctx, cell, size))
    on_badge = bool(pictured or (content.sign and not content.climbs))
    em = small_em(ctx, size) if on_badge else max(small_em(ctx, size), size * 0.23)
    if content.text or content.asks:
        em = max(least_em(ctx, size), em * 0.75)
    if content.numbered or look.paint or content.bet:
        room = _add_number(ctx, result, room, replace(large, em=em), content, on_badge, jumps)
    if content.sign and (pictured or content.climbs):
        room = _add_sign(ctx, result, room, content, jumps)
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
        mirror = _flipped(content.icon, look, cell)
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
    ctx: Context, cell: Cell, content: SquareContent, paint: str, room: Room, jumps: BaseGeometry | None
) -> SquareFace:
    """The symbol of its colour, as large and as near to the middle as its number, its marks and the jumps allow."""
    result, size = SquareFace(), content.size
    spot = around(cell.centre, min(size, cell.size) * 0.54)
    if content.numbered:
        numeral = replace(content.numeral(small_em(ctx, size), content.look.text), paint=None)
        room = _add_number(ctx, result, room, numeral, content, True, jumps)
    elif content.bet:
        result.items.append(bet_ring(cell.centre, cell.size * 0.4, content.look.text))
    if content.sign:
        room = _add_sign(ctx, result, room, content, jumps)
    if result.tags or jumps:
        spot = room.largest(corner=0.13, most=spot.height)
        aside = room.beside(jumps).largest(corner=0.13, most=spot.height)
        spot = aside if aside.height > spot.height * 0.7 else spot
    result.tags.append((color_symbol(ctx, paint, spot), spot.inset(spot.height * 0.08)))
    return result


def _onward(ctx: Context, cell: Cell, content: SquareContent) -> Item:
    """A faint arrow, on a square that has neither a number nor a symbol."""
    color = mix(content.look.text, content.look.fill, 0.4)
    turn = math.degrees(math.atan2(cell.heading[1], cell.heading[0]))
    return moved(Shape(ONWARD, None, color, 0.03 if ctx.ink == "outline" else 0.045), *cell.centre, content.size, turn)


def _add_number(
    ctx: Context,
    result: SquareFace,
    room: Room,
    numeral: Numeral,
    content: SquareContent,
    on_badge: bool,
    jumps: BaseGeometry | None,
) -> Room:
    """Tuck the number into a corner, the top left one if it is free. Returns the room that is left."""
    bare = not on_badge or (ctx.theme.style.badge == "plain" and not content.text) or content.bet
    smaller = replace(numeral, em=max(least_em(ctx, content.size), numeral.em * 0.85))

    def spot_for(numeral: Numeral, bare: bool, room: Room, air: float = 0) -> Box | None:
        width, height = (side + air for side in numeral.bare_size) if bare else numeral.badge_size
        if content.bet:
            width = height = max(numeral.badge_size[0], numeral.em * 1.62) * (1.4 if numeral.ring else 1.15)
        return room.place(width, height, TOP_LEFT, 1, height * (0.1 if air and bare and not content.bet else 0.25))

    spot = spot_for(numeral, bare, room.beside(jumps), numeral.em * 0.25)
    if spot is None:  # a little smaller beside a jump is better than on top of it
        numeral, spot = smaller, spot_for(smaller, bare, room.beside(jumps))
    if spot is None:
        bare = False
        spot = spot_for(numeral, bare, room)
    if spot is None:
        bare, spot = True, around(room.centre, *numeral.bare_size)
    digits, box = (numeral.bare if bare else numeral.badge)(ctx, spot.centre)
    if content.bet:
        digits, box = Group((bet_ring(spot.centre, spot.width * 0.47, numeral.color), digits)), spot
    result.tags.append((digits, box))
    is_round = content.bet or (not bare and ctx.theme.style.badge == "circle")
    return room.without(spot if bare else spot.inset(-numeral.em * 0.06), rounded=is_round)


def caption(ctx: Context, room: Room, name: Text, color: str, size: float) -> Fitted | None:
    """A name at the foot of a room, on one line or two, if it fits whole. `size` is that of the square."""
    words, lettering = ctx.words.text(name), ctx.lettering
    for points in dict.fromkeys((max(ctx.smallest_type, size * 0.125 / PT), ctx.smallest_type)):
        style = Style(size=points, weight=800, color=color)
        whole = lettering.width(words, style)
        longest = max((lettering.width(word, style) for word in words.split()), default=0)
        for lines, width in ((1, whole), (2, max(longest, whole * 0.6)), (2, max(longest, whole * 0.75))):
            if box := room.place(width + 0.05, lines * points * PT * 1.05 + 0.05, (0, 1), -0.3):
                fitted = lettering.fit(words, box, style, points, leading=1.05, where=name.where)
                if fitted.fits and not fitted.broken:
                    return replace(fitted, item=replace(fitted.item, label="text"))
    return None


def _add_name(
    ctx: Context, result: SquareFace, room: Room, content: SquareContent, name: Text, jumps: BaseGeometry | None
) -> Room:
    """Put the name under all else, if it leaves that enough room, which is returned."""
    least = _BESIDE_NAME[content.in_legend] if content.numbered else max(_BESIDE_NAME[content.in_legend], 16)
    if content.icon and content.size < least * 1.75:
        return room
    clear = room.beside(jumps)
    for _, tag in result.tags:
        clear = clear.without(tag.inset(-0.6))
    named = caption(ctx, clear, name, content.look.text, content.size)
    if named is None:
        return room
    rest = room.without(named.box.inset(-0.4))
    if content.text:
        words = _set_text(ctx, rest, content.text, Style(size=ctx.smallest_type * 1.2, weight=700))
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


def _warning_border(ctx: Context, cell: Cell, size: float) -> Item:
    edge = outline_of(enclosed(cell.outline).buffer(-size * 0.035, 1))
    dash = (size * 0.07, size * 0.055)
    return Shape(polygon(edge), None, ctx.theme.palette.back_arrow, size * 0.036, dash, cap="butt", role="mark")


def _plain(ctx: Context, cell: Cell, numeral: Numeral, content: SquareContent) -> SquareFace:
    """Just the number, in a dashed ring where a bet can lie."""
    if not content.bet:
        return SquareFace(tags=[numeral.bare(ctx, cell.centre)])
    numeral = replace(numeral, em=max(least_em(ctx, content.size), numeral.em * 0.92))
    return SquareFace([bet_ring(cell.centre, cell.size * 0.38, numeral.color)], [numeral.bare(ctx, cell.centre)])


def _nudged(ctx: Context, room: Room, numeral: Numeral, least: float) -> SquareFace | None:
    """A plain square's number as near to its usual size and place as a jump allows."""
    for share in (1, 0.85):
        smaller = replace(numeral, em=max(least, numeral.em * share))
        width, height = smaller.bare_size
        if spot := room.place(width, height, corner=height * (0.28 if numeral.ring else 0.1)):
            return SquareFace(tags=[smaller.bare(ctx, spot.centre)])
    return None


def _add_sign(ctx: Context, result: SquareFace, room: Room, content: SquareContent, jumps: BaseGeometry | None) -> Room:
    """Put the sign low in the square, set so as to leave the most room above it, which is returned."""
    for words in shortened(ctx, content.sign):
        options = [*_sign_options(ctx, room, room.beside(jumps), words, content)] if jumps else []
        if options := options or [*_sign_options(ctx, room, room, words, content)]:
            break
    else:
        return room
    options = [each for each in options if each[0].width * each[0].least <= content.size * 0.8] or options
    plate, box, rest = options[0]
    if len(options) > 1:
        plate, box, rest = max(
            options, key=lambda each: each[2].largest(corner=0.13).height ** 1.6 * each[0].scale_in(each[1])
        )
    edge = ctx.theme.palette.back_arrow if content.look.backward else None
    result.tags.append((plate.draw(ctx, box, edge=edge), box))
    return rest


def _sign_options(
    ctx: Context, room: Room, free: Room, words: Sequence[SignGlyph], content: SquareContent
) -> Iterator[tuple[LabelRows, Box, Room]]:
    """Settings of a sign at the largest legible scales that fit, each with the room that it leaves."""
    full = small_em(ctx, content.size) * 1.38 / PLATE_HEIGHT
    for plate in plates(words):
        for scale in dict.fromkeys(max(plate.least, full * share) for share in (1, 0.9, 0.8, 0.7, 0.55, 0)):
            width, height = plate.width * scale, plate.height * scale
            narrow = width < content.size * 0.62
            if box := free.place(width, height, (0.3 * narrow, 1), 0.7 if narrow else -0.15, 2 * scale):
                yield plate, box, room.without(box.inset(-0.3))
                if (narrow and len(plate.rows) == 1) or scale < full * 0.85:
                    break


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


def _flipped(icon: Icon, look: Look, cell: Cell) -> bool:
    """A creature faces the way that it sends the piece."""
    return mirrored(icon, leftwards=(cell.heading[0] < -1e-6) != look.backward)


def _add_picture(ctx: Context, result: SquareFace, box: Box, content: SquareContent, cell: Cell) -> None:
    if content.icon and box.height >= _LEAST_PICTURE:
        mirror = _flipped(content.icon, content.look, cell)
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
        _set_text,
        ctx,
        text=text,
        style=Style(size=points, weight=700, color=content.look.text),
        shares=(1,) if content.text_size else _ON_ONE_LINE,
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
    return _shifted(alone, foot), room.without(picture), picture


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


def _shifted(words: Fitted, spot: Box) -> Fitted:
    return replace(words, item=moved(words.item.items, spot.x - words.box.x, spot.y - words.box.y), box=spot)


def _could_join(number: Box, box: Box, words: str) -> bool:
    """Whether a square's number is level with words that have figures, so that it might be read as one of them."""
    return number.y < box.bottom and box.y < number.bottom and any(map(str.isdigit, words))


def _set_text(ctx: Context, room: Room, text: Text, style: Style, shares: Sequence[float] = _ON_ONE_LINE) -> Fitted:
    """Words in the box that lets them be largest, as near to the middle as may be. A short sum stays on one line."""
    words, lettering = ctx.words.text(text), ctx.lettering
    fit = partial(lettering.fit, words, style=style, min_size=ctx.smallest_type, leading=1.1, where=text.where)
    width, height = lettering.width(words, style) + 0.01, style.size * PT * 1.1 + 0.01
    for share in shares if "\n" not in words else ():
        if style.size * share >= ctx.smallest_type and (line := room.place(width * share, height * share)):
            return fit(line)
    boxes = sorted((room.largest(aspect) for aspect in (1, 1.4, 2, 3.2, 0.7)), key=lambda b: -b.width * b.height)
    best = max(map(fit, boxes[:3]), key=lambda fitted: (fitted.fits, not fitted.broken, fitted.size))
    return _shifted(best, room.place(best.box.width, best.box.height) or best.box)


def _too_long(ctx: Context, number: int, words: str, text: Text) -> Finding:
    start = words if len(words) <= 40 else words[:39].rstrip() + "…"
    return Finding(
        code="text-cut",
        severity="warning",
        message=f"The text of square {number}, “{start}”, is cut short: it does not fit at {ctx.smallest_type:g} pt.",
        suggestion="Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`.",
        where=text.where,
        squares=(number,),
    )
