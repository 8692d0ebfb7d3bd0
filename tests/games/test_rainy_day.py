"""The game that is won together is won about two times in three, by any number who may play it."""

from random import Random

import pytest

from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.reading.load import load
from support.boards import draw, faults

GAMES = 1000


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_hedgehogs_get_home_dry_in_about_two_games_of_three(players):
    rules, chance, won = Rules(load("rainy-day")), Random(players), 0
    for _ in range(GAMES):
        match = Match(rules, rules.start([0] * players))
        while not match.ending:
            options = match.options()
            match.apply(chance.choices(options.actions, options.chances)[0])
        won += match.ending.kind == "win"
    assert won / GAMES == pytest.approx(2 / 3, abs=0.1)


def test_hedgehogs_and_cloud_have_large_squares():
    board = draw(load("rainy-day"))
    assert board.square_mm > 26 and board.rival_mm > 22 and faults(board, numbered=False) == []
