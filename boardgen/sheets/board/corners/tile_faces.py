"""What the tiles of a board with corners show."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from boardgen.drawing.color import BLACK, WHITE, mix
from boardgen.drawing.pictures.fitted import is_photo
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import around
from boardgen.layout.geometry.surfaces import box_round, enclosed
from boardgen.layout.placement import Cell, CornerLayout
from boardgen.sheets.board.corners.readings import TileReading, TileReadings, is_ring, warn_of_no_room
from boardgen.sheets.board.paths.ways import weight
from boardgen.sheets.board.squares.numerals import Numeral, least_em, small_em
from boardgen.sheets.board.squares.square_faces import ONWARD, SquareContent, SquareFace, common_size, face
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_symbol
from boardgen.sheets.parts.labels import bare_sign, label, legible, shortened
from boardgen.sheets.parts.looks import text_on
from boardgen.sheets.parts.seat_marks import deep, seal, symbol

_VEIL = 0.3
"""Fades an ornament, so that pictures, arrows and pawns stand out."""
LANE = 0.42
"""How much paler a home lane is than its corner's colour."""


class TileFaces:
    def __init__(self, ctx: Context, layout: CornerLayout, readings: TileReadings) -> None:
        self._ctx, self._layout, self._readings, self._size = ctx, layout, readings, layout.square
        self._track = ctx.game.tracks[0]
        self._line = ctx.theme.strokes.divider * weight(layout.corners[0]) * 1.3
        self._text_sizes: dict[Point, float] = {}
        """By the middle of each cell that has a text: the size that it takes, in points."""

    def all(self) -> list[Item]:
        """Every tile. Texts are set twice: to see how large each can be, and then in one size."""
        drawn = [self._draw(place) for place in self._layout.tiles]
        if not self._text_sizes:
            return drawn
        common = common_size(self._text_sizes.values())
        self._text_sizes = {spot: min(size, common) for spot, size in self._text_sizes.items()}
        return [self._draw(place) for place in self._layout.tiles]

    def _face(self, cell: Cell, content: SquareContent, marks: Sequence[Box]) -> SquareFace:
        content = content._replace(size=min(self._size, cell.size), text_size=self._text_sizes.get(cell.centre))
        shown = face(self._ctx, cell, content, marks)
        if shown.text_size:
            self._text_sizes[cell.centre] = shown.text_size
        return shown

    def _draw(self, place: int) -> Item:
        cell, said, owner = self._layout.tiles[place], self._readings.of(place), self._readings.owner(place)
        if self._readings.is_on_ring(place):
            items = self._on_ring(place, cell, said, owner)
        elif said[0].content.number in self._track.colors and (cell.kind != "finish" or said[0].content.look.paint):
            items = self._numbered(cell, said[0].content, owner)
        elif cell.kind == "finish" and owner is not None and not (self._track.home or said[0].content.text):
            items = self._finish(cell, said[0].content, owner)
        elif is_ring(self._track) and owner is not None and _is_bare(said[0].content, self._track.home):
            items = self._in_lane(cell, said[0].content, owner)
        else:
            items = self._numbered(cell, said[0].content, owner)
        return Group(tuple(items), label=f"tile:{place}")

    def _tile(self, cell: Cell, fill: str) -> Shape:
        return Shape(polygon(cell.outline), fill, self._ctx.theme.palette.edge, self._line)

    def _tint(self, corner: int, share: float = 0.72) -> str:
        return mix(self._ctx.theme.players[corner].color, WHITE, share)

    def _in_lane(self, cell: Cell, content: SquareContent, corner: int) -> Iterator[Item]:
        """A corner's own square in its colour, with its symbol. One that is to be filled has a spot, as in the yard."""
        ctx, player, size = self._ctx, self._ctx.theme.players[corner], min(self._size, cell.size)
        yield self._tile(cell, player.color if content.number in self._track.home else self._tint(corner, LANE))
        if content.number in self._track.home:
            spot = around(cell.centre, size * 0.8)
            yield Shape(rect(spot, size), ctx.theme.palette.panel, deep(player.color), self._line)
            yield symbol(ctx, player, around(cell.centre, size * 0.45), on_color=False)
        else:
            yield from self._symbol_and_number(cell, corner, content.number, self._tint(corner, LANE))

    def _symbol_and_number(self, cell: Cell, corner: int, number: int, fill: str) -> Iterator[Item]:
        ctx, (x, y), size = self._ctx, cell.centre, min(self._size, cell.size)
        numeral = Numeral(number, least_em(ctx, size) * max(1, size / 16), text_on(ctx, mix(fill, BLACK, 0.15)))
        width, height = numeral.bare_size
        if not self._readings.counted:
            yield symbol(ctx, ctx.theme.players[corner], around(cell.centre, size * 0.56))
            return
        if min(cell.content.width, cell.content.height) > 0.95 * size:
            mark = around((x + size * 0.03, y + size * 0.07), size * 0.5)
            spot = x - size * 0.45 + width / 2, y - size * 0.46 + height / 2
        else:  # a tile that lies askew has no corner at its top left
            mark, spot = around((x, y - size * 0.13), size * 0.44), (x, y + size * 0.1 + height / 2)
        yield symbol(ctx, ctx.theme.players[corner], mark)
        yield numeral.bare(ctx, spot)[0]

    def _finish(self, cell: Cell, content: SquareContent, corner: int) -> Iterator[Item]:
        ctx, (x, y), size = self._ctx, cell.centre, min(self._size * 1.15, cell.size)
        color = ctx.theme.players[corner].color
        yield self._tile(cell, color)
        picture = around(cell.centre, size * 0.78)
        if self._readings.counted:
            picture = around((x, y - size * 0.1), size * 0.56)
            yield Numeral(content.number, least_em(ctx, size), text_on(ctx, color)).bare(ctx, (x, y + size * 0.32))[0]
        elif cell.size > self._size:
            yield Shape(circle(cell.centre, size * 0.43), ctx.theme.palette.panel, deep(color), self._line)
            picture = around(cell.centre, size * 0.58)
        if content.icon:
            yield filling(ctx, content.icon, picture)

    def _numbered(self, cell: Cell, content: SquareContent, corner: int | None) -> Iterator[Item]:
        """A square that has one number, as on any board. A corner's own is tinted, and carries its seal."""
        ctx, ornaments = self._ctx, () if is_ring(self._track) else self._ctx.theme.tiles
        painted = content.number in self._track.colors
        inlaid = bool(ornaments) and not (
            painted or content.text or content.emblem or (content.sign and not content.icon)
        )
        inlaid = inlaid and not (content.icon and is_photo(content.icon))
        fill = content.look.fill
        if corner is not None and not (inlaid or painted) and content.look.kind in ("plain", "finish"):
            fill = self._tint(corner, 0.72 if content.number % 2 else 0.8)
            content = content._replace(look=content.look._replace(fill=fill, text=ctx.theme.palette.ink))
        yield self._tile(cell, fill)
        mark = self._seal_boxes(box_round(enclosed(cell.outline)) if inlaid else cell.content, 1)[0]
        if inlaid:
            yield from self._inlay(cell, content)
        else:
            if content.number in self._track.home and content.look.stand_in:
                content = content._replace(icon=ctx.theme.icons["finish"])
            shown = self._face(cell, content, [mark] * (corner is not None))
            yield from (*shown.items, *(item for item, _ in shown.tags))
        if corner is not None:
            yield seal(ctx, ctx.theme.players[corner], mark.centre, mark.width)

    def _inlay(self, cell: Cell, content: SquareContent) -> Iterator[Item]:
        """The picture, or else the theme's ornament, fills the tile. Number and sign lie on its corners."""
        ctx, size, box = self._ctx, self._size, box_round(enclosed(cell.outline))
        picture = content.icon or ctx.theme.tiles[(content.number - 1) % len(ctx.theme.tiles)]
        yield Shape(
            rect(box.inset(size * 0.024)), None, ctx.theme.palette.edge, size * 0.048, join="miter", role="backdrop"
        )
        art = filling(ctx, picture, box.inset(size * 0.075), content.look.pose)
        veil = Shape(rect(box.inset(size * 0.07)), ctx.theme.palette.panel, opacity=_VEIL, role="backdrop")
        if content.icon:
            yield art
        elif ctx.ink != "outline":  # lines cannot be faded
            yield Group((art, veil), label="ornament")
        numeral = content.numeral(max(least_em(ctx, size), small_em(ctx, size) * 0.68), ctx.theme.palette.ink)._replace(
            ring=None
        )
        width, height = numeral.badge_size
        yield numeral.badge(ctx, (box.x + size * 0.035 + width / 2, box.y + size * 0.035 + height / 2))[0]
        words = content.sign
        for at, part in enumerate((words[:1], words[1:]) if len(words) == 2 else (words,)):
            if part:
                tall = max(3.6, size * 0.23)
                wide = min(size * 0.93, tall * (sum(word.width + 2 for word in part) + 2) / 12)
                x = box.x + size * 0.035 if at else box.right - size * 0.035 - wide
                place = Box(x, box.bottom - size * 0.035 - tall, wide, tall)
                yield label(ctx, legible(ctx, part, place), place)

    def _seal_boxes(self, box: Box, count: int) -> list[Box]:
        """In a row from the top right corner."""
        side = min(max(3.6, self._size * 0.165), box.height * 0.8, box.width * 0.9 / count)
        gap = side * 0.12 + self._size * 0.012
        return [Box(box.right - gap - side * (at + 1), box.y + gap, side, side) for at in range(count)]

    def _on_ring(self, place: int, cell: Cell, said: Sequence[TileReading], owner: int | None) -> Iterator[Item]:
        ctx, palette = self._ctx, self._ctx.theme.palette
        visitors = self._readings.visitors[place]
        if len(said) == 1 and said[0].content.number in self._track.colors:
            yield self._tile(cell, fill := said[0].content.look.fill)
            yield from self._said(cell, said[0], fill)
            return
        if owner is not None:
            fill = ctx.theme.players[owner].color
        elif len(said) == 1:
            fill = self._tint(said[0].corners[0]) if len(said[0].corners) == 1 else said[0].content.look.fill
        else:
            first = min(visitors.values())
            fill = self._track.colors.get(first, palette.plain if first % 2 else palette.plain_alt)
        if not said:
            yield self._tile(cell, fill)
            yield from (
                [self._onward(place, cell)]
                if owner is None
                else self._symbol_and_number(cell, owner, visitors[owner], fill)
            )
        elif len(said) == 1:
            fill = fill if owner is None or not said[0].content.text else self._tint(owner)
            yield self._tile(cell, fill)
            yield from self._said(cell, said[0], fill)
        else:
            yield self._tile(cell, fill)
            yield from self._divided(cell, said, owner)

    def _onward(self, place: int, cell: Cell) -> Item:
        """A faint arrow that points along the ring."""
        routes, common = self._layout.corners, self._readings.is_shared
        headings = (
            routes[corner].exits[n].heading
            for corner, n in self._readings.visitors[place].items()
            for ahead in routes[corner].route.ahead[n]
            if (to := routes[corner].route.places[ahead].number) in self._layout.tiles and common(to)
        )
        if (heading := next(headings, None)) is None:
            return Group(())
        palette = self._ctx.theme.palette
        width = 0.03 if self._ctx.ink == "outline" else 0.045
        return pointing(
            Shape(ONWARD, None, mix(palette.edge, palette.plain, 0.25), width), cell.centre, heading, self._size
        )

    def _said(self, cell: Cell, reading: TileReading, fill: str) -> Iterator[Item]:
        """All that a square shows, with the seals of those whom it concerns, and its number if they share one."""
        ctx, content = self._ctx, reading.content
        marks = self._seal_boxes(cell.content, len(reading.corners)) if reading.corners else []
        if content.sign and not (
            reading.corners or reading.numbered or content.icon or content.text or content.look.paint
        ):
            box = around(cell.centre, min(cell.size, self._size) * 0.78)
            yield bare_sign(shortened(ctx, content.sign), box, box.height / 12) or Group(())
            return
        content = content._replace(look=content.look._replace(fill=fill, text=text_on(ctx, fill)))
        if content.look.paint and not reading.numbered:
            content = content._replace(numbered=False)
        shown = self._face(cell, content, marks)
        yield from shown.items
        yield from (item for item, _ in shown.tags[content.numbered and not reading.numbered :])
        for corner, mark in zip(reading.corners, marks, strict=True):
            yield seal(ctx, ctx.theme.players[corner], mark.centre, mark.width)

    def _divided(self, cell: Cell, said: Sequence[TileReading], owner: int | None) -> Iterator[Item]:
        """A stripe for each thing that the tile says: the seals of those whom it concerns, and then its sign."""
        ctx, box = self._ctx, cell.content.inset(self._line / 2)
        shares = [2.5 if reading.content.text and not reading.corners else 1 for reading in said]
        top = box.y
        for reading, share in zip(said, shares, strict=True):
            stripe = Box(box.x, top, box.width, box.height * share / sum(shares))
            content, top = reading.content, stripe.bottom
            fill = self._tint(reading.corners[0]) if len(reading.corners) == 1 else content.look.fill
            fill = self._tint(owner, LANE) if owner is not None and not reading.corners else fill
            fill = self._track.colors.get(content.number, fill) if reading.corners else fill
            yield Shape(rect(stripe), fill, ctx.theme.palette.edge, self._line / 3)
            if not reading.corners:
                corners = (stripe.x, stripe.y), (stripe.right, stripe.y), (stripe.right, top), (stripe.x, top)
                part = cell._replace(outline=corners, centre=stripe.centre, content=stripe, size=stripe.height)
                yield from self._said(part, reading, fill)
                continue
            side = min(stripe.height * 0.8, self._size * 0.3, box.width * 0.5 / len(reading.corners))
            for at, corner in enumerate(reading.corners):
                yield seal(ctx, ctx.theme.players[corner], (box.x + side * (at + 0.6), stripe.centre[1]), side)
            used = side * (len(reading.corners) + 0.2)
            rest = stripe._replace(x=box.x + used, width=box.width - used).inset(0.25)
            if content.look.paint:
                yield color_symbol(ctx, content.look.paint, rest._replace(width=min(rest.height, rest.width)))
                if not (content.sign or content.icon or content.text):
                    continue
                rest = rest._replace(x=rest.x + rest.height, width=max(0.1, rest.width - rest.height))
            sign = bare_sign([content.sign], rest) if content.sign else None
            if content.text and (sign or content.icon):
                warn_of_no_room(ctx, content.number, content.text)
            if content.text and not (sign or content.icon):
                style = Style(size=ctx.smallest_type, weight=700, color=ctx.theme.palette.ink)
                words = ctx.lettering.fit(
                    ctx.words.text(content.text), rest, style, ctx.smallest_type, where=content.text.where
                )
                yield words.item
            elif sign or content.icon:
                yield sign or filling(ctx, content.icon or ctx.theme.icons["ask"], rest)
            elif content.numbered:  # the rule sheet goes by its number
                yield Numeral(content.number, min(least_em(ctx, self._size), rest.height), ctx.theme.palette.ink).bare(
                    ctx, rest.centre
                )[0]


def _is_bare(content: SquareContent, home: frozenset[int]) -> bool:
    """Whether it has nothing of its own to show. The last of several home squares is no more than the others."""
    pictured = content.icon and not (content.number in home and content.look.stand_in)
    return not (pictured or content.text or content.sign or content.emblem) and content.look.kind in ("plain", "finish")


def pointing(item: Item | Sequence[Item], point: Point, heading: Point, scale: float) -> Item:
    """Something that is drawn about the origin and points along x."""
    return moved(item, *point, scale, math.degrees(math.atan2(heading[1], heading[0])))
