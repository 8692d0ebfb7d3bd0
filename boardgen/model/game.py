"""A game as typed, immutable data: what the engine plays, the board draws and the rule sheet tells."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from immutabledict import immutabledict

from boardgen.model.dice import Dice, Throw
from boardgen.model.effects import NO_EFFECTS, Amount, Ask, Effects, GoTo, Penalty
from boardgen.problems import Finding, Where


@dataclass(frozen=True)
class Text:
    """A user's words, as (language, words) pairs. The first pair stands in for any language that is missing."""

    versions: tuple[tuple[str, str], ...]
    where: Where | None = field(default=None, compare=False)

    @classmethod
    def of(cls, words: str, where: Where | None = None) -> Text:
        """The same words in every language."""
        return cls((("", words),), where)

    def in_language(self, language: str) -> str:
        return dict(self.versions).get(language, self.versions[0][1])

    def __str__(self) -> str:
        return self.versions[0][1]


@dataclass(frozen=True)
class Icon:
    """A picture: one of ours, an OpenMoji, or a user's file. Several `files` are poses of the same thing."""

    name: str
    source: Literal["own", "openmoji", "user"]
    files: tuple[Path, ...]
    where: Where | None = field(default=None, compare=False)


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

    @property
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
class Track:
    """One track with its rules. The only track of an ordinary game has the key ""."""

    key: str = ""
    name: Text | None = None
    played_by: Text | None = None
    """`for`: who plays this track, as a plural ("adults")."""
    played_by_one: Text | None = None
    """`for_one`: the same for one player ("adult")."""
    color: str | None = None
    layout: Literal["spiral", "grid", "winding", "ring"] | None = None
    pawns: tuple[Icon, ...] = ()
    length: int
    start: int = 0
    finish: Literal["reach", "exact", "bounce", "loop"] = "reach"
    chain: Literal["always", "never", "once"] = "once"
    dice: Dice = field(default_factory=Dice)
    dice_from: Mapping[int, Dice] = field(default_factory=immutabledict)
    """Other dice, for a piece that stands on this square or a later one."""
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
    squares: Mapping[int, Square] = field(default_factory=immutabledict)
    """Every square that is not plain, by rising number. What a crossing says of this track is merged in."""
    lines: Mapping[str, Where] = field(default_factory=immutabledict, compare=False)
    """Where each key that the file gives for this track is."""

    @property
    def ring(self) -> bool:
        return self.finish == "loop"

    def square(self, number: int) -> Square:
        return self.squares.get(number, PLAIN)

    def dice_at(self, number: int) -> Dice:
        """The dice that a piece on this square throws."""
        since = max((first for first in self.dice_from if first <= number), default=None)
        return self.dice if since is None else self.dice_from[since]

    def destination(self, jump: GoTo, origin: int) -> int:
        """The square that a jump from `origin` leads to. On a ring, `next` looks all the way round."""
        if isinstance(jump.target, int):
            return jump.target
        if jump.target == "start":
            return self.start
        name = self.square(origin).name
        namesakes = [n for n, square in self.squares.items() if name and square.name == name and n != origin]
        ahead = [n for n in namesakes if n > origin] or (namesakes if self.ring else [])
        return min(ahead, default=self.length)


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


@dataclass(frozen=True, kw_only=True)
class Counter:
    """A kind of counter. `name` is the form after "1"; without a `plural` the wording makes one."""

    key: str
    start: int = 0
    name: Text
    plural: Text | None = None
    icon: Icon | None = None
    color: str | None = None
    total: int | None = None
    """How many to print, if the file says. The bank never runs out."""
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Laps:
    """`win: 3 laps`. A lap is `length` squares, counted from the start."""

    count: int


@dataclass(frozen=True, kw_only=True)
class Card:
    """A chance card. Its `text` is flavour: what it does is worded from `effects`."""

    effects: Effects = NO_EFFECTS
    text: Text | None = None
    icon: Icon | None = None
    copies: int = 1
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Deck:
    key: str
    name: Text
    cards: tuple[Card, ...]
    icon: Icon | None = None
    color: str | None = None
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Question:
    question: Text
    answer: Text | None = None
    picture: Icon | None = None
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Ruling:
    """A decision where an old rule text is silent or broken. A variant that changes what it is `about` drops it."""

    text: Text
    about: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Looks:
    """How the sheets look. Nothing here changes play."""

    theme: Path | None = None
    """A shipped theme's file or the user's own."""
    font: Path | None = None
    title_font: Path | None = None
    colors: Mapping[str, str] = field(default_factory=immutabledict)
    """`colors`: changes to the theme's palette, by the palette's own names."""
    centre: Icon | None = None


@dataclass(frozen=True, kw_only=True)
class Game:
    """A whole game, as `boardgen.load` returns it."""

    name: str
    """The file's name without its ending."""
    title: Text
    tracks: tuple[Track, ...]
    summary: Text | None = None
    ages: Text | None = None
    story: Text | None = None
    language: str = "en"
    min_players: int = 2
    max_players: int = 6
    who_starts: Literal["anyone", "youngest", "oldest"] = "anyone"
    win: Amount | Laps | None = None
    """None: the first to reach the last square. With an Amount, the last square of an open track wins as well."""
    stalemate: Literal["release", "draw", "wait"] = "release"
    counters: tuple[Counter, ...] = ()
    pot: bool = False
    """What would be paid to the bank goes into a pot, which the winner takes."""
    joker_pile: tuple[int, ...] = ()
    """The bank's jokers, top first. A joker that is laid goes under them."""
    decks: Mapping[str, Deck] = field(default_factory=immutabledict)
    crossings: tuple[Crossing, ...] = ()
    questions: tuple[Question, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    looks: Looks = field(default_factory=Looks)
    base: Game | None = field(default=None, compare=False)
    """The game that this one extends, if that is a whole game by itself."""
    file: str = field(default="", compare=False)
    sources: tuple[Path, ...] = field(default=(), compare=False)
    """Every file that the game was read from or names: its own first, then bases, pictures, fonts and questions."""
    lines: Mapping[str, Where] = field(default_factory=immutabledict, compare=False)
    """Where each top-level key that the files give is."""
    warnings: tuple[Finding, ...] = field(default=(), compare=False)
    """What the reader noticed but could live with."""

    def track(self, key: str) -> Track:
        return next(track for track in self.tracks if track.key == key)

    def all_effects(self, track: Track | None = None) -> Iterator[Effects]:
        """Every set of effects of one track or of all, with the decks' and those nested in others."""
        found = [card.effects for deck in self.decks.values() for card in deck.cards]
        for each in [track] if track else self.tracks:
            found += [*each.first_throw.values(), *each.from_start.values()]
            for rule in each.throws.values():
                found += [rule.effects, rule.streak.effects] if rule.streak else [rule.effects]
            for square in each.squares.values():
                found += [square.effects, square.passing, *square.sent_by.values()]
        while found:
            effects = found.pop()
            yield effects
            if effects.if_alone is not None:
                found.append(effects.if_alone)
            if isinstance(effects.movement, Ask):
                found += [effects.movement.right, effects.movement.wrong]

    @property
    def asks(self) -> bool:
        """Whether questions are cards, rather than printed in the plain squares."""
        return any(isinstance(effects.movement, Ask) for effects in self.all_effects())

    def bet_squares(self, track: Track) -> tuple[int, ...]:
        """Where a bet may lie: squares with no effects that are neither the start, the finish, safe nor a crossing."""
        if track.bets is None:
            return ()
        crossed = {place.get(track.key) for crossing in self.crossings for place in crossing.places}
        numbers = range(track.start + 1, track.length + track.ring)
        return tuple(n for n in numbers if not (track.square(n).acts or n in track.safe or n in crossed))
