"""The cross: a ring that runs out and back along each arm, home lanes down their middles, and yards between them.

It is worked out for the first corner, whose arm points along x, and then turned for each of the others.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from boardgen.layout.corners.plan import GAP, CampPlan, FloorPlan, ends, middle, rounded, through, turned
from boardgen.layout.geometry.surfaces import largest_part
from boardgen.model.board import Route
from boardgen.model.track import Shared, Track

_HALF = 1.5
"""Half the width of an arm."""
_LONGEST_STEP = 1.45
"""The squares of a home lane are stretched to fill their arm, up to this length."""
_PITCHES = (1.05, 1.6)
"""The least and the most room for a waiting piece."""
_RIM = 0.3
"""What a yard has round its spots."""


class _Star(NamedTuple):
    """The arms. Two corners get four, since two would make a long strip."""

    counts: tuple[int, ...]
    """How many of the ring's squares each arm has."""
    elbows: bool
    """Whether a square lies between one arm and the next. Without one, the way steps across the angle."""

    @property
    def step(self) -> complex:
        return cmath.rect(1, math.tau / len(self.counts))

    @property
    def hub(self) -> float:
        """How far out the middle lanes part."""
        return 0.5 / math.tan(math.pi / len(self.counts))

    @property
    def fork(self) -> float:
        """How far out the arms part."""
        return 2 * _HALF * self.hub

    @property
    def base(self) -> float:
        """How far out the arms' squares begin."""
        return max(self.fork, self.hub + 1) if self.elbows else self.fork


def _star(shared: Shared) -> _Star:
    arms = max(shared.corners, 4) if shared.corners == 2 else shared.corners
    if shared.ring % arms == 0:
        each = shared.ring // arms
        return _Star((each - 1 + each % 2,) * arms, each % 2 == 0)
    half = shared.ring // 2
    return _Star((half // 2 | 1, half - (half // 2 | 1)) * 2, False)


def cross(track: Track, shared: Shared, routes: Sequence[Route]) -> FloorPlan:
    star, way = _star(shared), routes[0].main_way
    common = [n for n in way if n in shared.squares]
    before, after = [n for n in way if n < common[0]], [n for n in way if n > common[-1]]
    lane = after if track.home else after[:-1]
    inner = star.hub if track.home and star.elbows else star.base
    own_length = max(star.counts[0] // 2, len(lane) + 1 - (star.base - inner), 2)
    spare = len(star.counts) // shared.corners == 2
    lengths = [max(count // 2, 2) if spare and arm % 2 else own_length for arm, count in enumerate(star.counts)]
    ring = [
        (arm, turned(tile, star.step**arm))
        for arm, count in enumerate(star.counts)
        for tile in _arm(star, count, lengths[arm])
    ]
    tip = star.counts[0] // 2
    own, rest = _home(star, lane, inner, star.base + own_length - 1)
    blanks: list[tuple[bool, BaseGeometry]] = []
    if after and not track.home:
        own[after[-1]] = rest
    else:
        blanks.append((bool(after), rest))
    if spare:
        blanks.append((False, turned(_home(star, [], star.base, star.base + lengths[1] - 1)[1], star.step)))
    camp = None
    if before:
        at = (tip + common[0] - common[-1]) % shared.ring
        arm, entry = ring[at]
        outbound = sum(each == arm for each, _ in ring[:at]) < star.counts[arm] // 2
        tiles = shapely.union_all([tile for _, tile in ring])
        yard = _Yard(star, star.step**arm, outbound, entry, tiles)
        own |= dict(zip(before[1:], yard.lead_in(len(before) - 1), strict=True))
        camp = yard.camp(track.pieces_each, max(lengths), [own[n] for n in before[1:]])

    plan, facing, visited = FloorPlan(), -1 if len(star.counts) == 4 else -1j, set()
    for route in routes:
        turn = facing * cmath.rect(1, math.tau * route.corner / shared.corners)
        for n in common:
            visited.add(at := (tip + n - common[-1] + route.corner * shared.ring // shared.corners) % shared.ring)
            plan.tiles[route.places[n].number] = turned(ring[at][1], facing)
        plan.tiles |= {route.places[n].number: turned(tile, turn) for n, tile in own.items()}
        plan.blanks += [(route.corner if is_own else None, turned(shape, turn)) for is_own, shape in blanks]
        plan.camps += [replace(_turned_camp(camp, turn), corner=route.corner)] if camp else []
    plan.blanks += [(None, turned(tile, facing)) for at, (_, tile) in enumerate(ring) if at not in visited]
    return plan


def _arm(star: _Star, count: int, length: float) -> list[BaseGeometry]:
    """The ring's squares on an arm that points along x: out, round the tip, back, and then the elbow."""
    base, end, side = star.base, star.base + length, count // 2
    marks = [base + (length - 1) * at / (side - 1) for at in range(side)] if side > 1 else [base]
    out: list[BaseGeometry] = [shapely.box(a, -_HALF, b, -0.5) for a, b in zip(marks, [*marks[1:], end], strict=True)]
    tip = shapely.box(end - 1, -0.5, end, 0.5)
    if count % 2 == 0:
        out[-1] = out[-1].union(shapely.box(end - 1, -0.5, end, 0))
    back = [affinity.scale(tile, 1, -1, origin=(0, 0)) for tile in reversed(out)]
    tiles = [*out, *[tip] * (count % 2), *back] if side else [shapely.union_all([*out, tip, *back])][:count]
    if star.elbows:
        near, far = complex(base, 0.5), complex(base, _HALF)
        corners = complex(star.hub, 0.5), near, far, far.conjugate() * star.step, near.conjugate() * star.step
        tiles.append(through(corners).convex_hull)
    return tiles


def _home(star: _Star, lane: Sequence[int], inner: float, outer: float) -> tuple[dict[int, BaseGeometry], BaseGeometry]:
    """The squares of a home lane, and all that is left from there to the centre."""
    step = (outer - inner) / max(1, len(lane))
    step = step if step <= _LONGEST_STEP else 1
    tiles: dict[int, BaseGeometry] = {
        n: shapely.box(outer - (at + 1) * step, -0.5, outer - at * step, 0.5) for at, n in enumerate(lane)
    }
    reach = outer - len(lane) * step
    side = [complex(star.hub, 0.5)] if star.elbows else [complex(star.base, _HALF), complex(star.base, 0.5)]
    side += [complex(reach, 0.5)] * (reach > side[-1].real + 1e-6)
    return tiles, through([0, *side, *(point.conjugate() for point in reversed(side))])


class _Yard:
    """The wedge beside the square where a corner joins the ring. It is seen with that arm along x, and y towards it."""

    def __init__(self, star: _Star, arm: complex, mirrored: bool, entry: BaseGeometry, ring: BaseGeometry) -> None:
        self._star, self._arm, self._flip = star, arm, -1 if mirrored else 1
        self._entry, self._ring = entry, ring

    def _placed(self, shape: BaseGeometry) -> BaseGeometry:
        return turned(affinity.scale(shape, 1, self._flip, origin=(0, 0)), self._arm)

    def lead_in(self, count: int) -> list[BaseGeometry]:
        """A corner's own squares before the ring. They run beside the arm: outwards, if there is room to."""
        step = self._star.step
        least = self._star.fork + 0.5 + GAP / step.imag + max(0, (1 + GAP) * step.real / step.imag)
        least = max(least, self._star.base + 0.5)
        last = max(least, (middle(self._entry) / self._arm).real)
        way = -1 if last - (count - 1) >= least else 1
        middles = (last + way * at for at in reversed(range(count)))
        return [self._placed(shapely.box(x - 0.5, _HALF + GAP, x + 0.5, _HALF + GAP + 1)) for x in middles]

    def camp(self, pieces: int, length: float, lead_in: Sequence[BaseGeometry]) -> CampPlan:
        """The wedge as far out as the arms reach, or further if it takes that to hold the pieces."""
        spread = 0.5 / math.sin(math.pi / pieces) if pieces > 1 else 0
        first = lead_in[0] if lead_in else self._entry
        taken = shapely.union_all([self._ring, *lead_in]).buffer(GAP, join_style="mitre")
        reach = self._star.base + length - self._star.fork
        while True:
            shape = largest_part(rounded(self._placed(self._wedge(reach)).difference(taken), 0.45))
            if not shape.is_empty:
                centre, edge = ends(shapely.maximum_inscribed_circle(shape, 0.002))
                pitch = (abs(edge - centre) - _RIM) / (spread + 0.5)
                if pitch >= _PITCHES[0] and (shape.distance(first) < 2 * GAP or not lead_in):
                    break
            reach = reach * 1.05 + 0.1
        pitch = min(max(pitch * 0.74, _PITCHES[0]), _PITCHES[1])
        apart = min(1.22, (abs(edge - centre) - _RIM - pitch / 2) / (pitch * spread or 1))
        toward = self._arm * cmath.rect(1, self._flip * math.pi / len(self._star.counts))
        spots = (centre + toward * cmath.rect(pitch * spread * apart, math.tau * at / pieces) for at in range(pieces))
        goal = middle(first)
        door = ends(shapely.shortest_line(shape.buffer(-0.5), shapely.Point(goal.real, goal.imag)))[0]
        step = ends(shapely.shortest_line(first, shapely.Point(door.real, door.imag)))[0]
        return CampPlan(
            corner=0,
            kind="start",
            shape=shape,
            spots=tuple(spots),
            pitch=pitch,
            badge=centre,
            link=(door, step + (goal - step) * 0.2),
            radius=abs(edge - centre),
        )

    def _wedge(self, reach: float) -> BaseGeometry:
        apex, step = complex(self._star.fork, _HALF), self._star.step
        inset = GAP * (1 + step) / step.imag
        rhombus = through(
            [
                apex + inset,
                apex + reach + step * GAP / step.imag,
                apex + reach * (1 + step),
                apex + reach * step + GAP / step.imag,
            ]
        )
        if len(self._star.counts) <= 4:
            return rhombus
        return rhombus.intersection(shapely.Point(0, 0).buffer(abs(apex + reach), 48))


def _turned_camp(camp: CampPlan, by: complex) -> CampPlan:
    return replace(
        camp,
        shape=turned(camp.shape, by),
        spots=tuple(spot * by for spot in camp.spots),
        badge=camp.badge * by,
        link=tuple(point * by for point in camp.link),
    )
