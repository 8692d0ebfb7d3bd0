"""Sets the words of a sign in rows, on a small light plate."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import HEIGHT, Glyphs, SignGlyph, row

_SPACE = 2.6
LONE = 11
"""A sign that is no wider than this gets a square plate."""
_PADDING = (2.0, 1.6)
_LINE = 0.7
_LEADING = HEIGHT + 1.5
PLATE_HEIGHT = HEIGHT + 2 * _PADDING[1]
"""Of a plate with one row, in the units of glyphs."""


class LabelRows(NamedTuple):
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

    @property
    def least(self) -> float:
        """The smallest scale at which it can be read."""
        return max(line.least for line in self.rows)

    def scale_in(self, box: Box) -> float:
        return min(box.width / self.width, box.height / self.height)

    def taken_in(self, box: Box) -> Box:
        """The part of a box that `draw` paints, with the usual line round it."""
        scale = self.scale_in(box)
        return Box(*box.centre, 0, 0).inset(-(self.width + _LINE) * scale / 2, -(self.height + _LINE) * scale / 2)

    def draw(self, ctx: Context, box: Box, *, edge: str | None = None) -> Group:
        """As large as fits in the middle of a box, on a light label with a line of the colour `edge` round it."""
        palette = ctx.theme.palette
        outline = rect(Box(-self.width / 2, -self.height / 2, self.width, self.height), 4.5)
        items: list[Item] = [
            Shape(outline, fill=palette.panel, stroke=edge or palette.edge, width=1.3 if edge else _LINE)
        ]
        return Group((moved([*items, *self.lines()], *box.centre, self.scale_in(box)),), label="sign", upright=True)

    def lines(self) -> list[Item]:
        """The rows, about the origin."""
        top = -_LEADING * (len(self.rows) - 1) / 2
        return [moved(line.items, -line.width / 2, top + i * _LEADING) for i, line in enumerate(self.rows)]


def plates(words: Sequence[SignGlyph]) -> list[LabelRows]:
    """The ways of setting words, from all in one row to each in its own."""
    found: dict[int, LabelRows] = {}
    runs = {row_width(words[i:j]) for i in range(len(words)) for j in range(i + 1, len(words) + 1)}
    for limit in sorted(runs, reverse=True):
        lines: list[list[SignGlyph]] = []
        for word in words:
            if not lines or word.apart or lines[-1][-1].apart or row_width([*lines[-1], word]) > limit:
                lines.append([])
            lines[-1].append(word)
        found[len(lines)] = LabelRows(tuple(row(line, _SPACE) for line in lines))
    return list(found.values())


def row_width(words: Sequence[SignGlyph]) -> float:
    return sum(word.width for word in words) + _SPACE * (len(words) - 1)


def label(ctx: Context, words: Sequence[SignGlyph], box: Box) -> Item:
    """Words on a plate, as large as fits in a box."""
    if not words:
        return Group(())
    return best_plate(words, box).draw(ctx, box)


def best_plate(words: Sequence[SignGlyph], box: Box) -> LabelRows:
    """The setting that can be largest in a box."""
    return max(plates(words), key=lambda plate: plate.scale_in(box))


def shortened(ctx: Context, words: Sequence[SignGlyph]) -> Iterator[Sequence[SignGlyph]]:
    """A sign whole, and then ever less of it, with dots for the rest."""
    yield words
    dots = Glyphs(ctx).more()
    for count in reversed(range(len(words))):
        yield [*words[: count - 1], row([words[count - 1], dots], 1.6)] if count else [dots]


def legible(ctx: Context, words: Sequence[SignGlyph], box: Box) -> Sequence[SignGlyph]:
    """As much of a sign as can be read on a label in this box."""
    fitting = (part for part in shortened(ctx, words) if any(each.scale_in(box) >= each.least for each in plates(part)))
    return next(fitting, ())


def bare_sign(choices: Iterable[Sequence[SignGlyph]], box: Box, most: float = math.inf) -> Group | None:
    """The first of some signs that can be read in a box, with no label round it, at a scale of at `most` this."""
    for words in filter(None, choices):
        scale, plate = max(((_bare_scale(each, box), each) for each in plates(words)), key=lambda pair: pair[0])
        if scale >= plate.least:
            return Group((moved(plate.lines(), *box.centre, max(plate.least, min(scale, most))),), label="sign")
    return None


def wrapped(words: Sequence[SignGlyph]) -> Iterator[Sequence[SignGlyph]]:
    """A sign whole, and then with its widest word in ever more parts, which can run over several rows."""
    yield words
    while words and (widest := max(words, key=lambda word: word.width)).parts:
        words = [part for word in words for part in (word.parts if word is widest else (word,))]
        yield words


def _bare_scale(plate: LabelRows, box: Box) -> float:
    return min(box.width / max(line.width for line in plate.rows), box.height / (plate.height - 2 * _PADDING[1]))
