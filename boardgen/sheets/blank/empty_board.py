"""A board with nothing on it but its track, and room for a title and a legend."""

import math
from dataclasses import replace

import shapely

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.text.lettering import Style
from boardgen.layout import lay_out
from boardgen.layout.geometry.surfaces import region
from boardgen.layout.space import covered, figures
from boardgen.model.dice import Dice
from boardgen.model.game import Game
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.model.track import Track
from boardgen.sheets.blank.writing_room import legend_places, panel, writing_line
from boardgen.sheets.board import BoardPage
from boardgen.sheets.board.all_tracks import Tracks
from boardgen.sheets.board.paths.silhouettes import silhouette
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.scenery import backdrop, frame, inside_frame, scenery
from boardgen.wording.phrases import languages_with, phrases

_LEGEND = 24.0
_ROOM_TO_WRITE = Question(question=Text.of("\u00a0"))
"""A square with words has its number in the corner."""


def emptied(game: Game) -> Game:
    """Only the looks, the players, and the first track's shape and dice. Faces that are words need rules, and go."""
    old = game.tracks[0]
    track = Track(
        length=old.length,
        start=old.start,
        layout=None if old.layout == "ring" else old.layout,
        columns=old.columns,
        dice=Dice() if old.dice.words else old.dice,
        pawns=old.pawns,
        lines=old.lines,
    )
    titles = tuple((code, phrases(code, own=game.wording).say("blank.title")) for code in languages_with(game.wording))
    return Game(
        name=game.name,
        title=Text(titles),
        tracks=(track,),
        language=game.language,
        wording=game.wording,
        min_players=game.min_players,
        max_players=game.max_players,
        looks=game.looks,
        file=game.file,
        sources=game.sources,
        lines=game.lines,
    )


def blank_board(ctx: Context, width: float, height: float) -> BoardPage:
    page = Box(0, 0, width, height).inset(ctx.margin)
    board = page._replace(height=page.height - FOOTER_HEIGHT)
    scale = math.sqrt(width * height / (297 * 210))
    area = inside_frame(ctx, board).inset(1.5 * scale)
    key = Box(area.x, area.bottom - _LEGEND * scale, area.width, _LEGEND * scale)
    game = replace(ctx.game, questions=(_ROOM_TO_WRITE,) * ctx.game.tracks[0].length)
    layout = lay_out(game, area.width, key.y - area.y - 2 * scale, (area.x, area.y))
    name = layout.title.inset(layout.title.width * 0.03, max(0, layout.title.height - 32 * scale) / 2 + 0.5)
    taken = shapely.union_all(
        [covered(layout.tracks.values(), 0.1), figures(layout.tracks.values()), region(key), region(name)]
    )
    items = (
        backdrop(ctx, board),
        scenery(ctx, board, taken),
        *(item for track in layout.tracks.values() for item in silhouette(ctx, track)),
        frame(ctx, board),
        *as_read(ctx, [_title_place(ctx, name)], name),
        *as_read(ctx, [_legend(ctx, key)], key),
        *Tracks(replace(ctx, game=game), layout, []).items(),
    )
    sheet_name = ctx.words.say("board.name")
    foot = footer(ctx, items, Box(page.x, board.bottom, page.width, FOOTER_HEIGHT), sheet_name)
    return BoardPage(Page(width, height, (*items, foot), bookmark=sheet_name), layout.square, layout)


def _caption(ctx: Context, key: str, box: Box) -> Item:
    style = Style(size=8, weight=700, color=ctx.theme.palette.soft_ink)
    return ctx.lettering.fit(ctx.words.say(key), Box(box.x + 3, box.y + 1, box.width - 6, 4), style, 7, "left").item


def _title_place(ctx: Context, box: Box) -> Item:
    line = writing_line(ctx, box.x + 3, box.right - 3, box.bottom - max(2, box.height * 0.16))
    return Group((panel(ctx, box), _caption(ctx, "blank.name", box), line), label="title")


def _legend(ctx: Context, box: Box) -> Item:
    room = Box(box.x + 3, box.y + 4.5, box.width - 3, box.height - 5.5)
    places = legend_places(ctx, room, max(2, min(6, int(room.width / 60))), 1)
    return Group((panel(ctx, box), _caption(ctx, "blank.special", box), places))
