"""The legend: one entry for each kind of square and mark, derived from the rules."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, pairwise

from boardgen.drawing.lettering import Style
from boardgen.drawing.scene import Box, Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.game.dice import Throw
from boardgen.game.effects import Effects, GoTo
from boardgen.game.model import Track
from boardgen.problems import Where
from boardgen.sheets.board.contents import openings
from boardgen.sheets.board.ways import edge_color, stone
from boardgen.sheets.context import Context
from boardgen.sheets.glyphs import Glyph, Glyphs, placed
from boardgen.sheets.looks import pastel, square_look, track_color
from boardgen.sheets.signs import Speller, plates, swatch
from boardgen.wording.phrases import capital

_SWATCH = 9.4
_GAP = 1.4
_PADDING = 2.0
_NARROWEST = 31.0
_LEAST_SIGN = 0.175
"""The smallest scale at which a sign can be made out."""
_NAME = Style(size=8.5, weight=800)
_BRIEF = Style(size=7, weight=600)


@dataclass(frozen=True, slots=True)
class Entry:
    picture: Callable[[Box], Item]
    name: str
    brief: str
    sign: Sequence[Glyph] = ()
    where: Where | None = None
    tint: str | None = None
    """With several tracks, the colour behind the entries of each."""


@dataclass(frozen=True, slots=True)
class Legend:
    """A panel whose top left corner is at (0, 0)."""

    item: Item
    width: float
    height: float


def _entries(ctx: Context, stones: Sequence[str]) -> list[Entry]:
    """Track by track, and then the marks that mean the same on all."""
    found: list[Entry] = []
    for track in ctx.game.tracks:
        own = [*_squares(ctx, track), *_marks(ctx, track)]
        if len(ctx.game.tracks) > 1:
            who = (
                ctx.words.say("board.legend.track_for", who=ctx.words.text(track.played_by)) if track.played_by else ""
            )
            heading = Entry(
                partial(_sample, ctx, track, stones),
                ctx.words.track_name(track),
                who,
                where=track.lines.get("name"),
            )
            own = [replace(entry, tint=pastel(track_color(ctx, track), 0.92)) for entry in (heading, *own)]
        found += own
    if any(track.safe for track in ctx.game.tracks):
        found.append(_explained(ctx, Glyphs(ctx).shield(), "safe"))
    return found


def _explained(ctx: Context, glyph: Glyph, key: str, **values: object) -> Entry:
    name, brief = (ctx.words.say(f"board.legend.{key}{part}", **values) for part in ("", "_brief"))
    return Entry(partial(_tile, ctx, glyph, ctx.theme.palette.plain), name, brief)


def _squares(ctx: Context, track: Track) -> Iterator[Entry]:
    said = set()
    for group in ctx.words.groups(track):
        number = group.numbers[0]
        look = square_look(ctx, track, number)
        if group.square.acts and (gist := (group.name, group.brief, look.icon, look.fill)) not in said:
            said.add(gist)
            pictured = look.icon or look.kind == "crossing"
            origin = None if group.square.effects.movement == GoTo("next") else number
            sign = Speller(ctx, track, origin).beside_picture(number, look) if pictured and not group.jumps else ()
            where = group.square.name.where if group.square.name else None
            twofold = group.square.passing and (group.square.effects or group.square.stop)
            sign = sign[:-1] if twofold else sign  # the brief tells only of landing, and passing gets its own entry
            yield Entry(partial(swatch, ctx, track, number), group.name, group.brief, sign, where)
            if twofold:
                speller, brief = Speller(ctx, track, number), ctx.words.brief(group.square.passing, track)
                name = ctx.words.say("board.legend.passing", name=group.name)
                yield Entry(partial(_tile, ctx, speller.glyphs.over(), look.fill), name, brief, (), where)


def _marks(ctx: Context, track: Track) -> Iterator[Entry]:
    speller, words = Speller(ctx, track, track.start), ctx.words
    if throws := list(openings(track)):
        lines = [_opening(ctx, track, *each) for each in throws]
        name = words.say("board.legend.first_throw" if track.first_throw else "board.legend.from_start")
        yield Entry(partial(_tile, ctx, speller.throw(throws[0][0]), ctx.theme.palette.ask), name, "\n".join(lines))
    if track.enter_on:
        yield _explained(ctx, speller.throw(track.enter_on[0]), "enter", throw=words.throws(track.enter_on, track))
    for number, dice in track.dice_from.items():
        yield _explained(ctx, speller.dice(dice), "dice", n=number, dice=words.dice(dice))
    for toll in dict.fromkeys(each.meet.get(track.key) for each in ctx.game.crossings if not each.safe):
        if toll:
            brief = words.brief(Effects(pay=toll.pay, miss_turns=toll.miss_turns, movement=toll.movement), track)
            tile = partial(_tile, ctx, speller.glyphs.meeting(), ctx.theme.palette.crossing)
            yield Entry(tile, words.say("board.legend.toll"), brief)
    if track.bets:
        yield _explained(ctx, speller.glyphs.bet(lay=False, take=False), "bet")


def _sample(ctx: Context, track: Track, stones: Sequence[str], box: Box) -> Item:
    """A square of this track, with one of its pawns."""
    outline = rect(box, box.width * 0.06)
    if track.key in stones:
        outline = stone(stones.index(track.key), box.centre, box.width / 2)
    color = track_color(ctx, track)
    pawn = ctx.icon(
        (track.pawns or ctx.theme.pawns)[0], box.inset(box.width * 0.14), recolor={ctx.theme.key_color: color}
    )
    return Group((Shape(outline, pastel(color, 0.8), edge_color(ctx, track), ctx.theme.strokes.fine * 1.6), pawn))


def _opening(ctx: Context, track: Track, throw: Throw, effects: Effects, target: int | None) -> str:
    name = str(throw) if throw.kind in ("faces", "total") else capital(ctx.words.throws([throw], track))
    if target is not None and effects == Effects(movement=effects.movement):
        return f"{name} →\u00a0{target}"
    return f"{name} → {ctx.words.brief(effects, track, track.start)}"


def _tile(ctx: Context, glyph: Glyph, fill: str, box: Box) -> Item:
    theme = ctx.theme
    ground = Shape(rect(box, box.width * theme.style.corner / 14), fill, theme.palette.edge, theme.strokes.fine)
    return Group((ground, placed(glyph, box.inset(box.width * 0.08, box.height * 0.17))))


def legend(ctx: Context, width: float, most: float, scale: float, stones: Sequence[str] = ()) -> Legend | None:
    """The legend for a board of this width, at `most` so high. On A4, `scale` is 1. `stones` are the round tracks."""
    found = _entries(ctx, stones)
    if not found:
        return None
    panel = _panel(ctx, found, width / scale)
    if panel.height * scale > most * 0.55:  # more than one row: smaller type leaves the squares larger
        scale *= 0.9
        panel = _panel(ctx, found, width / scale)
    more = _explained(ctx, Glyphs(ctx).text("…"), "more")
    while panel.height * scale > most and len(found) > 1:
        found = found[: min(len(found) - 1, int(len(found) * most / (panel.height * scale)) + 1)]
        panel = _panel(ctx, [*found[:-1], more], width / scale)
    return Legend(moved(panel.item, scale=scale), panel.width * scale, panel.height * scale)


def _rows(found: Sequence[Entry], most: int) -> list[Sequence[Entry]]:
    """Rows of like length, or a row for each track where that takes no more."""
    count = math.ceil(len(found) / most)
    starts = [i for i, entry in enumerate(found) if i == 0 or entry.tint not in (None, found[i - 1].tint)]
    by_track = [found[first:last] for first, last in pairwise([*starts, len(found)])]
    if len(by_track) == count and max(map(len, by_track)) <= most:
        return by_track
    columns = math.ceil(len(found) / count)
    return [found[first : first + columns] for first in range(0, len(found), columns)]


def _panel(ctx: Context, found: Sequence[Entry], width: float) -> Legend:
    theme, inner = ctx.theme, width - 2 * _PADDING
    rows = _rows(found, max(1, int(inner // _NARROWEST)))
    columns = max(map(len, rows))
    column = min(inner / columns, max(_natural_width(ctx, entry) for entry in found))
    items: list[Item] = []
    top = _PADDING
    for row in rows:
        line = [(entry, *_words(ctx, entry, column - _SWATCH - 2 * _GAP - 0.6)) for entry in row]
        tallest = max(height for _, _, height in line)
        left = _PADDING
        for tint, alike in groupby(entry.tint for entry, _, _ in line):
            band = Box(left, top, column * len(list(alike)) - 2 * _GAP + 0.6, max(_SWATCH, tallest)).inset(-0.8, -0.45)
            items += [Shape(rect(band, theme.style.corner * 0.7), tint, edge=0.2)] if tint else []
            left = band.right + 2 * _GAP - 1.4
        for index, (entry, words, _) in enumerate(line):
            left = _PADDING + index * column
            picture = entry.picture(Box(left, top, _SWATCH, _SWATCH))
            beside = moved(words, left + _SWATCH + _GAP, top + max(0, _SWATCH - tallest) / 2)
            items.append(Group((picture, beside), label="entry"))
        top += max(_SWATCH, tallest) + _GAP
    box = Box(0, 0, columns * column + 2 * _PADDING, top - _GAP + _PADDING)
    panel = Shape(rect(box, theme.style.corner), theme.palette.panel, theme.palette.edge, theme.strokes.fine * 1.4)
    return Legend(Group((panel, *items), label="legend"), box.width, box.height)


def _natural_width(ctx: Context, entry: Entry) -> float:
    """Of a column in which nothing has to wrap."""
    name = ctx.lettering.width(entry.name, _NAME) + (plates(entry.sign)[0].width * 0.25 if entry.sign else 0)
    return _SWATCH + 2 * _GAP + 3 + max(name, *(ctx.lettering.width(line, _BRIEF) for line in entry.brief.split("\n")))


def _words(ctx: Context, entry: Entry, width: float) -> tuple[Item, float]:
    """An entry's name, with its sign where there is room, over its few words; and the height of them all."""
    lettering, ink = ctx.lettering, ctx.theme.palette.ink
    bold, plain = replace(_NAME, color=ink), replace(_BRIEF, color=ink)
    longest = lettering.width(entry.name, bold)
    if longest > width * 1.2:
        longest = max((lettering.width(word, bold) for word in entry.name.split()), default=0)
    if longest > width:
        bold = replace(bold, size=max(6, bold.size * width / longest - 0.01))
    elif entry.sign and longest and (spare := width - 1 - plates(entry.sign)[0].width * _LEAST_SIGN) > longest * 0.85:
        bold = replace(bold, size=bold.size * min(1, spare / longest - 0.001))
    name = lettering.block(entry.name, width, bold, leading=1.2, where=entry.where)
    brief = lettering.block(entry.brief, width, plain, leading=1.12, where=entry.where)
    by_clause = lettering.block(entry.brief.replace(", ", ",\n"), width, plain, leading=1.12, where=entry.where)
    brief = by_clause if by_clause.height <= brief.height else brief
    items: list[Item] = [name.at(0, 0), brief.at(0, name.height)]
    if entry.sign and len(name.lines) == 1:
        plate, left = plates(entry.sign)[0], name.width + 1
        scale = min((width - left) / plate.width, 3.2 / plate.height)
        if scale >= _LEAST_SIGN:
            items.append(plate.draw(ctx, Box(left, 0, plate.width * scale, name.height)))
    return Group(tuple(items)), name.height + brief.height
