"""A position in a game: the players with their pawns, whose turn it is and how far it has got, and how it ended."""

from typing import Literal, NamedTuple

from boardgen.engine.actions import Action
from boardgen.model.dice import Faces, Throw
from boardgen.model.effects import BetOffer

UNTIL_FREED = -1
"""`Pawn.held` in a trap that time alone does not open."""

Phase = Literal["wait", "joker", "throw", "pawn", "way", "offer", "answer", "card", "bonus", "bets", "over"]
"""What the turn is waiting for, in the order in which a turn comes to them.

An `offer` is met on the way, and a `bonus` is the offer that an entry of `throws` makes after the move."""

CHOICES: frozenset[Phase] = frozenset({"joker", "pawn", "way", "offer", "bonus", "bets"})
"""The phases in which a player decides. In the others chance does."""
UNDER_WAY: frozenset[Phase] = frozenset({"way", "offer", "answer", "card"})
"""The phases in which a move waits for something. Nothing on the table changes until all of it is decided."""
AT_REST: frozenset[Phase] = frozenset({"wait", "joker", "throw", "over"})
"""The phases between two throws."""


class Pawn(NamedTuple):
    square: int
    wraps: int = 0
    """How often it has crossed a ring's line. Kept only where laps win."""
    held: int = 0
    """0 when free, otherwise the turns left in the trap, or UNTIL_FREED."""


class Player(NamedTuple):
    """`track` is a position in `Game.tracks`, the pawns are sorted, and `purse` follows `Game.counters`."""

    track: int
    pawns: tuple[Pawn, ...]
    miss: int = 0
    first_throw: bool = False
    """Whether the track has `first_throw` entries and this player has yet to throw."""
    purse: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    corner: int = 0


class Turn(NamedTuple):
    phase: Phase
    extra: int = 0
    """Throws still to come after the present one."""
    streak: tuple[Throw, int] | None = None
    """The throw that has come so many times running, if it has an `in_a_row`."""
    joker: int = 0
    faces: Faces = ()
    """The throw whose move is still to be made."""
    pawn: int = 0
    """Which of the mover's pawns makes it."""
    decided: tuple[Action, ...] = ()
    """The ways, offers, answers and cards that this move has had."""
    may_take_bets: bool = False
    may_bet: BetOffer | None = None
    choices: tuple[Action, ...] = ()
    """The pawns or ways to choose from. What is open can depend on the other pawns, so it is settled beforehand."""
    tries: int = 0
    """The further throws that may be had to get a pawn out."""


class Ending(NamedTuple):
    """A `win`, a `draw`, `lost` to the rival, every pawn `held` for good on `squares`, or a move `endless` on them."""

    kind: Literal["win", "draw", "lost", "held", "endless"]
    winners: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()

    def score(self, seat: int) -> float:
        """What this ending is worth to a seat. A seat's mean score is its chance of winning."""
        return float(seat in self.winners)


class State(NamedTuple):
    players: tuple[Player, ...]
    seat: int
    turn: Turn
    pot: tuple[int, ...] = ()
    pile: tuple[int, ...] = ()
    bets: tuple[tuple[int, int], ...] = ()
    """The place and the owner's seat of each bet on the board."""
    ending: Ending | None = None
    rival: int = 0
    undrawn: tuple[tuple[int, ...], ...] = ()
    """For each of `Rules.piles`: how many of each card are left. Without this, any card can come."""

    @property
    def decider(self) -> int | Literal["chance"] | None:
        """Who picks the next action: a seat, chance, or nobody once the game is over."""
        if self.ending:
            return None
        return self.seat if self.turn.phase in CHOICES else "chance"

    @property
    def is_at_rest(self) -> bool:
        """Whether no throw is under way. A list of throws can stop here."""
        return self.turn.phase in AT_REST and not self.turn.joker
