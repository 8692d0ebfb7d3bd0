"""Who plays a game on the screen, and all that there is to know about it between two clicks."""

from dataclasses import dataclass, field

from boardgen.engine.actions import Action
from boardgen.engine.events import Event, Step
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import UNDER_WAY, State
from boardgen.model.questions import Question
from boardgen.preview.playing.at_table.question_piles import LastAsked
from boardgen.wording.narration import Narrator


@dataclass(frozen=True)
class Contestant:
    """A person, a team or a computer player. `look` is which of the track's pawns they have."""

    track: int
    look: int
    name: str = ""
    computer: bool = False


@dataclass(frozen=True)
class Posed:
    """A question that is on the screen."""

    seat: int
    turn: int
    """How many turns the seat had had before this one."""
    question: Question
    on_card: bool
    """Then the engine waits for the answer. One that is printed in a square changes nothing."""
    is_open: bool = False
    """Whether the answer may be shown."""
    picked: int | None = None


@dataclass(frozen=True, kw_only=True)
class Moment:
    state: State
    narrator: Narrator
    """To be copied before it tells any more."""
    number: int = 0
    shown: tuple[Step, ...] = ()
    """What has been shown of a move that is not yet made."""
    posed: Posed | None = None
    asked: LastAsked = field(default_factory=dict)
    right: tuple[int, ...]
    """By seat: how many answers were right."""
    turns: tuple[int, ...]
    """By seat: how many turns are over."""
    verdict: str = ""
    """The sentence that ended the game."""


def played(rules: Rules, moment: Moment, action: Action) -> tuple[Match, list[Event], tuple[Step, ...]]:
    """The table after an action, what is new to show, and the next `Moment.shown`.

    The engine makes a move only when all of it is decided. A pawn on a screen walks to its question first.
    """
    log: list[Event] = []
    match = Match(rules, moment.state, log)
    match.apply(action)
    so_far = match.journey().steps if match.phase in UNDER_WAY else ()
    seen, new = list(moment.shown), []
    for event in (*log, *so_far):
        if seen and event == seen[0]:
            del seen[0]
        else:
            new.append(event)
    return match, new, so_far
