"""How many of each piece a game needs. The token sheets, the rule sheet and the teacher's page all count here."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Mapping
from math import ceil, gcd
from typing import NamedTuple

from boardgen.model.effects import Amount, Trap
from boardgen.model.game import Counter, Game, Laps
from boardgen.model.throwers import Thrower, kit_throwers
from boardgen.model.track import Meeting, Track

MOST_SINGLES = 200
"""A larger heap is printed as pieces of several values, like money."""
MOST_BET_MARKERS = 24
"""For one player. Up to this many, there is a marker for every square that can take a bet."""


class Heap(NamedTuple):
    """`worth` counters, printed as so many pieces of each value."""

    worth: int
    pieces: Mapping[int, int]

    @property
    def singles(self) -> bool:
        return list(self.pieces) == [1]


class Supplies(NamedTuple):
    players: int
    """Each track has pawns for this many, since the players may choose any mix of tracks."""
    seats: tuple[int, ...]
    """Which of the theme's players have pawns. On a board with corners, these are the corners that can be taken."""
    throwers: tuple[tuple[Track, Thrower], ...]
    """What is thrown, spun or drawn, each with a track whose faces it shows."""
    counters: tuple[tuple[Counter, Heap], ...]
    jokers: tuple[int, ...]
    """The value of every joker, in the hands and in the pile, lowest first."""
    bet_markers: int
    """For each player on a track with bets."""
    lap_markers: Heap | None


def supplies(game: Game, players: int | None = None) -> Supplies:
    """What this many players need, or the most that the game allows."""
    counts = [players] if players else range(game.min_players, game.max_players + 1)
    players = players or game.max_players
    shared = game.tracks[0].shared
    seats = {corner for count in counts for corner in shared.seat_corners(count)} if shared else range(players)
    hand: collections.Counter[int] = collections.Counter()
    for track in game.tracks:
        hand |= collections.Counter(track.jokers)
    laps = game.win.count - 1 if isinstance(game.win, Laps) else 0  # the last lap wins, and needs no marker
    bet_squares = max(len(game.bet_squares(track)) for track in game.tracks)
    heaps = [(counter, _counter_heap(game, counter, players)) for counter in game.counters]
    return Supplies(
        players=players,
        seats=tuple(sorted(seats)),
        throwers=kit_throwers(game),
        counters=tuple((counter, heap) for counter, heap in heaps if heap.worth),
        jokers=tuple(sorted([*hand.elements()] * players + [*game.joker_pile])),
        bet_markers=min(bet_squares, MOST_BET_MARKERS),
        lap_markers=_heap(laps * players, players, 1) if laps else None,
    )


def _counter_heap(game: Game, counter: Counter, players: int) -> Heap:
    """Every player's stock and the bank's. The bank holds what it may have to pay out in one game."""
    if counter.topic:
        return Heap(players, {1: players})
    gains = [e.gain.count for e in game.all_effects() if e.gain and e.gain.counter == counter.key]
    if counter.total is not None and counter.total >= players * counter.start:
        return Heap(counter.total, {1: counter.total})
    if gains and isinstance(game.win, Amount) and game.win.counter == counter.key:
        worth = players * max(counter.start, game.win.count - 1) + max(gains)
    else:
        rounds = game.win.count if isinstance(game.win, Laps) else 3 if game.route(game.tracks[0]).is_ring else 1
        worth = players * (counter.start + rounds * _gain_in_a_round(game, counter, gains))
    amounts = [amount.count for amount in _amounts(game) if amount and amount.counter == counter.key]
    return _heap(worth, players, gcd(counter.start, *amounts) or 1)


def _gain_in_a_round(game: Game, counter: Counter, gains: list[int]) -> int:
    """A lucky player's gains: from every other square or card, each square that pays in passing, and some throws."""
    sure = [square.passing.gain for track in game.tracks for square in track.squares.values()]
    sure += [rule.effects.gain for track in game.tracks for rule in track.throws.values()] * 3
    landings = max(ceil(sum(gains) / 2), *gains) if gains else 0
    return landings + sum(gain.count for gain in sure if gain and gain.counter == counter.key)


def _amounts(game: Game) -> Iterator[Amount | None]:
    """Every sum that can change hands."""
    for effects in game.all_effects():
        yield from (effects.pay, effects.gain)
        if isinstance(effects.movement, Trap):
            yield effects.movement.fee
    for track in game.tracks:
        if isinstance(track.meet, Meeting):
            yield from (penalty.pay for penalty in (track.meet.they, track.meet.mover) if penalty)
        if track.bets:
            fees = (effects.may_bet.fee for effects in game.all_effects(track) if effects.may_bet)
            yield from (track.bets.stake, track.bets.collects, *(Amount(f, track.bets.stake.counter) for f in fees))
    for crossing in game.crossings:
        yield from (penalty.pay for penalty in crossing.meet.values())


def _heap(worth: int, players: int, step: int) -> Heap:
    """Single counters if they are few. Otherwise 1s, 5s, 10s, 50s and so on, from the largest that divides `step`."""
    if worth <= MOST_SINGLES:
        return Heap(worth, {1: worth})
    values = [first * 10**power for power in range(len(str(worth))) for first in (1, 5)]
    smallest = max(value for value in values if step % value == 0)
    pieces: dict[int, int] = {}
    left = worth
    for value in values[values.index(smallest) :]:
        if left <= 10 * players * value:
            pieces[value] = players * ceil(left / value / players)
            break
        pieces[value] = 5 * players
        left -= value * pieces[value]
    return Heap(worth, pieces)
