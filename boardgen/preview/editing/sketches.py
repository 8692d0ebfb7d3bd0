"""Changed squares, drawn alone where they lay before. They show while the whole board is laid out again."""

from dataclasses import dataclass, replace
from typing import cast

from boardgen.drawing.ink import Inker
from boardgen.drawing.scene import Ink, Page
from boardgen.drawing.svg.svg_writer import svg
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.printing.options import PrintOptions
from boardgen.sheets.board import BoardPage
from boardgen.sheets.board.all_tracks import Tracks
from boardgen.sheets.context import make_context

_MOST_SQUARES = 20


@dataclass(frozen=True)
class DrawnBoard:
    game: Game
    options: PrintOptions
    board: BoardPage

    def sketch(self, game: Game) -> str | None:
        """An `<svg>` of the squares that differ in this game. None unless they are few, and the tracks are the same."""
        if self.options.sheets > 1 or game.tracks[0].shared or _ways(game) != _ways(self.game):
            return None
        changed = [
            (track.key, number)
            for track, before in zip(game.tracks, self.game.tracks, strict=True)
            for number in {*track.squares, *before.squares}
            if track.square(number) != before.square(number)
        ]
        if not 0 < len(changed) <= _MOST_SQUARES:
            return None
        ctx = make_context(game, paper=self.options.size, ink=cast(Ink, self.options.ink))
        items = Tracks(ctx, self.board.layout, None).sketched(changed)
        return svg(Inker(ctx.ink).page(Page(self.board.page.width, self.board.page.height, items)))


def _ways(game: Game) -> tuple[list[Track], object]:
    """All that the layout has a place for."""
    return [replace(track, squares={}, colors={}) for track in game.tracks], [each.places for each in game.crossings]
