"""The board as places joined by edges, and the route that each track's players take over it.

A *place* is one spot on the paper. A *square* is a route's own number for a place, so a crossing is just a place that
several routes have a number for. So is a square that is `shared`, where each corner has a route of its own.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from boardgen.model.track import Crossing, Track


@dataclass(frozen=True, eq=False)
class Place:
    """One spot on the paper."""

    number: int
    """Its position in `Board.places`."""
    squares: Mapping[str, int]
    """By track key: what that track calls it, from the first corner that comes here."""
    crossing: Crossing | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Route:
    """The mappings are by square: the main way in the order of walking, and then each side path."""

    key: str
    """Its track's."""
    corner: int
    places: Mapping[int, Place]
    ahead: Mapping[int, tuple[int, ...]]
    """The squares that one step forwards can lead to. The first is on the main way. The finish has none."""
    by_landing: frozenset[int]
    """The first squares of the side paths that only a walk which begins on their fork takes."""
    progress: Mapping[int, int]
    """How far ahead a square is. On a side path, as far as the main square with as many steps to go to its join."""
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
        """How many squares further ahead the target is. It is negative for one behind."""
        return self.progress[target] - self.progress[origin]

    def ways(self, square: int, begins: bool) -> tuple[int, ...]:
        """Where a forward walk may step next, if it `begins` on this square or else passes over it."""
        ahead = self.ahead[square]
        compulsory = tuple(each for each in ahead if each in self.by_landing)
        return compulsory if begins and compulsory else tuple(each for each in ahead if each not in compulsory)

    @cached_property
    def _origins(self) -> dict[int, tuple[int, ...]]:
        origins: dict[int, tuple[int, ...]] = {}
        for origin, targets in self.ahead.items():
            for target in targets:
                origins[target] = (*origins.get(target, ()), origin)
        return origins

    def crossing(self, square: int) -> Crossing | None:
        return self.places[square].crossing if square in self.places else None

    def laps_done(self, square: int, wraps: int) -> int:
        """For a pawn that has crossed the line `wraps` times. From a start off the ring, a lap ends just before it."""
        is_at_line = self.line is not None and square == self.line[0] and self.start not in self.behind
        return wraps + is_at_line


@dataclass(frozen=True, eq=False)
class Board:
    """All the places of a game, and the routes over them."""

    places: tuple[Place, ...]
    corners: Mapping[str, tuple[Route, ...]]
    """By track key: the route from each corner. They differ only in their places. Without `shared` there is one."""

    @cached_property
    def routes(self) -> Mapping[str, Route]:
        """By track key: the first corner's."""
        return {key: routes[0] for key, routes in self.corners.items()}


def lay_board(tracks: Sequence[Track], crossings: Sequence[Crossing]) -> Board:
    joint = [(squares, crossing) for crossing in crossings for squares in crossing.places]
    places = [Place(number, squares, crossing) for number, (squares, crossing) in enumerate(joint)]
    known: dict[Hashable, Place] = {square: place for place in places for square in place.squares.items()}

    def place(track: Track, corner: int, square: int) -> Place:
        if (spot := _spot(track, corner, square)) not in known:
            known[spot] = Place(len(places), {track.key: square})
            places.append(known[spot])
        return known[spot]

    corners = {
        track.key: tuple(
            _route(track, corner, {square: place(track, corner, square) for square in _all_squares(track)})
            for corner in range(track.shared.corners if track.shared else 1)
        )
        for track in tracks
    }
    return Board(tuple(places), corners)


def _all_squares(track: Track) -> list[int]:
    return [*range(track.start, track.length + 1), *(square for path in track.paths for square in path.squares)]


def _spot(track: Track, corner: int, square: int) -> Hashable:
    """Something that is the same for all the squares that are one place."""
    if not (shared := track.shared):
        return track.key, square
    if square not in shared.squares:
        return track.key, "own", corner, square
    return track.key, (square + corner * shared.ring // shared.corners) % shared.ring if shared.ring else square


def _route(track: Track, corner: int, places: Mapping[int, Place]) -> Route:
    line = (track.length, 1) if track.ring else None
    main = range(track.start, track.length + 1)
    onward = [*pairwise(main), *([line] if line else [])]
    onward += [edge for path in track.paths for edge in pairwise(path.squares)]
    forks = [(path.fork, path.squares[0]) for path in track.paths]
    joins = [(path.squares[-1], path.join) for path in track.paths]
    ahead = dict.fromkeys(places, tuple[int, ...]())
    for origin, target in (*onward, *joins, *forks):
        ahead[origin] += (target,)

    def progress(square: int) -> int:
        path = track.path_of(square)
        return progress(path.join) - len(path.squares) + path.squares.index(square) if path else square

    return Route(
        key=track.key,
        corner=corner,
        places=places,
        ahead=ahead,
        by_landing=frozenset(path.squares[0] for path in track.paths if path.take == "by_landing"),
        progress={square: progress(square) for square in places},
        behind={target: origin for origin, target in (*onward, *forks)},
        start=track.start,
        finish=None if track.ring else track.length,
        line=line,
    )
