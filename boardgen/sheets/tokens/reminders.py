"""Reminder cards: the steps of a long turn, in the rule sheet's own words, for each player to keep at hand."""

from math import ceil
from typing import NamedTuple

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, rect
from boardgen.drawing.text.lettering import Style, TextBlock
from boardgen.model.track import Track
from boardgen.problems import Where
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import stamp_spot
from boardgen.sheets.parts.looks import track_color
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.tokens.packing import Cutout, Grid, columns_in
from boardgen.wording.rulebook import turn_rules

MOST_STEPS_BY_HEART = 4
_NARROWEST = 60.0
_RIM, _HEAD, _INDENT, _GAP = 1.6, 6.4, 6.4, 0.7
_FOOT = 2.6
"""Room for a group's number."""


class Reminder(NamedTuple):
    track: Track
    heading: str
    steps: tuple[str, ...]
    first: int = 1
    """The number of the first step."""


def reminders(ctx: Context) -> list[Reminder]:
    """One for each track whose turn has too many steps to keep in mind."""
    found = []
    for track in ctx.game.tracks:
        turn = turn_rules.turn(ctx.words, track)
        steps = tuple(rule.text for rule in turn.rules if not rule.remark)
        if len(steps) > MOST_STEPS_BY_HEART:
            side = ctx.words.track_name(track) if len(ctx.game.tracks) > 1 else turn.heading
            if len(ctx.game.tracks) > 1 and track.played_by:
                side = ctx.words.say("rules.heading.for", who=ctx.words.text(track.played_by))
            found.append(Reminder(track, side, steps))
    return found


def reminder_grids(ctx: Context, players: int, width: float, height: float) -> list[Grid]:
    """The cards are as tall as their words, and so many abreast as takes the least paper."""
    grids = []
    for reminder in reminders(ctx):
        most = columns_in(width, _NARROWEST)
        cards = {columns: reminder_card(ctx, reminder, width / columns) for columns in {most, max(1, most - 1), 1}}
        best = min(
            cards, key=lambda n: (cards[n].height > height, ceil(players / n) * cards[n].height * (1 + (n == 1)))
        )
        card, words = cards[best], ctx.words.say("leaflet.reminders", n=players)
        words += f" · {reminder.heading}" if len(ctx.game.tracks) > 1 else ""
        for part in _parts(ctx, reminder, card, height):
            grids.append(Grid(part.width, [(words, [part.item] * players)], part.height))
    return grids


def _parts(ctx: Context, reminder: Reminder, card: Cutout, height: float) -> list[Cutout]:
    """A card that is taller than the page, as it can be in large print, goes on over several."""
    if card.height <= height or (half := len(reminder.steps) // 2) == 0:
        return [card]
    halves = (
        reminder._replace(steps=reminder.steps[:half]),
        reminder._replace(steps=reminder.steps[half:], first=reminder.first + half),
    )
    return [part for each in halves for part in _parts(ctx, each, reminder_card(ctx, each, card.width), height)]


def reminder_card(ctx: Context, reminder: Reminder, width: float) -> Cutout:
    theme, lettering, palette = ctx.theme, ctx.lettering, ctx.theme.palette
    color = track_color(ctx, reminder.track) if len(ctx.game.tracks) > 1 else palette.accent
    body, where = Style(size=7.5, weight=500, color=palette.ink), Where(ctx.game.file)
    room = width - 2 * _RIM - _INDENT - 1.2
    blocks = [
        lettering.block(ctx.words.phrases.unbroken(step), room, body, leading=1.15, where=where)
        for step in reminder.steps
    ]
    height = 2 * _RIM + _HEAD + 1.4 + sum(map(_pitch, blocks)) + _FOOT
    inner = Box(0, 0, width, height).inset(_RIM)
    head, edge = inner._replace(height=_HEAD), rect(inner, max(1.0, theme.style.corner))
    title = Style("title", 11.5, theme.fonts.title_weight, color=palette.ink)
    items: list[Item] = [
        Group((Shape(rect(head), mix(color, WHITE, 0.6), edge=0.2),), clip=edge),
        Shape(edge, stroke=color, width=0.35),
        lettering.fit(reminder.heading, head.inset(2.2, 0.4), title, align="left", where=where).item,
    ]
    y = head.bottom + 1.4
    for number, block in enumerate(blocks, reminder.first):
        items += _step(ctx, number, block, inner.x, y, color)
        y += _pitch(block)
    label = f"reminder:{reminder.track.key}"
    parts = Group(tuple(items), key=label), stamp_spot(inner.right - 4, inner.bottom - 1.8)
    return Cutout(width, height, Group(as_read(ctx, parts, inner), label=label))


def _pitch(step: TextBlock) -> float:
    """A step of one line needs more, or its number would touch the next."""
    return max(3.3, step.height) + _GAP


def _step(ctx: Context, number: int, block: TextBlock, x: float, y: float, color: str) -> list[Item]:
    style = Style(size=7, weight=800, color=ctx.theme.palette.ink)
    middle = x + _INDENT / 2, y + block.line_height / 2
    return [
        Shape(circle(middle, 1.6), mix(color, WHITE, 0.6), color, 0.2),
        ctx.lettering.line(str(number), middle[0], middle[1] + ctx.lettering.cap_height(style) / 2, style, "centre"),
        block.at(x + _INDENT, y),
    ]
