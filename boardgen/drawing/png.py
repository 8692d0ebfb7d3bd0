"""PNG output: the PDF, as PDFium shows it."""

import io
import threading

import pypdfium2
from PIL import Image

DPI = 300

_PDFIUM_LOCK = threading.Lock()
"""PDFium is not thread-safe, even for different documents. All that it makes is closed before the lock is let go."""


def render(pdf: bytes, index: int = 0, dpi: float = DPI) -> Image.Image:
    """One page of a PDF as pixels."""
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        width, height = (max(1, round(side * dpi / 72)) for side in page.get_size())  # page.render() would round up
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image: Image.Image = bitmap.to_pil()  # a copy, since Pillow has no mode BGR
        bitmap.close()
        return image


def png(pdf: bytes, index: int = 0, dpi: float = DPI) -> bytes:
    """One page of a PDF as a PNG file that states its resolution."""
    file = io.BytesIO()
    render(pdf, index, dpi).save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
