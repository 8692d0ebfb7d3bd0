"""A background picture that the track's points refer to. It must lie so that every one of them can be seen."""

from __future__ import annotations

from boardgen.drawing.pictures.fitted import aspect
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import moved, rect
from boardgen.layout.figures.pins import pin_room
from boardgen.model.figure import Figure
from boardgen.model.game import Game
from boardgen.sheets.context import Context
from boardgen.sheets.scenery.ground import scale_for


def points_of(game: Game) -> tuple[tuple[float, float], ...]:
    figure = game.tracks[0].layout
    return figure.points if isinstance(figure, Figure) and not game.tracks[0].shared else ()


def map_box(game: Game, board: Box, area: Box) -> Box | None:
    """Where the picture lies, if points refer to one. It covers the `board` if they then lie in the track's `area`."""
    if not (points := points_of(game)) or not (picture := game.looks.background):
        return None
    ratio, room = aspect(picture), pin_room(area)
    xs, ys = ([each / 100 for each in side] for side in zip(*points, strict=True))
    for zoom in (1, 1.05, 1.1, 1.2) if picture.crop is not False else ():
        width = zoom * max(board.width, board.height * ratio)
        x = _shift(width, xs, (room.x, room.right), (board.x, board.right))
        y = _shift(width / ratio, ys, (room.y, room.bottom), (board.y, board.bottom))
        if x is not None and y is not None:
            return Box(x, y, width, width / ratio)
    width = min(area.width, area.height * ratio)
    width = min(width, room.width / max(max(xs) - min(xs), 0.1), ratio * room.height / max(max(ys) - min(ys), 0.1))
    x = _nearest(area.centre[0] - width / 2, room.x - width * min(xs), room.right - width * max(xs))
    height = width / ratio
    y = _nearest(area.centre[1] - height / 2, room.y - height * min(ys), room.bottom - height * max(ys))
    return Box(x, y, width, height)


def _shift(size: float, shares: list[float], room: tuple[float, float], board: tuple[float, float]) -> float | None:
    """Along one side: where a picture of this size begins, to cover the board and have these shares in the room."""
    least = max(room[0] - size * min(shares), board[1] - size)
    most = min(room[1] - size * max(shares), board[0])
    return _nearest((sum(board) - size) / 2, least, most) if least <= most + 1e-6 else None


def _nearest(wanted: float, least: float, most: float) -> float:
    return min(max(wanted, least), most)


def map_ground(ctx: Context, board: Box, box: Box) -> Item:
    """The picture, with a border that shows where it does not cover the board."""
    assert ctx.game.looks.background
    scale, palette = scale_for(board), ctx.theme.palette
    mount = rect(box.inset(-1.5 * scale), scale)
    items = (
        moved(Shape(mount, palette.ink, opacity=0.25), 0.6 * scale, scale),
        Shape(mount, palette.panel),
        ctx.icon(ctx.game.looks.background, box),
    )
    return Group(items, clip=rect(board, ctx.theme.frame.radius * scale), label="map", role="backdrop")
