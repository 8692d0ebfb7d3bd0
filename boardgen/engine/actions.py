"""All that can be done next in a game, by chance or by choice."""

from dataclasses import dataclass
from typing import NamedTuple

from boardgen.model.dice import Faces


@dataclass(frozen=True)
class Wait:
    """Sit out a turn."""


@dataclass(frozen=True)
class LayJoker:
    value: int


@dataclass(frozen=True)
class Roll:
    faces: Faces


@dataclass(frozen=True)
class MovePawn:
    """Pawns on one square are one choice."""

    from_square: int


@dataclass(frozen=True)
class TakeWay:
    path: str
    """A side path's key, or "" for straight on."""


@dataclass(frozen=True)
class TakeOffer:
    taken: bool
    can_pay: bool = True
    """An offer that the player cannot pay for is declined without asking."""


@dataclass(frozen=True)
class Answer:
    right: bool


@dataclass(frozen=True)
class DrawCard:
    card: int
    """Its position in the deck's `cards`, counted from 0."""


@dataclass(frozen=True)
class LayBet:
    square: int


@dataclass(frozen=True)
class TakeBet:
    square: int


@dataclass(frozen=True)
class Pass:
    """Lay no joker, or no more bets."""


Action = Wait | LayJoker | Roll | MovePawn | TakeWay | TakeOffer | Answer | DrawCard | LayBet | TakeBet | Pass

WAIT, PASS, YES, NO = Wait(), Pass(), TakeOffer(True), TakeOffer(False)


class Options(NamedTuple):
    """All that can happen next. Where chance decides, each action has its chance."""

    actions: tuple[Action, ...]
    chances: tuple[float, ...] | None = None
