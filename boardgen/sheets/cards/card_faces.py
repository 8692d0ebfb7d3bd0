"""Draws the two sides of a card."""

from math import inf
from typing import NamedTuple

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, circle, polyline, rect
from boardgen.drawing.text.lettering import Fitted, Phrase, Style
from boardgen.model.question_places import answers_place
from boardgen.model.questions import LETTERS
from boardgen.model.text import Icon
from boardgen.sheets.cards.card_choices import with_choices
from boardgen.sheets.cards.card_contents import CardFace, Pile
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import stamp_spot
from boardgen.sheets.parts.signs import sign
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.type_sizes import is_large_print

DRIFT = 4.0
"""How far the two sides of a sheet may be out of line."""
_RIM = 2.2
_HEAD = 8.0
_BACK_HEAD = 7.0
_SHORT = 14
"""So many letters, or fewer, are set very large."""
_SMALL = 7
"""In points."""


class CardWords(NamedTuple):
    """The words of a card, set in their places."""

    front: Fitted
    picture: Box | None
    """The room that they leave for a picture or a sign."""
    answer: Fitted | None

    @property
    def fit(self) -> bool:
        return self.front.fits and (self.answer is None or self.answer.fits)


def lettered(ctx: Context, face: CardFace, card: Box) -> CardWords:
    """The words of a card, as large as they fit."""
    body = Box(_RIM + 2.2, _RIM + _HEAD + 1.5, card.width - 2 * _RIM - 4.4, card.height - 2 * _RIM - _HEAD - 4.7)
    answer = None
    if face.answer and answers_place(ctx.game) == "card":
        answer = _small_answer(ctx, face, card)
        body = body._replace(height=answer.box.y - 1.8 - body.y)
    elif face.answer:
        safe = card.inset(DRIFT + 1)
        style = Style(size=_largest(_letters(ctx, face.answer), card), weight=800, color=ctx.theme.palette.ink)
        room = safe._replace(y=safe.y + _BACK_HEAD, height=safe.height - _BACK_HEAD)
        answer = ctx.lettering.fit(face.answer, room, style, _SMALL + 1, where=face.where)
    room, picture = _places(face, body)
    return CardWords(_main_words(ctx, face, room, card), picture, answer)


def _letters(ctx: Context, text: str) -> float:
    """A formula counts for the room that it takes, and not for what had to be typed."""
    if len(text) <= _SHORT or text.replace(" ", "").isalpha():
        return len(text)
    style = Style(size=10, weight=700)
    return min(len(text), ctx.lettering.width(text, style) / ctx.lettering.width("n", style))


def _largest(letters: float, card: Box) -> float:
    """In points. Large cards are chosen for their large type."""
    area = card.width * card.height
    usual = 12 if area < 5000 else 15 if area < 9000 else 20 if area < 20000 else 28
    return max(20, usual * 1.6) if letters <= _SHORT else usual


def _main_words(ctx: Context, face: CardFace, room: Box, card: Box) -> Fitted:
    letters = inf if face.choices else _letters(ctx, face.text) + len(face.flavour)
    style = Style(size=_largest(letters, card), weight=700, color=ctx.theme.palette.ink)
    if face.choices and (fitted := with_choices(ctx, face, room, style.size)):
        return fitted
    spans = [Phrase(face.text), *(Phrase(f"\n{LETTERS[at]}) {each}") for at, each in enumerate(face.choices))]
    if face.flavour:
        spans.insert(0, Phrase(face.flavour + "\n", style._replace(weight=400, italic=True)))
    return ctx.lettering.fit(spans, room, style, where=face.where)


def _small_answer(ctx: Context, face: CardFace, card: Box) -> Fitted:
    """At the foot, where a thumb can hide it, and clear of a group's mark."""
    style = Style(size=_SMALL if card.width < 80 else 9, weight=700, color=ctx.theme.palette.ink)
    lead = Phrase(ctx.words.say("class.card.answer_is") + " ", style._replace(weight=400))
    height = (card.height - 2 * _RIM - _HEAD) * 0.4
    room = Box(_RIM + 2.2, card.height - _RIM - 0.8 - height, card.width - 2 * _RIM - 10, height)
    return ctx.lettering.fit([lead, Phrase(face.answer)], room, style, _SMALL, "left", "bottom", where=face.where)


def front(ctx: Context, face: CardFace, card: Box, frame: Item, words: CardWords, mark: str = "") -> Group:
    """`mark` stands before the number, and tells the sets and versions of one game apart."""
    palette = ctx.theme.palette
    items: list[Item] = [frame, words.front.item]
    if place := words.picture:
        if face.picture and not face.length:
            place = _filling(ctx, face.picture, place)
        track = ctx.game.tracks[0] if len(ctx.game.tracks) == 1 else None
        items.append(
            ctx.icon(face.picture, place) if face.picture else sign(ctx, face.effects, track, None, place.inset(1.2))
        )
    if words.answer and answers_place(ctx.game) == "card":
        y = words.answer.box.y - 0.7
        rule = Shape(polyline([(_RIM, y), (card.width - _RIM, y)]), stroke=palette.soft_ink, width=0.12, cap="butt")
        items.append(Group((rule, words.answer.item), label="card-answer"))
    if face.number is not None:
        style = Style(size=13, weight=900, color=palette.ink)
        baseline = _RIM + (_HEAD + ctx.lettering.cap_height(style)) / 2
        small = [Phrase(f"{mark} ", style._replace(size=_SMALL, weight=600))] if mark else []
        number = [*small, Phrase(str(face.number))] if small else str(face.number)
        items.append(ctx.lettering.line(number, card.width - _RIM - 2.6, baseline, style, "right"))
    items.append(stamp_spot(card.width - _RIM - 4, card.height - _RIM - 2))
    return Group(as_read(ctx, items, card), label="card" if face.number is None else f"card:{face.number}")


def answer_back(ctx: Context, face: CardFace, card: Box, answer: Fitted) -> Group:
    """The answer under the card's number, so that a sheet which went through the printer wrongly gives itself away."""
    palette = ctx.theme.palette
    style = Style(size=8.5, weight=700, color=palette.ink)
    words = ctx.words.say("class.card.answer_to", n=face.number)
    width = min(card.width - 2 * DRIFT, ctx.lettering.width(words, style) + 11)
    pill = Box((card.width - width) / 2, DRIFT + 1, width, _BACK_HEAD - 1)
    items = (
        Shape(rect(pill, pill.height / 2), face.pile.color, edge=0.2),
        ctx.icon(face.pile.icon, Box(pill.x + 1.8, pill.y + 0.6, pill.height - 1.2, pill.height - 1.2)),
        ctx.lettering.fit(words, Box(pill.x + 7, pill.y, width - 9, pill.height), style, leading=1).item,
        answer.item,
    )
    return Group(as_read(ctx, items, card), label=f"back:{face.number}")


def _filling(ctx: Context, picture: Icon, place: Box) -> Box:
    """The box in which an icon, without the blank around it, fills this place."""
    if picture.source == "user":
        return place
    drawn = bounds(ctx.icon(picture, place))
    scale = min(place.width / max(drawn.width, 1), place.height / max(drawn.height, 1), 2) * 0.94
    x, y = (place.centre[axis] - (drawn.centre[axis] - (place.x, place.y)[axis]) * scale for axis in (0, 1))
    return Box(x, y, place.width * scale, place.height * scale)


def back(ctx: Context, pile: Pile, card: Box) -> Group:
    """An emblem on bare paper. With no frame and no cut lines, a back that has drifted still looks right."""
    theme = ctx.theme
    safe = card.inset(DRIFT + 1.5)
    radius = min(safe.width / 2, (safe.height - 10) / 2, 22)
    x, top = card.width / 2, card.height / 2 - radius - 5
    disc = Box(x - radius, top, 2 * radius, 2 * radius)
    large = Style("title", 14, theme.fonts.title_weight, color=theme.palette.accent)
    small = Style(size=7, weight=700, color=theme.palette.soft_ink)
    title, line = ctx.game.title, Box(safe.x, disc.bottom + 0.6, safe.width, 6)
    below = ctx.lettering.fit(
        ctx.words.text(title), line._replace(y=line.bottom, height=3.4), small, 3, leading=1, where=title.where
    )
    items: tuple[Item, ...] = (
        Shape(circle(disc.centre, radius), pile.color, theme.palette.ink),
        Shape(circle(disc.centre, radius - 1.3), stroke=WHITE, width=0.4, role="backdrop"),
        ctx.icon(pile.icon, disc.inset(radius * 0.33)),
        ctx.lettering.fit(pile.name, line, large, 4, where=pile.where).item,
        *([] if is_large_print(ctx) and not below.fits else [below.item]),
    )
    return Group(items, key="card-back", label="back")


def _places(face: CardFace, body: Box) -> tuple[Box, Box | None]:
    """Where the words go, and the picture or sign if there is one: beside them on a wide card, or else above."""
    if not (face.picture or face.effects):
        return body, None
    if face.picture and not (face.length or face.effects):
        return body, body
    own = face.picture is not None and face.picture.source == "user"
    if body.width > 1.5 * body.height:
        side = body.width * (0.45 if own else 0.29)
        return body._replace(x=body.x + side + 1.5, width=body.width - side - 1.5), body._replace(width=side)
    side = body.height * (0.58 if own else 0.33)
    return body._replace(y=body.y + side + 1, height=body.height - side - 1), body._replace(
        y=body.y + 1, height=side - 1
    )


def framed(ctx: Context, pile: Pile, card: Box, mark: str = "") -> Group:
    """It keeps clear of the cuts, so that a cut that is a little off does not show."""
    palette = ctx.theme.palette
    inner, radius = card.inset(_RIM), max(1.0, ctx.theme.style.corner)
    head = Box(inner.x, inner.y, inner.width, _HEAD)
    style = Style(size=9.5, weight=800, color=palette.ink)
    name = Box(head.x + 9, head.y + 0.5, head.width - 22 - 2 * len(mark), _HEAD - 1)
    name, leading = (name.inset(0, -0.2), 0.95) if is_large_print(ctx) else (name, 1.15)
    line = mix(pile.color, palette.ink, 0.45)
    items = (
        Group((Shape(rect(head), pile.color),), clip=rect(inner, radius)),
        Shape(rect(inner, radius), stroke=line, width=0.35),
        Shape(polyline([(head.x, head.bottom), (head.right, head.bottom)]), stroke=line, width=0.2, cap="butt"),
        ctx.icon(pile.icon, Box(head.x + 1.6, head.y + 0.9, 6.2, 6.2)),
        ctx.lettering.fit(pile.name, name, style, 4, "left", leading=leading, where=pile.where).item,
    )
    return Group(items, key="card-frame")
