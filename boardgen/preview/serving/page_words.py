"""The page's own words. Each part of the page has a folder `words`, with a file for each language."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import TEMPLATES

PAGE = TEMPLATES / "preview"
_PLURALS = {"zero", "one", "two", "few", "many", "other"}


@cache
def page_languages() -> list[str]:
    return sorted(path.stem for path in (PAGE / "words").glob("*.yaml"))


def preferred_language(accepted: str) -> str:
    """The first of ours in a browser's Accept-Language."""
    ours = page_languages()
    return next((code for code in re.findall(r"(?:^|,) *([a-z]+)", accepted.lower()) if code in ours), "en")


def own_words(language: str) -> dict[str, Any]:
    """By their dotted names. A word is a text, or its forms by plural category."""
    files = sorted(PAGE.glob(f"**/words/{language}.yaml")) if language in page_languages() else []
    return {name: word for file in files for name, word in _flat(read_trusted(file.read_text(encoding="utf-8")), "")}


@cache
def words_in(language: str) -> dict[str, Any]:
    """With English for any that the language lacks."""
    return own_words("en") | (own_words(language) if language != "en" else {})


def _flat(words: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, word in words.items():
        if isinstance(word, Mapping) and not ("other" in word and word.keys() <= _PLURALS):
            yield from _flat(word, f"{prefix}{name}.")
        else:
            yield prefix + name, word
