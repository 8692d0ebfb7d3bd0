"""The centrepiece: the plate that a board's title lies on, its ornaments, and the game's centre picture."""

from __future__ import annotations

import math
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.color import contrast
from boardgen.drawing.pictures.fitted import aspect, is_photo
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import polygon
from boardgen.layout.geometry.surfaces import box_round, enclosed, largest_part, outline_of, region
from boardgen.layout.placement import Line
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.scenery.art import centre_art, motif_art, needs_ground, on_an_island
from boardgen.sheets.scenery.ground import has_background, inside_frame, rim_shapes, scale_for
from boardgen.sheets.scenery.planting import Planting
from boardgen.sheets.scenery.plate_shapes import SHAPES, shrunk_into
from boardgen.themes.surroundings import Plate, Rim

_USUAL_AREA = 130 * 52
"""Of the plate for which a theme's measures are meant."""
_ON_A_PICTURE = 0.7
"""The share of its size that a plate keeps, where it hides the user's own picture."""
_SNAPSHOT = (0.85, 1.5)
"""The least and the greatest ratio of a photo's width to its height. Others are cut to these."""
_RAGGED = ("doily", "parchment")
"""Plates whose edge would seem to touch a title that fills them, as does that of the small one on a picture."""
_NOTHING = shapely.Polygon()


class Centrepiece(NamedTuple):
    """The setting for a board's title, with the game's centre picture. The title itself belongs in `title_box`."""

    item: Item
    title_box: Box
    outline: Line
    """Round all of it, for `scenery` to keep clear of."""


def centrepiece(
    ctx: Context,
    box: Box,
    clearing: Line | None = None,
    board: Box | None = None,
    taken: BaseGeometry = _NOTHING,
) -> Centrepiece:
    """A setting for the title in `box`, which may be a strip or a large square, on the `board`.

    The plate may spread into the `clearing` round the box, or else as far as the ground that is `taken` lets it. Its
    own scenery keeps clear of that too.
    """
    if min(box.width, box.height) < 9:
        return Centrepiece(Group(()), box, outline_of(region(box)))
    zoom = scale_for(board) if board else 1.0
    allowed: BaseGeometry = region(box)
    if clearing:
        allowed = allowed.union(enclosed(clearing).difference(taken))  # a jump may cross the clearing
    elif board and not taken.is_empty:
        around = region(box.inset(-25 * zoom)).intersection(region(inside_frame(ctx, board)))
        allowed = allowed.union(around.difference(taken.intersection(around.buffer(3 * zoom)).buffer(2.5 * zoom, 3)))
    box = _modest(box, ctx.theme.centre is not None, zoom * (_ON_A_PICTURE if has_background(ctx) else 1))
    style = _plate_at(ctx, box, board)
    scale = min(math.sqrt(box.width * box.height / _USUAL_AREA), box.height / 30, box.width / 30, 1.1 * zoom)
    body, ornaments = _ornamented(ctx, style, box, allowed, scale)
    plate = largest_part(SHAPES[style.shape](body, allowed, scale))
    items: list[Item] = []
    for rim in style.rims:
        ring = outline_of(plate.buffer(-(rim.inset + rim.width / 2) * scale, 6, join_style="mitre").simplify(0.01))
        items += rim_shapes(ctx, rim, polygon(ring), scale) if ring else ()
    margin = (max((rim.inset for rim in style.rims), default=0) + 1) * scale
    face: BaseGeometry = plate.buffer(-min(margin, 0.15 * min(body.width, body.height)), 4)
    if ornaments:
        face = face.difference(shapely.union_all([_strip(place, body) for place, _ in ornaments]))
    picture, title = _shared(shrunk_into(box_round(face), face, 0.3).inset(0.8 * scale), ctx.theme.centre)
    pond, bays = style.shape == "pond", style.shape in ("pond", "island")
    afloat = pond and ctx.theme.centre is not None and needs_ground(ctx, ctx.theme.centre)
    if picture and ctx.theme.centre and is_photo(ctx.theme.centre) and picture.x < title.x:
        picture, title = _pinned_on(picture, title, box_round(plate), allowed)
    elif picture and pond and not afloat and picture.x < title.x:
        picture, title = _standing_tall(picture, title, box_round(plate), allowed)
    title = shrunk_into(title, face.buffer(-1.5 * scale, 4), 0.04 if style.shape == "cloud" else 0.18, bays)
    if has_background(ctx) or style.shape in _RAGGED:
        title = title.inset(0, 0.05 * title.height)
    reach = [plate, *(region(each) for each in (picture, *(place for place, _ in ornaments)) if each)]
    if style.scenery:
        kept = [region(title.inset(-scale, 0.04 * title.height)), *reach[1:], taken]
        shore = plate.buffer(1.5 * scale, 4).difference(face.buffer(-1.5 * scale, 4))
        near = allowed.intersection(region(box_round(plate).inset(-10 * scale)))
        planting = Planting(ctx, box_round(near), near.difference(shapely.union_all(kept)), scale, shore, face)
        items += planting.filled(style.scenery)
        reach += map(region, planting.boxes)
    items += (item for _, item in ornaments)
    if picture and ctx.theme.centre:
        items.append((on_an_island if afloat else centre_art)(ctx, ctx.theme.centre, picture))
    whole = shapely.union_all(reach)
    outline = outline_of(whole if isinstance(whole, shapely.Polygon) else whole.convex_hull)
    return Centrepiece(Group(tuple(items), label="centrepiece"), title, outline)


def _modest(box: Box, has_picture: bool, zoom: float) -> Box:
    """The middle of a box that is too long, tall or large for a title, which leaves the rest to the scenery."""
    width = min(box.width, box.height * 7, (165 if has_picture or box.height < 35 * zoom else 125) * zoom)
    height = min(box.height, width * (1.3 if has_picture else 0.6), (100 if has_picture else 52) * zoom)
    return box.inset((box.width - width) / 2, (box.height - height) / 2)


def _plate_at(ctx: Context, box: Box, board: Box | None) -> Plate:
    if has_background(ctx):
        return _on_a_picture(ctx)
    high = board is not None and box.y + 0.25 * box.height < board.y + ctx.theme.horizon * board.height
    return ctx.theme.sky_plate if high else ctx.theme.plate


def _on_a_picture(ctx: Context) -> Plate:
    """The theme's plate without its scenery, or a plain card in place of a piece of its landscape."""
    own, palette = ctx.theme.plate, ctx.theme.palette
    if own.shape not in ("pond", "island", "cloud") and any(rim.fill for rim in own.rims):
        return own._replace(scenery=())
    fill = max((palette.panel, palette.paper, palette.ink), key=lambda color: contrast(color, palette.title))
    fill = palette.panel if contrast(palette.panel, palette.title) >= 3 else fill
    return Plate(shape="card", rims=(Rim(fill=fill), Rim(inset=1.2, line=palette.title, width=0.4)))


def _ornamented(
    ctx: Context, style: Plate, box: Box, allowed: BaseGeometry, scale: float
) -> tuple[Box, list[tuple[Box, Item]]]:
    """What the ornaments leave of the box, and each ornament with its place."""
    found: list[tuple[Box, Item]] = []
    if style.crest and box.height > 28:
        height = min(7 * scale, 0.4 * box.width / aspect(style.crest))
        width = height * aspect(style.crest)
        place = Box(box.centre[0] - width / 2, box.y, width, height)
        found.append((place, motif_art(ctx, style.crest, place, scale)))
        box = box._replace(y=box.y + 0.6 * height, height=box.height - 0.6 * height)
    if style.ends and box.width > 1.2 * box.height:
        width = min(0.8 * box.height * aspect(style.ends), 0.11 * box.width)
        height = width / aspect(style.ends)
        if not allowed.contains(region(box.inset(-0.8 * width, (box.height - height) / 2))):
            box = box.inset(0.8 * width, 0)
        for x, mirror in ((box.x - 0.8 * width, False), (box.right - 0.2 * width, True)):
            place = Box(x, box.centre[1] - height / 2, width, height)
            found.append((place, motif_art(ctx, style.ends, place, scale, mirror)))
    return box, found


def _strip(ornament: Box, body: Box) -> BaseGeometry:
    """The strip along the plate's edge that an ornament reaches into."""
    if ornament.y < body.y:
        return region(Box(body.x, ornament.y, body.width, ornament.height))
    return region(ornament.inset(0, -body.height))


def _shared(box: Box, picture: Icon | None) -> tuple[Box | None, Box]:
    """The picture's box and the title's: side by side, or else the title above."""
    if picture is None or box.height < 9:
        return None, box
    ratio = aspect(picture)
    if is_photo(picture):
        ratio = min(max(ratio, _SNAPSHOT[0]), _SNAPSHOT[1])
    if box.width > 1.15 * box.height:
        width = min(box.height * ratio, 0.38 * box.width)
        beside = Box(box.x, box.centre[1] - width / ratio / 2, width, width / ratio)
        return beside, box._replace(x=box.x + 1.03 * width, width=box.width - 1.03 * width)
    height = min(0.55 * box.height, 0.8 * box.width / ratio)
    below = Box(box.centre[0] - height * ratio / 2, box.bottom - height, height * ratio, height)
    return below, box._replace(height=below.y - box.y - 0.02 * box.height)


def _pinned_on(picture: Box, title: Box, plate: Box, allowed: BaseGeometry) -> tuple[Box, Box]:
    """A snapshot may lap over the edges of a low plate, so that its faces can be made out."""
    for share in (1.35, 1.2, 1.1, 1.0, 0.9):
        height = min(plate.height * share, 45.0)
        width = height * picture.width / picture.height
        left = max(min(picture.x, plate.x + 0.02 * plate.width), picture.right - width)
        for y in (plate.centre[1] - height / 2, plate.y, plate.bottom - height):
            larger = Box(left, y, width, height)
            shift = larger.right - picture.right
            if height > picture.height and shift < 0.15 * title.width and allowed.contains(region(larger.inset(0.5))):
                return larger, title._replace(x=title.x + shift, width=title.width - shift)
    return picture, title


def _standing_tall(picture: Box, title: Box, pond: Box, allowed: BaseGeometry) -> tuple[Box, Box]:
    """A picture stands in a pond, so its top may rise above the far bank."""
    for grow in (1.2, 1.1):
        width, height = picture.width * grow, picture.height * grow
        taller = Box(picture.x - (width - picture.width) / 2, picture.bottom - height, width, height)
        if taller.y > pond.y - 0.05 * pond.height and allowed.contains(region(taller)):
            shift = taller.right - picture.right
            return taller, title._replace(x=title.x + shift, width=title.width - shift)
    return picture, title
