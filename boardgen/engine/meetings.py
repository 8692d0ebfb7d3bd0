"""What pieces do to each other where a move ends: steps 5 and 6 of a turn."""

from boardgen.engine.events import Bet, Caught, Displacement, Freed, Met, Obstacle, Stayed
from boardgen.engine.journey import Journey, jump, walk_back
from boardgen.engine.state import UNTIL_FREED
from boardgen.engine.table import Piece, Table
from boardgen.model.effects import GoTo, Move, Penalty, SwapWith, Trap
from boardgen.model.track import Meeting

_Origin = tuple[int, int]
"""The square and the wraps that the moving piece threw from."""


def obstacle(table: Table, journey: Journey) -> Obstacle | None:
    """What forbids this move, if anything."""
    course, square = table.mover.course, journey.square
    track = course.track
    if not course.obstructs or not journey.moved:
        return None
    if track.blockade and table.is_blockaded(journey.trodden):
        return "blockade"
    is_apart = square in track.home or (track.own_pieces == "block" and square != track.start)
    is_guarded = course.blocks or bool(track.protected)
    if (journey.home and not track.home) or not (is_apart or is_guarded):
        return None
    if isinstance(journey.last, SwapWith) and _leader(table, journey):
        return None
    there = table.others_at(square)
    if is_apart and any(other.owner is table.mover for other in there):
        return "own"
    for rival in _rivals(table, there):
        if rival.square in track.protected:
            return "protected"
        if course.blocks and rival.square not in course.peaceful:
            return "blocked"
    return None


def arrive(table: Table, journey: Journey, origin: _Origin) -> None:
    """Settle the end of a move that began on `origin`."""
    piece, course, square = table.piece, table.mover.course, journey.square
    if isinstance(journey.last, Trap):
        _spring(table, journey.last, origin)
    elif isinstance(journey.last, SwapWith):
        if leader := _leader(table, journey):
            table.put(piece, leader.square, leader.wraps, "leader")
            table.put(leader, square, journey.wraps, "leader")
            return
        table.tell(Stayed, square, "no_leader")
    if not journey.moved:
        return
    if course.track.bets and (bettor := table.bettor_at(square)) and bettor is not table.mover:
        table.tell(Bet, bettor.number, square, "hit")
        table.pay(table.mover, course.track.bets.collects, bettor)
    if course.meets and (there := table.others_at(square)):
        _meet(table, [rival for rival in _rivals(table, there) if rival.square not in course.peaceful], origin)
    if square in course.tolls and piece.square == square:
        _cross(table)


def _rivals(table: Table, pieces: list[Piece]) -> list[Piece]:
    """Those of other players of the mover's track."""
    return [piece for piece in pieces if piece.course is table.mover.course and piece.owner is not table.mover]


def _leader(table: Table, journey: Journey) -> Piece | None:
    racing = [other for other in _rivals(table, table.others()) if not other.held and not other.course.is_home(other)]
    progress = table.mover.course.route.progress
    best = max(racing, key=lambda other: (other.wraps, progress[other.square]), default=None)
    return best if best and (best.wraps, progress[best.square]) > (journey.wraps, progress[journey.square]) else None


def _spring(table: Table, trap: Trap, origin: _Origin) -> None:
    piece = table.piece
    there = table.others_at(piece.square) if trap.rescue else []
    captives = [other for other in there if other.held and other.course is piece.course]
    for captive in captives:
        captive.held = 0
        table.tell(Freed, captive.owner.number, piece.square, "rescue")
        if trap.fee:
            table.pay(captive.owner, trap.fee)
        if trap.rescued == "swaps":
            _send_to_origin(table, captive, origin, "rescue")
    if not (captives and trap.rescuer == "free"):
        piece.held = trap.turns + 1 if trap.turns else UNTIL_FREED  # the present turn is counted off when it ends
        table.tell(Caught, piece.owner.number, piece.square)


def _meet(table: Table, there: list[Piece], origin: _Origin) -> None:
    piece, meet = table.piece, table.mover.course.track.meet
    if not there:
        return
    table.tell(Met, tuple(other.owner.number for other in there), piece.square)
    for other in there:
        if isinstance(meet, Meeting):
            _suffer(table, other, meet.they, piece)
        elif meet == "swap":
            _send_to_origin(table, other, origin, "swap")
        else:
            _send(table, other, GoTo("start"), "bump")
    if isinstance(meet, Meeting):
        _suffer(table, piece, meet.mover, *there)


def _cross(table: Table) -> None:
    """Where pieces of different tracks share a crossing, each that is not safe there pays its toll once."""
    piece = table.piece
    tolls, others = piece.course.tolls[piece.square], table.others_at(piece.square)
    if all(other.course is piece.course for other in others):
        return
    there = [piece, *others]
    liable = [each for each in there if each.course.track.key in tolls and each.square not in each.course.safe]
    if liable:
        table.tell(Met, tuple(other.owner.number for other in others), piece.square, crossing=True)
    for each in liable:
        payee = next(other for other in there if other.course is not each.course)
        _suffer(table, each, tolls[each.course.track.key], payee)


def _suffer(table: Table, piece: Piece, penalty: Penalty | None, *payees: Piece) -> None:
    if penalty is None:
        return
    if penalty.pay:
        for payee in payees:
            table.pay(piece.owner, penalty.pay, payee.owner)
    if penalty.miss_turns:
        table.add_missed_turns(piece.owner, penalty.miss_turns)
    if penalty.movement:
        _send(table, piece, penalty.movement, "meeting")


def _send(table: Table, piece: Piece, movement: GoTo | Move, why: Displacement) -> None:
    course = piece.course
    if isinstance(movement, GoTo):
        table.put(piece, *jump(course.track, course.route, piece.square, piece.wraps, movement), why)
    else:
        trail, wraps = walk_back(course.route, piece.square, piece.wraps, -movement.steps)
        table.put(piece, trail[-1] if trail else piece.square, wraps, why, floored=len(trail) < -movement.steps)


def _send_to_origin(table: Table, other: Piece, origin: _Origin, why: Displacement) -> None:
    """It goes back the way that the mover came, and so over the line if the mover crossed it."""
    square, wraps = origin
    table.put(other, square, other.wraps + wraps - table.piece.wraps, why)
