"""All of a board that is not the game. From the bottom up: `backdrop`, `scenery`, `centrepiece`, the track, `frame`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgen.drawing.scene import Box, Group, Item, Point, Shape

if TYPE_CHECKING:
    from boardgen.sheets.context import Context


@dataclass(frozen=True, slots=True)
class Centrepiece:
    """The setting for a board's title, with the game's centre picture. The title itself belongs in `title_box`."""

    item: Item
    title_box: Box


def inside_frame(ctx: Context, box: Box) -> Box:
    """The part of a board that the frame leaves to the track, the title and the legend."""
    return box.inset(4)


def backdrop(ctx: Context, box: Box) -> Item:
    """The ground of a board that fills `box`."""
    outline = (("M", box.x, box.y), ("L", box.right, box.y), ("L", box.right, box.bottom), ("L", box.x, box.bottom))
    return Shape((*outline, ("Z",)), fill=ctx.theme.palette.paper, role="backdrop")


def frame(ctx: Context, box: Box) -> Item:
    """The border, just inside `box`."""
    return Group(())


def scenery(ctx: Context, box: Box, taken: Iterable[Sequence[Point]]) -> Item:
    """The theme's pictures for the board in `box`, clear of the frame and of every polygon in `taken`."""
    return Group(())


def centrepiece(ctx: Context, box: Box) -> Centrepiece:
    """A setting for the title that stays inside `box`, which may be anything from a strip to a large square."""
    return Centrepiece(Group(()), box.inset(2))
