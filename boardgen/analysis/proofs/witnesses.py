"""Witnesses for games with too many positions to list: real throws, found by steering the engine."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from random import Random

from boardgen.analysis.odds.tables import MOST_DRAWS
from boardgen.bots.sensible import sensible
from boardgen.engine.match import Match, next_state
from boardgen.engine.rules import Rules
from boardgen.engine.state import Action, State

_MOST_STEPS = 12_000
_RAREST = 1e-6
_ALIKE = 12
"""So many positions at one distance count as a step more, so that a search gets past a detour."""


def _successors(rules: Rules, state: State) -> Iterator[tuple[Action, State]]:
    return ((action, next_state(rules, state, action)) for action in Match(rules, state).options().actions)


def _is_far_into_a_move(state: State) -> bool:
    """Answers and cards can follow one another without limit, and each makes a new position."""
    return len(state.turn.draws) > MOST_DRAWS


def find_way(
    rules: Rules,
    seats: Sequence[int],
    distance: Callable[[State], float],
    is_goal: Callable[[State], bool],
    most: int = _MOST_STEPS,
) -> tuple[list[Action], State] | None:
    """A short way to a goal, trying first the positions that `distance` says are nearest. None is no proof."""
    opening, order = rules.start(seats), count()
    came_from: dict[State, tuple[State, Action] | None] = {opening: None}
    queue, alike = [(0.0, 0, next(order), opening)], Counter[float]()
    while queue and most > 0:
        _, throws, _, state = heappop(queue)
        for action, after in _successors(rules, state):
            most -= max(1, len(seats) // 2)
            if after in came_from:
                continue
            came_from[after] = state, action
            if is_goal(after):
                actions, goal = [], after
                while link := came_from[after]:
                    after, action = link
                    actions.append(action)
                return actions[::-1], goal
            if not after.ending and not _is_far_into_a_move(after):
                so_far = throws + (action.kind == "throw")
                alike[away := distance(after)] += 1
                heappush(queue, (away + alike[away] // _ALIKE, so_far, next(order), after))
    return None


def stumble_on(
    rules: Rules, seats: Sequence[int], is_goal: Callable[[State], bool], longest: int, most: int = 4 * _MOST_STEPS
) -> tuple[list[Action], State] | None:
    """The shortest of some random games whose last position is a goal."""
    random, best, left = Random(0), None, most
    while left > 0 and longest:
        match, actions = Match(rules, rules.start(seats)), list[Action]()
        while not match.ending and len(actions) < longest:
            options = match.options()
            actions += random.choices(options.actions, options.chances)
            match.apply(actions[-1])
        left -= len(actions)
        if is_goal(state := match.state()):
            best, longest, left = (actions, state), len(actions) * 3 // 4, min(left, _MOST_STEPS)
    return best


def can_never(rules: Rules, state: State, endings: Container[str], most: int) -> bool:
    """Whether none of these kinds of ending can follow, as shown by listing all that can, in `most` actions."""
    counters_matter = rules.goal or any(track.bets for track in rules.game.tracks)
    seen = {state}
    for position in (queue := [state]):
        if (position.ending and position.ending.kind in endings) or most < 0 or _is_far_into_a_move(position):
            return False
        for _, after in _successors(rules, position):
            most -= 1
            if after.pieces[0].purse and not counters_matter:
                pieces = (new._replace(purse=old.purse) for new, old in zip(after.pieces, state.pieces, strict=True))
                after = after._replace(pieces=tuple(pieces), pot=state.pot)
            if after not in seen:
                seen.add(after)
                queue.append(after)
    return True


def first_turn_win(rules: Rules, seats: Sequence[int], least: float) -> tuple[float, list[Action]]:
    """The chance that the first player wins in their first turn, and the shortest way to do it.

    The count stops short once it is clear that it cannot come to `least`.
    """
    choose, total, shortest = sensible(rules), 0.0, list[Action]()
    now: dict[State, tuple[float, list[Action]]] = {rules.start(seats): (1.0, [])}
    steps = 0
    while now and steps < _MOST_STEPS and total + sum(chance for chance, _ in now.values()) >= least:
        later: dict[State, tuple[float, list[Action]]] = {}
        for state, (chance, actions) in now.items():
            options = (match := Match(rules, state)).options()
            ways = (
                zip(options.actions, options.chances, strict=True)
                if options.chances
                else [(choose(match, options), 1.0)]
            )
            for action, share in ways:
                (match := Match(rules, state)).apply(action)
                steps += 1 + 2 * len(state.turn.draws)
                if match.ending and match.ending.seat == 0:
                    total, shortest = total + chance * share, shortest or [*actions, action]
                elif not match.turns:
                    so_far, way = later.get(after := match.state(), (0.0, [*actions, action]))
                    later[after] = so_far + chance * share, way
        now = {state: found for state, found in later.items() if found[0] > _RAREST}
    return total, shortest
