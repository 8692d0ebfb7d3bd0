"""From outlines to cells: what fits inside each."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Curve, Floats, Points, from_pairs, line, point, unit
from boardgen.layout.placement import Cell, Kind
from boardgen.model.board import Route

_ASPECTS = np.array([1.0, 0.92, 1.08, 0.84, 1.18, 0.72, 1.35, 0.55, 1.8, 2.4])
_NUDGES = np.array([0, 0.04, -0.04, 0.04j, -0.04j])
_IN_DISC = (1 + 1j) / math.sqrt(2)
"""The corner of the largest square in a disc of radius 1."""


class Draft(NamedTuple):
    """A cell that has not been measured yet."""

    numbers: Mapping[str, int]
    kind: Kind
    outline: Points
    centre: complex
    heading: complex
    shape: Literal["tile", "round"] = "tile"


def kind_of(route: Route, number: int) -> Kind:
    if number == route.start:
        return "start"
    return "finish" if number == route.finish else "square"


def measured(drafts: Sequence[Draft]) -> list[Cell]:
    """Cells with equally many corners are measured together, which is what makes this quick."""
    groups: dict[tuple[str, int], list[int]] = {}
    for index, draft in enumerate(drafts):
        groups.setdefault((draft.shape, len(draft.outline)), []).append(index)
    cells = {}
    for (shape, _), indices in groups.items():
        outlines = np.array([drafts[index].outline - drafts[index].centre for index in indices])
        radii = _clearance(outlines)
        boxes = _upright_boxes(outlines, radii) if shape == "tile" else [(0j, r * _IN_DISC) for r in radii.tolist()]
        for index, radius, (middle, half) in zip(indices, radii, boxes, strict=True):
            draft = drafts[index]
            cells[index] = Cell(
                numbers=draft.numbers,
                kind=draft.kind,
                shape=draft.shape,
                outline=line(draft.outline),
                centre=point(draft.centre),
                heading=point(draft.heading),
                size=2 * float(radius),
                content=Box(*point(draft.centre + middle - half), *point(2 * half)),
            )
    return [cells[index] for index in range(len(drafts))]


def _clearance(outlines: Points) -> Floats:
    """How far each outline stays from the origin."""
    steps = np.roll(outlines, -1, axis=-1) - outlines
    shares = np.clip(-(outlines * steps.conjugate()).real / np.maximum(np.abs(steps) ** 2, 1e-12), 0, 1)
    return np.asarray(np.abs(outlines + shares * steps).min(axis=-1), dtype=float)


def _upright_boxes(outlines: Points, radii: Floats) -> list[tuple[complex, complex]]:
    """For each outline round the origin: the middle of its best upright box, and the way from there to a corner.

    A growing box first touches an outline at one of the outline's corners, or with one of its own, on a diagonal.
    """
    middles = radii[:, None] * _NUDGES
    seen = (outlines[:, None, :] - middles[:, :, None])[:, :, None, :]
    x, y = np.broadcast_arrays(seen.real / _ASPECTS[:, None], seen.imag)
    reach = np.maximum(np.abs(x), np.abs(y)).min(axis=-1)
    dx = np.roll(x, -1, axis=-1) - x
    for off in (x - y, x + y):
        off_next = np.roll(off, -1, axis=-1)
        crosses = off * off_next < 0
        hit = np.abs(x + dx * off / np.where(crosses, off - off_next, 1))
        reach = np.minimum(reach, np.where(crosses, hit, np.inf).min(axis=-1))
    worth = reach**2 * _ASPECTS * (1 - 0.12 * np.abs(np.log(_ASPECTS))) * (1 - np.abs(_NUDGES) / 4)[:, None]
    nudge, aspect = np.unravel_index(worth.reshape(len(outlines), -1).argmax(axis=1), worth.shape[1:])
    rows = np.arange(len(outlines))
    halves = reach[rows, nudge, aspect] * (_ASPECTS[aspect] + 1j)
    return list(zip(middles[rows, nudge].tolist(), halves.tolist(), strict=True))


def reaches(cell: Cell, rays: Points) -> Floats:
    """From a cell's centre to its outline, in each of these directions."""
    rim = Curve(from_pairs(cell.outline), closed=True).even(cell.size / 24) - complex(*cell.centre)
    return np.asarray(np.abs(rim)[np.argmax((unit(rim)[None, :] / rays[:, None]).real, axis=1)], dtype=float)
