"""The yards and trays in which pieces wait, and those in which they gather at the end."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator

import shapely

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import PT, Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, polygon, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import around
from boardgen.layout.geometry.surfaces import box_round, enclosed, outline_of, region
from boardgen.layout.placement import Camp, CornerLayout
from boardgen.model.text import Text
from boardgen.sheets.board.corners.readings import is_ring, warn_of_no_room
from boardgen.sheets.board.squares.square_faces import SquareContent
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import text_on
from boardgen.sheets.parts.people import portrait
from boardgen.sheets.parts.seat_marks import deep, symbol
from boardgen.sheets.seating import pawn_look

_PETALS = 20


def draw_camp(ctx: Context, camp: Camp, content: SquareContent, line: float) -> Item:
    """`line` is the width of its edge."""
    palette, player = ctx.theme.palette, ctx.theme.players[camp.corner]
    is_start = camp.kind == "start"
    fill = player.color if is_start else mix(player.color, palette.panel, 0.72)
    items: list[Item] = [Shape(polygon(camp.outline), fill, palette.edge, line)]
    items += _yard(ctx, camp, content) if camp.radius else _tray_label(ctx, camp, content, fill)
    for spot in camp.spots:
        radius = camp.pitch * (0.47 if camp.radius else 0.44)
        ground = mix(player.color, WHITE, 0.7) if camp.radius else palette.panel
        items.append(Shape(circle(spot, radius), ground, deep(player.color), line * 0.55))
        if is_start:
            items.append(symbol(ctx, player, around(spot, radius * 1.05), on_color=False))
        else:
            items.append(ctx.icon(content.icon or ctx.theme.icons["finish"], around(spot, radius * 1.35)))
    return Group(tuple(items), label=f"camp:{camp.kind}:{camp.corner}")


def yard_arrow(ctx: Context, tip: Point, way: complex, size: float) -> Item:
    """A broad, light arrow, which shows on a yard's colour. It comes this `way` to a square of this `size`."""
    palette, half = ctx.theme.palette, [(-0.36, -0.27), (-0.36, -0.11), (-abs(way) / size, -0.11)]
    outline = polygon([(0, 0), *half, *((x, -y) for x, y in reversed(half))])
    return moved(Shape(outline, palette.panel, palette.ink, 0.03), *tip, size, math.degrees(cmath.phase(way)))


def _yard(ctx: Context, camp: Camp, content: SquareContent) -> Iterator[Item]:
    """Rays and a stitched border, round a scalloped mat for the pieces."""
    palette, player, centre = ctx.theme.palette, ctx.theme.players[camp.corner], complex(*camp.badge)
    shape = enclosed(camp.outline)
    inner = shape.buffer(-camp.radius * 0.07)
    box, angle = box_round(shape), math.tau / _PETALS
    for at in range(_PETALS):
        rim = (_xy(centre + cmath.rect(box.width + box.height, angle * (at + side))) for side in (-0.25, 0.25))
        if ray := outline_of(shapely.Polygon([camp.badge, *rim]).intersection(inner)):
            yield Shape(polygon(ray), mix(player.color, WHITE, 0.17), role="backdrop")
    yield Shape(polygon(outline_of(inner)), None, mix(player.color, WHITE, 0.75), camp.radius * 0.014, role="backdrop")
    held = math.dist(camp.badge, camp.spots[0]) + camp.pitch * 0.6
    radius = min(camp.radius * 0.86, max(held, camp.radius * 0.66))
    petals = [_xy(centre + cmath.rect(radius * 0.95, angle * (at + 0.5))) for at in range(_PETALS)]
    mat = shapely.MultiPoint(petals).buffer(radius * 0.17, 6).union(shapely.Polygon(petals))
    yield Shape(polygon(outline_of(mat)), palette.panel, deep(player.color), camp.radius * 0.014)
    free = math.dist(camp.badge, camp.spots[0]) - camp.pitch * 0.55
    own = pawn_look(ctx.game, ctx.game.tracks[0], camp.corner)
    if free > 2.2 and own.name and own.icon:
        yield portrait(ctx, own.icon, around(camp.badge, free * 2.1), player.color, camp.corner)
    elif free > 2.2 and content.icon and not content.look.stand_in:
        yield ctx.icon(content.icon, around(camp.badge, free * 1.6))
    elif free > 2.2:
        bold = Style(size=free * 0.55 / PT, weight=900, color=deep(player.color))
        word = ctx.lettering.fit(
            ctx.words.say("board.start"), around(camp.badge, free * 2, free), bold, ctx.smallest_type
        )
        yield from [word.item] if word.fits and not word.broken else []
    outwards = radius if own.name and camp.link[-1][1] < camp.badge[1] else -radius  # away from the arrow
    if own.name:
        yield _name_tag(ctx, own.name, (camp.badge[0], camp.badge[1] + outwards), radius, deep(player.color))
    if words := content.text or content.name:
        style = Style(size=camp.pitch * 0.25 / PT, weight=900, color=palette.ink, halo=palette.panel, halo_width=0.6)
        place = around((camp.badge[0], camp.badge[1] - outwards), radius * 1.7, max(6, camp.radius * 0.25))
        yield ctx.lettering.fit(ctx.words.text(words), place, style, ctx.smallest_type, where=words.where).item


def _name_tag(ctx: Context, name: Text, centre: Point, radius: float, color: str) -> Item:
    """Whose yard it is, on a label that suits a mat of this radius."""
    style = Style(size=max(ctx.smallest_type, radius * 0.22 / PT), weight=900, color=color)
    room = around(centre, radius * 1.7, style.size * PT * 1.2)
    words = ctx.lettering.fit(ctx.words.text(name), room, style, ctx.smallest_type, leading=1, where=name.where)
    label = rect(around(centre, words.box.width + room.height, room.height * 1.15), room.height)
    return Group((Shape(label, ctx.theme.palette.panel, color, radius * 0.02), words.item), label="owner")


def _tray_label(ctx: Context, camp: Camp, content: SquareContent, fill: str) -> Iterator[Item]:
    """The word for the start, or the square's own, if the spots leave room for it."""
    box, own = box_round(enclosed(camp.outline)), content.text or content.name
    if camp.kind == "start":
        own = own or pawn_look(ctx.game, ctx.game.tracks[0], camp.corner).name
    room = Box(box.x, box.y, 2 * (camp.badge[0] - box.x), box.height).inset(camp.pitch * 0.12)
    if room.width > camp.pitch * 0.6 and (own or camp.kind == "start"):
        style = Style(size=camp.pitch * 0.45 / PT, weight=900, color=text_on(ctx, mix(fill, "#000000", 0.2)))
        words = ctx.words.text(own) or ctx.words.say("board.start")
        fitted = ctx.lettering.fit(words, room, style, ctx.smallest_type, leading=1, where=own.where if own else None)
        yield from [fitted.item] if own or (fitted.fits and not fitted.broken) else []
    elif content.text:
        warn_of_no_room(ctx, content.number, content.text)


def home_tags(ctx: Context, layout: CornerLayout) -> Iterator[Item]:
    """The word that the rules use for the finish: on the rim of each tray, or where the corners' lanes meet."""
    track, size = ctx.game.tracks[0], max(ctx.smallest_type, layout.square * 0.14 / PT)
    if track.pieces_each == 1:
        return
    word, style = ctx.words.say("board.home"), Style(size=size, weight=900, color=ctx.theme.palette.ink)
    width, height = ctx.lettering.width(word, style) + size * PT * 0.8, size * PT * 1.4
    places = [_on_rim(layout, camp, width, height) for camp in layout.camps if camp.kind == "finish"]
    if is_ring(track) and not places:
        ends = [each.cells[each.route.last] for each in layout.corners]
        middle = sum(complex(*cell.centre) for cell in ends) / len(ends)
        if all(abs(complex(*cell.centre) - middle) > layout.square * 0.4 + width / 2 for cell in ends):
            places.append(_xy(middle))
    for x, y in places:
        tag = Shape(rect(around((x, y), width, height), height / 2), ctx.theme.palette.panel, style.color, 0.3)
        letters = ctx.lettering.line(word, x, y + ctx.lettering.cap_height(style) / 2, style, "centre")
        yield Group((tag, letters), label="home")


def _on_rim(layout: CornerLayout, camp: Camp, width: float, height: float) -> Point:
    """The middle of a tag on the side of a tray where the arrow comes in, as clear of that and the tiles as may be."""
    box = box_round(enclosed(camp.outline))
    y = box.y - height * 0.3 if camp.link[-1][1] < box.centre[1] else box.bottom + height * 0.3
    taken = shapely.MultiLineString([camp.link, *layout.figure])
    places = [(box.x + width / 2 + (box.width - width) * step / 12, y) for step in range(1, 12)]
    return max(places, key=lambda place: region(around(place, width, height)).distance(taken))


def _xy(point: complex) -> Point:
    return point.real, point.imag
