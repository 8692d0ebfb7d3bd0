"""What is on each card of a game, before it is drawn."""

from dataclasses import dataclass

from boardgen.drawing.color import WHITE, luminance, mix
from boardgen.model.effects import NO_EFFECTS, Effects
from boardgen.model.text import Icon
from boardgen.problems import Where
from boardgen.sheets.context import Context
from boardgen.sheets.parts.placed_questions import ordered_questions
from boardgen.wording.phrases import capital


@dataclass(frozen=True)
class Pile:
    """What the cards of one deck have in common. The colour is light enough to write on."""

    name: str
    color: str
    icon: Icon
    where: Where | None = None


@dataclass(frozen=True)
class CardFace:
    pile: Pile
    text: str
    """The question, or what a chance card does."""
    flavour: str = ""
    choices: tuple[str, ...] = ()
    number: int | None = None
    picture: Icon | None = None
    effects: Effects = NO_EFFECTS
    where: Where | None = None

    @property
    def length(self) -> int:
        """Of all its words."""
        return len(self.text) + len(self.flavour) + sum(map(len, self.choices))


def piles(ctx: Context) -> tuple[Pile, list[Pile]]:
    """That of the questions, and one for each deck."""
    words, theme = ctx.words, ctx.theme
    colors = (theme.palette.card, theme.palette.wait, theme.palette.gain, theme.palette.pay, theme.palette.swap)
    decks = []
    for index, deck in enumerate(ctx.game.decks.values()):
        color = _light(deck.color) if deck.color else colors[index % len(colors)]
        decks.append(Pile(capital(words.text(deck.name)), color, deck.icon or theme.icons["card"], deck.name.where))
    return Pile(words.say("pieces.cards.question"), theme.palette.ask, theme.icons["ask"]), decks


def card_faces(ctx: Context) -> list[CardFace]:
    """Every card to print, copies included: the questions, and then each deck."""
    game, words = ctx.game, ctx.words
    questions, decks = piles(ctx)
    faces: list[CardFace] = []
    if game.asks:
        for number, each in enumerate(ordered_questions(game, ctx.seed), 1):
            face = CardFace(
                pile=questions,
                text=words.text(each.question),
                choices=tuple(map(words.text, each.choices)),
                number=number,
                picture=each.picture,
                where=(each.question and each.question.where) or each.where,
            )
            faces.append(face)
    track = game.tracks[0] if len(game.tracks) == 1 else None
    for deck, pile in zip(game.decks.values(), decks, strict=True):
        for card in deck.cards:
            flavour, deed = words.text(card.text), words.sentences(card.effects, track) if card.effects else ""
            face = CardFace(
                pile=pile,
                text=deed or flavour,
                flavour=flavour if deed else "",
                picture=card.icon,
                effects=card.effects,
                where=card.text.where if card.text else card.where,
            )
            faces += [face] * card.copies
    return faces


def _light(color: str) -> str:
    while luminance(color) < 0.45:
        color = mix(color, WHITE, 0.15)
    return color
