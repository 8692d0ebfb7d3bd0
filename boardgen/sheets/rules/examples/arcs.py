"""The arrows and the cross that are drawn over an example. Points on the paper are complex numbers here."""

from collections.abc import Callable

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, polygon, polyline

STATIONS = tuple(n / 40 for n in range(41))
"""The shares of its way at which an arc is looked at."""


def xy(point: complex) -> Point:
    return point.real, point.imag


def bowed(start: complex, end: complex, bow: float) -> Callable[[float], complex]:
    """Finds the points of an arc that bows to its left, by their share of the way."""
    control = (start + end) / 2 - 1j * (end - start) * bow * 40 / max(40, abs(end - start))
    return lambda t: (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end


def arrow(
    start: complex, end: complex, color: str, after: float, before: float, bow: float, width: float
) -> list[Item]:
    """An arc that bows to its left, from `after` its start to `before` its end, in a white casing."""
    length = abs(end - start)
    if length < after + before + 1:
        after = before = 0.3 * length
    if length < 2:
        return []
    at = bowed(start, end, bow)
    first = next(t for t in STATIONS if abs(at(t) - start) >= after)
    last = next(t for t in reversed(STATIONS) if abs(at(t) - end) >= before)
    tail, tip = at(first), at(last)
    size = min(3.2 * width, 0.6 * abs(tip - tail))
    if first >= last or not size:
        return []
    until = next(t for t in reversed(STATIONS) if t < last and abs(at(t) - tip) >= 0.8 * size)
    neck = at(until)
    way = (tip - neck) / abs(tip - neck) * size
    head = polygon(map(xy, (tip, tip - way + 0.5j * way, tip - way - 0.5j * way)))
    control = 2 * at((first + until) / 2) - (tail + neck) / 2
    line = ("M", *xy(tail)), ("C", *xy((tail + 2 * control) / 3), *xy((neck + 2 * control) / 3), *xy(neck))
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
