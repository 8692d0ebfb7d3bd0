"""The figure that a track follows, painted under it so that it is known from across the room."""

from collections.abc import Iterator

from boardgen.drawing.color import WHITE, contrast, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, circle, moved, polygon
from boardgen.layout.placement import Line, TrackLayout
from boardgen.sheets.board.paths.ways import weight
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import track_color
from boardgen.sheets.stock_icons import own_icon


def silhouette(ctx: Context, layout: TrackLayout) -> Iterator[Item]:
    """As if cut out of card: in a strong colour, with a light border and a shadow."""
    if not layout.silhouette:
        return
    palette, track = ctx.theme.palette, ctx.game.track(layout.key)
    outline = tuple(step for edge in layout.silhouette.edges for step in polygon(edge))
    color = track_color(ctx, track) if track.color or len(ctx.game.tracks) > 1 else layout.silhouette.color
    color = color or palette.accent
    if contrast(color, palette.ink) < 2:  # or the track's own edges would be lost on it
        color = mix(color, WHITE, 0.2)
    scale = max(weight(layout), 0.8)
    if ctx.ink != "color":
        yield Shape(outline, stroke=color, width=(0.9 if ctx.ink == "saver" else 0.35) * scale, role="mark")
        yield from _tip(ctx, layout)
        return
    border, ends = 2.2 * scale, [cell for cell in layout.cells.values() if cell.kind != "square"]
    shadow = Shape(outline, stroke=palette.ink, width=border, opacity=0.25, role="backdrop")
    parts = (
        moved(shadow, 0.5 * scale, 0.9 * scale),
        Shape(outline, stroke=palette.panel, width=border),
        Shape(outline, mix(color, WHITE, 0.33), even_odd=True),  # so that an arrow of its colour shows between lanes
        Group((Shape(outline, stroke=color, width=0.36 * layout.square),), clip=outline),
        *_fields(layout.silhouette.fields, color, 7 * scale),
        *(Shape(polygon(cell.outline), stroke=palette.panel, width=1.5 * border) for cell in ends),
    )
    yield Group(parts, label="silhouette")
    yield from _tip(ctx, layout)


def _tip(ctx: Context, layout: TrackLayout) -> Iterator[Item]:
    """Such as the star on a tree. It has the room above the highest square."""
    if layout.silhouette and (name := layout.silhouette.tip):
        x, top = min((point for edge in layout.silhouette.edges for point in edge), key=lambda point: point[1])
        top -= 3 * weight(layout)
        side = min(y for cell in layout.cells.values() for _, y in cell.outline) - top - 0.5
        yield Group((ctx.icon(own_icon(name), Box(x - side / 2, top, side, side)),), label="tip")


def _fields(edges: tuple[Line, ...], color: str, apart: float) -> Iterator[Item]:
    """A light shade with dots, as on wrapping paper. Arrows and the title stand out on it."""
    for edge in edges:
        ground = Shape(polygon(edge), mix(color, WHITE, 0.62))
        box = bounds(ground)
        across, down = int(box.width / apart / 2) + 1, int(box.height / apart) + 1
        spots = [
            (box.centre[0] + (column + row % 2 / 2) * apart, box.centre[1] + row * 0.87 * apart)
            for row in range(-down, down + 1)
            for column in range(-across, across + 1)
        ]
        dots = tuple(
            step for spot in spots if box.inset(-apart).overlaps(Box(*spot, 0, 0)) for step in circle(spot, apart / 7)
        )
        yield Group((ground, Shape(dots, mix(color, WHITE, 0.82))), clip=ground.outline)
