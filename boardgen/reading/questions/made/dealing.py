"""Draws at random without repeats, in the same way in every version of Python."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(things: Sequence[T], random: Random) -> Iterator[T]:
    """It works only as far as it is asked, so a long range costs nothing."""
    swapped: dict[int, int] = {}
    for left in range(len(things), 0, -1):
        at = int(random.random() * left)
        yield things[swapped.get(at, at)]
        swapped[at] = swapped.get(left - 1, left - 1)


def in_turn(piles: Iterable[Iterator[T]]) -> Iterator[T]:
    """One from each pile, round and round, until all are used up."""
    while piles:
        going = []
        for pile in piles:
            if (top := next(pile, None)) is not None:
                yield top
                going.append(pile)
        piles = going


def dealt(all_once: Callable[[], Iterator[T]], count: int) -> list[T]:
    """So many. Nothing comes again before all have come."""
    found: list[T] = []
    while len(found) < count and (
        more := [each for _, each in zip(range(count - len(found)), all_once(), strict=False)]
    ):
        found += more
    return found
