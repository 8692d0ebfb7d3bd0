"""Outlines as reportlab's paths."""

from collections.abc import Callable
from functools import lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

from boardgen.drawing.plane import Outline


@lru_cache(maxsize=4096)
def pdf_path(outline: Outline) -> PDFPathObject:
    """Making them is most of the painter's work, and they belong to no file, so they are kept."""
    path = PDFPathObject()
    draw: dict[str, Callable[..., None]] = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for step in outline:
        draw[step[0]](*step[1:])
    return path
