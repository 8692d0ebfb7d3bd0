"""Tracks that follow a shape or a line, a grid's columns and the title's place."""

import math
import string
from dataclasses import replace
from itertools import pairwise

import pytest
import shapely

from boardgen.drawing.plane import Box
from boardgen.layout import lay_out, prefers_landscape
from boardgen.layout.figures.following import following
from boardgen.layout.figures.stencil import stencil_of
from boardgen.model.figure import TITLE_PLACES, Figure
from boardgen.model.game import Looks
from boardgen.problems import GameError
from support.layouts import A4, faults, one_track, rectangle

UPRIGHT = (186, 245)


def laid(figure, length=30, area=UPRIGHT, **keys):
    game = one_track(length, Figure(name=figure) if isinstance(figure, str) else figure, **keys)
    return game, lay_out(game, *area)


def body(layout):
    outer, *holes = sorted(map(shapely.Polygon, layout.tracks[""].silhouette.edges), key=lambda each: -each.area)
    return outer, holes


def bare_steps(layout):
    """The pairs of squares that follow each other and do not touch."""
    cells = [shapely.Polygon(cell.outline) for cell in layout.cells]
    return [(a, b) for a, b in pairwise(cells) if a.distance(b) > layout.square / 20]


@pytest.mark.parametrize(
    ("name", "length", "finish"),
    [("heart", 63, "reach"), ("tree", 20, "reach"), ("star", 30, "loop"), ("S", 40, "loop")],
)
def test_a_shape_has_even_squares_that_a_pawn_can_stand_on(name, length, finish):
    game, layout = laid(name, length, finish=finish, start=1)
    assert faults(game, layout) == []
    assert layout.square > 14
    assert all(body(layout)[0].contains(shapely.Polygon(cell.outline)) for cell in layout.cells)


@pytest.mark.parametrize("character", "345689BGS")
def test_a_character_keeps_its_holes_and_its_mouths(character):
    game = one_track(30, Figure(name=character))
    track = following(game, game.tracks[0], Box(0, 0, 186, 210), None, (), False)
    assert len(track.silhouette.edges) - 1 == (character in "0469ADOPQR") + 2 * (character in "8B")
    assert track.square > 14


def test_every_digit_and_capital_has_a_line_of_full_height():
    for character in string.digits + string.ascii_uppercase:
        [skeleton] = stencil_of(Figure(name=character)).glyphs
        assert skeleton.lines.bounds[1::2] == pytest.approx((0, 100), abs=2.5)


def test_a_six_has_its_hole_below_and_its_start_at_the_top():
    _, layout = laid("6", 40)
    outer, [hole] = body(layout)
    assert hole.centroid.y > outer.centroid.y > layout.cells[0].centre[1]
    assert not rectangle(layout.title).intersects(outer)


def test_an_eight_passes_under_a_bridge_that_hides_no_square():
    _, layout = laid("eight", 24, A4)
    [bridge], [(before, after)] = layout.bridges, bare_steps(layout)
    assert shapely.LineString([before.centroid, after.centroid]).crosses(shapely.LineString(bridge.line))
    deck = shapely.LineString(bridge.line).buffer(bridge.width / 2, cap_style="flat")
    assert not deck.intersects(before) and not deck.intersects(after)


def test_a_footbridge_leads_from_one_digit_to_the_next():
    _, layout = laid("10", 20, A4)
    [bridge], [(before, after)] = layout.bridges, bare_steps(layout)
    assert before.contains(shapely.Point(bridge.line[0])) and after.contains(shapely.Point(bridge.line[-1]))


def test_the_page_is_turned_to_suit_the_shape():
    wide = [name for name in ("6", "40", "tree", "eight") if prefers_landscape(one_track(20, Figure(name=name)))]
    assert wide == ["40", "eight"]


@pytest.mark.parametrize(("length", "style"), [(8, "stones"), (24, "band")])
def test_points_stay_where_they_are_on_the_picture(length, style):
    game = one_track(length, Figure(points=((10, 80), (40, 20), (90, 70))))
    track = lay_out(game, *A4, picture=Box(20, 10, 200, 150)).tracks[""]
    assert math.dist(track.cells[0].centre, (40, 130)) < 1 and math.dist(track.cells[length].centre, (200, 115)) < 1
    assert shapely.LineString(track.path).distance(shapely.Point(100, 40)) < 2
    assert track.style == style


def test_a_drawing_keeps_its_proportions_and_loses_its_ground_and_its_eye(tmp_path):
    file = tmp_path / "egg.svg"
    file.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><rect width="900" height="900"/>'
        '<g transform="scale(2 1)"><circle cx="50" cy="50" r="40"/></g><circle cx="60" cy="40" r="5"/></svg>'
    )
    outer, holes = body(laid(Figure(file=file), 30, A4, finish="loop", start=1)[1])
    left, top, right, bottom = outer.bounds
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.03) and not holes


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("<svg><path d='M0 0 L5", "is damaged"),
        ("<svg><path d='M0 0 C 1 2'/></svg>", "wrong count of numbers"),
        ("<svg><text>6</text></svg>", "has no line"),
        ("<svg><path d='M0 0" + " L1 1" * 5001 + "'/></svg>", "more than 5,000 points"),
        ("<svg>" + " " * 10**6 + "</svg>", "larger than 1 MB"),
    ],
    ids=range(5),
)
def test_a_useless_drawing_is_refused(tmp_path, content, told):
    (tmp_path / "line.svg").write_text(content)
    with pytest.raises(GameError, match=told):
        laid(Figure(file=tmp_path / "line.svg"))


def test_a_line_that_is_far_too_short_says_what_it_holds():
    with pytest.raises(GameError, match=r"no room for 300 squares.*about \d+\."):
        laid(Figure(points=((10, 50), (90, 50))), 300, A4)


@pytest.mark.parametrize("columns", [3, 8])
def test_a_grid_has_the_columns_that_are_asked_for(columns):
    cells = lay_out(one_track(40, columns=columns), *UPRIGHT).tracks[""].cells
    assert [n for n in range(1, 40) if cells[n].centre[1] == cells[1].centre[1]] == list(range(1, columns + 1))


@pytest.mark.parametrize("place", TITLE_PLACES)
def test_the_title_goes_where_it_is_asked_to(place):
    game = replace(one_track(30), looks=Looks(title_at=TITLE_PLACES[place]))
    layout = lay_out(game, *A4)
    x, y = layout.title.centre[0] / A4[0], layout.title.centre[1] / A4[1]
    sides = {"left": x < 0.4, "right": x > 0.6, "top": y < 0.3, "bottom": y > 0.7}
    assert ({side for side, is_there in sides.items() if is_there} or {"centre"}) == set(place.split())
    assert faults(game, layout) == []
