"""Odds, players and advice in games with choices."""

from random import Random

import numpy as np
import pytest

from boardgen import UsageError, check
from boardgen.analysis.odds.playouts import play_one
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.bots.choosers import chooser, sensible
from boardgen.engine.actions import Roll
from boardgen.engine.match import Match
from support.playing import game

UR = """
players: 2
length: 15
finish: exact
dice: 4d[0, 1]
shared: 5-12
meet: bump
own_pieces: block
protected: 8
squares: {"4, 8, 14": {roll_again: 1}}
pieces_each: """
SMALL_CROSS = """
players: 2
length: 8
finish: exact
dice: d3
pieces_each: 2
shared: {squares: 1-6, ring: 6}
home: 7-8
meet: bump
own_pieces: block
enter_on: 3
enter_tries: 3
throws: {3: {roll_again: 1}}
"""
CROSS = """
players: 2-4
length: 20
finish: exact
pieces_each: 3
shared: {squares: 1-15, ring: 16}
meet: bump
blockade: true
enter_on: [5, 6]
throws: {6: {roll_again: 1}}
"""


@pytest.mark.parametrize(
    ("pieces", "player", "first_wins"),
    [(1, "best", 0.5300498395), (1, "random", 0.5300498395), (2, "best", 0.5185729075), (2, "random", 0.5242568799)],
)
def test_the_royal_game_of_ur(pieces, player, first_wins):
    """The values for two pieces agree with the table that the RoyalUr project publishes."""
    study = Study(game(f"{UR}{pieces}"), Settings(depth="exact", player=player))
    tally, _, refusal = study.examine((0, 0), lambda done: None)
    assert (refusal, tally.games) == (None, None)
    assert tally.share("win", 0) == pytest.approx(first_wins, abs=1e-9)


def test_sensible_holds_its_own_against_best():
    """Half the games, less the chance that its choices give away. Counting wins is far less sure."""
    study, random, losses = Study(game(UR + "2"), Settings()), Random(0), []
    thoughtful, solution = sensible(study.rules), study.solution((0, 0))
    graph, worth = solution.graph, solution.worth_of(slice(None))

    def watched(match, options):
        action = thoughtful(match, options)
        if (position := graph.number_of(graph.tables.position_of(match))) is not None:
            edges = range(solution.starts[position], solution.starts[position + 1])
            worths = {graph.tables.actions[graph.rows[edge]]: worth[edge] for edge in edges}
            losses.append((max(worths.values()) - worths[action]) / 2)
        return action

    players = [watched, solution.chooser(thoughtful)]
    for seat in (0, 1) * 300:
        play_one(study.rules, (0, 0), random, players[:: 1 - 2 * seat], Tally(0))
    assert 0.45 <= 0.5 - sum(losses) / 600 < 0.5


def test_sensible_wins_three_in_four_games_of_ludo_against_random():
    rules, random = Study(game("extends: ludo"), Settings()).rules, Random(0)
    players = [chooser(name, rules, random) for name in ("sensible", "random")]
    games = [(seat, play_one(rules, (0, 0), random, players[:: 1 - 2 * seat], Tally(0))) for seat in (0, 1) * 60]
    assert sum(match.ending.score(seat) for seat, match in games) >= 90


@pytest.mark.parametrize(("player", "turns"), [("best", 3), ("random", 4.5), ("sensible", 3)])
def test_alone_the_best_way_takes_the_fewest_turns(player, turns):
    """One step a turn: three by the path, and six without."""
    text = "{length: 6, dice: [1], paths: {cut: {from: 1, to: 6, length: 1}}}"
    [odds] = check(game(text), players=1, player=player).odds
    assert (odds.mean_turns, odds.method) == (pytest.approx(turns), "sampled" if player == "sensible" else "exact")


def test_best_is_refused_for_three_and_gives_way_where_there_are_too_many_positions():
    with pytest.raises(UsageError, match="--players 2"):
        check(game(CROSS), players=3, player="best")
    report = check(game(UR + "5"), player="best")
    assert (report.odds[0].method, report.odds[0].player) == ("sampled", "sensible")
    assert "cannot be exact" in report.notes[0]


def test_a_path_that_is_never_worth_taking():
    paths = "{cut: {from: 2, to: 9, length: 1}, bog: {from: 10, to: 12, length: 8, squares: {1-8: {miss_turns: 1}}}}"
    report = check(game(f"{{length: 16, players: 2, dice: d3, paths: {paths}}}"))
    [idle] = [finding for finding in report.findings if finding.code == "idle-path"]
    [choices] = report.to_json()["choices"]
    assert "`bog` is never" in idle.message
    assert [(fork["square"], max(fork["ways"], key=fork["ways"].get)) for fork in choices["forks"]] == [
        (2, "cut"),
        (10, "straight"),
    ]
    assert choices["wins"] > 0.75 and "cut 1" in report.to_json()["odds"][0]["landings"][""]


@pytest.mark.parametrize(
    ("text", "players"),
    [(CROSS, 2), (CROSS, 3), (UR + "4", 2), ("{length: 25, pieces_each: 2, meet: swap, squares: {6: {move: 3}}}", 3)],
)
def test_games_in_bulk_go_throw_for_throw_as_the_engine_and_sensible_play_them(text, players):
    study, random = Study(game(text), Settings()), Random(1)
    race, rules = study.pawn_race((0,) * players), study.rules
    for _ in range(4):
        match = Match(rules, rules.start((0,) * players))
        pawns = np.zeros((1, players, rules.game.tracks[0].pieces_each), np.intp)
        while not match.ending:
            throw = random.randrange(len(race.faces))
            race.step(pawns, np.array([match.mover.number]), np.array([throw]), None)
            match.apply(Roll(race.faces[throw]))
            if match.phase == "pawn":
                match.apply(sensible(rules)(match, match.options()))
            assert pawns[0].tolist() == [[pawn.square for pawn in seat.pawns()] for seat in match.seats]


@pytest.mark.parametrize("text", [UR + "2", SMALL_CROSS])
def test_games_in_bulk_have_the_exact_odds_of_careless_players(text):
    study = Study(game(text), Settings(depth="exact", player="random"))
    exact, bulk = study.examine((0, 0), lambda done: None)[0], study.pawn_race((0, 0)).sample(20_000, 0, [True, True])
    assert bulk.share("win", 0) == pytest.approx(exact.share("win", 0), abs=0.01)
    for total in ("turns", "throws", "seconds"):
        assert getattr(bulk, total) / 20_000 == pytest.approx(getattr(exact, total), rel=0.01)


@pytest.mark.parametrize("more", ["squares: {8: {miss_turns: 1}}", "finish_round: true", "jokers: [1]"])
def test_any_further_rule_is_played_throw_by_throw(more):
    assert Study(game(CROSS + more), Settings()).pawn_race((0, 0)) is None


def test_perfect_players_who_would_rather_go_round_for_ever_are_sampled():
    """Each sends the other back from square 1, since to let them go on would be to lose."""
    text = "{players: 2, length: 3, dice: [1, 1], meet: bump, squares: {1: {go_to: start, optional: true}}}"
    report = check(game(text), player="best")
    assert (report.odds[0].method, report.odds[0].unfinished) == ("sampled", 1)
    assert any("its games go on too long" in note for note in report.notes)
