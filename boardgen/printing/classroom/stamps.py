"""Marks a group's sheets and pieces. A sheet is drawn and stored once; each copy adds only its marks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import IDENTITY, Box, Matrix, Point
from boardgen.drawing.scene import Group, Item, Page, Run, Shape
from boardgen.drawing.shapes import compose, moved, rect
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import PIECE_STAMP
from boardgen.sheets.parts.furniture import STAMP_WIDTH


class Master:
    """Items that many groups get, and the spots in them that are kept free for a group's name or its short mark."""

    def __init__(self, items: Sequence[Item], key: str) -> None:
        self.art = Group(tuple(items), key=key)
        spots = list(_spots(items, IDENTITY))
        self.name_spots = [point for label, point in spots if label != PIECE_STAMP]
        self.mark_spots = tuple(point for label, point in spots if label == PIECE_STAMP)

    def stamped(self, name: Item, mark: Sequence[Item] = ()) -> tuple[Item, ...]:
        return (self.art, *(moved(name, *point) for point in self.name_spots), *_marks(tuple(mark), self.mark_spots))


@lru_cache(maxsize=8)
def _marks(mark: tuple[Item, ...], spots: tuple[Point, ...]) -> tuple[Item, ...]:
    """A group's sheets of cards all have the same marks, which are then stored once."""
    marks = tuple(Group(mark, (1, 0, 0, 1, *point)) for point in spots if mark)
    words = "".join(item.text for item in mark if isinstance(item, Run))
    return (Group(marks, key=f"marks:{words}"),) if marks else ()


def name_stamp(ctx: Context, words: str) -> Item:
    """Such as "Group 3" in a frame, about the origin."""
    style = Style(size=9, weight=800, color=ctx.theme.palette.ink)
    width = min(STAMP_WIDTH, (ctx.paper[0] - 2 * ctx.margin) / 6) - 2
    height = 4.2
    if ctx.smallest_type > style.size:  # in large print the frame fits the words
        width, height = ctx.lettering.width(words, style) + 3, 0.4 * ctx.smallest_type
    box = Box(-width / 2, -height / 2, width, height)
    frame = Group((Shape(rect(box, height / 2), WHITE, style.color, 0.25),), key="stamp-frame")
    name = ctx.lettering.fit(words, box.inset(1.2, 0), style, 3, leading=1).item
    return Group((frame, name), key=f"name:{words}", label="group")


def piece_stamp(ctx: Context, number: int) -> Sequence[Item]:
    """Such as "G3", small enough for a counter, about the origin."""
    style = Style(size=6 if number < 10 else 5, weight=800, color=ctx.theme.palette.ink)
    words = ctx.words.say("class.mark", n=number)
    return ctx.lettering.line(words, 0, ctx.lettering.cap_height(style) / 2, style, "centre").items


def stamped_page(page: Page, master: Master, name: Item, mark: Sequence[Item]) -> Page:
    return Page(page.width, page.height, master.stamped(name, mark) if page.items else ())


def _spots(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[str, Point]]:
    """Pictures hold no spots, and what is clipped (a board under a tile) is not this sheet's own."""
    for item in items:
        if isinstance(item, Group) and item.source is None and item.clip is None:
            place = compose(matrix, item.transform)
            if item.label in ("stamp", PIECE_STAMP):
                yield item.label, (place[4], place[5])
            yield from _spots(item.items, place)
