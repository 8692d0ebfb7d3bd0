"""The land that a side path has to cross: how much room each spot has, and where a bridge or a door can be."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.layout.cells import reaches
from boardgen.layout.geometry.curves import Curve, Floats, Points, from_pairs, pairs
from boardgen.layout.geometry.surfaces import cells_in
from boardgen.layout.geometry.vectors import Indices
from boardgen.layout.placement import Cell, Line, TrackLayout
from boardgen.layout.space import covered

TRAIL, STONE, AIRY, OPEN = 1, 2, 3, 4
"""What a spot has room for: a bare trail, a stone, a stone with air round it, or with room for another trail."""
_CLEARANCES = (0.27, 0.63, 0.95, 1.6)
"""What each of them takes, in stones."""
PORCH = 0.42
"""How far a trail runs straight, beyond a door or a bridge."""
_FINE, _COARSE = 0.07, 0.25


class Passages(NamedTuple):
    """Straight stretches that each run from one of the `firsts`, along its heading, for its length."""

    firsts: Points
    headings: Points
    lengths: Floats
    costs: Floats

    @property
    def lasts(self) -> Points:
        return np.asarray(self.firsts + self.headings * self.lengths, dtype=complex)

    def only(self, wanted: NDArray[np.bool_]) -> Passages:
        return Passages(self.firsts[wanted], self.headings[wanted], self.lengths[wanted], self.costs[wanted])


class Land:
    """Lengths are in mm. `size` is that of a stone. On `crowded` land each path leaves room for those to come."""

    def __init__(self, area: Box, tracks: Iterable[TrackLayout], size: float, crowded: bool) -> None:
        self.area, self.size, self.crowded = area, size, crowded
        self._xs = np.arange(area.x, area.right, _FINE * size)
        self._ys = np.arange(area.y, area.bottom, _FINE * size)
        across = np.minimum(self._xs - area.x, area.right - self._xs)
        down = np.minimum(self._ys - area.y, area.bottom - self._ys)
        rims = np.array([0.22, 0.55, 0.7, 1.2]) * size
        self._room = np.minimum(rims.searchsorted(across)[None, :], rims.searchsorted(down)[:, None]).astype(np.int8)
        self._room[-1], self._room[:, -1] = 0, 0
        self._cells: list[Cell] = []
        self._lines: list[Curve] = []
        self._gaps: list[tuple[complex, complex, float]] = []
        """Where a bridge could lie: its middle, its heading, and half the width of what it crosses."""
        self.taken: BaseGeometry = shapely.Polygon()
        laid = list(tracks)
        self.add(covered(laid, size / 50), [cell for track in laid for cell in track.cells.values()])
        for track in laid:
            if track.style == "stones":
                self.add_trail(track.path)
                continue
            for one, other in pairwise(track.route.course):
                if (gate := track.exits[one]).point == track.entries[other].point and all(
                    track.cells[n].kind == "square" and track.cells[n].shape == "tile" for n in (one, other)
                ):
                    self._gaps.append((complex(*gate.point), 1j * complex(*gate.heading), track.width / 2))

    def add(self, surface: BaseGeometry, cells: Iterable[Cell] = ()) -> None:
        self._cells += cells
        self.taken = self.taken.union(surface)
        rough = surface.simplify(self.size / 40)
        for room, clearance in enumerate(_CLEARANCES[: OPEN if self.crowded else AIRY]):
            near = cells_in(rough.buffer(clearance * self.size, 4), self._xs, self._ys)
            self._room[near & (self._room > room)] = room

    def add_trail(self, middle: Line) -> None:
        """A trail can be bridged between its stones, away from any other trail."""
        curve, size = Curve(from_pairs(middle)), self.size
        stations = np.arange(0, curve.length, size / 12)
        spots = curve.at(stations)
        centres, radii = from_pairs([c.centre for c in self._cells]), np.array([c.size / 2 for c in self._cells])
        free = (np.abs(spots[:, None] - centres) - radii).min(axis=1)
        for other in self._lines:
            free[shapely.dwithin(shapely.LineString(pairs(other.points)), shapely.points(pairs(spots)), 0.6 * size)] = 0
        own = shapely.LineString(middle)
        self._gaps = [gap for gap in self._gaps if own.distance(shapely.Point(gap[0].real, gap[0].imag)) > 0.6 * size]
        self._lines.append(curve)
        while free[best := int(free.argmax())] > 0.09 * size:
            self._gaps.append((complex(spots[best]), 1j * complex(curve.heading(stations[best])), 0.2 * size))
            free[np.abs(stations - stations[best]) < 0.7 * size] = 0

    def room_at(self, spots: Points) -> NDArray[np.int8]:
        return np.asarray(self._room.ravel()[self._index(spots, _FINE, self._room.shape)])

    def _index(self, spots: Points, step: float, shape: tuple[int, ...]) -> Indices:
        within = (spots - complex(self.area.x, self.area.y)) / (step * self.size) + (0.5 + 0.5j)
        rows = np.minimum(np.maximum(within.imag, 0), shape[0] - 1).astype(np.intp)
        return np.asarray(rows * shape[1] + np.minimum(np.maximum(within.real, 0), shape[1] - 1).astype(np.intp))

    def doors(self, cell: Cell, shared: bool = False) -> Passages:
        """The ways out of a cell, from its outline to the end of a porch. On a band, square to it is best.

        A `shared` tile is left aslant, so that the next trail finds room on the same side.
        """
        in_band = cell.shape == "tile" and cell.kind == "square"
        angles = np.radians([90, -90, 62, -62, 118, -118, 0, 180] if in_band else np.arange(0, 360, 22.5))
        angles = angles[2:] if in_band and shared else angles
        rays = complex(*cell.heading) * np.exp(1j * angles)
        firsts = complex(*cell.centre) + rays * reaches(cell, rays)
        doors = Passages(firsts, rays, np.full(len(rays), PORCH * self.size), np.abs(np.cos(angles)) * (0.4 + in_band))
        return doors.only(self.room_at(doors.lasts) >= TRAIL)

    def bridges(self) -> Passages:
        """Each place for a bridge, in both directions, from porch to porch."""
        middles, headings, halves = np.array(self._gaps, dtype=complex).reshape(-1, 3).T
        middles, headings = np.tile(middles, 2), np.append(headings, -headings)
        reach = np.tile(halves.real, 2) + PORCH * self.size
        found = Passages(middles - headings * reach, headings, 2 * reach, np.zeros(len(reach)))
        return found.only((self.room_at(found.firsts) >= TRAIL) & (self.room_at(found.lasts) >= TRAIL))

    def nearest_map(self, spots: Points, reach: float) -> NDArray[np.intp]:
        """For `look_up`: which of the spots is nearest, or -1 where none is within `reach` stones."""
        shape = tuple(int(side * _FINE / _COARSE) + 2 for side in self._room.shape)
        steps = np.arange(-reach, reach + 0.01, _COARSE)
        offsets = (steps[:, None] + 1j * steps).ravel()
        found = np.full(shape, -1, dtype=np.intp)
        for offset in sorted(offsets[np.abs(offsets) <= reach].tolist(), key=abs, reverse=True):
            found.ravel()[self._index(spots + offset * self.size, _COARSE, shape)] = np.arange(len(spots))
        return found

    def look_up(self, nearest: NDArray[np.intp], spots: Points) -> Indices:
        return np.asarray(nearest.ravel()[self._index(spots, _COARSE, nearest.shape)])
