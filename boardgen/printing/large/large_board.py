"""The board in large print, on the fewest sheets that hold all of it."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.shapes import groups, moved
from boardgen.printing.large.large_footer import HEIGHT, large_footer
from boardgen.printing.large.small_type import Magnifier
from boardgen.printing.options import MAX_SHEETS, PrintOptions
from boardgen.printing.small_squares import GOOD_SQUARE
from boardgen.printing.tiles import board_size, tile_pages
from boardgen.printing.tiling import Tiling, tiling
from boardgen.problems import Finding
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT
from boardgen.sheets.type_sizes import smallest_type

LEAST = 14.02
"""In points, with a little to spare for the rounding in a PDF."""
_USUAL = 297.0, 210.0
_LEAST_AREA = 0.73 * math.prod(_USUAL)
"""In mm². Laid out on less, a board leaves out signs and parts of its legend."""
_TRIES = 5

DrawBoard = Callable[[Context, float, float], BoardPage]


class _Draft(NamedTuple):
    board: BoardPage
    zoom: float
    plan: Tiling | None
    warnings: list[Finding]

    @property
    def items(self) -> list[Item]:
        return [item for item in self.board.page.items if not (isinstance(item, Group) and item.label == "footer")]

    @property
    def needed_zoom(self) -> float:
        return max(1.0, LEAST / smallest_type(self.items))

    @property
    def faults(self) -> tuple[bool, bool, int]:
        """Type that is too small, squares that are, and how many texts are cut short."""
        found = [*self.warnings, *(group.finding for group in groups(self.items) if group.finding)]
        cut = sum(finding.code == "text-cut" or finding.severity == "error" for finding in found)
        return self.needed_zoom > self.zoom * 1.001, self.board.square_mm * self.zoom < GOOD_SQUARE, cut


def large_board(ctx: Context, options: PrintOptions, landscape: bool, draw: DrawBoard) -> tuple[list[Page], BoardPage]:
    """Its sheets, and the board as it was laid out, but with the size that its squares have on those sheets."""
    best = _best(ctx, options, landscape, draw)
    for finding in best.warnings:
        ctx.warn(finding)
    magnifier = Magnifier(LEAST)
    items = tuple(moved(each, scale=best.zoom) for each in magnifier.items(best.items, best.zoom))
    board = best.board._replace(square_mm=best.board.square_mm * best.zoom)
    page = Page(*_turned(options.size, landscape), items, board.page.bookmark)
    if best.plan:
        return tile_pages(ctx, page, best.plan, LEAST), board
    box = Box(0, 0, page.width, page.height).inset(ctx.margin)
    return [page._replace(items=(*items, large_footer(ctx, items, box, ctx.words.say("board.name"), LEAST)))], board


def _best(ctx: Context, options: PrintOptions, landscape: bool, draw: DrawBoard) -> _Draft:
    """The board on A4 shows how much its type must grow. A draft with faults is followed by one on more paper."""

    def size(count: int) -> tuple[float, float]:
        return board_size(tiling(count, options.size, landscape)) if count > 1 else _turned(options.size, landscape)

    def draft(count: int, zoom: float) -> _Draft:
        (width, height), own = size(count), replace(ctx, margin=ctx.margin / zoom, warnings=[])
        height -= HEIGHT + 1 - FOOTER_HEIGHT * zoom if count == 1 else 0
        plan = tiling(count, options.size, landscape) if count > 1 else None
        return _Draft(draw(own, width / zoom, height / zoom), zoom, plan, own.warnings)

    usual = draw(replace(ctx, warnings=[]), *_turned(_USUAL[::-1], landscape))
    zoom = min(_Draft(usual, 1, None, []).needed_zoom, LEAST / ctx.smallest_type)
    count, area, most = options.sheets, _LEAST_AREA, 1 if options.bleed else MAX_SHEETS
    drafts: list[_Draft] = []
    for _ in range(_TRIES):
        count = next((n for n in range(count, most) if math.prod(size(n)) >= area * zoom**2), most)
        drafts.append(last := draft(count, zoom))
        if not any(last.faults):
            break
        if any(last.faults[1:]):
            area = 1.4 * math.prod(size(count)) / zoom**2
        if last.faults[0]:
            zoom = max(min(last.needed_zoom, 1.45 * zoom), LEAST / ctx.smallest_type)
    return min(drafts, key=lambda each: each.faults)


def _turned(upright: tuple[float, ...], landscape: bool) -> tuple[float, float]:
    return (upright[1], upright[0]) if landscape else (upright[0], upright[1])
