"""Scene items as calls on a reportlab canvas."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO  # type: ignore[attr-defined]

from boardgen.drawing.color import channels
from boardgen.drawing.pdf.glyph_canvas import GlyphCanvas, JpegFile
from boardgen.drawing.pdf.pdf_paths import pdf_path
from boardgen.drawing.plane import IDENTITY, Matrix
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Group, Item, Raster, Run, Shape
from boardgen.drawing.shapes import compose

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}

PaintSteps = list[str | Shape | Group | Raster | Run]
"""How a page or a form was painted: the canvas's code, and between it the items that need something of their file,
such as a font."""


class PdfPainter:
    """Paints the pages of one file. Each bitmap and each group with a key enters it once, as a form.

    What another file's painter has `painted` already is not worked out again: a kit's pages go into two files each.
    """

    def __init__(self, canvas: GlyphCanvas, painted: Repeats[PaintSteps]) -> None:
        self._canvas, self._painted = canvas, painted
        self._forms: Repeats[str] = Repeats()
        self._bitmap_forms: dict[str, str] = {}
        self._settings: dict[Callable[[Any], None], object] = {}
        """What the canvas is known to be set to, since it would write every setting again."""
        self._steps: PaintSteps = []

    def paint(self, items: tuple[Item, ...]) -> None:
        """All of a page or of a form."""
        opening = self._canvas.take_code()
        for step in [*opening, *self._painted.get(None, items, lambda: self._work_out(items))]:
            match step:
                case str():
                    self._canvas.put_code(step)
                case Shape():
                    self._draw_in_own_state(step)
                case Group():
                    self._canvas.doForm(self._forms.get(step.key, step.items, partial(self._new_form, step)))
                case Raster():
                    self._raster(step)
                case Run():
                    self._canvas.draw_glyphs(step)

    def _work_out(self, items: Sequence[Item]) -> PaintSteps:
        self._settings, self._steps = {}, []
        self._items(items)
        return [*self._steps, *self._canvas.take_code()]

    def _leave(self, item: Item) -> None:
        """For `paint` to draw at this point."""
        self._steps += [*self._canvas.take_code(), item]

    def _items(self, items: Sequence[Item]) -> None:
        for index, item in enumerate(items):
            if isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Raster):
                self._leave(item)
            else:
                if not (index and isinstance(items[index - 1], Run)):
                    self._halos(items, index)
                self._run(item)

    def _shape(self, shape: Shape) -> None:
        if len(shape.outline) < 2 or not (shape.fill or shape.stroke):
            return
        canvas = self._canvas
        if shape.stroke:
            self._pen(shape.stroke, shape.width, shape.cap, shape.join)
            if shape.join == "miter":
                self._set(canvas.setMiterLimit, shape.miter_limit)
        if shape.fill:
            self._set(self._fill_color, shape.fill)
        if shape.opacity < 1:
            self._leave(shape)
        elif any(shape.dash):
            self._draw_in_own_state(shape)
        else:
            self._draw_path(shape)

    def _draw_in_own_state(self, shape: Shape) -> None:
        dash = [round(length, 3) for length in shape.dash]
        with self._saved_state():
            if any(dash):
                self._canvas.setDash(dash)
            if shape.opacity < 1:
                self._canvas.setFillAlpha(round(shape.opacity, 2))
                self._canvas.setStrokeAlpha(round(shape.opacity, 2))
            self._draw_path(shape)

    def _draw_path(self, shape: Shape) -> None:
        rule = FILL_EVEN_ODD if shape.even_odd else FILL_NON_ZERO
        self._canvas.drawPath(pdf_path(shape.outline), bool(shape.stroke), bool(shape.fill), rule)

    def _group(self, group: Group) -> None:
        if not group.items or group.clip == ():
            return
        if group.transform == IDENTITY and group.clip is None:
            self._contents(group)
            return
        inner = group.items[0]
        if len(group.items) == 1 and isinstance(inner, Group) and group.key is None and group.clip is None:
            both = compose(group.transform, inner.transform)  # so that the state is saved once
            self._group(Group(inner.items, both, inner.clip, inner.key))
            return
        with self._saved_state():
            if group.transform != IDENTITY:
                self._transform(group.transform)
            if group.clip:
                self._canvas.clipPath(pdf_path(group.clip), stroke=0, fillMode=FILL_NON_ZERO)
            self._contents(group)

    def _contents(self, group: Group) -> None:
        if group.key is None:
            self._items(group.items)
        else:
            self._leave(group)

    def _new_form(self, group: Group) -> str:
        self._canvas.begin_form()
        self.paint(group.items)
        return self._canvas.end_form()

    def _raster(self, raster: Raster) -> None:
        """In a form, because `drawImage` reads all the pixels again to see whether it knows them."""
        canvas, bitmap, box = self._canvas, raster.bitmap, raster.box
        if bitmap.key not in self._bitmap_forms:
            source = JpegFile(bitmap) if bitmap.photo else ImageReader(bitmap.image)
            canvas.begin_form()
            canvas.drawImage(source, 0, 0, 1, 1, mask="auto" if bitmap.alpha else None)
            self._bitmap_forms[bitmap.key] = canvas.end_form()
        with self._saved_state():
            canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
            canvas.doForm(self._bitmap_forms[bitmap.key])

    def _halos(self, items: Sequence[Item], first: int) -> None:
        """Those of neighbouring runs go under all of them."""
        for index in range(first, len(items)):
            if not isinstance(run := items[index], Run):
                break
            if run.halo:
                self._halo(run, run.halo)

    def _halo(self, run: Run, color: str) -> None:
        """As paths, so that no word is found twice."""
        self._pen(color, (2 * run.halo_width + run.thicken) / run.size)
        for glyph in run.glyphs:
            if outline := run.font.outline(glyph.number):
                with self._saved_state():
                    self._transform((run.size, 0, 0, run.size, run.x + glyph.x * run.size, run.y + glyph.y * run.size))
                    self._canvas.drawPath(pdf_path(outline))

    def _run(self, run: Run) -> None:
        self._set(self._fill_color, run.color)
        if run.thicken:
            self._pen(run.color, run.thicken)
        self._leave(run)

    @contextmanager
    def _saved_state(self) -> Iterator[None]:
        outer = dict(self._settings)
        self._canvas.saveState()
        yield
        self._canvas.restoreState()
        self._settings = outer

    def _transform(self, matrix: Matrix) -> None:
        a, b, c, d, x, y = matrix
        digits = 2 if matrix[:4] == IDENTITY[:4] else 3  # most groups are only moved, and 0.01 mm keeps files small
        self._canvas.transform(a, b, c, d, round(x, digits), round(y, digits))

    def _set(self, setter: Callable[[Any], None], value: object) -> None:
        if self._settings.get(setter) != value:
            self._settings[setter] = value
            setter(value)

    def _pen(self, color: str, width: float, cap: str = "round", join: str = "round") -> None:
        self._set(self._stroke_color, color)
        self._set(self._canvas.setLineWidth, round(width, 4))
        self._set(self._canvas.setLineCap, _CAPS[cap])
        self._set(self._canvas.setLineJoin, _JOINS[join])

    def _fill_color(self, color: str) -> None:
        _set_color(color, self._canvas.setFillGray, self._canvas.setFillColorRGB)

    def _stroke_color(self, color: str) -> None:
        _set_color(color, self._canvas.setStrokeGray, self._canvas.setStrokeColorRGB)


def _set_color(color: str, as_grey: Callable[[float], None], as_rgb: Callable[[float, float, float], None]) -> None:
    """Greys are given as such, so that a printer uses black ink alone for them."""
    red, green, blue = _short_channels(color)
    if red == green == blue:
        as_grey(red)
    else:
        as_rgb(red, green, blue)


@lru_cache(maxsize=1024)
def _short_channels(color: str) -> list[float]:
    return [round(each, 3) for each in channels(color)]
