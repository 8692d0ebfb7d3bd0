"""The players who are named, in a row of portraits under the banner."""

import math
from collections.abc import Sequence

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import Person, people, portrait
from boardgen.sheets.parts.seat_marks import deep
from boardgen.sheets.rules.flow import Slab

_SIDE = 17.0
_NARROWEST, _WIDEST = 19.0, 27.0
"""Of the place that one person takes."""


def cast(ctx: Context, width: float) -> list[Slab]:
    """Even rows, or none if no pawn has a name."""
    everyone = people(ctx)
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
