"""Seeded games in bulk, all at once through the tables."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from boardgen.analysis.odds.clock import most_actions
from boardgen.analysis.odds.tables import NOBODY, Advanced, Flags, Floats, Ints, Tables
from boardgen.analysis.odds.tally import NEVER, Tally, seen_from_first_seat
from boardgen.analysis.progress import Show, unseen, within
from boardgen.analysis.seatings import Seating
from boardgen.engine.state import Player

IsDoomed = Callable[[Player], bool]
"""Whether a player can do nothing more to end the game."""

_SERIES, _BATCH = 20_000, 40_000
"""The most games that are under way at once: at one table, and in all."""
_STANDSTILL = 10_000
"""Once some have ended, the rest are given up when so many actions, over all of them, bring no other end."""
_SLOW, _SCOUTS = 256, 40
"""When hardly a game has ended after so many actions, so many scouts go ahead to see whether the rest ever will."""
_SUMMED_AT_ONCE = 50_000


class Series(NamedTuple):
    """Games to be played at one table, and added to its tally."""

    seats: Seating
    games: int
    tally: Tally
    random: np.random.Generator
    """Its own, so that its games are the same whichever others are played with them."""
    careless: tuple[bool, ...]
    """By seat: whether it chooses at random. In plain tables all do."""

    @classmethod
    def seeded(cls, seats: Sequence[int], games: int, seed: int, careless: Sequence[bool] = ()) -> Series:
        random = np.random.default_rng([abs(seed), *seats, *map(int, careless)])
        return cls(tuple(seats), games, Tally(0), random, tuple(careless))


class _Slow(Exception):
    pass


def sample_tables(
    tables: Tables, seats: Sequence[int], games: int, seed: int, is_doomed: IsDoomed | None, show: Show = unseen
) -> Tally:
    """Without `is_doomed`, every game is known to be able to end.

    Where most are given up, or a small sample is slow, fewer are played.
    """

    def sample(games: int, patient: bool) -> Tally:
        series = Series.seeded(seats, games, seed)
        play_series(tables, [series], partial(Batch, tables, is_doomed=is_doomed, patient=patient), show)
        return series.tally

    try:
        return sample(games, patient=False)
    except _Slow:
        scouts = sample(_SCOUTS, patient=True)
        is_rough = games < 10 * _SCOUTS
        return scouts if is_rough or scouts.given_up > _SCOUTS / 2 else sample(games, patient=True)


def sample_together(
    tables: Tables, seatings: Sequence[Seating], games: int, seed: int, show: Show
) -> dict[Seating, Tally]:
    """The same for several tables at which every game can end, in less time. It gives nothing if they are slow."""
    series = [Series.seeded(seats, games, seed) for seats in seatings]
    try:
        play_series(tables, series, partial(Batch, tables, patient=False), show)
    except _Slow:
        return {}
    return {each.seats: each.tally for each in series}


def play_series(
    tables: Tables,
    series: Sequence[Series],
    new_batch: Callable[[Sequence[Series]], Batch],
    show: Show = unseen,
) -> None:
    """In as few batches as will hold them, since each goes on until its longest game is over."""
    batches, room = list[list[Series]](), 0
    for each in series:
        for games in [min(_SERIES, each.games - begun) for begun in range(0, each.games, _SERIES)]:
            is_apart = games > room or tables.rules.plays_on or batches[-1][-1].tally is each.tally
            if is_apart:
                batches.append([])
            batches[-1].append(each._replace(games=games))
            room = (_BATCH if is_apart else room) - games
    for finished, some in enumerate(batches):
        new_batch(some).play(within(show, finished / len(batches), (finished + 1) / len(batches)))


class Batch:
    """Games under way. Where play goes on without those who are home, they must all be at one table."""

    def __init__(
        self,
        tables: Tables,
        series: Sequence[Series],
        is_doomed: IsDoomed | None = None,
        patient: bool = True,
    ) -> None:
        self.tables, self.series = tables, series
        self._is_doomed, self._patient = is_doomed, patient
        sizes = np.array([len(each.seats) for each in series])
        openings = np.full((len(series), sizes.max()), NOBODY)
        for opening, each in zip(openings, series, strict=True):
            opening[: len(each.seats)] = tables.opening(each.seats)[0]
        self.at_table: Ints = np.arange(len(series)).repeat([each.games for each in series])
        """By game: its place in `series`."""
        self.playing: Ints = np.arange(len(self.at_table))
        self.positions, self.sizes = openings[self.at_table], sizes[self.at_table]
        """Of the games that are still on: their numbers, positions and numbers of players."""
        self._ends = np.cumsum([each.games for each in series])
        self._has_empty_seats = sizes.min() < sizes.max()

    def pick(self) -> Ints:
        """The row that each game takes next."""
        self.tables.expand(movers := self.positions[:, 0])
        return self.by_chance(self.playing, movers)

    def shares(self, games: Ints) -> Floats:
        """A random number from 0 to 1 for each of these games."""
        ends = games.searchsorted(self._ends).tolist()
        counts = zip(self.series, [0, *ends], ends, strict=False)
        return np.concatenate([each.random.random(end - first) for each, first, end in counts if end > first] or [[]])

    def by_chance(self, games: Ints, movers: Ints) -> Ints:
        """A row is picked as if all were as likely. Where they are not, that tells where to start looking."""
        spot, row, shares = self.tables.spot, self.tables.row, self.shares(games) * (1 - 1e-10)
        rows: Ints = spot["first"].take(movers) + (shares * spot["count"].take(movers)).astype(np.intp)
        if spot["is_uneven"].take(movers).any():
            rows = row["guess"].take(rows)
            while np.count_nonzero(short := row["ladder"].take(rows) <= shares):
                rows += short
        return rows

    def advance(self, rows: Ints) -> Advanced:
        step = self.tables.advance(self.positions, rows, self.sizes if self._has_empty_seats else None)
        self.positions = step.positions
        return step

    def keep(self, on: Ints) -> None:
        self.playing, self.positions, self.sizes = (
            self.playing.take(on),
            self.positions.take(on, 0),
            self.sizes.take(on),
        )

    def play(self, show: Show) -> None:
        tables, games, is_doomed = self.tables, len(self.playing), self._is_doomed
        sums, endings = _Sums(tables, self.at_table), np.zeros(games, np.intp)
        standstill, doomed, history = 0, list[bool](), list[tuple[Ints, Ints]]()
        given_up_after = [most_actions(tables.rules, size) for size in range(self.positions.shape[1] + 1)]
        for action in count(1):
            step = self.advance(rows := self.pick())
            sums.note(self.playing, step)
            on: Flags = step.endings == 0
            if is_doomed:
                history.append((self.playing, rows.astype(np.int32)))
                standstill = standstill + min(len(on), 30) if len(on) < games and on.all() else 0
            if action in given_up_after:
                on &= np.take(given_up_after, self.sizes) > action
            if action % 64 == 0:
                show(1 - len(on) / games)
                if is_doomed:
                    doomed += [is_doomed(spot.player) for spot in tables.spots[len(doomed) :]]
                    on &= ~np.array(doomed)[self.positions].all(axis=1) & (standstill <= _STANDSTILL)
            if np.count_nonzero(on) < len(on):
                over = (~on).nonzero()[0]
                endings[self.playing[over]] = step.endings[over]
                self.keep(on.nonzero()[0])
                if not len(self.playing):
                    break
            if action == _SLOW and not self._patient and self._is_slow():
                raise _Slow
        sums.add_to(self.series, endings)
        if is_doomed:
            self._keep_examples(endings, history)

    def _is_slow(self) -> bool:
        still_on = np.bincount(self.at_table[self.playing], minlength=len(self.series)).tolist()
        return any(games > 0.75 * each.games for games, each in zip(still_on, self.series, strict=True))

    def _keep_examples(self, endings: Ints, history: list[tuple[Ints, Ints]]) -> None:
        """`history` has, for each step, the games that were still on and the row that each took."""
        for game, (table, number) in enumerate(zip(self.at_table.tolist(), endings.tolist(), strict=True)):
            tally = self.series[table].tally
            if tally.wants_example(ending := self.tables.endings[number] or NEVER):
                steps = ((playing, rows, playing.searchsorted(game)) for playing, rows in history)
                taken = (rows[at] for playing, rows, at in steps if at < len(playing) and playing[at] == game)
                tally.examples.setdefault(ending, []).append(tuple(self.tables.actions[row] for row in taken))


class _Sums:
    """What each game of a batch adds up to. Steps are summed many at a time, which is far quicker."""

    def __init__(self, tables: Tables, at_table: Ints) -> None:
        self.tables, self.at_table, games = tables, at_table, len(at_table)
        self.turns, self.seconds = np.zeros(games, np.intp), np.zeros(games)
        self.stalemates, self.once = np.zeros(games, np.bool_), np.zeros(games, np.bool_)
        self.uses = np.zeros((0, at_table[-1] + 1))
        """By result and table."""
        self._waiting, self._count = list[tuple[Ints, Ints, Flags, Flags]](), 0

    def note(self, playing: Ints, step: Advanced) -> None:
        if self._count > _SUMMED_AT_ONCE:
            self._sum()
        self._waiting.append((playing, step.results, step.ends_turn, step.stalemates))
        self._count += len(playing)

    def _sum(self) -> None:
        playing, results, ends_turn, stalemates = map(np.concatenate, zip(*self._waiting, strict=True))
        result, games, tables = self.tables.result, len(self.at_table), self.uses.shape[1]
        self.turns += np.bincount(playing.compress(ends_turn), minlength=games)
        self.seconds += np.bincount(playing, result["seconds"].take(results), games)
        self.once[playing[result["once"].take(results)]] = self.stalemates[playing[stalemates]] = True
        if len(self.uses) < result.size:
            self.uses = np.concatenate([self.uses, np.zeros((result.size - len(self.uses), tables))])
        np.add.at(self.uses.reshape(-1), results * tables + self.at_table.take(playing), 1.0)
        self._waiting, self._count = [], 0

    def add_to(self, series: Sequence[Series], endings: Ints) -> None:
        self._sum()
        tables = self.tables
        for table, (seats, games, tally, *_) in enumerate(series):
            own = self.at_table == table
            turns, seconds, numbers = self.turns[own], self.seconds[own], endings[own]
            last_movers = (turns - 1) % len(seats)
            for number, mover in sorted(set(zip(numbers.tolist(), last_movers.tolist(), strict=True))):
                ending = seen_from_first_seat(tables.rules, tables.endings[number] or NEVER, mover, len(seats))
                alike = (numbers == number) & (last_movers == mover)
                tally.add(ending, turns[alike].tolist(), seconds[alike].tolist())
            tally.games = (tally.games or 0) + games
            tally.stalemates += int(self.stalemates[own].sum())
            tally.chain_once += int(self.once[own].sum())
            tally.throws += float(self.uses[:, table] @ tables.result.filled("throws"))
            for square, times in tables.count_landings(self.uses[:, table]).items():
                tally.landings[square] += times
