"""Sharing a large board out among exactly N sheets. Geometry only."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from boardgen.drawing.plane import Box
from boardgen.printing.paper import Size

OVERLAP = 10.0
BORDER = 10.5
"""The paper to the left of a tile's picture, above it and to its right. The marks are there."""
FOOT = 24.0
"""The paper below it, which also holds the map and the footer."""
_BEST_SHAPE = math.sqrt(2)
_UNEVEN = 0.88
"""How much less a board is worth if its sheets form no plain grid."""


class Tile(NamedTuple):
    paper: Size
    """Turned as this sheet lies."""
    part: Box
    """What it shows of the picture, overlaps included."""


class Tiling(NamedTuple):
    """The size of the whole picture, and its tiles in the order of gluing."""

    width: float
    height: float
    tiles: tuple[Tile, ...]


_Strip = tuple[int, Size]
"""So many sheets side by side, all turned one way."""


def tiling(count: int, paper: Size, landscape: bool) -> Tiling:
    """The largest board of a good shape. Where no grid has one, as with 5 or 7, upright and turned sheets are mixed."""

    def worth(strips: list[_Strip]) -> float:
        along, across = _extent(strips, landscape)
        shape = along / across / _BEST_SHAPE
        return float(along * across * min(shape, 1 / shape) ** 0.8 * (1 if len(set(strips)) == 1 else _UNEVEN))

    best = max(_arrangements(count, paper), key=worth)
    along, across = _extent(best, landscape)
    tiles, offset = [], 0.0
    for sheets, turned in best:
        length, depth = (along + (sheets - 1) * OVERLAP) / sheets, _window(turned, landscape)[1]
        for index in range(sheets):
            start = index * (length - OVERLAP)
            tiles.append(
                Tile(turned, Box(start, offset, length, depth) if landscape else Box(offset, start, depth, length))
            )
        offset += depth - OVERLAP
    if len(set(best)) == 1:
        tiles.sort(key=lambda tile: (tile.part.y, tile.part.x))
    return Tiling(*((along, across) if landscape else (across, along)), tuple(tiles))


def _arrangements(count: int, paper: Size) -> Iterator[list[_Strip]]:
    """Every way to lay `count` sheets in strips of at most two kinds."""
    turned = (paper[1], paper[0])
    for each in range(1, count + 1):
        for strips in range(1, count // each + 1):
            rest = count - each * strips
            for first in (paper, turned):
                if not rest:
                    yield [(each, first)] * strips
                for other in range(max(1, each // 2), each + 1):
                    if rest and rest % other == 0:
                        for second in (paper, turned):
                            yield [(each, first)] * strips + [(other, second)] * (rest // other)


def _window(paper: Size, landscape: bool) -> Size:
    """The room for picture on a sheet, along the board's long side and across it."""
    width, height = paper[0] - 2 * BORDER, paper[1] - BORDER - FOOT
    return (width, height) if landscape else (height, width)


def _extent(strips: list[_Strip], landscape: bool) -> Size:
    along = min(sheets * (_window(paper, landscape)[0] - OVERLAP) for sheets, paper in strips)
    across = sum(_window(paper, landscape)[1] - OVERLAP for _, paper in strips)
    return along + OVERLAP, across + OVERLAP
