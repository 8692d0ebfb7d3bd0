"""Steadier odds for mixes of tracks from few games each, by letting similar mixes vouch for each other.

A track's advantage, in log-odds over its share of the seats, is taken to be a straight line in the numbers of players
plus a little that is each mix's own. Only a build does this, to name the fair mixes; `check` reports what it counted.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from boardgen.analysis.report import Odds

_OWN = 0.12
"""How far, in log-odds, a mix is expected to lie from the line."""


def pooled(all_odds: Sequence[Odds]) -> list[Odds]:
    mixes = [odds for odds in all_odds if odds.mixed and odds.games and sum(odds.wins) > 0.99]
    keys = sorted({key for odds in mixes for key in odds.seats or ()})
    if len(mixes) <= len(keys) + 1:
        return list(all_odds)
    counts = np.array([[(odds.seats or ()).count(key) for key in keys] for odds in mixes], float)
    wins = np.array([[odds.track_wins(key) for key in keys] for odds in mixes])
    games = np.array([odds.games for odds in mixes], float)
    shares = np.zeros_like(wins)
    for track in range(len(keys)):
        there = counts[:, track] > 0
        chance = (wins[there, track] * games[there] + 1) / (games[there] + 2)
        even = np.log(counts[there, track] / (counts[there].sum(axis=1) - counts[there, track]))
        features = np.column_stack([np.ones(there.sum()), np.log1p(counts[there])])
        prior = 10 * features @ features.T + _OWN**2 * np.eye(there.sum())
        noise = np.diag(1 / (games[there] * chance * (1 - chance)))
        advantage = prior @ np.linalg.solve(prior + noise, np.log(chance / (1 - chance)) - even)
        shares[there, track] = 1 / (1 + np.exp(-advantage - even))
    each = shares / shares.sum(axis=1, keepdims=True) / np.maximum(counts, 1)
    steadier = {
        odds.seats: replace(odds, wins=tuple(float(row[keys.index(key)]) for key in odds.seats or ()))
        for odds, row in zip(mixes, each, strict=True)
    }
    return [steadier.get(odds.seats, odds) for odds in all_odds]
