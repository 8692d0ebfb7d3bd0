"""The measures of how a game feels, on games without luck, or with so little that it can be counted by hand."""

import pytest

from boardgen import check
from support.playing import game

STEADY = "players: 2\ntracks:\n  a: {dice: [1], length: 8}\n  b: "


def feel(text, **table):
    measured = check(game(text), **table).feel
    return measured.lead_changes, measured.comeback, measured.waiting, measured.long_wait


@pytest.mark.parametrize(
    ("hare", "expected"),
    [
        # The hare is on 2, 4, 4, 4, 4, 4, 4, 6 after each round. The other is level in the 4th, and wins in the 8th.
        ("{dice: [2], length: 8, squares: {4: {miss_turns: 5}}}", (1, None, 5 / 15, 1)),
        # On 2, 4, 6, 6, 6, 6, 6: ahead at half-time, after four rounds, and passed in the 7th.
        ("{dice: [2], length: 8, squares: {6: {miss_turns: 4}}}", (1, 1, 4 / 15, 0)),
        # On 2, 2, 2, 4, 6 and home: ahead, level, behind at half-time, level, and ahead again.
        ("{dice: [2], length: 8, squares: {2: {miss_turns: 2}}}", (2, 1, 2 / 12, 0)),
        ("{dice: [2], length: 8}", (0, 0, 0, 0)),
    ],
)
def test_a_tortoise_and_a_hare(hare, expected):
    assert feel(STEADY + hare, seats=["a", "b"]) == pytest.approx(expected)


def test_waiting_to_set_out():
    """One step wins. A player waits one turn on average for it, and five or more in one game of 32.

    The waits have a variance of 2, so over 600 games their share has a standard error of 0.014.
    """
    assert feel("{length: 1, dice: [1, 2], enter_on: 1}", players=1) == pytest.approx(
        (None, None, 1 / 2, 1 / 32), abs=0.03
    )
