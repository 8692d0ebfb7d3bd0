"""Actions as text, the way `--rolls` and a finding's `rolls` write them: `3+6 2+2 right joker2 4 bet7`."""

import re
from collections.abc import Iterable

from boardgen.engine.state import PASS, Action
from boardgen.problems import UsageError

_WORDS = {"right": Action("answer", 0), "wrong": Action("answer", 1), "pass": PASS}


def write_script(actions: Iterable[Action]) -> str:
    return " ".join(_word(action) for action in actions if action.kind != "wait")


def _word(action: Action) -> str:
    if action.kind == "throw":
        return "+".join(map(str, action.faces))
    if action.kind in ("answer", "pass"):
        return next(word for word, meaning in _WORDS.items() if meaning == action)
    return f"{action.kind}{action.number + (action.kind == 'card')}"


def read_script(text: str) -> list[Action]:
    return [_action(word) for word in re.findall(r"[^\s,;]+", re.sub(r"\s*\+\s*", "+", text.lower()))]


def _action(word: str) -> Action:
    if word in _WORDS:
        return _WORDS[word]
    if re.fullmatch(r"[0-9]{1,6}(\+[0-9]{1,6})*", word):
        return Action("throw", faces=tuple(sorted(map(int, word.split("+")))))
    if found := re.fullmatch(r"([a-z]+)([1-9][0-9]{0,5})", word):
        number = int(found[2])
        kinds = Action("card", number - 1), Action("joker", number), Action("bet", number), Action("home", number)
        for action in kinds:
            if action.kind == found[1]:
                return action
    raise UsageError(
        f"I cannot read {word[:40]!r} as a throw. Write each throw as its faces, such as 4 or 3+6, with spaces between "
        "the throws. Answers and choices are right, wrong, card3, joker2, bet7, home7 and pass."
    )
