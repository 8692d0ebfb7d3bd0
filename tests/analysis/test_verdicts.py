"""Games on which a verdict is easily got wrong. `build` and `check` must both get them right."""

import pytest

from boardgen import check
from boardgen.analysis.checker import quick_check
from support.playing import game, played

DRAINED = """
players: 3
length: 9
finish: loop
counters: {nut: 2}
win: 5 nuts
meet: {they: {pay: 1}}
squares: {4: {pay: 1}}
"""
SWAPPED_INTO_A_TRAP = """
players: 3
length: 40
dice: 3d6
meet: swap
chain: always
squares: {2: {stop: true, trap: {throw: 17, rescue: false}}, 5: {go_to: 6}, 6: {go_to: 5}}
"""
ENDLESS_TURN = """
players: 3
length: 13
meet: block
dice_from: {9: [2]}
throws: {2: {roll_again: 1}}
squares: {11: {miss_turns: 1}}
"""
HELD_BACK = """
players: 3
stalemate: wait
length: 12
dice: d4
meet: {mover: {move: -4}}
dice_from: {10: [1]}
squares: {5: {trap: {rescuer: free}}, 10: {stop: true}, 11: {go_to: 10, chain: never}, 3: {go_to: 12}}
"""


def errors(report):
    return {finding.code: finding for finding in report.findings if finding.severity == "error"}


@pytest.mark.parametrize(
    ("text", "code"),
    [(DRAINED, "deadlock"), (SWAPPED_INTO_A_TRAP, "endless-move"), (ENDLESS_TURN, "deadlock"), (HELD_BACK, "deadlock")],
)
def test_both_refuse_it_with_a_witness(text, code):
    found = errors(quick_check(game(text)))
    assert found.keys() == errors(check(game(text))).keys() == {code}
    assert played(text, found[code].rolls, players=3).winner is None


def test_a_square_behind_a_trap_can_be_reached_through_a_swap():
    text = "players: 2\nlength: 14\nmeet: swap\n"
    text += "squares: {2: {stop: true, trap: {throw: 6, rescue: false}}, 3: {miss_turns: 1}}"
    assert played(text, "2 2 6 6 1").miss == [1, 0]
    assert "unreachable" not in [finding.code for finding in check(game(text)).findings]


def test_only_the_questions_that_are_printed_take_time():
    """One step a turn, so each question is met once: 30 throws of 10 seconds, and 2 questions of 45."""
    text = "{length: 30, dice: [1], seconds: {question: 45}, questions: [{question: A}, {question: B}]}"
    assert check(game(text), players=1).odds[0].minutes == pytest.approx(6.5)


@pytest.mark.parametrize("length", range(20, 28))
def test_no_chance_is_over_one(length):
    [odds] = check(game(f"{{length: {length}, dice: 2d4, finish: bounce}}"), players=1).odds
    assert 1 - 1e-9 < odds.wins[0] <= 1


@pytest.mark.parametrize("seed", range(3))
def test_a_variant_that_plays_alike_is_said_to(seed, tmp_path):
    """Blank cards change nothing but the sample."""
    (tmp_path / "base.yaml").write_text("length: 40\nenter_on: 6\nsquares: {9: {miss_turns: 1}}")
    (tmp_path / "mine.yaml").write_text(
        "extends: base.yaml\ndecks: {a: [Nothing]}\nseconds: {card: 0}\nsquares: {12: {draw: a}}"
    )
    summary = check(tmp_path / "mine.yaml", players=4, seed=seed).base.summary
    assert summary == ("With 4 players: about as long; the first player's edge is about the same.",)
