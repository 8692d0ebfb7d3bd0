"""The stretch of a track that an example shows, so that no mark can seem to lie on another lane."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from boardgen.drawing.plane import Outline, Point
from boardgen.drawing.shapes import circle, polygon, rect
from boardgen.layout.placement import Cell, TrackLayout
from boardgen.model.board import Route
from boardgen.model.paths import PathSquare

_AROUND = 2
"""So many squares are shown before and after those that take part."""
_SHORT_GAP = 3
_BORDER = 0.055
"""In squares: how far a track's border and shadow reach beyond it."""
_LONGEST_STEP = 2.5
"""In squares. A longer step is an arrow across the board."""


class TrackStretch:
    def __init__(
        self, parts: Sequence[tuple[TrackLayout, Collection[int]]], crossed: Sequence[tuple[TrackLayout, int]]
    ) -> None:
        """`parts` are tracks, each with its squares that take part. Of a track that is `crossed`, less is shown."""
        self._parts = [(layout, _shown(layout, squares)) for layout, squares in parts]
        self._parts += [(layout, _widened(layout.route, {square}, 1)) for layout, square in crossed]
        cells = (layout.cells[square] for layout, squares in self._parts for square in sorted(squares))
        self.cells = {cell.first_square: cell for cell in cells}
        self.ends = [
            (layout.cells[square], layout.cells[other])
            for layout, squares in self._parts
            for square in sorted(squares)
            for other in sorted(_widened(layout.route, {square}, 1))
            if layout.cells[other].first_square not in self.cells
        ]
        """Where a track is cut off: the last cell that is shown, and the first that is not."""

    def outline(self) -> Outline:
        """To clip to. Its pieces overlap, so all run the same way round."""
        return tuple(step for layout, squares in self._parts for piece in _pieces(layout, squares) for step in piece)


def _widened(route: Route, squares: set[int], steps: int) -> set[int]:
    """With so many more each way, on the main way."""
    for _ in range(steps):
        beside = (other for square in squares for other in (*route.ahead[square], *route.leading_to(square)))
        squares = squares | {other for other in beside if not isinstance(other, PathSquare)}
    return squares


def _shown(layout: TrackLayout, squares: Collection[int]) -> set[int]:
    """A short gap is closed. A side path is shown whole if it takes part, and else not at all."""
    route = layout.route
    shown = _widened(route, set(squares), _AROUND)
    places = [at for at, square in enumerate(route.main_way) if square in shown]
    shown.update(*(route.main_way[a:b] for a, b in pairwise(places) if b - a <= _SHORT_GAP + 1))
    for path in (branch.path for branch in layout.branches):
        if any(square in path.squares for square in squares):
            shown |= {path.fork, *path.squares, path.join}
    return shown


def _pieces(layout: TrackLayout, squares: Collection[int]) -> Iterator[Outline]:
    border = _BORDER * layout.square
    for square in sorted(squares):
        cell = layout.cells[square]
        yield _grown(cell, border)
        for ahead in (layout.cells[other] for other in layout.route.ahead[square][:1] if other in squares):
            has_gap = layout.style == "stones" or "round" in (cell.shape, ahead.shape)
            if has_gap and math.dist(cell.centre, ahead.centre) < _LONGEST_STEP * layout.square:
                yield _strip(cell.centre, ahead.centre, layout.width / 2 + border)
    for branch in layout.branches:
        if all(square in squares for square in branch.path.squares):
            points = (*branch.line[:-1:3], branch.line[-1])
            yield from (_strip(here, there, branch.width / 2 + 2 * border) for here, there in pairwise(points))
            if post := branch.signpost and branch.signpost.inset(-border):
                yield rect(post)


def _grown(cell: Cell, by: float) -> Outline:
    if cell.shape == "round":
        return circle(cell.centre, cell.size / 2 + by)
    (x, y), scale = cell.centre, 1 + 2 * by / cell.size
    return _clockwise([(x + (a - x) * scale, y + (b - y) * scale) for a, b in cell.outline])


def _strip(here: Point, there: Point, half: float) -> Outline:
    start, end = complex(*here), complex(*there)
    way = (end - start) / (abs(end - start) or 1) * half
    start, end, across = start - way / 2, end + way / 2, 1j * way
    corners = start + across, end + across, end - across, start - across
    return _clockwise([(point.real, point.imag) for point in corners])


def _clockwise(points: Sequence[Point]) -> Outline:
    area = sum(x * b - a * y for (x, y), (a, b) in pairwise((*points, points[0])))
    return polygon(points if area > 0 else points[::-1])
