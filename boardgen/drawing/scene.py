"""The scene that every sheet is drawn as. Lengths are in mm, with y downwards; colours are `#rrggbb`."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from boardgen.drawing.plane import IDENTITY, Box, Matrix, Outline
from boardgen.problems import Finding

if TYPE_CHECKING:  # these load Pillow and HarfBuzz, which a command that draws nothing can do without
    from boardgen.drawing.bitmaps import Bitmap
    from boardgen.drawing.fonts import Font, Glyph

Ink = Literal["color", "saver", "outline"]
Role = Literal["area", "mark", "backdrop"]
"""What a shape is for, which decides how it prints with less ink.

- `area`: a coloured surface. `saver` lightens it; `outline` fills it white and draws its stroke black.
- `mark`: small and meaningful (a pip, an eye, an arrow). `saver` keeps it; `outline` makes it solid black.
- `backdrop`: sky, shadow, texture. Both leave it out.

Light marks and text stay light on a dark mark, and turn dark wherever their ground has gone.
"""


class Shape(NamedTuple):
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


class Run(NamedTuple):
    """Shaped text in one font, as `Lettering` makes it. (x, y) is the start of the baseline, and `size` is in mm."""

    text: str
    font: "Font"
    glyphs: tuple["Glyph", ...]
    x: float
    y: float
    size: float
    width: float
    color: str
    halo: str | None = None
    halo_width: float = 0.0
    thicken: float = 0.0
    """The width of a stroke that stands in for a bold face which the font lacks."""
    backwards: bool = False
    """Whether it reads from the right. Its `text` is in reading order, and its `glyphs` go from left to right."""


class Raster(NamedTuple):
    """Pixels, stretched over `box`."""

    bitmap: "Bitmap"
    box: Box


class Group(NamedTuple):
    """Items under one transform, cut to `clip` (given in the group's own coordinates).

    Groups with the same `key` have the same items and are stored once in a file. A `label` tells tests and the
    preview what this is, such as "square:blue:12"; `role="backdrop"` leaves the whole group out with less ink.
    """

    items: tuple["Item", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    key: str | None = None
    label: str | None = None
    role: Role = "area"
    source: Literal["own", "openmoji", "user"] | None = None
    """Whose picture this is, if it is one."""
    finding: Finding | None = None
    """What the user must be told if this gets printed."""
    upright: bool = False
    """Whether it is only moved, and not flipped, where a sheet is mirrored. Pictures and text always are."""


Item = Shape | Run | Raster | Group


class Page(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...]
    bookmark: str | None = None
    bleed: float = 0.0
    """How far the picture runs on beyond `trim`."""
    trim: Box | None = None
    """Where a print shop cuts the sheet."""
