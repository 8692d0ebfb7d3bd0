"""Which layout a game gets."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from dataclasses import replace

from boardgen.drawing.plane import Box, Point
from boardgen.layout.jumps.routing import route_jumps
from boardgen.layout.placement import BoardLayout, Form, Jump, TrackLayout
from boardgen.layout.space import holds_title, out_of_the_way, under_title, with_title
from boardgen.layout.titling import best_titled
from boardgen.model.board import Route
from boardgen.model.effects import GoTo
from boardgen.model.figure import TITLE_PLACES, Figure
from boardgen.model.game import Game
from boardgen.model.track import Track

_AISLES = (1.65, 2.3, 3.0)
"""The gaps between rows, in squares, that are tried for side paths."""


def lay_out(
    game: Game,
    width: float,
    height: float,
    origin: Point = (0.0, 0.0),
    wide: Collection[tuple[str, int]] = (),
    picture: Box | None = None,
) -> BoardLayout:
    """Place a game's tracks in an area whose top left corner is `origin`. They may touch its edges.

    The `wide` squares, each a track's key and a number, get a little more length where the layout allows. A track's
    `points` refer to the `picture`, if there is one.
    """
    area = Box(*origin, width, height)
    layout = _board(game, area, wide, picture)
    if game.looks.title_at and not holds_title(layout.title, area):
        anywhere = replace(game, looks=replace(game.looks, title_at=None))
        return replace(_board(anywhere, area, wide, picture), title_moved=True)
    return layout


def _board(game: Game, area: Box, wide: Collection[tuple[str, int]], picture: Box | None) -> BoardLayout:
    at, first = game.looks.title_at, game.tracks[0]

    def alone(track: Track, panel: Box, titled: bool = False) -> TrackLayout:
        return _alone(game, track, panel, wide, titled, picture)

    if len(game.tracks) > 1:
        from boardgen.layout.crossings.several import several  # most games have one track, and need not load it

        return (
            best_titled(lambda panel: several(game, area, alone, panel), area, at) if at else several(game, area, alone)
        )
    figure = first.layout if isinstance(first.layout, Figure) else None
    if figure and figure.points:
        layout = with_title(alone(first, area), area, at, picture)
        return replace(out_of_the_way(layout), picture=picture) if picture else layout
    if at or (figure and not first.paths):
        return best_titled(lambda panel: with_title(alone(first, panel), area, at), area, at)
    layout = with_title(alone(first, area, titled=True), area)
    if holds_title(layout.title, area) or first.paths:  # side paths have made room for it, if anything can
        return layout
    return with_title(alone(first, under_title(area)), area)


def _alone(
    game: Game, track: Track, area: Box, wide: Collection[tuple[str, int]], titled: bool, picture: Box | None
) -> TrackLayout:
    form, numbers = form_of(game, track), {number for key, number in wide if key == track.key}
    route = game.route(track)
    if isinstance(track.layout, Figure):
        from boardgen.layout.figures.following import following

        return following(game, track, area, picture, numbers, titled)
    if track.paths:
        from boardgen.layout.branching.making_room import with_side_paths  # few games have any

        def mains(panel: Box) -> Iterator[dict[str, TrackLayout]]:
            shapes = [_main(track, route, form, panel, numbers, titled and panel == area, aisle) for aisle in _AISLES]
            return ({track.key: each} for each in {each.path: each for each in shapes}.values())

        laid = with_side_paths([track], mains, area, titled)[track.key]
    else:
        laid = _main(track, route, form, area, numbers, titled)
    return _with_way_back(laid, area) if form == "spiral" and route.is_ring else laid


def _main(
    track: Track, route: Route, form: Form, area: Box, wide: Collection[int], titled: bool, aisle: float = 0
) -> TrackLayout:
    """Only the shape that is wanted gets loaded."""
    if form == "grid":
        from boardgen.layout.shapes.grid import grid

        return grid(route, area, titled, aisle, track.columns)
    if form == "spiral":
        from boardgen.layout.shapes.spiral import spiral

        return spiral(route, area, wide, aisle)
    if route.is_ring or form == "ring":
        from boardgen.layout.shapes.ring import ring

        return ring(route, area, wide, form, aisle)
    from boardgen.layout.shapes.winding import winding

    return winding(route, area, wide, titled, aisle)


def _with_way_back(track: TrackLayout, area: Box) -> TrackLayout:
    """Close a spiral with an arrow from its last square, out between the squares of each coil, to its first."""
    middles = [cell.content.inset(0.2 * cell.content.width, 0.2 * cell.content.height) for cell in track.cells.values()]
    back = Jump(track=track.key, origin=track.route.last, target=track.route.course[0], width=track.square / 10)
    board = with_title(track, area)
    links = tuple(jump.line for jump in route_jumps(board, [back], middles, [board.title]))
    return track._replace(links=links)


def form_of(game: Game, track: Track) -> Form:
    """The layout that the file asks for, or else the one that suits the track."""
    if track.layout:
        return "figure" if isinstance(track.layout, Figure) else track.layout
    if track.columns:
        return "grid"
    route = game.route(track)
    if route.is_ring:
        return "ring"
    if len(game.tracks) > 1 or track.paths:
        return "winding"
    if game.looks.title_at == TITLE_PLACES["centre"]:
        return "spiral"
    count = len(route.numbered)
    moves = [square.effects.movement for square in track.squares.values()]
    jumps = sum(isinstance(move, GoTo) and isinstance(move.target, int) for move in moves)
    if jumps >= max(6, count / 12):
        return "grid"
    if track.finish == "bounce":
        return "spiral"
    if count > 120 or (count >= 49 and math.isqrt(count) ** 2 == count):
        return "grid"
    return "winding" if count < 49 else "spiral"


def prefers_landscape(game: Game) -> bool:
    track = game.tracks[0]
    if len(game.tracks) > 1:
        return True
    if isinstance(track.layout, Figure):
        from boardgen.layout.figures.following import is_wide

        return is_wide(track.layout)
    return form_of(game, track) != "grid" or (track.columns or 0) ** 2 > 1.4 * track.length
