"""The keys that say how questions and cards are printed."""

import re

from boardgen.messages import msg
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.spelling import squash
from boardgen.reading.values.kinds import Value, choice, flag
from boardgen.reading.values.known_keys import Key

_CARD_SIZES = {"small": (63.0, 42.5), "medium": (95.0, 63.75), "large": (95.0, 127.5), "huge": (190.0, 127.5)}
_SMALLEST_CARD, _LARGEST_CARD = 35, 300
_MM_IN = {"mm": 1, "cm": 10, "in": 25.4}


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
