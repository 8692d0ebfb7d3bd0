"""A line that things are drawn along."""

import math
from bisect import bisect
from itertools import accumulate, pairwise

from boardgen.drawing.plane import Point
from boardgen.layout.placement import Line


class Spine:
    """Finds points by their distance along a line, which runs straight on beyond its ends."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._marks = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(line))]
        self.length = self._marks[-1]

    def at(self, along: float) -> Point:
        index = min(max(bisect(self._marks, along), 1), len(self._line) - 1)
        (x0, y0), (x1, y1) = self._line[index - 1 : index + 1]
        share = (along - self._marks[index - 1]) / (self._marks[index] - self._marks[index - 1] or 1)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def heading(self, along: float) -> Point:
        reach = self.length / len(self._line)
        (x0, y0), (x1, y1) = self.at(along - reach), self.at(along + reach)
        length = math.hypot(x1 - x0, y1 - y0) or 1
        return (x1 - x0) / length, (y1 - y0) / length

    def beside(self, along: float, offset: float) -> Point:
        (x, y), (dx, dy) = self.at(along), self.heading(along)
        return x - dy * offset, y + dx * offset

    def steps(self, first: float, last: float, apart: float) -> list[float]:
        """Even distances from `first` to `last`, about so far `apart`."""
        count = max(1, round((last - first) / apart))
        return [first + (last - first) * index / count for index in range(count + 1)]
