"""Choosing what each character of a word is printed with: the style's font, another font, or an emoji."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path

from boardgen.drawing import characters
from boardgen.drawing.fonts import Font, Glyph, Shaping, installed_font, shipped_font, user_font
from boardgen.drawing.pictures.fitted import emoji_picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Shape
from boardgen.drawing.shapes import rect
from boardgen.drawing.text.lines import Fragment, Style
from boardgen.drawing.text.scripts import air_for, han_language, is_foreign, script_of
from boardgen.messages import msg
from boardgen.problems import Finding, GameError, Where
from boardgen.reading.font_names import FAMILIES, installed_family

_UNIT = Box(0, 0, 1, 1)
_STAND_IN = rect(Box(0.15, 0.05, 0.7, 0.9))
_EMOJI_EMS = 1.3
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u2066-\u2069]")
_NOT_DRAWN = re.compile("[\ufe00-\ufe0f\u200c\u200d\U000e0100-\U000e01ef]")
_WIDE_IN_CHINESE = "“”‘’…—·"

Shaped = tuple[tuple[Fragment, ...], list[str]]
"""The pieces of a word, and the characters in it that cannot be drawn."""


class TypeCase:
    """`texts` gives all that a game says. It is asked for only to tell Chinese from Japanese and Korean."""

    def __init__(
        self,
        body: str | Path,
        title: str | Path,
        places: Mapping[str, Where | None],
        language: str = "en",
        texts: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self.language = language
        self.warnings: dict[str, Finding] = {}
        """About the fonts themselves, by role."""
        self._sources = {"body": body, "title": title}
        self._places = places
        self._texts = texts
        self._fonts: dict[tuple[str, int, bool], Font] = {}
        self._words: dict[tuple[str, Style, int, str, str], Shaped] = {}

    def font(self, style: Style) -> Font:
        key = (style.role, style.weight, style.italic)
        if key not in self._fonts:
            self._fonts[key] = self._opened(style)
        return self._fonts[key]

    def _opened(self, style: Style) -> Font:
        source, where = self._sources[style.role], self._places.get(style.role)
        if isinstance(source, str) and source in FAMILIES:
            return shipped_font(source, style.weight, style.italic)
        if isinstance(source, Path):
            name, font = source.name, user_font(source, style.weight, where)
        elif found := installed_font(installed_family(source), style.weight, style.italic):
            name, font = source, found
        else:
            message = msg("The font {name} is damaged, or cannot be read.", name=source)
            raise GameError(
                [Finding(code="bad-file", message=message, suggestion=msg("Name another font."), where=where)]
            )
        if not font.may_be_embedded:
            self.warnings[style.role] = Finding(
                code="font-licence",
                severity="warning",
                message=msg(
                    "The font {name} may not be put into a PDF, so its letters are drawn as shapes.", name=name
                ),
                suggestion=msg("They print as usual. Check that its licence allows your use, or name another font."),
                where=where,
            )
        return font

    def pieces(self, word: str, style: Style, level: int = 0, before: str = "", after: str = "") -> Shaped:
        """For a word that runs one way. `before` and `after` are the letters that touch it, if it is part of one."""
        key = (word, style, level, before, after)
        if not (found := self._words.get(key)):
            how = Shaping(self.language, level % 2 == 1, before, after)
            pieces, missing = self._shape(word, style, how)
            found = self._words[key] = (
                tuple(each._replace(level=level) for each in pieces) if level else pieces,
                missing,
            )
        return found

    def space(self, style: Style, level: int, last: Fragment | None) -> Fragment:
        """After a word of another script it comes from that word's font, which knows how wide it should be."""
        if last and not last.picture and is_foreign(script_of(last.text[:1] or " ")) and last.font.has(" "):
            return Fragment(" ", style, last.font, *last.font.shape(" "), last.thicken, level=level)
        return self.pieces(" ", style, level)[0][0]

    def picture(self, item: Item, box: Box, ems: float, style: Style, text: str = "") -> Fragment:
        """A picture in the line. An unseen glyph carries its `text`, so that an emoji can be found and copied."""
        space = self.pieces(" ", style)[0][0]
        glyphs = (Glyph(space.glyphs[0].number, 0, 0, ""),) if text else ()
        return Fragment(text, style, space.font, glyphs, ems * box.width / (box.height or 1), False, (item, box), ems)

    def _shape(self, word: str, style: Style, how: Shaping) -> Shaped:
        if word.isascii() and (font := self.font(style)).has(word):
            return (self._text(word, word, font, style, how),) if word else (), []
        clusters = characters.clusters(_DIRECTION_MARKS.sub("", word))
        scripts = [script_of(each[0]) for each in clusters]
        faces = {script: self._face_for(clusters, script, style) for script in set(scripts)}  # one face for one word
        parts, script = [], next(filter(None, scripts), "")
        for cluster, own in zip(clusters, scripts, strict=True):
            script = own or script
            follows = own or cluster[0].isalpha() or cluster in (_WIDE_IN_CHINESE if script == "Hani" else "’'")
            parts.append((cluster, *self._drawn_with(cluster, style, faces[script] if follows else None), script))
        pieces: list[Fragment] = []
        missing: list[str] = []
        for (means, script), alike in groupby(parts, lambda part: part[2:]):
            typed, drawn, *_ = zip(*alike, strict=True)
            if isinstance(means, Font):
                pieces.append(self._text("".join(typed), "".join(drawn), means, style, how, script))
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

    def _face_for(self, clusters: Sequence[str], script: str, style: Style) -> Font | None:
        """The first font that has all of a word's letters in one script."""
        own = (each for each in clusters if script_of(each[0]) == script and (script or each[0].isalpha()))
        letters = [_NOT_DRAWN.sub("", each) for each in own]
        return next(
            (font for font in self._candidates("".join(letters), style) if all(map(font.prints, letters))), None
        )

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
                    return self._text(cluster, plain, font, style, Shaping())
        return self.picture(Shape(_STAND_IN, stroke=style.color, width=0.07, role="mark"), _UNIT, 0.8, style)

    def _drawn_with(self, cluster: str, style: Style, preferred: Font | None) -> tuple[str, Font | list[Path]]:
        """The characters to draw for a cluster, with their font or their emoji files. No files: it cannot be drawn."""
        if len(cluster) == 1 and unicodedata.category(cluster) == "Zs":  # HarfBuzz makes any space from the plain one
            return cluster, next(font for font in self._fallbacks(style) if font.has(" "))
        if characters.wants_emoji(cluster) and (files := characters.emoji_files(cluster)):
            return cluster, files
        letters = _NOT_DRAWN.sub("", cluster)
        if preferred and preferred.prints(letters):
            return cluster, preferred
        for font in self._candidates(letters, style):
            if font.prints(letters):
                return cluster, font
        if files := characters.emoji_files(cluster):
            return cluster, files
        if (alike := characters.simpler(letters)) == letters or characters.loses_meaning(letters):
            return cluster, []
        return self._drawn_with(alike, style, None)

    def _candidates(self, letters: str, style: Style) -> Iterator[Font]:
        """The fonts to try for letters of one script. Each is loaded only if those before it will not do."""
        script = next(filter(None, map(script_of, letters)), "")
        if is_foreign(script):
            yield from self._for_script(script, letters, style)
        yield from self._fallbacks(style)

    def _for_script(self, script: str, letters: str, style: Style) -> Iterator[Font]:
        from boardgen.drawing.text.fallbacks import script_fonts

        weight = max(style.weight, 700) if style.role == "title" else style.weight
        own = [style, style._replace(role="body", weight=weight)]  # the user's fonts come first
        yield from (self.font(each) for each in own if self._sources[each.role] not in FAMILIES)
        language = self._han_language if script == "Hani" else self.language
        yield from script_fonts(script, letters, language, weight, style.italic)

    def _fallbacks(self, style: Style) -> Iterator[Font]:
        yield self.font(style)
        if style.role == "title":
            style = style._replace(role="body", weight=max(style.weight, 700))
            yield self.font(style)
        yield shipped_font("fira-sans", style.weight, style.italic)
        if self._sources["title"] not in FAMILIES:
            yield self.font(style._replace(role="title"))
        yield shipped_font("eb-garamond", style.weight)

    @cached_property
    def _han_language(self) -> str:
        return han_language(self.language, self._texts())

    def _text(self, typed: str, drawn: str, font: Font, style: Style, how: Shaping, script: str = "") -> Fragment:
        glyphs, ems = font.shape(drawn, how._replace(language=self._han_language) if script == "Hani" else how)
        if font is self.font(style):
            may_lack_bold = style.role == "body" and self._sources["body"] not in FAMILIES
        else:
            may_lack_bold = is_foreign(script)
        wanted = 700 if style.role == "title" else style.weight
        thicken = may_lack_bold and font.weight < 700 and wanted - font.weight >= 200
        return Fragment(typed, style, font, glyphs, ems, thicken, air=air_for(script))
