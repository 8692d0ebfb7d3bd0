"""Packs blocks and grids of pieces onto pages. Every cut between two of them runs straight across."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from boardgen.drawing.mirror import upright
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import moved
from boardgen.sheets.parts.cutting import grid_cuts

HEADING = 7.0
"""The room above a block or a grid."""
GAP = 4.0
_SLACK = 1e-6

Heading = Callable[[str, float], Item]
"""Draws words, no wider than a given width, above the origin."""


class Cutout(NamedTuple):
    """Something that stays in one piece, drawn from the origin."""

    width: float
    height: float
    item: Item
    heading: str = ""


class Grid(NamedTuple):
    """Like pieces, each drawn from the origin, that flow on from row to row and from page to page."""

    pitch: float
    kinds: Sequence[tuple[str, Sequence[Item]]]
    """The pieces of each kind, with the words for them. A page's heading names the kinds that it holds."""
    height: float | None = None
    """Of a piece that is not square."""


@dataclass
class Load:
    """What one page holds, and how far down that reaches."""

    items: list[Item] = field(default_factory=list)
    height: float = 0.0


def columns_in(width: float, pitch: float) -> int:
    return max(1, int(width / pitch + _SLACK))


def pack(things: Sequence[Cutout | Grid], width: float, height: float, heading: Heading, top: float = 0) -> list[Load]:
    """The loads of as few pages as it takes, with the things in order. The first begins at `top`."""
    loads = [Load(height=top)]
    blocks: list[Cutout] = []
    for thing in things:
        if isinstance(thing, Cutout):
            blocks.append(_shrunk(thing, width, height - HEADING - top))
        else:
            _stack(blocks, loads, width, height, heading)
            _flow(thing, loads, width, height, heading)
            blocks = []
    _stack(blocks, loads, width, height, heading)
    return loads


def _stack(blocks: Sequence[Cutout], loads: list[Load], width: float, height: float, heading: Heading) -> None:
    for shelf in _shelves(blocks, width):
        tall = HEADING + max(block.height for block in shelf)
        if _next_top(loads[-1]) + tall > height + _SLACK:
            loads.append(Load())
        x, y = 0.0, _next_top(loads[-1])
        for index, block in enumerate(shelf):
            loads[-1].items.append(upright(moved(block.item, x, y + HEADING)))
            if block.heading:
                headed = next((i for i in range(index + 1, len(shelf)) if shelf[i].heading), len(shelf))
                room = sum(each.width + GAP for each in shelf[index:headed]) - GAP
                loads[-1].items.append(moved(heading(block.heading, width - x if headed == len(shelf) else room), x, y))
            x += block.width + GAP
        loads[-1].height = y + tall


def _next_top(load: Load) -> float:
    return load.height + GAP * bool(load.items)


def _shrunk(block: Cutout, width: float, height: float) -> Cutout:
    """The block, made small enough for very small paper."""
    scale = min(width / block.width, height / block.height)
    if scale >= 1:
        return block
    return Cutout(block.width * scale, block.height * scale, moved(block.item, scale=scale), block.heading)


def _shelves(blocks: Sequence[Cutout], width: float) -> list[list[Cutout]]:
    shelves: list[list[Cutout]] = []
    for block in blocks:
        if shelves and sum(each.width + GAP for each in shelves[-1]) + block.width <= width + _SLACK:
            shelves[-1].append(block)
        else:
            shelves.append([block])
    return shelves


def _flow(grid: Grid, loads: list[Load], width: float, height: float, heading: Heading) -> None:
    """Adds a grid. If it takes several pages, its cuts are in the same places on each, so that they can be stacked."""
    pitch, tall, columns = grid.pitch, grid.height or grid.pitch, columns_in(width, grid.pitch)
    pieces = [(words, cell) for words, cells in grid.kinds for cell in cells]
    top = _next_top(loads[-1])
    if not grid.height and top + HEADING + ceil(len(pieces) / columns) * pitch > height + _SLACK:
        top = ceil(top / pitch - _SLACK) * pitch
    done = 0
    while done < len(pieces):
        rows = int((height - top - HEADING) / tall + _SLACK)
        if rows < 1 and top > 0:
            loads.append(Load())
            top = 0
            continue
        names, cells = zip(*pieces[done : done + max(1, rows) * columns], strict=True)
        placed = [moved(cell, i % columns * pitch, i // columns * tall) for i, cell in enumerate(cells)]
        cuts = grid_cuts(len(cells), columns, pitch, tall)
        loads[-1].items += [
            moved(heading(" · ".join(dict.fromkeys(names)), width), 0, top),
            Group((*placed, cuts), (1, 0, 0, 1, 0, top + HEADING), upright=True),
        ]
        top = loads[-1].height = top + HEADING + ceil(len(cells) / columns) * tall
        done += len(cells)
