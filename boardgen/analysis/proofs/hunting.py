"""Looks for a real game that shows a fault: where the survey suspects one, and in sampled games that did not end."""

from collections.abc import Callable, Iterable, Iterator

from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.proofs.listing import ENDS, can_never, turn_never_ends
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.witnesses import Witness, find_way, first_moment
from boardgen.engine.rules import Rules
from boardgen.engine.state import Ending, State
from boardgen.survey.trials import Node

_FAR = 1000
_ON_A_HUNCH = 3000
"""How many actions go into the search for a deadlock that there may not be."""
_LISTED_ON_A_HUNCH, _LISTED_WHEN_GIVEN_UP = 600, 20_000
_MOST_LISTINGS = 16


class Hunt:
    def __init__(self, rules: Rules, seats: tuple[int, ...], proofs: Proofs | None, tally: Tally) -> None:
        self.rules, self.seats, self.proofs, self.tally = rules, seats, proofs, tally
        self._listings_left = _MOST_LISTINGS

    def endless_move(self, loop: tuple[int, ...]) -> Witness | None:
        ending, players = Ending("endless", squares=loop), len(self.seats)
        distances = self._distances(self.proofs.loops.get(loop, ()) if self.proofs else ())

        def throws_away(state: State) -> float:
            """For the nearest pawn. The turns until it next throws count a little, to lead past missed ones."""
            waits = (each.miss * players + (seat - state.seat) % players for seat, each in enumerate(state.players))
            return min(min(away) + wait / 1e4 for away, wait in zip(distances(state), waits, strict=True))

        def is_goal(state: State) -> bool:
            return state.ending == ending

        steered = find_way(self.rules, self.seats, throws_away, is_goal)
        return steered or next(self._in_the_sample([ending], is_goal), None)

    def deadlock(self) -> Witness | None:
        return next(filter(None, self._ways_into_deadlock()), None)

    def _ways_into_deadlock(self) -> Iterator[Witness | None]:
        """The likeliest to be short come first."""
        proofs, rules, seats = self.proofs, self.rules, self.seats
        if proofs and all(proofs.dead_ends(track) for track in seats):
            to_dead_ends = self._distances(node for track in set(seats) for node in proofs.dead_ends(track))
            yield self._steer(lambda state: sum(map(sum, to_dead_ends(state))), 4 * _ON_A_HUNCH)
        if proofs and rules.goal and len(proofs.doomed) == len(proofs.reach.played):
            counter = rules.goal[0]  # none is ever gained, so too many may be lost

            def in_play(state: State) -> int:
                return sum(player.purse[counter] for player in state.players)

            yield find_way(rules, seats, in_play, lambda state: state.is_at_rest and proofs.is_lost(state))
        has_one_pawn = all(track.pieces_each == 1 for track in rules.game.tracks)  # else any may be in doubt
        if proofs and not rules.goal and has_one_pawn and proofs.doubtful - proofs.held_for_good:
            to_doubt = self._distances(proofs.doubtful)
            yield self._steer(
                lambda state: sum(map(sum, to_doubt(state))) + sum(len(player.hand) for player in state.players),
                _ON_A_HUNCH,
            )
        unended = sorted((ending for ending in self.tally.examples if ending.kind == "held"), reverse=True)
        yield from self._in_the_sample(unended, self._is_plainly_lost)
        self._listings_left = _MOST_LISTINGS
        yield from self._in_the_sample(unended, lambda state: self._is_lost(state, _LISTED_WHEN_GIVEN_UP), most=2)

    def _steer(self, distance: Callable[[State], int], most: int) -> Witness | None:
        def is_goal(state: State) -> bool:
            return state.is_at_rest and not distance(state) and self._is_lost(state, _LISTED_ON_A_HUNCH)

        return find_way(self.rules, self.seats, distance, is_goal, most)

    def _in_the_sample(
        self, endings: Iterable[Ending], is_goal: Callable[[State], bool], most: int | None = None
    ) -> Iterator[Witness]:
        games = [actions for ending in endings for actions in self.tally.examples.get(ending, ())]
        return filter(None, (first_moment(self.rules, self.seats, actions, is_goal) for actions in games[:most]))

    def _is_plainly_lost(self, state: State) -> bool:
        if state.ending:
            return state.ending.kind == "held"
        return (self.proofs is not None and self.proofs.is_lost(state)) or turn_never_ends(self.rules, state)

    def _is_lost(self, state: State, most: int) -> bool:
        if self._is_plainly_lost(state):
            return True
        self._listings_left -= 1
        return self._listings_left >= 0 and can_never(self.rules, state, ENDS, most)

    def _distances(self, goals: Iterable[Node]) -> Callable[[State], list[list[int]]]:
        """By player and pawn."""
        steps, far = (self.proofs.reach.steps_to(goals), _FAR) if self.proofs else ({}, 0)
        return lambda state: [[steps.get(node, far) for node in Node.all_of(player)] for player in state.players]
