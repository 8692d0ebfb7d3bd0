"""The arrows and the cross that are drawn over an example. Points on the paper are complex numbers here."""

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, polygon, polyline


def xy(point: complex) -> Point:
    return point.real, point.imag


def bowed(start: complex, end: complex, bow: float) -> list[complex]:
    control = (start + end) / 2 - 1j * (end - start) * bow * 40 / max(40, abs(end - start))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in (n / 40 for n in range(41))]


def arrow(
    start: complex, end: complex, color: str, after: float, before: float, bow: float, width: float
) -> list[Item]:
    """An arc that bows to its left, from `after` its start to `before` its end, in a white casing."""
    length = abs(end - start)
    if length < after + before + 1:
        after = before = 0.3 * length
    if length < 2:
        return []
    arc = [point for point in bowed(start, end, bow) if abs(point - start) >= after and abs(point - end) >= before]
    tip, size = arc[-1], min(3.2 * width, 0.6 * abs(arc[-1] - arc[0]))
    shaft = [point for point in arc if abs(point - tip) >= 0.8 * size]
    if not size or not shaft:
        return []
    way = (tip - shaft[-1]) / abs(tip - shaft[-1]) * size
    head, line = polygon(map(xy, (tip, tip - way + 0.5j * way, tip - way - 0.5j * way))), polyline(map(xy, shaft))
    return [
        Shape(head, WHITE, WHITE, 0.7, role="backdrop"),
        Shape(line, stroke=WHITE, width=width + 0.7),
        Shape(line, stroke=color, width=width, role="mark"),
        Shape(head, color, color, 0.15, role="mark"),
    ]


def cross(point: complex, color: str) -> Item:
    """The move cannot be made."""
    arms = tuple(step for arm in (1.3 + 1.3j, 1.3 - 1.3j) for step in polyline([xy(point - arm), xy(point + arm)]))
    ring = Shape(circle(xy(point), 2.8), WHITE, color, 0.4)
    return Group((ring, Shape(arms, stroke=color, width=0.9, role="mark")), label="refused")
