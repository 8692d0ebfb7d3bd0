"""What boardgen tells a user about a game or a file. Any other exception is a bug."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]
"""The way to a value in a file, by keys, squares and places in lists: `("tracks", "blue", "squares", 7, "go_to")`."""
Data: TypeAlias = "str | int | float | bool | Sequence[Data] | Mapping[Any, Data] | None"
"""A value for a file. None is `none`, or `plain` for a square; a string is always just that text."""


class FileSpan(NamedTuple):
    """A stretch of a file's text, as `read_text` gives it. Lines count from 1, and columns from 0."""

    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True)
class Where:
    """A place in a file. Lines count from 1; in a spreadsheet the line is the row."""

    file: str
    line: int | None = None
    span: FileSpan | None = field(default=None, compare=False)
    """The entry on that line, for a finding that knows no more exact words."""

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class SetValue:
    """Adds an entry, or changes its value."""

    path: KeyPath
    value: Data
    comment: str = ""
    """Goes after the entry, if that is new and has a line of its own."""


class RemoveKey(NamedTuple):
    """Takes an entry out of the file. To drop one that is inherited, set it to None."""

    path: KeyPath


class RenameKey(NamedTuple):
    path: KeyPath
    name: str | int


class ReplaceText(NamedTuple):
    """For a line that cannot be read, and so has no path."""

    span: FileSpan
    text: str


Edit: TypeAlias = SetValue | RemoveKey | RenameKey | ReplaceText


class Fix(NamedTuple):
    """Edits that put a finding right, to be made in this order. `file` is named as in a Where."""

    file: str
    edits: tuple[Edit, ...]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One error or warning: `message` says what is wrong and `suggestion` how to mend it, in English."""

    code: str
    severity: Literal["error", "warning"] = "error"
    message: str
    suggestion: str | None = None
    where: Where | None = None
    other: Where | None = None
    """The earlier place, for something that is said twice."""
    squares: tuple[int, ...] | None = None
    players: int | None = None
    seats: tuple[str, ...] | None = None
    rolls: str | None = None
    """Throws that `boardgen play --rolls` replays to show the fault."""
    chance: float | None = None
    proved: bool | None = None
    """For a verdict of the checker: whether it is proved, or only seen in sampled games."""
    span: FileSpan | None = field(default=None, compare=False, repr=False)
    """The very words that are wrong, in the file of `where`."""
    fix: Fix | None = field(default=None, compare=False, repr=False)
    """The suggestion as data, where it is definite. Like `span`, it is not part of the JSON."""

    def __post_init__(self) -> None:
        if self.span is None and self.where:
            object.__setattr__(self, "span", self.where.span)

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        return f"{place}{self.message} {self.suggestion or ''}".rstrip()

    def to_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "severity": self.severity,
            "message": str(self.message),
            "suggestion": self.suggestion and str(self.suggestion),
            "file": self.where and self.where.file,
            "line": self.where and self.where.line,
            "other_file": self.other and self.other.file,
            "other_line": self.other and self.other.line,
            "squares": self.squares and [n if type(n) is int else str(n) for n in self.squares],
            "players": self.players,
            "seats": self.seats and list(self.seats),
            "rolls": self.rolls,
            "chance": self.chance,
            "proved": self.proved,
        }


class GameError(Exception):
    """Something is wrong with a game or its files. `findings` holds all of it."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class UsageError(ValueError):
    """An option, rather than a file, is wrong. The message says what is allowed."""
