"""Scene items as the operators of a PDF content stream."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from boardgen.drawing.color import channels
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import IDENTITY, Group, Item, Matrix, Outline, Raster, Run, Shape

if TYPE_CHECKING:
    from boardgen.drawing.pictures.bitmaps import Bitmap
    from boardgen.drawing.text.fonts import Font

_STEPS = {"M": "%.0s%.3f %.3f m", "L": "%.0s%.3f %.3f l", "C": "%.0s%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "%.0sh"}
_CAPS = {"butt": "0 J", "round": "1 J", "square": "2 J"}
_JOINS = {"miter": "0 j", "round": "1 j", "bevel": "2 j"}


@dataclass(eq=False)
class ContentStream:
    """A compressed stream with all that it uses. It belongs to no file, so several PDFs can share it."""

    name: str = ""
    data: bytes = b""
    forms: dict[str, ContentStream] = field(default_factory=dict)
    bitmaps: dict[str, Bitmap] = field(default_factory=dict)
    glyphs: dict[Font, dict[int, str]] = field(default_factory=dict)
    """The glyphs of each font, with the characters that they stand for."""
    opacities: set[int] = field(default_factory=set)
    """In per cent."""


def content_of(items: Sequence[Item], forms: Repeats[ContentStream], prelude: str = "") -> ContentStream:
    painter = _PdfPainter(forms)
    painter.paint(items)
    stream = "\n".join([prelude, *painter.code, ""]).encode("ascii")
    content = painter.content
    content.name = "X" + hashlib.sha256(stream).hexdigest()[:12]
    content.data = zlib.compress(stream, 4)
    return content


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _path(outline: Outline) -> str:
    return " ".join([_STEPS[step[0]] % step for step in outline])


def _transform(matrix: Matrix) -> str:
    if matrix[:4] == IDENTITY[:4]:
        return f"q 1 0 0 1 {matrix[4]:.2f} {matrix[5]:.2f} cm"
    return "q {:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*matrix)


@lru_cache(maxsize=4096)
def _paint(color: str, stroking: bool) -> str:
    """Greys are given as such, so that a printer uses black ink alone for them."""
    red, green, blue = channels(color)
    code = f"{red:.3g} g" if red == green == blue else f"{red:.3g} {green:.3g} {blue:.3g} rg"
    return code.upper() if stroking else code


class _PdfPainter:
    def __init__(self, forms: Repeats[ContentStream]) -> None:
        self.forms = forms
        self.content = ContentStream()
        self.code: list[str] = []
        self.state: dict[str, str] = {}

    def paint(self, items: Sequence[Item]) -> None:
        in_text = False
        for index, item in enumerate(items):
            if isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Raster):
                self._raster(item)
            else:
                if not in_text:
                    self._halos(items, index)
                self._run(item)
            in_text = isinstance(item, Run)

    def _set(self, **settings: str) -> None:
        for name, code in settings.items():
            if self.state.get(name) != code:
                self.state[name] = code
                self.code.append(code)

    def _pen(self, color: str, width: float, cap: str = "round", join: str = "round") -> None:
        self._set(stroke=_paint(color, True), width=f"{width:.4f} w", cap=_CAPS[cap], join=_JOINS[join])

    def _shape(self, shape: Shape) -> None:
        if len(shape.outline) < 2 or not (shape.fill or shape.stroke):
            return
        operator = "S"
        if shape.stroke:
            self._pen(shape.stroke, shape.width, shape.cap, shape.join)
            if shape.join == "miter":
                self._set(miter_limit=f"{shape.miter_limit:.2f} M")
        if shape.fill:
            self._set(fill=_paint(shape.fill, False))
            operator = ("B" if shape.stroke else "f") + "*" * shape.even_odd
        special = ""
        if shape.dash and shape.stroke:
            special += "[" + " ".join(f"{length:.3f}" for length in shape.dash) + "] 0 d "
        if shape.opacity < 1:
            self.content.opacities.add(percent := round(shape.opacity * 100))
            special += f"/A{percent} gs "
        code = f"{_path(shape.outline)} {operator}"
        self.code.append(f"q {special}{code} Q" if special else code)

    def _group(self, group: Group) -> None:
        if not group.items or group.clip == ():
            return
        nested = group.transform != IDENTITY or group.clip is not None
        if nested:
            outer = dict(self.state)
            self.code.append(_transform(group.transform))
            if group.clip:
                self.code.append(_path(group.clip) + " W n")
        if group.key is None:
            self.paint(group.items)
        else:
            form = self.forms.get(group.key, group.items, lambda: content_of(group.items, self.forms))
            self.content.forms[form.name] = form
            self.code.append(f"/{form.name} Do")
        if nested:
            self.code.append("Q")
            self.state = outer

    def _raster(self, raster: Raster) -> None:
        box, name = raster.box, "I" + raster.bitmap.key
        self.content.bitmaps[name] = raster.bitmap
        self.code.append(f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.x:.4f} {box.bottom:.4f} cm /{name} Do Q")

    def _halos(self, items: Sequence[Item], first: int) -> None:
        """The halos of neighbouring runs go under all of them, and as paths, so that no word is found twice."""
        for index in range(first, len(items)):
            run = items[index]
            if not isinstance(run, Run):
                return
            if run.halo:
                self._pen(run.halo, (2 * run.halo_width + run.thicken) / run.size)
                for glyph in run.glyphs:
                    if outline := run.font.outline(glyph.number):
                        x, y = run.x + glyph.x * run.size, run.y + glyph.y * run.size
                        self.code.append(f"q {run.size:.4f} 0 0 {run.size:.4f} {x:.3f} {y:.3f} cm {_path(outline)} S Q")

    def _run(self, run: Run) -> None:
        font = run.font
        used = self.content.glyphs.setdefault(font, {})
        self._set(fill=_paint(run.color, False))
        if run.thicken:
            self._pen(run.color, run.thicken)
        code = [f"BT /{font.key} 1 Tf {run.size:.4f} 0 0 {-run.size:.4f} {run.x:.3f} {run.y:.3f} Tm [<"]
        x = rise = 0.0
        for number, left, top, text in run.glyphs:
            if not used.get(number):
                used[number] = text
            if top != rise:
                code.append(f">] TJ {-top:.4f} Ts [<")
                rise = top
            if abs(left - x) > 1e-4:
                code.append(f">{(x - left) * 1000:.1f}<")
            code.append(f"{number:04x}")
            x = left + font.advance(number)
        shown = "".join(code) + ">] TJ" + (" 0 Ts" if rise else "") + " ET"
        if run.thicken:
            shown = f"2 Tr {shown} 0 Tr"
        if any(not glyph.text for glyph in run.glyphs) or "".join([used[g.number] for g in run.glyphs]) != run.text:
            shown = f"/Span <</ActualText <feff{utf16(run.text)}>>> BDC {shown} EMC"
        self.code.append(shown)
