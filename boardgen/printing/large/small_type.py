"""What becomes of the type that is still too small on an enlarged sheet: that in pictures, and in tight places."""

from collections.abc import Iterable

from boardgen.drawing.scene import Group, Item, Run
from boardgen.drawing.shapes import bounds, moved, scale_of
from boardgen.sheets.type_sizes import smallest_type

_PICTURES = {"cut-out", "sample", "sign", "pictured"}
"""The labels of groups whose text only repeats what the sheet says in words."""
_MOST_GROWTH = 1.25
"""Text in a picture has about this much air round it."""


class Magnifier:
    """Such text grows where it stands. In a picture that has no room for that, it is left out."""

    def __init__(self, least: float) -> None:
        self._least = least
        self._done: dict[tuple[int, float, bool], tuple[Item, Item | None]] = {}
        """By the identity of an item, which is kept alive here, since many pieces are alike."""

    def items(self, items: Iterable[Item], scale: float = 1, pictured: bool = False) -> tuple[Item, ...]:
        kept = []
        for item in items:
            if (key := (id(item), scale, pictured)) not in self._done:
                self._done[key] = item, self._item(item, scale, pictured)
            if legible := self._done[key][1]:
                kept.append(legible)
        return tuple(kept)

    def _item(self, item: Item, scale: float, pictured: bool) -> Item | None:
        growth = self._least / (smallest_type([item]) * scale)
        if growth <= 1.0001:
            return item
        if isinstance(item, Group):
            pictured = (pictured or item.label in _PICTURES) and item.label != "number"
            if item.label not in ("sign", "number", "text") and not any(isinstance(each, Run) for each in item.items):
                return item._replace(items=self.items(item.items, scale * scale_of(item.transform), pictured))
        if pictured and growth > _MOST_GROWTH:
            return None
        x, y = bounds(item).centre
        return moved(item, x * (1 - growth), y * (1 - growth), growth)
