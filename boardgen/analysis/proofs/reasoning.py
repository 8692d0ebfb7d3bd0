"""Verdicts for any number of players, argued from one piece's moves and from how many pieces the traps can hold."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import chain
from math import inf

from boardgen.analysis.odds.tables import TooBig
from boardgen.analysis.proofs.reach import MOST_ROUTES, WON, Node, Reach
from boardgen.engine.rules import Rules
from boardgen.engine.state import Piece
from boardgen.model.effects import Amount, Ask, Draw, Effects, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.track import Meeting

_KNOWN_EFFECTS = {"pay", "gain", "take_pot", "gain_joker", "miss_turns", "roll_again", "if_alone"}
_KNOWN_EFFECTS |= {"may_take_bets", "may_bet", "movement", "chain_never", "where"}
_KNOWN_MOVEMENTS = (GoTo, Move, MoveAgain, Trap, Ask, Draw, SwapWith)
"""What `nobody_wins` takes account of. Anything else might be a way to win, so it then proves nothing."""


class Proofs:
    def __init__(self, rules: Rules, alone: bool) -> None:
        self.rules, self.alone = rules, alone
        if rules.count_throws() > MOST_ROUTES:
            raise TooBig("one piece alone has too many different moves")
        self.reaches = [Reach(rules, course, alone) for course in rules.courses]
        ends_game = rules.game.stalemate == "draw"
        self.hopeful = [
            reach.steps_to([WON, *(reach.held_for_good() if ends_game else ()), *chain(*reach.loops.values())])
            for reach in self.reaches
        ]
        """By track: the nodes from which a piece might yet end the game, if only in an endless move."""
        self.doubtful = [reach.nodes - set(reach.steps_to([WON], reach.own_edges)) for reach in self.reaches]
        """By track: the nodes from which a piece cannot be sure of finishing by its own throws."""

    def _can_be_swapped(self, track: int) -> bool:
        reach = self.reaches[track]
        rescued = any(trap.rescue and trap.rescued == "swaps" for trap in reach.course.traps.values())
        return not self.alone and (rescued or reach.swaps_with_leader or reach.course.track.meet == "swap")

    def _covers_swaps(self, track: int) -> bool:
        """A swap puts a piece where another one stood, so it adds no node, unless laps or first throws tell the
        two pieces apart."""
        course = self.reaches[track].course
        moved_early = not course.track.safe_start or course.track.start in course.crossings
        if course.track.first_throw and moved_early and not self.alone:
            return False
        return not (self.rules.counts_laps and self._can_be_swapped(track))

    def is_complete(self, seats: Sequence[int]) -> bool:
        """Whether the graphs hold all that can happen. Nothing is proved from them otherwise."""
        return all(self._covers_swaps(track) for track in seats)

    def is_doomed(self, piece: Piece) -> bool:
        """When this holds for every piece the game can never end, since swaps only exchange their squares."""
        if self.rules.goal or not self._covers_swaps(piece.track):
            return False
        return Node.of(piece) not in self.hopeful[piece.track]

    def dead_ends(self, track: int) -> set[Node]:
        """Where this track's pieces would be in a deadlock: doomed, or held with nothing to free them."""
        reach = self.reaches[track]
        doomed = set() if self.rules.goal else reach.nodes - set(self.hopeful[track])
        return doomed | (reach.held_for_good() if doomed or self.rules.game.stalemate == "wait" else set())

    def needs_help(self, track: int) -> bool:
        """Whether a piece that is not held for good can be unable to finish by its own throws."""
        return bool(self.doubtful[track] - self.reaches[track].held_for_good())

    def moves_end(self, seats: Sequence[int]) -> bool:
        return self.is_complete(seats) and not any(self.reaches[track].loops for track in seats)

    def nobody_wins(self, seats: Sequence[int]) -> bool:
        reaches = [self.reaches[track] for track in set(seats)]
        if not self.is_complete(seats) or any(WON in ends for reach in reaches for ends in reach.edges.values()):
            return False
        game = self.rules.game
        if not all(map(_is_known, game.all_effects())):
            return False
        if not isinstance(game.win, Amount):
            return True
        counter = game.win.counter
        in_play = len(seats) * next(each.start for each in game.counters if each.key == counter)
        tracks = [reach.course.track for reach in reaches]
        effects = [each for reach in reaches for each in reach.effects.values()]
        effects += [each.if_alone for each in effects if each.if_alone]
        if any(each.gain and each.gain.count and each.gain.counter == counter for each in effects):
            return False
        meetings = [track.meet for track in tracks if isinstance(track.meet, Meeting)]
        penalties = [penalty for meeting in meetings for penalty in (meeting.they, meeting.mover)]
        penalties += [penalty for crossing in game.crossings for penalty in crossing.meet.values()]
        changes_hands = (
            any(each.take_pot for each in effects)
            or any(track.bets for track in tracks)
            or any(penalty and penalty.pay for penalty in penalties)
        )
        return (in_play if changes_hands else in_play // len(seats)) < game.win.count

    def room_in_traps(self, track: int) -> float:
        """How many pieces this track can hold for good. A trap that allows a rescue holds one."""
        reach = self.reaches[track]
        return sum(
            1 if reach.course.traps[square].rescue else inf for square in {n.square for n in reach.held_for_good()}
        )

    def all_can_be_held(self, seats: Sequence[int]) -> bool:
        return all(seats.count(track) <= self.room_in_traps(track) for track in seats)

    def no_deadlock(self, seats: Sequence[int]) -> str | None:
        """Why the game can end from every position, if that can be shown.

        Some piece is always free, and every free piece has a way to the finish by its own throws. Take the one whose
        way is shortest: nobody stands further along it to block it, and the others can always throw so as to miss it.
        """
        if not self.moves_end(seats) or not all(self._finishes_alone(track) for track in set(seats)):
            return None
        reason = "a free piece can always finish by its own throws"
        room = sum(self.room_in_traps(track) for track in set(seats))
        if not self.all_can_be_held(seats):
            return f"{reason}, and the traps cannot hold every piece" if room else reason
        stalemate = self.rules.game.stalemate
        return None if stalemate == "wait" else f"{reason}, and stalemate: {stalemate} covers the rest"

    def _finishes_alone(self, track: int) -> bool:
        reach = self.reaches[track]
        course, meet = reach.course, reach.course.track.meet
        if self.needs_help(track):
            return False
        if self.alone:
            return True
        tolls = (crossing.meet.get(course.track.key) for crossing, _ in course.crossings.values())
        if any(toll and (toll.movement or toll.miss_turns) for toll in tolls):
            return False
        if (isinstance(meet, Meeting) and meet.mover and meet.mover.movement) or (
            meet == "block" and self.rules.counts_laps
        ):
            return False
        open_traps = [trap for square, trap in course.traps.items() if not course.holds_for_good(square)]
        displaced = any(trap.rescue and trap.rescued == "swaps" for trap in open_traps)
        if meet in ("share", "block") and not displaced and not reach.swaps_with_leader:
            return True
        if meet == "block":
            return False  # a blocked throw is no way of missing a piece
        return all(_can_miss_any_square(node, reach.quiet_ends[node]) for node in reach.nodes if not node.held)


def _is_known(effects: Effects) -> bool:
    if effects.movement and not isinstance(effects.movement, _KNOWN_MOVEMENTS):
        return False
    return not any(getattr(effects, each.name) for each in fields(effects) if each.name not in _KNOWN_EFFECTS)


def _can_miss_any_square(node: Node, ends: set[Node]) -> bool:
    return WON in ends or node in ends or len({end.square for end in ends}) > 1
