"""Perfect play: the value of every position in a graph, and the choices that keep it.

Alone, a position's value is minus the turns still to come. With two it is the mover's chance of winning less the
other's, which is the highest chance of winning wherever somebody must win. Together it is the chance that all win. Each
value is worked out again from those that it leads to until none changes.
"""

from itertools import pairwise
from math import log

import numpy as np

from boardgen.analysis.odds.graph import Graph
from boardgen.analysis.odds.tables import Flags, Floats
from boardgen.analysis.progress import Show
from boardgen.bots.choosers import Chooser
from boardgen.engine.actions import Action, Options
from boardgen.engine.match import Match
from boardgen.messages import msg
from boardgen.survey.trials import TooBig

_SETTLED, _AS_GOOD = 1e-13, 1e-11
_STUCK = 1e4
"""The turns that a lone player would give to avoid a deadlock."""
_BLOCK = 4000
"""So many positions are worked out at once."""


class _Block:
    """Some positions that follow each other in the graph, with their edges."""

    def __init__(self, solution: "Solution", first: int, end: int) -> None:
        self.positions, self.edges = slice(first, end), slice(solution.starts[first], solution.starts[end])
        self.starts = solution.starts[first:end] - solution.starts[first]
        self.chooses = solution.chooses[self.positions]


class Solution:
    def __init__(self, graph: Graph, most_work: float, show: Show) -> None:
        self.graph, size = graph, len(graph.positions)
        self.starts = np.searchsorted(graph.source, np.arange(size + 1))
        self.chooses: Flags = graph.tables.spot["chooses"][graph.positions[:, 0]]
        is_choice, goes_on = self.chooses[graph.source], (graph.target >= 0) & graph.alive[graph.target]
        weights = np.where(is_choice, 1.0, graph.chances)
        turns_over = graph.ends_turn & (graph.players == 2 and not graph.tables.rules.game.together)
        self._factors = weights * goes_on * np.where(turns_over, -1.0, 1.0)
        self._rewards = weights * self._reward(goes_on)
        self.values = np.zeros(size)
        self._settle([_Block(self, *ends) for ends in pairwise([*range(0, size, _BLOCK), size])], most_work, show)
        slack = _AS_GOOD * np.maximum(1, np.abs(self.values))
        self.is_best: Flags = ~is_choice | (self.worth_of(slice(None)) >= (self.values - slack)[graph.source])
        """By edge: whether perfect play can take it."""

    def _reward(self, goes_on: Flags) -> Floats:
        graph = self.graph
        if graph.tables.rules.game.together:
            return graph.edges_ending("win").astype(float)
        if graph.players == 1:
            return np.where(goes_on | graph.edges_ending("win"), -1.0 * graph.ends_turn, -_STUCK)
        scores = [ending.score(0) - ending.score(1) if ending else 0.0 for ending in graph.tables.endings]
        is_second = graph.tables.spot["last"][graph.positions[graph.source, 0]]  # set only where seats count from 0
        won = np.array(scores).take(graph.endings)
        return np.where(is_second, -won, won)

    def worth_of(self, edges: slice) -> Floats:
        worth: Floats = self.values.take(self.graph.target[edges]) * self._factors[edges] + self._rewards[edges]
        return worth

    def _settle(self, blocks: list[_Block], most_work: float, show: Show) -> None:
        """Late positions come first, so that what is learnt of them reaches the early ones in the same sweep."""
        for _ in range(int(most_work / (len(self._factors) + 5000))):
            change = 0.0
            for block in reversed(blocks):
                worth = self.worth_of(block.edges)
                best, mean = np.maximum.reduceat(worth, block.starts), np.add.reduceat(worth, block.starts)
                values = np.where(block.chooses, best, mean)
                change = max(change, float(np.abs(values - self.values[block.positions]).max()))
                self.values[block.positions] = values
            if (change := change / max(1.0, abs(self.values[0]))) <= _SETTLED:
                return
            show(max(0.0, log(change) / log(_SETTLED)))
        raise TooBig(msg("its games go on too long"))

    def chances(self) -> Floats:
        """By edge. Among equally good choices any may be made, so that play never goes round for ever."""
        graph = self.graph
        ties = np.add.reduceat(self.is_best.astype(float), self.starts[:-1])
        return np.where(self.chooses[graph.source], self.is_best / ties[graph.source], graph.chances)

    def chooser(self, otherwise: Chooser) -> Chooser:
        """`otherwise` picks among equally good choices, and where very many extra throws have piled up."""
        graph = self.graph

        def choose(match: Match, options: Options) -> Action:
            if (position := graph.number_of(graph.tables.position_of(match))) is not None:
                edges = range(self.starts[position], self.starts[position + 1])
                options = Options(tuple(graph.tables.actions[graph.rows[edge]] for edge in edges if self.is_best[edge]))
            return otherwise(match, options)

        return choose
