"""The one text layer: measuring, wrapping and shrinking, font fallback, emoji, and what cannot be drawn."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Literal

from boardgen.drawing import characters
from boardgen.drawing.fonts import Font, shipped_font, user_font
from boardgen.drawing.lines import SHARE, SLACK, Align, Block, Piece, Style, Word, set_line, width_of, wrap, wrap_evenly
from boardgen.drawing.pictures import emoji_picture
from boardgen.drawing.scene import PT, Box, Glyph, Group, Item, Shape
from boardgen.drawing.shapes import bounds, rect
from boardgen.problems import Finding, Where

__all__ = ["Block", "Fitted", "Lettering", "Span", "Style"]

_UNIT = Box(0, 0, 1, 1)
_STAND_IN = Shape(rect(Box(0.15, 0.05, 0.7, 0.9)), stroke="#000000", width=0.07, role="mark")


@dataclass(frozen=True, slots=True)
class Span:
    """Part of a text: words in a style of their own, or an `item` set in the line, `ems` high.

    `box` is the part of the item that counts; without it, all that the item paints.
    """

    text: str = ""
    style: Style | None = None
    item: Item | None = None
    box: Box | None = None
    ems: float = 1.15
    where: Where | None = None


Words = str | Sequence[Span]


@dataclass(frozen=True, slots=True)
class Fitted:
    """Text set in a box. If it does not fit even at the smallest size, it ends in "…" and the build says so."""

    item: Group
    size: float
    fits: bool
    box: Box
    """The part of the box that the lines take."""
    broken: bool = False


class Lettering:
    """Sets text in two fonts, each a family's name or a user's file. `places` says where each role's file is named."""

    def __init__(
        self,
        body: str | Path = "nunito",
        title: str | Path = "lobster",
        places: Mapping[str, Where | None] | None = None,
    ) -> None:
        self._sources = {"body": body, "title": title}
        self._places = places or {}
        self._fonts: dict[tuple[str, int, bool], Font] = {}
        self._pieces: dict[tuple[str, Style], tuple[tuple[Piece, ...], list[str]]] = {}
        self.missing: dict[str, Where | None] = {}
        """The characters that could not be drawn, each with the first place that it came from."""

    @property
    def findings(self) -> list[Finding]:
        places = dict.fromkeys(self.missing.values())
        return [characters.finding([c for c, at in self.missing.items() if at == where], where) for where in places]

    def cap_height(self, style: Style) -> float:
        """The height of capitals and digits, in mm."""
        return self._font(style).cap_height * style.size * PT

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
    ) -> Block:
        """Text wrapped to a width. `leading` is the height of a line, in ems."""
        return self._block(self._words(text, style, where), width, style, align, leading, 1)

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
        words = self._words(text, style, where)
        least = min(1, min_size / style.size)
        scale = _largest_scale(words, box, style.size * PT * leading, least)
        for each in (scale,) if scale else (min(1, least * 1.3), min(1, least * 1.15), least):
            block = self._block(words, box.width, style, align, leading, each)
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

    def _cut(self, block: Block, height: float) -> Block:
        *lines, last = block.lines[: max(1, len(block.split(height)[0].lines))]
        dots = self._shaped("…", block.style)[0]
        while last and width_of((*last, *dots)) * block.scale > block.room:
            *whole, end = last
            shorter = "" if end.picture else "".join(characters.clusters(end.text)[:-1])
            last = (*whole, *self._shaped(shorter, end.style)[0])
        return replace(block, lines=(*lines, (*last, *dots)))

    def _block(self, words: list[Word], room: float, style: Style, align: Align, leading: float, scale: float) -> Block:
        width = room / scale
        if broken := any(word.width > width + SLACK for word in words):
            words = [part for word in words for part in self._broken(word, width)]
        lines = wrap_evenly(words, width) if align == "centre" else wrap(words, width)
        return Block(tuple(lines), room, style, self._font(style).cap_height, align, leading, scale, broken)

    def _broken(self, word: Word, width: float) -> Iterator[Word]:
        """A word in parts that each fit a line and are of like length, with hyphens between letters."""
        if word.width <= width + SLACK:
            yield word
            return
        singles = [
            single
            for piece in word.pieces
            for part in ([""] if piece.picture else characters.clusters(piece.text))
            for single in (self._shaped(part, piece.style)[0] if part else (piece,))
        ]
        hyphen = self._shaped("-", singles[0].style)[0][0]
        left = width_of(singles)
        room = max(width - hyphen.width, SLACK)
        start, used = 0, 0.0
        for index, single in enumerate(singles):
            if index > start and (used + single.width > room or used >= left / -(-left // room)) and left > width:
                letters = singles[index - 1].text.isalpha() and single.text.isalpha()
                part = (*singles[start:index], hyphen) if letters else tuple(singles[start:index])
                yield Word(part, width_of(part), None if start else word.space, new_line=bool(start) or word.new_line)
                start, left, used = index, left - used, 0.0
            used += single.width
        yield Word(tuple(singles[start:]), used, None if start else word.space, new_line=bool(start) or word.new_line)

    def _one_line(self, text: Words, style: Style, where: Where | None, report: bool = True) -> tuple[Piece, ...]:
        if isinstance(text, str) and text.isascii() and text.isprintable():
            return self._shaped(text, style)[0]
        spans = [Span(text)] if isinstance(text, str) else text
        words = self._words([replace(span, text=span.text.replace("\n", " ")) for span in spans], style, where, report)
        return tuple(piece for word in words for piece in (word.space, *word.pieces) if piece)

    def _words(self, text: Words, style: Style, where: Where | None, report: bool = True) -> list[Word]:
        words: list[Word] = []
        space: Piece | None = None
        joins = False  # whether what comes next belongs to the last word, as a comma does after a bold name
        for span in [Span(text)] if isinstance(text, str) else text:
            own = span.style or style
            for token in [""] if span.item else characters.tokens(span.text):
                if token == "\n":
                    words.append(Word((), 0, new_line=True))
                    space, joins = None, True
                    continue
                if token.startswith(" "):
                    space, joins = self._shaped(" ", own)[0][0], False
                    continue
                if span.item:
                    pieces: tuple[Piece, ...] = (
                        self._picture(span.item, span.box or bounds(span.item), span.ems, own),
                    )
                else:
                    pieces, missing = self._shaped(token.rstrip(characters.SOFT_HYPHEN + "\u200b"), own)
                    for cluster in missing if report else ():
                        self.missing[cluster] = self.missing.get(cluster) or span.where or where
                hyphen = self._shaped("-", own)[0][0] if token.endswith(characters.SOFT_HYPHEN) else None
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

    def _shaped(self, word: str, style: Style) -> tuple[tuple[Piece, ...], list[str]]:
        """The pieces of a word, and the characters in it that cannot be drawn."""
        if found := self._pieces.get((word, style)):
            return found
        pieces: list[Piece] = []
        missing: list[str] = []
        if word.isascii() and self._font(style).has(word):
            pieces += [self._text(word, word, self._font(style), style)] if word else []
        else:
            parts = [(cluster, *self._drawn_with(cluster, style)) for cluster in characters.clusters(word)]
            for means, alike in groupby(parts, lambda part: part[2]):
                typed, drawn, _ = zip(*alike, strict=True)
                if isinstance(means, Font):
                    pieces.append(self._text("".join(typed), "".join(drawn), means, style))
                elif means:
                    for cluster in typed:
                        for index, file in enumerate(means):
                            pieces.append(
                                self._picture(emoji_picture(file, _UNIT), _UNIT, 1.3, style, cluster * (not index))
                            )
                else:
                    missing += typed
                    pieces += [self._picture(replace(_STAND_IN, stroke=style.color), _UNIT, 0.8, style)] * len(typed)
        self._pieces[word, style] = (tuple(pieces), missing)
        return self._pieces[word, style]

    def _drawn_with(self, cluster: str, style: Style) -> tuple[str, Font | list[Path]]:
        """The characters to draw for a cluster, with their font or their emoji files. No files: it cannot be drawn."""
        if characters.runs_right_to_left(cluster):
            return cluster, []
        if unicodedata.category(cluster[0]) == "Zs":  # HarfBuzz makes any kind of space from the plain one
            return cluster, self._font(style) if self._font(style).has(" ") else shipped_font("fira-sans")
        if characters.wants_emoji(cluster) and (files := characters.emoji_files(cluster)):
            return cluster, files
        letters = "".join(character for character in cluster if character not in "\ufe0f\u200c\u200d")
        for font in self._fallbacks(style):
            if font.has(letters) or font.has(unicodedata.normalize("NFD", letters)):
                return cluster, font
        if files := characters.emoji_files(cluster):
            return cluster, files
        alike = characters.LOOK_ALIKES.get(letters) or unicodedata.normalize("NFKC", letters)
        return self._drawn_with(alike, style) if alike != letters else (cluster, [])

    def _fallbacks(self, style: Style) -> Iterator[Font]:
        yield self._font(style)
        other = replace(style, role="title" if style.role == "body" else "body")
        if other.role == "body":
            yield self._font(other)
        yield shipped_font("fira-sans", style.weight, style.italic)
        if other.role == "title" and isinstance(self._sources["title"], Path):
            yield self._font(other)
        yield shipped_font("eb-garamond", style.weight)

    def _font(self, style: Style) -> Font:
        key = (style.role, style.weight, style.italic)
        if key not in self._fonts:
            source = self._sources[style.role]
            self._fonts[key] = (
                user_font(source, style.weight, self._places.get(style.role))
                if isinstance(source, Path)
                else shipped_font(source, style.weight, style.italic)
            )
        return self._fonts[key]

    def _text(self, typed: str, drawn: str, font: Font, style: Style) -> Piece:
        glyphs, ems = font.shape(drawn)
        has_one_face = style.role == "body" and isinstance(self._sources["body"], Path) and font is self._font(style)
        return Piece(typed, style, font, glyphs, ems, thicken=has_one_face and style.weight - font.weight >= 200)

    def _picture(self, item: Item, box: Box, ems: float, style: Style, text: str = "") -> Piece:
        """A picture in the line. An unseen glyph carries its `text`, so that an emoji can be found and copied."""
        font = self._shaped(" ", style)[0][0].font
        glyphs = (Glyph(font.shape(" ")[0][0].number, 0, 0, ""),) if text else ()
        return Piece(text, style, font, glyphs, ems * box.width / (box.height or 1), False, (item, box), ems)


def _largest_scale(words: Sequence[Word], box: Box, line_height: float, least: float) -> float | None:
    """How far text must shrink to fit with its words whole, or None if `least` is not small enough."""

    def fits(scale: float) -> bool:
        return len(wrap(words, box.width / scale)) * line_height * scale <= box.height + SLACK

    widest = max((word.width for word in words), default=0)
    most = min(1, box.width / widest if widest else 1, box.height / line_height)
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
