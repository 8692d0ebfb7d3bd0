"""The players' own colours, in place of the theme's."""

import math

from boardgen.drawing.color import channels
from boardgen.model.game import Game
from boardgen.model.text import PawnLook
from boardgen.model.track import Track
from boardgen.themes import Theme

_ALIKE = 0.27
"""Colours that are nearer than this could be taken for each other across a table."""


def pawn_look(game: Game, track: Track, seat: int) -> PawnLook:
    """What the file says of a seat's pawn. Mere pictures begin again for later seats, and people do not.

    On a board with corners the seat is a corner, and two players sit opposite.
    """
    pawns, shared = track.pawns, track.shared
    if shared and 2 in (game.max_players, len(pawns)):
        order = list(dict.fromkeys([*shared.seat_corners(2), *range(shared.corners)]))
        seat = order.index(seat) if seat in order else seat
    if seat < len(pawns):
        return pawns[seat]
    spare = [pawn for pawn in pawns if not pawn.is_personal]
    return spare[(seat - len(pawns)) % len(spare)] if spare else PawnLook()


def with_own_colors(theme: Theme, game: Game) -> Theme:
    """The first track's seats have the colours that the file names. The others get the theme's least like those."""
    named = [pawn.color for track in game.tracks for pawn in track.pawns if pawn.color]
    if not named:
        return theme

    def is_taken(color: str) -> bool:
        return any(math.dist(channels(color), channels(each)) < _ALIKE for each in named)

    spare = iter(sorted((player.color for player in theme.players), key=is_taken))
    players = (
        player._replace(color=pawn_look(game, game.tracks[0], seat).color or next(spare))
        for seat, player in enumerate(theme.players)
    )
    return theme._replace(players=tuple(players))
