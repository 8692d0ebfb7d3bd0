"""Sets a formula from the type case's own letters, so that it stays text. Only bars and root signs are drawn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from boardgen.drawing.fonts import Glyph
from boardgen.drawing.plane import PT, Box, Outline
from boardgen.drawing.scene import Group, Item, Run, Shape
from boardgen.drawing.shapes import circle, moved, polyline, rect
from boardgen.drawing.text.lines import Fragment, Style, set_line, width_of
from boardgen.drawing.text.maths.formula import Accented, Bracketed, Formula, Radical, Scripted, Stacked, Symbols
from boardgen.drawing.text.scripts import has_backward_letters
from boardgen.drawing.text.type_case import TypeCase

_IN_FRACTION, _IN_SCRIPT, _IN_DEGREE = 0.86, 0.68, 0.55
_SMALLEST = 0.5
"""Of the text's size, however deep a part lies."""
_BETWEEN_LINES = 0.16
_EMPTY_BOX = "□"


@dataclass(frozen=True)
class _Setting:
    """Items that start at the origin, on their baseline. `up` and `down` are how far their ink reaches, in mm."""

    items: tuple[Item, ...] = ()
    width: float = 0
    up: float = 0
    down: float = 0

    def at(self, x: float, y: float) -> Group:
        return moved(self.items, x, y)


def _side_by_side(parts: Sequence[_Setting]) -> _Setting:
    items, x = [], 0.0
    for part in parts:
        items.append(part.at(x, 0))
        x += part.width
    return _Setting(tuple(items), x, max((p.up for p in parts), default=0), max((p.down for p in parts), default=0))


@dataclass(frozen=True)
class FormulaSetter:
    """For one size within a formula. `tight` leaves out the room round operators, as in a power."""

    case: TypeCase
    style: Style
    missing: list[str]
    """Collects the characters that cannot be drawn."""
    share: float = 1.0
    tight: bool = False

    def fragment(self, typed: str, formula: Formula) -> Fragment:
        """The formula as one piece of a line, which nothing can break."""
        laid, middle = self._row(formula), self._cap / 2
        reach = max(laid.up - middle, laid.down + middle, middle)
        box = Box(0, -middle - reach, max(laid.width, 0.01), 2 * reach)
        ems = box.height / self._em
        piece = self.case.picture(Group(laid.items, label="formula"), box, ems, self.style)
        is_flat = all(isinstance(part, Symbols) for part in formula)
        return piece._replace(text=typed, is_formula=True, leading=0 if is_flat else ems + _BETWEEN_LINES)

    @property
    def _em(self) -> float:
        return self.style.size * PT

    @property
    def _cap(self) -> float:
        return self.case.font(self.style).cap_height * self._em

    @property
    def _pen(self) -> float:
        return self._em * (0.03 + self.style.weight * 0.00006)

    def _smaller(self, factor: float, tight: bool) -> FormulaSetter:
        share = max(_SMALLEST, self.share * factor)
        style = self.style._replace(size=self.style.size * share / self.share)
        return replace(self, style=style, share=share, tight=tight or self.tight)

    def _row(self, formula: Formula) -> _Setting:
        parts: list[_Setting] = []
        for are_letters, alike in groupby(self._spaced(formula), lambda part: isinstance(part, Fragment)):
            some = list(alike)
            if are_letters:
                parts.append(self._letters([each for each in some if isinstance(each, Fragment)]))
            parts += [each for each in some if isinstance(each, _Setting)]
        return _side_by_side(parts)

    def _spaced(self, formula: Formula) -> Iterator[Fragment | _Setting]:
        follows_term = False
        for at, part in enumerate(formula):
            is_operator = isinstance(part, Symbols) and part.kind == "operator"
            match part:
                case Symbols(text) if text == _EMPTY_BOX:
                    yield self._empty_box()
                case Symbols(text, kind):
                    if is_operator and follows_term and not self.tight:
                        text = f" {text} " if at + 1 < len(formula) else f" {text}"
                    yield from self._pieces(text, slanted=kind == "variable")
                case Stacked():
                    yield self._fraction(part)
                case Scripted():
                    yield self._scripts(part)
                case Radical():
                    yield self._root(part)
                case Bracketed():
                    yield from self._brackets(part)
                case Accented():
                    yield self._accent(part)
            follows_term = not is_operator

    def _pieces(self, text: str, slanted: bool = False) -> tuple[Fragment, ...]:
        style, levels = self.style._replace(italic=True) if slanted else self.style, [0] * len(text)
        if has_backward_letters(text):
            from boardgen.drawing.text import direction

            levels = direction.levels([text], page=False)[0]
        pieces: tuple[Fragment, ...] = ()
        for level, alike in groupby(zip(levels, text, strict=True), lambda each: each[0]):
            some, missing = self.case.pieces("".join(character for _, character in alike), style, level)
            pieces += some
            self.missing.extend(missing)
        return pieces

    def _letters(self, line: Sequence[Fragment]) -> _Setting:
        ys = [y for piece in line for glyph in piece.glyphs for _, y in piece.font.corners(glyph.number)] or [0]
        up = self._cap * 1.3 if any(piece.picture for piece in line) else -min(ys) * self._em
        return _Setting(tuple(set_line(tuple(line), 0, 0)), width_of(line), max(up, 0), max(*ys, 0) * self._em)

    def _unseen(self, text: str, x: float, y: float) -> Run:
        """Stands for a drawn sign when the page is searched or read aloud."""
        (space,) = self._pieces(" ")
        glyphs = tuple(Glyph(space.glyphs[0].number, left, 0, "") for left in (0, 0.05))  # viewers skip a lone space
        return Run(text, space.font, glyphs, x, y, self._em, space.width, self.style.color)

    def _stroke(self, outline: Outline) -> tuple[Shape, ...]:
        line = Shape(outline, stroke=self.style.color, width=self._pen, role="mark")
        if not self.style.halo:
            return (line,)
        return line._replace(stroke=self.style.halo, width=self._pen + 2 * self.style.halo_width), line

    def _empty_box(self) -> _Setting:
        box = Box(0.1 * self._em, -self._cap * 1.08, self._cap * 1.16, self._cap * 1.16)
        items: tuple[Item, ...] = (*self._stroke(rect(box, 0.08 * self._em)), self._unseen(_EMPTY_BOX, box.x, 0))
        return _Setting(items, box.right + box.x, -box.y, box.bottom)

    def _fraction(self, part: Stacked) -> _Setting:
        inner = self._smaller(_IN_FRACTION, tight=False)
        above, below = inner._row(part.above), inner._row(part.below)
        (minus,) = self._pieces("−")
        ink = minus.font.corners(minus.glyphs[0].number)
        axis = (ink[0][1] + ink[2][1]) / 2 * self._em if ink else -self._cap / 2
        side, gap = 0.1 * self._em, 0.1 * self._em + self._pen / 2
        width = max(above.width, below.width, 0.4 * self._em) + 3 * side
        top, bottom = axis - gap - above.down, axis + gap + max(below.up, inner._cap)
        items: tuple[Item, ...] = (
            *self._stroke(polyline([(side, axis), (width - side, axis)])),
            above.at((width - above.width) / 2, top),
            self._unseen("/", width / 2, 0),
            below.at((width - below.width) / 2, bottom),
        )
        return _Setting(items, width, above.up - top, bottom + below.down)

    def _scripts(self, part: Scripted) -> _Setting:
        inner = self._smaller(_IN_SCRIPT, tight=True)
        base, power, index = self._row(part.base), inner._row(part.power), inner._row(part.index)
        rise = max(0.38 * self._em, base.up - 0.36 * self._em, power.down + 0.25 * self._em) if part.power else 0
        drop = max(0.2 * self._em, index.up - 0.3 * self._em + 0.12 * self._em * bool(part.power)) if part.index else 0
        x = base.width + 0.04 * self._em
        items: tuple[Item, ...] = (base.at(0, 0), index.at(x - 0.03 * self._em, drop), power.at(x, -rise))
        width = x + max(power.width, index.width)
        return _Setting(items, width, max(base.up, rise + power.up), max(base.down, drop + index.down))

    def _root(self, part: Radical) -> _Setting:
        em = self._em
        body, degree = self._row(part.body), self._smaller(_IN_DEGREE, tight=True)._row(part.degree)
        top, bottom = -max(body.up, self._cap) - 0.16 * em, body.down + 0.05 * em
        hook = bottom - min(0.45 * (bottom - top), 0.6 * em)
        x = max(0.06 * em, degree.width - 0.26 * em)
        start = x + 0.62 * em
        end = start + body.width + 0.06 * em
        sign = [(x, hook + 0.06 * em), (x + 0.12 * em, hook), (x + 0.3 * em, bottom), (x + 0.55 * em, top), (end, top)]
        raised = hook - 0.13 * em - degree.down
        items: tuple[Item, ...] = (
            *self._stroke(polyline(sign)),
            degree.at(x + 0.3 * em - degree.width, raised),
            self._unseen("√", x + 0.3 * em, 0),
            body.at(start, 0),
        )
        return _Setting(items, end + 0.08 * em, max(self._pen / 2 - top, degree.up - raised), bottom + self._pen / 2)

    def _brackets(self, part: Bracketed) -> Iterator[Fragment | _Setting]:
        inside = list(self._spaced(part.body))
        up = max((each.up for each in inside if isinstance(each, _Setting)), default=0)
        down = max((each.down for each in inside if isinstance(each, _Setting)), default=0)

        def grown(bracket: str) -> Sequence[Fragment | _Setting]:
            if up + down < 1.2 * self._em:
                return self._pieces(bracket)
            laid = self._letters(self._pieces(bracket))
            tall = (up + down + 0.1 * self._em) / (laid.up + laid.down or self._em)
            matrix = (1.1, 0, 0, tall, 0, down + 0.05 * self._em - laid.down * tall)
            return [
                _Setting((Group(laid.items, matrix),), 1.1 * laid.width, up + 0.05 * self._em, down + 0.05 * self._em)
            ]

        yield from (*grown(part.opening), *inside, *grown(part.closing))

    def _accent(self, part: Accented) -> _Setting:
        body, em = self._row(part.body), self._em
        y, end = -body.up - 0.16 * em, body.width - 0.04 * em
        outline = polyline([(0.06 * em, y), (end, y)])
        if part.accent == "dot":
            outline = circle((body.width / 2, y), self._pen / 2)
        elif part.accent == "arrow":
            outline += polyline([(end - 0.12 * em, y - 0.09 * em), (end, y), (end - 0.12 * em, y + 0.09 * em)])
        return replace(body, items=(*self._stroke(outline), *body.items), up=0.1 * em - y)
