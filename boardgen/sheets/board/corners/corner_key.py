"""The legend of a board with corners: the usual entries, and those for what only such a board has."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.model.effects import Effects
from boardgen.model.track import Track
from boardgen.sheets.board.corners.camps import yard_arrow
from boardgen.sheets.board.corners.readings import corners_disagree, is_ring
from boardgen.sheets.board.corners.tile_faces import LANE
from boardgen.sheets.board.panels.legend_entries import LegendEntry, entries
from boardgen.sheets.board.squares.square_contents import openings
from boardgen.sheets.context import Context
from boardgen.sheets.parts.seat_marks import seal, symbol
from boardgen.sheets.parts.swatches import bare_tile


def corner_entries(ctx: Context) -> list[LegendEntry]:
    track, usual = ctx.game.tracks[0], entries(ctx)
    if _only_enters(ctx, track):
        usual = [entry for entry in usual if entry.name != ctx.words.say("board.legend.from_start")]
    return [*_own(ctx, track), *usual]


def _only_enters(ctx: Context, track: Track) -> bool:
    """Whether the throws at the start do no more than the arrow from the yard shows."""
    route = ctx.game.route(track)
    return not track.first_throw and all(
        throw in track.enter_on and target == route.main_way[1] and effects == Effects(movement=effects.movement)
        for throw, effects, target in openings(track, route)
    )


def _own(ctx: Context, track: Track) -> Iterator[LegendEntry]:
    assert track.shared
    route = ctx.game.route(track)
    if is_ring(track):
        yield _entry(ctx, "entry", partial(_way_in, ctx))
    if set(route.between) - track.shared.squares:
        yield _entry(ctx, "own", partial(_colored, ctx, LANE) if is_ring(track) else partial(_sealed, ctx))
    if corners_disagree(ctx.game, track):
        yield _entry(ctx, "sealed", partial(_sealed, ctx))


def _entry(ctx: Context, key: str, picture: partial[Item]) -> LegendEntry:
    name, brief = (ctx.words.say(f"corners.{key}{part}") for part in ("", "_brief"))
    return LegendEntry(picture, name, brief)


def _colored(ctx: Context, paler: float, box: Box) -> Item:
    player = ctx.theme.players[0]
    return Group(
        (bare_tile(ctx, box, mix(player.color, WHITE, paler)), symbol(ctx, player, box.inset(box.width * 0.22)))
    )


def _way_in(ctx: Context, box: Box) -> Item:
    tile = Box(box.x + box.width * 0.3, box.y + box.height * 0.15, box.width * 0.7, box.height * 0.7)
    tip = tile.x + tile.width * 0.14, box.centre[1]
    return Group((_colored(ctx, 0, tile), yard_arrow(ctx, tip, tip[0] - box.x, tile.width)))


def _sealed(ctx: Context, box: Box) -> Item:
    (x, y), step = box.centre, box.width * 0.18
    seals = (
        seal(ctx, ctx.theme.players[at], (x + way, y + way), box.width * 0.5) for at, way in enumerate((-step, step))
    )
    return Group((bare_tile(ctx, box, ctx.theme.palette.plain), *seals))
