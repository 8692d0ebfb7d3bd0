import math
import random
from itertools import pairwise

import pytest
import shapely

from boardgen.layout import lay_out
from boardgen.reading.load import load
from support.layouts import A4, AREAS, crossing_tracks, faults

SIX = [(4, 10), (8, 14), (12, 24), (16, 28), (20, 38), (24, 42)]


def unexplained_meetings(layout):
    """Points where two centre lines, or two stretches of one, meet away from any crossing or bridge."""
    paths = [shapely.LineString(track.path) for track in layout.tracks.values()]
    ends = [point for piece in shapely.get_parts(shapely.union_all(paths)) for point in piece.boundary.geoms]
    meetings = [point for point in ends if sum(point.equals(other) for other in ends) > 2]
    explained = [shapely.Polygon(cell.outline) for cell in layout.cells if cell.kind == "crossing"]
    explained += [shapely.LineString(bridge.line).buffer(bridge.width / 2) for bridge in layout.bridges]
    return [point for point in meetings if not any(shape.contains(point) for shape in explained)]


@pytest.mark.parametrize("area", [A4, (255, 171)], ids=["a4", "letter"])
@pytest.mark.parametrize("name", ["ducats", "six crossings"])
def test_two_rings_lie_flat_with_squares_of_15_mm(name, area):
    game = load(name) if name == "ducats" else crossing_tracks((24, 42), SIX)
    layout = lay_out(game, *area)
    assert faults(game, layout) == []
    assert layout.square >= 15
    assert layout.bridges == ()
    assert unexplained_meetings(layout) == []
    assert min(layout.store.width, layout.store.height) >= 20
    assert {track.style for track in layout.tracks.values()} == {"band", "stones"}


def test_a_crossing_is_one_cell_that_each_track_leaves_its_own_way():
    layout = lay_out(crossing_tracks((24, 42), SIX), *A4)
    ring, winding = layout.tracks["a"], layout.tracks["b"]
    inside = shapely.Polygon(ring.path).contains
    for a, b in SIX:
        assert ring.cells[a] is winding.cells[b]
        assert ring.cells[a].numbers == {"a": a, "b": b}
        assert ring.cells[a].size > 1.3 * layout.square
        assert math.dist(ring.exits[a].point, winding.exits[b].point) > 0.6 * layout.square
        before, after = (shapely.Point(winding.cells[n].centre) for n in (b - 1, b % 42 + 1))
        assert inside(before) != inside(after)


def test_an_odd_number_of_crossings_takes_one_bridge_between_squares():
    game = crossing_tracks((24, 42), SIX[1:])
    layout = lay_out(game, *A4)
    (bridge,) = layout.bridges
    deck = shapely.LineString(bridge.line).buffer(bridge.width / 2, cap_style="flat")
    assert faults(game, layout) == []
    assert (bridge.over, bridge.under) == ("b", "a")
    assert sum(deck.intersection(shapely.Polygon(cell.outline)).area for cell in layout.cells) < 1


@pytest.mark.parametrize(
    "game",
    [
        crossing_tracks((24, 42), [(4, 14), (8, 10), (12, 24), (16, 38), (20, 28), (24, 42)]),
        crossing_tracks((24, 42), [(24, 42)], start=0),
        crossing_tracks((20, 30, 26), [(5, 8, None), (10, None, 12), (15, 22, None), (20, 30, 26), (None, 15, 6)]),
        crossing_tracks((20, 25, 30), [(7, 9, None), (14, None, 20), (20, 25, 30)], "reach", 0),
        crossing_tracks((30, 30), [(0, 0), (15, 15), (30, 30)], "reach", 0),
        crossing_tracks((20, 25, 30), [], "reach", 0),
        crossing_tracks((16, 24, 12), [(8, 12, None), (16, 24, None)]),
    ],
    ids=["other order", "one crossing", "three rings", "three races", "shared ends", "no crossings", "one apart"],
)
def test_awkward_boards_are_sound(game):
    layout = lay_out(game, *A4)
    assert faults(game, layout) == []
    assert unexplained_meetings(layout) == []
    assert layout.square > 10


@pytest.mark.parametrize("seed", range(4))
def test_random_crossings_are_sound(seed):
    chance = random.Random(seed)
    lengths = [chance.randint(2, 40) for _ in range(chance.choice([2, 2, 3]))]
    count = chance.randint(1, min(6, *lengths))
    places = list(zip(*(chance.sample(range(1, length + 1), count) for length in lengths), strict=True))
    game = crossing_tracks(lengths, places, chance.choice(["loop", "reach"]), chance.randint(0, 1))
    assert faults(game, lay_out(game, *chance.choice(AREAS))) == []


def test_the_same_game_gives_the_same_board():
    game = crossing_tracks((12, 20), [(6, 12), (12, 20)])
    assert lay_out(game, *A4) == lay_out(game, *A4)


def test_the_stones_between_two_crossings_are_evenly_spaced():
    layout = lay_out(load("ducats"), *A4)
    cells = layout.tracks["brown"].cells
    crossings = [number for number, cell in cells.items() if cell.kind == "crossing"]
    for first, last in pairwise(crossings):
        leg = [cells[number] for number in range(first, last + 1)]
        gaps = [math.dist(a.centre, b.centre) - (a.size + b.size) / 2 for a, b in pairwise(leg)]
        assert max(gaps) - min(gaps) < 0.2 * layout.square
