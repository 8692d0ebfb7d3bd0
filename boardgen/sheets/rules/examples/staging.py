"""Where the pawns and counts of an example go on its picture. Geometry only."""

import cmath
import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from boardgen.drawing.plane import IDENTITY, Box
from boardgen.drawing.shapes import apply, fitting
from boardgen.engine.events import Bet, Stayed, Threw
from boardgen.layout.placement import BoardLayout, Cell, CornerLayout, TrackLayout
from boardgen.model.dice import numbers_among
from boardgen.model.game import Game
from boardgen.sheets.rules.examples.arcs import xy
from boardgen.sheets.rules.examples.scissors import cell_box
from boardgen.sheets.rules.examples.stretch import TrackStretch
from boardgen.sheets.rules.examples.trails import Trail, trails
from boardgen.survey.examples import Example

_MARGIN = 6.0
"""Round the squares, for the counts and the pawns."""
_LARGEST_SQUARE = 15.0
COUNT = 2.0
"""The radius of a counted step."""
_WITHIN = 0.3
"""How far inside a plain square's edge the middle of a mark lies, if that leaves the number free."""
_TURNS = (0, 0.45, -0.45, 0.9, -0.9)
"""How far round its square a mark may go, to keep clear of the others."""
_NEAR = 2.5
"""In squares: how far off a start may be, and still be shown."""


class Staging:
    """Points on the paper are complex numbers here."""

    def __init__(self, game: Game, layout: BoardLayout, example: Example) -> None:
        self._example, self._layout = example, layout
        self.trails = list(trails(game, example)) or list(_obstructed(game, example))
        self.trails = list(dict.fromkeys(self.trails))  # a walk that is made twice is counted once
        self.stands = [
            (seat, pawn.square) for seat, player in enumerate(example.before.players) for pawn in player.pawns
        ]
        self.bets = [(bet.seat, bet.square) for bet in example.play.all(Bet)]
        self.stands = self.stands[:1] if self.bets else self.stands
        spots = [
            *self.stands,
            *((0, square) for _, square in self.bets),
            *((trail.seat, n) for trail in self.trails for n in trail.squares),
        ]
        self.afar = [trail for trail in self.trails if self._leads_afar(trail)]
        spots = [
            spot for spot in spots if not any(spot == (each.seat, each.squares[0]) for each in self.afar)
        ] or self.stands
        self._spots = spots
        self.cells = list({(cell := self.cell(*spot)).centre: cell for spot in spots}.values())
        self.square = layout.tracks[example.tracks[0].key].square
        self.extent = cell_box(self.cells).inset(-0.6 * self.square * bool(self.afar))
        self.matrix = IDENTITY
        """From the board to the picture."""
        self.hand = 1
        """-1 if left and right change places, because the counts would huddle on the inside of a bend."""
        self._discs: dict[tuple[str, int], tuple[complex, float]] = {}
        """The middle and the radius, in the picture, of each cell that is shown."""

    def fit(self, box: Box) -> Box:
        """Sets the picture in this box, and returns the part of the board that it shows."""
        scale = self.square_in(box.width, box.height) / self.square
        window = self.extent.inset(
            (self.extent.width - box.width / scale) / 2, (self.extent.height - box.height / scale) / 2
        )
        self.matrix = fitting(window, box)
        shown = self.stretch.cells.values() if self.stretch else self.cells
        self._discs = {
            cell.first_square: (complex(*apply(self.matrix, cell.centre)), cell.size * scale / 2) for cell in shown
        }
        self.hand = 1
        if self.stretch and (room := self._tightest(1)) < 2.6 * COUNT and self._tightest(-1) > room:
            self.hand = -1
        return window

    def _tightest(self, side: int) -> float:
        """The least distance between two steps that follow each other, if those forwards are counted on this side."""
        walks = [(way.origin, *way.squares[: way.forwards]) for way in self.trails if way.kind != "jump"]
        lines = ([self.beside(0, square, side, COUNT) for square in walk] for walk in walks)
        return min((abs(b - a) for line in lines for a, b in pairwise(line)), default=math.inf)

    def square_in(self, width: float, height: float) -> float:
        """How large a square is in a picture of this size."""
        walked = [
            (n, at < way.forwards) for way in self.trails for at, n in enumerate(way.squares) if way.kind == "walk"
        ]
        margin = _MARGIN + 3 * (len(self._example.tracks) > 1 or len(set(walked)) < len(walked))  # a tag, or two counts
        scale = min((width - 2 * margin) / self.extent.width, (height - 2 * margin) / self.extent.height)
        return min(_LARGEST_SQUARE, scale * self.square)

    @cached_property
    def stretch(self) -> TrackStretch | None:
        """None where the squares fill the board, so that marks must stay inside them."""
        seats = dict.fromkeys(seat for seat, _ in self._spots)
        if isinstance(self._layout, CornerLayout) or any(self._way(seat).form == "grid" for seat in seats):
            return None
        stop = self.cell(0, self._example.after.players[0].pawns[0].square)
        return TrackStretch(
            [(self._way(seat), [n for whose, n in self._spots if whose == seat]) for seat in seats],
            [
                (self._layout.tracks[key], square)
                for key, square in stop.numbers.items()
                if len(stop.numbers) > 1 and not self.bets
            ],
        )

    def _way(self, seat: int) -> TrackLayout:
        if isinstance(self._layout, CornerLayout):
            return self._layout.corners[self.look(seat)]
        return self._layout.tracks[self._example.tracks[seat].key]

    def look(self, seat: int) -> int:
        """Whose colour a seat has: on a board with corners, its corner's."""
        return self._example.before.players[seat].corner if isinstance(self._layout, CornerLayout) else seat

    def cell(self, seat: int, square: int) -> Cell:
        return self._way(seat).cells[square]

    def _leads_afar(self, trail: Trail) -> bool:
        """Whether it sends a pawn back to its corner's start, which is too far off to be in the picture."""
        if not isinstance(self._layout, CornerLayout) or trail.squares != (self._way(trail.seat).route.start,):
            return False
        ends = (self.cell(trail.seat, square).centre for square in (trail.origin, *trail.squares))
        return trail.kind == "jump" and math.dist(*ends) > _NEAR * self._layout.square

    def size(self, seat: int, square: int) -> float:
        return self.cell(seat, square).size * self.matrix[0]

    def beside(self, seat: int, square: int, side: int, radius: float = 0, slim: float = 0) -> complex:
        """Where a mark goes: at a square's edge on the left of the track (`side` 1) or the right (-1), or on it (0).

        A mark that is not round is narrower than high by the share `slim`.
        """
        cell, layout, size = self.cell(seat, square), self._way(seat), self.size(seat, square)
        centre = complex(*apply(self.matrix, cell.centre))
        if not side:
            return centre
        if isinstance(self._layout, CornerLayout):  # a lane is all squares, and their numbers are small
            return centre + (side < 0) * (0.25 + 0.25j) * size
        if layout.form == "grid" and cell.kind == "square":  # beyond its edge is another square; numbers are top left
            return centre + (1j if side > 0 else 0.7 - 0.7j) * max(0, size / 2 - radius - 0.3)
        gates = [gate.heading for gate in (layout.entries.get(square), layout.exits.get(square)) if gate]
        heading = sum((complex(*each) for each in gates), 0j) or complex(*cell.heading)
        out = -1j * heading / abs(heading) * side * self.hand
        if cell.kind == "square" and not self._example.tracks[seat].square(square).acts:  # clear of its number
            depth = radius * (min(1.15, (1 - slim) * abs(out.real) + abs(out.imag)) if slim else 1)
            out *= max(size / 2 - _WITHIN, (0.2 + 0.1 * abs(out.real)) * size + depth)
        else:
            out *= size / 2 + 0.4 * radius
        reach = abs(out) + radius
        others = [
            (middle, half)
            for key, (middle, half) in self._discs.items()
            if key != cell.first_square and abs(middle - centre) < reach + half
        ]

        def overlap(point: complex) -> float:
            return max([0, *(half + 0.8 * radius - abs(point - middle) for middle, half in others)])

        if not overlap(centre + out):
            return centre + out
        return min((centre + out * cmath.rect(1, turn) for turn in _TURNS), key=overlap)

    def disc(self, seat: int, square: int, side: int, radius: float) -> tuple[complex, float]:
        """A count's middle and radius. On a board with corners it hides an emblem whole, or leaves room for a pawn."""
        point, size = self.beside(seat, square, side, radius), self.size(seat, square)
        if not isinstance(self._layout, CornerLayout):
            return point, radius
        cell = self.cell(seat, square)
        if any(self.cell(*stand).centre == cell.centre for stand in self.stands[1:]):
            return point - 0.29 * size * self._across, radius
        if any(trail.forwards < len(trail.squares) for trail in self.trails if trail.kind == "walk"):
            return point - (side > 0) * (0.15 + 0.15j) * size, radius
        corner = max(
            (complex(*apply(self.matrix, each)) - point for each in cell.outline), key=lambda to: round(abs(to))
        )
        if abs(corner) > 1.2 * size:  # a wedge has room beside its picture
            return point + 0.52 * corner, radius
        if any(self._example.tracks[whose].square(n).acts for whose, n in self._spots):  # their pictures matter
            return point, radius
        return point, max(radius, 0.3 * size)

    @property
    def _across(self) -> int:
        """1 if the mover comes at the other pawns from the left, and else -1."""
        return 1 if self.cell(*self.stands[0]).centre[0] <= self.cell(*self.stands[-1]).centre[0] else -1

    @property
    def pawn(self) -> float:
        """A pawn's height."""
        return max(6.0, min(9.0, 0.65 * self.square * self.matrix[0]))

    def standing_box(self, seat: int, square: int) -> tuple[complex, Box]:
        """On the edge of its square, so that the number can still be read. The mover's is where its count begins."""
        if isinstance(self._layout, CornerLayout):
            shift = self._stands_aside(seat, square) * 0.2 * self.size(seat, square) * self._across
            middle = self.beside(seat, square, 0) + shift
            return middle, Box(*xy(middle), 0, 0).inset(-self.pawn / 2)
        sets_out_backwards = any(each.kind == "walk" and not each.forwards for each in self.trails[:1])
        middle = self.beside(
            seat, square, -1 if self._stands_aside(seat, square) != sets_out_backwards else 1, self.pawn / 2, 0.3
        )
        return middle, Box(*xy(middle), 0, 0).inset(-self.pawn / 2)

    def _stands_aside(self, seat: int, square: int) -> bool:
        """Whether a pawn must leave the middle of the way free: all do but the one that moves."""
        return (seat, square) != self.stands[0]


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
