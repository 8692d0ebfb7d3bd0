"""All that a game is played with, in words and in the drawings of the token and card sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, polyline, rect
from boardgen.model.question_places import answers_place
from boardgen.sheets.cards.card_contents import Pile, piles
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import track_color
from boardgen.sheets.parts.people import people
from boardgen.sheets.tokens.flats import flat_samples
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.tokens.pawns import standing, standing_rival
from boardgen.sheets.tokens.piece_words import bet_words, flat_words, pawn_words, rival_words, thrower_words
from boardgen.sheets.tokens.reminders import Reminder, reminders
from boardgen.sheets.tokens.supplies import Supplies, supplies
from boardgen.sheets.tokens.throwing.dice_kinds import thrower_samples

_MOST_SHOWN, _MOST_NAMED = 3, 12
_UPRIGHT = Box(0, 0, 16, 24)
_CARD = Box(0, 0, 17, 24)


class Need(NamedTuple):
    words: str
    samples: Sequence[Cutout]
    """A few of the pieces, to be shown side by side."""
    named: bool = False
    """Whether they are people's pawns, of which none may be left out or hidden."""


def needs(ctx: Context, players: int | None = None) -> list[str]:
    """What this many players need besides the board, or the most that the game allows. Spares are not counted."""
    return [need.words for need in inventory(ctx, players)]


def inventory(ctx: Context, players: int | None = None) -> list[Need]:
    """As `needs`, with pictures."""
    game, say = ctx.game, ctx.words.say
    stock = supplies(game, players)
    found = [Need(pawn_words(ctx, stock), _pawns(ctx, stock), bool(people(ctx)))]
    found += [Need(words, [Cutout(16, 24, standing_rival(ctx, _UPRIGHT))]) for words in rival_words(ctx)]
    for kind, (track, thing) in enumerate(stock.throwers):
        found.append(Need(thrower_words(ctx, track, thing), thrower_samples(ctx, track, thing, kind)))
    flats = zip((*flat_words(ctx, stock), *bet_words(ctx, stock)), flat_samples(ctx, stock), strict=True)
    found += [Need(words, samples) for words, samples in flats]
    questions, decks = piles(ctx)
    if game.asks and game.questions:
        found.append(Need(say("pieces.need.question_cards", n=len(game.questions)), [_card(ctx, questions)] * 2))
    if answers_place(game) == "key":
        found.append(Need(say("class.checks.need_key"), [_answer_key(ctx)]))
    for deck, pile in zip(game.decks.values(), decks, strict=True):
        cards = sum(card.copies for card in deck.cards)
        found.append(Need(say("pieces.need.deck", n=cards, name=pile.name), [_card(ctx, pile)] * min(2, cards)))
    if long_turns := reminders(ctx):
        words = say("leaflet.reminders", n=stock.players * len(long_turns))
        found.append(Need(words, [_reminder(ctx, each) for each in long_turns[:_MOST_SHOWN]]))
    return found


def _pawns(ctx: Context, stock: Supplies) -> list[Cutout]:
    tracks = ctx.game.tracks
    seats = [(track, seat) for seat in stock.seats for track in tracks]
    seats = seats[: _MOST_NAMED if people(ctx) else max(_MOST_SHOWN, len(tracks))]
    return [Cutout(16, 24, standing(ctx, track, seat, stock.players, _UPRIGHT)) for track, seat in seats]


def _card(ctx: Context, pile: Pile) -> Cutout:
    """The pile's colour and emblem. Its words would be too small."""
    ink, disc = ctx.theme.palette.ink, Box(2.5, 6, 12, 12)
    items = (Shape(rect(_CARD, 1.8), pile.color, ink, 0.45), Shape(circle(disc.centre, 6.6), WHITE))
    return Cutout(_CARD.width, _CARD.height, Group((*items, ctx.icon(pile.icon, disc.inset(1)))))


def _answer_key(ctx: Context) -> Cutout:
    """A sheet with ticked lines."""
    palette = ctx.theme.palette
    items: list[Item] = [Shape(rect(_CARD, 0.6), WHITE, palette.ink, 0.45)]
    for y in (5, 9.7, 14.3, 19):
        tick = polyline([(2.4, y), (3.6, y + 1.2), (5.6, y - 1.3)])
        line = polyline([(7.4, y + 0.4), (14.4, y + 0.4)])
        items += [Shape(each, stroke=palette.soft_ink, width=0.5, role="mark") for each in (tick, line)]
    return Cutout(_CARD.width, _CARD.height, Group(tuple(items)))


def _reminder(ctx: Context, reminder: Reminder) -> Cutout:
    """Its colours, with lines for the words."""
    palette, edge = ctx.theme.palette, rect(_CARD, 1.8)
    color = track_color(ctx, reminder.track) if len(ctx.game.tracks) > 1 else palette.accent
    items: list[Item] = [
        Shape(edge, WHITE),
        Group((Shape(rect(Box(0, 0, _CARD.width, 5)), mix(color, WHITE, 0.6), edge=0.3),), clip=edge),
        Shape(edge, stroke=color, width=0.6),
    ]
    for y in (8, 11.3, 14.6, 17.9, 21.2):
        line = Shape(polyline([(5.6, y), (14.4, y)]), stroke=palette.soft_ink, width=0.5, role="mark")
        items += [Shape(circle((3, y), 1), color, role="mark"), line]
    return Cutout(_CARD.width, _CARD.height, Group(tuple(items)))
