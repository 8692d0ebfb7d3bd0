"""The kit's pawns, dice, counters and cards, each as a small SVG picture."""

from collections.abc import Sequence

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Item, Page
from boardgen.drawing.shapes import moved
from boardgen.drawing.svg.svg_writer import svg
from boardgen.drawing.text.lettering import Style
from boardgen.drawing.text.maths.formula_finder import stretches
from boardgen.model.dice import Dice, Face, Faces
from boardgen.model.game import Counter
from boardgen.model.handout import name_key
from boardgen.model.questions import Question
from boardgen.model.text import Icon
from boardgen.model.throwers import thrower
from boardgen.model.track import Track
from boardgen.preview.views import Json
from boardgen.sheets.cards.card_contents import CardFace, piles, topic_piles
from boardgen.sheets.cards.card_faces import framed, front, lettered
from boardgen.sheets.context import Context
from boardgen.sheets.parts.seat_marks import seal
from boardgen.sheets.tokens.pawns import standing, standing_rival
from boardgen.sheets.tokens.throwing.face_marks import face_mark
from boardgen.sheets.tokens.throwing.pyramids import pyramid_glyph
from boardgen.sheets.tokens.throwing.sticks import flat_stick_glyph
from boardgen.themes import SeatLook

_PAWN = Box(0, 0, 17.6, 25.6)
_TILE = Box(0, 0, 20, 20)
_CARDS = (Box(0, 0, 63, 36), Box(0, 0, 63, 42.5), Box(0, 0, 95, 63.75), Box(0, 0, 190, 127.5))
"""A screen shows each as large as the others, so the smallest on which the words fit has the largest type."""
_EASY_TYPE = 9


def _picture(box: Box, items: Sequence[Item]) -> str:
    return svg(Page(box.width, box.height, tuple(items)))


def pawn_picture(ctx: Context, track: Track, look: int) -> str:
    return _picture(_PAWN, [standing(ctx, track, look, ctx.game.max_players, _PAWN.inset(0.8))])


def rival_picture(ctx: Context) -> str:
    return _picture(_PAWN, [standing_rival(ctx, _PAWN.inset(0.8))])


def seal_picture(ctx: Context, player: SeatLook) -> str:
    """What marks a player's bet."""
    return _picture(_TILE, [seal(ctx, player, _TILE.centre, _TILE.width * 0.88)])


def icon_picture(ctx: Context, icon: Icon, color: str | None = None) -> str:
    return _picture(_TILE, [ctx.icon(icon, _TILE.inset(2), recolor={ctx.theme.key_color: color} if color else None)])


def counter_picture(ctx: Context, counter: Counter) -> str:
    return icon_picture(ctx, counter.icon or ctx.theme.icons["counter"], counter.color or ctx.theme.palette.finish)


def face_tile(ctx: Context, track: Track, dice: Dice, face: Face) -> str:
    """What one die, spinner, card or stick shows."""
    thing = thrower(dice, track.play_with)
    if thing.kind == "pyramid" and isinstance(face, int):
        return _picture(_TILE, [moved(pyramid_glyph(ctx, face).items, 1.9, 9.6, 1.5)])
    if thing.kind == "flat_sticks" and not thing.table:
        return _picture(_TILE, [moved(flat_stick_glyph(ctx, bool(face)).items, 7.1, 10, 1.7)])
    return _picture(_TILE, [moved(face_mark(ctx, track, thing, face, 14, pips=thing.kind == "cube"), *_TILE.centre)])


def throw_tiles(ctx: Context, track: Track, dice: Dice, faces: Faces) -> list[str]:
    return [face_tile(ctx, track, dice, face) for face in faces]


def question_card(ctx: Context, question: Question) -> str:
    """Without the choices, which are buttons, and never with the answer."""
    pile = topic_piles(ctx).get(name_key(question.topic), piles(ctx)[0])
    return _card(ctx, CardFace(pile, ctx.words.text(question.question), picture=question.picture))


def chance_card(ctx: Context, track: Track, deck: str, number: int) -> str:
    card, pile = ctx.game.decks[deck].cards[number], piles(ctx)[1][list(ctx.game.decks).index(deck)]
    flavour, deed = ctx.words.text(card.text), ctx.words.sentences(card.effects, track) if card.effects else ""
    return _card(ctx, CardFace(pile, deed or flavour, flavour if deed else "", picture=card.icon, effects=card.effects))


def _card(ctx: Context, face: CardFace) -> str:
    for card in _CARDS[face.picture is not None :]:
        words = lettered(ctx, face, card)
        if words.fit and words.front.size >= _EASY_TYPE and not words.front.broken:
            break
    return _picture(card, [front(ctx, face, card, framed(ctx, face.pile, card), words)])


def formula_view(ctx: Context, words: str) -> Json | None:
    """An answer or a choice with a formula, and its width in `ems`. Other words are left to the browser."""
    if not (ctx.game.quiz.sets_formulas(ctx.game.questions) and any(each.formula for each in stretches(words))):
        return None
    style = Style(size=14, weight=700, color=ctx.theme.palette.ink)
    block = ctx.lettering.block(words, 60, style)
    box = Box(0, 0, block.width + 2, block.height + 1)
    return {"picture": _picture(box, [block.at(1, 0.5)]), "ems": round(box.width / (style.size * PT) * 1.1, 2)}
