"""The outlines that a title's plate can have, and boxes on them."""

import math
from collections.abc import Callable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.surfaces import enclosed, outline_of, region

_BAYS = ((78, 0.035, 0.75), (292, 0.05, 0.6), (222, 0.04, 0.9), (8, 0.06, 0.7), (160, 0.03, 0.3))
"""Of a pond: the direction in degrees, the breadth and the depth of each."""


def shrunk_into(box: Box, face: BaseGeometry, bevel: float, bays: bool = False) -> Box:
    """The largest part of the box that lies on the face, but for its corners, `bevel` of its shorter side deep.

    With `bays`, which reach in between the corners, the middles of its top and bottom should lie on the face too.
    """
    cuts = np.linspace(0, 0.2, 8)
    right, left, top, bottom = np.meshgrid(cuts, cuts, cuts, cuts, indexing="ij", sparse=True)
    xs = (box.x + left * box.width, box.right - right * box.width)
    ys = (box.y + top * box.height, box.bottom - bottom * box.height)
    worth = (1 - left - right) * (1 - top - bottom) - 0.2 * (np.abs(top - bottom) + np.abs(left - right) / 2)
    depth = bevel * min(box.width, box.height) / 2
    shapely.prepare(face)
    for y in ys if bays else ():
        worth = worth - 0.3 * ~shapely.contains_xy(face, (xs[0] + xs[1]) / 2, y)
    for x in (xs[0] + depth, xs[1] - depth):
        for y in (ys[0] + depth, ys[1] - depth):
            worth = worth - ~shapely.contains_xy(face, x, y)
    best = int(worth.argmax())
    x0, x1, y0, y1 = (float(np.broadcast_to(side, worth.shape).flat[best]) for side in (*xs, *ys))
    return Box(x0, y0, x1 - x0, y1 - y0)


def _round(box: Box, squareness: float, wobble: float = 0) -> shapely.Polygon:
    """A superellipse in the box, with bays if it wobbles."""
    angles = np.linspace(0, math.tau, 180, endpoint=False)
    cos, sin = np.cos(angles), np.sin(angles)
    radius = (np.abs(cos) ** squareness + np.abs(sin) ** squareness) ** (-1 / squareness)
    bays = sum(share * np.exp((np.cos(angles - math.radians(at)) - 1) / breadth) for at, breadth, share in _BAYS)
    depth = wobble * min(box.width, box.height) * bays
    x, y = box.centre
    across, down = box.width / 2 - depth, box.height / 2 - depth
    return enclosed(np.stack([x + radius * cos * across, y + radius * sin * down], axis=1))


def _squareness(box: Box) -> float:
    """For a round shape that has only its box: the longer that is, the more of it a title needs."""
    return 2.7 + box.width / box.height / 4


def _spread(box: Box, allowed: BaseGeometry, wobble: float) -> BaseGeometry:
    """A round shape that grows from the box, side by side, as far as it stays on the ground that is `allowed`."""
    step = 0.07 * max(min(box.width, box.height), box.width / 3)
    shape = _round(box, _squareness(box), 0.6 * wobble)
    shapely.prepare(allowed)
    across, down = [(1, 0, 0, 0), (0, 0, 1, 0)], [(0, 1, 0, 0), (0, 0, 0, 1)]
    for sides in (down,) * 4 + (across,) if box.width > 3 * box.height else (across, down) * 2 + (across,) * 2:
        for left, top, right, bottom in sides:
            x, y = box.x - left * step, box.y - top * step
            wider = Box(x, y, box.right + right * step - x, box.bottom + bottom * step - y)
            if allowed.contains(wanted := _round(wider, 2.7, wobble)):
                box, shape = wider, wanted
    return shape


def _pond(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    return _spread(box, allowed, 0.13)


def _oval(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    return _spread(box, allowed, 0)


def _cloud(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    puff = 0.24 * min(box.width, box.height)
    core = _round(box.inset(puff), _squareness(box) + 0.5)
    count = max(7, round(core.length / (1.25 * puff)))
    shares = (np.arange(count) + 0.22 * np.sin(np.arange(count) * 2.4)) / count
    centres = shapely.line_interpolate_point(core.exterior, shares, normalized=True)
    radii = puff * (0.9 + 0.1 * np.cos(np.arange(count) * 2.4 + 1))
    return shapely.union_all([core, *shapely.buffer(centres, radii, quad_segs=12)]).buffer(scale).buffer(-scale)


def _plaque(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    return region(box).difference(shapely.MultiPoint(outline_of(region(box))).buffer(5 * scale, 10))


def _card(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    return region(box.inset(3 * scale)).buffer(3 * scale, 8)


def _doily(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    """Rounded, with even scallops all round."""
    scallop = min(5.5 * scale, 0.17 * min(box.width, box.height))
    corner = 0.2 * min(box.width, box.height)
    core = region(box.inset(scallop + corner)).buffer(corner, 12)
    shares = np.linspace(0, 1, max(8, round(core.length / (1.3 * scallop))), endpoint=False)
    centres = shapely.line_interpolate_point(core.exterior, shares, normalized=True)
    return shapely.union_all([core, *shapely.buffer(centres, scallop, quad_segs=8)])


def _parchment(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    """An old sheet, with a wavering edge and a few tears."""
    sheet = region(box.inset(3 * scale)).buffer(1.8 * scale, 4)
    steps = np.arange(count := max(24, round(sheet.length / (2 * scale))))
    edge = shapely.get_coordinates(shapely.line_interpolate_point(sheet.exterior, steps / count, normalized=True))
    along = np.roll(edge, -1, axis=0) - np.roll(edge, 1, axis=0)
    inwards = (along[:, ::-1] * (1, -1)) / np.hypot(*along.T)[:, None] * (-1 if sheet.exterior.is_ccw else 1)
    depth = 0.6 * np.sin(steps * 0.45) + 0.35 * np.sin(steps * 1.1 + 1) + 2.2 * np.isin(steps % 47, (9, 31))
    return enclosed(edge + inwards * depth[:, None] * scale)


SHAPES: dict[str, Callable[[Box, BaseGeometry, float], BaseGeometry]] = {
    "pond": _pond,
    "oval": _oval,
    "cloud": _cloud,
    "plaque": _plaque,
    "card": _card,
    "island": _pond,
    "doily": _doily,
    "parchment": _parchment,
}
"""Each fills the box. A pond, an island or an oval may reach beyond it, into the ground that is `allowed`."""
