"""The part of a theme that surrounds the track. Sizes are in mm on an A4 board, and grow with the board."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen.model.text import Icon

Pattern = Literal["plain", "hills", "patches", "dots", "grid", "stripes", "waves", "scallops", "peaks", "confetti"]
PlateShape = Literal["pond", "plaque", "oval", "cloud", "card", "island", "doily", "parchment"]


@dataclass(frozen=True, kw_only=True)
class Layer:
    """One coat of the ground, over the `paper` colour."""

    pattern: Pattern = "plain"
    color: str = "#ffffff"
    shade: float = 0.0
    """Makes the colour paler (down to -1) or deeper (up to 1)."""
    size: float = 5.0
    """The height of hills or peaks, the width of one patch, dot, stripe, wave or the like, or the spacing of a grid."""
    level: float = 0.5
    """Where hills, peaks, waves or scallops begin, from 0 at the top to 1."""
    count: int = 3
    picture: Icon | None = None
    """Covers the ground, in place of a pattern."""


class Rim(NamedTuple):
    """A fill, a line or both, `inset` from the edge of the frame or of the plate."""

    inset: float = 0.0
    fill: str | None = None
    line: str | None = None
    width: float = 0.3
    dash: float = 0.0


class Frame(NamedTuple):
    width: float = 2.0
    radius: float = 0.0
    rims: tuple[Rim, ...] = ()
    repeat: Icon | None = None
    """Runs along each side."""
    corner: Icon | None = None


@dataclass(frozen=True, kw_only=True)
class Motif:
    """A picture of the scenery, used as large as there is room for and up to `count` times."""

    picture: Icon
    width: tuple[float, float] = (10.0, 20.0)
    count: int = 1
    place: Literal["open", "beside", "corners", "edge"] = "open"
    """In the middle of the widest space; next to what is there; mirrored into each corner; standing on the edge."""
    near: tuple[float, float] | None = None
    """The spot to make for, across and down, from 0 to 1."""
    levels: tuple[float, float] = (0.0, 1.0)
    """Between which heights its foot may be, from 0 at the top to 1."""
    texture: bool = False
    """Left out with less ink."""


class Plate(NamedTuple):
    """What the title lies on."""

    shape: PlateShape = "card"
    rims: tuple[Rim, ...] = ()
    ends: Icon | None = None
    """Drawn at the left end, and mirrored at the right."""
    crest: Icon | None = None
    """Drawn on the upper edge."""
    scenery: tuple[Motif, ...] = ()
