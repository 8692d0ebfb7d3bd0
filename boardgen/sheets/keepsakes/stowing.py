"""Finds a place for each piece inside a box, and the first of several boxes that has a place for all."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from boardgen.sheets.keepsakes.made_pieces import Solid

Sides = tuple[float, float, float]
"""Length, width and depth, in mm."""

PLAY = 1.0
"""In mm, added to each side of a piece: nobody cuts and folds exactly."""
_STACK = 9.0
"""Flat pieces are put away in stacks no higher than this."""
_FULLEST = 0.6
"""The share of a box that may be filled, so that it closes without a puzzle."""


class Cuboid(NamedTuple):
    corner: Sides
    sides: Sides


class Stowage(NamedTuple):
    inside: Sides
    places: tuple[Cuboid, ...]
    left_out: tuple[Solid, ...]


def first_to_hold(pieces: Sequence[Solid], sizes: Sequence[Sides]) -> Stowage:
    """In the first size that holds the pieces with ease. Failing that, in the one that leaves out least."""
    blocks = _stacked(pieces)
    volume = sum(block.volume for block in blocks)
    for size in sizes:
        if volume <= _FULLEST * size[0] * size[1] * size[2] and not (found := stowed(blocks, size)).left_out:
            return found
    return min((stowed(blocks, size) for size in sizes), key=lambda each: sum(left.volume for left in each.left_out))


def stowed(blocks: Iterable[Solid], inside: Sides) -> Stowage:
    """The broadest first, each into the smallest gap that takes it, lying down if it can."""
    gaps, places, left_out = [Cuboid((0, 0, 0), inside)], [], []
    for block in sorted(blocks, key=lambda each: -each.length * each.width):
        sides = (block.length + PLAY, block.width + PLAY, block.thickness + PLAY)
        ways = sorted(((a, b, c) for a, b, c in permutations(sides)), key=lambda way: way[2])
        fitting = ((gap, way) for gap in gaps for way in ways if all(map(_fits, way, gap.sides)))
        if found := next(fitting, None):
            gap, way = found
            places.append(Cuboid(gap.corner, way))
            gaps.remove(gap)
            gaps = sorted(gaps + _around(gap, way), key=lambda each: each.sides[0] * each.sides[1] * each.sides[2])
        else:
            left_out.append(block)
    return Stowage(inside, tuple(places), tuple(left_out))


def _fits(side: float, room: float) -> bool:
    return side <= room + 1e-6


def _around(gap: Cuboid, taken: Sides) -> list[Cuboid]:
    """What is left of a gap: above the piece, and on two sides of it, cut so that one of these is large."""
    (x, y, z), (length, width, depth), (a, b, c) = gap.corner, gap.sides, taken
    long_cut = (length - a) * width > (width - b) * length
    parts = [
        Cuboid((x, y, z + c), (a, b, depth - c)),
        Cuboid((x + a, y, z), (length - a, width if long_cut else b, depth)),
        Cuboid((x, y + b, z), (a if long_cut else length, width - b, depth)),
    ]
    return [part for part in parts if min(part.sides) > PLAY]


def _stacked(pieces: Iterable[Solid]) -> list[Solid]:
    blocks: list[Solid] = []
    for piece, count in Counter(pieces).items():
        each = max(1, int(_STACK / piece.thickness)) if piece.flat else 1
        blocks += (replace(piece, thickness=piece.thickness * min(each, count - at)) for at in range(0, count, each))
    return blocks
