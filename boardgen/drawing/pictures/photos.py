"""Reading photos and other pixel files as a browser shows them, at little more than print size."""

import io
import math
import struct
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from itertools import accumulate

from PIL import Image, ImageChops, ImageOps, JpegImagePlugin, UnidentifiedImageError

from boardgen.drawing.bitmaps import Bitmap
from boardgen.drawing.pictures.framing import WHOLE, pixels_of
from boardgen.drawing.plane import Box
from boardgen.messages import listed, msg

MAX_PIXELS = 70_000_000
MAX_JPEG_PIXELS = 210_000_000
"""A JPEG is decoded at a fraction of its size, unless it is progressive."""
KINDS = listed(["SVG", "PNG", "JPEG", "HEIC", "WebP"])
_SAVE_AGAIN = msg("Open it in a picture program, and save it again as PNG.")
JPEG_MARK = b"\xff\xd8\xff"
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF")
_LOSSY = ("JPEG", "WEBP", "HEIF", "AVIF")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, RuntimeError, struct.error)
_DIM = 150
"""Of 255. A photo with nothing lighter than this is underexposed."""
_FAINTEST = 3
"""Of 255. An eraser leaves fainter traces, which do not print."""


class BadPicture(Exception):
    """What is wrong, worded to follow "The picture NAME", and how to mend it."""

    def __init__(self, problem: str, remedy: str = _SAVE_AGAIN) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy


def too_large(pixels: int) -> BadPicture:
    return BadPicture(
        msg("has more than {most} megapixels", most=pixels // 10**6), msg("Save a smaller copy, and name that.")
    )


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise too_large(MAX_PIXELS) from None
    except UnidentifiedImageError:
        raise BadPicture(msg("is damaged, or is no {kinds} picture", kinds=KINDS)) from None
    except _DAMAGE:
        raise BadPicture(
            msg("is damaged or incomplete"), msg("Copy it again from where it came, or name another.")
        ) from None


def opened(data: bytes) -> Image.Image:
    """The picture with only its header read. It is known by its content, whatever its name ends in."""
    image: Image.Image
    with _decoding():
        if data.startswith(JPEG_MARK):
            image = JpegImagePlugin.JpegImageFile(io.BytesIO(data))  # `Image.open` has a lower limit of its own
        elif data[4:8] == b"ftyp" and b"avi" not in data[8 : int.from_bytes(data[:4])]:
            from pi_heif import HeifImageFile

            image = HeifImageFile(io.BytesIO(data))
        else:
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    most = MAX_JPEG_PIXELS if image.format == "JPEG" and not image.info.get("progressive") else MAX_PIXELS
    if image.width * image.height > most:
        raise too_large(most)
    return image


def read_bitmap(data: bytes, side: int, trim: bool = True, part: Box = WHOLE) -> Bitmap:
    """A part of it, upright, in sRGB, without clear margins, shrunk by a whole factor to under twice `side`."""
    image = opened(data)
    lossy = image.format in _LOSSY
    with _decoding():
        share = side / max(image.size) / part.width
        image.draft(None, (math.ceil(image.width * share), math.ceil(image.height * share)))
        image.load()
        with suppress(*_DAMAGE):  # a browser ignores a garbled tag too
            ImageOps.exif_transpose(image, in_place=True)
        profile = image.info.get("icc_profile")
        image = _in_eight_bits(image, data[24]) if image.format == "PNG" else image
        mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        if trim and mode == "RGBA":
            image = image.crop(drawn_part(image))
        left, top, right, bottom = kept = pixels_of(part, image.size)
        image = image.reduce(max(1, max(right - left, bottom - top) // side), kept)  # a copy, which lets go of the file
    if profile:
        image = _in_srgb(image, profile)
    if image.mode == "CMYK" or (image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)):
        image = image.convert("RGB")
    image.info = {}  # where a photo was taken is not for passing on
    return Bitmap(image, photo=image.mode == "RGB" and (lossy or image.getcolors(30_000) is None))


def exposed(bitmap: Bitmap) -> Bitmap:
    """Brighter, if it is a photo whose very highlights are dim. Paper would show it darker still than a screen."""
    if not bitmap.photo:
        return bitmap
    counts = [*accumulate(reduce(ImageChops.lighter, bitmap.image.split()).histogram())]
    highlights = bisect_left(counts, counts[-1] * 0.995)
    if highlights >= _DIM:
        return bitmap
    gain = min(2.0, _DIM * 1.3 / max(1, highlights))
    return Bitmap(bitmap.image.point(lambda value: min(255, round(value * gain))), photo=True)


def drawn_part(image: Image.Image) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of what is not clear."""
    if part := image.getchannel("A").point(lambda alpha: alpha > _FAINTEST).getbbox():
        return part
    raise BadPicture(
        msg("shows nothing"), msg("Check that you saved the right layer, and that the drawing lies on its page.")
    )


def _in_eight_bits(png: Image.Image, depth: int) -> Image.Image:
    """Pillow scales most pixels to eight bits, but leaves the colour that stands for "clear" at the file's depth."""
    clear = png.info.get("transparency")
    if png.mode.startswith("I"):
        deep = png.convert("I")
        grey = deep.point([round(value / 257) for value in range(2**16)], "L")
        if grey.info.pop("transparency", None) is not None:
            grey.putalpha(deep.point([255 * (value != clear) for value in range(2**16)], "L"))
        return grey
    if png.mode == "RGB" and depth == 16 and clear:
        png.info["transparency"] = tuple(value >> 8 for value in clear)
    elif png.mode == "L" and depth < 8 and clear and clear < 2**depth:
        png.info["transparency"] = clear * 255 // (2**depth - 1)
    return png


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """A profile that is damaged, or is for another kind of picture, is ignored."""
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError, *_DAMAGE):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        colors = image.convert("RGB") if image.mode == "RGBA" else image
        if source.profile.xcolor_space == "GRAY":
            grey = colors.convert("L")
            colors = colors if ImageChops.difference(grey.convert(colors.mode), colors).getbbox() else grey
        if shown := ImageCms.profileToProfile(colors, source, ImageCms.createProfile("sRGB"), outputMode="RGB"):
            if image.mode == "RGBA":
                shown.putalpha(image.getchannel("A"))
            return shown
    return image
