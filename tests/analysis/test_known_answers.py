"""Figures that other programs and a published paper give. Exact results agree to 1e-9."""

import pytest

from boardgen import check, load
from support.playing import game, played

JUNIOR_AS_PRINTED = "{extends: goose-junior, chain: always}"
GOOSE_AS_PRINTED = "{extends: goose, stalemate: wait}"


def exactly(value):
    return pytest.approx(value, abs=1e-9)


def errors(report):
    return [finding for finding in report.findings if finding.severity == "error"]


def test_snakes_and_ladders_alone_as_althoen_king_and_schilling_have_it():
    odds = check("snakes-and-ladders", players=1).odds[0]
    assert (odds.method, odds.mean_turns, odds.median_turns) == ("exact", exactly(39.2251223082), 32)
    assert odds.lengths.index(max(odds.lengths)) + 1 == 22
    assert next(turns for turns, share in enumerate(odds.lengths, 1) if share) == 7


@pytest.mark.parametrize(
    ("name", "wins", "draw", "turns"),
    [
        ("snakes-and-ladders", (0.5079115939, 0.4920884061), 0, 52.1540016902),
        ("goose-dutch", (0.3936251374, 0.3799853121), 0.2263895505, 40.6247110262),
        ("goose-junior", (0.5163050332, 0.4836949668), 0, 29.5212965665),
        ("goose", (0.5028078401, 0.4971921599), 0, 46.4805490365),
    ],
)
def test_two_players(name, wins, draw, turns):
    report = check(name, players=2)
    odds = report.odds[0]
    assert (report.findings, odds.method, odds.margin) == ((), "exact", 0)
    assert (odds.wins, odds.draw, odds.mean_turns) == (exactly(wins), exactly(draw), exactly(turns))


def test_three_dutch_geese_exactly():
    told = []
    odds = check("goose-dutch", players=3, exact=True, progress=lambda task, done: told.append(done)).odds[0]
    assert odds.wins == exactly((0.3462190883, 0.3328660876, 0.3209148241))
    assert odds.mean_turns == exactly(58.7134186496)
    assert len(told) > 20
    assert max(told) > 0.9


@pytest.mark.parametrize("players", [None, 4])
def test_the_first_rules_as_printed_have_two_endless_moves(players):
    broken = game(JUNIOR_AS_PRINTED)
    found = errors(check(broken, players=players))
    assert sorted((finding.code, finding.squares) for finding in found) == [
        ("endless-move", (32, 41)),
        ("endless-move", (36, 41)),
    ]
    for finding in found:
        assert played(broken, finding.rolls, players=finding.players).match.ending.squares == finding.squares
        assert len(finding.rolls.split()) <= 4 * finding.players + 1


def test_the_second_rules_as_printed_deadlock_with_two_players_only():
    broken = game(GOOSE_AS_PRINTED)
    report = check(broken)
    [finding] = errors(report)
    assert (finding.code, finding.squares, finding.players) == ("deadlock", (31, 52), 2)
    assert finding.chance == exactly(0.1968327170)
    assert played(broken, finding.rolls).held == [True, True]
    assert report.odds[0].mean_turns is None
    verdicts = [(each.players, each.holds, each.proved) for each in report.verdicts if each.claim == "no-deadlock"]
    assert verdicts == [(2, False, True), (3, True, True), (4, True, True), (5, True, True), (6, True, True)]


def test_geese_that_always_fly_forward_never_let_go_of_59():
    broken = game("{extends: goose, squares: {'5,9,14,18,23,27,32,36,41,45,50,54,59': {move_again: forward}}}")
    assert [(finding.code, finding.squares) for finding in errors(check(broken, players=3))] == [
        ("endless-move", (59,))
    ]


def test_the_defaults_that_save_the_geese_are_told_with_their_chance():
    goose, junior = check(load("goose"), players=2), check("goose-junior", players=2)
    assert goose.odds[0].stalemate == pytest.approx(0.1968327170, abs=1e-4)
    assert "stalemate: release" in goose.notes[0]
    assert "1 game in 5" in goose.notes[0]
    assert (goose.facts.stalemate_players, any(odds.chain_once for odds in goose.odds)) == ((2,), False)
    assert (junior.facts.stalemate_players, any(odds.chain_once for odds in junior.odds)) == ((), True)
