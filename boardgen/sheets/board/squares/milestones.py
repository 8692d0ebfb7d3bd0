"""The squares that are unlike all others: the start and the finish."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from unicodedata import combining, east_asian_width, normalize

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.pictures.fitted import is_photo
from boardgen.drawing.plane import PT, Box, Outline
from boardgen.drawing.scene import Group, Shape
from boardgen.drawing.shapes import circle, moved, polygon, smooth
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import Room, around
from boardgen.layout.geometry.surfaces import box_round, enclosed, largest_part, outline_of, region
from boardgen.layout.placement import Cell, Gate
from boardgen.model.text import Icon, Text
from boardgen.sheets.board.squares.covers import above, inside, photo_cover
from boardgen.sheets.board.squares.face_parts import TOP_LEFT, SquareContent, SquareFace, add_sign, caption, room_in
from boardgen.sheets.board.squares.numerals import least_em, small_em
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.labels import label, legible
from boardgen.sheets.parts.looks import text_on
from boardgen.sheets.parts.people import portrait

_LEAST_PRIZE = 8.5
"""In mm. A smaller picture on the finish takes the place of the number."""
_ABOVE, _CEDILLA = 230, 202
"""Unicode's classes for the accents of INÍCIO and BAŞLA, which would touch the picture and the arrow."""
_ARROW = polygon([(-5, -1.1), (1, -1.1), (1, -3), (5, 0), (1, 3), (1, 1.1), (-5, 1.1)])


def start(
    ctx: Context, cell: Cell, content: SquareContent, way_on: Gate, notches: Sequence[Box], name: str = ""
) -> SquareFace:
    """The word for the start over a bold arrow, with the throws that a piece needs to leave and the track's `name`."""
    result, room, color = SquareFace(), room_in(cell, content.size, notches), _bold_on(ctx, content.look.fill)
    photo = content.icon if content.icon and is_photo(content.icon) else None
    if content.number and (content.numbered or content.look.paint):
        numeral = content.numeral(max(least_em(ctx, content.size), small_em(ctx, content.size) * 0.9), color)
        spot = room.place(*numeral.badge_size, TOP_LEFT, 1, numeral.em * 0.4) or cell.content
        result.tags.append(numeral.badge(ctx, spot.centre))
        room = room.without(result.tags[0][1], rounded=True)
    own = ctx.words.text(content.name) if content.name else ""
    name = " · ".join(dict.fromkeys(filter(None, (name, own))))
    whole = inside(ctx, cell, content.size * 0.05) if photo else None
    if photo and whole and (frame := box_round(whole)).width > 1.6 * frame.height:  # a strip would cut heads off
        width = min(frame.height * 1.3, frame.width / 2)
        side = frame._replace(x=frame.right - width if way_on.point[0] < frame.centre[0] else frame.x, width=width)
        result.items.append(photo_cover(ctx, photo, largest_part(whole.intersection(region(side))), side.centre))
        result.pictures.append(side)
        room, content, photo = room.without(side), content._replace(icon=None), None
    if photo and (pictured := _start_under_photo(ctx, cell, content._replace(icon=photo), way_on, room, name)):
        return replace(pictured, tags=[*result.tags, *pictured.tags])
    box = max(
        (room.largest(aspect, 0.06 if aspect > 1.5 else 0.2) for aspect in (1, 1.3, 1.7, 2.4)),
        key=lambda box: box.width * box.height,
    )
    box = box.inset(box.height * 0.05)
    icon = content.icon if content.icon and (not content.look.stand_in or box.height > (17 if name else 13)) else None
    leaves_left = way_on.point[0] < box.centre[0] - 1
    rows = _start_rows(box, bool(icon), bool(name), bool(content.sign), leaves_left)
    if icon and content.look.stand_in and rows["word"].height < ctx.smallest_type * PT * 1.3:
        icon, rows = None, _start_rows(box, False, bool(name), bool(content.sign), leaves_left)
    if content.sign and legible(ctx, content.sign, rows["sign"]) != content.sign:  # rules go before ornaments
        icon, rows = None, _start_rows(box, False, bool(name), bool(content.sign), leaves_left, sign_share=1.8)
    words = ctx.words.text(content.text) or ctx.words.say("board.start")
    style = Style(size=max(ctx.smallest_type, rows["word"].height / PT), weight=900, color=color)
    where = content.text.where if content.text else None
    fitted = ctx.lettering.fit(words, _one_line(ctx, rows["word"]), style, ctx.smallest_type, leading=1, where=where)
    marks = set(map(combining, normalize("NFD", words)))
    is_tall = _ABOVE in marks or any(east_asian_width(each) == "W" for each in words)
    if _CEDILLA in marks and rows["word"].centre[1] < (row := rows["arrow"]).y:
        rows["arrow"] = row._replace(y=row.y + 0.2 * row.height, height=0.8 * row.height)
    if icon and is_tall and rows["icon"].bottom < rows["word"].centre[1]:
        rows["icon"] = rows["icon"]._replace(height=rows["icon"].height - 0.15 * rows["word"].height)
    if icon and photo:
        result.items.append(portrait(ctx, photo, rows["icon"], ctx.theme.palette.panel))
    elif icon:
        disc = circle(rows["icon"].centre, rows["icon"].height * 0.52)
        result.items.append(Shape(disc, ctx.theme.palette.panel))
        result.items.append(filling(ctx, icon, around(rows["icon"].centre, rows["icon"].height * 0.74)))
    if content.text or (fitted.fits and not fitted.broken):
        result.tags.append((fitted.item._replace(label="text"), fitted.box))
    if name:
        named = ctx.lettering.fit(
            name, _one_line(ctx, rows["name"]), style._replace(weight=700), ctx.smallest_type, leading=1
        )
        result.tags += [(named.item, named.box)] if named.fits and not named.broken else []
    if content.sign:
        result.tags.append((label(ctx, legible(ctx, content.sign, rows["sign"]), rows["sign"]), rows["sign"]))
    dx, dy = way_on.heading
    scale = min(rows["arrow"].height * 0.9 / max(6, 10 * abs(dy) + 2 * abs(dx)), box.width / 14)
    arrow = Shape(_ARROW, fill=color, stroke=color, width=0.6, role="mark")
    result.items.append(moved(arrow, *rows["arrow"].centre, scale, math.degrees(math.atan2(dy, dx))))
    result.pictures.append(box)
    return result


def _start_under_photo(
    ctx: Context, cell: Cell, content: SquareContent, way_on: Gate, room: Room, name: str
) -> SquareFace | None:
    """The words are on a strip beneath, and the arrow on a disc by the way out. None if they leave too little."""
    result, size, color = SquareFace(), content.size, _bold_on(ctx, content.look.fill)
    word = content.text or Text.of(ctx.words.say("board.start"))
    whole = upper = inside(ctx, cell, size * 0.05)
    own = Text.of(name, content.name.where if content.name else None)
    for text, scale in ((own, 1), (word, 1.5))[not name :]:
        if not (line := caption(ctx, room, text, color, size * scale, 3)):
            return None
        result.tags.append((line.item, line.box))
        upper = above(whole, line.box.y - size * 0.02)
        room = room.without(Box(line.box.x - 4 * size, line.box.y, 9 * size, 4 * size))
    if not content.icon or upper.area <= whole.area * 0.45:
        return None
    spot = room.place(size * 0.32, size * 0.32, (way_on.heading[0], way_on.heading[1] + 0.6), 0.2, size * 0.08)
    if spot is None:
        return None
    room, turn = room.without(spot, rounded=True), math.degrees(math.atan2(way_on.heading[1], way_on.heading[0]))
    disc = Shape(circle(spot.centre, spot.width / 2), content.look.fill, color, size * 0.018)
    arrow = moved(Shape(_ARROW, color, color, 0.6, role="mark"), *spot.centre, spot.width / 15, turn)
    result.tags.append((Group((disc, arrow)), spot))
    if content.sign:
        room = add_sign(ctx, result, room, content, None)
    result.items.append(photo_cover(ctx, content.icon, upper, room.largest(corner=0.25).centre))
    result.pictures.append(cell.content)
    return result


def _finish_in_photo(ctx: Context, cell: Cell, content: SquareContent, photo: Icon) -> SquareFace | None:
    """The photo in a broad rim, with the prize and the last number at its foot. None if a text leaves too little."""
    result, size, palette = SquareFace(), cell.size, ctx.theme.palette
    window, room = inside(ctx, cell, size * 0.06), room_in(cell, size * 1.2)
    if window.is_empty:
        return None
    text = content.text or content.name
    named = text and caption(ctx, room, text, content.look.text, size * 0.9, 3)
    if named and (upper := above(window, named.box.y - size * 0.01)).area > window.area * 0.5:
        window, room = upper, room.without(Box(named.box.x - size, named.box.y - 0.2, 3 * size, size))
        result.tags.append((named.item, named.box))
    elif content.text:
        return None
    numeral = content.numeral(max(least_em(ctx, content.size), size * 0.12), palette.ink)
    if (content.numbered or content.look.paint) and (
        spot := room.place(*numeral.badge_size, (-0.8, 0.7), 0.5, numeral.em * 0.4)
    ):
        result.tags.append(numeral.badge(ctx, spot.centre))
        room = room.without(spot)
    if spot := room.place(size * 0.24, size * 0.24, (0.8, 0.7), 0.5, size * 0.07):
        disc = Shape(circle(spot.centre, spot.width / 2), palette.panel, palette.edge, size * 0.01)
        result.tags.append((Group((disc, filling(ctx, ctx.theme.icons["finish"], spot.inset(size * 0.04)))), spot))
    box = box_round(window)
    result.items.append(photo_cover(ctx, photo, window, (box.centre[0], box.y + box.height * 0.42)))
    result.pictures.append(around(cell.centre, size * 0.7))
    return result


def _one_line(ctx: Context, box: Box) -> Box:
    """A box made high enough for the smallest type. Letters fill little of their line, so it may lap over others."""
    return around(box.centre, box.width, max(box.height, ctx.smallest_type * PT + 0.01))


def _start_rows(
    box: Box, icon: bool, name: bool, sign: bool, leaves_left: bool, sign_share: float = 0.8
) -> dict[str, Box]:
    """The parts of the start, one above the other; in a wide box the picture stands aside from the way out."""
    rows = {}
    if icon and box.width > 1.8 * box.height:
        side = min(box.height * 0.85, box.width * 0.33)
        rows["icon"] = Box(box.right - side if leaves_left else box.x, box.centre[1] - side / 2, side, side)
        box, icon = box._replace(x=box.x + side * 1.15 * (not leaves_left), width=box.width - side * 1.15), False
    shares = {"icon": 1.5 * icon, "name": 1.0 * name, "word": 1.0, "sign": sign_share * sign, "arrow": 0.9}
    top = box.y
    for part, share in shares.items():
        height = box.height * share / sum(shares.values())
        rows.setdefault(part, Box(box.x, top, box.width, height))
        top += height
    return rows


def _bold_on(ctx: Context, fill: str) -> str:
    """White wherever large, heavy letters can bear it."""
    return text_on(ctx, mix(fill, "#000000", 0.2))


def finish(ctx: Context, cell: Cell, content: SquareContent) -> SquareFace:
    """A prize in a burst of rays, above the last number and the square's name."""
    if content.icon and is_photo(content.icon) and (pictured := _finish_in_photo(ctx, cell, content, content.icon)):
        return pictured
    palette, (x, y), radius = ctx.theme.palette, cell.centre, cell.size / 2
    fill = content.look.fill
    reach = max(math.dist(cell.centre, corner) for corner in cell.outline) * 1.05
    rim = [(x + reach * math.cos(i * math.pi / 12), y + reach * math.sin(i * math.pi / 12)) for i in range(24)]
    rays = tuple(step for i in range(0, 24, 2) for step in polygon([cell.centre, rim[i], rim[i + 1]]))
    clip = circle(cell.centre, radius * 0.88) if cell.shape == "round" else _inside(cell)
    glow = mix(fill, WHITE, 0.45 if content.look.text != WHITE else 0.15)
    result = SquareFace([Group((Shape(rays, fill=glow),), clip=clip, role="backdrop")])
    if cell.shape == "round":
        waves = [(radius * (0.84 + 0.05 * (i % 2)), i * math.pi / 20) for i in range(40)]
        scallop = smooth([(x + r * math.cos(a), y + r * math.sin(a)) for r, a in waves], closed=True)
        result.items.append(Shape(scallop, stroke=palette.edge, width=radius * 0.02))
        radius *= 0.86
    numeral = content.numeral(max(least_em(ctx, content.size), radius * 0.42), palette.ink)
    badge, box = (x, y + radius * 0.56), around((x, y - radius * 0.32), radius * 1.12)
    if bare := not (content.numbered or content.look.paint):
        box = around((x, y - radius * 0.03), radius * 1.55)
    if content.name and not content.text:
        disc = enclosed(cell.outline).centroid.buffer(radius * 1.02) & enclosed(cell.outline)
        above_number = Room(disc, radius * 0.1).without(
            Box(x - 2 * radius, y + radius * (0.8 if bare else 0.44), 4 * radius, 2 * radius)
        )
        named = caption(ctx, above_number, content.name, content.look.text, radius * 2.2)
        if named and (side := named.box.y - (y - radius * 0.92)) >= radius * 0.55:
            result.tags.append((named.item, named.box))
            numeral = numeral._replace(em=max(least_em(ctx, content.size), radius * 0.29))
            badge, box = (x, y + radius * 0.71), around((x, named.box.y - side / 2), side)
            low = (
                side < _LEAST_PRIZE
                and not bare
                and caption(ctx, Room(disc, radius * 0.1), content.name, content.look.text, 0)
            )
            if low and (side := low.box.y - (y - radius * 0.95)) > box.height:  # the number steps aside
                result.tags[-1] = low.item, low.box
                badge, box = (
                    (x - radius * 0.72, y - radius * 0.3),
                    around((x + radius * 0.1, low.box.y - side / 2), side),
                )
    result.tags.append(numeral.badge(ctx, badge))
    if content.text:
        style = Style(size=max(ctx.smallest_type, radius * 0.4 / PT), weight=800, color=content.look.text)
        words, place = ctx.words.text(content.text), box.inset(-radius * 0.15, radius * 0.08)
        fitted = ctx.lettering.fit(words, place, style, ctx.smallest_type, where=content.text.where)
        result.items.append(fitted.item._replace(label="text"))
    elif content.icon:
        result.items.append(filling(ctx, content.icon, box.inset(radius * 0.05)))
    result.pictures.append(box)
    return result


def _inside(cell: Cell) -> Outline:
    """The cell less its border."""
    return polygon(outline_of(enclosed(cell.outline).buffer(-cell.size * 0.01, 1)))
