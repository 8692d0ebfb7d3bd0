"""What lettering asks for in a game with `maths: true`. No other game loads this folder."""

from collections.abc import Iterator

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group
from boardgen.drawing.text import breaks
from boardgen.drawing.text.lines import Fragment, Style
from boardgen.drawing.text.maths.formula_finder import Stretch, stretches
from boardgen.drawing.text.maths.formula_setter import FormulaSetter
from boardgen.drawing.text.type_case import Shaped, TypeCase
from boardgen.messages import msg
from boardgen.problems import Finding, Where
from boardgen.reading.complaints import shown

_LEGIBLE = 5
"""In points."""


class Compositor:
    def __init__(self, case: TypeCase) -> None:
        self._case = case
        self._set: dict[tuple[str, Style], Shaped] = {}
        self._places: dict[str, Where] = {}
        """Where each faulty formula was first met, for the sheets that repeat it without saying."""

    def tokens(self, text: str, style: Style, where: Where | None) -> Iterator[str | Shaped]:
        """As `breaks.tokens`, but each formula comes whole, and ready set."""
        for stretch in stretches(text):
            if stretch.formula:
                yield self._formula(stretch, style)
                continue
            if stretch.fault:
                yield (self._warning(stretch, style, where),), []
            yield from breaks.tokens(stretch.typed)

    def _formula(self, stretch: Stretch, style: Style) -> Shaped:
        key = stretch.typed, style
        if key not in self._set:
            missing: list[str] = []
            fragment = FormulaSetter(self._case, style, missing).fragment(stretch.typed, stretch.formula)
            self._set[key] = (fragment,), missing
        return self._set[key]

    def _warning(self, stretch: Stretch, style: Style, where: Where | None) -> Fragment:
        """A piece of no width, which tells the user if it gets printed."""
        typed = stretch.typed.strip("“”„«» \u00a0\u202f")  # the rule sheet quotes it
        if where and where.line:
            self._places.setdefault(typed, where)
        else:
            where = self._places.get(typed, where)
        finding = Finding(
            code="doubtful",
            severity="warning",
            message=msg(
                "The formula {typed} is printed as typed, because {fault}.", typed=shown(typed), fault=stretch.fault
            ),
            suggestion=msg("Write formulas like these: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`."),
            where=where,
        )
        return self._case.picture(Group((), finding=finding), Box(0, 0, 1, 1), 1e-6, style)


def shrunk(piece: Fragment, factor: float, scale: float, where: Where | None) -> Fragment:
    """A formula that is too large for its place, made smaller rather than broken. `scale` is that of its text."""
    assert piece.picture
    item, box = piece.picture
    if piece.style.size * scale * factor < _LEGIBLE:
        message = msg(
            "The formula {text} is printed very small, since it must stay on one line.", text=shown(piece.text)
        )
        suggestion = msg("Shorten it, or print it on a card or on larger paper.")
        finding = Finding(code="text-cut", severity="warning", message=message, suggestion=suggestion, where=where)
        item = Group((item,), finding=finding)
    sizes = piece.ems * factor, piece.picture_ems * factor, piece.leading * factor
    return piece._replace(picture=(item, box), ems=sizes[0], picture_ems=sizes[1], leading=sizes[2])
