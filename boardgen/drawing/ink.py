"""Printing a page with less ink, by the role of each shape."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from boardgen.drawing.color import BLACK, WHITE, contrast, darkness, luminance, mix
from boardgen.drawing.plane import IDENTITY, Box, Matrix, Point
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Group, Ink, Item, Page, Raster, Run, Shape
from boardgen.drawing.shapes import apply, bounds, compose, points_along, scale_of

_WIDEST_LINE = 2.5
"""In mm. A wider stroke is really an area, such as a road."""
_BADGE_PARTS = 12
"""Shared art with more parts than this is a whole sheet or piece, on which nothing light is set afterwards."""


def _is_light(color: str) -> bool:
    """Whether it would be hard to see on bare paper."""
    return luminance(color) > 0.6


class _Layer:
    def __init__(self, shape: Shape, matrix: Matrix) -> None:
        self.shape, self.matrix = shape, matrix

    @cached_property
    def box(self) -> Box:
        return bounds(self.shape, self.matrix)

    def covers(self, point: Point) -> bool:
        x, y = point
        if not (self.box.x < x < self.box.right and self.box.y < y < self.box.bottom):
            return False
        corners = [apply(self.matrix, corner) for corner in points_along(self.shape.outline)]
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        crossed = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0) for (x0, y0), (x1, y1) in sides
        )
        return crossed % 2 == 1


class _Ground:
    """What has been painted so far, as far as it decides whether something light can be seen."""

    def __init__(self, dark: bool) -> None:
        self.dark = dark
        self.matters = False
        """Whether anything has depended on what lies under all of it."""
        self.layers: list[_Layer] = []
        self._dark_layers: list[int] = []

    def add(self, shape: Shape, matrix: Matrix) -> None:
        if shape.fill and shape.opacity > 0.5:
            if luminance(shape.fill) < 0.3:
                self._dark_layers.append(len(self.layers))
            if self._dark_layers or self.dark:
                self.layers.append(_Layer(shape, matrix))

    def is_dark_under(self, item: Item, matrix: Matrix) -> bool:
        if not self.layers:
            self.matters = True
            return self.dark
        point = bounds(item, matrix).centre
        top = next((index for index in reversed(self._dark_layers) if self.layers[index].covers(point)), -1)
        self.matters |= top < 0
        return (top >= 0 or self.dark) and not any(layer.covers(point) for layer in self.layers[top + 1 :])


class Inker:
    """Turns pages to one ink. Art that they share is still shared afterwards."""

    def __init__(self, ink: Ink) -> None:
        self._ink = ink
        self._repeats: Repeats[tuple[tuple[Item, ...], _Ground]] = Repeats()

    def page(self, page: Page) -> Page:
        if self._ink == "color":
            return page
        return page._replace(items=tuple(self._items(page.items, IDENTITY, _Ground(dark=False), picture=False)))

    def _shared(self, key: str, items: tuple[Item, ...], picture: bool, dark: bool) -> tuple[tuple[Item, ...], _Ground]:
        def make() -> tuple[tuple[Item, ...], _Ground]:
            ground = _Ground(dark)
            return tuple(self._items(items, IDENTITY, ground, picture)), ground

        return self._repeats.get((key, picture, dark), items, make)

    def _items(self, items: Sequence[Item], matrix: Matrix, ground: _Ground, picture: bool) -> Iterator[Item]:
        for index, item in enumerate(items):
            if isinstance(item, Run):
                yield self._run(item, matrix, ground)
            elif isinstance(item, Raster):
                yield item._replace(bitmap=item.bitmap.lightened if self._ink == "saver" else item.bitmap.traced)
            elif item.role == "backdrop":
                continue
            elif isinstance(item, Group):
                yield self._group(item, matrix, ground, picture)
            elif self._ink == "saver":
                yield (shape := self._lightened(item, matrix, ground, picture))
                ground.add(shape, matrix)
            else:
                for shape in self._outlined(item, _partner(items, index), matrix, ground, picture):
                    yield shape
                    ground.add(shape, matrix)

    def _group(self, group: Group, matrix: Matrix, ground: _Ground, picture: bool) -> Group:
        inner = compose(matrix, group.transform)
        picture = picture or group.source is not None
        if group.key is None:
            return group._replace(items=tuple(self._items(group.items, inner, ground, picture)))
        items, painted = self._shared(group.key, group.items, picture, dark=False)
        if not picture and painted.matters and ground.is_dark_under(group, matrix):
            items, painted = self._shared(group.key, group.items, picture, dark=True)
        if not picture and len(painted.layers) <= _BADGE_PARTS:
            for layer in painted.layers:
                ground.add(layer.shape, compose(inner, layer.matrix))
        return group._replace(items=items)

    def _run(self, run: Run, matrix: Matrix, ground: _Ground) -> Run:
        if run.halo and luminance(run.halo) < luminance(run.color):  # outlined letters need no ground
            if self._ink == "outline":
                return run._replace(color=WHITE, halo=BLACK) if run.size > 5 else run._replace(color=BLACK, halo=WHITE)
            return run if contrast(run.halo, WHITE) >= 3 else run._replace(halo=_darkened(run.halo))
        if contrast(run.color, WHITE) < 3 and ground.is_dark_under(run, matrix):
            return run._replace(color=WHITE, halo=None) if self._ink == "outline" else run
        return run._replace(color=BLACK if self._ink == "outline" else _darkened(run.color), halo=run.halo and WHITE)

    def _lightened(self, shape: Shape, matrix: Matrix, ground: _Ground, picture: bool) -> Shape:
        fill, stroke = shape.fill, shape.stroke
        if picture:
            return (
                shape._replace(fill=mix(fill, WHITE, 0.2 + 0.35 * darkness(fill)))
                if fill and shape.role == "area"
                else shape
            )
        if shape.role == "mark":
            colors = [color for color in (fill, stroke) if color]
            if all(map(_is_light, colors)) and not ground.is_dark_under(shape, matrix):
                return shape._replace(fill=fill and _darkened(fill), stroke=stroke and _darkened(stroke))
            return shape
        if stroke and shape.width * scale_of(matrix) > _WIDEST_LINE:
            stroke = _tint(stroke)
        return shape._replace(fill=fill and _tint(fill), stroke=stroke)

    def _outlined(
        self, shape: Shape, partner: Shape | None, matrix: Matrix, ground: _Ground, picture: bool
    ) -> Iterator[Shape]:
        fill, stroke = shape.fill, shape.stroke
        if shape.opacity < 0.5 and not (stroke and shape.role == "mark"):
            return  # a tint or a sheen
        shape = shape._replace(opacity=1) if shape.opacity < 1 else shape
        line = stroke and BLACK
        if stroke and partner and partner.stroke and luminance(stroke) > luminance(partner.stroke):
            line = WHITE  # the casing round a line, or the inside of a hollow one
        if shape.role == "mark":
            if fill and stroke and contrast(fill, stroke) > 2 and _is_light(max(fill, stroke, key=luminance)):
                yield shape._replace(
                    fill=WHITE if _is_light(fill) else BLACK, stroke=BLACK if _is_light(fill) else WHITE
                )
            elif _is_light(fill or stroke or BLACK) and ground.is_dark_under(shape, matrix):
                yield shape._replace(fill=fill and WHITE, stroke=stroke and WHITE)
            else:
                yield shape._replace(fill=fill and BLACK, stroke=line)
        elif not stroke and shape.edge:
            yield shape._replace(fill=WHITE, stroke=BLACK, width=shape.edge, join="round")
        elif line == BLACK and not (picture or partner) and shape.width * scale_of(matrix) > _WIDEST_LINE:
            yield shape._replace(fill=fill and WHITE, stroke=BLACK)
            yield shape._replace(fill=None, stroke=WHITE, width=shape.width - 0.7 / scale_of(matrix))
        else:
            width = shape.width if partner else _finer(shape.width, None if picture else scale_of(matrix))
            yield shape._replace(fill=fill and WHITE, stroke=line, width=width)


def _partner(items: Sequence[Item], index: int) -> Shape | None:
    """The shape just before or after this one that strokes the same outline at another width."""
    shape = items[index]
    if isinstance(shape, Shape) and shape.stroke:
        for other in (*items[max(0, index - 1) : index], *items[index + 1 : index + 2]):
            same = isinstance(other, Shape) and other.stroke and other.outline == shape.outline
            if same and isinstance(other, Shape) and other.width != shape.width and other.role != "backdrop":
                return other
    return None


def _finer(width: float, scale: float | None) -> float:
    """Black looks heavier than the colour that it replaces. A line that is fine already must survive a photocopier."""
    return max(0.75 * width, min(width, 0.2 / scale)) if scale else 0.8 * width


def _tint(color: str) -> str:
    """A pale shade of the same hue. Darker colours stay darker, so that kinds of square can still be told apart."""
    depth = darkness(color)
    return mix(color, WHITE, 1 - 0.5 / (1 + 1.5 * depth))


def _darkened(color: str) -> str:
    """The colour, dark enough to read on a pale tint."""
    if contrast(color, WHITE) >= 3.5:
        return color
    return "#222222" if luminance(color) > 0.8 else mix(color, BLACK, 1 - 0.35 / (1 - darkness(color)))
