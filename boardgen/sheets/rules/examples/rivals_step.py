"""The picture for a throw that moves the rival: its little track, and its pawn's first step."""

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, polyline, rect
from boardgen.sheets.context import Context
from boardgen.sheets.parts.face_pictures import rival_color
from boardgen.sheets.parts.seat_marks import deep
from boardgen.sheets.rules.examples.arcs import arrow
from boardgen.sheets.rules.examples.scissors import Scissors
from boardgen.sheets.tokens.pawns import standing_rival

_SQUARE = 12.0
_PITCH = 14.5


class RivalsStep:
    """Stands in for a `Tableau`."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def square_in(self, width: float, height: float) -> float:
        return _SQUARE

    def draw(self, scissors: Scissors, box: Box) -> Item:
        ctx, palette, color = self._ctx, self._ctx.theme.palette, rival_color(self._ctx)
        assert ctx.game.rival
        count = min(ctx.game.rival.length + 1, int(box.width / _PITCH) + 2)
        left, y = max(box.x + 11, box.centre[0] - (count - 1) * _PITCH / 2), box.centre[1] + 4
        spots = [(left + at * _PITCH, y) for at in range(count)]
        edge = rect(box, ctx.theme.style.corner)
        items = (
            Shape(edge, mix(palette.tint, WHITE, 0.5), role="backdrop"),
            Shape(polyline([spots[0], spots[-1]]), stroke=palette.edge, width=0.8, role="mark"),
            *(Shape(circle(spot, _SQUARE / 2), mix(color, WHITE, 0.65), palette.edge, 0.4) for spot in spots),
            Shape(circle(spots[1], _SQUARE / 2), stroke=deep(color), width=0.9, role="mark"),
            standing_rival(ctx, Box(left - 5, y - 11, 10, 13)),
            *arrow(complex(left + 2, y - 9), complex(left + _PITCH, y - 1), deep(color), 3.6, 1, 0.35, 0.85),
        )
        return Group((Group(items, clip=edge, label="rivals-step"), Shape(edge, stroke=palette.frame, width=0.35)))
