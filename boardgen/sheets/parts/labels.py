"""Sets the words of a sign in rows, on a small light plate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import HEIGHT, SignGlyph, row

_SPACE = 3.0
LONE = 11
"""No single glyph is wider than this."""
_PADDING = (3.0, 1.6)
_LEADING = HEIGHT + 1.5
PLATE_HEIGHT = HEIGHT + 2 * _PADDING[1]
"""Of a plate with one row, in the units of glyphs."""


@dataclass(frozen=True)
class LabelRows:
    """Words in rows, ready to be put on a label. Sizes are in the units of glyphs."""

    rows: tuple[SignGlyph, ...]

    @property
    def width(self) -> float:
        return max(
            max(line.width for line in self.rows) + 2 * _PADDING[0] * (self.rows[0].width > LONE), PLATE_HEIGHT + 1
        )

    @property
    def height(self) -> float:
        return PLATE_HEIGHT + _LEADING * (len(self.rows) - 1)

    def scale_in(self, box: Box) -> float:
        return min(box.width / self.width, box.height / self.height)

    def draw(self, ctx: Context, box: Box, *, edge: str | None = None, fill: str | None = None) -> Group:
        """As large as fits in the middle of a box, on a light label with a line of the colour `edge` round it."""
        palette = ctx.theme.palette
        outline = rect(Box(-self.width / 2, -self.height / 2, self.width, self.height), 4.5)
        items: list[Item] = [
            Shape(outline, fill=fill or palette.panel, stroke=edge or palette.edge, width=1.3 if edge else 0.7)
        ]
        top = -_LEADING * (len(self.rows) - 1) / 2
        items += [moved(line.items, -line.width / 2, top + i * _LEADING) for i, line in enumerate(self.rows)]
        return Group((moved(items, *box.centre, self.scale_in(box)),), label="sign")


def plates(words: Sequence[SignGlyph]) -> list[LabelRows]:
    """The ways of setting words, from all in one row to each in its own."""
    found: dict[int, LabelRows] = {}
    runs = {row_width(words[i:j]) for i in range(len(words)) for j in range(i + 1, len(words) + 1)}
    for limit in sorted(runs, reverse=True):
        lines: list[list[SignGlyph]] = []
        for word in words:
            if not lines or row_width([*lines[-1], word]) > limit:
                lines.append([])
            lines[-1].append(word)
        found[len(lines)] = LabelRows(tuple(row(line, _SPACE) for line in lines))
    return list(found.values())


def row_width(words: Sequence[SignGlyph]) -> float:
    return sum(word.width for word in words) + _SPACE * (len(words) - 1)


def label(ctx: Context, words: Sequence[SignGlyph], box: Box, fill: str | None = None) -> Item:
    """Words on a plate, as large as fits in a box."""
    if not words:
        return Group(())
    return max(plates(words), key=lambda plate: plate.scale_in(box)).draw(ctx, box, fill=fill)
