import pytest

from boardgen.analysis.findings.text_only import text_only
from support.playing import game

BOARD = "length: 30\ncounters: {acorn: 3}\nsquares:\n  "


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Go back 3", "move: -3"),
        ("Oops! Move back two spaces", "move: -2"),
        ("Go forward 2 and sing", "move: 2"),
        ("Go back 3 or go forward 2", "move: -3"),
        ("Go to 12", "go_to: 12"),
        ("Back to the start!", "go_to: start"),
        ("Miss a turn", "miss_turns: 1"),
        ("Roll again", "roll_again: 1"),
        ("Gehe 4 Felder zurück", "move: -4"),
        ("Pay 2 acorns", "pay: 2"),
        ("trap", "trap: true"),
        ("Stop!", "stop: true"),
        ("swap_with leader", "swap_with: leader"),
    ],
)
def test_the_offered_line_mends_it(text, key):
    [finding] = text_only(game(f"{BOARD}7, 9: {text}"))
    mended = finding.suggestion.split("`")[1]
    assert (mended.startswith("7, 9: "), mended.endswith(f", {key}}}"), finding.where.line) == (True, True, 4)
    assert not list(text_only(game(BOARD + mended)))


@pytest.mark.parametrize(
    "square",
    [
        "{text: Go back 3, move: -3}",
        "{text: Go back 3, go_to: 4}",
        "{text: Go back 9, go_to: start}",
        "{text: Miss two turns, miss_turns: 2}",
        "{text: Wait 2 turns, trap: {turns: 2}}",
        "{text: Stop!, miss_turns: 1}",
        "{text: Collect 1 acorn, passing: {gain: 1}}",
        "Sing a song!",
        "Go to a party",
        "Give back a toy",
        "Pay a compliment",
        "Collect 3 leaves",
        "Move 2 chairs",
        "Jump back 3 times",
        "Stop and smell the roses",
    ],
)
def test_no_false_alarm(square):
    assert not list(text_only(game(f"{BOARD}7: {square}")))


def test_a_square_that_does_something_else_is_told_what_to_replace():
    [finding] = text_only(game(BOARD + "7: {name: Mud, text: Go back 3, move: -2}"))
    assert "does something else" in finding.message
    assert "give the square `move: -3`, in place of" in finding.suggestion


def test_a_payment_in_a_game_without_counters_says_so():
    [finding] = text_only(game("{length: 30, squares: {7: Pay 2 coins}}"))
    assert "needs `counters: {coin: 5}` too" in finding.suggestion


DECK = "length: 30\ncounters: {acorn: 3}\nsquares: {5: {draw: dare}}\ndecks:\n  dare:\n    - Sing a song\n    - "


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Go back 3", "move: -3"),
        ("Oh no! Back to the start", "go_to: start"),
        ("Miss a turn", "miss_turns: 1"),
        ("Pay 2 acorns", "pay: 2"),
        ("Gehe auf Feld 9", "go_to: 9"),
    ],
)
def test_a_card_that_reads_like_a_rule_is_mended_by_the_offered_line(text, key):
    [finding] = text_only(game(DECK + text))
    mended = finding.suggestion.split("`")[1]
    assert (mended.endswith(f", {key}}}"), finding.code, finding.where.line) == (True, "text-only", 7)
    assert list(text_only(game(DECK + mended))) == []


def test_a_card_that_does_something_else():
    [finding] = text_only(game(DECK + "{text: Go back 3, move: -2}"))
    assert "does something else" in finding.message and "`move: -3`, in place of" in finding.suggestion
    assert list(text_only(game(DECK + "Stop!"))) == []


def test_a_note_may_tell_of_a_rule_that_the_game_has_and_of_no_other():
    note = "length: 30\nnotes: Have fun. Whoever drops the die must go back 3.\n"
    [finding] = text_only(game(note))
    assert (finding.where.line, "`move: -3`" in finding.suggestion, "Have fun" in finding.message) == (2, True, False)
    assert list(text_only(game(note + "squares: {9: {move: -3}}"))) == []
    assert list(text_only(game("length: 30\nmeet: bump\nnotes: No tears if you go back to the start!"))) == []
