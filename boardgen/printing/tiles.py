"""The sheets of a tiled board: each its part of the picture, with marks to cut and glue by, and a map."""

from collections.abc import Iterator, Sequence

import shapely

from boardgen.drawing.color import BLACK, WHITE
from boardgen.drawing.plane import IDENTITY, Box, Matrix, Point
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import apply, bounds, compose, moved, points_along, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.printing.tiling import BORDER, FOOT, OVERLAP, Tile, Tiling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.reading_order import as_read

RIM = 6.0
"""The bare paper all round a sheet, which the tiles leave out."""
_MAP_HEIGHT = 12.5


def board_size(plan: Tiling) -> tuple[float, float]:
    """The size of the page that these tiles show."""
    return plan.width + 2 * RIM, plan.height + 2 * RIM


def tile_pages(ctx: Context, board: Page, plan: Tiling, large_type: float | None = None) -> list[Page]:
    """With `large_type`, the foot of each sheet says less, at so many points."""
    pieces = list(_pieces(board.items))
    return [
        _page(ctx, pieces, plan, index, None if index else board.bookmark, large_type)
        for index in range(len(plan.tiles))
    ]


def _pieces(items: Sequence[Item]) -> Iterator[tuple[Item, Box]]:
    """The page in its smallest parts that stand alone, so that a tile holds only what it shows."""
    for item in items:
        if isinstance(item, Group) and item.label == "footer":
            continue  # each tile has its own
        if isinstance(item, Group) and item == Group(item.items, role=item.role) and len(item.items) > 8:
            for inner, box in _pieces(item.items):
                yield (Group((inner,), role="backdrop") if item.role == "backdrop" else inner), box
        else:
            yield item, bounds(item)


def _page(
    ctx: Context,
    pieces: Sequence[tuple[Item, Box]],
    plan: Tiling,
    index: int,
    bookmark: str | None,
    large_type: float | None,
) -> Page:
    tile = plan.tiles[index]
    width, height = tile.paper
    part = tile.part._replace(x=tile.part.x + RIM, y=tile.part.y + RIM)
    shown = tuple(item for item, box in pieces if box.inset(-1).overlaps(part))
    picture = Group(shown, (1, 0, 0, 1, BORDER - part.x, BORDER - part.y), clip=rect(part), label="tile")

    foot = Box(ctx.margin, height - ctx.margin - _MAP_HEIGHT, width - 2 * ctx.margin, _MAP_HEIGHT)
    map_width = min(_MAP_HEIGHT * plan.width / plan.height, 30)
    beside = Box(foot.x + map_width + 3, foot.y, foot.width - map_width - 3, foot.height)
    name = ctx.words.say("print.tile", number=index + 1, count=len(plan.tiles))
    key = _map(ctx, plan, index, foot._replace(width=map_width), numbered=not large_type)
    items = (picture, Group(tuple(_marks(ctx, tile, plan)), label="marks"), key)
    art = [item for item, _ in pieces]
    if large_type:
        from boardgen.printing.large.large_footer import large_footer

        brief = ctx.words.say("print.tile_brief") if index else ""
        return Page(width, height, (*items, large_footer(ctx, art, beside, name, large_type, brief)), bookmark)
    words = ctx.words.say("print.tile_glue" if index else "print.tile_first")
    if not any(_shows(shown, IDENTITY, part, ctx.ink == "color")):
        words = f"{ctx.words.say('print.tile_empty')} {words}"
    advice = ctx.lettering.fit(
        words,
        beside._replace(height=beside.height - FOOTER_HEIGHT),
        Style(size=8, color=ctx.theme.palette.ink),
        min_size=5,
        align="left",
    )
    return Page(
        width,
        height,
        (*items, *as_read(ctx, [advice.item], beside), footer(ctx, art, beside, name, ruler=True)),
        bookmark,
    )


def _shows(items: Sequence[Item], matrix: Matrix, part: Box, backdrops: bool) -> Iterator[bool]:
    """For each item, whether more of it than a flat colour lies in this part of the board."""
    for item in items:
        if isinstance(item, Shape | Group) and item.role == "backdrop" and not backdrops:
            continue
        if isinstance(item, Group):
            yield from _shows(item.items, compose(matrix, item.transform), part, backdrops)
        elif isinstance(item, Shape):
            points = [apply(matrix, point) for point in points_along(item.outline)]
            closed = points[:1] * bool(item.fill or ("Z",) in item.outline)
            window = shapely.box(part.x, part.y, part.right, part.bottom)
            yield len(points) > 1 and window.intersects(shapely.LineString(points + closed))
        else:
            yield bounds(item, matrix).overlaps(part)


def _marks(ctx: Context, tile: Tile, plan: Tiling) -> Iterator[Item]:
    """A dotted line beside each edge that is cut, and arrows at both ends of each line that a cut edge is laid on."""
    window = Box(BORDER, BORDER, tile.part.width, tile.part.height)
    around = window.inset(-0.25)
    lowest = tile.paper[1] - FOOT + 3.5

    def dotted(start: Point, end: Point) -> Shape:
        return Shape(polyline([start, end]), stroke=BLACK, width=0.35, dash=(0.01, 1.1), role="mark")

    def arrow(x: float, y: float, turn: float) -> Group:
        return moved(Shape(polygon([(0, 0), (-1.3, -3), (1.3, -3)]), fill=BLACK, role="mark"), x, y, turn=turn)

    if tile.part.x > 0:
        yield dotted((around.x, ctx.margin), (around.x, min(lowest, around.bottom + 3)))
    if tile.part.y > 0:
        yield dotted((ctx.margin, around.y), (tile.paper[0] - ctx.margin, around.y))
    if tile.part.right < plan.width - 0.01:
        yield arrow(window.right - OVERLAP, around.y, 0)
        yield arrow(window.right - OVERLAP, around.bottom, 180)
    if tile.part.bottom < plan.height - 0.01:
        yield arrow(around.x, window.bottom - OVERLAP, -90)
        yield arrow(around.right, window.bottom - OVERLAP, 90)


def _map(ctx: Context, plan: Tiling, index: int, box: Box, numbered: bool) -> Group:
    scale = min(box.width / plan.width, box.height / plan.height)
    items: list[Item] = []
    for number, tile in enumerate(plan.tiles):
        part = tile.part
        cell = Box(box.x + part.x * scale, box.y + part.y * scale, part.width * scale, part.height * scale)
        here = number == index
        items.append(Shape(rect(cell), BLACK if here else WHITE, BLACK, 0.15, role="mark" if here else "area"))
        if numbered and (size := min(7, cell.width * 1.7, cell.height * 2)) >= 4.5:
            style = Style(size=size, weight=700, color=WHITE if here else BLACK)
            x, y = cell.centre
            items.append(
                ctx.lettering.line(str(number + 1), x, y + ctx.lettering.cap_height(style) / 2, style, "centre")
            )
    return Group(tuple(items), label="map")
