"""What happened, in order, for those who tell a game. Seats count from 0.

The events without a seat concern the piece of the last `Threw`. Nobody changes an event, so it is safe to hash. They
are not frozen, since a survey makes thousands, and frozen ones take far longer to make.
"""

from dataclasses import dataclass, field
from typing import Literal

from boardgen.model.dice import Faces, Throw
from boardgen.model.effects import Amount, Effects

Displacement = Literal["swap", "bump", "rescue", "leader", "meeting"]
Obstacle = Literal["blocked", "own", "protected", "blockade"]
"""What forbids a move: `meet: block`, the player's own piece, a piece on a protected square, or a blockade."""


@dataclass(unsafe_hash=True)
class Waited:
    """A turn without a throw: missed, or spent in the trap on `square`."""

    seat: int
    why: Literal["missed", "held"]
    square: int


@dataclass(unsafe_hash=True)
class LaidJoker:
    """Comes just before the `Threw` that it adds to."""

    seat: int
    value: int


@dataclass(unsafe_hash=True)
class Threw:
    seat: int
    faces: Faces
    joker: int = 0


@dataclass(unsafe_hash=True)
class Stayed:
    """No move was made: still `held`, not the throw to `enter`, an `overshoot`, a total of `zero`, an Obstacle, or
    `no_move` for any of several pieces.

    `square` is where the piece stays. With `once` it has reached that square a second time in one move, and with
    `no_leader` it found nobody ahead to swap with.
    """

    square: int
    why: Literal["held", "enter", "overshoot", "zero", "once", "no_leader", "no_move"] | Obstacle


@dataclass(unsafe_hash=True)
class Picked:
    """Of several pieces, the one on `square` makes the move. There were `among` squares to choose from."""

    square: int
    among: int


@dataclass(unsafe_hash=True)
class TookWay:
    """At the fork on `square`, the walk that follows takes this path, or "" for straight on."""

    square: int
    path: str
    chosen: bool


@dataclass(unsafe_hash=True)
class Offered:
    square: int
    effects: Effects
    taken: bool
    can_pay: bool = True


@dataclass(unsafe_hash=True)
class TriesAgain:
    """No piece came out, and `left` tries remain."""

    seat: int
    left: int


@dataclass(unsafe_hash=True)
class CameHome:
    """One of several pieces has, which makes `count`."""

    seat: int
    count: int


@dataclass(unsafe_hash=True)
class Replaced:
    """An entry for this throw acts in place of the walk."""

    by: Literal["first_throw", "from_start", "in_a_row"]
    throw: Throw


@dataclass(unsafe_hash=True)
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


@dataclass(unsafe_hash=True)
class Jumped:
    origin: int
    square: int
    laps: int = 0


@dataclass(unsafe_hash=True)
class Acted:
    """A square, a card or a throw begins to act. The events that follow say what it does."""

    square: int
    effects: Effects
    how: Literal["landed", "passed", "card", "throw"] = "landed"


@dataclass(unsafe_hash=True)
class Answered:
    right: bool


@dataclass(unsafe_hash=True)
class Drew:
    """`card` is a place in the deck's `cards`, counted from 0."""

    deck: str
    card: int


@dataclass(unsafe_hash=True)
class Paid:
    """`amount` is what really changed hands, which may be nothing, and `owed` how many were due."""

    payer: int | Literal["bank", "pot"]
    payee: int | Literal["bank", "pot"]
    amount: Amount
    owed: int


@dataclass(unsafe_hash=True)
class GotJoker:
    seat: int
    value: int


@dataclass(unsafe_hash=True)
class MustMiss:
    seat: int
    turns: int


@dataclass(unsafe_hash=True)
class EarnedThrows:
    seat: int
    throws: int


@dataclass(unsafe_hash=True)
class LostThrows:
    """Extra throws that were earned, but that the turn ends without."""

    seat: int
    throws: int


@dataclass(unsafe_hash=True)
class Caught:
    seat: int
    square: int


@dataclass(unsafe_hash=True)
class Freed:
    seat: int
    square: int
    by: Literal["rescue", "throw", "turns"]


@dataclass(unsafe_hash=True)
class Met:
    """The mover has met these seats, on its own track or at a crossing, and something comes of it."""

    seats: tuple[int, ...]
    square: int
    crossing: bool = False


@dataclass(unsafe_hash=True)
class Put:
    """A piece is put on a square, which sets off nothing. `floored` and `laps` are as in `Walked`."""

    seat: int
    square: int
    why: Displacement
    floored: bool = False
    laps: int = 0
    origin: int = field(default=0, compare=False)


@dataclass(unsafe_hash=True)
class Bet:
    """The bet of `seat` on `square` is `laid`, taken `home`, or `hit` by the mover."""

    seat: int
    square: int
    what: Literal["laid", "home", "hit"]


@dataclass(unsafe_hash=True)
class Lapped:
    seat: int
    laps: int


@dataclass(unsafe_hash=True)
class Stalemate:
    """Every piece is held for good."""

    rule: Literal["release", "draw", "wait"]


@dataclass(unsafe_hash=True)
class Endless:
    """The move goes round these squares for ever."""

    squares: tuple[int, ...]


@dataclass(unsafe_hash=True)
class RivalMoved:
    """By `steps`, to `square` of its own track; `instead` of the player's move, or else by an effect."""

    steps: int
    square: int
    instead: bool


@dataclass(unsafe_hash=True)
class Reshuffled:
    """The last card has been drawn from this deck, or from the cards that are thrown with if it is ""."""

    deck: str


@dataclass(unsafe_hash=True)
class Finished:
    """This player is home, but the game goes on."""

    seat: int


@dataclass(unsafe_hash=True)
class Lost:
    """The rival has got there first."""


@dataclass(unsafe_hash=True)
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
