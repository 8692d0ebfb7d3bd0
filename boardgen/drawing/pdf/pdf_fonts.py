"""Embedding the glyphs that a PDF uses. reportlab's own fonts cannot take shaped text, variable weights or CFF."""

import hashlib
import zlib
from collections.abc import Mapping
from typing import Any

from boardgen.drawing.pdf.pdf_content import utf16
from boardgen.drawing.pdf.pdf_objects import dictionary, indirect, stream
from boardgen.drawing.text.fonts import Font


def embedded(document: Any, font: Font, glyphs: Mapping[int, str], program: bytes) -> dict[str, object]:
    """A composite font whose codes are the glyph numbers. `program` is the font file, compressed."""
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(font.key.encode() + program).digest()[:6])
    name = f"/{tag}+{font.name}"
    truetype = "glyf" in font.face.table_tags
    file = (
        {"FontFile2": stream(document, program, Length1=len(zlib.decompress(program)))}
        if truetype
        else {"FontFile3": stream(document, program, Subtype="/OpenType")}
    )
    corners = [corner for glyph in glyphs for corner in font.corners(glyph)] or [(0, 0)]
    xs, ys = [round(x * 1000) for x, _ in corners], [round(-y * 1000) for _, y in corners]
    metrics = {
        "Ascent": 900,
        "Descent": -250,
        "CapHeight": round(font.cap_height * 1000),
        "ItalicAngle": 0,
        "StemV": 80,
    }
    descriptor = {"Type": "/FontDescriptor", "FontName": name, "Flags": 4, **metrics, **file}
    descriptor["FontBBox"] = f"[{min(xs)} {min(ys)} {max(xs)} {max(ys)}]"
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2" if truetype else "/CIDFontType0",
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "FontDescriptor": indirect(document, dictionary(descriptor)),
        "W": "[" + " ".join(f"{glyph} [{font.advance(glyph) * 1000:g}]" for glyph in sorted(glyphs)) + "]",
        **({"CIDToGIDMap": "/Identity"} if truetype else {}),
    }
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": f"[{indirect(document, dictionary(descendant))}]",
        "ToUnicode": stream(document, zlib.compress(_characters(glyphs).encode("ascii"))),
    }


def _characters(glyphs: Mapping[int, str]) -> str:
    """The map that lets a viewer search and copy."""
    pairs = [f"<{glyph:04x}> <{utf16(text or ' ')}>" for glyph, text in sorted(glyphs.items())]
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
