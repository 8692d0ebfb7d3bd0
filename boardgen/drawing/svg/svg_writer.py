"""The SVG back end. Text is written as outlines, so a page looks the same wherever it is opened."""

import base64
import hashlib
from collections.abc import Sequence
from typing import Any

import svgwrite

from boardgen.drawing.plane import IDENTITY, Outline
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Group, Item, Page, Raster, Run, Shape
from boardgen.drawing.shapes import groups

_STEPS = {"M": "%s%.3f %.3f", "L": "%s%.3f %.3f", "C": "%s%.3f %.3f %.3f %.3f %.3f %.3f", "Z": "%s"}
_PREFIX = "\x01"
"""Stands for the start of every id until the page's digest is known. No text holds it."""


def svg(page: Page, title: str = "", language: str = "en") -> str:
    """One `<svg>` element. Its ids are its own, so several can stand in one web page; labels become `data-label`."""
    size = (f"{page.width:g}mm", f"{page.height:g}mm")
    drawing = svgwrite.Drawing(size=size, viewBox=f"0 0 {page.width:g} {page.height:g}", debug=False)
    drawing.update({"xml:lang": language, "stroke-linecap": "round", "stroke-linejoin": "round"})
    if title:
        drawing.set_desc(title=_printable(title))
    drawing.add(drawing.rect((0, 0), (f"{page.width:g}", f"{page.height:g}"), fill="#ffffff"))
    _SvgPainter(drawing).paint(page.items, drawing)
    text: str = drawing.tostring()
    return text.replace(_PREFIX, "p" + hashlib.sha256(text.encode()).hexdigest()[:7] + "-")


def _printable(text: str) -> str:
    return "".join(c for c in text if c >= " " and not "\ud800" <= c <= "\udfff" and c not in "\ufffe\uffff")


def _path(outline: Outline) -> str:
    return "".join([_STEPS[step[0]] % step for step in outline])


class _SvgPainter:
    def __init__(self, drawing: Any) -> None:
        self.drawing = drawing
        self.art: Repeats[str] = Repeats()
        self.defined: dict[object, str] = {}

    def _define(self, element: Any) -> str:
        name = element["id"] = f"{_PREFIX}{len(self.drawing.defs.elements)}"
        self.drawing.defs.add(element)
        return "#" + name

    def paint(self, items: Sequence[Item], parent: Any) -> Any:
        halos = None  # those of neighbouring runs go under all of them
        for item in items:
            if isinstance(item, Run):
                if item.halo:
                    halos = halos or parent.add(self.drawing.g(fill="none"))
                    self._run(item, halos, item.halo, 2 * item.halo_width + item.thicken)
                letters = self._run(item, parent, item.color, item.thicken)
                letters.update({"fill": item.color, "aria-label": _printable(item.text)})
                continue
            halos = None
            if isinstance(item, Shape):
                self._shape(item, parent)
            elif isinstance(item, Raster):
                self._raster(item, parent)
            else:
                self._group(item, parent)
        return parent

    def _shape(self, shape: Shape, parent: Any) -> None:
        if len(shape.outline) < 2 or not (shape.fill or shape.stroke):
            return
        style = {"fill": shape.fill or "none"}
        if shape.even_odd:
            style["fill-rule"] = "evenodd"
        if shape.opacity < 1:
            style["fill-opacity"] = style["stroke-opacity"] = f"{shape.opacity:.2f}"
        if shape.stroke:
            style |= {"stroke": shape.stroke, "stroke-width": f"{shape.width:.4g}"}
            style |= {
                f"stroke-line{name}": kind
                for name, kind in (("cap", shape.cap), ("join", shape.join))
                if kind != "round"
            }
            if shape.join == "miter" and shape.miter_limit != 4:
                style["stroke-miterlimit"] = f"{shape.miter_limit:g}"
            if shape.dash:
                style["stroke-dasharray"] = " ".join(f"{length:.4g}" for length in shape.dash)
        parent.add(self.drawing.path(_path(shape.outline), **style))

    def _run(self, run: Run, parent: Any, stroke: str, width: float) -> Any:
        group = parent.add(self.drawing.g(transform=f"translate({run.x:.3f} {run.y:.3f}) scale({run.size:.4f})"))
        if width:
            group.update({"stroke": stroke, "stroke-width": f"{width / run.size:.4f}"})
        for glyph in run.glyphs:
            if outline := run.font.outline(glyph.number):
                key = (run.font.key, glyph.number)
                if key not in self.defined:
                    self.defined[key] = self._define(self.drawing.path(_path(outline)))
                place = {axis: f"{value:.3f}" for axis, value in (("x", glyph.x), ("y", glyph.y)) if value}
                group.add(self.drawing.use(self.defined[key], **place))
        return group

    def _raster(self, raster: Raster, parent: Any) -> None:
        bitmap, box = raster.bitmap, raster.box
        address = f"data:image/{'jpeg' if bitmap.photo else 'png'};base64,{base64.b64encode(bitmap.file).decode()}"
        parent.add(self.drawing.image(address, (box.x, box.y), (box.width, box.height), preserveAspectRatio="none"))

    def _group(self, group: Group, parent: Any) -> None:
        if not group.items or group.clip == ():
            return
        attributes = {}
        if group.transform != IDENTITY:
            attributes["transform"] = "matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.3f} {:.3f})".format(*group.transform)
        if group.label:
            attributes["data-label"] = _printable(group.label)
        if group.clip:
            clip = self.drawing.clipPath()
            clip.add(self.drawing.path(_path(group.clip)))
            attributes["clip-path"] = f"url({self._define(clip)})"
        element = parent.add(self.drawing.g(**attributes))
        if group.key and not any(inner.label for inner in groups(group.items)):  # a copy's labels cannot be clicked
            art = self.art.get(group.key, group.items, lambda: self._define(self.paint(group.items, self.drawing.g())))
            element.add(self.drawing.use(art))
        else:
            self.paint(group.items, element)
