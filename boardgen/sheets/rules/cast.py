"""The players who are named, in a row of portraits under the banner."""

import math
from collections.abc import Sequence

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import moved
from boardgen.drawing.text.lettering import Style
from boardgen.model.text import Text
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import Person, people, portrait
from boardgen.sheets.parts.seat_marks import deep
from boardgen.sheets.rules.flow import Slab
from boardgen.sheets.type_sizes import is_large_print

_SIDE = 17.0
_NARROWEST, _WIDEST = 19.0, 27.0
"""Of the place that one person takes."""


def cast(ctx: Context, width: float) -> list[Slab]:
    """Even rows, or none if no pawn has a name. In large print the subtitle, which outgrows the banner, comes first."""
    subtitle = ctx.game.subtitle if is_large_print(ctx) else None
    return [*(_lines(ctx, subtitle, width) if subtitle else ()), *_rows(ctx, people(ctx), width)]


def _lines(ctx: Context, text: Text, width: float) -> list[Slab]:
    style = Style(size=11, weight=700, italic=True, color=ctx.theme.palette.accent)
    fitted = ctx.lettering.fit(ctx.words.text(text), Box(0, 0, width, 25), style, 10, valign="top", where=text.where)
    return [Slab(fitted.box.height + 1, lambda x, y: [moved(fitted.item, x, y)])]


def _rows(ctx: Context, everyone: Sequence[Person], width: float) -> list[Slab]:
    if not everyone:
        return []
    rows = math.ceil(len(everyone) / max(1, int(width / _NARROWEST)))
    in_a_row = math.ceil(len(everyone) / rows)
    pitch = min(_WIDEST, width / in_a_row)
    return [_row(ctx, everyone[at : at + in_a_row], width, pitch) for at in range(0, len(everyone), in_a_row)]


def _row(ctx: Context, row: Sequence[Person], width: float, pitch: float) -> Slab:
    side = min(_SIDE, pitch - 3)
    names = [
        ctx.lettering.block(
            ctx.words.text(person.name),
            pitch - 1,
            Style(size=10, weight=800, color=deep(person.color)),
            "centre",
            1.1,
            person.name.where,
        )
        for person in row
    ]

    def draw(x: float, y: float) -> list[Item]:
        items: list[Item] = []
        for at, (person, name) in enumerate(zip(row, names, strict=True)):
            left = x + (width - pitch * len(row)) / 2 + pitch * at
            frame = Box(left + (pitch - side) / 2, y, side, side)
            items += [portrait(ctx, person.icon, frame, person.color, person.seat), name.at(left + 0.5, y + side + 0.8)]
        return [Group(tuple(items), label="cast")]

    return Slab(side + 1.6 + max(name.height for name in names), draw, 1.5)
