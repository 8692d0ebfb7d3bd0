"""What a board shows of its side paths."""

from types import SimpleNamespace

import pytest

from boardgen.engine.actions import Roll, TakeWay
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.sheets.rules.examples.trails import trails
from support.boards import draw, labelled, small_type, square, symbols, words
from support.pages import text_of
from support.playing import game as game_of


@pytest.fixture(scope="module")
def board():
    return draw(
        game_of("""
            length: 20
            layout: ring
            paths:
              forest: {from: 4, to: 14, length: 4, name: Dark wood, icon: owl}
              ford: {from: 16, to: finish, length: 2, take: by_landing}
            squares:
              9: {go_to: forest 3, optional: true}
        """)
    )


def test_a_path_counts_its_own_squares(board):
    assert [words(square(board, f"forest {step}")) for step in (1, 2, 3, 4)] == [["1"], ["2"], ["3"], ["4"]]
    assert small_type(board) == []


def test_the_two_kinds_of_fork_have_different_signs_and_each_a_signpost(board):
    assert (symbols(square(board, 4)), symbols(square(board, 16))) == (["fork"], ["turn_off"])
    assert " ".join(words(labelled(board.page.items, "signpost:forest"))) == "Dark wood"
    assert words(labelled(board.page.items, "signpost:ford")) == ["Ford"]


def test_a_jump_into_a_path_names_the_path(board):
    assert symbols(square(board, 9)) == ["offer", "on", "path:forest", "picture", "3"]
    assert labelled(board.page.items, "jump::9")


def test_the_legend_says_where_each_path_leads(board):
    said = " ".join(text_of(labelled(board.page.items, "legend")).split())
    assert "At 4 you may turn off: 5 steps to 14" in said
    assert "Land on 16 and you must turn off: 3 steps to 20" in said
    assert "Take it or leave it" in said


def test_an_example_counts_its_steps_along_the_path_that_was_taken():
    game = game_of("length: 12\npaths: {ash: {from: 1, to: 9, length: 2}}")
    rules = Rules(game)
    match = Match(rules, before := rules.start([0, 0]), log := [])
    match.apply(Roll((4,)))
    match.apply(TakeWay("ash"))
    play = SimpleNamespace(color_of=lambda walk: None)
    [trail] = trails(game, SimpleNamespace(tracks=game.tracks, before=before, events=log, play=play))
    assert ([*map(str, trail.squares)], trail.forwards) == (["1", "ash 1", "ash 2", "9"], 4)
