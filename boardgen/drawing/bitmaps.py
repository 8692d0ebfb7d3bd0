"""Pixels at print size: packed for a file, paler for `saver` ink, and traced for `outline`."""

from __future__ import annotations

import hashlib
import io
import zlib
from dataclasses import dataclass
from functools import cached_property, reduce

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

_SAVER_DARKNESS = 0.2
_TRACED_SHARE = 0.13
"""The most of a picture that its traced lines may cover."""


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An image in mode RGB or L, or either with alpha. A `photo` is stored as JPEG."""

    image: Image.Image
    photo: bool = False

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(repr((self.image.size, self.image.mode)).encode() + self.image.tobytes()).hexdigest()[:16]

    @cached_property
    def file(self) -> bytes:
        """As a JPEG file if it is a photo, and otherwise as a PNG."""
        file = io.BytesIO()
        self.image.save(file, "JPEG", quality=88) if self.photo else self.image.save(file, "PNG")
        return file.getvalue()

    @cached_property
    def layers(self) -> tuple[bytes, bytes | None]:
        """The colours and, if some of it is clear, the alpha channel, each compressed as a PDF wants it."""
        if self.photo:
            return self.file, None
        colors = zlib.compress(self.image.convert(self.image.mode.removesuffix("A")).tobytes())
        return colors, zlib.compress(alpha.tobytes()) if (alpha := self._alpha) else None

    @property
    def _alpha(self) -> Image.Image | None:
        return self.image.getchannel("A") if self.image.mode.endswith("A") else None

    def _on_white(self) -> Image.Image:
        paper = Image.new("RGB", self.image.size, "white")
        paper.paste(self.image.convert("RGB"), mask=self._alpha)
        return paper

    @cached_property
    def lightened(self) -> Bitmap:
        darkness = 1 - ImageStat.Stat(self._on_white().convert("L")).mean[0] / 255
        keep = min(0.8, max(0.35, _SAVER_DARKNESS / (darkness or 1)))
        pale = self.image.convert("RGB").point(lambda value: round(255 - (255 - value) * keep))
        if alpha := self._alpha:
            pale.putalpha(alpha)
        return Bitmap(pale, self.photo)

    @cached_property
    def traced(self) -> Bitmap:
        """Black wherever a colour is darker than those around it, which finds both edges and pen strokes."""
        radius = min(3.0, max(0.8, max(self.image.size) / 190))
        rim = round(6 * radius)
        bands = [*self._on_white().split(), *([ImageOps.invert(alpha)] if (alpha := self._alpha) else [])]
        depths = []
        for band in bands:
            band = ImageOps.expand(band, rim, 255)
            near, far = (band.filter(ImageFilter.GaussianBlur(radius * times)) for times in (0.8, 2))
            depths.append(ImageOps.crop(ImageChops.subtract(far, near), rim))
        depth = reduce(ImageChops.lighter, depths)
        counts = depth.histogram()
        limit = next(level for level in range(6, 256) if sum(counts[level + 1 :]) <= _TRACED_SHARE * sum(counts))
        lines = depth.point(lambda value: 0 if value > limit else 255).filter(ImageFilter.MedianFilter(3))
        if alpha:
            lines.putalpha(ImageChops.lighter(alpha.point(lambda value: 255 * (value > 127)), ImageOps.invert(lines)))
        return Bitmap(lines)
