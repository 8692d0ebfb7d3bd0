"""Outlines of common shapes, and placing and measuring the items of a scene."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from boardgen.drawing.plane import IDENTITY, Box, Matrix, Outline, Point, Step
from boardgen.drawing.scene import Group, Item, Raster, Shape

_KAPPA = 0.5522847498  # how far out the handles of a quarter circle's Bézier curve lie


def rect(box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.width / 2, box.height / 2)
    if r <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    k = r * (1 - _KAPPA)
    return (
        ("M", left + r, top),
        ("L", right - r, top),
        ("C", right - k, top, right, top + k, right, top + r),
        ("L", right, bottom - r),
        ("C", right, bottom - k, right - k, bottom, right - r, bottom),
        ("L", left + r, bottom),
        ("C", left + k, bottom, left, bottom - k, left, bottom - r),
        ("L", left, top + r),
        ("C", left, top + k, left + k, top, left + r, top),
        ("Z",),
    )


def ellipse(centre: Point, rx: float, ry: float) -> Outline:
    x, y = centre
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return (
        ("M", x + rx, y),
        ("C", x + rx, y + ky, x + kx, y + ry, x, y + ry),
        ("C", x - kx, y + ry, x - rx, y + ky, x - rx, y),
        ("C", x - rx, y - ky, x - kx, y - ry, x, y - ry),
        ("C", x + kx, y - ry, x + rx, y - ky, x + rx, y),
        ("Z",),
    )


def circle(centre: Point, r: float) -> Outline:
    return ellipse(centre, r, r)


def polyline(points: Iterable[Point]) -> Outline:
    steps = [("L", x, y) for x, y in points]
    return (("M", *steps[0][1:]), *steps[1:]) if steps else ()


def polygon(points: Iterable[Point]) -> Outline:
    line = polyline(points)
    return (*line, ("Z",)) if line else ()


def smooth(points: Sequence[Point], closed: bool = False) -> Outline:
    """A curve through all the points. Its handles follow each stretch's length, so uneven spacing makes no loops."""
    if len(points) < 3:
        return polyline(points)
    around = [points[-1], *points, points[0], points[1]] if closed else [points[0], *points, points[-1]]
    steps: list[Step] = [("M", *points[0])]
    for before, a, b, after in zip(around, around[1:], around[2:], around[3:], strict=False):
        length = math.dist(a, b)
        out = length / (3 * (math.dist(before, a) + length) or 1)
        back = length / (3 * (math.dist(b, after) + length) or 1)
        first = (a[0] + (b[0] - before[0]) * out, a[1] + (b[1] - before[1]) * out)
        second = (b[0] - (after[0] - a[0]) * back, b[1] - (after[1] - a[1]) * back)
        steps.append(("C", *first, *second, *b))
    return (*steps, ("Z",)) if closed else tuple(steps)


def moved(items: Item | Iterable[Item], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Group:
    """The items scaled and turned (degrees, clockwise) about their origin, which then goes to (x, y)."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return Group((items,) if isinstance(items, Item) else tuple(items), (cos, sin, -sin, cos, x, y))


def fitting(source: Box, target: Box, mirror: bool = False) -> Matrix:
    """The transform that centres `source` in `target`, as large as it goes."""
    scale = min(target.width / (source.width or 1), target.height / (source.height or 1))
    across = -scale if mirror else scale
    (from_x, from_y), (to_x, to_y) = source.centre, target.centre
    return (across, 0, 0, scale, to_x - across * from_x, to_y - scale * from_y)


def compose(outer: Matrix, inner: Matrix) -> Matrix:
    """The transform that does `inner`, then `outer`."""
    if inner is IDENTITY:
        return outer
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f)


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    return (a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f)


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    steps: list[Step] = []
    for step in outline:
        numbers = step[1:]
        points = (apply(matrix, point) for point in zip(numbers[::2], numbers[1::2], strict=True))
        steps.append((step[0], *(value for point in points for value in point)))
    return tuple(steps)


def points_along(outline: Outline) -> list[Point]:
    """The corners of an outline, and some points on each of its curves."""
    points: list[Point] = []
    for step in outline:
        if step[0] == "C" and points:
            x0, y0 = points[-1]
            x1, y1, x2, y2, x3, y3 = step[1:]
            points += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in _SAMPLES
            ]
        elif step[0] != "Z":
            x, y = step[1:][-2:]
            points.append((x, y))
    return points


_SAMPLES = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (0.25, 0.5, 0.75, 1)]


def walk(items: Item | Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item and group in painting order, each with the transform of the groups around it."""
    for item in (items,) if isinstance(items, Item) else items:
        yield item, matrix
        if isinstance(item, Group):
            yield from walk(item.items, compose(matrix, item.transform))


def groups(items: Iterable[Item]) -> list[Group]:
    """Every group, however deep, but for those inside pictures."""
    found = []
    for item in items:
        if isinstance(item, Group):
            found.append(item)
            if item.source is None:
                found += groups(item.items)
    return found


def bounds(items: Item | Iterable[Item], matrix: Matrix = IDENTITY) -> Box:
    """The box round all that the items paint, strokes and halos included. It has no size if they paint nothing."""
    return _box(_extremes((items,) if isinstance(items, Item) else items, matrix))


def _box(points: Sequence[Point], grow: float = 0) -> Box:
    if not points:
        return Box(0, 0, 0, 0)
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return Box(left - grow, top - grow, max(xs) - left + 2 * grow, max(ys) - top + 2 * grow)


def _extremes(items: Iterable[Item], matrix: Matrix) -> list[Point]:
    found: list[Point] = []
    for item in items:
        if box := _painted(item, matrix):
            found += [(box.x, box.y), (box.right, box.bottom)]
    return found


@lru_cache(maxsize=256)
def _shared_extremes(art: tuple[Item, ...]) -> list[Point]:
    """Art that is placed many times is measured once."""
    found = _extremes(art, IDENTITY)
    return [((box := _box(found)).x, box.y), (box.right, box.bottom)] if found else []


def _painted(item: Item, matrix: Matrix) -> Box | None:
    if isinstance(item, Group):
        matrix = compose(matrix, item.transform)
        if item.key and abs(matrix[1]) + abs(matrix[2]) < 1e-9:
            inside = [apply(matrix, point) for point in _shared_extremes(item.items)]
        else:
            inside = _extremes(item.items, matrix)
        if not inside:
            return None
        box = _box(inside)
        if item.clip is None:
            return box
        clip = _box([apply(matrix, point) for point in points_along(item.clip)])
        corners = [(max(box.x, clip.x), max(box.y, clip.y)), (min(box.right, clip.right), min(box.bottom, clip.bottom))]
        return _box(corners) if box.overlaps(clip) else None
    if isinstance(item, Shape):
        points, grow = points_along(item.outline), item.width / 2 if item.stroke else 0
    elif isinstance(item, Raster):
        points, grow = points_along(rect(item.box)), 0
    else:
        grow = item.halo_width if item.halo else 0
        points = [
            (item.x + (glyph.x + x) * item.size, item.y + (glyph.y + y) * item.size)
            for glyph in item.glyphs
            for x, y in item.font.corners(glyph.number)
        ]
    if matrix is not IDENTITY:
        points = [apply(matrix, point) for point in points]
    return _box(points, grow * scale_of(matrix)) if points else None
