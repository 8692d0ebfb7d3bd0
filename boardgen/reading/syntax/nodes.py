"""A tree of plain text built from PyYAML's events. Nothing is converted or constructed, so nothing can run.

Events are used rather than `yaml.compose` so that depth and aliases are bounded before any tree exists.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.problems import Finding, GameError, Where
from boardgen.reading.files import clean
from boardgen.reading.syntax.source import Extent, SourceText
from boardgen.reading.syntax.trusted import TEXT_LOADER

_HARMLESS_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_COMMENT = re.compile(r"[ \t]+#.*")
_MOST_CHILDREN = 2 * limits.QUESTIONS
_COLON = re.compile(r"\s*:")


@dataclass
class Scalar:
    """A word, a number or a text: all are text here."""

    text: str
    where: Where
    quoted: bool = False
    typed: str = ""
    """What stands between double quotes, with its backslashes."""
    comment: str = ""
    """What YAML takes for a comment after it, with the spaces before the `#`."""
    anchor: str = ""
    """An `&name` before it that no alias uses."""
    extent: Extent | None = None
    """None for a node that the reader has made up, such as the key in a short form."""

    @property
    def empty(self) -> bool:
        return not (self.text or self.quoted)


@dataclass
class Items:
    """A list."""

    items: list[Node]
    where: Where
    typed: str = ""
    """The source, if it is in brackets on one line."""
    flow: bool = False
    extent: Extent | None = None


@dataclass
class Pair:
    """One entry of a mapping."""

    key: Node
    value: Node
    loose: str | None = None
    """For words in braces with no colon after them: as they were typed, from the comma on."""
    borrowed: bool = False
    """Whether it comes from another mapping, by way of `<<`."""


@dataclass
class Pairs:
    """A mapping, in the order of the file and with any keys that are given twice."""

    pairs: list[Pair]
    where: Where
    typed: str = ""
    """The source, if it is in braces on one line."""
    flow: bool = False
    extent: Extent | None = None
    merges: list[Pair] = field(default_factory=list)
    """Its `<<` entries."""


Node = Scalar | Items | Pairs


class Stuck(Exception):
    """YAML stopped at `line`, inside something that began at `since`. Lines count from 0 here."""

    def __init__(self, line: int, since: int, suspects: list[int]) -> None:
        super().__init__(line)
        self.line, self.since, self.suspects = line, since, suspects


@dataclass
class _Open:
    """A list or a mapping whose end has not come yet."""

    event: Any
    size_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 0


def extent_of(node: Node) -> Extent:
    """Where a node of the file's own stands."""
    assert node.extent
    return node.extent


def on_loan(mapping: Pairs) -> list[Pair]:
    """All that a mapping's `<<` entries offer, whether or not it has those keys itself."""
    donors = [donor for merge in mapping.merges for donor in _donors(merge.value)]
    return [pair for donor in donors if isinstance(donor, Pairs) for pair in donor.pairs]


def _donors(value: Node) -> list[Node]:
    return value.items if isinstance(value, Items) else [value]


def build_tree(source: SourceText, file: str) -> Node | None:
    """The tree, or None for a file with nothing in it. Raises Stuck on bad YAML, and GameError past a limit."""
    builder = _Builder(source, file)
    try:
        for event in yaml.parse(builder.text, TEXT_LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        in_token = isinstance(error, yaml.scanner.ScannerError) and error.context_mark
        raise builder.stuck(line, in_token.line if in_token else line) from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # an escape or a tag that is no character
        raise builder.stuck(builder.last_line, builder.last_line) from error
    return builder.root


class _Builder:
    def __init__(self, source: SourceText, file: str) -> None:
        self.source = source
        self.text = source.text + "\n"
        self.file = file
        self.aliased = set(re.findall(r"\*([\w-]+)", self.text))
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = 0
        self.last_line = 0
        self.root: Node | None = None

    def stuck(self, line: int, token_line: int) -> Stuck:
        brackets = [each.event.start_mark.line for each in self.stack if each.event.flow_style]
        suspects = [line, token_line, *reversed(brackets), self.last_line]
        return Stuck(line, min([token_line, *brackets]), list(dict.fromkeys(suspects)))

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(event)
        elif isinstance(event, yaml.NodeEvent):
            self._node(event)

    def _node(self, event: Any) -> None:
        line = event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.stuck(line, line)
            node, size, height = self.anchors[event.anchor]
            self.size += size
            self._add(
                replace(node, extent=self._extent(event, event)._replace(anchor="", original=node.extent)), line, height
            )
        elif event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
            raise self.stuck(line, line)
        elif isinstance(event, yaml.ScalarEvent):
            self.last_line = line
            size = len(event.value) + 2
            self.size += size
            node = self._scalar(event)
            if event.anchor:
                self.anchors[event.anchor] = node, size, 0
            self._add(node, line, 0)
        else:
            self.stack.append(_Open(event, self.size))
            self.size += 1
            self._bound(line, 0)

    def _index(self, mark: Any) -> int:
        return int(self.source.starts[min(mark.line, len(self.source.lines))] + mark.column)

    def _extent(self, first: Any, last: Any) -> Extent:
        start = self._index(first.start_mark)
        words = self.text[start : self._index(last.end_mark)].rstrip()
        return Extent(self.source, start, start + len(words), first.anchor or "")

    def _scalar(self, event: Any) -> Scalar:
        node = Scalar(event.value, Where(self.file, event.start_mark.line + 1), bool(event.style))
        node.extent = self._extent(event, event)
        end = self._index(event.end_mark)
        if event.style == '"':
            node.text = clean(event.value)
            if event.start_mark.line == event.end_mark.line and not (event.tag or event.anchor):
                node.typed = self.text[self._index(event.start_mark) + 1 : end - 1]
        elif not event.style and (comment := _COMMENT.match(self.text, end)):
            node.comment = comment.group()
        if event.anchor and event.anchor not in self.aliased:
            node.anchor = event.anchor
        return node

    def _close(self, end: Any) -> None:
        done = self.stack.pop()
        start = done.event
        where = Where(self.file, start.start_mark.line + 1)
        flow, extent = bool(start.flow_style), self._extent(start, end)
        if not flow:  # YAML ends it only where the next thing begins, after any comments
            extent = extent._replace(end=extent_of(done.children[-1]).end)
        typed = self.text[extent.start : extent.end] if flow and start.start_mark.line == end.end_mark.line else ""
        node: Node
        if isinstance(end, yaml.SequenceEndEvent):
            node = Items(done.children, where, typed, flow, extent)
        else:
            node = Pairs([], where, typed, flow, extent)
            self._pair_up(done.children, node)
        if start.anchor:
            self.anchors[start.anchor] = node, self.size - done.size_before, done.height + 1
        self._add(node, start.start_mark.line, done.height + 1)

    def _pair_up(self, children: list[Node], mapping: Pairs) -> None:
        pairs = mapping.pairs
        before = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            start, end, after = extent_of(key).start, extent_of(key).end, extent_of(value).end
            if isinstance(key, Scalar) and key.text == "<<" and all(isinstance(each, Pairs) for each in _donors(value)):
                mapping.merges.append(Pair(key, value))
            elif mapping.flow and isinstance(value, Scalar) and value.empty and not _COLON.match(self.text, end):
                typed = self.text[before or start : end]
                pairs.append(
                    Pair(key, value, ", " + " ".join(self.text[start:end].split()) if "\n" in typed else typed)
                )
                after = end
            else:
                pairs.append(Pair(key, value))
            before = after
        given = {pair.key.text for pair in pairs if isinstance(pair.key, Scalar)}
        for pair in on_loan(mapping):
            if isinstance(pair.key, Scalar) and pair.key.text not in given:
                given.add(pair.key.text)
                pairs.append(replace(pair, borrowed=True))

    def _add(self, node: Node, line: int, height: int) -> None:
        self._bound(line, height)
        if self.stack:
            parent = self.stack[-1]
            parent.children.append(node)
            parent.height = max(parent.height, height)
            if len(parent.children) > _MOST_CHILDREN:
                self._refuse(
                    line, msg("This list or table has more entries than any game can use."), msg("Leave some out.")
                )
        elif not (isinstance(node, Scalar) and node.empty):
            if self.root is not None:
                self._refuse(
                    line, msg("A second game begins here, after `---`."), msg("Remove the `---` line above this one.")
                )
            self.root = node

    def _bound(self, line: int, height: int) -> None:
        if len(self.stack) + height > limits.NESTING:
            self._refuse(
                line,
                msg("This is nested over {most} deep.", most=limits.NESTING),
                msg("Look for brackets that are left open."),
            )
        if self.size > limits.FILE_BYTES:
            message = msg(
                "With its aliases (`*name`) written out, this file is over 1 MB, the most that boardgen reads."
            )
            self._refuse(line, message, msg("Repeat less. Squares that are alike can share one line: `5, 9, 14: ...`."))

    def _refuse(self, line: int, message: str, suggestion: str) -> None:
        where = Where(self.file, line + 1)
        raise GameError([Finding(code="bad-file", message=message, suggestion=suggestion, where=where)])
