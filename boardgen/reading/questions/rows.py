"""Rows of cells, whatever kind of file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.reading.complaints import Mistake

MOST_ROWS = 1_100_000
"""Empty ones included: a little more than a spreadsheet program has."""
TOP = 30
"""How far down a header may be."""

Doubt = tuple[str, str]
"""What is odd, and what to do about it."""


@dataclass(slots=True)
class Row:
    number: int
    """As a spreadsheet program counts."""
    line: int
    """As a text editor counts. It differs once a cell has held a line break."""
    cells: list[str]
    doubts: dict[int, Doubt] = field(default_factory=dict)
    """By column."""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class RowTable:
    rows: list[Row]
    how: list[str]
    """How the file was understood, for the user: "text split at commas", "with its HTML made into text"."""
    is_text: bool = False
    """Whether a stray separator can have split a cell."""
    roles: dict[int, str] = field(default_factory=dict)
    """By column, where the file says this outside its rows."""
    is_listed: bool = False
    """Whether each row was made by `listed_row`."""


def listed_row(line: int, question: str, answer: str = "", choices: Iterable[str] = (), topic: str = "") -> Row:
    """A question from a file that has no columns."""
    return Row(line, line, [question, answer, topic, *choices])


def too_many() -> Mistake:
    message = msg("This file has over {most:,} questions, the most that a game can have.", most=limits.QUESTIONS)
    return Mistake(message, msg("Split it into several files, one for each game."), "bad-file")


def too_many_rows() -> Mistake:
    return Mistake(msg("This file has too many rows."), msg("Copy the questions alone into a new one."), "bad-file")


def bounded(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something. Stops as soon as there are too many."""
    most = limits.QUESTIONS + TOP
    found = list(islice((row for row in rows if any(row.cells)), most + 1))
    if len(found) > most:
        raise too_many()
    return found
