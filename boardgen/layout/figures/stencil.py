"""The lines that a figure stands for, and where they lie on the board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np
import shapely
import yaml
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.drawing.svg.svg_lines import Polyline, file_lines, path_lines
from boardgen.layout.geometry.curves import Curve, Points, from_pairs, pairs, spline
from boardgen.messages import msg
from boardgen.model.figure import Figure
from boardgen.problems import Finding, GameError
from boardgen.resources import TEMPLATES

MOST_STROKES = 12
_WIDEST, _NARROWEST = 1.22, 0.86
"""How far one of our own shapes may be stretched to suit the page."""


@dataclass(frozen=True)
class Skeleton:
    """Strokes that touch each other: one character, or one connected part of a drawing."""

    strokes: tuple[Curve, ...]

    @cached_property
    def lines(self) -> BaseGeometry:
        return shapely.MultiLineString([pairs(stroke.points) for stroke in self.strokes])

    @property
    def is_loop(self) -> bool:
        """One closed stroke that does not cross itself."""
        return len(self.strokes) == 1 and self.strokes[0].closed and self.lines.is_simple

    @property
    def joints(self) -> list[complex]:
        """Where a break in the track harms the shape least: where strokes meet, or else at the foot."""
        ends = [point for stroke in self.strokes if not stroke.closed for point in stroke.points[[0, -1]].tolist()]
        others = [each for stroke in self.strokes for each in stroke.even(stroke.length / 60)[4:-4].tolist()]
        size = self.lines.length / 80
        found = [end for end in ends if min(abs(end - other) for other in others) < 1.5 * size]
        return found or [complex(self.strokes[0].points[0])]

    def mapped(self, scale: complex, shift: complex) -> Skeleton:
        """The two parts of `scale` are for across and down."""
        moved = [(each.points.real * scale.real + 1j * each.points.imag * scale.imag, each) for each in self.strokes]
        return Skeleton(tuple(Curve(points[: -1 if old.closed else None] + shift, old.closed) for points, old in moved))


@dataclass(frozen=True)
class Stencil:
    glyphs: tuple[Skeleton, ...]
    kind: Literal["outline", "writing", "drawing", "pinned"]
    """The track winds inside an `outline`, and runs along the strokes of the others. A `pinned` one cannot move."""
    elastic: bool = False
    color: str | None = None
    tip: str | None = None

    @property
    def aspect(self) -> float:
        """Its width over its height, with strokes of the usual weight."""
        if self.kind == "writing":
            return sum(_extent([glyph])[1].real + 28 for glyph in self.glyphs) / 122
        size = _extent(self.glyphs)[1]
        return size.real / max(size.imag, 1e-9)

    def placed(self, box: Box, margin: float, gap: float) -> tuple[Skeleton, ...] | None:
        """As large as the box allows, with a `margin` round the lines, and a `gap` between characters' margins."""
        if self.kind == "pinned":
            return self.glyphs
        groups = [[glyph] for glyph in self.glyphs] if self.kind == "writing" else [list(self.glyphs)]
        extents, between = [_extent(group) for group in groups], 2 * margin + gap
        wide, high = sum(size.real for _, size in extents), max(size.imag for _, size in extents)
        across = (box.width - 2 * margin - between * (len(groups) - 1)) / max(wide, 1e-9)
        down = (box.height - 2 * margin) / max(high, 1e-9)
        if min(across, down) <= 0:
            return None
        widest, narrowest = (1.1 if self.kind == "writing" else _WIDEST, _NARROWEST) if self.elastic else (1, 1)
        across, down = min(across, down * widest), min(down, across / narrowest)
        x, top = box.centre[0] - (across * wide + between * (len(groups) - 1)) / 2, box.centre[1] - down * high / 2
        placed: list[Skeleton] = []
        for group, (corner, size) in zip(groups, extents, strict=True):
            shift = complex(x - across * corner.real, top - down * corner.imag)
            placed += [glyph.mapped(complex(across, down), shift) for glyph in group]
            x += across * size.real + between
        return tuple(placed)


def stencil_of(figure: Figure) -> Stencil:
    """For any figure but points. Raises `GameError` for a drawing that is of no use."""
    if shape := _named()["shapes"].get(figure.name):
        drawn = _drawn(path_lines(shape["path"]), figure)
        return replace(drawn, elastic=True, color=shape.get("color"), tip=shape.get("tip"))
    if figure.name:
        characters = [path_lines(_named()["characters"][each]) for each in figure.name]
        return Stencil(tuple(Skeleton(tuple(map(_stroke, lines))) for lines in characters), "writing", elastic=True)
    try:
        return _drawn(file_lines(figure.file, figure.where) if figure.file else path_lines(figure.path), figure)
    except ValueError as error:
        raise _refusal(
            figure, msg("The path is damaged: {error}.", error=error), msg("Draw it again, or copy it afresh.")
        ) from None


def pinned(points: Points, closed: bool, room: Box) -> Stencil:
    """A smooth line through points on the board. Where it would swing out of the `room`, it runs along the edge."""
    knots = points[np.append(True, np.abs(np.diff(points)) > 1e-3)]
    if len(knots) > 2 and abs(knots[-1] - knots[0]) < 1e-3:
        knots, closed = knots[:-1], True
    closed = closed and len(knots) > 2
    smooth = spline(np.r_[knots[-1], knots, knots[:2]], 12)[12:-13] if closed else spline(knots, 12)
    stroke = Curve(smooth.real.clip(room.x, room.right) + 1j * smooth.imag.clip(room.y, room.bottom), closed)
    return Stencil((Skeleton((stroke,)),), "pinned")


@cache
def _named() -> Any:
    return yaml.load((TEMPLATES / "shapes.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _drawn(lines: Sequence[Polyline], figure: Figure) -> Stencil:
    """Specks are left out, and so is all that lies inside an outline, such as the eyes of a cat."""
    every = np.array([point for line in lines for point in line], dtype=complex)
    size = max(np.ptp(every.real), np.ptp(every.imag)) if lines else 0
    if size < 1e-6:
        raise _refusal(
            figure, msg("The path never leaves its first point."), msg("Give it a line, as in `M 0 0 L 100 50`.")
        )
    scaled = [shapely.LineString(pairs(np.array(line) * 100 / size)).simplify(0.015) for line in lines]
    kept = sorted((each for each in scaled if each.length > 8), key=lambda each: -each.envelope.length)
    strokes = [_stroke(from_pairs(each.coords).tolist()) for each in kept]
    if strokes and (first := Skeleton((strokes[0],))).is_loop:
        inside = shapely.Polygon(pairs(strokes[0].points)).buffer(0.5)
        if all(inside.contains(each) for each in kept[1:]):
            return Stencil((first,), "outline")
    if not 0 < len(strokes) <= MOST_STROKES:
        message = msg(
            "The path has {count} separate lines, and a track can follow at most {most}.",
            count=len(lines),
            most=MOST_STROKES,
        )
        raise _refusal(figure, message, msg("Join them into one line or outline."))
    parts = shapely.get_parts(shapely.union_all(shapely.buffer(kept, 1.5)))
    glyphs = [
        Skeleton(tuple(stroke for stroke, line in zip(strokes, kept, strict=True) if part.intersects(line)))
        for part in sorted(parts, key=lambda part: part.bounds)
    ]
    return Stencil(tuple(glyphs), "drawing")


def _stroke(line: Polyline) -> Curve:
    closed = len(line) > 3 and abs(line[-1] - line[0]) < 0.5
    return Curve(line[:-1] if closed else line, closed)


def _extent(glyphs: Sequence[Skeleton]) -> tuple[complex, complex]:
    """The top left corner, and the way from there to the bottom right."""
    left, top, right, bottom = shapely.total_bounds([glyph.lines for glyph in glyphs]).tolist()
    return complex(left, top), complex(right - left, bottom - top)


def _refusal(figure: Figure, message: str, advice: str) -> GameError:
    return GameError([Finding(code="bad-value", message=message, suggestion=advice, where=figure.where)])
