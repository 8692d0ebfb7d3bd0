"""Users' own pictures as scene items, or an error at the line that names them."""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from boardgen.drawing.bitmaps import Bitmap
from boardgen.drawing.pictures.framing import EYE_LEVEL, WHOLE, likely_focus, paper_round, part_round, pixels_of, window
from boardgen.drawing.pictures.photos import JPEG_MARK, KINDS, BadPicture, exposed, read_bitmap
from boardgen.drawing.pictures.recent import Recent
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Raster, Shape
from boardgen.drawing.shapes import fitting, rect
from boardgen.drawing.svg.svg_extent import extent
from boardgen.drawing.svg.svg_reader import Drawing, read_svg
from boardgen.drawing.svg.svg_simplify import simplified
from boardgen.messages import msg
from boardgen.model.text import Icon
from boardgen.problems import Finding, GameError
from boardgen.reading.files import system_reason

MAX_BYTES = 200 * 10**6
MAX_SVG_BYTES = 10 * 10**6
_LEAST_SIDE, _MOST_SIDE = 400, 4500
"""In pixels. Between them the sizes go up in steps, so that a picture used in several places is stored once."""
_FIRST_SIDE = 500
"""A file is decoded once at this size or a little more, which serves for all that are no larger."""
_FIRST_SIDE_IF_SLOW = 1000
"""For all but a JPEG, which alone can be decoded quickly at a fraction of its size."""
_DPI, _DPI_WHEN_LARGE = 300, 190
_LARGE = 150.0
"""In mm. A picture that is longer than this is a ground, and is seen from further away."""
_ENOUGH = 0.7
"""The share of the wanted pixels that is not worth decoding a file again for."""

_Version = tuple[Path, int, int]
"""A file with its time and size, so that the preview sees it change."""
_FIRST_READS: Recent[Drawing | Bitmap] = Recent(room=60_000_000)
"""The room is in pixels: for 300 photos as JPEG, or 80 as HEIC. Vectors count by the size of their file."""


def user_picture(icon: Icon, box: Box, mirror: bool) -> Group:
    """All of it that its `zoom` leaves, as large as fits."""
    with _blaming(icon):
        version = _version(icon.files[0])
        drawing = _at_print_size(version, _zoomed(version, icon), WHOLE, box)
    return Group(drawing.items, fitting(drawing.box, box, mirror), key=f"picture:{version[0].name}", source="user")


def user_cutting(icon: Icon, box: Box, aim: Point, brighten: bool) -> Group:
    """Cut to fill the box, with its focus near to the spot `aim`, which is in shares of the box.

    Unless the file asks for that, a drawing on paper is not cut: its paper is made larger.
    """
    with _blaming(icon):
        version = _version(icon.files[0])
        if not (icon.crop or icon.focus or icon.zoom > 1) and (paper := _paper(version)):
            return Group((Shape(rect(box), paper, role="backdrop"), user_picture(icon, box, False)), source="user")
        part = _zoomed(version, icon)
        own, (x, y) = _shape(version, part), _focus(version, icon)
        focus = (x - part.x) / part.width, (y - part.y) / part.height
        cut = window(own.width / own.height, (box.width or 1) / (box.height or 1), focus, aim)
        drawing = _at_print_size(version, part, Box(*(round(share, 4) for share in cut)), box, brighten)
    across, down = box.width / drawing.box.width, box.height / drawing.box.height  # alike, but for half a pixel
    return Group(drawing.items, (across, 0, 0, down, box.x, box.y), key=f"picture:{version[0].name}", source="user")


def user_box(icon: Icon) -> Box:
    """The picture's shape, in units of its own."""
    with _blaming(icon):
        version = _version(icon.files[0])
        return _shape(version, _zoomed(version, icon))


def is_opaque(icon: Icon) -> bool:
    """Whether it is a file of pixels with no clear parts."""
    with _blaming(icon):
        return _is_opaque(_version(icon.files[0]))


@contextmanager
def _blaming(icon: Icon) -> Iterator[None]:
    try:
        try:
            yield
        except FileNotFoundError:
            raise BadPicture(msg("is missing"), msg("Check its name and its folder.")) from None
        except OSError as error:
            raise BadPicture(
                msg("cannot be read ({reason})", reason=system_reason(error)), msg("Check that you can open it.")
            ) from None
    except BadPicture as bad:
        message = msg("The picture {name} {problem}.", name=icon.files[0].name, problem=bad.problem)
        raise GameError([Finding(code="bad-file", message=message, suggestion=bad.remedy, where=icon.where)]) from None


def _version(path: Path) -> _Version:
    status = path.stat()
    if not path.is_file():
        raise BadPicture(msg("is not a file"), msg("Name an {kinds} file.", kinds=KINDS))
    if status.st_size > MAX_BYTES:
        raise BadPicture(
            msg("is larger than {most} MB", most=MAX_BYTES // 10**6), msg("Save a smaller copy, and name that.")
        )
    return path, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=256)
def _is_opaque(version: _Version) -> bool:
    found = _first_read(version, WHOLE)
    is_svg = _may_be_svg(_opening(version))
    return isinstance(found, Bitmap) and not (is_svg or found.alpha)


@lru_cache(maxsize=256)
def _paper(version: _Version) -> str | None:
    found = _first_read(version, WHOLE)
    return paper_round(found.image) if isinstance(found, Bitmap) and _is_opaque(version) else None


def _focus(version: _Version, icon: Icon) -> Point:
    return icon.focus or _found_focus(version)


@lru_cache(maxsize=256)
def _found_focus(version: _Version) -> Point:
    found = _first_read(version, WHOLE)
    return likely_focus(found.image) if isinstance(found, Bitmap) and _is_opaque(version) else EYE_LEVEL


def _zoomed(version: _Version, icon: Icon) -> Box:
    return WHOLE if icon.zoom == 1 else part_round(_focus(version, icon), 1 / icon.zoom, 1 / icon.zoom)


@lru_cache(maxsize=256)
def _shape(version: _Version, part: Box) -> Box:
    found = _first_read(version, part)
    return found.box if isinstance(found, Drawing) else _in_units(*found.image.size)


def _in_units(width: float, height: float) -> Box:
    return Box(0, 0, 100 * width / max(width, height), 100 * height / max(width, height))


def _at_print_size(version: _Version, part: Box, cut: Box, box: Box, brighten: bool = False) -> Drawing:
    """The `cut` of a `part`, with pixels enough for the box."""
    own = _shape(version, part)
    shown = Box(0, 0, own.width * cut.width or 1, own.height * cut.height or 1)
    length = max(shown.width, shown.height) * fitting(shown, box)[0]
    needed = max(min(length, _LARGE) * _DPI, length * _DPI_WHEN_LARGE) / 25.4
    steps = math.ceil(math.log(max(1, needed / _LEAST_SIDE), 1.4))
    return _drawing(version, part, cut, min(_MOST_SIDE, round(_LEAST_SIDE * 1.4**steps)), brighten)


@lru_cache(maxsize=192)
def _drawing(version: _Version, part: Box, cut: Box, side: int, brighten: bool) -> Drawing:
    """What is cut off a photo is not in the file at all."""
    found = _first_read(version, part)
    if isinstance(found, Drawing):
        return _clipped(found, cut)
    width, height = found.image.size
    has = max(width * cut.width, height * cut.height)
    if has < side * _ENOUGH:
        found = _read(version, min(2 * _MOST_SIDE, round(max(width, height) * side * _ENOUGH / max(1, has))), part)
        assert isinstance(found, Bitmap)
    bitmap = _cut(found, cut).reduced(side)
    bitmap = exposed(bitmap) if brighten else bitmap
    box = _in_units(*bitmap.image.size)
    return Drawing((Raster(bitmap, box),), box)


def _clipped(drawing: Drawing, part: Box) -> Drawing:
    if part == WHOLE:
        return drawing
    width, height = drawing.box.width, drawing.box.height
    kept = Box(part.x * width, part.y * height, part.width * width or 0.01, part.height * height or 0.01)
    box = _in_units(kept.width, kept.height)
    return Drawing((Group(drawing.items, fitting(kept, box), clip=rect(kept)),), box)


def _first_read(version: _Version, part: Box) -> Drawing | Bitmap:
    if (found := _FIRST_READS.find((version, part))) is None:
        found = _at_first_size(version, part)
        pixels = math.prod(found.image.size) if isinstance(found, Bitmap) else _FIRST_SIDE**2 + 4 * version[2]
        _FIRST_READS.keep((version, part), found, pixels)
    return found


def _at_first_size(version: _Version, part: Box) -> Drawing | Bitmap:
    opening = _opening(version)
    if opening.startswith(JPEG_MARK) or _may_be_svg(opening):
        return _read(version, _FIRST_SIDE, part)
    if part == WHOLE:
        return _read(version, _FIRST_SIDE_IF_SLOW, part)
    whole = _first_read(version, WHOLE)
    assert isinstance(whole, Bitmap)
    return _cut(whole, part)


def _cut(bitmap: Bitmap, part: Box) -> Bitmap:
    return bitmap if part == WHOLE else Bitmap(bitmap.image.crop(pixels_of(part, bitmap.image.size)), bitmap.photo)


def _opening(version: _Version) -> bytes:
    with version[0].open("rb") as file:
        return file.read(1000)


def _read(version: _Version, side: int, part: Box) -> Drawing | Bitmap:
    data = version[0].read_bytes()
    if (text := _svg_text(data)) is not None:
        from boardgen.drawing.pictures import svg_painting, user_svg

        root = user_svg.parse(text)
        if plain := _plain(root, user_svg.size_of(root)):
            return _clipped(plain, part)
        data = svg_painting.painted(root, min(_MOST_SIDE, round(side / _ENOUGH / part.width)))
    return read_bitmap(data, side, part=part)


def _may_be_svg(opening: bytes) -> bool:
    return opening.startswith(b"\x1f\x8b") or opening.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<")


def _svg_text(data: bytes) -> bytes | None:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, MAX_SVG_BYTES + 1)
        except zlib.error:
            raise BadPicture(msg("is damaged")) from None
    if not _may_be_svg(data[:1000]):
        return None
    if len(data) > MAX_SVG_BYTES:
        raise BadPicture(
            msg("is an SVG of more than {most} MB", most=MAX_SVG_BYTES // 10**6),
            msg("Export it as PNG, and name that."),
        )
    return data


def _plain(root: Element, page: Box) -> Drawing | None:
    """What is drawn as vectors, 100 units long whatever its own are, if it is plain enough."""
    try:
        simple = simplified(root)
        drawing = read_svg(simple, "user")
        if not (drawn := extent(drawing.items, page)):
            raise BadPicture(msg("shows nothing"), msg("Check that the drawing lies on its page."))
        longest, page_length = max(drawn.width, drawn.height), max(page.width, page.height)
        if longest < 2 or not 10 <= page_length <= 20_000:
            return None  # its numbers would be too fine or too large for a PDF
        if longest < 0.8 * page_length:  # the lines of `outline` ink are measured by the picture's size
            simple.set("viewBox", f"{drawn.x} {drawn.y} {drawn.width} {drawn.height}")
            drawing = read_svg(simple, "user")
    except ValueError:
        return None
    box = Box(0, 0, 100 * drawn.width / longest, 100 * drawn.height / longest)
    window = extent([Shape(rect(drawn.inset(-longest / 200)))], page) or page  # curves are measured only nearly
    return Drawing((Group(drawing.items, fitting(drawn, box), clip=rect(window)),), box)
