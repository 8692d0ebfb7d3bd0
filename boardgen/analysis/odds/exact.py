"""Exact odds: the chance of each position is pushed through the graph, turn by turn.

Once those chances after a round are a fixed blend of those after the few rounds before, they always will be. The rest
is then summed at once, as a geometric series would be.
"""

from dataclasses import dataclass
from itertools import count
from math import log

import numpy as np

from boardgen.analysis.odds.graph import Graph
from boardgen.analysis.odds.tables import Flags, Floats, Ints
from boardgen.analysis.odds.tally import FINISHED, NEVER, Tally, seen_from_first_seat
from boardgen.analysis.progress import Show, unseen
from boardgen.messages import msg
from boardgen.survey.trials import TooBig

_TOO_LONG = msg("its games go on too long")
_LONGEST_LISTED = 200_000
_MOST_BLENDED, _MOST_KEPT = 12, 1_000_000
"""So many rounds, unless that would keep more than so many chances in memory."""


class _Edges:
    def __init__(self, graph: Graph, chances: Floats, chosen: Flags, target: Ints, size: int) -> None:
        chosen = chosen & (chances > 0)
        self.source, self.target, self.chances = graph.source[chosen], target[chosen], chances[chosen]
        self.size = size

    def push(self, chances: Floats) -> Floats:
        flow = chances.take(self.source)
        flow *= self.chances
        return np.bincount(self.target, flow, self.size).astype(np.float64, copy=False)


class _WithinTurn:
    """The edges that do not end a turn, in layers: few positions can follow from several such edges in a row."""

    def __init__(self, edges: _Edges) -> None:
        self._edges = edges
        self._layers: list[tuple[Ints, Ints, Ints, Floats]] = []
        """The positions that each leads to; and its edges' sources, targets and chances, numbered within the layers."""
        self._is_whole = False

    def spread(self, now: Floats, least: float, most_work: float) -> tuple[Floats, float]:
        """The chance of being at each position at some time in this turn, and the work that it took."""
        during, more, work = now.copy(), now, 0.0
        for depth in count():
            reached, source, target, chances = self._layer(depth)
            more = np.bincount(target, more.take(source) * chances, len(reached)).astype(np.float64, copy=False)
            work += len(source) + len(reached) + 2000
            if more.sum() <= least or work >= most_work:
                break
            during[reached] += more
        return during, work

    def _layer(self, depth: int) -> tuple[Ints, Ints, Ints, Floats]:
        if depth == len(self._layers) and not self._is_whole:
            edges, before = self._edges, self._layers[-1][0] if depth else np.arange(self._edges.size)
            numbers = np.full(edges.size, -1)
            numbers[before] = np.arange(len(before))
            taken = numbers[edges.source] >= 0
            reached, target = np.unique(edges.target[taken], return_inverse=True)
            if len(reached) > 0.9 * len(before):  # no longer worth a layer of its own
                reached, target, self._is_whole = before, numbers[edges.target[taken]], True
            self._layers.append((reached, numbers[edges.source[taken]], target, edges.chances[taken]))
        return self._layers[min(depth, len(self._layers) - 1)]


@dataclass(slots=True)
class _Flow:
    exits: Floats
    """The chance of leaving by each exit, by the seat that is moving."""
    visits: Floats
    turns: float
    by_turn: list[Floats]


def _flow(graph: Graph, chances: Floats, exits: Ints, error: float, most_work: float, show: Show) -> _Flow:
    """Follow the game until it leaves by an edge with an exit number; the other edges have -1."""
    size, players, kinds = len(graph.positions), graph.players, int(exits.max()) + 1
    inside = (exits < 0) & graph.alive[graph.source]
    within = _WithinTurn(_Edges(graph, chances, inside & ~graph.ends_turn, graph.target, size))
    onward = _Edges(graph, chances, inside & graph.ends_turn, graph.target, size)
    leaving = _Edges(graph, chances, exits >= 0, exits, kinds)
    flow = _Flow(np.zeros((players, kinds)), np.zeros(size), 0.0, [])
    now, work, rounds = np.zeros(size), 0.0, max(1, min(_MOST_BLENDED, _MOST_KEPT // size))
    now[0] = 1.0
    while work < most_work:
        before, visits = np.zeros((2, rounds, size))
        left, turns = np.zeros((rounds, players, kinds)), np.zeros(rounds)
        for lap in range(rounds):
            before[lap] = now
            for seat in range(players):
                turns[lap] += now.sum()
                during, spent = within.spread(now, error * 1e-5, most_work - work)
                left[lap, seat] = leaving.push(during)
                visits[lap] += during
                now = onward.push(during)
                work += spent + len(onward.source) + size
        blend, doubt = _blend(before, now)
        settled = doubt * players <= error * max(1.0, flow.turns / 100) and work < most_work
        weights = 1 + _to_come(blend) if settled else np.ones(rounds)
        flow.exits += np.tensordot(weights, left, 1).clip(0)
        flow.visits += (weights @ visits).clip(0)
        flow.turns += float(weights @ turns)
        flow.by_turn.extend(left.reshape(-1, kinds))
        if settled:
            _list_the_rest(flow, left, blend)
            return flow
        show(min(1.0, max(0.0, log(max(doubt, error)) / log(error))))
    raise TooBig(_TOO_LONG)


def _blend(before: Floats, now: Floats) -> tuple[Floats, float]:
    """The blend of the rounds before that comes nearest to this one, and the error that trusting it would bring."""
    if not now.any():
        return np.zeros(len(before)), 0.0
    blend = np.asarray(np.linalg.lstsq(before.T, now, rcond=None)[0], np.float64)
    slack = 1 - float(np.abs(np.roots([1, *-blend[::-1]])).max())
    if slack <= 1e-12:
        return blend, 1.0
    return blend, float(np.abs(now - blend @ before).sum() / abs(1 - blend.sum())) / slack


def _to_come(blend: Floats) -> Floats:
    """All later rounds together come to so many times each of the blended ones."""
    return np.cumsum(blend / (1 - float(blend.sum())))


def _list_the_rest(flow: _Flow, left: Floats, blend: Floats) -> None:
    """Carries `by_turn` on from the games that `left` in the last rounds, until next to no game is missing from it."""
    as_many_on = np.linalg.matrix_power(np.vstack([np.eye(len(blend))[1:], blend]), len(blend))
    while _to_come(blend) @ left.sum(axis=(1, 2)) > 1e-5 and len(flow.by_turn) < _LONGEST_LISTED:
        left = np.tensordot(as_many_on, left, 1)
        flow.by_turn.extend(left.clip(0).reshape(-1, left.shape[-1]))


def _can_go_on_for_ever(graph: Graph, exits: Ints, taken: Flags) -> bool:
    """Perfect players may rather go round and round than lose."""
    stuck = graph.alive & ~graph.leading_to(exits >= 0, taken)
    return bool(stuck.any() and graph.leading_to(stuck[graph.source], taken)[0])


def solve(graph: Graph, most_work: float, show: Show = unseen, policy: Floats | None = None) -> Tally:
    """`policy` has the chance of each edge, if the players do not choose at random."""
    tally, tables, chances = Tally(None), graph.tables, graph.chances if policy is None else policy
    if not graph.alive[0]:
        tally.endings[NEVER] = 1.0
        return tally
    endings = [ending or NEVER for ending in tables.endings]
    exits = np.where(graph.target < 0, graph.endings, -1)
    exits[graph.edges_into_deadlock()] = 0
    exits[~graph.alive[graph.source]] = -1
    if policy is not None and _can_go_on_for_ever(graph, exits, policy > 0):
        raise TooBig(_TOO_LONG)
    flow = _flow(graph, chances, exits, 1e-10, most_work, show)
    for (mover, kind), chance in np.ndenumerate(flow.exits):
        if chance:
            tally.endings[seen_from_first_seat(tables.rules, endings[kind], mover, graph.players)] += float(chance)
    finished = np.array([ending.kind in FINISHED for ending in endings[: flow.exits.shape[1]]])
    tally.lengths.update(enumerate((np.array(flow.by_turn) @ finished).tolist(), 1))
    uses = np.bincount(graph.results, flow.visits[graph.source] * chances, tables.result.size).astype(float)
    tally.landings.update(tables.count_landings(uses))
    tally.turns = flow.turns
    tally.throws, tally.seconds = (float(uses @ tables.result.filled(name)) for name in ("throws", "seconds"))

    def chance_of_taking(edges: Flags) -> float:
        if not (edges := edges & graph.alive[graph.source]).any():
            return 0.0
        marked = np.where(edges, 1, np.minimum(exits, 0))
        return float(_flow(graph, chances, marked, 1e-4, most_work, lambda done: None).exits[:, 1].sum())

    tally.stalemates = chance_of_taking(graph.stalemates)
    tally.chain_once = chance_of_taking(tables.result["once"][graph.results])
    return tally
