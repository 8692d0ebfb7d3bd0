"""Which layout a game gets."""

from __future__ import annotations

import math

from boardgen.drawing.scene import Box, Point
from boardgen.game.effects import GoTo
from boardgen.game.model import Game, Track
from boardgen.layout.model import BoardLayout, Form
from boardgen.layout.space import around
from boardgen.layout.spiral import spiral


def lay_out(game: Game, width: float, height: float, origin: Point = (0.0, 0.0)) -> BoardLayout:
    """Place a game's tracks in an area whose top left corner is `origin`. They may touch its edges."""
    area = Box(*origin, width, height)
    return around(spiral(game.tracks[0], area), area)


def form_of(game: Game, track: Track) -> Form:
    """The layout that the file asks for, or else the one that suits the track."""
    if track.layout:
        return track.layout
    if track.ring:
        return "ring"
    if len(game.tracks) > 1:
        return "winding"
    moves = [square.effects.movement for square in track.squares.values()]
    jumps = sum(isinstance(move, GoTo) and isinstance(move.target, int) for move in moves)
    if jumps >= max(6, track.length / 12):
        return "grid"
    if track.finish == "bounce":
        return "spiral"
    if track.length > 120 or (track.length >= 49 and math.isqrt(track.length) ** 2 == track.length):
        return "grid"
    return "winding" if track.length < 49 else "spiral"


def prefers_landscape(game: Game) -> bool:
    return len(game.tracks) > 1 or form_of(game, game.tracks[0]) != "grid"
