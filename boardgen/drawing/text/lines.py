"""Breaking measured words into lines, and turning lines into scene items."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from boardgen.drawing.fonts import Font, Glyph
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Run
from boardgen.drawing.shapes import fitting
from boardgen.drawing.text.scripts import is_east_asian

Align = Literal["left", "centre", "right"]
SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
"""How much of the spare room goes before the text."""
SLACK = 1e-6
_LEAST_THICKENED_HAN = 9
"""In points."""


class Style(NamedTuple):
    """How text looks. `size` is in points. A `halo` reaches `halo_width` mm beyond the letters, behind them."""

    role: Literal["body", "title"] = "body"
    size: float = 10
    weight: int = 400
    italic: bool = False
    color: str = "#000000"
    halo: str | None = None
    halo_width: float = 0.4


class Fragment(NamedTuple):
    """Text in one font, or a picture in the line with the box that it fills. `ems` is its width."""

    text: str
    style: Style
    font: Font
    glyphs: tuple[Glyph, ...]
    ems: float
    thicken: bool = False
    picture: tuple[Item, Box] | None = None
    picture_ems: float = 0.0
    is_formula: bool = False
    leading: float = 0.0
    """The least height of its line, in ems."""
    level: int = 0
    """As in Unicode's bidirectional algorithm: odd if it runs from right to left."""
    air: float = 1.0
    """How many times the usual distance between lines its script needs."""

    @property
    def width(self) -> float:
        return self.ems * self.style.size * PT


class Word(NamedTuple):
    """What stays together on a line, with the space before it or the hyphen after it that a break there changes."""

    pieces: tuple[Fragment, ...]
    width: float
    space: Fragment | None = None
    hyphen: Fragment | None = None
    new_line: bool = False
    from_right: bool = False
    """Whether its paragraph reads from the right."""


Line = tuple[Fragment, ...]


def width_of(line: Sequence[Fragment]) -> float:
    return sum([piece.ems * piece.style.size * PT for piece in line])


def height_of(line: Sequence[Fragment], usual: float) -> float:
    """A line is as high as usual, unless a formula in it needs more."""
    return max([usual, *(piece.leading * piece.style.size * PT for piece in line if piece.leading)])


def air_of(words: Sequence[Word]) -> float:
    return max([piece.air for word in words for piece in word.pieces], default=1.0)


def wrap(words: Sequence[Word], width: float) -> list[Line]:
    """As many words on each line as there is room for."""
    lines: list[Line] = []
    line: list[Fragment] = []
    used = 0.0
    hyphen: Fragment | None = None
    for word in words:
        gap = word.space.width if word.space and line else 0.0
        needed = used + gap + word.width + (word.hyphen.width if word.hyphen else 0)
        if word.new_line or (line and needed > width + SLACK):
            lines.append((*line, hyphen) if hyphen and not (word.space or word.new_line) else tuple(line))
            line, used, gap = [], 0.0, 0.0
        if word.space and line:
            line.append(word.space)
        line += word.pieces
        used += gap + word.width
        hyphen = word.hyphen
    return [*lines, tuple(line)] if line else lines


def without_stub(words: Sequence[Word], width: float) -> Sequence[Word]:
    """The words with a very short last one tied to the one before, so that no line holds only "12." or "格。"."""
    if len(words) > 2:
        *rest, before, last = words
        if last.space:
            is_stub = last.width < 1.5 * last.space.style.size * PT
        else:
            text = "".join(piece.text for piece in last.pieces)
            is_stub = 0 < len(text) <= 2 and is_east_asian(text[0])
        if is_stub and not last.new_line:
            pieces = (*before.pieces, *filter(None, [last.space]), *last.pieces)
            if width_of(pieces) < width / 2:
                return [*rest, before._replace(pieces=pieces, width=width_of(pieces), hyphen=None)]
    return words


def wrap_evenly(words: Sequence[Word], width: float) -> list[Line]:
    """No more lines than `wrap` makes, but of like length, so that no word is left alone under a long line."""
    best = wrap(words, width)
    if 1 < len(best) <= 6:
        narrow = max(width / 2, *(word.width for word in words))
        for _ in range(5):
            middle = (narrow + width) / 2
            if len(lines := wrap(words, middle)) == len(best):
                best, width = lines, middle
            else:
                narrow = middle
    return best


def _from_the_left(levels: Sequence[int]) -> list[int]:
    """The order in which stretches of these levels stand: from the highest level down, each row of them is turned."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        is_turned = [level >= least for level in levels]
        rows = [list(row) for _, row in groupby(order, is_turned.__getitem__)]
        order = [at for row in rows for at in (row[::-1] if is_turned[row[0]] else row)]
    return order


def set_line(line: Line, x: float, baseline: float, scale: float = 1) -> Iterator[Item]:
    """The items of a line whose left end is at x, in the order in which they are read."""
    alike = groupby(
        enumerate(line), lambda each: each[0] if each[1].picture else (each[1].font, each[1].style, each[1].level)
    )
    stretches = [[piece for _, piece in pieces] for _, pieces in alike]
    lefts = {}
    for at in _from_the_left([pieces[0].level for pieces in stretches]):
        lefts[at] = x
        x += width_of(stretches[at]) * scale
    for at, pieces in enumerate(stretches):
        yield from _set_stretch(pieces, lefts[at], baseline, scale)


def _set_stretch(pieces: Sequence[Fragment], x: float, baseline: float, scale: float) -> Iterator[Item]:
    """A picture, or pieces that share their font, style and direction."""
    backwards = pieces[0].level % 2 == 1
    first, *others = pieces[::-1] if backwards else pieces
    style, size = first.style, first.style.size * PT * scale
    glyphs, ems = list(first.glyphs), first.ems
    for piece in others:
        glyphs += [Glyph(number, ems + left, top, text) for number, left, top, text in piece.glyphs]
        ems += piece.ems
    if first.picture:
        item, source = first.picture
        height = first.picture_ems * size
        target = Box(x, baseline - (first.font.cap_height * size + height) / 2, ems * size, height)
        yield Group((item,), fitting(source, target))
    if glyphs:
        text = "".join(piece.text for piece in pieces)
        run = Run(text, first.font, tuple(glyphs), x, baseline, size, ems * size, style.color, backwards=backwards)
        if style.halo or first.thicken:
            would_clog = size < _LEAST_THICKENED_HAN * PT and is_east_asian(text[:1] or " ")
            thicken = size * 0.03 * (first.thicken and not would_clog)
            run = run._replace(halo=style.halo, halo_width=style.halo_width * scale, thicken=thicken)
        yield run


class TextBlock(NamedTuple):
    """Wrapped text that has no place yet. `room` is the width that it was given; `width` is what it takes."""

    lines: tuple[Line, ...]
    room: float
    style: Style
    cap_height: float
    align: Align
    leading: float
    scale: float = 1.0
    broken: bool = False
    """Whether a word was too long for a line of its own."""
    from_right: bool = False
    """Then lines that are aligned `left` begin level on the right, and it is the block as a whole that stands left."""

    @property
    def size(self) -> float:
        return self.style.size * self.scale

    @property
    def heights(self) -> list[float]:
        return [height_of(line, self.style.size * PT * self.leading) * self.scale for line in self.lines]

    @property
    def line_height(self) -> float:
        """That of the first line."""
        return height_of(self.lines[0] if self.lines else (), self.style.size * PT * self.leading) * self.scale

    @property
    def baseline(self) -> float:
        """How far below the top the first baseline is. Capitals stand in the middle of their line."""
        return (self.line_height + self.cap_height * self.size * PT) / 2

    @property
    def width(self) -> float:
        return max(map(width_of, self.lines), default=0) * self.scale

    @property
    def height(self) -> float:
        return sum(self.heights)

    @property
    def fits(self) -> bool:
        return self.width <= self.room + SLACK

    def split(self, height: float) -> tuple["TextBlock", "TextBlock"]:
        """The lines that fit in `height`, and the rest."""
        count = bisect(list(accumulate(self.heights)), height + SLACK)
        return self._replace(lines=self.lines[:count]), self._replace(lines=self.lines[count:])

    def at(self, x: float, top: float) -> Group:
        """The text, aligned between x and x + room."""
        items: list[Item] = []
        room, share = (self.width, 1) if self.from_right and self.align == "left" else (self.room, SHARE[self.align])
        for line, height in zip(self.lines, self.heights, strict=True):
            indent = (room - width_of(line) * self.scale) * share
            items += set_line(line, x + indent, top + (height + self.cap_height * self.size * PT) / 2, self.scale)
            top += height
        return Group(tuple(items), upright=True)
