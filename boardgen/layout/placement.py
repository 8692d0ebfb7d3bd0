"""Where everything lies on a board. Lengths are in mm, with y downwards.

Outlines and lines are lists of points, close enough together on curves to be drawn with straight strokes. An outline
does not repeat its first point. A heading is a unit vector.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen.drawing.plane import Box, Point
from boardgen.model.board import Route
from boardgen.model.paths import SidePath

Line = tuple[Point, ...]
Form = Literal["spiral", "grid", "winding", "ring", "figure"]
JumpStyle = Literal["arrow", "snake", "ladder"]
Kind = Literal["square", "start", "finish", "crossing"]


class Gate(NamedTuple):
    """A point that a track passes through, and which way it runs there."""

    point: Point
    heading: Point


class Cell(NamedTuple):
    """One place to stand. A crossing is one cell, found under each of its tracks."""

    numbers: Mapping[str, int]
    """Its number on each track that it belongs to."""
    kind: Kind
    """A ring has no `finish`. Its `start` is square 1, or square 0 outside the ring. Shared ends are crossings."""
    shape: Literal["tile", "round"]
    """A `round` cell is a disc about `centre`, of diameter `size`."""
    outline: Line
    centre: Point
    heading: Point
    """The way on from here, along the first of its tracks."""
    size: float
    """The diameter of the largest disc about `centre` that it holds."""
    content: Box
    """The largest upright box that it holds, about as wide as high unless the cell is long."""

    @property
    def first_square(self) -> tuple[str, int]:
        """The key of its first track and its number there, which no other cell has."""
        return next(iter(self.numbers.items()))


class Branch(NamedTuple):
    """A side path: round cells, which are among its track's, on a trail `width` wide along `line`."""

    path: SidePath
    line: Line
    """From the outline of the fork to that of the join."""
    width: float
    ground: tuple[Line, ...]
    leaves: Gate
    arrives: Gate
    decks: tuple[Line, ...] = ()
    """Its bridges, each between two squares of something that was laid before it."""
    signpost: Box | None = None


class Silhouette(NamedTuple):
    """The figure that a track follows, to be filled even-odd. It reaches a little beyond the squares."""

    edges: tuple[Line, ...]
    fields: tuple[Line, ...] = ()
    """The edges of its wide parts that hold no squares, such as the middle of a heart."""
    color: str | None = None
    """The colour that the figure is known by, if it has one."""
    tip: str | None = None
    """The name of an icon for its highest point."""


class Bridge(NamedTuple):
    """Where the track `over` passes above `under` without meeting it. The deck is `width` wide along `line`."""

    over: str
    under: str
    line: Line
    width: float


class TrackLayout(NamedTuple):
    """One track. Draw `ground`, then the cells, then `links`."""

    route: Route
    form: Form
    style: Literal["band", "stones"]
    """A `band` is tiles edge to edge. `stones` are separate cells on a path `width` wide, drawn along `path`."""
    cells: Mapping[int, Cell]
    """From the track's start to its last square, and then those of its side paths."""
    exits: Mapping[int, Gate]
    """Where the track leaves each cell, on the cell's outline: the place for a small arrow. The finish has none."""
    entries: Mapping[int, Gate]
    """Where the track enters each cell. A start that cannot be walked onto has none."""
    path: Line
    """The centre line in the direction of play. A closed one ends on its first point."""
    width: float
    ground: tuple[Line, ...]
    """The edges of all that the track covers, cells included, to be filled even-odd: for a border or a shadow."""
    square: float
    """The size of an ordinary square."""
    links: tuple[Line, ...] = ()
    """Ways that hold no square, to be drawn as arrows: from the last square back to 1, or from square 0 to a ring."""
    walls: tuple[Line, ...] = ()
    """On a grid, the edges between rows that cannot be walked through."""
    branches: tuple[Branch, ...] = ()
    """In the order of drawing. `path`, `ground` and `style` are those of the main way alone."""
    bridges: tuple[Bridge, ...] = ()
    """Where it passes over itself, or from one part of its figure to the next."""
    pointers: tuple[Gate, ...] = ()
    """The places for small arrows on the stretches without squares, on a footbridge or by an underpass."""
    silhouette: Silhouette | None = None

    @property
    def key(self) -> str:
        return self.route.key


@dataclass(frozen=True, kw_only=True)
class BoardLayout:
    """A whole board. `title` and `store` overlap neither each other nor any track."""

    area: Box
    tracks: Mapping[str, TrackLayout]
    """By key, in the order of drawing."""
    title: Box
    """Room for the title and the centre picture."""
    store: Box | None = None
    """In a game with several tracks and counters or jokers: where the bank's stock lies."""
    clearing: Line | None = None
    """The open ground that holds the title, where a track encloses it: the middle of a spiral or of a ring."""
    bridges: tuple[Bridge, ...] = ()
    picture: Box | None = None
    """Where the background picture lies, if the track's points refer to it."""
    title_moved: bool = False
    """Whether the title found no room where the game file wants it."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, once."""
        cells = [cell for track in self.tracks.values() for cell in track.cells.values()]
        return tuple({cell.first_square: cell for cell in cells}.values())

    @property
    def stones(self) -> list[str]:
        """The keys of the tracks that are stepping stones."""
        return [track.key for track in self.tracks.values() if track.style == "stones"]

    @property
    def square(self) -> float:
        """The size of an ordinary square, on the track where they are smallest."""
        return min(track.square for track in self.tracks.values())


class Camp(NamedTuple):
    """Where one corner's pieces wait or gather. Its fields are those of `CampPlan`."""

    corner: int
    kind: Literal["start", "finish"]
    outline: Line
    spots: tuple[Point, ...]
    pitch: float
    badge: Point
    link: Line
    radius: float


@dataclass(frozen=True, kw_only=True)
class CornerLayout(BoardLayout):
    """A board with `shared` squares. Its one track is the first corner's. The cell of a camp is one of its spots."""

    corners: tuple[TrackLayout, ...]
    tiles: Mapping[int, Cell]
    """Every square but the camps, by the number of its place."""
    camps: tuple[Camp, ...]
    blanks: tuple[tuple[int | None, Line], ...]
    figure: tuple[Line, ...]
    """The edges of all tiles and blanks together."""


class Jump(NamedTuple):
    """A jump to be routed. A `ladder` is straight if it can be, a `snake` wriggles, an `arrow` is a plain curve."""

    origin: int
    target: int
    track: str = ""
    style: JumpStyle = "arrow"
    width: float = 1.5
    """Of the whole drawing, at its widest."""


class JumpLine(NamedTuple):
    """A jump's centre line, in even steps from inside its origin to inside its target.

    Arrows there and back make one line with two heads: each sets out from its middle.
    """

    jump: Jump
    line: Line
    clear: bool
    """Whether it misses every keep-out box. On a very crowded board it may not, so draw numbers last."""
