"""The players in a row: the people who are named, or else the pawns' figures."""

from collections.abc import Sequence

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import rect
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import Person, owner, pawn_figure, pawn_icon, people, portrait

SMALL_PRINT = 7.0
"""In points, as printed."""
_MOST_FIGURES = 6


def is_a_crowd(ctx: Context) -> bool:
    """Whether so many are named that their row needs all the width there is."""
    return len(people(ctx)) > _MOST_FIGURES


def company(ctx: Context, box: Box) -> tuple[Item, Box]:
    """The row, in the middle of the box's lower edge, and the part of the box that it takes."""
    game, named = ctx.game, people(ctx)
    seats = [(track, seat) for seat in range(game.max_players) for track in game.tracks][:_MOST_FIGURES]
    count = len(named or seats)
    pitch = min(box.width / count, box.height * (1 if named else 0.85))
    height = min(box.height, 1.25 * pitch)
    if named:  # a long name moves them apart
        least = Style(size=ctx.smallest_type, weight=800)
        longest = max(ctx.lettering.width(ctx.words.text(person.name), least) for person in named)
        pitch = min(box.width / count, max(pitch, min(1.6 * pitch, (longest + 0.2 * height) / 0.94)))
    row = Box(box.centre[0] - count * pitch / 2, box.bottom - height, count * pitch, height)
    cells = [Box(row.x + at * pitch, row.y, pitch, height) for at in range(count)]
    items = _named(ctx, named, cells) if named else []
    if not named:  # something to stand on, for the ground may be the sea or the sky
        stage = Box(row.x, row.bottom - 0.13 * height, row.width, 0.17 * height)
        items.append(Shape(rect(stage, stage.height / 2), ctx.theme.palette.plain_alt, role="backdrop"))
    for (track, seat), cell in () if named else zip(seats, cells, strict=True):
        icon, color = pawn_icon(ctx, track, seat), owner(ctx, track, seat, game.max_players).color
        if icon.source == "own":
            wide = cell.inset(min(0, pitch - height) / 2 * (len(icon.files) > 1) + 0.03 * pitch, 0)
            items.append(ctx.icon(pawn_figure(icon), wide, seat, recolor={ctx.theme.key_color: color}))
        else:
            items.append(portrait(ctx, icon, cell.inset(0.04 * pitch), color, seat))
    return Group(tuple(items), label="company"), row


def _named(ctx: Context, named: Sequence[Person], cells: Sequence[Box]) -> list[Item]:
    """Portraits over labels of one height. Where a name would be too small to read, all go without."""
    height, line = cells[0].height, ctx.smallest_type * PT
    style = Style(size=max(ctx.smallest_type, 0.177 * height / PT), weight=800, color=ctx.theme.palette.ink)
    for deep in (max(0.26 * height, 1.3 * line), 2.35 * line):
        labels = [Box(cell.x, cell.bottom - deep, cell.width, deep).inset(0.03 * cell.width, 0) for cell in cells]
        rooms = (label.inset(0.07 * height, 0.06 * deep) for label in labels)
        names = [
            ctx.lettering.fit(ctx.words.text(person.name), room, style, ctx.smallest_type, leading=1)
            for person, room in zip(named, rooms, strict=True)
        ]
        if worded := deep < 0.5 * height and all(name.fits and not name.broken for name in names):
            break
    side = height - 0.77 * deep * worded
    items: list[Item] = []
    for person, cell, label, name in zip(named, cells, labels, names, strict=True):
        frame = cell._replace(height=side).inset(0.02 * side)
        items.append(portrait(ctx, person.icon, frame, person.color, person.seat))
        plate = Shape(rect(label, min(deep / 2, 0.13 * height)), ctx.theme.palette.panel, person.color, 0.018 * height)
        items += [plate, name.item] * worded
    return items
