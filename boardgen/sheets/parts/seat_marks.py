"""The marks that tell players apart, and the one for a square that holds no two of them."""

from boardgen.drawing.color import BLACK, WHITE, luminance, mix
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph
from boardgen.themes import SeatLook

_PALEST = 0.7
"""The luminance of the palest colour on which white still shows."""
_TOWER = [(0.4, 4.7), (1.2, -1.4), (0.4, -2), (0.4, -4.7), (2.4, -4.7), (2.4, -3.4), (3.9, -3.4), (3.9, -4.7)]


def symbol(ctx: Context, player: SeatLook, box: Box, on_color: bool = True) -> Group:
    """White, for a ground of the player's colour. With less ink that ground fades, so the symbol takes the colour."""
    is_pale = luminance(player.color) > _PALEST
    own = deep(player.color) if is_pale else player.color
    color = {"color": WHITE if on_color and not is_pale else own, "saver": own, "outline": BLACK}[ctx.ink]
    drawn = ctx.icon(player.symbol, box, recolor={ctx.theme.key_color: color})
    return _solid(drawn) if ctx.ink == "outline" and player.symbol.source == "own" else drawn


def _solid(group: Group) -> Group:
    marks = (item._replace(role="mark") if isinstance(item, Shape) else item for item in group.items)
    return group._replace(items=tuple(_solid(item) if isinstance(item, Group) else item for item in marks))


def seal(ctx: Context, player: SeatLook, centre: Point, size: float) -> Group:
    """The symbol on a disc of the player's colour, for any ground."""
    disc = Shape(circle(centre, size / 2), player.color, ctx.theme.palette.ink, min(0.3, size * 0.05))
    return Group(
        (disc, symbol(ctx, player, Box(*centre, 0, 0).inset(-size * 0.34))), label=f"seal:{player.symbol.name}"
    )


def deep(color: str) -> str:
    """A player's colour, dark enough for a line on white or a ground for it."""
    while luminance(color) > 0.2:
        color = mix(color, BLACK, 0.1)
    return color


def tower(ctx: Context) -> SignGlyph:
    """A `protected` square: a tower with one piece in it."""
    palette = ctx.theme.palette
    walls = polygon([*_TOWER, *((9.8 - x, y) for x, y in reversed(_TOWER))])
    items: tuple[Item, ...] = (
        Shape(walls, palette.trap, palette.ink, 0.85),
        moved(
            [part._replace(label=None) for part in Glyphs(ctx).alone().items if isinstance(part, Group)], 2.85, 1, 0.64
        ),
    )
    return SignGlyph((Group(items, label="symbol:tower"),), 9.8)
