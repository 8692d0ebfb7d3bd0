"""The players in a row: the people who are named, or else the pawns' figures."""

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import rect
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import Person, owner, pawn_figure, pawn_icon, people, portrait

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
    row = Box(box.centre[0] - count * pitch / 2, box.bottom - height, count * pitch, height)
    cells = [Box(row.x + at * pitch, row.y, pitch, height) for at in range(count)]
    items = [item for person, cell in zip(named, cells, strict=False) for item in _named(ctx, person, cell)]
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


def _named(ctx: Context, person: Person, cell: Box) -> list[Item]:
    side = 0.8 * cell.height
    label = Box(cell.x, cell.bottom - 0.26 * cell.height, cell.width, 0.26 * cell.height).inset(0.03 * cell.width, 0)
    style = Style(size=0.68 * label.height / PT, weight=800, color=ctx.theme.palette.ink)
    room = label.inset(0.3 * label.height, 0.09 * label.height)
    name = ctx.lettering.fit(ctx.words.text(person.name), room, style, 3, leading=1, where=person.name.where)
    return [
        portrait(ctx, person.icon, Box(cell.x, cell.y, cell.width, side).inset(0.02 * side), person.color, person.seat),
        Shape(rect(label, label.height / 2), ctx.theme.palette.panel, person.color, 0.07 * label.height),
        name.item,
    ]
