"""The squares that are unlike all others: the start, the finish and the crossings."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import PT, Box, Outline
from boardgen.drawing.scene import Group, Shape
from boardgen.drawing.shapes import circle, moved, polygon, rect, smooth
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.room import around
from boardgen.layout.geometry.surfaces import enclosed, outline_of
from boardgen.layout.placement import Cell, Gate
from boardgen.sheets.board.squares.numerals import Numeral, small_em
from boardgen.sheets.board.squares.square_faces import TOP_LEFT, SquareContent, SquareFace, room_in
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph, placed, row
from boardgen.sheets.parts.labels import PLATE_HEIGHT, label, plates
from boardgen.sheets.parts.looks import pastel, text_on, track_color

_ARROW = polygon([(-5, -1.1), (1, -1.1), (1, -3), (5, 0), (1, 3), (1, 1.1), (-5, 1.1)])


def start(
    ctx: Context, cell: Cell, content: SquareContent, way_on: Gate, notches: Sequence[Box], name: str = ""
) -> SquareFace:
    """The word for the start over a bold arrow, with the throws that a piece needs to leave and the track's `name`."""
    result, room, color = SquareFace(), room_in(cell, content.size, notches), _bold_on(ctx, content.look.fill)
    if content.number:
        numeral = Numeral(content.number, small_em(content.size) * 0.9, color, content.ring)
        spot = room.place(*numeral.badge_size, TOP_LEFT, 1, numeral.em * 0.4) or cell.content
        result.tags.append(numeral.badge(ctx, spot.centre))
        room = room.without(result.tags[0][1], rounded=True)
    box = max(
        (room.largest(aspect, 0.06 if aspect > 1.5 else 0.2) for aspect in (1, 1.3, 1.7, 2.4)),
        key=lambda box: box.width * box.height,
    )
    box = box.inset(box.height * 0.05)
    icon = content.icon if content.icon and (not content.look.stand_in or (box.height > 13 and not name)) else None
    rows = _start_rows(box, bool(icon), bool(name), bool(content.sign), way_on.point[0] < box.centre[0] - 1)
    if icon:
        disc = circle(rows["icon"].centre, rows["icon"].height * 0.52)
        result.items.append(Shape(disc, ctx.theme.palette.panel))
        result.items.append(filling(ctx, icon, around(rows["icon"].centre, rows["icon"].height * 0.74)))
    words = ctx.words.text(content.text) or ctx.words.say("board.start")
    style = Style(size=rows["word"].height / PT, weight=900, color=color)
    where = content.text.where if content.text else None
    fitted = ctx.lettering.fit(words, rows["word"], style, 6 if content.text else 1, leading=1, where=where)
    result.tags.append((replace(fitted.item, label="text"), fitted.box))
    if name:
        named = ctx.lettering.fit(name, rows["name"], replace(style, weight=700), 1, leading=1)
        result.tags.append((named.item, named.box))
    if content.sign:
        result.tags.append((label(ctx, content.sign, rows["sign"]), rows["sign"]))
    dx, dy = way_on.heading
    scale = min(rows["arrow"].height * 0.9 / max(6, 10 * abs(dy) + 2 * abs(dx)), box.width / 14)
    arrow = Shape(_ARROW, fill=color, stroke=color, width=0.6, role="mark")
    result.items.append(moved(arrow, *rows["arrow"].centre, scale, math.degrees(math.atan2(dy, dx))))
    result.pictures.append(box)
    return result


def _start_rows(box: Box, icon: bool, name: bool, sign: bool, leaves_left: bool) -> dict[str, Box]:
    """The parts of the start, one above the other; in a wide box the picture stands aside from the way out."""
    rows = {}
    if icon and box.width > 1.8 * box.height:
        side = min(box.height * 0.85, box.width * 0.33)
        rows["icon"] = Box(box.right - side if leaves_left else box.x, box.centre[1] - side / 2, side, side)
        box, icon = replace(box, x=box.x + side * 1.15 * (not leaves_left), width=box.width - side * 1.15), False
    shares = {"icon": 1.5 * icon, "name": 1.0 * name, "word": 1.0, "sign": 0.8 * sign, "arrow": 0.9}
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
    """A prize in a burst of rays, above the last number."""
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
    numeral = Numeral(content.number, radius * 0.42, palette.ink, content.ring)
    result.tags.append(numeral.badge(ctx, (x, y + radius * 0.56)))
    box = around((x, y - radius * 0.32), radius * 1.12)
    if content.text:
        style = Style(size=max(6, radius * 0.4 / PT), weight=800, color=content.look.text)
        words = ctx.words.text(content.text)
        fitted = ctx.lettering.fit(words, box.inset(-radius * 0.15, radius * 0.08), style, where=content.text.where)
        result.items.append(replace(fitted.item, label="text"))
    elif content.icon:
        result.items.append(filling(ctx, content.icon, box.inset(radius * 0.05)))
    result.pictures.append(box)
    return result


def _inside(cell: Cell) -> Outline:
    """The cell less its border."""
    return polygon(outline_of(enclosed(cell.outline).buffer(-cell.size * 0.01, 1)))


def crossing(ctx: Context, cell: Cell, contents: Sequence[SquareContent], angular: Sequence[bool]) -> SquareFace:
    """Each track's number with its sign. A badge has its track's colour, and corners if the track's squares have."""
    result, (x, y), radius, count = SquareFace(), cell.centre, cell.size / 2, len(contents)
    safe = any(number in ctx.game.track(key).safe for key, number in cell.numbers.items())
    signed = any(content.sign for content in contents)
    icon = next((content.icon for content in contents if content.icon), None)
    halves = signed and count == 2 and not icon
    if halves:
        for side, key in zip((-1.0, 1.0), cell.numbers, strict=True):
            band = around((x, y + side * radius * 0.19), radius * 2, radius * 0.38)
            tint = Shape(rect(band), pastel(track_color(ctx, ctx.game.track(key)), 0.92), role="backdrop")
            result.items.append(Group((tint,), clip=circle(cell.centre, radius * 0.86)))
    if icon:
        result.pictures.append(
            box := around((x, y - radius * (0.46 if signed else 0.38)), radius * (0.86 if signed else 1))
        )
        result.items.append(filling(ctx, icon, box))
    if safe:
        aside = (x + radius * 0.47, y - radius * 0.6) if halves else (x, y - radius * 0.78)
        shield = around((x + radius * 0.62, y - radius * 0.3) if icon else aside, radius * 0.3)
        result.tags.append((placed(Glyphs(ctx).shield(), shield), shield))
    for index, (key, content) in enumerate(zip(cell.numbers, contents, strict=True)):
        offset = index - (count - 1) / 2
        numeral = Numeral(
            content.number,
            radius * min(0.26 if icon and signed else 0.34, 0.7 / count),
            ctx.theme.palette.ink,
            content.ring,
        )
        width, height = numeral.badge_size
        if icon:  # in columns, under the picture
            centre = (x + offset * radius * 1.3 / count, y + radius * (0.21 if signed else 0.45))
            place = around((centre[0], centre[1] + height / 2 + radius * 0.17), radius * 1.24 / count, radius * 0.3)
        elif halves:  # a half each, with the signs where the disc is widest
            side = 2 * offset
            numeral = replace(numeral, em=radius * 0.32)
            centre = (x, y + side * radius * 0.63)
            place = around((x, y + side * radius * 0.19), radius * 1.42, radius * 0.32)
        else:  # in rows
            pitch = radius * 1.2 / count
            half = math.sqrt(radius**2 - (abs(offset) * pitch + height * 0.4) ** 2) * 0.92
            centre = (x - half + width / 2, y + offset * pitch)
            place = Box(x - half + width + 0.3, centre[1] - height * 0.42, 2 * half - width, height * 0.84)
        fill = pastel(track_color(ctx, ctx.game.track(key)), 0.85)
        result.tags.append(numeral.badge(ctx, centre, fill, square=angular[index]))
        if content.sign and halves:  # with no label round them, the symbols can be larger
            result.tags.append((Group((placed(row(_legible(content.sign, place), 3), place),), label="sign"), place))
        elif content.sign:
            result.tags.append((label(ctx, _legible(content.sign, place), place, mix(fill, WHITE, 0.4)), place))
    return result


def _legible(sign: Sequence[SignGlyph], box: Box) -> Sequence[SignGlyph]:
    """As much of a sign as can be read in one row of a box. The legend shows all of it."""
    while len(sign) > 1 and box.width / plates(sign)[0].width < 0.75 * box.height / PLATE_HEIGHT:
        sign = sign[:-1]
    return sign
