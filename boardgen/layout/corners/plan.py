"""A board with corners before it is put on paper. Lengths are in squares, and points are complex numbers."""

from __future__ import annotations

import cmath
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from boardgen.layout.geometry.surfaces import largest_part

GAP = 0.16
"""Between parts that must not be taken for one."""


@dataclass(frozen=True, kw_only=True)
class CampPlan:
    """Where one corner's pieces wait, or gather when they have finished."""

    corner: int
    kind: Literal["start", "finish"]
    shape: BaseGeometry
    spots: tuple[complex, ...]
    pitch: float
    badge: complex
    """A place for the corner's symbol, which the spots of a round camp encircle."""
    link: tuple[complex, ...]
    """The way out of it, or into it."""
    radius: float = 0
    """Of the largest disc about `badge` that a round camp holds."""


@dataclass
class FloorPlan:
    tiles: dict[int, BaseGeometry] = field(default_factory=dict)
    """By the number of their place. A start or a finish that is a camp has none."""
    camps: list[CampPlan] = field(default_factory=list)
    blanks: list[tuple[int | None, BaseGeometry]] = field(default_factory=list)
    """Parts of the figure that no piece comes to, each with the corner whose colour it has, if any."""
    walled: bool = False
    """Whether the way winds, so that squares which only lie side by side need a wall between them."""

    @property
    def shapes(self) -> list[BaseGeometry]:
        return [*self.tiles.values(), *(camp.shape for camp in self.camps), *(shape for _, shape in self.blanks)]

    def scale_in(self, width: float, height: float) -> float:
        left, top, right, bottom = shapely.total_bounds(self.shapes).tolist()
        return float(min(width / (right - left), height / (bottom - top)))


def through(points: Iterable[complex]) -> BaseGeometry:
    return shapely.Polygon([(point.real, point.imag) for point in points])


def turned(shape: BaseGeometry, by: complex) -> BaseGeometry:
    """Turned about the origin, as a point is when it is multiplied by this unit number."""
    return affinity.rotate(shape, cmath.phase(by), (0, 0), use_radians=True)


def rounded(shape: BaseGeometry, radius: float) -> BaseGeometry:
    return shape.buffer(-radius, join_style="mitre").buffer(radius, 8)


def ends(line: BaseGeometry) -> list[complex]:
    return [complex(x, y) for x, y in shapely.get_coordinates(line).tolist()]


def middle(shape: BaseGeometry) -> complex:
    """Its centre of gravity or, if it is bent, the middle of its roomiest part."""
    if shape.area > 0.999 * shape.convex_hull.area:
        return ends(shape.centroid)[0]
    return ends(shapely.maximum_inscribed_circle(largest_part(shape), 0.005))[0]
