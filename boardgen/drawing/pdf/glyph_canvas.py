"""What reportlab's `Canvas` cannot do. No other file reaches past its public interface, or writes PDF syntax.

Its own fonts cannot take shaped text, variable weights or CFF, so glyphs are shown and embedded here. Three of its
habits are mended too: it names Helvetica on every page, forgets the opacities that a form uses, and dates every file.
A kit's pages go into two files each, so the code that the canvas has made can be taken off it and put back, and
streams are packed only once.
Try this file against each new reportlab before raising the upper bound in pyproject.toml.
"""

from __future__ import annotations

import hashlib
import io
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFInfo,
    PDFObjectReference,
    PDFStream,
    PDFString,
)
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]

from boardgen.drawing.fonts import Glyph, shipped_font
from boardgen.drawing.pdf.font_codes import CodedFont, Shown
from boardgen.drawing.pdf.pdf_paths import pdf_path
from boardgen.drawing.plane import Outline
from boardgen.drawing.scene import Run
from boardgen.drawing.shapes import transformed

if TYPE_CHECKING:
    from boardgen.drawing.bitmaps import Bitmap

_VERSION = (1, 7)
"""The first that knows the viewer preference `Duplex`."""
_EVERYWHERE = "[-32000 -32000 32000 32000]"
"""A form's box, which would otherwise clip it."""


class GlyphCanvas(Canvas):
    """A canvas that also draws shaped text. The same calls always give the same bytes."""

    _code: list[str]
    _doc: Any
    _extgstate: Any
    _formsinuse: list[str]
    _restartAccumulators: Callable[[], None]

    def __init__(self, language: str) -> None:
        super().__init__(io.BytesIO(), pageCompression=1, invariant=1, pdfVersion=_VERSION, lang=language)
        self._doc.info = _UndatedInfo()
        self._doc.signature = hashlib.md5(usedforsecurity=False)  # or SOURCE_DATE_EPOCH would change the file's id
        self._fonts: dict[str, CodedFont] = {}
        self._namesakes: Counter[int] = Counter()

    def draw_glyphs(self, run: Run) -> None:
        """In the fill colour, and if the run is thickened, with the pen too. The y axis must point down."""
        if not run.font.may_be_embedded:
            self._draw_outlines(run, run.glyphs)
            run = _with_blank_glyphs(run)
        if run.font.key not in self._fonts:
            self._fonts[run.font.key] = CodedFont(run.font)
        font = self._fonts[run.font.key]
        if run.backwards and font.can_add_codes(len(run.text)) and any(glyph.text for glyph in run.glyphs):
            self._draw_outlines(run, [glyph for glyph in run.glyphs if not glyph.text])
            self.addLiteral(_text_object(run, font.one_to_a_character(run.glyphs)))
            return
        code = _text_object_as_it_is(run)
        if font.add_as_they_are(run.glyphs) != run.text:
            code = f"/Span <</ActualText <feff{_utf16(run.text[:: -1 if run.backwards else 1])}>>> BDC {code} EMC"
        self.addLiteral(code)

    def _draw_outlines(self, run: Run, glyphs: Iterable[Glyph]) -> None:
        """As shapes, in which no viewer finds any text."""
        steps: Outline = ()
        for glyph in glyphs:
            place = (run.size, 0, 0, run.size, run.x + glyph.x * run.size, run.y + glyph.y * run.size)
            steps += transformed(run.font.outline(glyph.number), place)
        if steps:
            self.drawPath(pdf_path(steps), stroke=bool(run.thicken), fill=True, fillMode=FILL_NON_ZERO)

    def take_code(self) -> list[str]:
        """Takes all that has been drawn off the page or form, in one piece or none, for `put_code`."""
        taken, self._code = self._code, []
        return ["\n".join(taken)] if taken else []

    def put_code(self, code: str) -> None:
        self.addLiteral(code)

    def begin_form(self) -> None:
        """As `beginForm`, but the form has no bounds, and gets its name at the end."""
        self.beginForm("")

    def end_form(self) -> str:
        """The form is named after its contents, so that a page comes out alike in each file, and is packed once."""
        contents = self._taken_bytes()
        number = zlib.crc32(contents) % 100_000
        self._namesakes[number] += 1
        name = f"{number}.{self._namesakes[number]}"
        resources: dict[str, object] = {"Font": PDFObjectReference(BasicFonts)}
        if self._formsinuse:
            resources["XObject"] = self._doc.xobjDict(self._formsinuse)
        if opacities := self._extgstate.getState():
            resources["ExtGState"] = opacities
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE, "Resources": PDFDictionary(resources)}
        self._doc.addForm(name, _stream(contents, **entries))
        self._restartAccumulators()
        self.pop_state_stack()
        return name

    def showPage(self) -> None:
        contents = self._taken_bytes()
        self._doc.signature.update(_deflated(contents))
        super().showPage()
        self._doc.Pages.pages[-1].Contents = _stream(contents)

    def _taken_bytes(self) -> bytes:
        """Whatever is left on the canvas, reportlab would encode too, only to have it replaced."""
        return "".join(self.take_code()).encode()

    def getpdfdata(self) -> bytes:
        shared_by_all_pages = self._doc.idToObject[BasicFonts]
        for key, font in self._fonts.items():
            shared_by_all_pages[key] = self._doc.Reference(_embedded(self._doc, font))
        return bytes(super().getpdfdata())  # type: ignore[no-untyped-call]

    def _make_preamble(self) -> None:
        self._preamble = ""


class JpegFile:
    """A photo that goes in as it is. An `ImageReader` would decode it, only to find a name for it."""

    def __init__(self, bitmap: Bitmap) -> None:
        self._bitmap = bitmap

    def __str__(self) -> str:
        return self._bitmap.key

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self._bitmap.file)


class _UndatedInfo(PDFInfo):
    def format(self, document: Any) -> Any:
        entries = {"Title": self.title, "Creator": self.creator, "Producer": self.producer}
        return PDFDictionary({name: PDFString(text) for name, text in entries.items()}).format(document)


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _with_blank_glyphs(run: Run) -> Run:
    """The same text, which can be found and copied, and leaves no ink."""
    font = shipped_font("fira-sans")
    space, step = font.shape(" ")[0][0].number, run.width / run.size / (len(run.text) or 1)
    glyphs = tuple(Glyph(space, at * step, 0, "") for at in range(len(run.text) + 1))
    return run._replace(font=font, glyphs=glyphs, thicken=0)


@lru_cache(maxsize=2048)
def _text_object_as_it_is(run: Run) -> str:
    """With each glyph's number for its code, it is the same in every file."""
    return _text_object(run, [(number, x, y, run.font.advance(number)) for number, x, y, _ in run.glyphs])


def _text_object(run: Run, shown: Iterable[Shown]) -> str:
    code = [f"BT /{run.font.key} 1 Tf {run.size:.4f} 0 0 {-run.size:.4f} {run.x:.3f} {run.y:.3f} Tm [<"]
    x = rise = 0.0
    for number, left, top, width in shown:
        if top != rise:
            code.append(f">] TJ {-top:.4f} Ts [<")
            rise = top
        if abs(left - x) > 1e-4:
            code.append(f">{(x - left) * 1000:.1f}<")
        code.append(number.to_bytes(2).hex())
        x = left + width
    text = "".join(code) + ">] TJ" + (" 0 Ts" if rise else "") + " ET"
    return f"2 Tr {text} 0 Tr" if run.thicken else text


def _embedded(document: Any, coded: CodedFont) -> PDFDictionary:
    font, codes = coded.font, coded.codes
    glyphs = {code.glyph for code in codes.values()}
    program = font.subset(glyphs)
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(font.key.encode() + program).digest()[:6])
    name = f"/{tag}+{font.name}"
    truetype = coded.is_truetype
    file = (
        {"FontFile2": _stream(program, Length1=len(program))}
        if truetype
        else {"FontFile3": _stream(program, Subtype="/OpenType")}
    )
    xs, ys = zip(*[corner for glyph in glyphs for corner in font.corners(glyph)] or [(0, 0)], strict=True)
    extent = min(xs), -max(ys), max(xs), -min(ys)
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": PDFArray([round(side * 1000) for side in extent]),
        "Ascent": 900,
        "Descent": -250,
        "CapHeight": round(font.cap_height * 1000),
        "ItalicAngle": 0,
        "StemV": 80,
        **file,
    }
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2" if truetype else "/CIDFontType0",
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
        "W": "[" + " ".join(f"{number} [{codes[number].width * 1000:g}]" for number in sorted(codes)) + "]",
        **({"CIDToGIDMap": _stream(table) if (table := coded.glyph_table()) else "/Identity"} if truetype else {}),
    }
    return PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(descendant))]),
            "ToUnicode": _stream(_characters({number: code.text for number, code in codes.items()}).encode("ascii")),
        }
    )


def _stream(data: bytes, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), _deflated(data))


@lru_cache(maxsize=256)
def _deflated(data: bytes) -> bytes:
    """A kit's pages go into two files each. This level is thrice as quick as reportlab's, for a tenth more bytes."""
    return zlib.compress(data, 2)


def _characters(glyphs: Mapping[int, str]) -> str:
    """The map that lets a viewer search and copy."""
    pairs = [f"<{glyph:04x}> <{_utf16(text or ' ')}>" for glyph, text in sorted(glyphs.items())]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), 100):
        some = pairs[start : start + 100]
        lines += [f"{len(some)} beginbfchar", *some, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])
