"""Choosing what each character of a word is printed with: the style's font, another font, or an emoji."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from boardgen.drawing import characters
from boardgen.drawing.fonts import Font, Glyph, shipped_font, user_font
from boardgen.drawing.pictures.fitted import emoji_picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Shape
from boardgen.drawing.shapes import rect
from boardgen.drawing.text.lines import Fragment, Style
from boardgen.problems import Where

_UNIT = Box(0, 0, 1, 1)
_STAND_IN = rect(Box(0.15, 0.05, 0.7, 0.9))
_EMOJI_EMS = 1.3

Shaped = tuple[tuple[Fragment, ...], list[str]]
"""The pieces of a word, and the characters in it that cannot be drawn."""


class TypeCase:
    def __init__(self, body: str | Path, title: str | Path, places: Mapping[str, Where | None]) -> None:
        self._sources = {"body": body, "title": title}
        self._places = places
        self._fonts: dict[tuple[str, int, bool], Font] = {}
        self._words: dict[tuple[str, Style], Shaped] = {}

    def font(self, style: Style) -> Font:
        key = (style.role, style.weight, style.italic)
        if key not in self._fonts:
            source = self._sources[style.role]
            self._fonts[key] = (
                user_font(source, style.weight, self._places.get(style.role))
                if isinstance(source, Path)
                else shipped_font(source, style.weight, style.italic)
            )
        return self._fonts[key]

    def pieces(self, word: str, style: Style) -> Shaped:
        if not (found := self._words.get((word, style))):
            found = self._words[word, style] = self._shape(word, style)
        return found

    def picture(self, item: Item, box: Box, ems: float, style: Style, text: str = "") -> Fragment:
        """A picture in the line. An unseen glyph carries its `text`, so that an emoji can be found and copied."""
        space = self.pieces(" ", style)[0][0]
        glyphs = (Glyph(space.glyphs[0].number, 0, 0, ""),) if text else ()
        return Fragment(text, style, space.font, glyphs, ems * box.width / (box.height or 1), False, (item, box), ems)

    def _shape(self, word: str, style: Style) -> Shaped:
        if word.isascii() and self.font(style).has(word):
            return (self._text(word, word, self.font(style), style),) if word else (), []
        letters = "".join(filter(str.isalpha, word))
        whole = next((font for font in self._fallbacks(style) if font.has(letters)), None)  # one face for one word
        parts = [(each, *self._drawn_with(each, style, whole)) for each in characters.clusters(word)]
        pieces: list[Fragment] = []
        missing: list[str] = []
        for means, alike in groupby(parts, lambda part: part[2]):
            typed, drawn, _ = zip(*alike, strict=True)
            if isinstance(means, Font):
                pieces.append(self._text("".join(typed), "".join(drawn), means, style))
            elif means:
                pieces += [
                    self.picture(emoji_picture(file, _UNIT), _UNIT, _EMOJI_EMS, style, "" if index else cluster)
                    for cluster in typed
                    for index, file in enumerate(means)
                ]
            else:
                pieces += [self._made_up(cluster, style) for cluster in typed]
                missing += [cluster for cluster in typed if not characters.double_struck(cluster)]
        return tuple(pieces), missing

    def _made_up(self, cluster: str, style: Style) -> Fragment:
        """For a character that no font has: an open letter for one such as ℕ, or plain letters, or an empty box."""
        if letter := characters.double_struck(cluster):
            font = shipped_font("fira-sans", 700)  # its outlines do not overlap, as those of variable fonts do
            glyphs, ems = font.shape(letter)
            shape = Shape(font.outline(glyphs[0].number), None, style.color, 0.045, join="miter", role="mark")
            box = Box(-0.02, -font.cap_height - 0.02, ems + 0.04, font.cap_height + 0.04)
            return self.picture(shape, box, self.font(style).cap_height, style, cluster)
        if plain := characters.stand_in(cluster):
            for font in self._fallbacks(style):
                if font.has(plain):
                    return self._text(cluster, plain, font, style)
        return self.picture(Shape(_STAND_IN, stroke=style.color, width=0.07, role="mark"), _UNIT, 0.8, style)

    def _drawn_with(self, cluster: str, style: Style, preferred: Font | None) -> tuple[str, Font | list[Path]]:
        """The characters to draw for a cluster, with their font or their emoji files. No files: it cannot be drawn."""
        if characters.runs_right_to_left(cluster):
            return cluster, []
        if len(cluster) == 1 and unicodedata.category(cluster) == "Zs":  # HarfBuzz makes any space from the plain one
            return cluster, next(font for font in self._fallbacks(style) if font.has(" "))
        if characters.wants_emoji(cluster) and (files := characters.emoji_files(cluster)):
            return cluster, files
        letters = "".join(character for character in cluster if character not in "\ufe0f\u200c\u200d")
        if preferred and cluster[0].isalpha() and preferred.has(letters):
            return cluster, preferred
        for font in self._fallbacks(style):
            if font.has(letters) or font.can_compose(letters):
                return cluster, font
        if files := characters.emoji_files(cluster):
            return cluster, files
        if (alike := characters.simpler(letters)) == letters or characters.loses_meaning(letters):
            return cluster, []
        return self._drawn_with(alike, style, None)

    def _fallbacks(self, style: Style) -> Iterator[Font]:
        """Each is loaded only if those before it will not do."""
        yield self.font(style)
        if style.role == "title":
            style = replace(style, role="body", weight=max(style.weight, 700))
            yield self.font(style)
        yield shipped_font("fira-sans", style.weight, style.italic)
        if isinstance(self._sources["title"], Path):
            yield self.font(replace(style, role="title"))
        yield shipped_font("eb-garamond", style.weight)

    def _text(self, typed: str, drawn: str, font: Font, style: Style) -> Fragment:
        glyphs, ems = font.shape(drawn)
        has_one_face = style.role == "body" and isinstance(self._sources["body"], Path) and font is self.font(style)
        return Fragment(typed, style, font, glyphs, ems, thicken=has_one_face and style.weight - font.weight >= 200)
