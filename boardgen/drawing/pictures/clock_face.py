"""A clock to tell the time by. Its numerals stand outside the minute marks, so that no hand ever hides one."""

import math
from collections.abc import Iterator

from boardgen.drawing.fonts import shipped_font
from boardgen.drawing.plane import Point
from boardgen.drawing.scene import Item, Run, Shape
from boardgen.drawing.shapes import circle, polygon

_CENTRE = 36.0
"""Of the dial in `art/clock.svg`."""
_LINE, _RED = "#4a3226", "#b03a35"
_NUMERAL_SIZE = 9.2


def _at(turns: float, radius: float, aside: float = 0) -> Point:
    sin, cos = math.sin(turns * math.tau), math.cos(turns * math.tau)
    return _CENTRE + radius * sin + aside * cos, _CENTRE - radius * cos + aside * sin


def _bar(turns: float, start: float, end: float, width: float, color: str, tip: float = 0) -> Shape:
    side = [(start, width / 2), (end - tip, width / 2)]
    corners = [*side, (end, 0), *((radius, -aside) for radius, aside in reversed(side))]
    return Shape(polygon(_at(turns, *corner) for corner in corners), color, role="mark")


def clock_parts(hour: int, minute: int) -> Iterator[Item]:
    """All that goes on the empty dial."""
    for mark in range(60):
        yield _bar(mark / 60, 21, 22.6, 0.4, _LINE) if mark % 5 else _bar(mark / 60, 19.8, 22.6, 0.9, _LINE)
    font, size = shipped_font("nunito", 800), _NUMERAL_SIZE
    for number in range(1, 13):
        glyphs, ems = font.shape(str(number))
        x, y = _at(number / 12, 28.1)
        yield Run(
            str(number), font, glyphs, x - ems * size / 2, y + font.cap_height * size / 2, size, ems * size, _LINE
        )
    yield _bar((hour % 12 + minute / 60) / 12, 0, 13.5, 3.2, _RED, tip=3.2)
    yield _bar(minute / 60, 0, 21, 1.7, _LINE, tip=3)
    yield Shape(circle((_CENTRE, _CENTRE), 2.3), _LINE, role="mark")
