"""What the checker learned about a game that the sheets need."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Balance = Literal["fair", "uneven", "unknown"]
"""It is unknown where too few games were played to tell."""


@dataclass(frozen=True, kw_only=True)
class Mix:
    """One way of sharing the players among several tracks, and how it went. Tuples follow `Game.tracks`."""

    players: tuple[int, ...]
    wins: tuple[float, ...]
    balance: Balance


@dataclass(frozen=True, kw_only=True)
class Facts:
    """Without a check, all of it is empty."""

    minutes: Mapping[int, float] = field(default_factory=dict)
    """The mean playing time by number of players. Empty where it is not known."""
    stalemate_players: tuple[int, ...] = ()
    """The numbers of players with which every piece can be held for good."""
    mixes: tuple[Mix, ...] = ()
    """With several tracks: every mix that has players on more than one."""
