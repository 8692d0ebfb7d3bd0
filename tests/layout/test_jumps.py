import random
from itertools import combinations

import pytest
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout import lay_out, route_jumps
from boardgen.layout.jumps.routing import clear_spot
from boardgen.layout.placement import Jump
from boardgen.reading.load import load
from support.layouts import A4, one_track, rectangle


def body(route):
    return shapely.LineString(route.line).buffer(route.jump.width / 2 * 0.97)


def middles(layout):
    across, down = 0.44 * layout.square, 0.32 * layout.square
    return [Box(cell.centre[0] - across / 2, cell.centre[1] - down / 2, across, down) for cell in layout.cells]


def joins_its_squares(layout, route):
    cells = layout.tracks[route.jump.track].cells
    ends = ((route.jump.origin, route.line[0]), (route.jump.target, route.line[-1]))
    return all(shapely.Polygon(cells[number].outline).contains(shapely.Point(end)) for number, end in ends)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("form", ["spiral", "grid", "winding", "ring"])
def test_arrows_join_their_squares_and_hide_no_number(form, seed):
    chance = random.Random(f"{form} {seed}")
    length = chance.randint(20, 100)
    layout = lay_out(one_track(length, form), *A4)
    ends = chance.sample(range(length + 1), 10)
    jumps = [Jump(origin=a, target=b, width=layout.square / 12) for a, b in zip(ends[:5], ends[5:], strict=True)]
    routes = route_jumps(layout, jumps, middles(layout))
    numbers = shapely.union_all([rectangle(box) for box in middles(layout)])
    assert [route.jump for route in routes] == jumps
    for route in routes:
        assert route.clear
        assert joins_its_squares(layout, route)
        assert not body(route).intersects(numbers)
        assert rectangle(layout.area).contains(shapely.LineString(route.line))


def test_a_short_arrow_on_a_spiral_keeps_off_the_squares_between():
    layout = lay_out(one_track(63, "spiral"), *A4)
    (route,) = route_jumps(layout, [Jump(origin=6, target=12)], middles(layout))
    passed = [n for n, cell in layout.tracks[""].cells.items() if shapely.Polygon(cell.outline).intersects(body(route))]
    assert set(passed) <= {6, 7, 11, 12}


def test_arrows_there_and_back_share_one_line():
    layout = lay_out(one_track(63, "spiral"), *A4)
    there, back = route_jumps(layout, [Jump(origin=6, target=12), Jump(origin=12, target=6)], middles(layout))
    assert there.line[0] == back.line[0]
    for route in (there, back):
        assert shapely.Polygon(layout.tracks[""].cells[route.jump.target].outline).contains(
            shapely.Point(route.line[-1])
        )


def test_arrows_that_need_not_cross_do_not():
    layout = lay_out(one_track(40, "winding"), *A4)
    routes = route_jumps(layout, [Jump(origin=2, target=7), Jump(origin=4, target=9)], middles(layout))
    assert not any(body(one).intersects(body(other)) for one, other in combinations(routes, 2))


def test_a_jump_onto_its_own_square_has_no_route():
    assert route_jumps(lay_out(one_track(20), *A4), [Jump(origin=5, target=5)], []) == ()


def test_ladders_are_straight_snakes_wriggle_and_every_number_finds_a_free_corner():
    game = load("snakes-and-ladders")
    layout = lay_out(game, 186, 250)
    targets = {
        n: game.tracks[0].destination(square.effects.movement, n) for n, square in game.tracks[0].squares.items()
    }
    jumps = [Jump(origin=a, target=b, style="ladder" if b > a else "snake", width=4.5) for a, b in targets.items()]
    corners = [Box(cell.content.x + 1, cell.content.y + 1, 5.5, 3.5) for cell in layout.cells]
    routes = route_jumps(layout, jumps, corners)
    for route in routes:
        winding = shapely.LineString(route.line).length / shapely.LineString([route.line[0], route.line[-1]]).length
        assert winding < 1.001 if route.jump.style == "ladder" else winding > 1.04
        assert joins_its_squares(layout, route)
    drawn = shapely.union_all([body(route) for route in routes])
    for cell, corner in zip(layout.cells, corners, strict=True):
        spot = clear_spot(cell, corner, routes)
        assert not rectangle(spot).intersects(drawn), cell.numbers
        assert shapely.Polygon(cell.outline).contains(rectangle(spot))
        assert spot == corner or rectangle(corner).distance(drawn) < 0.2
