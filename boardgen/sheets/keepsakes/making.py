"""What tells how a box or an envelope is made: its lines and tabs, and the steps beside it."""

from collections.abc import Sequence

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, polyline
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.surfaces import box_round, outline_of
from boardgen.sheets.context import Context
from boardgen.sheets.keepsakes.flat_boxes import Net
from boardgen.sheets.keepsakes.stowing import Sides
from boardgen.sheets.parts.cutting import cut, fold
from boardgen.sheets.reading_order import as_read


def printed_net(ctx: Context, net: Net, pictures: Sequence[Item], room: Box, name: str) -> Item:
    """The net with its pictures, in the middle of `room`. Lines lie on white, to be seen on any colour."""
    items = list(pictures)
    style = Style(size=8, weight=600, color=ctx.theme.palette.soft_ink)
    for tab in net.tabs:
        box = box_round(tab)
        words = Box(0, 0, 0, 0).inset(2.5 - max(box.width, box.height) / 2, -2.5)
        glue = ctx.lettering.fit(ctx.words.say("pieces.glue"), words, style, 4).item
        items.append(Shape(polygon(outline_of(tab)), "#ececec", role="backdrop"))
        items.append(moved(glue, *box.centre, turn=90 if box.height > box.width else 0))
    inner = [fold(net.creases), *(cut(polyline(slit)) for slit in net.slits)]
    items += [line._replace(stroke=WHITE, width=0.5, dash=(), role="backdrop") for line in inner]
    items += [*inner, cut(polygon(net.border))]
    size = net.size
    placed = moved(items, room.centre[0] - size.width / 2, room.centre[1] - size.height / 2)
    return placed._replace(label=f"net:{name}")


def net_heading(ctx: Context, name: str, inside: Sides, box: Box) -> Item:
    """Its name, and under that its size and the advice on paper."""
    theme, say = ctx.theme, ctx.words.say
    large = Style("title", 20, theme.fonts.title_weight, color=theme.palette.accent)
    small = Style(size=8, weight=600, color=theme.palette.soft_ink)
    size = say("keepsakes.inside", sides="\u00a0×\u00a0".join(f"{side:.0f}" for side in inside))
    below = Box(box.x, box.y + 8.5, box.width, box.height - 8.5)
    items = (
        ctx.lettering.fit(say(f"keepsakes.{name}"), box._replace(height=8), large, 6, "left", leading=1).item,
        ctx.lettering.fit(f"{size}\n{say('keepsakes.paper')}", below, small, 5, "left", "top").item,
    )
    return Group(as_read(ctx, items, box))


def numbered_steps(ctx: Context, phrases: Sequence[str], cells: Sequence[Box]) -> Item:
    """One step in each cell, all in one size."""
    palette, lettering, indent = ctx.theme.palette, ctx.lettering, 6
    rooms = [cell._replace(x=cell.x + indent, width=cell.width - indent - 1) for cell in cells]
    texts = [ctx.words.say(phrase) for phrase in phrases]
    style = Style(size=9, weight=600, color=palette.ink)
    size = min(lettering.fit(text, room, style, 4).size for text, room in zip(texts, rooms, strict=False))
    items: list[Item] = []
    for number, (text, room) in enumerate(zip(texts, rooms, strict=False), 1):
        disc = Box(room.x - indent, room.y + 0.6 * size * PT - 2.2, 4.4, 4.4)
        items += [
            Shape(circle(disc.centre, 2.2), palette.accent, role="mark"),
            lettering.fit(str(number), disc, Style(size=8, weight=800, color=WHITE), leading=1).item,
            lettering.fit(text, room, style._replace(size=size), 4, "left", "top").item,
        ]
    left, right = min(cell.x for cell in cells), max(cell.right for cell in cells)
    return Group(as_read(ctx, items, Box(left, 0, right - left, 0)), label="steps")
