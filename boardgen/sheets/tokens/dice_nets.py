"""A fold-up cube for each die that a cube can stand in for, and a spinner for any other."""

import math

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import PT, Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Dice, cube_faces, is_pyramid, numbers_among
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, fold, grid_cuts, stamp_spot
from boardgen.sheets.tokens.folding import caption, cube_picture
from boardgen.sheets.tokens.needs import dice_words
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.tokens.pyramids import pyramid_blocks, pyramid_glyph

EDGE = 19.0
_TAB = 5.5
_PLACES = ((0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1))
"""The column and row of each face, lowest first. The lowest lies opposite the highest, and so on inwards."""
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def dice_blocks(ctx: Context, kinds: tuple[Dice, ...]) -> list[Cutout]:
    blocks = []
    for kind, dice in enumerate(kinds):
        if is_pyramid(dice):
            blocks += pyramid_blocks(ctx, dice.count, dice_words(ctx, dice))
            continue
        faces = numbers_among(cube_faces(dice) or ())
        for copy in range(dice.count):
            if faces:
                color = _color(ctx, kind)
                heading = "" if copy else dice_words(ctx, dice)
                blocks.append(Cutout(4 * EDGE + _TAB, 3 * EDGE, _net(ctx, faces, color, explained=not copy), heading))
            else:
                heading = "" if copy else ctx.words.say("pieces.need.spinners", n=dice.count)
                blocks.append(_spinner(ctx, numbers_among(dice.faces), heading))
    return blocks


def die_sample(ctx: Context, dice: Dice, kind: int, copy: int) -> Cutout:
    """One face of a die, or the spinner's disc. `kind` is its place among the game's kinds of dice."""
    if is_pyramid(dice):
        glyph = pyramid_glyph(ctx, 1 - copy % 2)
        return Cutout(glyph.width, glyph.width, moved(glyph.items, 0, 6))
    if faces := numbers_among(cube_faces(dice) or ()):
        edge = rect(Box(0, 0, EDGE, EDGE), 3.4)
        shown = _side(ctx, faces[(4 - 2 * copy) % 6], _color(ctx, kind), all(face in _PIPS for face in faces))
        return Cutout(
            EDGE, EDGE, Group((Group(shown, clip=edge), Shape(edge, stroke=ctx.theme.palette.ink, width=0.5)))
        )
    side = _card_side(len(dice.faces))
    return Cutout(side, side, moved(_disc(ctx, numbers_among(dice.faces), side / 2), side / 2, side / 2))


def _color(ctx: Context, kind: int) -> str:
    return (ctx.theme.palette.again, ctx.theme.palette.forward, ctx.theme.palette.gain)[kind % 3]


def _net(ctx: Context, faces: tuple[int, ...], color: str, explained: bool) -> Group:
    """Four faces in a row with a lid above and below the second. The seven tabs are all on the row."""
    e, t, slant = EDGE, _TAB, 3.5
    tabs = [
        [(x, y), (x + slant, y + out), (x + e - slant, y + out), (x + e, y)]
        for y, out in ((e, -t), (2 * e, t))
        for x in (0, 2 * e, 3 * e)
    ]
    tabs.append([(4 * e, e), (4 * e + t, e + slant), (4 * e + t, 2 * e - slant), (4 * e, 2 * e)])
    border = [*tabs[0], (e, 0), (2 * e, 0), *tabs[1], *tabs[2], *tabs[6], *tabs[5][::-1], *tabs[4][::-1]]
    border += [(2 * e, 3 * e), (e, 3 * e), *tabs[3][::-1]]
    items: list[Item] = [Shape(polygon(tab), "#ececec", role="backdrop") for tab in tabs]
    style = Style(size=6, weight=600, color=ctx.theme.palette.soft_ink)
    glue = ctx.lettering.line(
        ctx.words.say("pieces.glue"), 0, ctx.lettering.cap_height(style) / 2 - 0.2, style, "centre"
    )
    for tab in tabs:
        x, y = (sum(point[axis] for point in tab) / 4 for axis in (0, 1))
        items.append(moved(glue, x, y, turn=90 if tab is tabs[6] else 0))
    pips = all(face in _PIPS for face in faces)
    for face, (column, row) in zip(faces, _PLACES, strict=True):
        side = _side(ctx, face, color, pips)
        items.append(Group(side, (1, 0, 0, 1, column * e, row * e), label=f"face:{face}"))
    creases = [((0, y), (4 * e, y)) for y in (e, 2 * e)] + [((n * e, e), (n * e, 2 * e)) for n in (1, 2, 3, 4)]
    items += [fold(creases), cut(polygon(border)), stamp_spot(e / 2, 2 * e - 2.8)]
    if explained:
        items.append(caption(ctx, "die", Box(2 * e + 2.5, 0, 2 * e + t - 2.5, e - t - 1.5), "left"))
        items.append(cube_picture(ctx, Box(2 * e + 3, 2 * e + t + 1.5, 2 * e, e - t - 1.5), color))
    return Group(tuple(items), label="die")


def _side(ctx: Context, face: int, color: str, pips: bool) -> tuple[Item, ...]:
    palette, box = ctx.theme.palette, Box(0, 0, EDGE, EDGE)
    ground = (
        Shape(rect(box), color, role="backdrop"),
        Shape(rect(box.inset(1.1), 3.4), palette.panel, role="backdrop"),
    )
    if not pips:
        return (*ground, moved(_number(ctx, face, 30, EDGE - 5), *box.centre))
    middle, radius = EDGE / 2, 2.7 if face == 1 else 1.75
    dots = tuple(step for x, y in _PIPS[face] for step in circle((middle + 4.6 * x, middle + 4.6 * y), radius))
    return (*ground, Shape(dots, palette.accent if face == 1 else palette.ink, role="mark"))


def _number(ctx: Context, number: int, size: float, width: float) -> Group:
    """A number about the origin, underlined if it reads as another when upside down."""
    text = str(number)
    style = Style(size=size, weight=800, color=ctx.theme.palette.ink)
    scale = min(1, width / ctx.lettering.width(text, style))
    half, base = ctx.lettering.width(text, style) / 2, ctx.lettering.cap_height(style) / 2
    items: list[Item] = [ctx.lettering.line(text, 0, base, style, "centre")]
    if set(text) <= set("689") and set(text) != {"8"}:
        under = polyline([(-half * 0.75, base * 1.4), (half * 0.75, base * 1.4)])
        items.append(Shape(under, stroke=style.color, width=base / 5.5, role="mark"))
    return moved(items, scale=scale)


def _spinner(ctx: Context, faces: tuple[int, ...], heading: str) -> Cutout:
    """A square card with equal sectors. The pointer is a paper clip, so there is nothing to fold or to balance."""
    side = _card_side(len(faces))
    card = (
        moved(_disc(ctx, faces, side / 2 - 3), side / 2, side / 2),
        grid_cuts(1, 1, side, side),
        stamp_spot(side - 5, side - 4),
        caption(ctx, "spinner", Box(0, side + 2.5, side, 7), "left"),
    )
    return Cutout(side, side + 9.5, Group(card, label="spinner"), heading)


def _card_side(sectors: int) -> float:
    return 76.0 if sectors <= 24 else 93.0 if sectors <= 60 else 114.0


def _disc(ctx: Context, faces: tuple[int, ...], radius: float) -> list[Item]:
    """A spinner's sectors, about the origin."""
    count, palette = len(faces), ctx.theme.palette
    step = 360 / count

    def at(degrees: float, distance: float = radius) -> Point:
        return (distance * math.sin(math.radians(degrees)), -distance * math.cos(math.radians(degrees)))

    colors = [palette.again, palette.forward, palette.back, palette.gain]
    colors = colors[: next((n for n in (4, 3, 2) if count % n == 0), 3 if count % 3 != 1 else 4)]
    points = math.ceil(step / 3)
    rim = [at(step * (index / points - 0.5)) for index in range(points + 1)]
    sector = polygon([(0, 0), *rim])
    arc = math.radians(step) * radius * 0.8
    items: list[Item] = []
    for index, face in enumerate(faces):
        color = mix(colors[index % len(colors)], WHITE, 0.15)
        if count <= 24:
            number = moved(_number(ctx, face, min(30, arc * 0.85 / PT), min(arc * 0.66, 20)), 0, -radius * 0.76)
        else:
            number = moved(_number(ctx, face, min(14, arc / PT), 12), 0, 4.5 - radius, turn=-90)
        parts = Shape(sector, color, palette.ink, 0.25 if count <= 24 else 0.12), number
        items.append(Group((moved(parts, turn=index * step),), label=f"sector:{face}"))
    items += [
        Shape(circle((0, 0), radius), stroke=palette.ink, width=0.7),
        Shape(circle((0, 0), 3.5 if count <= 24 else radius / 3), palette.panel, palette.ink),
        Shape(circle((0, 0), 0.8), palette.ink, role="mark"),
    ]
    return items
