"""Boards with a shape or a map, and jumps among pictures."""

import math
import re

import pytest
import shapely
from PIL import Image

from boardgen.printing.kit import PrintOptions, board_alone
from boardgen.sheets.board.all_tracks import Tracks
from boardgen.sheets.board.paths.jump_marks import footprint
from boardgen.sheets.context import make_context
from support.boards import draw, game_from


def warnings(folder, text, paper="a4"):
    return board_alone(game_from(folder, text), PrintOptions(paper=paper)).warnings


def routes(game):
    layout = draw(game).layout
    return layout.tracks[""].cells, Tracks(make_context(game), layout, []).routes


def test_the_length_and_the_paper_that_are_advised_do_hold_the_track(tmp_path):
    text = "length: {}\nlayout: {{points: [10 80, 30 20, 60 70, 90 30]}}"
    [small] = warnings(tmp_path, text.format(36))
    assert warnings(tmp_path, text.format(re.search(r"room for (\d+)", small.suggestion)[1])) == ()
    assert warnings(tmp_path, text.format(36), re.search(r"--paper (a\d)", small.suggestion)[1]) == ()


def test_a_title_that_finds_no_room_in_its_place_says_so(tmp_path):
    [moved] = warnings(tmp_path, "length: 20\nlayout: grid\ntitle_at: centre")
    assert (moved.code, moved.where.line) == ("small-title", 3)


def test_points_in_the_corners_of_a_map_are_on_it_and_in_sight(tmp_path):
    Image.new("RGB", (300, 400), "teal").save(tmp_path / "map.png")
    board = draw(game_from(tmp_path, "length: 14\nbackground: map.png\nlayout: {points: [0 100, 30 30, 100 0]}"))
    picture, start, area = board.layout.picture, board.layout.cells[0], board.layout.area
    assert board.page.height > board.page.width and picture.width / picture.height == pytest.approx(0.75)
    assert math.dist(start.centre, (picture.x, picture.bottom)) < start.size / 4
    assert all(area.x <= x <= area.right and area.y <= y <= area.bottom for x, y in start.outline)


def test_ladders_snakes_and_arrows_go_round_the_pictures_in_their_way(tmp_path):
    jumps = "2: {go_to: 22}, 29: {go_to: 9}, 5: {go_to: 25, text: Bus}"
    cells, found = routes(game_from(tmp_path, f"length: 35\ncolumns: 5\nsquares: {{{jumps}, '12, 15': {{icon: 🎂}}}}"))
    middles = shapely.buffer(shapely.points([cells[12].centre, cells[15].centre]), cells[12].size / 5)
    assert {route.jump.style for route in found} == {"ladder", "snake", "arrow"}
    assert not any(shapely.intersects(footprint(route), middles).any() for route in found)


def test_an_arrow_on_a_grid_begins_and_ends_well_inside_its_squares(tmp_path):
    text = "length: 35\ncolumns: 5\nsquares: {3: {go_to: 14, text: Up}, 28: {go_to: 26, text: Back}}"
    cells, found = routes(game_from(tmp_path, text))
    ends = [(cells[n], spot) for r in found for n, spot in ((r.jump.origin, r.line[0]), (r.jump.target, r.line[-1]))]
    assert len(ends) == 4
    assert all(shapely.Polygon(cell.outline).buffer(-cell.size / 8).contains(shapely.Point(at)) for cell, at in ends)
