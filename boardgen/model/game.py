"""A game as typed, immutable data: what the engine plays, the board draws and the rule sheet tells."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from immutabledict import immutabledict

from boardgen.model.board import Board, Route, lay_board
from boardgen.model.dice import Throw
from boardgen.model.effects import NO_EFFECTS, Amount, Ask, Effects
from boardgen.model.handout import Handout
from boardgen.model.questions import Question, Quiz
from boardgen.model.text import Icon, Text
from boardgen.model.track import Crossing, Track
from boardgen.problems import Finding, Where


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
    topic: Text | None = None
    """If it is the badge for a topic, with `win: all topics`. Nobody holds more than one of it."""
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True)
class OwnPhrase:
    """One phrase of a user's wording file."""

    key: str
    """Such as "rules.heading.win"."""
    source: str
    where: Where


@dataclass(frozen=True)
class OwnWording:
    """The phrases of a user's file, which stand in for the shipped ones or make up a whole language."""

    language: str
    phrases: tuple[OwnPhrase, ...] = ()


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
    """An entry of `decks`."""

    key: str
    name: Text
    cards: tuple[Card, ...]
    reshuffle: Literal["always", "when_empty"] = "always"
    icon: Icon | None = None
    color: str | None = None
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
    font: Path | str | None = None
    """A file, or the name of a font that comes with boardgen."""
    title_font: Path | str | None = None
    colors: Mapping[str, str] = field(default_factory=immutabledict)
    """`colors`: changes to the theme's palette, by the palette's own names."""
    centre: Icon | None = None
    title_at: tuple[float, float] | None = None
    """In per cent of the board, across and down."""
    background: Icon | None = None
    fill_squares: bool | None = None
    """None: as the theme has it."""


@dataclass(frozen=True, kw_only=True)
class Rival:
    """Whom the players race together. All lose once it stands on square `length` of its own little track."""

    length: int
    moves_on_throw: tuple[Throw, ...] = ()
    """These move it a step, in place of the player's move."""
    name: Text | None = None
    icon: Icon | None = None
    color: str | None = None
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Pace:
    """`seconds`: how long things take at the table. Only playing times depend on it."""

    throw: int = 10
    """With its move."""
    waiting: int = 2
    question: int = 20
    card: int = 10
    choice: int = 5


@dataclass(frozen=True, kw_only=True)
class Game:
    """A whole game, as `boardgen.load` returns it."""

    name: str
    """The file's name without its ending."""
    title: Text
    tracks: tuple[Track, ...]
    subtitle: Text | None = None
    summary: Text | None = None
    ages: Text | None = None
    story: Text | None = None
    notes: tuple[Text, ...] = ()
    """The user's own paragraphs for the rule sheet. They are never played."""
    language: str = "en"
    wording: tuple[OwnWording, ...] = ()
    """A later file's phrases go before an earlier one's."""
    min_players: int = 2
    max_players: int = 6
    who_starts: Literal["anyone", "youngest", "oldest"] = "anyone"
    win: Amount | Laps | None = None
    """None: the first to reach the last square. With an Amount, the last square of an open track wins as well."""
    together: bool = False
    """`win: together`: all win once every piece is home. `win` is then None."""
    rival: Rival | None = None
    finish_round: bool = False
    """The round is played to its end, and all who are home by then win."""
    head_start: Mapping[int | Literal["youngest"], int] = field(default_factory=immutabledict)
    """By seat, counted from 1: how many squares ahead one of that player's pieces begins."""
    reshuffle: Literal["always", "when_empty"] = "always"
    """For the cards of `play_with: cards`. Each deck has its own setting."""
    stalemate: Literal["release", "draw", "wait"] = "release"
    counters: tuple[Counter, ...] = ()
    pot: bool = False
    """What would be paid to the bank goes into a pot, which the winner takes."""
    joker_pile: tuple[int, ...] = ()
    """The bank's jokers, top first. A joker that is laid goes under them."""
    decks: Mapping[str, Deck] = field(default_factory=immutabledict)
    crossings: tuple[Crossing, ...] = ()
    questions: tuple[Question, ...] = ()
    quiz: Quiz = field(default_factory=Quiz)
    handout: Handout = field(default_factory=Handout)
    pace: Pace = field(default_factory=Pace)
    rulings: tuple[Ruling, ...] = ()
    looks: Looks = field(default_factory=Looks)
    base: Game | None = field(default=None, compare=False)
    """The game that this one extends, if that is a whole game by itself."""
    standalone: bool = False
    """The sheets say nothing of the base."""
    file: str = field(default="", compare=False)
    sources: tuple[Path, ...] = field(default=(), compare=False)
    """Every file that the game was read from or names: its own first, then bases, pictures, fonts and questions."""
    lines: Mapping[str, Where] = field(default_factory=immutabledict, compare=False)
    """Where each top-level key that the files give is."""
    warnings: tuple[Finding, ...] = field(default=(), compare=False)
    """What the reader noticed but could live with."""

    def track(self, key: str) -> Track:
        return next(track for track in self.tracks if track.key == key)

    @property
    def badges(self) -> tuple[Counter, ...]:
        """With `win: all topics`, the first to hold all of these wins, as does the last square of an open track."""
        return tuple(counter for counter in self.counters if counter.topic)

    def squares_ahead(self, seat: int, players: int) -> int:
        """A seat's head start. The youngest has the first seat if the youngest starts, and is else taken to be last."""
        is_youngest = seat == (1 if self.who_starts == "youngest" else players)
        return max(self.head_start.get(seat, 0), self.head_start.get("youngest", 0) * is_youngest)

    @cached_property
    def board(self) -> Board:
        return lay_board(self.tracks, self.crossings)

    def route(self, track: Track) -> Route:
        """The way that this track's players take over the board."""
        return self.board.routes[track.key]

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

    @cached_property
    def asks(self) -> bool:
        """Whether questions are cards, rather than printed in the plain squares."""
        return any(isinstance(effects.movement, Ask) for effects in self.all_effects())

    def bet_squares(self, track: Track) -> tuple[int, ...]:
        """Where a bet may lie: squares with no effects that are neither the start, the finish, safe nor a crossing."""
        if track.bets is None:
            return ()
        route = self.route(track)
        return tuple(n for n in route.between if not (track.square(n).acts or n in track.safe or route.crossing(n)))
