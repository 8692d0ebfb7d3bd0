"""Winning with a badge of each topic."""

import pytest

from boardgen import check
from support.playing import game, played
from support.reading import refusal

QUESTIONS = "questions: [{question: A, topic: Animals}, {question: B, topic: Plants}]\n"
RING = QUESTIONS + "length: 2\ndice: [1]\nfinish: loop\nwin: all topics\n"
BOTH = RING + "squares: {1: {ask: {topic: animals}}, 2: {ask: {topic: Plants}}}"


@pytest.mark.parametrize(
    ("rolls", "badges", "winner"),
    [("1 wrong", (0, 0), None), ("1 right 1 wrong 1 right", (1, 0), None), ("1 wrong 1 right 1 right", (1, 1), 1)],
)
def test_a_right_answer_earns_a_badge_once(rolls, badges, winner):
    seen = played(BOTH, rolls, players=1)
    assert (seen.match.seats[0].purse, seen.winner) == (badges, winner)


def test_a_topic_can_be_named_without_its_emoji():
    assert (
        played(BOTH.replace("topic: Animals}, {q", "topic: 🐾 Animals}, {q"), "1 right 1 right", players=1).winner == 1
    )


def test_it_is_proved_and_its_odds_are_exact():
    """Two coins are tossed in turn until both have come up heads."""
    report = check(game(BOTH), players=1, right_answers=0.5)
    turns = sum(max(2 * a - 1, 2 * b) * 0.5 ** (a + b) for a in range(1, 60) for b in range(1, 60))
    assert (report.odds[0].method, report.odds[0].mean_turns) == ("exact", pytest.approx(turns))
    long = game(BOTH.replace("length: 2", "length: 41").replace("[1]", "1d6"))
    assert all(verdict.proved and verdict.holds for verdict in check(long, players=4).verdicts)


@pytest.mark.parametrize(
    ("squares", "words"),
    [
        ("{1: {ask: {topic: Animls}}, 2: {ask: {topic: Plants}}}", "No question has"),
        ("{1: {ask: true}}", "two topics or more"),
    ],
)
def test_it_is_refused(squares, words):
    [error] = refusal(f"{RING}squares: {squares}")
    assert words in error.message


def test_questions_that_nothing_asks_are_named():
    [warning] = game(QUESTIONS + "length: 9\nsquares: {3: {ask: {topic: Plants}}}").warnings
    assert "Animals" in warning.message
