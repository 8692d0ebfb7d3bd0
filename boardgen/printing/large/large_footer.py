"""The foot of a sheet in large print: its name, the credit that its art asks for, and a spot for a group's name."""

from collections.abc import Iterable

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import groups
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.type_sizes import smallest_type

HEIGHT = 12.5
_STAMP = 36.0


def large_footer(ctx: Context, items: Iterable[Item], box: Box, name: str, size: float, advice: str = "") -> Group:
    """Two lines in the lowest `HEIGHT` of the box. The advice and the game's title are there if they fit."""
    style, lettering = Style(size=size, color=ctx.theme.palette.ink), ctx.lettering
    bold, upper, lower = style._replace(weight=700), box.bottom - 7.4, box.bottom - 1.6
    names = [part for part in (name, ctx.label) if part]
    choices = [[*names, advice or ctx.words.text(ctx.game.title)], names, names[-1:]]
    fitting = (line for line in map(" · ".join, choices) if lettering.width(line, bold) <= box.width - _STAMP)
    lines = (lettering.line(line, box.x, upper, bold, where=ctx.game.title.where) for line in fitting)
    heading = next((line for line in lines if smallest_type([line]) > size - 0.01), Group(()))  # no small fractions
    credited = any(group.source == "openmoji" for group in groups([*items, heading]))
    credit = ctx.words.say("print.credit_short" if credited else "print.credit_own")
    spot = Group((), (1, 0, 0, 1, box.right - _STAMP / 2, upper - 0.35 * size * PT), label="stamp")
    return Group(as_read(ctx, (heading, lettering.line(credit, box.x, lower, style), spot), box), label="footer")
