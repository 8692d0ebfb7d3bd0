"""What the look-up tables are made of, and which games they can hold."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable
from math import comb, prod
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from boardgen.engine.rules import Rules
from boardgen.engine.state import Player, Turn
from boardgen.engine.table import Seat
from boardgen.survey.probe import EVERYWHERE, Probe

MOST_ROWS = 25_000

_Thing = TypeVar("_Thing", bound=Hashable)


def can_tabulate(rules: Rules) -> bool:
    """Tables cover games that are not huge, and in which nothing matters but what each player has."""
    game, effects = rules.game, list(rules.game.all_effects())
    pot_matters = bool(rules.counters_that_matter) and any(each.take_pot for each in effects)
    if (
        pot_matters
        or rules.piles
        or any(each.gain_joker for each in effects)
        or any(track.bets for track in game.tracks)
    ):
        return False
    stages = (game.win.count if game.win else 1) * (game.rival.length if game.rival else 1)
    stages <<= len(rules.badges)
    for course in rules.courses:
        squares, track = len(course.places), course.track
        stages *= comb(squares + track.pieces_each - 1, track.pieces_each) // squares
        stages *= prod(count + 1 for count in Counter(track.jokers).values())
    return rules.count_throws() * stages <= MOST_ROWS


def place_mask(places: Collection[int]) -> int:
    """Places as bits. Two can share one, which only makes the engine be asked in vain."""
    return -1 if EVERYWHERE in places else sum({1 << place % 63 for place in places})


def for_each(function: Callable[..., int], *arguments: NDArray[np.intp]) -> NDArray[np.intp]:
    """For a function that remembers its results, this is nearly as quick as a table."""
    return np.fromiter(map(function, *[each.tolist() for each in arguments]), np.intp, len(arguments[0]))


class Numbering(dict[_Thing, int]):
    """Gives each thing that is looked up the next free number. `all` has the things by number."""

    def __init__(self) -> None:
        self.all: list[_Thing] = []

    def __missing__(self, thing: _Thing) -> int:
        self[thing] = number = len(self.all)
        self.all.append(thing)
        return number


class GrowingColumns(dict[str, NDArray[Any]]):
    """Named arrays that grow together. Beyond `size` they hold zeros."""

    def __init__(self, **kinds: DTypeLike) -> None:
        super().__init__({name: np.zeros(256, kind) for name, kind in kinds.items()})
        self.size, self._room = 0, 256

    def add(self, *values: ArrayLike) -> int:
        """A row, with zeros in the columns for which there is no value."""
        if self.size == self._room:
            self.update({name: np.concatenate([array, np.zeros_like(array)]) for name, array in self.items()})
            self._room *= 2
        for array, value in zip(self.values(), values, strict=False):
            array[self.size] = value
        self.size += 1
        return self.size - 1

    def filled(self, name: str) -> NDArray[Any]:
        return self[name][: self.size]


class TableSpot(NamedTuple):
    player: Player
    turn: Turn
    rival: int = 0
    """Where the rival stands. The mover carries this, and hands it on."""
    is_last: bool = False
    """Whether this seat ends a round. It is kept only where that matters."""


class SeatProbe(Probe):
    """A player who gets home wins at once only if nobody else has to be asked. The tables see to the rest."""

    def test_home(self, seat: Seat) -> None:
        if not self.rules.plays_on:
            super().test_home(seat)

    def finishers(self) -> list[Seat]:
        return []
