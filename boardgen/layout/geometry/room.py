"""Finding room for upright boxes inside any shape, such as a square on a bend."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box, Point
from boardgen.layout.geometry.surfaces import Cells, cells_in

_WHOLE = Box(0, 0, 1, 1)


class _Spots(NamedTuple):
    """The cells that a box may begin at, and how many cells further on its middle lies."""

    free: Cells
    across: int
    down: int


class Room:
    """The free part of a shape, as a map of small cells. Every box that it hands out is centred on one."""

    def __init__(self, shape: BaseGeometry, margin: float, detail: int = 56) -> None:
        left, top, right, bottom = shape.bounds
        x, y = shapely.get_coordinates(shape.centroid)[0].tolist()
        self.centre: Point = (x, y)
        self._step = math.sqrt((right - left) * (bottom - top)) / detail
        self._xs, self._ys = (
            (low + high) / 2 + self._step * np.arange(-(half := int((high - low) / 2 / self._step)), half + 1)
            for low, high in ((left, right), (top, bottom))
        )
        inner = shape.buffer(-margin - self._step / 2, quad_segs=2)
        self._blocked = ~cells_in(inner, self._xs, self._ys)
        self._sums: NDArray[np.int32] | None = None

    def _also(self, blocked: Cells) -> Room:
        rest = copy.copy(self)
        rest._blocked, rest._sums = self._blocked | blocked, None
        return rest

    def _summed(self) -> NDArray[np.int32]:
        """How many cells are blocked above and to the left of each. The rows run on, as that is quicker to cut."""
        if self._sums is None:
            sums = np.zeros((len(self._ys) + 1, len(self._xs) + 1), dtype=np.int32)
            self._blocked.cumsum(0, np.int32).cumsum(1, out=sums[1:, 1:])
            self._sums = sums.ravel()
        return self._sums

    def without(self, box: Box, rounded: bool = False) -> Room:
        """What is left beside a box, or beside the oval in it."""
        across = np.abs(self._xs[None, :] - box.centre[0]) / (box.width / 2)
        down = np.abs(self._ys[:, None] - box.centre[1]) / (box.height / 2)
        return self._also(across**2 <= 1 - down**2 if rounded else (across <= 1) & (down <= 1))

    def beside(self, shape: BaseGeometry | None) -> Room:
        """What a shape leaves free."""
        if shape is None:
            return self
        return self._also(cells_in(shape, self._xs, self._ys))

    def _cells(self, length: float) -> int:
        """An odd number, so that one is in the middle."""
        return 2 * round(max(length / self._step - 1, 0) / 2) + 1

    def _spots(self, across: int, down: int, parts: Sequence[Box]) -> _Spots | None:
        """Where a box of so many cells may lie, of which only the `parts`, given in shares of it, need room."""
        high, wide = len(self._ys) - down + 1, len(self._xs) - across + 1
        if high <= 0 or wide <= 0:
            return None
        sums, row = self._summed(), len(self._xs) + 1
        free = np.zeros((high, row), bool)
        free[:, :wide] = True
        count = (high - 1) * row + wide
        in_line = free.ravel()[:count]
        for x, y, width, height in parts:
            left, right = round(x * across), round((x + width) * across)
            top, bottom = round(y * down) * row, round((y + height) * down) * row
            band = sums[bottom : bottom + right + count] - sums[top : top + right + count]
            in_line &= band[right:] == band[left : left + count]
            if not np.count_nonzero(in_line):
                return None
        return _Spots(free, across // 2, down // 2)

    def _best(self, spots: _Spots, towards: Point = (0, 0), outwards: float = -1) -> Point:
        rows, columns = np.divmod(spots.free.ravel().nonzero()[0], spots.free.shape[1])
        xs, ys = self._xs[spots.across :][columns], self._ys[spots.down :][rows]
        dx, dy = xs - self.centre[0], ys - self.centre[1]
        best = (dx * towards[0] + dy * towards[1] + np.hypot(dx, dy) * outwards).round(3).argmax()
        return float(xs[best]), float(ys[best])

    def place(
        self, width: float, height: float, towards: Point = (0, 0), outwards: float = -1, corner: float = 0
    ) -> Box | None:
        """A box of this size, pulled `towards` a side, and away from the middle or (if negative) into it.

        Its corners, `corner` deep, may stick out.
        """
        parts = _without_corners(corner / width, corner / height) if corner else [_WHOLE]
        spots = self._spots(self._cells(width), self._cells(height), parts)
        return around(self._best(spots, towards, outwards), width, height) if spots else None

    def largest(self, aspect: float = 1.0, corner: float = 0, most: float = math.inf, parts: Sequence[Box] = ()) -> Box:
        """The largest box of this ratio of width to height, at `most` so high.

        Its corners, a share of its height deep, may stick out; or else all but its `parts`, given in shares of it.
        """
        parts = parts or (_without_corners(corner / aspect, corner) if corner else [_WHOLE])
        low, high = 0.0, min(most, len(self._ys) * self._step, len(self._xs) * self._step / aspect)
        trial, spots = high, None
        tried: dict[tuple[int, int], _Spots | None] = {}  # the last trials come to the same cells
        while high - low > self._step / 2:
            if (cells := (self._cells(trial * aspect), self._cells(trial))) not in tried:
                tried[cells] = self._spots(*cells, parts)
            if found := tried[cells]:
                low, spots = trial, found
            else:
                high = trial
            trial = (low + high) / 2
        return around(self._best(spots) if spots else self.centre, low * aspect, low)


def _without_corners(across: float, down: float) -> list[Box]:
    return [_WHOLE.inset(min(across, 0.4), 0), _WHOLE.inset(0, min(down, 0.4))]


def around(centre: Point, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
