"""A function of a few small whole numbers, for whole arrays of them."""

from collections.abc import Callable, Sequence
from itertools import starmap
from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from boardgen.analysis.odds.tables import Ints
from boardgen.messages import msg
from boardgen.survey.trials import TooBig

_MOST_CELLS = 4_000_000


class Lookup:
    """The function gives `width` numbers, and is asked only once for each case."""

    def __init__(
        self, function: Callable[..., Sequence[float]], arguments: int, width: int = 1, kind: DTypeLike = float
    ) -> None:
        self._function, self._values, self._count = function, np.zeros((256, width), kind), 1
        self._rows = np.zeros((0,) * arguments, np.int32)
        """Where each case is in the values, or 0 while it is not known."""

    def __call__(self, *keys: Ints) -> NDArray[Any]:
        """One row for each of the function's numbers. There must be at least one case."""
        try:
            cells = np.ravel_multi_index(keys, self._rows.shape)
        except ValueError:
            self._make_room([int(key.max()) + 1 for key in keys])
            cells = np.ravel_multi_index(keys, self._rows.shape)
        rows = self._rows.take(cells)
        if np.count_nonzero(rows) < len(rows):
            new = (rows == 0).nonzero()[0]
            self._learn(sorted(set(zip(*[key.take(new).tolist() for key in keys], strict=True))))
            rows = self._rows.take(cells)
        return self._values.take(rows, axis=0).T

    def _learn(self, cases: Sequence[tuple[int, ...]]) -> None:
        first, self._count = self._count, self._count + len(cases)
        if self._count > len(self._values):
            self._values = np.pad(self._values, [(0, self._count), (0, 0)])
        self._values[first : self._count] = list(starmap(self._function, cases))
        for row, case in enumerate(cases, first):
            self._rows[case] = row

    def _make_room(self, sizes: Sequence[int]) -> None:
        old = self._rows
        shape = [has if has >= need else need + need // 2 for has, need in zip(old.shape, sizes, strict=True)]
        if prod(shape) > _MOST_CELLS:
            raise TooBig(msg("there are too many positions"))
        self._rows = np.zeros(shape, np.int32)
        self._rows[tuple(map(slice, old.shape))] = old
