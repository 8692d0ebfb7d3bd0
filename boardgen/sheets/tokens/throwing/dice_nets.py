"""A fold-up cube."""

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, polygon, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Face
from boardgen.model.throwers import Thrower
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, fold, stamp_spot
from boardgen.sheets.tokens.folding import caption, cube_picture
from boardgen.sheets.tokens.packing import Cutout
from boardgen.sheets.tokens.throwing.face_marks import face_mark

EDGE = 19.0
_TAB = 5.5
_PLACES = ((0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1))
"""The column and row of each face, lowest first. The lowest lies opposite the highest, and so on inwards."""
_FOR_SMALL_HANDS = 1.35
"""The scale of a die with colours or pictures."""


def cube_blocks(ctx: Context, track: Track, thing: Thrower, kind: int, heading: str) -> list[Cutout]:
    """`kind` is its place among the game's kinds of dice."""
    scale = _FOR_SMALL_HANDS if thing.dice.words else 1
    nets = (_net(ctx, track, thing, _color(ctx, kind), explained=not copy) for copy in range(thing.count))
    size = (4 * EDGE + _TAB) * scale, 3 * EDGE * scale
    return [Cutout(*size, moved(net, scale=scale), "" if copy else heading) for copy, net in enumerate(nets)]


def cube_sample(ctx: Context, track: Track, thing: Thrower, kind: int, copy: int) -> Cutout:
    """One face."""
    edge = rect(Box(0, 0, EDGE, EDGE), 3.4)
    face = thing.dice.words[0] if thing.dice.words else thing.faces[(4 - 2 * copy) % 6]
    shown = _side(ctx, track, thing, face, _color(ctx, kind))
    return Cutout(EDGE, EDGE, Group((Group(shown, clip=edge), Shape(edge, stroke=ctx.theme.palette.ink, width=0.5))))


def _color(ctx: Context, kind: int) -> str:
    return (ctx.theme.palette.again, ctx.theme.palette.forward, ctx.theme.palette.gain)[kind % 3]


def _net(ctx: Context, track: Track, thing: Thrower, color: str, explained: bool) -> Group:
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
    for face, (column, row) in zip(thing.faces, _PLACES, strict=True):
        side = _side(ctx, track, thing, face, color)
        items.append(
            Group(side, (1, 0, 0, 1, column * e, row * e), label=f"face:{face}" if isinstance(face, int) else None)
        )
    creases = [((0, y), (4 * e, y)) for y in (e, 2 * e)] + [((n * e, e), (n * e, 2 * e)) for n in (1, 2, 3, 4)]
    items += [fold(creases), cut(polygon(border)), stamp_spot(e / 2, 2 * e - 2.8)]
    if explained:
        items.append(caption(ctx, "die", Box(2 * e + 2.5, 0, 2 * e + t - 2.5, e - t - 1.5), "left"))
        items.append(cube_picture(ctx, Box(2 * e + 3, 2 * e + t + 1.5, 2 * e, e - t - 1.5), color))
    return Group(tuple(items), label="die")


def _side(ctx: Context, track: Track, thing: Thrower, face: Face, color: str) -> tuple[Item, ...]:
    """Where the faces are colours, the frame has none."""
    palette, box = ctx.theme.palette, Box(0, 0, EDGE, EDGE)
    return (
        Shape(rect(box), palette.tint if thing.dice.words and track.colors else color, role="backdrop"),
        Shape(rect(box.inset(1.1), 3.4), palette.panel, role="backdrop"),
        moved(face_mark(ctx, track, thing, face, EDGE - 5, pips=True), *box.centre),
    )
