"""Finding room for a theme's motifs: the large ones take the wide spaces, and the small ones gather round them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.pictures import aspect
from boardgen.drawing.scene import Box, Group, Item, Point, Shape
from boardgen.drawing.shapes import points_along
from boardgen.game.model import Icon
from boardgen.sheets.scenery_art import motif_art
from boardgen.sheets.theme_setting import Motif

if TYPE_CHECKING:
    from boardgen.sheets.context import Context

Cells = NDArray[np.bool_]
_STEP = 1.1
"""The side of a cell of the map, in mm on an A4 board."""
_SIZES = 5


@dataclass(frozen=True, slots=True)
class _Stamp:
    """A picture at one size, and the cells that it touches."""

    width: float
    height: float
    cells: Cells


def covered(polygons: Iterable[Sequence[Point]]) -> BaseGeometry:
    """All the ground under these polygons, which may overlap or cross themselves."""
    shapes = [shapely.Polygon(np.asarray(points)) for points in polygons if len(points) > 2]
    return shapely.union_all(shapely.make_valid(shapely.simplify(shapes, 0.1))) if shapes else shapely.Polygon()


class Room:
    """A map of the free ground in a box, which fills up as motifs are placed.

    A motif whose place is `edge` has its foot on `edge`; any other lies wholly in `inner`, if that is given.
    """

    def __init__(
        self,
        ctx: Context,
        box: Box,
        free: BaseGeometry,
        scale: float,
        edge: BaseGeometry | None = None,
        inner: BaseGeometry | None = None,
    ) -> None:
        self._ctx, self._box, self._scale, self._step = ctx, box, scale, _STEP * scale
        self._xs = box.x + self._step * (np.arange(max(0, int(box.width / self._step))) + 0.5)
        self._ys = box.y + self._step * (np.arange(max(0, int(box.height / self._step))) + 0.5)
        self._free = self._cells(free.buffer(-0.71 * self._step, 2))
        self._inner = self._free.copy() if inner is None else self._cells(inner)
        self._edge = self._free & ~_shrunk(_shrunk(self._free)) if edge is None else self._cells(edge)
        self._chance = Random(1)
        self._feet: list[tuple[float, float]] = []
        self._items: list[Item] = []
        self.boxes: list[Box] = []
        """Of all that has been placed."""

    def filled(self, motifs: Iterable[Motif]) -> tuple[Item, ...]:
        """All that there is room for, from the back to the front."""
        for motif in motifs:
            if not self._free.any() or (motif.texture and self._ctx.ink != "color"):
                continue
            if motif.place == "corners":
                self._fill_corners(motif)
            else:
                self._scatter(motif)
        placed = sorted(zip(self.boxes, self._items, strict=True), key=lambda each: each[0].bottom)
        return tuple(item for _, item in placed)

    def _cells(self, shape: BaseGeometry) -> Cells:
        return np.asarray(shapely.contains_xy(shape, self._xs[None, :], self._ys[:, None]))

    def _stamps(self, motif: Motif) -> Iterator[_Stamp]:
        """The motif's sizes, from the largest down."""
        ratio, hull = aspect(motif.picture), _hull(self._ctx, motif.picture)
        for width in dict.fromkeys((np.geomspace(*motif.width[::-1], _SIZES) * self._scale).tolist()):
            columns, rows = math.ceil(width / self._step), math.ceil(width / ratio / self._step)
            if rows <= len(self._ys) and columns <= len(self._xs):
                xs, ys = ((np.arange(count) + 0.5 - count / 2) * self._step / width for count in (columns, rows))
                touched = shapely.contains_xy(hull.buffer(0.71 * self._step / width, 2), xs[None, :], ys[:, None])
                yield _Stamp(width, width / ratio, np.asarray(touched))

    def _scatter(self, motif: Motif) -> None:
        own: list[tuple[float, float]] = []
        for stamp in self._stamps(motif):
            mirror = False
            while len(own) < motif.count:
                cells = stamp.cells[:, ::-1] if mirror else stamp.cells
                spot = self._best_spot(motif, cells, own, apart=2 * stamp.width + 6 * self._scale)
                if spot is None:
                    break
                box = self._take(stamp, cells, *spot)
                self._items.append(motif_art(self._ctx, motif.picture, box, self._scale, mirror))
                own.append((box.centre[0], box.bottom))
                mirror = motif.picture.source == "own" and not mirror
                if len(own) % math.ceil(motif.count / 3) == 0 and stamp.width > motif.width[0] * self._scale * 1.01:
                    break  # the next ones come a size smaller
            if len(own) == motif.count:
                break
        self._feet += [] if motif.texture else own

    def _best_spot(
        self, motif: Motif, cells: Cells, own: list[tuple[float, float]], apart: float
    ) -> tuple[int, int] | None:
        """The row and column for the stamp's top left cell."""
        fits = _fitting(self._free if motif.place == "edge" else self._free & self._inner, cells)
        rows, columns = np.nonzero(fits)
        xs = self._xs[columns] + (cells.shape[1] - 1) * self._step / 2
        ys = self._ys[rows + cells.shape[0] - 1]
        levels = (ys - self._box.y) / self._box.height
        allowed = (levels >= motif.levels[0]) & (levels <= motif.levels[1])
        if motif.place == "edge":
            allowed &= self._edge[rows + cells.shape[0] - 1, columns + cells.shape[1] // 2]
        from_own = _distance(xs, ys, own)
        allowed &= from_own > apart
        if not allowed.any():
            return None
        rows, columns, xs, ys, from_own = (each[allowed] for each in (rows, columns, xs, ys, from_own))
        worth = np.minimum(from_own, (25 if motif.texture else 90) * self._scale) * 0.06
        if motif.place == "beside" and self._feet:
            worth -= _distance(xs, ys, self._feet) * 0.5
        else:
            for _ in range(2 if motif.texture else 7):
                fits = _shrunk(fits)
                worth += fits[rows, columns] * self._step
        if motif.near and not own:
            target = (self._box.x + motif.near[0] * self._box.width, self._box.y + motif.near[1] * self._box.height)
            worth -= _distance(xs, ys, [target]) * 0.6
        worth += np.sin(xs * self._chance.uniform(0.1, 0.4) + ys * self._chance.uniform(0.1, 0.4)) * self._step
        best = int(worth.argmax())
        return int(rows[best]), int(columns[best])

    def _fill_corners(self, motif: Motif) -> None:
        """Corners come in pairs of one size, the upper two and the lower two, each as near to its corner as can be."""
        for low in (False, True):
            for stamp in self._stamps(motif):
                left = stamp.cells[::-1] if low else stamp.cells
                pair = _fitting(self._free, left)[:, 0] & _fitting(self._free, left[:, ::-1])[:, -1]
                rows = np.flatnonzero(pair[::-1] if low else pair)
                if not len(rows) or rows[0] > len(pair) * (0.2 if low else 0.03):
                    continue
                row = len(pair) - 1 - int(rows[0]) if low else int(rows[0])
                for cells, column in ((left, 0), (left[:, ::-1], len(self._xs) - left.shape[1])):
                    box = self._take(stamp, cells, row, column)
                    art = motif_art(self._ctx, motif.picture, box, self._scale, mirror=column > 0)
                    flipped = Group((art,), (1, 0, 0, -1, 0, 2 * box.centre[1]))
                    self._items.append(flipped if low else art)
                break

    def _take(self, stamp: _Stamp, cells: Cells, row: int, column: int) -> Box:
        """Marks the cells and their neighbours as used, and gives the picture's box."""
        rows, columns = cells.shape
        used = np.zeros((len(self._ys) + 4, len(self._xs) + 4), bool)
        used[row + 2 : row + 2 + rows, column + 2 : column + 2 + columns] = cells
        self._free &= _shrunk(_shrunk(~used))[2:-2, 2:-2]
        step = self._step
        whole = Box(self._box.x + column * step, self._box.y + row * step, columns * step, rows * step)
        self.boxes.append(whole.inset((whole.width - stamp.width) / 2, (whole.height - stamp.height) / 2))
        return self.boxes[-1]


def _hull(ctx: Context, picture: Icon) -> BaseGeometry:
    """The convex outline of a picture that is 1 wide and centred on the origin."""
    half = 0.5 / aspect(picture)
    if picture.source != "own":
        return shapely.box(-0.5, -half, 0.5, half)
    art = ctx.icon(picture, Box(-0.5, -half, 1, 2 * half))
    points = np.array([at for item in art.items if isinstance(item, Shape) for at in points_along(item.outline)])
    return shapely.LineString(points * art.transform[0] + art.transform[4:]).convex_hull.buffer(0.015, 1)


def _fitting(free: Cells, cells: Cells) -> Cells:
    """Where the top left cell of a convex stamp can be, so that all of it is on free cells."""
    height, width = free.shape[0] - cells.shape[0] + 1, free.shape[1] - cells.shape[1] + 1
    blocked = np.zeros((free.shape[0], free.shape[1] + 1), np.int16)
    np.cumsum(~free, axis=1, dtype=np.int16, out=blocked[:, 1:])
    fits = np.ones((height, width), bool)
    for row, (first, count) in enumerate(zip(cells.argmax(axis=1).tolist(), cells.sum(axis=1).tolist(), strict=True)):
        band = blocked[row : row + height]
        fits &= band[:, first : first + width] == band[:, first + count : first + count + width]
    return fits


def _shrunk(cells: Cells) -> Cells:
    kept = np.zeros_like(cells)
    kept[1:-1, 1:-1] = cells[1:-1, 1:-1] & cells[2:, 1:-1] & cells[:-2, 1:-1] & cells[1:-1, 2:] & cells[1:-1, :-2]
    return kept


def _distance(
    xs: NDArray[np.float64], ys: NDArray[np.float64], spots: list[tuple[float, float]]
) -> NDArray[np.float64]:
    """From each point to the nearest spot. Height counts double, so that neighbours stand side by side."""
    squares = np.full(len(xs), 1e12)
    for x, y in spots:
        np.minimum(squares, (xs - x) ** 2 + 2 * (ys - y) ** 2, out=squares)
    return np.sqrt(squares)
