"""The choice at each fork is real: the short way is risky, and which way is better depends on who is ahead."""

from random import Random

import pytest

from boardgen.analysis.odds.best import Solution
from boardgen.analysis.odds.graph import Graph
from boardgen.analysis.odds.tables import Tables
from boardgen.engine.actions import Roll
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn
from boardgen.reading.load import load


@pytest.fixture(scope="module")
def solved():
    rules = Rules(load("fox-wood"))
    return rules, Solution(Graph(Tables(rules), (0, 0), 1e6, 4), 1e10, lambda done: None)


def turns_off(solved, mine, face, theirs):
    """Whether perfect play takes the side path. Where both ways are as good, the answer is both."""
    rules, solution = solved
    answers = set()
    for seed in range(6):
        players = [
            each._replace(pawns=(Pawn(n),)) for each, n in zip(rules.start([0, 0]).players, (mine, theirs), strict=True)
        ]
        match = Match(rules, rules.position(players), log := [])
        match.apply(Roll((face,)))
        match.apply(solution.chooser(Random(seed), None)(match, match.options()))
        answers.add(any(" " in str(square) for event in log for square in getattr(event, "over", ())))
    return answers
