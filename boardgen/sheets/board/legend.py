"""The legend: one entry for each kind of square and mark, derived from the rules."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from boardgen.drawing.lettering import Style
from boardgen.drawing.scene import Box, Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.game.dice import Throw
from boardgen.game.model import Track
from boardgen.problems import Where
from boardgen.sheets.board.contents import openings
from boardgen.sheets.context import Context
from boardgen.sheets.glyphs import Glyph, placed
from boardgen.sheets.looks import square_look
from boardgen.sheets.signs import Speller, plates, swatch

_SWATCH = 9.4
_GAP = 1.4
_PADDING = 2.0
_NARROWEST = 33.0


@dataclass(frozen=True, slots=True)
class Entry:
    picture: Callable[[Box], Item]
    name: str
    brief: str
    sign: Sequence[Glyph] = ()
    where: Where | None = None


@dataclass(frozen=True, slots=True)
class Legend:
    """A panel whose top left corner is at (0, 0)."""

    item: Item
    width: float
    height: float


def entries(ctx: Context) -> list[Entry]:
    """Track by track. What is the same on several is said once."""
    found: dict[tuple[str, str], Entry] = {}
    for track in ctx.game.tracks:
        for entry in (*_squares(ctx, track), *_marks(ctx, track)):
            found.setdefault((entry.name, entry.brief), entry)
    return list(found.values())


def _squares(ctx: Context, track: Track) -> Iterator[Entry]:
    for group in ctx.words.groups(track):
        if group.square.acts:
            number = group.numbers[0]
            alike = not group.jumps and square_look(ctx, track, number).icon
            sign = Speller(ctx, track, number).square(number) if alike else ()
            where = group.square.name.where if group.square.name else None
            yield Entry(partial(swatch, ctx, track, number), group.name, group.brief, sign, where)


def _marks(ctx: Context, track: Track) -> Iterator[Entry]:
    speller, say = Speller(ctx, track, track.start), ctx.words.say

    def tile(glyph: Glyph, fill: str = ctx.theme.palette.plain) -> Callable[[Box], Item]:
        return partial(_tile, ctx, glyph, fill)

    if throws := list(openings(track)):
        lines = [
            f"{_throw(ctx, track, throw)}: {ctx.words.brief(effects, track, track.start)}"
            for throw, effects, _ in throws
        ]
        name = say("board.legend.first_throw" if track.first_throw else "board.legend.from_start")
        yield Entry(tile(speller.throw(throws[0][0]), ctx.theme.palette.ask), name, "\n".join(lines))
    if track.safe:
        yield Entry(tile(speller.glyphs.shield()), say("board.legend.safe"), say("board.legend.safe_brief"))
    for number, dice in track.dice_from.items():
        brief = say("board.legend.dice_brief", dice=ctx.words.dice(dice))
        yield Entry(tile(speller.dice(dice)), say("board.legend.dice", n=number), brief)


def _throw(ctx: Context, track: Track, throw: Throw) -> str:
    return str(throw) if throw.kind in ("faces", "total") else ctx.words.throws([throw], track)


def _tile(ctx: Context, glyph: Glyph, fill: str, box: Box) -> Item:
    theme = ctx.theme
    ground = Shape(rect(box, box.width * theme.style.corner / 14), fill, theme.palette.edge, theme.strokes.fine)
    return Group((ground, placed(glyph, box.inset(box.width * 0.08, box.height * 0.17))))


def legend(ctx: Context, width: float, most: float, scale: float) -> Legend | None:
    """The legend for a board of this width, at `most` so high. On A4, `scale` is 1."""
    found = entries(ctx)
    if not found:
        return None
    panel = _panel(ctx, found, width / scale)
    if panel.height * scale > most:
        scale *= 0.86
        panel = _panel(ctx, found, width / scale)
    more = Entry(
        partial(_tile, ctx, Speller(ctx, None).glyphs.text("…"), ctx.theme.palette.plain),
        ctx.words.say("board.legend.more"),
        ctx.words.say("board.legend.more_brief"),
    )
    while panel.height * scale > most and len(found) > 1:
        found = found[: min(len(found) - 1, int(len(found) * most / (panel.height * scale)) + 1)]
        panel = _panel(ctx, [*found[:-1], more], width / scale)
    return Legend(moved(panel.item, scale=scale), panel.width * scale, panel.height * scale)


def _panel(ctx: Context, found: Sequence[Entry], width: float) -> Legend:
    theme, inner = ctx.theme, width - 2 * _PADDING
    rows = math.ceil(len(found) / max(1, int(inner // _NARROWEST)))
    columns = math.ceil(len(found) / rows)
    column = min(inner / columns, 56)
    items: list[Item] = []
    top = _PADDING
    for first in range(0, len(found), columns):
        line = [(entry, *_words(ctx, entry, column - _SWATCH - 2 * _GAP)) for entry in found[first : first + columns]]
        tallest = max(height for _, _, height in line)
        for index, (entry, words, _) in enumerate(line):
            left = _PADDING + index * column
            picture = entry.picture(Box(left, top, _SWATCH, _SWATCH))
            beside = moved(words, left + _SWATCH + _GAP, top + max(0, _SWATCH - tallest) / 2)
            items.append(Group((picture, beside), label="entry"))
        top += max(_SWATCH, tallest) + _GAP
    box = Box(0, 0, columns * column + 2 * _PADDING, top - _GAP + _PADDING)
    panel = Shape(rect(box, theme.style.corner), theme.palette.panel, theme.palette.edge, theme.strokes.fine * 1.4)
    return Legend(Group((panel, *items), label="legend"), box.width, box.height)


def _words(ctx: Context, entry: Entry, width: float) -> tuple[Item, float]:
    """An entry's name, with its sign where there is room, over its few words; and the height of them all."""
    lettering, ink = ctx.lettering, ctx.theme.palette.ink
    bold, plain = Style(size=8.5, weight=800, color=ink), Style(size=7, weight=600, color=ink)
    if (longest := max((lettering.width(word, bold) for word in entry.name.split()), default=0)) > width:
        bold = replace(bold, size=max(6, bold.size * width / longest - 0.01))
    name = lettering.block(entry.name, width, bold, leading=1.2, where=entry.where)
    brief = lettering.block(entry.brief, width, plain, leading=1.12, where=entry.where)
    by_clause = lettering.block(entry.brief.replace(", ", ",\n"), width, plain, leading=1.12, where=entry.where)
    brief = by_clause if by_clause.height <= brief.height else brief
    items: list[Item] = [name.at(0, 0), brief.at(0, name.height)]
    if entry.sign and len(name.lines) == 1:
        plate, left = plates(entry.sign)[0], name.width + 1
        scale = min((width - left) / plate.width, 3.2 / plate.height)
        if scale * plate.height >= 2.5:
            items.append(plate.draw(ctx, Box(left, 0, plate.width * scale, name.height)))
    return Group(tuple(items)), name.height + brief.height
