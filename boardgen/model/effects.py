"""What a square, a throw or a card does to a piece.

Places (`where`) take no part in comparisons, so that two squares which do the same are equal.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from boardgen.model.dice import Throw
from boardgen.model.text import Text
from boardgen.problems import Where


@dataclass(frozen=True)
class Amount:
    """So many of the counter with this key."""

    count: int
    counter: str


@dataclass(frozen=True)
class GoTo:
    """`go_to`: a jump. `Track.destination` turns the target into a square."""

    target: int | Literal["start", "next"]


@dataclass(frozen=True)
class Move:
    """`move`: a walk, backwards if negative."""

    steps: int


@dataclass(frozen=True)
class MoveAgain:
    """`move_again`: the throw's total, with any joker, is walked once more."""

    direction: Literal["forward", "backward", "onward"]


@dataclass(frozen=True, kw_only=True)
class Trap:
    """`trap`: holds a piece until a rescue, `turns` turns, or a throw that matches one of `throws`."""

    rescue: bool = True
    rescuer: Literal["held", "free"] = "held"
    rescued: Literal["stays", "swaps"] = "stays"
    fee: Amount | None = None
    turns: int | None = None
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class Ask:
    """`ask`: a question, and what each answer does. After a bare `ask: true`, neither does anything."""

    right: Effects
    wrong: Effects
    topic: Text | None = field(default=None, kw_only=True)
    """The pile that the question comes from, as its questions name it. None: any."""


@dataclass(frozen=True)
class Draw:
    """`draw`: a random card of this deck acts, and is shuffled back."""

    deck: str


@dataclass(frozen=True)
class SwapWith:
    """`swap_with: leader`: change places with the free piece that is furthest ahead on this track, if one is ahead."""

    whom: Literal["leader"]


Movement = GoTo | Move | MoveAgain | Trap | Ask | Draw | SwapWith


@dataclass(frozen=True)
class BetOffer:
    """`may_bet`: the first `free` bets of this visit cost only their stake, and each further one `fee` as well."""

    fee: int = 0
    free: int = 0


@dataclass(frozen=True, kw_only=True)
class Effects:
    """The effects of one square, throw or card, in the order in which they act."""

    pay: Amount | None = None
    gain: Amount | None = None
    take_pot: bool = False
    gain_joker: int = 0
    miss_turns: int = 0
    roll_again: int = 0
    rival_moves: int = 0
    if_alone: Effects | None = None
    """Further effects, without movement, that act only while no other piece of any track is here."""
    may_take_bets: bool = False
    may_bet: BetOffer | None = None
    movement: Movement | None = None
    chain_never: bool = False
    """The square that `movement` leads to does not act."""
    optional: bool = False
    """An offer: the player takes all of these effects or none, and can take them only if able to pay in full."""
    where: Where | None = field(default=None, compare=False)
    """The line of the movement if there is one, or else of the effects as a whole."""

    def __bool__(self) -> bool:
        return self is not NO_EFFECTS and self != NO_EFFECTS

    @property
    def gives(self) -> bool:
        """Whether the player gets counters or jokers, which makes the square a bonus in name and colour."""
        return bool(self.gain or self.take_pot or self.gain_joker)


NO_EFFECTS = Effects()


@dataclass(frozen=True, kw_only=True)
class Penalty:
    """What a meeting costs one side. The payment goes to the other side, and the movement sets off nothing."""

    pay: Amount | None = None
    miss_turns: int = 0
    movement: GoTo | Move | None = None
    """A jump to a square or the start, or a walk backwards."""
