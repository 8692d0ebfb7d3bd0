"""Boards with shared squares: the well-known ones are as everybody knows them, and any other is sound."""

import math
import random
from itertools import pairwise

import pytest
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout.corners.corner_layout import lay_out_corners
from boardgen.pipeline.read import read_game

AREA = Box(10, 10, 260, 240)


def laid(tmp_path, text):
    (path := tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    return lay_out_corners(read_game(path), AREA)


def grid(layout, corner, squares):
    """The column and row of each square, counted from the top left of all tiles."""
    points = [point for cell in layout.tiles.values() for point in cell.outline]
    left, top = min(x for x, _ in points), min(y for _, y in points)
    centres = (layout.corners[corner].cells[n].centre for n in squares)
    return [(int((x - left) / layout.square), int((y - top) / layout.square)) for x, y in centres]


def test_ur_has_three_lanes_with_a_waist(tmp_path):
    layout = laid(tmp_path, "extends: ur")
    for corner, row in enumerate((2, 0)):
        own, middle = [(x, row) for x in (3, 2, 1, 0)], [(x, 1) for x in range(8)]
        assert grid(layout, corner, range(1, 15)) == [*own, *middle, (7, row), (6, row)]
    assert len(layout.tiles) == 20
    assert [len(camp.spots) for camp in layout.camps] == [7] * 4


def test_ludo_is_the_cross_of_fifteen_by_fifteen(tmp_path):
    layout = laid(tmp_path, "extends: ludo")
    squares = (1, 5, 6, 11, 13, 14, 51, 52, 56)
    assert grid(layout, 0, squares) == [(1, 6), (5, 6), (6, 5), (6, 0), (8, 0), (8, 1), (0, 7), (1, 7), (5, 7)]
    assert [grid(layout, corner, [1])[0] for corner in range(4)] == [(1, 6), (8, 1), (13, 8), (6, 13)]


def test_a_ring_of_forty_is_the_cross_of_eleven_by_eleven(tmp_path):
    text = "players: 4\nlength: 44\npieces_each: 4\nshared: {squares: 1-40, ring: 40}\nhome: 41-44"
    assert grid(laid(tmp_path, text), 0, (1, 5, 9, 40, 41, 44)) == [(0, 4), (4, 4), (4, 0), (0, 5), (1, 5), (4, 5)]


def any_board(seed):
    chance = random.Random(seed)
    corners, pieces, start = 2 + seed % 5, chance.choice((1, 2, 4, 7, 12)), chance.choice((0, 0, 1))
    first = 1 + chance.choice((0, 0, 1, 2, 5))
    if seed % 3:
        ring = corners * chance.randint(2, 17)
        last = first - 1 + ring - chance.choice((0, 1, chance.randrange(ring)))
        shared = f"{{squares: {first}-{last}, ring: {ring}}}"
    else:
        last = first + chance.randint(1, 30)
        shared = f"{first}-{last}" if chance.random() < 0.7 else f"[{first}-{last}, {last + 3}-{(last := last + 5)}]"
    length = max(4, last + chance.choice((0, 1, 3, 6, 13)))
    home = f"home: {length - pieces + 1}-{length}" if 1 < pieces <= length - last and chance.random() < 0.6 else ""
    return f"players: {corners}\nstart: {start}\nlength: {length}\npieces_each: {pieces}\nshared: {shared}\n{home}"


@pytest.mark.parametrize("seed", range(45))
def test_nothing_overlaps_and_each_step_leads_next_door(tmp_path, seed):
    layout = laid(tmp_path, text := any_board(seed))
    side = layout.square
    outlines = [cell.outline for cell in layout.tiles.values()] + [camp.outline for camp in layout.camps]
    shapes = [shapely.Polygon(each) for each in (*outlines, *(outline for _, outline in layout.blanks))]
    assert sum(shape.area for shape in shapes) - shapely.union_all(shapes).area < 0.01 * side**2, text
    assert shapely.box(AREA.x, layout.title.bottom, AREA.right, AREA.bottom).contains(shapely.union_all(shapes)), text
    assert min(cell.size for cell in layout.tiles.values() if cell.kind == "square") > 0.9 * side, text
    for corner in layout.corners:
        tiles = [cell for cell in corner.cells.values() if cell.shape == "tile"]
        for one, other in pairwise(tiles):
            gate = corner.exits[next(n for n, cell in corner.cells.items() if cell is one)]
            is_linked = any(math.dist(link[-1], gate.point) < 1e-6 for link in corner.links)
            assert is_linked or shapely.Polygon(one.outline).distance(shapely.Polygon(other.outline)) < 0.2 * side, text
    for camp in layout.camps:
        room = shapely.Polygon(camp.outline).buffer(-0.45 * camp.pitch)
        assert all(room.contains(shapely.Point(spot)) for spot in camp.spots), text
        assert all(math.dist(*pair) > 0.99 * camp.pitch for pair in pairwise(camp.spots)), text
