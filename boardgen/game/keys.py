"""Every key of a game file. This one table drives reading, "did you mean", the JSON Schema and the manual's test."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from boardgen.game import limits, spelling
from boardgen.game.assets import COLOR, FONT, ICON, LANGUAGE, THEME, Asset
from boardgen.game.effect_keys import (
    ANY_TEXT,
    BOOLEAN,
    CARD,
    INSTEAD,
    NAME,
    PAINT,
    PENALTY,
    PICTURE,
    SQUARE,
    STORY,
    TEXT,
    THROW_RULE,
    WORDS,
    switch,
    throw_list,
)
from boardgen.game.entries import Entry
from boardgen.game.kinds import Either, ListOf, Prose, Reading, Value, choice, flag, number
from boardgen.game.mappings import HOMES, Key, Made, Record, Table
from boardgen.game.model import Bets, Counter, Deck, Meeting, Question, Ruling, Text
from boardgen.game.report import Mistake, did_you_mean, shown
from boardgen.game.scope import Scope
from boardgen.game.syntax.nodes import Items, Pairs
from boardgen.problems import Where
from boardgen.resources import shipped_games


def _values(made: Made, **values: Any) -> dict[str, Any]:
    return values


def _name(text: str) -> list[str]:
    """A name of the user's, matched whatever its letter case."""
    if not spelling.squash(text) or len(text) > 100 or "\n" in text:
        raise Mistake(f"{shown(text)} cannot be a name.", "Use a word or a few words.")
    return [spelling.squash(text)]


def _track_name(text: str) -> list[str]:
    if "," in text or spelling.squash(text) in CROSSING.by_spelling:
        raise Mistake(f"A track cannot be called {shown(text)}.", "Choose another name, such as `blue`.")
    return _name(text)


def _counter_name(text: str) -> list[str]:
    if text[:1].isdigit():
        raise Mistake(f"{shown(text)} cannot be a counter's name.", "Put the name first: `token: 5`.")
    return [spelling.stem(_name(text)[0])]


def _format(text: str, key: str) -> int:
    if re.fullmatch(r"0*(1|1\.0)", text):
        return 1
    if re.fullmatch(r"0*[1-9]\d*(\.\d+)?", text):
        message = f"This file needs a newer boardgen: it is in format {shown(text)}, and this version reads format 1."
        raise Mistake(message, "Install the latest boardgen.", "bad-file")
    raise Mistake(f"`{key}` cannot be {shown(text)}.", "Write `format: 1`, or leave the line out.")


def _win(text: str, key: str) -> spelling.Count:
    if not re.match(r"[-+\d]", text):
        advice = "Write `win: 10 token` or `win: 3 laps`. Without `win`, the first on the last square wins."
        raise Mistake(f"`{key}` cannot be {shown(text)}.", advice)
    count = spelling.count(text, key, least=1)
    if spelling.stem(count.of) == "lap":
        spelling.number(str(count.number), key, 1, limits.TURNS)
    return count


def _safe(text: str, key: str) -> list[int] | str:
    return spelling.squares(text) if re.fullmatch(r"[-\d][\d\s.…–—-]*|\d+ to \d+", text) else text


def _about(text: str, key: str) -> str:
    first = text.partition(".")[0]
    if spelling.squash(first) not in GAME.by_spelling:
        advice = did_you_mean(first, GAME.by_name, "Name a key such as `chain` or `squares.31`.")
        raise Mistake(f"A ruling cannot be about {shown(text)}, which is not a key.", advice)
    return text


def _finish_bets(scope: Scope, entry: Entry, amounts: dict[str, Any]) -> Bets | None:
    stake = amounts.get("stake") or scope.amount(replace(entry, value=spelling.Count(1, "")))
    return stake and Bets(stake, amounts.get("collects") or replace(stake, count=1))


def _finish_deck(scope: Scope, entry: Entry, deck: Deck) -> Deck:
    if not entry.value.get("cards"):
        raise Mistake(f"The deck {shown(entry.label)} has no cards.", f"Add some: `cards: [{CARD.example}]`.")
    if sum(card.copies for card in deck.cards) > limits.CARDS:
        raise Mistake(f"The deck {shown(entry.label)} has over {limits.CARDS} cards.", "Use fewer cards or copies.")
    return deck


def _named(made: Made, values: dict[str, Any]) -> dict[str, Any]:
    return {"key": made.label, "name": Text.of(made.label, made.where), "where": made.where} | values


def _questions_file(typed: str, reading: Reading, where: Where) -> tuple[Question, ...]:
    from boardgen.game.spreadsheet.questions import read_questions

    return read_questions(typed, reading)


def _pawns(text: str) -> list[str]:
    return [text] if Path(text).suffix else [part.strip() for part in text.split(",") if part.strip()]


_POSITIVE = Value(lambda text, key: spelling.count(text, key, least=1), WORDS, "1", Scope.amount)
_JOKERS = ListOf(number(1, limits.SQUARES), limits.ENTRIES, spelling.parts)
_DICE = Either(
    Value(spelling.dice, {"type": "string", "examples": ["1d6", "2d6", "d4"]}, "2d6"),
    Items,
    ListOf(number(0, limits.SQUARES), limits.FACES, finish=lambda scope, faces: spelling.die(faces)),
)
_OPENING = Table(
    spelling.throws,
    INSTEAD,
    limits.ENTRIES,
    "{3+6: {go_to: 26}}",
    keep=lambda scope, section: scope.keep_throws(section, on_start=True),
)
_MEETING = Record(
    "meeting",
    "in `meet`",
    [
        Key("they", PENALTY, "What happens to each piece that was there. It pays the mover."),
        Key("mover", PENALTY, "What happens to the piece that came. It pays each of the others."),
    ],
    lambda made, **values: Meeting(**values) if values else None,
    "{they: {pay: 1}}",
)
_BETS = Record(
    "bets",
    "in `bets`",
    [
        Key("stake", _POSITIVE, "What one bet puts on a square. Default: 1."),
        Key("collects", _POSITIVE, "What an opponent who lands there pays the owner. Default: 1."),
    ],
    _values,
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
    Key("dice", _DICE, "`2d6`, `d4`, or one die's faces: `[1, 1, 2, 2, 3, 3]`. Default: 1d6.", hints=("die",)),
    Key(
        "dice_from",
        Table(spelling.squares, _DICE, limits.ENTRIES, "{60: 1d6}", keep=Scope.keep_squares),
        "Other dice from a square onwards: `{60: 1d6}`.",
    ),
    Key(
        "chain",
        choice("once", "always", "never"),
        "Whether a square acts on a piece that another square sent there. Default: once.",
    ),
    Key(
        "meet",
        Either(choice("share", "block", "swap", "bump"), Pairs, _MEETING),
        "What happens when a move ends on an occupied square. Default: share.",
    ),
    Key(
        "safe",
        ListOf(Value(_safe, WORDS, "8"), limits.SQUARES, lambda text: [p for p in re.split(", *", text) if p]),
        "Squares, or crossings, where `meet` does not apply.",
    ),
    Key("safe_start", flag(), "Whether the start is safe from `meet`. Default: true."),
    Key("enter_on", throw_list(on_start=True), "A throw, or a list, that a piece needs to leave the start."),
    Key("first_throw", _OPENING, "By throw: effects that replace the move on a player's first throw."),
    Key("from_start", _OPENING, "By throw: effects that replace the move whenever the piece is on the start."),
    Key(
        "throws",
        Table(spelling.throws, THROW_RULE, limits.ENTRIES, "{6: {roll_again: 1}}", keep=Scope.keep_throws),
        "By throw: what follows the move, such as `{6: {roll_again: 1}}`.",
        hints=("rolls",),
    ),
    Key("jokers", _JOKERS, "The jokers in each player's hand. One may be added to a throw."),
    Key("bets", _BETS, "Players may bet on squares: true, or `{stake: 1, collects: 1}`."),
    Key(
        "squares",
        Table(spelling.squares, SQUARE, limits.SQUARES + 1, "{6: {go_to: 12}}"),
        "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).",
        hints=("spaces", "fields", "cells", "tiles"),
    ),
    Key("layout", choice("spiral", "grid", "winding", "ring"), "The shape of the track on the board.", looks=True),
    Key("pawns", ListOf(ICON, limits.ENTRIES, _pawns), "An icon or picture for the pawns, or a list.", looks=True),
]

TRACK = Record(
    "track",
    "in a track",
    [
        NAME,
        Key("for", TEXT, "Who plays this track, in the plural: `adults`.", to="played_by", looks=True),
        Key("for_one", TEXT, "The same for one player: `adult`.", to="played_by_one", looks=True),
        PAINT,
        *TRACK_KEYS,
    ],
    _values,
    "{length: 24}",
)

_PLACE = Table(_name, number(0, 10**6), limits.TRACKS, "{blue: 4, brown: 10}")
CROSSING = Record(
    "crossing",
    "in a crossing",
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
            Table(_name, PENALTY, limits.TRACKS, "{blue: {pay: 1}}"),
            "By track: what its pieces suffer when pieces of different tracks meet here.",
        ),
    ],
    _values,
    "{at: {blue: 4, brown: 10}}",
    others=SQUARE,
)

COUNTER = Record(
    "counter",
    "in a counter",
    [
        Key("start", number(0, limits.COUNTERS), "How many each player begins with. Default: 0."),
        replace(NAME, description="What one of them is called."),
        Key("plural", TEXT, "What several are called, if adding an ending will not do.", looks=True),
        PICTURE,
        PAINT,
        Key("total", number(1, limits.COUNTERS), "How many to print. The bank never runs out.", looks=True),
    ],
    lambda made, **values: Counter(**_named(made, values)),
    "{start: 5, icon: candy}",
    short=lambda node, key: {"start": node},
    short_schema={"type": "integer", "minimum": 0, "maximum": limits.COUNTERS},
)

DECK = Record(
    "deck",
    "in a deck",
    [NAME, PICTURE, PAINT, Key("cards", ListOf(CARD, limits.CARDS), "The cards.", required=True)],
    lambda made, **values: Deck(**_named(made, values)),
    "[{move: 2}, {miss_turns: 1}]",
    listed="cards",
    finish=_finish_deck,
)

_AS_TYPED = Prose(clearable=False)
_QUESTION = Record(
    "question",
    "in a question",
    [
        Key("question", _AS_TYPED, "The question.", required=True, hints=("q", "text")),
        Key("answer", _AS_TYPED, "Its answer, for the key.", hints=("a", "solution")),
        Key("picture", ICON, "An icon or picture to go with it.", hints=("icon", "image")),
    ],
    lambda made, **values: Question(**values, where=made.where),
    "{question: 7 × 8, answer: 56}",
    short=lambda node, key: {"question": node},
    short_schema=ANY_TEXT,
)

_RULING = Record(
    "ruling",
    "in a ruling",
    [
        Key("text", TEXT, "The ruling, as the rule sheet gives it.", required=True),
        Key(
            "about",
            ListOf(Value(_about, {"type": "string"}, "chain"), limits.ENTRIES, spelling.parts),
            "The keys that it rests on, such as `chain` or `squares.31`. A variant that changes one drops the ruling.",
        ),
    ],
    lambda made, **values: Ruling(**values),
    "{about: chain, text: ...}",
    short=lambda node, key: {"text": node},
    short_schema=ANY_TEXT,
)

GAME = Record(
    "game",
    "at the top level, with no spaces in front",
    [
        Key("format", Value(_format, {"const": 1}, "1"), "The version of the file format: 1.", hints=("version",)),
        Key(
            "extends",
            Asset(lambda typed, reading, where: typed, "goose", lambda: list(shipped_games())),
            "The game that this one changes: a shipped game's name, or a path from this file.",
            hints=("base", "based_on", "from", "include"),
        ),
        Key("title", TEXT, "The game's title. Default: the file's name.", hints=("name",)),
        Key("summary", TEXT, "The game in one line.", hints=("description",)),
        Key("story", TEXT, "An introduction for the rule sheet."),
        Key("ages", TEXT, "Who the game suits: `5-10`."),
        Key("language", LANGUAGE, "The language of all generated wording. Default: en.", hints=("lang",)),
        Key("players", Value(spelling.players, WORDS, "2-6"), "`4` or `2-6`, from 1 to 12. Default: 2-6."),
        Key("who_starts", choice("anyone", "youngest", "oldest"), "Who the rule sheet says goes first."),
        *TRACK_KEYS,
        Key(
            "win",
            Value(_win, WORDS, "3 laps", Scope.win),
            "`10 ducat` or `3 laps`. Default: reaching the last square.",
            hints=("goal", "laps"),
        ),
        Key(
            "stalemate",
            choice("release", "draw", "wait"),
            "What happens when every piece is held for good. Default: release.",
        ),
        Key(
            "counters",
            Table(_counter_name, COUNTER, limits.COUNTER_KINDS, "{token: 5}"),
            "What players pay and gain, by name, with each player's stock: `token: 5`.",
            hints=("tokens", "coins", "money"),
        ),
        Key("pot", flag(), "Payments to the bank go into a pot, which the winner takes."),
        Key("joker_pile", _JOKERS, "The bank's jokers, top first."),
        Key(
            "decks",
            Table(_name, DECK, limits.DECKS, "{chance: [{move: 2}, {miss_turns: 1}]}"),
            "Decks of chance cards, by name. A square uses one with `draw`.",
            hints=("cards",),
        ),
        Key(
            "questions",
            Either(Asset(_questions_file, "questions.csv"), Items, ListOf(_QUESTION, limits.QUESTIONS)),
            "A CSV, TSV or xlsx file, or a list of `{question, answer}`.",
        ),
        Key("rulings", ListOf(_RULING, limits.ENTRIES), "Decisions where an old rule text is silent or broken."),
        Key(
            "tracks",
            Table(_track_name, TRACK, limits.TRACKS, "{blue: {length: 24}, brown: {length: 42}}"),
            "Several tracks, by name. A top-level value is the default for each.",
        ),
        Key(
            "crossings",
            Table(_name, CROSSING, limits.ENTRIES, "{Bridge: {at: {blue: 4, brown: 10}}}"),
            "Places that tracks share, by name. Under a track's name, one takes the keys of a square.",
        ),
        Key("theme", THEME, "The look of the sheets: a shipped theme, or a theme file."),
        Key("font", FONT, "A TTF or OTF file for the text."),
        Key("title_font", FONT, "A TTF or OTF file for titles."),
        Key(
            "colors",
            Table(
                lambda text: ["_".join(re.split(r"[\s_-]+", text.casefold()))], COLOR, limits.ENTRIES, "{paper: white}"
            ),
            "Changes to the theme's palette, by the palette's own names.",
            aliases=("colours",),
        ),
        Key("centre", ICON, "An icon or picture for the middle of the board.", aliases=("center",)),
    ],
    _values,
)

HOMES.update(dict.fromkeys(GAME.by_spelling, GAME) | dict.fromkeys(SQUARE.by_spelling, SQUARE))
