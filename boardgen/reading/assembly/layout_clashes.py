"""The layouts that a game cannot have, and the keys of a layout that change nothing."""

from collections.abc import Iterator

from boardgen.messages import msg
from boardgen.model.figure import Figure
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.reading.assembly.clashes import Clash, Idle


def clashes_of_layout(game: Game, track: Track) -> Iterator[Clash]:
    if not isinstance(track.layout, Figure) or track.shared:
        return
    if _is_woven(game, track):
        message = msg("Tracks with `crossings` are woven round each other, so they cannot follow a shape.")
        yield Clash(("layout",), message, msg("Remove `layout`, or do without the crossings."))
    elif track.layout.points and len(game.tracks) > 1:
        message = msg("`points` lead one track over the whole board, and this game has several.")
        yield Clash(
            ("layout",), message, msg("Give each track a shape or a `path`, which is fitted to its part of it.")
        )
    elif track.ring and len(set(track.layout.points)) == 2:
        yield Clash(("layout",), msg("A ring needs at least three points to go round."), msg("Add another point."))


def idle_in_layout(game: Game, track: Track) -> Iterator[Idle]:
    if track.shared and game.looks.title_at:
        yield "title_at", msg("a board with `shared` squares has its own place for the title"), msg("Remove it.")
    if not track.columns:
        return
    if track.shared or _is_woven(game, track):
        key = "shared" if track.shared else "crossings"
        yield "columns", msg("a board with `{key}` is no grid", key=key), msg("Remove it.")
    elif track.layout not in (None, "grid"):
        yield "columns", msg("only a grid has columns"), msg("Write `layout: grid`, or remove it.")


def _is_woven(game: Game, track: Track) -> bool:
    return any(track.key in place for crossing in game.crossings for place in crossing.places)
