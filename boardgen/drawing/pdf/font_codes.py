"""The codes by which a PDF shows a font's glyphs, and the characters that a viewer copies for them.

A code is usually its glyph's number. In right-to-left text that will not do: viewers turn such text round character
by character, and one glyph may serve several letters, or hold two. There each character gets a code of its own.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen.drawing.fonts import Font, Glyph

_LAST_CODE = 0xFFFF


class Code(NamedTuple):
    glyph: int
    text: str
    width: float


Shown = tuple[int, float, float, float]
"""A code with its x and y in a run, and its width. Lengths are in ems."""


class CodedFont:
    def __init__(self, font: Font) -> None:
        self.font = font
        self.is_truetype = "glyf" in font.face.table_tags
        self.codes: dict[int, Code] = {}
        self._added: dict[Code, int] = {}

    def can_add_codes(self, count: int) -> bool:
        return self.is_truetype and self.font.face.glyph_count + len(self._added) + count <= _LAST_CODE

    def add_as_they_are(self, glyphs: Sequence[Glyph]) -> str | None:
        """What a viewer would copy for them, or None if they share characters.

        A glyph stands for the first characters that it was used for.
        """
        copied, is_shared = "", False
        for number, _, _, text in glyphs:
            code = self.codes.get(number)
            if code is None or not code.text:
                code = self.codes[number] = Code(number, text, self.font.advance(number))
            copied += code.text
            is_shared = is_shared or not text
        return None if is_shared else copied

    def one_to_a_character(self, glyphs: Sequence[Glyph]) -> Iterator[Shown]:
        """From the left, for right-to-left text. A glyph shares its width with blanks for its other characters."""
        blank = self.font.shape(" ")[0][0].number
        for number, x, y, text in glyphs:
            width = self.font.advance(number) / (len(text) or 1)
            for at, character in enumerate(reversed(text)):
                code = Code(blank if at else number, character, width)
                added = self._added.setdefault(code, self.font.face.glyph_count + len(self._added))
                self.codes[added] = code
                yield added, x + at * width, y, width

    def glyph_table(self) -> bytes | None:
        """The glyph of each code, unless each is its own."""
        if not self._added:
            return None
        glyphs = (self.codes[code].glyph if code in self.codes else 0 for code in range(max(self.codes) + 1))
        return b"".join(glyph.to_bytes(2) for glyph in glyphs)
