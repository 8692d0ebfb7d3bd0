"""Opening fonts, and asking them for glyphs."""

import json
import re
import unicodedata
import zlib
from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from boardgen.drawing.plane import Outline, Point, Step
from boardgen.messages import msg
from boardgen.model import limits
from boardgen.problems import Finding, GameError, Where
from boardgen.reading.files import too_big
from boardgen.reading.font_names import OUTLINE_TABLES, FontFace

_FEATURES = {"liga": False, "clig": False, "lnum": True}  # ligatures spoil searching; old-style figures spoil boards
_BLANKS = {"\u034f", "\u115f", "\u1160", "\u2800", "\u3164", *map(chr, range(0xFE00, 0xFE10))}
"""Besides spaces and controls, these are meant to leave no ink."""
_RESTRICTED, _ANY_LICENCE, _WHOLE_OR_PIXELS_ONLY = 0x2, 0xE, 0x300
"""Bits of a font's `fsType`."""


class Glyph(NamedTuple):
    """One glyph of a run. Lengths are in ems, from the start of the run's baseline."""

    number: int
    x: float
    y: float
    text: str
    """The characters that it stands for, or nothing if it shares them with other glyphs."""


class Shaping(NamedTuple):
    """All that the glyphs of a word depend on, besides its characters and its font."""

    language: str = "en"
    backwards: bool = False
    before: str = ""
    """The letters that touch it, if it is only part of a word in a script whose letters join."""
    after: str = ""


_USUAL = Shaping()


@lru_cache(maxsize=16)
def _face(data: bytes, number: int) -> tuple[Any, int]:
    """With its file's checksum. The weights of a variable font share it, so that its tables are read once."""
    return hb.Face(hb.Blob(data), number), zlib.crc32(data)


class Font:
    """One face at one weight. Lengths are in ems, with y downwards."""

    def __init__(self, data: bytes, weight: int, number: int = 0) -> None:
        """`number` chooses among the faces of a collection."""
        self.face, checksum = _face(data, number)
        self._font = hb.Font(self.face)
        self._em: int = self.face.upem
        self.variations = {
            axis.tag: min(axis.max_value, max(axis.min_value, weight)) if axis.tag == "wght" else axis.default_value
            for axis in self.face.axis_infos
        }
        self._font.set_variations(self.variations)
        self.weight = round(self.variations.get("wght") or self._font.get_style_value(hb.StyleTag.WEIGHT))
        family = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.name = re.sub(r"[^A-Za-z0-9]", "", family.partition("-")[0])[:40] + f"-{self.weight}"
        self.key = f"F{checksum:08x}w{self.weight}" + (f"n{number}" if number else "")
        """Tells fonts apart even where their names do not."""
        rights = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        self.may_be_embedded = rights & _ANY_LICENCE != _RESTRICTED and not rights & _WHOLE_OR_PIXELS_ONLY
        self._has_colors = not {"COLR", "CBDT", "sbix", "SVG "}.isdisjoint(self.face.table_tags)
        """Then a glyph may have a size and yet no outline, which is all that gets printed."""
        self._found: set[str] = set()
        self._shaped: dict[tuple[str, Shaping], tuple[tuple[Glyph, ...], float]] = {}
        self._outlines: dict[int, Outline] = {}
        self._corners: dict[int, tuple[Point, ...]] = {}
        self._advances: dict[int, float] = {}
        capital = self.corners(self._font.get_nominal_glyph(ord("H")) or 0) if self.has("H") else ()
        self.cap_height = -capital[0][1] if capital else 0.7

    def has(self, characters: str) -> bool:
        """Whether it can print them all. Fonts made from handwriting list characters that nobody drew."""
        if not self._found.issuperset(characters):
            self._found.update(filter(self._has_glyph, set(characters) - self._found))
        return self._found.issuperset(characters)

    def prints(self, cluster: str) -> bool:
        """Whether it has a letter, or can make it from its base and accents."""
        if self.has(cluster):
            return True
        parts = unicodedata.normalize("NFD", cluster)
        return self.has(parts) and all(self._is_drawn(glyph.number) for glyph in self.shape(cluster)[0])

    def _has_glyph(self, character: str) -> bool:
        glyph = self._font.get_nominal_glyph(ord(character))
        is_blank = character in _BLANKS or unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cc", "Cf")
        return bool(glyph) and (self._is_drawn(glyph) or is_blank)

    def _is_drawn(self, glyph: int) -> bool:
        return bool(self.outline(glyph) if self._has_colors else self.corners(glyph))

    def shape(self, text: str, how: Shaping = _USUAL) -> tuple[tuple[Glyph, ...], float]:
        """The glyphs of a word in one script, from left to right, and its width."""
        if not (shaped := self._shaped.get((text, how))):
            shaped = self._shaped[text, how] = self._shape(text, how)
        return shaped

    def _shape(self, text: str, how: Shaping) -> tuple[tuple[Glyph, ...], float]:
        whole, first, end = how.before + text + how.after, len(how.before), len(how.before + text)
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(character) for character in whole], first, len(text))
        buffer.direction = "rtl" if how.backwards else "ltr"
        buffer.language = how.language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _FEATURES)
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        clusters = [info.cluster for info in infos]
        texts = text if clusters == [*range(first, end)] else _shared_out(whole[:end], clusters, places)
        glyphs, x = [], 0
        for info, place, own in zip(infos, places, texts, strict=True):
            glyphs.append(Glyph(info.codepoint, (x + place.x_offset) / self._em, -place.y_offset / self._em, own))
            x += place.x_advance
        return tuple(glyphs), x / self._em

    def advance(self, glyph: int) -> float:
        if glyph not in self._advances:
            self._advances[glyph] = self._font.get_glyph_h_advance(glyph) / self._em
        return self._advances[glyph]

    def corners(self, glyph: int) -> tuple[Point, ...]:
        """The corners of the box round a glyph's ink, from the top left; none for a space."""
        if glyph not in self._corners:
            self._corners[glyph] = self._ink_corners(glyph)
        return self._corners[glyph]

    def _ink_corners(self, glyph: int) -> tuple[Point, ...]:
        ink = self._font.get_glyph_extents(glyph)
        if not ink or not ink.width:
            return ()
        left, top = ink.x_bearing / self._em, -ink.y_bearing / self._em
        right, bottom = left + ink.width / self._em, top - ink.height / self._em
        return ((left, top), (right, top), (right, bottom), (left, bottom))

    def outline(self, glyph: int) -> Outline:
        if glyph not in self._outlines:
            pen = _OutlinePen(self._em)
            self._font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = tuple(pen.steps)
        return self._outlines[glyph]

    def subset(self, glyphs: set[int]) -> bytes:
        """A font file with just these glyphs, under the same numbers, at this weight. Empty if the font is damaged."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        flags = hb.SubsetFlags
        wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
        for table in (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"COLR", b"CPAL", b"MATH"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        for tag, value in self.variations.items():
            wanted.pin_axis_location(self.face, tag, value)
        try:
            return bytes(hb.subset(self.face, wanted).blob.data)
        except RuntimeError:
            return b""


def _shared_out(text: str, clusters: Sequence[int], places: Sequence[Any]) -> Iterator[str]:
    """The characters that each glyph stands for. `clusters` says where in the text those of each begin."""
    texts = {start: text[start:stop] for start, stop in pairwise([*sorted(set(clusters)), len(text)])}
    spacing = {cluster for cluster, place in zip(clusters, places, strict=True) if place.x_advance}
    for cluster, place in zip(clusters, places, strict=True):
        is_mark = not place.x_advance and cluster in spacing  # such as the dots of a letter
        yield "" if is_mark else texts.pop(cluster, "")


class _OutlinePen:
    """Collects what HarfBuzz draws, under the method names that it calls."""

    def __init__(self, em: int) -> None:
        self.steps: list[Step] = []
        self._em = em
        self._at: Point = (0, 0)

    def _add(self, kind: str, *points: Point) -> None:
        self.steps.append((kind, *(value / self._em for x, y in points for value in (x, -y))))
        self._at = points[-1]

    def moveTo(self, to: Point) -> None:
        self._add("M", to)

    def lineTo(self, to: Point) -> None:
        self._add("L", to)

    def curveTo(self, first: Point, second: Point, to: Point) -> None:
        self._add("C", first, second, to)

    def qCurveTo(self, handle: Point, to: Point) -> None:
        first, second = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, to))
        self._add("C", first, second, to)

    def closePath(self) -> None:
        self.steps.append(("Z",))


@cache
def _family(name: str) -> tuple[Path, list[dict[str, Any]]]:
    spec = find_spec("fontpkg_" + name.replace("-", "_"))  # found rather than imported, which is slow
    assert spec and spec.origin, f"the font package for {name} is not installed"
    folder = Path(spec.origin).parent
    return folder, json.loads((folder / "metadata.json").read_text(encoding="utf-8"))["files"]


def font_file(family: str, weight: int = 400, italic: bool = False) -> Path:
    """The file of a family that comes nearest to a weight and slant."""
    folder, files = _family(family)
    best = min(
        files, key=lambda file: ((file["style"] == "italic") != italic, abs((file["weight"] or weight) - weight))
    )
    return folder / str(best["path"])


@cache
def _data(path: Path) -> bytes:
    return path.read_bytes()


@cache
def _shipped(path: Path, weight: int) -> Font:
    return Font(_data(path), weight)


@cache
def shipped_font(family: str, weight: int = 400, italic: bool = False) -> Font:
    return _shipped(font_file(family, weight, italic), weight)


def installed_font(faces: Sequence[FontFace], weight: int, italic: bool) -> Font | None:
    """The face of a family that comes nearest to a weight and slant, of those that are not damaged."""

    def distance(face: FontFace) -> tuple[float, bool, int]:
        return abs(face.width - 100), face.italic != italic, abs((face.weight or weight) - weight)

    return next(filter(None, (_installed(face, face.weight or weight) for face in sorted(faces, key=distance))), None)


@cache
def _installed(face: FontFace, weight: int) -> Font | None:
    try:
        return _usable(_data(face.path), weight, face.number)
    except OSError:
        return None


@cache
def listed_codes(face: FontFace) -> Container[int]:
    """The characters that a face claims to have. That is quick to tell, without reading all its file."""
    try:
        codes: Container[int] = hb.Face(hb.Blob.from_file_path(face.path), face.number).unicodes
    except hb.HarfBuzzError:  # it has gone
        return ()
    return codes


@lru_cache(maxsize=16)
def _usable(data: bytes, weight: int, number: int = 0) -> Font | None:
    face, _ = _face(data, number)
    if not face.glyph_count or not face.unicodes or OUTLINE_TABLES.isdisjoint(face.table_tags):
        return None
    font = Font(data, weight, number)
    glyphs = set(range(min(face.glyph_count, 128)))
    return font if any(font.outline(glyph) for glyph in glyphs) and font.subset(glyphs) else None


def user_font(path: Path, weight: int, where: Where | None) -> Font:
    try:
        if path.stat().st_size > limits.FONT_BYTES:
            over = too_big(limits.FONT_BYTES)
            raise GameError([Finding(code="bad-file", message=over.message, suggestion=over.suggestion, where=where)])
        data = path.read_bytes()
    except OSError as error:
        problem = msg("The font {name} cannot be read ({reason}).", name=path.name, reason=error.strerror)
    else:
        if font := _usable(data, weight):
            return font
        problem = msg("The font {name} is damaged, or is no font.", name=path.name)
        if data.startswith(b"wOF"):
            problem = msg("The font {name} is a web font (WOFF).", name=path.name)
    advice = msg("Name a TTF or OTF file.")
    raise GameError([Finding(code="bad-file", message=problem, suggestion=advice, where=where)])
