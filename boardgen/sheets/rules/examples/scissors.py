"""Cuts a piece out of the board as it was drawn."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from boardgen.drawing.plane import IDENTITY, Box, Matrix
from boardgen.drawing.scene import Group, Item, Run, Shape
from boardgen.drawing.shapes import bounds, compose
from boardgen.layout.placement import Cell, Line
from boardgen.sheets.board import BoardPage
from boardgen.sheets.rules.examples.stretch import TrackStretch

_DISTRACTING = {"backdrop", "scenery", "centrepiece", "title", "frame", "legend", "place", "footer", "ornament"}
_LONG_OUTLINE = 150
_SHARED = "long-outline"


def cell_box(cells: Iterable[Cell]) -> Box:
    xs, ys = zip(*[point for cell in cells for point in _extremes(cell)], strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _extremes(cell: Cell) -> Line:
    (x, y), radius = cell.centre, cell.size / 2
    return ((x - radius, y - radius), (x + radius, y + radius)) if cell.shape == "round" else cell.outline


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

    def cut(self, window: Box, lit: Collection[Cell], stretch: TrackStretch | None) -> tuple[Item, ...]:
        """The tracks and jumps that show in the window, still to be clipped to it, or only a `stretch` of them.

        Squares that are neither `lit` nor next to one keep only their colour and number, so that they do not distract.
        """
        near = {
            f"square:{key}:{other}"
            for cell in lit
            for key, number in cell.numbers.items()
            for route in [self._board.layout.tracks[key].route]
            for other in (number, *route.ahead[number], *route.leading_to(number))
        }
        items = (item for item in self._board.page.items if stretch is None or self._belongs(item, stretch))
        kept = tuple(self._kept(self._squares(items, window, near), IDENTITY, window))
        return (Group(kept, clip=stretch.outline()),) if stretch else kept

    def _belongs(self, item: Item, stretch: TrackStretch) -> bool:
        """The board's own arrows would end in mid-air."""
        label = item.label or "" if isinstance(item, Group) else ""
        if cell := self._cells.get(label):
            return cell.first_square in stretch.cells or any(cell is beyond for _, beyond in stretch.ends)
        return not label.startswith("jump:")

    def _squares(self, items: Iterable[Item], window: Box, near: Collection[str]) -> Iterator[Item]:
        for item in items:
            if not isinstance(item, Group) or item.label not in self._cells:
                yield item
            elif self._box(item, IDENTITY).overlaps(window):
                is_plain = item.label not in near and self._cells[item.label].kind == "square"
                tile, *rest = item.items
                numbers = (each for each in rest if isinstance(each, Group) and each.label == "number")
                yield item._replace(items=(tile, *numbers)) if is_plain else item

    def _kept(self, items: Iterable[Item], matrix: Matrix, window: Box) -> Iterator[Item]:
        for item in _with_shared_outlines(items):
            if isinstance(item, Group) and item.key == _SHARED:
                yield item
                continue
            label = item.label if isinstance(item, Group) else None
            if label in self._left_out:
                continue
            if label in self._cells and "text" not in self._left_out and _holds(window, self._box(item, matrix)):
                yield item
                continue
            if isinstance(item, Group) and item.source is None:
                if inside := tuple(self._kept(item.items, compose(matrix, item.transform), window)):
                    yield item._replace(items=inside, key=None)
            elif _holds(window, box := self._box(item, matrix)) or (box.overlaps(window) and not isinstance(item, Run)):
                yield item  # but no half of a number or a word

    def _box(self, item: Item, matrix: Matrix) -> Box:
        if (key := (id(item), matrix)) not in self._boxes:
            cell = self._cells.get(item.label or "") if isinstance(item, Group) else None
            self._boxes[key] = cell_box([cell]) if cell else bounds(item, matrix)
        return self._boxes[key]


def _with_shared_outlines(items: Iterable[Item]) -> Iterator[Item]:
    """An outline as long as a whole track is in every piece, so a file stores it once."""
    for is_long, alike in groupby(items, lambda item: isinstance(item, Shape) and len(item.outline) > _LONG_OUTLINE):
        run = tuple(alike)
        yield from [Group(run, key=_SHARED)] if is_long else run


def _holds(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom
