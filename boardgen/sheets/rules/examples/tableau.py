"""An example's picture: a piece of the board with the pawns where they stand, and the ways that they go."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from boardgen.drawing.color import WHITE, luminance
from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import apply, circle, fitting, moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.engine.events import Stayed, Threw
from boardgen.layout.corners.corner_layout import CornerLayout
from boardgen.layout.placement import Cell, TrackLayout
from boardgen.model.dice import numbers_among
from boardgen.model.game import Game
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context
from boardgen.sheets.parts.seat_marks import deep
from boardgen.sheets.rules.examples.scissors import Scissors, cell_box
from boardgen.sheets.rules.examples.trails import Trail, trails
from boardgen.sheets.tokens.flats import bet_marker
from boardgen.sheets.tokens.pawns import owner, standing
from boardgen.survey.examples import Example

_MARGIN = 6.0
"""Round the squares, for the counts and the pawns."""
_LARGEST_SQUARE = 15.0
_COUNT = 2.0
"""The radius of a counted step."""
_MOST_BEYOND = 1.5
"""How far outside its square the middle of a mark may lie."""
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
        self._stands = [
            (seat, pawn.square) for seat, player in enumerate(example.before.players) for pawn in player.pawns
        ]
        self._bets = [ctx.game.board.places[place].squares[example.tracks[0].key] for place, _ in example.before.bets]
        self._stands = self._stands[:1] if self._bets else self._stands
        spots = [*self._stands, *((trail.seat, n) for trail in self._trails for n in trail.squares)]
        self._afar = [trail for trail in self._trails if self._leads_afar(trail)]
        spots = [
            spot for spot in spots if not any(spot == (each.seat, each.squares[0]) for each in self._afar)
        ] or self._stands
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
        piece = Group((ground, *scissors.cut(window, self._cells), veil), self._matrix, label="cut-out")
        counted = Counter[tuple[int, int]]()
        marks = (
            *self._ends(),
            *(item for trail in self._trails if trail not in self._afar for item in self._trail(trail, counted)),
            *(item for trail in self._afar for item in self._sent_off(trail, box)),
            *self._pieces(),
        )
        return Group((Group((piece, *marks), clip=edge), Shape(edge, stroke=palette.frame, width=0.35)))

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
        """An arrow towards the start, which ends at a label for it."""
        here, there = (self._beside(trail.seat, square, 0) for square in (trail.origin, *trail.squares))
        inside, step = box.inset(9, 3), (there - here) / abs(there - here)
        way = (here + step * n / 2 for n in range(int(5 * self._square * self._matrix[0])))
        end = [here, *(p for p in way if inside.x < p.real < inside.right and inside.y < p.imag < inside.bottom)][-1]
        yield from arrow(here, end, self._color(trail.seat), 4, 3.4, bow=0.3, width=1.4 * _LINE)
        yield self._tag(end.real, end.imag + 0.6, "board.start")

    def _color(self, seat: int) -> str:
        """The pawn's, dark enough to carry a white number."""
        return deep(owner(self._ctx, self._example.tracks[seat], self._look(seat), self._players).color)

    def _beside(self, seat: int, square: int, side: int, radius: float = 0) -> complex:
        """Where a mark goes: at a square's edge on the left of the track (`side` 1) or the right (-1), or on it (0)."""
        cell, layout = self._cell(seat, square), self._way(seat)
        centre = complex(*apply(self._matrix, cell.centre))
        if isinstance(self._layout, CornerLayout):  # a lane is all squares, and their numbers are small
            return centre - (side < 0) * (radius + _COUNT + 0.5) * 1j
        if layout.form == "grid" and cell.kind == "square":  # beyond its edge is another square; numbers are top left
            inside = max(0, cell.size / 2 * self._matrix[0] - radius - 0.3)
            return centre + (1j if side > 0 else 0.7 - 0.7j) * abs(side) * inside
        gates = [gate.heading for gate in (layout.entries.get(square), layout.exits.get(square)) if gate]
        heading = sum((complex(*each) for each in gates), 0j) or complex(*cell.heading)
        reach = min(cell.size, 1.5 * layout.square) / 2 * self._matrix[0] + min(0.8 * radius, _MOST_BEYOND)
        return centre - 1j * heading / abs(heading) * side * reach

    def _ends(self) -> Iterator[Item]:
        """A bold edge round the square on which each pawn that moves ends up."""
        for seat in dict.fromkeys(trail.seat for trail in self._trails if trail not in self._afar):
            cell = self._cell(seat, self._example.after.players[seat].pawns[0].square)
            outline = polygon(apply(self._matrix, point) for point in cell.outline)
            yield Group((Shape(outline, stroke=self._color(seat), width=0.9, role="mark"),), label=f"end:{seat}")

    def _trail(self, trail: Trail, counted: Counter[tuple[int, int]]) -> Iterator[Item]:
        """Steps forwards are counted along one edge of the track, and steps back along the other.

        `counted` tallies the counts so far, by square and side.
        """
        seat, color = trail.seat, self._color(trail.seat)
        if trail.kind == "jump":
            ends = [self._beside(seat, square, 0) for square in (trail.origin, *trail.squares)]
            after, before = (0.38 * self._cell(seat, n).size * self._matrix[0] for n in (trail.origin, *trail.squares))
            yield from arrow(ends[0], ends[1], color, after, before, bow=0.3, width=1.4 * _LINE)
            return
        radius = min(_COUNT, max(1.6, 0.22 * self._square * self._matrix[0]))
        sides = [1 if at < trail.forwards else -1 for at in range(len(trail.squares))]
        points = [self._beside(seat, n, side, radius) for n, side in zip(trail.squares, sides, strict=True)]
        for at, spot in enumerate(zip(trail.squares, sides, strict=True)):  # a second count there goes further out
            outward = points[at] - self._beside(seat, spot[0], 0)
            points[at] += outward / (abs(outward) or 1) * 2.2 * radius * counted[spot]
            counted[spot] += 1
        last, clear = self._beside(seat, trail.origin, sides[0], radius), radius
        if trail is self._trails[0]:
            last, clear = self._standing_box(0, trail.origin)[0], 0.4 * self._pawn
        counts: list[Item] = []
        for count, (point, side) in enumerate(zip(points, sides, strict=True), 1):
            turns = count > 1 and side != sides[count - 2]
            yield from arrow(last, point, color, clear, radius + 0.2, 0 if turns else 0.25, _LINE)
            counts.append(self._count(count, point, radius, color, solid=count == len(points) and trail.kind == "walk"))
            last, clear = point, radius
        if (
            trail.kind == "refused"
            and isinstance(self._layout, CornerLayout)
            and self._cell(seat, trail.squares[-1]).kind == "square"
        ):
            yield from (*counts[:-1], _cross(last, self._ctx.theme.palette.back_arrow))
            return
        yield from counts
        if trail.kind == "refused":
            onward = complex(*self._cell(seat, trail.squares[-1]).heading)
            yield _cross(last + onward * (radius + 3.2), self._ctx.theme.palette.back_arrow)

    def _count(self, count: int, point: complex, radius: float, color: str, solid: bool) -> Item:
        ctx = self._ctx
        ink = WHITE if solid else ctx.theme.palette.ink
        style = Style(size=8.6 if count < 10 else 7, weight=800, color=ink)
        disc = Shape(
            circle(_xy(point), radius), color if solid else WHITE, color, 0.4, role="mark" if solid else "area"
        )
        baseline = point.imag + ctx.lettering.cap_height(style) / 2
        return Group((disc, ctx.lettering.line(str(count), point.real, baseline, style, "centre")), label="count")

    @property
    def _pawn(self) -> float:
        """A pawn's height."""
        return max(7.0, min(9.0, 0.7 * self._square * self._matrix[0]))

    def _standing_box(self, seat: int, square: int) -> tuple[complex, Box]:
        """On the edge of its square, so that the number can still be read. The mover's is where its count begins."""
        sets_out_backwards = any(each.kind == "walk" and not each.forwards for each in self._trails[:1])
        middle = self._beside(
            seat, square, -1 if self._stands_aside(seat, square) != sets_out_backwards else 1, self._pawn / 2
        )
        return middle, Box(*_xy(middle), 0, 0).inset(-self._pawn / 2)

    def _stands_aside(self, seat: int, square: int) -> bool:
        """Whether a pawn must leave the middle of the way free: all do but the one that moves."""
        return (seat, square) != self._stands[0]

    def _pieces(self) -> Iterator[Item]:
        ctx, example = self._ctx, self._example
        for square in self._bets:
            box = Box(*_xy(self._beside(0, square, -1)), 0, 0).inset(-0.45 * self._pawn)
            yield Shape(circle(box.centre, 0.42 * box.width), WHITE, ctx.theme.palette.ink, 0.3)
            yield moved(bet_marker(ctx, owner(ctx, example.tracks[1], 1, self._players), box.width), box.x, box.y)
        for at, (seat, square) in reversed(list(enumerate(self._stands))):
            middle, box = self._standing_box(seat, square)
            box = replace(box, x=box.x + 0.6 * box.width * self._stands[:at].count((seat, square)))
            pawn = standing(ctx, example.tracks[seat], self._look(seat), self._players, box)
            yield Group((pawn,), label=f"stands:{seat}")
            if not at and (len(self._stands) > 1 or self._bets):
                is_below = middle.imag >= self._beside(seat, square, 0).imag
                yield self._tag(middle.real, box.bottom + 1 if is_below else box.y - 0.4)

    def _tag(self, x: float, y: float, phrase: str = "examples.tag") -> Item:
        """A word on a label. The usual one tells the mover from the other player."""
        lettering, ink = self._ctx.lettering, self._ctx.theme.palette.ink
        word, style = self._ctx.words.say(phrase), Style(size=8.6, weight=800, color=ink)
        width = lettering.width(word, style) + 2
        pill = Shape(rect(Box(x - width / 2, y - 2.4, width, 3.6), 1.8), WHITE, ink, 0.25)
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


def _xy(point: complex) -> Point:
    return point.real, point.imag


def arrow(
    start: complex, end: complex, color: str, after: float, before: float, bow: float, width: float
) -> list[Item]:
    """An arc that bows to its left, from `after` its start to `before` its end, in a white casing."""
    length = abs(end - start)
    if length < after + before + 1:
        after = before = 0.3 * length
    if length < 2:
        return []
    control = (start + end) / 2 - 1j * (end - start) * bow * min(1, 40 / length)
    arc = [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in (n / 40 for n in range(41))]
    arc = [point for point in arc if abs(point - start) >= after and abs(point - end) >= before]
    tip, size = arc[-1], min(3.2 * width, 0.6 * abs(arc[-1] - arc[0]))
    shaft = [point for point in arc if abs(point - tip) >= 0.8 * size]
    if not size or not shaft:
        return []
    way = (tip - shaft[-1]) / abs(tip - shaft[-1]) * size
    head, line = polygon(map(_xy, (tip, tip - way + 0.5j * way, tip - way - 0.5j * way))), polyline(map(_xy, shaft))
    return [
        Shape(head, WHITE, WHITE, 0.7, role="backdrop"),
        Shape(line, stroke=WHITE, width=width + 0.7),
        Shape(line, stroke=color, width=width, role="mark"),
        Shape(head, color, color, 0.15, role="mark"),
    ]


def _cross(point: complex, color: str) -> Item:
    """The move cannot be made."""
    arms = tuple(step for arm in (1.3 + 1.3j, 1.3 - 1.3j) for step in polyline([_xy(point - arm), _xy(point + arm)]))
    ring = Shape(circle(_xy(point), 2.8), WHITE, color, 0.4)
    return Group((ring, Shape(arms, stroke=color, width=0.9, role="mark")), label="refused")
