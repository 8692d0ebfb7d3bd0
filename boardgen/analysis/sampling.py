"""Seeded games in bulk, all at once through the tables."""

from collections.abc import Callable, Sequence

import numpy as np

from boardgen.analysis.clock import most_actions
from boardgen.analysis.tables import Flags, Tables
from boardgen.analysis.tally import NEVER, Tally
from boardgen.engine.state import Piece

IsDoomed = Callable[[Piece], bool]
"""Whether a piece can do nothing more to end the game."""

_BATCH = 20_000
_STANDSTILL = 10_000
"""Once some have ended, the rest are given up when so many actions, over all of them, bring no other end."""


def sample_tables(tables: Tables, seats: Sequence[int], games: int, seed: int, is_doomed: IsDoomed) -> Tally:
    tally, random = Tally(games), np.random.default_rng([abs(seed), *seats])
    for start in range(0, games, _BATCH):
        _sample_batch(tables, seats, min(_BATCH, games - start), random, is_doomed, tally)
    return tally


def _sample_batch(
    tables: Tables, seats: Sequence[int], games: int, random: np.random.Generator, is_doomed: IsDoomed, tally: Tally
) -> None:
    positions = tables.opening(seats).repeat(games, axis=0)
    turns, seconds = np.zeros(games, np.intp), np.zeros(games)
    stalemates, once = np.zeros(games, np.bool_), np.zeros(games, np.bool_)
    uses, results = np.zeros(0), []
    last, standstill = most_actions(tables.rules, len(seats)), 0
    for action in range(1, last + 1):
        tables.expand(positions[:, 0])
        rungs = tables.spot["order"][positions[:, 0]] + random.random(len(positions)) * (1 - 1e-10)
        step = tables.advance(positions, np.searchsorted(tables.row["ladder"], rungs, side="right"))
        positions = step.positions
        results.append(step.results)
        turns += step.ends_turn
        seconds += tables.result["seconds"][step.results]
        stalemates |= step.stalemates
        once |= tables.result["once"][step.results]
        over: Flags = step.endings > 0
        standstill = 0 if over.any() or len(positions) == games else standstill + min(len(positions), 30)
        if action % 64 == 0 or action == last:
            doomed = np.array(
                [action == last or standstill > _STANDSTILL or is_doomed(piece) for piece, _ in tables.spots]
            )
            over |= doomed[positions].all(axis=1)
        if over.any():
            ended = zip(step.endings[over].tolist(), turns[over].tolist(), seconds[over].tolist(), strict=True)
            for number, length, duration in ended:
                ending = tables.endings[number] or NEVER
                if ending.seat is not None:
                    ending = ending._replace(seat=(length - 1 + ending.seat) % len(seats))
                tally.add(ending, length, duration)
            tally.stalemates += int(stalemates[over].sum())
            tally.chain_once += int(once[over].sum())
            on = ~over
            positions, turns, seconds, stalemates, once = (
                positions[on],
                turns[on],
                seconds[on],
                stalemates[on],
                once[on],
            )
        if len(results) == 64 or not len(positions):
            counts = np.bincount(np.concatenate(results), minlength=tables.result.size).astype(float)
            counts[: len(uses)] += uses
            uses, results = counts, []
        if not len(positions):
            break
    tally.throws += float(uses @ tables.result["throws"])
    for square, times in tables.count_landings(uses).items():
        tally.landings[square] += times
