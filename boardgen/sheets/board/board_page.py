"""The board's page: what goes where, and in which order it is painted."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.pictures.fitted import aspect
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Page
from boardgen.drawing.shapes import moved
from boardgen.layout import lay_out, prefers_landscape
from boardgen.layout.geometry.room import Room
from boardgen.layout.geometry.surfaces import enclosed, region, widened
from boardgen.layout.placement import BoardLayout, CornerLayout
from boardgen.layout.space import covered, figures, holds_title, rim_of
from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.problems import Finding
from boardgen.sheets.board.all_tracks import Tracks
from boardgen.sheets.board.map_ground import map_box, map_ground, points_of
from boardgen.sheets.board.panels.legend import draw_legend, legend, unscaled
from boardgen.sheets.board.panels.legend_entries import LegendEntry, entries
from boardgen.sheets.board.panels.rival_track import draw_rival_track, lay_rival_track
from boardgen.sheets.board.panels.supply_places import arrange, draw_place
from boardgen.sheets.board.panels.title import title
from boardgen.sheets.board.paths.silhouettes import silhouette
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.scenery import backdrop, centrepiece, frame, inside_frame, scenery
from boardgen.sheets.scenery.trimmings import trimmings

if TYPE_CHECKING:  # only a board with corners loads their drawing
    from boardgen.sheets.board.corners.all_corners import Corners

_LEGEND_SHARE = 0.24
"""The most of a board's height that its legend may take."""


class BoardPage(NamedTuple):
    page: Page
    square_mm: float
    layout: BoardLayout
    rival_mm: float | None = None
    """The size of a square on the rival's track."""


def board_orientation(game: Game) -> Literal["landscape", "portrait"]:
    if shared := game.tracks[0].shared:
        return "portrait" if shared.ring else "landscape"
    if points_of(game) and game.looks.background:
        return "landscape" if aspect(game.looks.background) > 1 else "portrait"
    return "landscape" if prefers_landscape(game) else "portrait"


def board_sheet(ctx: Context, width: float, height: float) -> BoardPage:
    """The board on one page of this size."""
    page = Box(0, 0, width, height).inset(ctx.margin)
    board = Box(page.x, page.y, page.width, page.height - FOOTER_HEIGHT)
    scale = math.sqrt(width * height / (297 * 210))
    shared = ctx.game.tracks[0].shared
    area = inside_frame(ctx, board).inset(0 if shared and shared.ring else 1.5 * scale, 1.5 * scale)
    key = legend(ctx, area.width, area.height * _LEGEND_SHARE, scale**0.7, _explained(unscaled(ctx)))
    chase = lay_rival_track(ctx, ctx.game.rival, area) if ctx.game.rival else None
    if chase:
        top = chase.box.bottom + 2.5 * scale
        area = area._replace(y=top, height=area.bottom - top)
    rest = area.height - (key.height + 2 * scale if key else 0)
    picture = map_box(ctx.game, board, area._replace(height=rest))
    layout = _laid_out(ctx.game, area._replace(height=rest), picture)
    if finding := _title_finding(ctx.game, layout):
        ctx.warn(finding)
    boxes: list[Box] = []
    panels: list[Item] = []
    if key:
        boxes.append(Box(area.centre[0] - key.width / 2, area.bottom - key.height + scale / 2, key.width, key.height))
        panels.append(moved(draw_legend(ctx, key, layout.stones), boxes[0].x, boxes[0].y))
    if chase:
        boxes.append(chase.box)
        panels.append(draw_rival_track(ctx, chase))
    heart = layout.title.inset(0, layout.title.height * 0.1)  # an arrow that grazes the rest costs the title little
    avoid = [heart, layout.store] if layout.store else [heart]
    tracks = _tracks(ctx, layout, avoid)
    spared = replace(layout, store=_clear_of(layout.store, tracks.overhead)) if layout.store else layout
    places, middle = arrange(ctx, spared, _clear_of(layout.title, tracks.overhead), tracks.overhead)
    boxes += [box for _, box in places]
    panels += [draw_place(ctx, place, box) for place, box in places]
    shapes = figures(layout.tracks.values())
    taken = _taken(layout, tracks, boxes)
    taken = taken if shapes.is_empty else taken.union(shapes.boundary.buffer(1, 2))
    taken = taken.union(rim_of(picture)) if picture else taken
    on_figure = shapes.contains(shapely.Point(middle.centre))  # where a pond would be out of place
    plated = replace(ctx, theme=ctx.theme._replace(plate=ctx.theme.sky_plate)) if on_figure else ctx
    setting = centrepiece(plated, middle, None if places else layout.clearing, board, taken)
    items = (
        *(_mapped(ctx, board, picture) if picture and ctx.ink == "color" else [backdrop(ctx, board)]),
        scenery(
            ctx, board, shapely.union_all([taken, shapes, enclosed(setting.outline).simplify(0.1)]), beside_squares=True
        ),
        *(item for track in layout.tracks.values() for item in silhouette(ctx, track)),
        *trimmings(ctx, board, _fields(layout), taken.union(enclosed(setting.outline))),
        setting.item,
        title(ctx, setting.title_box),
        frame(ctx, board),
        *panels,
        *tracks.items(),
    )
    name = ctx.words.say("board.name")
    foot = footer(ctx, items, Box(page.x, board.bottom, page.width, FOOTER_HEIGHT), name)
    return BoardPage(
        Page(width, height, (*items, foot), bookmark=name), layout.square, layout, chase.step if chase else None
    )


def _explained(ctx: Context) -> list[LegendEntry]:
    if not ctx.game.tracks[0].shared:
        return entries(ctx)
    from boardgen.sheets.board.corners.corner_key import corner_entries

    return corner_entries(ctx)


def _laid_out(game: Game, area: Box, picture: Box | None) -> BoardLayout:
    if not game.tracks[0].shared:
        return lay_out(game, area.width, area.height, (area.x, area.y), set(_wide(game)), picture)
    from boardgen.layout.corners.corner_layout import lay_out_corners

    return lay_out_corners(game, area)


def _tracks(ctx: Context, layout: BoardLayout, avoid: Sequence[Box]) -> Tracks | Corners:
    if not isinstance(layout, CornerLayout):
        return Tracks(ctx, layout, avoid)
    from boardgen.sheets.board.corners.all_corners import Corners

    return Corners(ctx, layout)


def _title_finding(game: Game, layout: BoardLayout) -> Finding | None:
    """Where the file has fixed the title's place or the track's, the one may leave the other no room."""
    if layout.title_moved:
        message = msg("The track leaves no room for the title there, so it is elsewhere.")
        advice, where = msg("Try `title_at: top`, or another `layout`."), game.lines.get("title_at")
    elif points_of(game) and not holds_title(layout.title, layout.area):
        message = msg("The track leaves the title little room, so it is small.")
        advice, where = msg("Keep the points away from one corner of the board."), game.tracks[0].lines.get("layout")
    else:
        return None
    return Finding(code="small-title", severity="warning", message=message, suggestion=advice, where=where)


def _mapped(ctx: Context, board: Box, picture: Box) -> list[Item]:
    return [backdrop(ctx, board, pictures=False), map_ground(ctx, board, picture)]


def _fields(layout: BoardLayout) -> BaseGeometry:
    figures = (track.silhouette for track in layout.tracks.values() if track.silhouette)
    return shapely.union_all([enclosed(edge) for figure in figures for edge in figure.fields])


def _wide(game: Game) -> Iterator[tuple[str, int]]:
    """The squares that have much to show."""
    for track in game.tracks:
        for number, square in track.squares.items():
            if square.text or (square.icon and (square.acts or not track.numbers)):
                yield track.key, number


def _clear_of(box: Box, jumps: BaseGeometry) -> Box:
    """The best part of a box that no jump crosses, unless that would leave next to nothing."""
    whole = region(box)
    if not whole.intersects(jumps) or (rest := whole.difference(jumps)).is_empty:
        return box
    room = Room(rest, 0, 70)
    best = max(map(room.largest, (1.2, 1.7, 2.4, 3.3, 4.5, 7)), key=lambda part: part.width * part.height)
    return best if best.width * best.height > whole.area / 6 else box


def _taken(layout: BoardLayout, tracks: Tracks | Corners, boxes: Sequence[Box]) -> BaseGeometry:
    """All that the tracks, their jumps and these boxes lie on."""
    jumps = [widened(route.line, route.jump.width) for route in tracks.routes]
    return shapely.union_all([covered(layout.tracks.values(), 0.1), *jumps, *map(region, boxes)])
