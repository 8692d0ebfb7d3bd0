"""A square that is on several tracks, each of which has its own number and sign for it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from boardgen.drawing.pictures.fitted import is_photo
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Item, Shape
from boardgen.drawing.shapes import polyline
from boardgen.layout.geometry.room import around
from boardgen.layout.placement import Cell
from boardgen.sheets.board.squares.covers import above, inside, photo_cover
from boardgen.sheets.board.squares.face_parts import SquareContent, SquareFace
from boardgen.sheets.board.squares.numerals import least_em
from boardgen.sheets.board.squares.square_pictures import filling
from boardgen.sheets.context import Context
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph, placed, row
from boardgen.sheets.parts.labels import bare_sign, shortened
from boardgen.sheets.parts.looks import pastel, track_color
from boardgen.sheets.parts.swatches import crossing_halves

_COLUMNS = 1.58
"""In radii: the width of all the columns of signs, where they have two rows."""


def crossing(ctx: Context, cell: Cell, contents: Sequence[SquareContent], angular: Sequence[bool]) -> SquareFace:
    """Each track's number with its sign. A badge has its track's colour, and corners if the track's squares have."""
    result, (x, y), radius, count = SquareFace(), cell.centre, cell.size / 2, len(contents)
    shield = Glyphs(ctx).shield()
    icon = next((content.icon for content in contents if content.icon), None)
    safe = bool(icon) and all(shield in content.sign for content in contents)  # then one shield serves all
    signs = [[word for word in content.sign if not (safe and word == shield)] for content in contents]
    signed = any(signs)
    stacked = _stacked(signs, cell.centre, radius) if icon and not is_photo(icon) else []
    if icon and is_photo(icon):
        window = inside(ctx, cell, radius * 0.08)
        window = above(window, y + radius * 0.17) if signed else window
        result.pictures.append(around((x, y - radius * 0.4), radius))
        result.items.append(photo_cover(ctx, icon, window, (x, y - radius * 0.4)))
    elif icon:
        rise, side = (0.56, 0.66) if stacked else (0.47, 0.86) if signed else (0.38, 1)
        box = around((x, y - radius * rise), radius * side)
        result.pictures.append(box)
        result.items.append(filling(ctx, icon, box))
    else:
        result.items.append(crossing_halves(ctx, cell.numbers, cell.centre, radius * 0.87))
    for index in range(1, len(stacked)):  # or the columns' rows would run together
        across = x + (index / count - 0.5) * radius * _COLUMNS
        divider = polyline([(across, y - radius * 0.12), (across, y + radius * 0.72)])
        result.items.append(Shape(divider, stroke=ctx.theme.palette.edge, width=ctx.theme.strokes.fine * 0.7))
    if safe:
        spot = around(
            (x + radius * 0.64, y - radius * (0.39 if stacked else 0.32)), radius * (0.28 if stacked else 0.32)
        )
        result.tags.append((placed(shield, spot), spot))
    for index, (key, content, words) in enumerate(zip(cell.numbers, contents, signs, strict=True)):
        offset = index - (count - 1) / 2
        em = radius * min(0.24 if icon and signed else 0.34 if icon else 0.255, 0.7 / count)
        numeral = content.numeral(max(least_em(ctx, content.size), em), ctx.theme.palette.ink)
        width, height = numeral.badge_size
        fill = pastel(track_color(ctx, ctx.game.track(key)), 0.85)
        if stacked:
            centre = (x + offset * radius * _COLUMNS / count, y - radius * 0.01)
            result.tags += [numeral.badge(ctx, centre, fill, square=angular[index]), *stacked[index]]
            continue
        if icon:  # in columns, under the picture
            centre = (x + offset * radius * 1.3 / count, y + radius * (0.17 if signed else 0.45))
            top = centre[1] + height / 2 + radius * 0.03
            place = Box(centre[0] - radius * 0.56 / count, top, radius * 1.12 / count, radius * 0.32)
        elif count == 2:  # a half each, with the sign where the disc is widest
            centre = (x, y + 2 * offset * (radius * 0.91 - height / 2))
            deep = radius * 0.83 - height
            place = around((x, y + 2 * offset * (radius * 0.05 + deep / 2)), radius * 1.3, deep * 0.82)
        else:  # in rows
            pitch = radius * 1.7 / count
            half = math.sqrt(max(radius**2 - (abs(offset) * pitch + height * 0.3) ** 2, width**2 / 4)) * 0.95
            centre = (x - half + width / 2, y + offset * pitch)
            place = Box(x - half + width + 0.3, centre[1] - height * 0.42, 2 * half - width - 0.3, height * 0.84)
        result.tags.append(numeral.badge(ctx, centre, fill, square=angular[index]))
        choices = [*shortened(ctx, words)]
        if icon:  # it leads to the rest, in the legend
            choices[-1] = words[:1]
        if words and (sign := bare_sign(choices, place, radius * 0.045)):
            result.tags.append((sign, place))
    return result


def _stacked(signs: Sequence[Sequence[SignGlyph]], centre: Point, radius: float) -> list[list[tuple[Item, Box]]]:
    """For each track, what landing does over what has a condition, such as passing. The legend has the rest of each.

    Empty if no track has both, or if the two rows cannot be read on so small a square.
    """
    if not any(len({word.apart for word in words}) > 1 for words in signs):
        return []
    pitch, columns = radius * _COLUMNS / len(signs), []
    for index, words in enumerate(signs):
        usual, apart = ([word for word in words if word.apart == wanted] for wanted in (False, True))
        rows = [[usual, usual[:1]]] if usual else []
        rows += [[apart, apart[:1], [row(apart[0].parts[:2], 0.6)]]] if apart else []
        left, tags = centre[0] + (index - len(signs) / 2) * pitch, list[tuple[Item, Box]]()
        for at, choices in enumerate(rows):
            place = Box(left, centre[1] + radius * (0.22 + 0.23 * at), pitch, radius * 0.2).inset(radius * 0.02, 0)
            if (sign := bare_sign(choices, place, radius * 0.018)) is None:
                return []
            tags.append((sign, place))
        columns.append(tags)
    return columns
