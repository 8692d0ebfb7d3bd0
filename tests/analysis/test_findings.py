import pytest

from boardgen import check
from boardgen.analysis.checker import quick_check
from support.playing import game, played


def findings(text, players=None):
    return {finding.code: finding for finding in check(game(text), players=players).findings}


def test_a_loop_that_no_throw_reaches_is_only_unreachable():
    found = findings("length: 30\ndice: [2, 4]\nchain: always\nsquares:\n  3: {go_to: 5}\n  5: {go_to: 3}\n", 3)
    assert "endless-move" not in found
    assert (found["unreachable"].severity, found["unreachable"].where.line) == ("warning", 6)


@pytest.mark.parametrize(
    "text",
    [
        "{length: 21, dice: [2, 4], finish: exact}",
        "{length: 30, squares: {10-15: {go_to: start}}}",
        "{length: 12, finish: loop, counters: {coin: 1}, win: 9 coin}",
    ],
)
@pytest.mark.parametrize("players", [2, 5])
def test_unwinnable(text, players):
    found = findings(text, players)
    assert [code for code in found if found[code].severity == "error"] == ["unwinnable"]


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_square_that_two_dice_cannot_leave_is_a_deadlock(players):
    text = "length: 30\ndice: 2d6\nfinish: exact\n"
    finding = findings(text, players)["deadlock"]
    assert (finding.squares, finding.where.line) == ((29,), 3)
    assert played(text, finding.rolls, players=players).squares == [29] * players
    assert "finish: reach" in finding.suggestion


def test_three_traps_hold_three_players_but_not_four():
    text = "{length: 30, players: 3-4, stalemate: wait, squares: {'8, 16, 24': {trap: true}}}"
    report = check(game(text))
    [finding] = report.findings
    assert (finding.code, finding.players, finding.squares) == ("deadlock", 3, (8, 16, 24))
    assert played(text, finding.rolls, players=3).held == [True] * 3
    assert [(v.holds, v.proved) for v in report.verdicts if v.claim == "no-deadlock"] == [(False, True), (True, True)]


def test_a_deadlock_too_rare_to_sample_is_still_found():
    finding = findings("{length: 200, dice: d20, stalemate: wait, squares: {150: {trap: {rescue: false}}}}", 6)
    assert (finding["deadlock"].squares, finding["deadlock"].chance) == ((150,), 0)


def test_a_build_finds_the_same_errors():
    [finding] = quick_check(game("{extends: goose, stalemate: wait}")).findings
    assert (finding.code, finding.chance) == ("deadlock", pytest.approx(0.1968327170, abs=1e-9))


def test_instant_win():
    finding = findings("{extends: goose, from_start: none}", 2)["instant-win"]
    assert finding.chance == pytest.approx(4 / 36)
    assert played("{extends: goose, from_start: none}", finding.rolls).winner == 1


def test_a_run_of_sixes_is_no_instant_win():
    assert not findings("{length: 100, throws: {6: {roll_again: 1}}}", 2)


def test_unfair():
    assert "player 1 wins 100%" in findings("{length: 12, dice: [1]}", 2)["unfair"].message


def test_long_game():
    assert findings("{length: 300, dice: d2}", 2).keys() == {"long-game"}


@pytest.mark.parametrize(
    ("square", "key"),
    [
        ("Go back 3", "move: -3"),
        ("Oops! Move back two spaces", "move: -2"),
        ("Go forward 2", "move: 2"),
        ("Go to 12", "go_to: 12"),
        ("Back to the start!", "go_to: start"),
        ("Miss a turn", "miss_turns: 1"),
        ("Roll again", "roll_again: 1"),
        ("Gehe 4 Felder zurück", "move: -4"),
        ("{text: Go back 3, move: -2}", "move: -3"),
        ("{text: Go back 3, move: -3}", None),
        ("{text: Go back 3, go_to: 4}", None),
        ("{text: Miss two turns, miss_turns: 2}", None),
        ("Sing a song!", None),
        ("Go to a party", None),
        ("Give back a toy", None),
    ],
)
def test_text_only(square, key):
    found = findings(f"length: 30\nsquares:\n  7: {square}\n", 1)
    assert ("text-only" in found) == bool(key)
    if key:
        mended = found["text-only"].suggestion.split("`")[1]
        assert key in mended
        assert found["text-only"].where.line == 3
        assert "text-only" not in findings(f"length: 30\nsquares:\n  {mended}\n", 1)


def test_an_unreadable_file_gives_a_report(tmp_path):
    report = check(tmp_path / "missing.yaml")
    assert (report.playable, report.odds, report.findings[0].code) == (False, (), "bad-file")
