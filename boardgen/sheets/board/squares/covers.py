"""Pictures that fill a square from edge to edge: a photo, or with `fill_squares` a little scene."""

from __future__ import annotations

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.color import WHITE, darkness, mix
from boardgen.drawing.pictures.fitted import aspect, cutting
from boardgen.drawing.plane import Box, Outline, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, ellipse, polygon, rect
from boardgen.layout.geometry.room import Room
from boardgen.layout.geometry.surfaces import box_round, enclosed, largest_part, outline_of, region
from boardgen.layout.placement import Cell
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.scenery.art import motif_art, square_motifs

_WIDEST = 1.7
"""A photo is never more times as wide as it is high. A strip would cut heads off."""
_SKY = 0.45
"""A motif whose foot is always above this level floats."""


def inside(ctx: Context, cell: Cell, rim: float) -> shapely.Polygon:
    """A cell less a rim of so many mm. Among several tracks a stone may have corners, which this keeps within."""
    if cell.shape != "round":
        return largest_part(enclosed(cell.outline).buffer(-rim, 2))
    angular = len(ctx.game.tracks) > 1 and cell.kind == "square"
    return shapely.Point(cell.centre).buffer(cell.size / 2 * (0.88 if angular else 1) - rim, 16)


def above(shape: BaseGeometry, y: float) -> shapely.Polygon:
    box = box_round(shape)
    return largest_part(shape.intersection(region(Box(box.x - 1, box.y - 1, box.width + 2, y - box.y + 1))))


def softened(shape: shapely.Polygon, radius: float) -> Outline:
    """Its outline, with rounded corners."""
    rounded = shape.buffer(-radius, 1).buffer(radius, 4)
    return polygon(outline_of(shape if rounded.is_empty else rounded))


def photo_cover(ctx: Context, icon: Icon, window: shapely.Polygon, aim: Point) -> Item:
    """The photo in a window, with what matters in it near to `aim`."""
    box = box_round(window)
    if box.width > _WIDEST * box.height:
        box = box.inset((box.width - _WIDEST * box.height) / 2, 0)
        window = largest_part(window.intersection(region(box)))
    edge = softened(window, min(box.width, box.height) * 0.05)
    line = [Shape(edge, None, ctx.theme.palette.ink, 0.2)] if ctx.ink == "outline" else []
    return Group((Group((cutting(icon, box, aim),), clip=edge), *line), label="photo")


def stage(ctx: Context, window: shapely.Polygon, fill: str, figure: Box, floats: bool, bold: bool) -> Item:
    """What lies behind a figure: a glow, and the ground that it stands on. A `bold` one is for a square that acts."""
    box, paper = box_round(window), ctx.theme.palette.paper
    is_night = darkness(paper) > 0.5 and not bold
    sky = mix(paper, WHITE, 0.12) if is_night else fill
    if ctx.theme.horizon and ctx.theme.ground and not (is_night or bold):
        sky = mix(sky, ctx.theme.ground[0].color, 0.55)
    glow = circle(figure.centre, max(figure.width, figure.height) * 0.56)
    items = [Shape(rect(box), sky), Shape(glow, mix(sky, WHITE, 0.08 if is_night else 0.42))]
    if not (floats or is_night):
        top, land = figure.bottom - figure.height * 0.22, mix(fill, ctx.theme.palette.ink, 0.14) if bold else paper
        far = ellipse((box.x + box.width * 0.15, top + box.height * 0.85), box.width * 0.8, box.height * 0.92)
        near = ellipse((figure.centre[0] + box.width * 0.1, top + box.height), box.width * 1.5, box.height)
        items += [Shape(far, mix(land, sky, 0.5)), Shape(near, land)]
    return Group(tuple(items), clip=polygon(outline_of(window)), role="backdrop")


def vignette(ctx: Context, number: int, window: shapely.Polygon, room: Room, fill: str, size: float) -> list[Item]:
    """For a plain square: one of the theme's tiles or a piece of its scenery, each in turn."""
    motifs = square_motifs(ctx.theme)
    if not motifs:
        return []
    motif = motifs[(number + number // len(motifs)) % len(motifs)]  # so that no rhythm of special squares hides one
    ratio = aspect(motif.picture)
    box = room.largest(ratio, 0.2, size * 0.7 / max(1, ratio * 0.85))
    mirror = motif.picture.source == "own" and number // len(motifs) % 2 == 1
    art = [motif_art(ctx, motif.picture, box, (size / 24) ** 0.5, mirror)] if box.height > 1 else []
    return [stage(ctx, window, fill, box, motif.levels[1] <= _SKY, bold=False), Group(tuple(art), label="vignette")]
