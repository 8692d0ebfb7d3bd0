"""The two sheets of a box: its lid, and the tray that goes under it."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import fitting, polygon, rect
from boardgen.sheets.context import Context
from boardgen.sheets.keepsakes.cover import contents_panel, front_picture, side_color, side_picture
from boardgen.sheets.keepsakes.flat_boxes import Net, tray
from boardgen.sheets.keepsakes.made_pieces import Solid
from boardgen.sheets.keepsakes.making import net_heading, numbered_steps, printed_net
from boardgen.sheets.keepsakes.sizing import box_size
from boardgen.sheets.parts.cutting import free_area, sheet
from boardgen.sheets.tokens.inventory import Need, inventory
from boardgen.sheets.tokens.packing import Cutout

_LID_TURNS = {"south": 0, "west": 90, "north": 180, "east": 270}
"""What makes each wall's picture stand upright once it hangs down from the lid."""
_STEPS = ("pieces.how.cut", "keepsakes.how.fold", "keepsakes.how.walls")


def box_sheets(ctx: Context, pieces: Sequence[Solid], board: Sequence[Page], rules: int) -> list[Page]:
    """`rules` is their number of pages. A board that is glued together from several sheets stays outside."""
    wide = replace(ctx, paper=(ctx.paper[1], ctx.paper[0]))
    area = free_area(wide)
    column = area._replace(width=min(44, 0.16 * area.width))
    room = Box(column.right + 1, area.y, area.width - column.width - 1, area.height)
    size = box_size(ctx, pieces, 1 + rules if len(board) == 1 else None, room)
    lid, under = tray(size.lid), tray(size.inside)
    filling = "keepsakes.how.everything" if size.holds_sheets else "keepsakes.how.pieces"
    needs = (
        [_pictured(ctx, board[0]), *inventory(ctx)] if size.holds_sheets and ctx.ink != "outline" else inventory(ctx)
    )
    last_steps = {"lid": "keepsakes.how.close", "tray": filling}
    parts = (("lid", lid, _lid(ctx, lid)), ("tray", under, _tray(ctx, under, needs)))
    pages: list[Page] = []
    for name, net, pictures in parts:
        step = min(20, (column.height - 26) / 5.5)
        cells = [
            Box(column.x, column.y + 27 + at * step, column.width, step * (1.5 if at == 3 else 0.9)) for at in range(4)
        ]
        below = Box(column.x, cells[-1].bottom, column.width, min(column.width, column.bottom - cells[-1].bottom))
        items = [
            net_heading(ctx, name, size.inside, column._replace(height=25)),
            numbered_steps(ctx, (*_STEPS, last_steps[name]), cells),
            _sketch(ctx, below.inset(3, 2), name),
            printed_net(ctx, net, pictures, room, name),
        ]
        pages.append(sheet(wide, items, ctx.words.say("keepsakes.box"), first=not pages))
    return pages


def _lid(ctx: Context, net: Net) -> list[Item]:
    walls = (side_picture(ctx, net.faces[name], turn) for name, turn in _LID_TURNS.items())
    return [*walls, front_picture(ctx, net.faces["floor"])]


def _pictured(ctx: Context, board: Page) -> Need:
    items = [item for item in board.items if not (isinstance(item, Group) and item.label == "footer")]
    return Need(ctx.words.say("board.name"), [Cutout(board.width, board.height, Group(tuple(items)))])


def _tray(ctx: Context, net: Net, needs: Sequence[Need]) -> list[Item]:
    """Pale walls, which the lid mostly hides, and the contents underneath."""
    floor, pale = net.faces["floor"], mix(side_color(ctx), WHITE, 0.7)
    faces = [Shape(rect(face), pale, role="backdrop") for face in net.faces.values()]
    return [*faces, contents_panel(ctx, floor.inset(0.05 * floor.height), needs)]


def _sketch(ctx: Context, box: Box, shown: str) -> Item:
    """The lid held over the tray, with the part on this sheet in colour."""

    def paper(part: str, pale: float, *corners: Point) -> Shape:
        color = mix(side_color(ctx), WHITE, pale) if part == shown else WHITE
        return Shape(polygon(corners), color, ctx.theme.palette.ink, 0.35)

    items = (
        paper("tray", 0.85, (0, 22), (8, 16), (32, 16), (24, 22)),
        paper("tray", 0.7, (0, 22), (8, 16), (8, 22)),
        paper("tray", 0.45, (0, 22), (24, 22), (24, 29), (0, 29)),
        paper("tray", 0.25, (24, 22), (32, 16), (32, 23), (24, 29)),
        paper("lid", 0.7, (0, 6), (8, 0), (32, 0), (24, 6)),
        paper("lid", 0.45, (0, 6), (24, 6), (24, 11), (0, 11)),
        paper("lid", 0.25, (24, 6), (32, 0), (32, 5), (24, 11)),
    )
    return Group(items, fitting(Box(0, 0, 32, 29), box))
