"""How much of its page a plain drawing takes up. Unlike `shapes.bounds`, this counts the tips of sharp corners."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from boardgen.drawing.plane import IDENTITY, Box, Matrix, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import apply, compose

_ALONG = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    for t in (0.001, *(step / 12 for step in range(1, 12)), 0.999, 1)
]
"""The weights of points on a curve. Those next to its ends give its direction there."""


def extent(items: Iterable[Item], page: Box) -> Box | None:
    """The box round all that shows on the page, if anything does."""
    boxes = list(_boxes(items, IDENTITY, page))
    return _within([point for box in boxes for point in ((box.x, box.y), (box.right, box.bottom))], page)


def _boxes(items: Iterable[Item], matrix: Matrix, window: Box) -> Iterator[Box]:
    for item in items:
        if isinstance(item, Group):
            inner = compose(matrix, item.transform)
            if cut := window if item.clip is None else _covered(Shape(item.clip), inner, window):
                yield from _boxes(item.items, inner, cut)
        elif isinstance(item, Shape) and (box := _covered(item, matrix, window)):
            yield box


def _covered(shape: Shape, matrix: Matrix, window: Box) -> Box | None:
    radius = shape.width / 2 if shape.stroke else 0
    across, down = (radius * abs(complex(matrix[axis], matrix[axis + 2])) for axis in (0, 1))
    points: list[tuple[float, float]] = []
    for line in _lines(shape.outline):
        for point in line:
            x, y = apply(matrix, (point.real, point.imag))
            points += [(x - across, y - down), (x + across, y + down)]
        if radius:
            points += [apply(matrix, (tip.real, tip.imag)) for tip in _tips(line, shape)]
    return _within(points, window)


def _within(points: list[tuple[float, float]], window: Box) -> Box | None:
    if not points:
        return None
    xs, ys = zip(*points, strict=True)
    left, top = max(min(xs), window.x), max(min(ys), window.y)
    right, bottom = min(max(xs), window.right), min(max(ys), window.bottom)
    return Box(left, top, right - left, bottom - top) if left < right and top < bottom else None


def _lines(outline: Outline) -> list[list[complex]]:
    """Each part as a line through points. A closed one goes on round its first corner."""
    lines: list[list[complex]] = []
    for step in outline:
        values = step[1:]
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if step[0] == "M":
            lines.append(points)
        elif step[0] == "C":
            start = lines[-1][-1]
            lines[-1] += [a * start + b * points[0] + c * points[1] + d * points[2] for a, b, c, d in _ALONG]
        else:
            lines[-1] += points or lines[-1][:2]
    return [line for line in lines if len(line) > 1]


def _tips(line: list[complex], shape: Shape) -> Iterator[complex]:
    """The points of a stroke's mitred corners and square ends."""
    radius = shape.width / 2
    moves = [(a, b, (b - a) / abs(b - a)) for a, b in pairwise(line) if abs(b - a) > 1e-9]
    if shape.cap == "square" and moves:
        for end, outwards in ((moves[0][0], -moves[0][2]), (moves[-1][1], moves[-1][2])):
            yield from (end + outwards * radius * corner for corner in (1 + 1j, 1 - 1j))
    if shape.join == "miter":
        for (_, corner, before), (_, _, after) in pairwise(moves):
            sine = abs(before + after) / 2  # of half the corner's angle
            if sine * shape.miter_limit >= 1 and abs(before - after) > 1e-6:
                yield corner + (before - after) / abs(before - after) * radius / sine
