import pytest

from boardgen import check
from boardgen.analysis.checker import quick_check
from boardgen.cli import main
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


QUIZ = "questions: [{question: Q, answer: A}]\nlength: 12\nchain: always\nsquares:\n  3: "


def test_a_question_that_is_asked_until_it_is_right_is_no_endless_move():
    report = check(game(QUIZ + "{ask: {wrong: {go_to: 3}}}"), players=2)
    assert report.playable
    assert all(verdict.holds and verdict.proved for verdict in report.verdicts)


def test_a_question_with_no_way_out_is_an_endless_move():
    text = QUIZ + "{ask: {right: {move: 1}, wrong: {go_to: 3}}}\n  4: {move: -1}"
    finding = findings(text, 2)["endless-move"]
    assert (finding.squares, finding.rolls) == ((3, 4), "3")
    assert played(text, "3").ending == "endless"


@pytest.mark.parametrize(
    "text",
    [
        "{length: 40, dice: [2, 4], finish: loop, counters: {coin: 5}, win: 10 coin, squares: {3: {gain: 1}}}",
        "{length: 6, dice: [2], chain: never, finish: exact, first_throw: {2: {go_to: 1}}, squares: {1: {pay: 1}},"
        " counters: {coin: 1}}",
    ],
)
def test_a_win_that_only_seems_possible(text):
    assert findings(text, 3).keys() == {"unwinnable"}


def test_a_player_who_has_spent_the_last_joker_can_be_stranded():
    text = "{length: 6, dice: [2], finish: exact, jokers: [1]}"
    seen = played(text, findings(text, 2)["deadlock"].rolls)
    assert ([square % 2 for square in seen.squares], seen.hands) == ([1, 1], [[], []])


def test_a_goal_that_everyone_holds_at_the_start():
    text = "length: 12\nfinish: loop\ncounters: {coin: 9}\nwin: 5 coin\nsquares: {3: {pay: 1}}"
    finding = findings(text, 1)["instant-win"]
    assert (finding.message, finding.where.line) == ("The goal is 5, but everyone starts with 9 already.", 4)
    assert played(text, "3").winner == 1


@pytest.mark.parametrize(
    ("change", "code"),
    [("stalemate: wait", "deadlock"), ("chain: always", "endless-move"), ("from_start: none", "instant-win")],
)
def test_a_variant_is_never_told_to_mend_a_shipped_game(change, code):
    base = "goose-junior" if code == "endless-move" else "goose"
    where = findings(f"title: Mine\nextends: {base}\n{change}\n", 2)[code].where
    assert (where.file, where.line) == ("test-game.yaml", 2 if code == "instant-win" else 3)


def test_inherited_squares_that_a_variant_puts_out_of_reach_can_be_cleared():
    text = "extends: goose\nenter_on: any 6\nfrom_start: none\n"
    finding = findings(text, 2)["unreachable"]
    assert (finding.where.file, finding.where.line) == ("test-game.yaml", 2)
    assert "unreachable" not in findings(f"{text}squares:\n  {finding.suggestion.split('`')[1]}", 2)


def test_a_wall_of_setbacks_is_named():
    finding = findings("length: 30\nsquares:\n  4: {move: 1}\n  10-15: {go_to: start}\n", 2)["unwinnable"]
    assert ("squares 10, 11, 12, 13, 14 and 15" in finding.message, finding.where.line) == (True, 4)


def test_both_cures_for_a_square_that_two_dice_cannot_leave_work():
    text = "length: 30\ndice: 2d6\n"
    reach, one_die = findings(text + "finish: exact", 2)["deadlock"].suggestion.split("`")[1::2]
    assert check(game(text + reach), players=2).playable
    assert check(game(text + "finish: exact\n" + one_die), players=2).playable


def test_games_that_were_given_up_are_not_called_stuck(tmp_path, capsys):
    (path := tmp_path / "slow.yaml").write_text(
        "{length: 40, finish: loop, counters: {coin: 0}, win: 1000 coin, meet: block, squares: {3: {gain: 1}}}",
        encoding="utf-8",
    )
    assert main(["check", str(path), "--players", "3"]) == 0
    told = capsys.readouterr().out
    assert "warning (unfinished)" in told
    assert "with 3 players were given up: they are stuck, or just very long" in told
    assert "Nobody won a sampled game with 3 players" in told
    assert "can get stuck" not in told


def test_a_rule_that_slipped_into_a_name_is_told():
    found = findings("length: 30\nsquares:\n  7: {name: Shark, miss a turn}\n", 1)
    assert "`miss_turns: 1`" in found["text-only"].suggestion


def test_an_unreadable_file_gives_a_report(tmp_path):
    report = check(tmp_path / "missing.yaml")
    assert (report.playable, report.odds, report.findings[0].code) == (False, (), "bad-file")
