"""All positions that can follow from one, listed by the engine alone. It is slow, but takes any rule and any choice."""

from collections import defaultdict
from collections.abc import Container

from boardgen.analysis.proofs.witnesses import Witness, is_far_into_a_move, successors, way_to
from boardgen.engine.actions import Action
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import State

ENDS = ("win", "draw", "lost", "endless")
"""The kinds of ending that are no deadlock."""
_THROWS_KEPT = 3
_MOST_IN_A_TURN = 500


class Listing:
    def __init__(self, rules: Rules, first: State, most: int, until: Container[str] = ()) -> None:
        """It gives up after `most` actions, or at an ending of a kind in `until`."""
        self._came_from: dict[State, tuple[State, Action] | None] = {first: None}
        self._sources = defaultdict[State, list[State]](list)
        self.states, self.is_whole = [first], False
        """The nearest come first."""
        for state in self.states:
            if most < 0 or is_far_into_a_move(state):
                return
            for action, after in successors(rules, state):
                most, after = most - 1, _without_idle_counters(rules, after, first)
                if after.ending and after.ending.kind in until:
                    return
                self._sources[after].append(state)
                if after not in self._came_from:
                    self._came_from[after] = state, action
                    self.states.append(after)
        self.is_whole = True

    def way_to(self, state: State) -> Witness:
        return way_to(state, self._came_from)

    def lost(self) -> list[State]:
        """The positions from which the game can never end."""
        alive = [state for state in self.states if state.ending and state.ending.kind in ENDS]
        known = set(alive)
        for state in alive:
            alive += (news := set(self._sources[state]) - known)
            known |= news
        return [state for state in self.states if state not in known]


def can_never(rules: Rules, state: State, endings: Container[str], most: int) -> bool:
    """Whether none of these kinds of ending can follow, as shown by listing all that can, in `most` actions."""
    if state.ending:
        return state.ending.kind not in endings
    return Listing(rules, state, most, until=endings).is_whole


def turn_never_ends(rules: Rules, first: State) -> bool:
    """Whether the mover must go on throwing for ever. More throws in hand would not help, so few are kept count of."""
    states, known = [first], {first}
    for state in states:
        for action in Match(rules, state).options().actions:
            (match := Match(rules, state)).apply(action)
            match.extra = min(match.extra, first.turn.extra + _THROWS_KEPT)
            if match.turns or len(known) > _MOST_IN_A_TURN:
                return False
            if (after := _without_idle_counters(rules, match.state(), first)) not in known:
                known.add(after)
                states.append(after)
    return True


def _without_idle_counters(rules: Rules, state: State, first: State) -> State:
    """With the counters as they were at first, if they change nothing."""
    if rules.counters_that_matter or not rules.counter:
        return state
    players = (new._replace(purse=old.purse) for new, old in zip(state.players, first.players, strict=True))
    return state._replace(players=tuple(players), pot=first.pot)
