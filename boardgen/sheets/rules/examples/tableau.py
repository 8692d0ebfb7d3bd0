"""An example's picture: a piece of the board with the pawns where they stand, and the ways that they go."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from boardgen.drawing.color import WHITE, luminance
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import apply, circle, fitting, moved, polygon, rect
from boardgen.drawing.text.lettering import Style
from boardgen.engine.events import Bet, Stayed, Threw
from boardgen.layout.corners.corner_layout import CornerLayout
from boardgen.layout.placement import Cell, TrackLayout
from boardgen.model.dice import numbers_among
from boardgen.model.game import Game
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context
from boardgen.sheets.parts.seat_marks import deep
from boardgen.sheets.rules.examples.arcs import arrow, bowed, cross, xy
from boardgen.sheets.rules.examples.scissors import Scissors, cell_box
from boardgen.sheets.rules.examples.stretch import TrackStretch
from boardgen.sheets.rules.examples.trails import Trail, trails
from boardgen.sheets.tokens.flats import bet_marker
from boardgen.sheets.tokens.pawns import owner, standing
from boardgen.survey.examples import Example

_MARGIN = 6.0
"""Round the squares, for the counts and the pawns."""
_LARGEST_SQUARE = 15.0
_COUNT = 2.0
"""The radius of a counted step."""
_WITHIN = 0.3
"""How far inside a plain square's edge the middle of a mark lies, if that leaves the number free."""
_TURNS = (0, 0.45, -0.45, 0.9, -0.9)
"""How far round its square a mark may go, to keep clear of the others."""
_BOWS = (0.3, -0.3, 0.6, -0.6, 0, 1.0, -1.0)
"""The ways that a jump may bend, to keep clear of the counts."""
_LINE = 0.6
_NEAR = 2.5
"""In squares: how far off a start may be, and still be shown."""
_VEIL = 0.49
"""Just thin enough for `outline` ink to leave it out."""


class Tableau:
    """Points on the paper are complex numbers here."""

    def __init__(self, ctx: Context, board: BoardPage, example: Example, players: int) -> None:
        self._ctx, self._example, self._players, self._layout = ctx, example, players, board.layout
        self._trails = list(trails(ctx.game, example)) or list(_obstructed(ctx.game, example))
        self._trails = list(dict.fromkeys(self._trails))  # a walk that is made twice is counted once
        self._stands = [
            (seat, pawn.square) for seat, player in enumerate(example.before.players) for pawn in player.pawns
        ]
        self._bets = [(bet.seat, bet.square) for bet in example.play.all(Bet)]
        self._stands = self._stands[:1] if self._bets else self._stands
        spots = [
            *self._stands,
            *((0, square) for _, square in self._bets),
            *((trail.seat, n) for trail in self._trails for n in trail.squares),
        ]
        self._afar = [trail for trail in self._trails if self._leads_afar(trail)]
        spots = [
            spot for spot in spots if not any(spot == (each.seat, each.squares[0]) for each in self._afar)
        ] or self._stands
        self._spots = spots
        self._cells = list({(cell := self._cell(*spot)).centre: cell for spot in spots}.values())
        self._square = board.layout.tracks[example.tracks[0].key].square
        self.extent = cell_box(self._cells).inset(-0.6 * self._square * bool(self._afar))
        self._matrix = fitting(self.extent, self.extent)

    def square_in(self, width: float, height: float) -> float:
        """How large a square is in a picture of this size."""
        walked = [
            (n, at < way.forwards) for way in self._trails for at, n in enumerate(way.squares) if way.kind == "walk"
        ]
        margin = _MARGIN + 3 * (len(self._example.tracks) > 1 or len(set(walked)) < len(walked))  # a tag, or two counts
        scale = min((width - 2 * margin) / self.extent.width, (height - 2 * margin) / self.extent.height)
        return min(_LARGEST_SQUARE, scale * self._square)

    def draw(self, scissors: Scissors, box: Box) -> Item:
        ctx, palette = self._ctx, self._ctx.theme.palette
        scale = self.square_in(box.width, box.height) / self._square
        window = self.extent.inset(*((a - b / scale) / 2 for a, b in zip(_size(self.extent), _size(box), strict=True)))
        self._matrix = fitting(window, box)
        edge = rect(box, ctx.theme.style.corner)
        lit = tuple(step for cell in self._cells for step in polygon(cell.outline))
        paper = palette.paper if luminance(palette.paper) > 0.3 else palette.tint  # a page of night skies costs ink
        ground = Shape(rect(window.inset(-1)), paper, role="backdrop")
        veil = Shape(ground.outline + lit, WHITE, even_odd=True, opacity=_VEIL)
        piece = Group((ground, *scissors.cut(window, self._cells, self._stretch), veil), self._matrix, label="cut-out")
        counted = Counter[tuple[int, int]]()
        walks = [item for trail in self._trails if trail.kind != "jump" for item in self._walk(trail, counted)]
        taken = [self._beside(0, *spot, _COUNT) for spot in counted] + [
            self._standing_box(*each)[0] for each in self._stands
        ]
        jumps = [trail for trail in self._trails if trail.kind == "jump" and trail not in self._afar]
        marks = (
            *self._goes_on(),
            *self._ends(),
            *(item for trail in jumps for item in self._jump(trail, taken, box)),
            *walks,
            *(item for trail in self._afar for item in self._sent_off(trail, box)),
            *self._pieces(),
        )
        return Group((Group((piece, *marks), clip=edge), Shape(edge, stroke=palette.frame, width=0.35)))

    @cached_property
    def _stretch(self) -> TrackStretch | None:
        """None where the squares fill the board, so that marks must stay inside them."""
        seats = dict.fromkeys(seat for seat, _ in self._spots)
        if isinstance(self._layout, CornerLayout) or any(self._way(seat).form == "grid" for seat in seats):
            return None
        stop = self._cell(0, self._example.after.players[0].pawns[0].square)
        return TrackStretch(
            [(self._way(seat), [n for whose, n in self._spots if whose == seat]) for seat in seats],
            [
                (self._layout.tracks[key], square)
                for key, square in stop.numbers.items()
                if len(stop.numbers) > 1 and not self._bets
            ],
        )

    def _goes_on(self) -> Iterator[Item]:
        """Dots, where a track is cut off."""
        for last, beyond in self._stretch.ends if self._stretch else ():
            here, there = (complex(*apply(self._matrix, cell.centre)) for cell in (last, beyond))
            step, size = (there - here) / abs(there - here), self._square * self._matrix[0]
            edge = here + step * min(size, abs(there - here) * last.size / (last.size + beyond.size))
            dots = (circle(xy(edge + step * size * share), 0.035 * size) for share in (0.28, 0.43, 0.58))
            yield Shape(tuple(each for dot in dots for each in dot), self._ctx.theme.palette.soft_ink, role="mark")

    def _way(self, seat: int) -> TrackLayout:
        if isinstance(self._layout, CornerLayout):
            return self._layout.corners[self._look(seat)]
        return self._layout.tracks[self._example.tracks[seat].key]

    def _look(self, seat: int) -> int:
        """Whose colour a seat has: on a board with corners, its corner's."""
        return self._example.before.players[seat].corner if isinstance(self._layout, CornerLayout) else seat

    def _cell(self, seat: int, square: int) -> Cell:
        return self._way(seat).cells[square]

    def _leads_afar(self, trail: Trail) -> bool:
        """Whether it sends a pawn back to its corner's start, which is too far off to be in the picture."""
        if not isinstance(self._layout, CornerLayout) or trail.squares != (self._way(trail.seat).route.start,):
            return False
        ends = (self._cell(trail.seat, square).centre for square in (trail.origin, *trail.squares))
        return trail.kind == "jump" and math.dist(*ends) > _NEAR * self._layout.square

    def _sent_off(self, trail: Trail, box: Box) -> Iterator[Item]:
        """An arrow that leaves the picture towards the start, and says so."""
        here, there = (self._beside(trail.seat, square, 0) for square in (trail.origin, *trail.squares))
        inside, step, color = box.inset(0.6), (there - here) / abs(there - here), self._color(trail.seat)
        way = (here + step * n / 2 for n in range(int(2 * (box.width + box.height))))
        end = [here, *(p for p in way if inside.x < p.real < inside.right and inside.y < p.imag < inside.bottom)][-1]
        yield from arrow(here, end, color, 0.4 * self._size(trail.seat, trail.origin), 0, bow=0, width=1.4 * _LINE)
        middle = end - step * 6.5 if abs(step.imag) > 0.6 else (here + end) / 2 + step * 3 + 4j
        yield self._tag(middle.real, middle.imag + 0.6, "examples.start_to", color, box)

    def _color(self, seat: int) -> str:
        """The pawn's, dark enough to carry a white number."""
        return deep(owner(self._ctx, self._example.tracks[seat], self._look(seat), self._players).color)

    def _size(self, seat: int, square: int) -> float:
        return self._cell(seat, square).size * self._matrix[0]

    def _beside(self, seat: int, square: int, side: int, radius: float = 0, slim: float = 0) -> complex:
        """Where a mark goes: at a square's edge on the left of the track (`side` 1) or the right (-1), or on it (0).

        A mark that is not round is narrower than high by the share `slim`.
        """
        cell, layout, size = self._cell(seat, square), self._way(seat), self._size(seat, square)
        centre = complex(*apply(self._matrix, cell.centre))
        if not side:
            return centre
        if isinstance(self._layout, CornerLayout):  # a lane is all squares, and their numbers are small
            return centre + (side < 0) * (0.25 + 0.25j) * size
        if layout.form == "grid" and cell.kind == "square":  # beyond its edge is another square; numbers are top left
            return centre + (1j if side > 0 else 0.7 - 0.7j) * max(0, size / 2 - radius - 0.3)
        gates = [gate.heading for gate in (layout.entries.get(square), layout.exits.get(square)) if gate]
        heading = sum((complex(*each) for each in gates), 0j) or complex(*cell.heading)
        out = -1j * heading / abs(heading) * side
        if cell.kind == "square" and not self._example.tracks[seat].square(square).acts:  # clear of its number
            depth = radius * (min(1.15, (1 - slim) * abs(out.real) + abs(out.imag)) if slim else 1)
            out *= max(size / 2 - _WITHIN, (0.2 + 0.1 * abs(out.real)) * size + depth)
        else:
            out *= size / 2 + 0.4 * radius
        others = [
            (complex(*apply(self._matrix, other.centre)), other.size * self._matrix[0] / 2)
            for other in (self._stretch.cells.values() if self._stretch else self._cells)
            if other.first_square != cell.first_square
        ]

        def overlap(point: complex) -> float:
            return max([0, *(half + 0.8 * radius - abs(point - middle) for middle, half in others)])

        return min((centre + out * cmath.rect(1, turn) for turn in _TURNS), key=overlap)

    def _ends(self) -> Iterator[Item]:
        """A bold edge round the square on which each pawn that moves ends up."""
        for seat in dict.fromkeys(trail.seat for trail in self._trails if trail not in self._afar):
            cell = self._cell(seat, self._example.after.players[seat].pawns[0].square)
            outline = polygon(apply(self._matrix, point) for point in cell.outline)
            yield Group((Shape(outline, stroke=self._color(seat), width=0.9, role="mark"),), label=f"end:{seat}")

    def _jump(self, trail: Trail, taken: list[complex], box: Box) -> list[Item]:
        """It bends round the points that are `taken` by counts and pawns."""
        here, there = (self._beside(trail.seat, square, 0) for square in (trail.origin, *trail.squares))
        after, before = (0.38 * self._size(trail.seat, square) for square in (trail.origin, *trail.squares))

        before *= 0.6 if abs(there - here) < 4 * before else 1  # next door

        def trouble(bow: float) -> int:
            line = [p for p in bowed(here, there, bow)[::2] if abs(p - here) >= after and abs(p - there) >= before]
            outside = sum(not (box.x < p.real < box.right and box.y < p.imag < box.bottom) for p in line)
            return 3 * outside + sum(abs(point - mark) < 1.5 * _COUNT for point in line for mark in taken)

        return arrow(here, there, self._color(trail.seat), after, before, min(_BOWS, key=trouble), 1.4 * _LINE)

    def _walk(self, trail: Trail, counted: Counter[tuple[int, int]]) -> Iterator[Item]:
        """Steps forwards are counted along one edge of the track, and steps back along the other.

        `counted` tallies the counts so far, by square and side.
        """
        seat, color = trail.seat, self._color(trail.seat)
        radius = min(_COUNT, max(1.6, 0.22 * self._square * self._matrix[0]))
        sides = [1 if at < trail.forwards else -1 for at in range(len(trail.squares))]
        spots = list(zip(trail.squares, sides, strict=True))
        points, radii = map(list, zip(*(self._disc(seat, *spot, radius) for spot in spots), strict=True))
        for at, spot in enumerate(spots):  # a second count there goes further in
            outward = points[at] - self._beside(seat, spot[0], 0)
            points[at] -= outward / (abs(outward) or 1) * 2.1 * radius * counted[spot]
            counted[spot] += 1
        last, clear = self._beside(seat, trail.origin, sides[0], radius), radius
        if trail is self._trails[0]:
            last, clear = self._standing_box(0, trail.origin)[0], 0.4 * self._pawn
        counts: list[Item] = []
        for count, (point, radius, side) in enumerate(zip(points, radii, sides, strict=True), 1):
            turns = count > 1 and side != sides[count - 2]
            yield from arrow(last, point, color, clear, radius + 0.2, 0 if turns else 0.25, _LINE)
            counts.append(self._count(count, point, radius, color, solid=count == len(points) and trail.kind == "walk"))
            last, clear = point, radius
        if (
            trail.kind == "refused"
            and isinstance(self._layout, CornerLayout)
            and self._cell(seat, trail.squares[-1]).kind == "square"
        ):
            yield from (*counts[:-1], cross(last, self._ctx.theme.palette.back_arrow))
            return
        yield from counts
        if trail.kind == "refused":
            onward = complex(*self._cell(seat, trail.squares[-1]).heading)
            if isinstance(self._layout, CornerLayout):
                last, radius = self._beside(seat, trail.squares[-1], 0), 0.4 * self._size(seat, trail.squares[-1])
            yield cross(last + onward * (radius + 3.2), self._ctx.theme.palette.back_arrow)

    def _disc(self, seat: int, square: int, side: int, radius: float) -> tuple[complex, float]:
        """A count's middle and radius. On a board with corners it hides an emblem whole, or leaves room for a pawn."""
        point, size = self._beside(seat, square, side, radius), self._size(seat, square)
        if not isinstance(self._layout, CornerLayout):
            return point, radius
        cell = self._cell(seat, square)
        if any(self._cell(*stand).centre == cell.centre for stand in self._stands[1:]):
            return point - 0.29 * size * self._across, radius
        if any(trail.forwards < len(trail.squares) for trail in self._trails if trail.kind == "walk"):
            return point - (side > 0) * (0.15 + 0.15j) * size, radius
        corner = max(
            (complex(*apply(self._matrix, each)) - point for each in cell.outline), key=lambda to: round(abs(to))
        )
        if abs(corner) > 1.2 * size:  # a wedge has room beside its picture
            return point + 0.52 * corner, radius
        if any(self._example.tracks[whose].square(n).acts for whose, n in self._spots):  # their pictures matter
            return point, radius
        return point, max(radius, 0.3 * size)

    @property
    def _across(self) -> int:
        """1 if the mover comes at the other pawns from the left, and else -1."""
        return 1 if self._cell(*self._stands[0]).centre[0] <= self._cell(*self._stands[-1]).centre[0] else -1

    def _count(self, count: int, point: complex, radius: float, color: str, solid: bool) -> Item:
        ctx = self._ctx
        ink = WHITE if solid else ctx.theme.palette.ink
        style = Style(size=(8.6 if count < 10 else 7) * min(1.25, max(1, radius / _COUNT)), weight=800, color=ink)
        disc = Shape(
            circle(xy(point), radius + 0.3 * solid),
            color if solid else WHITE,
            WHITE if solid else color,
            0.4,
            role="mark" if solid else "area",
        )
        baseline = point.imag + ctx.lettering.cap_height(style) / 2
        return Group((disc, ctx.lettering.line(str(count), point.real, baseline, style, "centre")), label="count")

    @property
    def _pawn(self) -> float:
        """A pawn's height."""
        return max(6.0, min(9.0, 0.65 * self._square * self._matrix[0]))

    def _standing_box(self, seat: int, square: int) -> tuple[complex, Box]:
        """On the edge of its square, so that the number can still be read. The mover's is where its count begins."""
        if isinstance(self._layout, CornerLayout):
            shift = self._stands_aside(seat, square) * 0.2 * self._size(seat, square) * self._across
            middle = self._beside(seat, square, 0) + shift
            return middle, Box(*xy(middle), 0, 0).inset(-self._pawn / 2)
        sets_out_backwards = any(each.kind == "walk" and not each.forwards for each in self._trails[:1])
        middle = self._beside(
            seat, square, -1 if self._stands_aside(seat, square) != sets_out_backwards else 1, self._pawn / 2, 0.3
        )
        return middle, Box(*xy(middle), 0, 0).inset(-self._pawn / 2)

    def _stands_aside(self, seat: int, square: int) -> bool:
        """Whether a pawn must leave the middle of the way free: all do but the one that moves."""
        return (seat, square) != self._stands[0]

    def _pieces(self) -> Iterator[Item]:
        ctx, example = self._ctx, self._example
        for seat, square in self._bets:
            box = Box(*xy(self._beside(0, square, -1, 0.4 * self._pawn)), 0, 0).inset(-0.45 * self._pawn)
            yield Shape(circle(box.centre, 0.42 * box.width), WHITE, ctx.theme.palette.ink, 0.3)
            yield moved(bet_marker(ctx, owner(ctx, example.tracks[seat], seat, self._players), box.width), box.x, box.y)
        for at, (seat, square) in reversed(list(enumerate(self._stands))):
            middle, box = self._standing_box(seat, square)
            behind = self._stands[:at].count((seat, square)) - (self._stands.count((seat, square)) - 1) / 2
            box = replace(box, x=box.x + 0.22 * box.width * behind, y=box.y - 0.3 * box.height * behind)
            pawn = standing(ctx, example.tracks[seat], self._look(seat), self._players, box)
            yield Group((pawn,), label=f"stands:{seat}")
            if not at and len(example.before.players) + len(self._stands) > 2:
                is_below = middle.imag >= self._beside(seat, square, 0).imag
                yield self._tag(middle.real, box.bottom + 1 if is_below else box.y - 0.4)

    def _tag(
        self, x: float, y: float, phrase: str = "examples.tag", color: str = "", within: Box | None = None
    ) -> Item:
        """A word on a label. The usual one tells the mover from the other player. One in `color` is an arrow's."""
        lettering, ink = self._ctx.lettering, self._ctx.theme.palette.ink
        word, style = self._ctx.words.say(phrase), Style(size=8.6, weight=800, color=color or ink, italic=bool(color))
        width = lettering.width(word, style) + 2
        if within:
            x = max(within.x + width / 2 + 1, min(x, within.right - width / 2 - 1))
        pill = Shape(rect(Box(x - width / 2, y - 2.4, width, 3.6), 1.8), WHITE, color or ink, 0.25)
        return Group((pill, lettering.line(word, x, y - 0.6 + lettering.cap_height(style) / 2, style, "centre")))


def _obstructed(game: Game, example: Example) -> Iterator[Trail]:
    """The steps of a move that other pawns forbid, as far as the first that stands in its way."""
    for stayed in (each for each in example.play.all(Stayed) if each.why in ("own", "protected", "blockade")):
        route, total = (
            example.route,
            sum(sum(numbers_among(threw.faces)) + threw.joker for threw in example.play.all(Threw)),
        )
        rivals = {
            game.board.corners[track.key][player.corner].places[pawn.square]
            for track, player in zip(example.tracks[1:], example.before.players[1:], strict=True)
            for pawn in player.pawns
        }
        way = [stayed.square]
        while len(way) <= total and (ahead := route.ways(way[-1], begins=len(way) == 1)):
            way.append(ahead[0])
            if stayed.why == "blockade" and route.places[way[-1]] in rivals:
                break
        if len(way) > 1:
            yield Trail(0, "refused", stayed.square, tuple(way[1:]), len(way) - 1)


def _size(box: Box) -> Point:
    return box.width, box.height
