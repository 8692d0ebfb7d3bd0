"""A side path: its trail, the arrows at both ends, its bridges, and the signpost at its fork."""

from __future__ import annotations

from collections.abc import Iterator

from boardgen.drawing.color import mix
from boardgen.drawing.plane import PT, Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, ellipse, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import around
from boardgen.layout.placement import Branch, TrackLayout
from boardgen.model.paths import SidePath
from boardgen.sheets.board.paths import ways
from boardgen.sheets.board.paths.spine import Spine
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, placed
from boardgen.sheets.parts.looks import pastel, path_color

_DECK = 1.12
"""How much wider than its trail a bridge is."""
_ARROW = [(-0.03, -0.07), (0.17, -0.07), (0.17, -0.2), (0.43, 0), (0.17, 0.2), (0.17, 0.07), (-0.03, 0.07)]
_TIP = [(-0.1, -0.15), (0.13, 0), (-0.1, 0.15)]
"""It reaches into the square that a path joins."""


def rim_color(ctx: Context, path: SidePath) -> str:
    return mix(path_color(ctx, path), ctx.theme.palette.ink, 0.55)


def trail(ctx: Context, layout: TrackLayout, branch: Branch) -> Iterator[Item]:
    """What lies under the stones. One that must be taken has a dashed line down its middle."""
    scale, path = ways.weight(layout), branch.path
    edges = tuple(step for edge in branch.ground for step in polygon(edge))
    parts = [Shape(edges, path_color(ctx, path), rim_color(ctx, path), 0.45 * scale, even_odd=True)]
    if path.take == "by_landing":
        color = ctx.theme.palette.panel if ctx.ink == "color" else ctx.theme.palette.ink
        dash = (branch.width * 0.4, branch.width * 0.35)
        parts.append(Shape(polyline(branch.line), None, color, branch.width * 0.16, dash, "butt", role="mark"))
    yield from ways.shadow(ctx, layout._replace(ground=branch.ground))
    yield Group(tuple(parts), label=f"trail:{path.key}")


def overhangs(branch: Branch) -> Iterator[Box]:
    """Discs that together cover what it lays on squares: its bridges, and the tip of its last arrow."""
    yield around(branch.arrives.point, branch.width * 0.85)
    for spine in map(Spine, branch.decks):
        for along in spine.steps(0, spine.length, branch.width / 2):
            yield around(spine.at(along), branch.width * _DECK * 1.15)


def turn_off_box(layout: TrackLayout, branch: Branch) -> Box:
    """Where the arrow out of its fork lies."""
    return around(Spine(branch.line).at(0.2 * layout.square), 0.45 * layout.square)


def furniture(ctx: Context, layout: TrackLayout, branch: Branch) -> Iterator[Item]:
    """What lies on top of the squares."""
    path, palette, scale = branch.path, ctx.theme.palette, ways.weight(layout)
    color, rim = path_color(ctx, path), rim_color(ctx, path)
    for deck in branch.decks:
        yield ways.planks(ctx, deck, branch.width * _DECK, pastel(color, 0.75), rim, scale * 0.8)
    head = polygon(ways.ahead_of(branch.leaves, _ARROW, layout.square))
    fill = palette.panel if ctx.ink == "color" else palette.ink
    yield Group((Shape(head, fill, palette.ink, 0.4 * scale, role="mark"),), label=f"turn-off:{path.key}")
    spine = Spine(branch.line)
    tip = polygon(ways.ahead_of(branch.arrives, _TIP, layout.square))
    yield Group((Shape(tip, fill, palette.ink, 0.3 * scale, role="mark"),), label=f"join:{path.key}")
    if box := branch.signpost:
        onward = spine.at(min(spine.length / 2, 2.5 * layout.square))[0] - branch.leaves.point[0]
        rightwards = onward > 0 if abs(onward) > 0.8 * layout.square else branch.leaves.point[0] > box.centre[0]
        box = _trimmed(ctx, path, box, branch.leaves.point[0])
        yield Group(tuple(_signpost(ctx, path, box, rightwards)), label=f"signpost:{path.key}")


def _trimmed(ctx: Context, path: SidePath, box: Box, fork: float) -> Box:
    """No wider than its picture and name need. It keeps the side that is nearer to the x of its `fork`."""
    name = ctx.lettering.width(path_name(ctx, path), _style(ctx, box.height * 0.53))
    width = min(box.width, name + box.height * (1.05 if path.icon else 0.5))
    return box._replace(x=min(max(fork - width / 2, box.x), box.right - width), width=width)


def _style(ctx: Context, height: float) -> Style:
    return Style(size=max(ctx.smallest_type, height * 0.5 / PT), weight=800, color=ctx.theme.palette.ink)


def _signpost(ctx: Context, path: SidePath, box: Box, rightwards: bool) -> Iterator[Item]:
    """A finger post points down a way that may be chosen. One that must be taken has a notice with a dashed border."""
    palette, line = ctx.theme.palette, max(0.2, box.height * 0.022)
    board, (x, _) = box._replace(height=box.height * 0.68), box.centre
    post = Box(x - box.height * 0.055, box.y + line, box.height * 0.11, box.height * 0.94)
    yield Shape(
        ellipse((x, post.bottom), post.width * 1.8, post.width * 0.45), palette.ink, opacity=0.18, role="backdrop"
    )
    yield Shape(rect(post, post.width * 0.3), mix(palette.edge, "#cf9a62", 0.7), palette.ink, line)
    board = board.inset(0, 0.02 * box.height)
    board = board._replace(y=board.y + 0.06 * box.height)
    fill, rim = pastel(path_color(ctx, path), 0.88), rim_color(ctx, path)
    if path.take == "by_choice":
        tip = min(board.height * 0.36, board.width * 0.2)
        yield Shape(_finger(board, tip, rightwards), fill, rim, line * 1.5)
        face = Box(board.x + tip * 0.7 * (not rightwards), board.y, board.width - tip * 0.7, board.height)
    else:
        yield Shape(rect(board, board.height * 0.2), fill, rim, line * 1.5)
        face = board.inset(board.height * 0.08)
        yield Shape(rect(face, board.height * 0.14), None, rim, line, (line * 3, line * 3), "butt", role="mark")
    yield from _lettered(ctx, path, face.inset(face.height * 0.09))


def _finger(box: Box, tip: float, rightwards: bool) -> Outline:
    back, front = (box.x, box.right) if rightwards else (box.right, box.x)
    neck = front - tip if rightwards else front + tip
    return polygon([(back, box.y), (neck, box.y), (front, box.centre[1]), (neck, box.bottom), (back, box.bottom)])


def _lettered(ctx: Context, path: SidePath, face: Box) -> Iterator[Item]:
    """Its picture and its name, or as much of them as fits. The legend has both."""
    style = _style(ctx, face.height)
    for share in (0.95, 0.7) if path.icon else (0,):
        side = face.height * share
        room = Box(face.x + side * 1.05, face.y, max(0.1, face.width - side * 1.05), face.height)
        name = ctx.lettering.fit(
            path_name(ctx, path), room, style, ctx.smallest_type, leading=1.0, where=path.name.where
        )
        if name.fits and not name.broken:
            if path.icon:
                yield filling(ctx, path.icon, around((face.x + side / 2, face.centre[1]), side))
            yield name.item
            return
    yield filling(ctx, path.icon, face) if path.icon else placed(Glyphs(ctx).fork(path.take), face)


def path_name(ctx: Context, path: SidePath) -> str:
    return ctx.words.phrases.capital(ctx.words.text(path.name))


def sample(ctx: Context, path: SidePath, box: Box) -> Item:
    """One of its stones, for the legend."""
    color, radius, line = path_color(ctx, path), box.width / 2, ctx.theme.strokes.fine
    inside = box.inset(box.width * 0.2)
    return Group(
        (
            Shape(circle(box.centre, radius), color, rim_color(ctx, path), line),
            Shape(circle(box.centre, radius * 0.84), pastel(color, 0.88), rim_color(ctx, path), line * 0.6),
            filling(ctx, path.icon, inside) if path.icon else placed(Glyphs(ctx).initial(path), inside.inset(0.6)),
        )
    )
