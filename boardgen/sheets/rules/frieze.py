"""A picture for the foot of a last page with room to spare: the first squares of the track, with a race under way."""

from boardgen.drawing.lettering import Style
from boardgen.drawing.scene import Box, Group, Item
from boardgen.drawing.shapes import moved
from boardgen.sheets.context import Context
from boardgen.sheets.looks import square_look
from boardgen.sheets.signs import swatch

_SQUARES = 12
_PLACES = (1, 4, 6, 10)
"""Where the pieces stand, counted from the left."""
_SIDE, _PITCH, _PAWN = 14.0, 15.0, 15.0
_WIDTH = _SQUARES * _PITCH - (_PITCH - _SIDE)
_HEIGHT = _SIDE + _PAWN + 4


def frieze_height(area: Box) -> float:
    return _HEIGHT * area.width / _WIDTH


def frieze(ctx: Context, area: Box) -> Item:
    """It stands on the bottom of `area`."""
    theme, track = ctx.theme, ctx.game.tracks[0]
    numbers = range(1, min(_SQUARES, track.length) + 1)
    left = (_SQUARES - len(numbers)) * _PITCH / 2
    items: list[Item] = []
    for at, number in enumerate(numbers):
        tile = Box(left + at * _PITCH, -_SIDE, _SIDE, _SIDE)
        look = square_look(ctx, track, number)
        items.append(swatch(ctx, track, number, tile))
        if not (look.icon or track.square(number).acts):
            items.append(ctx.lettering.fit(str(number), tile, Style(size=16, weight=800, color=look.text)).item)
    pawns = track.pawns or theme.pawns
    for seat, at in enumerate([at for at in _PLACES if at < len(numbers)][: ctx.game.max_players]):
        box = Box(left + at * _PITCH + (_SIDE - _PAWN) / 2, 0.8 - _SIDE - _PAWN, _PAWN, _PAWN)
        items.append(
            ctx.icon(pawns[seat % len(pawns)], box, seat, recolor={theme.key_color: theme.players[seat].color})
        )
    return Group((moved(items, area.x, area.bottom, area.width / _WIDTH),), label="frieze")
