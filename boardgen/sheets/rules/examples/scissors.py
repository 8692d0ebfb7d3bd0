"""Cuts a piece out of the board as it was drawn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from boardgen.drawing.plane import IDENTITY, Box, Matrix
from boardgen.drawing.scene import Group, Item, Run
from boardgen.drawing.shapes import bounds, compose
from boardgen.layout.placement import Cell
from boardgen.sheets.board import BoardPage

_DISTRACTING = {"backdrop", "scenery", "centrepiece", "title", "frame", "legend", "place", "footer"}


def cell_box(cells: Iterable[Cell]) -> Box:
    xs, ys = zip(*(point for cell in cells for point in cell.outline), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Scissors:
    def __init__(self, board: BoardPage, writing: bool) -> None:
        """Without `writing`, the squares keep only their numbers, pictures and signs."""
        self._left_out = _DISTRACTING if writing else _DISTRACTING | {"text"}
        self._board = board
        self._cells = {
            f"square:{key}:{number}": cell
            for key, track in board.layout.tracks.items()
            for number, cell in track.cells.items()
        }
        self._boxes: dict[tuple[int, Matrix], Box] = {}
        """By the identity of an item, since several pieces are cut from one board."""

    def cut(self, window: Box) -> tuple[Item, ...]:
        """The tracks and jumps that show in the window, still to be clipped to it."""
        return tuple(self._kept(self._board.page.items, IDENTITY, window))

    def _kept(self, items: Iterable[Item], matrix: Matrix, window: Box) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Group) and item.label in self._left_out:
                continue
            if isinstance(item, Group) and item.label in self._cells:
                box = self._box(item, matrix)
                if not box.overlaps(window):
                    continue
                if _holds(window, box) and "text" not in self._left_out:
                    yield item
                    continue
            if isinstance(item, Group) and item.source is None:
                if inside := tuple(self._kept(item.items, compose(matrix, item.transform), window)):
                    yield replace(item, items=inside, key=None)
            elif _holds(window, box := self._box(item, matrix)) or (box.overlaps(window) and not isinstance(item, Run)):
                yield item  # but no half of a number or a word

    def _box(self, item: Item, matrix: Matrix) -> Box:
        if (key := (id(item), matrix)) not in self._boxes:
            cell = self._cells.get(item.label or "") if isinstance(item, Group) else None
            self._boxes[key] = cell_box([cell]) if cell else bounds(item, matrix)
        return self._boxes[key]


def _holds(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom
