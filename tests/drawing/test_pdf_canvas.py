"""What could go wrong by drawing through reportlab's canvas, which has habits of its own."""

import ast
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import red

import boardgen
from boardgen.drawing.bitmaps import Bitmap
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.plane import Box
from boardgen.drawing.png import render
from boardgen.drawing.scene import Group, Raster, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.drawing.text.lettering import Lettering, Style
from support.pages import color_at, near, page_of, pixels, run_tool

PUBLIC = {"reportlab.rl_config", "reportlab.lib.utils.ImageReader"}
PHOTO = Bitmap(Image.radial_gradient("L").convert("RGB"), photo=True)


def sample():
    return page_of(Raster(PHOTO, Box(0, 0, 9, 9)), Lettering().line("Go", 10, 9, Style()))


def reaches_inside(tree):
    """Whether it imports reportlab's inner modules, writes operators, or uses another object's private names."""
    imported = [
        f"{node.module}.{each.name}" if isinstance(node, ast.ImportFrom) else each.name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for each in node.names
    ]
    ours = [name for name in imported if name.startswith("reportlab")]
    if not ours and not any(name.endswith("GlyphCanvas") for name in imported):
        return False
    return any(name not in PUBLIC and not name.startswith("reportlab.pdfgen.") for name in ours) or any(
        (isinstance(node, ast.ClassDef) and any("Canvas" in ast.unparse(base) for base in node.bases))
        or (isinstance(node, ast.Attribute) and node.attr == "addLiteral")
        or (isinstance(node, ast.Attribute) and node.attr.startswith("_") and ast.unparse(node.value) != "self")
        for node in ast.walk(tree)
    )


def test_one_file_reaches_past_reportlabs_public_interface():
    sources = {path: path.read_text(encoding="utf-8") for path in Path(boardgen.__file__).parent.rglob("*.py")}
    suspects = [path for path, text in sources.items() if re.search("reportlab|Canvas", text)]
    assert [path.name for path in suspects if reaches_inside(ast.parse(sources[path]))] == ["glyph_canvas.py"]


def test_a_jpeg_goes_in_as_it_is_and_once():
    assert PdfWriter().pdf([sample(), sample()]).count(PHOTO.file) == 1


@pytest.mark.parametrize("ascii_streams", [0, 1])
def test_a_calling_programs_settings_neither_count_nor_change(monkeypatch, ascii_streams):
    usual = PdfWriter().pdf([sample()])
    settings = {"useA85": ascii_streams, "pageCompression": 0, "canvas_baseColor": red, "canvas_basefontname": "Symbol"}
    for name, value in settings.items():
        monkeypatch.setattr(rl_config, name, value)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    before = dict(vars(rl_config))
    assert PdfWriter().pdf([sample()]) == usual
    with pytest.raises(AttributeError):
        PdfWriter().pdf([None])
    assert vars(rl_config) == before


def test_a_file_claims_no_date_or_author_and_a_version_that_knows_duplex():
    with pypdfium2.PdfDocument(PdfWriter().pdf([sample()], "Half \ud83d", two_sided=True)) as document:
        assert document.get_version() == 17
        assert pypdfium2.raw.FPDF_VIEWERREF_GetDuplex(document) == pypdfium2.raw.DuplexFlipLongEdge
        said = document.get_metadata_dict(skip_empty=True)
    assert said == {"Title": "Half ?", "Creator": "boardgen", "Producer": "ReportLab"}


def test_each_form_has_its_own_opacities(tmp_path):
    def veil(opacity, x):
        return Shape(rect(Box(x, 0, 10, 10)), "#000000", opacity=opacity)

    inner = Group((veil(0.75, 0), veil(1, 10)), key="inner")
    page = page_of(veil(0.25, 0), moved(Group((veil(0.5, 0), moved(inner, 10, 0)), key="outer"), 10, 0), veil(0.5, 40))
    page = page._replace(width=50)
    image = pixels(page)
    for x, grey in {5: 191, 15: 128, 25: 64, 35: 0, 45: 128}.items():
        assert near(color_at(image, x, 5), (grey,) * 3)
    (tmp_path / "a.pdf").write_bytes(PdfWriter().pdf([page]))
    run_tool("qpdf", "--check", tmp_path / "a.pdf")


@pytest.mark.parametrize("opacity", [1, 0.99])
def test_dashes_too_fine_to_write_make_a_solid_line(opacity):
    line = Shape(rect(Box(5, 5, 20, 20)), stroke="#000000", width=4, dash=(0.0004,) * 40, opacity=opacity)
    assert near(color_at(pixels(page_of(line)), 5, 15), (0, 0, 0))


def test_threads_can_write_and_render_side_by_side():
    page, before = sample(), rl_config.useA85

    def work(_):
        return (data := PdfWriter().pdf([page])), render(data, dpi=50).tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(24))) == {work(0)}
    assert rl_config.useA85 == before
