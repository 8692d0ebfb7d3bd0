"""What the events of one throw show of the rules."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, get_args

from boardgen.engine import events as e
from boardgen.engine.course import Course
from boardgen.engine.journey import walk_back
from boardgen.model.dice import ToColor, ToSquare, WordFace
from boardgen.model.effects import GoTo, Move, MoveAgain
from boardgen.model.track import Meeting, Track
from boardgen.survey.trials import Outcome

Happening = Literal[
    # Throwing. In brackets is what a happening can be about.
    "throws_from",  # (square)
    "lays_joker",
    "throws_zero",
    "waits_to_enter",
    "stays_on_start",
    "walks_from_start",
    "first_throw",  # (throw)
    "from_start",  # (throw)
    "in_a_row",  # (throw)
    "throw_acts",  # (throw) its entry of `throws`
    "unmoved",  # (throw) that entry acts, though the move could not be made
    "throw_forfeited",  # (throw) that entry does not act, since the pawn is caught
    "two_offers",  # (throw) that entry is optional, and so was something in its move
    "shows",  # (face) one that is a word
    "runs_out_of_color",  # (how many the face asks for)
    "picture_leads_back",
    "rivals_throw",  # (throw)
    "rival_advances",
    # Moving
    "passes",  # (square)
    "stops",  # (square)
    "lands",  # (square) and its usual effects act
    "sent",  # (square and sender) an entry of `sent_by` counts
    "ends_on",  # (square)
    "acts_again",  # the square that the pawn threw from
    "chain",  # a square, card or opening throw sends a pawn to a square that acts in its turn
    "chain_cut",  # or that would, but for `chain: never`
    "once",
    "moves_on",  # the square where the throw's walk ends sends the pawn elsewhere
    "floor",  # a walk backwards is longer than the way to the start
    "walks_back",
    "onward_is_back",  # (square) `move_again: onward` goes backwards
    "jumps_over",  # (square) one that stops pawns or acts in passing
    "jumps_back",  # to a square that is less far ahead
    "asks",
    "draws",  # (deck)
    # Side paths
    "takes_path",  # (path)
    "chooses_way",
    "choose_later",  # at the fork that the pawn threw from
    "way_closed",  # one would overshoot the finish
    "back_on_path",
    "back_at_join",  # a walk backwards leaves a square where a path ends
    # The finish, and laps
    "finishes",
    "overshoots",
    "bounce_acts",  # a square acts on a pawn that has bounced
    "put_on_finish",
    "loses_lap",
    "owes_lap",  # a pawn falls behind its start
    "put_loses_lap",
    "put_gains_lap",
    "start_keeps_laps",
    # Traps and company
    "caught",  # (square)
    "rescued",  # (square)
    "throws_free",  # (square)
    "meets",  # `meet` applies
    "own_in_the_way",
    "blockaded",
    "protects",  # (square, as its own pawn counts it)
    "put_on_rule",  # a meeting puts a pawn on a square with effects
    "swapped_ahead",  # `meet: swap` takes the other pawn forward
    "swaps_with_leader",
    "no_leader",
    "toll",  # (crossing)
    "toll_when_stuck",  # (crossing) a toll is due while any pawn there is stuck
    "toll_frees",  # (crossing)
    "collects_toll",  # (square)
    "several_payees",  # (crossing) a toll could go to more than one player
    # Counters, jokers, bets and turns
    "pays_bank",
    "pays_player",
    "gains",  # (counter)
    "takes_joker",
    "may_bet",
    "bet_fee",
    "may_take_bets",
    "bet_hit",
    "accepts_throws",  # extra ones that were optional
    "throws_add_up",
    "extra_earns_more",
    "stuck_loses_throws",
    "missing_loses_throws",
]
Sighting = tuple[str, Happening, Hashable]
"""The track of the pawn that it happens to, what happens, and what that is about, if anything."""

_Seen = Iterator[tuple[Happening, Hashable]]
_FORBIDDEN = ("enter", "overshoot", *get_args(e.Obstacle))
_STAYS: dict[str, Happening] = {
    "enter": "waits_to_enter",
    "overshoot": "overshoots",
    "blocked": "meets",
    "own": "own_in_the_way",
    "blockade": "blockaded",
    "zero": "throws_zero",
    "once": "once",
    "no_leader": "no_leader",
}


def sightings(outcome: Outcome, courses: Sequence[Course]) -> Iterator[Sighting]:
    """`courses` are by seat."""
    if threw := next((event for event in outcome.events if isinstance(event, e.Threw)), None):
        course = courses[0]
        ways = _on_the_way(outcome, threw, course), _at_forks(outcome, course)
        for seen in (_of_the_throw(outcome, threw, course), _of_the_face(outcome, threw, course), *ways):
            yield from ((course.track.key, what, about) for what, about in seen)
        for seat, what, about in (*_to_anyone(outcome, courses), *_at_a_crossing(outcome, courses)):
            yield courses[seat].track.key, what, about


def _of_the_throw(outcome: Outcome, threw: e.Threw, course: Course) -> _Seen:
    events, origin = outcome.events, outcome.before[0].pawn.square
    kinds = set(map(type, events))
    replaced = next((event for event in events if isinstance(event, e.Replaced)), None)
    yield "throws_from", origin
    moves = [event for event in events if isinstance(event, e.Walked | e.Jumped)]
    if origin == course.route.start and (not moves or moves[-1].square == origin):
        yield "stays_on_start", None
    if any(isinstance(each, e.Stayed) and each.why == "protected" for each in events):
        yield from (("protects", node.pawn.square) for node in outcome.before[1:])
    offers = [event for event in events if isinstance(event, e.Offered)]
    if any(offer.taken and offer.effects.roll_again for offer in offers):
        yield "accepts_throws", None
    if threw.joker:
        yield "lays_joker", None
    if replaced:
        yield replaced.by, replaced.throw
    elif origin == course.route.start and e.Walked in kinds:
        yield "walks_from_start", None
    if replaced and replaced.by == "in_a_row":
        return
    if not (entry := course.throw_entry(threw.faces)):
        return
    throw, effects = entry[0], entry[1].effects
    if len(offers) > 1 and offers[-1].effects is effects:
        yield "two_offers", throw
    if any(isinstance(event, e.Acted) and event.how == "throw" and event.effects is effects for event in events):
        yield "throw_acts", throw
        stayed = any(isinstance(each, e.Stayed) and each.why in _FORBIDDEN for each in events)
        if stayed and kinds.isdisjoint((e.Walked, e.Jumped)):
            yield "unmoved", throw
    elif e.Caught in kinds:
        yield "throw_forfeited", throw
        if effects.roll_again:
            yield "stuck_loses_throws", None


def _of_the_face(outcome: Outcome, threw: e.Threw, course: Course) -> _Seen:
    if isinstance(threw.faces[0], WordFace):
        yield "shows", threw.faces[0]
    for event in outcome.events:
        if isinstance(event, e.RivalMoved) and event.steps > 0:
            yield "rival_advances", None
            yield from (
                ("rivals_throw", each) for each in course.rivals_throws if event.instead and each.matches(threw.faces)
            )


def _by_word(step: e.Step, word: ToColor | ToSquare, course: Course) -> _Seen:
    """For a step that goes by the face that was thrown."""
    track, route = course.track, course.route
    match step, word:
        case e.Jumped(origin, square), ToSquare() if route.gap(origin, square) < 0:
            yield "picture_leads_back", None
        case e.Stayed(why="overshoot"), ToColor(times=times):
            yield "runs_out_of_color", times
        case e.Walked(origin, square, over=over), ToColor(color, times=times) if square == route.finish:
            if sum(track.colors.get(each) == color for each in over or range(origin + 1, square + 1)) < times:
                yield "runs_out_of_color", times


def _on_the_way(outcome: Outcome, threw: e.Threw, course: Course) -> _Seen:
    word = course.track.words.get(threw.faces[0]) if isinstance(threw.faces[0], WordFace) else None
    steps = [event for event in outcome.events if isinstance(event, e.Step)]
    steps = [step for step in steps if not isinstance(step, e.TookWay | e.Offered)]
    origin, cause, square = outcome.before[0].pawn.square, None, None
    for at, step in enumerate(steps):
        if word and (cause is None or isinstance(cause.effects.movement, MoveAgain)):
            yield from _by_word(step, word, course)
            if isinstance(step, e.Stayed) and step.why in ("overshoot", "zero"):
                continue
        match step:
            case e.Stayed(why=why) if why in _STAYS:
                yield _STAYS[why], None
            case e.Answered():
                yield "asks", None
            case e.Drew(deck):
                yield "draws", deck
            case e.Acted(number, effects, how):
                if how == "passed":
                    yield "passes", number
                else:
                    cause = step
                if effects.may_bet and course.bets:
                    yield "may_bet", None
                    if effects.may_bet.fee:
                        yield "bet_fee", None
                if effects.may_take_bets:
                    yield "may_take_bets", None
            case e.Walked() | e.Jumped():
                later = (each for each in steps[at + 1 :] if not (isinstance(each, e.Acted) and each.how == "passed"))
                acts = isinstance(then := next(later, None), e.Acted) and then.how == "landed"
                yield from _walk(step, cause, course) if isinstance(step, e.Walked) else _jump(step, cause, course)
                if then or not outcome.ending:
                    yield from _arrival(step, cause, acts, course)
                if acts and step.square == origin:
                    yield "acts_again", None
                if square is not None:
                    yield "moves_on", None
                if step.laps < 0:
                    yield "loses_lap", None
                if cause and cause.effects.movement == GoTo("start") and outcome.after[0].pawn.wraps > 0:
                    yield "start_keeps_laps", None
                square = step.square
    if square is None:
        return
    if square == course.route.finish or square in course.track.home:
        yield "finishes", None
    elif not outcome.ending and (square, outcome.after[0].pawn.wraps) != outcome.before[0].pawn[:2]:
        yield "ends_on", square


def _at_forks(outcome: Outcome, course: Course) -> _Seen:
    track, route, choices = course.track, course.route, 0
    for event in outcome.events if track.paths else ():
        if isinstance(event, e.TookWay):
            choices += event.chosen
            if event.chosen and event.square == outcome.before[0].pawn.square:
                yield "choose_later", None
            if event.path:
                yield "takes_path", event.path
            if event.chosen:
                yield "chooses_way", None
        elif isinstance(event, e.Walked):
            left = (event.origin, *event.over)[:-1]
            forth = left.index(track.length) if event.bounced else len(left) if event.steps > 0 else 0
            ways = [len(route.ways(square, begins=not at)) for at, square in enumerate(left[:forth])]
            if track.finish == "exact" and (sum(each > 1 for each in ways) > choices or max(ways, default=0) > 2):
                yield "way_closed", None
            yield from ((what, None) for what in _backing(left[forth:], track))
            choices = 0


def _walk(walk: e.Walked, cause: e.Acted | None, course: Course) -> _Seen:
    route = course.route
    if walk.floored:
        yield "floor", None
    if walk.stopped:
        yield "stops", walk.square
    if walk.steps < 0 or walk.bounced:
        yield "walks_back", None
    if walk.bounced or (walk.square == route.finish and walk.steps > (len(walk.over) or walk.square - walk.origin)):
        yield "overshoots", None
    if walk.steps < 0 and cause and cause.effects.movement == MoveAgain("onward"):
        yield "onward_is_back", walk.origin


def _jump(jump: e.Jumped, cause: e.Acted | None, course: Course) -> _Seen:
    track, gap = course.track, course.route.gap
    if cause and cause.effects.movement == GoTo(jump.square) and gap(jump.origin, jump.square) < 0:
        yield "jumps_back", None
    for number, square in track.squares.items():
        if (square.stop or square.passing) and (track.ring or gap(jump.origin, number) > 0 < gap(number, jump.square)):
            yield "jumps_over", number


def _arrival(move: e.Walked | e.Jumped, cause: e.Acted | None, acts: bool, course: Course) -> _Seen:
    track, reached = course.track, course.track.square(move.square)
    if cause and track.chain == "never" and reached.effects and not cause.effects.chain_never:
        yield "chain_cut", None
    if cause and cause.square in reached.sent_by:
        if acts or not (reached.sent_by[cause.square] or cause.effects.chain_never or track.chain == "never"):
            yield "sent", (move.square, cause.square)
    elif acts:
        yield "lands", move.square
    if acts and cause:
        yield "chain", None
    if acts and isinstance(move, e.Walked) and move.bounced:
        yield "bounce_acts", None


def _to_anyone(outcome: Outcome, courses: Sequence[Course]) -> Iterator[tuple[int, Happening, Hashable]]:
    for event in outcome.events:
        match event:
            case e.Paid("bank", int(seat), amount):
                yield seat, "gains", amount.counter
            case e.Paid(int(seat), payee):
                yield seat, "pays_player" if isinstance(payee, int) else "pays_bank", None
            case e.GotJoker(seat):
                yield seat, "takes_joker", None
            case e.Caught(seat, square):
                yield seat, "caught", square
            case e.Freed(seat, square, by) if by != "turns":
                yield seat, "rescued" if by == "rescue" else "throws_free", square
            case e.Met(crossing=False):
                yield 0, "meets", None
            case e.Bet(what="hit"):
                yield 0, "bet_hit", None
            case e.Put(seat):
                yield from ((seat, what, None) for what in _backs_along_paths(event, courses[seat]))
                yield from ((seat, what, None) for what in _put(event, outcome.after[seat].pawn.wraps, courses[seat]))
    for seat, node in enumerate(outcome.after):
        if node != outcome.before[seat] and courses[seat].route.laps_done(node.pawn.square, node.pawn.wraps) < 0:
            yield seat, "owes_lap", None


def _backs_along_paths(put: e.Put, course: Course) -> Iterator[Happening]:
    """A penalty's steps backwards follow the same edges as a walk's."""
    track = course.track
    if put.why != "meeting" or not track.paths:
        return
    sides = [track.meet.they, track.meet.mover] if isinstance(track.meet, Meeting) else []
    for penalty in (*sides, course.tolls.get(put.origin, {}).get(track.key)):
        if penalty and isinstance(penalty.movement, Move):
            trail = [put.origin, *walk_back(course.route, put.origin, 0, -penalty.movement.steps)[0]]
            yield from _backing(trail[:-1], track) if trail[-1] == put.square else ()


def _backing(left: Sequence[int], track: Track) -> Iterator[Happening]:
    """For a walk backwards that leaves these squares."""
    if any(map(track.path_of, left)):
        yield "back_on_path"
    if any(path.join in left for path in track.paths):
        yield "back_at_join"


def _put(put: e.Put, wraps: int, course: Course) -> list[Happening]:
    if put.why == "leader":
        return ["swaps_with_leader"]
    holds: dict[Happening, bool] = {
        "floor": put.floored,
        "put_loses_lap": put.laps < 0,
        "put_gains_lap": put.laps > 0,
        "swapped_ahead": put.why == "swap" and _is_ahead(put, course),
        "put_on_finish": put.square == course.route.finish,
        "put_on_rule": put.why != "rescue" and bool(course.track.square(put.square).effects),
        "start_keeps_laps": put.why in ("bump", "meeting") and put.square == course.route.start and wraps > 0,
    }
    return [what for what in holds if holds[what]]


def _is_ahead(put: e.Put, course: Course) -> bool:
    """A ring has no front."""
    return not course.track.ring and course.route.gap(put.origin, put.square) > 0


def _at_a_crossing(outcome: Outcome, courses: Sequence[Course]) -> Iterator[tuple[int, Happening, Hashable]]:
    events = outcome.events
    for at, met in enumerate(events):
        if isinstance(met, e.Met) and met.crossing and (crossing := courses[0].route.crossing(met.square)):
            stuck = {seat for seat in met.seats if outcome.before[seat].pawn.held}
            stuck |= {event.seat for event in events if isinstance(event, e.Caught)}
            stuck -= {event.seat for event in events if isinstance(event, e.Freed) and event.by == "rescue"}
            for event in events[at + 1 :]:
                match event:
                    case e.Paid(int(seat), int()) | e.MustMiss(seat) | e.Put(seat):
                        yield seat, "toll", crossing.key
                        if isinstance(event, e.Paid) and isinstance(payee := event.payee, int) and payee:
                            yield payee, "collects_toll", outcome.before[payee].pawn.square
                        if stuck:
                            yield seat, "toll_when_stuck", crossing.key
                        if seat in stuck and isinstance(event, e.Put):
                            yield seat, "toll_frees", crossing.key
                        payees = sum(courses[other] is not courses[seat] for other in (0, *met.seats))
                        if isinstance(event, e.Paid) and payees > 1:
                            yield seat, "several_payees", crossing.key
