"""How long a track may be, for its figure to give it squares of some size."""

from dataclasses import replace

from immutabledict import immutabledict

from boardgen.layout import lay_out
from boardgen.layout.placement import BoardLayout
from boardgen.model.game import Game

_TRIES = 4


def longest_track(game: Game, layout: BoardLayout, size: float) -> int | None:
    """A length that has been laid out on the same board, and found to do. None if there is no simple answer."""
    track, area, square = game.tracks[0], layout.area, layout.square
    if len(game.tracks) > 1 or track.paths:
        return None
    length, power = track.length, 1 if layout.tracks[track.key].silhouette is None else 1.7
    for _ in range(_TRIES):
        if (length := min(length - 1, int(length * (square / (1.04 * size)) ** power))) < 5:
            break
        shorter = replace(game, tracks=(replace(track, length=length, squares=immutabledict()),))
        square = lay_out(shorter, area.width, area.height, (area.x, area.y), picture=layout.picture).square
        if square >= 1.02 * size:  # which leaves a little for the squares that have much to show
            return length
    return None
