"""The keys that say where pieces go and how many there are: side paths, shared squares, homes and blockades."""

import re

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.keys.effect_keys import WORDS, one_square
from boardgen.reading.keys.square_keys import NAME, PAINT, PICTURE, SQUARE
from boardgen.reading.values.entries import Entry
from boardgen.reading.values.kinds import ListOf, Value, choice, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record, as_dict
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed

_TAKEN = (
    "straight",
    "yes",
    "no",
    "right",
    "wrong",
    "pass",
    "start",
    "finish",
    "next",
    "square",
    "squares",
    "and",
    "or",
)


def _path_name(text: str) -> list[str]:
    """It stands in front of a number, and is a word in a list of throws."""
    name = spelling.squash(text)
    if name in _TAKEN:
        raise Mistake(
            msg("A side path cannot be called {text}: that word is in use.", text=shown(text)),
            msg("Choose another name."),
        )
    if not name or len(text) > 40 or not re.fullmatch(r"[^\W\d][^\d,;:+&{}\[\]\n]*", text):
        advice = msg(
            "Use a word or two without digits, such as `forest`. What is printed can differ: `name: {text}`.",
            text=text[:40],
        )
        raise Mistake(msg("{text} cannot be the key of a side path.", text=shown(text)), advice)
    return [name]


def _on_the_board(scope: Scope, entry: Entry) -> list[int]:
    return [scope.square(entry, each) for each in entry.value]


def _end(scope: Scope, entry: Entry) -> int | None:
    words = {"start": scope.start, "finish": scope.length}
    return words[entry.value] if isinstance(entry.value, str) else scope.square(entry, entry.value)


def _blockade(text: str, key: str) -> int:
    on = None if text.strip().isdigit() else spelling.as_flag(text)
    return spelling.number(text, key, 2, limits.PIECES, "piece") if on is None else 2 * on


SQUARES = ListOf(
    Value(lambda text, key: spelling.any_squares(text), WORDS, "5-12", _on_the_board),
    limits.SQUARES,
    lambda text: [text],
    lambda scope, lists: frozenset(square for each in lists for square in each),
)

PATH = Record(
    "path",
    msg("in a side path"),
    [
        Key(
            "from",
            one_square("start", finish=_end),
            "The fork: the square where it turns off.",
            to="fork",
            required=True,
        ),
        Key("to", one_square("finish", "start", finish=_end), "The square that it leads to.", to="join", required=True),
        Key("length", number(1, limits.PATH_SQUARES, "square"), "How many squares of its own it has.", required=True),
        Key(
            "take",
            choice("by_choice", "by_landing"),
            "`by_choice` (the default): whoever walks on from the fork chooses. `by_landing`: a walk that begins on the"
            " fork must take it, and no other can.",
        ),
        NAME,
        PICTURE,
        PAINT,
        Key(
            "squares",
            UserKeyed(spelling.any_squares, SQUARE, limits.PATH_SQUARES + 1, "{2: {miss_turns: 1}}"),
            "What its squares show and do. Here a number counts along the path, from 1.",
        ),
    ],
    as_dict,
    "{from: 8, to: 20, length: 5}",
)

_SHARED = Record(
    "shared",
    msg("in `shared`"),
    [
        Key("squares", SQUARES, "The squares that all players use, in each player's own numbers.", required=True),
        Key("ring", number(4, limits.RING, "square"), "They lie on a ring of this many, which each corner joins."),
        Key("corners", number(2, limits.CORNERS), "How many corners the ring has. Default: as few as will do."),
    ],
    as_dict,
    "{squares: 1-51, ring: 52}",
    short=lambda node, key: {"squares": node},
    short_schema=WORDS,
    listed="squares",
)

ROUTE_KEYS = [
    Key(
        "paths",
        UserKeyed(_path_name, PATH, limits.PATHS, "{forest: {from: 8, to: 20, length: 5}}"),
        "Side paths, by name. Their squares are written `forest 1`, `forest 2` and so on.",
        hints=("path", "forks", "shortcuts", "side_paths", "branches"),
    ),
    Key(
        "pieces_each", number(1, limits.PIECES, "piece"), "How many pieces a player has. Default: 1.", hints=("pieces",)
    ),
    Key("shared", _SHARED, "The squares that all players use: `5-12`. Of the others, each player has their own."),
    Key("own_pieces", choice("share", "block"), "Whether a player's pieces may `share` a square (the default)."),
    Key(
        "blockade",
        Value(_blockade, {"type": ["integer", "boolean"], "minimum": 2, "maximum": limits.PIECES}, "true"),
        "Two of a player's pieces on a square, or this many, keep the others from landing on it or passing it.",
    ),
    Key("protected", SQUARES, "Squares where nobody may land on another player's piece."),
    Key("home", SQUARES, "The last squares, to be filled with a piece each: `41-44`."),
    Key(
        "enter_tries",
        number(1, limits.TURNS, "(trie|time)"),
        "Throws in a turn for a player with no piece out. Default: 1.",
    ),
]
