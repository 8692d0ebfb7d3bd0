"""A theme as typed data: the colours, fonts, line weights and pictures that every sheet is drawn with."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from boardgen.model.text import Icon
from boardgen.themes.surroundings import Frame, Layer, Motif, Plate


class Palette(NamedTuple):
    """The named colours, each `#rrggbb`. All but `paper`, `shadow` and the title's are meant for white pages too."""

    paper: str
    """The board's ground. It may be dark, so put text on a `panel` or use `readable_on`."""
    ink: str
    """Text and outlines. Always dark."""
    soft_ink: str
    """Lesser text: captions, stories, footers."""
    accent: str
    """Headings, and whatever must catch the eye."""
    panel: str
    """Behind the legend, number badges and signs. Always light."""
    tint: str
    """A shade darker than `panel`, for boxes and stripes on white pages."""
    frame: str
    edge: str
    """The track's outline, and the lines between its squares."""
    shadow: str
    """What the track and the panels cast on the ground."""
    title: str
    title_edge: str
    """The outline or shadow of the board's title."""
    number: str
    plain: str
    plain_alt: str
    """Every second plain square."""
    start: str
    finish: str
    again: str
    """From here to `crossing`: the kinds of square, all light enough for `ink`. This one moves or throws again."""
    forward: str
    back: str
    wait: str
    trap: str
    pay: str
    gain: str
    ask: str
    card: str
    swap: str
    stop: str
    note: str
    """A square with a name, a picture or words, but no effect."""
    crossing: str
    forward_arrow: str
    back_arrow: str


class Fonts(NamedTuple):
    """Each is the name of a font that comes with boardgen, or a file."""

    body: str | Path
    title: str | Path
    title_weight: int


class Strokes(NamedTuple):
    """Line weights in mm, for squares of about 20 mm."""

    edge: float
    divider: float
    arrow: float
    fine: float
    """Badges, panels and rules."""
    scenery: float


class Manner(NamedTuple):
    """How the track, the title and the arrows are drawn."""

    corner: float
    """The radius of panels and of squares that stand alone, in mm."""
    shadow: float
    """How far the track's shadow falls, in mm; 0 for none."""
    edge: Literal["single", "double", "glow"]
    """The track's outline: one line, a thick and a thin one, or one line in a wide halo of the `shadow` colour."""
    badge: Literal["circle", "square", "plain"]
    """What is behind the number of a square that has a picture."""
    title: Literal["outlined", "shadowed", "plain"]
    arrow: Literal["solid", "dashed", "dotted"]


class SeatLook(NamedTuple):
    """What tells one player's pieces from another's. The symbol is drawn in the key colour."""

    color: str
    symbol: Icon


class Theme(NamedTuple):
    palette: Palette
    fonts: Fonts
    strokes: Strokes
    style: Manner
    tracks: tuple[str, ...]
    """Colours for the tracks of a game that has several and names none."""
    players: tuple[SeatLook, ...]
    """Twelve, by seat."""
    icons: Mapping[str, Icon]
    """Pictures for what has none of its own: by kind of square (not every kind has one), `counter`, `joker`, `pot`."""
    pawns: tuple[Icon, ...]
    """For a track that names none."""
    centre: Icon | None
    tiles: tuple[Icon, ...]
    """Ornaments for the plain squares of a board with lanes, in turn by their numbers."""
    fill_squares: bool
    """Whether every square is a picture from edge to edge."""
    recolor: Mapping[str, str]
    """What the colours of our own drawings become."""
    key_color: str
    """The colour in pawns, tokens and symbols that stands for their owner's: `recolor={theme.key_color: color}`."""
    line_color: str
    """What our drawings are outlined in, once recoloured."""
    ground: tuple[Layer, ...]
    frame: Frame
    plate: Plate
    sky_plate: Plate
    """Takes the place of `plate` above the `horizon`, which is from 0 at the top of the board to 1."""
    horizon: float
    scenery: tuple[Motif, ...]
    trimmings: tuple[Icon, ...]
    """Small pictures for the bare middle of a heart or a tree."""
    sources: tuple[Path, ...]
    """The theme's files and all that they name."""
