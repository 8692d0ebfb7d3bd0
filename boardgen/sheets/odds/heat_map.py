"""The board as a heat map of how often each square is landed on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from boardgen.drawing.color import WHITE, mix, readable_on
from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import bounds, fitting, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout import lay_out
from boardgen.layout.corners.corner_layout import lay_out_corners
from boardgen.layout.geometry.room import around
from boardgen.layout.placement import BoardLayout, Cell, CornerLayout
from boardgen.sheets.board.paths.ways import cell_outline
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import color_chip
from boardgen.sheets.parts.glyphs import figures
from boardgen.sheets.parts.looks import path_color, square_look

_RAMP = ("#fffdf2", "#ffe9a3", "#fdb25e", "#e2573a", "#8f1d38")
"""Each is darker than the one before, so the map survives a black-and-white printer."""
_KEY = 9.0


def heat(share: float) -> str:
    place = min(max(share, 0), 1) * (len(_RAMP) - 1)
    low = min(int(place), len(_RAMP) - 2)
    return mix(_RAMP[low], _RAMP[low + 1], place - low)


def heat_map(ctx: Context, landings: Mapping[str, Mapping[int, float]], box: Box) -> Item:
    """`landings` are by track key and square. A crossing counts those of all its tracks."""
    area = Box(box.x, box.y, box.width, box.height - _KEY)
    if ctx.game.tracks[0].shared:
        layout: BoardLayout = lay_out_corners(ctx.game, area, titled=False)
    else:
        layout = lay_out(ctx.game, area.width, area.height)
    counts = [sum(landings.get(key, {}).get(n, 0) for key, n in cell.numbers.items()) for cell in layout.cells]
    most = max(counts) or 1
    edge = ctx.theme.palette.soft_ink
    items: list[Item] = [
        Shape(polyline(track.path), stroke=edge, width=min(track.width / 3, 2))
        for track in layout.tracks.values()
        if track.style == "stones"
    ]
    for branch in (branch for track in layout.tracks.values() for branch in track.branches):
        items.append(
            Shape(polyline(branch.line), stroke=path_color(ctx, branch.path), width=branch.width * 0.6, role="mark")
        )
    if isinstance(layout, CornerLayout):  # the odds go by a player's own numbers, so one corner stands for all
        others = [*(cell.outline for cell in layout.tiles.values()), *(camp.outline for camp in layout.camps)]
        items += [Shape(polygon(outline), None, mix(edge, WHITE, 0.5), 0.2) for outline in others]
    items += [_square(ctx, cell, count / most) for cell, count in zip(layout.cells, counts, strict=True)]
    return Group((Group(tuple(items), fitting(bounds(items), area)), *_key(ctx, most, box)), label="heat-map")


def _square(ctx: Context, cell: Cell, share: float) -> Item:
    (x, y), (key, number), ink = cell.centre, cell.first_square, ctx.theme.palette.ink
    items: list[Item] = [Shape(cell_outline(cell), heat(share), ctx.theme.palette.soft_ink, 0.2)]
    size, icon = min(cell.size, 16), ctx.game.track(key).square(number).icon
    if not icon and (paint := square_look(ctx, ctx.game.track(key), number).paint):
        items.append(color_chip(ctx, paint, around((x, y + size * 0.2), size * 0.4)))
    if icon:
        items.append(ctx.icon(icon, around((x, y + size * 0.17), size * 0.52)))
    pictured = len(items) > 1
    words = " / ".join(map(figures, cell.numbers.values())) if number else ctx.words.say("board.start")
    color = readable_on(heat(share), ink) if ctx.ink == "color" else ink
    style = Style(size=size * min(0.28 if pictured else 0.36, 1.35 / len(words)) / PT, weight=800, color=color)
    baseline = y - size * 0.26 * pictured + ctx.lettering.cap_height(style) / 2
    items.append(ctx.lettering.line(words, x, baseline, style, "centre"))
    return Group(tuple(items), label=f"square:{key}:{number}")


def _key(ctx: Context, most: float, box: Box) -> Iterator[Item]:
    bar, steps = Box(box.centre[0] - 30, box.bottom - 4, 60, 3), 24
    for step in range(steps):
        left = bar.x + bar.width * step / steps
        yield Shape(rect(Box(left, bar.y, bar.right - left, bar.height)), heat((step + 0.5) / steps))
    yield Shape(rect(bar), stroke=ctx.theme.palette.soft_ink, width=0.2)
    style = Style(size=8, color=ctx.theme.palette.ink)
    yield ctx.lettering.line(ctx.words.say("odds.map.never"), bar.x - 2, bar.bottom - 0.5, style, "right")
    yield ctx.lettering.line(ctx.words.say("odds.map.most", n=most), bar.right + 2, bar.bottom - 0.5, style)
