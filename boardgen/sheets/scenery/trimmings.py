"""What decks the bare middle of a figure, such as a tree: the players' portraits, among the theme's trimmings."""

from __future__ import annotations

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import moved
from boardgen.layout.geometry.room import around
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import people, portrait
from boardgen.sheets.scenery.ground import scale_for

_PITCHES = (27.0, 23.0, 20.0, 17.0, 14.0)
"""In mm on an A4 board, from one to the next."""
_ROW = 0.9
"""The distance between rows, as a share of that."""
_PORTRAIT, _TRIMMING = 0.86, 0.66
"""Their sizes, likewise."""


def trimmings(ctx: Context, board: Box, fields: BaseGeometry, taken: BaseGeometry) -> Iterator[Item]:
    """In rows, on the part of the `fields` that is not `taken`. Portraits come only if there is room for everybody."""
    if fields.is_empty:
        return
    free, named = fields.difference(taken), people(ctx)
    plans = [(pitch, _spots(free, pitch)) for pitch in (each * scale_for(board) for each in _PITCHES)]
    roomy = [plan for wanted in (2 * len(named), len(named)) for plan in plans if len(plan[1]) >= max(3, wanted)]
    pitch, spots = roomy[0] if roomy and named else next((plan for plan in plans[2:] if len(plan[1]) >= 3), plans[-1])
    if len(spots) < 2:
        return
    middle = (sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots))
    inner = sorted(spots, key=lambda spot: round(math.dist(spot, middle), 1))[: len(named) if roomy else 0]
    items = [
        portrait(ctx, person.icon, around(spot, _PORTRAIT * pitch), person.color, person.seat)
        for person, spot in zip(named, (spot for spot in spots if spot in inner), strict=False)
    ]
    pictures = ctx.theme.trimmings
    for at, spot in enumerate([spot for spot in spots if spot not in inner] if pictures else ()):
        art = ctx.icon(pictures[at % len(pictures)], around((0, 0), _TRIMMING * pitch), at // len(pictures))
        items.append(moved(art, *spot, turn=8 if at % 2 else -8))
    yield Group(tuple(items), label="trimmings")


def _spots(free: BaseGeometry, pitch: float) -> list[Point]:
    """As many as rows can hold, in reading order. Each row is centred in its stretch of the ground."""
    middles = free.buffer(-0.46 * pitch, 4)
    if middles.is_empty:
        return []
    left, top, right, bottom = middles.bounds
    step = _ROW * pitch
    rows, spare = divmod(bottom - top, step)

    def from_level(first: float) -> list[Point]:
        spots: list[Point] = []
        for y in (first + row * step for row in range(int(rows) + 1)):
            for stretch in shapely.get_parts(middles.intersection(shapely.LineString([(left, y), (right, y)]))):
                count = 0 if stretch.is_empty else int(stretch.length / pitch) + 1
                row = [(stretch.centroid.x + (at - (count - 1) / 2) * pitch, y) for at in range(count)]
                spots += [spot for spot in row if all(math.dist(spot, other) >= 0.99 * step for other in spots)]
        return spots

    return max((from_level(top + share * spare) for share in (0.5, 0.8, 0.2, 0.98, 0.02)), key=len)
