"""What every kind of square is made of: its content, and ways to place a number, a sign and words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polygon
from boardgen.drawing.text.lettering import Fitted, Style
from boardgen.layout.geometry.room import Room, around
from boardgen.layout.geometry.surfaces import enclosed, outline_of
from boardgen.layout.placement import Cell
from boardgen.model.text import Icon, Text
from boardgen.sheets.board.squares.numerals import Numeral, bet_ring, least_em, small_em
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import SignGlyph
from boardgen.sheets.parts.labels import PLATE_HEIGHT, LabelRows, plates, shortened
from boardgen.sheets.parts.looks import Look, mirrored

AIR_BY_A_JUMP = 0.8
"""In mm, between a jump and a name. The dot that an arrow starts with is wider than its line."""
TOP_LEFT = (-0.45, -0.7)
"""Where a number is drawn to: upwards more than to the left."""
ON_ONE_LINE = (1, 0.9, 0.8, 0.72, 0.65)
"""The shares of its size at which a text is tried on one line, before it is broken."""


class SquareContent(NamedTuple):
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


def room_in(cell: Cell, size: float, notches: Sequence[Box] = ()) -> Room:
    room = Room(enclosed(cell.outline), size * 0.03)
    for notch in notches:
        room = room.without(notch, rounded=True)
    return room


def add_number(
    ctx: Context,
    result: SquareFace,
    room: Room,
    numeral: Numeral,
    content: SquareContent,
    on_badge: bool | Literal["always"],
    jumps: BaseGeometry | None,
) -> Room:
    """Tuck the number into a corner, the top left one if it is free. Returns the room that is left."""
    goes_without = ctx.theme.style.badge == "plain" and not content.text and on_badge != "always"
    bare = not on_badge or goes_without or content.bet
    smaller = numeral._replace(em=max(least_em(ctx, content.size), numeral.em * 0.85))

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


def caption(ctx: Context, room: Room, name: Text, color: str, size: float, most: int = 2) -> Fitted | None:
    """A name at the foot of a room, on at `most` so many lines, if it fits whole. `size` is that of the square."""
    words, lettering = ctx.words.text(name), ctx.lettering
    for points in dict.fromkeys(max(ctx.smallest_type, size * share / PT) for share in (0.125, 0.1, 0)):
        style = Style(size=points, weight=800, color=color)
        whole = lettering.width(words, style) * (1.02 if " " in words else 1)  # word by word it may be wider
        longest = max((lettering.width(word, style) for word in words.split()), default=0)
        broken = [(n, max(longest, whole * slack / n)) for n in range(2, most + 1) for slack in (1.2, 1.5)]
        for lines, width in ((1, whole), *broken):
            if box := room.place(width + 0.05, lines * points * PT * 1.05 + 0.05, (0, 1), -0.8):
                fitted = lettering.fit(words, box, style, points, leading=1.05, where=name.where)
                if fitted.fits and not fitted.broken:
                    return fitted._replace(item=fitted.item._replace(label="text"))
    return None


def warning_border(ctx: Context, cell: Cell, size: float) -> Item:
    edge = outline_of(enclosed(cell.outline).buffer(-size * 0.035, 1))
    dash = (size * 0.07, size * 0.055)
    return Shape(polygon(edge), None, ctx.theme.palette.back_arrow, size * 0.036, dash, cap="butt", role="mark")


def add_sign(
    ctx: Context, result: SquareFace, room: Room, content: SquareContent, jumps: BaseGeometry | None, share: float = 1
) -> Room:
    """Put the sign low in the square, at a `share` of its usual size. Returns the room above it, the most it can."""
    full = share * small_em(ctx, content.size) * 1.38 / PLATE_HEIGHT
    for words in shortened(ctx, content.sign):
        options = [*_sign_options(ctx, room, room.beside(jumps), words, content, full)] if jumps else []
        if options := options or [*_sign_options(ctx, room, room, words, content, full)]:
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
    ctx: Context, room: Room, free: Room, words: Sequence[SignGlyph], content: SquareContent, full: float
) -> Iterator[tuple[LabelRows, Box, Room]]:
    """Settings of a sign at the largest legible scales that fit, each with the room that it leaves."""
    for plate in plates(words):
        for scale in dict.fromkeys(max(plate.least, full * share) for share in (1, 0.9, 0.8, 0.7, 0.55, 0)):
            width, height = plate.width * scale, plate.height * scale
            narrow = width < content.size * 0.62
            if box := free.place(width, height, (0.3 * narrow, 1), 0.7 if narrow else -0.15, 2 * scale):
                yield plate, box, room.without(box.inset(-0.3))
                if (narrow and len(plate.rows) == 1) or scale < full * 0.85:
                    break


def flipped(icon: Icon, look: Look, cell: Cell) -> bool:
    """A creature faces the way that it sends the piece."""
    return mirrored(icon, leftwards=(cell.heading[0] < -1e-6) != look.backward)


def shifted(words: Fitted, spot: Box) -> Fitted:
    return words._replace(item=moved(words.item.items, spot.x - words.box.x, spot.y - words.box.y), box=spot)


def set_text(ctx: Context, room: Room, text: Text, style: Style, shares: Sequence[float] = ON_ONE_LINE) -> Fitted:
    """Words in the box that lets them be largest, as near to the middle as may be. A short sum stays on one line."""
    words, lettering = ctx.words.text(text), ctx.lettering
    fit = partial(lettering.fit, words, style=style, min_size=ctx.smallest_type, leading=1.1, where=text.where)
    width, height = lettering.width(words, style) + 0.01, style.size * PT * 1.1 + 0.01
    for share in shares if "\n" not in words else ():
        if style.size * share >= ctx.smallest_type and (line := room.place(width * share, height * share)):
            return fit(line)
    boxes = sorted((room.largest(aspect) for aspect in (1, 1.4, 2, 3.2, 0.7)), key=lambda b: -b.width * b.height)
    best = max(map(fit, boxes[:3]), key=lambda fitted: (fitted.fits, not fitted.broken, fitted.size))
    return shifted(best, room.place(best.box.width, best.box.height) or best.box)
