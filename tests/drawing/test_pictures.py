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
from boardgen.drawing.pictures import svg_painting, user_pictures
from boardgen.drawing.pictures.fitted import aspect, picture
from boardgen.drawing.pictures.recent import Recent
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Raster
from boardgen.drawing.shapes import bounds, walk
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
    body += '<path d="M0 0h.1v.1zM40 40h-.1v-.1z"/>'  # so that nothing is trimmed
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
    own = Icon("own", "own", (path,))
    page = page_of(picture(own, WHOLE, mirror=True, recolor={"#00ff00": "#ff0000"}))
    for ink, left, right in (("color", BLUE, RED), ("saver", WHITE, RED), ("outline", WHITE, (0, 0, 0))):
        image = pixels(with_ink(page, ink))
        assert near(color_at(image, 10, 20), left) and near(color_at(image, 30, 20), right)
    assert aspect(own) == 1


def test_each_of_many_photos_is_decoded_once(tmp_path, monkeypatch):
    read, decoded = user_pictures.read_bitmap, []
    monkeypatch.setattr(user_pictures, "read_bitmap", lambda *args, **more: decoded.append(1) or read(*args, **more))
    photo = saved(Image.new("RGB", (500, 300), "red"), "JPEG")
    icons = [Icon("photo", "user", (tmp_path / f"{number}.jpg",)) for number in range(30)]
    for icon in icons:
        icon.files[0].write_bytes(photo)
        aspect(icon)
    for icon in icons:
        picture(icon, WHOLE)
    assert len(decoded) == 30


def test_the_picture_that_was_used_longest_ago_makes_room():
    recent = Recent(room=10)
    for name in "ab":
        recent.keep(name, name.upper(), 4)
    recent.find("a")
    recent.keep("c", "C", 4)
    assert [recent.find(name) for name in "abc"] == ["A", None, "C"]
    recent.keep("huge", "H", 99)
    assert [recent.find(name) for name in ("a", "c", "huge")] == [None, None, "H"]


def test_css_gradients_and_use_show_as_in_a_browser(place):
    item = place(
        f'{HEAD}<style>.a {{fill: url(#g)}}</style><defs><linearGradient id="g"><stop offset=".2" stop-color="red"/>'
        '<stop offset=".8" stop-color="blue"/></linearGradient><rect id="r" class="a" width="40" height="20"/></defs>'
        '<use xlink:href="#r" y="20"/><rect width="1" height="1"/></svg>'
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


def inside(data, label=""):
    return f"data:{label};base64,{base64.b64encode(data).decode()}"


HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAchtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAADRpbG9jAAAA"
    "AERAAAIAAQAAAAAB7AABAAAAAAAAAIcAAgAAAAACcwABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZl"
    "AgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAABB2lwcnAAAADmaXBjbwAAAHZodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH/"
    "/wNwAAADAJAAAAMAAAMAHroCQGEAAQAqQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbq5Ka5uAhoMCAAAAMDIAAAAwAhYgABAAZEAcFzwIkAAAATY29s"
    "cm5jbHgAAQANAAaAAAAAFGlzcGUAAAAAAAAAQAAAAEAAAAAoY2xhcAAAAEAAAAABAAAAIAAAAAEAAAAAAAAAAv///+AAAAACAAAAEHBpeGkAAAAA"
    "AwgICAAAAAlpcm90AwAAABlpcG1hAAAAAAAAAAEAAQaBAgMFhIYAAAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAALNtZGF0AAAAgygBrwngPfMi"
    "///yPzf//LDOy/vFxFe//8dbw7/Ulg//5BV6YSgwK4fJZOV/OjuvTe0nzRSLF6VXROUsfyV5YE0dz5ScPKu0k7mrR5Zm03rO8lbypFTqxOw5etvY"
    "1hyVJ2YWxFMxWkiECHU6E8t7/aXrC6g/pw39+aqK+UFz2Mj7hoeOAAAABkV4aWYAAE1NACoAAAAIAAEBEgADAAAAAQAGAAAAAAAA"
)
"""`red_left_of_blue((64, 32))`, to be shown a quarter turn clockwise. pi-heif cannot write such a file."""
PATTERN = '<pattern id="p" width="9" height="9"><image width="9" height="9" href="other.png"/></pattern>'
LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 9}">' for n in range(1, 12))
COPIES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
BAD = {
    "empty": (b"", "damaged"),
    "text": (b"%PDF-1.4", "no SVG, PNG"),
    "page": (b"<html><p>Not found</p></html>", "no SVG, PNG"),
    "heic": (b"\0\0\0\x18ftypheic" + bytes(40), "damaged"),
    "cut-png": (saved(red_left_of_blue(), "PNG")[:-60], "damaged"),
    "cut-jpeg": (saved(red_left_of_blue((400, 400)), "JPEG")[:-900], "damaged"),
    "large": (png_header(8400, 8400), "70 megapixels"),
    "vast": (png_header(90_000, 90_000), "70 megapixels"),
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
        "70 megapixels",
    ),
    "cut-heic": (HEIC[:-40], "damaged"),
    "cut-avif": (saved(red_left_of_blue(), "AVIF")[:-20], "damaged"),
    "cut-inside": (f'{HEAD}<image href="{inside(saved(red_left_of_blue(), "PNG")[:-60])}"/></svg>', "that is damaged"),
    "unlabelled-svg": (f'{HEAD}<image href="{inside(b"<svg/>", "image/png")}"/></svg>', "another drawing"),
    "packed-svg": (f'{HEAD}<image href="{inside(gzip.compress(b"<svg/>"))}"/></svg>', "that is damaged"),
    "used-file": (f'{HEAD}{PATTERN}<rect width="9" height="9" fill="url(#p)"/></svg>', "another file"),
    "styled-file": (f'{HEAD}{PATTERN}<style>rect {{fill: url("#p")}}</style><rect width="9"/></svg>', "another file"),
    "hidden-file": (f'{HEAD}<g display="none"><image id="i" href="a.png"/></g><use href="#i"/></svg>', "another file"),
    "default-file": (f'<!DOCTYPE svg [<!ATTLIST image href CDATA "a.png">]>{HEAD}<image/></svg>', "another file"),
    "defaults": (f'<!DOCTYPE svg [<!ATTLIST g a CDATA "{"a" * 9000}">]>{HEAD}{"<g/>" * 9000}</svg>', "too many parts"),
    "variable-loop": (f'{HEAD}<style>svg {{--a: var(--a)}}</style><rect fill="var(--a)"/></svg>', "too many parts"),
    "local-variable": (f'{HEAD}<g style="--a: red"><rect fill="var(--a, blue)"/></g></svg>', "newer CSS"),
    "text-box": (
        f"{HEAD}<flowRoot><flowRegion><rect/></flowRegion><flowPara>Hi</flowPara></flowRoot></svg>",
        "text box",
    ),
    "unseen": (f'{HEAD}<rect width="9" height="9" opacity="0"/></svg>', "shows nothing"),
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


def shown(item, x=20, y=20):
    return color_at(pixels(page_of(item)), x, y)


@pytest.mark.parametrize(
    ("sheet", "attributes", "color"),
    [
        ("", 'style="fill:#00f;fill:color(display-p3 1 0 0)"', RED),
        ("", 'fill="color(srgb 0 .5 1)"', (0, 128, 255)),
        ("", 'style="FILL: light-dark(rgb(255, 0, 0), var(--dark))"', RED),
        ("rect {fill: oklch(62.8% 0.2577 29.23)}", "", RED),
        ("", 'fill="hwb(240 0% 0%)"', BLUE),
        ("", 'fill="hsl(0deg 100% 50% / 100%)"', RED),
        ("", 'fill="color-mix(in srgb, red 25%, blue)"', (64, 0, 191)),
        ("", 'fill="red" style="fill: reddish"', RED),
        ("", 'style="fill: red; fill: rgb(from red r g calc(b))"', RED),
        ("", 'fill="#f00 icc-color(press, 0, 1, 1, 0)"', RED),
        ("", 'fill="var(--unset, red)"', RED),
        (":root {--a: red} @media (prefers-color-scheme: dark) {:root {--a: blue}}", 'fill="var(--a, lime)"', RED),
        ("rect {fill: blue} @supports (color: lab(0 0 0)) {rect {fill: lab(54.29 80.8 69.89)}}", "", RED),
    ],
)
def test_colours_are_chosen_as_a_browser_chooses_them(place, sheet, attributes, color):
    assert near(shown(place(f'{HEAD}<style>{sheet}</style><rect width="40" height="40" {attributes}/></svg>')), color)


def on_clear_ground():
    image = Image.new("RGBA", (900, 700))
    image.paste(red_left_of_blue(), (100, 50))
    image.putpixel((800, 600), (0, 0, 0, 1))
    return saved(image, "PNG")


HALVES = '<rect x="4" y="2" width="2" height="2" fill="red"/><rect x="6" y="2" width="2" height="2" fill="blue"/>'


@pytest.mark.parametrize(
    "data",
    [
        f'{HEAD}{HALVES}<circle cx="-9" cy="30" r="5"/><rect width="40" height="40" fill-opacity="0"/></svg>',
        f'{HEAD}<rect x="10%" y="5%" width="2%" height="2%" fill="red"/>'
        '<rect x="12%" y="5%" width="2%" height="2%" fill="blue"/></svg>',
        on_clear_ground(),
    ],
    ids=["vectors", "painted", "png"],
)
def test_a_picture_is_trimmed_to_what_is_drawn(place, data):
    item = place(data)
    assert (bounds(item).x, bounds(item).height) == pytest.approx((0, 20), abs=0.5)
    image = pixels(page_of(item))
    for x, y, color in ((1, 11, RED), (19, 29, RED), (21, 11, BLUE), (39, 29, BLUE), (20, 9, WHITE), (20, 31, WHITE)):
        assert near(color_at(image, x, y), color)


def test_trimming_keeps_the_tip_of_a_sharp_corner_in_the_box(place):
    item = place(f'{HEAD}<path d="M16 30L20 18 24 30z" stroke="black" stroke-width="4"/></svg>', box=Box(0, 10, 40, 20))
    _, top, _, bottom = pixels(page_of(item)).convert("L").point(lambda value: value < 200).getbbox()
    assert (top, bottom) == pytest.approx((40, 120), abs=2)


@pytest.mark.parametrize(
    ("outer", "own", "middle"),
    [("", "", RED), ("", 'clip-rule="evenodd"', WHITE), ('style="clip-rule: evenodd"', "", WHITE)],
)
def test_a_clip_follows_its_rule(place, outer, own, middle):
    clip = f'<g {outer}><clipPath id="c"><polygon {own} points="20,2 32,38 2,14 38,14 8,38"/></clipPath></g>'
    image = pixels(page_of(place(f'{HEAD}{clip}<rect width="40" height="40" fill="red" clip-path="url(#c)"/></svg>')))
    assert near(color_at(image, 20, 20), middle) and near(color_at(image, 20, 9), RED)


@pytest.mark.parametrize(
    ("outer", "own", "kept"),
    [
        ('xml:space="preserve"', 'space="preserve"', False),
        ("", 'xml:space="preserve"', True),
        ("", 'style="white-space: pre"', True),
    ],
)
def test_spaces_in_text_count_only_where_a_browser_keeps_them(place, outer, own, kept):
    text = f'<text {own} y="30" font-size="20">\n <title>漢</title>   <tspan>H</tspan></text>'
    item = place(f'{HEAD}<g {outer}><rect width="40" height="40" fill="white"/>{text}</g></svg>')
    left = pixels(page_of(item)).convert("L").point(lambda value: value < 99).getbbox()[0] / 4
    assert left > 15 if kept else left < 3


@pytest.mark.parametrize(
    ("before", "body"),
    [
        ('<!DOCTYPE svg [<!ATTLIST svg xmlns:a CDATA #FIXED "urn:a"><!ATTLIST g b CDATA #IMPLIED>]>', ""),
        ("", "<flowRoot><flowRegion/><flowPara>unplaced</flowPara></flowRoot>"),
        ("", "<flowRoot><flowRegion><rect/></flowRegion><flowPara/></flowRoot><foreignObject/>"),
        ("", "<switch><foreignObject>Hi</foreignObject><g/></switch>"),
        ("", PATTERN),
        ("", '<g style="display:none"><image href="sketch.png"/><text>漢</text></g>'),
        ("", '<style>.off {display: none}</style><g class="off"><image href="sketch.png"/></g>'),
        ("", '<color-profile xlink:href="press.icc"/><e:note xmlns:e="urn:e" href="a.txt"/>'),
    ],
)
def test_what_never_shows_is_no_reason_to_refuse(place, before, body):
    assert near(shown(place(f'{before}{HEAD}<rect width="40" height="40" fill="red"/>{body}</svg>')), RED)


@pytest.mark.parametrize(("kind", "label"), [("PNG", ""), ("JPEG", "image/png;charset=utf-8"), ("BMP", "image/bmp")])
def test_a_picture_inside_an_svg_is_known_by_its_content(place, kind, label):
    link = inside(saved(Image.new("RGB", (8, 8), RED), kind), label)
    assert near(shown(place(f'{HEAD}<image width="40" height="40" xlink:href="{link}"/></svg>')), RED)


def test_an_image_that_names_a_part_reads_no_file_of_that_name(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (8, 8), BLUE).save(tmp_path / "#a.png")
    body = '<rect width="40" height="40" fill="red"/><image width="40" height="40" href="#a.png"/>'
    body += '<filter id="f"><feImage href="#a.png"/></filter><rect width="40" height="40" fill="red" filter="url(#f)"/>'
    assert near(shown(place(f"{HEAD}{body}</svg>")), RED)


def test_phones_photos_print_upright(place):
    heic = place(HEIC)
    assert near(shown(heic, 20, 8), RED) and near(shown(heic, 20, 32), BLUE) and near(shown(heic, 4, 20), WHITE)
    assert near(shown(place(saved(red_left_of_blue(), "AVIF")), 8, 20), RED)
    assert near(shown(place(saved(Image.new("L", (8160, 6144), 64), "JPEG"))), (64, 64, 64))


def linear_grey_profile():
    white = struct.pack(">3i", 63190, 65536, 54061)
    header = struct.pack(">I4xI4s4s4s12x4s28x", 192, 0x02100000, b"mntr", b"GRAY", b"XYZ ", b"acsp") + white
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"kTRC", 176, 14)
    return header.ljust(128, b"\0") + tags + b"XYZ \0\0\0\0" + white + b"curv" + struct.pack(">4xIH2x", 1, 256)


@pytest.mark.parametrize(
    ("mode", "value", "kind"), [("L", 128, "JPEG"), ("LA", (128, 255), "PNG"), ("I;16", 0x8080, "PNG")]
)
def test_a_grey_profile_is_obeyed(place, mode, value, kind):
    data = saved(Image.new(mode, (9, 9), value), kind, icc_profile=linear_grey_profile())
    assert near(shown(place(data)), (188, 188, 188))  # half the light, in sRGB


@pytest.mark.parametrize(
    ("depth", "kind", "row", "clear"),
    [
        (16, 0, "4001 4000 4001", "4000"),
        (4, 0, "4740", "0007"),
        (16, 2, "404040404040 123456789abc 404040404040", "123456789abc"),
    ],
)
def test_the_clear_colour_of_a_png_is_clear_at_every_depth(place, depth, kind, row, clear):
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", 3, 1, depth, kind),
        b"tRNS" + bytes.fromhex(clear),
        b"IDAT" + zlib.compress(bytes.fromhex("00" + row)),
        b"IEND",
    )
    packed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    image = place(b"\x89PNG\r\n\x1a\n" + b"".join(packed)).items[0].bitmap.image
    assert list(image.getchannel("A").tobytes()) == [255, 0, 255] and near(image.getpixel((0, 0))[:3], (64, 64, 64))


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
    monkeypatch.setattr(svg_painting, "MAX_SECONDS", 0)
    with pytest.raises(GameError, match="too long"):
        place(f'{HEAD}<text y="20">Hi</text></svg>')


SNIPPETS = ["1e999", "-", "nan", "inf", "0", "1e-320", "999999", "z", "A", "%", '"', "<g>", " ", "(", "#", "99e4 ", "é"]


def test_mangled_svg_is_drawn_or_refused(place, monkeypatch):
    monkeypatch.setattr(svg_painting, "painted", lambda root, side: saved(red_left_of_blue(), "PNG"))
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
