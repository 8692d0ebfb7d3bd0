"""Pours blocks of known height into balanced columns and on to pages. Geometry only."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item

_SPLIT_COST = 14.0
"""How many mm taller a band may be, to keep each section in one column."""
_LEAST_ROOM = 22.0
"""No band begins in less room than this."""
_MOST_STRETCH = 1.2
"""How much of itself a gap may gain, to fill a column or a page."""
_LEAST_HOLE = 19.0


class Slab(NamedTuple):
    """Something that is never split. `draw` takes its top left corner; `gap` is the space above it."""

    height: float
    draw: Callable[[float, float], Sequence[Item]]
    gap: float = 0.0
    role: Literal["heading", "opening", "body"] = "body"
    """A `heading` stays with what follows it. A column best begins with one, or with an `opening`."""


class Band(NamedTuple):
    """A stretch of the page: `across` at full width, then `slabs` in the columns."""

    across: Sequence[Slab] = ()
    slabs: Sequence[Slab] = ()
    fresh_page: bool = False
    """Whether it would sooner start a page than begin in the last third of one."""


class ColumnRow(NamedTuple):
    """Columns side by side."""

    columns: list[list[Slab]]
    gap: float
    firm: bool
    """Whether it is under a heading, and so keeps its distance."""

    @property
    def give(self) -> float:
        return (0 if self.firm else self.gap) + _give(max(self.columns, key=_height))

    @property
    def height(self) -> float:
        return max(map(_height, self.columns))


@dataclass
class Leaf:
    """What goes on one page."""

    room: float
    rows: list[ColumnRow] = field(default_factory=list)

    @property
    def used(self) -> float:
        return sum(row.gap + row.height for row in self.rows)

    def add(self, columns: list[list[Slab]]) -> None:
        firm = bool(self.rows) and self.rows[-1].columns[0][-1].role == "heading"
        self.rows.append(ColumnRow(columns, columns[0][0].gap if self.rows else 0, firm))

    def left_for(self, slab: Slab) -> float:
        return self.room - self.used - (slab.gap if self.rows else 0)

    def draw(self, column_width: float, gutter: float, keep: float, spot: Callable[[Box], Item]) -> Iterator[Item]:
        """Gaps grow, within reason, until only `keep` is left and neighbouring columns end level.

        The first column that ends far too short gets a picture instead, from `spot`.
        """
        gaps = sum(row.give for row in self.rows)
        stretch = min(_MOST_STRETCH, max(0, self.room - self.used - keep) / gaps) if gaps else 0
        top, pictured = 0.0, False
        for row in self.rows:
            top += row.gap * (1 if row.firm else 1 + stretch)
            height = row.height + stretch * _give(max(row.columns, key=_height))
            for index, column in enumerate(row.columns):
                x, y, spare = index * (column_width + gutter), top, height - _height(column)
                hole = not pictured and spare - stretch * _give(column) >= _LEAST_HOLE
                own = stretch if hole else min(stretch + _MOST_STRETCH, spare / (_give(column) or 1))
                for at, slab in enumerate(column):
                    y += slab.gap * (1 if column[at - 1].role == "heading" else 1 + own) if at else 0
                    yield from slab.draw(x, y)
                    y += slab.height
                if hole:
                    pictured = True
                    yield spot(Box(x, y, column_width, top + height - y))
            top += height


def pour(bands: Sequence[Band], columns: int, first_room: float, later_room: float) -> list[Leaf]:
    leaves = [Leaf(first_room)]

    def turn_page() -> None:
        if leaves[-1].rows or len(leaves) == 1:
            leaves.append(Leaf(later_room))

    for band in bands:
        rest = list(band.slabs)
        if band.across and (rest or band.fresh_page):
            left = leaves[-1].left_for(band.across[0]) - _height(band.across) - (rest[0].gap if rest else 0)
            whole = max(map(_height, _balanced(rest, columns, later_room)))
            wanted = later_room / 3 if band.fresh_page else min(whole, max(_LEAST_ROOM, _height(_runs(rest)[0])))
            if left < wanted:
                turn_page()
        for run in _runs(band.across):
            if _height(run) > leaves[-1].left_for(run[0]):
                turn_page()
            for slab in run:
                leaves[-1].add([[slab]])
        while rest:
            room = leaves[-1].left_for(rest[0])
            filled = _balanced(rest, columns, room)
            if max(map(_height, filled)) > room:
                filled = _filled(rest, columns, room, must=not leaves[-1].rows) if room >= _LEAST_ROOM else []
                filled = filled or ([] if leaves[-1].rows else [rest[:1]])
            if filled:
                leaves[-1].add(filled)
            if rest := rest[sum(map(len, filled)) :]:
                turn_page()
    return leaves


def _height(column: Sequence[Slab]) -> float:
    return sum(slab.height for slab in column) + sum(slab.gap for slab in column[1:])


def _give(column: Sequence[Slab]) -> float:
    """The gaps that may grow: all but those under a heading."""
    return sum(slab.gap for above, slab in pairwise(column) if above.role != "heading")


def _runs(slabs: Sequence[Slab]) -> list[list[Slab]]:
    """The slabs, with each heading joined to what follows it."""
    runs: list[list[Slab]] = []
    for slab in slabs:
        if runs and runs[-1][-1].role == "heading":
            runs[-1].append(slab)
        else:
            runs.append([slab])
    return runs


def _filled(slabs: Sequence[Slab], columns: int, room: float, must: bool) -> list[list[Slab]]:
    """As much as goes into the columns, one after the other."""
    filled: list[list[Slab]] = [[]]
    for run in _runs(slabs):
        if _height([*filled[-1], *run]) <= room or (must and not filled[-1]):
            filled[-1] += run
        elif filled[-1] and len(filled) < columns and _height(run) <= room:
            filled.append(run)
        else:
            break
    return filled if filled[0] else []


def _balanced(slabs: Sequence[Slab], columns: int, room: float) -> list[list[Slab]]:
    """All the slabs in one column, or in two of like height."""
    if columns == 1 or _height(slabs) > 2.2 * room:
        return [list(slabs)]

    tops = list(accumulate((slab.gap + slab.height for slab in slabs), initial=0.0))

    def cost(at: int) -> tuple[bool, float]:
        height = max(tops[at] - slabs[0].gap, tops[-1] - tops[at] - slabs[at].gap + 0.5)
        return height > room, height + (_SPLIT_COST if slabs[at].role == "body" else 0)

    cuts = [at for at in range(1, len(slabs)) if slabs[at - 1].role != "heading"]
    if not cuts:
        return [list(slabs)]
    at = min(cuts, key=cost)
    return [list(slabs[:at]), list(slabs[at:])]
