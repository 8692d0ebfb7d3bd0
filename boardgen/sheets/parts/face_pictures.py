"""What a face looks like, the same on a die, a spinner, a card, the board and the rule sheet."""

from __future__ import annotations

import math
from collections.abc import Iterator

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Face, ToColor, ToSquare
from boardgen.model.text import Icon
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_chip
from boardgen.sheets.stock_icons import emoji


def rival_icon(ctx: Context) -> Icon:
    """Its own picture, or else a wolf."""
    return (ctx.game.rival and ctx.game.rival.icon) or emoji("🐺")


def rival_color(ctx: Context) -> str:
    return (ctx.game.rival and ctx.game.rival.color) or ctx.theme.palette.trap


def moves_rival(ctx: Context, face: Face) -> bool:
    return bool(ctx.game.rival and any(throw.matches((face,)) for throw in ctx.game.rival.moves_on_throw))


def face_color(track: Track, face: Face) -> str | None:
    """The colour that a face names, if it names one."""
    meaning = None if isinstance(face, int) else track.words.get(face)
    return meaning.color if isinstance(meaning, ToColor) else None


def face_picture(ctx: Context, track: Track, face: Face, box: Box) -> Item:
    """As large as fits, for a light ground.

    A colour is a chip with its symbol, and `red red` is two. A named square is its picture, or else its name. A word
    that moves the rival is the rival's picture. A number is its digits.
    """
    meaning = None if isinstance(face, int) else track.words.get(face)
    items: tuple[Item, ...]
    if isinstance(face, int):
        items = (_lettered(ctx, str(face), box),)
    elif isinstance(meaning, ToColor):
        items = tuple(color_chip(ctx, meaning.color, part) for part in _parts(box, meaning.times))
    elif isinstance(meaning, ToSquare):
        square = track.square(meaning.squares[0])
        items = (ctx.icon(square.icon, box) if square.icon else _lettered(ctx, ctx.words.text(square.name), box),)
    else:
        items = (ctx.icon(rival_icon(ctx), box),)
    return Group(items, label=f"face:{face if isinstance(face, int) else face.key}")


def _parts(box: Box, count: int) -> Iterator[Box]:
    """So many equal squares in the middle of a box, as large as may be. Two in a square box lie aslant, as pips do."""
    columns = max(range(count, 0, -1), key=lambda n: min(box.width / n, box.height / math.ceil(count / n)))
    rows = math.ceil(count / columns)
    side, (x, y) = min(box.width / columns, box.height / rows), box.centre
    if count == 2 and (aslant := min(box.width, box.height) * 0.56) > side:
        for way in (-1, 1):
            yield Box(x + way * aslant * 0.39, y + way * aslant * 0.39, 0, 0).inset(-aslant / 2)
        return
    for index in range(count):
        row, column = divmod(index, columns)
        across = min(columns, count - row * columns)
        yield Box(x + (column - across / 2) * side, y + (row - rows / 2) * side, side, side).inset(
            side * 0.02 * (count > 1)
        )


def _lettered(ctx: Context, words: str, box: Box) -> Item:
    size = box.height / PT
    style = Style(size=size, weight=800, color=ctx.theme.palette.ink)
    longest = max((ctx.lettering.width(word, style) for word in words.split()), default=0)
    whole = size * min(1, box.width / (longest or 1)) * 0.99
    return ctx.lettering.fit(words, box, style._replace(size=whole), min(whole, ctx.smallest_type), leading=1).item
