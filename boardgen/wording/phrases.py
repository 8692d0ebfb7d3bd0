"""One language's phrases, shipped and a user's own, and the grammar that they lean on."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Self

from boardgen.messages import msg
from boardgen.model.game import OwnPhrase, OwnWording
from boardgen.model.paths import PathSquare
from boardgen.model.throwers import Family
from boardgen.problems import Finding, GameError, UsageError
from boardgen.reading.complaints import Mistake, runs, shown
from boardgen.reading.files import clean
from boardgen.reading.languages.language_names import language_named
from boardgen.reading.languages.plural_rule import PluralRule
from boardgen.reading.languages.shipped_phrases import read_area as read_area
from boardgen.resources import languages
from boardgen.wording.word_swaps import WordSwaps

if TYPE_CHECKING:
    from boardgen.reading.languages.phrase_code import Allowance

_BLANK = re.compile(r"{{ (\w+) }}")
_SHORTEST_RANGE = 4
_MOST_NESTED = 8
_MOST_ADDED = 2000
"""How many characters a user's phrase may say beyond its values, so that phrases in phrases cannot swell."""
_WIDE_MARKS = "。，、；：！？（）「」『』《》"
_IDLE_SPACE = re.compile(f"(?<=[{_WIDE_MARKS}]) +| +(?=[{_WIDE_MARKS}])")


def capital(words: str) -> str:
    """The words with a capital first letter, and the rest as it is."""
    return words[:1].upper() + words[1:]


class Noun(str):
    """A counter's name, or an amount of it, which a phrase can ask for in another form."""

    forms: Sequence[str]
    number: int | None = None

    @classmethod
    def of(cls, words: str, forms: Sequence[str], number: int | None = None) -> Self:
        noun = cls(words)
        noun.forms, noun.number = forms, number
        return noun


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

    def __init__(self, language: str, family: Family = "dice", own: Sequence[OwnWording] = ()) -> None:
        self.language = language
        self._own = {phrase.key: phrase for each in own if each.language == language for phrase in each.phrases}
        swaps = self.source(f"swaps.{family}") if family != "dice" else None
        self._swaps = WordSwaps(swaps, self.has_spaces) if swaps else None

    def source(self, key: str) -> str | None:
        """A phrase as it is written in this language, if it is."""
        if key in self._own:
            return self._own[key].source
        return read_area(self.language, key.partition(".")[0]).get(key)

    def say(self, key: str, /, **values: object) -> str:
        """A phrase, filled in. English stands in for one that a language in the making still lacks."""
        return self._say(None, (), key, **values)

    def _say(self, left: Allowance | None, within: tuple[str, ...], key: str, /, **values: object) -> str:
        source = self.source(key)
        if source is None:
            source = read_area("en", key.partition(".")[0])[key]
        if self._swaps:
            source = self._swaps.phrase(key, source)
        if key not in self._own and "{" not in _BLANK.sub("", source):  # spares the cost of importing Jinja
            return _BLANK.sub(lambda blank: str(values[blank[1]]), source).strip()
        try:
            return self._filled(source, values, left, (*within, key))
        except Mistake as mistake:
            mine = (self._own[each] for each in (key, *within[::-1], *self._own) if each in self._own)
            if blamed := next(mine, None):
                raise _broken(blamed, mistake) from None
            raise

    def _filled(self, source: str, values: dict[str, object], left: Allowance | None, keys: tuple[str, ...]) -> str:
        from boardgen.reading.languages.phrase_code import Allowance, phrase_code

        if len(keys) > _MOST_NESTED:
            raise Mistake(msg("This phrase says others without end."), msg("See that no phrase says itself."))
        printed = "".join(map(str, values.values())) if self._own else ""
        left = left or (Allowance.for_values(len(printed)) if self._own else Allowance())
        say = partial(self._say, left, keys)
        supply = {"supply": values.get("supply", False)}
        helpers: dict[str, Callable[..., object]] = {
            "say": lambda key, /, **given: say(_known(key), **supply | given),
            "plural": self.plural,
            "count": self.count,
            "all": partial(self._list, say, "and", "comma"),
            "any": partial(self._list, say, "or", "comma"),
            "numbers": lambda numbers: self._list(say, "and", "comma", _in_runs(numbers)),
            "cap": self.capital,
            "decimal": self.decimal,
            "percent": lambda share, places=0: say("grammar.percent", n=self.decimal(100 * float(share), places)),
            "case": partial(self._in_case, say),
            "after": lambda noun, n: self.plural(n, *noun.forms) if isinstance(noun, Noun) else noun,
        }
        told = phrase_code(source).fill(supply | values, helpers, left).strip()
        return _within_bounds(told, printed) if self._own else told

    def _setting(self, key: str) -> str:
        """One of the entries of `grammar.yaml` that are no phrases."""
        source = self.source(f"grammar.{key}")
        return read_area("en", "grammar")[f"grammar.{key}"] if source is None else source

    @cached_property
    def is_right_to_left(self) -> bool:
        return self._setting("direction") == "rtl"

    @cached_property
    def has_spaces(self) -> bool:
        return self._setting("spaces") == "yes"

    @cached_property
    def plural_rule(self) -> PluralRule:
        return PluralRule(self._setting("plurals"))

    def capital(self, words: str) -> str:
        """The words with a capital first letter, as this language makes one."""
        capitals = self._setting("capitals")
        if capitals == "no":
            return words
        return "İ" + words[1:] if capitals == "dotted" and words.startswith("i") else capital(words)

    def plural(self, n: object, *forms: str) -> str:
        """The form for this number. The last one given stands for all that come after it in the language's rule."""
        return forms[min(self.plural_rule.form(n), len(forms) - 1)]

    def count(self, n: object, *forms: str) -> str:
        """The number with its form. Forms can place it themselves, with `#`, and so can also leave it out."""
        form = self.plural(n, *forms)
        if any("#" in each for each in forms):
            return form.replace("#", str(n), 1)
        return f"{n}{' ' * self.has_spaces}{form}"

    def amount(self, n: int, forms: Sequence[str]) -> Noun:
        """Such as "3 tokens"."""
        return Noun.of(self._amount(self.say, n, forms, ""), forms, n)

    def _amount(self, say: Callable[..., str], n: int, forms: Sequence[str], case: str) -> str:
        return say("grammar.amount", n=n, noun=Noun.of(self.plural(n, *forms), forms), case=case)

    def _in_case(self, say: Callable[..., str], words: object, case: str) -> object:
        if isinstance(words, list | tuple):
            return [self._in_case(say, each, case) for each in words]
        if isinstance(words, Noun) and words.number is not None:
            return self._amount(say, words.number, words.forms, case)
        return words

    def all(self, items: Iterable[object]) -> str:
        return self._list(self.say, "and", "comma", items)

    def any(self, items: Iterable[object]) -> str:
        return self._list(self.say, "or", "comma", items)

    def in_turn(self, clauses: Iterable[object]) -> str:
        """Things that are done: "pay 1 token, go back and wait"."""
        return self._list(self.say, "and_then", "pause", clauses)

    def with_pauses(self, clauses: Iterable[object]) -> str:
        """The same in brief: "pay 1 token, go back, wait"."""
        return self._joined("pause", clauses)

    def numbers(self, numbers: Iterable[int]) -> str:
        return self.all(_in_runs(numbers))

    def decimal(self, value: float, places: int = 1) -> str:
        return f"{value:.{min(places, 9)}f}".replace(".", self._setting("decimal_mark"))

    def unbroken(self, text: str) -> str:
        """The text for print: "square 12", "3 tokens" and the ordinal in "12. kare" each stay on one line."""
        return self._unbreakable.sub(lambda found: found[0].replace(" ", "\u00a0"), self.closed_up(text))

    def closed_up(self, text: str) -> str:
        """Without the spaces that joining has put beside full-width marks, in a language that has none."""
        return text if self.has_spaces else _IDLE_SPACE.sub("", text)

    def spaced(self, text: str) -> str:
        """The text with the space that parts it from what follows. A full-width mark brings its own."""
        return text and self.closed_up(f"{text} ")

    @cached_property
    def _unbreakable(self) -> re.Pattern[str]:
        before, always = (
            "|".join(map(re.escape, self.say(f"grammar.{key}").split())) or "(?!)"
            for key in ("before_numbers", "before_words")
        )
        return re.compile(rf"(?i)\b(?:{always}) |\b(?:{before}) \d+|\b\d+ (?=[^\W\d])|\b\d+\. (?=(?-i:[a-z]))")

    def _list(self, say: Callable[..., str], joint: str, mark: str, items: Iterable[object]) -> str:
        *others, last = [str(item) for item in items] or [""]
        return say(f"grammar.{joint}", others=self._joined(mark, others), last=last) if others else last

    def _joined(self, mark: str, items: Iterable[object]) -> str:
        return (self._setting(mark) + " " * self.has_spaces).join(map(str, items))


def _in_runs(numbers: Iterable[int]) -> list[object]:
    """Rising numbers as a list, with long runs as ranges. A side path is named once: "Marsh 2, 4 and 5"."""
    parts: list[object] = []
    path = None
    for run in runs(numbers):
        short = [each.step if isinstance(each, NamedSquare | PathSquare) else each for each in run]
        before, path = path, getattr(run[0], "path", None)
        first = short[0] if path == before else run[0]
        parts += [f"{first}–{short[-1]}"] if len(run) >= _SHORTEST_RANGE else [first, *short[1:]]
    return parts


def _within_bounds(told: str, values: str) -> str:
    """What a user's phrase comes to: not much longer than its values, and with no line breaks but theirs."""
    if len(told) > _MOST_ADDED + len(values):
        raise Mistake(msg("This phrase comes out too long."), msg("Shorten it, and use each value once."))
    told = clean(told)  # an escape in quotes can stand for any character
    return told if told.count("\n") <= values.count("\n") else re.sub(r"\s*\n\s*", " ", told)


def _known(key: object) -> str:
    area = str(key).partition(".")[0]
    if not area.isidentifier() or area == "swaps" or key not in read_area("en", area):
        raise Mistake(
            msg("There is no phrase {text} to say.", text=shown(str(key))),
            msg("Give its whole key, such as `terms.times`."),
        )
    return str(key)


def _broken(phrase: OwnPhrase, mistake: Mistake) -> GameError:
    from boardgen.reading.languages.phrase_checks import broken

    message = broken(phrase.key, mistake)
    return GameError([Finding(code="bad-value", message=message, suggestion=mistake.suggestion, where=phrase.where)])


def languages_with(own: Sequence[OwnWording]) -> list[str]:
    return sorted({*languages(), *(each.language for each in own)})


def language_for(typed: str, own: Sequence[OwnWording] = ()) -> str:
    """The code for a language's code or name. Raises UsageError if there is no wording in it."""
    code, known = language_named(typed), languages_with(own)
    if code is None or code not in known:
        raise UsageError(
            msg(
                "There is no wording in the language “{typed}”. Choose from {names}.",
                typed=typed,
                names=", ".join(known),
            )
        )
    return code


@lru_cache(maxsize=128)
def phrases(language: str, family: Family = "dice", own: tuple[OwnWording, ...] = ()) -> Phrases:
    return Phrases(language_for(language, own), family, own)
