"""One game under study: exact odds where they can be had and else sampled ones, and the verdicts on each table."""

from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from math import prod
from typing import NamedTuple

from boardgen.analysis.odds.best import Solution
from boardgen.analysis.odds.exact import solve
from boardgen.analysis.odds.graph import CUT, Graph, estimate_edges
from boardgen.analysis.odds.tables import Tables
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.progress import Show, unseen, within
from boardgen.analysis.proofs.listing import Listing
from boardgen.analysis.proofs.verdicts import Judgement, judge_graph, judge_listing, judge_sample
from boardgen.analysis.sampler import Sampler
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.messages import msg, words_of
from boardgen.model.game import Game
from boardgen.problems import UsageError
from boardgen.survey.trials import Node, TooBig

_EXTRA_THROWS = (4, 6, 8, 12, 16, 20)
_NEGLIGIBLE = 1e-11
_PILE_UP = msg("extra throws pile up too often")
_MOST_EDGES_FOR_A_VERDICT, _MOST_LISTED_FOR_A_VERDICT = 300_000, 30_000
"""Where no argument settles a sampled table, it is listed if it is this small: through the tables, or move by move."""


class Budget(NamedTuple):
    edges: float
    work: float


_UNASKED, _ASKED = Budget(2e6, 1.5e9), Budget(1e7, 2e10)


def _extra_throws(tables: Tables, seats: Seating, most_edges: float) -> int:
    """How many waiting throws a graph must follow: all that a piece alone can have or, if that stays within
    `most_edges`, all but those of a negligible share of games."""

    def alone(most: int) -> list[Graph]:
        return [Graph(tables, [track], 1e6, most) for track in set(seats)]

    if not any(effects.roll_again for effects in tables.rules.game.all_effects()):
        return 0
    if not any(graph.is_cut for graph in alone(_EXTRA_THROWS[-1])):
        return _EXTRA_THROWS[-1]
    for most in takewhile(lambda most: estimate_edges(tables, seats, most) <= most_edges, _EXTRA_THROWS):
        if all(solve(graph, _UNASKED.work / 10).endings[CUT] < _NEGLIGIBLE for graph in alone(most)):
            return most
    raise TooBig(_PILE_UP)


def _millions(count: float) -> str:
    return msg("{count:,.0f} million", count=float(f"{count / 1e6:.2g}"))


class Study(Sampler):
    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(game, settings)
        self._shown: set[tuple[int, ...]] = set()
        """The endless moves that have a witness already."""
        self._solutions: dict[Seating, Solution] = {}

    def budget_for(self, seats: Seating) -> Budget | None:
        """How much work may go into exact odds at this table. None where they are not tried."""
        settings = self.settings_for(seats)
        if settings.depth == "exact" or (settings.player == "best" and self.rules.has_choices):
            return _ASKED
        is_small = settings.depth == "full" and len(seats) <= 2
        return _UNASKED if is_small and (self.tables_play or not self.rules.has_choices) else None

    def examine(self, seats: Seating, show: Show = unseen) -> tuple[Tally, Judgement, str | None]:
        """The odds, the verdicts and, where exact odds were wanted but could not be had, why not."""
        settings, refusal = self.settings_for(seats), None
        if budget := self.budget_for(seats):
            try:
                return *self._exactly(seats, budget, show), None
            except TooBig as why:
                refusal = words_of(why)
        tally = self.sample(seats, settings, show)
        return tally, self.judge(seats, tally), refusal

    def _exactly(self, seats: Seating, budget: Budget, show: Show) -> tuple[Tally, Judgement]:
        if self.rules.has_choices and self.settings.player == "best":
            solution = self.solution(seats, budget, within(show, 0, 0.6))
            graph = solution.graph
            tally = solve(graph, budget.work, within(show, 0.6, 1), solution.chances())
        elif self.tables and not self.tables_play:
            raise TooBig(msg("only the players `best` and `random` have exact odds"))
        else:
            graph = self._graph(seats, budget.edges, within(show, 0, 0.2))
            tally = solve(graph, budget.work, within(show, 0.2, 1))
        if tally.endings.pop(CUT, 0) > 10 * _NEGLIGIBLE:
            raise TooBig(_PILE_UP)
        return tally, self.judge(seats, tally) if graph.is_cut else self._noted(judge_graph(graph, seats, tally))

    def solution(self, seats: Seating, budget: Budget = _ASKED, show: Show = unseen) -> Solution:
        """Perfect play at this table. Raises TooBig."""
        if len(seats) > 2 and not self.rules.game.together:
            raise UsageError(
                msg(
                    "With three players or more there is no one best way to play, since two can turn on a third. "
                    "Add --players 2, or use --player sensible."
                )
            )
        if seats not in self._solutions:
            graph = self._graph(seats, budget.edges, within(show, 0, 0.6))
            self._solutions = {seats: Solution(graph, budget.work, within(show, 0.6, 1))}
        return self._solutions[seats]

    def _graph(self, seats: Seating, most_edges: float, show: Show) -> Graph:
        """It leaves out rare piles of extra throws only where no fault can hide among them."""
        if self.tables is None:
            raise TooBig(msg("there are too many positions"))
        is_proved = self.is_proved(seats)
        most_extra = _extra_throws(self.tables, seats, most_edges / 8 if is_proved else 0)
        expected, listed = estimate_edges(self.tables, seats, most_extra), 0
        if expected > most_edges:
            many, limit = _millions(expected), _millions(most_edges)
            raise TooBig(
                msg("there are about {many} moves between positions, and the limit is {limit}", many=many, limit=limit)
            )

        def tick(edges: int) -> None:
            nonlocal listed
            listed += edges
            show(min(1.0, listed / expected))

        graph = Graph(self.tables, seats, 1.2 * most_edges, most_extra, tick)
        if graph.is_cut and not is_proved:
            raise TooBig(_PILE_UP)
        return graph

    def judge(self, seats: Seating, tally: Tally) -> Judgement:
        """The verdicts on a sampled table."""
        if self.first_games(seats):  # a build sees no further games, so these can give a warning but no error
            tally = replace(tally, examples={})
        listed = None if self.is_proved(seats) else self._judge_by_listing(seats, tally)
        return self._noted(listed or judge_sample(self.rules, seats, self.proofs(seats), tally, self._shown))

    def _judge_by_listing(self, seats: Seating, tally: Tally) -> Judgement | None:
        with suppress(TooBig):
            return judge_graph(self._graph(seats, _MOST_EDGES_FOR_A_VERDICT, unseen), seats, tally)
        opening = self.rules.start(seats)
        fewest = prod(len(self.rules.courses[node.track].places) for node in Node.all_in(opening)) * len(seats)
        fewest *= prod(count + 1 for pile in opening.undrawn for count in pile)
        if 3 * fewest > _MOST_LISTED_FOR_A_VERDICT:
            return None
        listing = Listing(self.rules, opening, _MOST_LISTED_FOR_A_VERDICT)
        return judge_listing(self.rules, listing, seats, tally) if listing.is_whole else None

    def _noted(self, judgement: Judgement) -> Judgement:
        self._shown.update(f.squares for f in judgement.faults if f.code == "endless-move" and f.actions is not None)
        return judgement
