"""The size of a box or an envelope: large enough for the pieces, and small enough for the paper."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from boardgen.drawing.plane import Box
from boardgen.messages import msg, sentences
from boardgen.problems import Finding, Where
from boardgen.sheets.context import Context
from boardgen.sheets.keepsakes.flat_boxes import FLAP, TAB
from boardgen.sheets.keepsakes.made_pieces import CARD, Solid
from boardgen.sheets.keepsakes.stowing import PLAY, Sides, Stowage, first_to_hold

LID_PLAY = 1.5
"""How much longer and wider a lid is than its tray."""
_ROUND_SHEETS = 4.0
"""How much longer and wider a tray is than the folded sheets in it."""
_SHALLOWEST, _THINNEST = 22, 12
_SHORTEST = 100
"""The length of one that still has room for a title."""


class BoxSize(NamedTuple):
    inside: Sides
    holds_sheets: bool
    """Whether the board and the rules lie in it too, folded twice."""

    @property
    def lid(self) -> Sides:
        """It leaves the foot of the tray free to hold on to."""
        length, width, depth = self.inside
        return length + LID_PLAY, width + LID_PLAY, round(0.75 * depth)


def box_size(ctx: Context, pieces: Sequence[Solid], sheets: int | None, room: Box) -> BoxSize:
    """With the `sheets` if they fit, or else for the pieces alone. `room` is what the paper has for one net."""
    room = room.inset(LID_PLAY / 2)
    if sheets is not None:
        length, width = (ceil(side / 2 + _ROUND_SHEETS) for side in reversed(ctx.paper))
        paper = ceil(sheets * (4 * CARD + 0.4))  # folded paper springs
        depths = range(_SHALLOWEST, int(min(room.width - length, room.height - width) / 2) + 1)
        if above := [(length, width, depth - paper) for depth in depths if depth > paper]:
            found = first_to_hold(pieces, above)
            if not found.left_out:
                return BoxSize((length, width, found.inside[2] + paper), holds_sheets=True)
    largest = [
        (room.width - 2 * depth, room.height - 2 * depth, depth)
        for depth in range(_SHALLOWEST, max(_SHALLOWEST, int(room.height / 3)) + 1, 2)
    ]
    return BoxSize(_checked(ctx, "box", first_to_hold(pieces, _up_to(largest))), holds_sheets=False)


def envelope_size(ctx: Context, pieces: Sequence[Solid], room: Box) -> Sides:
    """As thin as the pieces allow, and then as small."""
    height = room.height - FLAP - 1
    deepest = int(min(height / 5, (room.width - 2 * TAB) / 4))
    least = min(deepest, max(_THINNEST, ceil(max(piece.thickness for piece in pieces) + PLAY)))
    depths = range(least, deepest + 1, 2)
    sizes = _up_to([(room.width - 2 * (TAB + depth), height / 2 - depth, depth) for depth in depths])
    return _checked(ctx, "envelope", first_to_hold(pieces, sizes))


def _up_to(largest: Sequence[Sides]) -> list[Sides]:
    """These sizes and smaller ones of a pleasing shape, in whole mm: the shallowest first, and then the shortest."""
    sizes: set[Sides] = set()
    for length, width, depth in largest:
        shorter = [each for each in (_SHORTEST * 1.1**step for step in range(32)) if each < length]
        sizes |= {(int(each), int(min(width, 0.72 * each)), depth) for each in shorter}
        sizes.add((int(length), int(min(width, length)), depth))
    return sorted(sizes, key=lambda size: (size[2], size))


def _checked(ctx: Context, name: str, found: Stowage) -> Sides:
    if found.left_out:
        largest = max(found.left_out)
        what = msg(
            "The largest that is left out measures {length:.0f} × {width:.0f} mm.",
            length=largest.length,
            width=largest.width,
        )
        if name == "envelope":
            message = msg("No envelope from this paper holds all the pieces.")
            advice = msg("Use --box, which holds more, or larger paper (--paper).")
        else:
            message = msg("No box from this paper holds all the pieces.")
            advice = msg("Keep some beside the box, or use larger paper (--paper).")
        finding = Finding(
            code="pieces-left-out",
            severity="warning",
            message=sentences(message, what),
            suggestion=advice,
            where=Where(ctx.game.file),
        )
        ctx.warn(finding)
    return found.inside
