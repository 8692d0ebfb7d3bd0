"""Standing pawns. Each is a strip of flap, face, face and flap, which folds into a tent on a closed base."""

from math import ceil

from boardgen.drawing.color import WHITE, contrast, mix, readable_on
from boardgen.drawing.pictures.fitted import cutting, is_photo
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.text import Text
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, fold, grid_cuts, stamp_spot
from boardgen.sheets.parts.face_pictures import rival_color, rival_icon
from boardgen.sheets.parts.looks import track_color
from boardgen.sheets.parts.people import owner, pawn_figure, pawn_icon
from boardgen.sheets.parts.seat_marks import seal, symbol
from boardgen.sheets.seating import pawn_look
from boardgen.sheets.tokens.packing import Cutout, columns_in
from boardgen.sheets.tokens.supplies import Supplies
from boardgen.sheets.type_sizes import is_large_print
from boardgen.themes import SeatLook

WIDTH = 16.0
"""A pawn is drawn this wide, and then scaled."""
FLAP = 13.0
_FACE = 24.0
_SLIMMEST = 0.88
_LARGE = 24.0
"""Pawns that are wider than this may lose more to save a row."""
_BAND = 4.0
"""The track's name, in a game with several."""
_CROWNS: tuple[Outline, ...] = (
    (),
    polyline([(0, 6), (5, 0)]) + polyline([(11, 0), (16, 6)]),
    polyline([(4.5, 0), (8, 3.4), (11.5, 0)]),
    (("M", 0, 5), ("C", 2.8, 5, 4.5, 2.8, 4.5, 0), ("M", 11.5, 0), ("C", 11.5, 2.8, 13.2, 5, 16, 5)),
)
"""What is snipped off the top of a pawn, by track: nothing, the corners, a notch, two hollows."""


def pawn_width(square_mm: float, most: float) -> float:
    """Narrower than a square, so that a neighbour stays in sight, unless that makes it too small to fold."""
    return max(8.0, min(most, max(0.82 * square_mm, min(square_mm, 12.0))))


def pawn_blocks(ctx: Context, stock: Supplies, width: float, room: float, heading: str) -> list[Cutout]:
    """Rows of pawns that share their cuts, each row no wider than `room`. Slimmer pawns may save a row."""
    face = _FACE + _BAND * (len(ctx.game.tracks) > 1)
    strips = [
        strip
        for track in ctx.game.tracks
        for seat in stock.seats
        for strip in [_strip(ctx, track, seat, stock.players, face)] * track.pieces_each
    ]
    strips += [_folded(ctx, _rivals_face(ctx, face), rival_color(ctx), face, "rival")] if ctx.game.rival else []
    if len(strips) > len(ctx.game.tracks) * len(stock.seats) or width > _LARGE:
        rows = ceil(len(strips) / columns_in(room, width * (_SLIMMEST if width <= _LARGE else 0.8)))
        width = min(width, room / ceil(len(strips) / rows))
    scale, columns = width / WIDTH, columns_in(room, width)
    length = 2 * (FLAP + face) * scale
    blocks: list[Cutout] = []
    for first in range(0, len(strips), columns):
        row = strips[first : first + columns]
        across = len(row) * width
        items: tuple[Item, ...] = (
            *(moved(strip, index * width, 0, scale) for index, strip in enumerate(row)),
            fold(((0, y), (across, y)) for y in (FLAP * scale, length / 2, length - FLAP * scale)),
            grid_cuts(len(row), len(row), width, length),
        )
        blocks.append(Cutout(across, length, Group(items), "" if blocks else heading))
    return blocks


def standing(ctx: Context, track: Track, seat: int, players: int, box: Box) -> Group:
    """A pawn as it looks once it is made, standing on the middle of the box's lower edge."""
    named = not is_large_print(ctx)  # large type would burst so small a picture
    return _upright(ctx, _face(ctx, track, seat, owner(ctx, track, seat, players), _FACE, named), box)


def standing_rival(ctx: Context, box: Box) -> Group:
    return _upright(ctx, _rivals_face(ctx, _FACE), box)


def _upright(ctx: Context, side: Group, box: Box) -> Group:
    scale = min(box.width / WIDTH, box.height / _FACE)
    edge = rect(Box(0, 0, WIDTH, _FACE), 1)
    face = Group((side,), clip=edge)
    items = (Shape(edge, WHITE, WHITE, 1.8), face, Shape(edge, stroke=ctx.theme.palette.ink, width=0.45))
    return moved(items, box.centre[0] - WIDTH * scale / 2, box.bottom - _FACE * scale, scale)


def _strip(ctx: Context, track: Track, seat: int, players: int, height: float) -> Group:
    player = owner(ctx, track, seat, players)
    return _folded(ctx, _face(ctx, track, seat, player, height), player.color, height, f"pawn:{track.key}:{seat + 1}")


def _folded(ctx: Context, face: Group, color: str, height: float, label: str) -> Group:
    fold_y, length = FLAP + height, 2 * (FLAP + height)
    pale = mix(color, WHITE, 0.78)
    small = Style(size=6.5, weight=600, color=ctx.theme.palette.soft_ink)
    items = (
        Shape(rect(Box(0, 0, WIDTH, FLAP)), pale, role="backdrop"),
        Shape(rect(Box(0, length - FLAP, WIDTH, FLAP)), pale, role="backdrop"),
        ctx.lettering.fit(ctx.words.say("pieces.glue"), Box(1, 1, WIDTH - 2, FLAP - 2), small, min_size=4).item,
        moved(face, WIDTH, fold_y, turn=180),
        moved(face, 0, fold_y),
        stamp_spot(WIDTH / 2, length - FLAP / 2),
    )
    return Group(items, label=label)


def _rivals_face(ctx: Context, height: float) -> Group:
    """Dark, with a jagged hem and no symbol, so that nobody takes it for a player's."""
    palette, color = ctx.theme.palette, rival_color(ctx)
    teeth = [(WIDTH * at / 8, height - (4.4 if at % 2 else 1.6)) for at in range(9)]
    items = (
        Shape(rect(Box(0, 0, WIDTH, height)), mix(color, palette.ink, 0.55)),
        Shape(polygon([(0, height), *teeth, (WIDTH, height)]), color, edge=0.3),
        Shape(_window(0), mix(color, WHITE, 0.82)),
        ctx.icon(rival_icon(ctx), Box(1.4, 3.2, WIDTH - 2.8, 14)),
    )
    return Group(items, key=f"rival:{height}")


def _face(ctx: Context, track: Track, seat: int, player: SeatLook, height: float, named: bool = True) -> Group:
    """One side, upright, with the fold along its top. A tall one names its track."""
    theme, place = ctx.theme, ctx.game.tracks.index(track)
    crown = _CROWNS[place % len(_CROWNS)]
    ground = rect(Box(0, 0, WIDTH, height))
    window = _window(place % len(_CROWNS))
    top = (1.8, 3, 4.8, 4.4)[place % len(_CROWNS)]
    items: list[Item] = [
        Shape(ground, player.color),
        *_offcuts(crown),
        Shape(window, theme.palette.panel),
        _figure(ctx, track, seat, player, Box(0.9, top, WIDTH - 1.8, 17.6 - top), window),
        *_foot(ctx, track, pawn_look(ctx.game, track, seat).name if named else None, player),
        cut(crown),
    ]
    if height > _FACE:
        color = mix(track_color(ctx, track), WHITE, 0.35)
        name = ctx.words.text(track.played_by_one) or ctx.words.track_name(track)
        style = Style(size=7, weight=800, color=readable_on(color, theme.palette.ink, WHITE))
        band = Box(0, _FACE, WIDTH, _BAND)
        while is_large_print(ctx) and len(name) > 2 and ctx.lettering.width(name, style) > 0.8 * WIDTH:
            name = name.removesuffix(".")[:-1] + "."
        source = track.played_by_one or track.name
        words = ctx.lettering.fit(
            name, band.inset(0.6, 0.2), style, 4, leading=1, where=source.where if source else None
        )
        items += [Shape(rect(band), color), words.item]
    return Group(tuple(items), key=f"pawn:{track.key}:{seat}:{height}:{named}")


def _window(shape: int) -> Outline:
    """The light panel behind the figure. Its top follows the pawn's."""
    left, right, bottom = 1.1, WIDTH - 1.1, 17.7
    if shape == 0:
        arch = (("M", left, bottom), ("L", left, 7), ("C", left, -0.6, right, -0.6, right, 7), ("L", right, bottom))
        return (*arch, ("Z",))
    tops = (
        [(left, 6.4), (5.5, 1.1), (10.5, 1.1), (right, 6.4)],
        [(left, 1.1), (4, 1.1), (8, 4.9), (12, 1.1), (right, 1.1)],
        [(left, 6), (4.3, 4.6), (5.6, 1.1), (10.4, 1.1), (11.7, 4.6), (right, 6)],
    )
    return polygon([(left, bottom), *tops[shape - 1], (right, bottom)])


def _offcuts(crown: Outline) -> list[Item]:
    """Blanks what is snipped off. Each cut is closed by way of the corner that it takes with it."""
    starts = [index for index, step in enumerate(crown) if step[0] == "M"]
    cuts = [crown[start:end] for start, end in zip(starts, [*starts[1:], len(crown)], strict=False)]
    corners = (0.0, WIDTH) if len(cuts) == 2 else (WIDTH / 2,)
    return [Shape((*each, ("L", x, 0), ("Z",)), WHITE) for each, x in zip(cuts, corners, strict=False)]


def _figure(ctx: Context, track: Track, seat: int, player: SeatLook, box: Box, window: Outline) -> Item:
    icon = pawn_figure(pawn_icon(ctx, track, seat))
    if is_photo(icon):
        photo = Group((cutting(icon, bounds(Shape(window))),), clip=window)
        return Group((photo, Shape(window, None, WHITE, 0.3)), label="portrait")
    figure = ctx.icon(icon, box, seat, recolor={ctx.theme.key_color: player.color})
    return Group((figure,), clip=window) if icon.source == "user" else figure


def _foot(ctx: Context, track: Track, name: Text | None, player: SeatLook) -> list[Item]:
    """The player's symbol, or else their name. The symbol then stays only where it marks other things as theirs."""
    if name is None:
        return [symbol(ctx, player, Box(5.5, 18.3, 5, 5))]
    ink = ctx.theme.palette.ink
    is_dark = ctx.ink == "color" and contrast(player.color, WHITE) >= 3
    style = Style(size=11, weight=800, color=WHITE if is_dark else ink)
    words = ctx.lettering.fit(
        ctx.words.text(name), Box(0.7, 18.1, WIDTH - 1.4, 5.5), style, 5, leading=0.95, where=name.where
    )
    return [words.item, *([seal(ctx, player, (WIDTH - 2.7, 15.5), 4.2)] if track.shared or track.bets else [])]
