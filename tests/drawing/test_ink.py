import pytest
from PIL import Image, ImageDraw

from boardgen.drawing.bitmaps import Bitmap
from boardgen.drawing.color import contrast
from boardgen.drawing.pictures.fitted import emoji_picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Raster, Run, Shape
from boardgen.drawing.shapes import circle, moved, polyline, rect, walk
from boardgen.drawing.text.lettering import Lettering, Style
from boardgen.icons import emoji_file
from support.pages import color_at, mean_darkness, near, page_of, pixels, with_ink

WHOLE = Box(0, 0, 40, 40)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
LESS = pytest.mark.parametrize("ink", ["saver", "outline"])


@LESS
def test_backdrops_go(ink):
    sky = Shape(rect(WHOLE), "#0000ff", role="backdrop")
    page = page_of(sky, Group((Shape(rect(WHOLE), "#000000", role="mark"),), role="backdrop"))
    assert mean_darkness(pixels(with_ink(page, ink))) == 0


@LESS
@pytest.mark.parametrize("fill", ["#000000", "#203080", "#c00000"])
@pytest.mark.parametrize("key", [None, "shared"])
def test_white_on_a_dark_area_stays_legible(ink, fill, key):
    number = Lettering().line("12", 10, 20, Style(color="#ffffff"))
    pip = Shape(circle((30, 30), 3), "#ffffff", role="mark")
    page = with_ink(page_of(Shape(rect(WHOLE), fill), Group((number, pip), key=key)), ink)
    area, text, pip = (item for item, _ in walk(page.items) if isinstance(item, Shape | Run))
    assert contrast(area.fill, text.color) > 7 and contrast(area.fill, pip.fill) > 7


@LESS
def test_white_on_a_dark_mark_stays_white(ink):
    disc = moved(Group((Shape(circle((0, 0), 8), "#202020", role="mark"),), key="disc"), 10, 10)
    others = [Shape(circle((x, 30), 1), "#000000", role="mark") for x in range(100)]
    on, off = (Lettering().line("1", x, 11, Style(color="#ffffff")) for x in (9, 30))
    on, off = (
        item.color for item, _ in walk(with_ink(page_of(disc, *others, on, off), ink).items) if isinstance(item, Run)
    )
    assert on == "#ffffff" and contrast(off, "#ffffff") > 7


@LESS
def test_shared_white_art_follows_what_each_copy_lies_on(ink):
    tick = Group((Shape(circle((0, 0), 3), "#ffffff", role="mark"),), key="tick")
    page = page_of(Shape(circle((10, 10), 8), "#000000", role="mark"), moved(tick, 10, 10), moved(tick, 30, 30))
    image = pixels(with_ink(page, ink))
    assert near(color_at(image, 10, 10), WHITE) and near(color_at(image, 30, 30), BLACK, within=40)


def test_outline_is_black_and_white_only():
    page = page_of(
        emoji_picture(emoji_file("🎂"), WHOLE),
        Shape(rect(WHOLE), "#ff0000", "#00ff00", opacity=0.7),
        Lettering().line("Title", 0, 30, Style("title", 40, color="#ff0000", halo="#330000")),
    )
    parts = [item for item, _ in walk(with_ink(page, "outline").items)]
    colors = {getattr(item, name, None) for item in parts for name in ("fill", "stroke", "color", "halo")}
    assert colors == {None, "#000000", "#ffffff"}
    assert {getattr(item, "opacity", 1) for item in parts} == {1}


def test_a_road_is_hollow_and_a_casing_stays_white():
    road, arrow = polyline([(0, 10), (40, 10)]), polyline([(0, 30), (40, 30)])
    page = page_of(
        Shape(road, stroke="#804000", width=8),
        Shape(arrow, stroke="#ffffff", width=6),
        Shape(arrow, stroke="#ff0000", width=2, role="mark"),
    )
    image = pixels(with_ink(page, "outline"), per_mm=10)
    for y, color in ((10, WHITE), (6.15, BLACK), (30, BLACK), (32, WHITE)):
        assert near(color_at(image, 20, y, per_mm=10), color)


def dark_photo():
    image = Image.blend(
        Image.effect_mandelbrot((400, 400), (-2, -1.5, 1, 1.5), 30), Image.new("L", (400, 400), 60), 0.5
    )
    image = image.convert("RGB")
    ImageDraw.Draw(image).ellipse((40, 40, 140, 140), "orange")
    return Bitmap(image, photo=True)


def test_a_photo_becomes_black_lines_or_grows_paler():
    page = page_of(Raster(dark_photo(), WHOLE))
    [traced] = with_ink(page, "outline").items
    assert {value for _, value in traced.bitmap.image.getcolors()} == {0, 255}
    assert 0.02 < mean_darkness(traced.bitmap.image) < 0.18
    assert traced.bitmap.image.crop((32, 85, 46, 95)).getextrema()[0] == 0  # the rim of the disc
    assert traced.bitmap.image.crop((70, 70, 110, 110)).getextrema() == (255, 255)
    assert mean_darkness(pixels(with_ink(page, "saver"))) < mean_darkness(pixels(page)) / 2
