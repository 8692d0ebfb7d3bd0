"""Which part of a picture is shown, where it is cut to another shape. Spots and parts are in shares of the whole."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from boardgen.drawing.plane import Box, Point

WHOLE = Box(0, 0, 1, 1)
EYE_LEVEL = (0.5, 0.45)
"""Where the focus goes in a frame: a face looks best a little above the middle."""
_SIDE = 80
"""In pixels: the size at which a photo is searched."""
_CROWN = 0.04
"""How far above the spot that is found the focus goes, to keep hair and hat."""
_Map = NDArray[np.float64]


def part_round(focus: Point, width: float, height: float, aim: Point = EYE_LEVEL) -> Box:
    """The part of this size that has the focus as near to its own spot `aim` as the picture's edges allow."""
    x = min(max(focus[0] - aim[0] * width, 0), 1 - width)
    y = min(max(focus[1] - aim[1] * height, 0), 1 - height)
    return Box(x, y, width, height)


def window(own: float, wanted: float, focus: Point, aim: Point = EYE_LEVEL) -> Box:
    """The largest part with the `wanted` ratio of width to height, of a picture that has its `own`."""
    return part_round(focus, min(1, wanted / own), min(1, own / wanted), aim)


def pixels_of(part: Box, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of a part, which has a pixel at least."""
    width, height = max(1, round(part.width * size[0])), max(1, round(part.height * size[1]))
    left, top = min(round(part.x * size[0]), size[0] - width), min(round(part.y * size[1]), size[1] - height)
    return left, top, left + width, top + height


def likely_focus(image: Image.Image) -> Point:
    """Where a photo is sharp, unlike its edges, and the hue of skin. Of equal spots the higher wins: a head."""
    small = image.reduce(max(1, max(image.size) // _SIDE)).convert("RGB")
    across, down = (max(8, round(_SIDE * side / max(image.size))) for side in image.size)
    small = small.resize((across, down), Image.Resampling.BOX)
    colors = np.asarray(small.convert("YCbCr"), float)
    contrast = np.hypot(*np.gradient(np.log(colors[:, :, 0] + 25)))  # as a ratio, or a dark face would seem blurred
    detail = _scaled(_blurred(np.minimum(contrast, 0.14), 2))
    rim = np.concatenate([colors[0], colors[:, 0], colors[:, -1]])
    apart = np.linalg.norm((colors - np.median(rim, axis=0)) * (0.5, 1, 1), axis=2)
    unusual = _scaled(_blurred(apart, 2))
    skin = _skin(np.asarray(small, float)) * np.clip(apart / 4 - 0.5, 0, 1)  # a wall of sand or wood is no face
    face = _blurred(skin, 2.5) * (1 - skin.mean()) ** 2
    xs, ys = (np.arange(across) + 0.5) / across, (np.arange(down)[:, None] + 0.5) / down
    likely = np.exp(-((xs - 0.5) ** 2) / 0.5 - (ys - 0.25) ** 2 / 0.4)
    worth = _scaled(detail * (0.2 + unusual + 5 * face) * likely) ** 6
    if not worth.any():
        return EYE_LEVEL
    row, column = np.unravel_index(_blurred(worth, 3).argmax(), worth.shape)
    far = np.hypot(np.arange(across) - column, np.arange(down)[:, None] - row) / min(across, down)
    worth *= far < 0.6  # two subjects that no square can hold: one of them, and not the gap between
    return float((worth * xs).sum() / worth.sum()), max(0, float((worth * ys).sum() / worth.sum()) - _CROWN)


def _skin(colors: _Map) -> _Map:
    """How like skin each pixel is. It goes by the ratios of red, green and blue, and not by how light they are."""
    red, green, blue = np.log(colors + 1).transpose(2, 0, 1)
    warmth = red - blue
    hue = (red - green) / np.maximum(warmth, 0.01)  # 0 is yellow and 1 is red
    is_warm = np.clip((warmth - 0.03) / 0.06, 0, 1) * np.exp(-((warmth / 1.05) ** 8))
    return np.asarray(is_warm * np.exp(-(((hue - 0.55) / 0.32) ** 6)) * (colors[:, :, 0] > 24))


def _scaled(values: _Map) -> _Map:
    return values / (values.max() or 1)


def _blurred(values: _Map, radius: float) -> _Map:
    def bell(count: int) -> _Map:
        weights: _Map = np.exp(-(((np.arange(count)[:, None] - np.arange(count)) / radius) ** 2) / 2)
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    down = np.einsum("ij,jk", bell(values.shape[0]), values)  # `@` would wake threads, which costs more than the sum
    return np.asarray(np.einsum("ij,kj", down, bell(values.shape[1])))


def paper_round(image: Image.Image) -> str | None:
    """The colour of its edges if they are nearly white all round, as those of a scanned drawing or a diagram are."""
    small = np.asarray(image.reduce(max(1, max(image.size) // 200)).convert("RGB"))
    rim = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]])
    if (rim.min(axis=1) > 205).mean() < 0.93:
        return None
    return "#" + bytes(np.median(rim, axis=0).astype(np.uint8)).hex()
