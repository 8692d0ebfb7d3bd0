"""The keys of a square and of a card: looks, and the effects that each can have."""

from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.effects import Effects
from boardgen.model.game import Card
from boardgen.model.track import Square
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.keys.effect_keys import (
    ANY_TEXT,
    EFFECTS,
    INSTEAD,
    TEXT,
    effects_but,
    effects_named,
    make_effects,
    warn_of_empty_offer,
)
from boardgen.reading.keys.picture_keys import ANY_PICTURE
from boardgen.reading.syntax.nodes import Node, Scalar
from boardgen.reading.values.assets import COLOR
from boardgen.reading.values.entries import Entry, Gap
from boardgen.reading.values.kinds import flag, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Made, Record, taken_for
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed


def _apart(made: Made, values: dict[str, Any]) -> dict[str, Any]:
    """Gathers the effects among a record's values under the name `effects`."""
    effects = taken_for(Effects, values)
    return values | {"effects": make_effects(made, **effects)}


def _checked(scope: Scope, entry: Entry, made: Square | Card) -> Square | Card:
    warn_of_empty_offer(scope, entry, made.effects)
    return made


def _square_text(node: Scalar, key: str) -> dict[str, Node] | Gap:
    if not node.quoted and spelling.squash(node.text) == "plain":
        return Gap.CLEARED
    alone = None if node.quoted or "." in node.text else spelling.as_number(node.text)
    if alone is not None:
        act = f"go_to: {alone}" if node.text[0].isdigit() else f"move: {alone}"
        raise Mistake(
            msg("A number alone, {text}, could be a move or something to print.", text=shown(node.text)),
            msg(
                "Write `{key}: {{{act}}}` to move the piece, or `{key}: {{text: {text}}}` to print it.",
                key=key,
                act=act,
                text=node.text,
            ),
        )
    return {"text": node}


NAME = Key("name", TEXT, "Its name, on the board and in the rules.", looks=True, hints=("title", "label"))
PICTURE = Key(
    "icon", ANY_PICTURE, "An icon's name, an emoji, or a picture file.", looks=True, hints=("image", "picture", "emoji")
)
PAINT = Key("color", COLOR, 'A colour: `red`, or `"#c00000"`.', aliases=("colour",), looks=True)
STORY = Key("story", TEXT, "Flavour for the rule sheet.", looks=True, hints=("description",))

SQUARE = Record(
    "square",
    msg("in a square"),
    [
        NAME,
        PICTURE,
        PAINT,
        Key("text", TEXT, "Words to print in the square. They do not change play.", looks=True),
        STORY,
        *EFFECTS.values(),
        Key(
            "sent_by",
            UserKeyed(spelling.any_squares, INSTEAD, limits.SENDERS, "{18: {miss_turns: 1}}", keep=Scope.keep_squares),
            "By square: effects that replace this square's own when that square sent the piece here.",
        ),
        Key(
            "passing",
            Record(
                "passing",
                msg("in `passing`"),
                effects_named("pay", "gain", "gain_joker", "may_take_bets", "may_bet", "optional"),
                make_effects,
                "{gain: 1}",
            ),
            "What happens to a piece that walks forwards over this square without stopping.",
        ),
        Key("stop", flag(), "Every piece must stop here, whatever is left of its throw."),
    ],
    lambda made, **values: Square(**_apart(made, values), where=made.where),
    "{name: Bridge, go_to: 12}",
    short=_square_text,
    finish=_checked,
    short_schema=ANY_TEXT,
)

CARD = Record(
    "card",
    msg("on a card"),
    [
        Key("text", TEXT, "Flavour. What the card does is worded from its effects.", looks=True),
        PICTURE,
        Key("copies", number(1, limits.CARDS), "How many of this card the deck has. Default: 1.", hints=("count",)),
        *effects_but("trap", "ask", "draw"),
    ],
    lambda made, **values: Card(**_apart(made, values), where=made.where),
    "{text: A fair wind, move: 2}",
    short=lambda node, key: {"text": node},
    finish=_checked,
    short_schema=ANY_TEXT,
)
