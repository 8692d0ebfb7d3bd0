"""The table of keys, from the top level down. It drives reading, "did you mean" and the JSON Schema."""

import re
from dataclasses import replace
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.game import Counter, Deck, Pace, Rival, Ruling
from boardgen.model.text import Text
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.keys.dice_keys import RESHUFFLE
from boardgen.reading.keys.effect_keys import ANY_TEXT, TEXT, WORDS, throw_list
from boardgen.reading.keys.handout_keys import HANDOUT_KEYS
from boardgen.reading.keys.layout_keys import TITLE_AT
from boardgen.reading.keys.picture_keys import ANY_PICTURE, BACKGROUND
from boardgen.reading.keys.question_keys import QUESTION_KEYS
from boardgen.reading.keys.square_keys import CARD, NAME, PAINT, PICTURE, SQUARE
from boardgen.reading.keys.track_keys import CROSSING, JOKERS, TRACK, TRACK_KEYS, track_name, user_name
from boardgen.reading.keys.wording_keys import WORDING_KEYS
from boardgen.reading.syntax.nodes import Pairs
from boardgen.reading.values.assets import COLOR, FONT, THEME, Asset
from boardgen.reading.values.entries import Entry
from boardgen.reading.values.kinds import Either, ListOf, Value, choice, flag, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import HOMES, Made, Record, as_dict
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed
from boardgen.resources import shipped_games


def _counter_name(text: str) -> list[str]:
    if text[:1].isdigit():
        raise Mistake(
            msg("{text} cannot be a counter's name.", text=shown(text)), msg("Put the name first: `token: 5`.")
        )
    return [spelling.stem(user_name(text)[0])]


def _format(text: str, key: str) -> int:
    if re.fullmatch(r"0*(1|1\.0)", text):
        return 1
    if re.fullmatch(r"0*[1-9]\d*(\.\d+)?", text):
        message = msg(
            "This file needs a newer boardgen: it is in format {text}, and this version reads format 1.",
            text=shown(text),
        )
        raise Mistake(message, msg("Install the latest boardgen."), "bad-file")
    raise Mistake(
        msg("`{key}` cannot be {text}.", key=key, text=shown(text)), msg("Write `format: 1`, or leave the line out.")
    )


def _seat(text: str) -> list[int | str]:
    if spelling.squash(text) in ("youngest", "theyoungest"):
        return ["youngest"]
    if (
        seat := spelling.as_number(re.sub("^(seat|player) ?", "", spelling.plain(text)))
    ) is None or not 1 <= seat <= limits.PLAYERS:
        raise Mistake(
            msg("{text} cannot have a head start.", text=shown(text)),
            msg("Write `youngest`, or a seat's number: `{{2: 1, 3: 2}}`."),
        )
    return [seat]


def _win(text: str, key: str) -> spelling.Count | str:
    if spelling.squash(text) in ("together", "alltogether"):
        return "together"
    if spelling.squash(text) in ("alltopics", "everytopic", "topics", "oneofeach"):
        return "topics"
    if not re.match(r"[-+\d]", text):
        advice = msg(
            "Write `win: 10 token`, `win: 3 laps` or `win: together`. Without `win`, the first on the last square wins."
        )
        raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(text)), advice)
    count = spelling.count(text, key, least=1)
    if spelling.stem(count.of) == "lap":
        spelling.number(str(count.number), key, 1, limits.TURNS)
    return count


def _about(text: str, key: str) -> str:
    first = text.partition(".")[0]
    if spelling.squash(first) not in GAME.by_spelling:
        advice = did_you_mean(first, GAME.by_name, msg("Name a key such as `chain` or `squares.31`."))
        raise Mistake(msg("A ruling cannot be about {text}, which is not a key.", text=shown(text)), advice)
    return text


def _finish_deck(scope: Scope, entry: Entry, deck: Deck) -> Deck:
    if not entry.value.get("cards"):
        raise Mistake(
            msg("The deck {name} has no cards.", name=shown(entry.label)),
            msg("Add some: `cards: [{example}]`.", example=CARD.example),
        )
    if sum(card.copies for card in deck.cards) > limits.CARDS:
        raise Mistake(
            msg("The deck {name} has over {most} cards.", name=shown(entry.label), most=limits.CARDS),
            msg("Use fewer cards or copies."),
        )
    return deck


def _named(made: Made, values: dict[str, Any]) -> dict[str, Any]:
    return {"key": made.label, "name": Text.of(made.label, made.where), "where": made.where} | values


COUNTER = Record(
    "counter",
    msg("in a counter"),
    [
        Key("start", number(0, limits.COUNTERS), "How many each player begins with. Default: 0."),
        replace(NAME, description=msg("What one of them is called.")),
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
    msg("in a deck"),
    [
        NAME,
        PICTURE,
        PAINT,
        Key("reshuffle", RESHUFFLE, "`when_empty` draws through the pile. Default: as at the top level."),
        Key("cards", ListOf(CARD, limits.CARDS), "The cards.", required=True),
    ],
    lambda made, **values: Deck(**_named(made, values)),
    "[{move: 2}, {miss_turns: 1}]",
    listed="cards",
    finish=_finish_deck,
)

_RULING = Record(
    "ruling",
    msg("in a ruling"),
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

_RIVAL = Record(
    "rival",
    msg("in `rival`"),
    [
        NAME,
        PICTURE,
        PAINT,
        Key(
            "length",
            number(1, limits.RIVAL_SQUARES, "(square|step)"),
            "All lose when it has gone so many steps.",
            required=True,
        ),
        Key("moves_on_throw", throw_list(on_start=False), "A throw, or a list, that moves it in place of the player."),
    ],
    lambda made, **values: Rival(**values, where=made.where),
    "{name: Fox, icon: fox, length: 6, moves_on_throw: 1}",
)
_SQUARES_AHEAD = number(0, limits.SQUARES, "square")

_PACE = Record(
    "seconds",
    msg("in `seconds`"),
    [
        Key(
            name,
            number(0, limits.SECONDS, "second"),
            f"The seconds that {what} takes. Default: {getattr(Pace, name)}.",
        )
        for name, what in {
            "throw": "a throw with its move",
            "waiting": "a turn spent waiting",
            "question": "a question",
            "card": "a chance card",
            "choice": "a choice",
        }.items()
    ],
    lambda made, **values: Pace(**values),
    "{throw: 15, question: 40}",
)

GAME = Record(
    "game",
    msg("at the top level"),
    [
        Key("format", Value(_format, {"const": 1}, "1"), "The version of the file format: 1.", hints=("version",)),
        Key(
            "extends",
            Asset(lambda typed, reading, where: typed, "goose", lambda: list(shipped_games())),
            "The game that this one changes: a shipped game's name, or a path from this file.",
            hints=("base", "based_on", "from", "include"),
        ),
        Key(
            "standalone",
            flag(),
            "Print a variant as a game of its own: with no list of differences, no tags and no inherited rulings.",
            looks=True,
            hints=("own_game", "show_changes"),
        ),
        Key("title", TEXT, "The game's title. Default: the file's name.", hints=("name",)),
        Key("subtitle", TEXT, "A line under the title, such as a dedication.", aliases=("dedication",)),
        Key("summary", TEXT, "The game in one line.", hints=("description",)),
        Key("story", TEXT, "An introduction for the rule sheet."),
        Key(
            "notes",
            ListOf(TEXT, limits.ENTRIES),
            "A paragraph of your own for the rule sheet, or a list of them. They are never played.",
        ),
        Key("ages", TEXT, "Who the game suits: `5-10`."),
        *WORDING_KEYS,
        Key("players", Value(spelling.players, WORDS, "2-6"), "`4` or `2-6`, from 1 to 12. Default: 2-6."),
        Key("who_starts", choice("anyone", "youngest", "oldest"), "Who the rule sheet says goes first."),
        Key("seconds", _PACE, "How long things take, for the playing time.", to="pace", looks=True),
        *TRACK_KEYS,
        Key(
            "win",
            Value(_win, WORDS, "3 laps", Scope.win),
            "`10 ducat`, `3 laps`, `together` or `all topics`. Default: reaching the last square.",
            hints=("goal", "laps"),
        ),
        Key("rival", _RIVAL, "With `win: together`: whom the players race.", hints=("enemy", "opponent", "villain")),
        Key(
            "head_start",
            Either(_SQUARES_AHEAD, Pairs, UserKeyed(_seat, _SQUARES_AHEAD, limits.PLAYERS + 1, "{youngest: 3}")),
            "How many squares ahead the youngest begins, or by seat: `{2: 1, 3: 2}`.",
            hints=("handicap",),
        ),
        Key("finish_round", flag(), "The round is played to its end, and all who are home by then win."),
        Key(
            "reshuffle", RESHUFFLE, "`when_empty`: cards are drawn through, and not put back at once. Default: always."
        ),
        Key(
            "stalemate",
            choice("release", "draw", "wait"),
            "What happens when every piece is held for good. Default: release.",
        ),
        Key(
            "counters",
            UserKeyed(_counter_name, COUNTER, limits.COUNTER_KINDS, "{token: 5}"),
            "What players pay and gain, by name, with each player's stock: `token: 5`.",
            hints=("tokens", "coins", "money"),
        ),
        Key("pot", flag(), "Payments to the bank go into a pot, which the winner takes."),
        Key("joker_pile", JOKERS, "The bank's jokers, top first."),
        Key(
            "decks",
            UserKeyed(user_name, DECK, limits.DECKS, "{chance: [{move: 2}, {miss_turns: 1}]}"),
            "Decks of chance cards, by name. A square uses one with `draw`.",
            hints=("cards",),
        ),
        *QUESTION_KEYS,
        *HANDOUT_KEYS,
        Key("rulings", ListOf(_RULING, limits.ENTRIES), "Decisions where an old rule text is silent or broken."),
        Key(
            "tracks",
            UserKeyed(track_name, TRACK, limits.TRACKS, "{blue: {length: 24}, brown: {length: 42}}"),
            "Several tracks, by name. Each falls back on the keys at the top level.",
        ),
        Key(
            "crossings",
            UserKeyed(user_name, CROSSING, limits.ENTRIES, "{Bridge: {at: {blue: 4, brown: 10}}}"),
            "Places that tracks share, by name. Under a track's name, one takes the keys of a square.",
        ),
        Key("theme", THEME, "The look of the sheets: a shipped theme, or a theme file."),
        Key("font", FONT, "For the text: an installed font, a TTF or OTF file, or the very clear `legible`."),
        Key("title_font", FONT, "For titles: an installed font, a TTF or OTF file, or `legible`."),
        Key(
            "colors",
            UserKeyed(
                lambda text: ["_".join(re.split(r"[\s_-]+", text.casefold()))], COLOR, limits.ENTRIES, "{paper: white}"
            ),
            "Changes to the theme's palette, by the palette's own names.",
            aliases=("colours",),
        ),
        Key("centre", ANY_PICTURE, "An icon or picture for the middle of the board.", aliases=("center",)),
        TITLE_AT,
        Key("background", BACKGROUND, "A picture behind the whole board, in place of the theme's scenery."),
        Key("fill_squares", flag(), "Every square is a picture from edge to edge, as on an antique board."),
    ],
    as_dict,
)

HOMES.update(dict.fromkeys(GAME.by_spelling, GAME) | dict.fromkeys(SQUARE.by_spelling, SQUARE))
