"""Room for the title, where the track does not see to that itself: round a figure, or where the game file says."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import shapely

from boardgen.drawing.plane import Box, Point
from boardgen.layout.placement import BoardLayout
from boardgen.layout.space import covered, figures, holds_title, under_title

_AMPLE = 0.135
"""The room that a title is glad of, as a share of the square on the area's shorter side."""
_COLUMN = 0.42
"""The width of a strip beside the track, as a share of that side."""
_SMALL = 12.0
"""In mm: a pawn does not stand on a smaller square."""
_ASIDE = 0.15
"""A place that is further than this from the middle is at a side."""


def best_titled(lay: Callable[[Box], BoardLayout], area: Box, at: Point | None) -> BoardLayout:
    """Of the boards that `lay` makes with the track in this or that part of the area, the best for track and title."""
    found = []
    for panel in _panels(area, at):
        layout = lay(panel)
        room = layout.title.width * min(layout.title.height, layout.title.width / 1.7)
        share = min(1, room / (_AMPLE * min(area.width, area.height) ** 2))
        spread = covered(layout.tracks.values(), 1).envelope.area ** 0.5
        value = (
            (layout.square * spread) ** 0.5 * max(share, 0.01) ** 0.42 * (1 if holds_title(layout.title, area) else 0.4)
        )
        shape = figures(layout.tracks.values())
        in_letter = not shape.contains(spot := shapely.Point(layout.title.centre)) and shape.convex_hull.contains(spot)
        value *= 0.88 if in_letter and not at else 1  # between its strokes, a plate changes a letter's look
        value *= 0.85 if layout.square < _SMALL else 1
        found.append((value, layout))
        if panel == area and share == 1 and holds_title(layout.title, area):
            break
    return max(found, key=lambda each: each[0])[1]


def _panels(area: Box, at: Point | None) -> Iterator[Box]:
    yield area
    across, down = (at[0] / 100 - 0.5, at[1] / 100 - 0.5) if at else (-0.5 * (area.width > area.height), -0.5)
    if abs(across) > _ASIDE and (area.width > area.height or abs(down) <= _ASIDE):
        column = _COLUMN * min(area.width, area.height)
        yield Box(area.x + column * (across < 0), area.y, area.width - column, area.height)
    if abs(down) > _ASIDE:
        for share in (0.55, 1.0):
            rest = under_title(area, share)
            yield rest if down < 0 else Box(area.x, area.y, rest.width, rest.height)
