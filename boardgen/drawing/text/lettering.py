"""The one text layer: measuring, wrapping and shrinking, font fallback, emoji, and what cannot be drawn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from boardgen.drawing import characters
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import bounds
from boardgen.drawing.text.lines import (
    SHARE,
    SLACK,
    Align,
    Fragment,
    Style,
    TextBlock,
    Word,
    height_of,
    in_parts,
    set_line,
    width_of,
    without_stub,
    wrap,
    wrap_evenly,
)
from boardgen.drawing.text.type_case import Shaped, TypeCase
from boardgen.problems import Finding, Where

__all__ = ["Fitted", "Lettering", "Phrase", "Style", "TextBlock"]

_OVERHANG = 0.6
"""In ems: how much higher than a box for one line a formula may be. Such a box has air above and below it."""


@dataclass(frozen=True)
class Phrase:
    """Part of a text: words in a style of their own, or an `item` set in the line, `ems` high.

    `box` is the part of the item that counts; without it, all that the item paints.
    """

    text: str = ""
    style: Style | None = None
    item: Item | None = None
    box: Box | None = None
    ems: float = 1.15
    where: Where | None = None


Words = str | Sequence[Phrase]


@dataclass(frozen=True)
class Fitted:
    """Text set in a box. If it does not fit even at the smallest size, it ends in "…" and the build says so."""

    item: Group
    size: float
    fits: bool
    box: Box
    """The part of the box that the lines take."""
    broken: bool = False


class Lettering:
    """Sets text in two fonts, each a family's name or a user's file. `places` says where each role's file is named.

    With `maths`, each formula in a text is set as one piece.
    """

    def __init__(
        self,
        body: str | Path = "nunito",
        title: str | Path = "lobster",
        places: Mapping[str, Where | None] | None = None,
        maths: bool = False,
    ) -> None:
        self._type = TypeCase(body, title, places or {})
        self._maths = None
        if maths:
            from boardgen.drawing.text.maths.compositor import Compositor

            self._maths = Compositor(self._type)
        self._paragraphs: dict[tuple[str | tuple[Phrase, ...], Style, Where | None], list[Word]] = {}
        """The words of what `block` has set, since a page is often tried at several widths."""
        self.missing: dict[str, Where | None] = {}
        """The characters that could not be drawn, each with the first place that it came from."""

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
        return Group(tuple(set_line(line, x - width_of(line) * SHARE[align], baseline)))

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
        key = (text if isinstance(text, str) else tuple(text), style, where)
        if not isinstance(text, str) and any(span.item for span in text):  # a picture is slow to hash
            words = self._words(text, style, where)
        elif not (words := self._paragraphs.get(key, [])):
            words = self._paragraphs[key] = self._words(text, style, where)
        return self._block(words, width, style, align, leading, 1, where)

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
        scale = _largest_scale(words, box, style.size * PT * leading, least)
        for each in (scale,) if scale else (min(1, least * 1.3), min(1, least * 1.15), least):
            block = self._block(words, box.width, style, align, leading, each, where)
            if fits := not block.lines or (block.fits and block.height <= box.height + SLACK):
                break
        finding = None
        if not fits:
            whole = "".join(piece.text for piece in self._one_line(text, style, None, report=False))
            finding = Finding(
                code="text-cut",
                severity="warning",
                message=f"There is no room for all of “{whole if len(whole) <= 60 else whole[:59] + '…'}”.",
                suggestion="Shorten it, or print on larger paper.",
                where=where,
            )
            block = self._cut(block, box.height)
        top = box.y + (box.height - block.height) * SHARE[valign]
        taken = Box(box.x + (box.width - block.width) * SHARE[align], top, block.width, block.height)
        return Fitted(replace(block.at(box.x, top), finding=finding), block.size, fits, taken, block.broken)

    def _cut(self, block: TextBlock, height: float) -> TextBlock:
        *lines, last = block.lines[: max(1, len(block.split(height)[0].lines))]
        dots = self._type.pieces("…", block.style)[0]
        while last and width_of((*last, *dots)) * block.scale > block.room:
            *whole, end = last
            shorter = "" if end.picture else "".join(characters.clusters(end.text)[:-1])
            last = (*whole, *self._type.pieces(shorter, end.style)[0])
        return replace(block, lines=(*lines, (*last, *dots)))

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
            words = [part for word in words for part in self._broken(word, width)]
        lines = wrap_evenly(words, width) if align == "centre" else wrap(without_stub(words, width), width)
        return TextBlock(tuple(lines), room, style, self._type.font(style).cap_height, align, leading, scale, broken)

    def _broken(self, word: Word, width: float) -> Iterator[Word]:
        """A word in parts that each fit a line."""
        if word.width <= width + SLACK:
            yield word
            return
        singles = [
            single
            for piece in word.pieces
            for part in ([""] if piece.picture else characters.clusters(piece.text))
            for single in (self._type.pieces(part, piece.style)[0] if part else (piece,))
        ]
        yield from in_parts(word, singles, self._type.pieces("-", singles[0].style)[0][0], width)

    def _one_line(self, text: Words, style: Style, where: Where | None, report: bool = True) -> tuple[Fragment, ...]:
        if isinstance(text, str) and text.isascii() and text.isprintable() and not self._maths:
            return self._type.pieces(text, style)[0]
        spans = [Phrase(text)] if isinstance(text, str) else text
        words = self._words([replace(span, text=span.text.replace("\n", " ")) for span in spans], style, where, report)
        return tuple(piece for word in words for piece in (word.space, *word.pieces) if piece)

    def _tokens(self, text: str, style: Style, where: Where | None) -> Iterable[str | Shaped]:
        return self._maths.tokens(text, style, where) if self._maths else characters.tokens(text)

    def _words(self, text: Words, style: Style, where: Where | None, report: bool = True) -> list[Word]:
        words: list[Word] = []
        space: Fragment | None = None
        joins = False  # whether what comes next belongs to the last word, as a comma does after a bold name
        for span in [Phrase(text)] if isinstance(text, str) else text:
            own = span.style or style
            touches = False  # whether the last token was a formula, to which the full stop after it belongs
            for token in [""] if span.item else self._tokens(span.text, own, span.where or where):
                ready, token = (None, token) if isinstance(token, str) else (token, "")
                joins = joins or (bool(words) and space is None and (touches or ready is not None))
                touches = ready is not None
                if token == "\n":
                    words.append(Word((), 0, new_line=True))
                    space, joins = None, True
                    continue
                if token.startswith(" "):
                    space, joins = self._type.pieces(" ", own)[0][0], False
                    continue
                if span.item:
                    pieces: tuple[Fragment, ...] = (
                        self._type.picture(span.item, span.box or bounds(span.item), span.ems, own),
                    )
                else:
                    pieces, missing = ready or self._type.pieces(token.rstrip(characters.SOFT_HYPHEN + "\u200b"), own)
                    for cluster in missing if report else ():
                        self.missing[cluster] = self.missing.get(cluster) or span.where or where
                hyphen = self._type.pieces("-", own)[0][0] if token.endswith(characters.SOFT_HYPHEN) else None
                if joins:
                    last = words.pop()
                    words.append(
                        Word(last.pieces + pieces, last.width + width_of(pieces), last.space, hyphen, last.new_line)
                    )
                else:
                    words.append(Word(pieces, width_of(pieces), space, hyphen))
                space, joins = None, False
            joins = bool(words) and space is None
        return words


def _with_smaller_formulas(word: Word, factor: float, scale: float, where: Where | None) -> Word:
    from boardgen.drawing.text.maths.compositor import shrunk

    pieces = tuple(shrunk(piece, factor, scale, where) if piece.is_formula else piece for piece in word.pieces)
    return replace(word, pieces=pieces, width=width_of(pieces))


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


def _largest_scale(words: Sequence[Word], box: Box, line_height: float, least: float) -> float | None:
    """How far text must shrink to fit with its words whole, or None if `least` is not small enough."""

    def fits(scale: float) -> bool:
        return (
            sum(height_of(line, line_height) for line in wrap(words, box.width / scale)) * scale <= box.height + SLACK
        )

    widest = max((word.width for word in words), default=0)
    tallest = height_of([piece for word in words for piece in word.pieces], line_height)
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
