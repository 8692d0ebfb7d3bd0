"""Lays a board's side paths one by one, round main tracks that stay where they are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout.branching.land import STONE, Land
from boardgen.layout.branching.wander import PITCH, FoundTrail, Wander
from boardgen.layout.cells import Draft, measured
from boardgen.layout.geometry.curves import Curve, Floats, circle, from_pairs, largest, line, pairs, point, spline, unit
from boardgen.layout.geometry.room import around
from boardgen.layout.geometry.surfaces import edges, enclosed, region, regions
from boardgen.layout.placement import Branch, Cell, Gate, TrackLayout
from boardgen.model.paths import SidePath
from boardgen.model.track import Track

_STONE = 1.1
"""Across a stone, in squares of a band: it then holds about as much."""
_WIDTH = 0.3
"""Of a trail, in stones."""
_RIM = 0.045
"""How far it shows round a stone."""
_SIGNPOSTS = ((2.2, 1.0), (1.75, 0.95), (1.35, 0.85), (0.8, 0.8), (0.6, 0.6))
"""The width and height of a signpost, in stones: the first that finds room."""


class Branched(NamedTuple):
    tracks: dict[str, TrackLayout]
    waste: float
    """The length, in stones, of bare trail and of what bends and bridges count for."""


def branched(
    tracks: Sequence[Track], laid: Mapping[str, TrackLayout], area: Box, most_waste: float, scale: float, crowded: bool
) -> Branched | None:
    """None if some path finds no way, or if they waste too much. Stones are `scale` times their usual size."""
    done, waste = dict(laid), 0.0
    land = Land(area, laid.values(), scale * min(_stone(laid[track.key]) for track in tracks if track.paths), crowded)
    jobs = [(track.key, path) for track in tracks for path in _in_order(track)]
    loose: list[tuple[str, SidePath]] = []
    for index, (key, path) in enumerate(jobs):
        cells = done[key].cells
        later = [(k, n) for k, other in jobs[index + 1 :] + loose for n in (other.fork, other.join)]
        spare = np.array([complex(*done[k].cells[n].centre) for k, n in later if n in done[k].cells], dtype=complex)
        home = land.doors(cells[path.join], (key, path.join) in later) if path.join in cells else None
        trail = Wander(
            land, len(path.squares), land.doors(cells[path.fork], (key, path.fork) in later), home, spare
        ).best(most_waste - waste)
        if trail is None:
            return None
        done[key], waste = _with_branch(done[key], path, trail, land), waste + trail.waste
        loose += [(key, path)] * (home is None)
    for key, path in loose:
        out, home = (land.doors(done[key].cells[n]) for n in (path.squares[-1], path.join))
        if (trail := Wander(land, 0, out, home, np.zeros(0, complex)).best(most_waste - waste)) is None:
            return None
        done[key], waste = _tied_up(done[key], path, trail, land), waste + trail.waste
    for key, track in done.items():
        done[key] = track._replace(branches=tuple(_signposted(branch, land) for branch in track.branches))
        waste += sum(3 * (not each.signpost or each.signpost.width < land.size) for each in done[key].branches)
        waste += sum(_misleading(track, branch) for branch in track.branches)
    return Branched(done, waste)


def _misleading(track: TrackLayout, branch: Branch) -> float:
    """What it counts for that a short cut looks no shorter than the main way."""
    steps = track.route.gap(branch.path.fork, branch.path.join)
    if steps <= len(branch.path.squares) + 1:
        return 0
    return 1.5 * max(0, Curve(from_pairs(branch.line)).length / track.square - 0.75 * steps)


def _stone(track: TrackLayout) -> float:
    return track.square * (_STONE if track.style == "band" else 1)


def _in_order(track: Track) -> Iterator[SidePath]:
    """Short before long, and each after the path that it leaves and, if that can be, the one that it joins."""
    waiting = sorted(track.paths, key=lambda path: len(path.squares))
    while waiting:
        path = min(waiting, key=lambda path: [track.path_of(end) in waiting for end in (path.fork, path.join)])
        waiting.remove(path)
        yield path


def _with_branch(track: TrackLayout, path: SidePath, trail: FoundTrail, land: Land) -> TrackLayout:
    curve, radius = Curve(spline(trail.knots, 5)), land.size / 2
    marks = _spread(curve, len(path.squares), land) if path.join in track.cells and not land.crowded else None
    if marks is None:
        marks = np.array([curve.nearest(stone) for stone in trail.stones])
    centres = curve.at(marks)
    drafts = [
        Draft({track.key: n}, "square", circle(centre, radius, 60), centre, heading, "round")
        for n, centre, heading in zip(path.squares, centres.tolist(), curve.heading(marks).tolist(), strict=True)
    ]
    cells: dict[int, Cell] = dict(zip(path.squares, measured(drafts), strict=True))

    def gates(sense: int) -> dict[int, Gate]:
        return dict(zip(path.squares, curve.disc_gates(marks, centres, radius, sense), strict=True))

    track = track._replace(cells={**track.cells, **cells}, entries={**track.entries, **gates(-1)})
    track = track._replace(exits={**track.exits, **gates(1)}, square=min(track.square, land.size))
    return track._replace(branches=(*track.branches, _branch(track, path, curve, trail.decks, land)))


def _tied_up(track: TrackLayout, path: SidePath, tail: FoundTrail, land: Land) -> TrackLayout:
    """Lead a path on from its last stone, now that the path which it joins has been laid."""
    old = next(branch for branch in track.branches if branch.path is path)
    curve = Curve(np.append(from_pairs(old.line), spline(tail.knots, 5)))
    new = _branch(track, path, curve, tail.decks, land)
    leaves = Gate(point(tail.knots[0]), point(complex(unit(tail.knots[1] - tail.knots[0]))))
    branches = tuple(new._replace(decks=old.decks + new.decks) if each is old else each for each in track.branches)
    return track._replace(branches=branches, exits={**track.exits, path.squares[-1]: leaves})


def _branch(
    track: TrackLayout, path: SidePath, curve: Curve, decks: Sequence[tuple[complex, complex]], land: Land
) -> Branch:
    """It is added to the land, too. Its ground reaches a little under the squares at its ends."""
    width, cells = _WIDTH * land.size, [track.cells[n] for n in path.squares]
    beyond = curve.at([0, curve.length]) + curve.heading([0, curve.length]) * [-width / 2, width / 2]
    ribbon = shapely.LineString(pairs(np.r_[beyond[0], curve.points, beyond[1]])).buffer(width / 2, 3, cap_style="flat")
    surface = shapely.union_all([ribbon, *(enclosed(cell.outline).buffer(_RIM * land.size, 1) for cell in cells)])
    land.add(surface, cells)
    land.add_trail(line(curve.points))
    leaves, arrives = curve.gates([0, curve.length])
    spans = tuple((point(first), point(last)) for first, last in decks)
    return Branch(
        path=path,
        line=line(curve.points),
        width=width,
        ground=edges(surface),
        leaves=leaves,
        arrives=arrives,
        decks=spans,
    )


def _spread(curve: Curve, count: int, land: Land) -> Floats | None:
    """How far along the stones lie when they are as evenly spread as the room allows."""
    size = land.size
    stations = np.arange(0, curve.length, size / 20)
    spots = curve.at(stations)
    free = stations[land.room_at(spots) >= STONE]
    if not len(free):
        return None

    def packed(apart: float, sense: int) -> list[float]:
        places = np.sort(sense * free)
        marks: list[float] = []
        after = -curve.length * (sense < 0) + min(apart, 3 * size) - size / 2
        after = after if apart > PITCH * size else places[0]
        while len(marks) < count and (index := places.searchsorted(after)) < len(places):
            marks.append(sense * float(places[index]))
            after = places[index] + apart
        return marks[::sense]

    def fits(apart: float) -> bool:
        marks = packed(apart, 1)
        return len(marks) == count and (apart <= PITCH * size or curve.length - marks[-1] >= apart - size / 2)

    apart = largest(fits, 1.15 * size, curve.length, 10)
    early, late = np.array(packed(apart, 1)), np.array(packed(apart, -1))
    for marks in ([(early + late) / 2] if len(late) == len(early) else []) + [early]:
        centres = curve.at(marks)
        others = np.abs(centres[:, None] - centres)[np.triu_indices(len(marks), 1)]
        passing = np.abs(centres[:, None] - spots)[np.abs(marks[:, None] - stations) > 1.2 * size]
        is_clear = (others >= 1.1 * size).all() and (passing >= 0.75 * size).all()
        if len(marks) == count and is_clear and (land.room_at(centres) >= STONE).all():
            return np.asarray(marks, dtype=float)
    return None


def _signposted(branch: Branch, land: Land) -> Branch:
    """A signpost stands beside the first stretch of its trail, and nearer to that than to any other."""
    size, curve = land.size, Curve(from_pairs(branch.line))
    steps = np.arange(-2.4, 2.41, 0.15) * size
    spots = complex(curve.at(0.5 * size)) + (steps[:, None] + 1j * steps).ravel()
    spots = spots[land.room_at(spots) > 0]
    opening = shapely.LineString(pairs(curve.at(np.linspace(0, min(curve.length / 2, 2 * size), 8))))
    near, inside = land.taken.intersection(opening.buffer(5 * size, 2)), region(land.area)
    shapely.prepare(near)
    for width, height in _SIGNPOSTS:
        boxes = [around(point(spot), width * size, height * size) for spot in spots.tolist()]
        shapes = regions(boxes)
        fitting = np.flatnonzero(shapely.contains(inside, shapes) & ~shapely.dwithin(near, shapes, 0.08 * size))
        apart = shapely.distance(opening, shapes[fitting])
        worth = apart + 0.35 * np.abs(spots[fitting] - curve.points[0])
        if (close := apart < 0.8 * size).any():
            box = boxes[fitting[close][worth[close].argmin()]]
            land.add(region(box))
            return branch._replace(signpost=box)
    return branch
