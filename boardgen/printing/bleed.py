"""Sheets for a print shop: on larger paper, with colour beyond the cut and crop marks."""

from boardgen.drawing.color import BLACK, readable_on
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Page, Run, Shape
from boardgen.drawing.shapes import moved, polyline, rect

BLEED = 3.0
SLUG = 15.0
"""The paper added on every side."""
_MARK_FROM, _MARK_TO = 4.0, 8.5


def with_bleed(page: Page, ground: str | None = None) -> Page:
    """The page inside crop marks. With a `ground`, that colour fills its margin and runs on past the cut."""
    trim = Box(SLUG, SLUG, page.width, page.height)
    items: list[Item] = []
    if ground:
        items.append(Shape(rect(trim.inset(-BLEED)), ground))
        page = page._replace(items=tuple(_footer_in(item, readable_on(ground)) for item in page.items))
    if page.items:
        marks: Outline = ()
        for x, outwards in ((trim.x, -1), (trim.right, 1)):
            for y, downwards in ((trim.y, -1), (trim.bottom, 1)):
                marks += polyline([(x + outwards * _MARK_FROM, y), (x + outwards * _MARK_TO, y)])
                marks += polyline([(x, y + downwards * _MARK_FROM), (x, y + downwards * _MARK_TO)])
        items.append(moved(page.items, SLUG, SLUG))
        items.append(Group((Shape(marks, stroke=BLACK, width=0.1, cap="butt", role="mark"),), label="crop-marks"))
    return Page(page.width + 2 * SLUG, page.height + 2 * SLUG, tuple(items), page.bookmark, BLEED, trim)


def _footer_in(item: Item, color: str, inside: bool = False) -> Item:
    """The item with the words of its footer, if it is one, in another colour."""
    if isinstance(item, Group) and (inside or any(group.label == "footer" for group in _with_children(item))):
        inside = inside or item.label == "footer"
        return item._replace(items=tuple(_footer_in(inner, color, inside) for inner in item.items))
    return item._replace(color=color) if inside and isinstance(item, Run) else item


def _with_children(group: Group) -> list[Group]:
    return [group, *(item for item in group.items if isinstance(item, Group))]
