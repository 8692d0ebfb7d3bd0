"""The answer key, numbered as the cards or the squares are."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import moved, polyline, rect
from boardgen.drawing.text.lettering import Style, TextBlock
from boardgen.model.handout import name_key
from boardgen.model.question_places import answers_place
from boardgen.model.questions import Question
from boardgen.sheets.cards.card_contents import Pile, answer_words, topic_piles
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import sheet
from boardgen.sheets.parts.glyphs import figures
from boardgen.sheets.parts.headline import headline, text_area
from boardgen.sheets.parts.placed_questions import misfit, ordered_questions, placed_questions, spare_questions
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.type_sizes import is_large_print

_NUMBER = 11.0
_PAD = 1.0
_GUTTER = 8.0
_SYMBOL = 5.5
_MOST_TOPICS = 24

Section = tuple[str, Sequence[tuple[str, Question]]]
"""A heading, which may be empty, and questions with their numbers."""


class _Row(NamedTuple):
    height: float
    item: Item
    heading: bool = False


def answer_sheets(ctx: Context, level: str = "", for_pupils: bool = False) -> list[Page]:
    """The key to this version's questions, if they have answers. Warns if they are too many or too few for the board.

    `level` is that of their set, which only the teacher's key gives away.
    """
    if finding := misfit(ctx.game):
        ctx.warn(finding)
    if answers_place(ctx.game) == "none":
        return []
    area, name = text_area(ctx), ctx.words.say("pieces.answers.sheet")
    note = ctx.words.say("pieces.answers.by_card" if ctx.game.asks else "pieces.answers.by_square")
    if for_pupils or answers_place(ctx.game) != "key":
        note = ctx.words.say("class.key.by_card" if ctx.game.asks else "class.key.by_square")
        note += f" {ctx.words.say('class.key.keeper')}" if for_pupils else ""
    names = (name, ctx.label, level and ctx.words.say("class.level", name=level))
    head, top = headline(ctx, area, " · ".join(filter(None, names)), note)
    if piles := topic_piles(ctx):
        legend, top = _topics(ctx, piles.values(), area._replace(y=top))
        head = Group((head, legend))
    brief = all(len(ctx.words.text(q.question)) <= 24 and len(answer_words(ctx, q)) <= 12 for q in ctx.game.questions)
    columns = 2 if brief and area.width > 150 else 1
    width = (area.width - _GUTTER * (columns - 1)) / columns
    rows = list(_rows(ctx, width, 12 if brief else 9.5, area.bottom - top))
    total = sum(row.height for row in rows)
    bottom = min(area.bottom, top + total / columns + max(row.height for row in rows) - 0.01)

    pages: list[list[Item]] = [[head]]
    column, y = 0, top
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        if y + row.height + (following.height if following and row.heading else 0) > bottom + 1e-6 and y > top:
            column += 1
            if column == columns:
                pages.append([])
                column, top, bottom = 0, area.y, area.bottom
            y = top
        pages[-1].append(moved(row.item, area.x + column * (width + _GUTTER), y))
        y += row.height
    return [sheet(ctx, as_read(ctx, items), name, first=items is pages[0], ruler=False) for items in pages]


def _topics(ctx: Context, piles: Collection[Pile], area: Box) -> tuple[Item, float]:
    """Each topic's colour, symbol and name, and the height at which the rest begins. Too many are only on the cards."""
    style = Style(size=9, weight=700, color=ctx.theme.palette.ink)
    items: list[Item] = []
    x, y = area.x, area.y
    for pile in piles if len(piles) <= _MOST_TOPICS else ():
        width = min(ctx.lettering.width(pile.name, style) + 11, area.width / (1 if is_large_print(ctx) else 2))
        if x + width > area.right:
            x, y = area.x, y + 7.5
        items += [
            Shape(rect(Box(x, y, width, 6), 3), pile.color, edge=0.25),
            ctx.icon(pile.icon, Box(x + 1.8, y + 0.6, 4.8, 4.8)),
            ctx.lettering.fit(pile.name, Box(x + 7.4, y, width - 9, 6), style, align="left", where=pile.where).item,
        ]
        x += width + 2
    return Group(tuple(items), label="topics"), y + 9 * bool(items)


def _sections(ctx: Context) -> Iterator[Section]:
    game = ctx.game
    if game.asks:
        yield "", [(str(number), each) for number, each in enumerate(ordered_questions(game, ctx.seed), 1)]
    placed = placed_questions(game, ctx.seed)
    for track in game.tracks:
        heading = ctx.words.track_name(track) if len(game.tracks) > 1 else ""
        own = {number: each for (key, number), each in placed.items() if key == track.key}
        yield heading, [(str(number), each) for number, each in own.items() if not track.path_of(number)]
        for path in track.paths:
            name = ctx.words.path_name(track, path.key)
            yield name, [(figures(number), own[number]) for number in path.squares if number in own]
    yield ctx.words.say("pieces.answers.left_over"), [("", each) for each in spare_questions(game, ctx.seed)]


def _rows(ctx: Context, width: float, size: float, tallest: float) -> Iterator[_Row]:
    palette = ctx.theme.palette
    plain = Style(size=size, color=palette.ink)
    bold = plain._replace(weight=800)
    piles = topic_piles(ctx)
    indent = _NUMBER + _SYMBOL * bool(piles)
    for heading, entries in _sections(ctx):
        if heading and entries:
            style = Style(size=12, weight=800, color=palette.accent)
            yield _Row(10, ctx.lettering.fit(heading, Box(0, 3, width, 6), style, align="left").item, heading=True)
        for index, (number, each) in enumerate(entries):
            left = indent + 4 + (7 if each.picture else 0)
            split = width * (0.68 if width > 100 else 0.62)
            question = ctx.lettering.block(ctx.words.text(each.question), split - left - 3, plain, where=each.where)
            answer = ctx.lettering.block(answer_words(ctx, each) or "–", width - split - 1, bold, where=each.where)
            pile, middle = piles.get(name_key(each.topic)), _PAD + question.line_height / 2
            lead = _badge(ctx, number, middle, pile.color if pile else palette.ask)
            if pile:
                lead.append(ctx.icon(pile.icon, Box(_NUMBER + 1.4, middle - 2.4, 4.8, 4.8)))
            if each.picture:
                lead.append(ctx.icon(each.picture, Box(indent + 2.5, 0.3, 5.6, 5.6)))
            while question.lines or answer.lines:  # more than once only for a text that is longer than a page
                (asked, question), (given, answer) = question.split(tallest - 12), answer.split(tallest - 12)
                yield _row(ctx, width, index % 2 == 0, lead, ((left, asked), (split, given)), number)
                lead = []


def _badge(ctx: Context, number: str, y: float, color: str) -> list[Item]:
    """The number in a frame, so that it is never read as the start of a sum."""
    if not number:
        return []
    box, style = Box(1, y - 2.2, _NUMBER - 1, 4.4), Style(size=9, weight=800, color=ctx.theme.palette.ink)
    frame = Shape(rect(box, 2.2), color, edge=0.25)
    return [frame, ctx.lettering.line(number, box.centre[0], y + ctx.lettering.cap_height(style) / 2, style, "centre")]


def _row(
    ctx: Context, width: float, striped: bool, lead: list[Item], cells: Sequence[tuple[float, TextBlock]], number: str
) -> _Row:
    height = max(block.height for _, block in cells) + 2 * _PAD
    items = [*lead, *(block.at(x, _PAD) for x, block in cells)]
    if ctx.ink != "color":
        items.append(Shape(polyline([(0, height), (width, height)]), stroke=ctx.theme.palette.soft_ink, width=0.08))
    elif striped:
        items.insert(0, Shape(rect(Box(0, 0, width, height), 1), mix(ctx.theme.palette.tint, WHITE, 0.25)))
    return _Row(height, Group(tuple(items), label=f"answer:{number}"))
