"""The track itself: its ground, the tiles, and the small arrows that show the way."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Outline, Point, Step
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, polyline, smooth
from boardgen.layout.placement import Bridge, Cell, Gate, Line, TrackLayout
from boardgen.model.track import Track
from boardgen.sheets.board.paths.spine import Spine
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import pastel, track_color

_WOOD = "#e9c48c"
_TAB = [(-0.025, -0.1), (0, -0.1), (0.085, 0), (0, 0.1), (-0.025, 0.1)]
_DART = [(-0.07, -0.055), (0.04, -0.055), (0.04, -0.14), (0.23, 0), (0.04, 0.14), (0.04, 0.055), (-0.07, 0.055)]


def weight(layout: TrackLayout) -> float:
    """How much heavier or lighter than the theme's the lines of this track are."""
    return float((layout.square / 20) ** 0.7)


def edge_color(ctx: Context, track: Track) -> str:
    palette = ctx.theme.palette
    return mix(track_color(ctx, track), palette.ink, 0.5) if len(ctx.game.tracks) > 1 else palette.edge


def _edges(layout: TrackLayout) -> Outline:
    return tuple(step for edge in layout.ground for step in polygon(edge))


def shadow(ctx: Context, layout: TrackLayout) -> Iterator[Item]:
    theme, scale = ctx.theme, weight(layout)
    color, edge = theme.palette.shadow, theme.strokes.edge * scale
    if layout.silhouette:  # which casts the shadow
        return
    if theme.style.edge == "glow":
        yield Shape(_edges(layout), stroke=color, width=edge + 2.4 * scale, role="backdrop")
    elif fall := theme.style.shadow * scale:
        yield moved(Shape(_edges(layout), color, color, edge, even_odd=True, role="backdrop"), fall * 0.5, fall)


def ground(ctx: Context, track: Track, layout: TrackLayout) -> Iterator[Item]:
    """What lies under the tiles. The outer half of its line shows beside them."""
    theme, edges, color = ctx.theme, _edges(layout), edge_color(ctx, track)
    edge = theme.strokes.edge * weight(layout)
    if layout.style == "stones":
        fill = mix(track_color(ctx, track), WHITE, 0.15) if len(ctx.game.tracks) > 1 else theme.palette.tint
        yield Shape(edges, fill, color, edge * 0.6, even_odd=True)
        return
    below = mix(theme.palette.plain_alt, color, 0.3) if layout.bridges else pastel(track_color(ctx, track), 0.8)
    yield Shape(edges, below, even_odd=True)  # seen under a bridge
    if theme.style.edge == "double" and ctx.ink != "outline":
        yield Shape(edges, stroke=color, width=edge * 3.2)
        yield Shape(edges, stroke=theme.palette.panel, width=edge * 1.6)
    elif ctx.ink == "outline":  # the heaviest line on the page, which tells the track from the ground beside it
        yield Shape(edges, stroke=color, width=min(2.4, max(edge * 1.3, 1.25 * weight(layout))))
    else:
        yield Shape(edges, stroke=color, width=min(2.4, edge * 1.7) if ctx.ink == "saver" else edge * 1.7)


def cell_outline(cell: Cell) -> Outline:
    return circle(cell.centre, cell.size / 2) if cell.shape == "round" else polygon(cell.outline)


def stone(rank: int, centre: Point, radius: float) -> Outline:
    """Each track of stones has its own shape within the same disc: round, six-sided, scalloped, eight-sided, …"""
    if not rank:
        return circle(centre, radius)
    sides = 6 + 2 * ((rank - 1) // 2)
    reaches = [1.0] * sides if rank % 2 else [1.0, 0.84] * (sides + 4)
    turn = math.tau / len(reaches)
    corners = [
        (centre[0] + radius * reach * math.cos(i * turn), centre[1] + radius * reach * math.sin(i * turn))
        for i, reach in enumerate(reaches)
    ]
    return polygon(corners) if rank % 2 else smooth(corners, closed=True)


def tile(ctx: Context, track: Track, layout: TrackLayout, cell: Cell, fill: str, rank: int) -> Shape:
    """`rank` counts the tracks of stones that come before this one."""
    strokes, apart = ctx.theme.strokes, cell.shape == "round" or layout.style == "stones"
    rank = rank if cell.kind == "square" else 0
    outline = stone(rank, cell.centre, cell.size / 2) if cell.shape == "round" else polygon(cell.outline)
    color = ctx.theme.palette.edge if cell.kind == "crossing" else edge_color(ctx, track)
    return Shape(outline, fill, color, (strokes.edge * 0.8 if apart else strokes.divider) * weight(layout))


def ahead_of(gate: Gate, corners: Sequence[Point], size: float) -> list[Point]:
    """Points that are given ahead of a gate and to its right, in units of `size`."""
    (x, y), (dx, dy) = gate.point, gate.heading
    return [(x + size * (ahead * dx - aside * dy), y + size * (ahead * dy + aside * dx)) for ahead, aside in corners]


def tabs(ctx: Context, track: Track, layout: TrackLayout, exits: Sequence[tuple[Gate, str]]) -> Iterator[Item]:
    """The points of tiles, which reach into the next like the tips of arrows. Each exit comes with its tile's fill."""
    fills: dict[str, list[Step]] = {}
    edges: list[Step] = []
    for gate, fill in exits:
        corners = ahead_of(gate, _TAB, layout.square)
        fills.setdefault(fill, []).extend(polygon(corners))
        edges += polyline(corners[1:-1])
    yield from (Shape(tuple(outline), fill) for fill, outline in fills.items())
    if edges:
        yield Shape(
            tuple(edges), stroke=edge_color(ctx, track), width=ctx.theme.strokes.divider * weight(layout) * 1.25
        )


def chevron(ctx: Context, layout: TrackLayout, leaving: Gate, reaching: Gate, into_crossing: bool) -> Item:
    """A small arrowhead on the path, just after a stone. Among black lines, only a solid one stands out."""
    gap = math.dist(leaving.point, reaching.point) / layout.square
    ahead = min(gap / 2, 0.15, gap - 0.11 if into_crossing else gap)  # a crossing is painted over it
    corners = [(x + ahead, y) for x, y in [(-0.09, -0.11), (0.11, 0), (-0.09, 0.11), (-0.035, 0)]]
    head = polygon(ahead_of(leaving, corners, layout.square))
    if ctx.ink == "outline":
        return Shape(head, ctx.theme.palette.ink, role="mark")
    return Shape(head, ctx.theme.palette.panel, ctx.theme.palette.ink, 0.25 * weight(layout))


def way_out(ctx: Context, track: Track, layout: TrackLayout, gate: Gate) -> Iterator[Item]:
    """A bold arrowhead in the track's colour, where it leaves a crossing."""
    head = polygon(ahead_of(gate, _DART, layout.square))
    color = mix(track_color(ctx, track), ctx.theme.palette.ink, 0.2)
    yield Shape(head, stroke=ctx.theme.palette.panel, width=1.1 * weight(layout))
    yield Shape(head, color, color, 0.3 * weight(layout), role="mark")


def walls(ctx: Context, track: Track, layout: TrackLayout) -> Iterator[Item]:
    if layout.walls:
        lines = tuple(step for wall in layout.walls for step in polyline(wall))
        yield Shape(lines, stroke=edge_color(ctx, track), width=ctx.theme.strokes.edge * 1.3 * weight(layout))


def bridge(ctx: Context, track: Track, layout: TrackLayout, span: Bridge) -> Item:
    """In the colour of the track that passes over another, or else of wood."""
    fill = _WOOD if span.over == span.under else pastel(track_color(ctx, track), 0.7)
    return planks(ctx, span.line, span.width, fill, edge_color(ctx, track), weight(layout))


def planks(ctx: Context, line: Line, width: float, fill: str, edge: str, scale: float) -> Item:
    """A planked deck between two rails."""
    spine, half = Spine(line), width / 2
    stations = spine.steps(0, spine.length, 1.5 * scale)
    left, right = ([spine.beside(at, side) for at in stations] for side in (half, -half))
    deck = polygon([*left, *reversed(right)])
    joints = tuple(step for ends in zip(left, right, strict=True) for step in polyline(ends))
    parts = (
        moved(Shape(deck, ctx.theme.palette.ink, opacity=0.25, role="backdrop"), 0.7 * scale, 1.1 * scale),
        Shape(deck, fill),
        Shape(joints, stroke=edge, width=0.18 * scale),
        Shape(polyline(left) + polyline(right), stroke=edge, width=1.1 * scale, role="mark"),
    )
    return Group(parts, label="bridge")
