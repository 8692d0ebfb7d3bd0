"""The line through a figure that gives a track the largest squares: in how many lanes, and how wide."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.layout.figures.bends import polished, samples
from boardgen.layout.figures.laps import coiled, lap_inside, laps_round, led_in, spliced
from boardgen.layout.figures.overpasses import is_clear, overpasses
from boardgen.layout.figures.stencil import Skeleton, Stencil
from boardgen.layout.figures.strands import to_and_fro, written
from boardgen.layout.geometry.curves import Curve, largest, pairs
from boardgen.layout.geometry.surfaces import region, widened

PITCH = 1.22
"""From one lane to the next, in widths of the band."""
RIM = 0.17
"""How far a figure's colour shows round its track, likewise."""
ENDS = 1.5
"""Across the start and the finish, where they have room."""
_BOLDEST = 0.3
"""The thickest stroke, as a share of the figure's longer side, or of a character's height."""
_BOLDEST_WITH_HOLE = 0.245
_LIGHT = 0.16
MOST_LANES = 12
_LEAST_COVERED = 0.66
_SCANT, _AMPLE = 12.7, 16.0
"""In mm."""
_NARROWEST = 1 / 70
"""The narrowest band, as a share of the area's shorter side."""

Manner = Literal["inside", "along", "round"]
"""Laps inside a closed line; lanes along a stroke; or laps round the strokes of any figure."""


@dataclass(frozen=True)
class Fit:
    """A centre line, which is closed for a ring."""

    curve: Curve
    width: float
    lanes: int
    body: BaseGeometry
    """The figure itself, a little wider than the track in it."""
    covers: float
    """The share of the figure's strokes that have squares on them."""
    is_outline: bool
    """Whether the track must keep inside the body, which a bulge would spoil."""
    spans: tuple[tuple[float, float], ...] = ()
    """The stretches of the line that lead from one character to another."""

    @property
    def room(self) -> float:
        """The length that squares can lie on."""
        under = sum(
            min(2 * each.reach(self.width), 3 * self.width / self.lanes**0.5) for each in overpasses(self.curve)
        )
        return self.curve.length - under - sum(last - first for first, last in self.spans)


class Fitter(NamedTuple):
    stencil: Stencil
    area: Box
    ring: bool

    def best(self, squares: float, most_lanes: int = MOST_LANES, scale: float = 1) -> Fit | None:
        """For a track as long as so many squares are wide. Fewer lanes and squarer squares count for more."""
        short = min(self.area.width, self.area.height)
        mean = min((self.area.width * self.area.height) ** 0.5, short * (1.3 if self._is_pinned else 2))
        best, worth = None, _worth(_NARROWEST * short)
        for manner, lanes, appeal in self._ways(most_lanes):
            high = min(scale * mean / (11 if self._is_pinned else 8 if lanes == 1 else 9.2), 0.42 * short / lanes)
            low = largest(lambda width: 1.06 * appeal * _worth(width) <= worth, 0, high)  # noqa: B023
            if low < high and (fit := self._widest(manner, lanes, squares, low, high)):
                stretch = fit.room / (squares * fit.width)
                value = appeal * _worth(fit.width) * min(stretch, stretch**0.25, 1.06 * (1.3 / stretch) ** 0.65)
                if (value := value * min(1, fit.covers + 0.06) ** 2.5) > worth:
                    best, worth = fit, value
        return best and replace(best, curve=(curve := polished(best.curve, best.width)), spans=_spans(curve, best.body))

    @property
    def _is_pinned(self) -> bool:
        return self.stencil.kind == "pinned"

    def _ways(self, most: int) -> Iterator[tuple[Manner, int, float]]:
        """Each with how well it is liked."""
        glyphs, kind = self.stencil.glyphs, self.stencil.kind
        is_plain = all(len(glyph.strokes) == 1 for glyph in glyphs)
        if self._is_pinned:
            yield "along", 1, 1
            return
        crosses = is_plain and any(overpasses(glyph.strokes[0]) for glyph in glyphs)
        keeps_bridge = crosses and kind == "drawing"
        for lanes in range(1, most + 1):
            appeal = (0.9 if self.ring else 0.95) ** lanes
            if len(glyphs) == 1 and glyphs[0].is_loop:
                yield "inside", lanes, appeal
                continue
            if (is_plain or lanes % 2) and (
                (lanes <= 2 and len(glyphs) == 1) if self.ring else (lanes % 2 or len(glyphs) == 1)
            ):
                yield "along", lanes, appeal * (0.85 if crosses and lanes > 1 else 1)
            if lanes % 2 == 0:
                yield (
                    "round",
                    lanes,
                    appeal * (0.88 if is_plain and len(glyphs) == 1 else 0.97) * (0.7 if keeps_bridge else 1),
                )

    def _widest(self, manner: Manner, lanes: int, squares: float, low: float, high: float) -> Fit | None:
        """The band is narrowed until it fits and is long enough, and then widened again by smaller steps."""
        found, width = None, high
        while high > 1.015 * low if found else width > low:
            fit = self._fit(manner, lanes, width)
            lacking = fit.room / (0.96 * squares * width) if fit else 0.88
            if lacking >= 1:
                found, low = fit, width
            else:
                high = width
            narrower = width * min(max(lacking, 0.7), 0.97)
            width = (low * high) ** 0.5 if found else narrower if width < 1.03 * low else max(narrower, 1.01 * low)
        return found

    def _fit(self, manner: Manner, lanes: int, width: float) -> Fit | None:
        pitch, is_solid = PITCH * width, self.stencil.kind == "outline"
        half = (lanes - 1) * pitch / 2 + (0.5 + RIM) * width
        margin = 0 if is_solid else max(half, (ENDS / 2 + RIM) * width * (manner == "along" and not self.ring))
        if (glyphs := self.stencil.placed(self.area, margin, (0.55 + 0.15 * lanes) * width)) is None:
            return None
        if is_solid:
            body: BaseGeometry = shapely.Polygon(pairs(glyphs[0].strokes[0].points))
        else:
            body = shapely.union_all([glyph.lines for glyph in glyphs]).buffer(half, 8)
            if not self._is_pinned and not self._is_legible(glyphs, body, half):
                return None
        curve = self._line(manner, glyphs, body, lanes, width)
        if curve is None or curve.length < 2 * width:
            return None
        keeps_crossing = manner == "along" and self.stencil.kind == "writing"
        if keeps_crossing and not overpasses(curve) and any(overpasses(glyph.strokes[0]) for glyph in glyphs):
            return None  # a 4 that stops short of its stem is no 4
        if curve.closed and not self.ring:
            stroke = glyphs[0].strokes[0]
            first = curve.nearest(complex(stroke.at(0) - (0 if stroke.closed else half * stroke.heading(0))))
            curve = curve.part(first + 0.85 * width, first + curve.length - 0.85 * width)
        if is_solid and not self.ring:
            curve = led_in(curve, body, complex(glyphs[0].strokes[0].points[0]), width)
        if not region(self.area.inset(0.45 * width)).contains(shapely.multipoints(pairs(curve.points))):
            return None
        if is_solid:
            covers = _filled(curve, body, width) + 0.08
        else:
            covers = 1 if self._is_pinned else min(_covered(glyph, curve, half + 0.55 * width) for glyph in glyphs)
        if covers < _LEAST_COVERED:
            return None
        return Fit(curve, width, lanes, body, covers, is_solid, _spans(curve, body) if len(glyphs) > 1 else ())

    def _is_legible(self, glyphs: tuple[Skeleton, ...], body: BaseGeometry, half: float) -> bool:
        """The strokes are not too bold, and have not run together or filled a hole."""
        left, top, right, bottom = body.bounds
        size = bottom - top if self.stencil.kind == "writing" else max(right - left, bottom - top)
        if 2 * half > _BOLDEST * size:
            return False
        mouth = size / (11.5 if len(glyphs) == 1 else 16)
        return self.stencil.kind != "writing" or all(_stays_open(glyph.lines, half, size, mouth) for glyph in glyphs)

    def _line(
        self, manner: Manner, glyphs: tuple[Skeleton, ...], body: BaseGeometry, lanes: int, width: float
    ) -> Curve | None:
        pitch, stroke = PITCH * width, glyphs[0].strokes[0]
        start = complex(stroke.points[0])
        if manner == "along" and len(glyphs) > 1:
            return written([glyph.strokes[0] for glyph in glyphs], lanes, width, pitch)
        if manner == "along":
            curves = to_and_fro(stroke, lanes, width, pitch, self.ring)
            return next((curve for curve in curves if is_clear(curve, width)), None)
        if manner == "round":
            reaches = [(lap - 0.5) * pitch for lap in range(lanes // 2, 0, -1)]
            loops = [loop for glyph in glyphs for reach in reaches for loop in laps_round(glyph.lines, reach, width)]
            whole = spliced(loops, [spot for glyph in glyphs for spot in glyph.joints], width, pitch)
            return whole if whole and is_clear(whole, width) else None
        outline = shapely.Polygon(shapely.get_exterior_ring(body))
        found = [lap_inside(outline, (0.5 + RIM) * width + lap * pitch, width) for lap in range(lanes)]
        if len(laps := [lap for lap in found if lap]) < lanes:
            return None
        if self.ring or lanes == 1:
            whole = spliced(laps, [complex(stroke.at(stroke.length / 2))], width, pitch)
            return whole if whole and is_clear(whole, width) else None
        left, _, _, bottom = body.bounds  # round an oval, only a corner has room for a large start
        return coiled(laps, start if self.stencil.kind == "outline" else complex(left, bottom), width, pitch)


def _worth(width: float) -> float:
    """Once a pawn stands on a square with ease, a clear shape matters more than a larger one."""
    return float(min(width * (width / _SCANT) ** 0.7, width, _AMPLE * (width / _AMPLE) ** 0.4))


def _stays_open(lines: BaseGeometry, half: float, size: float, mouth: float) -> bool:
    """Whether a character this bold keeps its holes, and the mouths between its strokes at least so wide."""
    thin, bolder = lines.buffer(size / 60, 2), lines.buffer(half + mouth / 2, 4)
    rings = len(shapely.get_rings(thin))
    if rings != len(shapely.get_rings(bolder)) or (rings > 1 and 2 * half > _BOLDEST_WITH_HOLE * size):
        return False
    is_light = 2 * half < _LIGHT * size  # and then its sharp corners would pass for shut mouths
    return is_light or bool(bolder.buffer(-mouth / 2, 4).area < 1.02 * lines.buffer(half, 4).area)


def _covered(glyph: Skeleton, curve: Curve, reach: float) -> float:
    spots = np.concatenate([stroke.even(reach / 2) for stroke in glyph.strokes])
    return float((np.abs(spots[:, None] - curve.even(reach / 2)).min(axis=1) < reach).mean())


def _filled(curve: Curve, outline: BaseGeometry, width: float) -> float:
    """The share of an outline that lies within the outermost lap."""
    within = shapely.make_valid(shapely.Polygon(pairs(curve.points)), method="structure")
    band = widened(pairs(curve.points), (0.65 + RIM) * width)
    return float(band.union(within).intersection(outline).area / outline.area)


def _spans(curve: Curve, body: BaseGeometry) -> tuple[tuple[float, float], ...]:
    if len(shapely.get_parts(body)) < 2:
        return ()
    points = samples(curve, curve.length / 400)
    stations = np.linspace(0, curve.length, len(points), endpoint=not curve.closed)
    is_out = np.r_[False, ~shapely.contains_xy(body, points.real, points.imag), False]
    changes = np.flatnonzero(np.diff(is_out)).reshape(-1, 2)
    return tuple((float(stations[first]), float(stations[last - 1])) for first, last in changes)
