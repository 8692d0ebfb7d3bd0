"""The scene that every sheet is drawn as. Lengths are in mm, with y downwards; colours are `#rrggbb`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from boardgen.drawing.pictures.bitmaps import Bitmap
    from boardgen.drawing.text.fonts import Font
    from boardgen.problems import Finding

PT = 25.4 / 72
"""One point, in mm."""

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
"""(a, b, c, d, e, f), as in SVG: x' = a·x + c·y + e and y' = b·x + d·y + f."""
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

Step = tuple[str, *tuple[float, ...]]
"""("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",)."""
Outline = tuple[Step, ...]

Ink = Literal["color", "saver", "outline"]
Role = Literal["area", "mark", "backdrop"]
"""What a shape is for, which decides how it prints with less ink.

- `area`: a coloured surface. `saver` lightens it; `outline` fills it white and draws its stroke black.
- `mark`: small and meaningful (a pip, an eye, an arrow). `saver` keeps it; `outline` makes it solid black.
- `backdrop`: sky, shadow, texture. Both leave it out.

Light marks and text stay light on a dark mark, and turn dark wherever their ground has gone.
"""


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def overlaps(self, other: Box) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom


@dataclass(frozen=True)
class Shape:
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    even_odd: bool = False
    opacity: float = 1.0
    role: Role = "area"
    edge: float = 0.0
    """For an area with no stroke: the width of the line that `outline` ink draws round it."""
    miter_limit: float = 4.0


class Glyph(NamedTuple):
    """One glyph of a run. Lengths are in ems, from the start of the run's baseline."""

    number: int
    x: float
    y: float
    text: str
    """The characters that it stands for, or nothing if it shares them with other glyphs."""


@dataclass(frozen=True)
class Run:
    """Shaped text in one font, as `Lettering` makes it. (x, y) is the start of the baseline, and `size` is in mm."""

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]
    x: float
    y: float
    size: float
    width: float
    color: str
    halo: str | None = None
    halo_width: float = 0.0
    thicken: float = 0.0
    """The width of a stroke that stands in for a bold face which the font lacks."""


@dataclass(frozen=True)
class Raster:
    """Pixels, stretched over `box`."""

    bitmap: Bitmap
    box: Box


@dataclass(frozen=True)
class Group:
    """Items under one transform, cut to `clip` (given in the group's own coordinates).

    Groups with the same `key` have the same items and are stored once in a file. A `label` tells tests and the
    preview what this is, such as "square:blue:12"; `role="backdrop"` leaves the whole group out with less ink.
    """

    items: tuple[Item, ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    key: str | None = None
    label: str | None = None
    role: Role = "area"
    source: Literal["own", "openmoji", "user"] | None = None
    """Whose picture this is, if it is one."""
    finding: Finding | None = None
    """What the user must be told if this gets printed."""


Item = Shape | Run | Raster | Group


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    items: tuple[Item, ...]
    bookmark: str | None = None
    bleed: float = 0.0
    """How far the picture runs on beyond `trim`."""
    trim: Box | None = None
    """Where a print shop cuts the sheet."""
