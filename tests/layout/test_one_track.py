import math
import random

import pytest
import shapely

from boardgen.layout import form_of, free_space, lay_out, prefers_landscape
from boardgen.model.effects import Effects, GoTo
from boardgen.model.track import Square
from boardgen.reading.load import load
from support.layouts import A4, AREAS, faults, one_track, rectangle

FORMS = ("spiral", "grid", "winding", "ring")


@pytest.mark.parametrize("finish", ["reach", "loop"])
@pytest.mark.parametrize("form", FORMS)
def test_any_length_on_any_paper_is_sound(form, finish):
    chance = random.Random(f"{form} {finish}")
    for length in (2, 3, 10, 200, *(chance.randint(4, 120) for _ in range(5))):
        game, area = one_track(length, form, chance.randint(0, 1), finish), chance.choice(AREAS)
        assert faults(game, lay_out(game, *area, origin=(7, 11))) == [], (game.tracks[0], area)


@pytest.mark.parametrize("form", FORMS)
def test_the_longest_track_is_sound(form):
    game = one_track(1000, form, finish="loop" if form == "ring" else "reach")
    assert faults(game, lay_out(game, *A4)) == []


@pytest.mark.parametrize("length", [20, 63, 150])
@pytest.mark.parametrize("form", FORMS)
def test_squares_cover_a_good_part_of_the_page(form, length):
    layout = lay_out(one_track(length, form, 1, "loop" if form == "ring" else "reach"), *A4)
    assert length * layout.square**2 > 0.33 * A4[0] * A4[1]


@pytest.mark.parametrize("area", [A4, (186, 245)])
def test_the_spiral_runs_clockwise_inwards(area):
    track = lay_out(one_track(63, "spiral"), *area).tracks[""]
    headings = [complex(*cell.heading) for cell in track.cells.values()]
    turns = [(headings[n + 1] / headings[n]).imag for n in range(63)]
    middle = (area[0] / 2, area[1] / 2)
    assert min(turns) > -1e-9  # with y downwards, a turn to the right is positive
    assert sum(map(math.asin, turns)) > 1.5 * math.tau
    assert math.dist(track.cells[63].centre, middle) < 0.6 * math.dist(track.cells[0].centre, middle)


def test_the_goose_board_has_large_squares_a_gap_between_coils_and_a_clearing():
    layout = lay_out(load("goose"), *A4)
    cells = layout.tracks[""].cells
    shapes = [shapely.Polygon(cell.outline) for cell in cells.values()]
    assert 19 <= layout.square <= 21
    assert min(shapes[n].distance(shapes[m]) for n in range(50) for m in range(n + 10, 64)) > 3
    assert min(cells[0].size, cells[63].size) > 1.45 * layout.square
    assert shapely.Polygon(layout.clearing).contains(shapely.Point(layout.title.centre))


def test_a_hundred_squares_are_ten_rows_of_ten_that_run_to_and_fro():
    track = lay_out(one_track(100), 186, 250).tracks[""]
    x, y = ({n: round(cell.centre[axis], 6) for n, cell in track.cells.items()} for axis in (0, 1))
    assert x[1] == x[20] == x[21] == x[100] < x[10] == x[11] == x[91]
    assert y[0] > y[1] == y[10] > y[11] == y[20]
    doors = [shapely.Point(gate.point) for gate in track.exits.values()]
    assert len(track.walls) == 10
    assert shapely.MultiLineString(track.walls).distance(shapely.MultiPoint(doors)) > 5


def test_a_long_ring_folds_so_that_its_squares_stay_large():
    round_the_edge = 2 * sum(A4) / 100
    assert lay_out(one_track(100, finish="loop"), *A4).square > 1.4 * round_the_edge


def test_square_0_lies_outside_a_ring():
    track = lay_out(one_track(30, finish="loop"), *A4).tracks[""]
    assert not shapely.Polygon(track.path).intersects(shapely.Polygon(track.cells[0].outline))


@pytest.mark.parametrize("form", ["spiral", "grid"])
def test_a_loop_in_an_open_layout_has_a_way_back(form):
    track = lay_out(one_track(40, form, finish="loop"), *A4).tracks[""]
    (link,) = track.links
    assert shapely.Polygon(track.cells[40].outline).distance(shapely.Point(link[0])) < 0.01
    assert shapely.Polygon(track.cells[1].outline).distance(shapely.Point(link[-1])) < 0.01


def test_wide_squares_are_longer():
    cells = lay_out(one_track(63, "spiral"), *A4, wide={("", 11)}).tracks[""].cells
    assert shapely.Polygon(cells[11].outline).area > 1.1 * shapely.Polygon(cells[12].outline).area


def test_free_space_keeps_its_distance():
    layout = lay_out(one_track(40, "winding"), *A4)
    free = free_space(layout, gap=2)
    taken = [rectangle(layout.title), *(shapely.Polygon(cell.outline) for cell in layout.cells)]
    assert free.area > 2000
    assert min(free.distance(shape) for shape in taken) > 1.9


JUMPS = {n: Square(effects=Effects(movement=GoTo(n + 5))) for n in range(3, 50, 6)}


@pytest.mark.parametrize(
    ("game", "form"),
    [
        (one_track(63, finish="bounce"), "spiral"),
        (one_track(64), "grid"),
        (one_track(60, finish="bounce", squares=JUMPS), "grid"),
        (one_track(30), "winding"),
        (one_track(64, finish="loop"), "ring"),
        (one_track(100, "winding"), "winding"),
    ],
)
def test_the_layout_suits_the_track_unless_the_file_names_one(game, form):
    assert form_of(game, game.tracks[0]) == form
    assert prefers_landscape(game) == (form != "grid")
