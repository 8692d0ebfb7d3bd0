import math

import pytest

from boardgen.drawing.color import contrast, mix, readable_on
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Shape
from boardgen.drawing.shapes import bounds, circle, moved, points_along, polyline, rect, smooth
from boardgen.drawing.text.lettering import Lettering, Style
from support.pages import inked, page_of, pixels


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#fff") == pytest.approx(4.54, abs=0.01)
    assert readable_on("#000080") == "#ffffff"
    assert readable_on("#ffff00") == "#000000"


def test_mix():
    assert mix("#ff0000", "#0000ff", 0.2) == "#cc0033"


def test_a_circle_is_round():
    assert all(math.dist(point, (3, 4)) == pytest.approx(10, abs=0.01) for point in points_along(circle((3, 4), 10)))


@pytest.mark.parametrize("closed", [False, True])
def test_a_smooth_curve_goes_through_its_points(closed):
    points = [(0, 0), (10, 1), (10, 1), (11, 20), (0, 9)]
    ends = [step[-2:] for step in smooth(points, closed) if step[0] != "Z"]
    assert ends == points + points[:1] * closed


def test_moving_turns_clockwise_about_the_origin():
    line = Shape(polyline([(0, 0), (10, 0)]), stroke="#000000", width=1)
    assert bounds(moved(line, 5, 5, scale=2, turn=90)) == pytest.approx((4, 4, 2, 22))


@pytest.mark.parametrize(
    "item",
    [
        Lettering().line("Égy ❤️", 5, 20, Style(size=24, halo="#ff0000", halo_width=1)),
        Group((Shape(circle((20, 20), 15), "#000000"),), clip=rect(Box(0, 10, 20, 50))),
    ],
)
def test_bounds_are_where_the_ink_is(item):
    box = bounds(item)
    assert inked(pixels(page_of(item))) == pytest.approx((box.x, box.y, box.right, box.bottom), abs=0.9)
