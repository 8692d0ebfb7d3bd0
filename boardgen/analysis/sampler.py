"""Seeded games at each table of one game, played in the quickest way that can hold it.

In bulk, these are the plain tables, the tables with holdings beside them, and a race of several pawns each. Any other
game is played throw by throw. What is proved of a table decides how few games will do.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from boardgen.analysis.odds.playouts import play_one, play_out, play_out_each
from boardgen.analysis.odds.sampling import Series, sample_tables, sample_together
from boardgen.analysis.odds.spots import can_tabulate
from boardgen.analysis.odds.tables import Tables
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.progress import Show, unseen
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.understood import is_understood
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.bots.choosers import chooser
from boardgen.engine.rules import Rules
from boardgen.engine.state import Player
from boardgen.model.game import Game
from boardgen.survey.reach import Reach
from boardgen.survey.surveyor import Survey, survey
from boardgen.survey.trials import Node, TooBig

if TYPE_CHECKING:
    from boardgen.analysis.odds.holdings.choosing import BulkChooser
    from boardgen.analysis.odds.pawn_race import PawnRace

GAMES = 2401
"""Enough for a margin of 2 points whatever the chances are."""
_QUICK_GAMES, _QUICK_RACES = 300, 100
_WORTH_TABLES = 30_000
"""Fewer throws than this are sooner played one by one than tables with holdings are filled."""
_WORTH_A_PROCESS = 6
"""So many tables, since each process fills those tables for itself."""

Meanwhile = Callable[[], object] | None


def _games(settings: Settings) -> int:
    return _QUICK_GAMES if settings.depth == "quick" else max(GAMES, settings.games or 0)


class Sampler:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.settings = settings
        shared = survey(game, settings.right_answers)
        if shared.rules.game is not game:  # an equal game has other lines for findings to point to
            shared = Survey(Rules(game, shared.rules.right_answers))
        self.rules = shared.rules if settings.right_answers is None else Rules(game, settings.right_answers)
        self.tables = Tables(self.rules) if can_tabulate(self.rules) else None
        self._survey = shared if is_understood(game) else None
        self._played: dict[Seating, Tally] = {}
        self._proofs: dict[Reach, Proofs] = {}
        self._races: dict[Reach, PawnRace | None] = {}
        self._firsts: dict[Seating, Tally | None] = {}

    def proofs(self, seats: Seating) -> Proofs | None:
        """Of many mixes, one needs its own survey only if that of all together leaves something open."""
        game = self.rules.game
        shared = self.proofs_for_any_table(max(game.max_players, len(seats))) if len(game.tracks) > 1 else None
        if shared and not shared.held_for_good and shared.no_deadlock(seats):
            return shared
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

    def settings_for(self, seats: Seating) -> Settings:
        """A build saves work only where nothing can be found, so that it refuses whatever `check` refuses."""
        is_hasty = self.settings.depth == "quick" and not self.is_proved(seats) and not self.first_games(seats)
        return replace(self.settings, depth="full") if is_hasty else self.settings

    @property
    def tables_play(self) -> bool:
        """The plain tables know all the choices, but can only make them at random."""
        return self.tables is not None and (self.settings.player == "random" or not self.rules.has_choices)

    @cached_property
    def holdings_play(self) -> bool:
        if self.tables_play:
            return False
        from boardgen.analysis.odds.holdings.bare_tables import can_tabulate_bare

        return can_tabulate_bare(self.rules)

    @cached_property
    def _bulk_chooser(self) -> "BulkChooser":
        from boardgen.analysis.odds.holdings.choosing import BulkChooser

        return BulkChooser(self.rules)

    def pawn_race(self, seats: Seating) -> "PawnRace | None":
        if all(self.rules.game.tracks[track].pieces_each == 1 for track in seats):
            return None
        from boardgen.analysis.odds.pawn_race import PawnRace, is_pawn_race

        reach = self._survey.at(seats) if self._survey else None
        if reach and reach not in self._races:
            self._races[reach] = PawnRace(reach) if is_pawn_race(reach) else None
        return self._races[reach] if reach else None

    def first_games(self, seats: Seating) -> Tally | None:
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

    def play_ahead(self, seatings: Sequence[Seating], show: Show, meanwhile: Meanwhile = None) -> bool:
        """Plays the tables that are better played together: in one batch, or on all processors.

        `meanwhile` may be called while other processes play proved tables.
        """
        if self.tables and self.tables_play:
            if len(proved := list(filter(self.is_proved, seatings))) > 1:
                with suppress(TooBig):
                    games = _games(self.settings)
                    self._played = sample_together(self.tables, proved, games, self.settings.seed, show)
            return bool(self._played)
        if self.settings.depth != "quick" or any(len(set(seats)) > 1 for seats in seatings):
            self._play_with_holdings(seatings, show, meanwhile)
        slow = [
            seats
            for seats in seatings
            if seats not in self._played
            and not (self.pawn_race(seats) and self.first_games(seats))
            and self.settings_for(seats).depth != "quick"
        ]
        if len(slow) > 2:
            from boardgen.analysis.workers import share_out

            self._played |= share_out(partial(play_out_each, self.rules), slow, self.settings_for(slow[0]), show)
        return bool(self._played)

    def _play_with_holdings(self, seatings: Sequence[Seating], show: Show, meanwhile: Meanwhile = None) -> None:
        """Only at proved tables, since these games keep no example of one that got stuck."""
        if self.holdings_play and self._survey and seatings:
            from boardgen.analysis.odds.holdings.series import sample_with_holdings
            from boardgen.analysis.workers import share_out

            try:
                play = partial(sample_with_holdings, self._bulk_chooser)
                self._played |= share_out(
                    play, seatings, self.settings, show, _WORTH_A_PROCESS, meanwhile, self.is_proved
                )
            except TooBig:
                self.holdings_play = False

    def play_in_bulk(self, series: Sequence[Series]) -> bool:
        """With choices made by the sensible player, if holdings can be played beside tables."""
        if self.holdings_play:
            from boardgen.analysis.odds.holdings.series import play_with_holdings

            try:
                play_with_holdings(self._bulk_chooser, series)
            except TooBig:
                self.holdings_play = False
        return self.holdings_play

    def sample(self, seats: Seating, settings: Settings | None = None, show: Show = unseen) -> Tally:
        settings, proofs = settings or self.settings, self.proofs(seats)

        def is_doomed(player: Player) -> bool:
            return proofs is not None and not self.rules.goal and proofs.doomed.issuperset(Node.all_of(player))

        if seats in self._played:
            return self._played.pop(seats)
        games = _games(settings)
        if (first := self.first_games(seats)) and settings.depth == "quick":
            return first
        if first and (race := self.pawn_race(seats)):
            games = games if settings.games else race.games_in_reach(games, first, len(seats))
            with suppress(TooBig):
                tally = race.sample(games, settings.seed, [settings.player == "random"] * len(seats), show)
                return replace(tally, player="random" if settings.player == "random" else "sensible")
        if self.tables and self.tables_play:
            try:
                doom = None if self.is_proved(seats) else is_doomed
                return sample_tables(self.tables, seats, games, settings.seed, doom, show)
            except TooBig:
                self.tables = None
        if settings.depth != "quick":
            self._play_with_holdings([seats], show)
        return self._played.pop(seats, None) or play_out(self.rules, seats, settings, show)

    def sample_for_odds(self, seats: Seating, games: int, most_throws: int) -> Tally:
        """So many games, or where they are played one by one, fewer. It proves nothing, which saves the survey."""
        seed, careless = self.settings.seed, [self.settings.player == "random"] * len(seats)
        with suppress(TooBig):
            if self.tables and self.tables_play:
                return sample_tables(self.tables, seats, games, seed, None)
            if self.rules.game.tracks[0].pieces_each > 1 and (race := self.pawn_race(seats)):
                return race.sample(min(games, GAMES), seed, careless)
        if most_throws > _WORTH_TABLES and self.play_in_bulk([series := Series.seeded(seats, games, seed, careless)]):
            return series.tally
        tally, random = Tally(0), Random(f"{seed} {list(seats)}")
        players = [chooser(self.settings.player, self.rules, random)] * len(seats)
        while (tally.games or 0) < games and max(tally.throws, tally.turns) < most_throws:
            play_one(self.rules, seats, random, players, tally)
        return tally
