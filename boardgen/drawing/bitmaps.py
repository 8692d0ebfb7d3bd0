"""Pixels at print size: packed for a file, paler for `saver` ink, and traced for `outline`."""

from __future__ import annotations

import hashlib
import io
from dataclasses import dataclass
from functools import cached_property, reduce

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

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

    @property
    def alpha(self) -> Image.Image | None:
        return self.image.getchannel("A") if self.image.mode.endswith("A") else None

    def reduced(self, side: int) -> Bitmap:
        """At most `side` pixels long."""
        if max(self.image.size) <= side:
            return self
        width, height = (max(1, round(length * side / max(self.image.size))) for length in self.image.size)
        return Bitmap(self.image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=1.2), self.photo)

    def _on_white(self) -> Image.Image:
        paper = Image.new("RGB", self.image.size, "white")
        paper.paste(self.image.convert("RGB"), mask=self.alpha)
        return paper

    @cached_property
    def lightened(self) -> Bitmap:
        darkness = 1 - ImageStat.Stat(self._on_white().convert("L")).mean[0] / 255
        curve = max(0.4, 1 - darkness)  # lifts the middle tones most, so that the darkest details still show
        pale = self.image.convert("RGB").point(lambda value: round(90 + 165 * (value / 255) ** curve))
        if alpha := self.alpha:
            pale.putalpha(alpha)
        return Bitmap(pale, self.photo)

    @cached_property
    def traced(self) -> Bitmap:
        """Black wherever a colour is darker than those around it, which finds both edges and pen strokes."""
        radius = min(2.2, max(0.8, max(self.image.size) / 320))
        paper = self._on_white()
        near, far = (paper.filter(ImageFilter.GaussianBlur(radius * times)) for times in (0.9, 1.9))
        depth = reduce(ImageChops.lighter, ImageChops.subtract(far, near).split())
        counts = depth.histogram()
        limit = next(level for level in range(3, 256) if sum(counts[level + 1 :]) <= _TRACED_SHARE * sum(counts))
        lines = depth.point(lambda value: 0 if value > limit else 255).filter(ImageFilter.MedianFilter(3))
        alpha = self.alpha
        solid = alpha.point(lambda value: 255 * (value > 127)) if alpha else Image.new("L", paper.size, 255)
        if alpha or not _on_plain_paper(paper):
            rim = round(1.5 * radius)
            inner = ImageOps.expand(solid, rim, 0).filter(ImageFilter.BoxBlur(rim))
            inner = ImageOps.crop(inner, rim).point(lambda value: 255 * (value > 250))
            lines = ImageChops.darker(lines, ImageChops.lighter(inner, ImageOps.invert(solid)))
        if alpha:
            lines.putalpha(ImageChops.lighter(solid, ImageOps.invert(lines)))
        return Bitmap(lines)


def _on_plain_paper(image: Image.Image) -> bool:
    """Whether it is white all round, as a scanned drawing is. Anything else gets a line round it."""
    rim = ImageOps.expand(Image.new("L", (max(0, image.width - 2), max(0, image.height - 2))), 1, 255)
    return ImageStat.Stat(image.convert("L"), rim.crop((0, 0, *image.size))).mean[0] > 235
