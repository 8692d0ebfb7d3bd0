import base64
import gzip
import io
import random
import struct
import zlib
from xml.etree.ElementTree import fromstring

import pytest
import resvg_py
from PIL import Image

from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.pictures import user_svg
from boardgen.drawing.pictures.fitted import art, aspect, picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Raster
from boardgen.drawing.shapes import walk
from boardgen.drawing.svg.svg_paths import read_path
from boardgen.drawing.svg.svg_reader import read_svg
from boardgen.drawing.svg.svg_simplify import simplified
from boardgen.icons import emoji_file
from boardgen.model.text import Icon
from boardgen.problems import GameError, Where
from support.pages import color_at, difference, mean_darkness, near, page_of, pixels, with_ink

WHOLE = Box(0, 0, 40, 40)
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
HEAD = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 40">'


@pytest.fixture
def place(tmp_path):
    count = iter(range(10**6))

    def place(data, ending=".svg", box=WHOLE):
        path = tmp_path / f"my picture {next(count)}{ending}"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return picture(Icon("mine", "user", (path,), Where("mine.yaml", 3)), box)

    return place


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def red_left_of_blue(size=(80, 40)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image


def by_resvg(text):
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(text, width=160, height=160, background="#fff", dpi=96))))


PLAIN = [
    '<path d="M20 2a18 18 0 100 36 18 18 0 000-36zm2 28h-4V16h4z"/>',
    '<path d="M5 20A12 6 30 1 1 30 25a3 3 0 0 0-9 9" fill="teal"/>',
    '<path d="M2,20Q10-5 20,20t18 0M2 30c4-9 8-9 12 0s8 9 12 0 8-9 1e1.5" fill="none" stroke="#f00" stroke-width="3"/>',
    '<g transform="translate(20) rotate(45 0 9)scale(1.5,.8) skewX(9)" style="fill: rgb(0,0,255)"><rect width="15" '
    'height="25" rx="4"/></g>',
    '<g color="red" stroke="blue" stroke-width="6"><circle cx="20" cy="20" r="12" fill="currentColor" '
    'fill-opacity=".5" paint-order="stroke"/><rect width="40" height="40" display="none"/></g>',
    '<polygon points="20,2 32,38 2,14 38,14 8,38" fill-rule="evenodd"/><line x2="90" y2="20" stroke="red"/>',
    "<style>/* 1 */ #z {fill: red} .a, .b {fill: #00f; stroke-width: 2} circle {fill: lime; stroke: black}</style>"
    '<circle cx="9" cy="9" r="8"/><circle class="c b" cx="29" cy="9" r="8" fill="pink"/><circle id="z" class="a" '
    'cx="9" cy="29" r="8"/><circle id="z" cx="29" cy="29" r="8" style="fill: gold"/>',
    '<defs><path id="p" d="M0 0h9v9z"/></defs><use href="#p" x="5" y="5" fill="red" transform="scale(2)"/>'
    '<use xlink:href="#p" x="25" y="25"/>',
    '<circle cx="20" cy="20" r="19" clip-path="url(#c)"/><clipPath id="c"><rect x="4" width="20" height="30"/>'
    "</clipPath>",
    '<path d="M2 44L8 20 14 44" fill="none" stroke="red" stroke-width="7"/>'
    '<path d="M24 44L30 20 36 44" fill="none" stroke="red" stroke-width="7" stroke-miterlimit="10"/>',
]


@pytest.mark.parametrize("body", PLAIN)
def test_plain_svg_stays_vector_and_looks_as_resvg_paints_it(place, body):
    item = place(f"{HEAD}{body}</svg>")
    assert not any(isinstance(part, Raster) for part, _ in walk(item))
    assert difference(by_resvg(f"{HEAD}{body}</svg>"), pixels(page_of(item))) < 0.008


def test_emoji_look_as_resvg_paints_them():
    files = sorted(emoji_file("🎂").parent.glob("*.svg.gz"))
    for file in random.Random(1).sample(files, 12):
        ours = pixels(page_of(picture(Icon("", "openmoji", (file,)), WHOLE)))
        assert difference(by_resvg(gzip.decompress(file.read_bytes()).decode()), ours) < 0.012, file.name


def test_our_art_takes_roles_from_classes_and_can_be_recoloured_and_mirrored(tmp_path):
    (path := tmp_path / "a.svg").write_text(
        f'{HEAD}<g class="mark"><rect width="20" height="40" fill="#00FF00"/></g>'
        '<rect class="backdrop" x="20" width="20" height="40" fill="#00f"/></svg>',
        encoding="utf-8",
    )
    page = page_of(art(path, WHOLE, mirror=True, recolor={"#00ff00": "#ff0000"}))
    for ink, left, right in (("color", BLUE, RED), ("saver", WHITE, RED), ("outline", WHITE, (0, 0, 0))):
        image = pixels(with_ink(page, ink))
        assert near(color_at(image, 10, 20), left) and near(color_at(image, 30, 20), right)
    assert aspect(path) == 1


def test_css_gradients_and_use_show_as_in_a_browser(place):
    item = place(
        f'{HEAD}<style>.a {{fill: url(#g)}}</style><defs><linearGradient id="g"><stop offset=".2" stop-color="red"/>'
        '<stop offset=".8" stop-color="blue"/></linearGradient><rect id="r" class="a" width="40" height="20"/></defs>'
        '<use xlink:href="#r" y="20"/></svg>'
    )
    image = pixels(page_of(item))
    for x, y, color in ((3, 30, RED), (37, 30, BLUE), (20, 30, (128, 0, 128)), (20, 10, WHITE)):
        assert near(color_at(image, x, y), color)


@pytest.mark.parametrize(
    "data",
    [
        b'\xef\xbb\xbf\n<?xml version="1.0"?><svg width="2cm" height="20mm"><circle r="150" fill="red"/></svg>',
        gzip.compress(f'{HEAD}<rect width="40" height="40" fill="red"/></svg>'.encode()),
        f'{HEAD}<rect width="40" height="40" fill="red"/></svg>'.encode("utf-16"),
        f'<!DOCTYPE svg [<!ENTITY c "red">]>{HEAD}<rect width="40" height="40" fill="&c;"/></svg>'.encode(),
        saved(Image.new("RGB", (9, 9), RED), "WEBP"),
        saved(Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG"),
        saved(Image.new("RGB", (1, 1), RED).convert("P"), "PNG"),
    ],
    ids=["marked-svg", "svgz", "utf-16", "entity", "webp", "cmyk", "palette"],
)
def test_a_picture_is_known_by_its_content_not_its_name(place, data):
    page = page_of(place(data, ".jpg"))
    assert near(color_at(pixels(page), 20, 20), RED)
    assert mean_darkness(pixels(with_ink(page, "saver"))) < mean_darkness(pixels(page))
    assert PdfWriter().pdf([with_ink(page, "outline")]) != PdfWriter().pdf([page])


def test_sixteen_bit_grey_is_not_washed_out(place):
    item = place(saved(Image.new("I;16", (9, 9), 0x4000), "PNG"))
    assert near(color_at(pixels(page_of(item)), 20, 20), (64, 64, 64))


def test_a_photo_is_turned_as_its_tag_says_scaled_down_and_stripped(place):
    tags = Image.Exif()
    tags.update({0x0112: 6, 0x010E: "our secret garden"})  # 6: a quarter turn clockwise
    item = place(saved(red_left_of_blue((3000, 1500)), "JPEG", exif=tags, comment="our secret garden"), ".jpg")
    image = pixels(page_of(item))
    assert (
        near(color_at(image, 20, 8), RED)
        and near(color_at(image, 20, 32), BLUE)
        and near(color_at(image, 4, 20), WHITE)
    )
    assert 40 / 25.4 * 300 <= item.items[0].bitmap.image.height < 700
    assert b"secret" not in PdfWriter().pdf([page_of(item)])


def test_a_changed_file_is_read_again(tmp_path):
    icon = Icon("mine", "user", (tmp_path / "a.png",))
    for size in ((80, 40), (400, 100)):
        red_left_of_blue(size).save(icon.files[0])
        assert aspect(icon) == size[0] / size[1]


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 9}">' for n in range(1, 12))
COPIES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
BAD = {
    "empty": (b"", "damaged"),
    "text": (b"%PDF-1.4", "no SVG, PNG"),
    "page": (b"<html><p>Not found</p></html>", "no SVG, PNG"),
    "heic": (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
    "cut-png": (saved(red_left_of_blue(), "PNG")[:-60], "damaged"),
    "cut-jpeg": (saved(red_left_of_blue((400, 400)), "JPEG")[:-900], "damaged"),
    "large": (png_header(7100, 7100), "50 megapixels"),
    "vast": (png_header(90_000, 90_000), "50 megapixels"),
    "clear": (saved(Image.new("RGBA", (5, 5)), "PNG"), "shows nothing"),
    "cut-svg": (f"{HEAD}\n<g>\n</svg>", "line 3"),
    "blank": (f"{HEAD}</svg>", "shows nothing"),
    "sizeless": ("<svg><rect width='5' height='5'/></svg>", "how large"),
    "entities": (f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>{HEAD}<text>&e11;</text></svg>', "too many parts"),
    "copies": (f'{HEAD}<rect id="g0" width="1" height="1"/>{COPIES}</svg>', "too many parts"),
    "loop": (f'{HEAD}<g id="a"><use href="#a"/></g></svg>', "too many parts"),
    "deep": (HEAD + "<g>" * 5000 + "</g>" * 5000 + "</svg>", "too many parts"),
    "swollen": (gzip.compress(b"<svg>" + b" " * 11_000_000, 1), "10 MB"),
    "entity-file": (f'<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>{HEAD}<text>&e;</text></svg>', "another file"),
    "image-file": (f'{HEAD}<image xlink:href=" other.png" width="9" height="9"/></svg>', "another file"),
    "use-file": (f'{HEAD}<use href="other.svg#a"/></svg>', "another file"),
    "paint-file": (f'{HEAD}<rect width="9" height="9" fill="url(other.svg#a)"/></svg>', "another file"),
    "style-file": (f'<?xml-stylesheet href="other.css"?>{HEAD}</svg>', "another file"),
    "svg-inside": (f'{HEAD}<image href="data:image/svg+xml,%3Csvg/%3E"/></svg>', "another drawing"),
    "large-inside": (
        f'{HEAD}<image href="data:image/png;base64,{base64.b64encode(png_header(9000, 9000)).decode()}"/></svg>',
        "50 megapixels",
    ),
    "variables": (f'{HEAD}<rect width="9" height="9" fill="var(--c)"/></svg>', "newer CSS"),
    "letters": (f"{HEAD}<text y='20'>漢</text></svg>", "漢"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_picture_is_an_error_at_its_line(place, name):
    data, words = BAD[name]
    with pytest.raises(GameError) as raised:
        place(data)
    [finding] = raised.value.findings
    assert finding.where == Where("mine.yaml", 3) and finding.suggestion
    assert "my picture" in finding.message and words in finding.message


def test_a_style_sheet_in_another_file_is_not_read(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (sheet := tmp_path / "other.css").write_text("rect {fill: blue}", encoding="utf-8")
    imports = f'<style>@import url("{sheet.as_uri()}"); @import "other.css";</style>'
    head = HEAD.replace(">", ' style="background: blue">')
    image = pixels(page_of(place(f'{head}{imports}<rect width="20" height="40" fill="red"/></svg>')))
    assert near(color_at(image, 10, 20), RED) and near(color_at(image, 30, 20), BLUE)


def test_a_missing_picture_is_an_error(tmp_path):
    with pytest.raises(GameError, match=r"gone\.png is missing"):
        picture(Icon("gone", "user", (tmp_path / "gone.png",)), WHOLE)


def test_painting_is_stopped_when_it_takes_too_long(place, monkeypatch):
    monkeypatch.setattr(user_svg, "MAX_SECONDS", 0)
    with pytest.raises(GameError, match="too long"):
        place(f'{HEAD}<text y="20">Hi</text></svg>')


SNIPPETS = ["1e999", "-", "nan", "inf", "0", "1e-320", "999999", "z", "A", "%", '"', "<g>", " ", "(", "#", "99e4 ", "é"]


def test_mangled_svg_is_drawn_or_refused(place, monkeypatch):
    monkeypatch.setattr(user_svg, "painted", lambda root, side: saved(red_left_of_blue(), "PNG"))
    chance, drawn = random.Random(8), 0
    for _ in range(400):
        text = f"{HEAD}{chance.choice(PLAIN)}</svg>"
        for _ in range(chance.randint(1, 3)):
            at = chance.choice([index for index, character in enumerate(text) if character.isdigit()])
            text = text[:at] + chance.choice(SNIPPETS) + text[at + chance.randint(0, 2) :]
        try:
            page = page_of(place(text))
        except GameError as error:
            assert error.findings[0].where.line == 3
        else:
            assert PdfWriter().pdf([page, with_ink(page, "outline")]).startswith(b"%PDF")
            drawn += 1
    assert 100 < drawn < 400


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_mangled_pixels_are_drawn_or_refused(place, kind):
    chance, whole = random.Random(3), saved(red_left_of_blue((16, 8)), kind)
    for _ in range(40):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.choice([0, 1, 2, 255])
        try:
            assert place(bytes(data)).source == "user"
        except GameError as error:
            assert error.findings[0].where.line == 3


@pytest.mark.parametrize(
    "body",
    [
        '<rect width="50%" height="9"/>',
        '<path d="M0 0L5"/>',
        '<g filter="url(#f)"/>',
        '<g opacity=".5"><g><circle r="9"/><circle r="5"/></g></g>',
        '<style>g circle {fill: red}</style><g><circle r="9"/></g>',
        '<style>@media print {circle {fill: red}}</style><circle r="9"/>',
        '<style>circle {r: 20px}</style><circle r="9"/>',
        '<style>circle {stroke-linecap: round !important}</style><circle r="9"/>',
        '<linearGradient id="g"><use href="#g"/></linearGradient>',
        pytest.param(f'<path id="p" d="M0 0{"h1v1" * 5000}"/>' + '<use href="#p"/>' * 9000, id="many long copies"),
        '<symbol id="s" viewBox="0 0 9 9"><circle r="9"/></symbol><use href="#s"/>',
        '<clipPath id="c"><path d="M0 0h9v9zM2 1h5v5z"/></clipPath><circle r="9" clip-path="url(#c)"/>',
    ],
)
def test_the_plain_reader_declines_what_it_would_draw_wrongly(body):
    with pytest.raises(ValueError):
        read_svg(simplified(fromstring(f"{HEAD}{body}</svg>")), "user")


@pytest.mark.parametrize("data", ["M1 2L-3.5 4C1 2 3 4 5 6ZM7 8L9 10", "M 1,2 -3.5,4 C1 2 3 4 5 6 z M7 8 l2 2"])
def test_a_path_reads_the_same_however_it_is_spelled(data):
    steps = (("M", 1, 2), ("L", -3.5, 4), ("C", 1, 2, 3, 4, 5, 6), ("Z",), ("M", 7, 8), ("L", 9, 10))
    assert read_path(data) == steps
