"""Draws at random without repeats, in the same way in every version of Python."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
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


def dealt(pile: Iterator[T], count: int, random: Random) -> list[T]:
    """So many, in a random order. Nothing comes again before all have come."""
    once = list(islice(pile, count))
    rounds = chain.from_iterable(shuffled(once, random) for _ in range(count))
    return list(islice(rounds, count))
