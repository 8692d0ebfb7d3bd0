"""An envelope on one sheet. It has sides, so that dice and standing pawns go in."""

from collections.abc import Sequence

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Page, Shape
from boardgen.drawing.shapes import circle, moved, polygon, rect
from boardgen.layout.geometry.surfaces import outline_of
from boardgen.sheets.context import Context
from boardgen.sheets.keepsakes.cover import contents_panel, front_picture, side_color, side_picture
from boardgen.sheets.keepsakes.flat_boxes import FLAP, TONGUE, Net, envelope
from boardgen.sheets.keepsakes.made_pieces import Solid
from boardgen.sheets.keepsakes.making import net_heading, numbered_steps, printed_net
from boardgen.sheets.keepsakes.sizing import envelope_size
from boardgen.sheets.parts.cutting import free_area, sheet
from boardgen.sheets.tokens.inventory import inventory

_TURNS = {"top": 0, "bottom": 0, "west": 90, "east": 270}
_STEPS = ("keepsakes.how.slit", "keepsakes.how.fold", "keepsakes.how.back", "keepsakes.how.tuck")
_HEAD = 20.0


def envelope_sheet(ctx: Context, pieces: Sequence[Solid]) -> Page:
    area = free_area(ctx)
    room = Box(area.x, area.y + _HEAD + 1, area.width, area.height - _HEAD - 1)
    inside = envelope_size(ctx, pieces, room)
    net, head = envelope(inside), Box(area.x, area.y, 0.28 * area.width, _HEAD)
    width = (area.width - head.width) / 2
    cells = [Box(head.right + at // 2 * width, area.y + 1 + at % 2 * 9.5, width - 2, 9) for at in range(4)]
    items = [
        net_heading(ctx, "envelope", inside, head._replace(width=head.width - 5)),
        numbered_steps(ctx, _STEPS, cells),
        printed_net(ctx, net, _pictures(ctx, net), room, "envelope"),
    ]
    return sheet(ctx, items, ctx.words.say("keepsakes.envelope"), first=True)


def _pictures(ctx: Context, net: Net) -> list[Item]:
    """The back and the flap are printed upside down, and come right when they are folded."""
    back, color = net.faces["back"], side_color(ctx)
    pale, hidden = mix(color, WHITE, 0.7), FLAP - TONGUE + 4
    panel = Box(-back.width / 2 + 3, hidden - back.height / 2, back.width - 6, back.height - hidden - 3)
    flap, *ears = (polygon(outline_of(each)) for each in net.loose)
    seal = (
        Shape(circle((0, 0), 7.5), ctx.theme.palette.panel, role="backdrop"),
        ctx.icon(ctx.theme.icons["start"], Box(-5, -5, 10, 10)),
    )
    return [
        Shape(flap, color, role="backdrop"),
        *(Shape(each, pale, role="backdrop") for each in (*ears, rect(back))),
        moved(seal, back.centre[0], (FLAP + TONGUE) / 2 + 0.5, turn=180),
        *(side_picture(ctx, net.faces[name], turn) for name, turn in _TURNS.items()),
        front_picture(ctx, net.faces["front"]),
        moved(contents_panel(ctx, panel, inventory(ctx)), *back.centre, turn=180),
    ]
