"""A file's entries as the reader understands them: with its spellings, groups of squares and short forms."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from boardgen.problems import Data
from boardgen.reading.complaints import Mistake
from boardgen.reading.spelling import number_or_words, squash
from boardgen.reading.syntax.nodes import Items, Node, Pair, Pairs, Scalar, extent_of, on_loan
from boardgen.reading.syntax.pairs import joined, key_text, pairs_of, unquoted
from boardgen.reading.syntax.quotes import uncurled
from boardgen.reading.values.assets import Asset
from boardgen.reading.values.entries import Gap
from boardgen.reading.values.kinds import Either, Kind, ListOf, Prose, language_code
from boardgen.reading.values.known_keys import KnownKeys
from boardgen.reading.values.record import Record
from boardgen.reading.values.user_keyed import UserKeyed

Step = str | int
Names = frozenset[Hashable]
_COLON = re.compile(r"\s*:")
_UNKNOWN_LIST = ListOf(Kind(), 0)


def form(kind: Kind | None, shape: type[Node]) -> Kind | None:
    """The kind that reads a value of this shape. None stands for that of a key which boardgen does not know."""
    if isinstance(kind, Either):
        return kind.other if shape is kind.shape else form(kind.usual, shape)
    return _UNKNOWN_LIST if kind is None and shape is Items else kind


def names(kind: Kind | None, step: Step) -> Names:
    """What a key stands for in a mapping of this kind: one thing, however it is spelt, or a group of them."""
    word = str(step)
    if isinstance(kind, UserKeyed):
        with suppress(Mistake):
            return frozenset(kind.parse(word))
    if isinstance(kind, KnownKeys) and (key := kind.by_spelling.get(squash(word))):
        return frozenset([key.name])
    return frozenset([(isinstance(kind, Prose) and language_code(word)) or squash(word)])


def lowest(group: Names) -> int | None:
    """The first of these squares, if that is what they are."""
    return min((name for name in group if isinstance(name, int)), default=None)


def kind_under(kind: Kind | None, step: Step) -> Kind | None:
    if isinstance(kind, KnownKeys) and (key := kind.by_spelling.get(squash(str(step)))):
        return key.kind
    match kind:
        case Record():
            return kind.others
        case UserKeyed():
            return kind.value
        case ListOf() if kind is not _UNKNOWN_LIST:
            return kind.item
        case Prose():
            return kind
    return None


@dataclass(frozen=True)
class Slot:
    """A value, with its key or its place in a list."""

    node: Node
    declared: Kind | None
    step: Step = ""
    names: Names = frozenset()
    pair: Pair | None = None
    holder: Pairs | Items | None = None
    """The mapping or list that it is written in. None for the whole file, and for what a short form implies."""

    @property
    def kind(self) -> Kind | None:
        return form(self.declared, type(self.node))

    @property
    def key(self) -> Node | None:
        return self.pair.key if self.pair and self.holder else None

    @property
    def in_brackets(self) -> bool:
        return self.holder is not None and self.holder.flow

    @property
    def lacks_braces(self) -> bool:
        """As the mapping in `[move: 1]` does."""
        is_item = isinstance(self.node, Pairs) and self.in_brackets and self.pair is None
        return is_item and any(child.start == self.start for child in self.children[:1])

    @property
    def start(self) -> int:
        """Where the entry begins."""
        return extent_of(self.key or self.node).start

    @property
    def opening(self) -> int:
        """Just behind the key's colon, or behind the key if that lacks one."""
        if self.key is None:
            return self.start
        key = extent_of(self.key)
        colon = _COLON.match(key.source.text, key.end)
        return colon.end() if colon else key.end

    @property
    def end(self) -> int:
        node = self.node
        if extent_of(node).original:
            return extent_of(node).end
        if isinstance(node, Scalar):
            return (self.opening if node.empty and not node.anchor else extent_of(node).end) + len(self.after_hash)
        own = [child for child in self.children if not (child.pair and child.pair.borrowed)]
        return max([extent_of(node).end, *(child.end for child in own[-1:] if not node.flow)])

    @property
    def after_hash(self) -> str:
        if not isinstance(self.node, Scalar) or self.in_brackets:
            return ""
        kind = Prose() if isinstance(self.kind, Record) and self.kind.takes_commas else self.kind
        return kind.after_hash(self.node) if kind else ""

    @property
    def blank(self) -> bool:
        return isinstance(self.node, Scalar) and self.node.empty and not self.after_hash

    @property
    def cleared(self) -> bool:
        """Whether it says `none`, or something that means the same here."""
        node, kind = self.node, self.declared
        if kind is None or not isinstance(node, Scalar) or (self.pair is None and self.step != ""):
            return False
        with suppress(Mistake):
            if isinstance(kind, Record) and kind.pairs(node, "") is Gap.CLEARED:
                return True
        return kind.clears(node)

    @cached_property
    def children(self) -> list[Slot]:
        node, kind = self.node, self.kind
        if self.blank or self.cleared:
            return []
        if isinstance(kind, ListOf):
            items = kind.items(node)
            holder = node if isinstance(node, Items) else None
            return [
                Slot(item, kind_under(kind, at), at, frozenset([at]), None, holder) for at, item in enumerate(items)
            ]
        holders = {extent_of(pair.key).end: holder for holder in self._mappings() for pair in holder.pairs}
        return [
            Slot(
                pair.value,
                kind_under(kind, word := key_text(pair.key)),
                word,
                names(kind, word),
                pair,
                holders[pair.key.extent.end] if pair.key.extent else None,
            )
            for pair in self._pairs()
        ]

    def _mappings(self) -> list[Pairs]:
        """Several, where each key has been given a dash."""
        nodes = self.node.items if isinstance(self.node, Items) else [self.node]
        return [node for node in nodes if isinstance(node, Pairs)]

    def _pairs(self) -> list[Pair]:
        kind, pairs = self.kind, pairs_of(self.node) or []
        if isinstance(kind, Record):
            with suppress(Mistake):
                found = kind.pairs(self.node, "")
                return [] if isinstance(found, Gap) else found
        if isinstance(kind, UserKeyed):
            return [pair for _, pair in kind.rejoined(pairs)]
        if isinstance(kind, Prose):
            return _by_language(pairs)
        return pairs

    def names_of(self, step: Step) -> Names:
        return frozenset([step]) if isinstance(self.kind, ListOf) else names(self.kind, step)

    def overlapping(self, step: Step) -> list[Slot]:
        """The entries that say something of this key, square or group."""
        wanted = self.names_of(step)
        return [child for child in self.children if child.names & wanted]

    def child(self, step: Step) -> Slot | None:
        """The entry that holds all that the step names, and perhaps more."""
        wanted = self.names_of(step)
        return next((child for child in self.children if wanted <= child.names), None)

    def lender(self, step: Step) -> Pairs | None:
        """The mapping in which a `<<` offers this key."""
        wanted = self.names_of(step)
        lenders = (
            each for each in self._mappings() for pair in on_loan(each) if wanted & self.names_of(key_text(pair.key))
        )
        return next(lenders, None)

    def walk(self) -> Iterator[Slot]:
        """This and all that is written inside it, outer ones first."""
        yield self
        if not extent_of(self.node).original:
            for child in self.children:
                if not (child.pair and child.pair.borrowed):
                    yield from child.walk()

    def data(self) -> Data:
        """The value, with our own names for the keys. A short form stays short."""
        node, kind = self.node, self.kind
        if self.cleared:
            return None
        if isinstance(node, Scalar):
            return self._scalar(node)
        if isinstance(kind, Prose) and not self.children and node.typed:  # `[red]`, as a text
            return node.typed
        if self.children and not self.children[0].holder:
            return self.children[0].data()
        return self.long_form()

    def long_form(self) -> list[Data] | dict[Step, Data]:
        if isinstance(self.kind, ListOf):
            return [child.data() for child in self.children]
        return {self._label(child): child.data() for child in self.children if not child.blank}

    def _label(self, child: Slot) -> Step:
        key = self.kind.by_spelling.get(squash(str(child.step))) if isinstance(self.kind, KnownKeys) else None
        return key.name if key else number_or_words(str(child.step))

    def _scalar(self, node: Scalar) -> Data:
        if isinstance(self.kind, Asset):
            return self.kind.name(node)
        if node.quoted:
            return node.text
        if node.text in ("true", "false"):
            return node.text == "true"
        text = (node.text + self.after_hash).strip()
        return uncurled(text) or number_or_words(text)


def _by_language(pairs: list[Pair]) -> list[Pair]:
    found: list[Pair] = []
    for pair in pairs:
        if pair.loose is None:
            found.append(pair)
        elif found and unquoted(found[-1].value):
            found[-1] = joined(found[-1], pair)
    return found
