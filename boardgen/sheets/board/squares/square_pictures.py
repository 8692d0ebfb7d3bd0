"""A square's picture, as large as its room allows."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from boardgen.drawing.pictures.fitted import is_photo, picture
from boardgen.drawing.plane import IDENTITY, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, points_along, walk
from boardgen.layout.geometry.room import Room
from boardgen.model.text import Icon
from boardgen.sheets.context import Context

_UNIT = Box(0, 0, 1, 1)
_CORE = _UNIT.inset(0.2)
"""Nothing else reaches in here, even where a picture paints nothing."""
_SLICES = 6
_RIM = 0.015
"""Room for the width of its lines."""


class _Figure(NamedTuple):
    painted: Box
    """The part of a unit box that a picture really paints."""
    slices: tuple[Box, ...]
    """Its rough shape, in shares of that part."""


def _figure(icon: Icon, pose: int) -> _Figure:
    if is_photo(icon):
        return _Figure(_UNIT, (_UNIT,))
    if icon.source == "user":  # the file may change, so it is not remembered
        box = bounds(picture(icon, _UNIT))
        return _Figure(box if min(box.width, box.height) > 0.01 else _UNIT, (_UNIT,))
    return _measured(icon, pose % len(icon.files))


@lru_cache(maxsize=512)
def _measured(icon: Icon, pose: int) -> _Figure:
    parts = walk(picture(icon, _UNIT, pose))
    shapes = [(points_along(item.outline), at) for item, at in parts if isinstance(item, Shape) and item.outline]
    lines, matrices = zip(*shapes or [([(0, 0), (1, 1)], IDENTITY)], strict=True)
    lengths = [len(line) for line in lines]
    x, y = np.fromiter(chain.from_iterable(chain.from_iterable(lines)), float).reshape(-1, 2).T
    a, b, c, d, e, f = np.array(matrices).T.repeat(lengths, axis=1)
    x, y = a * x + c * y + e, b * x + d * y + f
    left, top = float(x.min()) - _RIM, float(y.min()) - _RIM
    width, height = float(x.max()) + _RIM - left, float(y.max()) + _RIM - top
    ends = np.cumsum(lengths)
    following = np.arange(1, len(x) + 1)
    following[ends - 1] = [0, *ends[:-1]]
    dx, dy = x[following] - x, y[following] - y + 1e-12
    # Row by row, the shares of each stroke at which it enters and leaves the middle of a slice.
    enters, leaves = (
        (top + (np.arange(_SLICES)[:, None] + share) * height / _SLICES - y) / dy for share in (0.15, 0.85)
    )
    inside = (np.maximum(enters, leaves) >= 0) & (np.minimum(enters, leaves) <= 1)
    reached = x + dx * np.clip([enters, leaves], 0, 1)
    starts = np.where(inside, np.minimum(*reached), np.inf).min(axis=1) - _RIM
    stops = np.where(inside, np.maximum(*reached), -np.inf).max(axis=1) + _RIM
    slices = [
        Box((start - left) / width, index / _SLICES, (stop - start) / width, 1 / _SLICES)
        for index, (start, stop) in enumerate(zip(starts.tolist(), stops.tolist(), strict=True))
        if start < stop
    ]
    return _Figure(Box(left, top, width, height), tuple(slices) or (_UNIT,))


def picture_box(room: Room, icon: Icon, pose: int, mirror: bool, most: float) -> Box:
    """The largest place for a picture whose longer side is at `most` so long. Its empty corners may stick out."""
    figure = _figure(icon, pose)
    aspect = figure.painted.width / figure.painted.height
    slices = [part._replace(x=1 - part.right) if mirror else part for part in figure.slices]
    return room.largest(aspect, most=most / max(1, aspect), parts=[*slices, _CORE])


def filling(ctx: Context, icon: Icon, box: Box, pose: int = 0, mirror: bool = False) -> Item:
    """A picture whose painted part fills a box, with no margin of its own."""
    painted = _figure(icon, pose).painted
    side = min(box.width / painted.width, box.height / painted.height)
    x, y = painted.centre
    frame = Box(box.centre[0] - side * (1 - x if mirror else x), box.centre[1] - side * y, side, side)
    return Group((ctx.icon(icon, frame, pose, mirror),), label="picture")
