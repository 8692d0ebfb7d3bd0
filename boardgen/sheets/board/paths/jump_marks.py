"""Which jumps are drawn, and as what: arrows, snakes or ladders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.color import mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import polygon, smooth
from boardgen.layout.geometry.surfaces import enclosed, regions
from boardgen.layout.placement import Cell, Jump, JumpLine, Line, TrackLayout
from boardgen.model.effects import GoTo
from boardgen.model.track import Track
from boardgen.sheets.board.paths.climbers import ladder, snake
from boardgen.sheets.board.paths.spine import Spine
from boardgen.sheets.board.paths.ways import weight
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs
from boardgen.sheets.parts.looks import jump_style

_CASED = 1.6
"""How much wider an arrow is with its casing."""
_ROOMY = 20.0
"""In mm. On larger squares, snakes and ladders grow more slowly than the squares."""
_MOST = 60
"""More jumps than this would bury a track, so they have only their signs, if those can name a number."""
_MOST_ALIKE: Mapping[int | str, int] = {"start": 2, "next": 5}
"""More arrows than this to the start, or in a chain, would web the board. Their signs say it as well."""


def drawn_jumps(ctx: Context, track: Track, layout: TrackLayout) -> dict[int, Jump]:
    """By the square that they leave."""
    moves = {n: move for n, square in track.squares.items() if isinstance(move := square.effects.movement, GoTo)}
    alike = Counter(move.target for move in moves.values())
    size = min(layout.square, _ROOMY * weight(layout))
    widths = {
        "snake": size * 0.24,
        "ladder": size * 0.28,
        "arrow": ctx.theme.strokes.arrow * weight(layout) * _CASED,
    }
    jumps = {}
    for origin, move in moves.items():
        target, style = track.destination(move, origin), jump_style(ctx, track, origin)
        too_many = style == "arrow" and alike[move.target] > _MOST_ALIKE.get(move.target, len(moves))
        across_laps = style == "arrow" and move.target == "start" and layout.form == "spiral"
        if not (target == origin or too_many or across_laps):
            jumps[origin] = Jump(track=track.key, origin=origin, target=target, style=style, width=widths[style])
    return jumps if len(jumps) <= _MOST or not track.numbers else {}


def trimmed(line: Line, cell: Cell, depth: float) -> Line:
    """A line that starts in a cell, from where it is only so far inside: an arrow keeps clear of the picture."""
    inner = enclosed(cell.outline).buffer(-depth, quad_segs=1)
    return line[min(int(shapely.contains_xy(inner, line).argmin()), len(line) // 3) :]


def calmed(route: JumpLine, cells: Sequence[Cell], keep_out: Sequence[Box]) -> JumpLine:
    """An arrow across other `cells` as one sweep without wobbles, if such a sweep lies near it and is as clear."""
    points, width = np.array(route.line), route.jump.width
    centres = np.array([cell.centre for cell in cells]).reshape(-1, 2)
    reach = 0.53 * min((cell.size for cell in cells), default=0)
    drawn = shapely.LineString(points)
    shapely.prepare(drawn)
    if not np.any(shapely.dwithin(drawn, shapely.points(centres), reach)):
        return route  # it keeps to the gap between two laps
    t = np.linspace(0, 1, len(points))[:, None]
    chord, bows = points[0] + t * (points[-1] - points[0]), t * (1 - t) * t ** np.arange(3)
    sweep = chord + bows @ np.linalg.lstsq(bows, points - chord)[0]
    boxes = regions(keep_out)
    if np.abs(sweep - points).max() > 1.5 * width or shapely.dwithin(shapely.LineString(sweep), boxes, width / 2).any():
        return route
    return route._replace(line=tuple(map(tuple, sweep.tolist())))


def footprint(route: JumpLine) -> BaseGeometry:
    """All that a jump's drawing covers, heads included."""
    spine, width = Spine(route.line), route.jump.width
    body = shapely.LineString(route.line).simplify(width / 20).buffer(width * 0.58, quad_segs=2)
    if route.jump.style == "snake":
        return body.union(shapely.Point(spine.at(width * 0.55)).buffer(width * 0.9, quad_segs=3))
    if route.jump.style == "arrow":
        return body.union(shapely.Point(spine.at(spine.length - width * 1.3)).buffer(width, quad_segs=2))
    return body


def draw_jump(ctx: Context, route: JumpLine, index: int, both_ways: bool, on_figure: bool = False) -> Item:
    """`index` counts the jumps, so that neighbouring snakes differ. Arrows `both_ways` meet in the middle."""
    jump = route.jump
    if jump.style == "arrow":
        walked = ctx.game.board.routes[jump.track]
        color = Glyphs(ctx).way(both_ways or walked.gap(jump.origin, jump.target) > 0)
        if to_start := jump.target == walked.start:  # it is long, and often crosses the others
            color = mix(color, ctx.theme.palette.ink, 0.6)
        item = arrow(ctx, route.line, jump.width / _CASED, color, tail=not both_ways, odd=to_start, bold=on_figure)
    else:
        item = (
            snake(ctx, route.line, jump.width, index) if jump.style == "snake" else ladder(ctx, route.line, jump.width)
        )
    return Group((item,), label=f"jump:{jump.track}:{jump.origin}")


def arrow(
    ctx: Context, line: Line, width: float, color: str, *, tail: bool = True, odd: bool = False, bold: bool = False
) -> Item:
    """A line from a dot to an arrowhead, in a light casing that sets it off from whatever it crosses.

    An `odd` one has other dashes than the theme's. A `bold` casing is for a ground that may be of the arrow's colour.
    """
    spine, panel = Spine(line), ctx.theme.palette.panel
    head = min(width * 3.2, spine.length * 0.5)
    width *= 0.7 if ctx.ink == "outline" else 1  # or its casing would wipe out the edges that it runs along
    neck = spine.length - head
    shaft = smooth([spine.at(along) for along in spine.steps(0, neck + head * 0.2, width * 2)])
    tip = polygon([spine.at(spine.length), *(spine.beside(neck, side * head * 0.55) for side in (1, -1))])
    dot = smooth([spine.at(0), spine.at(0.01)]) if tail else ()
    manner = "dashed" if ctx.ink == "outline" else ctx.theme.style.arrow  # a solid black line would pass for an edge
    manner = ("dashed" if manner == "dotted" else "dotted") if odd else manner
    dash = {"solid": (), "dashed": (width * 2.2, width * 1.7), "dotted": (0.01, width * 1.6)}[manner]
    casing = width * (1.1 if bold and ctx.ink == "color" else 0.55)
    return Group(
        (
            Shape(tip, panel, panel, casing + width * 0.275) if ctx.ink == "color" else Group(()),
            Shape(shaft, stroke=panel, width=width + casing, cap="round" if tail else "butt"),
            Shape(shaft, stroke=color, width=width, dash=dash, role="mark"),
            Shape(dot, stroke=panel, width=width * 1.9 + casing),
            Shape(dot, stroke=color, width=width * 1.9, role="mark"),
            Shape(tip, color, color, width * 0.275, role="mark"),
        )
    )
