"""Games with holdings, played in bulk at several tables at once until each has had enough."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

import numpy as np

from boardgen.analysis.odds.holdings.choosing import BulkChooser, Choosers
from boardgen.analysis.odds.holdings.holdings import Holdings
from boardgen.analysis.odds.sampling import Batch, Series, play_series
from boardgen.analysis.odds.tables import Advanced, Ints
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.progress import Show, unseen, within
from boardgen.analysis.seatings import MOST_PLAYERS, Seating
from boardgen.analysis.settings import Settings

_FOR_MINUTES, _FOR_MIXES = 10, 6400
"""For a build: the games at a table of which the rule sheet tells only the time, and games times players at all the
other tables together."""
_SIZES_WEIGHED = 3
"""Only mixes at so many of the smallest sizes of table get enough games to be called fair."""
_FIRST_GAMES = 1000
_MAY_SHIFT = 0.6
"""By how much of its margin a share may yet move. That is not all of it, since the first games go on counting."""
_MOST_THROWS = 3_000_000
"""At one table, unless a number of games was asked for."""


def play_with_holdings(chooser: BulkChooser, series: Sequence[Series], show: Show = unseen) -> None:
    """Raises TooBig."""
    play_series(chooser.tables, series, partial(BatchWithHoldings, chooser), show)


def sample_with_holdings(
    chooser: BulkChooser, seatings: Sequence[Seating], settings: Settings, show: Show
) -> dict[Seating, Tally]:
    """First a few games at each table, and then as many as its margin needs. Raises TooBig."""
    is_careless, is_quick = settings.player == "random", settings.depth == "quick"
    firsts = _games_for_a_build(seatings) if is_quick else dict.fromkeys(seatings, _FIRST_GAMES)
    tables = [Series.seeded(seats, firsts[seats], settings.seed, [is_careless] * len(seats)) for seats in seatings]
    series, done, due = tables, 0.0, 1.0 if is_quick else 0.55
    while series:
        play_with_holdings(chooser, series, within(show, done, due))
        done, due = due, due + 0.95 * (1 - due)
        wanted = [] if is_quick else [each._replace(games=_still_to_play(each, settings)) for each in tables]
        series = [each for each in wanted if each.games > 0]
    return {each.seats: replace(each.tally, player="random" if is_careless else "sensible") for each in tables}


def _games_for_a_build(seatings: Sequence[Seating]) -> dict[Seating, int]:
    """Equal sides are the commonest mix, and the likeliest to be fair, which takes most games to show."""
    mixes = [seats for seats in seatings if len(set(seats)) > 1]
    weighed = sorted(set(map(len, mixes)))[:_SIZES_WEIGHED]
    sides = {seats: Counter(seats).values() for seats in mixes if len(seats) in weighed}
    weights = Counter({seats: 4 if min(sizes) == max(sizes) else 1 for seats, sizes in sides.items()})
    share = _FOR_MIXES / max(1, weights.total())
    return {
        seats: min(_FIRST_GAMES, max(_FOR_MINUTES, round(share * weights[seats] / len(seats)))) for seats in seatings
    }


def _still_to_play(series: Series, settings: Settings) -> int:
    tally, seats, played = series.tally, series.seats, series.tally.games or 0
    if tally.given_up > played / 2:
        return 0
    needed = 0
    if tally.margin(len(seats)) > settings.margin:
        wins = min((tally.share("win", seat) for seat in range(len(seats))), key=lambda share: abs(share - 0.5))
        worst = 0.5 - max(0, abs(wins - 0.5) - _MAY_SHIFT * tally.margin_of(wins))
        needed = max(played + 10, ceil(played * (tally.margin_of(worst) / settings.margin) ** 2))
    if settings.games:
        return max(needed, settings.games) - played
    return min(needed, int(_MOST_THROWS * played / max(tally.throws, tally.turns)) // 100 * 100) - played


class BatchWithHoldings(Batch):
    def __init__(self, chooser: BulkChooser, series: Sequence[Series]) -> None:
        super().__init__(tables := chooser.tables, series)
        self.holdings = Holdings(tables, [tables.rules.start(each.seats) for each in series], self.at_table)
        self._chooser, self._careless = chooser, np.zeros((len(series), MOST_PLAYERS), np.bool_)
        self.movers = np.zeros_like(self.playing)
        for table, each in enumerate(series):
            self._careless[table, : len(each.careless)] = each.careless

    def pick(self) -> Ints:
        """Whoever chooses a joker, or none, throws in the same step."""
        tables = self._chooser.tables
        tables.expand(spots := self.positions[:, 0].copy())
        rows, chooses = tables.spot["first"].take(spots), tables.spot["chooses"].take(spots)
        lays = tables.spot["offers_jokers"].take(spots)
        if len(laying := lays.nonzero()[0]):
            chooses[laying] = self.holdings.have_jokers(self.playing.take(laying), self.movers.take(laying))
        if len(at := chooses.nonzero()[0]):
            rows[at] += self._choose(Choosers(self.playing, spots, self.positions, self.movers, self.sizes).some(at))
        if len(laying):
            spots[laying] = throws = tables.spots_after(rows.take(laying))
            tables.expand(throws)
        throwing = (lays | ~chooses).nonzero()[0]
        rows[throwing] = self.by_chance(self.playing.take(throwing), spots.take(throwing))
        return rows

    def _choose(self, choosers: Choosers) -> Ints:
        whims = None
        if self._careless.any():
            careless = self._careless[self.at_table.take(choosers.games), choosers.movers]
            whims = np.full(len(careless), np.nan)
            whims[careless] = self.shares(choosers.games[careless])
        return self._chooser.choose(self.holdings, choosers, whims)

    def advance(self, rows: Ints) -> Advanced:
        step = super().advance(rows)
        self.holdings.follow(self.playing, self.movers, self.sizes, step)
        self.movers += step.passed
        self.movers -= self.sizes * (self.movers >= self.sizes)
        return step

    def keep(self, on: Ints) -> None:
        super().keep(on)
        self.movers = self.movers.take(on)
