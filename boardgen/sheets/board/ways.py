"""The track itself: its ground, the tiles, and the small arrows that show the way."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.scene import Item, Outline, Shape
from boardgen.drawing.shapes import circle, moved, polygon, polyline, transformed
from boardgen.game.model import Track
from boardgen.layout.model import Bridge, Cell, Gate, TrackLayout
from boardgen.sheets.context import Context
from boardgen.sheets.looks import track_color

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
    if theme.style.edge == "double":
        yield Shape(edges, stroke=color, width=edge * 3.2)
        yield Shape(edges, stroke=theme.palette.panel, width=edge * 1.6)
    else:
        yield Shape(edges, stroke=color, width=min(2.4, edge * 1.7) if ctx.ink != "color" else edge * 1.7)


def tile(ctx: Context, track: Track, layout: TrackLayout, cell: Cell, fill: str) -> Shape:
    strokes, apart = ctx.theme.strokes, cell.shape == "round" or layout.style == "stones"
    outline = circle(cell.centre, cell.size / 2) if cell.shape == "round" else polygon(cell.outline)
    color = ctx.theme.palette.edge if cell.kind == "crossing" else edge_color(ctx, track)
    return Shape(outline, fill, color, (strokes.edge * 0.8 if apart else strokes.divider) * weight(layout))


def _at(gate: Gate, outline: Outline, size: float) -> Outline:
    (x, y), (dx, dy) = gate.point, gate.heading
    return transformed(outline, (dx * size, dy * size, -dy * size, dx * size, x, y))


def tab(ctx: Context, track: Track, layout: TrackLayout, gate: Gate, fill: str) -> Iterator[Item]:
    """The point of a tile, which reaches into the next one like the tip of an arrow."""
    tip = [(0, -0.1), (0.085, 0), (0, 0.1)]
    yield Shape(_at(gate, polygon([(-0.025, -0.1), *tip, (-0.025, 0.1)]), layout.square), fill)
    width = ctx.theme.strokes.divider * weight(layout)
    yield Shape(_at(gate, polyline(tip), layout.square), stroke=edge_color(ctx, track), width=width * 1.25)


def chevron(ctx: Context, layout: TrackLayout, leaving: Gate, reaching: Gate) -> Item:
    """A small arrowhead on the path between two stones."""
    middle = (leaving.point[0] + reaching.point[0]) / 2, (leaving.point[1] + reaching.point[1]) / 2
    if math.dist(leaving.point, reaching.point) > layout.square / 3:
        middle = min(layout.path, key=partial(math.dist, middle))
    dx, dy = (a + b for a, b in zip(leaving.heading, reaching.heading, strict=True))
    length = math.hypot(dx, dy) or 1
    gate = Gate(middle, (dx / length, dy / length))
    head = _at(gate, polygon([(-0.09, -0.11), (0.11, 0), (-0.09, 0.11), (-0.035, 0)]), layout.square)
    return Shape(head, ctx.theme.palette.panel, ctx.theme.palette.ink, 0.25 * weight(layout))


def way_out(ctx: Context, track: Track, layout: TrackLayout, gate: Gate) -> Iterator[Item]:
    """A bold arrowhead in the track's colour, where it leaves a crossing."""
    head = _at(gate, polygon(_DART), layout.square)
    color = mix(track_color(ctx, track), ctx.theme.palette.ink, 0.2)
    yield Shape(head, stroke=ctx.theme.palette.panel, width=1.1 * weight(layout))
    yield Shape(head, color, color, 0.3 * weight(layout), role="mark")


def walls(ctx: Context, track: Track, layout: TrackLayout) -> Iterator[Item]:
    if layout.walls:
        lines = tuple(step for wall in layout.walls for step in polyline(wall))
        yield Shape(lines, stroke=edge_color(ctx, track), width=ctx.theme.strokes.edge * 1.3 * weight(layout))


def bridge(ctx: Context, layout: TrackLayout, span: Bridge) -> Iterator[Item]:
    """A planked deck between two rails, under the tiles of the track that passes over."""
    palette, half = ctx.theme.palette, span.width / 2
    sides: tuple[list[tuple[float, float]], ...] = ([], [])
    for index, (x, y) in enumerate(span.line):
        (x0, y0), (x1, y1) = span.line[max(index - 1, 0)], span.line[min(index + 1, len(span.line) - 1)]
        length = math.hypot(x1 - x0, y1 - y0) or 1
        for side, reach in zip(sides, (half, -half), strict=True):
            side.append((x - (y1 - y0) / length * reach, y + (x1 - x0) / length * reach))
    yield Shape(polygon([*sides[0], *reversed(sides[1])]), palette.tint, palette.edge, 0.25 * weight(layout))
    rails = polyline(sides[0]) + polyline(sides[1])
    yield Shape(rails, stroke=palette.edge, width=1.3 * weight(layout), role="mark")
