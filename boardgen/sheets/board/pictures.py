"""A square's picture, as large as its room allows."""

from __future__ import annotations

from functools import lru_cache

from boardgen.drawing.pictures import picture
from boardgen.drawing.scene import Box, Group, Item
from boardgen.drawing.shapes import bounds
from boardgen.game.model import Icon
from boardgen.sheets.board.room import Room
from boardgen.sheets.context import Context


def _painted(icon: Icon, pose: int) -> Box:
    """The part of a unit box that a picture really paints. Users' files may change, so only ours are remembered."""
    if icon.source == "user":
        return _measure.__wrapped__(icon, pose)
    return _measure(icon, pose % len(icon.files))


@lru_cache(maxsize=512)
def _measure(icon: Icon, pose: int) -> Box:
    box = bounds(picture(icon, Box(0, 0, 1, 1), pose))
    return box if box.width > 0.01 and box.height > 0.01 else Box(0, 0, 1, 1)


def picture_box(room: Room, icon: Icon, pose: int, most: float) -> Box:
    """The largest place for a picture whose longer side is at `most` so long. A drawing's corners are mostly empty."""
    painted = _painted(icon, pose)
    aspect = painted.width / painted.height
    return room.largest(aspect, 0 if icon.source == "user" else 0.16 * min(1, aspect), most / max(1, aspect))


def filling(ctx: Context, icon: Icon, box: Box, pose: int = 0, mirror: bool = False) -> Item:
    """A picture whose painted part fills a box, with no margin of its own."""
    painted = _painted(icon, pose)
    side = min(box.width / painted.width, box.height / painted.height)
    x, y = painted.centre
    frame = Box(box.centre[0] - side * (1 - x if mirror else x), box.centre[1] - side * y, side, side)
    return Group((ctx.icon(icon, frame, pose, mirror),), label="picture")
