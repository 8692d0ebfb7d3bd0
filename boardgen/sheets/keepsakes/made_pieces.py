"""How large a kit's pieces are once they are cut out and folded. They are measured on its sheets, as printed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import shapely

from boardgen.drawing.plane import IDENTITY, Box, Matrix
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import bounds, compose, points_along, scale_of, transformed
from boardgen.layout.geometry.surfaces import box_round, region
from boardgen.sheets.parts.cutting import LINE
from boardgen.sheets.tokens import pawns
from boardgen.sheets.tokens.throwing import dice_nets, pyramids

CARD, MOUNTED = 0.3, 0.6
"""In mm: the thickness of thin card, and of paper that is glued onto a cereal box."""
_FOLDED_UP = ("pawn", "rival", "die", "pyramid", "stick")
"""The labels of the pieces that do not lie flat."""
_LOLLY_STICK = 3.0
_SCRAP = 50.0
"""In mm². Anything smaller that the cuts close in is no piece."""


@dataclass(frozen=True, order=True)
class Solid:
    """The block that a piece fills, from its longest side to its shortest."""

    length: float
    width: float
    thickness: float
    flat: bool = False
    """Whether it stacks with its like."""

    @property
    def volume(self) -> float:
        return self.length * self.width * self.thickness


def made_pieces(tokens: Iterable[Page], cards: Iterable[Page]) -> list[Solid]:
    """Every piece on these sheets, spares included."""
    sheets = [*((page, MOUNTED) for page in tokens), *((page, CARD) for page in cards)]
    return [piece for page, thickness in sheets for piece in _on_page(page, thickness)]


def _on_page(page: Page, thickness: float) -> Iterator[Solid]:
    cuts, folds, nets = list[shapely.LineString](), list[shapely.LineString](), list[Box]()
    for item, matrix in _parts(page.items, IDENTITY):
        if isinstance(item, Shape):
            (folds if item.dash else cuts).extend(_lines(item, matrix))
        else:
            nets.append(bounds(item, matrix))
            yield _folded_up(item, nets[-1], scale_of(compose(matrix, item.transform)))
    creases = shapely.MultiLineString(folds)
    standing = shapely.union_all([region(net) for net in nets])
    for flat in shapely.get_parts(shapely.polygonize([shapely.union_all(cuts, grid_size=0.01)])):
        if flat.area > _SCRAP and not standing.contains(flat.centroid):
            size, halves = box_round(flat), 2 if creases.distance(flat.centroid) < 1 else 1
            yield _solid(size.width, size.height / halves, thickness * halves, flat=True)


def _parts(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Shape | Group, Matrix]]:
    """The pieces that are folded up, and outside them the lines to cut and to fold."""
    for item in items:
        if isinstance(item, Group) and _kind(item) not in _FOLDED_UP:
            yield from () if item.source else _parts(item.items, compose(matrix, item.transform))
        elif isinstance(item, Group) or (isinstance(item, Shape) and item.stroke == LINE):
            yield item, matrix


def _kind(item: Item) -> str:
    return (item.label or "").partition(":")[0] if isinstance(item, Group) else ""


def _lines(shape: Shape, matrix: Matrix) -> Iterator[shapely.LineString]:
    outline = transformed(shape.outline, matrix)
    starts = [index for index, step in enumerate(outline) if step[0] == "M"]
    for start, end in zip(starts, [*starts[1:], len(outline)], strict=False):
        points = points_along(outline[start:end])
        yield shapely.LineString(points + points[:1] * (outline[end - 1][0] == "Z"))


def _folded_up(piece: Group, net: Box, scale: float) -> Solid:
    if _kind(piece) == "die":
        return _solid(*[dice_nets.EDGE * scale] * 3)
    if _kind(piece) == "pyramid":
        return _solid(*(pyramids.EDGE * scale * share for share in (1, 0.87, 0.82)))
    if _kind(piece) != "stick":
        base = pawns.FLAP * scale
        return _solid(pawns.WIDTH * scale, net.height / 2 - base, base)
    if sides := [bounds(side).height * scale for side in piece.items if _kind(side) == "side"]:
        across = sum(sides) / 3  # no tube with four sides or more is wider
        return _solid(net.width, across, across)
    return _solid(net.height, bounds(piece.items[0]).width * scale, _LOLLY_STICK)


def _solid(*sides: float, flat: bool = False) -> Solid:
    length, width, thickness = sorted((round(side, 1) for side in sides), reverse=True)
    return Solid(length, width, thickness, flat)
