"""The legend: its entries set in rows, and the panel that shows them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from boardgen.drawing.mirror import upright
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.track import Track
from boardgen.sheets.board.panels.legend_entries import SWATCH, LegendEntry, more
from boardgen.sheets.board.paths.ways import edge_color, stone
from boardgen.sheets.context import Context
from boardgen.sheets.parts.labels import plates, shortened
from boardgen.sheets.parts.looks import pastel, track_color
from boardgen.sheets.parts.people import anybodys_icon
from boardgen.sheets.reading_order import as_read

_GAP = 1.2
_PADDING = 1.7
_NARROWEST = 31.0
_SIGN = 0.235
"""The scale of the sign beside a name."""
_NAME = Style(size=8, weight=800)
_BRIEF = Style(size=7, weight=600)


class _Worded(NamedTuple):
    entry: LegendEntry
    words: Item
    height: float


class Legend(NamedTuple):
    """Entries set in rows of columns. All but `scale`, `width` and `height` is as large as on A4."""

    rows: list[list[_Worded]]
    column: float
    scale: float

    @property
    def panel(self) -> Box:
        heights = [max(SWATCH, *(each.height for each in row)) + _GAP for row in self.rows]
        return Box(0, 0, max(map(len, self.rows)) * self.column + 2 * _PADDING, sum(heights) - _GAP + 2 * _PADDING)

    @property
    def width(self) -> float:
        return self.panel.width * self.scale

    @property
    def height(self) -> float:
        return self.panel.height * self.scale


def unscaled(ctx: Context) -> Context:
    """For all that goes into a legend, which is set as on A4 and then enlarged as a whole."""
    return replace(ctx, smallest_type=_BRIEF.size)


def legend(ctx: Context, width: float, most: float, scale: float, found: Sequence[LegendEntry]) -> Legend | None:
    """The legend for a board of this width, at `most` so high. `scale` is 1 on A4."""
    if not found:
        return None
    least, ctx = ctx.smallest_type / _BRIEF.size, unscaled(ctx)
    key = _set(ctx, found, width, max(least, scale))
    if key.height > most * 0.55 and scale > least:  # more than one row: smaller type leaves the squares larger
        key = _set(ctx, found, width, max(least, scale * 0.9))
    while key.height > most and len(found) > 1:
        found = found[: min(len(found) - 1, int(len(found) * most / key.height) + 1)]
        key = _set(ctx, [*found[:-1], more(ctx)], width, key.scale)
    return key


def _set(ctx: Context, found: Sequence[LegendEntry], width: float, scale: float) -> Legend:
    inner = width / scale - 2 * _PADDING
    rows = _rows(found, max(1, int(inner // _NARROWEST)))
    column = min(inner / max(map(len, rows)), max(_natural_width(ctx, entry) for entry in found))
    room = column - SWATCH - 2 * _GAP - 0.6
    return Legend([[_Worded(entry, *_words(ctx, entry, room)) for entry in row] for row in rows], column, scale)


def _rows(found: Sequence[LegendEntry], most: int) -> list[Sequence[LegendEntry]]:
    """Rows of like length, or a row for each track where that takes no more."""
    count = math.ceil(len(found) / most)
    starts = [i for i, entry in enumerate(found) if i == 0 or entry.tint not in (None, found[i - 1].tint)]
    by_track = [found[first:last] for first, last in pairwise([*starts, len(found)])]
    if len(by_track) == count and max(map(len, by_track)) <= most:
        return by_track
    columns = math.ceil(len(found) / count)
    return [found[first : first + columns] for first in range(0, len(found), columns)]


def draw_legend(ctx: Context, key: Legend, stones: Sequence[str]) -> Item:
    """A panel whose top left corner is at (0, 0). `stones` are the tracks of round squares."""
    theme, column = ctx.theme, key.column
    items: list[Item] = []
    top = _PADDING
    for line in key.rows:
        tallest = max(each.height for each in line)
        left = _PADDING
        for tint, alike in groupby(each.entry.tint for each in line):
            band = Box(left, top, column * len(list(alike)) - 2 * _GAP + 0.6, max(SWATCH, tallest)).inset(-0.8, -0.55)
            items += [Shape(rect(band, theme.style.corner * 0.7), tint, edge=0.2)] if tint else []
            left = band.right + 2 * _GAP - 1.4
        for index, each in enumerate(line):
            left = _PADDING + index * column
            shown, box = each.entry.picture, Box(left, top, SWATCH, SWATCH)
            picture = _sample(ctx, shown, stones, box) if isinstance(shown, Track) else shown(box)
            beside = moved(each.words, left + SWATCH + _GAP, top + max(0, SWATCH - tallest) / 2)
            items.append(Group((upright(picture), beside), label="entry"))
        top += max(SWATCH, tallest) + _GAP
    panel = Shape(
        rect(key.panel, theme.style.corner), theme.palette.panel, theme.palette.edge, theme.strokes.fine * 1.4
    )
    return moved(Group((panel, *as_read(ctx, items, key.panel)), label="legend"), scale=key.scale)


def _sample(ctx: Context, track: Track, stones: Sequence[str], box: Box) -> Item:
    """A square of this track, with one of its pawns."""
    outline = rect(box, box.width * 0.06)
    if track.key in stones:
        outline = stone(stones.index(track.key), box.centre, box.width / 2)
    color = track_color(ctx, track)
    pawn = ctx.icon(anybodys_icon(ctx, track, 0), box.inset(box.width * 0.14), recolor={ctx.theme.key_color: color})
    return Group((Shape(outline, pastel(color, 0.8), edge_color(ctx, track), ctx.theme.strokes.fine * 1.6), pawn))


def _natural_width(ctx: Context, entry: LegendEntry) -> float:
    """Of a column in which nothing has to wrap."""
    name = ctx.lettering.width(entry.name, _NAME) + (plates(entry.sign)[0].width * 0.25 if entry.sign else 0)
    return SWATCH + 2 * _GAP + 3 + max(name, *(ctx.lettering.width(line, _BRIEF) for line in entry.brief.split("\n")))


def _words(ctx: Context, entry: LegendEntry, width: float) -> tuple[Item, float]:
    """An entry's name, with its sign beside or under it, over its few words; and the height of them all."""
    lettering, ink = ctx.lettering, ctx.theme.palette.ink
    bold, plain = _NAME._replace(color=ink), _BRIEF._replace(color=ink)
    settings = (plate for words in shortened(ctx, entry.sign) for plate in plates(words)) if entry.sign else ()
    plate = next((each for each in settings if each.width * max(each.least, _SIGN) <= width), None)
    scale = max(plate.least, _SIGN) if plate else 0
    spare = width - (1 + plate.width * scale if plate else 0)
    whole = lettering.width(entry.name, bold)
    beside = plate is not None and len(plate.rows) == 1 and whole * _BRIEF.size / bold.size < spare - 0.05
    room = spare if beside else width
    if whole * _BRIEF.size / bold.size > room:
        whole = max((lettering.width(word, bold) for word in entry.name.split()), default=0)
    if whole > room:
        bold = bold._replace(size=max(_BRIEF.size, bold.size * room / whole - 0.01))
    name = lettering.block(entry.name, width, bold, leading=1.2, where=entry.where)
    told = ctx.words.phrases.unbroken(entry.brief)
    brief = lettering.block(told, width, plain, leading=1.12, where=entry.where)
    by_clause = lettering.block(told.replace(", ", ",\n"), width, plain, leading=1.12, where=entry.where)
    brief = by_clause if by_clause.height <= brief.height else brief
    items: list[Item] = [name.at(0, 0)]
    top = name.height
    if plate:
        box = Box(name.width + 1 if beside else 0, 0 if beside else top, plate.width * scale, plate.height * scale)
        items.append(plate.draw(ctx, box))
        top = max(top, box.bottom + 0.15)
    return Group((*items, brief.at(0, top))), top + brief.height
