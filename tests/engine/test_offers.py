"""`optional`: all of the effects, or none."""

import pytest

from support.playing import played

GAME = "length: 30\ncounters: {coin: 2}\nquestions: [{question: Q, answer: A}]\n"
FERRY = GAME + "squares: {3: {pay: 2, go_to: 20, optional: true}}"


@pytest.mark.parametrize(
    ("text", "rolls", "square", "coins"),
    [
        (FERRY, "3 yes", 20, 0),
        (FERRY, "3 no", 3, 2),
        (FERRY, "3", 20, 0),
        (FERRY, "3 1", 21, 0),
        (GAME + "squares: {1: {passing: {pay: 1}}, 3: {pay: 2, go_to: 20, optional: true}}", "3", 3, 1),
        (GAME + "squares: {1: {passing: {gain: 1}}, 3: {pay: 3, go_to: 20, optional: true}}", "3", 20, 0),
        (GAME + "squares: {1: {passing: {gain: 1, optional: true}}}", "3 no", 3, 2),
        (GAME + "squares: {3: {ask: {right: {move: 2, optional: true}}}}", "3 right no", 3, 2),
        (GAME + "decks: {a: [{move: 4, pay: 1, optional: true}]}\nsquares: {3: {draw: a}}", "3 card1 yes", 7, 1),
        (GAME + "from_start: {2: {go_to: 9, optional: true}}", "2 no", 2, 2),
        (GAME + "from_start: {2: {go_to: 9, optional: true}}", "2 yes", 9, 2),
    ],
)
def test_what_an_offer_does(text, rolls, square, coins):
    seen = played(text, rolls, players=1)
    assert (seen.squares, seen.money) == ([square], [coins])


@pytest.mark.parametrize(("rolls", "coins", "following"), [("6 yes", 1, 1), ("6 no", 2, 2), ("6 6 6", 0, 2)])
def test_a_throw_can_be_an_offer(rolls, coins, following):
    seen = played(GAME + "throws: {6: {pay: 1, roll_again: 1, optional: true}}", rolls)
    assert (seen.money[0], seen.next) == (coins, following)


def test_a_pawn_is_not_forced_round_and_round_an_offer_that_it_may_not_decline():
    """The square is taken, so staying there is forbidden, and the offer leads only back to it."""
    looping = (
        "{length: 4, dice: [1], chain: always, meet: block, pieces_each: 2, squares: {1: {go_to: 1, optional: true}}}"
    )
    assert played(looping, "1 no 1 no").squares == [0, 1, 0, 0]
