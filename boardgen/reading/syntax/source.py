"""Where in a file's text each part of its tree stands."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence, Set
from itertools import accumulate
from typing import NamedTuple

from boardgen.problems import FileSpan
from boardgen.reading.syntax.tidy import LONG_LINE


class SourceText:
    """A file's lines twice over: as they were `typed`, and tidied and mended for YAML. Offsets are into `text`."""

    def __init__(self, typed: Sequence[str], lines: Sequence[str], faulty: Set[int]) -> None:
        self.typed, self.lines = typed, lines
        self.faulty = faulty
        """The lines, counted from 0, that were left out, or read by a guess which the user is told of."""
        self.text = "\n".join(lines)
        self.starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def row(self, offset: int) -> int:
        """The line that holds this offset, counted from 0."""
        return min(bisect_right(self.starts, offset), len(self.lines)) - 1

    def line_start(self, offset: int) -> int:
        return self.starts[self.row(offset)]

    def line_end(self, offset: int) -> int:
        return self.starts[self.row(offset) + 1] - 1

    def before(self, offset: int) -> str:
        """What stands in front of this offset on its line."""
        return self.text[self.line_start(offset) : offset]

    def after(self, offset: int) -> str:
        return self.text[offset : self.line_end(offset)]

    def span(self, start: int, end: int) -> FileSpan:
        """This stretch in the text as it was typed."""
        first, last = self.row(start), self.row(end)
        column = same_column(self.lines[first], start - self.starts[first], self.typed[first])
        if start == end:
            return FileSpan(first + 1, column, first + 1, column)
        end_column = same_column(self.lines[last], end - self.starts[last], self.typed[last], ending=True)
        return FileSpan(first + 1, column, last + 1, end_column)


def same_column(line: str, column: int, other: str, *, ending: bool = False) -> int:
    """The place in another spelling of a line where what begins at `column` begins, or what ends there ends."""
    if line == other:
        return column
    if len(line) > LONG_LINE:
        return max(0, column + len(other.rstrip()) - len(line.rstrip()))
    from difflib import SequenceMatcher

    for change, start, end, other_start, other_end in SequenceMatcher(None, line, other).get_opcodes():
        if start <= column - ending < end:
            return other_start + column - start if change == "equal" else other_end if ending else other_start
    return len(other.rstrip()) if column else 0


class Extent(NamedTuple):
    """The stretch of a source that holds one node, with any `&anchor` in front of it."""

    source: SourceText
    start: int
    end: int
    anchor: str = ""
    original: Extent | None = None
    """For an alias (`*name`): where the node that it repeats is written."""
