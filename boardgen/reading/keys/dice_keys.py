"""The keys for what is thrown, spun or drawn, and for the colours that it can name."""

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.dice import Dice, Face
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake
from boardgen.reading.keys.effect_keys import WORDS
from boardgen.reading.syntax.nodes import Items, Node, Pairs
from boardgen.reading.values.assets import COLOR
from boardgen.reading.values.entries import Gap, Section
from boardgen.reading.values.kinds import (
    Definitions,
    Either,
    Kind,
    ListOf,
    Reading,
    Schema,
    Value,
    choice,
    flag,
    number,
)
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed

_COUNTED = UserKeyed(
    lambda text: [spelling.face(text, "dice")], number(0, limits.CARDS), limits.FACES, "{red: 2, blue: 1}"
)
_TYPED = Either(
    Value(spelling.dice, {"type": "string", "examples": ["1d6", "2d6", "d4"]}, "2d6"),
    Items,
    ListOf(Value(spelling.face, WORDS, "2"), limits.FACES, finish=lambda scope, faces: spelling.die(faces)),
)


class _OneDie(Kind):
    """Each face, and how many the die has of it. It is read into one value, which a variant replaces whole."""

    def read(self, node: Node, key: str, reading: Reading) -> Dice | Gap:
        errors, counted = reading.complaints.errors, _COUNTED.read(node, key, reading)
        if not isinstance(counted, Section) or reading.complaints.errors > errors:
            return Gap.BROKEN
        if {spelling.squash(str(face)) for face in counted.entries} & {"count", "faces", "sides"}:
            advice = msg("Write `2d6`, `4d[0, 1]`, or each face with how many there are of it.")
            raise Mistake(msg("`{key}` has no keys of its own.", key=key), advice)
        faces: list[Face] = [face for face, entry in counted.given() for _ in range(entry.value)]
        return spelling.die(faces, limits.CARDS)

    def schema(self, definitions: Definitions) -> Schema:
        return _COUNTED.schema(definitions)


DICE = Either(_TYPED, Pairs, _OneDie())
RESHUFFLE = choice("always", "when_empty")

DICE_KEYS = [
    Key(
        "dice",
        DICE,
        "`2d6`, `d4`, `4d[0, 1]`, or one die's faces: `[1, 1, 2]`, `[red, blue]`, `{red: 2, Cake: 1}`. Default: 1d6.",
        hints=("die",),
    ),
    Key(
        "dice_from",
        UserKeyed(spelling.squares, DICE, limits.ENTRIES, "{60: 1d6}", keep=Scope.keep_squares),
        "Other dice from a square onwards: `{60: 1d6}`.",
    ),
    Key("play_with", choice("dice", "spinner", "cards", "sticks"), "What is printed in place of dice.", looks=True),
    Key(
        "paint",
        ListOf(COLOR, limits.ENTRIES, lambda text: spelling.parts(text) if "(" not in text else [text]),
        "Colours for squares 1, 2, 3 and so on, in turn.",
    ),
    Key("numbers", flag(), "Whether squares show their numbers. Default: unless no face is a number.", looks=True),
]
