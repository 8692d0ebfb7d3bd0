"""The keys that say how questions and cards are printed."""

import re
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.model.handout import Handout
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, Mistake, did_you_mean, shown
from boardgen.reading.font_names import font_called
from boardgen.reading.spelling import squash
from boardgen.reading.values.assets import FONT
from boardgen.reading.values.entries import Section
from boardgen.reading.values.kinds import Reading, Value, choice, flag
from boardgen.reading.values.known_keys import Key
from boardgen.resources import is_shipped

_CARD_SIZES = {"small": (63.0, 42.5), "medium": (95.0, 63.75), "large": (95.0, 127.5), "huge": (190.0, 127.5)}
_SMALLEST_CARD, _LARGEST_CARD = 35, 300
_MM_IN = {"mm": 1, "cm": 10, "in": 25.4}
_LEGIBLE = "atkinson-hyperlegible"


def _card_size(text: str, key: str) -> tuple[float, float]:
    if named := _CARD_SIZES.get(squash(text)):
        return named
    typed = "".join(text.casefold().replace(",", ".").split())
    if found := re.fullmatch(r"(\d{1,3}(?:\.\d+)?)(?:mm|cm|in)?[x×](\d{1,3}(?:\.\d+)?)(mm|cm|in)?", typed):
        width, height = (float(side) * _MM_IN[found[3] or "mm"] for side in found.groups()[:2])
        if all(_SMALLEST_CARD <= side <= _LARGEST_CARD for side in (width, height)):
            return width, height
    advice = msg(
        "Write `small`, `medium`, `large` or `huge`, or a width and a height such as `63x88mm`, each from {least} to "
        "{most} mm.",
        least=_SMALLEST_CARD,
        most=_LARGEST_CARD,
    )
    raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(text)), did_you_mean(text, _CARD_SIZES, advice))


def _font(typed: str, reading: Reading, where: Where) -> Any:
    if re.search(r"[/\\]|\.[A-Za-z]\w{1,4}$", typed) or reading.file.beside(typed):
        return FONT.find(typed, reading, where)
    return _LEGIBLE if squash(typed) in ("legible", "atkinson", squash(_LEGIBLE)) else font_called(typed)


FONT_OR_LEGIBLE = replace(FONT, find=_font, usual=lambda: ["legible", FONT.example])

HANDOUT_KEYS = [
    Key(
        "print_answers",
        choice("key", "card", "back", "fold"),
        "Where the answers are printed: in the `key` alone, small on the `card`, on its `back`, or behind a `fold`.",
        hints=("answers", "answer_key"),
    ),
    Key("repeat_questions", flag(), "Too few questions repeat until every plain square has one.", hints=("repeat",)),
    Key(
        "card_size",
        Value(_card_size, {"type": "string", "examples": [*_CARD_SIZES, "63x88mm"]}, "medium"),
        "`small`, `medium`, `large`, `huge`, or a size such as `63x88mm`. Default: the smallest that reads easily.",
    ),
]


def take_handout(values: dict[str, Any], top: Section) -> Handout:
    """Takes its keys out of `values`. A user's own answers never get onto cards because a shipped game's are there."""
    place, questions = top.entry("print_answers"), top.entry("questions")
    if place and questions and place.where.file != questions.where.file and is_shipped(Path(place.where.file)):
        values.pop("print_answers", None)
    return Handout(**{each.name: values.pop(each.name) for each in fields(Handout) if each.name in values})


def tell_idle_handout(game: Game, complaints: Complaints) -> None:
    """Warns of keys in the game's own file that have nothing to work on."""
    handout, add_ask = game.handout, msg("Give some squares `ask: true` to print the questions as cards.")
    idle = []
    if handout.print_answers != "key" and not any(each.answer for each in game.questions):
        idle.append(("print_answers", msg("no question has an answer"), msg("Add the answers, or remove this line.")))
    elif handout.print_answers != "key" and not game.asks:
        idle.append(
            ("print_answers", msg("the questions are in the squares, so their answers are in the key"), add_ask)
        )
    if handout.repeat_questions and (game.asks or not game.questions):
        idle.append(("repeat_questions", msg("no questions are printed in the squares"), msg("Remove this line.")))
    if handout.card_size and not (game.asks or game.decks):
        idle.append(("card_size", msg("this game has no question cards or chance cards"), add_ask))
    for key, reason, advice in idle:
        if game.lines[key].file == game.file:
            complaints.warn(
                "ignored", game.lines[key], msg("`{key}` changes nothing, since {lack}.", key=key, lack=reason), advice
            )
