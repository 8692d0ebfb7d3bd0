"""Looking at pages as a printer or a viewer would."""

import shutil
import subprocess

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from boardgen.drawing.ink import Inker
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.png import render
from boardgen.drawing.scene import Page, Run
from boardgen.drawing.shapes import walk


def page_of(*items, width=40, height=40):
    return Page(width, height, items)


def pixels(page, per_mm=4):
    return render(PdfWriter().pdf([page]), dpi=25.4 * per_mm).convert("RGB")


def color_at(image, x, y, per_mm=4):
    return image.getpixel((round(x * per_mm), round(y * per_mm)))


def near(color, wanted, within=12):
    return all(abs(a - b) <= within for a, b in zip(color, wanted, strict=True))


def mean_darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def inked(image, per_mm=4):
    """(left, top, right, bottom) in mm of all that is not white, or None."""
    box = image.convert("L").point(lambda value: 255 * (value < 245)).getbbox()
    return box and tuple(side / per_mm for side in box)


def difference(a, b):
    """From 0 to 1. Both are made coarser first, so that smoothing along edges counts for little."""
    a, b = (image.convert("RGB").resize((a.width // 4, a.height // 4)) for image in (a, b))
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean) / 3 / 255


def pdf_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def run_tool(name, *arguments):
    """What a system program prints. It must end well and complain of nothing."""
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    done = subprocess.run([name, *map(str, arguments)], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b""), done.stdout
    return done.stdout


def with_ink(page, ink):
    return Inker(ink).page(page)


def text_of(items):
    """All the words in the items, in painting order."""
    return " ".join(" ".join(item.text for item, _ in walk(items) if isinstance(item, Run)).split())
