"""One game under study: the best method for each seating, sharing the tables and proofs between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from boardgen.analysis.odds.exact import solve
from boardgen.analysis.odds.graph import CUT, Graph, estimate_edges
from boardgen.analysis.odds.playouts import play_out
from boardgen.analysis.odds.sampling import sample_tables
from boardgen.analysis.odds.tables import Tables, TooBig, can_tabulate
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.verdicts import Judgement, judge_graph, judge_sample
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.engine.rules import Rules
from boardgen.model.game import Game

GAMES = 2401
"""Enough for a margin of 2 points whatever the chances are."""
_QUICK_GAMES = 300
_EXTRA_THROWS = (4, 6, 8, 12, 16, 20)
_NEGLIGIBLE = 1e-11
_PILE_UP = "extra throws pile up too often"


@dataclass(frozen=True)
class _Budget:
    edges: float
    work: float


_UNASKED, _ASKED = _Budget(2e6, 1.5e9), _Budget(1e7, 2e10)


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
    return f"{float(f'{count / 1e6:.2g}'):,.0f} million"


class Study:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.settings = settings
        self.rules = Rules(game, settings.right_answers)
        self.tables = Tables(self.rules) if can_tabulate(self.rules) else None
        self._shown: set[tuple[int, ...]] = set()
        """The endless moves that have a witness already."""
        self._played: dict[Seating, Tally] = {}
        self._proofs: dict[bool, Proofs | None] = {}

    def proofs(self, players: int) -> Proofs | None:
        if (alone := players == 1) not in self._proofs:
            try:
                self._proofs[alone] = Proofs(self.rules, alone)
            except TooBig:
                self._proofs[alone] = None
        return self._proofs[alone]

    def _never_stuck(self, seats: Seating) -> bool:
        """Whether it is proved, without listing positions, that the game can always end."""
        proofs = self.proofs(len(seats))
        return proofs is not None and proofs.no_deadlock(seats) is not None

    def play_ahead(self, seatings: Sequence[Seating], show: Callable[[float], None]) -> bool:
        """Where games must be played one by one at many tables, play them on all processors first."""
        if self.tables is None and self.settings.depth != "quick" and len(seatings) > 2:
            from boardgen.analysis.workers import play_out_all

            self._played = play_out_all(self.rules.game, seatings, self.settings, show)
        return bool(self._played)

    def examine(self, seats: Seating, show: Callable[[float], None]) -> tuple[Tally, Judgement, str | None]:
        """The odds, the verdicts and, where exact odds were wanted but could not be had, why not."""
        depth, proofs, refusal = self.settings.depth, self.proofs(len(seats)), None
        all_clear = depth == "quick" and self._never_stuck(seats)
        if depth == "exact" or (len(seats) <= 2 and not all_clear):
            try:
                return *self._exactly(seats, _ASKED if depth == "exact" else _UNASKED, show), None
            except TooBig as why:
                refusal = str(why)
        tally = self.sample(seats)
        return tally, self._noted(judge_sample(self.rules, seats, proofs, tally, self._shown)), refusal

    def _exactly(self, seats: Seating, budget: _Budget, show: Callable[[float], None]) -> tuple[Tally, Judgement]:
        if self.tables is None:
            raise TooBig("the players' choices count too" if self.rules.has_choices else "there are too many positions")
        proofs, all_clear = self.proofs(len(seats)), self._never_stuck(seats)
        most_extra = _extra_throws(self.tables, seats, budget.edges / 8 if all_clear else 0)
        expected, listed = estimate_edges(self.tables, seats, most_extra), 0
        if expected > budget.edges:
            many, limit = _millions(expected), _millions(budget.edges)
            raise TooBig(f"there are about {many} moves between positions, and the limit is {limit}")

        def tick(edges: int) -> None:
            nonlocal listed
            listed += edges
            show(0.2 * min(1.0, listed / expected))

        graph = Graph(self.tables, seats, 1.2 * budget.edges, most_extra, tick)
        if graph.is_cut and not all_clear:
            raise TooBig(_PILE_UP)
        tally = solve(graph, budget.work, lambda done: show(0.2 + 0.8 * done))
        if tally.endings.pop(CUT, 0) > 10 * _NEGLIGIBLE:
            raise TooBig(_PILE_UP)
        if graph.is_cut:
            return tally, judge_sample(self.rules, seats, proofs, tally, ())
        return tally, self._noted(judge_graph(graph, seats, tally))

    def _noted(self, judgement: Judgement) -> Judgement:
        self._shown.update(f.squares for f in judgement.faults if f.code == "endless-move" and f.actions is not None)
        return judgement

    def sample(self, seats: Seating) -> Tally:
        settings, proofs = self.settings, self.proofs(len(seats))
        if self.tables:
            games = _QUICK_GAMES if settings.depth == "quick" else max(GAMES, settings.games or 0)
            is_doomed = None if self._never_stuck(seats) else proofs.is_doomed if proofs else lambda _: False
            try:
                return sample_tables(self.tables, seats, games, settings.seed, is_doomed)
            except TooBig:
                self.tables = None
        return self._played.pop(seats, None) or play_out(self.rules, seats, settings)
