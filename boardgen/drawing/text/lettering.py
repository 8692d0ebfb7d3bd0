"""The one text layer: measuring, wrapping and shrinking, font fallback, emoji, and what cannot be drawn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from boardgen.drawing import characters
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group
from boardgen.drawing.text.lines import (
    SHARE,
    SLACK,
    Align,
    Fragment,
    Style,
    TextBlock,
    Word,
    air_of,
    height_of,
    set_line,
    width_of,
    without_stub,
    wrap,
    wrap_evenly,
)
from boardgen.drawing.text.scripts import air_for, has_backward_letters, script_of
from boardgen.drawing.text.type_case import TypeCase
from boardgen.drawing.text.word_setter import Phrase, WordSetter
from boardgen.messages import msg
from boardgen.problems import Finding, Where

__all__ = ["Fitted", "Lettering", "Phrase", "Style", "TextBlock"]

_OVERHANG = 0.6
"""In ems: how much higher than a box for one line a formula may be. Such a box has air above and below it."""

Words = str | Sequence[Phrase]


class Fitted(NamedTuple):
    """Text set in a box. If it does not fit even at the smallest size, it ends in "…" and the build says so."""

    item: Group
    size: float
    fits: bool
    box: Box
    """The part of the box that the lines take."""
    broken: bool = False


class Lettering:
    """Sets text in two fonts, each a family's name or a user's file. `places` says where each role's font is named.

    With `maths`, each formula in a text is set as one piece. `language` and `from_right` are those of the sheets,
    whose texts may be in any other; `texts` gives them all, should their language have to be guessed.
    """

    def __init__(
        self,
        body: str | Path = "nunito",
        title: str | Path = "lobster",
        places: Mapping[str, Where | None] | None = None,
        maths: bool = False,
        language: str = "en",
        from_right: bool = False,
        texts: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self.from_right = from_right
        self._type = TypeCase(body, title, places or {}, language, texts)
        self._maths = maths
        self._setter = WordSetter(self._type, maths, from_right)
        self._known_words: dict[tuple[str | tuple[Phrase, ...], Style, bool, Where | None], list[Word]] = {}
        self.missing = self._setter.missing
        """The characters that could not be drawn, each with the first place that it came from."""

    @property
    def warnings(self) -> Iterable[Finding]:
        """About the fonts that have been used."""
        return self._type.warnings.values()

    def reads_from_right(self, text: str) -> bool:
        if not has_backward_letters(text):
            return False
        from boardgen.drawing.text.direction import runs_backwards

        return bool(runs_backwards(text, self.from_right))

    def air(self, text: str) -> float:
        """How many times the usual room a line of this text needs, for all that hangs below its letters."""
        return max((air_for(script_of(character)) for character in text), default=1.0)

    def cap_height(self, style: Style) -> float:
        """The height of capitals and digits, in mm."""
        return self._type.font(style).cap_height * style.size * PT

    def width(self, text: Words, style: Style) -> float:
        """The width of the text on one line, in mm."""
        return width_of(self._one_line(text, style, None, report=False))

    def line(
        self, text: Words, x: float, baseline: float, style: Style, align: Align = "left", where: Where | None = None
    ) -> Group:
        """One line that starts at x, or has its middle or its end there."""
        line = self._one_line(text, style, where)
        return Group(tuple(set_line(line, x - width_of(line) * SHARE[align], baseline)), upright=True)

    def block(
        self,
        text: Words,
        width: float,
        style: Style,
        align: Align = "left",
        leading: float = 1.25,
        where: Where | None = None,
    ) -> TextBlock:
        """Text wrapped to a width. `leading` is the height of a line, in ems."""
        return self._block(self._words(text, style, where), width, style, align, leading, 1, where)

    def fit(
        self,
        text: Words,
        box: Box,
        style: Style,
        min_size: float = 6,
        align: Align = "centre",
        valign: Literal["top", "centre", "middle", "bottom"] = "centre",
        leading: float = 1.15,
        where: Where | None = None,
    ) -> Fitted:
        """Text as large as fits, up to its style's size. Words are broken only where shrinking is not enough."""
        if isinstance(text, str) and len(text) > 2 * (room := 100 + _most_letters(box, min(min_size, style.size))):
            opening = self.fit(text[:room], box, style, min_size, align, valign, leading, where)
            if not opening.fits:  # then the rest need not be measured
                return opening
        words = self._words(text, style, where)
        least = min(1, min_size / style.size)
        if self._maths:
            words, box = _with_room_for_formulas(words, box, style.size * PT, leading, least, where)
        air = style.size * PT * leading * (air_of(words) - 1)  # is needed between the lines, and not round them
        scale = _largest_scale(words, box, style.size * PT * leading + air, air, least)
        for each in (scale,) if scale else (min(1, least * 1.3), min(1, least * 1.15), least):
            block = self._block(words, box.width, style, align, leading, each, where)
            if fits := not block.lines or (block.fits and block.height - air * each <= box.height + SLACK):
                break
        finding = None
        if not fits:
            whole = "".join(piece.text for piece in self._one_line(text, style, None, report=False))
            finding = Finding(
                code="text-cut",
                severity="warning",
                message=msg(
                    "There is no room for all of “{text}”.", text=whole if len(whole) <= 60 else whole[:59] + "…"
                ),
                suggestion=msg("Shorten it, or print on larger paper."),
                where=where,
            )
            block = self._cut(block, box.height + air * block.scale)
        height = block.height - air * block.scale
        top = box.y + (box.height - height) * SHARE[valign]
        taken = Box(box.x + (box.width - block.width) * SHARE[align], top, block.width, height)
        item = block.at(box.x, top - air * block.scale / 2)._replace(finding=finding)
        return Fitted(item, block.size, fits, taken, block.broken)

    def _cut(self, block: TextBlock, height: float) -> TextBlock:
        *lines, last = block.lines[: max(1, len(block.split(height)[0].lines))]
        dots = self._type.pieces("…", block.style, int(block.from_right))[0]
        while last and width_of((*last, *dots)) * block.scale > block.room:
            *whole, end = last
            shorter = "" if end.picture else "".join(characters.clusters(end.text)[:-1])
            last = (*whole, *self._type.pieces(shorter, end.style, end.level)[0])
        return block._replace(lines=(*lines, (*last, *dots)))

    def _block(
        self,
        words: list[Word],
        room: float,
        style: Style,
        align: Align,
        leading: float,
        scale: float,
        where: Where | None,
    ) -> TextBlock:
        width = room / scale
        if broken := any(word.width > width + SLACK for word in words):
            words = [_narrowed(word, width, scale, where) for word in words] if self._maths else words
            words = [part for word in words for part in self._setter.broken(word, width)]
        lines = wrap_evenly(words, width) if align == "centre" else wrap(without_stub(words, width), width)
        from_right = bool(words) and (any if self.from_right else all)(word.from_right for word in words if word.pieces)
        cap_height = self._type.font(style).cap_height
        return TextBlock(
            tuple(lines), room, style, cap_height, align, leading * air_of(words), scale, broken, from_right
        )

    def _one_line(self, text: Words, style: Style, where: Where | None, report: bool = True) -> tuple[Fragment, ...]:
        if isinstance(text, str) and text.isascii() and text.isprintable() and not self._maths:
            return self._type.pieces(text, style)[0]
        spans = [Phrase(text)] if isinstance(text, str) else text
        words = self._words([span._replace(text=span.text.replace("\n", " ")) for span in spans], style, where, report)
        return tuple(piece for word in words for piece in (word.space, *word.pieces) if piece)

    def _words(self, text: Words, style: Style, where: Where | None, report: bool = True) -> list[Word]:
        """A sheet tries the same text at many widths, so its words are kept. A formula's warnings need its line."""
        if not isinstance(text, str) and any(span.item for span in text):  # a picture is slow to hash
            return self._setter.words(text, style, where, report)
        key = (text if isinstance(text, str) else tuple(text), style, report, where if self._maths else None)
        if (words := self._known_words.get(key)) is None:
            spans = [Phrase(text)] if isinstance(text, str) else text
            words = self._known_words[key] = self._setter.words(spans, style, where, report)
        return words


def _with_smaller_formulas(word: Word, factor: float, scale: float, where: Where | None) -> Word:
    from boardgen.drawing.text.maths.compositor import shrunk

    pieces = tuple(shrunk(piece, factor, scale, where) if piece.is_formula else piece for piece in word.pieces)
    return word._replace(pieces=pieces, width=width_of(pieces))


def _narrowed(word: Word, width: float, scale: float, where: Where | None) -> Word:
    """A formula is never broken: one that is wider than a line gets smaller."""
    formulas = width_of([piece for piece in word.pieces if piece.is_formula])
    if word.width <= width or not formulas:
        return word
    return _with_smaller_formulas(word, max(width - word.width + formulas, width / 2, SLACK) / formulas, scale, where)


def _with_room_for_formulas(
    words: list[Word], box: Box, em: float, leading: float, least: float, where: Where | None
) -> tuple[list[Word], Box]:
    """A low box grows for a tall formula. One that is still too tall at the smallest size gets smaller yet."""
    tallest = height_of([piece for word in words for piece in word.pieces], em * leading)
    if tallest <= max(box.height, em * leading):
        return words, box
    box = box.inset(0, -min(tallest - box.height, _OVERHANG * box.height / leading) / 2)
    if 0 < (factor := box.height / (tallest * least)) < 1:
        words = [_with_smaller_formulas(word, factor, least, where) for word in words]
    return words, box


def _most_letters(box: Box, size: float) -> int:
    """More than a box holds of any ordinary text."""
    return int(abs(4 * box.width * box.height) / (size * PT) ** 2)


def _largest_scale(words: Sequence[Word], box: Box, line_height: float, spare: float, least: float) -> float | None:
    """How far text must shrink to fit with its words whole, or None if `least` is not small enough.

    So much of a single line's height is `spare`, and may stand out of the box.
    """

    def fits(scale: float) -> bool:
        lines = wrap(words, box.width / scale)
        height = sum(height_of(line, line_height) for line in lines) - spare * (len(lines) == 1)
        return height * scale <= box.height + SLACK

    widest = max((word.width for word in words), default=0)
    tallest = height_of([piece for word in words for piece in word.pieces], line_height) - spare
    most = min(1, box.width / widest if widest else 1, box.height / tallest)
    if most < least - SLACK:
        return None
    if fits(most):
        return most
    if not fits(least):
        return None
    while most - least > 0.015 * least:
        middle = (most + least) / 2
        least, most = (middle, most) if fits(middle) else (least, middle)
    return least
