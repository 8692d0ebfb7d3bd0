"""Between our boxes and outlines, shapely's surfaces, and maps of small cells."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Floats, Points, from_pairs, line, pairs
from boardgen.layout.placement import Line

Cells = NDArray[np.bool_]
"""A map: one value for each cell, row by row."""


def region(box: Box) -> shapely.Polygon:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def regions(boxes: Iterable[Box]) -> NDArray[np.object_]:
    return np.asarray(shapely.box(*np.array([(box.x, box.y, box.right, box.bottom) for box in boxes]).reshape(-1, 4).T))


def box_round(shape: BaseGeometry) -> Box:
    left, top, right, bottom = shape.bounds
    return Box(left, top, right - left, bottom - top)


def enclosed(outline: Line | Floats) -> shapely.Polygon:
    return shapely.Polygon(shapely.linearrings(outline))


def mended(outline: Points) -> BaseGeometry:
    """The surface within an outline that may cross itself."""
    shape = enclosed(pairs(outline))
    return shape if shape.is_valid else shape.buffer(0)


def widened(middle: ArrayLike, reach: float, segments: int = 2) -> BaseGeometry:
    """All that lies within `reach` of a line. Its round ends have so many `segments` to a quarter."""
    stroke = shapely.simplify(shapely.linestrings(np.asarray(middle)), reach / 50, preserve_topology=False)
    return shapely.union_all(stroke).buffer(reach, segments)


def largest_part(shape: BaseGeometry) -> shapely.Polygon:
    parts = [part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon)]
    return max(parts, key=lambda part: part.area, default=shapely.Polygon())


def outline_of(shape: BaseGeometry) -> Line:
    """The outline of a surface's largest piece."""
    return line(_corners(largest_part(shape).exterior))


def main_outline(shape: BaseGeometry) -> Points:
    """The same, without the needless corners that cutting and joining leave."""
    return _corners(largest_part(shape.simplify(1e-3)).exterior)


def edges(shape: BaseGeometry) -> tuple[Line, ...]:
    """The outer and inner edges of a surface, without the specks that a union leaves."""
    rings = shapely.get_rings(shapely.get_parts(shape.simplify(1e-3)))
    return tuple(line(_corners(ring)) for ring in rings if shapely.Polygon(ring).area > 1e-5 * shape.area)


def _corners(ring: BaseGeometry) -> Points:
    return from_pairs(shapely.get_coordinates(ring)[:-1])


def cells_in(shape: BaseGeometry, xs: Floats, ys: Floats) -> Cells:
    """Which points of a grid lie on a surface: those with an odd number of its edges to their left.

    `xs` and `ys` must rise. This takes a fraction of the time of asking shapely about each point.
    """
    corners, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(shape)), return_index=True)
    x, y = corners.T
    rows = ys.searchsorted(y)
    counts = np.abs(rows[1:] - rows[:-1]) * (ring[1:] == ring[:-1])
    edge = np.arange(len(counts)).repeat(counts)
    row = (np.minimum(rows[1:], rows[:-1]) + counts - counts.cumsum())[edge] + np.arange(len(edge))
    crossing = x[edge] + (ys[row] - y[edge]) / (y[edge + 1] - y[edge]) * (x[edge + 1] - x[edge])
    flips = np.zeros(len(ys) * len(xs) + 1, np.uint8)  # every row has an even number, so the rows can run on
    np.bitwise_xor.at(flips, row * len(xs) + xs.searchsorted(crossing), 1)
    return np.bitwise_xor.accumulate(flips[:-1]).view(np.bool_).reshape(len(ys), len(xs))
