"""A line for a track to follow, and the places for a board's title."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from boardgen.problems import Where

FORMS = ("spiral", "grid", "winding", "ring")
"""The layouts that fill the page, whatever its shape."""
SHAPES = ("heart", "star", "eight", "tree")
MOST_CHARACTERS = 3
MOST_POINTS = 100
LONGEST_PATH = 20_000
"""Characters of SVG path data in a game file."""

TITLE_PLACES = {
    "top": (50, 0),
    "bottom": (50, 100),
    "left": (0, 50),
    "right": (100, 50),
    "centre": (50, 50),
    "top left": (0, 0),
    "top right": (100, 0),
    "bottom left": (0, 100),
    "bottom right": (100, 100),
}
"""In per cent of the board, across and down."""


@dataclass(frozen=True, kw_only=True)
class Figure:
    """A `layout` that is a line. It is given in just one of these ways."""

    name: str = ""
    """One of `SHAPES`, or digits and capital letters."""
    path: str = ""
    """SVG path data, which is scaled to fit the board."""
    file: Path | None = None
    """An SVG file, likewise."""
    points: tuple[tuple[float, float], ...] = ()
    """In per cent of the background picture, or else of the board, across and down. They stay where they are."""
    where: Where | None = field(default=None, compare=False)

    def __str__(self) -> str:
        """Its name, or the key that it is given under."""
        return self.name or ("points" if self.points else "path")
