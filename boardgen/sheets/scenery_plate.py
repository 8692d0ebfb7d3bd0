"""The centrepiece: the plate that a board's title lies on, its ornaments, and the game's centre picture."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.pictures import aspect
from boardgen.drawing.scene import Box, Group, Item, Point
from boardgen.drawing.shapes import bounds, polygon
from boardgen.game.model import Icon
from boardgen.sheets.scenery_art import motif_art
from boardgen.sheets.scenery_ground import rim_shapes
from boardgen.sheets.scenery_room import Room

if TYPE_CHECKING:
    from boardgen.sheets.context import Context

_USUAL = Box(0, 0, 130, 52)
"""The size of plate for which a theme's measures are meant."""


@dataclass(frozen=True, slots=True)
class Centrepiece:
    """The setting for a board's title, with the game's centre picture. The title itself belongs in `title_box`."""

    item: Item
    title_box: Box
    outline: tuple[Point, ...]
    """Round all of it, for `scenery` to keep clear of."""


def region(box: Box) -> shapely.Polygon:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def centrepiece(ctx: Context, box: Box, clearing: Sequence[Point] | None = None) -> Centrepiece:
    """A setting for the title in `box`, a strip or a large square. It may spread into the `clearing` round the box."""
    if min(box.width, box.height) < 6:
        return Centrepiece(Group(()), box, tuple(region(box).exterior.coords))
    style = ctx.theme.plate
    allowed = region(box).union(shapely.make_valid(shapely.Polygon(clearing))) if clearing else region(box)
    box = _modest(box, ctx.theme.centre is not None)
    scale = min(math.sqrt(box.width * box.height / (_USUAL.width * _USUAL.height)), box.height / 30, box.width / 30)
    body, ornaments = _ornamented(ctx, box, allowed, scale)
    plate = _largest(_SHAPES[style.shape](body, allowed, scale))
    items: list[Item] = []
    for rim in style.rims:
        ring = _largest(plate.buffer(-(rim.inset + rim.width / 2) * scale, 6, join_style="mitre"))
        items += rim_shapes(ctx, rim, polygon(ring.exterior.coords[:-1]), scale)
    face = plate.buffer(-(max((rim.inset for rim in style.rims), default=0) + 1) * scale, 4)
    picture, title = _shared(body if style.shape == "pond" else body.inset(3.2 * scale), ctx.theme.centre)
    title = _shrunk_into(title, face)
    if style.scenery:
        kept = region(title.inset(0.04 * title.width, 0.04 * title.height)).union(region(picture or title))
        shore = plate.buffer(1.5 * scale, 4).difference(face.buffer(-1.5 * scale, 4))
        room = Room(ctx, _box(allowed), allowed.difference(kept), scale, shore, face)
        items += room.filled(style.scenery)
    items += ornaments
    reach = [plate, *(region(bounds(item)) for item in items if isinstance(item, Group))]
    if picture and ctx.theme.centre:
        items.append(ctx.icon(ctx.theme.centre, picture))
        reach.append(region(picture))
    whole = shapely.union_all(reach)
    outline = whole if isinstance(whole, shapely.Polygon) else whole.convex_hull
    return Centrepiece(Group(tuple(items), label="centrepiece"), title, tuple(_largest(outline).exterior.coords))


def _modest(box: Box, has_picture: bool) -> Box:
    """The middle of a box that is too long or too tall for a title, which leaves the rest to the scenery."""
    width = min(box.width, box.height * 7)
    height = min(box.height, width * (1.3 if has_picture else 0.6))
    return box.inset((box.width - width) / 2, (box.height - height) / 2)


def _ornamented(ctx: Context, box: Box, allowed: BaseGeometry, scale: float) -> tuple[Box, list[Item]]:
    """What the ornaments leave of the box, and the ornaments."""
    style, items = ctx.theme.plate, list[Item]()
    if style.crest and box.height > 28:
        height = min(7 * scale, 0.4 * box.width / aspect(style.crest))
        width = height * aspect(style.crest)
        crest = Box(box.centre[0] - width / 2, box.y, width, height)
        items.append(motif_art(ctx, style.crest, crest, scale))
        box = replace(box, y=box.y + 0.7 * height, height=box.height - 0.7 * height)
    if style.ends and box.width > 1.2 * box.height:
        width = min(0.8 * box.height * aspect(style.ends), 0.11 * box.width)
        height = width / aspect(style.ends)
        wider = box.inset(-0.8 * width, 0)
        spare = allowed.contains(region(wider.inset(0, (box.height - height) / 2)))
        box = box if spare else box.inset(0.8 * width, 0)
        for x, mirror in ((box.x - 0.8 * width, False), (box.right - 0.2 * width, True)):
            items.append(motif_art(ctx, style.ends, Box(x, box.centre[1] - height / 2, width, height), scale, mirror))
    return box, items


def _shared(box: Box, picture: Icon | None) -> tuple[Box | None, Box]:
    """The picture's box and the title's: side by side, or else the title above."""
    if picture is None or box.height < 11:
        return None, box
    ratio = aspect(picture)
    if box.width > 1.45 * box.height:
        width = min(0.96 * box.height * ratio, 0.42 * box.width)
        left = box.x + 0.025 * box.width
        beside = Box(left, box.centre[1] - width / ratio / 2 - 0.02 * box.height, width, width / ratio)
        return beside, replace(box, x=left + 1.02 * width, width=box.right - left - 1.02 * width)
    height = min(0.52 * box.height, 0.8 * box.width / ratio)
    below = Box(box.centre[0] - height * ratio / 2, box.bottom - height - 0.05 * box.height, height * ratio, height)
    return below, replace(box, height=below.y - box.y)


def _shrunk_into(box: Box, face: BaseGeometry) -> Box:
    """The largest part of the box that lies on the face."""
    cuts = np.linspace(0, 0.3, 11)
    left, right, top, bottom = (each.ravel() for each in np.meshgrid(cuts, cuts, cuts, cuts))
    xs, ys = (
        (box.x + left * box.width, box.right - right * box.width),
        (box.y + top * box.height, box.bottom - bottom * box.height),
    )
    worth = (1 - left - right) * (1 - top - bottom) ** 0.8
    shapely.prepare(face)
    for x in xs:
        for y in ys:
            worth = worth * shapely.contains_xy(face, x, y)
    best = int(worth.argmax())
    x, y = float(xs[0][best]), float(ys[0][best])
    return Box(x, y, float(xs[1][best]) - x, float(ys[1][best]) - y)


def _round(box: Box, squareness: float, wobble: float) -> BaseGeometry:
    """A superellipse in the box, with bays if it wobbles."""
    angles = np.linspace(0, math.tau, 180, endpoint=False)
    cos, sin = np.cos(angles), np.sin(angles)
    radius = (np.abs(cos) ** squareness + np.abs(sin) ** squareness) ** (-1 / squareness)
    bays = 0.5 + 0.27 * np.sin(5 * angles + 2.4) + 0.15 * np.sin(3 * angles + 0.6) + 0.08 * np.sin(8 * angles)
    depth = wobble * min(box.width, box.height) * bays
    x, y = box.centre
    return shapely.Polygon(
        np.c_[x + radius * cos * (box.width / 2 - depth), y + radius * sin * (box.height / 2 - depth)]
    )


def _pond(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    short = min(box.width, box.height)
    spread = next(
        (grow for grow in (0.14, 0.09, 0.04) if allowed.contains(_round(box.inset(-grow * short), 2.5, 0.16))), 0
    )
    return _round(box.inset(-spread * short), 2.5 if spread else 3.4, 0.16 if spread else 0.09)


def _oval(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    radius = 0.42 * min(box.width, box.height)
    return region(box.inset(radius)).buffer(radius, 24)


def _plaque(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    corners = shapely.MultiPoint(region(box).exterior.coords)
    return region(box).difference(corners.buffer(5 * scale, 10))


def _card(box: Box, allowed: BaseGeometry, scale: float) -> BaseGeometry:
    return region(box.inset(3 * scale)).buffer(3 * scale, 8)


_SHAPES = {"pond": _pond, "oval": _oval, "plaque": _plaque, "card": _card}


def _largest(shape: BaseGeometry) -> shapely.Polygon:
    parts = [part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon)]
    return max(parts, key=lambda part: part.area, default=shapely.Polygon())


def _box(shape: BaseGeometry) -> Box:
    left, top, right, bottom = shape.bounds
    return Box(left, top, right - left, bottom - top)
