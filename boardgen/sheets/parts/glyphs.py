"""The small symbols that signs are spelled with. Each is 10 units high, starts at x = 0 and is centred on y = 0."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.paths import PathSquare, SidePath
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import pastel, path_color

HEIGHT = 10.0
_TYPE = 30.0
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
"""Where the dots of a die's faces lie, about its middle."""


class SignGlyph(NamedTuple):
    items: tuple[Item, ...]
    width: float
    least: float = 0.2
    """The smallest scale, in mm to a unit, at which it can be read."""
    apart: bool = False
    """Whether it needs a row to itself, so that its condition is not taken to cover its neighbours."""
    parts: tuple[SignGlyph, ...] = ()
    """What it is a row of."""


def printed_box(width: float = HEIGHT) -> Box:
    """In mm: where to draw a picture that is to be a glyph of this width."""
    return Box(0, -2, width * 0.4, 4)


def figures(square: int) -> str:
    """What a square has written on it. A side path counts its own from 1."""
    return str(square.step if isinstance(square, PathSquare) else square)


def row(glyphs: Iterable[SignGlyph], gap: float = 1.0) -> SignGlyph:
    """Glyphs side by side, as one."""
    items: list[Item] = []
    parts = tuple(glyphs)
    x = least = 0.0
    for glyph in parts:
        items.append(moved(glyph.items, x, 0))
        x, least = x + glyph.width + gap, max(least, glyph.least)
    return SignGlyph(tuple(items), max(x - gap, 0), least, parts=parts)


def _symbol(name: str, width: float, *items: Item) -> SignGlyph:
    return SignGlyph((Group(items, label=f"symbol:{name}"),), width)


@cache
def _path(steps: str) -> Outline:
    """An outline from SVG path data that has only absolute M, L, C and Z steps."""
    return tuple((verb, *map(float, numbers.split())) for verb, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", steps))


def _line(steps: str, color: str, width: float = 1.7) -> Shape:
    return Shape(_path(steps), stroke=color, width=width, role="mark")


def _solid(steps: str, color: str) -> Shape:
    return Shape(_path(steps), fill=color, stroke=color, width=0.7, role="mark")


class Glyphs:
    """The symbols, in one theme's colours."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.palette = ctx.theme.palette
        self.ink = self.palette.ink

    def _body(self, outline: Outline, fill: str) -> Shape:
        return Shape(outline, fill=fill, stroke=self.ink, width=0.85)

    def way(self, forward: bool) -> str:
        """The colour of all that leads on, or back."""
        return self.palette.forward_arrow if forward else self.palette.back_arrow

    def text(self, words: str, color: str | None = None, scale: float = 1.0) -> SignGlyph:
        style, lettering = Style(size=_TYPE * scale, weight=800, color=color or self.ink), self.ctx.lettering
        line = lettering.line(words, 0, 3.7 * scale, style)
        return SignGlyph((line,), lettering.width(words, style), self.ctx.smallest_type / style.size)

    def picture(self, icon: Icon, color: str | None = None, name: str = "picture") -> SignGlyph:
        recolor = {self.ctx.theme.key_color: color or self.palette.finish}
        as_printed = self.ctx.icon(icon, Box(0, -1.5, 3, 3), recolor=recolor)  # so that its lines suit that size
        return _symbol(name, 10.5, moved(as_printed, scale=3.5))

    def themed(self, kind: str) -> SignGlyph:
        """The theme's picture of a thing, which squares, mats, pieces and the rule sheet show too."""
        return self.picture(self.ctx.theme.icons[kind], name=kind)

    def arrow(self, forward: bool = True, color: str | None = None) -> SignGlyph:
        """Straight on, or a U-turn. No other symbol has a bent arrow that points back."""
        color = color or self.way(forward)
        if forward:
            return _symbol("on", 9, _line("M 1 0 L 5 0", color, 2), _solid("M 4.2 -3.3 L 8.6 0 L 4.2 3.3 Z", color))
        turn = _line("M 4 -1.8 L 5.6 -1.8 C 9.8 -1.8 9.8 3.8 5.6 3.8 L 3 3.8", color, 1.9)
        return _symbol("back", 9.8, turn, _solid("M 4.2 -4.8 L 0.4 -1.8 L 4.2 1.2 Z", color))

    def steps(self, forward: bool = True) -> SignGlyph:
        """A walk: a footprint. It never turns with the track, so a rule looks the same on every square."""
        sole = "M 1 -0.9 C 1 -2.7 4.2 -2.6 5.7 -1.2 C 7 0 5.7 1.8 5.2 3.4 C 4.7 5.5 1.7 5.3 1.9 3.3 "
        sole += "C 2 2.2 2.9 1.7 2.5 0.9 C 2.1 0.3 1 0.1 1 -0.9 Z"
        toes = (((1.6, -3.8), 1.2), ((3.8, -3.8), 0.85), ((5.5, -3.1), 0.75), ((6.8, -2), 0.65))
        outline = _path(sole) + tuple(step for centre, radius in toes for step in circle(centre, radius))
        return _symbol("steps", 7.6, Shape(outline, fill=self.way(forward), role="mark"))

    def hourglass(self) -> SignGlyph:
        glass = "M 1.1 -4.3 L 6.1 -4.3 C 6.1 -1.4 4.2 -1 4.2 0 C 4.2 1 6.1 1.4 6.1 4.3 L 1.1 4.3 "
        glass += "C 1.1 1.4 3 1 3 0 C 3 -1 1.1 -1.4 1.1 -4.3 Z"
        sand = _path("M 1.8 -2.4 L 5.4 -2.4 L 3.6 0 Z M 1.4 4.2 L 3.6 1.7 L 5.8 4.2 Z")
        ends = _line("M 0.6 -4.4 L 6.6 -4.4 M 0.6 4.4 L 6.6 4.4", self.ink, 1.2)
        filled = Shape(sand, fill=self.palette.accent, role="mark")
        return _symbol("hourglass", 7.2, self._body(_path(glass), WHITE), filled, ends)

    def lock(self) -> SignGlyph:
        shackle = _line("M 2 -0.8 L 2 -2 C 2 -5.3 6.4 -5.3 6.4 -2 L 6.4 -0.8", self.ink, 1.25)
        body = self._body(rect(Box(0.4, -1, 7.6, 5.7), 1.1), self.palette.finish)
        return _symbol("lock", 8.4, shackle, body, _line("M 4.2 1.1 L 4.2 2.7", self.ink, 1.4))

    def key(self) -> SignGlyph:
        """A rescue."""
        bow = Shape(circle((2.8, -2.4), 2), self.palette.finish, self.ink, 1.2)
        shaft = _line("M 2.8 -0.2 L 2.8 4.4 L 5 4.4 M 2.8 2.2 L 4.7 2.2", self.ink, 1.25)
        return _symbol("key", 5.8, shaft, bow)

    def die(self, face: int | str = 5) -> SignGlyph:
        """One face: pips up to six, and otherwise the number or symbol."""
        if isinstance(face, int) and face in PIPS:
            return _symbol(f"die:{face}", 9.8, moved(self._face(face), 4.9, 0))
        label = self.text(str(face), scale=0.85)
        width = max(9, label.width + 2.6)
        body = self._body(rect(Box(0.4, -4.5, width, 9), 1.9), WHITE)
        face_up = _symbol(f"die:{face}", width + 0.8, body, moved(label.items, 0.4 + (width - label.width) / 2, 0))
        return face_up._replace(least=label.least)

    def _face(self, face: int) -> tuple[Item, ...]:
        """About the origin."""
        body = self._body(rect(Box(-4.5, -4.5, 9, 9), 1.9), WHITE)
        pips = tuple(step for x, y in PIPS[face] for step in circle((2.3 * x, 2.3 * y), 0.92))
        return body, Shape(pips, fill=self.ink, role="mark")

    def any_die(self) -> SignGlyph:
        """A whole cube, with no one face to read."""
        cube = self._body(_path("M 4.7 -4.8 L 9 -2.5 L 9 2.5 L 4.7 4.8 L 0.4 2.5 L 0.4 -2.5 Z"), WHITE)
        edges = _line("M 0.4 -2.5 L 4.7 -0.2 L 9 -2.5 M 4.7 -0.2 L 4.7 4.8", self.ink, 0.55)
        spots = ((4.7, -2.5), (1.8, -0.1), (3.3, 2.4), (6.1, 2.4), (7.6, -0.1))
        pips = Shape(tuple(step for spot in spots for step in circle(spot, 0.7)), fill=self.ink, role="mark")
        return _symbol("die", 9.4, cube, edges, pips)

    def extra_throw(self, kind: str = "cube") -> SignGlyph:
        """A die in flight, or whichever `kind` of thrower the kit has. One that lies flat is a throw that was made."""
        whoosh = _line("M 0.5 -2.4 L 2.6 -2.4 M 0 0.2 L 1.6 0.2 M 0.5 2.8 L 2.6 2.8", self.way(True), 1)
        return _symbol("throw", 12.6, whoosh, moved(self._thrown(kind), 7.8, 0, 0.86, 24))

    def _thrown(self, kind: str) -> tuple[Item, ...]:
        """About the origin."""
        if kind == "pyramid":
            edges = _line("M -1 -5.2 L -0.6 0.8 L -5 4.4 M -0.6 0.8 L 5.4 2.2", self.ink, 0.55)
            tip = Shape(circle((-0.6, 0.8), 1.1), fill=self.ink, role="mark")
            return self._body(_path("M -1 -5.2 L 5.4 2.2 L -5 4.4 Z"), WHITE), edges, tip
        if kind == "cards":
            spot = Shape(circle((0, 0), 1.6), fill=self.ink, role="mark")
            return self._body(rect(Box(-3.4, -4.8, 6.8, 9.6), 1), WHITE), spot
        if kind == "spinner":
            pointer = _solid("M 0 -3.6 L 1.4 2 L 0 1 L -1.4 2 Z", self.ink)
            return self._body(circle((0, 0), 5), WHITE), pointer
        if kind.endswith(("stick", "sticks")):
            return tuple(self._body(rect(Box(x, -4.6, 2.6, 9.2), 1.1), WHITE) for x in (-3.6, 0.8))
        return self._face(5)

    def cup(self) -> SignGlyph:
        """A dice cup, for a change of dice."""
        beaker = self._body(_path("M 0.6 -4.3 L 8.2 -4.3 L 7 4.5 L 1.8 4.5 Z"), self.palette.wait)
        return _symbol("cup", 8.8, beaker, _line("M 1 -2.2 L 7.8 -2.2 M 1.7 2.8 L 7.1 2.8", self.ink, 0.7))

    def verdict(self, right: bool) -> SignGlyph:
        steps = "M 1 0.4 L 3 3 L 7 -3.2" if right else "M 1.2 -2.8 L 6.8 2.8 M 6.8 -2.8 L 1.2 2.8"
        return _symbol("right" if right else "wrong", 8, _line(steps, self.way(right)))

    def crown(self) -> SignGlyph:
        points = "M 1.4 3.6 L 0.5 -2.8 L 3.2 -0.4 L 5.2 -4 L 7.2 -0.4 L 9.9 -2.8 L 9 3.6 Z"
        return _symbol("crown", 10.4, self._body(_path(points), self.palette.finish))

    def no_effect(self) -> SignGlyph:
        """A square that is struck out: the one that a piece is sent to does nothing."""
        tile = self._body(rect(Box(1.2, -3.5, 7, 7), 0.4), self.palette.plain)
        return _symbol("no_effect", 9.4, tile, _line("M 0.6 4.2 L 8.8 -4.2", self.way(False), 1.5))

    def shield(self) -> SignGlyph:
        edge = "M 4.4 -4.7 C 5.6 -3.7 7 -3.4 8.3 -3.4 C 8.5 1 7.2 3.4 4.4 4.8 C 1.6 3.4 0.3 1 0.5 -3.4 "
        edge += "C 1.8 -3.4 3.2 -3.7 4.4 -4.7 Z"
        heart = "M 4.4 2 C 0.6 -0.6 3 -3 4.4 -1 C 5.8 -3 8.2 -0.6 4.4 2 Z"
        emblem = Shape(_path(heart), fill=self.ink, role="mark")
        return _symbol("shield", 8.8, self._body(_path(edge), self.palette.gain), emblem)

    def alone(self) -> SignGlyph:
        """One piece by itself."""
        pawn = _solid("M 0.8 4.2 C 1 2.6 2.4 2 2.6 -1 L 3.8 -1 C 4 2 5.4 2.6 5.6 4.2 Z", self.ink)
        return _symbol("alone", 6.4, pawn, Shape(circle((3.2, -2.6), 2.1), fill=self.ink, role="mark"))

    def over(self) -> SignGlyph:
        """A hop over a square."""
        color = self.way(True)
        hop = _line("M 0.9 3.6 C 1 -5.4 9.4 -5.6 10 1", color, 1.4)
        square = Shape(rect(Box(3.3, 1.2, 3.2, 3.2), 0.5), fill=self.ink, role="mark")
        return _symbol("over", 12.6, hop, _solid("M 7.7 0.8 L 12.3 0.4 L 10.3 4.2 Z", color), square)

    def drawn(self, name: str, item: Item, width: float = HEIGHT) -> SignGlyph:
        """Something that was drawn in `printed_box`, so that its lines suit the size at which it is printed."""
        return _symbol(name, width, moved(item, scale=HEIGHT / printed_box().height))

    def arrow_end(self) -> SignGlyph:
        """A target: the square that the drawn arrow leads to."""
        spot = Shape(circle((4.9, 0), 1.5), fill=self.ink, role="mark")
        rings = Shape(circle((4.9, 0), 3.4), stroke=self.ink, width=0.9, role="mark")
        sights = _line("M 0.3 0 L 2 0 M 7.8 0 L 9.5 0 M 4.9 -4.6 L 4.9 -2.9 M 4.9 2.9 L 4.9 4.6", self.ink, 0.9)
        return _symbol("arrow_end", 9.8, rings, sights, spot)

    def coming_from(self, label: SignGlyph) -> SignGlyph:
        """A square with its number or picture, and an arrow out of it."""
        side = label.width + 2.4
        tile = self._body(rect(Box(0.4, -5.2, side, 10.4), 0.6), self.palette.plain)
        head = moved(_solid("M 0 -2.8 L 3.4 0 L 0 2.8 Z", self.ink), side + 0.6, 0)
        return _symbol("from", side + 4.4, tile, moved(label.items, 1.6, 0), head)._replace(least=label.least)

    def bet(self, lay: bool, take: bool) -> SignGlyph:
        """The dashed ring that a bet lies in, with an arrow down into it, or up out of it, or both."""
        ring = Shape(circle((5, 0), 4.5), stroke=self.ink, width=0.8, dash=(1.2, 1.63), role="mark")
        steps = "M 5 -2.6 L 5 2.6" + " M 3.4 1 L 5 2.8 L 6.6 1" * lay + " M 3.4 -1 L 5 -2.8 L 6.6 -1" * take
        arrow = [_line(steps, self.ink, 1.1)] if lay or take else []
        return _symbol("bet" + ":lay" * lay + ":take" * take, 10, ring, *arrow)

    def square(self, number: int) -> SignGlyph:
        """A square's number. On a side path it follows a small stone of that path."""
        if not isinstance(number, PathSquare):
            return self.text(str(number))
        path = next(path for track in self.ctx.game.tracks for path in track.paths if number in path.squares)
        mark = self.picture(path.icon) if path.icon else self.initial(path)
        width = 10.6 if path.icon else max(10.6, mark.width + 2.4)
        stone = self._body(rect(Box(0.3, -5.3, width, 10.6), 5.3), pastel(path_color(self.ctx, path), 0.8))
        scale = 0.8 if path.icon else 1
        inside = moved(mark.items, 0.3 + (width - mark.width * scale) / 2, 0, scale)
        tag = _symbol(f"path:{path.key}", width + 0.6, stone, inside)._replace(least=mark.least)
        return row([tag, self.text(figures(number))], 0.4)._replace(parts=())

    def initial(self, path: SidePath) -> SignGlyph:
        """How the name of a path begins: as much of it as tells it from the others."""
        others = (each for track in self.ctx.game.tracks for each in track.paths if each is not path)
        words = self.ctx.words
        return self.text(beginning(words.text(path.name).title(), [words.text(each.name).title() for each in others]))

    def fork(self, take: str) -> SignGlyph:
        """Two arrows that part, for a choice. For a path that must be taken, one that turns off from a spot."""
        color = self.way(True)
        if take == "by_choice":
            stems = _line(
                "M 5.4 4.4 L 5.4 2.4 C 5.4 0.4 4.4 -0.4 2.6 -2.2 M 5.4 2.4 C 5.4 0.4 6.4 -0.4 8.2 -2.2", color
            )
            heads = _solid("M 0.4 -4.4 L 4.4 -3.8 L 1 -0.4 Z M 10.4 -4.4 L 6.4 -3.8 L 9.8 -0.4 Z", color)
            return _symbol("fork", 10.8, stems, heads)
        spot = Shape(circle((2.8, 2.4), 2.3), fill=self.ink, role="mark")
        turn = _line("M 2.8 2 L 2.8 0 C 2.8 -1.6 3.8 -2 6.6 -2", self.ink)
        return _symbol("turn_off", 10.4, spot, turn, _solid("M 6.2 -4.7 L 10 -2 L 6.2 0.7 Z", self.ink))

    def offer(self) -> SignGlyph:
        """A thought bubble: the player may take what follows, or leave it."""
        cloud = "M 3 1.4 C 0 1.6 -0.2 -2.2 2.2 -2.5 C 2.4 -5 5.4 -5.2 6.2 -3.6 C 8.2 -4.8 10 -3 9.2 -1.5 "
        cloud += "C 10.6 0 9.2 2.2 7.4 1.5 C 6.4 3.1 3.8 3 3 1.4 Z"
        thoughts = Shape(circle((2.2, 3.3), 0.9) + circle((0.6, 4.5), 0.55), fill=self.ink, role="mark")
        return _symbol("offer", 10.2, self._body(_path(cloud), self.palette.finish), thoughts)

    def more(self) -> SignGlyph:
        """Three dots, for what there is no room to show."""
        dots = tuple(step for x in (1, 3.6, 6.2) for step in circle((x, 1.5), 0.95))
        return _symbol("more", 7.2, Shape(dots, fill=self.ink, role="mark"))


def beginning(name: str, others: Sequence[str]) -> str:
    """The first letters of a name, as many as tell it from the others."""
    starts = (name[:count] for count in (1, 2, 3))
    return next((start for start in starts if not any(other.startswith(start) for other in others)), name)


def placed(glyph: SignGlyph, box: Box) -> Group:
    """A glyph as large as fits, in the middle of a box."""
    scale = min(box.height / HEIGHT, box.width / glyph.width)
    return moved(glyph.items, box.centre[0] - glyph.width * scale / 2, box.centre[1], scale)
