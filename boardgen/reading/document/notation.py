"""Writes plain data so that the reader reads back just that."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from boardgen.problems import Data
from boardgen.reading.document.slots import Step, form, kind_under
from boardgen.reading.spelling import as_flag, as_number, squash
from boardgen.reading.syntax.nodes import Items, Pairs
from boardgen.reading.syntax.quotes import in_quotes
from boardgen.reading.values.kinds import Kind, Prose
from boardgen.reading.values.record import Record

_EMOJI = "\U0001f300-\U0001faff"
_HARMLESS = re.compile(rf"[\w.{_EMOJI}](?:[\w ./!+()×÷={_EMOJI}-]|(?<=\w)['’])*(?<! )")
_SQUARES = re.compile(r"[0-9]+(?:(?:, ?|[-+])[0-9]+)*")
_NO_TEXT = ("none", "null", "plain")
_LONG_LINE = 120


def is_collection(value: Data) -> bool:
    return isinstance(value, Mapping | Sequence) and not isinstance(value, str)


@dataclass(frozen=True)
class Notation:
    """A file's way of writing."""

    json: bool = False
    step: int = 2
    """How much further in each level of keys stands."""

    def words(self, text: str, quote: str = "") -> str:
        """A text: within `quote` if that can hold it, and otherwise in quotes only where it needs them."""
        if self.json or quote == '"' or not text.replace("\u200d", "").isprintable():
            return json.dumps(text, ensure_ascii=False)
        if quote == "'":
            return "'" + text.replace("'", "''") + "'"
        means_more = squash(text) in _NO_TEXT or as_flag(text) is not None or as_number(text) is not None
        return text if _HARMLESS.fullmatch(text) and not means_more else in_quotes(text)

    def key(self, step: Step, quote: str = "") -> str:
        word = str(step)
        return word if _SQUARES.fullmatch(word) and not (quote or self.json) else self.words(word, quote)

    def inline(self, value: Data, kind: Kind | None, quote: str = "") -> str:
        """A value on one line."""
        if value is None:
            return self._none(kind)
        if isinstance(value, str):
            return self.words(value, quote)
        if isinstance(value, Mapping):
            kind = form(kind, Pairs)
            return "{" + ", ".join(self.entry(key, each, kind_under(kind, key)) for key, each in value.items()) + "}"
        if isinstance(value, Sequence):
            return "[" + ", ".join(self.inline(each, kind_under(form(kind, Items), 0)) for each in value) + "]"
        return json.dumps(value)

    def entry(self, step: Step, value: Data, kind: Kind | None) -> str:
        return f"{self.key(step)}: {self.inline(value, kind)}"

    def lines(self, value: Data, kind: Kind | None) -> list[str]:
        """A mapping or a list with a line for each entry. Anything else has no such lines."""
        if isinstance(value, Mapping):
            return [self.entry(key, each, kind_under(form(kind, Pairs), key)) for key, each in value.items()]
        items = value if isinstance(value, Sequence) and not isinstance(value, str) else ()
        return [f"- {self.inline(each, kind_under(form(kind, Items), 0))}" for each in items]

    def spread(self, value: Data, kind: Kind | None) -> list[str]:
        """As `lines`, at every depth where one line would be too long to read. Nothing if this one is not."""
        if self.json or not is_collection(value) or len(self.inline(value, kind)) <= _LONG_LINE:
            return []
        if not isinstance(value, Mapping):
            return self.lines(value, kind)
        lines = []
        for key, each in value.items():
            inner = kind_under(form(kind, Pairs), key)
            lines += self.under(key, below) if (below := self.spread(each, inner)) else [self.entry(key, each, inner)]
        return lines

    def under(self, step: Step, lines: Sequence[str]) -> list[str]:
        return [f"{self.key(step)}:", *(" " * self.step + line for line in lines)]

    def _none(self, kind: Kind | None) -> str:
        if isinstance(kind, Prose) and (self.json or not kind.clearable):
            return '""'
        if self.json:
            return "null"
        return "plain" if isinstance(kind, Record) and kind.name == "square" else "none"
