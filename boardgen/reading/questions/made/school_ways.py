"""How each language's schools write sums and say the time."""

from collections.abc import Callable
from functools import cache
from typing import Any

from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import word_lists

Ways = dict[str, Any]


@cache
def _ways() -> dict[str, Ways]:
    return {code: read_trusted(path.read_text(encoding="utf-8")) for code, path in word_lists("school.yaml").items()}


def in_each_language(write: Callable[[Ways], str], where: Where) -> Text:
    return Text(tuple((language, write(ways)) for language, ways in _ways().items()), where)
