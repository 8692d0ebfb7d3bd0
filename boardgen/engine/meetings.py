"""What pieces do to each other where a move ends: steps 5 and 6 of a turn."""

from boardgen.engine.events import Bet, Caught, Displacement, Freed, Met, Stayed
from boardgen.engine.journey import Journey, jump, walk_back
from boardgen.engine.state import UNTIL_FREED
from boardgen.engine.table import Piece, Table
from boardgen.model.effects import GoTo, Move, Penalty, SwapWith, Trap
from boardgen.model.track import Meeting

_Origin = tuple[int, int]
"""The square and the wraps that the moving piece threw from."""


def is_blocked(table: Table, journey: Journey) -> bool:
    """Whether `meet: block` forbids this move."""
    course = table.mover.course
    if not course.blocks or not journey.moved or journey.home or journey.square in course.peaceful:
        return False
    if isinstance(journey.last, SwapWith) and _leader(table, journey):
        return False
    return bool(_rivals(table, table.others_at(journey.square)))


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
    if course.meets and square not in course.peaceful and (there := table.others_at(square)):
        _meet(table, _rivals(table, there), origin)
    if square in course.tolls and piece.square == square:
        _cross(table)


def _rivals(table: Table, pieces: list[Piece]) -> list[Piece]:
    """Those of other players of the mover's track."""
    return [piece for piece in pieces if piece.course is table.mover.course and piece.owner is not table.mover]


def _leader(table: Table, journey: Journey) -> Piece | None:
    racing = [other for other in _rivals(table, table.others()) if not other.held and not other.course.is_home(other)]
    best = max(racing, key=lambda other: (other.wraps, other.square), default=None)
    return best if best and (best.wraps, best.square) > (journey.wraps, journey.square) else None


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
        square, wraps, left = walk_back(course.route, piece.square, piece.wraps, -movement.steps)
        table.put(piece, square, wraps, why, floored=left > 0)


def _send_to_origin(table: Table, other: Piece, origin: _Origin, why: Displacement) -> None:
    """It goes back the way that the mover came, and so over the line if the mover crossed it."""
    square, wraps = origin
    table.put(other, square, other.wraps + wraps - table.piece.wraps, why)
