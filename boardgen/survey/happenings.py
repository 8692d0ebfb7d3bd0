"""The corners of the rules that can come up in a game. A rule sheet's fine print tells these, and no others."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, get_args

from boardgen.engine import events as e
from boardgen.engine.course import Course
from boardgen.model.effects import GoTo, Move, MoveAgain
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.survey.surveyor import survey

Happening = Literal[
    "chain",  # a square, card or opening throw sends a pawn to a square with effects
    "floor",  # a walk backwards is longer than the way to the start
    "ends_on_start",
    "walks_back",
    "onward_is_back",  # `move_again: onward` goes backwards
    "jumps_over_passing",  # a jump misses a square that acts in passing
    "jumps_over_stop",
    "walk_loses_lap",
    "extra_throws_wait",  # more happens between earning an extra throw and taking it: another, or its loss
    "unmoved",  # an entry of `throws` acts, though the move could not be made
    "several_payees",  # a toll could go to more than one player
]


def can_happen(game: Game, track: Track, what: Happening) -> bool:
    """To a pawn of this track, with any allowed number of players."""
    return (track.key, what) in _all_that_can(game)


@lru_cache(maxsize=3)
def _all_that_can(game: Game) -> frozenset[tuple[str, Happening]]:
    reach = survey(game).at_any_table(game.max_players)
    if reach is None:
        return frozenset((track.key, what) for track in game.tracks for what in _not_ruled_out(game, track))
    courses = reach.rules.courses
    return frozenset(
        found
        for outcome in reach.outcomes()
        for found in happenings(outcome.events, [courses[node.track] for node in outcome.before])
    )


def happenings(events: Sequence[e.Event], courses: Sequence[Course]) -> Iterator[tuple[str, Happening]]:
    """What the events of one throw show, and to a pawn of which track. `courses` are by seat."""
    if threw := next((event for event in events if isinstance(event, e.Threw)), None):
        course = courses[threw.seat]
        yield from ((course.track.key, what) for what in (*_on_the_way(events, course), *_after(events, threw, course)))
        yield from _to_others(events, threw.seat, courses)


def _on_the_way(events: Sequence[e.Event], course: Course) -> Iterator[Happening]:
    track, moves = course.track, [event for event in events if isinstance(event, e.Walked | e.Jumped)]
    for step in moves:
        if isinstance(step, e.Walked):
            yield from _those({"floor": step.floored, "walks_back": step.steps < 0 or step.bounced})
            yield from _those({"walk_loses_lap": step.laps < 0})
        else:
            missed = [each for n, each in track.squares.items() if track.ring or step.origin < n < step.square]
            yield from _those({"jumps_over_passing": any(each.passing for each in missed)})
            yield from _those({"jumps_over_stop": any(each.stop for each in missed)})
    if moves and moves[-1].square == track.start:
        yield "ends_on_start"
    for acted, move in pairwise(event for event in events if isinstance(event, e.Step)):
        if isinstance(acted, e.Acted) and acted.effects.movement and isinstance(move, e.Walked | e.Jumped):
            reached = track.square(move.square)
            if (reached.effects or reached.sent_by) and not acted.effects.chain_never:
                yield "chain"
            if acted.effects.movement == MoveAgain("onward") and isinstance(move, e.Walked) and move.steps < 0:
                yield "onward_is_back"


def _after(events: Sequence[e.Event], threw: e.Threw, course: Course) -> Iterator[Happening]:
    kinds = {type(event) for event in events}
    ends_run = any(isinstance(event, e.Replaced) and event.by == "in_a_row" for event in events)
    earned = sum(event.throws for event in events if isinstance(event, e.EarnedThrows))
    entry = course.throw_entry(threw.faces)
    forfeited = entry is not None and entry[1].effects.roll_again and e.Caught in kinds
    if (earned > 1 or e.LostThrows in kinds or forfeited) and not ends_run:
        yield "extra_throws_wait"
    stayed = any(isinstance(event, e.Stayed) and event.why in ("enter", "overshoot", "blocked") for event in events)
    if entry and entry[1].effects and stayed and not ends_run and kinds.isdisjoint((e.Walked, e.Jumped)):
        yield "unmoved"


def _to_others(events: Sequence[e.Event], mover: int, courses: Sequence[Course]) -> Iterator[tuple[str, Happening]]:
    at_crossing: list[Course] = []
    for event in events:
        if isinstance(event, e.Met) and event.crossing:
            at_crossing = [courses[seat] for seat in (mover, *event.seats)]
        elif isinstance(event, e.Paid) and isinstance(event.payer, int) and isinstance(event.payee, int):
            if sum(course is not courses[event.payer] for course in at_crossing) > 1:
                yield courses[event.payer].track.key, "several_payees"
        elif isinstance(event, e.Put) and event.why == "meeting":
            found = _those({"floor": event.floored, "walk_loses_lap": event.laps < 0})
            yield from ((courses[event.seat].track.key, what) for what in found)


def _those(holds: dict[Happening, bool]) -> Iterable[Happening]:
    return [what for what in holds if holds[what]]


def _not_ruled_out(game: Game, track: Track) -> Iterable[Happening]:
    """For a game too large to survey: everything, but for what needs a key that the game lacks."""
    effects = list(game.all_effects(track))
    moves = any(isinstance(each.movement, GoTo | Move | MoveAgain) for each in effects)
    displaced = moves or track.finish == "bounce" or not isinstance(track.meet, str) or bool(game.crossings)
    needs: dict[Happening, bool] = {
        "chain": moves,
        "floor": displaced and not track.ring,
        "walks_back": displaced,
        "jumps_over_passing": moves,
        "jumps_over_stop": moves,
        "walk_loses_lap": displaced,
        "extra_throws_wait": any(each.roll_again for each in effects),
        "unmoved": track.finish == "exact" or track.meet == "block" or bool(track.enter_on),
        "several_payees": game.max_players > 2,
    }
    return [what for what in get_args(Happening) if needs.get(what, True)]
