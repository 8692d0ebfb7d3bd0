"""Exact odds, both samplers, the proofs and replay, held against each other and against hand sums."""

from dataclasses import replace
from functools import partial
from math import comb

import pytest

from boardgen import check, load
from boardgen.analysis.checker import quick_check
from boardgen.analysis.odds.playouts import play_out, play_out_each
from boardgen.analysis.proofs.verdicts import judge_sample
from boardgen.analysis.seatings import all_seatings
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.analysis.workers import share_out
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from support.playing import game
from support.random_games import random_game


def test_a_coin_race_worked_by_hand():
    # Each turn wins with chance 1/2, so seat 1 wins 1/2 + 1/8 + ... = 2/3 of games, and a game lasts 2 turns.
    odds = check(game("{length: 2, dice: [0, 2]}"), players=2).odds[0]
    assert (*odds.wins, odds.mean_turns, odds.minutes) == pytest.approx((2 / 3, 1 / 3, 2, 20 / 60), abs=1e-9)
    assert (odds.median_turns, odds.turns_90, odds.landings[""][2]) == (1, 4, pytest.approx(1))


def test_the_lengths_of_a_slow_game_are_exact_far_beyond_the_rounds_that_are_followed():
    # Five steps, each made with chance 1/10: the turn of the fifth has a negative binomial distribution.
    odds = check(game("{length: 5, dice: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]}"), players=1).odds[0]
    expected = [comb(turn - 1, 4) * 0.1**5 * 0.9 ** (turn - 5) for turn in range(1, len(odds.lengths) + 1)]
    assert (odds.mean_turns, *odds.lengths) == pytest.approx((50, *expected), abs=1e-9)
    assert sum(odds.lengths) >= 0.999


def test_the_chance_of_a_right_answer_can_be_told():
    quiz = "{length: 2, dice: [1], questions: [{question: Q, answer: A}], squares: {1: {ask: {wrong: {move: -1}}}}}"
    turns = [check(game(quiz), players=1, right_answers=chance).odds[0].mean_turns for chance in (None, 0.25)]
    assert turns == pytest.approx([4 / 3 + 1, 4 + 1], abs=1e-9)


@pytest.mark.parametrize("seed", range(15))
def test_all_methods_agree_on_random_games(seed):
    seats = (0,) * (1 + seed % 3)
    study = Study(game(random_game(seed, longest=14)), Settings(depth="exact"))
    exact, judgement, _ = study.examine(seats, lambda done: None)
    assert sum(exact.endings.values()) == pytest.approx(exact.games or 1)

    for fault in judgement.faults:
        if fault.actions is not None:
            match = Match(study.rules, study.rules.start(seats))
            for action in fault.actions:
                assert action in match.options().actions
                match.apply(action)
            assert (match.ending and match.ending.kind) in (
                ["endless"] if fault.code == "endless-move" else ["held", None]
            )
    if exact.share("held") > exact.share("win"):
        return

    by_tables = study.sample(seats)
    truth = {verdict.claim: verdict.holds for verdict in judgement.verdicts}
    for verdict in judge_sample(study.rules, seats, study.proofs(seats), by_tables, ()).verdicts:
        assert not verdict.proved or verdict.holds == truth.get(verdict.claim, verdict.holds)
    by_engine = play_out(study.rules, seats, Settings(depth="quick"))
    for sample in (by_tables, by_engine):
        for kind, seat in [("draw", None), ("endless", None), *(("win", seat) for seat in range(len(seats)))]:
            chance = exact.share(kind, seat)
            assert sample.share(kind, seat) == pytest.approx(chance, abs=2.5 * sample.margin_of(chance))
    if not exact.share("held"):
        assert by_tables.turns / by_tables.games == pytest.approx(exact.turns / (exact.games or 1), rel=0.1)


def test_samples_are_repeatable_and_more_games_narrow_the_margin():
    first, again, other, more = (
        check("goose", players=3, **options).odds[0] for options in ({}, {}, {"seed": 1}, {"games": 12_000})
    )
    assert first == again != other
    assert more.margin < 0.01 < first.margin <= 0.02


def test_exact_odds_that_cannot_be_had_are_refused_with_the_reason():
    report = check("goose", players=6, exact=True)
    assert report.odds[0].method == "sampled"
    assert "cannot be exact" in report.notes[0]


def test_a_very_long_track_falls_back_to_sampling():
    report = check(game("{length: 1000, dice: 2d30}"), players=2)
    assert (report.playable, report.odds[0].method) == (True, "sampled")


def test_extra_throws_that_can_pile_up_still_give_exact_odds():
    # Each throw wins with chance 1/10. A turn fails with chance f = 0.8 + 0.1 f^2, as a 3 brings two more throws.
    piling = "{length: 2, finish: exact, dice: [2, 3, 4, 4, 4, 4, 4, 4, 4, 4], throws: {3: {roll_again: 2}}}"
    fails = 0
    for _ in range(100):
        fails = 0.8 + 0.1 * fails**2
    odds = check(game(piling), players=2).odds[0]
    assert (odds.method, odds.wins[0]) == ("exact", pytest.approx(1 / (1 + fails), abs=1e-9))
    assert odds.mean_turns == pytest.approx(1 / (1 - fails), abs=1e-8)


def test_long_games_are_not_given_up_because_a_few_were_short():
    odds = check(game("{length: 400, dice: d2, squares: {1: {go_to: 399}}}"), players=3).odds[0]
    assert (odds.unfinished, odds.games) == (0, 2401)


def test_few_games_are_sampled_where_none_ends():
    snakes = ", ".join(map(str, range(3, 60, 2)))
    report = check(game(f"length: 60\ndice: d2\nsquares:\n  {snakes}: {{go_to: start}}"), players=3)
    assert (report.playable, report.odds[0].unfinished, report.odds[0].games) == (True, 1, 40)
    assert all(verdict.holds and verdict.proved for verdict in report.verdicts)
    assert "not one of 40 sampled games" in report.findings[0].message


def test_a_variant_is_shown_beside_its_base():
    report = check(game("{extends: goose, finish: reach}"), players=2)
    assert report.base.odds[0].mean_turns == pytest.approx(46.4805490365)
    assert "minutes shorter; the first player's edge grows from 0.6 to" in report.base.summary[0]


def test_proposed_changes_fit_the_lesson_when_pasted():
    lesson = check("goose", players=4, minutes=7).lesson
    assert lesson.in_time < 0.9
    assert len(lesson.changes) >= 2
    for change in lesson.changes:
        report = check(replace(game(change.yaml), base=None), players=4, minutes=7)
        assert (report.playable, report.lesson.in_time >= 0.9) == (True, True)


def test_no_change_is_offered_that_breaks_the_game(tmp_path):
    # Cut short, this game would lose its single die, and two dice cannot make the last step.
    (path := tmp_path / "mine.yaml").write_text(
        "{length: 60, dice: 2d6, finish: exact, dice_from: {48: 1d6}, squares: {50-55: {gain: 1}}, counters: {egg: 0}}",
        encoding="utf-8",
    )
    changes = check(path, players=6, minutes=8).lesson.changes
    assert changes
    for change in changes:
        (variant := tmp_path / "variant.yaml").write_text(change.yaml, encoding="utf-8")
        assert quick_check(load(variant)).playable
    assert "55: plain" in changes[-1].yaml


def test_a_game_that_fits_the_lesson_gets_no_changes():
    assert check("goose", players=4, minutes=40).lesson.changes == ()


def test_of_very_many_mixes_each_track_alone_and_a_dealt_table_are_checked():
    crowd = game("{players: 12, length: 20, tracks: {a: {dice: d4}, b: {dice: d6}, c: {dice: d8}}}")
    assert all_seatings(crowd) == [(0,) * 12, (1,) * 12, (2,) * 12, (0, 1, 2) * 4]


def test_workers_give_what_one_process_gives(monkeypatch):
    monkeypatch.setattr("boardgen.analysis.workers.processors", lambda: 2)
    rules, settings = Rules(game("{length: 12, jokers: [2]}")), Settings(margin=0.2)
    tallies = share_out(partial(play_out_each, rules), [(0, 0), (0, 0, 0)], settings, lambda done: None)
    assert tallies == {seats: play_out(rules, seats, settings) for seats in [(0, 0), (0, 0, 0)]}


def test_a_build_plays_on_where_a_mix_may_be_fair():
    text = """
    {players: 2, length: 20, jokers: [1], tracks: {a: {}, b: {length: 19}, c: {length: 60}},
     counters: {coin: 1}, squares: {3: {pay: 1, move: 1, optional: true}}}
    """
    report = quick_check(game(text))
    games = {odds.seats: odds.games for odds in report.odds}
    assert games["a", "b"] > 2 * games["a", "c"]
    assert [mix.players for mix in report.facts.mixes if mix.balance == "fair"] == [(1, 1, 0)]


@pytest.mark.parametrize("more", ["", ", jokers: [1]"])
def test_a_table_has_the_same_figures_alone_as_among_others(more):
    variant = game("{players: 3-5, length: 12, meet: swap, squares: {5: {trap: true}, 7: {roll_again: 1}}" + more + "}")
    assert check(variant).odds[1] == check(variant, players=4).odds[0]
