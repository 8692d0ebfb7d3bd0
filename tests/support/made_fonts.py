"""Tiny fonts for tests, whose letters are black squares."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def square_font(path, side=1000, letters="漢", family="Same", weight=400, rights=0):
    """It also lists `a` and U+E9A1, which nobody drew. `rights` is its `fsType`."""
    truetype = path.suffix == ".ttf"
    names = [".notdef", "space", "unused", "square"]
    builder = FontBuilder(1000, isTTF=truetype)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space", ord("a"): "unused", 0xE9A1: "unused"} | {ord(c): "square" for c in letters})
    glyphs = {}
    for name in names:
        pen = TTGlyphPen(None) if truetype else T2CharStringPen(1000, None)
        if name == "square":
            pen.moveTo((0, 0))
            for corner in ((0, side), (side, side), (side, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph() if truetype else pen.getCharString()
    builder.setupGlyf(glyphs) if truetype else builder.setupCFF("Same", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(fsType=rights, usWeightClass=weight)
    builder.setupPost()
    builder.save(path)
    return path
