"""Snakes and ladders, drawn along any line."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, ellipse, moved, polygon, polyline, smooth
from boardgen.layout.placement import Line
from boardgen.sheets.board.paths.spine import Spine
from boardgen.sheets.context import Context

_HEAD = smooth(
    [(-1.25, 0), (-0.95, 0.42), (-0.1, 0.72), (0.55, 0.55), (0.8, 0), (0.55, -0.55), (-0.1, -0.72), (-0.95, -0.42)],
    True,
)
_TONGUE = polyline([(-1.2, 0), (-1.6, 0.03), (-1.85, -0.17)]) + polyline([(-1.6, 0.03), (-1.83, 0.24)])
_SMILE = smooth([(-0.66, -0.33), (-0.9, 0), (-0.66, 0.33)])


def ladder(ctx: Context, line: Line, width: float) -> Item:
    palette, spine = ctx.theme.palette, Spine(line)
    wood, rail = mix(ctx.theme.tracks[1 % len(ctx.theme.tracks)], palette.finish, 0.35), width * 0.17
    half, edge = (width - rail) / 2, width * 0.09
    stations = spine.steps(0, spine.length, width)
    rails = tuple(step for side in (half, -half) for step in smooth([spine.beside(at, side) for at in stations]))
    treads = spine.steps(width * 0.35, spine.length - width * 0.35, width * 0.62)
    rungs = tuple(step for at in treads for step in polyline([spine.beside(at, half), spine.beside(at, -half)]))
    shade = Shape(rails + rungs, stroke=palette.ink, width=rail + edge, opacity=0.16, role="backdrop")
    return Group(
        (
            moved(shade, width * 0.08, width * 0.12),
            Shape(rungs, stroke=palette.ink, width=rail * 0.8 + edge, role="mark"),
            Shape(rungs, stroke=mix(wood, WHITE, 0.25), width=rail * 0.8),
            Shape(rails, stroke=palette.ink, width=rail + edge, role="mark"),
            Shape(rails, stroke=wood, width=rail),
        )
    )


def snake(ctx: Context, line: Line, width: float, index: int) -> Item:
    """A snake with its head at the start of the line. `index` picks its colour and its pattern."""
    palette, colors, spine = ctx.theme.palette, ctx.theme.tracks, Spine(line)
    skin = colors[(2 + index) % len(colors)]
    width *= min(1, 0.65 + spine.length / width / 45)
    neck, edge = width * 0.9, width * 0.065

    def girth(along: float) -> float:
        share = along / spine.length
        return (
            width
            / 2
            * min(0.68 + 1.3 * share, 1)
            * min(1, 0.04 + 0.96 * math.sin(min(1, (1 - share) / 0.5) * math.pi / 2))
        )

    stations = spine.steps(neck, spine.length, width * 0.5)
    sides = [spine.beside(at, girth(at)) for at in stations] + [spine.beside(at, -girth(at)) for at in stations[::-1]]
    body = smooth(sides, closed=True)
    pattern = tuple(step for part in _pattern(spine, girth, neck, width, index % 3) for step in part)
    dx, dy = spine.heading(neck)
    return Group(
        (
            moved(Shape(body, fill=palette.ink, opacity=0.16, role="backdrop"), width * 0.1, width * 0.15),
            Shape(body, fill=skin),
            Shape(pattern, fill=mix(skin, palette.panel, 0.68), edge=edge * 0.6),
            Shape(body, stroke=palette.ink, width=edge),
            moved(_head(ctx, skin), *spine.at(neck), width * 0.92, math.degrees(math.atan2(dy, dx))),
        )
    )


def _pattern(spine: Spine, girth: Callable[[float], float], neck: float, width: float, kind: int) -> Iterator[Outline]:
    """Diamonds, bands or spots."""
    for count, at in enumerate(spine.steps(neck + width * 1.2, spine.length - width, width * (0.95, 0.9, 0.6)[kind])):
        half = girth(at)
        if kind == 0:
            ends = spine.at(at - width * 0.36), spine.at(at + width * 0.36)
            yield polygon([ends[0], spine.beside(at, half * 0.65), ends[1], spine.beside(at, -half * 0.65)])
        elif kind == 1:
            near, far, bow = at - width * 0.2, at + width * 0.12, width * 0.18
            yield polygon(
                [
                    spine.beside(near, girth(near)),
                    spine.at(near + bow),
                    spine.beside(near, -girth(near)),
                    spine.beside(far, -girth(far)),
                    spine.at(far + bow),
                    spine.beside(far, girth(far)),
                ]
            )
        else:
            yield circle(spine.beside(at, half * 0.3 * (-1) ** count), half * 0.42)


def _head(ctx: Context, skin: str) -> list[Item]:
    """Seen from above, looking to the left."""
    palette = ctx.theme.palette
    items: list[Item] = [
        Shape(_TONGUE, stroke=palette.back_arrow, width=0.11, role="mark"),
        Shape(_HEAD, skin, palette.ink, 0.07),
        Shape(_SMILE, stroke=palette.ink, width=0.06, role="mark"),
    ]
    for side in (0.36, -0.36):
        items.append(Shape(ellipse((-0.02, side), 0.33, 0.29), WHITE, palette.ink, 0.06))
        items.append(Shape(circle((-0.12, side * 0.9), 0.15), palette.ink, role="mark"))
    return items
