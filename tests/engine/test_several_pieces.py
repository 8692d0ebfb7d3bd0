"""Several pieces, shared squares and corners, as docs/format.md describes them."""

import pytest

from boardgen import UsageError
from support.playing import played

TWO = "length: 20\nfinish: exact\npieces_each: 2\nmeet: bump\n"
RING = TWO + "players: 2-4\nshared: {squares: 1-15, ring: 16}\n"
HOMES = "{length: 12, finish: exact, pieces_each: 2, players: 2, shared: 1-9, home: 10-12}"


def after(text, rolls, *at):
    return [[pawn.square for pawn in seat.pawns()] for seat in played(text, rolls, at=at).match.seats]


@pytest.mark.parametrize(
    ("text", "at", "rolls", "expected"),
    [
        (TWO, [[0, 4], [0, 0]], "3 from0", [[3, 4], [0, 0]]),
        (TWO, [[0, 4], [0, 7]], "3 from4", [[0, 7], [0, 0]]),
        (TWO, [[0, 3], [0, 0]], "3 from0", [[3, 3], [0, 0]]),
        (TWO, [[4, 4], [0, 0]], "3", [[4, 7], [0, 0]]),
        (TWO, [[4, 4], [0, 0]], "3 from4 1", [[4, 7], [0, 1]]),
        (TWO, [[4, 19], [0, 0]], "3", [[7, 19], [0, 0]]),
        (TWO, [[18, 19], [0, 0]], "3", [[18, 19], [0, 0]]),
        (TWO + "own_pieces: block", [[0, 3], [0, 0]], "3", [[0, 6], [0, 0]]),
        (TWO + "protected: 7", [[0, 4], [0, 7]], "3", [[3, 4], [0, 7]]),
        (TWO + "safe: 7", [[0, 4], [0, 7]], "3 from4", [[0, 7], [0, 7]]),
        (TWO + "blockade: true", [[0, 4], [6, 6]], "3", [[3, 4], [6, 6]]),
        (TWO + "blockade: true", [[4, 5], [6, 6]], "2", [[4, 5], [6, 6]]),
        (TWO + "blockade: true", [[4, 5], [0, 6]], "3 from4", [[5, 7], [0, 6]]),
        (TWO + "shared: 5-12", [[0, 0], [0, 3]], "3", [[0, 3], [0, 3]]),
        (TWO + "shared: 5-12", [[0, 2], [0, 5]], "3 from2", [[0, 5], [0, 0]]),
        (RING, [[0, 8], [0, 2]], "2 from8", [[0, 10], [0, 0]]),
        (RING, [[0, 0], [0, 10]], "2", [[0, 2], [0, 0]]),
        (RING, [[0, 4], [0, 2], [0, 6]], "2 from4", [[0, 6], [0, 0], [0, 6]]),
        (RING + "safe: 2", [[0, 8], [0, 2]], "2 from8", [[0, 10], [0, 2]]),
        (RING + "safe: 2", [[0, 0], [0, 10]], "2", [[0, 2], [0, 0]]),
        (HOMES, [[8, 10], [0, 0]], "2", [[8, 12], [0, 0]]),
    ],
)
def test_a_move(text, at, rolls, expected):
    assert after(text, rolls, *at) == expected


def test_a_piece_that_cannot_move_cannot_be_named():
    with pytest.raises(UsageError, match="word 2"):
        after(TWO + "own_pieces: block", "3 from0", [0, 3], [0, 0])


@pytest.mark.parametrize(
    ("text", "at", "winner"), [(TWO, [18, 20], 1), (TWO, [18, 19], None), (HOMES, [9, 10], 1), (HOMES, [9, 9], None)]
)
def test_all_pieces_must_be_home(text, at, winner):
    assert played(text, f"2 from{at[0]}", at=[at, [0, 0]]).winner == winner


@pytest.mark.parametrize(
    ("at", "rolls", "following"),
    [([0, 0], "1 2", 1), ([0, 0], "1 2 3", 2), ([0, 20], "1", 1), ([0, 0], "1 6", 2), ([0, 19], "3", 2)],
)
def test_tries_are_for_a_player_with_no_piece_under_way(at, rolls, following):
    assert played(TWO + "enter_on: 6\nenter_tries: 3", rolls, at=[at, [0, 0]]).next == following


def test_a_trap_holds_only_its_own_piece():
    seen = played(TWO + "squares: {3: {trap: {turns: 1}}}", "3 2 1 from3", at=[[0, 0]])
    assert (sorted(seen.squares), seen.held) == ([2, 4], [False, False])


def test_a_player_who_must_move_cannot_choose_a_way_that_is_barred():
    text = TWO + "own_pieces: block\npaths: {a: {from: 5, to: 12, length: 3}}"
    assert str(after(text, "2 from5", [5, 7], [0, 0])[0][1]) == "a 2"
