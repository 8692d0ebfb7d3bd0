"""Sums with many points at once, held as an array of x and an array of y: quicker than complex numbers."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boardgen.layout.geometry.curves import Floats

Indices = NDArray[np.intp]


def parted(points: ArrayLike) -> Floats:
    given = np.asarray(points, dtype=complex)
    return np.stack([given.real, given.imag])


def length(vectors: Floats) -> Floats:
    """Never quite nothing, so that it can be divided by."""
    squares = vectors * vectors
    return np.asarray(np.sqrt(squares[0] + squares[1] + 1e-18))


def short_of(vectors: Floats, least: Floats) -> Floats:
    """What each vector lacks to be so long. One of no length points to the right."""
    vectors[0] += 1e-8
    return np.asarray(vectors * np.maximum(least / length(vectors) - 1, 0))


def overlapping(low: Floats, high: Floats) -> tuple[Indices, Indices]:
    """The pairs of boxes that overlap, the lower index first, found by a sweep from left to right."""
    order = low[0].argsort(kind="stable")
    (left, top), (right, bottom), ranks = low[:, order], high[:, order], np.arange(len(order))
    counts = left.searchsorted(right, "right") - ranks - 1
    one = ranks.repeat(counts)
    other = (ranks + 1 + counts - counts.cumsum())[one] + np.arange(len(one))
    meet = (top[one] <= bottom[other]) & (top[other] <= bottom[one])
    one, other = order[one[meet]], order[other[meet]]
    return np.minimum(one, other), np.maximum(one, other)
