"""Seeded games played one by one through the engine, for games that the tables cannot hold."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from operator import attrgetter
from random import Random

from boardgen.analysis.odds.clock import SECONDS, most_actions, question_squares
from boardgen.analysis.odds.tally import NEVER, Tally
from boardgen.analysis.settings import Settings
from boardgen.bots.sensible import Chooser, chooser
from boardgen.engine.match import Match
from boardgen.engine.route import Route
from boardgen.engine.rules import Rules
from boardgen.engine.state import Action

MARGIN = 0.02
_FEWEST_GAMES = 100
_MOST_GIVEN_UP = 100_000
"""How many actions may go into games that are given up, before sampling stops short of the margin."""
_MOST_WORK = 1_000_000
"""The same for all actions at one table, unless a number of games was asked for. If a tenth of it shows that the
margin cannot be had for so much, sampling stops there. A build gets no more than that tenth."""
_MANY_THROWS, _NEW_ROUTE = 100_000, 5
"""With so many kinds of throw, most routes are new, and each action is so many times the work."""
_QUICK_PLAYERS, _QUICK_MIXED_PLAYERS = 40, 270
"""For a build: the games at a table times its players. Mixed tables get more, as their odds go on the rule sheet."""


def play_out(rules: Rules, seats: Sequence[int], settings: Settings) -> Tally:
    """Play until there are enough games. The first n are the same whatever n comes to be."""
    tally, random = Tally(0), Random(f"{settings.seed} {list(seats)}")
    choose, routes = chooser(settings.player, rules, random), [Counter[Route]() for _ in rules.courses]
    work, weight = 0, _NEW_ROUTE if rules.count_throws() > _MANY_THROWS else 1
    while not _is_enough(tally, rules, seats, settings) and not _is_too_much(work, tally, seats, settings):
        work += weight * _play_one(rules, seats, random, choose, tally, routes)
    for track, counts in enumerate(routes):
        for route, times in counts.items():
            for square in route.landings:
                tally.landings[track, square] += times
    return tally


def _is_too_much(work: int, tally: Tally, seats: Sequence[int], settings: Settings) -> bool:
    if settings.games or work < _MOST_WORK / 10:
        return False
    return settings.depth == "quick" or work * (tally.margin(len(seats)) / MARGIN) ** 2 > _MOST_WORK


def _is_enough(tally: Tally, rules: Rules, seats: Sequence[int], settings: Settings) -> bool:
    games = tally.games or 0
    if tally.given_up * most_actions(rules, len(seats)) > _MOST_GIVEN_UP:
        return True
    if settings.depth == "quick":
        return games * len(seats) >= (_QUICK_MIXED_PLAYERS if len(set(seats)) > 1 else _QUICK_PLAYERS)
    return games >= max(_FEWEST_GAMES, settings.games or 0) and not games % 10 and tally.margin(len(seats)) <= MARGIN


@lru_cache(maxsize=256)
def _ladder(chances: tuple[float, ...]) -> list[float]:
    """The chances summed from the last backwards, to pick one by bisection."""
    return list(accumulate(chances[:0:-1]))


def _play_one(
    rules: Rules, seats: Sequence[int], random: Random, choose: Chooser, tally: Tally, routes: list[Counter[Route]]
) -> int:
    """Returns the work done, in actions. An answer or card counts as many as its move has had, as it is played anew."""
    match, made = Match(rules, rules.start(seats)), [list[Route]() for _ in rules.courses]
    kinds, redone, chance = list[str](), 0, random.random
    known, actions, ladder = None, tuple[Action, ...](), list[float]()
    for _ in range(most_actions(rules, len(seats))):
        options, track = match.options(), match.mover.track
        if options is not known and options.chances:  # mostly, the same dice are thrown again
            known, actions, ladder = options, options.actions, _ladder(options.chances)
        action = actions[~bisect(ladder, chance())] if options is known else choose(match, options)
        match.apply(action)
        kinds.append(action.kind)
        if match.route:
            made[track].append(match.route)
        elif match.faces:
            redone += 5 + 3 * len(match.draws)
        if match.ending:
            break
    counts = Counter(kinds)
    for track, questions in enumerate(question_squares(rules)):
        routes[track].update(made[track])
        counts["answer"] += sum(route.moved and route.square in questions for route in made[track]) if questions else 0
    tally.games = (tally.games or 0) + 1
    tally.add(match.ending or NEVER, match.turns, sum(SECONDS[kind] * count for kind, count in counts.items()))
    tally.throws += counts["throw"]
    tally.stalemates += match.had_stalemate
    tally.chain_once += any(map(attrgetter("stopped_once"), chain(*made)))
    return len(kinds) + redone
