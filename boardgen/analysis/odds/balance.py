"""What some games show of a mix of tracks. The rule sheet says no more than that."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from math import log, sqrt

from boardgen.model.facts import Balance

UNFAIR_RATIO = 1.5
"""A mix is unfair when a player on one track is over this many times as likely to win as one on another."""
_ROOM, _BEYOND_CHANCE = 1, 3
"""In standard errors: how far a fair mix must stay below that, and how far an uneven one must be from even. The second
is wide since a game has many mixes, and one of them would be a little off by luck."""


def balance_of(tracks: Sequence[Hashable], wins: Sequence[float], games: int | None) -> Balance:
    """`tracks` and `wins` are by seat. Without `games` the chances are exact."""
    players, shares = Counter(tracks), defaultdict[Hashable, float](float)
    for track, chance in zip(tracks, wins, strict=True):
        shares[track] += chance
    shares.update({track: share + (0.5 / games if games else 1e-12) for track, share in shares.items()})  # never 0
    worst, *_, best = sorted(shares, key=lambda track: shares[track] / players[track])
    edge = log(shares[best] / players[best]) - log(shares[worst] / players[worst])
    error = sqrt((1 / shares[best] + 1 / shares[worst]) / games) if games else 0
    if edge + _ROOM * error <= log(UNFAIR_RATIO):
        return "fair"
    return "uneven" if edge > _BEYOND_CHANCE * error else "unknown"
