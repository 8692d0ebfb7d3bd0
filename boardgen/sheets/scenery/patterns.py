"""The patterns that a layer of a board's ground can have."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from random import Random

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Box, Outline, Point
from boardgen.drawing.scene import Shape
from boardgen.drawing.shapes import polygon, polyline, rect, smooth
from boardgen.themes.surroundings import Layer

_MOST_ACROSS = 150
"""Of stripes, waves or scallops, however small a theme makes them."""


def _plain(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    yield Shape(rect(box), fill=layer.color)


def _hills(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    steps, first = 2 * min(layer.count, 40), chance.choice((0, 1))
    ridge = [
        (
            box.x + box.width * (1.2 * (step + chance.uniform(-0.2, 0.2)) / steps - 0.1),
            box.y + box.height * layer.level + (-1) ** (step + first) * size * chance.uniform(0.3, 0.5),
        )
        for step in range(steps + 1)
    ]
    ridge = [(box.x - 0.3 * box.width, ridge[1][1]), *ridge, (box.right + 0.3 * box.width, ridge[-2][1])]
    below = (("L", ridge[-1][0], box.bottom), ("L", ridge[0][0], box.bottom), ("Z",))
    yield Shape((*smooth(ridge), *below), fill=layer.color)


def _patches(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    """Soft stains, spread along the edge of the board, where the track hides least of them."""
    for index in range(count := min(layer.count, 60)):
        angle = math.tau * (index + chance.uniform(0.3, 0.9)) / count
        across, down = math.cos(angle), math.sin(angle)
        reach = chance.uniform(0.4, 0.5) / max(abs(across), abs(down))
        x, y = box.centre[0] + across * reach * box.width, box.centre[1] + down * reach * box.height
        spokes = [(math.tau * step / 9, size / 2 * chance.uniform(0.65, 1.1)) for step in range(9)]
        for share in (1, 0.8, 0.6, 0.4):
            ring = [(x + 1.2 * share * r * math.cos(a), y + 0.85 * share * r * math.sin(a)) for a, r in spokes]
            yield Shape(smooth(ring, closed=True), fill=layer.color, opacity=0.25)


def _dots(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    spots = [(chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom)) for _ in range(layer.count)]
    dots = tuple(step for x, y in spots for step in polyline([(x, y), (x + 0.02, y)]))
    yield Shape(dots, stroke=layer.color, width=size)


def _grid(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    def marks(middle: float, length: float) -> list[float]:
        reach = int(length / 2 / max(size, length / 300))
        return [middle + step * max(size, length / 300) for step in range(-reach, reach + 1)]

    lines = [[(x, box.y), (x, box.bottom)] for x in marks(box.centre[0], box.width)]
    lines += [[(box.x, y), (box.right, y)] for y in marks(box.centre[1], box.height)]
    yield Shape(tuple(step for line in lines for step in polyline(line)), stroke=layer.color, width=0.15)


def _steps(box: Box, size: float, shift: float = 0) -> tuple[list[float], float]:
    """The left ends of steps of about this size, which cover the box from side to side, and their true size."""
    size = max(size, box.width / _MOST_ACROSS)
    reach = math.ceil(box.width / 2 / size) + 1
    return [box.centre[0] + (step + shift) * size for step in range(-reach, reach)], size


def _stripes(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    lefts, size = _steps(box, 2 * size, -0.25)
    yield Shape(tuple(step for x in lefts for step in rect(Box(x, box.y, size / 2, box.height))), fill=layer.color)


def _hemmed(layer: Layer, box: Box, size: float, shift: float, sag: float) -> Outline:
    """All that lies below a row of arcs, each of which sags by this share of its width."""
    lefts, size = _steps(box, size, shift)
    y, pull = box.y + box.height * layer.level, 0.25 - abs(sag) / 2
    low = y + 4 / 3 * sag * size
    arcs = (("C", x + pull * size, low, x + (1 - pull) * size, low, x + size, y) for x in lefts)
    return (("M", lefts[0], y), *arcs, ("L", lefts[-1] + size, box.bottom), ("L", lefts[0], box.bottom), ("Z",))


def _waves(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    yield Shape(_hemmed(layer, box, size, chance.random(), 0.17), fill=layer.color)


def _scallops(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    yield Shape(_hemmed(layer, box, size, 0, -0.35), fill=layer.color)


def _peaks(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    """Mountains with snow on their tops. The lower ones stand behind."""
    count, foot = min(layer.count, 40), box.y + box.height * layer.level
    summits = [
        (size * chance.uniform(0.6, 1), box.x + box.width * (step + chance.uniform(0.2, 0.8)) / count)
        for step in range(count)
    ]
    yield Shape(rect(Box(box.x, foot, box.width, box.bottom - foot)), fill=layer.color)
    for height, x in sorted(summits):

        def part(*corners: Point, x: float = x, height: float = height) -> Outline:
            return polygon((x + across * height, foot - height + down * height) for across, down in corners)

        yield Shape(part((0, 0), (1.21, 1.1), (-1.21, 1.1)), fill=layer.color)
        snowline = ((0.44, 0.4), (0.24, 0.34), (0.12, 0.48), (-0.04, 0.35), (-0.2, 0.46), (-0.26, 0.34), (-0.44, 0.4))
        yield Shape(part((0, 0), *snowline), fill=WHITE)
        yield Shape(part((0, 0), (1.1, 1), (0.3, 1), (0.04, 0.6), (0.12, 0.48)), fill="#26356f", opacity=0.12)


def _confetti(layer: Layer, box: Box, size: float, chance: Random) -> Iterator[Shape]:
    """Snippets that lie every way."""
    snippets: Outline = ()
    for _ in range(layer.count):
        x, y, angle = chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom), chance.uniform(0, math.pi)
        length = size * chance.choice((0.02, 0.6, 0.8))
        snippets += polyline([(x, y), (x + length * math.cos(angle), y + length * math.sin(angle))])
    yield Shape(snippets, stroke=layer.color, width=0.45 * size)


PATTERNS: dict[str, Callable[[Layer, Box, float, Random], Iterator[Shape]]] = {
    "plain": _plain,
    "hills": _hills,
    "patches": _patches,
    "dots": _dots,
    "grid": _grid,
    "stripes": _stripes,
    "waves": _waves,
    "scallops": _scallops,
    "peaks": _peaks,
    "confetti": _confetti,
}
"""Each takes the layer, the board, the layer's `size` on that board, and a source of chance."""
