"""One game under study: the best method for each seating, sharing the tables and proofs between them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from math import prod
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from boardgen.analysis.odds.best import Solution
from boardgen.analysis.odds.exact import solve
from boardgen.analysis.odds.graph import CUT, Graph, estimate_edges
from boardgen.analysis.odds.playouts import play_one, play_out
from boardgen.analysis.odds.sampling import sample_tables
from boardgen.analysis.odds.spots import can_tabulate
from boardgen.analysis.odds.tables import Tables
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.proofs.listing import Listing
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.understood import is_understood
from boardgen.analysis.proofs.verdicts import Judgement, judge_graph, judge_listing, judge_sample
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.bots.choosers import chooser
from boardgen.engine.rules import Rules
from boardgen.engine.state import Player
from boardgen.messages import msg, words_of
from boardgen.model.game import Game
from boardgen.problems import UsageError
from boardgen.survey.reach import Reach
from boardgen.survey.surveyor import Survey, survey
from boardgen.survey.trials import Node, TooBig

if TYPE_CHECKING:
    from boardgen.analysis.odds.pawn_race import PawnRace

GAMES = 2401
"""Enough for a margin of 2 points whatever the chances are."""
_QUICK_GAMES, _QUICK_RACES = 300, 100
_MANY_TABLES, _ROUGH_MARGIN = 8, 0.05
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


class Study:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.settings = settings
        shared = survey(game, settings.right_answers)
        if shared.rules.game is not game:  # an equal game has other lines for findings to point to
            shared = Survey(Rules(game, shared.rules.right_answers))
        self.rules = shared.rules if settings.right_answers is None else Rules(game, settings.right_answers)
        self.tables = Tables(self.rules) if can_tabulate(self.rules) else None
        self._survey = shared if is_understood(game) else None
        self._shown: set[tuple[int, ...]] = set()
        """The endless moves that have a witness already."""
        self.roughly: set[Seating] = set()
        """Tables that get a wider margin, since they are many, slow to play and known to have no fault."""
        self._played: dict[Seating, Tally] = {}
        self._proofs: dict[Reach, Proofs] = {}
        self._races: dict[Reach, PawnRace | None] = {}
        self._firsts: dict[Seating, Tally | None] = {}
        self._solutions: dict[Seating, Solution] = {}

    def proofs(self, seats: Seating) -> Proofs | None:
        return self._proofs_from(self._survey.at(seats) if self._survey else None)

    def proofs_for_any_table(self, players: int) -> Proofs | None:
        return self._proofs_from(self._survey.at_any_table(players) if self._survey else None)

    def _proofs_from(self, reach: Reach | None) -> Proofs | None:
        if reach and reach not in self._proofs:
            self._proofs[reach] = Proofs(reach)
        return self._proofs[reach] if reach else None

    def is_proved(self, seats: Seating) -> bool:
        """Whether it is proved, without listing positions, that this table has no fault."""
        proofs = self.proofs(seats)
        return proofs is not None and proofs.no_deadlock(seats) is not None

    def _settings_for(self, seats: Seating) -> Settings:
        """A build saves work only where nothing can be found, so that it refuses whatever `check` refuses."""
        if seats in self.roughly:
            return replace(self.settings, margin=_ROUGH_MARGIN)
        is_hasty = self.settings.depth == "quick" and not self.is_proved(seats) and not self._first_games(seats)
        return replace(self.settings, depth="full") if is_hasty else self.settings

    @property
    def _tables_play(self) -> bool:
        """Tables know all the choices, but can only make them at random."""
        return self.tables is not None and (self.settings.player == "random" or not self.rules.has_choices)

    def pawn_race(self, seats: Seating) -> "PawnRace | None":
        if all(self.rules.game.tracks[track].pieces_each == 1 for track in seats):
            return None
        from boardgen.analysis.odds.pawn_race import PawnRace, is_pawn_race  # with it come the computer players

        reach = self._survey.at(seats) if self._survey else None
        if reach and reach not in self._races:
            self._races[reach] = PawnRace(reach) if is_pawn_race(reach) else None
        return self._races[reach] if reach else None

    def _first_games(self, seats: Seating) -> Tally | None:
        """The few games that a build has time for, if all of them end, at a table where that must do.

        That is one with several pawns each, or one that would be proved if its cards could come in any order.
        """
        proofs, has_several = self.proofs(seats), any(self.rules.game.tracks[n].pieces_each > 1 for n in seats)
        if seats not in self._firsts and proofs:
            self._firsts[seats] = None
            if race := self.pawn_race(seats):
                with suppress(TooBig):
                    self._firsts[seats] = race.sample(_QUICK_RACES, 0, [False] * len(seats))
            elif not self.is_proved(seats) and (has_several or proofs.no_deadlock_given_any_throw(seats)):
                tally = play_out(self.rules, seats, Settings(depth="quick"))
                self._firsts[seats] = None if tally.given_up else tally
        return self._firsts.get(seats)

    def _plays_in_bulk(self, seats: Seating) -> bool:
        return self._tables_play or bool(self.pawn_race(seats) and self._first_games(seats))

    def play_ahead(self, seatings: Sequence[Seating], show: Callable[[float], None]) -> bool:
        """Where many games must be played one by one at many tables, play them on all processors first."""
        slow = [
            seats for seats in seatings if not self._plays_in_bulk(seats) and self._settings_for(seats).depth != "quick"
        ]
        if len(slow) > _MANY_TABLES and not self.settings.games:
            self.roughly = set(filter(self.is_proved, slow))
        if len(slow) > 2 and self.settings.player != "best":
            from boardgen.analysis.workers import play_out_all

            self._played = play_out_all(self.rules.game, {seats: self._settings_for(seats) for seats in slow}, show)
        return bool(self._played)

    def examine(self, seats: Seating, show: Callable[[float], None]) -> tuple[Tally, Judgement, str | None]:
        """The odds, the verdicts and, where exact odds were wanted but could not be had, why not."""
        settings, refusal = self._settings_for(seats), None
        is_asked = settings.depth == "exact" or (settings.player == "best" and self.rules.has_choices)
        if is_asked or (
            settings.depth == "full" and len(seats) <= 2 and (self._tables_play or not self.rules.has_choices)
        ):
            try:
                return *self._exactly(seats, _ASKED if is_asked else _UNASKED, show), None
            except TooBig as why:
                refusal = words_of(why)
        tally = self.sample(seats, settings)
        return tally, self.judge(seats, tally), refusal

    def _exactly(self, seats: Seating, budget: Budget, show: Callable[[float], None]) -> tuple[Tally, Judgement]:
        if self.rules.has_choices and self.settings.player == "best":
            solution = self.solution(seats, budget, lambda done: show(0.6 * done))
            graph = solution.graph
            tally = solve(graph, budget.work, lambda done: show(0.6 + 0.4 * done), solution.chances())
        elif self.tables and not self._tables_play:
            raise TooBig(msg("only the players `best` and `random` have exact odds"))
        else:
            graph = self._graph(seats, budget.edges, lambda done: show(0.2 * done))
            tally = solve(graph, budget.work, lambda done: show(0.2 + 0.8 * done))
        if tally.endings.pop(CUT, 0) > 10 * _NEGLIGIBLE:
            raise TooBig(_PILE_UP)
        return tally, self.judge(seats, tally) if graph.is_cut else self._noted(judge_graph(graph, seats, tally))

    def solution(
        self, seats: Seating, budget: Budget = _ASKED, show: Callable[[float], None] = lambda done: None
    ) -> Solution:
        """Perfect play at this table. Raises TooBig."""
        if len(seats) > 2 and not self.rules.game.together:
            raise UsageError(
                msg(
                    "With three players or more there is no one best way to play, since two can turn on a third. "
                    "Add --players 2, or use --player sensible."
                )
            )
        if seats not in self._solutions:
            graph = self._graph(seats, budget.edges, lambda done: show(0.6 * done))
            self._solutions = {seats: Solution(graph, budget.work, lambda done: show(0.6 + 0.4 * done))}
        return self._solutions[seats]

    def _graph(self, seats: Seating, most_edges: float, show: Callable[[float], None]) -> Graph:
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
        if self._first_games(seats):  # a build sees no further games, so these can give a warning but no error
            tally = replace(tally, examples={})
        listed = None if self.is_proved(seats) else self._judge_by_listing(seats, tally)
        return self._noted(listed or judge_sample(self.rules, seats, self.proofs(seats), tally, self._shown))

    def _judge_by_listing(self, seats: Seating, tally: Tally) -> Judgement | None:
        with suppress(TooBig):
            return judge_graph(self._graph(seats, _MOST_EDGES_FOR_A_VERDICT, lambda done: None), seats, tally)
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

    def sample_for_odds(self, seats: Seating, games: int, most_throws: int) -> Tally:
        """So many games, or where they are played one by one, fewer. It proves nothing, which saves the survey."""
        seed = self.settings.seed
        with suppress(TooBig):
            if self.tables and self._tables_play:
                return sample_tables(self.tables, seats, games, seed, None)
            if self.rules.game.tracks[0].pieces_each > 1 and (race := self.pawn_race(seats)):
                return race.sample(min(games, GAMES), seed, [self.settings.player == "random"] * len(seats))
        tally, random = Tally(0), Random(f"{seed} {list(seats)}")
        players = [chooser(self.settings.player, self.rules, random)] * len(seats)
        while (tally.games or 0) < games and max(tally.throws, tally.turns) < most_throws:
            play_one(self.rules, seats, random, players, tally)
        return tally

    def sample(self, seats: Seating, settings: Settings | None = None) -> Tally:
        settings, proofs = settings or self.settings, self.proofs(seats)

        def is_doomed(player: Player) -> bool:
            return proofs is not None and not self.rules.goal and proofs.doomed.issuperset(Node.all_of(player))

        games = _QUICK_GAMES if settings.depth == "quick" else max(GAMES, settings.games or 0)
        if (first := self._first_games(seats)) and settings.depth == "quick":
            return first
        if first and (race := self.pawn_race(seats)):
            with suppress(TooBig):
                tally = race.sample(games, settings.seed, [settings.player == "random"] * len(seats))
                return replace(tally, player="random" if settings.player == "random" else "sensible")
        if self.tables and self._tables_play:
            try:
                return sample_tables(
                    self.tables, seats, games, settings.seed, None if self.is_proved(seats) else is_doomed
                )
            except TooBig:
                self.tables = None
        return self._played.pop(seats, None) or play_out(self.rules, seats, settings)
