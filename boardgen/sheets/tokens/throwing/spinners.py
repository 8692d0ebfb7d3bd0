"""A square card with a disc. The pointer is a paper clip, so there is nothing to fold or to balance."""

import math
from collections import Counter

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import PT, Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon
from boardgen.model.dice import Face, Faces, ToColor
from boardgen.model.throwers import Thrower
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import grid_cuts, stamp_spot
from boardgen.sheets.parts.face_pictures import rival_color
from boardgen.sheets.tokens.folding import caption, caption_box
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.tokens.throwing.face_marks import face_mark, is_rivals, numeral

_MOST_EQUAL = 12
_WIDEST = 75.0
"""In degrees. A face with more is split, so that no one side of the disc is worth aiming for."""


def sectors(faces: Faces) -> list[tuple[Face, float]]:
    """Each with its angle, clockwise. A few are all equal; of many, like faces are merged. Like ones lie apart."""
    ways = Counter(faces)
    unit = math.gcd(*ways.values())
    few = len(faces) // unit <= _MOST_EQUAL
    angles = {face: 360 * count / len(faces) for face, count in ways.items()}
    parts = {face: ways[face] // unit if few else math.ceil(angles[face] / _WIDEST) for face in ways}
    alike = {count: [face for face in ways if parts[face] == count] for count in parts.values()}
    found = [
        ((part + (alike[count].index(face) + 0.5) / len(alike[count])) / count, face, angles[face] / count)
        for face, count in parts.items()
        for part in range(count)
    ]
    return [(face, angle) for _, face, angle in sorted(found, key=lambda each: each[0])]


def spinner_blocks(ctx: Context, track: Track, thing: Thrower, heading: str) -> list[Cutout]:
    side = _card_side(thing)
    words = caption_box(ctx, "spinner", Box(0, side + 2.5, side, 7))
    card = (
        moved(_disc(ctx, track, thing, side / 2 - 3), side / 2, side / 2),
        grid_cuts(1, 1, side, side),
        stamp_spot(side - 5, side - 4),
        caption(ctx, "spinner", words, "left"),
    )
    return [Cutout(side, words.bottom, Group(card, label="spinner"), "" if n else heading) for n in range(thing.count)]


def spinner_sample(ctx: Context, track: Track, thing: Thrower) -> Cutout:
    side = _card_side(thing)
    return Cutout(side, side, moved(_disc(ctx, track, thing, side / 2, lettered=False), side / 2, side / 2))


def _card_side(thing: Thrower) -> float:
    """A picture needs a wider sector than a number does."""
    narrowest = min(angle for _, angle in sectors(thing.faces)) / (3 if thing.dice.words else 1)
    return 76.0 if narrowest >= 15 else 93.0 if narrowest >= 6 else 114.0


def _disc(ctx: Context, track: Track, thing: Thrower, radius: float, lettered: bool = True) -> list[Item]:
    """About the origin. Unless it is `lettered`, it has only its pictures."""
    palette, parts = ctx.theme.palette, sectors(thing.faces)
    count = len(parts)

    def at(degrees: float) -> Point:
        return (radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees)))

    colors = [palette.again, palette.forward, palette.back, palette.gain]
    colors = colors[: next((n for n in (4, 3, 2) if count % n == 0), 3 if count % 3 != 1 else 4)]
    items: list[Item] = []
    turn = -parts[0][1] / 2
    for index, (face, angle) in enumerate(parts):
        points = math.ceil(angle / 3)
        sector = polygon([(0, 0), *(at(angle * (point / points - 0.5)) for point in range(points + 1))])
        walk = None if isinstance(face, int) else track.words.get(face)
        if is_rivals(ctx, thing, face):
            color = mix(rival_color(ctx), WHITE, 0.5)
        elif isinstance(walk, ToColor):  # a double is paler, since it may lie beside the single
            color = mix(walk.color, WHITE, 0.85 if walk.times > 1 else 0.45 if lettered else 0)
        else:
            color = palette.panel if track.colors else mix(colors[index % len(colors)], WHITE, 0.15)
        drawn: list[Item] = [Shape(sector, color, palette.ink, 0.25 if count <= 24 else 0.12)]
        if lettered or not isinstance(face, int):
            drawn.append(_mark(ctx, track, thing, face, angle, radius))
        items.append(Group((moved(drawn, turn=turn + angle / 2),), label=f"sector:{face}"))
        turn += angle
    return [
        *items,
        Shape(circle((0, 0), radius), stroke=palette.ink, width=0.7 if lettered else radius / 16),
        Shape(circle((0, 0), 3.5 if count <= 24 else radius / 3), palette.panel, palette.ink),
        Shape(circle((0, 0), 0.8), palette.ink, role="mark"),
    ]


def _mark(ctx: Context, track: Track, thing: Thrower, face: Face, angle: float, radius: float) -> Item:
    """As large as fits a sector that points up."""
    arc = math.radians(angle) * radius * 0.8
    if not isinstance(face, int) or is_rivals(ctx, thing, face):
        slope = math.tan(math.radians(min(angle, 120) / 2))
        size = min(0.4 * radius, 0.92 * 2 * slope * (radius - 2) / (1 + 2 * slope))
        top = math.sqrt((radius - 1.2) ** 2 - (size / 2) ** 2)
        return moved(face_mark(ctx, track, thing, face, size), 0, size / 2 - top)
    if angle >= 15:
        return moved(numeral(ctx, face, min(30, arc * 0.85 / PT), min(arc * 0.66, 20)), 0, -radius * 0.76)
    return moved(numeral(ctx, face, min(14, arc / PT), 12), 0, 4.5 - radius, turn=-90)
