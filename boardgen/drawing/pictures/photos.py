"""Reading PNG, JPEG and WebP files as a browser shows them, at no more than print size."""

import io
import struct
import warnings
from contextlib import suppress

from PIL import Image, ImageOps, UnidentifiedImageError

from boardgen.drawing.bitmaps import Bitmap

MAX_PIXELS = 50_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)


class BadPicture(Exception):
    """What is wrong, worded to follow "The picture NAME", and how to mend it."""

    def __init__(self, problem: str, remedy: str = "Open it in a picture program, and save it again as PNG.") -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy


def opened(data: bytes) -> Image.Image:
    """The picture with only its header read. It is known by its content, whatever its name ends in."""
    too_large = BadPicture(f"has more than {MAX_PIXELS // 10**6} megapixels", "Save a smaller copy, and name that.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        if data[4:8] == b"ftyp":
            raise BadPicture("is in a phone's own format (HEIC or AVIF)", "Export it as JPEG, and name that.") from None
        raise BadPicture("is damaged, or is no SVG, PNG, JPEG or WebP picture") from None
    except _DAMAGE:
        raise BadPicture("is damaged") from None
    if image.width * image.height > MAX_PIXELS:
        raise too_large
    return image


def read_bitmap(data: bytes, side: int) -> Bitmap:
    """The picture upright, in sRGB, and at most `side` pixels long."""
    image = opened(data)
    lossy = image.format in ("JPEG", "MPO", "WEBP")
    try:
        with warnings.catch_warnings(action="ignore"):
            image.draft(None, (side, side))
            image.load()
            with suppress(*_DAMAGE):  # a browser ignores a garbled tag too
                ImageOps.exif_transpose(image, in_place=True)
            profile = image.info.get("icc_profile")
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda value: value / 257).convert("L")
            mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
            image = image if image.mode == mode else image.convert(mode)
            image.thumbnail((side, side), Image.Resampling.LANCZOS)
    except _DAMAGE:
        raise BadPicture("is damaged or incomplete") from None
    if profile:
        image = _in_srgb(image, profile)
    if image.mode == "CMYK" or (image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)):
        image = image.convert("RGB")
    if image.mode == "RGBA" and not image.getbbox():
        raise BadPicture("shows nothing", "Check that you saved the right layer.")
    image.info = {}  # where a photo was taken is not for passing on
    return Bitmap(image, photo=image.mode == "RGB" and (lossy or image.getcolors(30_000) is None))


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError, *_DAMAGE):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        return (
            ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
            or image
        )
    return image
