"""Actions as text, the way `--rolls` and a finding's `rolls` write them: `3+6 2+2 right joker2 4 bet7`."""

import re
from collections.abc import Callable, Iterable
from typing import assert_never

from boardgen.engine.actions import (
    PASS,
    Action,
    Answer,
    DrawCard,
    LayBet,
    LayJoker,
    MovePawn,
    Pass,
    Roll,
    TakeBet,
    Wait,
)
from boardgen.problems import UsageError

_WORDS: dict[str, Action] = {"right": Answer(True), "wrong": Answer(False), "pass": PASS}
_NUMBERED: dict[str, Callable[[int], Action]] = {
    "card": lambda number: DrawCard(number - 1),
    "joker": LayJoker,
    "bet": LayBet,
    "home": TakeBet,
    "from": MovePawn,
}


def write_script(actions: Iterable[Action]) -> str:
    return " ".join(filter(None, map(_word, actions)))


def _word(action: Action) -> str:
    match action:
        case Roll(faces):
            return "+".join(map(str, faces))
        case Answer(right):
            return "right" if right else "wrong"
        case DrawCard(card):
            return f"card{card + 1}"
        case LayJoker(value):
            return f"joker{value}"
        case LayBet(square):
            return f"bet{square}"
        case TakeBet(square):
            return f"home{square}"
        case MovePawn(square):
            return f"from{square}"
        case Pass():
            return "pass"
        case Wait():
            return ""
        case _:
            assert_never(action)


def read_script(text: str) -> list[Action]:
    words = re.findall(r"[^\s,;]+", re.sub(r"\s*\+\s*", "+", text.lower()))
    return [_action(word, number) for number, word in enumerate(words, 1)]


def _action(word: str, number: int) -> Action:
    if word in _WORDS:
        return _WORDS[word]
    if re.fullmatch(r"[0-9]{1,6}(\+[0-9]{1,6})*", word):
        return Roll(tuple(sorted(map(int, word.split("+")))))
    if (found := re.fullmatch(r"([a-z]+)([0-9]{1,6})", word)) and found[1] in _NUMBERED:
        return _NUMBERED[found[1]](int(found[2]))
    raise UsageError(
        f"I cannot read {word[:40]!r}, word {number} of the list, as a throw. Write each throw as its faces, such as 4 "
        "or 3+6, with spaces between the throws. Answers and choices are right, wrong, card3, joker2, bet7, home7 and "
        "pass."
    )
