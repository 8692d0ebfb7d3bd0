"""Scene items as the code of pages and forms on a reportlab canvas."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from reportlab.lib.utils import ImageReader

from boardgen.drawing.pdf import operators
from boardgen.drawing.pdf.glyph_canvas import GlyphCanvas, JpegFile
from boardgen.drawing.plane import IDENTITY
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Group, Item, Raster, Run, Shape

_Value = TypeVar("_Value")

PaintSteps = list[str | Shape | Group | Raster | Run]
"""How a page or a form was painted: code, and between it the items that need something of their file,
such as a font."""


class PdfPainter:
    """Paints the pages of one file. Each bitmap and each group with a key enters it once, as a form.

    What another file's painter has `painted` already is not worked out again: a kit's pages go into two files each.
    """

    def __init__(self, canvas: GlyphCanvas, painted: Repeats[PaintSteps]) -> None:
        self._canvas, self._painted = canvas, painted
        self._forms: Repeats[str] = Repeats()
        self._bitmap_forms: dict[str, str] = {}

    def paint(self, items: tuple[Item, ...]) -> None:
        """All of a page or of a form."""
        for step in self._painted.get(None, items, lambda: _Painting(items).steps):
            match step:
                case str():
                    self._canvas.put_code(step)
                case Shape():
                    self._see_through(step)
                case Group():
                    self._canvas.doForm(self._forms.get(step.key, step.items, partial(self._new_form, step)))
                case Raster():
                    self._raster(step)
                case Run():
                    self._canvas.draw_glyphs(step)

    def _see_through(self, shape: Shape) -> None:
        canvas, dash = self._canvas, [round(length, 3) for length in shape.dash]
        canvas.saveState()
        canvas.setDash(dash if any(dash) else [])
        canvas.setFillAlpha(round(shape.opacity, 2))
        canvas.setStrokeAlpha(round(shape.opacity, 2))
        canvas.put_code(operators.painted(shape))
        canvas.restoreState()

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
        canvas.saveState()
        canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
        canvas.doForm(self._bitmap_forms[bitmap.key])
        canvas.restoreState()


class _Painting:
    """Works out the `steps` of a page or a form, which are the same in every file."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.steps: PaintSteps = []
        self._code: list[str] = []
        """Since the last step."""
        self._settings: dict[object, object] = {}
        """What is known to be set, so that it is not written again."""
        self._items(items)
        self._end_code()

    def _end_code(self) -> None:
        if self._code:
            self.steps.append("\n".join(self._code))
            self._code.clear()

    def _leave(self, item: Item) -> None:
        """For the painter to draw at this point."""
        self._end_code()
        self.steps.append(item)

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
        if shape.stroke:
            self._pen(shape.stroke, shape.width, shape.cap, shape.join)
            if shape.join == "miter":
                self._set(operators.miter_limit, shape.miter_limit)
        if shape.fill:
            self._set(operators.fill_color, shape.fill)
        if any(shape.dash) or shape.opacity < 1:
            self._leave(shape)
        else:
            self._code.append(operators.painted(shape))

    def _group(self, group: Group) -> None:
        if not group.items or group.clip == ():
            return
        if group.transform == IDENTITY and group.clip is None:
            self._contents(group)
            return
        outer = self._settings.copy()
        self._code += operators.SAVE, operators.transform(group.transform)
        if group.clip:
            self._code.append(operators.clipped(group.clip))
        self._contents(group)
        self._code.append(operators.RESTORE)
        self._settings = outer

    def _contents(self, group: Group) -> None:
        if group.key is None:
            self._items(group.items)
        else:
            self._leave(group)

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
                place = (run.size, 0, 0, run.size, run.x + glyph.x * run.size, run.y + glyph.y * run.size)
                self._code += operators.SAVE, operators.transform(place), operators.stroked(outline), operators.RESTORE

    def _run(self, run: Run) -> None:
        self._set(operators.fill_color, run.color)
        if run.thicken:
            self._pen(run.color, run.thicken)
        self._leave(run)

    def _set(self, setting: Callable[[_Value], str], value: _Value) -> None:
        if self._settings.get(setting) != value:
            self._settings[setting] = value
            self._code.append(setting(value))

    def _pen(self, color: str, width: float, cap: str = "round", join: str = "round") -> None:
        self._set(operators.stroke_color, color)
        self._set(operators.line_width, width)
        self._set(operators.line_cap, cap)
        self._set(operators.line_join, join)
