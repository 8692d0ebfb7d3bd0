"""Finding room for a theme's motifs: the large ones take the wide spaces, and the small ones gather round them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.pictures import fitted
from boardgen.drawing.pictures.fitted import aspect
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import polygon
from boardgen.layout.geometry.curves import Floats, circle, pairs
from boardgen.layout.geometry.surfaces import Cells, cells_in, edges, region
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.scenery.art import motif_art, square_motifs
from boardgen.sheets.scenery.ground import has_background, scale_for
from boardgen.themes.surroundings import Motif

_STEP = 1.25
"""The side of a cell of the map, in mm on an A4 board."""
_SIZES = 5
_DIRECTIONS = pairs(circle(0, 1, 32))
"""A picture is taken to be the polygon round it whose sides face these ways."""


class _Stamp(NamedTuple):
    """A picture at one size, and the cells that it touches."""

    width: float
    height: float
    cells: Cells

    @property
    def mirrored(self) -> _Stamp:
        return self._replace(cells=self.cells[:, ::-1])


def scenery(ctx: Context, box: Box, taken: BaseGeometry, beside_squares: bool = False) -> Item:
    """The theme's pictures for the board in `box`, clear of the frame and of the ground that is `taken`.

    A game's own background has none. There, a light border sets all that is taken off from the picture.
    """
    scale = scale_for(box)
    if has_background(ctx):
        solid = taken.buffer(-2.6 * scale, 3)  # arrows have a border of their own
        border = solid.buffer(4.1 * scale, 5).buffer(-0.4 * scale, 3).intersection(region(box)).simplify(0.03)
        outline = tuple(step for edge in edges(border) for step in polygon(edge))
        return Group((Shape(outline, ctx.theme.palette.panel, even_odd=True, role="backdrop"),), label="border")
    area = box.inset((ctx.theme.frame.width + 0.9) * scale)
    radius = max(0.8 * scale, (ctx.theme.frame.radius - ctx.theme.frame.width) * scale)
    ground = region(area.inset(radius - 0.8 * scale)).buffer(radius, 4)
    planting = Planting(ctx, area, ground.difference(taken.buffer(1.1 * scale, 2)), scale)
    indoors = square_motifs(ctx.theme) if ctx.theme.fill_squares and beside_squares else []  # the track would be lost
    return Group(planting.filled(each for each in ctx.theme.scenery if each not in indoors), label="scenery")


class Planting:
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
        self._ctx, self._box, self._scale = ctx, box, scale
        self._step = max(_STEP * scale, math.sqrt(box.width * box.height / 60_000))
        self._xs = box.x + self._step * (np.arange(max(0, int(box.width / self._step))) + 0.5)
        self._ys = box.y + self._step * (np.arange(max(0, int(box.height / self._step))) + 0.5)
        self._free = self._cells(free.buffer(-0.71 * self._step, 2))
        self._inner = self._free.copy() if inner is None else self._cells(inner)
        self._edge = self._free & ~_shrunk(_shrunk(self._free)) if edge is None else self._cells(edge)
        self._chance = Random(1)
        self._feet: list[Point] = []
        self._items: list[Item] = []
        self.boxes: list[Box] = []
        """Of all that has been placed."""

    def filled(self, motifs: Iterable[Motif]) -> tuple[Item, ...]:
        """All that there is room for, from the back to the front."""
        for motif in motifs:
            if not (motif.count and self._free.any()) or (motif.texture and self._ctx.ink != "color"):
                continue
            if motif.place == "corners":
                self._fill_corners(motif)
            else:
                self._scatter(motif)
        placed = sorted(zip(self.boxes, self._items, strict=True), key=lambda each: each[0].bottom)
        return tuple(item for _, item in placed)

    def _cells(self, shape: BaseGeometry) -> Cells:
        return cells_in(shape, self._xs, self._ys)

    def _stamps(self, motif: Motif) -> Iterator[_Stamp]:
        """The motif's sizes that the box can hold, from the largest down."""
        ratio, reaches = aspect(motif.picture), _reaches(motif.picture)
        across, down = _DIRECTIONS.T[:, :, None] + 1e-9  # so that no side is quite level
        least, most = motif.width
        sizes = min(_SIZES, 1 + math.ceil(math.log(most / least, 1.2)))
        for size in range(sizes):
            width = self._scale * most * (least / most) ** (size / max(1, sizes - 1))
            columns, rows = math.ceil(width / self._step), math.ceil(width / ratio / self._step)
            if rows <= len(self._ys) and columns <= len(self._xs):
                xs, ys = ((np.arange(count) + 0.5 - count / 2) * self._step / width for count in (columns, rows))
                limits = ((reaches + 0.71 * self._step / width)[:, None] - down * ys) / across  # of x, row by row
                left, right = limits[across[:, 0] < 0].max(axis=0), limits[across[:, 0] > 0].min(axis=0)
                yield _Stamp(width, width / ratio, (left[:, None] < xs) & (xs < right[:, None]))

    def _scatter(self, motif: Motif) -> None:
        """Repeats come in falling sizes, and every other size faces the other way."""
        feet: list[Point] = []
        mirror = False
        for upright in self._stamps(motif):
            stamp, before = upright.mirrored if mirror else upright, len(feet)
            smallest = stamp.width < 1.01 * motif.width[0] * self._scale
            wanted = min(motif.count - before, motif.count if smallest else math.ceil(motif.count / 3))
            for row, column in self._spots(motif, stamp, feet, wanted):
                box = self._take(stamp, row, column)
                self._items.append(motif_art(self._ctx, motif.picture, box, self._scale, mirror))
                feet.append((box.centre[0], box.bottom))
            if len(feet) == motif.count:
                break
            mirror ^= len(feet) > before and motif.picture.source == "own"
        self._feet += [] if motif.texture else feet

    def _spots(self, motif: Motif, stamp: _Stamp, feet: list[Point], wanted: int) -> list[tuple[int, int]]:
        """The best rows and columns for the stamp's top left cell, well apart from each other and from `feet`."""
        height, width = stamp.cells.shape
        fits = _fitting(self._free if motif.place == "edge" else self._free & self._inner, stamp.cells)
        levels = (self._ys[height - 1 :] - self._box.y) / self._box.height
        allowed = fits & ((levels >= motif.levels[0]) & (levels <= motif.levels[1]))[:, None]
        if motif.place == "edge":
            allowed &= self._edge[height - 1 :, width // 2 : width // 2 + fits.shape[1]]
        places = np.flatnonzero(allowed)
        if not len(places):
            return []
        rows, columns = np.divmod(places, fits.shape[1])
        xs, ys = self._xs[columns] + (width - 1) * self._step / 2, self._ys[rows + height - 1]
        waves = [self._chance.uniform(0.1, 0.4) / self._scale for _ in range(2)]
        worth = np.sin(xs * waves[0] + ys * waves[1]) * self._step
        if motif.place == "beside" and self._feet:
            worth -= _distance(xs, ys, self._feet) * 0.5
        else:
            depth = np.zeros(fits.shape, np.uint8)
            for _ in range(2 if motif.texture else 6):
                fits = _shrunk(fits)
                depth += fits.view(np.uint8)
            worth += depth.ravel()[places] * self._step
        pull = np.zeros(len(xs))
        if motif.near and not feet:
            target = (self._box.x + motif.near[0] * self._box.width, self._box.y + motif.near[1] * self._box.height)
            pull = _distance(xs, ys, [target]) * 0.6
        apart = 2 * max(stamp.width, stamp.height) + 5 * self._step
        spots, gaps = list[tuple[int, int]](), _distance(xs, ys, feet)
        for _ in range(wanted):
            spread = np.minimum(gaps, (25 if motif.texture else 90) * self._scale) * 0.06
            best = int(np.where(gaps > apart, worth + spread - (0 if spots else pull), -np.inf).argmax())
            if gaps[best] <= apart:
                break
            spots.append((int(rows[best]), int(columns[best])))
            gaps = np.minimum(gaps, _distance(xs, ys, [(xs[best], ys[best])]))
        return spots

    def _fill_corners(self, motif: Motif) -> None:
        """Corners come in pairs of one size, the upper two and the lower two, each as near to its corner as can be."""
        for low in (False, True):
            for upper in self._stamps(motif):
                left = upper._replace(cells=upper.cells[::-1]) if low else upper
                width = left.cells.shape[1]
                pair = _fitting(self._free[:, :width], left.cells) & _fitting(
                    self._free[:, -width:], left.mirrored.cells
                )
                rows = np.flatnonzero(pair[::-1] if low else pair)
                if 2 * width > len(self._xs) or not len(rows) or rows[0] > len(pair) * (0.2 if low else 0.03):
                    continue
                row = len(pair) - 1 - int(rows[0]) if low else int(rows[0])
                for stamp, column in ((left, 0), (left.mirrored, len(self._xs) - width)):
                    box = self._take(stamp, row, column)
                    art = motif_art(self._ctx, motif.picture, box, self._scale, mirror=column > 0)
                    self._items.append(Group((art,), (1, 0, 0, -1, 0, 2 * box.centre[1])) if low else art)
                break

    def _take(self, stamp: _Stamp, row: int, column: int) -> Box:
        """Marks the stamp's cells and their neighbours as used, and gives the picture's box."""
        (rows, columns), step = stamp.cells.shape, self._step
        spared = np.ones((rows + 8, columns + 8), bool)
        spared[4:-4, 4:-4] = ~stamp.cells
        top, left = min(row, 2), min(column, 2)
        near = self._free[row - top : row + rows + 2, column - left : column + columns + 2]
        near &= _shrunk(_shrunk(spared))[4 - top :, 4 - left :][: near.shape[0], : near.shape[1]]
        whole = Box(self._box.x + column * step, self._box.y + row * step, columns * step, rows * step)
        self.boxes.append(whole.inset((whole.width - stamp.width) / 2, (whole.height - stamp.height) / 2))
        return self.boxes[-1]


def _reaches(picture: Icon) -> Floats:
    """How far a picture that is 1 wide reaches from its middle in each direction. Curves lie within their handles."""
    half = 0.5 / aspect(picture)
    if picture.source != "own":
        return np.asarray(np.abs(_DIRECTIONS) @ (0.5, half))
    art = fitted.picture(picture, Box(-0.5, -half, 1, 2 * half))
    numbers = [number for item in art.items if isinstance(item, Shape) for step in item.outline for number in step[1:]]
    points = np.reshape(numbers, (-1, 2)) * art.transform[0] + art.transform[4:]
    return np.asarray((_DIRECTIONS @ points.T).max(axis=1))


def _fitting(free: Cells, cells: Cells) -> Cells:
    """Where the top left cell of a convex stamp can be, so that all of it is on free cells.

    The map's rows are laid end to end, which numpy goes through far faster. What runs over a row's end is cut off.
    """
    across = free.shape[1]
    height, width = free.shape[0] - cells.shape[0] + 1, across - cells.shape[1] + 1
    runs = [free.ravel()]  # runs[n]: whether 2**n cells to the right are free
    while 2 ** len(runs) <= cells.shape[1]:
        half = 2 ** (len(runs) - 1)
        runs.append(runs[-1][:-half] & runs[-1][half:])
    fits = np.ones((height, across), bool)
    places = fits.ravel()[: (height - 1) * across + width]
    for row, (first, count) in enumerate(zip(cells.argmax(axis=1).tolist(), cells.sum(axis=1).tolist(), strict=True)):
        power = count.bit_length() - 1
        for start in {first, first + count - 2**power} if count else ():  # two runs that overlap cover the row
            places &= runs[power][row * across + start :][: len(places)]
    return fits[:, :width].copy()


def _shrunk(cells: Cells) -> Cells:
    """The cells whose four neighbours are set too."""
    kept, flat = np.zeros(cells.shape, bool), cells.ravel()
    if min(cells.shape) > 2:
        row = cells.shape[1]
        upright = flat[: -2 * row] & flat[row:-row] & flat[2 * row :]
        kept.ravel()[row:-row] = upright & flat[row - 1 : -row - 1] & flat[row + 1 : 1 - row]
        kept[:, 0] = kept[:, -1] = False
    return kept


def _distance(xs: Floats, ys: Floats, spots: Sequence[Point]) -> Floats:
    """From each point to the nearest spot. Height counts for more, so that neighbours stand side by side."""
    squares: Floats = np.full(len(xs), 1e12)
    for x, y in spots:
        np.minimum(squares, (xs - x) ** 2 + 2 * (ys - y) ** 2, out=squares)
    return np.sqrt(squares, out=squares)
