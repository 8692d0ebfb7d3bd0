"""The board as places joined by edges, and the route that each track's players take over it.

A *place* is one spot on the paper. A *square* is a route's own number for a place, so a crossing is just a place that
several routes have a number for.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from boardgen.model.track import Crossing, Track


@dataclass(frozen=True, eq=False)
class Place:
    number: int
    """Its position in `Board.places`."""
    squares: Mapping[str, int]
    """By track key: what that track calls it."""
    crossing: Crossing | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Route:
    """The mappings are by square, in the order of walking."""

    key: str
    """Its track's."""
    places: Mapping[int, Place]
    ahead: Mapping[int, tuple[int, ...]]
    """The squares that one step forwards can lead to. The first is on the main way. The finish has none."""
    behind: Mapping[int, int]
    """Where one step backwards leads. There is no such step from a start that no edge leads to."""
    start: int
    finish: int | None
    """A ring has none."""
    line: tuple[int, int] | None
    """The edge that closes a ring, from its last square to its first."""

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(self.places)

    @property
    def between(self) -> tuple[int, ...]:
        """The squares that are neither the start nor the finish."""
        return tuple(square for square in self.places if square not in (self.start, self.finish))

    @property
    def is_ring(self) -> bool:
        return self.line is not None

    @property
    def starts_off_ring(self) -> bool:
        """Whether it is a ring with a start that no pawn comes round to."""
        return self.is_ring and self.start not in self.behind

    @cached_property
    def main_way(self) -> tuple[int, ...]:
        """The squares from the start to the finish, or to the line of a ring, by the first edge from each."""
        way = [self.start]
        while (ahead := self.ahead[way[-1]]) and (way[-1], ahead[0]) != self.line:
            way.append(ahead[0])
        return tuple(way)

    @property
    def course(self) -> tuple[int, ...]:
        """The main way without a start that lies off the ring: what is drawn as one band."""
        return self.main_way[1:] if self.starts_off_ring else self.main_way

    @property
    def last(self) -> int:
        """The end of the main way."""
        return self.main_way[-1]

    @cached_property
    def numbered(self) -> tuple[int, ...]:
        """The main way without square 0, which shows no number and does not count towards a track's length."""
        return tuple(square for square in self.main_way if square != 0)

    def leading_to(self, square: int) -> tuple[int, ...]:
        """The squares from which one step forwards can lead here."""
        return self._origins.get(square, ())

    def gap(self, origin: int, target: int) -> int:
        """How many squares later in the order of walking the target comes. It is negative for an earlier one."""
        return self._order[target] - self._order[origin]

    @cached_property
    def _origins(self) -> dict[int, tuple[int, ...]]:
        origins: dict[int, tuple[int, ...]] = {}
        for origin, targets in self.ahead.items():
            for target in targets:
                origins[target] = (*origins.get(target, ()), origin)
        return origins

    @cached_property
    def _order(self) -> dict[int, int]:
        return {square: index for index, square in enumerate(self.places)}

    def crossing(self, square: int) -> Crossing | None:
        return self.places[square].crossing if square in self.places else None

    def laps_done(self, square: int, wraps: int) -> int:
        """For a pawn that has crossed the line `wraps` times. From a start off the ring, a lap ends just before it."""
        is_at_line = self.line is not None and square == self.line[0] and self.start not in self.behind
        return wraps + is_at_line


@dataclass(frozen=True, eq=False)
class Board:
    places: tuple[Place, ...]
    routes: Mapping[str, Route]
    """By track key."""


def lay_board(tracks: Sequence[Track], crossings: Sequence[Crossing]) -> Board:
    shared = [(squares, crossing) for crossing in crossings for squares in crossing.places]
    places = [Place(number, squares, crossing) for number, (squares, crossing) in enumerate(shared)]
    known = {square: place for place in places for square in place.squares.items()}
    routes = {}
    for track in tracks:
        squares = range(track.start, track.length + 1)
        for square in squares:
            if (track.key, square) not in known:
                places.append(Place(len(places), {track.key: square}))
                known[track.key, square] = places[-1]
        line = (track.length, 1) if track.ring else None
        edges = [(square, square + 1) for square in squares[:-1]] + ([line] if line else [])
        routes[track.key] = Route(
            key=track.key,
            places={square: known[track.key, square] for square in squares},
            ahead=dict.fromkeys(squares, ()) | {origin: (target,) for origin, target in edges},
            behind={target: origin for origin, target in edges},
            start=track.start,
            finish=None if track.ring else track.length,
            line=line,
        )
    return Board(tuple(places), routes)
