"""One game from start to end, with given throws or seeded ones."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from boardgen.bots.sensible import chooser
from boardgen.engine.events import Event
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.script import write_script
from boardgen.engine.state import Action, Options, State
from boardgen.problems import UsageError

MOST_ACTIONS = 20_000
"""Where a game with seeded throws is given up. Turns would not do, since one turn can go on for ever."""


@dataclass(frozen=True)
class Played:
    state: State
    events: tuple[Event, ...]
    actions: tuple[Action, ...]
    turns: int
    unused: tuple[Action, ...]
    """What was left of the script when the game ended."""


def play(
    rules: Rules,
    opening: State,
    script: Sequence[Action] | None = None,
    seed: int = 0,
    player: str = "sensible",
    most_actions: int = MOST_ACTIONS,
) -> Played:
    """Play until the game ends, or until right after the script's last throw and all that belongs to it.

    An answer, card or choice that the script leaves out is left to the seed and the player.
    """
    random, log, done = Random(seed), list[Event](), list[Action]()
    choose, match = chooser(player, rules, random), Match(rules, opening, log)
    given = deque(script or ())
    while not match.ending:
        options = match.options()
        kinds = {action.kind for action in options.actions}
        is_new_throw = not kinds.isdisjoint(("wait", "throw", "joker"))
        if is_new_throw and not given and (script is not None or len(done) >= most_actions):
            break
        if given and _is_due(given[0], options):
            action = _checked(given.popleft(), match, options)
        elif options.chances is None:
            action = choose(match, options)
        elif "throw" in kinds:
            dice = match.mover.course.track.dice_at(match.mover.square)
            action = Action("throw", faces=tuple(sorted(random.choices(dice.faces, k=dice.count))))
        else:
            action = random.choices(options.actions, options.chances)[0]
        match.apply(action)
        done.append(action)
    return Played(match.state(), tuple(log), tuple(done), match.turns, tuple(given))


def _is_due(action: Action, options: Options) -> bool:
    """Whether the script's next word belongs to these options. At a throw it must, since no throw can be left out."""
    return any(option.kind in (action.kind, "throw") for option in options.actions)


def _checked(action: Action, match: Match, options: Options) -> Action:
    word, seat = write_script([action]), match.mover.seat + 1
    if options.actions[0].kind == "throw" and action.kind != "throw":
        raise UsageError(f"Player {seat} throws next, so `{word}` does not fit here.")
    if action.kind == "throw":
        dice = match.mover.course.track.dice_at(match.mover.square)
        if len(action.faces) != dice.count or not set(action.faces) <= set(dice.faces):
            example = write_script(options.actions[-1:])
            raise UsageError(
                f"Player {seat} throws next, and {word} is not something that the dice can show. "
                f"Give one face for each die, such as {example}."
            )
    elif action not in options.actions:
        raise UsageError(f"Player {seat} cannot have {word} here. These are possible: {write_script(options.actions)}.")
    return action
