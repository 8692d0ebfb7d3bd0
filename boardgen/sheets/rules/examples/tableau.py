"""An example's picture: a piece of the board with the pawns where they stand, and the ways that they go."""

from collections import Counter
from collections.abc import Iterator

from boardgen.drawing.color import WHITE, luminance
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import apply, circle, moved, rect, transformed
from boardgen.drawing.text.lettering import Style
from boardgen.layout.placement import CornerLayout
from boardgen.sheets.board import BoardPage
from boardgen.sheets.board.paths.ways import cell_outline
from boardgen.sheets.context import Context
from boardgen.sheets.parts.people import owner
from boardgen.sheets.parts.seat_marks import deep
from boardgen.sheets.rules.examples.arcs import STATIONS, arrow, bowed, cross, xy
from boardgen.sheets.rules.examples.scissors import Scissors
from boardgen.sheets.rules.examples.staging import COUNT, Staging
from boardgen.sheets.rules.examples.trails import Trail
from boardgen.sheets.tokens.flats import bet_marker
from boardgen.sheets.tokens.pawns import standing
from boardgen.survey.examples import Example

_BOWS = (0.3, -0.3, 0.6, -0.6, 0, 1.0, -1.0)
"""The ways that a jump may bend, to keep clear of the counts."""
_LINE = 0.6
_VEIL = 0.49
"""Just thin enough for `outline` ink to leave it out."""


class Tableau:
    """Points on the paper are complex numbers here."""

    def __init__(self, ctx: Context, board: BoardPage, example: Example, players: int) -> None:
        self._ctx, self._example, self._players, self._layout = ctx, example, players, board.layout
        self._stage = Staging(ctx.game, board.layout, example)

    def square_in(self, width: float, height: float) -> float:
        return self._stage.square_in(width, height)

    def draw(self, scissors: Scissors, box: Box) -> Item:
        ctx, palette = self._ctx, self._ctx.theme.palette
        window = self._stage.fit(box)
        edge = rect(box, ctx.theme.style.corner)
        lit = tuple(step for cell in self._stage.cells for step in cell_outline(cell))
        paper = palette.paper if luminance(palette.paper) > 0.3 else palette.tint  # a page of night skies costs ink
        ground = Shape(rect(window.inset(-1)), paper, role="backdrop")
        veil = Shape(ground.outline + lit, WHITE, even_odd=True, opacity=_VEIL)
        piece = Group(
            (ground, *scissors.cut(window, self._stage.cells, self._stage.stretch), veil),
            self._stage.matrix,
            label="cut-out",
        )
        counted = Counter[tuple[int, int]]()
        walks = [item for trail in self._stage.trails if trail.kind != "jump" for item in self._walk(trail, counted)]
        taken = [self._stage.beside(0, *spot, COUNT) for spot in counted] + [
            self._stage.standing_box(*each)[0] for each in self._stage.stands
        ]
        jumps = [trail for trail in self._stage.trails if trail.kind == "jump" and trail not in self._stage.afar]
        marks = (
            *self._goes_on(),
            *self._ends(),
            *(item for trail in jumps for item in self._jump(trail, taken, box)),
            *walks,
            *(item for trail in self._stage.afar for item in self._sent_off(trail, box)),
            *self._pieces(),
        )
        return Group((Group((piece, *marks), clip=edge), Shape(edge, stroke=palette.frame, width=0.35)))

    def _goes_on(self) -> Iterator[Item]:
        """Dots, where a track is cut off."""
        for last, beyond in self._stage.stretch.ends if self._stage.stretch else ():
            here, there = (complex(*apply(self._stage.matrix, cell.centre)) for cell in (last, beyond))
            step, size = (there - here) / abs(there - here), self._stage.square * self._stage.matrix[0]
            edge = here + step * min(size, abs(there - here) * last.size / (last.size + beyond.size))
            dots = (circle(xy(edge + step * size * share), 0.035 * size) for share in (0.28, 0.43, 0.58))
            yield Shape(tuple(each for dot in dots for each in dot), self._ctx.theme.palette.soft_ink, role="mark")

    def _sent_off(self, trail: Trail, box: Box) -> Iterator[Item]:
        """An arrow that leaves the picture towards the start, and says so."""
        here, there = (self._stage.beside(trail.seat, square, 0) for square in (trail.origin, *trail.squares))
        inside, step, color = box.inset(0.6), (there - here) / abs(there - here), self._color(trail.seat)
        way = (here + step * n / 2 for n in range(int(2 * (box.width + box.height))))
        end = [here, *(p for p in way if inside.x < p.real < inside.right and inside.y < p.imag < inside.bottom)][-1]
        yield from arrow(
            here, end, color, 0.4 * self._stage.size(trail.seat, trail.origin), 0, bow=0, width=1.4 * _LINE
        )
        middle = end - step * 6.5 if abs(step.imag) > 0.6 else (here + end) / 2 + step * 3 + 4j
        yield self._tag(middle.real, middle.imag + 0.6, "examples.start_to", color, box)

    def _color(self, seat: int) -> str:
        """The pawn's, dark enough to carry a white number."""
        return deep(owner(self._ctx, self._example.tracks[seat], self._stage.look(seat), self._players).color)

    def _ends(self) -> Iterator[Item]:
        """A bold edge round the square on which each pawn that moves ends up."""
        for seat in dict.fromkeys(trail.seat for trail in self._stage.trails if trail not in self._stage.afar):
            cell = self._stage.cell(seat, self._example.after.players[seat].pawns[0].square)
            outline = transformed(cell_outline(cell), self._stage.matrix)
            yield Group((Shape(outline, stroke=self._color(seat), width=0.9, role="mark"),), label=f"end:{seat}")

    def _jump(self, trail: Trail, taken: list[complex], box: Box) -> list[Item]:
        """It bends round the points that are `taken` by counts and pawns."""
        here, there = (self._stage.beside(trail.seat, square, 0) for square in (trail.origin, *trail.squares))
        after, before = (0.38 * self._stage.size(trail.seat, square) for square in (trail.origin, *trail.squares))

        before *= 0.6 if abs(there - here) < 4 * before else 1  # next door

        def trouble(bow: float) -> int:
            arc = map(bowed(here, there, bow), STATIONS[::2])
            line = [p for p in arc if abs(p - here) >= after and abs(p - there) >= before]
            outside = sum(not (box.x < p.real < box.right and box.y < p.imag < box.bottom) for p in line)
            return 3 * outside + sum(abs(point - mark) < 1.5 * COUNT for point in line for mark in taken)

        return arrow(here, there, self._color(trail.seat), after, before, min(_BOWS, key=trouble), 1.4 * _LINE)

    def _walk(self, trail: Trail, counted: Counter[tuple[int, int]]) -> Iterator[Item]:
        """Steps forwards are counted along one edge of the track, and steps back along the other.

        `counted` tallies the counts so far, by square and side.
        """
        seat, color = trail.seat, self._color(trail.seat)
        radius = min(COUNT, max(1.6, 0.22 * self._stage.square * self._stage.matrix[0]))
        sides = [1 if at < trail.forwards else -1 for at in range(len(trail.squares))]
        spots = list(zip(trail.squares, sides, strict=True))
        points, radii = map(list, zip(*(self._stage.disc(seat, *spot, radius) for spot in spots), strict=True))
        for at, spot in enumerate(spots):  # a second count there goes further in
            outward = points[at] - self._stage.beside(seat, spot[0], 0)
            points[at] -= outward / (abs(outward) or 1) * 2.1 * radius * counted[spot]
            counted[spot] += 1
        last, clear = self._stage.beside(seat, trail.origin, sides[0], radius), radius
        if trail is self._stage.trails[0]:
            last, clear = self._stage.standing_box(0, trail.origin)[0], 0.4 * self._stage.pawn
        counts: list[Item] = []
        for count, (point, radius, side) in enumerate(zip(points, radii, sides, strict=True), 1):
            turns = count > 1 and side != sides[count - 2]
            yield from arrow(last, point, color, clear, radius + 0.2, 0 if turns else 0.25 * self._stage.hand, _LINE)
            counts.append(self._count(count, point, radius, color, solid=count == len(points) and trail.kind == "walk"))
            last, clear = point, radius
        if (
            trail.kind == "refused"
            and isinstance(self._layout, CornerLayout)
            and self._stage.cell(seat, trail.squares[-1]).kind == "square"
        ):
            yield from (*counts[:-1], cross(last, self._ctx.theme.palette.back_arrow))
            return
        yield from counts
        if trail.kind == "refused":
            onward = complex(*self._stage.cell(seat, trail.squares[-1]).heading)
            if isinstance(self._layout, CornerLayout):
                last, radius = (
                    self._stage.beside(seat, trail.squares[-1], 0),
                    0.4 * self._stage.size(seat, trail.squares[-1]),
                )
            yield cross(last + onward * (radius + 3.2), self._ctx.theme.palette.back_arrow)

    def _count(self, count: int, point: complex, radius: float, color: str, solid: bool) -> Item:
        ctx = self._ctx
        ink = WHITE if solid else ctx.theme.palette.ink
        style = Style(size=(8.6 if count < 10 else 7) * min(1.25, max(1, radius / COUNT)), weight=800, color=ink)
        disc = Shape(
            circle(xy(point), radius + 0.3 * solid),
            color if solid else WHITE,
            WHITE if solid else color,
            0.4,
            role="mark" if solid else "area",
        )
        baseline = point.imag + ctx.lettering.cap_height(style) / 2
        return Group((disc, ctx.lettering.line(str(count), point.real, baseline, style, "centre")), label="count")

    def _pieces(self) -> Iterator[Item]:
        ctx, example = self._ctx, self._example
        for seat, square in self._stage.bets:
            box = Box(*xy(self._stage.beside(0, square, -1, 0.4 * self._stage.pawn)), 0, 0).inset(
                -0.45 * self._stage.pawn
            )
            yield Shape(circle(box.centre, 0.42 * box.width), WHITE, ctx.theme.palette.ink, 0.3)
            yield moved(bet_marker(ctx, owner(ctx, example.tracks[seat], seat, self._players), box.width), box.x, box.y)
        for at, (seat, square) in reversed(list(enumerate(self._stage.stands))):
            middle, box = self._stage.standing_box(seat, square)
            behind = self._stage.stands[:at].count((seat, square)) - (self._stage.stands.count((seat, square)) - 1) / 2
            box = box._replace(x=box.x + 0.22 * box.width * behind, y=box.y - 0.3 * box.height * behind)
            pawn = standing(ctx, example.tracks[seat], self._stage.look(seat), self._players, box)
            yield Group((pawn,), label=f"stands:{seat}")
            if not at and len(example.before.players) + len(self._stage.stands) > 2:
                is_below = middle.imag >= self._stage.beside(seat, square, 0).imag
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
