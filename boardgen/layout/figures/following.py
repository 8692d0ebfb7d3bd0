"""A track that follows a figure, and what is said when it cannot."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout.figures.fitting import MOST_LANES, RIM, Fit, Fitter
from boardgen.layout.figures.paving import paved, squares_long
from boardgen.layout.figures.pins import pin_room, pins
from boardgen.layout.figures.stencil import Stencil, pinned, stencil_of
from boardgen.layout.geometry.curves import pairs
from boardgen.layout.geometry.surfaces import edges, enclosed, widened
from boardgen.layout.placement import Silhouette, TrackLayout
from boardgen.layout.shapes.band import start_size
from boardgen.layout.shapes.waiting import WaitingRoom, with_best_waiting_place
from boardgen.layout.space import covered, holds_title, with_title
from boardgen.messages import msg
from boardgen.model.board import Route
from boardgen.model.figure import TITLE_PLACES, Figure
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.problems import Finding, GameError

_STANDING_ROOM = 13.0
"""In mm: a square that a pawn can stand on."""


def is_wide(figure: Figure) -> bool:
    """Whether it suits a page that lies on its side."""
    return _spread(figure) > 0.75 if figure.points else stencil_of(figure).aspect > 1.2


def _spread(figure: Figure) -> float:
    across, down = np.ptp(figure.points, axis=0)
    return float(across / max(down, 1e-9))


def following(
    game: Game, track: Track, area: Box, picture: Box | None, wide: Collection[int], titled: bool
) -> TrackLayout:
    """Points are in per cent of the `picture`. If it is `titled`, side paths leave room for a title."""
    figure, route, at = track.layout, game.route(track), game.looks.title_at
    assert isinstance(figure, Figure)

    def fitted(panel: Box) -> Iterator[TrackLayout]:
        """The best, and then those with fewer lanes: a side path cannot reach a square between two others."""
        fitter, lanes = _fitter(route, figure, area if figure.points else panel, picture), MOST_LANES
        scale = panel.height / area.height if figure.points else 1
        while lanes and (fit := fitter.best(squares_long(route), lanes, scale)):
            yield _laid(route, fitter, fit, wide)
            lanes = min(2, fit.lanes - 1)

    if (laid := next(fitted(area), None)) is None:
        raise _no_room(figure, route, _fitter(route, figure, area, picture))
    if at == TITLE_PLACES["centre"] and len(game.tracks) == 1 and not track.paths:  # fewer laps leave it more room
        return next((each for each in fitted(area) if holds_title(with_title(each, area, at).title, area)), laid)
    if not track.paths:
        return laid
    from boardgen.layout.branching.making_room import with_side_paths  # few games have any

    return with_side_paths([track], lambda panel: ({track.key: each} for each in fitted(panel)), area, titled)[
        track.key
    ]


def _laid(route: Route, fitter: Fitter, fit: Fit, wide: Collection[int]) -> TrackLayout:
    area, is_pinned = fitter.area, fitter.stencil.kind == "pinned"
    if route.is_ring:
        fit = _from_the_start(fit, fitter.stencil)
    laid = paved(route, fit, area, wide, 1.45 if is_pinned else 2.0)
    if not is_pinned:
        laid = laid._replace(silhouette=_silhouette(fit, laid, fitter.stencil))
    return _with_waiting_place(laid, area) if route.starts_off_ring else laid


def _no_room(figure: Figure, route: Route, fitter: Fitter) -> GameError:
    message = msg("The track cannot follow this line without running into itself.")
    advice = msg("Draw it with wider bends, with more room between its parts, and with no crossing at a narrow angle.")
    if figure.points:
        advice = msg(
            "Move the points apart, so that the line neither runs along itself nor crosses itself at a narrow angle."
        )
    if figure.name:
        message = msg("This shape has no room for {count} squares.", count=len(route.numbered))
        advice = msg("Use far fewer squares, or a simpler shape.")
    elif fitter.best(1):
        message = msg("This line has no room for {count} squares.", count=len(route.numbered))
        advice = msg("Use far fewer squares, or make the line longer.")
    if figure.points and (fit := fitter.best(1)) and (held := int(fit.room / _STANDING_ROOM)) > 4:
        advice = msg(
            "On this paper it has room for about {held}. Use fewer squares, or more points on a longer way round.",
            held=held,
        )
    return GameError([Finding(code="no-room-in-shape", message=message, suggestion=advice, where=figure.where)])


def _fitter(route: Route, figure: Figure, area: Box, picture: Box | None) -> Fitter:
    if not figure.points:
        return Fitter(stencil_of(figure), area, route.is_ring)
    return Fitter(pinned(pins(figure.points, area, picture), route.is_ring, pin_room(area)), area, route.is_ring)


def _from_the_start(fit: Fit, stencil: Stencil) -> Fit:
    """A ring's line, measured from where its first square lies."""
    curve = fit.curve
    first = 0.0
    if stencil.kind != "pinned":
        left, _, _, bottom = fit.body.bounds
        first = curve.nearest(complex(left, bottom))
    spans = [((begins - first) % curve.length, ends - begins) for begins, ends in fit.spans]
    return replace(fit, curve=curve.starting_at(first), spans=tuple((at, at + long) for at, long in spans))


def _silhouette(fit: Fit, laid: TrackLayout, stencil: Stencil) -> Silhouette:
    """The figure, and a rim round any square that stands out of it."""
    rims = shapely.buffer([enclosed(cell.outline) for cell in laid.cells.values()], 0.9 * RIM * fit.width, quad_segs=6)
    body = shapely.union_all([fit.body, *rims[~shapely.contains(fit.body, rims)]])
    body = body.buffer(0.17 * fit.width, 6).buffer(-0.17 * fit.width, 6).simplify(fit.width / 400)
    band = shapely.union_all([widened(pairs(fit.curve.points), (0.5 + RIM) * fit.width, 8), *rims])
    radius, least = (
        (0.25 * fit.width, fit.width**2) if stencil.kind == "outline" else (0.05 * fit.width, 0.01 * fit.width**2)
    )
    cores = shapely.get_parts(body.buffer(-RIM * fit.width, 6).difference(band).buffer(-radius, 6))
    fields = shapely.union_all(cores[shapely.area(cores) > least]).buffer(radius, 6)
    return Silhouette(edges(body), edges(fields), stencil.color, stencil.tip)


def _with_waiting_place(laid: TrackLayout, area: Box) -> TrackLayout:
    """The start of a ring lies beside its first square, on whichever side has room."""
    room = WaitingRoom(
        unit=laid.square,
        directions=36,
        distances=np.linspace(0.9, 2, 8),
        radii=(0.2, start_size(laid.route) / 2.2),
        gap=0.22,
        link=0.62,
        length_cost=0.15,
        crossing_cost=0.5,
    )
    return with_best_waiting_place(laid, area, covered([laid], laid.square / 100), room)
