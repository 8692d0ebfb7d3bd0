"""The symbol of each colour that is played with, so that no move depends on seeing colour."""

from __future__ import annotations

import math
from functools import cache, lru_cache
from pathlib import Path

from boardgen.drawing.color import WHITE, channels, luminance
from boardgen.drawing.pictures.fitted import art
from boardgen.drawing.plane import Box, Outline, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, rect, transformed, walk
from boardgen.messages import msg
from boardgen.model.dice import ToColor
from boardgen.model.game import Game
from boardgen.problems import Finding
from boardgen.resources import TEMPLATES
from boardgen.sheets.context import Context

_AT_HOME = {
    "heart": "#d9453b",
    "star": "#f7d247",
    "drop": "#3f7fcf",
    "triangle": "#56a556",
    "circle": "#f0922f",
    "moon": "#9160bd",
    "flower": "#f2a0bd",
    "square": "#9c6b3f",
    "diamond": "#40e0d0",
    "cross": "#ffffff",
    "bolt": "#000000",
    "crown": "#909090",
}
"""Each symbol, with the colour that it suits best."""


def played_colors(game: Game) -> tuple[str, ...]:
    """The colours that faces name, and the paint of tracks that have nothing else to tell their squares apart."""
    named = [each.color for track in game.tracks for each in track.words.values() if isinstance(each, ToColor)]
    painted = [color for track in game.tracks if named or not track.numbers for color in track.paint]
    return tuple(dict.fromkeys((*named, *painted)))


@lru_cache(maxsize=16)
def _shared_out(colors: tuple[str, ...]) -> dict[str, str]:
    """The closest pairs of colour and symbol come first. After a dozen colours the symbols begin again."""
    if not colors:
        return {}
    first, names = colors[: len(_AT_HOME)], dict[str, str]()
    pairs = (
        (math.dist(channels(color), channels(home)), color, name) for color in first for name, home in _AT_HOME.items()
    )
    for _, color, name in sorted(pairs):
        if color not in names and name not in names.values():
            names[color] = name
    return names | _shared_out(colors[len(_AT_HOME) :])


def symbol_name(game: Game, color: str | None) -> str | None:
    """Such as "heart". None for a colour that plays no part."""
    return _shared_out(played_colors(game)).get(color or "")


def color_symbol(ctx: Context, color: str, box: Box) -> Item:
    """For a ground of that colour: white in a dark line. With less ink, the symbol is the solid part."""
    if len(colors := played_colors(ctx.game)) > len(_AT_HOME):
        message = msg(
            "The game has {count} colours and there are {symbols} symbols, so some share one.",
            count=len(colors),
            symbols=len(_AT_HOME),
        )
        advice = msg("Use fewer colours, if a player is colour-blind or you print in black and white.")
        where = ctx.game.tracks[0].lines.get("paint")
        ctx.warn(Finding(code="symbols-shared", severity="warning", message=message, suggestion=advice, where=where))
    name, ink = symbol_name(ctx.game, color) or "circle", ctx.theme.palette.ink
    file, outline = _drawing(name)
    fill = {"color": ink if luminance(color) > 0.85 else WHITE, "saver": color, "outline": ink}[ctx.ink]
    line = min(3.4, max(2.2, 20 / max(box.width, 1)))
    shape = Shape(outline, fill, ink, line, role="mark")
    return Group((shape,), art(file, box).transform, label=f"color:{name}")


@cache
def _drawing(name: str) -> tuple[Path, Outline]:
    """A symbol's file, and all its shapes as one."""
    file = TEMPLATES / "art" / "symbols" / f"{name}.svg"
    parts = walk(art(file, Box(0, 0, 1, 1)).items)
    return file, tuple(
        step for item, matrix in parts if isinstance(item, Shape) for step in transformed(item.outline, matrix)
    )


def color_chip(ctx: Context, color: str, box: Box) -> Item:
    """A small square of the colour, with its symbol."""
    side = min(box.width, box.height)
    tile = Box(*box.centre, 0, 0).inset(-side * 0.48)
    ground = Shape(rect(tile, side * 0.18), color, ctx.theme.palette.ink, min(side * 0.06, 0.2 + side * 0.012))
    return Group((ground, color_symbol(ctx, color, tile.inset(side * 0.13))))


def medallion(ctx: Context, centre: Point, radius: float) -> Item:
    """A light ground for a picture on a painted square."""
    return Shape(circle(centre, radius), ctx.theme.palette.panel, role="backdrop")
