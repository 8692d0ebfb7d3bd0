"""Squares along a line through a figure: tiles edge to edge, or stepping stones where tiles would be too long."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.layout.cells import Draft, kind_of, measured
from boardgen.layout.figures.fitting import ENDS, RIM, Fit
from boardgen.layout.figures.overpasses import overpasses
from boardgen.layout.geometry.curves import Curve, circle, line, pairs
from boardgen.layout.geometry.surfaces import edges, enclosed, mended
from boardgen.layout.placement import Bridge, Gate, TrackLayout
from boardgen.layout.shapes.band import WIDE, Pad, band, divide, neck, strip
from boardgen.model.board import Route

Stretch = tuple[float, float]
_TRAIL = 0.42
"""The width of the path between stones, in stones."""
_FIRST = 1.3
"""The length of a ring's first square."""


def squares_long(route: Route) -> float:
    """The length of line that a track needs, in squares."""
    if route.is_ring:
        return len(route.course) + _FIRST - 1
    return len(route.main_way) - 2 + ENDS * 0.85


def paved(route: Route, fit: Fit, area: Box, wide: Collection[int], longest: float) -> TrackLayout:
    """Tiles that would be more than `longest` times as long as wide are stones instead."""
    curve, width = fit.curve, fit.width
    are_stones = fit.room > longest * width * squares_long(route)
    crossings = overpasses(curve)
    gaps = [(first - RIM * width, last + RIM * width) for first, last in fit.spans]
    for each in crossings:
        reach = each.reach(width) * (0.6 if are_stones else 1)
        gaps += [(at - reach, at + reach) for at in (each.under, each.over)[: 1 + are_stones]]
    pads: dict[int, tuple[Pad, float]] = {}
    if route.is_ring:
        half = min(fit.room / squares_long(route), 2 * width) * _FIRST / 2
        spans = {route.course[0]: (-half, half)}
        spans |= _shared_out(half, curve.length - half, gaps, route.course[1:], wide)
    else:
        start, finish = _pads(fit, area)
        first, last = neck(curve, 0, start, width), curve.length - neck(curve, curve.length, finish, width)
        tiles = _shared_out(first, last, gaps, route.main_way[1:-1], wide)
        spans = {route.start: (0.0, first), **tiles, route.last: (last if tiles else first, curve.length)}
        pads = {route.start: (start, 0), route.last: (finish, curve.length)}
    laid = _stones(route, curve, width, spans, pads) if are_stones else _tiles(route, fit, spans, pads)
    deck = width * (0.6 if are_stones else 1.42 if fit.lanes == 1 else 1.24)
    decks = [(each.over, each.reach(width) * (0.6 if are_stones else 1) + 0.1 * width, deck) for each in crossings]
    decks += [((first + last) / 2, (last - first) / 2 + 0.3 * width, 0.6 * width) for first, last in fit.spans]
    bridges = [
        Bridge(over=route.key, under=route.key, line=line(curve.at(np.linspace(at - reach, at + reach, 13))), width=w)
        for at, reach, w in decks
    ]
    marks = [(first + last) / 2 for first, last in fit.spans]
    bare = [(a[1], b[0]) for a, b in pairwise(spans.values()) if not are_stones and b[0] - a[1] > width]
    marks += [last - 0.16 * width for first, last in bare if not any(first < mark < last for mark in marks)]
    return laid._replace(bridges=tuple(bridges), pointers=tuple(curve.gates(marks)))


def _shared_out(
    first: float, last: float, gaps: Sequence[Stretch], numbers: Sequence[int], wide: Collection[int]
) -> dict[int, Stretch]:
    """Even squares on the runs between the gaps. What a short run has over goes to its gap."""
    runs, at = [], first
    for begins, ends in sorted(gaps):
        runs += [(at, min(begins, last))] * (min(begins, last) > at)
        at = max(at, ends)
    runs = runs + [(at, last)] * (last > at) or [(first, last)]
    lengths, counts = np.array([end - begin for begin, end in runs]), np.zeros(len(runs), int)
    for _ in numbers:
        counts[(lengths / (counts + 0.9)).argmax()] += 1
    most = 1.12 * (lengths / np.maximum(counts, 1e-9)).min()
    spans: dict[int, Stretch] = {}
    for (begin, end), count in zip(runs, counts.tolist(), strict=True):
        own = numbers[len(spans) : len(spans) + count]
        spare = max(0.0, end - begin - most * sum(WIDE if number in wide else 1 for number in own))
        before = 0 if begin == first else spare if end == last else spare / 2
        spans |= divide(begin + before, end - spare + before, own, wide)
    return spans


def _pads(fit: Fit, area: Box) -> tuple[Pad, Pad]:
    """The largest discs for start and finish that keep clear of each other. Neither grows at the other's cost."""
    width, pairings = fit.width, product(_discs(fit, 0, area), _discs(fit, fit.curve.length, area))
    apart = [(a, b) for (a, here), (b, there) in pairings if abs(here - there) > (a.size + b.size) / 2 + 0.1 * width]
    least = Pad(1.02 * width)
    return max(
        apart, key=lambda pads: (min(pads[0].size, pads[1].size), pads[0].size + pads[1].size), default=(least, least)
    )


def _discs(fit: Fit, end: float, area: Box) -> Iterator[tuple[Pad, complex]]:
    """Those at an end of the line that keep clear of the rest, each with its centre. It may bulge to one side."""
    curve, width, body = fit.curve, fit.width, fit.body.simplify(fit.width / 30)
    skip = min(2 * width, curve.length / 1.01)
    rest = (curve.part(0, curve.length - skip) if end else curve.part(skip, curve.length)).even(width / 8)
    for size in (np.linspace(ENDS, 1.02, 9) * width).tolist():
        for aside in np.array([0, 0.25, -0.25, 0.5, -0.5]) * (size - width):
            centre, inner = complex(curve.at(end, aside)), area.inset(size / 2)
            is_inside = inner.x <= centre.real <= inner.right and inner.y <= centre.imag <= inner.bottom
            if fit.is_outline and size > 1.2 * width:
                is_inside = body.boundary.distance(shapely.Point(centre.real, centre.imag)) > size / 2 + 0.08 * width
            is_free = is_inside and np.abs(rest - centre).min() > size / 2 + 0.6 * width
            if size < 1.03 * width or (is_free and not _shuts(body, centre, size / 2 + 0.7 * width, width)):
                yield Pad(size, float(aside)), centre


def _shuts(body: BaseGeometry, centre: complex, radius: float, width: float) -> bool:
    """Whether a disc would shut a mouth of the figure, and so make an 8 of a 3, or take up much of a hole."""

    def holes(shape: BaseGeometry) -> list[float]:
        areas = (enclosed(ring.coords).area for part in shapely.get_parts(shape) for ring in part.interiors)
        return sorted(area for area in areas if area > 0.2 * width**2)

    before, after = holes(body), holes(body.union(enclosed(pairs(circle(centre, radius, 16)))))
    return len(before) != len(after) or any(left < 0.6 * whole for whole, left in zip(before, after, strict=True))


def _tiles(route: Route, fit: Fit, spans: Mapping[int, Stretch], pads: Mapping[int, tuple[Pad, float]]) -> TrackLayout:
    """Between characters there is only a footbridge, and no band."""
    laid = band(route, "figure", fit.curve, fit.width, spans, pads)
    if not fit.spans:
        return laid
    ends = sorted(spans.values())
    cuts = [
        mended(strip(fit.curve, before[1], after[0], 1.02 * fit.width))
        for before, after in zip(ends, [*ends[1:], (ends[0][0] + fit.curve.length, 0)], strict=True)
        if any(before[1] < (first + last) / 2 < after[0] for first, last in fit.spans)
    ]
    whole: BaseGeometry = shapely.Polygon()
    for edge in laid.ground:
        whole = whole.symmetric_difference(enclosed(edge).buffer(0))
    trails = [
        mended(strip(fit.curve, first - fit.width, last + fit.width, 0.5 * fit.width)) for first, last in fit.spans
    ]
    return laid._replace(ground=edges(shapely.union_all([whole.difference(shapely.union_all(cuts)), *trails])))


def _stones(
    route: Route, curve: Curve, size: float, spans: Mapping[int, Stretch], pads: Mapping[int, tuple[Pad, float]]
) -> TrackLayout:
    numbers = list(spans)
    marks = np.array([sum(spans[n]) / 2 for n in numbers])
    if pads and _is_unbroken(spans):
        ends = [pads[n][0].size / 2 - size / 2 for n in (numbers[0], numbers[-1])]
        marks = np.linspace(ends[0], curve.length - ends[1], len(numbers))
    marks = np.array([pads[n][1] if n in pads else mark for n, mark in zip(numbers, marks, strict=True)])
    radii = np.array([pads[n][0].size if n in pads else 1.06 * size for n in numbers]) / 2
    centres = curve.at(marks, [pads[n][0].aside if n in pads else 0 for n in numbers])
    drafts = [
        Draft({route.key: n}, kind_of(route, n), circle(centre, radius, 60), centre, heading, "round")
        for n, centre, radius, heading in zip(
            numbers, centres.tolist(), radii, curve.heading(marks).tolist(), strict=True
        )
    ]

    def gates(sense: int) -> dict[int, Gate]:
        found = zip(numbers, curve.disc_gates(marks, centres, radii, sense), strict=True)
        return {n: gate for n, gate in found if curve.closed or n != numbers[-(sense > 0)]}

    discs = shapely.buffer(shapely.points(pairs(centres)), radii, quad_segs=15)
    trail = shapely.LineString(pairs(curve.points)).buffer(_TRAIL * size / 2, 4)
    return TrackLayout(
        route=route,
        form="figure",
        style="stones",
        cells=dict(zip(numbers, measured(drafts), strict=True)),
        entries=gates(-1),
        exits=gates(1),
        path=line(curve.points),
        width=_TRAIL * size,
        ground=edges(shapely.union_all([trail, *discs])),
        square=1.06 * size,
    )


def _is_unbroken(spans: Mapping[int, Stretch]) -> bool:
    ends = np.array(list(spans.values()))
    return bool(np.allclose(ends[1:, 0], ends[:-1, 1]))
