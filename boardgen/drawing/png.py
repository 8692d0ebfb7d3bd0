"""PNG output: the PDF, as PDFium shows it."""

import io
from pathlib import Path

import pypdfium2
from PIL import Image

from boardgen.drawing.pdf import PdfWriter
from boardgen.drawing.scene import Page

DPI = 300


def render(pdf: bytes, index: int = 0, dpi: float = DPI) -> Image.Image:
    """One page of a PDF as pixels."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        size = [round(side * dpi / 72) for side in page.get_size()]
        image: Image.Image = page.render(scale=dpi / 72, rev_byteorder=True).to_pil()
        return image.crop((0, 0, max(1, size[0]), max(1, size[1])))  # PDFium rounds up


def png(pdf: bytes, index: int = 0, dpi: float = DPI) -> bytes:
    """One page of a PDF as a PNG file that states its resolution."""
    file = io.BytesIO()
    render(pdf, index, dpi).save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def write_png(page: Page, path: str | Path, dpi: float = DPI) -> None:
    Path(path).write_bytes(png(PdfWriter().pdf([page]), dpi=dpi))
