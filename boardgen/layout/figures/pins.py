"""Where the points of a `layout` lie on the board."""

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Points, from_pairs


def pin_room(area: Box) -> Box:
    """The part of an area that points can lie in, with room for a square round each."""
    return area.inset(min(area.width, area.height) / 14)


def pins(points: tuple[tuple[float, float], ...], area: Box, picture: Box | None) -> Points:
    """They are in per cent of the picture, or without one, of all the room that there is."""
    box = picture or pin_room(area)
    return from_pairs((box.x, box.y) + np.array(points) / 100 * (box.width, box.height))
