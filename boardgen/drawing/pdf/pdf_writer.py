"""The PDF back end: pages drawn on a reportlab canvas."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab import rl_config

from boardgen.drawing.pdf.glyph_canvas import GlyphCanvas
from boardgen.drawing.pdf.painter import PaintSteps, PdfPainter
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Page

_SETTINGS_LOCK = threading.Lock()


class PdfWriter:
    """Makes PDFs. What several of them share is worked out once."""

    def __init__(self) -> None:
        self._painted: Repeats[PaintSteps] = Repeats(equal_ones=False)

    def pdf(self, pages: Sequence[Page], title: str = "", language: str = "en", two_sided: bool = False) -> bytes:
        """The same pages always give the same bytes."""
        with _binary_streams():
            canvas = GlyphCanvas(language)
            canvas.setTitle(_one_line(title))
            canvas.setCreator("boardgen")
            canvas.setProducer("ReportLab")
            canvas.setViewerPreference("PrintScaling", "None")
            canvas.setViewerPreference("DisplayDocTitle", "true")
            canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if two_sided else "Simplex")
            painter = PdfPainter(canvas, self._painted)
            for number, page in enumerate(pages):
                _begin_page(canvas, page, number)
                painter.paint(page.items)
                canvas.showPage()
            return canvas.getpdfdata()


@contextmanager
def _binary_streams() -> Iterator[None]:
    """reportlab spells streams out in ASCII, a quarter longer, unless a setting for the whole process forbids it."""
    with _SETTINGS_LOCK:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


def _begin_page(canvas: GlyphCanvas, page: Page, number: int) -> None:
    """Leaves the canvas in the scene's coordinates: mm, from the top left."""

    def corners(box: Box) -> list[float]:
        return [round(side / PT, 3) for side in (box.x, page.height - box.bottom, box.right, page.height - box.y)]

    canvas.setPageSize((round(page.width / PT, 3), round(page.height / PT, 3)))
    canvas.setTrimBox(corners(page.trim) if page.trim else None)
    canvas.setBleedBox(corners(page.trim.inset(-page.bleed)) if page.trim else None)
    if page.bookmark:
        canvas.bookmarkPage(f"page-{number}")
        canvas.addOutlineEntry(_one_line(page.bookmark), f"page-{number}")
    canvas.transform(1 / PT, 0, 0, -1 / PT, 0, page.height / PT)


def _one_line(text: str) -> str:
    """Half a surrogate pair, which reportlab could not encode, becomes a question mark."""
    return " ".join(text.split()).encode("utf-8", "replace").decode()
