"""Tracks that cross: one as a band of tiles, the others as stepping stones that wind in and out across it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout.cells import Draft, kind_of, measured
from boardgen.layout.crossings.best_hoop import arranged
from boardgen.layout.crossings.hoop import Hoop
from boardgen.layout.crossings.lacing import Web
from boardgen.layout.geometry.curves import Curve, Points, circle, from_pairs, line, pairs, spline, unit
from boardgen.layout.geometry.surfaces import edges, main_outline, mended
from boardgen.layout.placement import Bridge, Cell, Gate, Kind, TrackLayout
from boardgen.layout.shapes.band import strip
from boardgen.model.board import Route

_PATH = 0.4
"""The width of the path under the stones, in stones."""
_PIECES = 6


class Woven(NamedTuple):
    tracks: dict[str, TrackLayout]
    bridges: tuple[Bridge, ...]


class Weave:
    """The best way found to weave a web's tracks for an area. `fitted` puts it there, or in any other box."""

    def __init__(self, web: Web, area: Box) -> None:
        self._web = web
        self._turned = area.height > area.width
        self._settled = arranged(self._web, max(area.width, area.height), min(area.width, area.height))

    def fitted(self, area: Box, slim: float = 1) -> Woven:
        """Its squares are `slim` times as wide as they could be, which leaves room between them."""
        web, settled = self._web, self._settled
        size = float(settled.scale(*((area.height, area.width) if self._turned else (area.width, area.height))))
        turn = 1j if self._turned else 1
        shift = complex(*area.centre) - (settled.low + settled.high) / 2 * size * turn
        points, outwards = settled.points * size * turn + shift, settled.outwards * turn
        stone = size * max(float(settled.squeeze), 0.05) * slim
        radii = [bead.radius * (stone if bead.out else size * settled.hoop.width * slim) for bead in web.beads]
        ring = _hoop_track(web, settled.hoop, size, settled.hoop.curve.moved(size * turn, shift), slim)
        shared = {i: ring.cells[b.numbers[ring.key]] for i, b in enumerate(web.beads) if b.numbers and not b.out}
        tracks, bridges = {}, []
        for route in web.routes:
            if route.key in web.strings:
                string = web.strings[route.key]
                path, marks = _path(web, string, points, outwards, ring.width)
                beads = {index: (mark, radii[index]) for index, mark in reversed(list(zip(string, marks, strict=True)))}
                tracks[route.key] = _stones(route, web, path, beads, stone, shared)
                for index, (mark, _) in beads.items():
                    if not web.beads[index].numbers and not web.beads[index].out:
                        deck = line(path.at(mark + np.linspace(-0.62, 0.62, 7) * ring.width))
                        bridges.append(Bridge(over=route.key, under=ring.key, line=deck, width=_PATH * stone))
        return Woven({**tracks, ring.key: ring}, (*bridges, *_flyovers(list(tracks.values()))))


def _kind(route: Route, numbers: Mapping[str, int]) -> Kind:
    return "crossing" if len(numbers) > 1 else kind_of(route, numbers[route.key])


def _hoop_track(web: Web, hoop: Hoop, size: float, curve: Curve, slim: float) -> TrackLayout:
    """Round cells lie whole on the band, and their neighbours are cut to fit."""
    route, width = web.hoop, hoop.width * size * slim
    spans = {n: (hoop.spans[along][0] * size, hoop.spans[along][1] * size) for n, along in web.along.items()}
    middles = {n: sum(span) / 2 for n, span in spans.items()}
    centres = dict(zip(spans, curve.at(list(middles.values())).tolist(), strict=True))
    beads = {bead.numbers[route.key]: bead for bead in web.beads if bead.numbers and not bead.out}
    discs = {n: circle(centres[n], bead.radius * width) for n, bead in beads.items()}
    squares: dict[float, int] = {along: n for n, along in web.along.items()}
    marks = list(hoop.spans)
    before, after = (dict(zip(marks, marks[step:] + marks[:step], strict=True)) for step in (-1, 1))

    def tile(n: int) -> Points:
        first, last = spans[n]
        behind, ahead = (squares.get(side[web.along[n]]) for side in (before, after))
        touching = [other for other in (behind, ahead) if other is not None and other in discs]
        if not touching:
            return strip(curve, first, last, width)
        first, last = first - width / slim / 2 * (behind in discs), last + width / slim / 2 * (ahead in discs)
        rest = mended(strip(curve, first, last, width)) - shapely.union_all([mended(discs[m]) for m in touching])
        return main_outline(rest)

    drafts = []
    for n, heading in zip(spans, curve.heading(list(middles.values())).tolist(), strict=True):
        if n in beads:
            drafts.append(
                Draft(beads[n].numbers, _kind(route, beads[n].numbers), discs[n], centres[n], heading, "round")
            )
        else:
            drafts.append(Draft({route.key: n}, kind_of(route, n), tile(n), centres[n], heading))
    ends = np.array(list(spans.values()))
    entries, exits = (dict(zip(spans, curve.gates(column), strict=True)) for column in ends.T)
    path = curve.points
    if not route.is_ring:
        del entries[route.start], exits[route.last]
        path = curve.at(curve.stations(middles[route.start], middles[route.last]))
    ground = shapely.LineString(pairs(path)).buffer(width / 2, cap_style="flat")
    return TrackLayout(
        route=route,
        form="ring",
        style="band",
        cells=dict(zip(spans, measured(drafts), strict=True)),
        entries=entries,
        exits=exits,
        path=line(path),
        width=width,
        ground=edges(shapely.union_all([ground, *map(mended, discs.values())])),
        square=width,
    )


def _path(web: Web, string: Sequence[int], points: Points, outwards: Points, width: float) -> tuple[Curve, list[float]]:
    """A smooth line through a string of beads that cuts the hoop squarely, and how far along it each bead is."""
    closed = string[0] == string[-1]
    beads = [string[-2], *string, string[1]] if closed else list(string)
    knots, marks = [points[beads[0]]], [0]
    for here, there in pairwise(beads):
        for gate, other in ((here, there), (there, here)):
            if not web.beads[gate].out:
                way = outwards[gate] * np.sign(web.beads[other].out)
                if web.beads[gate].numbers:
                    way = unit(way + 0.6 * unit(points[other] - points[gate]))
                knots.append(points[gate] + way * 0.58 * width)
        knots.append(points[there])
        marks.append((len(knots) - 1) * _PIECES)
    smooth = spline(np.array(knots), _PIECES)
    along = np.append(0, np.cumsum(np.abs(np.diff(smooth))))
    if closed:
        return Curve(smooth[marks[1] : marks[-2]], closed=True), (along[marks[1:-1]] - along[marks[1]]).tolist()
    return Curve(smooth), along[marks].tolist()


def _stones(
    route: Route, web: Web, path: Curve, beads: Mapping[int, tuple[float, float]], stone: float, shared: dict[int, Cell]
) -> TrackLayout:
    """`beads` gives each bead's distance along the path and its radius. New cells are added to `shared`."""
    by_square = {web.beads[index].numbers[route.key]: index for index in beads if web.beads[index].numbers}
    order = [(square, by_square[square]) for square in route.course]
    marks, radii = np.array([beads[index] for _, index in order]).T
    centres, headings = path.at(marks), path.heading(marks)
    drafts = {
        index: Draft(
            numbers := web.beads[index].numbers,
            _kind(route, numbers),
            circle(centre, radius, 60),
            centre,
            heading,
            "round",
        )
        for (_, index), centre, radius, heading in zip(order, centres.tolist(), radii, headings.tolist(), strict=True)
        if index not in shared
    }
    shared.update(zip(drafts, measured(list(drafts.values())), strict=True))

    def gates(sense: int) -> dict[int, Gate]:
        found = zip(order, path.disc_gates(marks, centres, radii, sense), strict=True)
        dead_end = None if route.is_ring else route.last if sense > 0 else route.start
        return {number: gate for (number, _), gate in found if number != dead_end}

    discs = shapely.buffer(shapely.points(pairs(centres)), radii, quad_segs=15)
    return TrackLayout(
        route=route,
        form="winding",
        style="stones",
        cells={number: shared[index] for number, index in order},
        entries=gates(-1),
        exits=gates(1),
        path=line(path.points),
        width=_PATH * stone,
        ground=edges(shapely.union_all([shapely.LineString(pairs(path.points)).buffer(_PATH * stone / 2, 4), *discs])),
        square=stone,
    )


def _flyovers(tracks: Sequence[TrackLayout]) -> Iterator[Bridge]:
    """A short bridge wherever two paths cross between stones. The later one is on top."""
    paths = [Curve(from_pairs(track.path)) for track in tracks]
    owners = [index for index, path in enumerate(paths) for _ in path.points[1:]]
    steps = np.concatenate([np.stack([path.points[:-1], path.points[1:]], axis=1) for path in paths])
    along = np.concatenate([path.along[:-1] for path in paths])
    pieces = np.asarray(shapely.linestrings(pairs(steps)))
    cells = [cell for track in tracks for cell in track.cells.values()]
    centres, radii = from_pairs([cell.centre for cell in cells]), np.array([cell.size / 2 for cell in cells])
    for over, under in shapely.STRtree(pieces).query(pieces, predicate="crosses").T.tolist():
        spot = complex(*pieces[over].intersection(pieces[under]).centroid.coords[0])
        free = float((np.abs(centres - spot) - radii).min())
        if over > under and free > 0:
            upper, lower = tracks[owners[over]], tracks[owners[under]]
            path, middle = paths[owners[over]], along[over] + abs(spot - steps[over, 0])
            reach = np.linspace(-upper.width, upper.width, 17)
            on_stone = (np.abs(path.at(middle + reach)[:, None] - centres) < radii).any(axis=1)
            first = max(reach[on_stone & (reach < 0)], default=reach[0])
            last = min(reach[on_stone & (reach > 0)], default=reach[-1])
            deck = path.at(middle + np.linspace(first, last, 5))
            yield Bridge(over=upper.key, under=lower.key, line=line(deck), width=upper.width)
