"""The phrases in `templates/wording`, read area by area."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import WORDING

_UNBREAKABLE = re.compile(r" (?:(?=[:;?»]|!(?!=))|(?<=« ))")

OPTIONAL = frozenset(
    f"grammar.{key}"
    for key in (
        "name",
        "also_called",
        "direction",
        "spaces",
        "capitals",
        "comma",
        "pause",
        "and_then",
        "amount",
        "players",
        "before_words",
    )
)
"""Where a language does as English does, it leaves these out."""


def tidied(source: str) -> str:
    """A phrase as typed, with no-break spaces where French has them."""
    return _UNBREAKABLE.sub("\u00a0", source.strip())


def areas() -> list[str]:
    return sorted(path.stem for path in (WORDING / "en").glob("*.yaml"))


@cache
def read_area(language: str, area: str) -> Mapping[str, str]:
    """The phrases of one file, by their dotted keys."""

    def flatten(node: Any, path: str) -> Iterator[tuple[str, str]]:
        if isinstance(node, dict):
            for key, value in node.items():
                yield from flatten(value, f"{path}.{key}")
        else:
            yield path, tidied(node)

    file = WORDING / language / f"{area}.yaml"
    return dict(flatten(read_trusted(file.read_text(encoding="utf-8")), area)) if file.is_file() else {}


def all_phrases(language: str) -> dict[str, str]:
    return {key: source for area in areas() for key, source in read_area(language, area).items()}
