"""The rival's own little track, which lies above the players': its start, its steps and its goal."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import PT, Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import around
from boardgen.messages import msg
from boardgen.model.game import Rival
from boardgen.problems import Finding
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.face_pictures import rival_color, rival_icon
from boardgen.sheets.parts.looks import pastel, text_on

_PITCH = 1.16
"""From one step to the next, in steps."""
_MOST_SHARE = 0.3
"""Of the board's height."""
_LEAST_STEP = 12.0
"""In mm. No pawn stands on less."""
_HEAD = polygon([(-0.07, -0.1), (0.1, 0), (-0.07, 0.1), (-0.03, 0)])


class RivalTrack(NamedTuple):
    rival: Rival
    box: Box
    step: float
    """The diameter of a square."""
    centres: tuple[Point, ...]
    """From its start, which is square 0, to its goal."""


def lay_rival_track(ctx: Context, rival: Rival, area: Box) -> RivalTrack:
    """Along the top of the area, in steps about as large as the players' squares. A long one runs to and fro."""
    count, squares = rival.length + 1, sum(track.length + 4 for track in ctx.game.tracks)
    likely = math.sqrt(area.width * area.height * 0.36 / squares)
    wanted = min(max(likely, 17), min(area.width, area.height) * 0.135)

    def step_with(rows: int) -> float:
        return min(wanted, area.width / _PITCH / math.ceil(count / rows), area.height * _MOST_SHARE / _PITCH / rows)

    rows = max(range(1, count + 1), key=lambda rows: step_with(rows) * 0.85 ** min(rows, 3))
    step, columns = step_with(rows), math.ceil(count / rows)
    pitch = step * _PITCH
    box = Box(area.centre[0] - columns * pitch / 2, area.y, columns * pitch, math.ceil(count / columns) * pitch)
    places = (divmod(index, columns) for index in range(count))
    centres = tuple(
        (box.x + pitch * (columns - column - 0.5 if row % 2 else column + 0.5), box.y + pitch * (row + 0.5))
        for row, column in places
    )
    return RivalTrack(rival, box, step, centres)


def draw_rival_track(ctx: Context, track: RivalTrack) -> Item:
    """Round steps on a band of the rival's colour, which deepen towards the goal."""
    theme, step, color = ctx.theme, track.step, rival_color(ctx)
    rim, line = mix(color, theme.palette.ink, 0.6), theme.strokes.edge * (step / 20) ** 0.7
    band = Shape(rect(track.box, step * _PITCH / 2), color, rim, line)
    fall = theme.style.shadow * step / 20
    items: list[Item] = [moved(Shape(band.outline, rim, opacity=0.25, role="backdrop"), fall / 2, fall), band]
    for number, centre in enumerate(track.centres):
        fill = mix(WHITE, pastel(color, 0.76), 0.15 + 0.85 * number / track.rival.length)
        disc = Shape(
            circle(centre, step / 2), theme.palette.panel if number == track.rival.length else fill, rim, line * 0.6
        )
        items.append(Group((disc, *_on_step(ctx, track, number, fill)), label=f"rival:{number}"))
    head = Shape(_HEAD, theme.palette.panel, theme.palette.ink, 0.015)
    if ctx.ink == "outline":
        head = Shape(_HEAD, theme.palette.ink, role="mark")
    for (x, y), (to_x, to_y) in pairwise(track.centres):
        turn = math.degrees(math.atan2(to_y - y, to_x - x))
        items.append(moved(head, (x + to_x) / 2, (y + to_y) / 2, step * 1.25, turn))
    return Group(tuple(items), label="rival-track", finding=_too_small(track) if step < _LEAST_STEP else None)


def _on_step(ctx: Context, track: RivalTrack, number: int, fill: str) -> Iterator[Item]:
    """The rival waits on its start. Its goal shows it over the players' own, in the border of all that sets back."""
    (x, y), step, palette = track.centres[number], track.step, ctx.theme.palette
    if number == 0:
        style = Style(size=max(ctx.smallest_type, step * 0.13 / PT), weight=800, color=text_on(ctx, palette.panel))
        name = ctx.words.text(track.rival.name)
        if named := bool(name) and ctx.lettering.width(name, style) < step * 0.62:
            yield ctx.lettering.line(name, x, y + step * 0.36, style, "centre", track.rival.where)
        yield filling(ctx, rival_icon(ctx), around((x, y - step * 0.08 * named), step * (0.6 if named else 0.7)))
    elif number == track.rival.length:
        dash = math.tau * step * 0.455 / 36
        yield Shape(
            circle((x, y), step * 0.455), None, palette.back_arrow, step * 0.04, (dash, dash), "butt", role="mark"
        )
        players = ctx.game.tracks[0]
        goal = players.square(players.length).icon or ctx.theme.icons["finish"]
        yield filling(ctx, goal, around((x, y + step * 0.14), step * 0.48))
        yield filling(ctx, rival_icon(ctx), around((x, y - step * 0.2), step * 0.42))
    else:
        shade = ctx.icon(rival_icon(ctx), around((x, y), step * (0.34 + 0.3 * number / track.rival.length)))
        veil = Shape(circle((x, y), step * 0.48), fill, opacity=0.62, role="backdrop")
        yield Group((shade, veil), role="backdrop")


def _too_small(track: RivalTrack) -> Finding:
    return Finding(
        code="small-squares",
        severity="warning",
        message=msg(
            "The squares of the rival's track are only {step:.0f} mm wide, which is small for a pawn.", step=track.step
        ),
        suggestion=msg(
            "Give the rival a shorter `length`, or make the board larger with `--sheets 2` or `--paper a3`."
        ),
        where=track.rival.where,
    )
