"""A square's picture, as large as its room allows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely

from boardgen.drawing.pictures import picture
from boardgen.drawing.scene import Box, Group, Item, Shape
from boardgen.drawing.shapes import apply, bounds, points_along, walk
from boardgen.game.model import Icon
from boardgen.sheets.board.room import Room
from boardgen.sheets.context import Context

_UNIT = Box(0, 0, 1, 1)
_SLICES = 6
_RIM = 0.015
"""Room for the width of its lines."""


@dataclass(frozen=True, slots=True)
class _Figure:
    painted: Box
    """The part of a unit box that a picture really paints."""
    slices: tuple[Box, ...]
    """Its rough shape, in shares of that part."""


def _figure(icon: Icon, pose: int) -> _Figure:
    if icon.source == "user":  # the file may change, so it is not remembered
        box = bounds(picture(icon, _UNIT))
        return _Figure(box if min(box.width, box.height) > 0.01 else _UNIT, (_UNIT,))
    return _measured(icon, pose % len(icon.files))


@lru_cache(maxsize=512)
def _measured(icon: Icon, pose: int) -> _Figure:
    shapes = [(item, matrix) for item, matrix in walk(picture(icon, _UNIT, pose)) if isinstance(item, Shape)]
    lines = [[apply(matrix, point) for point in points_along(shape.outline)] for shape, matrix in shapes]
    drawn = shapely.MultiLineString([[*line, line[0]] for line in lines if line] or [[(0, 0), (1, 1)]])
    left, top, right, bottom = np.add(drawn.bounds, (-_RIM, -_RIM, _RIM, _RIM)).tolist()
    width, step = right - left, (bottom - top) / _SLICES
    slices = []
    for index in range(_SLICES):
        part = shapely.clip_by_rect(drawn, -9, top + (index + 0.15) * step, 9, top + (index + 0.85) * step)
        if not part.is_empty:
            start, end = part.bounds[0] - _RIM, part.bounds[2] + _RIM
            slices.append(Box((start - left) / width, index / _SLICES, (end - start) / width, 1 / _SLICES))
    return _Figure(Box(left, top, width, bottom - top), tuple(slices) or (_UNIT,))


def picture_box(room: Room, icon: Icon, pose: int, mirror: bool, most: float) -> Box:
    """The largest place for a picture whose longer side is at `most` so long. Its empty corners may stick out."""
    figure = _figure(icon, pose)
    aspect = figure.painted.width / figure.painted.height
    slices = [replace(part, x=1 - part.right) if mirror else part for part in figure.slices]
    return room.largest(aspect, most=most / max(1, aspect), parts=slices)


def filling(ctx: Context, icon: Icon, box: Box, pose: int = 0, mirror: bool = False) -> Item:
    """A picture whose painted part fills a box, with no margin of its own."""
    painted = _figure(icon, pose).painted
    side = min(box.width / painted.width, box.height / painted.height)
    x, y = painted.centre
    frame = Box(box.centre[0] - side * (1 - x if mirror else x), box.centre[1] - side * y, side, side)
    return Group((ctx.icon(icon, frame, pose, mirror),), label="picture")
