"""A start that lies off a ring is beside its first square, on every layout and paper."""

import json
from random import Random

import pytest
import shapely

from boardgen.layout import lay_out
from support.playing import game

AREAS = [(275, 160), (390, 215), (190, 240), (280, 280)]
RING = {"finish": "loop", "start": 0, "win": "2 laps"}


def assert_beside(layout):
    for key, track in layout.tracks.items():
        start, first = (shapely.Polygon(track.cells[n].outline) for n in (0, 1))
        way = shapely.shortest_line(start, first)
        assert way.length < 0.8 * track.square, key
        assert track.cells[0].size > 0.8 * layout.square, key
        for cell in layout.cells:
            inside = shapely.Polygon(cell.outline).buffer(-0.3)
            if cell.numbers.get(key) not in (0, 1):
                assert not inside.intersects(start) and not inside.intersects(way), (key, cell.numbers)


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("layout", ["spiral", "grid", "winding", "ring"])
def test_on_one_track(layout, area):
    for length in (12, 70):
        assert_beside(lay_out(game(json.dumps(RING | {"length": length, "layout": layout})), *area))


def crossed_rings(seed):
    """Two or three rings. Now and then a first square is itself a crossing."""
    chance = Random(seed)
    lengths = {key: chance.randint(12, 26) for key in "abc"[: 2 + seed % 2]}
    free = {key: chance.sample(range(1, length + 1), 3) for key, length in lengths.items()}
    pairs = ["ab", "ab"] if len(lengths) == 2 else ["ab", "bc"]
    places = [{key: free[key].pop() for key in pair} for pair in pairs]
    tracks = {key: {"length": length} for key, length in lengths.items()}
    return game(json.dumps(RING | {"tracks": tracks, "crossings": {"X": {"at": places}}}))


@pytest.mark.parametrize("seed", range(4))
def test_on_tracks_that_cross(seed):
    assert_beside(lay_out(crossed_rings(seed), *AREAS[seed // 2 % 4]))
