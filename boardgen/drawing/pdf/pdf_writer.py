"""The PDF back end: pages as a reportlab document."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFPage, PDFString

from boardgen.drawing.pdf.pdf_content import ContentStream, content_of, utf16
from boardgen.drawing.pdf.pdf_fonts import embedded
from boardgen.drawing.pdf.pdf_objects import dictionary, indirect, stream
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import PT, Box, Page
from boardgen.drawing.text.fonts import Font

if TYPE_CHECKING:
    from boardgen.drawing.pictures.bitmaps import Bitmap


class PdfWriter:
    """Makes PDFs. What several of them share (pages, art, fonts) is worked out once."""

    def __init__(self) -> None:
        self._forms: Repeats[ContentStream] = Repeats()
        self._pages: Repeats[ContentStream] = Repeats()
        self._programs: dict[tuple[str, frozenset[int]], bytes] = {}

    def pdf(self, pages: Sequence[Page], title: str = "", language: str = "en", two_sided: bool = False) -> bytes:
        """The same pages always give the same bytes."""
        file = _File()
        references = [file.add_page(page, self._content(page)) for page in pages]
        for font, glyphs in file.glyphs.items():
            key = (font.key, frozenset(glyphs))
            if key not in self._programs:
                self._programs[key] = zlib.compress(font.subset(set(glyphs)), 4)
            file.fonts[font.key].dict.update(embedded(file.document, font, glyphs, self._programs[key]))
        file.add_bookmarks([(page.bookmark, ref) for page, ref in zip(pages, references, strict=True) if page.bookmark])
        return file.finish(title, language, two_sided)

    def _content(self, page: Page) -> ContentStream:
        prelude = f"{1 / PT:.6f} 0 0 {-1 / PT:.6f} 0 {page.height / PT:.4f} cm 4 M"
        return self._pages.get(
            (id(page.items), prelude), page.items, lambda: content_of(page.items, self._forms, prelude)
        )


def _text(text: str) -> str:
    return f"<feff{utf16(' '.join(text.split()))}>"


class _File:
    """One PDF in the making. Each stream, picture and font enters it once."""

    def __init__(self) -> None:
        document: Any = PDFDocument(invariant=1, pdfVersion=(1, 6))
        document.signature = hashlib.md5(usedforsecurity=False)  # or SOURCE_DATE_EPOCH would change the file's id
        self.document = document
        self.glyphs: dict[Font, dict[int, str]] = {}
        self.fonts: dict[str, PDFDictionary] = {}
        self._objects: dict[str, str] = {}
        self._page_parts: dict[str, tuple[str, str]] = {}

    def add_page(self, page: Page, content: ContentStream) -> object:
        def corners(box: Box) -> str:
            sides = (box.x, page.height - box.bottom, box.right, page.height - box.y)
            return "[" + " ".join(f"{side / PT:.3f}" for side in sides) + "]"

        if content.name not in self._page_parts:
            if (resources := self._resources(content)) not in self._objects:
                self._objects[resources] = indirect(self.document, resources)
            self._page_parts[content.name] = stream(self.document, content.data), self._objects[resources]
        sheet: Any = PDFPage()
        sheet.Contents, sheet.Resources = self._page_parts[content.name]
        sheet.MediaBox = corners(Box(0, 0, page.width, page.height))
        if page.trim:
            sheet.TrimBox, sheet.BleedBox = corners(page.trim), corners(page.trim.inset(-page.bleed))
        self.document.addPage(sheet)
        self.document.updateSignature(content.name)
        return self.document.Reference(sheet)

    def _resources(self, content: ContentStream) -> str:
        for name, form in content.forms.items():
            if name not in self._objects:
                entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[-32000 -32000 32000 32000]"}
                self._objects[name] = stream(self.document, form.data, Resources=self._resources(form), **entries)
        for name, bitmap in content.bitmaps.items():
            if name not in self._objects:
                self._objects[name] = _image(self.document, bitmap)
        for font, glyphs in content.glyphs.items():
            same = next((known for known in self.glyphs if known.key == font.key), font)
            used = self.glyphs.setdefault(same, {})
            used.update({glyph: text for glyph, text in glyphs.items() if not used.get(glyph)})
            if font.key not in self.fonts:  # filled in once all its glyphs are known
                self.fonts[font.key] = PDFDictionary()
                self._objects[font.key] = self.document.Reference(self.fonts[font.key]).format(self.document).decode()
        kinds = {
            "XObject": {name: self._objects[name] for name in (*content.forms, *content.bitmaps)},
            "Font": {font.key: self._objects[font.key] for font in content.glyphs},
            "ExtGState": {
                f"A{share}": f"<< /ca {share / 100} /CA {share / 100} >>" for share in sorted(content.opacities)
            },
        }
        return dictionary({kind: dictionary(entries) for kind, entries in kinds.items() if entries})

    def add_bookmarks(self, marks: Sequence[tuple[str, object]]) -> None:
        self.document.Catalog.Outlines = None
        if not marks:
            return
        root = PDFDictionary({"Type": "/Outlines", "Count": len(marks)})
        parent = self.document.Catalog.Outlines = self.document.Reference(root)
        entries = [
            PDFDictionary({"Title": _text(title), "Parent": parent, "Dest": PDFArray([page, "/Fit"])})
            for title, page in marks
        ]
        references = [self.document.Reference(entry) for entry in entries]
        root["First"], root["Last"] = references[0], references[-1]
        for index in range(1, len(entries)):
            entries[index]["Prev"], entries[index - 1]["Next"] = references[index - 1], references[index]

    def finish(self, title: str, language: str, two_sided: bool) -> bytes:
        catalog = self.document.Catalog
        catalog.Lang = PDFString(language)
        catalog.ViewerPreferences = PDFDictionary(
            {
                "PrintScaling": "/None",
                "DisplayDocTitle": "true",
                "Duplex": "/DuplexFlipLongEdge" if two_sided else "/Simplex",
            }
        )
        self.document.info = PDFDictionary({"Title": _text(title), "Creator": "(boardgen)", "Producer": "(ReportLab)"})
        self.document.updateSignature(_text(title))
        return bytes(self.document.format())


def _image(document: Any, bitmap: Bitmap) -> str:
    width, height = bitmap.image.size
    common = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
    colors, clear = bitmap.layers
    mask = {"SMask": stream(document, clear, ColorSpace="/DeviceGray", **common)} if clear else {}
    space = "/DeviceGray" if bitmap.image.mode.startswith("L") else "/DeviceRGB"
    return stream(
        document, colors, Filter="/DCTDecode" if bitmap.photo else "/FlateDecode", ColorSpace=space, **common, **mask
    )
