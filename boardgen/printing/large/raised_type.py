"""Lettering that sets nothing below a given size, wherever there is room for that."""

from typing import Literal

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group
from boardgen.drawing.text.lettering import Fitted, Lettering, Phrase, Style, TextBlock, Words
from boardgen.drawing.text.lines import Align
from boardgen.problems import Where
from boardgen.sheets.type_sizes import smallest_type

_NEARLY = 0.85


class RaisedLettering(Lettering):
    def __init__(self, usual: Lettering, least: float) -> None:
        """It shares the fonts of `usual`, and its list of missing characters. `least` is in points."""
        vars(self).update(vars(usual))
        self._usual, self._least = usual, least

    def cap_height(self, style: Style) -> float:
        return self._usual.cap_height(self._style(style))

    def width(self, text: Words, style: Style) -> float:
        return self._usual.width(*self._raised(text, style)[:2])

    def line(
        self, text: Words, x: float, baseline: float, style: Style, align: Align = "left", where: Where | None = None
    ) -> Group:
        text, style, _ = self._raised(text, style)
        return self._usual.line(text, x, baseline, style, align, where)

    def block(
        self,
        text: Words,
        width: float,
        style: Style,
        align: Align = "left",
        leading: float = 1.25,
        where: Where | None = None,
    ) -> TextBlock:
        text, style, _ = self._raised(text, style)
        return self._usual.block(text, width, style, align, leading, where)

    def fit(
        self,
        text: Words,
        box: Box,
        style: Style,
        min_size: float = 6,
        align: Align = "centre",
        valign: Literal["top", "centre", "middle", "bottom"] = "centre",
        leading: float = 1.15,
        where: Where | None = None,
    ) -> Fitted:
        """A low box grows to hold one line. Text that nearly fits comes out a little small, for the `Magnifier`."""
        spans, raised, least = self._raised(text, style)
        least = max(min_size, least)
        room = box.inset(0, min(0, box.height - least * PT * leading - 0.01) / 2)
        fitted = self._usual.fit(spans, room, raised, least, align, valign, leading, where)
        if fitted.fits and not fitted.broken:
            return fitted
        smaller = self._usual.fit(spans, room, raised, min_size, align, valign, leading, where)
        return fitted if smaller.size < _NEARLY * least else smaller

    def _style(self, style: Style) -> Style:
        return style if style.size >= self._least else style._replace(size=self._least)

    def _raised(self, text: Words, style: Style) -> tuple[Words, Style, float]:
        """The text and its style with even a power or a root's index large enough, and how far that may shrink."""
        style = self._style(style)
        spans = [Phrase(text)] if isinstance(text, str) else list(text)
        spans = [span._replace(style=span.style and self._style(span.style)) for span in spans]
        written = self._usual.line([span for span in spans if not span.item], 0, 0, style)
        share = self._least / min(smallest_type([written]), style.size)
        if share > 1.0001:
            spans = [span._replace(style=span.style and _times(span.style, share)) for span in spans]
            style, share = _times(style, share), 1
        return text if isinstance(text, str) else spans, style, style.size * min(1, share)


def _times(style: Style, factor: float) -> Style:
    return style._replace(size=style.size * factor)
