"""A track with its squares and rules, and the crossings that join it to others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from immutabledict import immutabledict

from boardgen.model.dice import Dice, Throw, ToColor, ToSquare, WordFace
from boardgen.model.effects import NO_EFFECTS, Amount, Effects, GoTo, Penalty
from boardgen.model.figure import Figure
from boardgen.model.paths import PathSquare, SidePath
from boardgen.model.text import Icon, PawnLook, Text
from boardgen.problems import Where


@dataclass(frozen=True, kw_only=True)
class Square:
    """One square. Squares that look and act alike are equal, whatever their numbers."""

    name: Text | None = None
    icon: Icon | None = None
    color: str | None = None
    """Colours are always `#rrggbb`."""
    text: Text | None = None
    story: Text | None = None
    effects: Effects = NO_EFFECTS
    sent_by: Mapping[int, Effects] = field(default_factory=immutabledict)
    passing: Effects = NO_EFFECTS
    stop: bool = False
    """A forward walk that would pass over this square ends on it."""
    where: Where | None = field(default=None, compare=False)

    @cached_property
    def acts(self) -> bool:
        return bool(self.effects or self.sent_by or self.passing or self.stop)


PLAIN = Square()


@dataclass(frozen=True)
class Streak:
    """`in_a_row`: when a throw comes `times` times running in a turn, `effects` replace that move and end the turn."""

    times: int
    effects: Effects


@dataclass(frozen=True)
class ThrowRule:
    """An entry of `throws`."""

    effects: Effects
    streak: Streak | None = None


@dataclass(frozen=True)
class Meeting:
    """`meet` written out: what happens to each piece that was there (`they`), then to the one that came (`mover`)."""

    they: Penalty | None = None
    mover: Penalty | None = None


@dataclass(frozen=True)
class Bets:
    """A bet puts `stake` on a free plain square; another player of this track who ends a move there pays `collects`."""

    stake: Amount
    collects: Amount


@dataclass(frozen=True, kw_only=True)
class Shared:
    """`shared`: the squares that all players use. Of every other square, each *corner* of the board has its own."""

    squares: frozenset[int]
    corners: int
    ring: int = 0
    """If not 0, they lie on a ring of so many places, which the corners join at even distances."""

    def seat_corners(self, players: int) -> tuple[int, ...]:
        """On a ring two players sit opposite. Otherwise the seats take the corners in order."""
        return (0, self.corners // 2) if self.ring and players == 2 else tuple(range(players))


@dataclass(frozen=True, kw_only=True)
class Track:
    """One track with its rules. The only track of an ordinary game has the key ""."""

    key: str = ""
    name: Text | None = None
    played_by: Text | None = None
    """`for`: who plays this track, as a plural ("adults")."""
    played_by_one: Text | None = None
    """`for_one`: the same for one player ("adult")."""
    color: str | None = None
    layout: Literal["spiral", "grid", "winding", "ring"] | Figure | None = None
    columns: int | None = None
    pawns: tuple[PawnLook, ...] = ()
    length: int
    start: int = 0
    finish: Literal["reach", "exact", "bounce", "loop"] = "reach"
    chain: Literal["always", "never", "once"] = "once"
    dice: Dice = field(default_factory=Dice)
    dice_from: Mapping[int, Dice] = field(default_factory=immutabledict)
    """Other dice, for a piece that stands on this square or a later one."""
    words: Mapping[WordFace, ToColor | ToSquare] = field(default_factory=immutabledict)
    """What each face that is a word does. One that only moves the rival has no entry."""
    paint: tuple[str, ...] = ()
    colors: Mapping[int, str] = field(default_factory=immutabledict)
    """By square: the colour that it counts as, from `paint` or its own. Empty without `paint` and colour faces."""
    numbers: bool = True
    """Whether the board shows its squares' numbers, and the sheets speak of them."""
    play_with: Literal["dice", "spinner", "cards", "sticks"] | None = None
    """None: dice where a cube can have the faces, and otherwise a spinner."""
    meet: Literal["share", "block", "swap", "bump"] | Meeting = "share"
    safe: frozenset[int] = frozenset()
    """Safe crossings are included."""
    safe_start: bool = True
    enter_on: tuple[Throw, ...] = ()
    first_throw: Mapping[Throw, Effects] = field(default_factory=immutabledict)
    from_start: Mapping[Throw, Effects] = field(default_factory=immutabledict)
    throws: Mapping[Throw, ThrowRule] = field(default_factory=immutabledict)
    jokers: tuple[int, ...] = ()
    """Each player's hand, lowest first. One may be laid before a throw, and its value is added to the total."""
    bets: Bets | None = None
    paths: tuple[SidePath, ...] = ()
    pieces_each: int = 1
    shared: Shared | None = None
    own_pieces: Literal["share", "block"] = "share"
    blockade: int = 0
    """If not 0, so many pieces of one player on a square keep the others from landing on it or passing it."""
    protected: frozenset[int] = frozenset()
    """Where nobody may land on another player's piece."""
    home: frozenset[int] = frozenset()
    """The last squares, if they are to be filled with a piece each. Otherwise all pieces go to the finish."""
    enter_tries: int = 1
    """The throws that a player with no piece under way has in a turn, to get one out."""
    squares: Mapping[int, Square] = field(default_factory=immutabledict)
    """Every square that is not plain, by rising number and then path by path, with what crossings say of it."""
    lines: Mapping[str, Where] = field(default_factory=immutabledict, compare=False)
    """Where each key that the file gives for this track is."""

    @property
    def ring(self) -> bool:
        return self.finish == "loop"

    def square(self, number: int) -> Square:
        return self.squares.get(number, PLAIN)

    def path_of(self, square: int) -> SidePath | None:
        return next(path for path in self.paths if path.key == square.path) if isinstance(square, PathSquare) else None

    def straight_on(self, square: int) -> Iterator[tuple[int, bool]]:
        """The squares ahead for a piece that turns off nowhere, each with whether it lies beyond a ring's line."""
        while path := self.path_of(square):
            yield from ((later, False) for later in (*path.squares[path.squares.index(square) + 1 :], path.join))
            square = path.join
        yield from ((later, False) for later in range(square + 1, self.length + 1))
        yield from ((later, True) for later in range(1, square + 1) if self.ring)

    def dice_at(self, number: int) -> Dice:
        """The dice that a piece on this square throws. On a side path they are those of its fork."""
        while path := self.path_of(number):
            number = path.fork
        since = max((first for first in self.dice_from if first <= number), default=None)
        return self.dice if since is None else self.dice_from[since]

    def destination(self, jump: GoTo, origin: int) -> int:
        """The square that a jump from `origin` leads to. On a ring, `next` looks all the way round."""
        if isinstance(jump.target, int):
            return jump.target
        if jump.target == "start":
            return self.start
        name = self.square(origin).name
        namesakes = (n for n, _ in self.straight_on(origin) if name and self.square(n).name == name and n != origin)
        return next(namesakes, self.length)


@dataclass(frozen=True, kw_only=True)
class Crossing:
    """One entry of `crossings`. Each of its `places` maps track keys to the squares that are one place."""

    key: str
    name: Text
    places: tuple[Mapping[str, int], ...]
    icon: Icon | None = None
    color: str | None = None
    story: Text | None = None
    safe: bool = False
    meet: Mapping[str, Penalty] = field(default_factory=immutabledict)
    """By track: what each of its pieces here suffers when a move ends with pieces of different tracks here."""
    where: Where | None = field(default=None, compare=False)
