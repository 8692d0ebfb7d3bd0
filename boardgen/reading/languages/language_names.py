"""Which language is meant by `pl`, `polski`, `Polish` or `pt-BR`."""

import re
import unicodedata

from boardgen.reading.languages.shipped_phrases import read_area
from boardgen.resources import languages

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,4}){0,3}")
_TRADITIONAL_CHINESE = re.compile(r"zh[-_](hant|tw|hk|mo)\b")


def language_named(typed: str) -> str | None:
    """The code, also of a language that boardgen has no wording in. A region is left out; a script is not."""
    name = typed.strip().casefold()
    tag = _TAG.fullmatch(name)
    if tag and _TRADITIONAL_CHINESE.match(name.replace("_", "-")):
        return "zh-hant"
    if tag and tag[1] in languages():
        return tag[1]
    named = (code for code in languages() if _bare(name) in map(_bare, _names(code)))
    return next(named, tag[1] if tag else None)


def english_name(code: str) -> str:
    """Such as "Polish", for messages."""
    return read_area(code, "grammar").get("grammar.name", code)


def _names(code: str) -> list[str]:
    return [english_name(code), *filter(None, read_area(code, "grammar").get("grammar.also_called", "").split(","))]


def _bare(name: str) -> str:
    """Without capitals, accents, spaces or brackets."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", name.casefold())))
