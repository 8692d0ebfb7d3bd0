"""What `check` finds out, and the same as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from boardgen.model.facts import Facts
from boardgen.model.paths import as_written
from boardgen.problems import Finding


@dataclass(frozen=True, kw_only=True)
class Odds:
    """How games go with one number of players, or one mix of tracks. Chances run from 0 to 1."""

    players: int
    seats: tuple[str, ...] | None
    """Each seat's track, in a game with several."""
    method: Literal["exact", "sampled"]
    wins: tuple[float, ...]
    draw: float
    lost: float | None = None
    """In a game that is won together: the share that the rival wins."""
    unfinished: float
    """The share of games that never end, or that sampling gave up on."""
    margin: float
    """The 95% margin of the win chances."""
    games: int | None = None
    player: str | None = None
    """The kind of player who made the choices, in a game that has any."""
    mean_turns: float | None
    median_turns: int | None
    turns_90: int | None
    """Nine finished games in ten take no more turns than this."""
    mean_throws: float
    minutes: float
    lengths: tuple[float, ...] = field(repr=False)
    """The share of games that end with turn 1, turn 2 and so on, without the last thousandth."""
    landings: Mapping[str, Mapping[int, float]] = field(repr=False)
    """By track key and square: how often in a game a walk or a jump ends there."""
    stalemate: float
    """The share of games in which every piece is held for good at some time."""
    chain_once: float
    """The share of games in which `chain: once` ends a move."""

    def track_wins(self, key: str) -> float:
        return sum(chance for chance, track in zip(self.wins, self.seats or (), strict=False) if track == key)

    @property
    def mixed(self) -> bool:
        """Whether the players are on more than one track."""
        return len(set(self.seats or ())) > 1

    @property
    def edge(self) -> float:
        """How much likelier the first seat is to win than the last."""
        return self.wins[0] - self.wins[-1]


Claim = Literal["moves-end", "winnable", "no-deadlock"]


@dataclass(frozen=True, kw_only=True)
class Verdict:
    claim: Claim
    players: int
    seats: tuple[str, ...] | None
    holds: bool
    proved: bool
    reason: str


@dataclass(frozen=True, kw_only=True)
class Feel:
    """How sampled games go for those who play them, at one table. docs/checking.md defines each measure."""

    players: int
    seats: tuple[str, ...] | None
    games: int
    lead_changes: float | None
    comeback: float | None
    """These two are None where nobody races anybody."""
    waiting: float
    long_wait: float
    margins: Mapping[str, float]
    """By measure, at 95%."""


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """A variant beside the game that it extends. `odds` and `feel` are that game's."""

    title: str
    odds: tuple[Odds, ...]
    summary: tuple[str, ...]
    feel: Feel | None = None


@dataclass(frozen=True, kw_only=True)
class ForkAdvice:
    """How a thoughtful player chooses at one fork. Each mapping has the share of each way: a path, or `straight`."""

    square: int
    times: int
    """How many choices were counted."""
    ways: Mapping[str, float]
    when_ahead: Mapping[str, float]
    when_behind: Mapping[str, float]


@dataclass(frozen=True, kw_only=True)
class ChoiceWorth:
    """A thoughtful `player` against one who chooses at random, on one track, taking turns to start."""

    track: str | None
    player: str
    wins: float
    margin: float
    games: int
    forks: tuple[ForkAdvice, ...]


ENOUGH = 0.9
"""The share of groups that should finish within a lesson."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """A variant that fits a lesson better: `yaml` is its whole file, and `in_time` was measured on it."""

    summary: str
    yaml: str
    in_time: float


@dataclass(frozen=True, kw_only=True)
class Lesson:
    minutes: float
    players: int
    in_time: float
    changes: tuple[Change, ...]


@dataclass(frozen=True, kw_only=True)
class Report:
    findings: tuple[Finding, ...]
    odds: tuple[Odds, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    notes: tuple[str, ...] = ()
    base: Comparison | None = None
    lesson: Lesson | None = None
    facts: Facts = field(default_factory=Facts, repr=False)
    choices: tuple[ChoiceWorth, ...] = ()
    feel: Feel | None = None

    @property
    def playable(self) -> bool:
        return not any(finding.severity == "error" for finding in self.findings)

    def to_json(self) -> dict[str, object]:
        """What `boardgen check --json` prints."""
        base, lesson = self.base, self.lesson
        return {
            "playable": self.playable,
            "findings": [finding.to_json() for finding in self.findings],
            "odds": [_fields(odds, "lengths") for odds in self.odds],
            "verdicts": [_fields(verdict) for verdict in self.verdicts],
            "notes": list(self.notes),
            "feel": _plain(self.feel),
            "choices": [_fields(each) | {"forks": list(map(_fields, each.forks))} for each in self.choices],
            "base": base and _fields(base) | {"odds": [_fields(odds, "lengths") for odds in base.odds]},
            "lesson": lesson and _fields(lesson) | {"changes": [_fields(change) for change in lesson.changes]},
        }


def _fields(
    record: Odds | Verdict | Comparison | Lesson | Change | ChoiceWorth | ForkAdvice | Feel, *without: str
) -> dict[str, object]:
    return {name: _plain(getattr(record, name)) for name in record.__dataclass_fields__ if name not in without}


def _plain(value: object) -> object:
    if isinstance(value, Feel):
        return _fields(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    return list(value) if isinstance(value, tuple) else as_written(value) if isinstance(value, int) else value
