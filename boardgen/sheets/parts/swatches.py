"""Squares in miniature, for the legend and the rule sheet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, circle, polyline, rect
from boardgen.model.effects import GoTo
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_symbol, medallion
from boardgen.sheets.parts.glyphs import SignGlyph
from boardgen.sheets.parts.labels import bare_sign, shortened, wrapped
from boardgen.sheets.parts.looks import crossing_squares, mirrored, pastel, square_look, track_color
from boardgen.sheets.parts.signs import Speller


def bare_tile(ctx: Context, box: Box, fill: str) -> Shape:
    """A miniature square with nothing on it."""
    theme = ctx.theme
    return Shape(rect(box, box.width * theme.style.corner / 14), fill, theme.palette.edge, theme.strokes.fine)


def crossing_halves(ctx: Context, keys: Iterable[str], centre: Point, radius: float) -> Item:
    """The inside of a crossing that has signs and no picture: a stripe in the colour of each track, top down."""
    colors = [pastel(track_color(ctx, ctx.game.track(key)), 0.92) for key in keys]
    left, top, pitch = centre[0] - radius, centre[1] - radius, 2 * radius / len(colors)
    stripes = [
        Shape(rect(Box(left, top + index * pitch, 2 * radius, pitch)), color, role="backdrop")
        for index, color in enumerate(colors)
    ]
    borders = [
        Shape(polyline([(left, y), (left + 2 * radius, y)]), None, ctx.theme.palette.edge, ctx.theme.strokes.fine * 0.7)
        for y in (top + index * pitch for index in range(1, len(colors)))
    ]
    return Group((*stripes, *borders), clip=circle(centre, radius))


def _crossing_in_small(ctx: Context, squares: Mapping[str, int], box: Box) -> Iterator[Item]:
    """Each track's sign on its stripe, as on the board."""
    (x, y), radius, count = box.centre, min(box.width, box.height) * 0.44, len(squares)
    yield crossing_halves(ctx, squares, box.centre, radius)
    for index, (key, number) in enumerate(squares.items()):
        words = Speller(ctx, ctx.game.track(key), number).square(number)
        words = [word._replace(least=0.15) if word.least <= 0.2 else word for word in words]  # symbols, with no type
        place = Box(
            x - radius * 0.72, y + (index - count / 2) * radius * 1.5 / count, radius * 1.44, radius * 1.5 / count
        )
        yield bare_sign(shortened(ctx, words), place.inset(0, place.height * 0.08)) or Group(())


def _face_of(tile: Box) -> Box:
    return tile.inset(min(tile.width, tile.height) * 0.1)


def fits_tile(words: Sequence[SignGlyph], tile: Box) -> bool:
    """Whether all of a sign can be read on a miniature square."""
    return bare_sign(wrapped(words), _face_of(tile)) is not None


def on_tile(ctx: Context, words: Sequence[SignGlyph], tile: Box) -> Item:
    """As much of a sign as can be read on a miniature square."""
    face = _face_of(tile)
    shown = (
        bare_sign(chain.from_iterable(map(wrapped, shortened(ctx, words))), face, face.height / 15) if words else None
    )
    if shown is None:
        return Group(())
    ground = bounds(shown).inset(-tile.width * 0.035, -tile.height * 0.05)
    return Group((Shape(rect(ground, tile.width * 0.12), ctx.theme.palette.panel, role="backdrop"), shown))


def swatch(ctx: Context, track: Track, number: int, box: Box, words: Sequence[SignGlyph] = ()) -> Item:
    """A miniature of a square: its colour, and its picture or else its sign, or just these `words` of that."""
    look, theme = square_look(ctx, track, number), ctx.theme
    if (
        look.icon
        and len({track.colors.get(n) for n, each in track.squares.items() if each == track.square(number)}) > 1
    ):
        look = look._replace(fill=theme.palette.plain, paint=None)  # it stands for squares of several colours
    side = min(box.width, box.height)
    radius = side / 2 if look.kind == "crossing" else side * theme.style.corner / 14
    tile: Item = Shape(rect(box, radius), look.fill, theme.palette.edge, theme.strokes.fine)
    if look.backward and not isinstance(track.square(number).effects.movement, GoTo):  # dashed, as on the board
        dashes = Shape(
            rect(box.inset(side * 0.04), radius),
            None,
            theme.palette.back_arrow,
            side * 0.04,
            (side * 0.08,) * 2,
            "butt",
            role="mark",
        )
        tile = Group((tile, dashes))
    inside = box.inset(side * (0.14 if look.icon and look.kind == "crossing" else 0.06))
    if look.icon and look.paint and look.kind != "crossing":
        tile, inside = Group((tile, medallion(ctx, box.centre, side * 0.45))), box.inset(side * 0.13)
    if look.icon:
        return Group((tile, ctx.icon(look.icon, inside, mirror=mirrored(look.icon, leftwards=look.backward))))
    if look.kind == "crossing":
        return Group((tile, *_crossing_in_small(ctx, crossing_squares(ctx, track, number), box)))
    speller = Speller(ctx, track, number)
    words = words or speller.square(number) + speller.marks(number)
    if look.paint and not words:
        return Group((tile, color_symbol(ctx, look.paint, box.inset(side * 0.18))))
    return Group((tile, on_tile(ctx, words, box)))
