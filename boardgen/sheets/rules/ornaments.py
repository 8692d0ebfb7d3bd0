"""Pictures for the room that the text leaves."""

from boardgen.drawing.pictures.fitted import is_photo
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import moved
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import anybodys_icon, pawn_icon, people
from boardgen.sheets.rules.rule_pictures import tile
from boardgen.sheets.tokens.pawns import standing

_SQUARES = 12
_PLACES = (1, 4, 6, 10)
"""Where the pawns stand on the frieze, counted from the left."""
_SIDE, _PITCH, _PAWN = 14.0, 15.0, 15.0
_WIDTH = _SQUARES * _PITCH - (_PITCH - _SIDE)
_HEIGHT = _SIDE + _PAWN + 4
_IN_PARADE = 4


def frieze_height(area: Box) -> float:
    return _HEIGHT * area.width / _WIDTH


def frieze(ctx: Context, area: Box) -> Item:
    """The first squares of the track with a race under way, along the bottom of `area`."""
    track = ctx.game.tracks[0]
    numbers = ctx.game.route(track).numbered[:_SQUARES]
    left = (_SQUARES - len(numbers)) * _PITCH / 2
    items = [tile(ctx, track, n, Box(left + at * _PITCH, -_SIDE, _SIDE, _SIDE)) for at, n in enumerate(numbers)]
    for seat, at in enumerate([at for at in _PLACES if at < len(numbers)][: ctx.game.max_players]):
        box = Box(left + at * _PITCH + (_SIDE - _PAWN) / 2, 0.8 - _SIDE - _PAWN, _PAWN, _PAWN)
        items.append(_pawn(ctx, seat, box))
    return Group((moved(items, area.x, area.bottom, area.width / _WIDTH),), label="frieze")


def parade(ctx: Context, box: Box) -> Item:
    """A few pawns in a row, in the middle of a box. People stand under the banner already, so theirs are trimmings."""
    side = min(18.0, box.height - 6, box.width / _IN_PARADE)
    colors = shared.corners if (shared := ctx.game.tracks[0].shared) else _IN_PARADE
    left, top = box.centre[0] - side * _IN_PARADE / 2, box.centre[1] - side / 2 + 2
    places = [Box(left + n * side, top, side, side).inset(0.7) for n in range(_IN_PARADE)]
    if people(ctx) and (pictures := ctx.theme.trimmings):
        items: list[Item] = [ctx.icon(pictures[n % len(pictures)], place.inset(1)) for n, place in enumerate(places)]
    else:
        items = [_pawn(ctx, n % colors, place) for n, place in enumerate(places)]
    return Group(tuple(items), label="parade")


def _pawn(ctx: Context, seat: int, box: Box) -> Item:
    theme, track, players = ctx.theme, ctx.game.tracks[0], ctx.game.max_players
    if seat < players and is_photo(pawn_icon(ctx, track, seat)):
        return standing(ctx, track, seat, players, box)
    icon = anybodys_icon(ctx, track, seat)
    return ctx.icon(icon, box, seat + 2, recolor={theme.key_color: theme.players[seat].color})
