"""How each language's schools write sums and say the time."""

from collections.abc import Callable
from functools import cache
from typing import Any

import yaml

from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.resources import TEMPLATES

Ways = dict[str, Any]


@cache
def _ways() -> dict[str, Ways]:
    return dict(yaml.safe_load((TEMPLATES / "made-questions.yaml").read_text(encoding="utf-8")))


def in_each_language(write: Callable[[Ways], str], where: Where) -> Text:
    return Text(tuple((language, write(ways)) for language, ways in _ways().items()), where)
