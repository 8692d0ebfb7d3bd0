"""All the ways in which one throw can go on, found by trying them in the engine, and the best of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from boardgen.engine.actions import Action, Answer, DrawCard, Options
from boardgen.engine.rules import Rules
from boardgen.engine.state import State
from boardgen.survey.probe import Probe

_MOST_CHANCES = 12
_MOST_DRAWS, _MOST_ACTIONS = 2, 6
"""How many answers and cards are followed, and how many actions in all."""
_HASTE = 1e-7
"""What each further choice costs, so that of two equal ways the shorter is taken."""

End = TypeVar("End")


@dataclass(frozen=True)
class Branching(Generic[End]):
    branches: Sequence["Branching[End] | End"]
    chances: Sequence[float] | None
    """None where the player chooses."""


def replay(rules: Rules, state: State, actions: Sequence[Action]) -> Probe:
    probe = Probe(rules, state)
    probe.play(actions)
    return probe


def unfold(
    rules: Rules, state: State, actions: tuple[Action, ...], note: Callable[[tuple[Action, ...], Probe], End]
) -> Branching[End] | End:
    """What can follow these actions until the throw is over or bets are due. `note` says what to keep of each end."""
    probe = replay(rules, state, actions)
    draws = sum(isinstance(action, Answer | DrawCard) for action in actions)
    is_over = probe.throws or probe.turns or probe.phase == "bets"
    if is_over or len(actions) >= _MOST_ACTIONS or (draws >= _MOST_DRAWS and probe.phase in ("answer", "card")):
        return note(actions, probe)
    options = probe.options()
    followed = _likely(options) if options.chances else dict.fromkeys(options.actions, 0.0)
    branches = [unfold(rules, state, (*actions, action), note) for action in followed]
    return Branching(branches, list(followed.values()) if options.chances else None)


def best_ends(tree: Branching[End] | End, worth: Callable[[End], float]) -> tuple[float, list[tuple[float, End]]]:
    """The mean worth if the player chooses well, and the ends that can then come, each with its chance."""
    if not isinstance(tree, Branching):
        return worth(tree), [(1.0, tree)]
    branches: Sequence[Branching[End] | End] = tree.branches
    found = [best_ends(branch, worth) for branch in branches]
    if tree.chances is None:
        value, ends = max(found, key=lambda each: round(each[0], 9))
        return value - _HASTE, ends
    weighted = list(zip(tree.chances, found, strict=True))
    ends = [(chance * share, end) for chance, (_, ends) in weighted for share, end in ends]
    return sum(chance * value for chance, (value, _) in weighted), ends


def _likely(options: Options) -> dict[Action, float]:
    """Which options of chance to follow, each with its weight: all, or else some that stand evenly for the rest."""
    assert options.chances
    if len(options.chances) <= _MOST_CHANCES:
        return dict(zip(options.actions, options.chances, strict=True))
    marks = np.searchsorted(np.cumsum(options.chances), (np.arange(_MOST_CHANCES) + 0.5) / _MOST_CHANCES)
    picked, times = np.unique(marks, return_counts=True)
    return {options.actions[n]: count / _MOST_CHANCES for n, count in zip(picked.tolist(), times.tolist(), strict=True)}
