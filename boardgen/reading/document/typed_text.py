"""A file's text as it was typed, and how a change to the reader's tidied copy is carried back into it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from boardgen.messages import msg
from boardgen.problems import FileSpan, UsageError
from boardgen.reading.complaints import Complaints
from boardgen.reading.files import LINE_BREAK, clean
from boardgen.reading.syntax.parse import parse
from boardgen.reading.syntax.source import same_column
from boardgen.reading.syntax.tidy import indent
from boardgen.reading.values.record import is_key

_BYTE_ORDER_MARK = "\ufeff"


class Uneditable(UsageError):
    """An edit cannot be made to this text. The message says why."""


@dataclass(frozen=True)
class Splice:
    """Puts `words` in place of a stretch of the tidied text."""

    start: int
    end: int
    words: str = ""


class TypedText:
    """The tidied copy has the same lines as the typed text, so a line that no splice changes stays as it is."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._mark = _BYTE_ORDER_MARK * text.startswith(_BYTE_ORDER_MARK)
        self._lines = LINE_BREAK.split(text.removeprefix(self._mark))
        self._breaks = [*LINE_BREAK.findall(text), ""]
        parsed = parse("\n".join(map(clean, self._lines)), "", is_key, Complaints())
        self.root, self.source = parsed.root, parsed.source

    def offset(self, line: int, column: int, *, ending: bool = False) -> int:
        """The place in `text` that a FileSpan calls by this line and column."""
        if not 1 <= line <= len(self._lines):
            raise Uneditable(msg("The file no longer has a line {line}.", line=line))
        above = len(self._mark) + sum(map(len, [*self._lines[: line - 1], *self._breaks[: line - 1]]))
        return above + same_column(self.source.typed[line - 1], column, self._lines[line - 1], ending=ending)

    def offsets(self, span: FileSpan) -> tuple[int, int]:
        start = self.offset(span.line, span.column)
        return start, max(start, self.offset(span.end_line, span.end_column, ending=True))

    def replaced(self, span: FileSpan, words: str) -> str:
        start, end = self.offsets(span)
        return self.text[:start] + words.replace("\n", self._breaks[0] or "\n") + self.text[end:]

    def spliced(self, splices: Sequence[Splice]) -> str:
        """The typed text with these changes, which must not overlap."""
        text = self.source.text
        for splice in sorted(splices, key=lambda splice: (splice.start, splice.end), reverse=True):
            text = text[: splice.start] + splice.words + text[splice.end :]
        old, new = self.source.lines, text.split("\n")
        first = self.source.row(min(splice.start for splice in splices))
        last = self.source.row(max(splice.end for splice in splices)) + 1
        changed = new[first : last + len(new) - len(old)]
        typed = list(zip(self._lines, self._breaks, strict=True))
        typed[first:last] = self._retyped(first, last, changed)
        usual = self._breaks[0] or "\n"
        return self._mark + "".join(line + (end or usual) for line, end in typed[:-1]) + typed[-1][0]

    def _retyped(self, first: int, last: int, changed: list[str]) -> list[tuple[str, str]]:
        """The lines, each with its break, that take the place of those from `first` up to `last`."""
        typed: list[tuple[str, str]] = []
        matcher = SequenceMatcher(None, self.source.lines[first:last], changed, autojunk=False)
        for change, start, end, new_start, new_end in matcher.get_opcodes():
            rows = range(first + start, first + end)
            if change == "equal":
                typed += [(self._lines[row], self._breaks[row]) for row in rows]
            elif faulty := set(rows) & self.source.faulty:
                raise Uneditable(msg("Line {line} has a mistake. Mend that first.", line=min(faulty) + 1))
            else:
                ending = self._breaks[min(first + start, last - 1)]
                typed += [
                    (self._margin(indent(line)) + line.lstrip(" "), ending) for line in changed[new_start:new_end]
                ]
        return typed

    def _margin(self, width: int) -> str:
        """A margin of this width as the file would have it: with tabs, if it uses those."""
        tabbed = (
            (re.match(r"\t+(?=\S)", typed), line) for typed, line in zip(self._lines, self.source.lines, strict=True)
        )
        tab = next((indent(line) // len(tabs[0]) for tabs, line in tabbed if tabs and line), 0)
        return "\t" * (width // tab) + " " * (width % tab) if tab else " " * width
