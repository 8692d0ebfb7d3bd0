"""The small symbols that signs are spelled with. Each is 10 units high, starts at x = 0 and is centred on y = 0."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Box, Outline
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.text import Icon
from boardgen.sheets.context import Context

HEIGHT = 10.0
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@dataclass(frozen=True)
class SignGlyph:
    items: tuple[Item, ...]
    width: float


def row(glyphs: Iterable[SignGlyph], gap: float = 1.0) -> SignGlyph:
    """Glyphs side by side, as one."""
    items: list[Item] = []
    x = 0.0
    for glyph in glyphs:
        items.append(moved(glyph.items, x, 0))
        x += glyph.width + gap
    return SignGlyph(tuple(items), max(x - gap, 0))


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
        style = Style(size=30 * scale, weight=800, color=color or self.ink)
        return SignGlyph(
            (self.ctx.lettering.line(words, 0, 3.7 * scale, style),), self.ctx.lettering.width(words, style)
        )

    def picture(self, icon: Icon, color: str | None = None) -> SignGlyph:
        recolor = {self.ctx.theme.key_color: color or self.palette.finish}
        as_printed = self.ctx.icon(icon, Box(0, -1.5, 3, 3), recolor=recolor)  # so that its lines suit that size
        return SignGlyph((moved(as_printed, scale=3.5),), 10.5)

    def arrow(self, forward: bool = True) -> SignGlyph:
        """A jump: straight on, or a U-turn."""
        color = self.way(forward)
        if forward:
            return SignGlyph((_line("M 1 0 L 6 0", color, 2), _solid("M 5 -3.3 L 9.6 0 L 5 3.3 Z", color)), 10)
        turn = _line("M 4 -1.8 L 5.6 -1.8 C 9.8 -1.8 9.8 3.8 5.6 3.8 L 3 3.8", color, 1.9)
        return SignGlyph((turn, _solid("M 4.2 -4.8 L 0.4 -1.8 L 4.2 1.2 Z", color)), 9.8)

    def steps(self, forward: bool, degrees: float) -> SignGlyph:
        """A walk: two arrowheads that point along a track whose heading is `degrees`, or against it."""
        heads = _solid("M -4.2 -3.2 L -0.2 0 L -4.2 3.2 Z M 0.4 -3.2 L 4.4 0 L 0.4 3.2 Z", self.way(forward))
        return SignGlyph((moved((heads,), 4.8, 0, turn=round(degrees / 90) * 90 + (0 if forward else 180)),), 9.6)

    def hourglass(self) -> SignGlyph:
        glass = "M 1.1 -4.3 L 6.1 -4.3 C 6.1 -1.4 4.2 -1 4.2 0 C 4.2 1 6.1 1.4 6.1 4.3 L 1.1 4.3 "
        glass += "C 1.1 1.4 3 1 3 0 C 3 -1 1.1 -1.4 1.1 -4.3 Z"
        sand = _path("M 1.8 -2.4 L 5.4 -2.4 L 3.6 0 Z M 1.4 4.2 L 3.6 1.7 L 5.8 4.2 Z")
        ends = _line("M 0.6 -4.4 L 6.6 -4.4 M 0.6 4.4 L 6.6 4.4", self.ink, 1.2)
        return SignGlyph(
            (self._body(_path(glass), WHITE), Shape(sand, fill=self.palette.accent, role="mark"), ends), 7.2
        )

    def lock(self) -> SignGlyph:
        shackle = _line("M 2 -0.8 L 2 -2 C 2 -5.3 6.4 -5.3 6.4 -2 L 6.4 -0.8", self.ink, 1.25)
        body = self._body(rect(Box(0.4, -1, 7.6, 5.7), 1.1), self.palette.finish)
        return SignGlyph((shackle, body, _line("M 4.2 1.1 L 4.2 2.7", self.ink, 1.4)), 8.4)

    def die(self, face: int | str = 5) -> SignGlyph:
        """One face: pips up to six, and otherwise the number or symbol."""
        body = self._body(rect(Box(0.4, -4.5, 9, 9), 1.9), WHITE)
        if isinstance(face, int) and face in _PIPS:
            spots = [circle((4.9 + 2.3 * (at % 3 - 1), 2.3 * (at // 3 - 1)), 0.92) for at in _PIPS[face]]
            pips = tuple(step for spot in spots for step in spot)
            return SignGlyph((body, Shape(pips, fill=self.ink, role="mark")), 9.8)
        label = self.text(str(face), scale=min(0.72, 1.15 / len(str(face))))
        return SignGlyph((body, moved(label.items, 4.9 - label.width / 2, 0)), 9.8)

    def again(self) -> SignGlyph:
        color = self.way(True)
        ring = "M 8.2 1.3 C 7.4 3.6 4.9 4.4 3 3.3 C 0.4 1.8 0.5 -1.9 3 -3.1 C 4.2 -3.7 5.6 -3.5 6.6 -2.8"
        return SignGlyph((_line(ring, color), _solid("M 8.3 -4.6 L 9.1 -0.7 L 5.2 -1.1 Z", color)), 9.6)

    def card(self, color: str, symbol: str) -> SignGlyph:
        label = self.text(symbol, scale=0.62)
        behind = moved((self._body(rect(Box(-3.1, -4.2, 6.2, 8.4), 1), WHITE),), 4, 0, turn=-12)
        front = self._body(rect(Box(3.2, -4.5, 6.8, 9), 1), color)
        return SignGlyph((behind, front, moved(label.items, 6.6 - label.width / 2, 0)), 10.4)

    def question(self) -> SignGlyph:
        label = self.text("?", scale=0.8)
        return SignGlyph(
            (self._body(circle((5, 0), 4.6), self.palette.ask), moved(label.items, 5 - label.width / 2, 0)), 10
        )

    def verdict(self, right: bool) -> SignGlyph:
        steps = "M 1 0.4 L 3 3 L 7 -3.2" if right else "M 1.2 -2.8 L 6.8 2.8 M 6.8 -2.8 L 1.2 2.8"
        return SignGlyph((_line(steps, self.way(right)),), 8)

    def swap(self) -> SignGlyph:
        on = _line("M 1 -2.4 L 8 -2.4 M 6 -4.4 L 8.4 -2.4 L 6 -0.4", self.way(True), 1.4)
        back = _line("M 8.4 2.4 L 1.4 2.4 M 3.4 0.4 L 1 2.4 L 3.4 4.4", self.way(False), 1.4)
        return SignGlyph((on, back), 9.4)

    def crown(self) -> SignGlyph:
        points = "M 1.4 3.6 L 0.5 -2.8 L 3.2 -0.4 L 5.2 -4 L 7.2 -0.4 L 9.9 -2.8 L 9 3.6 Z"
        return SignGlyph((self._body(_path(points), self.palette.finish),), 10.4)

    def stop(self) -> SignGlyph:
        corners = "M 3.1 -4.6 L 6.9 -4.6 L 9.6 -1.9 L 9.6 1.9 L 6.9 4.6 L 3.1 4.6 L 0.4 1.9 L 0.4 -1.9 Z"
        return SignGlyph((self._body(_path(corners), self.palette.stop), _line("M 2.8 0 L 7.2 0", self.ink, 1.9)), 10)

    def shield(self) -> SignGlyph:
        edge = "M 4.4 -4.7 C 5.6 -3.7 7 -3.4 8.3 -3.4 C 8.5 1 7.2 3.4 4.4 4.8 C 1.6 3.4 0.3 1 0.5 -3.4 "
        edge += "C 1.8 -3.4 3.2 -3.7 4.4 -4.7 Z"
        tick = _line("M 2.7 0 L 4 1.5 L 6.2 -1.4", self.ink, 1.1)
        return SignGlyph((self._body(_path(edge), self.palette.gain), tick), 8.8)

    def alone(self) -> SignGlyph:
        """One piece by itself, in brackets."""
        pawn = _solid("M 3.2 4 L 4.9 -1 L 6.1 -1 L 7.8 4 Z", self.ink)
        head = Shape(circle((5.5, -2.3), 2), fill=self.ink, role="mark")
        brackets = _line("M 2 -4.2 C 0 -2 0 2 2 4.2 M 9 -4.2 C 11 -2 11 2 9 4.2", self.ink, 0.8)
        return SignGlyph((pawn, head, brackets), 11)

    def meeting(self) -> SignGlyph:
        """Two pieces side by side."""
        pawn = (
            self._body(_path("M -2.5 4.2 L -0.7 -1 L 0.7 -1 L 2.5 4.2 Z"), WHITE),
            self._body(circle((0, -2.3), 2), WHITE),
        )
        return SignGlyph(
            (moved((replace(part, fill=self.ink, role="mark") for part in pawn), 3, 0), moved(pawn, 9.2, 0)), 12.2
        )

    def over(self) -> SignGlyph:
        """A hop over a square."""
        color = self.way(True)
        hop = _line("M 0.9 3.6 C 1 -5.4 9.4 -5.6 10 1", color, 1.4)
        square = Shape(rect(Box(3.3, 1.2, 3.2, 3.2), 0.5), fill=self.ink, role="mark")
        return SignGlyph((hop, _solid("M 7.7 0.8 L 12.3 0.4 L 10.3 4.2 Z", color), square), 12.6)

    def bet(self, lay: bool, take: bool) -> SignGlyph:
        """The dashed ring that a bet lies in, with an arrow down into it, or up out of it, or both."""
        ring = Shape(circle((5, 0), 4.5), stroke=self.ink, width=0.8, dash=(1.2, 1.63), role="mark")
        steps = "M 5 -2.6 L 5 2.6" + " M 3.4 1 L 5 2.8 L 6.6 1" * lay + " M 3.4 -1 L 5 -2.8 L 6.6 -1" * take
        return SignGlyph((ring, _line(steps, self.ink, 1.1)) if lay or take else (ring,), 10)


def placed(glyph: SignGlyph, box: Box) -> Group:
    """A glyph as large as fits, in the middle of a box."""
    scale = min(box.height / HEIGHT, box.width / glyph.width)
    return moved(glyph.items, box.centre[0] - glyph.width * scale / 2, box.centre[1], scale)
