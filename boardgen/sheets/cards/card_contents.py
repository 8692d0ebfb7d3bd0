"""What is on each card of a game, before it is drawn."""

from typing import NamedTuple

from boardgen.drawing.color import WHITE, luminance, mix
from boardgen.model.effects import NO_EFFECTS, Effects
from boardgen.model.game import Game
from boardgen.model.handout import name_key
from boardgen.model.question_places import answers_place
from boardgen.model.questions import LETTERS, Question
from boardgen.model.text import Icon
from boardgen.problems import Where
from boardgen.sheets.context import Context
from boardgen.sheets.parts.placed_questions import ordered_questions
from boardgen.sheets.topic_looks import topic_looks


class Pile(NamedTuple):
    """What the cards of one deck have in common. The colour is light enough to write on."""

    name: str
    color: str
    icon: Icon
    where: Where | None = None


class CardFace(NamedTuple):
    pile: Pile
    text: str
    """The question, or what a chance card does."""
    flavour: str = ""
    choices: tuple[str, ...] = ()
    answer: str = ""
    """Only if it is printed on the card or on its back."""
    number: int | None = None
    picture: Icon | None = None
    effects: Effects = NO_EFFECTS
    where: Where | None = None

    @property
    def length(self) -> int:
        """Of all its words."""
        return len(self.text) + len(self.flavour) + sum(map(len, self.choices))


def is_folded(game: Game) -> bool:
    return answers_place(game) == "back" and game.handout.print_answers == "fold"


def needs_two_sides(game: Game) -> bool:
    return answers_place(game) == "back" and not is_folded(game)


def piles(ctx: Context) -> tuple[Pile, list[Pile]]:
    """That of the questions, and one for each deck."""
    words, theme = ctx.words, ctx.theme
    colors = (theme.palette.card, theme.palette.wait, theme.palette.gain, theme.palette.pay, theme.palette.swap)
    decks = []
    for index, deck in enumerate(ctx.game.decks.values()):
        color = _light(deck.color) if deck.color else colors[index % len(colors)]
        decks.append(
            Pile(words.capital(words.text(deck.name)), color, deck.icon or theme.icons["card"], deck.name.where)
        )
    return Pile(words.say("pieces.cards.question"), theme.palette.ask, theme.icons["ask"]), decks


def topic_piles(ctx: Context) -> dict[str, Pile]:
    """By the `name_key` of each topic. There are none where all the questions have the same one."""
    if len({name_key(each.topic) for each in ctx.game.questions}) < 2 and len(ctx.game.handout.all_topics) < 2:
        return {}
    return {
        key: Pile(ctx.words.capital(ctx.words.text(look.name)), look.color, look.icon, look.name.where)
        for key, look in topic_looks(ctx.game).items()
    }


def answer_words(ctx: Context, question: Question, between: str = "\n") -> str:
    """A right choice has its letter before it."""
    right = [f"{LETTERS[place]})\xa0{ctx.words.text(question.choices[place])}" for place in question.right]
    return between.join(right) or ctx.words.text(question.answer)


def card_faces(ctx: Context) -> list[CardFace]:
    """Every card to print, copies included: the questions, pile by pile, and then each deck."""
    game, words = ctx.game, ctx.words
    questions, decks = piles(ctx)
    faces: list[CardFace] = []
    if game.asks:
        by_topic, place = topic_piles(ctx), answers_place(game)
        for number, each in enumerate(ordered_questions(game, ctx.seed), 1):
            face = CardFace(
                pile=by_topic.get(name_key(each.topic), questions),
                text=words.text(each.question),
                choices=tuple(map(words.text, each.choices)),
                answer=answer_words(ctx, each, ", " if place == "card" else "\n") if place != "key" else "",
                number=number,
                picture=each.picture and each.picture.uncut,
                where=(each.question and each.question.where) or each.where,
            )
            faces.append(face)
        order = {pile: index for index, pile in enumerate([*by_topic.values(), questions])}
        faces.sort(key=lambda face: order[face.pile])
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
