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
        found.append(layout := lay(panel))
        if panel == area and _title_worth(layout, at) == 1:
            break
    return max(found, key=lambda each: _track_worth(each) * _title_worth(each, at))


def _track_worth(layout: BoardLayout) -> float:
    """The size of its squares counts, and that of the whole."""
    spread = covered(layout.tracks.values(), 1).envelope.area ** 0.5
    return float((layout.square * spread) ** 0.5) * (0.85 if layout.square < _SMALL else 1)


def _title_worth(layout: BoardLayout, at: Point | None) -> float:
    """At most 1. Between a letter's strokes, or squeezed onto a figure, a title changes its look."""
    box, area, shape = layout.title, layout.area, figures(layout.tracks.values())
    share = min(1, box.width * min(box.height, box.width / 1.7) / (_AMPLE * min(area.width, area.height) ** 2))
    spot = shapely.Point(box.centre)
    intrudes = not at and shape.convex_hull.contains(spot) and (share < 1 or not shape.contains(spot))
    return float(max(share, 0.01) ** 0.42) * (1 if holds_title(box, area) else 0.4) * (0.82 if intrudes else 1)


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
