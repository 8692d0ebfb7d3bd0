"""A mapping in a game file: its short forms, what is said of a key that it lacks, and how it is built."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from typing import Any, NamedTuple

from boardgen.messages import listed, msg, sentences
from boardgen.problems import Where
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, closest, offer, shown
from boardgen.reading.spelling import number_or_words, squash
from boardgen.reading.syntax.nodes import Items, Node, Pair, Pairs, Scalar
from boardgen.reading.syntax.pairs import joined, key_text, pairs_of, unquoted
from boardgen.reading.syntax.quotes import in_quotes
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.first_keys import is_first_key
from boardgen.reading.values.kinds import NONE, Definitions, Kind, Reading, Schema
from boardgen.reading.values.known_keys import Key, KnownKeys
from boardgen.reading.values.scope import Scope

HOMES: dict[str, Record] = {}
"""For every key, squashed: the first record that has it."""
_BRACKETED_WORDS = re.compile(r"\[[^\W\d][^,:]*\]|\{\{[^:]*\}\}")
"""`[red]` or `{{ x }}`, which YAML takes for a list or a mapping."""


class Made(NamedTuple):
    """What a record's `make` is told besides the values."""

    label: str
    where: Where
    movement_where: Where


def as_dict(made: Made, **values: Any) -> dict[str, Any]:
    """A `make` for values that are put together later."""
    return values


def taken_for(model: type, values: dict[str, Any]) -> dict[str, Any]:
    """Takes out those of a record's values that are fields of this dataclass."""
    return {each.name: values.pop(each.name) for each in fields(model) if each.name in values}


def is_key(word: str) -> bool:
    return squash(word) in HOMES


@dataclass(eq=False)
class Record(KnownKeys):
    """A mapping with known keys. `make` gets a Made, then the built values by the model's names."""

    name: str
    place: str
    """Where its keys are written, for messages: "in a trap"."""
    keys: Sequence[Key]
    make: Callable[..., Any]
    example: str = ""
    _: KW_ONLY
    short: Callable[[Scalar, str], dict[str, Node] | Gap | None] | None = None
    """Writes out a short form, such as `true` or bare text. None from it means that this is no short form."""
    short_schema: Schema | None = None
    listed: str | None = None
    """The key that a bare list stands for."""
    others: Kind | None = None
    """What any other key holds."""
    finish: Callable[[Scope, Entry, Any], Any] | None = None

    def __post_init__(self) -> None:
        super().__init__(self.keys)
        self.takes_commas = self.short_schema is not None and "string" in self.short_schema.get("type", ())
        self.blank = Section(
            rivals=frozenset(key.name for key in self.keys if key.to == "movement"),
            looks=frozenset(key.name for key in self.keys if key.looks),
            stories=frozenset(key.name for key in self.keys if key.name == "story" and self.name != "game"),
        )
        for word in self.by_spelling:
            HOMES.setdefault(word, self)

    def clears(self, node: Scalar) -> bool:
        return not node.quoted and super().clears(node)

    def read(self, node: Node, key: str, reading: Reading) -> Section | Gap:
        pairs = self.pairs(node, key)
        if isinstance(pairs, Gap):
            return pairs
        section = replace(self.blank, entries=self.entries(pairs, key, reading))
        self._one_movement(section, reading)
        return section

    def pairs(self, node: Node, key: str) -> list[Pair] | Gap:
        """The keys and values that a node stands for, in its long form or a short one. Raises Mistake."""
        pairs = pairs_of(node)
        if self.listed and isinstance(node, Items):
            pairs = [Pair(Scalar(self.listed, node.where), node)]
        if self.takes_commas and not isinstance(node, Scalar) and _BRACKETED_WORDS.fullmatch(node.typed):
            node = Scalar(node.typed, node.where, quoted=True, extent=node.extent)
        if isinstance(node, Scalar):
            if node.empty and not (self.takes_commas and re.match(r"\s+#[^\s#]", node.comment)):
                return Gap.BLANK
            short = self.short(node, key) if self.short else None
            if isinstance(short, Gap):
                return short
            pairs = None if short is None else [Pair(Scalar(name, node.where), each) for name, each in short.items()]
        if pairs is None:
            raise self.misfit(node, key)
        return list(self._rejoined(pairs))

    def key_of(self, pair: Pair) -> Key | None:
        key = super().key_of(pair) if pair.loose is None else None
        clears = isinstance(pair.value, Scalar) and (self.clears(pair.value) or squash(pair.value.text) == "plain")
        if key is None and self.others and (isinstance(pair.value, Pairs) or clears):
            return Key(squash(key_text(pair.key)), self.others)
        return key

    def _rejoined(self, pairs: list[Pair]) -> Iterator[Pair]:
        last: Pair | None = None
        for pair in pairs:
            if last and pair.loose is not None and self._takes_words(last) and not self._meant_key(pair):
                last = joined(last, pair)
                continue
            if last:
                yield last
            last = pair
        if last:
            yield last

    def _takes_words(self, pair: Pair) -> bool:
        key = self.by_spelling.get(squash(key_text(pair.key)))
        return key is not None and key.kind.takes_commas and unquoted(pair.value)

    def _meant_key(self, pair: Pair) -> Key | None:
        """The key in words such as `trap` or `go_to 12`, which lack only a colon."""
        found = re.fullmatch(
            r"([a-z]+_[a-z]+|icon|colou?r)[ =]+\S+|([a-z][a-z_ -]{0,30}?)[ =]*(-?\d+|true)?", key_text(pair.key)
        )
        word = found and (found[1] or found[2])
        if word and "_" in word:
            word = closest(word, self.by_name)
        return self.by_spelling.get(squash(word)) if word and is_first_key(word) else None

    def refuse(self, pair: Pair, before: Pair | None, under: str, reading: Reading) -> Key | None:
        word = key_text(pair.key)
        message = msg("{word} is not a key that boardgen knows {place}.", word=shown(word), place=self.place)
        hints = {hint: key for key in self.keys for hint in key.hints} | self.by_name
        home = HOMES.get(squash(word))
        hinted = next((key for hint, key in hints.items() if squash(hint) == squash(word)), None)
        meant = hinted or (None if home else hints.get(closest(word, hints if len(word) > 5 else self.by_name) or ""))
        allowed = msg("Here you can use {names}.", names=listed(f"`{name}`" for name in self.by_name))
        remedy, advice = Advice(""), ""
        if pair.loose is not None and (meant := self._meant_key(pair) or meant):
            message = msg("{word} needs a colon and a value.", word=shown(word))
            remedy = _write(meant, word)
        elif meant and _walks_back(meant, word):  # the bare name would turn it into a walk forwards
            remedy = _write(meant, f"{word} {key_text(pair.value)}")
        elif meant:
            remedy = offer(meant.name)
        elif word[:1].isdigit() and self.name in ("game", "track", "square"):
            message = msg(
                "{word} looks like a square, but it does not stand directly under `squares`.", word=shown(word)
            )
            advice = msg("Put it below the line `squares:`, indented as far as the other squares.")
        elif home:
            message = msg("{word} cannot be used {place}.", word=shown(word), place=self.place)
            advice = sentences(belongs(home), allowed if len(self.keys) < 9 else None)
        else:
            advice = allowed if len(self.keys) < 30 else msg("Remove it, or put `#` in front to make it a comment.")
        if not meant and not home and self.takes_commas and before is None and isinstance(pair.value, Scalar):
            text = f"{word}: {pair.value.text}" if pair.loose is None else f"{{{word}}}"
            advice += " " + msg("If it is a text, write {text}.", text=shown(in_quotes(text), 200))
        if before and before.key.where == pair.key.where and self._takes_words(before) and not hinted:
            text = f"{key_text(before.value)}, {word}" + ("" if pair.loose is not None else f": {key_text(pair.value)}")
            if pair.loose is not None or not meant:
                advice += " " + msg("If it is part of the text, write {text}.", text=shown(in_quotes(text), 200))
        remedy = remedy._replace(words=remedy.words + advice)
        reading.complaints.error("unknown-key", pair.key.where, message, remedy, spot=reading.key)
        return meant

    def _one_movement(self, section: Section, reading: Reading) -> None:
        moves = [(name, entry) for name, entry in section.given() if name in section.rivals]
        for name, entry in moves[1:]:
            first, earlier = moves[0]
            message = msg(
                "`{first}` and `{second}` both say where the piece goes next, and only one can.",
                first=first,
                second=name,
            )
            reading.complaints.error(
                "bad-value", entry.where, message, msg("Remove one of them."), spot=entry.key_spot, other=earlier.where
            )
            del section.entries[name]

    def values(self, section: Section, scope: Scope) -> dict[str, Any]:
        """Builds each of our keys that is given, by the model's names."""
        found = {}
        for name, entry in section.given():
            if (key := self.by_name.get(name)) and (value := scope.build(key.kind, entry)) is not None:
                found[key.to or name] = value
        return found

    def build(self, entry: Entry, scope: Scope) -> Any:
        section: Section = entry.value
        values = self.values(section, scope)
        for key in self.keys:
            if key.required and not section.entry(key.name) and not section.broken(key.name):
                raise Mistake(
                    msg("`{key}` is missing here.", key=key.name),
                    msg("Add it, like this: `{key}: {example}`.", key=key.name, example=key.kind.example),
                )
            if key.required and (key.to or key.name) not in values:
                return None
        moved = next((each.where for name, each in section.given() if name in section.rivals), entry.where)
        made = self.make(Made(entry.label, entry.where, moved), **values)
        return self.finish(scope, entry, made) if self.finish else made

    def schema(self, definitions: Definitions) -> Schema:
        if self.name not in definitions:
            definitions[self.name] = {}
            properties: Schema = {}
            for key in self.keys:
                each = {"description": key.description, "anyOf": [key.kind.schema(definitions), NONE]}
                properties |= {key.name: each} | dict.fromkeys(key.aliases, each | {"doNotSuggest": True})
            others = self.others.schema(definitions) if self.others else False
            whole = {"type": "object", "properties": properties, "additionalProperties": others}
            short = self.by_name[self.listed].kind.schema(definitions) if self.listed else self.short_schema
            definitions[self.name] = {"anyOf": [whole, short]} if short else whole
        return {"$ref": f"#/definitions/{self.name}"}


def belongs(home: Record) -> str:
    """The advice for a key that is right, but stands in the wrong place."""
    return msg("It belongs {place}: check the spaces in front of it.", place=home.place)


def _walks_back(key: Key, words: str) -> bool:
    return key.name == "move" and "back" in words.casefold()


def _write(key: Key, words: str) -> Advice:
    """Spells out the entry that these words stand for, or else gives an example."""
    value = _meant_value(key, words)
    if value is None:
        return Advice(msg("Write it like this: `{key}: {example}`.", key=key.name, example=key.kind.example))
    return Advice(
        msg("Write `{key}: {value}`.", key=key.name, value=value),
        entry=(key.name, True if value == "true" else number_or_words(value)),
    )


def _meant_value(key: Key, words: str) -> str | None:
    """The value that words such as `go_to 12`, `icon cake` or `trap` hold."""
    if isinstance(key.kind, Record) and key.kind.short_schema == {"type": "boolean"}:
        return "true"
    number, last = re.search(r"-?\d+", words), re.search(r"(?<=[ =])\S+$", words)
    if _walks_back(key, words):
        return f"-{number[0].lstrip('-') if number else 1}"
    if last and squash(words[: last.start()]) == squash(key.name):
        return last[0]
    return number[0] if number else None
