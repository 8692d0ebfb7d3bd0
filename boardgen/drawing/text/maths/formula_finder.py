"""Tells the formulas in a text from its words, dates and prices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from boardgen.drawing.text.maths.formula import Bracketed, Formula, Symbols, Unreadable
from boardgen.drawing.text.maths.latex import from_latex
from boardgen.drawing.text.maths.shorthand import Shorthand
from boardgen.messages import msg, words_of

_DELIMITED = re.compile(r"\$\$([^$]+)\$\$|\\\((.+?)\\\)|\\\[(.+?)\\\]|\$([^$\n]+)\$(?!\d)")
_NO_FORMULA = re.compile(
    r"""(?:https?://|www\.|[A-Z]:\\)\S+ | [\w.]{1,64}@\S+
    | [\w.]{1,40}(?:/[\w.]{1,40}){2,} | \d+(?:-\d+){2,}(?![\d\s]*=)  # 25/12/2024, a/b/c, 2024-12-25
    | (?:0\d/\d+ | \d\d?/0\d | (?:19|20)\d\d/(?:19|20)?\d\d | \d\d?/(?:19|20)(?!00)\d\d | 24/7 | 50/50)(?!\d|\s*[-+=×*])
    | (?i:on|am|le|el|il|op)\s(?:(?:1[3-9]|2\d|3[01])/(?:1[012]|\d) | (?:1[012]|\d)/(?:1[3-9]|2\d|3[01]))
      (?!\d|\s*[-+=×*]|\s(?:of|de|di|von|van))
    | [$£€¥]\s?\d[\d.,]*(?:/\w+)?
    | \w{1,40}\\/\w+""",
    re.VERBOSE,
)
_WORD = re.compile(r"\w+(?:['’/-][^\W\d]+(?![\w^])|[.,:]\d+)*|.", re.DOTALL)
_MEANT = re.compile(r"[\d$\\^_√∛¼-¾⅐-⅞=+/]|(?i:sqrt|cbrt)")
_REST = re.compile(r"[^\s“”„«»]*?(?=[.,;:!?]*(?:[\s“”„«»]|\Z))")
_SWALLOWED = re.compile(r"(?<![A-Za-z\\])(?:rac[{\d]|ext\{|ight[)\]]|egin\{|(?:imes|pprox|lpha|heta)(?![a-z]))")
"""What YAML leaves of a command in double quotes, such as `\\frac` or `\\times`."""


@dataclass(frozen=True)
class Stretch:
    """Words, a formula, or what was meant for one, with its `fault`."""

    typed: str
    formula: Formula = ()
    fault: str = ""


@lru_cache(maxsize=4096)
def stretches(text: str) -> tuple[Stretch, ...]:
    if _SWALLOWED.search(text):
        return (Stretch(text, fault=msg("double quotes have swallowed a backslash: LaTeX needs single quotes")),)
    return tuple(_stretches(text)) if _MEANT.search(text) else (Stretch(text),)


def _stretches(text: str) -> Iterator[Stretch]:
    at = done = 0
    while at < len(text):
        found = None if text[at].isspace() else _latex_at(text, at)
        if not found and (plain := _NO_FORMULA.match(text, at)):
            at = plain.end()
        elif found := found or _shorthand_at(text, at):
            yield from _words(text[done:at])
            yield found
            at = done = at + len(found.typed)
        else:
            word = _WORD.match(text, at)
            at = word.end() if word else len(text)
    yield from _words(text[done:])


def _words(typed: str) -> list[Stretch]:
    return [Stretch(typed.replace("\\/", "/").replace("\\$", "$"))] if typed else []


def _latex_at(text: str, at: int) -> Stretch | None:
    if not (found := _DELIMITED.match(text, at)):
        return None
    if found[4] and (re.match(r"[\d\\]", text[at - 1 : at]) or _is_between_prices(found[4])):
        return None
    try:
        return Stretch(found[0], from_latex(found[found.lastindex or 0]))
    except Unreadable as fault:
        return Stretch(found[0], fault=words_of(fault))


def _is_between_prices(inside: str) -> bool:
    has_words = re.search(r"(?<![\\\w])[^\W\d]{2,}\s|\s[^\W\d]{3,}", re.sub(r"\{[^{}]*\}", "", inside))
    if re.match(r"\s?\d", inside) and (has_words or (inside[-1].isspace() and not inside[0].isspace())):
        return True
    return (inside != inside.strip() or bool(has_words)) and not re.search(r"[\\^_=]", inside)


def _shorthand_at(text: str, at: int) -> Stretch | None:
    if text[at].isspace() or (text[at] in "-?" and text[at - 1 : at].isalnum()):
        return None
    reader = Shorthand(text, at)
    try:
        formula = reader.expression()
    except Unreadable as fault:
        rest = _REST.match(text, reader.at)
        return Stretch(text[at : rest.end() if rest else None], fault=words_of(fault))
    typed = text[at : reader.at]
    is_range = re.fullmatch(r"\(?\w+(?:[.,]\d+)?(?:-\w+(?:[.,]\d+)?)+\)?", typed)  # ages 5-10
    is_negative = re.fullmatch(r"-\d[\d.,]*", typed)
    return Stretch(typed, formula) if (_is_maths(formula) and not is_range) or is_negative or "\\" in typed else None


def _is_maths(formula: Formula) -> bool:
    """As against a lone number or letter, in brackets or not."""
    return any(
        _is_maths(part.body)
        if isinstance(part, Bracketed)
        else not isinstance(part, Symbols) or part.kind == "operator"
        for part in formula
    )
