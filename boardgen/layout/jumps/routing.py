"""Routes for jumps: of many good-looking lines the cheapest, then bent round any number that it still touches."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from boardgen.drawing.plane import Box
from boardgen.layout.geometry.curves import Curve, Floats, Points, from_pairs, line, spline
from boardgen.layout.jumps import strokes
from boardgen.layout.jumps.terrain import Terrain, distance_to
from boardgen.layout.placement import BoardLayout, Cell, Jump, JumpLine

_EASY = 3.0
"""An arrow that costs less than this for each square of its length is left as it is."""
_SLOPES = np.arange(-5, 6)
_LANES = 30
"""How many steps a detour may lie to either side of its line."""


def route_jumps(
    layout: BoardLayout,
    jumps: Sequence[Jump],
    keep_out: Sequence[Box],
    avoid: Sequence[Box] = (),
    pictures: Sequence[Box] = (),
) -> tuple[JumpLine, ...]:
    """One route for each jump, in the same order; a jump onto its own square has none.

    Routes miss the `keep_out` boxes if they can, and cross each other and the `avoid` boxes as little as they can.
    To miss the `pictures`, which cannot step aside as a number can, even a ladder bends.
    """
    wanted = [jump for jump in jumps if jump.origin != jump.target]
    if not wanted:
        return ()
    terrain = Terrain(layout, keep_out, avoid, pictures)

    def turn(jump: Jump) -> tuple[bool, float]:
        """Short jumps choose first. Arrows that cut across come last, or they might block the gap beside the band."""
        origin, target = _cells(layout, jump)
        gap = layout.tracks[jump.track].route.gap(jump.origin, jump.target)
        across = jump.style == "arrow" and abs(gap) > strokes.ALONGSIDE
        return across, math.dist(origin.centre, target.centre)

    routes: dict[Jump, JumpLine] = {}
    ordered = sorted(dict.fromkeys(wanted), key=turn)
    for jump in ordered:
        if jump.style == "ladder":
            routes[jump] = _route(layout, terrain, jump)
    terrain.keep_out(_refuges(layout, terrain, list(routes.values())))
    for jump in ordered:
        back = jump._replace(origin=jump.target, target=jump.origin)
        if jump.style == "arrow" and (shared := routes.get(back)):
            middle = len(shared.line) // 2
            routes[back] = shared._replace(line=shared.line[middle:])
            routes[jump] = JumpLine(jump, shared.line[middle::-1], shared.clear)
        elif jump.style != "ladder":
            routes[jump] = _route(layout, terrain, jump)
    return tuple(routes[jump] for jump in wanted)


def clear_spot(cell: Cell, box: Box, routes: Sequence[JumpLine]) -> Box:
    """Where a number goes that a route may touch: it stays, or moves to the freest corner or side of its cell."""
    reach = cell.size * 1.2
    near = [(points, route.jump.width / 2) for route in routes if len(points := _near(route, cell, reach))]
    room = cell.content
    inset = max(0, min(box.x - room.x, box.y - room.y, room.right - box.right, room.bottom - box.bottom))
    xs = (room.x + inset, room.right - inset - box.width, room.centre[0] - box.width / 2)
    ys = (room.y + inset, room.bottom - inset - box.height, room.centre[1] - box.height / 2)
    spots = [box, *(Box(x, y, box.width, box.height) for y in ys for x in xs)]
    return max(spots, key=lambda spot: min([0, *(distance_to(spot, points).min() - half for points, half in near)]))


def _near(route: JumpLine, cell: Cell, reach: float) -> Points:
    x, y = cell.centre
    if all(abs(px - x) > 2 * reach or abs(py - y) > 2 * reach for px, py in route.line[::10]):
        return np.zeros(0, dtype=complex)
    return from_pairs(route.line)


def _cells(layout: BoardLayout, jump: Jump) -> tuple[Cell, Cell]:
    cells = layout.tracks[jump.track].cells
    return cells[jump.origin], cells[jump.target]


def _refuges(layout: BoardLayout, terrain: Terrain, ladders: Sequence[JumpLine]) -> list[Box]:
    """A ladder cannot bend, so the numbers under it will move. These are the spots that they move to."""
    covered = dict.fromkeys(box for r in ladders for box in terrain.touched(from_pairs(r.line), r.jump.width))
    cells = layout.cells
    centres = from_pairs([cell.centre for cell in cells])
    return [clear_spot(cells[np.abs(centres - complex(*box.centre)).argmin()], box, ladders) for box in covered]


def _route(layout: BoardLayout, terrain: Terrain, jump: Jump) -> JumpLine:
    points, total = _cheapest(layout, terrain, jump)
    clear = _is_clear(terrain, points, jump)
    over_much = jump.style == "arrow" and total > _EASY * Curve(points).length / terrain.square
    if over_much or (jump.style != "ladder" and not clear):
        detour = _detour(terrain, points, jump)
        price = _prices(terrain, detour[None, :], jump) + strokes.bending(detour[None, :], terrain.square)
        detour_clear = _is_clear(terrain, detour, jump)
        if clear:
            better = detour_clear and price[0] < 0.85 * total
        else:
            better = price[0] < total or (detour_clear and jump.style == "arrow")
        if better:
            points, clear = detour, detour_clear
    terrain.occupy(points[::2], jump.width)
    head = Curve(points).at(0.7 * jump.width if jump.style == "snake" else 0)
    terrain.protect(complex(head), 0.9 * jump.width)
    terrain.protect(points[-1], 0.5 * jump.width)
    return JumpLine(jump, line(points), clear)


def _is_clear(terrain: Terrain, points: Points, jump: Jump) -> bool:
    return not (terrain.touched(points, jump.width) or terrain.hides_picture(points, jump.width))


def _cheapest(layout: BoardLayout, terrain: Terrain, jump: Jump) -> tuple[Points, float]:
    track, (origin, target) = layout.tracks[jump.track], _cells(layout, jump)

    def best_of(family: strokes.Family) -> tuple[Points, float]:
        totals = family[1] + _prices(terrain, family[0], jump)
        return family[0][totals.argmin()], float(totals.min())

    if jump.style == "arrow":
        on_grid = track.form == "grid"
        beside = [] if on_grid else strokes.alongside(track, jump.origin, jump.target)
        best = [best_of(each) for each in (strokes.arrows(origin, target, terrain.square, on_grid), *beside)]
    else:
        is_snake = jump.style == "snake"
        best = [best_of((strokes.snakes if is_snake else strokes.ladders)(origin, target, terrain.square))]
        if terrain.hides_picture(best[0][0], jump.width):
            bent = best_of(strokes.swerving(origin, target, terrain.square, 0.17 * is_snake))
            best += [bent] * (is_snake or not terrain.hides_picture(bent[0], jump.width / 2))
    points, total = min(best, key=lambda each: each[1])
    return Curve(spline(points, 3)).even(terrain.square / 16), total


def _prices(terrain: Terrain, lines: Points, jump: Jump) -> Floats:
    costs = terrain.cost(lines, jump.width, jump.style != "arrow")
    lengths = np.abs(np.diff(lines, axis=1)) / terrain.square
    return np.asarray(((costs[:, 1:] + costs[:, :-1]) / 2 * lengths).sum(axis=1), dtype=float)


def _detour(terrain: Terrain, points: Points, jump: Jump) -> Points:
    """The cheapest smooth way with the same ends, found by dynamic programming over offset and slope."""
    base = Curve(points)
    stations = np.linspace(0, base.length, 4 + round(5 * base.length / terrain.square))
    lanes = np.arange(-_LANES, _LANES + 1)
    lane = terrain.square / 36
    spots = base.at(stations[:, None], lanes[None, :] * lane)
    costs = terrain.cost(spots, jump.width, jump.style != "arrow") + (lanes / 22) ** 2
    bending = 0.3 * (_SLOPES[:, None] - _SLOPES[None, :]) ** 2
    came_from = np.clip(lanes[:, None] - _SLOPES[None, :] + _LANES, 0, 2 * _LANES)
    loose_end = np.where(np.abs(lanes) <= 2, 0, 1e6)[:, None]
    slopes = np.arange(len(_SLOPES))
    totals, choices = loose_end + costs[0][:, None] + 0.0 * _SLOPES, []
    for row in costs[1:]:
        options = totals[came_from] + bending
        choices.append(options.argmin(axis=2))
        totals = options.min(axis=2) + row[:, None]
    place, slope = divmod(int((totals + loose_end).argmin()), len(slopes))
    offsets = [place]
    for choice in reversed(choices):
        place, slope = came_from[place, slope], choice[place, slope]
        offsets.append(place)
    way = base.at(stations, (np.array(offsets[::-1]) - _LANES) * lane)
    for _ in range(3):
        way[1:-1] = (way[:-2] + 2 * way[1:-1] + way[2:]) / 4
    return Curve(spline(way, 4)).even(terrain.square / 16)
