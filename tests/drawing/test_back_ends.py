import io
import re
from xml.etree.ElementTree import fromstring

import pypdfium2
import pytest
import resvg_py
from PIL import Image

from boardgen.drawing.bitmaps import Bitmap
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.pictures.fitted import emoji_picture
from boardgen.drawing.plane import Box
from boardgen.drawing.png import png
from boardgen.drawing.scene import Group, Page, Raster, Shape
from boardgen.drawing.shapes import circle, moved, polyline, rect
from boardgen.drawing.svg.svg_writer import svg
from boardgen.drawing.text.lettering import Lettering, Style
from boardgen.icons import emoji_file
from support.pages import color_at, difference, near, page_of, pdf_texts, pixels, run_tool


def sampler():
    lettering = Lettering()
    glass = Group((Shape(rect(Box(0, 0, 10, 10)), "#0000ff", opacity=0.5),), key="glass")
    badge = Group((glass, lettering.line("7", 2, 8, Style(size=20))), key="badge")
    half_clear = Image.new("RGBA", (8, 8), (0, 128, 0, 255))
    half_clear.paste((0, 0, 0, 0), (0, 0, 8, 4))
    items = (
        Shape(circle((15, 15), 12) + circle((15, 15), 6), "#ffcc00", "#000000", 1, even_odd=True),
        Shape(polyline([(30, 5), (45, 25), (55, 5)]), stroke="#ff0000", width=3, dash=(5, 2), cap="butt", join="miter"),
        moved(badge, 60, 2),
        moved(badge, 70, 15, scale=1.3, turn=30),
        Group((Shape(rect(Box(0, 30, 30, 30)), "#8000ff"),), clip=circle((15, 45), 10), label='square:"12"'),
        Raster(Bitmap(half_clear), Box(30, 30, 12, 12)),
        emoji_picture(emoji_file("🎂"), Box(45, 28, 16, 16)),
        lettering.line("<b> & Go", 30, 56, Style("title", 30, color="#ffffff", halo="#003300", halo_width=0.8)),
    )
    return Page(80, 60, items, bookmark="Spielplan (1) ✓")


def test_the_svg_looks_like_the_pdf():
    page = sampler()
    painted = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg(page), dpi=25.4 * 4))))
    assert painted.size == (320, 240)
    assert difference(painted, pixels(page)) < 0.012


def test_poppler_shows_what_pdfium_shows(tmp_path):
    (tmp_path / "a.pdf").write_bytes(PdfWriter().pdf([sampler()]))
    run_tool("qpdf", "--check", tmp_path / "a.pdf")
    painted = Image.open(io.BytesIO(run_tool("pdftoppm", "-r", 25.4 * 4, "-W", 320, "-H", 240, tmp_path / "a.pdf")))
    assert difference(painted, pixels(sampler())) < 0.02


def test_clear_parts_are_clear_in_repeated_art_and_in_pixels():
    image = pixels(sampler())
    assert near(color_at(image, 69, 11), (128, 128, 255))
    assert near(color_at(image, 36, 32), (255, 255, 255)) and near(color_at(image, 36, 40), (0, 128, 0))


def test_every_font_is_embedded_and_none_is_unused(tmp_path):
    (tmp_path / "a.pdf").write_bytes(PdfWriter().pdf([sampler()]))
    fonts = run_tool("pdffonts", tmp_path / "a.pdf").decode().splitlines()[2:]
    assert sorted(re.search(r"\+(\w+).* yes yes yes ", line)[1] for line in fonts) == ["Lobster", "Nunito"]


def test_title_language_bookmarks_and_true_size():
    data = PdfWriter().pdf([page_of(), sampler()], "Ganzenbord (Ω) \\", "nl")
    with pypdfium2.PdfDocument(data) as document:
        assert document.get_metadata_value("Title") == "Ganzenbord (Ω) \\"
        assert [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()] == [
            ("Spielplan (1) ✓", 1)
        ]
        assert document[1].get_size() == pytest.approx((80 / 25.4 * 72, 60 / 25.4 * 72), abs=0.01)
        assert not pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(document)
    assert b"/Lang (nl)" in data


def test_text_with_a_halo_is_found_once():
    assert pdf_texts(PdfWriter().pdf([sampler()]))[0].count("<b> & Go") == 1


def test_a_pdf_does_not_depend_on_what_was_written_before():
    writer = PdfWriter()
    writer.pdf([page_of(Lettering().line("other letters", 0, 9, Style())), sampler()])
    assert writer.pdf([sampler()]) == PdfWriter().pdf([sampler()])


def test_repeated_art_is_stored_once():
    def sizes(count):
        page = page_of(*(emoji_picture(emoji_file("🏰"), Box(n, 0, 9, 9)) for n in range(count)))
        return len(PdfWriter().pdf([page])), len(svg(page))

    assert all(many < 2 * one for one, many in zip(sizes(1), sizes(20), strict=True))


def test_a_key_that_is_used_for_other_items_does_no_harm():
    red, blue = (Group((Shape(rect(Box(0, 0, 10, 10)), color),), key="pawn") for color in ("#ff0000", "#0000ff"))
    image = pixels(page_of(red, moved(blue, 20, 0)))
    assert near(color_at(image, 5, 5), (255, 0, 0)) and near(color_at(image, 25, 5), (0, 0, 255))


def test_svg_keeps_labels_and_words_as_data_and_shares_no_id():
    first, second = (fromstring(svg(page, "<script>\x00")) for page in (sampler(), sampler()._replace(width=90)))
    assert [element.get("data-label") for element in first.iter() if element.get("data-label")] == ['square:"12"']
    assert "<b> & Go" in [element.get("aria-label") for element in first.iter()]
    assert not {element.tag.partition("}")[2] for element in first.iter()} & {"text", "script", "b"}
    ids = [{element.get("id") for element in tree.iter()} - {None} for tree in (first, second)]
    assert ids[0] and not ids[0] & ids[1]


def test_png_is_300_dpi_and_says_so():
    image = Image.open(io.BytesIO(png(PdfWriter().pdf([page_of(width=50.8, height=25.4)]))))
    assert image.size == (600, 300) and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
