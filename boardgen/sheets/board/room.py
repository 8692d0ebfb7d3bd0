"""Finding room for upright boxes inside any shape, such as a square on a bend."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.scene import Box, Point

_Spots = NDArray[np.bool_]
_WHOLE = Box(0, 0, 1, 1)


class Room:
    """The free part of a shape, as a map of small cells. Every box that it hands out is centred on one."""

    def __init__(self, shape: BaseGeometry, margin: float, detail: int = 56) -> None:
        left, top, right, bottom = shape.bounds
        self.centre: Point = (shape.centroid.x, shape.centroid.y)
        self._step = math.sqrt((right - left) * (bottom - top)) / detail
        self._xs, self._ys = (
            (low + high) / 2 + self._step * np.arange(-(half := int((high - low) / 2 / self._step)), half + 1)
            for low, high in ((left, right), (top, bottom))
        )
        inner = shape.buffer(-margin - self._step / 2, quad_segs=2)
        self._set(~shapely.contains_xy(inner, self._xs[None, :], self._ys[:, None]))

    def _set(self, blocked: _Spots) -> None:
        self._blocked = blocked
        self._sums = np.zeros((blocked.shape[0] + 1, blocked.shape[1] + 1), dtype=np.int32)
        self._sums[1:, 1:] = blocked.cumsum(0).cumsum(1)

    def without(self, box: Box, rounded: bool = False) -> Room:
        """What is left beside a box, or beside the oval in it."""
        across = np.abs(self._xs[None, :] - box.centre[0]) / (box.width / 2)
        down = np.abs(self._ys[:, None] - box.centre[1]) / (box.height / 2)
        rest = copy.copy(self)
        rest._set(self._blocked | ((across**2 + down**2 if rounded else np.maximum(across, down)) <= 1))
        return rest

    def beside(self, shape: BaseGeometry | None) -> Room:
        """What a shape leaves free."""
        if shape is None:
            return self
        rest = copy.copy(self)
        rest._set(self._blocked | shapely.contains_xy(shape, self._xs[None, :], self._ys[:, None]))
        return rest

    def _spots(self, width: float, height: float, parts: Sequence[Box]) -> _Spots:
        """Where the middle of a box may lie, of which only the `parts`, given in shares of it, need room."""
        rows, columns = self._blocked.shape
        across, down = width / self._step, height / self._step
        dx, dy = round(max(across - 1, 0) / 2), round(max(down - 1, 0) / 2)
        spots = np.zeros_like(self._blocked)
        high, wide = rows - 2 * dy, columns - 2 * dx
        if high <= 0 or wide <= 0:
            return spots
        blocked = np.zeros((high, wide), dtype=np.int32)
        for part in parts:
            left, right = (round(share * (2 * dx + 1)) for share in (part.x, part.right))
            top, bottom = (round(share * (2 * dy + 1)) for share in (part.y, part.bottom))
            band = self._sums[bottom : bottom + high] - self._sums[top : top + high]
            blocked += band[:, right : right + wide] - band[:, left : left + wide]
        spots[dy : dy + high, dx : dx + wide] = blocked == 0
        return spots

    def _best(self, width: float, height: float, parts: Sequence[Box], towards: Point, outwards: float) -> Box | None:
        rows, columns = np.nonzero(self._spots(width, height, parts))
        if not len(rows):
            return None
        xs, ys = self._xs[columns], self._ys[rows]
        dx, dy = xs - self.centre[0], ys - self.centre[1]
        best = np.argmax(np.round(dx * towards[0] + dy * towards[1] + np.hypot(dx, dy) * outwards, 3))
        return around((float(xs[best]), float(ys[best])), width, height)

    def place(
        self, width: float, height: float, towards: Point = (0, 0), outwards: float = -1, corner: float = 0
    ) -> Box | None:
        """A box of this size, pulled `towards` a side, and away from the middle or (if negative) into it.

        Its corners, `corner` deep, may stick out.
        """
        parts = _without_corners(corner / width, corner / height) if corner else [_WHOLE]
        return self._best(width, height, parts, towards, outwards)

    def largest(self, aspect: float = 1.0, corner: float = 0, most: float = math.inf, parts: Sequence[Box] = ()) -> Box:
        """The largest box of this ratio of width to height, at `most` so high.

        Its corners, a share of its height deep, may stick out; or else all but its `parts`, given in shares of it.
        """
        parts = parts or (_without_corners(corner / aspect, corner) if corner else [_WHOLE])
        low, high = 0.0, min(most, len(self._ys) * self._step, len(self._xs) * self._step / aspect)
        trial = high
        while high - low > self._step / 2:
            low, high = (trial, high) if self._spots(trial * aspect, trial, parts).any() else (low, trial)
            trial = (low + high) / 2
        return self._best(low * aspect, low, parts, (0, 0), -1) or around(self.centre, 0)


def _without_corners(across: float, down: float) -> list[Box]:
    return [_WHOLE.inset(min(across, 0.4), 0), _WHOLE.inset(0, min(down, 0.4))]


def around(centre: Point, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
