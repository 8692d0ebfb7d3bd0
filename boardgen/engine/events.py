"""What happened, in order, for those who tell a game. Seats count from 0.

The events without a seat concern the piece of the last `Threw`. Nobody changes an event, but few are frozen:
a survey makes thousands, and frozen ones take three times as long.
"""

from dataclasses import dataclass, field
from typing import Literal

from boardgen.model.dice import Faces, Throw
from boardgen.model.effects import Amount, Effects

Displacement = Literal["swap", "bump", "rescue", "leader", "meeting"]
Obstacle = Literal["blocked", "own", "protected", "blockade"]
"""What forbids a move: `meet: block`, the player's own piece, a piece on a protected square, or a blockade."""


@dataclass
class Waited:
    """A turn without a throw: missed, or spent in the trap on `square`."""

    seat: int
    why: Literal["missed", "held"]
    square: int


@dataclass
class LaidJoker:
    """Comes just before the `Threw` that it adds to."""

    seat: int
    value: int


@dataclass
class Threw:
    seat: int
    faces: Faces
    joker: int = 0


@dataclass
class Stayed:
    """No move was made: still `held`, not the throw to `enter`, an `overshoot`, a total of `zero`, an Obstacle, or
    `no_move` for any of several pieces.

    `square` is where the piece stays. With `once` it has reached that square a second time in one move, and with
    `no_leader` it found nobody ahead to swap with.
    """

    square: int
    why: Literal["held", "enter", "overshoot", "zero", "once", "no_leader", "no_move"] | Obstacle


@dataclass
class Picked:
    """Of several pieces, the one on `square` makes the move. There were `among` squares to choose from."""

    square: int
    among: int


@dataclass
class TookWay:
    """At the fork on `square`, the walk that follows takes this path, or "" for straight on."""

    square: int
    path: str
    chosen: bool


@dataclass
class Offered:
    square: int
    effects: Effects
    taken: bool
    can_pay: bool = True


@dataclass
class TriesAgain:
    """No piece came out, and `left` tries remain."""

    seat: int
    left: int


@dataclass
class CameHome:
    """One of several pieces has, which makes `count`."""

    seat: int
    count: int


@dataclass(frozen=True)  # it tells one pause of a journey from another, so it is hashed
class Replaced:
    """An entry for this throw acts in place of the walk."""

    by: Literal["first_throw", "from_start", "in_a_row"]
    throw: Throw


@dataclass
class Walked:
    """`steps` is negative for a walk backwards. It was `stopped` by a `stop` square, or `floored` by the start."""

    origin: int
    square: int
    steps: int
    bounced: bool = False
    stopped: bool = False
    floored: bool = False
    laps: int = 0
    """How many laps it wins or loses, where laps count."""
    over: tuple[int, ...] = field(default=(), compare=False)
    """The squares that it steps on, the last included. Kept only on a track with side paths or blockades."""


@dataclass
class Jumped:
    origin: int
    square: int
    laps: int = 0


@dataclass
class Acted:
    """A square, a card or a throw begins to act. The events that follow say what it does."""

    square: int
    effects: Effects
    how: Literal["landed", "passed", "card", "throw"] = "landed"


@dataclass
class Answered:
    right: bool


@dataclass
class Drew:
    """`card` is a place in the deck's `cards`, counted from 0."""

    deck: str
    card: int


@dataclass
class Paid:
    """`amount` is what really changed hands, which may be nothing, and `owed` how many were due."""

    payer: int | Literal["bank", "pot"]
    payee: int | Literal["bank", "pot"]
    amount: Amount
    owed: int


@dataclass
class GotJoker:
    seat: int
    value: int


@dataclass
class MustMiss:
    seat: int
    turns: int


@dataclass
class EarnedThrows:
    seat: int
    throws: int


@dataclass
class LostThrows:
    """Extra throws that were earned, but that the turn ends without."""

    seat: int
    throws: int


@dataclass
class Caught:
    seat: int
    square: int


@dataclass
class Freed:
    seat: int
    square: int
    by: Literal["rescue", "throw", "turns"]


@dataclass
class Met:
    """The mover has met these seats, on its own track or at a crossing, and something comes of it."""

    seats: tuple[int, ...]
    square: int
    crossing: bool = False


@dataclass
class Put:
    """A piece is put on a square, which sets off nothing. `floored` and `laps` are as in `Walked`."""

    seat: int
    square: int
    why: Displacement
    floored: bool = False
    laps: int = 0
    origin: int = field(default=0, compare=False)


@dataclass
class Bet:
    """The bet of `seat` on `square` is `laid`, taken `home`, or `hit` by the mover."""

    seat: int
    square: int
    what: Literal["laid", "home", "hit"]


@dataclass
class Lapped:
    seat: int
    laps: int


@dataclass
class Stalemate:
    """Every piece is held for good."""

    rule: Literal["release", "draw", "wait"]


@dataclass
class Endless:
    """The move goes round these squares for ever."""

    squares: tuple[int, ...]


@dataclass
class RivalMoved:
    """By `steps`, to `square` of its own track; `instead` of the player's move, or else by an effect."""

    steps: int
    square: int
    instead: bool


@dataclass
class Reshuffled:
    """The last card has been drawn from this deck, or from the cards that are thrown with if it is ""."""

    deck: str


@dataclass
class Finished:
    """This player is home, but the game goes on."""

    seat: int


@dataclass
class Lost:
    """The rival has got there first."""


@dataclass
class Won:
    seat: int
    others: tuple[int, ...] = ()
    """Who shares the win."""


Step = Stayed | Replaced | TookWay | Offered | Walked | Jumped | Acted | Answered | Drew
"""The events that a throw brings about whoever else is on the board."""

Event = (
    Step
    | Waited
    | LaidJoker
    | Threw
    | Picked
    | TriesAgain
    | CameHome
    | Paid
    | GotJoker
    | MustMiss
    | EarnedThrows
    | LostThrows
    | Caught
    | Freed
    | Met
    | Put
    | Bet
    | Lapped
    | Stalemate
    | Endless
    | RivalMoved
    | Reshuffled
    | Finished
    | Lost
    | Won
)
