"""The ways that the pawns of an example go, square by square."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from boardgen.engine import events as e
from boardgen.model.board import Route
from boardgen.model.dice import numbers_among
from boardgen.model.game import Game
from boardgen.survey.examples import Example
from boardgen.survey.examples.topics import Play


class Trail(NamedTuple):
    """A `walk` is counted, and a `jump` goes straight to its end. A `refused` walk is counted, but not made."""

    seat: int
    kind: Literal["walk", "jump", "refused"]
    origin: int
    squares: tuple[int, ...]
    forwards: int = 0
    """How many of a walk's steps go forwards. The rest go back."""


def trails(game: Game, example: Example) -> Iterator[Trail]:
    route = game.route(example.tracks[0])
    play = Play(example.tracks[0], route, example.events)
    at = [player.pawns[0].square for player in example.before.players]
    for event in example.events:
        match event:
            case e.Walked(origin, square, steps, over=over) if color := play.color_of(event):
                way = over or (_ahead(route, origin, steps) if steps > 0 else _behind(route, origin, -steps))
                hops = [origin, *(n for n in way[:-1] if example.tracks[0].colors.get(n) == color.color), square]
                yield from (Trail(0, "jump", here, (there,)) for here, there in pairwise(hops))
                at[0] = square
            case e.Walked(origin, square, steps, over=over) if over:
                yield Trail(0, "walk", origin, over, _forwards(route, event))
                at[0] = square
            case e.Walked(origin, square, steps):
                forth = _ahead(route, origin, steps)
                back = _behind(route, forth[-1] if forth else origin, abs(steps) - len(forth))
                if squares := forth + back if event.bounced or steps < 0 else forth:
                    yield Trail(0, "walk", origin, squares, len(forth))
                at[0] = square
            case e.Jumped(origin, square):
                yield Trail(0, "jump", origin, (square,))
                at[0] = square
            case e.Put(seat, square):
                yield Trail(seat, "jump", at[seat], (square,))
                at[seat] = square
            case e.Stayed(square, "overshoot" | "blocked"):
                [threw] = play.all(e.Threw)
                if not play.all(e.Acted) and (
                    forth := _ahead(route, square, sum(numbers_among(threw.faces)) + threw.joker)
                ):
                    yield Trail(0, "refused", square, forth, len(forth))


def _forwards(route: Route, walk: e.Walked) -> int:
    if walk.steps < 0:
        return 0
    return walk.over.index(route.last) + 1 if walk.bounced and route.last in walk.over else len(walk.over)


def _ahead(route: Route, square: int, steps: int) -> tuple[int, ...]:
    way = [square]
    while len(way) <= steps and route.ahead[way[-1]]:
        way.append(route.ways(way[-1], begins=len(way) == 1)[0])
    return tuple(way[1:])


def _behind(route: Route, square: int, steps: int) -> tuple[int, ...]:
    way = [square]
    while len(way) <= steps and way[-1] in route.behind:
        way.append(route.behind[way[-1]])
    return tuple(way[1:])
