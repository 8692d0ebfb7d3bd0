"""Seeded games in bulk, all at once through the tables."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from boardgen.analysis.odds.clock import most_actions
from boardgen.analysis.odds.tables import Advanced, Flags, Ints, Tables
from boardgen.analysis.odds.tally import NEVER, Tally, seen_from_first_seat
from boardgen.engine.state import Player

IsDoomed = Callable[[Player], bool]
"""Whether a player can do nothing more to end the game."""

_BATCH = 20_000
_STANDSTILL = 10_000
"""Once some have ended, the rest are given up when so many actions, over all of them, bring no other end."""
_SLOW, _SCOUTS = 256, 40
"""When hardly a game has ended after so many actions, so many scouts go ahead to see whether the rest ever will."""


class _Slow(Exception):
    pass


def sample_tables(tables: Tables, seats: Sequence[int], games: int, seed: int, is_doomed: IsDoomed | None) -> Tally:
    """Without `is_doomed`, every game is known to be able to end.

    Where most are given up, or a small sample is slow, fewer are played.
    """

    def sample(games: int, patient: bool) -> Tally:
        tally, random = Tally(games), np.random.default_rng([abs(seed), *seats])
        for start in range(0, games, _BATCH):
            _sample_batch(tables, seats, min(_BATCH, games - start), random, is_doomed, tally, patient)
        return tally

    try:
        return sample(games, patient=False)
    except _Slow:
        scouts = sample(_SCOUTS, patient=True)
        is_rough = games < 10 * _SCOUTS
        return scouts if is_rough or scouts.given_up > _SCOUTS / 2 else sample(games, patient=True)


def _sample_batch(
    tables: Tables,
    seats: Sequence[int],
    games: int,
    random: np.random.Generator,
    is_doomed: IsDoomed | None,
    tally: Tally,
    patient: bool,
) -> None:
    positions, playing = tables.opening(seats).repeat(games, axis=0), np.arange(games)
    sums, endings = _Sums(tables, games), np.zeros(games, np.intp)
    last, standstill, doomed = most_actions(tables.rules, len(seats)), 0, list[bool]()
    history: list[tuple[Ints, Ints]] = []
    for action in range(1, last + 1):
        movers = positions[:, 0]
        tables.expand(movers)
        rungs = tables.spot["order"][movers] + random.random(len(movers)) * (1 - 1e-10)
        rows = tables.row.filled("ladder").searchsorted(rungs, side="right")
        step = tables.advance(positions, rows)
        positions = step.positions
        sums.note(playing, step)
        on: Flags = step.endings == 0
        if is_doomed:
            history.append((playing, rows.astype(np.int32)))
            standstill = standstill + min(len(on), 30) if len(on) < games and on.all() else 0
            if action % 64 == 0:
                doomed += [is_doomed(spot.player) for spot in tables.spots[len(doomed) :]]
                on &= ~np.array(doomed)[positions].all(axis=1) & (standstill <= _STANDSTILL)
        if np.count_nonzero(on) < len(on):
            endings[playing] = step.endings
            positions, playing = positions.compress(on, axis=0), playing[on]
            if not len(playing):
                break
        if action == _SLOW and not patient and len(playing) > 0.75 * games:
            raise _Slow
    sums.add_to(tally, endings, len(seats))
    if is_doomed:
        _keep_examples(tables, tally, endings, history)


def _keep_examples(tables: Tables, tally: Tally, endings: Ints, history: list[tuple[Ints, Ints]]) -> None:
    """`history` has, for each step, the games that were still on and the row that each took."""
    for game, number in enumerate(endings.tolist()):
        if tally.wants_example(ending := tables.endings[number] or NEVER):
            steps = ((playing, rows, playing.searchsorted(game)) for playing, rows in history)
            taken = (rows[at] for playing, rows, at in steps if at < len(playing) and playing[at] == game)
            tally.examples.setdefault(ending, []).append(tuple(tables.actions[row] for row in taken))


class _Sums:
    """What each game of a batch adds up to. Steps are summed many at a time, which is far quicker."""

    def __init__(self, tables: Tables, games: int) -> None:
        self.tables, self.games = tables, games
        self.by_game = {name: np.zeros(games) for name in ("ends_turn", "seconds", "once")}
        self.stalemates, self.uses = np.zeros(games, np.bool_), np.zeros(0)
        self._waiting: list[tuple[Ints, Ints, Flags]] = []

    def note(self, playing: Ints, step: Advanced) -> None:
        if len(self._waiting) == 64:
            self._sum()
        self._waiting.append((playing, step.results, step.stalemates))

    def _sum(self) -> None:
        playing, results, stalemates = map(np.concatenate, zip(*self._waiting, strict=True))
        for name, sums in self.by_game.items():
            sums += np.bincount(playing, self.tables.result[name][results], self.games)
        self.stalemates[playing[stalemates]] = True
        uses = np.bincount(results, minlength=self.tables.result.size).astype(float)
        uses[: len(self.uses)] += self.uses
        self.uses, self._waiting = uses, []

    def add_to(self, tally: Tally, endings: Ints, players: int) -> None:
        self._sum()
        tables, by_game = self.tables, self.by_game
        ended = zip(
            endings.tolist(), by_game["ends_turn"].astype(int).tolist(), by_game["seconds"].tolist(), strict=True
        )
        for (number, turns, seconds), games in Counter(ended).items():
            ending = seen_from_first_seat(tables.rules, tables.endings[number] or NEVER, turns - 1, players)
            tally.add(ending, turns, seconds, games)
        tally.stalemates += int(self.stalemates.sum())
        tally.chain_once += int(np.count_nonzero(by_game["once"]))
        tally.throws += float(self.uses @ tables.result.filled("throws"))
        for square, times in tables.count_landings(self.uses).items():
            tally.landings[square] += times
