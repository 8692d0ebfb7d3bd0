"""Seeded games played one by one through the engine, for games that the tables cannot hold."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from boardgen.analysis.clock import SECONDS, most_actions, question_squares
from boardgen.analysis.settings import Settings
from boardgen.analysis.tally import NEVER, Tally
from boardgen.engine.match import Match
from boardgen.engine.players import Chooser, chooser
from boardgen.engine.route import Route
from boardgen.engine.rules import Rules

MARGIN = 0.02
_FEWEST_GAMES = 100
_MOST_GIVEN_UP = 100_000
"""How many actions may go into games that are given up, before sampling stops short of the margin."""
_QUICK_PLAYERS, _QUICK_MIXED_PLAYERS = 40, 270
"""For a build: the games at a table times its players. Mixed tables get more, as their odds go on the rule sheet."""


def play_out(rules: Rules, seats: Sequence[int], settings: Settings) -> Tally:
    """Play until there are enough games. The first n are the same whatever n comes to be."""
    tally, random = Tally(0), Random(f"{settings.seed} {list(seats)}")
    choose, routes = chooser(settings.player, rules, random), [Counter[Route]() for _ in rules.courses]
    while not _is_enough(tally, rules, seats, settings):
        _play_one(rules, seats, random, choose, tally, routes)
    for track, counts in enumerate(routes):
        for route, times in counts.items():
            for square in route.landings:
                tally.landings[track, square] += times
    return tally


def _is_enough(tally: Tally, rules: Rules, seats: Sequence[int], settings: Settings) -> bool:
    games = tally.games or 0
    if tally.given_up * most_actions(rules, len(seats)) > _MOST_GIVEN_UP:
        return True
    if settings.depth == "quick":
        return games * len(seats) >= (_QUICK_MIXED_PLAYERS if len(set(seats)) > 1 else _QUICK_PLAYERS)
    return games >= max(_FEWEST_GAMES, settings.games or 0) and not games % 10 and tally.margin(len(seats)) <= MARGIN


def _play_one(
    rules: Rules, seats: Sequence[int], random: Random, choose: Chooser, tally: Tally, routes: list[Counter[Route]]
) -> None:
    match, questions = Match(rules, rules.start(seats)), question_squares(rules)
    seconds, throws, once = 0, 0, False
    for _ in range(most_actions(rules, len(seats))):
        options, track = match.options(), match.mover.track
        if (chances := options.chances) is None:
            action = choose(match, options)
        else:
            left, at = random.random(), len(chances) - 1
            while at and (left := left - chances[at]) >= 0:
                at -= 1
            action = options.actions[at]
        match.apply(action)
        seconds += SECONDS[action.kind]
        throws += action.kind == "throw"
        if route := match.route:
            routes[track][route] += 1
            once |= route.stopped_once
            if route.square in questions[track] and route.moved:
                seconds += SECONDS["answer"]
        if match.ending:
            break
    tally.games = (tally.games or 0) + 1
    tally.add(match.ending or NEVER, match.turns, seconds)
    tally.throws += throws
    tally.stalemates += match.had_stalemate
    tally.chain_once += once
