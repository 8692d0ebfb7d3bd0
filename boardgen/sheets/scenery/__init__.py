"""All of a board that is not the game. From the bottom up: `backdrop`, `scenery`, `centrepiece`, the track, `frame`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from boardgen.drawing.scene import Box, Group, Item, Point
from boardgen.sheets.scenery.ground import backdrop, frame, inside_frame, scale_for
from boardgen.sheets.scenery.planting import Room, covered
from boardgen.sheets.scenery.plate import Centrepiece, centrepiece
from boardgen.sheets.scenery.shapes import region

if TYPE_CHECKING:
    from boardgen.sheets.context import Context

__all__ = ["Centrepiece", "backdrop", "centrepiece", "frame", "inside_frame", "scenery"]


def scenery(ctx: Context, box: Box, taken: Iterable[Sequence[Point]]) -> Item:
    """The theme's pictures for the board in `box`, clear of the frame and of every polygon in `taken`."""
    scale = scale_for(box)
    area = box.inset((ctx.theme.frame.width + 0.9) * scale)
    blocked = covered(taken).simplify(0.1).buffer(1.1 * scale, 2)
    radius = max(0.8 * scale, (ctx.theme.frame.radius - ctx.theme.frame.width) * scale)
    ground = region(area.inset(radius - 0.8 * scale)).buffer(radius, 4)
    room = Room(ctx, area, ground.difference(blocked), scale)
    return Group(room.filled(ctx.theme.scenery), label="scenery")
