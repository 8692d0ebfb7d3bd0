"""Witnesses for games with too many positions to list: real throws, found by steering the engine."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from boardgen.analysis.odds.tables import MOST_DRAWS
from boardgen.bots.choosers import sensible
from boardgen.engine.actions import Action, Roll
from boardgen.engine.match import Match, next_state
from boardgen.engine.rules import Rules
from boardgen.engine.state import AT_REST, State

_MOST_STEPS = 12_000
_RAREST = 1e-6
_ALIKE = 12
"""So many positions at one distance count as a step more, so that a search gets past a detour."""


class Witness(NamedTuple):
    """A game from its opening, and the position that it comes to."""

    actions: tuple[Action, ...]
    state: State


def successors(rules: Rules, state: State) -> Iterator[tuple[Action, State]]:
    return ((action, next_state(rules, state, action)) for action in Match(rules, state).options().actions)


def is_far_into_a_move(state: State) -> bool:
    """Answers and cards can follow one another without limit, and each makes a new position."""
    return len(state.turn.decided) > MOST_DRAWS


def way_to(state: State, came_from: dict[State, tuple[State, Action] | None]) -> Witness:
    actions, earlier = [], state
    while link := came_from[earlier]:
        earlier, action = link
        actions.append(action)
    return Witness(tuple(reversed(actions)), state)


def find_way(
    rules: Rules,
    seats: Sequence[int],
    distance: Callable[[State], float],
    is_goal: Callable[[State], bool],
    most: int = _MOST_STEPS,
) -> Witness | None:
    """A short way to a goal, trying first the positions that `distance` says are nearest. None is no proof."""
    opening, order = rules.start(seats), count()
    came_from: dict[State, tuple[State, Action] | None] = {opening: None}
    queue, alike = [(0.0, 0, next(order), opening)], Counter[float]()
    while queue and most > 0:
        _, throws, _, state = heappop(queue)
        for action, after in successors(rules, state):
            most -= max(1, len(seats) // 2)
            if after in came_from:
                continue
            came_from[after] = state, action
            if is_goal(after):
                return way_to(after, came_from)
            if not after.ending and not is_far_into_a_move(after):
                so_far = throws + isinstance(action, Roll)
                alike[away := distance(after)] += 1
                heappush(queue, (away + alike[away] // _ALIKE, so_far, next(order), after))
    return None


def first_moment(
    rules: Rules, seats: Sequence[int], actions: Sequence[Action], is_so: Callable[[State], bool]
) -> Witness | None:
    """A game, cut short where something first holds that then goes on holding. None if it does not at the end."""
    match, moments = Match(rules, rules.start(seats)), list[tuple[int, State]]()
    for done, action in enumerate(actions, 1):
        match.apply(action)
        if match.phase in AT_REST and not match.joker:
            moments.append((done, match.state()))
    if not moments or not is_so(moments[-1][1]):
        return None
    too_early, late_enough = -1, len(moments) - 1
    while late_enough - too_early > 1:
        middle = (too_early + late_enough) // 2
        too_early, late_enough = (too_early, middle) if is_so(moments[middle][1]) else (middle, late_enough)
    done, state = moments[late_enough]
    return Witness(tuple(actions[:done]), state)


def first_turn_win(rules: Rules, seats: Sequence[int], least: float) -> tuple[float, list[Action]]:
    """The chance that the first player wins in their first turn, and the shortest way to do it.

    The count stops short once it is clear that it cannot come to `least`.
    """
    total, shortest = 0.0, list[Action]()
    now: dict[State, tuple[float, list[Action]]] = {rules.start(seats): (1.0, [])}
    steps, sequels = 0, cache(partial(_sequels, rules))
    while now and steps < _MOST_STEPS and total + sum(chance for chance, _ in now.values()) >= least:
        later: dict[State, tuple[float, list[Action]]] = {}
        for state, (chance, actions) in now.items():
            for action, share, has_won, after in sequels(state):
                steps += 1 + 2 * len(state.turn.decided)
                if has_won:
                    total, shortest = total + chance * share, shortest or [*actions, action]
                elif after:
                    so_far, way = later.get(after) or (0.0, [*actions, action])
                    later[after] = so_far + chance * share, way
        now = {state: found for state, found in later.items() if found[0] > _RAREST}
    return total, shortest


def _sequels(rules: Rules, state: State) -> list[tuple[Action, float, bool, State | None]]:
    """Each action that can come, its chance, whether the first seat wins by it, and where the turn goes on."""
    options, found = (match := Match(rules, state)).options(), []
    actions = options.actions if state.decider == "chance" else [sensible(rules)(match, options)]
    for action, share in zip(actions, options.chances or [1.0], strict=True):
        (match := Match(rules, state)).apply(action)
        has_won = bool(match.ending and match.ending.score(0))
        found.append((action, share, has_won, None if match.turns else match.state()))
    return found
