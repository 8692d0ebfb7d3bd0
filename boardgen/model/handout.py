"""How questions reach the players: where their answers are, and which topics and levels they have."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from boardgen.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Handout:
    """The top-level keys that say how questions and cards are printed."""

    print_answers: Literal["key", "card", "back", "fold"] = "key"
    repeat_questions: bool = False
    """Too few questions for the plain squares are printed again, until every one has a question."""
    card_size: tuple[float, float] | None = None
    """Width and height in mm. None: the smallest on which all are easy to read."""
    all_topics: tuple[Text, ...] = ()
    """Where a copy of a game has only some of the questions: the topics of them all."""


def name_key(name: Text | str | None) -> str:
    """The same for every spelling of a topic or a level. Empty for none."""
    return re.sub(r"[\s_-]+", "", str(name or "").casefold()) or str(name or "")


def distinct(names: Iterable[Text | None]) -> tuple[Text, ...]:
    """Each topic or level once, as it is first spelt."""
    found: dict[str, Text] = {}
    for name in filter(None, names):
        found.setdefault(name_key(name), name)
    return tuple(found.values())
