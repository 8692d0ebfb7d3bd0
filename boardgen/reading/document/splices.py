"""The changes to the text that put in, take out or replace one entry, in lines or in brackets."""

import re
from collections.abc import Sequence

from boardgen.problems import Data
from boardgen.reading.document.notation import Notation
from boardgen.reading.document.slots import Slot, Step
from boardgen.reading.document.typed_text import Splice
from boardgen.reading.syntax.nodes import Items, Node, Pairs, Scalar, extent_of
from boardgen.reading.syntax.source import SourceText
from boardgen.reading.values.kinds import Prose

_COMMA = re.compile(r"(?>(?:\s|#.*)*)(, *)")
_GROUP = re.compile(r"\w[\w +–-]*(?:, [\w +–-]+)+")
_REST_OF_LINE = re.compile(r" *,? *(#.*)?")
_SIGNS = re.compile(r"(?: +[&!|>]\S*)*")
"""An anchor, a tag, or the sign that a text follows on the next lines."""
_LIKE_TEXT = re.compile(r"\s+#\S| # \d")
"""A comment that would be taken for the end of an unquoted text, or be warned of."""


def in_lines(node: Node) -> bool:
    """Whether this is a mapping or list without brackets, written here."""
    return not isinstance(node, Scalar) and not node.flow and not extent_of(node).original


def quote_of(node: Node) -> str:
    if not (isinstance(node, Scalar) and node.quoted):
        return ""
    extent = extent_of(node)
    last = extent.source.text[extent.end - 1]
    return last if last in "\"'" else ""


def with_comment(lines: Sequence[str], comment: str) -> list[str]:
    words = " ".join(comment.split())
    return [f"{lines[0]}  # {words}" if words else lines[0], *lines[1:]]


def dashed(lines: Sequence[str]) -> list[str]:
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]


class Splicer:
    def __init__(self, source: SourceText, notation: Notation) -> None:
        self.source, self.notation = source, notation

    def new_key(self, slot: Slot, step: Step) -> list[Splice]:
        assert slot.key
        key = extent_of(slot.key)
        quote = quote_of(slot.key)
        as_it_is = _GROUP.fullmatch(str(step)) and not (quote or slot.in_brackets)
        return [Splice(key.start, key.end, str(step) if as_it_is else self.notation.key(step, quote))]

    def new_value(self, slot: Slot, value: Data) -> list[Splice]:
        """A mapping or list that had lines of its own has them again."""
        source, start = self.source, extent_of(slot.node).start
        if in_lines(slot.node) and slot.children and (lines := self.notation.lines(value, slot.declared)):
            start = self._first_sign(slot)
            margin = max(len(source.before(start)), self._least_margin(slot))
            head = " " * (margin - len(source.before(start)))
            return [Splice(start, source.line_end(slot.end), head + ("\n" + " " * margin).join(lines))]
        if slot.key is None:
            return [Splice(start, slot.end, " " * slot.blank + self._inline(slot, value, slot.end))]
        colon = "" if source.text[slot.opening - 1] == ":" else ":"
        is_on_its_line = colon == "" and not slot.in_brackets and source.row(slot.end) == source.row(slot.opening)
        if is_on_its_line and (lines := self.notation.spread(value, slot.declared)):
            return self.lines_under(slot, lines)
        if source.row(slot.end) == source.row(slot.opening) or slot.in_brackets:
            words = self._inline(slot, value, slot.end)
            keeps_gap = slot.opening < start < slot.end
            return [Splice(start, slot.end, words) if keeps_gap else Splice(slot.opening, slot.end, f"{colon} {words}")]
        signs = _SIGNS.match(source.text, slot.opening)
        assert signs
        if not _REST_OF_LINE.fullmatch(source.after(signs.end())):
            return [Splice(start, slot.end, self._inline(slot, value, slot.end))]
        words = self._inline(slot, value, signs.end())
        below = Splice(source.line_end(slot.opening), source.line_end(slot.end))
        return [Splice(slot.opening, signs.end(), f" {words}"), below]

    def _inline(self, slot: Slot, value: Data, before: int) -> str:
        quote = quote_of(slot.node)
        if _LIKE_TEXT.match(self.source.after(before)):
            quote = quote or '"'
            value = str(value) if isinstance(slot.kind, Prose) and type(value) is int else value
        return self.notation.inline(value, slot.declared, quote)

    def _first_sign(self, slot: Slot) -> int:
        """Where the first key or dash of a mapping or list in lines stands."""
        start = extent_of(slot.node).start
        found = re.compile(r"(?:[&!]\S*|\s|#.*)*").match(self.source.text, start)
        return found.end() if found else start

    def _least_margin(self, slot: Slot) -> int:
        """A list may stand right below its key, but a mapping may not."""
        level = slot.key and len(self.source.before(slot.start)) == len(self.source.before(self._first_sign(slot)))
        return len(self.source.before(slot.start)) + self.notation.step if level else 0

    def nested(self, slot: Slot, step: Step) -> list[Splice]:
        """Moves a value's lines under this key or, for a number, behind a dash."""
        start = self._first_sign(slot)
        column = len(self.source.before(start))
        shift = " " * (max(column, self._least_margin(slot)) - column)
        further = shift + " " * (2 if isinstance(step, int) else self.notation.step)
        head = "- " if isinstance(step, int) else f"{self.notation.key(step)}:\n{' ' * column}{further}"
        return [
            Splice(
                start, slot.end, shift + head + re.sub(r"\n(?=.)", "\n" + further, self.source.text[start : slot.end])
            )
        ]

    def _dash(self, node: Node) -> int:
        """Where the dash of this item stands."""
        start = extent_of(node).start
        while not (found := re.match(r" *-(?= |$)", self.source.before(start))):
            start = self.source.line_start(start) - 1
        return self.source.line_start(start) + found.end() - 1

    def _outer_start(self, parent: Slot, child: Slot) -> int:
        """Where an entry begins, with the dash that it has to itself, if any."""
        if not in_lines(parent.node) or not isinstance(parent.node, Items):
            return child.start
        return self._dash(child.holder if child.pair and child.holder else child.node)

    def lines_beside(self, parent: Slot, neighbour: Slot, lines: Sequence[str], *, after: bool) -> list[Splice]:
        """Puts an entry next to another. A comment is about the entry below it, unless it stands further in."""
        source = self.source
        start = self._outer_start(parent, neighbour)
        if isinstance(parent.node, Items):
            lines = dashed(lines)
        margin = " " * len(source.before(start))
        if after:
            holder = neighbour.holder if isinstance(parent.node, Items) and neighbour.pair else None
            last = [child for child in parent.children if holder and child.holder is holder][-1:]
            end = source.line_end(max(each.end for each in [neighbour, *last]))
            inner_comments = re.compile(rf"(?:\n{margin} +#.*)*").match(source.text, end)
            return self._below(inner_comments.end() if inner_comments else end, [margin + line for line in lines])
        if parent.key:
            return self._below(parent.opening, [margin + line for line in lines])
        return [Splice(start, start, "".join(f"{line}\n{margin}" for line in lines))]

    def lines_under(self, parent: Slot, lines: Sequence[str]) -> list[Splice]:
        """Gives lines to a key that has none, in place of any `none` or the like."""
        margin = " " * (len(self.source.before(parent.start)) + self.notation.step)
        return [Splice(parent.opening, parent.end), *self._below(parent.end, [margin + line for line in lines])]

    def _below(self, offset: int, lines: Sequence[str]) -> list[Splice]:
        end = self.source.line_end(offset)
        return [Splice(end, end, "".join(f"\n{line}" for line in lines) + "\n" * (end == len(self.source.text)))]

    def words_beside(self, neighbour: Slot, words: str, comment: str, *, after: bool) -> list[Splice]:
        """Puts an entry next to another in brackets: on a line of its own, if that one has one."""
        source, start, end = self.source, neighbour.start, neighbour.end
        margin = source.before(start)
        alone = not margin.strip()
        if not after:
            return [Splice(start, start, f"{words},\n{margin}" if alone else f"{words}, ")]
        if not (alone and _REST_OF_LINE.fullmatch(source.after(end))):
            return [Splice(end, end, f", {words}")]
        has_comma = source.after(end).lstrip().startswith(",")
        (line,) = with_comment([margin + words + "," * has_comma], "" if self.notation.json else comment)
        return [Splice(end, source.line_end(end), "," * (not has_comma) + source.after(end) + f"\n{line}")]

    def words_inside(self, node: Pairs | Items, words: str) -> list[Splice]:
        """Gives a pair of brackets an entry, at the end."""
        closing = extent_of(node).end - 1
        return [Splice(closing, closing, ", " * bool(isinstance(node, Pairs) and node.merges) + words)]

    def without(self, parent: Slot, slot: Slot) -> list[Splice]:
        """Takes an entry out, with the comment on its line. Its mapping or list must have another, or brackets."""
        source = self.source
        if slot.in_brackets:
            return self._out_of_brackets(parent, slot)
        start = slot.start if slot.pair else self._dash(slot.node)
        head, end = source.before(start), source.line_end(slot.end)
        heirs = [each for each in _keys(slot.holder) if each > start]
        if head.strip() and heirs:  # the next key gets the dash
            heir = min(heirs)
            return [self._lines(start, end), Splice(source.line_start(heir), heir, head)]
        if slot.pair and len(_keys(slot.holder)) == 1:
            start = self._outer_start(parent, slot)
        return [self._lines(start, end)]

    def _lines(self, start: int, end: int) -> Splice:
        """Takes out whole lines."""
        start, end = self.source.line_start(start), self.source.line_end(end)
        return Splice(start, min(end + 1, len(self.source.text)))

    def _out_of_brackets(self, parent: Slot, slot: Slot) -> list[Splice]:
        source, start, end = self.source, slot.start, slot.end
        alone = not source.before(start).strip() and _REST_OF_LINE.fullmatch(source.after(end))
        entry = self._lines(start, end) if alone else Splice(start, end)
        if comma := _COMMA.match(source.text, end):
            return [entry] if comma.start(1) < entry.end else [entry, Splice(*comma.span(1))]
        earlier = [each.end for each in parent.children if each.holder is slot.holder and each.start < start]
        comma = _COMMA.match(source.text, max(earlier)) if earlier else None
        if comma is None:
            return [entry]
        return [entry, Splice(comma.start(1), comma.end() if comma.end() == start else comma.start(1) + 1)]


def _keys(holder: Node | None) -> list[int]:
    """Where each key that is written in a mapping begins."""
    pairs = [*holder.pairs, *holder.merges] if isinstance(holder, Pairs) else []
    return [extent_of(pair.key).start for pair in pairs if not pair.borrowed]
