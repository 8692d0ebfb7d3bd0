"""One page of odds: where pieces land, how long games last, who wins, and what a variant changes."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.mirror import upright
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import moved, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.drawing.text.lines import Align
from boardgen.sheets.context import Context
from boardgen.sheets.odds.heat_map import heat_map
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.parts.headline import page_title
from boardgen.sheets.parts.looks import pastel, track_color
from boardgen.sheets.reading_order import as_read

if TYPE_CHECKING:
    from boardgen.analysis.report import Comparison, Feel, Odds, Report

_WIDTH = 186.0
"""The page is set at this width, and scaled to the paper."""
_HEADING = 11.0
_GAP = 6.0
_ROW = 5.0
_BARS = 30
_MOST_ROWS = 18
_UNDECIDED = {"lost": "#b9b4c9", "draw": "#d4d4d4", "endless": WHITE}


def odds_sheet(ctx: Context, report: Report) -> Page:
    """The map and the lengths are those of the smallest table of several players."""
    page = Box(0, 0, *ctx.paper).inset(ctx.margin + 5, ctx.margin + 2)
    scale = min(page.width / _WIDTH, page.height / 250)
    body = Box(0, 0, page.width / scale, (page.height - FOOTER_HEIGHT - 2) / scale)
    content = moved(_OddsSheet(ctx, report).items(body), page.x, page.y, scale)
    name = ctx.words.say("odds.name")
    return Page(*ctx.paper, (*as_read(ctx, [content]), footer(ctx, [content], page, name)), bookmark=name)


class _OddsSheet:
    def __init__(self, ctx: Context, report: Report) -> None:
        self.ctx, self.report, self.say, self.palette = ctx, report, ctx.words.say, ctx.theme.palette
        self.small = Style(size=8, color=self.palette.ink)
        self.bold = self.small._replace(weight=800)
        mixed = [odds for odds in report.odds if len(set(odds.seats or ())) > 1] or list(report.odds)
        self.tables = mixed[:: math.ceil(len(mixed) / _MOST_ROWS) or 1]

    def items(self, box: Box) -> Iterator[Item]:
        ctx, report = self.ctx, self.report
        yield page_title(ctx, box._replace(height=12), 26)
        verdict = self.say("odds.playable" if report.playable else "odds.unplayable")
        yield self.text(verdict, Box(0, 12, box.width, 6), self.bold._replace(size=10))
        if not report.odds:
            return
        shown = min(report.odds, key=lambda odds: (odds.players < 2, -len(set(odds.seats or ())), odds.players))
        changes = _HEADING + _ROW * (len(report.base.odds) + 1) + _GAP if report.base else 0
        feel = _HEADING + _ROW * len(_felt(report.feel)) + _GAP if report.feel else 0
        changes += feel
        high = _HEADING + min(max(46, _ROW * len(self.tables)), 80)
        charts = Box(0, box.bottom - changes - high, (box.width - 8) * 0.44, high)
        note = self.say("odds.map.note", table=self.table(shown))
        top = Box(0, 22, box.width, charts.y - _GAP - 22)
        yield from self.heading("map", note, top)
        yield upright(heat_map(ctx, shown.landings, _under_heading(top).inset(0, 1)))
        yield Group(tuple(self.lengths(shown, charts)), label="lengths")
        yield Group(
            tuple(self.seats(charts._replace(x=charts.right + 8, width=box.width - charts.right - 8))), label="seats"
        )
        if report.feel:
            yield Group(tuple(self.feel(report.feel, Box(0, charts.bottom + _GAP, box.width, 0))), label="feel")
        if report.base:
            yield Group(
                tuple(self.changes(report.base, Box(0, charts.bottom + _GAP + feel, box.width, 0))), label="changes"
            )

    def text(self, words: str, box: Box, style: Style, align: Align = "left") -> Item:
        return self.ctx.lettering.fit(words, box, style, 3, align, leading=1.05).item

    def heading(self, key: str, note: str, box: Box, **values: object) -> Iterator[Item]:
        style = self.bold._replace(size=11.5, color=self.palette.accent)
        yield self.text(self.say(f"odds.{key}.title", **values), box._replace(height=5), style)
        yield Shape(
            polyline([(box.x, box.y + 5.3), (box.right, box.y + 5.3)]), stroke=self.palette.soft_ink, width=0.15
        )
        yield self.text(note, box._replace(y=box.y + 5.6, height=4.4), self.small._replace(color=self.palette.soft_ink))

    def table(self, odds: Odds | Feel) -> str:
        """Who is playing: "3 players", or "1 adult + 2 children"."""
        if not odds.seats:
            return self.say("board.players", least=odds.players, most=odds.players)
        game, words = self.ctx.game, self.ctx.words
        return " + ".join(words.players(game.track(key), count) for key, count in Counter(odds.seats).items())

    def lengths(self, odds: Odds, box: Box) -> Iterator[Item]:
        """A histogram of the turns that a game takes, with the base game's as a line."""
        note = self.say("odds.lengths.note", median=odds.median_turns, most=odds.turns_90) if odds.turns_90 else ""
        yield from self.heading("lengths", note or self.say("odds.lengths.endless"), box)
        before = next(
            (old for old in (self.report.base.odds if self.report.base else ()) if _same_table(old, odds)), None
        )
        span = max(_reach(each.lengths) for each in (odds, before) if each)
        step = math.ceil(span / _BARS / odds.players) * odds.players
        bars = [
            [sum(each.lengths[first : first + step]) for first in range(0, span, step)]
            for each in (odds, before)
            if each
        ]
        plot = Box(box.x, box.y + _HEADING + 2, box.width, box.height - _HEADING - 10)
        width, unit = plot.width / len(bars[0]), plot.height / (max(map(max, bars)) or 1)
        for index, share in enumerate(bars[0]):
            bar = Box(plot.x + index * width, plot.bottom - share * unit, width, share * unit)
            yield Shape(rect(bar), self.palette.forward, self.palette.forward_arrow, 0.15)
        if before:
            line = [(plot.x + (i + 0.5) * width, plot.bottom - share * unit) for i, share in enumerate(bars[1])]
            yield Shape(polyline(line), stroke=self.palette.accent, width=0.45, dash=(1, 1), role="mark")
        last = step * len(bars[0])
        tick = next(size * 10**power for power in range(9) for size in (1, 2, 5) if size * 10**power * 6 >= last)
        axis = polyline([(plot.x, plot.bottom), (plot.right, plot.bottom)])
        for turns in range(0, last + 1, tick):
            x = plot.x + plot.width * turns / last
            axis += polyline([(x, plot.bottom), (x, plot.bottom + 1)])
            yield self.ctx.lettering.line(str(turns), x, plot.bottom + 3.8, self.small._replace(size=7), "centre")
        yield Shape(axis, stroke=self.palette.ink, width=0.2, role="mark")
        caption = self.say("odds.lengths.axis", table=self.table(odds), base=before is not None)
        yield self.text(caption, Box(box.x, box.bottom - 3.5, box.width, 3.5), self.small._replace(size=7), "centre")

    def seats(self, box: Box) -> Iterator[Item]:
        """For each table, a bar that the seats share by their chances, and the playing time."""
        all_odds = self.tables
        margin = max(odds.margin for odds in all_odds)
        exact = any(odds.method == "exact" for odds in all_odds)
        key = "sampled" if any(odds.method == "sampled" for odds in all_odds) else "exact"
        order = self.say("odds.seats.by_track" if len(set(all_odds[0].seats or ())) > 1 else "odds.seats.by_seat")
        if self.ctx.game.together:
            order = self.say("odds.seats.together")
        elif self.ctx.game.finish_round:
            order += " " + self.say("odds.seats.shared")
        note = f"{order} {self.say(f'odds.seats.{key}', margin=100 * margin, exact=exact)}"
        yield from self.heading("seats", self.ctx.words.phrases.closed_up(note), box)
        rows = _under_heading(box)
        used = {fill for odds in all_odds for _, fill in self.shares(odds)}
        undecided = {name: fill for name, fill in _UNDECIDED.items() if fill in used}
        for index, (name, fill) in enumerate(undecided.items()):
            sample = Box(box.right - 28 * (len(undecided) - index), box.bottom - 3, 4, 3)
            yield Shape(rect(sample), fill, self.palette.soft_ink, 0.15)
            yield self.text(self.say(f"odds.seats.{name}"), sample._replace(x=sample.right + 1, width=22), self.small)
        rows = rows._replace(height=rows.height - 4 * bool(undecided))
        pitch = min(rows.height / len(all_odds), 9)
        names = min(
            box.width * 0.36, max(self.ctx.lettering.width(self.table(odds), self.bold) for odds in all_odds) + 5
        )
        for index, odds in enumerate(all_odds):
            line = Box(rows.x, rows.y + index * pitch, rows.width, pitch).inset(0, pitch * 0.12)
            star = " *" if exact and odds.method == "sampled" else ""
            yield self.text(self.table(odds) + star, line._replace(width=names - 1), self.bold)
            yield self.text(self.minutes(odds), line._replace(x=line.right - 13, width=13), self.small, "right")
            left, room = line.x + names, line.width - names - 14
            whole = max(1, sum(share for share, _ in self.shares(odds)))  # several can win a round that is finished
            for share, fill in self.shares(odds):
                part = line._replace(x=left, width=room * share / whole)
                yield Shape(rect(part), fill, self.palette.soft_ink, 0.15)
                percent = self.say("odds.seats.share", share=share, fine=odds.method == "exact" and odds.players > 1)
                if self.ctx.lettering.width(percent, self.small) * 0.75 < part.width - 0.6:
                    yield self.text(percent, part.inset(0.3, 0), self.small, "centre")
                left = part.right

    def shares(self, odds: Odds) -> Iterator[tuple[float, str]]:
        """The parts of a bar, with their colours: by track where the players are on several, and else by seat."""
        ctx = self.ctx
        if ctx.game.together:
            yield odds.wins[0], self.palette.gain
        elif len(keys := Counter(odds.seats or ())) > 1:
            yield from ((odds.track_wins(key), pastel(track_color(ctx, ctx.game.track(key)), 0.8)) for key in keys)
        else:
            yield from ((share, mix(ctx.theme.players[seat].color, WHITE, 0.6)) for seat, share in enumerate(odds.wins))
        for share, fill in zip((odds.lost or 0, odds.draw, odds.unfinished), _UNDECIDED.values(), strict=True):
            if share > 0.001:
                yield share, fill

    def minutes(self, odds: Odds) -> str:
        return self.say("odds.minutes", n=max(1, round(odds.minutes))) if math.isfinite(odds.minutes) else "–"

    def feel(self, feel: Feel, box: Box) -> Iterator[Item]:
        """A line for each measure, with the base game's beside it."""
        before = _felt(self.report.base.feel if self.report.base else None)
        yield from self.heading("feel", self.say("odds.feel.note", table=self.table(feel), base=bool(before)), box)
        for index, (name, value) in enumerate(_felt(feel).items()):
            line = Box(box.x, box.y + _HEADING + index * _ROW, box.width, _ROW)
            if not index % 2:
                yield Shape(rect(line, 1), self.palette.tint, role="backdrop")
            values = [before[name], value] if name in before else [value]
            key = "odds.feel.times" if name == "lead_changes" else "odds.seats.share"
            figure = " → ".join(self.say(key, share=each, fine=False) for each in values)
            yield self.text(
                self.say(f"odds.feel.{name}"), line._replace(width=line.width * 0.8).inset(1, 0), self.small
            )
            yield self.text(
                figure, line._replace(x=line.x + line.width * 0.8, width=line.width / 5).inset(1, 0), self.bold
            )

    def changes(self, base: Comparison, box: Box) -> Iterator[Item]:
        title = self.ctx.words.text(self.ctx.game.base.title) if self.ctx.game.base else base.title
        yield from self.heading("changes", self.say("odds.changes.note"), box, base=title)
        keys = ("time", "turns", "all" if self.ctx.game.together else "first", "undecided")
        rows = [["", *(self.say(f"odds.changes.{key}") for key in keys)]]
        for old in base.odds:
            for new in (odds for odds in self.report.odds if _same_table(odds, old)):
                rows.append([self.table(old), *map(" → ".join, zip(self.figures(old), self.figures(new), strict=True))])
        for index, row in enumerate(rows):
            line = Box(box.x, box.y + _HEADING + index * _ROW, box.width, _ROW)
            if index % 2:
                yield Shape(rect(line, 1), self.palette.tint, role="backdrop")
            for column, words in enumerate(row):
                cell = line._replace(x=line.x + column * line.width / len(row), width=line.width / len(row))
                yield self.text(words, cell.inset(1, 0), self.small if index and column else self.bold)

    def figures(self, odds: Odds) -> tuple[str, ...]:
        shares = (odds.wins[0], odds.draw + odds.unfinished + (odds.lost or 0))
        percents = (self.say("odds.seats.share", share=share, fine=odds.method == "exact") for share in shares)
        return self.minutes(odds), str(odds.median_turns or "–"), *percents


def _felt(feel: Feel | None) -> dict[str, float]:
    return {name: getattr(feel, name) for name in feel.margins} if feel else {}


def _under_heading(box: Box) -> Box:
    return box._replace(y=box.y + _HEADING, height=box.height - _HEADING)


def _same_table(one: Odds, other: Odds) -> bool:
    return (one.players, one.seats) == (other.players, other.seats)


def _reach(lengths: Sequence[float]) -> int:
    """The number of turns within which all but one finished game in a hundred end."""
    left = sum(lengths) * 0.99
    for turns, share in enumerate(lengths, 1):
        if (left := left - share) <= 0:
            return turns
    return 1
