"""Who sits where: each seat's figure and colour, and the people who are named."""

from typing import NamedTuple

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.pictures.fitted import cutting, is_photo
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle
from boardgen.icons import own_icons
from boardgen.model.text import Icon, Text
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.seating import pawn_look
from boardgen.themes import SeatLook


class Person(NamedTuple):
    name: Text
    icon: Icon
    color: str
    seat: int


def pawn_icon(ctx: Context, track: Track, seat: int) -> Icon:
    return pawn_look(ctx.game, track, seat).icon or ctx.theme.pawns[seat % len(ctx.theme.pawns)]


def anybodys_icon(ctx: Context, track: Track, seat: int) -> Icon:
    """A figure for an ornament or a sample: the seat's, unless that is somebody's photo."""
    icon = pawn_icon(ctx, track, seat)
    return ctx.theme.pawns[seat % len(ctx.theme.pawns)] if is_photo(icon) else icon


def pawn_figure(icon: Icon) -> Icon:
    """Of our drawings, the version that is made to take a player's colour, if there is one."""
    files = own_icons().get(f"{icon.name}-pawn") if icon.source == "own" else None
    return Icon(f"{icon.name}-pawn", "own", files) if files else icon


def owner(ctx: Context, track: Track, seat: int, players: int) -> SeatLook:
    """A player's colour and symbol. They start again only when the theme has no more.

    Somebody who has a pawn on several tracks keeps them on all.
    """
    game, own = ctx.game, pawn_look(ctx.game, track, seat)
    first = next((each for each in game.tracks if own.name and pawn_look(game, each, seat) == own), track)
    usual = ctx.theme.players[(game.tracks.index(first) * players + seat) % len(ctx.theme.players)]
    return usual._replace(color=own.color) if own.color else usual


def people(ctx: Context) -> list[Person]:
    """All who have a pawn with their name, each once."""
    game, found = ctx.game, {}
    for track in game.tracks:
        for seat in range(track.shared.corners if track.shared else game.max_players):
            own = pawn_look(game, track, seat)
            if own.name and own not in found and own in track.pawns[: game.max_players]:
                color = owner(ctx, track, seat, game.max_players).color
                found[own] = Person(own.name, pawn_icon(ctx, track, seat), color, seat)
    return list(found.values())


def portrait(ctx: Context, icon: Icon, box: Box, color: str, pose: int = 0) -> Item:
    """A photo or a figure in a round frame of this colour."""
    radius = min(box.width, box.height) / 2
    inner = Box(*box.centre, 0, 0).inset(-radius * 0.87)
    if is_photo(icon):
        figure = Group((cutting(icon, inner),), clip=circle(box.centre, inner.width / 2))
    else:
        figure = ctx.icon(pawn_figure(icon), inner.inset(radius * 0.2), pose, recolor={ctx.theme.key_color: color})
    items = (
        Shape(circle(box.centre, radius), color, mix(color, ctx.theme.palette.ink, 0.55), min(0.35, radius * 0.04)),
        Shape(circle(box.centre, inner.width / 2), mix(color, WHITE, 0.85)),
        figure,
        Shape(circle(box.centre, inner.width / 2), None, WHITE, min(0.45, radius * 0.045)),
    )
    return Group(items, label="portrait")
