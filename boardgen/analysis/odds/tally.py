"""The outcome of many games, worked out or sampled, and the Odds that follow from it."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import fsum, sqrt

from boardgen.analysis.report import Odds
from boardgen.engine.actions import Action
from boardgen.engine.rules import Rules
from boardgen.engine.state import Ending

_Z = 1.96

NEVER = Ending("held")
"""Stands for a game that cannot end although pieces may still move, or that was given up. It names no squares."""
FINISHED = ("win", "draw", "lost")
MOST_EXAMPLES = 6


def seen_from_first_seat(rules: Rules, ending: Ending, mover: int, players: int) -> Ending:
    """An ending of the tables, whose seats may be counted from the mover's."""
    if rules.plays_on:
        return ending
    return ending._replace(winners=tuple(sorted((mover + seat) % players for seat in ending.winners)))


@dataclass(slots=True)
class Tally:
    """Sums over `games` sampled games or, where that is None, exact means for one game."""

    games: int | None
    endings: defaultdict[Ending, float] = field(default_factory=lambda: defaultdict(float))
    lengths: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    """Finished games by their number of turns."""
    landings: defaultdict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))
    turns: float = 0
    throws: float = 0
    seconds: float = 0
    stalemates: float = 0
    chain_once: float = 0
    durations: Counter[float] = field(default_factory=Counter)
    """Finished games by their seconds. Sampled games only."""
    player: str | None = None
    """Who made the choices, if not the kind of player that was asked for."""
    examples: dict[Ending, list[tuple[Action, ...]]] = field(default_factory=dict)
    """By ending: the first few sampled games that got stuck, were given up or met an endless move."""

    def wants_example(self, ending: Ending) -> bool:
        return ending.kind in ("held", "endless") and len(self.examples.get(ending, ())) < MOST_EXAMPLES

    def add(self, ending: Ending, turns: Sequence[int], seconds: Sequence[float]) -> None:
        """Count sampled games that ended alike, given what each took."""
        self.endings[ending] += len(turns)
        self.turns += sum(turns)
        self.seconds += sum(seconds)
        if ending.kind in FINISHED:
            for length, games in Counter(turns).items():
                self.lengths[length] += games
            self.durations.update(seconds)

    @property
    def given_up(self) -> float:
        return self.endings.get(NEVER, 0)

    def share(self, kind: str, seat: int | None = None) -> float:
        found = [n for ending, n in self.endings.items() if ending.kind == kind and seat in (None, *ending.winners)]
        return min(1.0, fsum(found) / (self.games or 1))

    def margin(self, players: int) -> float:
        return max(self.margin_of(self.share("win", seat)) for seat in range(players))

    def margin_of(self, chance: float) -> float:
        """The 95% margin of a share, drawn a little towards a half so that 0 of n has a margin too."""
        if not self.games:
            return 0.0
        chance = (min(1.0, chance) * self.games + 2) / (self.games + 4)
        return _Z * sqrt(chance * (1 - chance) / self.games)

    def in_time(self, minutes: float) -> float:
        return sum(games for seconds, games in self.durations.items() if seconds <= minutes * 60) / (self.games or 1)

    def odds(self, rules: Rules, seats: Sequence[int], player: str) -> Odds:
        games, tracks = self.games or 1, rules.game.tracks
        unfinished = min(1.0, self.share("held") + self.share("endless"))
        lengths = [self.lengths.get(turns, 0) / games for turns in range(1, max(self.lengths, default=0) + 1)]
        so_far = list(accumulate(lengths))

        def turns_within(share: float) -> int:
            if not any(so_far[-1:]):
                return 0
            return min(len(so_far), bisect_left(so_far, share * (1 - unfinished) - 1e-12) + 1)

        return Odds(
            players=len(seats),
            seats=seat_names(rules, seats),
            method="sampled" if self.games else "exact",
            wins=tuple(self.share("win", seat) for seat in range(len(seats))),
            draw=self.share("draw"),
            lost=self.share("lost") if rules.game.together else None,
            unfinished=unfinished,
            margin=self.margin(len(seats)),
            games=self.games,
            player=(self.player or player) if rules.has_choices else None,
            mean_turns=None if unfinished else self.turns / games,
            median_turns=turns_within(0.5) or None,
            turns_90=turns_within(0.9) or None,
            mean_throws=self.throws / games,
            minutes=self.seconds / games / 60,
            lengths=tuple(lengths[: turns_within(0.999)]),
            landings={
                track.key: {n: self.landings.get((place, n), 0) / games for n in rules.game.route(track).squares}
                for place, track in enumerate(tracks)
            },
            stalemate=min(1.0, self.stalemates / games),
            chain_once=min(1.0, self.chain_once / games),
        )


def seat_names(rules: Rules, seats: Sequence[int]) -> tuple[str, ...] | None:
    tracks = rules.game.tracks
    return tuple(tracks[place].key for place in seats) if len(tracks) > 1 else None
