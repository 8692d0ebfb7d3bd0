"""The lines that an illustrator might try for a jump. Each family is an array with one line to a row."""

from __future__ import annotations

import numpy as np

from boardgen.layout.cells import reaches
from boardgen.layout.geometry.curves import Curve, Floats, Points, from_pairs, unit
from boardgen.layout.placement import Cell, TrackLayout

_LANES = ((0.595, 0.0), (0.71, 1.0), (0.46, 1.0))
"""From a band's centre line, in squares, with a cost: the gap between coils, and either side if that is taken."""
ALONGSIDE = 16
"""An arrow runs beside the band for at most so many squares."""
_WELL_INSIDE = 0.2
_SPOTS = np.array([0, 1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
Family = tuple[Points, Floats]
"""Lines, and what each costs in good looks."""


def ladders(origin: Cell, target: Cell, square: float) -> Family:
    first, last, offside = _ends(origin, target, np.append(_SPOTS * 0.14, _SPOTS[1:] * 0.27))
    return first + (last - first) * _shares(origin, target, square), offside + _too_short(first, last, square)


def swerving(origin: Cell, target: Cell, square: float, wriggle: float) -> Family:
    """Snakes, and ladders of rope, that curve round a picture, and may end near a square's edge to spare its own."""
    first, last, offside = _ends(origin, target, np.r_[0, _SPOTS[1:5] * 0.34, _SPOTS[5:] * 0.29])
    t = _shares(origin, target, square)
    apart = abs(complex(*target.centre) - complex(*origin.centre)) / square
    wave = min(wriggle, 0.1 * apart) * np.sin(np.pi * max(2, round(apart / 1.05)) * t)
    most, skews = (0.24, (0, 0.08, -0.08)) if wriggle else (min(0.045 * apart, 0.2), (0,))
    bows = [(bow * apart, skew * apart) for bow in np.linspace(-most, most, 9) for skew in skews]
    asides = np.array([wave + bow * np.sin(np.pi * t) + skew * np.sin(2 * np.pi * t) for bow, skew in bows])
    lines = first + (last - first) * t + 1j * unit(last - first) * square * asides[:, None, :]
    looks = np.array([(abs(bow) + 3 * abs(skew)) * (1.5 if wriggle else 5) for bow, skew in bows])
    return lines.reshape(-1, len(t)), (looks[:, None] + offside + _too_short(first, last, square)).ravel()


def snakes(origin: Cell, target: Cell, square: float) -> Family:
    """Waves of about the same length on every snake."""
    first, last, offside = _ends(origin, target, np.append(_SPOTS[:5] * 0.2, 0.18 + 0.18j))
    t = _shares(origin, target, square)
    apart = abs(complex(*target.centre) - complex(*origin.centre)) / square
    bends = max(2, round(apart / 1.05))
    waves = np.array(
        [
            side * min(swing, apart / count * 0.27) * np.sin(np.pi * count * t) + bow * apart * np.sin(np.pi * t)
            for count in (bends, bends + 1)
            for side in (1, -1)
            for swing, bow in ((0.3, 0), (0.24, 0.07), (0.24, -0.07))
        ]
    )
    lines = first + (last - first) * t + 1j * unit(last - first) * square * waves[:, None, :]
    return lines.reshape(-1, len(t)), np.tile(offside + _too_short(first, last, square), len(waves))


def arrows(origin: Cell, target: Cell, square: float, on_grid: bool = False) -> Family:
    """Bows and S-curves from just inside one cell's edge to just inside the other's.

    On a grid an edge belongs to two squares, so they begin and end well inside.
    """
    (first, leave), (last, arrive) = _ports(origin, 0.08, on_grid), _ports(target, 0.16, on_grid)
    first, leave, last, arrive = first[:, None], leave[:, None], last[None, :], arrive[None, :]
    chord = last - first
    facing = ((leave / unit(chord)).real > -0.45) & ((arrive / unit(-chord)).real > -0.45)
    first, leave, last, arrive, chord = (
        np.broadcast_to(each, chord.shape)[facing][:, None] for each in (first, leave, last, arrive, chord)
    )
    t = _shares(origin, target, square)
    lines = []
    for pull, bow in ((0.2, 0), (0.4, 0), (0.15, 0.22), (0.15, -0.22), (0.25, 0.45), (0.25, -0.45)):
        reach = np.minimum(np.abs(chord), 6 * square) * pull
        one, two = first + leave * reach + chord * (0.15 + 1j * bow), last + arrive * reach - chord * (0.15 - 1j * bow)
        lines.append((1 - t) ** 3 * first + 3 * t * (1 - t) * ((1 - t) * one + t * two) + t**3 * last)
    family = np.concatenate(lines)
    outwards = (unit(family[:, 1] - family[:, 0]) / np.tile(leave.ravel(), len(lines))).real
    inwards = (unit(family[:, -2] - family[:, -1]) / np.tile(arrive.ravel(), len(lines))).real
    doubling_back = 30 * (np.maximum(0.1 - outwards, 0) + np.maximum(0.1 - inwards, 0))
    return family, doubling_back + bending(family, square) + np.tile(_too_short(first, last, square), len(lines))


def bending(lines: Points, square: float) -> Floats:
    """What tight turns cost an arrow."""
    steps = np.diff(lines, axis=1)
    turns = np.angle(steps[:, 1:] * steps[:, :-1].conjugate())
    return np.asarray(0.35 * (turns**2 * square / np.maximum(np.abs(steps[:, 1:]), 1e-6)).sum(axis=1), dtype=float)


def alongside(track: TrackLayout, origin: int, target: int) -> list[Family]:
    """Out of one square, along the gap beside the band, and into the other."""
    if origin not in track.route.main_way or target not in track.route.main_way:
        return []
    path = Curve(from_pairs(track.path))
    first, last = (path.nearest(complex(*track.cells[number].centre)) for number in (origin, target))
    width = track.width
    if not 0.8 * width < abs(last - first) < ALONGSIDE * width:
        return []
    distances = np.linspace(first, last, 4 + round(abs(last - first) / width * 12))
    to_end = np.minimum(np.abs(distances - first), np.abs(distances - last)) / (0.5 * width)
    hooks = np.maximum(1 - to_end, 0) ** 2.2
    return [
        (path.at(distances, side * width * (lane + (0.325 - lane) * hooks))[None, :], np.array([looks]))
        for side in (1, -1)
        for lane, looks in _LANES
    ]


def _shares(origin: Cell, target: Cell, square: float) -> Floats:
    apart = abs(complex(*target.centre) - complex(*origin.centre)) / square
    return np.linspace(0, 1, min(16 + round(7 * apart), 160))


def _ends(origin: Cell, target: Cell, spots: Points) -> tuple[Points, Points, Floats]:
    """Every pair of spots in the two cells, as columns, and a cost for being off centre."""
    here, there = np.repeat(spots, len(spots)), np.tile(spots, len(spots))
    first, last = _spots_in(origin, target, here), _spots_in(target, origin, there)
    return first[:, None], last[:, None], 7 * (np.abs(here) ** 2 + np.abs(there) ** 2)


def _spots_in(cell: Cell, other: Cell, spots: Points) -> Points:
    """About the middle of a square. A finish is full of number and prize, so there they lie just inside the edge."""
    centre = complex(*cell.centre)
    if cell.kind != "finish":
        return centre + spots * cell.size
    way = unit(np.array([complex(*other.centre) - centre]))
    return centre + way * (reaches(cell, way) - 0.28 * cell.size) + spots * cell.size * 0.35


def _too_short(first: Points, last: Points, square: float) -> Floats:
    return np.asarray(14 * np.maximum(0, 0.9 - np.abs(last - first).ravel() / square), dtype=float)


def _ports(cell: Cell, inset: float, on_grid: bool) -> tuple[Points, Points]:
    """Spots a little inside the outline, and the way out from each. A square's are clear of its neighbours."""
    if on_grid and cell.kind == "square":
        rays = np.exp(2j * np.pi * np.arange(12) / 12 + 0.26j)
        spots = rays / np.maximum(np.abs(rays.real), np.abs(rays.imag))
        half = complex(cell.content.width, cell.content.height) / 2 - _WELL_INSIDE * cell.size * (1 + 1j)
        return complex(*cell.centre) + spots.real * half.real + 1j * spots.imag * half.imag, rays
    angles = np.array([62, 76, 90, 104, 118] if cell.kind == "square" else [0, 36, 72, 108, 144])
    rays = complex(*cell.heading) * np.exp(1j * np.radians(np.append(angles, angles + 180)))
    return complex(*cell.centre) + rays * (reaches(cell, rays) - inset * cell.size), rays
