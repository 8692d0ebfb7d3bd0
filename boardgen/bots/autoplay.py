"""One game from start to end, with given throws or seeded ones."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgen.bots.choosers import Chooser, chooser
from boardgen.bots.script import write_script
from boardgen.engine.actions import YES, Action, MovePawn, Options, Roll
from boardgen.engine.events import Event, Picked
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import AT_REST, State
from boardgen.model.dice import numbers_among
from boardgen.problems import UsageError

MOST_ACTIONS = 20_000
"""Where a game with seeded throws is given up. Turns would not do, since one turn can go on for ever."""


class Played(NamedTuple):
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
    player: str | Chooser = "sensible",
    most_actions: int = MOST_ACTIONS,
) -> Played:
    """Play until the game ends, or until right after the script's last throw and all that belongs to it.

    An answer, card or choice that the script leaves out is left to the seed and the player, but an offer is taken.
    """
    random, log, done = Random(seed), list[Event](), list[Action]()
    choose, match = chooser(player, rules, random) if isinstance(player, str) else player, Match(rules, opening, log)
    given = deque(enumerate(script or (), 1))
    while not match.ending:
        options = match.options()
        if match.phase in AT_REST and not given and (script is not None or len(done) >= most_actions):
            break
        if given and _is_due(given[0][1], match, options):
            action = _checked(*given.popleft(), match, options)
        elif script is not None and YES in options.actions:
            action = YES
        elif options.chances is None:
            action = choose(match, options)
        else:
            action = by_chance(match, random)
        told = len(log)
        match.apply(action)
        done.append(action)
        _skip_needless(given, log[told:])
    return Played(match.state(), tuple(log), tuple(done), match.turns, tuple(action for _, action in given))


def by_chance(match: Match, random: Random) -> Action:
    """One of the options, where chance decides. Each die is thrown by itself, so that it shows any of its faces."""
    if match.phase == "throw" and not match.undrawn:
        dice = match.mover.course.track.dice_at(match.piece.square)
        shown = random.choices(dice.faces, k=dice.count)
        return Roll(tuple(shown if dice.words else sorted(numbers_among(shown))))
    options = match.options()
    return random.choices(options.actions, options.chances)[0]


def _skip_needless(given: deque[tuple[int, Action]], events: Sequence[Event]) -> None:
    """A script may name the piece that moves even where no other can."""
    if given and any(
        isinstance(each, Picked) and (each.among, given[0][1]) == (1, MovePawn(each.square)) for each in events
    ):
        given.popleft()


def _is_due(action: Action, match: Match, options: Options) -> bool:
    """Whether the script's next word belongs to these options. At a throw it must, since no throw can be left out."""
    return match.phase == "throw" or any(type(option) is type(action) for option in options.actions)


def _checked(number: int, action: Action, match: Match, options: Options) -> Action:
    word, seat, where = write_script([action]), match.mover.number + 1, f"It is word {number} of the list."
    if match.phase == "throw" and not isinstance(action, Roll):
        raise UsageError(f"Player {seat} throws next, so `{word}` does not fit here. {where}")
    if isinstance(action, Roll):
        dice = match.mover.course.track.dice_at(match.piece.square)
        if len(action.faces) != dice.count or not set(action.faces) <= set(dice.faces):
            raise UsageError(
                f"Player {seat} throws next, and {word} is not something that the dice can show. {where} "
                f"Give one face for each die, such as {write_script(options.actions[-1:])}."
            )
    if (match.pile_to_draw() or not isinstance(action, Roll)) and action not in options.actions:
        raise UsageError(
            f"Player {seat} cannot have {word} here. {where} These are possible: {write_script(options.actions)}."
        )
    return action
