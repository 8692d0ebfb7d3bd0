"""The pictures on a box or an envelope: a front like the board's, a list of contents, and the narrow sides."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from boardgen.drawing.color import WHITE, readable_on
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, fitting, groups, moved, rect
from boardgen.drawing.text.lettering import Fitted, Style
from boardgen.layout.geometry.surfaces import enclosed, region
from boardgen.messages import msg
from boardgen.problems import Finding
from boardgen.sheets.board.panels.title import title
from boardgen.sheets.context import Context
from boardgen.sheets.keepsakes.company import SMALL_PRINT, company
from boardgen.sheets.parts.people import people
from boardgen.sheets.scenery import backdrop, centrepiece, frame, inside_frame, scenery
from boardgen.sheets.scenery.ground import has_background
from boardgen.sheets.tokens.inventory import Need

_DRAWN = 190.0
"""A front is drawn this wide and then scaled, so that it looks the same on any box."""
_TWO_ROWS = 55.0
_PICTURED = 0.62
"""The share of an entry in the contents that its picture takes."""


def front_picture(ctx: Context, face: Box) -> Item:
    """The title in the theme's landscape, over the players."""
    box = Box(0, 0, _DRAWN, _DRAWN * face.height / face.width)
    inner = inside_frame(ctx, box)
    row = Box(inner.x + 0.15 * inner.width, inner.bottom - 0.25 * inner.height, 0.7 * inner.width, 0.24 * inner.height)
    scaled = replace(ctx, smallest_type=SMALL_PRINT * _DRAWN / face.width)
    players, stage = company(scaled, row.inset(-0.14 * inner.width, 0) if people(ctx) else row)
    pictured = has_background(ctx)
    across = inner.width * (0.11 if ctx.theme.centre else 0.14)
    top, height = (0.42, 0.31) if pictured else (0.2, 0.53)  # heads are mostly in a picture's upper half
    middle = Box(inner.x + across, inner.y + top * inner.height, inner.width - 2 * across, height * inner.height)
    setting = centrepiece(ctx, middle, None, None, region(stage))
    taken = region(stage).union(enclosed(setting.outline).simplify(0.1))
    items = (
        backdrop(ctx, box),
        *(() if pictured else (scenery(_enlarged(ctx), box, taken),)),
        setting.item,
        _title(scaled, setting.title_box),
        players,
        Group((frame(ctx, box),), role="backdrop"),  # with less ink it would pass for a line to cut
    )
    corners = Shape(rect(face), side_color(ctx), role="backdrop")
    return Group((corners, Group(items, fitting(box, face))), label="cover")


def _title(ctx: Context, box: Box) -> Item:
    """Without its subtitle, if the front is too small for all of it. The build then says so."""
    whole, subtitle = title(ctx, box), ctx.game.subtitle
    if not (subtitle and any(part.finding for part in groups([whole]))):
        return whole
    message = msg("The front of the box or envelope has no room for the subtitle, so it is left off there.")
    advice = msg("Shorten it, or print on larger paper.")
    ctx.warn(Finding(code="text-cut", severity="warning", message=message, suggestion=advice, where=subtitle.where))
    return title(replace(ctx, game=replace(ctx.game, subtitle=None)), box)


def _enlarged(ctx: Context) -> Context:
    """Scenery is measured for a whole board, and would be lost on a small picture."""
    motifs = tuple(replace(each, width=(each.width[0] * 1.3, each.width[1] * 1.3)) for each in ctx.theme.scenery)
    return replace(ctx, theme=ctx.theme._replace(scenery=motifs))


def side_color(ctx: Context) -> str:
    return ctx.theme.palette.frame


def side_picture(ctx: Context, face: Box, turn: int) -> Item:
    """A narrow side, with the title turned by so many degrees."""
    theme, color = ctx.theme, side_color(ctx)
    width, height = (face.height, face.width) if turn % 180 else (face.width, face.height)
    box = Box(-width / 2, -height / 2, width, height)
    light = readable_on(color, theme.palette.ink, WHITE) if ctx.ink == "color" else theme.palette.accent
    badge = min(0.62 * height, width / 8)
    items: list[Item] = [Shape(rect(box), color, role="backdrop")]
    for x in (box.x + 0.9 * badge, box.right - 0.9 * badge):
        disc = Shape(circle((x, 0), badge / 2), theme.palette.panel, role="backdrop")
        items += [disc, ctx.icon(theme.icons["finish"], Box(x, 0, 0, 0).inset(-0.35 * badge))]
    words, style = ctx.game.title, Style("title", min(40, 1.35 * height), theme.fonts.title_weight, color=light)
    room = box.inset(1.7 * badge, 0.13 * height)
    items.append(ctx.lettering.fit(ctx.words.text(words), room, style, 4, leading=1, where=words.where).item)
    return moved(items, *face.centre, turn=turn)


def contents_panel(ctx: Context, box: Box, needs: Sequence[Need]) -> Item:
    """What belongs inside, in pictures, to check against when tidying up."""
    theme, palette = ctx.theme, ctx.theme.palette
    head = min(0.17 * box.height, 0.09 * box.width)
    style = Style("title", 2 * head, theme.fonts.title_weight, color=palette.accent)
    items: list[Item] = [
        Shape(rect(box, theme.style.corner), palette.panel, role="backdrop"),
        ctx.lettering.fit(ctx.words.say("keepsakes.contents"), Box(box.x, box.y + 1.5, box.width, head), style, 4).item,
    ]
    grid = Box(box.x + 2, box.y + head + 2, box.width - 4, box.height - head - 4)
    items += _entries(ctx, grid, needs)
    return Group(tuple(items), label="contents")


def _entries(ctx: Context, grid: Box, needs: Sequence[Need]) -> list[Item]:
    """In rows. People's pawns have the first to themselves, if the panel is high enough."""
    items: list[Item] = []
    if len(needs) > 1 and grid.height > _TWO_ROWS and (pawns := [need for need in needs if need.named]):
        top = grid._replace(height=grid.height * (0.55 if len(needs) < 7 else 0.4))
        rest = grid._replace(y=top.bottom, height=grid.height - top.height)
        return _entries(ctx, top, pawns) + _entries(ctx, rest, [need for need in needs if not need.named])
    rows = max(range(1, 5), key=lambda rows: min(grid.width / ceil(len(needs) / rows), 0.9 * grid.height / rows))
    columns = ceil(len(needs) / rows)
    width = grid.width / columns
    height = min(grid.height / rows, 1.1 * width)
    cells = []
    for row, column in (divmod(index, columns) for index in range(len(needs))):
        left = grid.centre[0] - width * min(columns, len(needs) - row * columns) / 2
        cells.append(
            Box(left + column * width, grid.centre[1] + (row - rows / 2) * height, width, height).inset(1, 0.5)
        )
    captions = [_caption(ctx, need, cell) for need, cell in zip(needs, cells, strict=True)]
    worded = all(caption.fits for caption in captions)  # on a very small back, the pictures speak for themselves
    for need, cell, caption in zip(needs, cells, captions, strict=True):
        picture = cell._replace(height=(_PICTURED if worded else 1) * cell.height)
        items += [_samples(need, picture.inset(0.06 * cell.width, 0.04 * cell.height)), *[caption.item] * worded]
    return items


def _caption(ctx: Context, need: Need, cell: Box) -> Fitted:
    below = Box(cell.x, cell.y + _PICTURED * cell.height, cell.width, (1 - _PICTURED) * cell.height)
    style = Style(size=max(8, 0.28 * cell.height), weight=700, color=ctx.theme.palette.ink)
    return ctx.lettering.fit(need.words, below, style, SMALL_PRINT, valign="top", leading=1.05)


def _samples(need: Need, box: Box) -> Item:
    tallest, x = max(sample.height for sample in need.samples), 0.0
    items: list[Item] = []
    for sample in need.samples:
        items.append(moved(sample.item, x, (tallest - sample.height) / 2))
        x += sample.width + 0.08 * tallest
    return Group(tuple(items), fitting(Box(0, 0, x - 0.08 * tallest, tallest), box))
