"""The pieces of a game, pictured, each over its name."""

from collections.abc import Iterator, Sequence
from math import ceil

from boardgen.drawing.color import mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, fitting, moved, polygon, rect
from boardgen.drawing.text.lettering import Style, TextBlock
from boardgen.layout.placement import CornerLayout
from boardgen.problems import Where
from boardgen.sheets.board import BoardPage
from boardgen.sheets.board.paths.ways import cell_outline
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import square_look
from boardgen.sheets.rules.flow import Slab
from boardgen.sheets.scenery.ground import backdrop, has_background
from boardgen.sheets.tokens.inventory import Need
from boardgen.sheets.tokens.packing import Cutout

_HEIGHT = 11.0
_SQUAT = 8.6
"""The height of a piece that is no taller than wide."""
_NARROWEST, _BESIDE_PEOPLE = 19.0, 14.5
_OVERLAP = 0.3
_MOST_LINES = 3
_MOST_CELLS = 300
"""More squares than this are a blur in miniature."""


class Showcase:
    def __init__(self, ctx: Context, board: BoardPage, needs: Sequence[Need]) -> None:
        self._ctx = ctx
        self._needs = [Need(ctx.words.say("rules.board"), [_miniature(ctx, board)]), *needs]

    def slabs(self, width: float) -> list[Slab]:
        """Rows of equal places. A long name takes more than one."""
        places = max(1, int(width / (_BESIDE_PEOPLE if any(need.named for need in self._needs) else _NARROWEST)))
        rows: list[list[tuple[Need, TextBlock]]] = [[]]
        for need in self._needs:
            names = (self._name(need, width * span / places) for span in range(_span(need, width / places), places + 1))
            short = (name for name in names if len(name.lines) <= _MOST_LINES and not name.broken)
            name = next(short, None) or self._name(need, width)
            if rows[-1] and sum(each.room for _, each in rows[-1]) + name.room > width + 0.01:
                rows.append([])
            rows[-1].append((need, name))
        return [_row(row) for row in rows]

    def _name(self, need: Need, width: float) -> TextBlock:
        ctx = self._ctx
        style = Style(size=8.6, weight=600, color=ctx.theme.palette.ink)
        return ctx.lettering.block(ctx.words.capital(need.words), width, style, "centre", 1.12, Where(ctx.game.file))


def _span(need: Need, place: float) -> int:
    """How many places its pictures need."""
    return ceil(sum(0.8 * _HEIGHT * each.width / each.height for each in need.samples) / place) if need.named else 1


def _row(row: Sequence[tuple[Need, TextBlock]]) -> Slab:
    def draw(x: float, y: float) -> list[Item]:
        items: list[Item] = []
        for need, name in row:
            box = Box(x + 1.2, y, name.room - 2.4, _HEIGHT)
            items += [_fanned(need.samples, box, -0.06 if need.named else _OVERLAP), name.at(x, y + _HEIGHT + 0.8)]
            x += name.room
        return items

    return Slab(_HEIGHT + 0.8 + max(name.height for _, name in row), draw, 1.6)


def _fanned(samples: Sequence[Cutout], box: Box, overlap: float) -> Item:
    """Side by side on the box's lower edge, overlapping where they must by up to this share."""
    first = samples[0]
    scale = min((_SQUAT if first.width == first.height else _HEIGHT) / first.height, box.width / first.width)
    scale = min(scale, box.width / (first.width * (1 + (len(samples) - 1) * (1 - overlap))))
    width = first.width * scale
    step = min(width + 0.6, (box.width - width) / max(1, len(samples) - 1))
    left, top = box.centre[0] - (width + step * (len(samples) - 1)) / 2, box.bottom - first.height * scale
    shown = (moved(sample.item, left + at * step, top, scale) for at, sample in enumerate(samples))
    return Group(tuple(shown), label="sample", upright=True)


def _corners(ctx: Context, layout: CornerLayout, line: float) -> Iterator[Item]:
    from boardgen.sheets.board.corners.readings import TileReadings

    readings, palette = TileReadings(ctx, layout), ctx.theme.palette
    parts = [*layout.blanks, *((camp.corner, camp.outline) for camp in layout.camps)]
    parts += [(readings.owner(place), cell.outline) for place, cell in layout.tiles.items()]
    for corner, outline in parts:
        yield Shape(
            polygon(outline),
            palette.plain if corner is None else ctx.theme.players[corner].color,
            palette.edge,
            0.7 * line,
        )


def _miniature(ctx: Context, board: BoardPage) -> Cutout:
    """The board's ground and the colours of its squares."""
    palette, area = ctx.theme.palette, board.layout.area
    if isinstance(board.layout, CornerLayout):
        area = bounds(Shape(polygon(point for edge in board.layout.corners[0].ground for point in edge)))
    page = Box(0, 0, 15 * min(1.5, area.width / area.height), 15)
    line = 0.09 * area.height / page.height
    squares: list[Item] = []
    if isinstance(board.layout, CornerLayout):
        squares += _corners(ctx, board.layout, line)
    for key, track in () if squares else board.layout.tracks.items():
        ground = tuple(step for edge in track.ground for step in polygon(edge[::3]))
        squares.append(Shape(ground, palette.plain, palette.edge, line, even_odd=True))
        for number, cell in track.cells.items() if len(track.cells) <= _MOST_CELLS else ():
            fill = square_look(ctx, ctx.game.track(key), number).fill
            squares.append(Shape(cell_outline(cell), fill, mix(palette.edge, fill, 0.45), 0.7 * line))
    items = (
        Shape(rect(page, 0.8), palette.paper, palette.frame, 0.4),
        *([Group((backdrop(ctx, page.inset(0.2)),), clip=rect(page, 0.8))] if has_background(ctx) else ()),
        Group(tuple(squares), fitting(area, page.inset(0.8))),
    )
    return Cutout(page.width, page.height, Group(items))
