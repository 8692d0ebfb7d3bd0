"""Two more old games, to show how far the keys reach, and the shipped games with several pieces."""

import pytest

from boardgen import load
from boardgen.analysis.checker import quick_check
from support.playing import game, played

SENET = """
# After Timothy Kendall's reconstruction. The keys cannot say that the pieces begin on the first ten squares, that
# two side by side protect each other and three in a row bar the way, that a player who cannot go forwards goes back,
# or that the last squares are left only by one particular throw (here any throw that fits will do).
players: 2
length: 31
finish: exact
dice: {1: 4, 2: 6, 3: 4, 4: 1, 5: 1}   # four sticks, where none counts 5
pieces_each: 5
meet: swap
own_pieces: block
protected: 15, 26, 28-30
throws: {"1, 4, 5": {roll_again: 1}}
squares:
  15: {name: House of Rebirth}
  26: {name: House of Beauty, stop: true}
  27: {name: House of Water, go_to: 15}
"""
YUT_NORI = """
# The keys cannot say that pieces on one square travel on as one, that a capture earns a throw, or that the throws of
# a turn are saved up and spent in any order. The two diagonals cross at the centre: here that is a square of the first,
# which the second joins, so a piece that passes it on the second diagonal goes on along the first.
players: 2-4
length: 21
dice: {1: 4, 2: 6, 3: 4, 4: 1, 5: 1}
pieces_each: 4
meet: bump
throws: {"4, 5": {roll_again: 1}}
paths:
  across: {from: 5, to: 15, length: 5, take: by_landing}
  inwards: {from: 10, to: across 3, length: 2, take: by_landing}
  homewards: {from: across 3, to: 20, length: 2, take: by_landing}
"""


def after(source, rolls, *at):
    seats = played(source, rolls, at=at).match.seats
    return [" ".join(str(pawn.square) for pawn in seat.pawns() if pawn.square) for seat in seats]


@pytest.mark.parametrize(
    ("text", "at", "rolls", "expected"),
    [
        (SENET, [[4, 0], [7, 0]], "3 from4", ["7", "4"]),
        (SENET, [[24, 0], [0, 0]], "3 from24", ["26", ""]),
        (SENET, [[26, 0], [0, 0]], "1 from26 2 from15", ["17", ""]),
        (SENET, [[12, 0], [15, 0]], "3", ["3 12", "15"]),
        (YUT_NORI, [[3, 0], [0, 0]], "3 from3", ["6", ""]),
        (YUT_NORI, [[5, 0], [0, 0]], "4 from5 2 from-across-4", ["15", ""]),
        (YUT_NORI, [[5, 0], [0, 0]], "3 from5 1 2 from-across-3", ["homewards 2", "1"]),
        (YUT_NORI, [[10, 0], [5, 0]], "3 from10 3 from5", ["", "across 3"]),
    ],
)
def test_a_move(text, at, rolls, expected):
    assert after(text, rolls, *at) == expected


@pytest.mark.parametrize("text", [SENET, YUT_NORI])
def test_it_is_playable(text):
    assert quick_check(game(text.replace("2-4", "2"))).findings == ()


@pytest.mark.parametrize(
    ("name", "at", "rolls", "expected"),
    [
        ("ur", [[0, 0], [0, 0]], "0+0+0+0 1+0+1+1", ["", "3"]),
        ("ur", [[0, 0], [0, 0]], "1+1+1+1 1+1+1+1 from4 1+0+0+0 from8", ["9", ""]),
        ("ur", [[3, 0], [3, 5]], "1+1+0+0 from3", ["5", "3"]),
        ("ur", [[6, 14], [8, 0]], "1+1+0+0", ["6 14", "8"]),
        ("ur", [[13, 14], [13, 0]], "1+0+0+0", ["13 15", "13"]),
        ("ludo", [[0, 0], [0, 0]], "5 6 3", ["", "4"]),
        ("ludo", [[55, 57], [0, 0]], "6 1", ["56 57", ""]),
        ("ludo", [[24, 0], [1, 0]], "3", ["27", ""]),
        ("ludo", [[24, 0], [1, 1]], "4", ["24", "1 1"]),
        ("ludo", [[50, 0], [26, 0]], "2", ["52", "26"]),
        ("ludo", [[11, 0], [1, 0], [40, 0]], "3", ["14", "", ""]),
    ],
)
def test_the_shipped_rules(name, at, rolls, expected):
    assert after(load(name), rolls, *at) == expected
