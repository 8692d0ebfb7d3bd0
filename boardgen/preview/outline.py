"""Finds keys in a game's text and adds lines to it, leaving all else as it was typed."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from boardgen.preview.starter import typed
from boardgen.reading.complaints import Complaints, Mistake
from boardgen.reading.files import clean
from boardgen.reading.spelling import squares, squash
from boardgen.reading.syntax.nodes import Items, Node, Pair, Scalar
from boardgen.reading.syntax.pairs import key_text, pairs_of
from boardgen.reading.syntax.parse import parse
from boardgen.reading.values.record import is_key

_GAP = r"(?>(?:\s|#.*|&\S+|---)*)"
_BRACE = re.compile(_GAP + r"\{")


class Outline:
    """Places are offsets into `text`. Raises GameError for a text that is past the reader's limits."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.root = parse(clean(text), "", is_key, Complaints()).root

    def start_of(self, line: int) -> int:
        """Where the words of a line begin."""
        words = self.lines[line - 1]
        return self._starts[line - 1] + len(words) - len(words.lstrip())

    def descend(self, path: Sequence[str]) -> tuple[Node | None, int, Sequence[str]]:
        """The deepest value on this path of keys, where it begins, and the keys that are missing."""
        node, place = self.root, 0
        for depth, key in enumerate(path):
            pair = next((pair for pair in _pairs(node) if squash(key_text(pair.key)) == squash(key)), None)
            if pair is None:
                return node, place, path[depth:]
            node, place = pair.value, self.after_key(pair, place)
        return node, place, ()

    def after_key(self, pair: Pair, since: int) -> int:
        """Just behind a key's colon."""
        since = max(since, self._starts[_line(pair) - 1])
        words = r"\W+".join(map(re.escape, re.findall(r"\w+", key_text(pair.key))))
        found = re.compile(rf"(?<!\w){words}[\"'”’\] ]*:").search(self.text, since)
        return found.end() if found else max(since, self.start_of(_line(pair)))

    def square(self, path: Sequence[str], number: int) -> int | None:
        """Just behind the colon of the entry that describes this square."""
        node, place, missing = self.descend(path)
        pairs = [] if missing else _pairs(node)
        for index, pair in enumerate(pairs):
            if number in numbers(pair):
                return self.after_key(next((p for p in pairs[index:] if p.loose is None), pair), place)
        return None

    def with_entry(self, path: Sequence[str], key: str, value: str, remark: str = "") -> Iterator[str]:
        """Texts with `key: value` added under this path, the neatest first. The caller checks how they read."""
        node, place, missing = self.descend(path)
        keys = [*map(typed, missing), key]
        if brace := _BRACE.match(self.text, place):
            entry = ": {".join(keys) + f": {value}" + "}" * len(missing) + ", " * bool(_pairs(node))
            yield self.text[: brace.end()] + entry + self.text[brace.end() :]
            return
        above = self.text.count("\n", 0, place) + 1 if place else 0
        pairs = _pairs(node)
        if pairs:
            margin = re.split(r"[^\s-]", self.lines[_line(pairs[0]) - 1], maxsplit=1)[0]
        else:
            margin = _margin(self.lines[above - 1]) + "  " if above else ""
        step = "\t" if "\t" in margin else "  "
        block = [f"{margin}{step * depth}{each}:" for depth, each in enumerate(keys)]
        block[-1] += f" {value}" + f"  # {remark}" * bool(remark)
        for line in self._gaps(pairs, keys[0], above, nests=bool(missing)):
            lines = [*self.lines[:line], *block, *self.lines[line:]]
            yield "\n".join(lines) + "\n" * (line == len(self.lines))

    def _gaps(self, pairs: list[Pair], key: str, above: int, nests: bool) -> Iterator[int]:
        """After how many lines an entry could go. Squares go in order, and a setting before the long tables."""
        if key.isdigit():
            later = [pair for pair in pairs if min(numbers(pair), default=0) > int(key)]
        else:
            later = [] if nests else [pair for pair in pairs if squash(key_text(pair.key)) in ("squares", "tracks")]
        earlier = pairs[: pairs.index(later[0])] if later else pairs
        if earlier:
            yield self._end_of(earlier[-1])
        if pairs:
            yield above or _line(pairs[0]) - 1
        else:
            yield above or len(self.lines) - (not self.lines[-1])

    def _end_of(self, pair: Pair) -> int:
        """The last line that belongs to this entry."""
        last = _line(pair)
        depth = len(_margin(self.lines[last - 1]))
        for number, line in enumerate(self.lines[last:], last + 1):
            words = line.strip()
            if words and (len(_margin(line)) > depth or words[0] in "}]"):
                last = number
            elif words and words[0] != "#":
                break
        return last


def numbers(pair: Pair) -> list[int]:
    """The squares that an entry's key names."""
    try:
        return squares(key_text(pair.key))
    except Mistake:
        return []


def entries(node: Node | None) -> Iterator[Pair]:
    """Every entry at any depth, outer ones first."""
    for pair in _pairs(node):
        yield pair
        yield from entries(pair.value)


def one_line(node: Node) -> str:
    """A value in brackets and braces."""
    if isinstance(node, Scalar):
        return typed(node.text) if node.text else ""
    if isinstance(node, Items):
        return "[" + ", ".join(map(one_line, node.items)) + "]"
    return "{" + ", ".join(f"{typed(key_text(pair.key))}: {one_line(pair.value)}" for pair in node.pairs) + "}"


def _pairs(node: Node | None) -> list[Pair]:
    return (pairs_of(node) if node else None) or []


def _line(pair: Pair) -> int:
    return pair.key.where.line or 1


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
