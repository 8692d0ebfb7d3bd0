"""The choice at each fork is real: the short way is risky, and which way is better depends on who is ahead."""

import pytest

from boardgen.analysis.odds.best import Solution
from boardgen.analysis.odds.graph import Graph
from boardgen.analysis.odds.tables import Tables
from boardgen.engine.actions import Roll
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn
from boardgen.model.paths import PathSquare
from boardgen.reading.load import load


@pytest.fixture(scope="module")
def solved():
    rules = Rules(load("fox-wood"))
    return rules, Solution(Graph(Tables(rules), (0, 0), 1e6, 4), 1e10, lambda done: None)


def turns_off(solved, mine, face, theirs):
    """Whether perfect play takes the side path. Where both ways are as good, the answer is both."""
    rules, solution = solved
    players = [
        each._replace(pawns=(Pawn(n),)) for each, n in zip(rules.start([0, 0]).players, (mine, theirs), strict=True)
    ]
    answers = set()
    for pick in (0, -1):
        match = Match(rules, rules.position(players), log := [])
        match.apply(Roll((face,)))
        match.apply(solution.chooser(lambda _, options, pick=pick: options.actions[pick])(match, match.options()))
        answers.add(any(isinstance(n, PathSquare) for event in log for n in getattr(event, "over", ())))
    return answers


@pytest.mark.parametrize("fork", [7, 23])
def test_who_is_behind_takes_the_short_cut_and_who_is_ahead_keeps_to_the_road(solved, fork):
    assert turns_off(solved, fork, 1, theirs=fork + 6) == {True}
    assert turns_off(solved, fork, 1, theirs=fork - 5) == {False}


def test_each_short_cut_saves_steps_and_only_short_cuts_set_a_goose_far_back():
    [track] = load("fox-wood").tracks
    harms = {n for n, square in track.squares.items() if square.effects.miss_turns > 1 or square.icon.name == "fox"}
    assert [(path.join - path.fork, len(path.squares) + 1) for path in track.paths] == [(12, 6), (12, 6)]
    assert [len(harms & set(path.squares)) for path in track.paths] == [3, 3] and len(harms) == 6
