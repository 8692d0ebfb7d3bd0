"""The start of a ring, where it lies off the ring: a disc beside the first square."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.layout.cells import Draft, measured
from boardgen.layout.geometry.curves import Curve, Floats, circle, line, pairs, point, unit
from boardgen.layout.placement import Gate, TrackLayout


class WaitingRoom(NamedTuple):
    """What a waiting place may take, and what it must leave. Lengths are in units."""

    unit: float
    """In mm."""
    directions: int
    distances: Floats
    """From the first square to its middle."""
    radii: tuple[float, float]
    """The least and the most."""
    gap: float
    """To all that is there."""
    link: float
    """The shortest way to the first square."""
    length_cost: float
    """How much radius each unit of that way is worth."""
    crossing_cost: float
    """And how much it is worth that the way crosses nothing."""


def with_waiting_place(laid: TrackLayout, centre: complex, size: float, door: complex) -> TrackLayout:
    """Add the start as a disc off the ring, with a link to the `door` of the ring's first square."""
    start = laid.route.start
    heading = complex(unit(np.array(door - centre)))
    outline, leave = circle(centre, size / 2), centre + heading * size / 2
    (cell,) = measured([Draft({laid.key: start}, "start", outline, centre, heading, "round")])
    return laid._replace(
        cells={start: cell, **laid.cells},
        exits={start: Gate(point(leave), point(heading)), **laid.exits},
        ground=(*laid.ground, line(outline)),
        links=(*laid.links, line(Curve([leave, door]).even(size / 16))),
    )


def with_best_waiting_place(laid: TrackLayout, area: Box, taken: BaseGeometry, room: WaitingRoom) -> TrackLayout:
    """On whichever side of the first square it can be largest."""
    first = laid.cells[laid.route.course[0]]
    ways = np.tile(np.exp(2j * np.pi * np.arange(room.directions) / room.directions), len(room.distances))
    beyond = np.repeat(room.distances * room.unit, room.directions)
    doors = complex(*first.centre) + ways * first.size / 2
    spots = doors + ways * beyond
    x, y = spots.real, spots.imag
    free = shapely.distance(taken, shapely.points(x, y)) - room.gap * room.unit
    rims = [x - area.x, area.right - x, y - area.y, area.bottom - y]
    radii = np.minimum.reduce([free, beyond - room.link * room.unit, *rims]).clip(max=room.radii[1] * room.unit)
    links = shapely.linestrings(pairs(np.stack([doors + ways * 0.2 * room.unit, spots], axis=1)))
    crossing = room.crossing_cost * room.unit * shapely.intersects(taken, links)
    worth = radii - room.length_cost * (beyond - radii) - crossing
    best = int(np.argmax(worth))
    size = 2 * max(float(radii[best]), room.radii[0] * room.unit)
    return with_waiting_place(laid, complex(spots[best]), size, complex(doors[best]))
