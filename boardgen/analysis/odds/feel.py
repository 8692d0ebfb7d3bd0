"""How a game feels to play: changes of the lead, comebacks and waiting, counted in seeded games."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from boardgen.analysis.odds.playouts import each_action
from boardgen.analysis.odds.tally import seat_names
from boardgen.analysis.report import Feel
from boardgen.analysis.settings import Settings
from boardgen.bots.choosers import Chooser, chooser
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.table import Seat

LONG_WAIT = 5
_MOST_GAMES, _FEWEST_GAMES, _MOST_TURNS = 600, 40, 10_000


_Turn = tuple[int, bool]
"""The seat, and whether it only waited."""


class _Story(NamedTuple):
    turns: list[_Turn]
    standings: list[list[float]]
    """After each round but the last."""
    winners: tuple[int, ...]


def measure_feel(rules: Rules, seats: Sequence[int], settings: Settings) -> Feel | None:
    """None if no game ends."""
    random, stories, turns = Random(f"{settings.seed} feel"), list[_Story](), 0
    choose = chooser(settings.player, rules, random)
    while len(stories) < _MOST_GAMES and turns < _MOST_TURNS * (1 if len(stories) >= _FEWEST_GAMES else 2):
        story, has_ended = _play(rules, seats, random, choose)
        turns += max(len(story.turns), 0 if has_ended else _MOST_TURNS // 10)
        stories += [story] * has_ended
    if not stories:
        return None
    is_race = len(seats) > 1 and not rules.game.together
    waits = [sum([waited for _, waited in story.turns]) for story in stories]
    length = _mean([len(story.turns) for story in stories])
    waiting = _mean(waits) / length
    samples: dict[str, Sequence[float]] = {
        "lead_changes": [_lead_changes(story) for story in stories] if is_race else [],
        "comeback": [won for story in stories for won in _comeback(story)] if is_race else [],
        "waiting": [(n - waiting * len(story.turns)) / length for n, story in zip(waits, stories, strict=True)],
        "long_wait": [_has_long_wait(story) for story in stories],
    }
    return Feel(
        players=len(seats),
        seats=seat_names(rules, seats),
        games=len(stories),
        lead_changes=_mean(samples["lead_changes"]) if is_race else None,
        comeback=_mean(samples["comeback"]) if samples["comeback"] else None,
        waiting=waiting,
        long_wait=_mean(samples["long_wait"]),
        margins={name: 1.96 * float(np.std(each)) / sqrt(len(each)) for name, each in samples.items() if each},
    )


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _play(rules: Rules, seats: Sequence[int], random: Random, choose: Chooser) -> tuple[_Story, bool]:
    match, turns, standings = Match(rules, rules.start(seats)), list[_Turn](), list[list[float]]()
    seat, rival, has_moved = 0, 0, False
    for _ in each_action(match, random, [choose] * len(seats)):
        has_moved |= match.rival != rival or (match.made is not None and bool(match.made.landings))
        if match.turns > len(turns):
            turns.append((seat, not has_moved))
            if match.ending:
                return _Story(turns, standings, match.ending.winners), match.ending.kind not in ("held", "endless")
            if match.mover.number <= seat:
                standings.append([_standing(rules, each) for each in match.seats])
            seat, rival, has_moved = match.mover.number, match.rival, False
    return _Story(turns, standings, ()), False


def _standing(rules: Rules, seat: Seat) -> float:
    """The counters that win, or else the share of the way that is done."""
    if rules.goal or rules.badges:
        return sum(seat.purse[counter] for counter in rules.badges) + (seat.purse[rules.goal[0]] if rules.goal else 0)
    progress, length, done = seat.course.route.progress, seat.course.track.length, 0.0
    for piece in seat.pieces:
        done += progress[piece.square] + piece.wraps * length
    return done / length / len(seat.pieces)


def _alone_with(standings: list[float], value: float) -> list[int]:
    return [standings.index(value)] if standings.count(value) == 1 else []


def _lead_changes(story: _Story) -> int:
    leaders = [seat for each in story.standings for seat in _alone_with(each, max(each))]
    return sum(one != other for one, other in pairwise([*leaders, *(story.winners if len(story.winners) == 1 else ())]))


def _comeback(story: _Story) -> Iterator[bool]:
    """Nothing, unless one player is last at half-time."""
    if story.standings:
        half_time = story.standings[(len(story.standings) + 1) // 2 - 1]
        yield from (seat in story.winners for seat in _alone_with(half_time, min(half_time)))


def _has_long_wait(story: _Story) -> bool:
    running: dict[int, int] = {}
    for seat, waited in story.turns:
        running[seat] = running.get(seat, 0) + 1 if waited else 0
        if running[seat] >= LONG_WAIT:
            return True
    return False
