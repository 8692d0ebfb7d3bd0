"""A trial is one throw. What hangs on the throws before it in a turn is pieced together here."""

from typing import NamedTuple

from boardgen.engine import events as e
from boardgen.engine.course import Course
from boardgen.model.dice import Throw
from boardgen.survey.reach import Reach
from boardgen.survey.sightings import Happening
from boardgen.survey.trials import Node, Outcome

_MANY = 3
"""So many throws in hand are taken never to run out."""


class _Gist(NamedTuple):
    """All that a throw means for the rest of its turn."""

    after: Node | None
    earned: int
    runs: Throw | None
    """The entry of `throws` that it counts for, if that has an `in_a_row`."""
    ends_run: bool
    loses: Happening | None
    """Why any throws in hand are lost."""


class _Moment(NamedTuple):
    node: Node
    is_extra: bool = False
    in_hand: int = 0
    run: tuple[Throw, int] | None = None


def follow_turns(reach: Reach, track: int) -> tuple[list[Outcome], set[Happening]]:
    """The outcomes of this track that some turn can come to, and what can become of its extra throws."""
    course, found = reach.rules.courses[track], set[Happening]()
    if not course.has_streaks and not any(each.roll_again for each in course.game.all_effects(course.track)):
        return list(reach.outcomes(track)), found
    # With several pawns the next throw can be any pawn's, so they are all taken to stand on one spot.
    anywhere = Node.all_in(reach.rules.start([track]))[0] if course.track.pieces_each > 1 else None
    gists: dict[Node, dict[_Gist, list[Outcome]]] = {}
    for outcome in reach.outcomes(track):
        gist = _gist(outcome, course)
        gist = gist._replace(after=anywhere) if anywhere else gist
        gists.setdefault(anywhere or outcome.before[0], {}).setdefault(gist, []).append(outcome)
    moments = [_Moment(node) for node in ([anywhere] if anywhere else _without_a_throw(reach, track))]
    known, come_to = set(moments), set[tuple[Node, _Gist]]()

    def come_upon(moment: _Moment) -> None:
        if moment not in known:
            known.add(moment)
            moments.append(moment)

    for now in moments:
        for gist in gists.get(now.node, ()):
            so_far = now.run[1] if now.run and now.run[0] == gist.runs else 0
            run = (gist.runs, so_far + 1) if gist.runs else None
            if gist.ends_run != _is_complete(run, course) and not now.node.pawn.held:
                continue
            come_to.add((now.node, gist))
            if gist.after:
                come_upon(_Moment(gist.after))
            if gist.after and not gist.ends_run and course.track.enter_tries > 1 and _is_waiting(gist.after, course):
                come_upon(_Moment(gist.after, run=run))
            throws = now.in_hand + gist.earned
            if gist.earned and now.is_extra:
                found.add("extra_earns_more")
            if gist.ends_run or not throws:
                continue
            if gist.earned and throws > 1:
                found.add("throws_add_up")
            if gist.loses:
                found.add(gist.loses)
            if gist.after and (not gist.loses or (anywhere and gist.loses == "stuck_loses_throws")):
                come_upon(_Moment(gist.after, True, _MANY if now.in_hand == _MANY else min(throws - 1, _MANY), run))
    return [outcome for node, gist in come_to for outcome in gists[node][gist]], found


def _without_a_throw(reach: Reach, track: int) -> set[Node]:
    """Where a pawn begins, and where the moves of others can leave it."""
    rules = reach.rules
    beginners = [rules.newcomer(track, ahead=ahead) for ahead in {0, *rules.game.head_start.values()}]
    nodes = set(Node.all_in(rules.position(beginners)))
    for outcome in reach.outcomes():
        others = zip(outcome.before[1:], outcome.after[1:], strict=True)
        nodes.update(after for before, after in others if after != before and after.track == track)
    return nodes


def _is_waiting(node: Node, course: Course) -> bool:
    """Whether it has yet to get out, so that another try can carry on a run."""
    return node.pawn.square == course.route.start


def _is_complete(run: tuple[Throw, int] | None, course: Course) -> bool:
    streak = run and course.track.throws[run[0]].streak
    return bool(run and streak and run[1] >= streak.times)


def _gist(outcome: Outcome, course: Course) -> _Gist:
    earned, runs, ends_run, misses = 0, None, False, False
    for event in outcome.events:
        match event:
            case e.Threw(faces=faces) if (entry := course.throw_entry(faces)) and entry[1].streak:
                runs = entry[0]
            case e.Replaced(by="in_a_row"):
                ends_run = True
            case e.EarnedThrows(throws=throws):
                earned += throws
            case e.MustMiss(seat=0):
                misses = True
    if outcome.ending:
        return _Gist(None, earned, runs, ends_run, None)
    after = outcome.after[0]
    loses: Happening | None = "stuck_loses_throws" if after.pawn.held else "missing_loses_throws" if misses else None
    return _Gist(after, earned, runs, ends_run, loses)
