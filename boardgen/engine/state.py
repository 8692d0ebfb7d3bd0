"""A position in a game, and the actions that lead from one to the next."""

from typing import Literal, NamedTuple

from boardgen.model.dice import Faces, Throw
from boardgen.model.effects import BetOffer

UNTIL_FREED = -1
"""`Piece.held` in a trap that time alone does not open."""


class Piece(NamedTuple):
    """One player's piece and belongings. `track` is a place in `Game.tracks`, and `purse` follows `Game.counters`."""

    track: int
    square: int
    wraps: int = 0
    """How often it has gone from a ring's last square to its first. Kept only where laps win."""
    held: int = 0
    """0 when free, otherwise the turns left in the trap, or UNTIL_FREED."""
    miss: int = 0
    first_throw: bool = False
    """Whether the track has `first_throw` entries and this player has yet to throw."""
    purse: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()


class Turn(NamedTuple):
    """How far the present turn has got. `Turn()` is its beginning."""

    extra: int = 0
    """Throws still to come after the present one."""
    streak: tuple[Throw, int] | None = None
    joker: int | None = None
    """The value laid for this throw, 0 for none, or None before that choice."""
    faces: Faces | None = None
    """A throw whose move waits for an answer or a card."""
    draws: tuple[int, ...] = ()
    """The answers (0 right, 1 wrong) and cards that this move has had."""
    may_take_bets: bool = False
    may_bet: BetOffer | None = None


class Ending(NamedTuple):
    """How a game is over: a `win` for `seat`, a `draw`, everyone `held` for good, or an `endless` move on `squares`."""

    kind: Literal["win", "draw", "held", "endless"]
    seat: int | None = None
    squares: tuple[int, ...] = ()


class State(NamedTuple):
    pieces: tuple[Piece, ...]
    seat: int = 0
    turn: Turn = Turn()
    pot: tuple[int, ...] = ()
    pile: tuple[int, ...] = ()
    bets: tuple[tuple[tuple[int, int], int], ...] = ()
    """((track, square), seat) for each bet on the board."""
    ending: Ending | None = None


class Action(NamedTuple):
    """Chance decides a `throw`, `answer` or `card`; the player a `joker`, `bet`, `home` or `pass`; nobody a `wait`."""

    kind: Literal["wait", "throw", "answer", "card", "joker", "bet", "home", "pass"]
    number: int = 0
    """The answer (0 right, 1 wrong), the card's place in its deck, the joker's value, or the bet's square."""
    faces: Faces = ()


WAIT = Action("wait")
PASS = Action("pass")


class Options(NamedTuple):
    """All that can happen next. With `chances`, chance picks one; without, the player whose turn it is does."""

    actions: tuple[Action, ...]
    chances: tuple[float, ...] | None = None
