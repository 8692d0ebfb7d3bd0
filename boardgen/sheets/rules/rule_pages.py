"""Fits the rule book to the paper: as few pages as can be read in comfort, in the largest type that fills them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Page
from boardgen.drawing.shapes import moved
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.rules.flow import Band, Leaf, pour
from boardgen.sheets.rules.header import banner, banner_height
from boardgen.sheets.rules.ornaments import frieze, frieze_height, parade
from boardgen.sheets.rules.typesetting import Setter
from boardgen.wording.rulebook import Chapter, Part, Rulebook, write_rulebook

_SIDE = 5.0
"""White space beside the text, beyond the printer's margin."""
_GUTTER = 7.0
_ZOOMS = (0.86, 0.88, 0.9, 0.92, 0.94, 0.96, 0.98, 1.0, 1.03, 1.06, 1.09, 1.12, 1.16, 1.2, 1.25, 1.32)
"""Text is set at 10 pt and zoomed by one of these."""
_COMFORTABLE = 2
"""The place in `_ZOOMS` below which type shrinks only to keep the rules on a single page."""
_LARGEST_LEAFLET = 1.12
"""The largest zoom for rules that take several pages."""
_TWO_COLUMNS = 135.0
"""The narrowest text area that is split, at 10 pt."""


@dataclass(frozen=True)
class _Layout:
    zoom: float
    column: float
    leaves: list[Leaf]


def rule_sheets(ctx: Context, needs: Sequence[str]) -> list[Page]:
    """`needs` lists what the game is played with, apart from the board."""
    book = write_rulebook(ctx.words, ctx.facts, needs, ctx.time_limit)
    width, height = ctx.paper
    sheet = Box(0, 0, width, height).inset(ctx.margin)
    large = max(1.0, min(width / 216, height / 297))
    side = _SIDE * large * min(1.0, width / 210) ** 2
    top = sheet.y + side / 2
    area = Box(sheet.x + side, top, sheet.width - 2 * side, sheet.bottom - FOOTER_HEIGHT - 2.5 - top)
    head = banner_height(area) + (0 if book.story else 2)
    layout = _best_layout(ctx, book, area, head, large)
    pages = []
    for index, leaf in enumerate(layout.leaves):
        items: list[Item] = [] if index else [banner(ctx, book, Box(area.x, area.y, area.width, head))]
        room = frieze_height(area) / layout.zoom
        keep = room if leaf is layout.leaves[-1] and leaf.room - leaf.used > room * 1.2 else 0
        body = leaf.draw(layout.column, _GUTTER, keep, partial(parade, ctx))
        items.append(moved(body, area.x, area.y + (0 if index else head), layout.zoom))
        items += [frieze(ctx, area)] if keep else []
        name = title = ctx.words.say("rules.sheet")
        if len(layout.leaves) > 1:
            name = ctx.words.say("rules.sheet_page", n=index + 1, pages=len(layout.leaves))
        items.append(footer(ctx, items, sheet.inset(side, 0), name))
        pages.append(Page(width, height, tuple(items), bookmark=None if index else title))
    return pages


def _best_layout(ctx: Context, book: Rulebook, area: Box, head: float, large: float) -> _Layout:
    most_columns = 2 if area.width / large >= _TWO_COLUMNS else 1
    setter = Setter(ctx)

    def lay_out(at: int, columns: int = most_columns) -> _Layout:
        zoom = _ZOOMS[at] * large
        width = area.width / zoom
        column = (width - _GUTTER * (columns - 1)) / columns
        bands = list(_bands(setter, book, width, column))
        return _Layout(zoom, column, pour(bands, columns, (area.height - head) / zoom, area.height / zoom))

    low, high = _COMFORTABLE, len(_ZOOMS)
    best = lay_out(low)
    if len(best.leaves) == 2 and best.leaves[1].used < best.leaves[1].room / 4:
        for at in reversed(range(low)):
            if len((tight := lay_out(at)).leaves) == 1:
                return tight
    high = high if len(best.leaves) == 1 else _ZOOMS.index(_LARGEST_LEAFLET) + 1
    while high - low > 1:
        middle = (low + high) // 2
        if len((larger := lay_out(middle)).leaves) <= len(best.leaves):
            low, best = middle, larger
        else:
            high = middle
    sparse = len(best.leaves) == 1 and best.leaves[0].used < best.leaves[0].room / 2
    return single if sparse and len((single := lay_out(low, 1)).leaves) == 1 else best


def _bands(setter: Setter, book: Rulebook, width: float, column: float) -> Iterator[Band]:
    if book.story:
        yield Band(setter.story(book.story, width))
    for part in book.parts:
        if part.heading:
            yield Band([setter.part_heading(part, width)], fresh_page=part.track is not None)
        for alone, group in groupby(part.sections, partial(_stands_alone, part)):
            sections = list(group)
            if not alone:
                yield Band(slabs=[slab for section in sections for slab in setter.section(section, part, column)])
                continue
            for section in sections:
                if section.style == "panel":
                    yield Band(setter.section(section, part, width))
                else:
                    yield Band(setter.opening(section, part, width), setter.rules(section, part, column, even=True))


def _stands_alone(part: Part, section: Chapter) -> bool:
    """Whether a section has a heading across the page, rather than sharing the columns with its neighbours."""
    return section.style in ("panel", "notes") or (
        section.key == "squares" and len(section.rules) > 3 and not part.heading
    )
