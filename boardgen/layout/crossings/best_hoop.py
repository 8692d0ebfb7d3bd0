"""Which of many hoops gives a web the best board."""

from __future__ import annotations

import shapely

from boardgen.drawing.plane import Box
from boardgen.layout.crossings.hoop import hoops
from boardgen.layout.crossings.lacing import Web
from boardgen.layout.crossings.settle import Settled, Wires
from boardgen.layout.geometry.curves import pairs, point
from boardgen.layout.space import FreeGround, holds_title

_FEWEST = 8
"""However few the stones are, the page is at least this many high."""
_SHAPES = ((0.6, 1), (1.1, 1), (1.8, 1), (1.2, 1.16))
"""How closely the hoop follows the page's long shape, and how much larger it is than it must be."""


def arranged(web: Web, wide: float, high: float) -> Settled:
    """All hoops settle roughly. The best for size, and the best for a title in the middle, then settle in full."""
    frame = complex(wide, high) * _FEWEST / high

    def worth(settled: Settled) -> float:
        size = min(settled.scale(wide, high), high / _FEWEST) * settled.squeeze
        start = settled.hoop.curve.points[0]
        size *= 1 - 0.015 * (start.real + start.imag) / abs(settled.hoop.half)  # eyes seek the start at the top left
        return float(size * 0.93**settled.tangles / (1 + 0.06 * settled.bending))

    def worth_with_heart(settled: Settled) -> float:
        return worth(settled) * (1 + 0.3 * min(settled.heart, 1.3))

    turns = max(1, min(12, 600 // len(web.beads)))
    longer = min(wide / high, 3) - 1
    tried = [hoop for share, growth in _SHAPES for hoop in hoops(web, 1 + longer * share, growth, turns)]
    rough = Wires(web, tried).settle(frame, 84, rough=True)
    count = 2 if turns > 2 else 1
    best = dict.fromkeys(each for key in (worth, worth_with_heart) for each in sorted(rough, key=key)[-count:])
    finished = Wires(web, [each.hoop for each in best], [each.points for each in best]).settle(frame, 240)
    return max(finished, key=lambda settled: worth(settled) * _title_worth(web, settled, wide, high))


def _title_worth(web: Web, settled: Settled, wide: float, high: float) -> float:
    """A large title counts for a little, and one inside the hoop for a little more."""
    size = complex(wide, high) / settled.scale(wide, high)
    page = Box(*point((settled.low + settled.high - size) / 2), *point(size))
    lines = [settled.hoop.curve.even(1), *(settled.points[string] for string in web.strings.values())]
    taken = shapely.MultiLineString([pairs(each) for each in lines]).buffer(0.55, 2)
    title = FreeGround(page, taken, page.height / 70).take(1.4, 4)
    if not holds_title(title, page):
        return 0.85
    inside = abs(title.centre[0]) < settled.hoop.half.real / 2 and abs(title.centre[1]) < settled.hoop.half.imag / 2
    size_share = min(1, title.height * min(title.width, 3 * title.height) / (0.13 * page.height**2))
    return 0.86 + 0.14 * size_share + 0.05 * inside
