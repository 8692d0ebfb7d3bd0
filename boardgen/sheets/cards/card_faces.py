"""Draws the two sides of a card."""

from dataclasses import replace

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, circle, polyline, rect
from boardgen.drawing.text.lettering import Fitted, Phrase, Style
from boardgen.model.questions import LETTERS
from boardgen.model.text import Icon
from boardgen.sheets.cards.card_choices import with_choices
from boardgen.sheets.cards.card_contents import CardFace, Pile
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import stamp_spot
from boardgen.sheets.parts.signs import sign

DRIFT = 4.0
"""How far the two sides of a sheet may be out of line."""
_RIM = 2.2
_HEAD = 8.0


def lettered(ctx: Context, face: CardFace, card: Box) -> Fitted:
    """The words of a card, as large as they fit."""
    palette = ctx.theme.palette
    size = 20 if face.length <= 14 and not face.choices else 12 if card.width < 80 else 15
    style = Style(size=size, weight=700, color=palette.ink)
    if face.choices and (fitted := with_choices(ctx, face, _places(face, card)[0], size)):
        return fitted
    spans = [Phrase(face.text), *(Phrase(f"\n{LETTERS[at]}) {each}") for at, each in enumerate(face.choices))]
    if face.flavour:
        spans.insert(0, Phrase(face.flavour + "\n", replace(style, weight=400, italic=True)))
    return ctx.lettering.fit(spans, _places(face, card)[0], style, where=face.where)


def front(ctx: Context, face: CardFace, card: Box, frame: Item, words: Fitted) -> Group:
    palette = ctx.theme.palette
    items: list[Item] = [frame, words.item]
    if place := _places(face, card)[1]:
        if face.picture and not face.length:
            place = _filling(ctx, face.picture, place)
        track = ctx.game.tracks[0] if len(ctx.game.tracks) == 1 else None
        items.append(
            ctx.icon(face.picture, place) if face.picture else sign(ctx, face.effects, track, None, place.inset(1.2))
        )
    if face.number is not None:
        style = Style(size=13, weight=900, color=palette.ink)
        baseline = _RIM + (_HEAD + ctx.lettering.cap_height(style)) / 2
        items.append(ctx.lettering.line(str(face.number), card.width - _RIM - 2.6, baseline, style, "right"))
    items.append(stamp_spot(card.width - _RIM - 4, card.height - _RIM - 2))
    return Group(tuple(items), label="card" if face.number is None else f"card:{face.number}")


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
    items = (
        Shape(circle(disc.centre, radius), pile.color, theme.palette.ink),
        Shape(circle(disc.centre, radius - 1.3), stroke=WHITE, width=0.4, role="backdrop"),
        ctx.icon(pile.icon, disc.inset(radius * 0.33)),
        ctx.lettering.fit(pile.name, line, large, 4, where=pile.where).item,
        ctx.lettering.fit(
            ctx.words.text(title), replace(line, y=line.bottom, height=3.4), small, 3, leading=1, where=title.where
        ).item,
    )
    return Group(items, key="card-back", label="back")


def _places(face: CardFace, card: Box) -> tuple[Box, Box | None]:
    """Where the words go, and the picture or sign if there is one: beside them on a wide card, or else above."""
    body = Box(_RIM + 2.2, _RIM + _HEAD + 1.5, card.width - 2 * _RIM - 4.4, card.height - 2 * _RIM - _HEAD - 4.7)
    if not (face.picture or face.effects):
        return body, None
    if face.picture and not (face.length or face.effects):
        return body, body
    own = face.picture is not None and face.picture.source == "user"
    if body.width > 1.5 * body.height:
        side = body.width * (0.45 if own else 0.29)
        return replace(body, x=body.x + side + 1.5, width=body.width - side - 1.5), replace(body, width=side)
    side = body.height * (0.58 if own else 0.33)
    return replace(body, y=body.y + side + 1, height=body.height - side - 1), replace(
        body, y=body.y + 1, height=side - 1
    )


def framed(ctx: Context, pile: Pile, card: Box) -> Group:
    """It keeps clear of the cuts, so that a cut that is a little off does not show."""
    palette = ctx.theme.palette
    inner, radius = card.inset(_RIM), max(1.0, ctx.theme.style.corner)
    head = Box(inner.x, inner.y, inner.width, _HEAD)
    style = Style(size=9.5, weight=800, color=palette.ink)
    name = Box(head.x + 9, head.y + 0.5, head.width - 22, _HEAD - 1)
    line = mix(pile.color, palette.ink, 0.45)
    items = (
        Group((Shape(rect(head), pile.color),), clip=rect(inner, radius)),
        Shape(rect(inner, radius), stroke=line, width=0.35),
        Shape(polyline([(head.x, head.bottom), (head.right, head.bottom)]), stroke=line, width=0.2, cap="butt"),
        ctx.icon(pile.icon, Box(head.x + 1.6, head.y + 0.9, 6.2, 6.2)),
        ctx.lettering.fit(pile.name, name, style, 4, "left", where=pile.where).item,
    )
    return Group(items, key="card-frame")
