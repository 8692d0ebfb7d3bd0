"""The layouts read the board's shape from its routes, and not from the squares' numbers."""

from dataclasses import dataclass, replace

import pytest

from boardgen.layout import lay_out
from boardgen.model.board import Board, Place
from boardgen.model.game import Game
from support.layouts import A4, crossing_tracks, one_track


def route_of(**keys):
    game = one_track(4, **keys)
    return game.route(game.tracks[0])


@pytest.mark.parametrize(
    ("start", "finish", "main_way", "course", "to_first"),
    [
        (0, "reach", (0, 1, 2, 3, 4), (0, 1, 2, 3, 4), (0,)),
        (1, "reach", (1, 2, 3, 4), (1, 2, 3, 4), ()),
        (0, "loop", (0, 1, 2, 3, 4), (1, 2, 3, 4), (0, 4)),
        (1, "loop", (1, 2, 3, 4), (1, 2, 3, 4), (4,)),
    ],
)
def test_the_ways_of_a_route(start, finish, main_way, course, to_first):
    route = route_of(start=start, finish=finish)
    assert (route.main_way, route.course, route.leading_to(1)) == (main_way, course, to_first)
    assert (route.numbered, route.last, route.gap(4, 1)) == ((1, 2, 3, 4), 4, -3)


def test_a_side_path_is_no_part_of_the_main_way():
    line = route_of()
    forked = replace(line, places={**line.places, 9: Place(5, {"": 9})}, ahead={**line.ahead, 1: (2, 9), 9: (3,)})
    assert (forked.main_way, forked.leading_to(3)) == ((0, 1, 2, 3, 4), (2, 9))


def other_number(square):
    """Neither rising nor consecutive. The start keeps its number, on which its size depends."""
    return square if square in (0, 1, None) else 1000 - 7 * square


@dataclass(frozen=True, kw_only=True)
class RenumberedGame(Game):
    @property
    def board(self):
        usual = Game.board.func(self)
        places = [replace(p, squares={key: other_number(n) for key, n in p.squares.items()}) for p in usual.places]
        routes = {
            key: replace(
                route,
                places={other_number(n): places[place.number] for n, place in route.places.items()},
                ahead={other_number(n): tuple(map(other_number, ahead)) for n, ahead in route.ahead.items()},
                behind={other_number(n): other_number(behind) for n, behind in route.behind.items()},
                progress={other_number(n): progress for n, progress in route.progress.items()},
                finish=other_number(route.finish),
                line=route.line and tuple(map(other_number, route.line)),
            )
            for key, route in usual.routes.items()
        }
        return Board(tuple(places), {key: (route,) for key, route in routes.items()})


GAMES = {
    **{
        f"{form}-{finish}-{start}": one_track(20, form, start, finish)
        for form in ("grid", "spiral", "winding", "ring")
        for finish, start in (("reach", 0), ("loop", 0), ("loop", 1))
    },
    "rings": crossing_tracks((12, 16), [(3, 4), (9, 16)], start=0),
    "races": crossing_tracks((12, 16), [(3, 4), (12, 16)], finish="reach"),
}


@pytest.mark.parametrize("name", GAMES)
def test_other_numbers_on_the_same_edges_give_the_same_board(name):
    game = GAMES[name]
    renumbered = RenumberedGame(name=game.name, title=game.title, tracks=game.tracks, crossings=game.crossings)
    usual, other = lay_out(game, *A4), lay_out(renumbered, *A4)
    for key, track in usual.tracks.items():
        expected = [(other_number(n), cell.kind, cell.outline, track.exits.get(n)) for n, cell in track.cells.items()]
        laid = other.tracks[key]
        assert [(n, cell.kind, cell.outline, laid.exits.get(n)) for n, cell in laid.cells.items()] == expected
        assert laid.links == track.links
