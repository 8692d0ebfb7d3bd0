"""The main tracks make room for side paths: they draw their rows apart, and draw back from the edges."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from boardgen.drawing.plane import Box
from boardgen.layout.branching.branches import branched
from boardgen.layout.placement import TrackLayout
from boardgen.layout.space import FreeGround, covered, holds_title, under_title
from boardgen.messages import msg
from boardgen.model.track import Track
from boardgen.problems import Finding, GameError

Mains = Callable[[Box], Iterable[Mapping[str, TrackLayout]]]
"""The ways of laying the main tracks in a box."""

_STAGES = (
    *((share, 1.0) for share in (1.0, 0.86, 0.72, 0.58)),
    *((0.86, 0.65), (0.45, 1.0), (0.72, 0.55), (0.33, 1.0), (0.72, 0.4), (0.22, 1.0), (0.58, 0.3), (0.58, 0.2)),
)
"""The share of the area's width or height that the main tracks get, and the scale of the stones beside them."""
_TRIES = 28
"""So many more paths are laid on trial, once one arrangement has been found."""
_GROUND = 3.4
"""What a stone needs at least, in its own squares, with its trail and the air round it."""


def with_side_paths(tracks: Sequence[Track], mains: Mains, area: Box, titled: bool) -> dict[str, TrackLayout]:
    """The arrangement with the largest squares, counting less for bare trail, bridges and a cramped title."""
    stones = sum(len(path.squares) for track in tracks for path in track.paths)
    paths = sum(len(track.paths) for track in tracks)
    patience = 18 + 6 * paths + stones / 2
    """The waste that halves an arrangement's worth."""
    best, worth, ceiling = None, 0.0, math.inf
    tries = max(3, _TRIES // paths)
    for share, scale in _STAGES:
        options = [(laid, whole) for panel, whole in _panels(area, share, titled) for laid in mains(panel)]
        options.sort(key=lambda option: -_size(option[0]))
        for laid, whole in options:
            size, squares = scale * _size(laid), sum(len(each.cells) for each in laid.values())
            if size <= worth or not tries:
                break
            if (
                size > ceiling
                or (stones * _GROUND + paths * 8 + squares * 1.6 / scale**2) * size**2 > area.width * area.height
            ):
                continue
            tries -= best is not None
            most = patience * (size / worth - 1 if worth else 4 + paths)
            manners = [False, True] if paths > (1 if best is None else 3) else [False]
            attempts = (branched(tracks, laid, whole, most, scale, crowded) for crowded in manners)
            if found := next(filter(None, attempts), None):
                value = size / (1 + found.waste / patience) * (_title_worth(found.tracks, area) if titled else 1)
                if value > worth:
                    best, worth = found.tracks, value
            elif best is None and paths > 3:  # each failure is slow, and the next of this size would fail too
                ceiling = 0.93 * size
        if best and (not tries or scale * _size(options[0][0]) * 0.8 <= worth):
            break
    if best is None:
        raise GameError([_no_room(tracks)])
    return best


def _size(laid: Mapping[str, TrackLayout]) -> float:
    return min(track.square for track in laid.values())


def _panels(area: Box, share: float, titled: bool) -> Iterator[tuple[Box, Box]]:
    """Boxes for the main tracks, each with the one that their side paths may use."""
    whole = under_title(area) if titled and share < 0.7 else area
    x, y, width, height = whole.x, whole.y, whole.width, whole.height
    if share == 1:
        yield whole, whole
        yield from [(under_title(area), under_title(area))] * titled
        return
    yield whole.inset(width * (1 - share) / 2, height * (1 - share) / 2), whole
    across, down = width * max(share**1.5, share - 0.1), height * min(1, share + 0.3)
    yield Box(x, y + (height - down) / 2, across, down), whole
    yield Box(whole.right - across, y + (height - down) / 2, across, down), whole


def _title_worth(laid: Mapping[str, TrackLayout], area: Box) -> float:
    short = min(area.width, area.height)
    box = FreeGround(area, covered(laid.values(), short / 300), short / 60).take(0.8, 4.5)
    return float(min(1, box.width * box.height / (0.13 * short**2)) ** 0.2) * (1 if holds_title(box, area) else 0.3)


def _no_room(tracks: Sequence[Track]) -> Finding:
    paths = [path for track in tracks for path in track.paths]
    return Finding(
        code="no-room-for-paths",
        message=msg("The side paths cannot be drawn on this board without running into each other."),
        suggestion=msg(
            "Let fewer paths leave or join the same square, shorten the longest, or try `layout: ring`, which leaves "
            "them the most room."
        ),
        where=paths[0].where,
    )
