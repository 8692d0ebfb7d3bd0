"""The banner at the top of the first page: title, pictures, and badges for players, ages and time."""

from collections import Counter
from collections.abc import Iterator

from boardgen.drawing.mirror import upright
from boardgen.drawing.pictures.fitted import is_photo
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.scenery import backdrop
from boardgen.sheets.scenery.art import snapshot
from boardgen.sheets.stock_icons import own_icon
from boardgen.sheets.type_sizes import is_large_print
from boardgen.wording.rulebook import Rulebook

_WIDTH = 186.0
"""The banner is drawn this wide and scaled to the page."""
_HEIGHT, _SLIM = 33.0, 23.0
_TWO_LINES = 26.0
"""A title that would be smaller than this on one line is wrapped."""
_BADGE = 7.4
_BELOW = _BADGE / 2 + 3


def banner_height(area: Box, slim: bool) -> float:
    """With the space under it."""
    return ((_SLIM if slim else _HEIGHT) + _BELOW) * area.width / _WIDTH


def banner(ctx: Context, book: Rulebook, box: Box) -> Item:
    theme, palette = ctx.theme, ctx.theme.palette
    field = Box(0, 0, _WIDTH, box.height * _WIDTH / box.width - _BELOW)
    side = 0.79 * field.height
    mascot = Box(5, (field.height - side) / 2, side, side)
    edge = rect(field, theme.style.corner * 1.4)
    left, right = _mascots(ctx)
    items = [
        Group((backdrop(ctx, field, pictures=False),), clip=edge, role="backdrop"),
        Shape(edge, stroke=palette.frame, width=0.6),
        _mascot(ctx, left, mascot, 0),
        _mascot(ctx, right, mascot._replace(x=_WIDTH - mascot.right), 1),
        *_title(ctx, book, Box(34, mascot.y + 0.5, _WIDTH - 68, field.height - mascot.y - 2.5 - _BADGE / 2)),
        *(() if is_large_print(ctx) else as_read(ctx, _badges(ctx, book, field.bottom), field)),
    ]
    return Group((moved(items, box.x, box.y, box.width / _WIDTH),), label="banner")


def _mascot(ctx: Context, icon: Icon, box: Box, side: int) -> Item:
    """A photo is a snapshot, which leans outwards."""
    if is_photo(icon):
        return snapshot(ctx, icon, box, 4 if side else -4)
    mirror = side == 1 and len(icon.files) > 1
    return ctx.icon(icon, box, side, mirror, {ctx.theme.key_color: ctx.theme.players[side].color})


def _mascots(ctx: Context) -> tuple[Icon, Icon]:
    """The game's two most telling pictures: its centre and pawns, then whatever it shows most.

    The players' own portraits stand under the banner, so that none is singled out.
    """
    game = ctx.game
    shown = Counter(square.icon for track in game.tracks for square in track.squares.values() if square.icon)
    found = [game.looks.centre, *(pawn.icon for track in game.tracks for pawn in track.pawns if not pawn.name)]
    found = [icon for icon in found if icon] or [counter.icon for counter in game.counters if counter.icon]
    ends = (track.square(track.length).icon for track in game.tracks)
    found += [icon for icon in (*ends, game.looks.background) if icon and is_photo(icon)]
    found += [*(icon for icon, _ in shown.most_common(2)), *ctx.theme.pawns, own_icon("trophy"), own_icon("dice")]
    first, second, *_ = dict.fromkeys(icon for icon in found if icon)
    return first, first if len(first.files) > 1 else second


def _title(ctx: Context, book: Rulebook, box: Box) -> Iterator[Item]:
    theme, palette, lettering = ctx.theme, ctx.theme.palette, ctx.lettering
    plain = ctx.ink != "color"
    color = palette.accent if plain else palette.title
    style = Style(
        "title", 38, theme.fonts.title_weight, color=color, halo=None if plain else palette.title_edge, halo_width=0.8
    )
    if (subtitle := ctx.game.subtitle) and not is_large_print(ctx):  # then it stands under the banner
        small = Style(size=12, weight=700, italic=True, color=color, halo=style.halo, halo_width=0.4)
        words, line = ctx.words.text(subtitle), 5.4
        lines = 1 if "\n" not in words and lettering.width(words, small) * 0.75 <= box.width else 1.4
        strip = Box(box.x, box.bottom - 0.4 - line * lines, box.width, line * lines)
        yield lettering.fit(words, strip, small, 7, leading=1.05, where=subtitle.where).item._replace(label="subtitle")
        box = box._replace(y=box.y - 1.5, height=strip.y - box.y + 1.5)
    one_line = style.size * box.width / (lettering.width(book.title, style) + 1)
    style = style._replace(size=min(style.size, max(one_line, _TWO_LINES)))
    yield lettering.fit(book.title, box, style, min_size=8, leading=1.1, where=ctx.game.title.where).item


def _badges(ctx: Context, book: Rulebook, y: float) -> Iterator[Item]:
    palette, lettering = ctx.theme.palette, ctx.lettering
    style = Style(size=10, weight=800, color=palette.ink)
    widths = [min(lettering.width(text, style), 44) + 13 for _, text in book.badges]
    x = (_WIDTH - sum(widths) - 3 * (len(widths) - 1)) / 2
    for (kind, text), width in zip(book.badges, widths, strict=True):
        pill = Box(x, y - _BADGE / 2, width, _BADGE)
        yield Shape(rect(pill, _BADGE / 2), palette.panel, palette.frame, 0.45)
        yield upright(moved(_symbol(kind, palette.accent), x + 5.2, y))
        where = ctx.game.ages.where if ctx.game.ages and kind == "ages" else None
        yield lettering.fit(
            text, Box(x + 9, pill.y + 0.5, width - 12.5, _BADGE - 1), style, leading=1, where=where
        ).item
        x += width + 3


def _symbol(kind: str, color: str) -> list[Item]:
    """Two pawns, a birthday cake or a clock, 5 mm across and centred on the origin."""
    if kind == "players":
        tall = circle((-1.05, -1.35), 0.95) + polygon([(-1.45, -0.6), (-0.65, -0.6), (0.35, 2.2), (-2.45, 2.2)])
        small = circle((1.6, -0.45), 0.75) + polygon([(1.3, 0.1), (1.9, 0.1), (2.55, 2.2), (0.7, 2.2)])
        return [Shape(pawn, color, role="mark") for pawn in (tall, small)]
    if kind == "ages":
        candles = tuple(
            step for x in (-1.2, 0, 1.2) for step in rect(Box(x - 0.22, -1.2, 0.44, 1.3)) + circle((x, -1.85), 0.38)
        )
        return [Shape(rect(Box(-2.2, 0, 4.4, 2.2), 0.6) + candles, color, role="mark")]
    hands = polyline([(0, -1.25), (0, 0), (1, 0.6)])
    return [Shape(circle((0, 0), 2.1) + hands, stroke=color, width=0.55, role="mark")]
