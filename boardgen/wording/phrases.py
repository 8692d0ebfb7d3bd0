"""One language's phrases: read area by area, and compiled when first said."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Self

from boardgen.model.paths import PathSquare
from boardgen.model.throwers import Family
from boardgen.problems import UsageError
from boardgen.reading.complaints import runs
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import TEMPLATES, languages
from boardgen.wording.word_swaps import WordSwaps

if TYPE_CHECKING:
    from jinja2 import Environment, Template

_UNBREAKABLE = re.compile(r" (?=[:;?»]|!(?!=))|(?<=«) ")
_BLANK = re.compile(r"{{ (\w+) }}")
_SHORTEST_RANGE = 4


def capital(words: str) -> str:
    """The words with a capital first letter, and the rest as it is."""
    return words[:1].upper() + words[1:]


@cache
def read_area(language: str, area: str) -> Mapping[str, str]:
    """The phrases of one file, by their dotted keys."""

    def flatten(node: Any, path: str) -> Iterator[tuple[str, str]]:
        if isinstance(node, dict):
            for key, value in node.items():
                yield from flatten(value, f"{path}.{key}")
        else:
            yield path, _UNBREAKABLE.sub("\u00a0", node.strip())

    file = TEMPLATES / "wording" / language / f"{area}.yaml"
    return dict(flatten(read_trusted(file.read_text(encoding="utf-8")), area)) if file.is_file() else {}


class NamedSquare(int):
    """A square of a side path, which reads as the path's printed name and its own step: "Dark wood 2"."""

    path: str
    step: int

    def __new__(cls, square: PathSquare, path: str) -> Self:
        named = super().__new__(cls, square)
        named.path, named.step = path, square.step
        return named

    def __repr__(self) -> str:
        return f"{self.path}\u00a0{self.step}"


class Unnumbered(int):
    """A square of a board without numbers, which reads as what the board shows there."""

    label: str

    def __new__(cls, square: int, label: str) -> Self:
        named = super().__new__(cls, square)
        named.label = label
        return named

    def __repr__(self) -> str:
        return self.label


class Phrases:
    """`family` is what the game is played with, which the phrases then call by its name."""

    def __init__(self, language: str, family: Family = "dice") -> None:
        self.language = language
        self._swaps = (
            WordSwaps(read_area(language, "swaps")[f"swaps.{family}"]) if _has_swaps(language, family) else None
        )
        self._compiled: dict[str, Template] = {}

    def say(self, key: str, /, **values: object) -> str:
        """A phrase, filled in. English stands in for one that a language in the making still lacks."""
        area = key.partition(".")[0]
        source = read_area(self.language, area).get(key)
        if source is None:
            source = read_area("en", area)[key]
        if self._swaps:
            source = self._swaps.phrase(key, source)
        if "{" not in source:
            return source
        if "{" not in _BLANK.sub("", source):  # as Jinja would fill it in, without the cost of compiling it
            return _BLANK.sub(lambda blank: str(values[blank[1]]), source).strip()
        if key not in self._compiled:
            self._compiled[key] = self.environment.from_string(source)
        return self._compiled[key].render(values).strip()

    @cached_property
    def environment(self) -> Environment:
        from jinja2 import Environment, StrictUndefined

        environment = Environment(undefined=StrictUndefined, optimized=False)
        environment.globals = {"say": self.say}
        environment.filters.update(
            plural=self.plural,
            count=lambda n, one, many: f"{n} {self.plural(n, one, many)}",
            all=self.all,
            any=self.any,
            numbers=self.numbers,
            cap=capital,
            decimal=self.decimal,
            percent=lambda share, places=0: self.say("grammar.percent", n=self.decimal(100 * share, places)),
        )
        return environment

    def plural(self, n: float, one: str, many: str) -> str:
        return one if str(n) in self.say("grammar.singular_after").split() else many

    def all(self, items: Iterable[object]) -> str:
        return self._list("grammar.and", items)

    def any(self, items: Iterable[object]) -> str:
        return self._list("grammar.or", items)

    def numbers(self, numbers: Iterable[int]) -> str:
        """Rising numbers as a list, with long runs as ranges. A side path is named once: "Marsh 2, 4 and 5"."""
        parts: list[object] = []
        path = None
        for run in runs(numbers):
            short = [each.step if isinstance(each, NamedSquare | PathSquare) else each for each in run]
            before, path = path, getattr(run[0], "path", None)
            first = short[0] if path == before else run[0]
            parts += [f"{first}–{short[-1]}"] if len(run) >= _SHORTEST_RANGE else [first, *short[1:]]
        return self.all(parts)

    def decimal(self, value: float, places: int = 1) -> str:
        return f"{value:.{places}f}".replace(".", self.say("grammar.decimal_mark"))

    def unbroken(self, text: str) -> str:
        """The text for print: "square 12" and "3 tokens" each stay on one line."""
        before = "|".join(self.say("grammar.before_numbers").split())
        return re.sub(rf"(?i)\b(?:{before}) \d+|\b\d+ (?=[^\W\d])", lambda found: found[0].replace(" ", "\u00a0"), text)

    def _list(self, joint: str, items: Iterable[object]) -> str:
        *others, last = [str(item) for item in items] or [""]
        return self.say(joint, others=", ".join(others), last=last) if others else last


@cache
def phrases(language: str, family: Family = "dice") -> Phrases:
    if language not in languages():
        raise UsageError(f"There is no wording in the language “{language}”. Choose from {', '.join(languages())}.")
    return Phrases(language, family)


def _has_swaps(language: str, family: Family) -> bool:
    return family != "dice" and f"swaps.{family}" in read_area(language, "swaps")
