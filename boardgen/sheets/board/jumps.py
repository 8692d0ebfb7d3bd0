"""Which jumps are drawn, and as what: arrows, snakes or ladders."""

from __future__ import annotations

from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import polygon, smooth
from boardgen.game.effects import GoTo
from boardgen.game.model import Track
from boardgen.layout.model import Jump, Line, Route, TrackLayout
from boardgen.sheets.board.climbers import ladder, snake
from boardgen.sheets.board.spine import Spine
from boardgen.sheets.board.ways import weight
from boardgen.sheets.context import Context
from boardgen.sheets.glyphs import Glyphs

_MOST_TO_START = 2
"""More arrows than this to the start would web the board, and the flag on their signs says it as well."""


def drawn_jumps(ctx: Context, track: Track, layout: TrackLayout) -> dict[int, Jump]:
    """By the square that they leave. On a grid they are snakes and ladders, unless a square has another picture."""
    moves = {n: move for n, square in track.squares.items() if isinstance(move := square.effects.movement, GoTo)}
    to_start = sum(move.target == "start" for move in moves.values())
    jumps = {}
    for origin, move in moves.items():
        target, icon = track.destination(move, origin), track.square(origin).icon
        if move.target == "next" or target == origin or (move.target == "start" and to_start > _MOST_TO_START):
            continue
        name = icon.name if icon else ("ladder" if target > origin else "snake") if layout.form == "grid" else ""
        if name in ("snake", "🐍"):
            jump = Jump(track=track.key, origin=origin, target=target, style="snake", width=layout.square * 0.24)
        elif name in ("ladder", "🪜"):
            jump = Jump(track=track.key, origin=origin, target=target, style="ladder", width=layout.square * 0.28)
        else:
            jump = Jump(
                track=track.key, origin=origin, target=target, width=ctx.theme.strokes.arrow * weight(layout) * 1.6
            )
        jumps[origin] = jump
    return jumps


def draw_jump(ctx: Context, route: Route, index: int) -> Item:
    """`index` counts the jumps, so that neighbouring snakes differ."""
    jump = route.jump
    if jump.style == "arrow":
        item = arrow(ctx, route.line, jump.width / 1.6, Glyphs(ctx).way(jump.target > jump.origin))
    else:
        item = (
            snake(ctx, route.line, jump.width, index) if jump.style == "snake" else ladder(ctx, route.line, jump.width)
        )
    return Group((item,), label=f"jump:{jump.track}:{jump.origin}")


def arrow(ctx: Context, line: Line, width: float, color: str) -> Item:
    """A line from a dot to an arrowhead, in a light casing that sets it off from whatever it crosses."""
    spine, panel = Spine(line), ctx.theme.palette.panel
    head = min(width * 3.2, spine.length * 0.5)
    neck = spine.length - head
    shaft = smooth([spine.at(along) for along in spine.steps(0, neck + head * 0.2, width * 2)])
    tip = polygon([spine.at(spine.length), *(spine.beside(neck, side * head * 0.55) for side in (1, -1))])
    dot = smooth([spine.at(0), spine.at(0.01)])
    dash = {"solid": (), "dashed": (width * 2.2, width * 1.7), "dotted": (0.01, width * 1.6)}[ctx.theme.style.arrow]
    casing = width * 0.55
    return Group(
        (
            Shape(tip, panel, panel, casing * 1.5) if ctx.ink == "color" else Group(()),
            Shape(shaft, stroke=panel, width=width + casing),
            Shape(shaft, stroke=color, width=width, dash=dash, role="mark"),
            Shape(dot, stroke=panel, width=width * 1.9 + casing),
            Shape(dot, stroke=color, width=width * 1.9, role="mark"),
            Shape(tip, color, color, casing * 0.5, role="mark"),
        )
    )
