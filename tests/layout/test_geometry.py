"""Our own quick geometry agrees with shapely's."""

import numpy as np
import pytest
import shapely

from boardgen.layout.geometry.surfaces import cells_in
from boardgen.layout.geometry.vectors import overlapping

XS, YS = np.linspace(1.01, 9.02, 37), np.linspace(2.03, 8.04, 23)


@pytest.mark.parametrize("seed", range(8))
def test_a_map_shows_the_points_on_a_surface_with_holes_that_runs_off_its_edges(seed):
    chance = np.random.default_rng(seed)
    discs = shapely.buffer(shapely.points(chance.uniform(0, 10, (14, 2))), chance.uniform(0.3, 2.5, 14))
    surface = shapely.union_all(discs[:8])
    surface = surface.difference(shapely.union_all(discs[11:]))
    assert (cells_in(surface, XS, YS) == shapely.contains_xy(surface, XS[None, :], YS[:, None])).all()


def test_nothing_lies_on_an_empty_surface_or_on_an_empty_map():
    assert cells_in(shapely.Polygon(), XS, YS).tolist() == [[False] * 37] * 23
    assert cells_in(shapely.box(0, 0, 9, 9), XS[:0], YS).shape == (23, 0)


@pytest.mark.parametrize("seed", range(4))
def test_the_sweep_finds_each_pair_of_overlapping_boxes_once(seed):
    chance = np.random.default_rng(seed)
    low = chance.integers(0, 20, (2, 60)).astype(float)
    high = low + chance.integers(1, 5, (2, 60))
    boxes = shapely.box(*low, *high)
    expected = sorted([one, other] for one, other in shapely.STRtree(boxes).query(boxes).T.tolist() if one < other)
    assert sorted(np.transpose(overlapping(low, high)).tolist()) == expected
