"""Fits the rule book to the paper: as few pages as can be read in comfort, in the largest type that fills them."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Page
from boardgen.drawing.shapes import moved
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.rules.cast import cast
from boardgen.sheets.rules.examples import Gallery
from boardgen.sheets.rules.flow import Band, Leaf, pour
from boardgen.sheets.rules.header import banner, banner_height
from boardgen.sheets.rules.ornaments import frieze, frieze_height, parade
from boardgen.sheets.rules.showcase import Showcase
from boardgen.sheets.rules.typesetting import Setter
from boardgen.sheets.tokens.inventory import inventory
from boardgen.wording.rulebook import Chapter, Part, Rulebook, write_rulebook

_SIDE = 5.0
"""White space beside the text, beyond the printer's margin."""
_GUTTER = 7.0
_ZOOMS = (0.82, 0.84, 0.86, 0.88, 0.9, 0.92, 0.94, 0.96, 0.98, 1.0, 1.03, 1.06, 1.09, 1.12, 1.16, 1.2, 1.25, 1.32)
"""Text is set at 10 pt and zoomed by one of these. The first two are only for those who ask for one page."""
_TIGHT = _ZOOMS.index(0.86)
_COMFORTABLE = _ZOOMS.index(0.9)
"""The place in `_ZOOMS` below which type shrinks only to keep the rules on a single page."""
_ROOMY = _ZOOMS.index(0.96)
"""Type shrinks no further than this for an example that is not needed."""
_LARGEST_LEAFLET = 1.12
"""The largest zoom for rules that take several pages."""
_TWO_COLUMNS = 135.0
"""The narrowest text area that is split, at 10 pt."""


class _Layout(NamedTuple):
    zoom: float
    column: float
    leaves: list[Leaf]

    @property
    def pages(self) -> int:
        return len(self.leaves)

    @property
    def filling_zoom(self) -> float:
        """A guess at the zoom that would just fill these pages. Text grows with its square, and pictures less."""
        room = sum(leaf.room for leaf in self.leaves)
        return float(self.zoom * (room / (room - self.leaves[-1].room + self.leaves[-1].used)) ** 0.6)


def rule_sheets(ctx: Context, board: BoardPage, players: int | None = None, one_page: bool = False) -> list[Page]:
    """For so many players, or the most that the game allows. With `one_page`, examples only fill spare room."""
    needs = inventory(ctx, players)
    book = write_rulebook(ctx.words, ctx.facts, [need.words for need in needs], ctx.time_limit)
    setter = Setter(ctx, Showcase(ctx, board, needs))
    width, height = ctx.paper
    sheet = Box(0, 0, width, height).inset(ctx.margin)
    large = max(1.0, min(width / 216, height / 297))
    side = _SIDE * large * min(1.0, width / 210) ** 2
    top = sheet.y + side / 2
    area = Box(sheet.x + side, top, sheet.width - 2 * side, sheet.bottom - FOOTER_HEIGHT - 2.5 - top)
    head = banner_height(area, slim=one_page)
    layout = _Fitter(setter, book, Gallery(ctx, board, players), area, head, large).best(one_page)
    pages = []
    for index, leaf in enumerate(layout.leaves):
        items: list[Item] = [] if index else [banner(ctx, book, Box(area.x, area.y, area.width, head))]
        room = frieze_height(area) / layout.zoom
        keep = room if leaf is layout.leaves[-1] and leaf.room - leaf.used > room * 1.2 else 0
        body = leaf.draw(layout.column, _GUTTER, keep, partial(parade, ctx))
        items += as_read(ctx, [moved(body, area.x, area.y + (0 if index else head), layout.zoom)], area)
        items += [frieze(ctx, area)] if keep else []
        name = title = ctx.words.say("rules.sheet")
        if len(layout.leaves) > 1:
            name = ctx.words.say("rules.sheet_page", n=index + 1, pages=len(layout.leaves))
        items.append(footer(ctx, items, sheet.inset(side, 0), name))
        pages.append(Page(width, height, tuple(items), bookmark=None if index else title))
    return pages


class _Fitter:
    """Settles the number of pages, then how many examples they hold, and then the size of the type."""

    def __init__(self, setter: Setter, book: Rulebook, gallery: Gallery, area: Box, head: float, large: float) -> None:
        self.setter, self.book, self.gallery = setter, book, gallery
        self.area, self.head, self.large = area, head, large
        self.columns = 2 if area.width / large >= _TWO_COLUMNS else 1
        self._text = cache(self._set_text)

    def best(self, one_page: bool) -> _Layout:
        game = self.setter.ctx.game
        is_brief = one_page or game.together or not any(track.numbers for track in game.tracks)  # for small children
        least = bisect_left(_ZOOMS, self.setter.ctx.smallest_type / 10 - 1e-6)
        low, examples = max(least, _COMFORTABLE), 0 if is_brief else self.gallery.needed
        best = self.lay_out(low, examples)
        if best.pages == 2 and best.leaves[1].used < best.leaves[1].room / (2 if one_page else 4):
            for at in reversed(range(max(least, 0 if one_page else _TIGHT), low)):
                if (tight := self.lay_out(at, examples)).pages == 1:
                    return tight
        for more in range(examples + 1, self.gallery.count + 1):
            at = max(least, _COMFORTABLE if more <= self.gallery.needed else _ROOMY)
            if (fuller := self.lay_out(at, more)).pages > best.pages:
                break
            low, examples, best = at, more, fuller
        high = len(_ZOOMS) if best.pages == 1 else _ZOOMS.index(_LARGEST_LEAFLET) + 1
        while high - low > 1:
            at = min(max(bisect_left(_ZOOMS, best.filling_zoom / self.large) - 1, low + 1), high - 1)
            if (larger := self.lay_out(at, examples)).pages <= best.pages:
                low, best = at, larger
            else:
                high = at
        sparse = best.pages == 1 and best.leaves[0].used < best.leaves[0].room / 2
        return single if sparse and (single := self.lay_out(low, examples, 1)).pages == 1 else best

    def lay_out(self, at: int, examples: int, columns: int | None = None) -> _Layout:
        zoom, columns = _ZOOMS[at] * self.large, columns or self.columns
        width = self.area.width / zoom
        column = (width - _GUTTER * (columns - 1)) / columns
        rules, rulings = self._text(width, column)
        shown = []
        if examples:
            heading = Chapter("examples", self.setter.ctx.words.say("examples.heading"), ())
            rows = self.gallery.rows(examples, width, self.columns)
            shown = [Band([*self.setter.opening(heading, Part(()), width), *rows])]
        rooms = (self.area.height - self.head) / zoom, self.area.height / zoom
        return _Layout(zoom, column, pour([*rules, *shown, *rulings], columns, *rooms))

    def _set_text(self, width: float, column: float) -> tuple[list[Band], list[Band]]:
        """What comes before the examples, and what after."""
        *parts, last = self.book.parts
        rulings = tuple(section for section in last.sections if section.key == "rulings")
        parts.append(last._replace(sections=tuple(section for section in last.sections if section not in rulings)))
        rules = [
            Band([*cast(self.setter.ctx, width), *self.setter.aim(self.book, width)]),
            *_bands(self.setter, parts, width, column),
        ]
        return rules, list(_bands(self.setter, [Part(rulings)], width, column))


def _bands(setter: Setter, parts: list[Part], width: float, column: float) -> Iterator[Band]:
    for part in parts:
        if part.heading:
            yield Band([setter.part_heading(part, width)], fresh_page=part.track is not None)
        for alone, group in groupby(part.sections, partial(_stands_alone, part)):
            sections = list(group)
            if not alone:
                yield Band(slabs=[slab for section in sections for slab in setter.section(section, part, column)])
                continue
            for section in sections:
                if section.style == "panel" or section.key == "notes":
                    yield Band(setter.section(section, part, width))
                else:
                    yield Band(setter.opening(section, part, width), setter.rules(section, part, column, even=True))


def _stands_alone(part: Part, section: Chapter) -> bool:
    """Whether a section has a heading across the page, rather than sharing the columns with its neighbours."""
    return (
        section.style in ("panel", "notes")
        or section.key == "notes"
        or (section.key == "squares" and len(section.rules) > 3 and not part.heading)
    )
