"""On a slanting stretch of track a photo leans with its square. Upright, it would lose its head in the top corner."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import moved
from boardgen.layout.geometry.room import around
from boardgen.layout.placement import Cell
from boardgen.sheets.board.squares.face_parts import SquareFace

_LEAST = 9.0
"""In degrees. A slighter lean would look like a mistake."""


class Tilt(NamedTuple):
    """A turn by so many degrees, clockwise, about a point."""

    degrees: float
    pivot: Point

    @classmethod
    def of(cls, cell: Cell) -> Tilt | None:
        """How far a square leans, by 45 degrees at most."""
        degrees = round((math.degrees(math.atan2(cell.heading[1], cell.heading[0])) + 45) % 90 - 45, 1)
        return cls(degrees, cell.centre) if cell.shape == "tile" and abs(degrees) >= _LEAST else None

    @property
    def back(self) -> Tilt:
        return self._replace(degrees=-self.degrees)

    def point(self, point: Point) -> Point:
        turn = math.radians(self.degrees)
        dx, dy, cos, sin = point[0] - self.pivot[0], point[1] - self.pivot[1], math.cos(turn), math.sin(turn)
        return self.pivot[0] + dx * cos - dy * sin, self.pivot[1] + dx * sin + dy * cos

    def box(self, box: Box) -> Box:
        """It only moves, and stays upright."""
        return around(self.point(box.centre), box.width, box.height)

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        return affinity.rotate(shape, self.degrees, self.pivot)

    def cell(self, cell: Cell) -> Cell:
        return cell._replace(outline=tuple(map(self.point, cell.outline)))

    def item(self, item: Item) -> Item:
        return moved(item, *self.point((0, 0)), turn=self.degrees)

    def face(self, face: SquareFace, round_badges: bool) -> SquareFace:
        """A number on a round badge stays upright. A long tag, such as a name, is spared by a row of boxes along it."""
        tags: list[tuple[Item, Box]] = []
        for item, box in face.tags:
            if round_badges and isinstance(item, Group) and item.label == "number":
                place = self.box(box)
                tags.append((moved(item, place.x - box.x, place.y - box.y), place))
                continue
            count = max(1, round(box.width / box.height))
            parts = [box._replace(x=box.x + box.width * at / count, width=box.width / count) for at in range(count)]
            tags += [(Group(()) if at else self.item(item), self.box(part)) for at, part in enumerate(parts)]
        return replace(face, items=[*map(self.item, face.items)], tags=tags, pictures=[*map(self.box, face.pictures)])
