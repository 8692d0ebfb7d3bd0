"""How to mend a mistake: in words and, where that is definite, as edits."""

from __future__ import annotations

import re
from typing import NamedTuple

from boardgen.problems import Data, Edit, FileSpan, Fix, KeyPath, RenameKey, SetValue
from boardgen.reading.syntax.source import Extent
from boardgen.reading.syntax.tidy import LONG_LINE


class Advice(NamedTuple):
    words: str
    meant: Data = None
    """What should stand in place of the key or value that is wrong."""
    part: str = ""
    """The word that `meant` replaces, if the rest is right: `tokn` in `2 tokn`."""
    entry: tuple[str, Data] | None = None
    """The key and the value, where both should change."""


class Spot(NamedTuple):
    """A key or a value in a file, as the subject of a finding."""

    file: str
    path: KeyPath
    words: str
    extent: Extent | None
    is_key: bool = False
    taken: frozenset[str] = frozenset()
    """Our keys that its mapping has already, so that it cannot be renamed to one of them."""

    def span(self, advice: Advice) -> FileSpan | None:
        if self.extent is None or self.extent.start == self.extent.end:
            return None
        source, start, end = self.extent.source, self.extent.start, self.extent.end
        word = advice.part or self.words
        found = _word(word).search(source.text, start, end) if self.words and len(word) <= LONG_LINE else None
        return source.span(*found.span()) if found else source.span(start, end)

    def fix(self, advice: Advice) -> Fix | None:
        """None where it could not be made: also on a line that has to be mended before it can be read."""
        if self.extent and self.extent.source.row(self.extent.start) in self.extent.source.faulty:
            return None
        edits = self._edits(advice)
        clashes = any(isinstance(edit, RenameKey) and edit.name in self.taken for edit in edits)
        return Fix(self.file, edits) if edits and self.path and not clashes else None

    def _edits(self, advice: Advice) -> tuple[Edit, ...]:
        if advice.entry:
            name, value = advice.entry
            return RenameKey(self.path, name), SetValue((*self.path[:-1], name), value)
        meant = advice.meant
        if advice.part and meant is not None:
            words, found = _word(advice.part).subn(lambda _: str(advice.meant), self.words)
            meant = words if found else None
        if meant is None:
            return ()
        return (RenameKey(self.path, str(meant)) if self.is_key else SetValue(self.path, meant),)


def _word(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d]){re.escape(word)}(?!\w)", re.IGNORECASE)
