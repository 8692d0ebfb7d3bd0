"""A track as tiles edge to edge along a centre line."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.layout.cells import Draft, kind_of, measured
from boardgen.layout.geometry.curves import Curve, Points, line, pairs, rounded_box
from boardgen.layout.geometry.surfaces import edges, enclosed, main_outline, mended
from boardgen.layout.placement import Form, TrackLayout
from boardgen.model.board import Route

FINISH = 1.6
"""Across the finish, in squares."""
WIDE = 1.16
"""How much longer than the others a square is that has much to show."""


class Pad(NamedTuple):
    """A cell that is wider than its band: a disc, or a square with round corners, `aside` to the right of the line."""

    size: float
    aside: float = 0.0
    boxy: bool = False

    def outline(self, curve: Curve, distance: float) -> Points:
        shape = rounded_box(0, complex(self.size, self.size) / 2, self.size * (0.3 if self.boxy else 0.5))
        return curve.at(distance, self.aside) + shape.points[:-1] * curve.heading(distance)


def start_size(route: Route) -> float:
    """Across the start, in squares. Every pawn waits there."""
    return 1.7 if route.start == 0 else 1.45


def span_of(route: Route) -> float:
    """The length of an open band in squares, from the middle of its start to the middle of its finish."""
    return len(route.main_way) - 2 + (start_size(route) + FINISH) / 2


def strip(curve: Curve, first: float, last: float, width: float) -> Points:
    """The outline of a stretch of band."""
    stations = curve.stations(first, last)
    middle, across = curve.at(stations), curve.heading(stations) * 0.5j * width
    return np.concatenate([middle - across, (middle + across)[::-1]])


def divide(first: float, last: float, numbers: Sequence[int], wide: Collection[int]) -> dict[int, tuple[float, float]]:
    """Share a stretch of line between these squares."""
    shares = np.cumsum([0, *(WIDE if number in wide else 1 for number in numbers)])
    cuts = (first + (last - first) * shares / max(shares[-1], 1)).tolist()
    return {number: (cuts[index], cuts[index + 1]) for index, number in enumerate(numbers)}


def open_band(
    route: Route, form: Form, curve: Curve, width: float, start: Pad, finish: Pad, wide: Collection[int]
) -> TrackLayout:
    """Even tiles between two pads, which lie at the ends of the line."""
    first, last = neck(curve, 0, start, width), curve.length - neck(curve, curve.length, finish, width)
    tiles = divide(first, last, route.main_way[1:-1], wide)
    spans = {route.start: (0.0, first), **tiles, route.last: (last if tiles else first, curve.length)}
    return band(route, form, curve, width, spans, {route.start: (start, 0), route.last: (finish, curve.length)})


def band(
    route: Route,
    form: Form,
    curve: Curve,
    width: float,
    spans: Mapping[int, tuple[float, float]],
    pads: Mapping[int, tuple[Pad, float]],
) -> TrackLayout:
    """Each square takes its span of the line, and is widened by its pad, if it has one, at that distance along."""
    numbers, ends = list(spans), np.array(list(spans.values()))
    middles = np.array([pads[n][1] if n in pads else sum(spans[n]) / 2 for n in numbers])
    centres = curve.at(middles, [pads[n][0].aside if n in pads else 0 for n in numbers])
    outlines = {n: strip(curve, *spans[n], width) for n in numbers}
    outlines = _untangled(outlines) if form == "figure" else outlines
    whole: list[BaseGeometry] = [shapely.LineString(pairs(curve.points)).buffer(width / 2, cap_style="flat")]
    for number, (pad, distance) in pads.items():
        index = numbers.index(number)
        shape = mended(pad.outline(curve, distance)).union(mended(outlines[number]))
        whole.append(shape)
        for neighbour in {numbers[index - 1], numbers[(index + 1) % len(numbers)]} - {number}:
            shape = shape.difference(mended(outlines[neighbour]).buffer(1e-4, join_style="mitre"))
        outlines[number] = main_outline(shape)
    drafts = [
        Draft({route.key: n}, kind_of(route, n), outlines[n], centre, heading)
        for n, centre, heading in zip(numbers, centres.tolist(), curve.heading(middles).tolist(), strict=True)
    ]
    entries = dict(zip(numbers, curve.gates(ends[:, 0]), strict=True))
    exits = dict(zip(numbers, curve.gates(ends[:, 1]), strict=True))
    if not curve.closed:
        del entries[numbers[0]], exits[numbers[-1]]
    lengths = [last - first for n, (first, last) in spans.items() if n not in pads]
    return TrackLayout(
        route=route,
        form=form,
        style="band",
        cells=dict(zip(numbers, measured(drafts), strict=True)),
        entries=entries,
        exits=exits,
        path=line(curve.points),
        width=width,
        ground=edges(shapely.union_all(whole)),
        square=min([width, *lengths]),
    )


def _untangled(outlines: Mapping[int, Points]) -> dict[int, Points]:
    """On the tightest bends, the inner edge of a tile may tie a tiny knot, or reach into the tile before it."""
    found: dict[int, Points] = {}
    before: BaseGeometry = shapely.Polygon()
    for number, outline in outlines.items():
        shape = mended(outline)
        is_sound = enclosed(pairs(outline)).is_valid and shape.intersection(before).area < 1e-6 * shape.area
        found[number], before = outline if is_sound else main_outline(shape.difference(before)), shape
    return found


def neck(curve: Curve, end: float, pad: Pad, width: float) -> float:
    """How far from an end of the line both edges of the band have left the pad there."""
    if pad.boxy:
        return pad.size / 2
    reaches = np.linspace(0.3, 0.9, 40) * pad.size
    shape = mended(pad.outline(curve, end))
    sides = curve.at(np.abs(end - reaches), [[-width / 2], [width / 2]])
    inside = np.nonzero(shapely.contains_xy(shape, sides.real, sides.imag).any(axis=0))[0]
    return float(reaches[inside[-1] if len(inside) else 0]) + 0.04 * width
