"""What pieces do to each other where a move ends: steps 5 and 6 of a turn, bets and crossings."""

from boardgen.engine.events import Bet, Caught, Freed, Met, Stayed
from boardgen.engine.route import Route, walk_back, wraps_after_jump
from boardgen.engine.state import UNTIL_FREED
from boardgen.engine.table import Player, Table
from boardgen.model.effects import GoTo, Penalty, SwapWith, Trap
from boardgen.model.track import Meeting, Track

BUMP = Penalty(movement=GoTo("start"))


def is_blocked(table: Table, route: Route) -> bool:
    """Whether `meet: block` forbids this move."""
    mover = table.mover
    if not route.moved or route.wins or route.square in mover.course.peaceful:
        return False
    if isinstance(route.last, SwapWith) and _leader(table, route):
        return False
    return any(other.track == mover.track for other in table.others_at(route.square))


def arrive(table: Table, route: Route, origin: int, origin_wraps: int) -> None:
    """Settle the end of a move that began on `origin`."""
    mover, square = table.mover, route.square
    course = mover.course
    if route.last is not None:
        if isinstance(route.last, Trap):
            _spring(table, route.last, origin, origin_wraps)
        elif leader := _leader(table, route):
            table.put(mover, leader.square, leader.wraps, "leader")
            table.put(leader, square, route.wraps, "leader")
            return
        else:
            table.tell(Stayed(square, "no_leader"))
    if not route.moved:
        return
    if table.bets and (bettor := table.bets.get((mover.track, square), mover.seat)) != mover.seat:
        assert course.track.bets
        table.tell(Bet(bettor, square, "hit"))
        table.pay(mover, course.track.bets.collects, table.players[bettor])
    if square in course.peaceful:
        return
    is_crossing = square in course.crossings
    if not (course.meets or is_crossing) or not (there := table.others_at(square)):
        return
    if course.meets:
        _meet(table, [other for other in there if other.track == mover.track], origin, origin_wraps)
    if is_crossing and mover.square == square:
        _cross(table)


def _leader(table: Table, route: Route) -> Player | None:
    rivals = [other for other in table.others() if other.track == table.mover.track and not other.held]
    best = max(rivals, key=lambda other: (other.wraps, other.square), default=None)
    return best if best and (best.wraps, best.square) > (route.wraps, route.square) else None


def _spring(table: Table, trap: Trap, origin: int, origin_wraps: int) -> None:
    mover = table.mover
    there = table.others_at(mover.square) if trap.rescue else []
    captives = [other for other in there if other.held and other.track == mover.track]
    for captive in captives:
        captive.held = 0
        table.tell(Freed(captive.seat, mover.square, "rescue"))
        if trap.fee:
            table.pay(captive, trap.fee)
        if trap.rescued == "swaps":
            table.put(captive, origin, captive.wraps + origin_wraps - mover.wraps, "rescue")
    if not (captives and trap.rescuer == "free"):
        mover.held = trap.turns or UNTIL_FREED
        table.tell(Caught(mover.seat, mover.square))


def _meet(table: Table, there: list[Player], origin: int, origin_wraps: int) -> None:
    mover = table.mover
    track = mover.course.track
    if not there:
        return
    if table.log is not None:
        table.log.append(Met(tuple(other.seat for other in there), mover.square))
    for other in there:
        if isinstance(track.meet, Meeting):
            _suffer(table, other, track.meet.they, mover)
        elif track.meet == "swap":
            table.put(other, origin, other.wraps + origin_wraps - mover.wraps, "swap")
        else:
            table.put(other, *sent_back(track, other.square, other.wraps, BUMP), "bump")
    if isinstance(track.meet, Meeting):
        _suffer(table, mover, track.meet.mover, *there)


def _cross(table: Table) -> None:
    """Where pieces of different tracks share a crossing, each pays its toll once, to the mover if it can."""
    mover = table.mover
    crossing, _ = mover.course.crossings[mover.square]
    others = table.others_at(mover.square) if crossing.meet else []
    if not others:
        return
    there = [mover, *others]
    liable = [player for player in there if player.course.track.key in crossing.meet]
    if not liable or all(other.track == mover.track for other in others):
        return
    table.tell(Met(tuple(other.seat for other in others), mover.square, crossing=True))
    for player in liable:
        payee = next(other for other in there if other.track != player.track)
        _suffer(table, player, crossing.meet[player.course.track.key], payee)


def _suffer(table: Table, player: Player, penalty: Penalty | None, *payees: Player) -> None:
    if penalty is None:
        return
    if penalty.pay:
        for payee in payees:
            table.pay(player, penalty.pay, payee)
    if penalty.miss_turns:
        table.add_missed_turns(player, penalty.miss_turns)
    if penalty.movement:
        table.put(player, *sent_back(player.course.track, player.square, player.wraps, penalty), "meeting")


def sent_back(track: Track, square: int, wraps: int, penalty: Penalty) -> tuple[int, int]:
    """The square and wraps of a piece after a penalty."""
    movement = penalty.movement
    if isinstance(movement, GoTo):
        return track.destination(movement, square), wraps_after_jump(track, square, wraps, movement)
    return walk_back(track, square, wraps, -movement.steps) if movement else (square, wraps)
