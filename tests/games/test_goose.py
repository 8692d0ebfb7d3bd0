"""Every rule of the two goose rule sets, and our rulings, pinned with given throws."""

import pytest

from boardgen import load
from boardgen.model.dice import Dice
from support.playing import played

JUNIOR, GOOSE = load("goose-junior"), load("goose")
both = pytest.mark.parametrize("game", [JUNIOR, GOOSE], ids=lambda game: game.name)


@both
def test_the_box(game):
    assert (game.min_players, game.max_players, str(game.ages)) == (2, 6, "5-10")
    track = game.tracks[0]
    assert (track.dice, track.length, track.pawns[0].icon.name) == (Dice(2), 63, "goose")


@both
def test_geese_begin_in_front_of_square_one(game):
    assert played(game, "", players=6).squares == [0] * 6


@both
def test_players_take_turns_and_walk_the_total(game):
    assert played(game, "1+2 3+4 1+1 4+4", players=3).squares == [11, 7, 2]


@both
def test_an_exact_throw_to_63_wins(game):
    assert played(game, "1+2", at=[60, 0]).winner == 1


@both
def test_what_is_left_over_is_counted_backwards(game):
    seen = played(game, "2+3", at=[60, 0])
    assert (seen.squares, seen.winner) == ([61, 0], None)


@both
def test_the_bridge_leads_to_12(game):
    assert played(game, "2+4").squares == [12, 0]


@both
def test_the_inn_costs_two_turns(game):
    assert played(game, "1+2 1+1 1+1 2+2 1+1", at=[16, 0]).squares == [21, 8]


@both
def test_the_maze_leads_back_to_30(game):
    assert played(game, "1+1", at=[40, 0]).squares == [30, 0]


class TestJunior:
    def test_the_youngest_starts(self):
        assert JUNIOR.who_starts == "youngest"

    @pytest.mark.parametrize("square", [5, 9, 23, 27, 41])
    def test_some_geese_send_you_back_as_far_as_you_came(self, square):
        seen = played(JUNIOR, "1+1", at=[square - 2, 0])
        assert (seen.squares[0], seen.miss[0]) == (square - 2, 0)

    @pytest.mark.parametrize("square", [14, 18, 32, 36])
    def test_others_send_you_on(self, square):
        assert played(JUNIOR, "1+2", at=[square - 3, 0]).squares[0] == square + 3

    def test_18_to_23_costs_a_turn(self):
        assert played(JUNIOR, "2+3", at=[13, 0]).miss == [1, 0]
        assert played(JUNIOR, "2+3 1+1 1+1 1+1", at=[13, 0]).squares == [25, 4]

    def test_the_well_gives_another_throw(self):
        assert played(JUNIOR, "1+1 1+2", at=[29, 0]).squares == [34, 0]

    @pytest.mark.parametrize(("square", "rolls", "end"), [(31, "2+3", 36), (23, "4+5", 32)])
    def test_ruling_an_endless_move_stops_where_it_comes_twice(self, square, rolls, end):
        seen = played(JUNIOR, rolls, at=[square, 0])
        assert (seen.squares[0], seen.ending) == (end, None)

    def test_ruling_later_squares_are_plain(self):
        assert [played(JUNIOR, "1+1", at=[n - 2, 0]).squares[0] for n in range(43, 63)] == list(range(43, 63))


class TestWithTokens:
    def test_everyone_has_five_tokens(self):
        assert played(GOOSE, "", players=3).money == [5, 5, 5]

    def test_the_opening_throws(self):
        assert played(GOOSE, "6+3 4+5").squares == [26, 53]

    def test_they_are_ordinary_throws_later(self):
        assert played(GOOSE, "3+6 4+5", at=[1, 2]).squares == [10, 11]

    @pytest.mark.parametrize("square", [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59])
    def test_a_goose_doubles_the_throw(self, square):
        assert played(GOOSE, "1+1", at=[square - 2, 0]).squares[0] == square + 2

    def test_one_goose_can_lead_to_the_next(self):
        assert played(GOOSE, "2+2", at=[1, 0]).squares[0] == 13

    @pytest.mark.parametrize("square", [6, 19, 42])
    def test_bridge_inn_and_maze_cost_a_token(self, square):
        assert played(GOOSE, "1+1", at=[square - 2, 0]).money == [4, 5]

    @pytest.mark.parametrize("square", [31, 52])
    def test_well_and_prison_hold_a_goose(self, square):
        seen = played(GOOSE, "1+1 1+1 1+1 2+2", at=[square - 2, 0])
        assert (seen.squares, seen.held, seen.money) == ([square, 8], [True, False], [5, 5])

    def test_rescue_from_the_well(self):
        seen = played(GOOSE, "1+1 1+2", at=[29, 28])
        assert (seen.squares, seen.held, seen.money) == ([28, 31], [False, False], [4, 5])
        assert played(GOOSE, "1+1 1+2 1+1 1+1", at=[29, 28]).squares == [30, 33]

    def test_release_from_prison(self):
        seen = played(GOOSE, "1+1 1+2", at=[50, 49])
        assert (seen.squares, seen.held, seen.money) == ([52, 52], [False, False], [4, 5])
        assert played(GOOSE, "1+1 1+2 1+2 2+2", at=[50, 49]).squares == [55, 56]

    def test_58_begins_a_new_life(self):
        assert played(GOOSE, "1+1", at=[56, 0]).squares == [0, 0]

    def test_ruling_a_goose_reached_backwards_carries_on_backwards(self):
        assert played(GOOSE, "3+4", at=[60, 0]).squares[0] == 52

    def test_ruling_the_opening_throws_count_after_58(self):
        assert played(GOOSE, "1+1 1+1 3+6", at=[56, 0]).squares == [26, 2]

    def test_ruling_everyone_is_freed_when_all_are_held(self):
        seen = played(GOOSE, "1+1 1+1", at=[29, 50])
        assert (seen.squares, seen.held, seen.money, seen.next) == ([31, 52], [False, False], [5, 5], 1)

    def test_ruling_having_no_tokens_costs_nothing(self):
        seen = played(GOOSE, "2+4", money=[0, 5])
        assert (seen.squares, seen.money) == ([12, 0], [0, 5])


@pytest.mark.parametrize(
    ("square", "rolls", "end", "again"),
    [(1, "4", 9, True), (1, "5", 12, True), (10, "2", 6, True), (25, "1", 53, True), (57, "1", 1, False)],
)
def test_oca_flies_from_like_to_like_and_throws_again(square, rolls, end, again):
    seen = played(load("oca"), rolls, at=[square, 1])
    assert (seen.squares[0], seen.next == 1) == (end, again)


def test_ocas_last_goose_flies_home():
    assert played(load("oca"), "2", at=[57, 1]).winner == 1
