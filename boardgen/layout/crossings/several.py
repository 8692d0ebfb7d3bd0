"""A board with several tracks. Those that cross are woven together; groups that never meet share the page."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.branching.making_room import with_side_paths
from boardgen.layout.crossings.lacing import SharedCell, Web
from boardgen.layout.crossings.weave import Weave, Woven
from boardgen.layout.placement import BoardLayout, TrackLayout
from boardgen.layout.shapes.waiting import WaitingRoom, with_best_waiting_place
from boardgen.layout.space import FreeGround, covered, holds_title, outlined, under_title
from boardgen.model.board import Route
from boardgen.model.game import Game
from boardgen.model.track import Track

Alone = Callable[[Track, Box], TrackLayout]

_SLIMS = (0.9, 0.72, 0.55)
"""The shares of their full width that woven squares are tried at, to let side paths through."""


def several(game: Game, area: Box, alone: Alone, panel: Box | None = None) -> BoardLayout:
    """`alone` lays out a track that crosses no other.

    The tracks keep to the `panel`. Without one, the title gets a strip if it finds no other room.
    """
    places = _places(game)
    groups = _groups(game, places)
    short = min(area.width, area.height)
    rest = panel or under_title(area)
    if len(groups) > 1:
        options = [_side_by_side(game, groups, places, rest, alone, stacked) for stacked in (True, False)]
        return _furnished(game, area, max(options, key=lambda woven: min(t.square for t in woven.tracks.values())))
    weave = _weave(game, game.tracks, places, area)
    if any(track.paths for track in game.tracks):
        return _furnished(game, area, _woven(game, game.tracks, weave, rest))
    for part in [panel] if panel else [under_title(area, share) for share in (0, 0.35, 0.7, 1)]:
        woven = _with_starts(game.board.routes.values(), weave.fitted(part), area)
        layout = _furnished(game, area, woven)
        store = layout.store or area
        if holds_title(layout.title, area) and min(store.width, store.height) >= 0.12 * short:
            break
    return layout


def _places(game: Game) -> list[SharedCell]:
    """Ends, and crossings with a picture or several signs, are larger. A start off a ring is never shared."""
    routes, places = game.board.routes, []
    for place in game.board.places:
        numbers = {key: place.squares[key] for key, route in routes.items() if place.squares.get(key) in route.course}
        if len(numbers) > 1:
            ends = any(not routes[key].is_ring and n not in routes[key].between for key, n in numbers.items())
            pictured = place.crossing and place.crossing.icon and len(place.crossing.places) == 1
            signs = sum(game.track(key).square(number).acts for key, number in numbers.items())
            places.append(SharedCell(numbers, 1.7 if ends or pictured else 1.55 if signs > 1 else 1.36))
    return places


def _groups(game: Game, places: Sequence[SharedCell]) -> list[list[Track]]:
    """The tracks that are joined by crossings."""
    group = {track.key: index for index, track in enumerate(game.tracks)}
    for place in places:
        joined = {group[key] for key in place.numbers}
        group = {key: min(joined) if index in joined else index for key, index in group.items()}
    return [[track for track in game.tracks if group[track.key] == index] for index in sorted(set(group.values()))]


def _side_by_side(
    game: Game, groups: Sequence[list[Track]], places: Sequence[SharedCell], area: Box, alone: Alone, stacked: bool
) -> Woven:
    counts = {key: len(route.numbered) for key, route in game.board.routes.items()}
    shares = [sum(counts[track.key] + 6 for track in group) * (1.5 if len(group) > 1 else 1) for group in groups]
    shares = [max(share, sum(shares) / 2 / len(groups)) for share in shares]
    whole = area.height if stacked else area.width
    gap = whole / 12 / len(groups)
    cuts = (np.cumsum([0, *shares]) / sum(shares) * (whole + gap)).tolist()
    laid = Woven({}, ())
    for group, first, last in zip(groups, cuts, cuts[1:], strict=False):
        deep = max(last - first - gap, (last - first) / 2)
        panel = (
            Box(area.x, area.y + first, area.width, deep) if stacked else Box(area.x + first, area.y, deep, area.height)
        )
        if len(group) == 1:
            part = Woven({group[0].key: alone(group[0], panel)}, ())
        else:
            own = [place for place in places if any(track.key in place.numbers for track in group)]
            part = _woven(game, group, _weave(game, group, own, panel), panel)
        laid = Woven(laid.tracks | part.tracks, laid.bridges + part.bridges)
    return laid


def _weave(game: Game, tracks: Sequence[Track], places: Sequence[SharedCell], area: Box) -> Weave:
    wanted_as_hoop = {track.key for track in tracks if track.layout == "ring"}
    return Weave(Web([game.route(track) for track in tracks], places, wanted_as_hoop), area)


def _woven(game: Game, tracks: Sequence[Track], weave: Weave, area: Box) -> Woven:
    """The weave in an area, which it shares with the side paths of its tracks."""
    tried: list[Woven] = []

    def fitted(panel: Box, slim: float = 1) -> Woven:
        return _with_starts(map(game.route, tracks), weave.fitted(panel, slim), panel)

    def mains(panel: Box) -> list[dict[str, TrackLayout]]:
        options = [fitted(panel, slim) for slim in _SLIMS]
        tried.extend(options)
        return [each.tracks for each in options]

    if not any(track.paths for track in tracks):
        return fitted(area)
    laid, key = with_side_paths(tracks, mains, area, titled=False), tracks[0].key
    return Woven(laid, next(each.bridges for each in tried if each.tracks[key].path is laid[key].path))


def _with_starts(routes: Iterable[Route], woven: Woven, area: Box) -> Woven:
    """Give each ring whose start lies off it a waiting place beside its first square, where the weave has left room."""
    laid = dict(woven.tracks)
    for route in routes:
        if route.starts_off_ring:
            square, stone = laid[route.key].square, min(track.square for track in laid.values())
            room = WaitingRoom(
                unit=stone,
                directions=48,
                distances=np.linspace(0.5, 1.6 * square / stone, 12),
                radii=(0.05, 0.75 * square / stone),
                gap=0.12,
                link=0.42,
                length_cost=0.4,
                crossing_cost=0.3,
            )
            taken = covered(laid.values()).simplify(square / 100)
            laid[route.key] = with_best_waiting_place(laid[route.key], area, taken, room)
    return Woven(laid, woven.bridges)


def _furnished(game: Game, area: Box, woven: Woven) -> BoardLayout:
    room = FreeGround(area, outlined(woven.tracks.values()), min(area.width, area.height) / 70)
    title = room.take_at(1.4, 4, at) if (at := game.looks.title_at) else room.take(1.4, 4)
    bank = max((cell for track in woven.tracks.values() for cell in track.cells.values()), key=lambda cell: cell.size)
    store = room.take(0.6, 2.2, bank.centre) if game.counters or game.joker_pile else None
    bridges = (*woven.bridges, *(bridge for track in woven.tracks.values() for bridge in track.bridges))
    return BoardLayout(area=area, tracks=woven.tracks, title=title, store=store, bridges=bridges)
