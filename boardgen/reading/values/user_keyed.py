"""A mapping whose keys are the user's: squares, throws or names."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from immutabledict import immutabledict

from boardgen.messages import msg
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Node, Pair, Scalar
from boardgen.reading.syntax.pairs import joined, key_text, pairs_of, reaching, unquoted
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.kinds import NONE, Definitions, Kind, Reading, Schema, numbered, report_twice
from boardgen.reading.values.record import HOMES, belongs
from boardgen.reading.values.scope import Scope


@dataclass(eq=False)
class UserKeyed(Kind):
    """`parse` gives the keys that one typed key stands for."""

    parse: Callable[[str], Sequence[Any]]
    value: Kind
    most: int
    example: str = ""
    _: KW_ONLY
    keep: Callable[[Scope, Section], Section] | None = None
    """Checks the keys against the whole game, and gives the entries that are right."""

    def read(self, node: Node, key: str, reading: Reading) -> Section | Gap:
        if isinstance(node, Scalar) and node.empty:
            return Gap.BLANK
        pairs = pairs_of(node)
        if pairs is None:
            raise self.misfit(node, key)
        seen: dict[Any, Entry] = {}
        for word, pair in self.rejoined(pairs):
            if len(seen) > self.most:
                break
            inner = reading.under(word, pair.key)
            with reading.complaints.at(pair.key.where, inner.key):
                names = self._names(word, key)
                self._add(seen, names, self.value.entry(pair.value, pair.key.where, word, inner), inner)
        if len(seen) > self.most:
            raise Mistake(
                msg("`{key}` has over {most:,} entries, the most that it can hold.", key=key, most=self.most),
                msg("Leave some out."),
            )
        return Section({name: entry for name, entry in seen.items() if entry.value is not Gap.BLANK})

    def _names(self, word: str, key: str) -> Sequence[Any]:
        try:
            return self.parse(word)
        except Mistake as mistake:
            if tight := re.match(r"(\d[\d ,+–-]{0,80}?) *=? *\{", word):
                message = msg("A colon is missing after {key}.", key=shown(tight[1]))
                raise Mistake(message, msg("Write `{key}: {{...}}`.", key=tight[1]), "bad-file") from mistake
            if home := HOMES.get(squash(word)):
                advice = belongs(home)
                raise Mistake(
                    msg("{word} cannot stand directly under `{key}`.", word=shown(word), key=key), advice, "unknown-key"
                ) from mistake
            raise

    def rejoined(self, pairs: list[Pair]) -> list[tuple[str, Pair]]:
        """In braces, a comma also splits the key `5, 9` and the text `Stop, wait`."""
        found: list[tuple[str, Pair]] = []
        numbers: list[Node] = []
        for pair in pairs:
            word = key_text(pair.key)
            if pair.loose is not None and re.fullmatch(r"\d[\d +–-]*", word) and pair is not pairs[-1]:
                numbers.append(pair.key)
            elif pair.loose is not None and found and self.value.takes_commas and unquoted(found[-1][1].value):
                found[-1] = found[-1][0], joined(found[-1][1], pair)
            else:
                word = ", ".join(map(key_text, [*numbers, pair.key]))
                key = Scalar(word, pair.key.where, extent=reaching(numbers[0], pair.key)) if numbers else pair.key
                found.append((word, replace(pair, key=key)))
                numbers = []
        return found

    def _add(self, seen: dict[Any, Entry], names: Sequence[Any], entry: Entry, reading: Reading) -> None:
        again: dict[Any, list[Any]] = {}
        for name in names:
            if name in seen:
                again.setdefault(seen[name].where, []).append(name)
            else:
                seen[name] = entry
        for other, twice in again.items():
            squares = tuple(sorted(set(twice))) if isinstance(twice[0], int) else None
            what = numbered(squares) if squares else shown(entry.label if len(names) == 1 else str(twice[0]))
            report_twice(what, entry.where, other, reading, squares)

    def build(self, entry: Entry, scope: Scope) -> Any:
        section = self.keep(scope, entry.value) if self.keep else entry.value
        built = {name: scope.build(self.value, each) for name, each in section.given()}
        return immutabledict({name: value for name, value in built.items() if value is not None})

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "object", "additionalProperties": {"anyOf": [self.value.schema(definitions), NONE]}}
