"""A square's number, and its colour's chip: large where it has the square to itself, and otherwise on a badge."""

from __future__ import annotations

import math
from typing import NamedTuple

from boardgen.drawing.plane import PT, Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import around
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_chip
from boardgen.sheets.parts.glyphs import figures

_DIGIT = 0.6
"""The width of a digit in our fonts, in ems."""


class Numeral(NamedTuple):
    """`em` is the size of its digits in mm. A `ring` of some colour marks the end of a jump."""

    number: int
    em: float
    color: str
    ring: str | None = None
    paint: str | None = None
    """A colour whose chip goes before the digits."""
    digits: bool = True
    """False on a board without numbers."""

    @property
    def _chip(self) -> float:
        return self.em * (1.62 if self.digits else 1.9) * bool(self.paint)

    @property
    def _disc(self) -> float:
        return max(1.62, _DIGIT * len(figures(self.number)) + 0.5) * self.em * self.digits

    @property
    def badge_size(self) -> tuple[float, float]:
        return self._chip + self._disc, max(self._chip, 1.62 * self.em * self.digits)

    @property
    def bare_size(self) -> tuple[float, float]:
        if self._needs_badge:
            return self.badge_size
        return ((_DIGIT * len(figures(self.number)) + 0.15) * self.em, self.em)

    @property
    def _needs_badge(self) -> bool:
        return bool(self.ring or self.paint or not self.digits)

    def bare(self, ctx: Context, centre: Point) -> tuple[Item, Box]:
        """The digits alone, and the box that they take."""
        if self._needs_badge:
            return self.badge(ctx, centre)
        return Group((self._digits(ctx, centre, self.color),), label="number"), around(centre, *self.bare_size)

    def badge(self, ctx: Context, centre: Point, fill: str | None = None, square: bool = False) -> tuple[Item, Box]:
        theme, whole = ctx.theme, around(centre, *self.badge_size)
        chips = (color_chip(ctx, self.paint, whole._replace(width=self._chip)),) if self.paint else ()
        if not self.digits:
            return Group(chips), whole
        box = whole._replace(x=whole.x + self._chip, width=self._disc)
        radius = box.height * (0.2 if square or (theme.style.badge == "square" and not fill) else 0.5)
        width = self.em * (0.11 if self.ring else 0.075)
        disc = Shape(rect(box, radius), fill or theme.palette.panel, self.ring or theme.palette.edge, width)
        number = Group((disc, self._digits(ctx, box.centre, theme.palette.ink)), label="number")
        return Group((*chips, number)) if chips else number, whole

    def _digits(self, ctx: Context, centre: Point, color: str) -> Item:
        style = Style(size=self.em / PT, weight=800, color=color)
        baseline = centre[1] + ctx.lettering.cap_height(style) / 2
        return ctx.lettering.line(figures(self.number), centre[0], baseline, style, "centre")


def small_em(ctx: Context, size: float) -> float:
    """The size of a badge's digits on a square of this size: relatively larger on small squares, to stay legible."""
    return max(least_em(ctx, size), min(size * 0.25, max(size * 0.155, 1.45 + size * 0.085)))


def least_em(ctx: Context, size: float) -> float:
    """The smallest type, unless a square of this size cannot hold even that. The build then advises more sheets."""
    return min(ctx.smallest_type * PT, size * 0.42)


def bet_ring(centre: Point, radius: float, color: str) -> Item:
    """The dashed circle round the number of a square that can take a bet."""
    dash = math.tau * radius / (40 if radius > 4.5 else 24)
    ring = Shape(circle(centre, radius), None, color, max(0.3, radius * 0.045), (dash, dash), "butt", role="mark")
    return Group((ring,), label="bet")
