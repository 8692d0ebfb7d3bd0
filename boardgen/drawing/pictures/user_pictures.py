"""Users' own pictures as scene items, or an error at the line that names them."""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from boardgen.drawing.bitmaps import Bitmap
from boardgen.drawing.pictures.photos import KINDS, BadPicture, read_bitmap
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Raster, Shape
from boardgen.drawing.shapes import fitting, rect
from boardgen.drawing.svg.svg_extent import extent
from boardgen.drawing.svg.svg_reader import Drawing, read_svg
from boardgen.drawing.svg.svg_simplify import simplified
from boardgen.problems import Finding, GameError, Where

MAX_BYTES = 200 * 10**6
MAX_SVG_BYTES = 10 * 10**6
_LEAST_SIDE, _MOST_SIDE = 400, 4500
"""In pixels. Between them the sizes go up in steps, so that a picture used in several places is stored once."""
_FIRST_SIDE = 560
"""A file is decoded once at this size or a little more, which serves for all that are no larger."""

_Version = tuple[Path, int, int]
"""A file with its time and size, so that the preview sees it change."""


def user_picture(path: Path, box: Box, mirror: bool, where: Where | None) -> Group:
    with _blaming(path, where):
        version = _version(path)
        drawing = _drawing(version, _LEAST_SIDE)
        needed = max(drawing.box.width, drawing.box.height) * fitting(drawing.box, box)[0] * 300 / 25.4
        if needed > _LEAST_SIDE and isinstance(drawing.items[0], Raster):
            steps = math.ceil(math.log(needed / _LEAST_SIDE, 1.4))
            drawing = _drawing(version, min(_MOST_SIDE, round(_LEAST_SIDE * 1.4**steps)))
    return Group(drawing.items, fitting(drawing.box, box, mirror), key=f"picture:{path.name}", source="user")


def user_box(path: Path, where: Where | None) -> Box:
    """The picture's shape, in units of its own."""
    with _blaming(path, where):
        return _drawing(_version(path), _LEAST_SIDE).box


@contextmanager
def _blaming(path: Path, where: Where | None) -> Iterator[None]:
    try:
        try:
            yield
        except FileNotFoundError:
            raise BadPicture("is missing", "Check its name and its folder.") from None
        except OSError as error:
            raise BadPicture(f"cannot be read ({error.strerror})", "Check that you can open it.") from None
    except BadPicture as bad:
        message = f"The picture {path.name} {bad.problem}."
        raise GameError([Finding(code="bad-file", message=message, suggestion=bad.remedy, where=where)]) from None


def _version(path: Path) -> _Version:
    status = path.stat()
    if not path.is_file():
        raise BadPicture("is not a file", f"Name an {KINDS} file.")
    if status.st_size > MAX_BYTES:
        raise BadPicture(f"is larger than {MAX_BYTES // 10**6} MB", "Save a smaller copy, and name that.")
    return path, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=128)
def _drawing(version: _Version, side: int) -> Drawing:
    found = _first_read(version)
    if isinstance(found, Bitmap) and side > max(_FIRST_SIDE, *found.image.size):
        found = _read(version, side)
    if isinstance(found, Drawing):
        return found
    bitmap = found.reduced(side)
    longest = max(bitmap.image.size)
    box = Box(0, 0, 100 * bitmap.image.width / longest, 100 * bitmap.image.height / longest)
    return Drawing((Raster(bitmap, box),), box)


@lru_cache(maxsize=24)
def _first_read(version: _Version) -> Drawing | Bitmap:
    return _read(version, _FIRST_SIDE)


def _read(version: _Version, side: int) -> Drawing | Bitmap:
    data = version[0].read_bytes()
    if (text := _svg_text(data)) is not None:
        from boardgen.drawing.pictures import svg_painting, user_svg

        root = user_svg.parse(text)
        if plain := _plain(root, user_svg.size_of(root)):
            return plain
        data = svg_painting.painted(root, side)
    return read_bitmap(data, side)


def _svg_text(data: bytes) -> bytes | None:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, MAX_SVG_BYTES + 1)
        except zlib.error:
            raise BadPicture("is damaged") from None
    if not data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<"):
        return None
    if len(data) > MAX_SVG_BYTES:
        raise BadPicture(f"is an SVG of more than {MAX_SVG_BYTES // 10**6} MB", "Export it as PNG, and name that.")
    return data


def _plain(root: Element, page: Box) -> Drawing | None:
    """What is drawn as vectors, 100 units long whatever its own are, if it is plain enough."""
    try:
        simple = simplified(root)
        drawing = read_svg(simple, "user")
        if not (drawn := extent(drawing.items, page)):
            raise BadPicture("shows nothing", "Check that the drawing lies on its page.")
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
