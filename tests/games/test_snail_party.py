"""The colour race needs no number, has large squares, and takes about ten minutes."""

import re
from random import Random
from statistics import mean

import pytest

from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.reading.load import load
from support.boards import draw, faults, labelled
from support.pages import text_of


def test_three_children_play_for_about_ten_minutes():
    game, chance, cards = load("snail-party"), Random(1), []
    rules = Rules(game)
    for _ in range(150):
        match = Match(rules, rules.start([0, 0, 0]))
        cards.append(0)
        while not match.ending:
            options = match.options()
            match.apply(chance.choices(options.actions, options.chances)[0])
            cards[-1] += 1
    assert mean(cards) * game.pace.throw / 60 == pytest.approx(10, abs=2)


def test_its_squares_are_large_and_show_no_number():
    board = draw(load("snail-party"))
    assert board.square_mm > 23 and faults(board, numbered=False) == []
    assert not re.search(r"\d", text_of(labelled(board.page.items, "square:")))
