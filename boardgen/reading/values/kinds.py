"""The kinds of value that a key can have. Each knows how to read itself, finish itself and describe itself.

`read` sees one file and gives an Entry's value. `build` sees the whole game, once `extends` is applied, and gives
the model's value. `schema` gives JSON Schema.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from boardgen.messages import listed, msg
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.problems import FileSpan, KeyPath, Where
from boardgen.reading import spelling
from boardgen.reading.advice import Advice, Spot
from boardgen.reading.complaints import Complaints, Mistake, did_you_mean, shown
from boardgen.reading.files import File
from boardgen.reading.spelling import Words, squash
from boardgen.reading.syntax.nodes import Items, Node, Pairs, Scalar
from boardgen.reading.syntax.pairs import bare, key_text
from boardgen.reading.syntax.quotes import in_quotes, uncurled
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.scope import Scope

Schema = dict[str, Any]
Definitions = dict[str, Schema]
_LONGEST_MARKED = 200
NONE: Schema = {"enum": ["none", None]}


@dataclass(frozen=True)
class Reading:
    """One file that is being read."""

    file: File
    complaints: Complaints
    overrides: Mapping[Path, str] = field(default_factory=dict)
    named: list[Path] = field(default_factory=list)
    """The pictures, fonts and so on that it names."""
    path: KeyPath = ()
    """The way to the value that is being read."""
    key: Spot | None = None
    is_key: Callable[[str], bool] | None = None
    """Which words may be taken for keys in a line that is not plain YAML, if not all of them."""
    questions: Mapping[Path, tuple[Question, ...]] = field(default_factory=dict)
    """By resolved path: those of a list that was read already, to fit this game to it."""

    def under(self, step: str | int, key: Node | None = None, taken: frozenset[str] = frozenset()) -> Reading:
        """For the value of this key, or at this place in a list."""
        path = (*self.path, step)
        spot = Spot(self.file.name, path, str(step), key.extent, is_key=True, taken=taken) if key else None
        return replace(self, path=path, key=spot)

    def spot(self, value: Node) -> Spot:
        words = key_text(value) if isinstance(value, Scalar) else ""
        return Spot(self.file.name, self.path, words, value.extent, taken=self.key.taken if self.key else frozenset())

    def find(self, typed: str, what: str) -> File:
        found = self.file.named(typed, what)
        self.named.append(found.path)
        return found


def _first_line(key: Spot, value: Spot, where: Where) -> FileSpan | None:
    """An entry from its key to the end of its value, or just the key if the value goes on below."""
    if not (key.extent and value.extent):
        return None
    source, start = key.extent.source, key.extent.start
    row, line_end = source.row(start), source.line_end(start)
    end = value.extent.end if start <= value.extent.end <= line_end else min(key.extent.end, line_end)
    return source.span(start, end) if row + 1 == where.line and len(source.lines[row]) < _LONGEST_MARKED else None


class Kind:
    example = ""
    """A right value, for messages."""
    takes_commas = False
    """Whether words after a comma, inside braces, may belong to this value."""

    def entry(self, node: Node, where: Where, key: str, reading: Reading, *, in_list: bool = False) -> Entry:
        """Reads a value, or reports what is wrong with it. In a list there is nothing for `none` to clear."""
        spot = reading.spot(node)
        value = Gap.BROKEN
        with reading.complaints.at(where, spot):
            cleared = isinstance(node, Scalar) and not in_list and self.clears(node)
            value = Gap.CLEARED if cleared else self.read(node, key, reading)
        marked = Where(where.file, where.line, _first_line(reading.key or spot, spot, where))
        return Entry(value, marked, key, spot, reading.key)

    def after_hash(self, node: Scalar) -> str:
        """The end of this value, where YAML has taken that for a comment: ` #12` in `Go to #12`."""
        return ""

    def clears(self, node: Scalar) -> bool:
        return node.text.casefold() in ("none", "null", "~")

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        raise NotImplementedError

    def build(self, entry: Entry, scope: Scope) -> Any:
        return entry.value

    def schema(self, definitions: Definitions) -> Schema:
        raise NotImplementedError

    def misfit(self, node: Node, key: str) -> Mistake:
        """For a value of the wrong shape."""
        advice = msg("Write it like this: `{key}: {example}`.", key=key, example=self.example)
        if isinstance(node, Scalar) and node.empty:
            return Mistake(msg("`{key}` has nothing after it.", key=key), advice)
        if isinstance(node, Scalar):
            return Mistake(msg("`{key}` cannot be just {text}.", key=key, text=shown(node.text)), advice)
        if isinstance(node, Items):
            return Mistake(msg("`{key}` cannot be a list.", key=key), advice)
        return Mistake(msg("`{key}` cannot be a group of keys.", key=key), advice)


@dataclass
class Value(Kind):
    """One word or number. `parse` takes its text and its key, and `finish` checks it against the whole game."""

    parse: Callable[[str, str], Any]
    shape: Schema
    example: str = ""
    finish: Callable[[Scope, Entry], Any] | None = None

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if not isinstance(node, Scalar) or node.empty:
            raise self.misfit(node, key)
        text = spelling.prose(bare(node))
        try:
            return self.parse(text, key)
        except Mistake as mistake:
            if (digits := spelling.in_digits(text)) == spelling.plain(text) or not self._takes(digits, key):
                raise
            advice = Advice(
                msg("Write it in digits: {line}.", line=shown(f"{key}: {digits}")), spelling.number_or_words(digits)
            )
            raise Mistake(mistake.message, advice, mistake.code) from None

    def _takes(self, text: str, key: str) -> bool:
        try:
            self.parse(text, key)
        except Mistake:
            return False
        return True

    def build(self, entry: Entry, scope: Scope) -> Any:
        return self.finish(scope, entry) if self.finish else entry.value

    def schema(self, definitions: Definitions) -> Schema:
        return self.shape


def number(least: int, most: int, unit: str = "", finish: Callable[[Scope, Entry], Any] | None = None) -> Value:
    shape = {"type": "integer", "minimum": least, "maximum": most}
    example = str(min(max(2, least), most))
    return Value(lambda text, key: spelling.number(text, key, least, most, unit), shape, example, finish)


def flag(finish: Callable[[Scope, Entry], Any] | None = None) -> Value:
    return Value(spelling.flag, {"type": "boolean"}, "true", finish)


def choice(*words: str, finish: Callable[[Scope, Entry], Any] | None = None) -> Value:
    """One of these words. A final `s` makes no difference: `backwards`, `swaps`."""
    known = {squash(word).removesuffix("s"): word for word in words}

    def parse(text: str, key: str) -> str:
        if word := known.get(squash(text).rstrip(".").removesuffix("s")):
            return word
        raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(text)), did_you_mean(text, words))

    return Value(parse, {"enum": list(words)}, words[0], finish)


class Prose(Kind):
    """A user's words, exactly as typed, in one language or in several."""

    example = '"Some words"'
    takes_commas = True

    def __init__(self, *, clearable: bool = True) -> None:
        self.clearable = clearable

    def clears(self, node: Scalar) -> bool:
        return self.clearable and (not node.text.strip() if node.quoted else node.text == "none")

    def after_hash(self, node: Scalar) -> str:
        return re.split(" # ", node.comment)[0].rstrip() if re.match(r" #\d", node.comment) else ""

    def read(self, node: Node, key: str, reading: Reading) -> Words | Gap:
        if isinstance(node, Scalar):
            words = self._words(node, reading)
            return Words({"": words}) if words else Gap.BLANK
        if isinstance(node, Pairs) and any(pair.loose is None for pair in node.pairs):
            return self._by_language(node, key, reading) or Gap.BLANK
        if node.typed and not re.match(r"\[ *[\"']", node.typed):  # `[red]` or `{{ x }}`
            return Words({"": spelling.prose(node.typed)})
        raise self.misfit(node, key)

    def _by_language(self, node: Pairs, key: str, reading: Reading) -> Words:
        found: dict[str, Scalar] = {}
        last = None
        for pair in node.pairs:
            name = pair.key.text if isinstance(pair.key, Scalar) else "?"
            if pair.loose is not None and last and not last.quoted:
                last.text += pair.loose
            elif not (code := language_code(name)):
                advice = msg(
                    "Use a two-letter code, as in `{key}: {{en: Inn, de: Gasthaus}}`, or put the text in quotes.",
                    key=key,
                )
                message, spot = msg("{name} is not a language.", name=shown(name)), reading.under(name, pair.key).key
                reading.complaints.error("unknown-key", pair.key.where, message, advice, spot=spot)
            elif code in found:
                report_twice(f"`{code}`", pair.key.where, found[code].where, reading.under(name, pair.key))
            elif isinstance(value := pair.value, Scalar):
                found[code] = last = Scalar(value.text, value.where, value.quoted, comment=value.comment)
            elif value.typed:
                found[code] = last = Scalar(value.typed, value.where, True)
            else:
                raise self.misfit(value, code)
        return Words({code: words for code, each in found.items() if (words := self._words(each, reading))})

    def _words(self, node: Scalar, reading: Reading) -> str:
        text, lost = node.text, node.comment.strip()
        if rest := self.after_hash(node):
            text += rest
        elif re.match(r"\s+#[^\s#]| # \d+\b\W*$", node.comment) or (lost and not text):
            message = msg("{text} is not printed, because `#` begins a comment.", text=shown(lost))
            advice = msg(
                "If it is part of the text, write {text}.", text=shown(in_quotes(f"{text} {lost}".strip()), 200)
            )
            reading.complaints.warn("ignored", node.where, message, advice)
        if node.anchor:
            message = msg("{text} is not printed, because YAML takes it for a label.", text=shown("&" + node.anchor))
            reading.complaints.warn(
                "ignored", node.where, message, msg("If it is part of the text, put the text in quotes.")
            )
        text = text.strip()
        return spelling.prose(text if node.quoted else uncurled(text) or text)

    def build(self, entry: Entry, scope: Scope) -> Text:
        return Text(tuple(entry.value.items()), entry.where)

    def schema(self, definitions: Definitions) -> Schema:
        words = {"type": ["string", "number", "boolean"]}
        languages = {"type": "object", "propertyNames": {"pattern": "^[a-z]{2}$"}, "additionalProperties": words}
        definitions["text"] = {"anyOf": [words, languages]}
        return {"$ref": "#/definitions/text"}


def language_code(name: str) -> str | None:
    found = re.fullmatch(r"([a-z]{2})([-_][a-z]{2})?", name.casefold())
    return found[1] if found else None


def report_twice(
    what: str, where: Where, other: Where, reading: Reading, squares: tuple[int, ...] | None = None
) -> None:
    count = len(squares) if squares else 1
    if other == where:
        message = msg("{what} {count:is|are} given twice: here and earlier on this line.", what=what, count=count)
    else:
        message = msg(
            "{what} {count:is|are} given twice: here and on line {line}.", what=what, count=count, line=other.line
        )
    advice = msg("Keep one, or join the two into one.")
    reading.complaints.error("duplicate", where, message, advice, spot=reading.key, other=other, squares=squares)


def numbered(squares: list[int] | tuple[int, ...]) -> str:
    """`Square 6`, `Squares 5 and 9`, `Squares 10 to 90`."""
    if len(squares) > 2 and squares[-1] - squares[0] == len(squares) - 1:
        return msg("Squares {first} to {last}", first=squares[0], last=squares[-1])
    some = [*squares[:12], msg("{count} more", count=len(squares) - 12)] if len(squares) > 14 else squares
    return msg("{count:Square|Squares} {numbers}", count=len(squares), numbers=listed(some, "and"))


@dataclass
class ListOf(Kind):
    """A list. One item may stand for the list, and `split` finds the items in a text that has no brackets."""

    item: Kind
    most: int
    split: Callable[[str], list[str]] | None = None
    finish: Callable[[Scope, list[Any]], Any] = lambda scope, items: tuple(items)

    def __post_init__(self) -> None:
        self.example = f"[{self.item.example}]"
        self.takes_commas = self.split is not None

    def clears(self, node: Scalar) -> bool:
        return super().clears(node) or (not node.quoted and spelling.as_flag(node.text) is False)

    def items(self, node: Node) -> list[Node]:
        if isinstance(node, Scalar) and self.split and (parts := self.split(node.text)) != [node.text]:
            return [Scalar(part, node.where, node.quoted, extent=node.extent) for part in parts]
        return node.items if isinstance(node, Items) else [node]

    def read(self, node: Node, key: str, reading: Reading) -> list[Entry] | Gap:
        if isinstance(node, Scalar) and node.empty:
            return Gap.BLANK
        items = self.items(node)
        if len(items) > self.most:
            raise Mistake(
                msg(
                    "`{key}` has {count:,} entries, and the most is {most:,}.",
                    key=key,
                    count=len(items),
                    most=self.most,
                ),
                msg("Leave some out."),
            )
        if any(isinstance(item, Items) and len(item.items) != 1 for item in items):
            raise Mistake(
                msg("`{key}` has a list inside its list.", key=key),
                msg("Write it like this: `{key}: {example}`.", key=key, example=self.example),
            )
        entries = [
            self.item.entry(item, item.where, key, reading.under(index), in_list=True)
            for index, item in enumerate(items)
            if not (isinstance(item, Scalar) and item.empty and not item.comment)
        ]
        return [entry for entry in entries if entry.value is not Gap.BLANK]

    def build(self, entry: Entry, scope: Scope) -> Any:
        built = [scope.build(self.item, item) for item in entry.value]
        return self.finish(scope, [item for item in built if item is not None])

    def schema(self, definitions: Definitions) -> Schema:
        item = self.item.schema(definitions)
        whole = [{"type": "array", "items": item, "maxItems": self.most}, item]
        return {"anyOf": [*whole, {"type": "string"}] if self.split else whole}


@dataclass
class Either(Kind):
    """A key with two forms: `other` for a value of the given shape, else `usual`."""

    usual: Kind
    shape: type[Items] | type[Pairs]
    other: Kind

    def __post_init__(self) -> None:
        self.example = self.usual.example

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        return (self.other if isinstance(node, self.shape) else self.usual).read(node, key, reading)

    def build(self, entry: Entry, scope: Scope) -> Any:
        is_other = isinstance(entry.value, list if self.shape is Items else Section)
        return (self.other if is_other else self.usual).build(entry, scope)

    def schema(self, definitions: Definitions) -> Schema:
        return {"anyOf": [self.usual.schema(definitions), self.other.schema(definitions)]}
