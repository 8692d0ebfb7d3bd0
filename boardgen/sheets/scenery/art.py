"""Pictures as a board shows them: scenery with lines of one weight at any size, and a photo in a mount."""

from __future__ import annotations

from boardgen.drawing.color import WHITE, darkness, mix
from boardgen.drawing.pictures import fitted
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Raster, Shape
from boardgen.drawing.shapes import bounds, ellipse, moved, rect, scale_of
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.themes import Theme
from boardgen.themes.surroundings import Motif

_LEAST_MOTIF = 9.0
"""In mm. Scenery that is never wider than this is too slight to have a square of its own."""


def square_motifs(theme: Theme) -> list[Motif]:
    """What the plain squares show with `fill_squares`: the theme's tiles, or else the main parts of its scenery."""
    return [Motif(picture=tile, levels=(0, 0)) for tile in theme.tiles] or [
        motif
        for motif in theme.scenery
        if motif.place in ("open", "beside") and not motif.texture and motif.width[1] >= _LEAST_MOTIF
    ]


def centre_art(ctx: Context, picture: Icon, box: Box) -> Item:
    """The picture fitted into `box`. One with no clear parts gets a white border and a tilt, like a snapshot."""
    if not _is_opaque(picture):
        return ctx.icon(picture, box)
    return snapshot(ctx, picture, box, -3 * min(box.width / box.height, box.height / box.width))


def snapshot(ctx: Context, picture: Icon, box: Box, turn: float) -> Item:
    """A photo with a white border and a shadow, turned by a few degrees within `box`."""
    border = 0.045 * min(box.width, box.height)
    photo = Box(0, 0, 0, 0).inset(-0.41 * box.width, -0.41 * box.height)
    mount = rect(photo.inset(-border), border / 2)
    items = (
        moved(Shape(mount, fill=ctx.theme.palette.ink, opacity=0.2, role="backdrop"), border / 3, border / 2),
        Shape(mount, fill=WHITE, stroke=ctx.theme.palette.soft_ink, width=ctx.theme.strokes.fine),
        fitted.cutting(picture, photo) if fitted.is_photo(picture) else ctx.icon(picture, photo),
    )
    return moved(items, *box.centre, turn=turn)


def _is_opaque(picture: Icon) -> bool:
    if picture.source != "user":
        return False
    items = fitted.picture(picture, Box(0, 0, 20, 20)).items
    return fitted.is_photo(picture) or any(isinstance(item, Raster) and not item.bitmap.alpha for item in items)


def needs_ground(ctx: Context, picture: Icon) -> bool:
    """Whether it is a lone figure. Our scenes, which unlike our icons are not square, bring their own ground."""
    if picture.source == "own":
        return fitted.aspect(picture) == 1
    return not _is_opaque(picture)


def on_an_island(ctx: Context, picture: Icon, box: Box) -> Item:
    """A figure that stands on a patch of the theme's ground, the two together within `box`."""
    palette, side = ctx.theme.palette, min(box.width, box.height)
    art = ctx.icon(picture, box.inset(box.width * 0.07, box.height * 0.07))
    x, y = box.centre[0], bounds(art).bottom - side * 0.045
    sand = mix(palette.finish, WHITE, 0.5)
    shore = Shape(ellipse((x, y), box.width / 2, side * 0.115), sand, edge=ctx.theme.strokes.scenery)
    grass = Shape(ellipse((x, y - side * 0.008), box.width * 0.47, side * 0.097), palette.paper, role="backdrop")
    return Group((shore, grass, art))


def motif_art(ctx: Context, picture: Icon, box: Box, scale: float, mirror: bool = False) -> Group:
    """The picture fitted into `box`. `scale` multiplies the theme's line weight."""
    if picture.source != "own":
        return ctx.icon(picture, box, mirror=mirror)
    art = fitted.picture(picture, box, mirror=mirror, recolor=ctx.theme.recolor)
    lighter = 0.85 if ctx.ink == "outline" else 1  # with no colour, only weight sets the track above the scenery
    weight = round(ctx.theme.strokes.scenery * scale * lighter / scale_of(art.transform), 3)
    return art._replace(items=tuple(_lined(ctx, item, weight) for item in art.items), key=f"{art.key}:{weight}")


def _lined(ctx: Context, item: Item, weight: float) -> Item:
    if not isinstance(item, Shape) or item.role != "area":
        return item
    if ctx.ink == "outline" or item.stroke == ctx.theme.line_color:
        return item._replace(width=weight, edge=weight)
    if ctx.ink == "saver" and item.fill and not item.stroke and darkness(item.fill) < 0.2:  # it would vanish on white
        return item._replace(stroke=mix(item.fill, ctx.theme.palette.ink, 0.4), width=0.7 * weight)
    return item
