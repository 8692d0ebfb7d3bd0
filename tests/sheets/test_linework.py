"""The lines of pictures at any size."""

import pytest

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Shape
from boardgen.drawing.shapes import scale_of, walk
from boardgen.sheets.context import make_context
from support.boards import game_from


def shapes(tmp_path, icon, side, ink="color"):
    ctx = make_context(game_from(tmp_path, f"length: 10\ncentre: {icon}"), ink=ink)
    art = ctx.icon(ctx.theme.centre, Box(0, 0, side, side))
    return [(item, scale_of(matrix)) for item, matrix in walk(art) if isinstance(item, Shape)]


def line(*args):
    return max(shape.width * scale for shape, scale in shapes(*args) if shape.stroke)


@pytest.mark.parametrize("side", [12, 30, 70])
def test_emoji_and_our_own_drawings_have_the_same_line(tmp_path, side):
    assert line(tmp_path, "🎂", side) == pytest.approx(line(tmp_path, "owl", side), rel=0.05)


def test_a_large_picture_has_no_heavy_line_and_a_small_one_survives_a_photocopier(tmp_path):
    assert line(tmp_path, "owl", 70) < 1
    assert line(tmp_path, "owl", 9, "outline") > 0.3


def test_an_emoji_is_drawn_in_the_ink_of_the_theme_but_a_flag_keeps_its_black(tmp_path):
    assert {shape.stroke for shape, _ in shapes(tmp_path, "🎂", 12)} - {None} == {"#4a3226"}
    assert "#4a3226" not in {color for shape, _ in shapes(tmp_path, "🇩🇪", 12) for color in (shape.fill, shape.stroke)}
