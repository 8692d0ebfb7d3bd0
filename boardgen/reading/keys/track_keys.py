"""The keys of a track, which a one-track game has at its top level, and those of a crossing."""

import re
from dataclasses import replace
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.track import Bets, Meeting
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.keys.dice_keys import DICE_KEYS
from boardgen.reading.keys.effect_keys import BOOLEAN, INSTEAD, PENALTY, TEXT, THROW_RULE, WORDS, switch, throw_list
from boardgen.reading.keys.layout_keys import LAYOUT_KEYS
from boardgen.reading.keys.pawn_keys import PAWNS
from boardgen.reading.keys.route_keys import ROUTE_KEYS
from boardgen.reading.keys.square_keys import NAME, PAINT, PICTURE, SQUARE, STORY
from boardgen.reading.syntax.nodes import Items, Pairs
from boardgen.reading.values.entries import Entry
from boardgen.reading.values.kinds import Either, ListOf, Value, choice, flag, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record, as_dict
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed


def user_name(text: str) -> list[str]:
    """A name of the user's, matched whatever its letter case."""
    if not spelling.squash(text) or len(text) > 100 or "\n" in text:
        raise Mistake(msg("{text} cannot be a name.", text=shown(text)), msg("Use a word or a few words."))
    return [spelling.squash(text)]


def track_name(text: str) -> list[str]:
    if "," in text or spelling.squash(text) in CROSSING.by_spelling:
        raise Mistake(
            msg("A track cannot be called {text}.", text=shown(text)), msg("Choose another name, such as `blue`.")
        )
    return user_name(text)


def _safe(text: str, key: str) -> list[int] | str:
    """Words may be a crossing's name or a square of a side path, which only the whole game tells."""
    return spelling.squares(text) if re.fullmatch(r"[-\d][\d\s.…–—-]*|\d+ to \d+", text) else text


def _finish_bets(scope: Scope, entry: Entry, amounts: dict[str, Any]) -> Bets | None:
    stake = amounts.get("stake") or scope.amount(replace(entry, value=spelling.Count(1, "")))
    return Bets(stake, amounts.get("collects") or replace(stake, count=1)) if stake else None


_POSITIVE = Value(lambda text, key: spelling.count(text, key, least=1), WORDS, "1", Scope.amount)
JOKERS = ListOf(number(1, limits.SQUARES), limits.ENTRIES, spelling.parts)
_OPENING = UserKeyed(
    spelling.throws,
    INSTEAD,
    limits.ENTRIES,
    "{3+6: {go_to: 26}}",
    keep=lambda scope, section: scope.keep_throws(section, on_start=True),
)
_MEETING = Record(
    "meeting",
    msg("in `meet`"),
    [
        Key("they", PENALTY, "What happens to each piece that was there. It pays the mover."),
        Key("mover", PENALTY, "What happens to the piece that came. It pays each of the others."),
    ],
    lambda made, **values: Meeting(**values) if values else None,
    "{they: {pay: 1}}",
)
_BETS = Record(
    "bets",
    msg("in `bets`"),
    [
        Key("stake", _POSITIVE, "What one bet puts on a square. Default: 1."),
        Key("collects", _POSITIVE, "What an opponent who lands there pays the owner. Default: 1."),
    ],
    as_dict,
    "{stake: 1, collects: 1}",
    short=switch,
    short_schema=BOOLEAN,
    finish=_finish_bets,
)

TRACK_KEYS = [
    Key("length", number(1, limits.SQUARES, "square"), "The number of the last square.", hints=("size", "end")),
    Key("start", number(0, 1), "Pieces begin in front of square 1 (`0`, the default) or on it (`1`)."),
    Key(
        "finish",
        choice("reach", "exact", "bounce", "loop"),
        "A throw that is too high wins (`reach`, the default), is not played (`exact`) or counts backwards"
        " (`bounce`). `loop` makes the track a ring.",
    ),
    *DICE_KEYS,
    Key(
        "chain",
        choice("once", "always", "never"),
        "Whether one square's move can set off the next square. Default: once.",
    ),
    Key(
        "meet",
        Either(choice("share", "block", "swap", "bump"), Pairs, _MEETING),
        "What landing on other pieces does. Default: share.",
    ),
    Key(
        "safe",
        ListOf(Value(_safe, WORDS, "8"), limits.SQUARES, lambda text: [p for p in re.split(", *", text) if p]),
        "Squares, or crossings, where `meet` does not apply.",
    ),
    Key("safe_start", flag(), "Whether the start is safe from `meet`. Default: true."),
    Key("enter_on", throw_list(on_start=True), "A throw, or a list, that a piece needs to leave the start."),
    Key("first_throw", _OPENING, "By throw: what each player's opening throw does instead of walking."),
    Key("from_start", _OPENING, "By throw: effects that replace the move whenever the piece is on the start."),
    Key(
        "throws",
        UserKeyed(spelling.throws, THROW_RULE, limits.ENTRIES, "{6: {roll_again: 1}}", keep=Scope.keep_throws),
        "By throw: what follows the move, such as `{6: {roll_again: 1}}`.",
        hints=("rolls",),
    ),
    Key("jokers", JOKERS, "The jokers in each player's hand. One may be added to a throw."),
    Key("bets", _BETS, "Players may bet on squares: true, or `{stake: 1, collects: 1}`."),
    Key(
        "squares",
        UserKeyed(spelling.any_squares, SQUARE, limits.SQUARES + 1, "{6: {go_to: 12}}"),
        "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).",
        hints=("spaces", "fields", "cells", "tiles"),
    ),
    *ROUTE_KEYS,
    *LAYOUT_KEYS,
    Key(
        "pawns",
        PAWNS,
        "An icon or picture for the pawns, or a list by seat. An entry can be a person: `{name: Mia, icon: mia.jpg}`.",
        looks=True,
        hints=("people", "names"),
    ),
]

TRACK = Record(
    "track",
    msg("in a track"),
    [
        NAME,
        Key("for", TEXT, "Who plays this track, in the plural: `adults`.", to="played_by", looks=True),
        Key("for_one", TEXT, "The same for one player: `adult`.", to="played_by_one", looks=True),
        PAINT,
        *TRACK_KEYS,
    ],
    as_dict,
    "{length: 24}",
)

_PLACE = UserKeyed(user_name, number(0, 10**6), limits.TRACKS, "{blue: 4, brown: 10}")
CROSSING = Record(
    "crossing",
    msg("in a crossing"),
    [
        Key(
            "at",
            Either(_PLACE, Items, ListOf(_PLACE, limits.ENTRIES)),
            "The squares that are one place, by track: `{blue: 4, brown: 10}`. A list gives several such places.",
        ),
        NAME,
        PICTURE,
        PAINT,
        STORY,
        Key("safe", flag(), "Nothing happens when pieces meet here."),
        Key(
            "meet",
            UserKeyed(user_name, PENALTY, limits.TRACKS, "{blue: {pay: 1}}"),
            "By track: what its pieces suffer when pieces of different tracks meet here.",
        ),
    ],
    as_dict,
    "{at: {blue: 4, brown: 10}}",
    others=SQUARE,
)
