"""What the survey of a table proves: that moves end, that nobody wins, and from where a game can never end."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import inf

from boardgen.analysis.proofs.champions import Champions, counters_paid
from boardgen.analysis.proofs.listing import ENDS
from boardgen.engine.events import Acted, Caught, Jumped, Paid, RivalMoved, Walked
from boardgen.engine.state import State
from boardgen.survey.reach import Reach
from boardgen.survey.trials import NOBODY, Node, Outcome


class Proofs:
    """One serves all the seatings that its Reach covers."""

    def __init__(self, reach: Reach) -> None:
        self.reach, self.rules = reach, reach.rules
        self.champions = Champions(reach)
        courses = self.rules.courses
        held = (node for node in reach.played if node.pawn.held)
        self.held_for_good = {node for node in held if node.pawn.square in courses[node.track].for_good}

    @cached_property
    def loops(self) -> dict[tuple[int, ...], set[Node]]:
        """By the squares of an endless move: where it can be started from."""
        loops = defaultdict[tuple[int, ...], set[Node]](set)
        for outcome in self.reach.outcomes():
            if outcome.ending and outcome.ending.kind == "endless":
                loops[outcome.ending.squares].add(outcome.before[0])
        return dict(loops)

    def squares_used(self, track: int) -> set[int]:
        """Those whose effects can act, or that can stop a pawn."""
        squares, used = self.rules.game.tracks[track], set[int]()
        for event in (event for outcome in self.reach.outcomes(track) for event in outcome.events):
            acts = isinstance(event, Acted) and event.how != "throw"
            if isinstance(event, Acted | Walked | Jumped) and (acts or squares.square(event.square).stop):
                used.add(event.square)
        return used

    def nobody_wins(self, seats: Sequence[int]) -> bool:
        wins = any(self._brings_hope(outcome, "win") for outcome in self.reach.outcomes())
        return not wins and not self._has_counters_enough(self.rules.start(seats))

    def is_lost(self, state: State) -> bool:
        """Whether the game can never end from here."""
        if state.ending:
            return state.ending.kind == "held"
        return self.doomed.issuperset(Node.all_in(state)) and not self._has_counters_enough(state)

    @cached_property
    def doomed(self) -> set[Node]:
        """If all pawns are on these nodes they stay on them, and no move ends the game or gains a winning counter."""
        doomed = set(self.reach.played)
        leading_to = defaultdict[Node, list[Outcome]](list)
        ways_out = []
        for outcome in self.reach.outcomes():
            if self._brings_hope(outcome, *ENDS) or any(isinstance(each, RivalMoved) for each in outcome.events):
                ways_out.append(outcome)
            elif not outcome.ending:
                for node in outcome.after:
                    leading_to[node].append(outcome)
        with_company: list[Outcome] = []  # these come last, since their company may have a way out of its own
        while ways_out or with_company:
            outcome = (ways_out or with_company).pop()
            if doomed.issuperset(outcome.before):
                doomed.remove(mover := outcome.before[0])
                for earlier in leading_to[mover]:
                    (ways_out if len(earlier.before) == 1 else with_company).append(earlier)
        return doomed

    def _brings_hope(self, outcome: Outcome, *endings: str) -> bool:
        if outcome.ending and outcome.ending.kind in endings:
            return True
        return any(paid.payer == "bank" for paid in self._payments(outcome))

    def _payments(self, outcome: Outcome) -> list[Paid]:
        return counters_paid(self.rules, outcome)

    @cached_property
    def _counters_change_hands(self) -> bool:
        payments = (paid for outcome in self.reach.outcomes() for paid in self._payments(outcome))
        return any(paid.payer != "bank" and isinstance(paid.payee, int) for paid in payments)

    def _has_counters_enough(self, state: State) -> bool:
        """Whether somebody might reach the goal with only the counters that are in play."""
        if not self.rules.goal:
            return False
        counter, goal = self.rules.goal
        purses = [player.purse[counter] for player in state.players]
        bets = [self.rules.game.tracks[state.players[seat].track].bets for _, seat in state.bets]
        staked = sum(each.stake.count for each in bets if each and self.rules.counter[each.stake.counter] == counter)
        if self._counters_change_hands:
            return sum(purses) + staked + (state.pot[counter] if state.pot else 0) >= goal
        return max(purses) + staked >= goal

    def dead_ends(self, track: int) -> set[Node]:
        """Where this track's pawns would be in a deadlock: doomed, or held with nothing to free them."""
        doomed = set() if self.rules.goal else {node for node in self.doomed if node.track == track}
        held = {node for node in self.held_for_good if node.track == track}
        return doomed | (held if doomed or self.rules.game.stalemate == "wait" else set())

    @cached_property
    def doubtful(self) -> set[Node]:
        """The nodes from which a pawn cannot be sure of finishing by its own throws."""
        return set(self.reach.played) - set(self.champions.towards_finish)

    def room_in_traps(self, track: int) -> float:
        """How many pawns this track can hold for good."""
        traps = {node.pawn.square for node in self.held_for_good if node.track == track}
        if self.rules.game.tracks[track].shared:  # the same square can be another place for each corner
            traps = {places[square] for places in self.rules.courses[track].corners for square in traps}
        return inf if traps and track in self._crowded else len(traps)

    @cached_property
    def _crowded(self) -> set[int]:
        """The tracks with a trap that can catch a second pawn without letting the first go."""
        crowded = set()
        for trials in self.reach.played.values():
            for trial, outcomes in trials.items():
                caught = outcomes[NOBODY].after[0]
                if caught in self.held_for_good and any(isinstance(each, Caught) for each in outcomes[NOBODY].events):
                    is_heedless = self.rules.courses[caught.track].places[caught.pawn.square] not in trial.looked
                    held = (
                        [node.pawn for node in each.after if node.track == caught.track] for each in outcomes.values()
                    )
                    if is_heedless or any(pawns.count(caught.pawn) > 1 for pawns in held):
                        crowded.add(caught.track)
        return crowded

    def all_can_be_held(self, seats: Sequence[int]) -> bool:
        if self.rules.game.together:  # the others may be home
            return bool(self.held_for_good)
        return all(seats.count(track) <= self.room_in_traps(track) for track in set(seats))

    def no_deadlock(self, seats: Sequence[int]) -> str | None:
        """Why the game can be brought to an end from every position, and won from the opening, if that can be shown."""
        has_any_throw = all(isinstance(pile, str) for pile in self.rules.piles)
        return self.no_deadlock_given_any_throw(seats) if has_any_throw else None

    def no_deadlock_given_any_throw(self, seats: Sequence[int]) -> str | None:
        """Cards that are drawn through cannot come in any order, so for them this is no proof."""
        if self.loops:
            return None
        if not self._foremost_finishes:
            gains = self.champions.somebody_gains(seats)
            return "a player can always gain counters by their own throws" if gains else None
        reason = "a free piece can always finish by its own throws"
        if not self.all_can_be_held(seats):
            return f"{reason}, and the traps cannot hold every piece" if self.held_for_good else reason
        stalemate = self.rules.game.stalemate
        is_open = stalemate == "wait" or (stalemate == "draw" and self.rules.game.together)
        return None if is_open else f"{reason}, and stalemate: {stalemate} covers the rest"

    @cached_property
    def _foremost_finishes(self) -> bool:
        return self.doubtful <= self.held_for_good and self.champions.foremost_is_left_alone()
