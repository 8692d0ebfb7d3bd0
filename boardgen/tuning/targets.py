"""What a tuned game should be like, and how far a measured game is from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import linear_regression
from typing import NamedTuple

from boardgen.analysis.findings.warnings import chances_each
from boardgen.analysis.odds.feel import measure_feel
from boardgen.analysis.report import ENOUGH, Odds
from boardgen.analysis.seatings import Seating, usual_seating
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.messages import joined, msg
from boardgen.model.game import Game
from boardgen.problems import UsageError
from boardgen.tuning.knobs import Push

_MINUTES, _SEATS, _TRACKS, _WIN_CHANCE = 0.15, 0.03, 0.05, 0.05
"""How far each may be off."""
_LITTLE_WAITING = 0.03


class Figures(NamedTuple):
    """Of one table."""

    odds: Odds
    in_time: float = 0
    waiting: float = 0


class Miss(NamedTuple):
    size: float
    """In units of what is allowed, so that up to 1 is near enough."""
    remedies: tuple[Push, ...]


@dataclass(frozen=True, kw_only=True)
class Targets:
    minutes: float | None = None
    """The mean playing time."""
    lesson: float | None = None
    """The minutes within which nine groups in ten are to finish."""
    fair: bool = False
    win_chance: float | None = None
    waiting: float | None = None
    """The largest share of turns that may be spent waiting."""

    def __post_init__(self) -> None:
        if self.minutes is not None and not 1 <= self.minutes <= 600:
            raise UsageError(msg("--minutes must be from 1 to 600, not {minutes:g}.", minutes=self.minutes))
        if self.win_chance is not None and not 0.05 <= self.win_chance <= 0.95:
            raise UsageError(msg("--win-chance must be from 5% to 95%."))

    def misses(self, figures: Figures) -> list[Miss]:
        """One for each target, always in the same order."""
        return list(self._misses(figures))

    def worst(self, figures: Figures) -> float:
        return max(miss.size for miss in self.misses(figures))

    def _misses(self, figures: Figures) -> Iterator[Miss]:
        odds = figures.odds
        if self.minutes:
            off = odds.minutes / self.minutes - 1
            yield Miss(abs(off) / _MINUTES, ("shorter" if off > 0 else "longer",))
        if self.lesson:
            late = (1 - figures.in_time) / (1 - ENOUGH)
            yield Miss(late + max(0.0, odds.minutes / self.lesson - 1) * (late > 1), ("shorter",))
        if self.fair:
            yield _unfairness(odds)
        if self.win_chance:
            off = odds.wins[0] - self.win_chance
            yield Miss(abs(off) / _WIN_CHANCE, ("harder" if off > 0 else "easier",))
        if self.waiting is not None:
            yield Miss(figures.waiting / self.waiting, ("less waiting",))

    def tell(self, before: Figures, after: Figures) -> str:
        """The figures that matter, before and after."""
        old, new = before.odds, after.odds
        parts = [msg("from {was} to {now} minutes", was=_minutes(old), now=_minutes(new))]
        if self.fair and old.mixed:
            parts.append(msg("wins by track from {was} to {now}", was=_shares(old), now=_shares(new)))
        elif self.fair:
            parts.append(msg("wins by seat from {was} to {now}", was=_shares(old), now=_shares(new)))
        if self.win_chance:
            parts.append(msg("the chance that all win from {was:.0%} to {now:.0%}", was=old.wins[0], now=new.wins[0]))
        if self.waiting is not None:
            parts.append(msg("turns spent waiting from {was:.0%} to {now:.0%}", was=before.waiting, now=after.waiting))
        return joined("; ", parts)


def table_to_tune(game: Game, players: int | None, seats: Sequence[str] | None = None) -> Seating:
    """Where none is named, a game with several tracks is tuned with a player on each."""
    if players is None and not seats and 1 < len(game.tracks) <= game.max_players:
        players = max(len(game.tracks), game.min_players)
    return usual_seating(game, players, seats)


def less_waiting(game: Game, seats: Seating, settings: Settings) -> float:
    """The `waiting` to aim at: half of what there is now."""
    feel = measure_feel(Study(game, settings).rules, seats, settings)
    return max(_LITTLE_WAITING, feel.waiting / 2 if feel else 0)


def _unfairness(odds: Odds) -> Miss:
    """A track's fair share is its share of the seats."""
    if not (odds.seats and odds.mixed):
        gap = max(odds.wins) - min(odds.wins)
        if odds.margin > _SEATS / 3 and odds.players > 2:  # luck alone makes such a gap, so go by the trend
            trend = linear_regression(range(odds.players), odds.wins).slope * (odds.players - 1)
            gap = max(abs(trend), gap - 2 * odds.margin)
        return Miss(gap / _SEATS, ("fairer", ("helps", "later" if odds.edge > 0 else "earlier")))
    chances, won = chances_each(odds), sum(odds.wins) or 1
    off = max(abs(odds.track_wins(key) / won - odds.seats.count(key) / odds.players) for key in chances)
    behind, ahead = min(chances, key=chances.__getitem__), max(chances, key=chances.__getitem__)
    return Miss(off / _TRACKS, (("helps", behind), ("hinders", ahead)))


def _minutes(odds: Odds) -> str:
    return msg("{minutes:.1f}", minutes=odds.minutes) if odds.minutes < 10 else f"{odds.minutes:.0f}"


def _shares(odds: Odds) -> str:
    shares = map(odds.track_wins, dict.fromkeys(odds.seats)) if odds.seats and odds.mixed else odds.wins
    return "/".join(f"{100 * share:.0f}" for share in shares) + "%"
