"""Places on the board for what is not a piece: the bank's stock, the pot, and the piles of cards."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout import free_space
from boardgen.layout.geometry.room import Room
from boardgen.layout.placement import BoardLayout
from boardgen.model.text import Icon
from boardgen.problems import Where
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.topic_looks import asked_topic

_HEAP = 24.0
"""The least side of a place for counters, in mm. Pieces are the same size on any paper."""
_PILE = 38.0
"""The same for a pile of cards."""
_TITLE = (75.0, 28.0)
"""The least room that places leave to the title."""
_GAP = 2.5


class SupplyPlace(NamedTuple):
    name: str
    icon: Icon
    color: str
    side: float
    where: Where | None = None


def _wanted(ctx: Context, bank: bool) -> Iterator[SupplyPlace]:
    game, icons, palette, say = ctx.game, ctx.theme.icons, ctx.theme.palette, ctx.words.say
    for counter in game.counters if bank else ():
        name, color = ctx.words.capital(ctx.words.counter(counter.key)), counter.color if counter.topic else None
        yield SupplyPlace(name, counter.icon or icons["counter"], color or palette.finish, _HEAP, counter.where)
    if game.joker_pile:
        yield SupplyPlace(say("board.places.jokers"), icons["joker"], palette.card, _HEAP)
    if game.pot:
        yield SupplyPlace(say("board.places.pot"), icons["pot"], palette.finish, _HEAP)
    for deck in game.decks.values():
        name = ctx.words.capital(ctx.words.text(deck.name))
        yield SupplyPlace(name, deck.icon or icons["card"], deck.color or palette.card, _PILE, deck.where)
    if game.asks and not any(asked_topic(game, each.movement) for each in game.all_effects()):  # those are many piles
        yield SupplyPlace(say("board.places.questions"), icons["ask"], palette.ask, _PILE)


def arrange(
    ctx: Context, layout: BoardLayout, middle: Box, jumps: BaseGeometry
) -> tuple[list[tuple[SupplyPlace, Box]], Box]:
    """The places that there is room for, and what they leave of the title's box, `middle`."""
    places = list(_wanted(ctx, bank=layout.store is not None))
    found: list[tuple[SupplyPlace, Box]] = []
    if layout.store and (stock := [place for place in places if place.side == _HEAP]):
        found += _shared(stock, layout.store)
        places = [place for place in places if place not in stock]
    free = free_space(layout).difference(jumps.buffer(1, 2)) if places else None
    room = Room(free, 0, 130) if free and not free.is_empty else None
    for place in places:
        box = room.largest(most=place.side * 1.3) if room else Box(0, 0, 0, 0)
        if room and box.height >= place.side:
            room = room.without(box.inset(-_GAP))
            found.append((place, box))
        elif middle.width - place.side - _GAP >= _TITLE[0] and middle.height >= place.side:
            height = min(middle.height, place.side * 1.3)
            found.append((place, Box(middle.right - place.side, middle.centre[1] - height / 2, place.side, height)))
            middle = middle._replace(width=middle.width - place.side - _GAP)
            middle = middle.inset(0, max(0, middle.height - middle.width / 1.7) / 2)  # a title likes a wide box
        elif middle.height - place.side - _GAP >= _TITLE[1] and middle.width >= _TITLE[0]:
            width = place.side * 1.3
            found.append((place, Box(middle.centre[0] - width / 2, middle.bottom - place.side, width, place.side)))
            middle = middle._replace(height=middle.height - place.side - _GAP)
    return found, middle


def _shared(places: Sequence[SupplyPlace], box: Box) -> Iterator[tuple[SupplyPlace, Box]]:
    """Equal parts of a box, as near to square as may be."""
    count = len(places)
    columns = max(range(1, count + 1), key=lambda n: min(box.width / n, box.height / math.ceil(count / n)))
    rows = math.ceil(count / columns)
    width, height = box.width / columns, box.height / rows
    width, height = min(width, height * 1.4, 60), min(height, width * 1.4, 60)
    left, top = box.centre[0] - width * columns / 2, box.centre[1] - height * rows / 2
    for index, place in enumerate(places):
        part = Box(left + index % columns * width, top + index // columns * height, width, height)
        yield place, part.inset(min(width, height) * 0.03)


def draw_place(ctx: Context, place: SupplyPlace, box: Box) -> Item:
    """A mat with a stitched border, a picture and a name."""
    theme, side = ctx.theme, min(box.width, box.height)
    ink, corner = theme.palette.ink, theme.style.corner * side / 20
    mat = Shape(rect(box, corner), mix(place.color, WHITE, 0.6), theme.palette.edge, theme.strokes.fine * 1.6)
    stitches = Shape(rect(box.inset(side * 0.055), corner * 0.65), None, theme.palette.edge, 0.2, (0.9, 0.9))
    inside = box.inset(side * 0.12)
    words = Box(inside.x, inside.bottom - (line := max(side * 0.2, ctx.smallest_type * PT * 1.3)), inside.width, line)
    style = Style(size=words.height * 0.8 / PT, weight=800, color=ink)
    name = ctx.lettering.fit(place.name, words, style, ctx.smallest_type, leading=1, where=place.where)
    picture = filling(ctx, place.icon, inside._replace(height=inside.height - words.height).inset(side * 0.04))
    return Group((mat, stitches, picture, name.item), label="place")
