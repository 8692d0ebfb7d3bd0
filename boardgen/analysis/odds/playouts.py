"""Seeded games played one by one through the engine, for games that the tables cannot hold."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from random import Random
from typing import NamedTuple

from boardgen.analysis.odds.balance import balance_of
from boardgen.analysis.odds.clock import asking_squares, most_actions, seconds_for
from boardgen.analysis.odds.tally import NEVER, Tally
from boardgen.analysis.progress import Show, unseen, within
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.bots.choosers import Chooser, chooser
from boardgen.engine.actions import Action, Answer, Options, Roll
from boardgen.engine.journey import Journey
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import UNDER_WAY, Ending

_FEWEST_GAMES = 100
_MOST_GIVEN_UP = 100_000
"""How many actions may go into games that are given up, before sampling stops short of the margin."""
_MOST_WORK = 1_000_000
"""The same for all actions at one table, unless a number of games was asked for. If a tenth of it shows that the
margin cannot be had for so much, sampling stops there. A build gets no more than that tenth."""
_MANY_THROWS, _NEW_JOURNEY = 100_000, 5
"""With so many kinds of throw, most journeys are new, and each action is so many times the work."""
_MANY_OPTIONS, _HARD_CHOICE = 30, 300
"""A choice among so many options is the work of so many actions."""
_QUICK_PLAYERS = 40
"""For a build: the games at a table times its players."""
_FIRST_LOOK, _LAST_LOOK = 60, 420
"""The same for a mix of tracks, which is played until it is clearly uneven."""


def play_out_each(rules: Rules, seatings: Sequence[Seating], settings: Settings, show: Show) -> dict[Seating, Tally]:
    return {
        seats: play_out(rules, seats, settings, within(show, done / len(seatings), (done + 1) / len(seatings)))
        for done, seats in enumerate(seatings)
    }


def play_out(rules: Rules, seats: Sequence[int], settings: Settings, show: Show = unseen) -> Tally:
    """Play until there are enough games. The first n are the same whatever n comes to be."""
    tally, random = Tally(0), Random(f"{settings.seed} {list(seats)}")
    tally.player = "sensible" if settings.player == "best" else settings.player
    choose, made = chooser(tally.player, rules, random), [Counter[Journey]() for _ in rules.courses]
    work, weight = 0, _NEW_JOURNEY if rules.count_throws() > _MANY_THROWS else 1
    while not _is_enough(tally, rules, seats, settings) and not _is_too_much(work, tally, seats, settings):
        played = play_one(rules, seats, random, [choose] * len(seats), tally)
        work += weight * played.work
        show(_share_done(work, tally, seats, settings))
        for counts, journeys in zip(made, played.journeys, strict=True):
            counts.update(journeys)
    for track, counts in enumerate(made):
        for journey, times in counts.items():
            for square in journey.landings:
                tally.landings[track, square] += times
    return tally


def _share_done(work: int, tally: Tally, seats: Sequence[int], settings: Settings) -> float:
    of_margin = min(1.0, (settings.margin / tally.margin(len(seats))) ** 2)
    return min(of_margin, (tally.games or 0) / settings.games) if settings.games else max(of_margin, work / _MOST_WORK)


def _is_too_much(work: int, tally: Tally, seats: Sequence[int], settings: Settings) -> bool:
    if settings.games or work < _MOST_WORK / 10:
        return False
    return settings.depth == "quick" or work * (tally.margin(len(seats)) / settings.margin) ** 2 > _MOST_WORK


def _is_enough(tally: Tally, rules: Rules, seats: Sequence[int], settings: Settings) -> bool:
    games = tally.games or 0
    if tally.given_up * most_actions(rules, len(seats)) > _MOST_GIVEN_UP:
        return True
    if settings.depth == "quick" and len(set(seats)) > 1 and not rules.game.together:
        wins = [tally.share("win", seat) for seat in range(len(seats))]
        is_clear = games * len(seats) >= _FIRST_LOOK and balance_of(seats, wins, games) == "uneven"
        return is_clear or games * len(seats) >= _LAST_LOOK
    if settings.depth == "quick":
        return games * len(seats) >= _QUICK_PLAYERS
    has_played_enough = games >= max(_FEWEST_GAMES, settings.games or 0) and not games % 10
    return has_played_enough and tally.margin(len(seats)) <= settings.margin


def each_action(match: Match, random: Random, players: Sequence[Chooser]) -> Iterator[tuple[Options, Action]]:
    """Plays until the game ends or is given up, and after each action tells what it was picked from."""
    known, ladder = None, list[float]()
    for _ in range(most_actions(match.rules, len(players))):
        options = match.options()
        if options.chances is None:
            action = players[match.mover.number](match, options)
        else:
            if options is not known:  # mostly, the same dice are thrown again
                known, ladder = options, list(accumulate(options.chances[:-1]))
            action = options.actions[bisect(ladder, random.random())]
        match.apply(action)
        yield options, action
        if match.ending:
            return


class OneGame(NamedTuple):
    ending: Ending
    journeys: list[list[Journey]]
    """By track."""
    work: int
    """In actions. A decision in a move counts as many as that move has had, since it is played anew."""


def play_one(rules: Rules, seats: Sequence[int], random: Random, players: Sequence[Chooser], tally: Tally) -> OneGame:
    """Plays one game, and adds it to the tally, but for its landings."""
    match, journeys = Match(rules, rules.start(seats)), [list[Journey]() for _ in rules.courses]
    actions, work, track = list[Action](), 0, match.mover.track
    for options, action in each_action(match, random, players):
        actions.append(action)
        if match.made:
            journeys[track].append(match.made)
        elif match.phase in UNDER_WAY:
            work += 5 + 3 * len(match.decided)
        if not options.chances and len(options.actions) > _MANY_OPTIONS:
            work += _HARD_CHOICE
        track = match.mover.track
    counts, ending, takes = Counter(map(type, actions)), match.ending or NEVER, seconds_for(rules)
    for track, questions in enumerate(asking_squares(rules)):
        counts[Answer] += sum(each.moved and each.square in questions for each in journeys[track]) if questions else 0
    tally.games = (tally.games or 0) + 1
    tally.add(ending, [match.turns], [sum(takes[kind] * count for kind, count in counts.items())])
    tally.throws += counts[Roll]
    tally.stalemates += match.had_stalemate
    tally.chain_once += any(each.stopped_once for each in chain(*journeys))
    if tally.wants_example(ending):
        tally.examples.setdefault(ending, []).append(tuple(actions))
    return OneGame(ending, journeys, len(actions) + work)
