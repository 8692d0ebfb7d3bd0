"""What a board shows."""

import math
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
import shapely
from PIL import Image

from boardgen.drawing.color import contrast
from boardgen.drawing.plane import PT
from boardgen.drawing.scene import Group, Run, Shape
from boardgen.drawing.shapes import bounds, groups, scale_of, walk
from boardgen.reading.load import load
from boardgen.sheets.board import board_sheet
from boardgen.sheets.context import make_context
from boardgen.sheets.tokens import token_sheets
from support.boards import area, draw, faults, game_from, labelled, painted, runs, square, symbols, words
from support.pages import text_of


@cache
def shipped(name):
    return draw(load(name))


def legend_of(board):
    return text_of(labelled(board.page.items, "legend"))


def picture_in(board, number):
    (picture,) = labelled(square(board, number), "picture")
    return next(item for item, _ in walk(picture) if isinstance(item, Group) and item.source)


@pytest.mark.parametrize(
    "name",
    ["goose", "goose-dutch", "goose-junior", "oca", "ducats", "quiz-trail", "snakes-and-ladders", "times-tables"],
)
def test_shipped_boards_have_no_overlap_and_no_warning(name):
    board = shipped(name)
    assert faults(board) == []
    assert board.square_mm >= 15
    assert not [group.finding for group in groups(board.page.items) if group.finding]


def test_numbers_are_upright():
    for item, matrix in walk(labelled(shipped("goose").page.items, "number")):
        if isinstance(item, Run):
            assert matrix[0] > 0 and matrix[3] > 0 and matrix[1] == matrix[2] == 0


def test_one_changed_number_changes_sign_legend_and_arrow(tmp_path):
    before = shipped("goose")
    after = draw(game_from(tmp_path, "extends: goose\nsquares: {6: {go_to: 17}}"))
    assert words(labelled(square(before, 6), "sign")) == ["−1", "12"]
    assert words(labelled(square(after, 6), "sign")) == ["−1", "17"]
    assert "to 12" in legend_of(before) and "to 17" in legend_of(after) and "12" not in legend_of(after)
    target = shapely.Polygon(after.layout.tracks[""].cells[17].outline)
    assert painted(labelled(after.page.items, "jump::6")).intersects(target)


def test_geese_change_their_pose_and_face_the_way_that_they_send_the_piece():
    assert len({picture_in(shipped("goose"), number).key for number in (5, 9, 14, 18, 23, 27)}) == 6
    board = shipped("goose-junior")
    for number, way in {5: -1, 9: -1, 27: -1, 41: -1, 14: 1, 18: 1, 32: 1, 36: 1}.items():
        across = board.layout.tracks[""].cells[number].heading[0]
        assert picture_in(board, number).transform[0] * across * way > -1e-3, number
        dashed = any(isinstance(item, Shape) and item.dash for item, _ in walk(square(board, number)))
        assert dashed == (way < 0)


@pytest.mark.parametrize(("number", "pips"), [(26, 3 + 6), (53, 4 + 5)])
def test_squares_reached_by_opening_throws_show_the_dice(number, pips):
    marks = [item for item, _ in walk(square(shipped("goose"), number)) if getattr(item, "role", "") == "mark"]
    assert sum(step[0] == "M" for mark in marks for step in mark.outline) == pips


@pytest.mark.parametrize("name", ["goose", "snakes-and-ladders"])
def test_every_jump_is_drawn_from_end_to_end_and_hides_no_number(name):
    board, track = shipped(name), load(name).tracks[0]
    cells, jumps = board.layout.tracks[""].cells, labelled(board.page.items, "jump:")
    wanted = {n: each.effects.movement for n, each in track.squares.items() if hasattr(each.effects.movement, "target")}
    across_laps = {n for n, jump in wanted.items() if jump.target == "start"}  # their signs say it
    assert {int(jump.label.split(":")[2]) for jump in jumps} == set(wanted) - across_laps
    for jump in jumps:
        origin = int(jump.label.split(":")[2])
        for end in (origin, track.destination(wanted[origin], origin)):
            assert painted(jump).distance(shapely.Polygon(cells[end].outline)) < 0.5
    raised = [words(number) for number in labelled(labelled(board.page.items, "raised"), "number")]
    ink = painted(jumps)
    for number in labelled(labelled(board.page.items, "square:"), "number"):
        assert words(number) in raised or not ink.intersects(area(number, 0.15)), words(number)


@pytest.mark.parametrize("paper", [(210, 297), (215.9, 279.4)])
def test_the_ducat_bank_shows_what_landing_and_passing_bring(paper):
    said = " ".join(symbols(square(draw(load("ducats"), paper), 24, "blue")))
    assert said == "+1 counter bet:lay:take over +1 counter +2 counter over +1 counter"


def test_a_crossing_is_one_square_with_both_numbers_and_two_ways_out():
    board, game = shipped("ducats"), load("ducats")
    places = [place for crossing in game.crossings for place in crossing.places]
    for place in places:
        blue, brown = (square(board, place[key], key) for key in ("blue", "brown"))
        assert bounds(blue) == bounds(brown)
        assert sorted(words(labelled(blue, "number"))) == sorted(map(str, place.values()))
    assert len(labelled(board.page.items, "way-out")) == 2 * len(places)


def test_the_ducat_board_has_room_for_bets_and_the_bank_and_says_who_plays_where():
    board, game = shipped("ducats"), load("ducats")
    with_ring = [n for n in range(1, game.track("blue").length + 1) if labelled(square(board, n, "blue"), "bet")]
    assert tuple(with_ring) == game.bet_squares(game.track("blue"))
    assert [text_of(place) for place in labelled(board.page.items, "place")] == ["Ducats", "Jokers"]
    assert "For adults" in legend_of(board) and "For children" in legend_of(board)


def test_a_shared_start_and_finish_are_still_a_start_and_a_finish(tmp_path):
    text = "length: 14\nstart: 1\ntracks: {a: {}, b: {}}\n"
    text += "crossings: {X: {at: [{a: 1, b: 1}, {a: 7, b: 7}, {a: 14, b: 14}]}}"
    board = draw(game_from(tmp_path, text))
    assert words(square(board, 1, "b")) == ["1", "START"] and words(square(board, 14, "b")) == ["14"]


def test_the_start_of_a_ring_may_have_a_sign_too(tmp_path):
    text = "length: 16\nstart: 1\nfinish: loop\nwin: 9 coin\ncounters: {coin: 0}\nsquares: {1: {passing: {gain: 2}}}"
    assert sorted(words(square(draw(game_from(tmp_path, text)), 1))) == ["+2", "1", "START"]


def test_safe_squares_and_changes_of_dice_are_marked_and_explained(tmp_path):
    board = draw(game_from(tmp_path, "length: 20\ndice: 2d6\nmeet: bump\nsafe: [4]\ndice_from: {15: 1d6}\n"))
    assert [n for n in range(1, 20) if labelled(square(board, n), "sign")] == [4, 15]
    assert "Safe" in legend_of(board) and "From 15 on" in legend_of(board)


def test_a_pot_and_a_deck_get_places_where_there_is_room(tmp_path):
    text = "length: 24\nlayout: ring\ncounters: {coin: 3}\npot: true\ndecks: {luck: [Hi]}\nsquares: {4: {draw: luck}}"
    board = draw(game_from(tmp_path, text))
    assert [text_of(place) for place in labelled(board.page.items, "place")] == ["Pot", "Luck"]
    assert faults(board) == []


def test_text_that_cannot_fit_stays_at_seven_points_and_is_reported_at_its_line(tmp_path):
    board = draw(game_from(tmp_path, f"length: 63\nsquares:\n  3: Short\n  7: {'So very many words. ' * 20}\n"))
    (finding,) = [group.finding for group in groups(board.page.items) if group.finding]
    assert (finding.severity, finding.squares, finding.where.line) == ("warning", (7,), 4)
    assert "square 7" in finding.message and "--sheets 2" in finding.suggestion
    sizes = [
        item.size * scale_of(matrix) for item, matrix in walk(labelled(square(board, 7), "text")) if type(item) is Run
    ]
    assert min(sizes) == pytest.approx(7 * PT)
    assert faults(board) == []


def test_black_squares_long_words_emoji_and_photos_stay_legible_and_inside(tmp_path):
    Image.new("RGB", (90, 30), "teal").save(tmp_path / "photo.jpg")
    text = """
length: 40
squares:
  2: {color: black}
  3: {color: black, text: Donaudampfschifffahrtsgesellschaft}
  5: "❤️ 👍🏽 🇳🇱"
  8: {icon: photo.jpg, miss_turns: 1}
  9: "3 < 5 & <b> {{ x }}"
"""
    board = draw(game_from(tmp_path, text))
    assert faults(board) == []
    on_black = [square(board, 2), *labelled(square(board, 3), "text")]  # beside a text, the number has a light badge
    assert all(contrast(run.color, "#000000") > 7 for run in runs(on_black))
    assert "".join(words(labelled(square(board, 3), "text"))).replace("-", "") == "Donaudampfschifffahrtsgesellschaft"
    assert text_of(labelled(square(board, 9), "text")) == "3 < 5 & <b> {{ x }}"


def test_a_legend_too_long_for_its_room_says_so(tmp_path):
    squares = "".join(f"  {n}: {{name: Place {n}, miss_turns: 1}}\n" for n in range(1, 80))
    board = draw(game_from(tmp_path, f"length: 80\nsquares:\n{squares}"))
    assert legend_of(board).endswith("And more See the rules")
    assert bounds(labelled(board.page.items, "legend")).height < board.page.height / 4


@pytest.mark.parametrize("title", ["X", "The Long and Winding Road " * 4 + "Home", "Το παιχνίδι της χήνας"])
def test_any_title_is_shown_whole(tmp_path, title):
    board = draw(game_from(tmp_path, f"title: {title}\nages: 5-10\nplayers: 2-4\nlength: 12"))
    shown = text_of(labelled(board.page.items, "title"))
    assert title in shown and "2–4 players" in shown and "ages 5–10" in shown
    assert faults(board) == []


def test_the_ducat_legend_tells_of_the_toll_and_of_passing_the_bank():
    legend = legend_of(shipped("ducats"))
    assert "Meeting children Pay them 1 ducat, back 1 square" in legend
    assert legend.count("Bank, in passing +1 Take 1 ducat") == 2


def test_words_are_never_hidden_by_a_snake(tmp_path):
    squares = "".join(f"  {n}: Word{n}\n" for n in range(3, 33))
    board = draw(game_from(tmp_path, f"length: 36\nlayout: grid\nsquares:\n{squares}  34: {{go_to: 2}}\n"))
    snake, raised = painted(labelled(board.page.items, "jump:")), words(labelled(board.page.items, "raised"))
    for text in labelled(labelled(board.page.items, "square:"), "text"):
        assert set(words(text)) <= set(raised) or not snake.intersects(area(text, 0.15))


@pytest.mark.parametrize(("squares", "arrows"), [("3, 8, 13", 3), ("2, 4, 6, 8, 10, 12", 0)])
def test_a_chain_of_jumps_has_arrows_unless_they_would_web_the_board(tmp_path, squares, arrows):
    board = draw(game_from(tmp_path, f"length: 16\nsquares:\n  {squares}: {{name: Egg, go_to: next}}"))
    assert len(labelled(board.page.items, "jump:")) == arrows


def test_jumps_that_would_bury_the_track_have_only_their_signs(tmp_path):
    squares = {number: {"go_to": 70} for number in range(1, 62)}
    board = draw(game_from(tmp_path, f"length: 72\nlayout: grid\nsquares: {squares}"))
    assert not labelled(board.page.items, "jump:")
    assert words(labelled(square(board, 61), "sign")) == ["70"]


def test_three_tracks_have_three_shapes_of_square(tmp_path):
    text = "length: 10\ntracks: {a: {}, b: {}, c: {}}\ncrossings: {X: {at: [{a: 3, b: 3}, {b: 7, c: 7}]}}"
    board = draw(game_from(tmp_path, text))
    tiles = [next(item for item, _ in walk(square(board, 5, key)) if isinstance(item, Shape)) for key in "abc"]
    assert len({("C" in {step[0] for step in tile.outline}, is_regular(tile)) for tile in tiles}) == 3


def is_regular(tile):
    corners = [step[-2:] for step in tile.outline if len(step) > 1]
    sides = [math.dist(*pair) for pair in pairwise(corners)]
    return max(sides) < 1.01 * min(sides)


def test_tracks_that_differ_only_in_colour_are_named_at_their_starts(tmp_path):
    board = draw(game_from(tmp_path, "length: 10\ntracks: {a: {name: Hare}, b: {name: Tortoise}}"))
    assert [words(square(board, 0, key)) for key in "ab"] == [["START", "Hare"], ["START", "Tortoise"]]


def test_no_number_of_snakes_and_ladders_lies_on_a_snake_or_a_ladder():
    raised = words(labelled(labelled(shipped("snakes-and-ladders").page.items, "raised"), "number"))
    assert set(raised) <= {"100"}  # the last ladder ends against it


def test_the_arrow_to_the_start_leaves_the_gap_between_the_coils_to_a_short_one(tmp_path):
    stars = "".join(f"  {n}: {{icon: star, name: Star {n}, miss_turns: 1}}\n" for n in (4, 25, 40, 48, 49))
    board = draw(game_from(tmp_path, f"extends: goose\nsquares:\n{stars}"), (204, 297))
    arrow = painted(labelled(board.page.items, "jump::42"))
    insides = {n: shapely.Polygon(cell.outline).buffer(-2.5) for n, cell in board.layout.tracks[""].cells.items()}
    assert {n for n, inside in insides.items() if inside.intersects(arrow)} - {42} == {30}


def test_a_ladder_stops_short_of_the_number_on_the_finish():
    board = shipped("snakes-and-ladders")
    assert not bounds(labelled(board.page.items, "jump::80")).overlaps(bounds(labelled(square(board, 100), "number")))


def test_the_ducat_legend_has_the_child_s_six_and_the_crossing_as_it_is_on_the_board():
    board = shipped("ducats")
    entries = {text_of(entry): entry for entry in labelled(board.page.items, "entry")}
    assert symbols(entries["A 6 If you wish: throw again"]) == ["die:6", "offer", "throw"]
    assert symbols(square(board, 3, "blue")) == ["alone", "joker", "offer", "throw", "throw"]
    assert symbols(entries["Crossing If you wish: throw twice more"])[:5] == symbols(square(board, 3, "blue"))


def test_a_joker_has_one_picture_on_square_legend_mat_and_piece():
    board, pieces = shipped("ducats"), token_sheets(make_context(load("ducats")), 15)
    places = ([square(board, 3, "blue")], labelled(board.page.items, "legend"), labelled(board.page.items, "place"))
    for place in (*places, labelled([item for page in pieces for item in page.items], "joker:")):
        assert any("joker" in (group.key or "") and group.source for group in groups(place))


def test_every_question_square_has_a_question_mark_and_a_rule_looks_the_same_on_every_row():
    board, track = shipped("quiz-trail"), load("quiz-trail").tracks[0]
    signs = {(each.effects, tuple(symbols(square(board, n)))) for n, each in track.squares.items()}
    assert sorted(sign for _, sign in signs) == [
        ("ask", "right", "+2", "steps"),
        ("ask", "right", "+5", "steps", "wrong", "−5", "steps"),
        ("−9", "steps"),
    ]


def test_the_legend_tells_of_a_sender_and_of_a_run_of_throws(tmp_path):
    assert "On 23, if sent from 18 18 Miss a turn" in legend_of(shipped("goose-junior"))
    text = "length: 20\nthrows: {'5, 6': {roll_again: 1, in_a_row: {3: {go_to: start}}}}"
    assert legend_of(draw(game_from(tmp_path, text))).count("Throw again 3 in a row: back to the start") == 1


@pytest.mark.parametrize("layout", ["spiral", "grid", "winding", "ring"])
def test_a_named_square_shows_its_name_where_there_is_room(tmp_path, layout):
    text = f"""
length: 24
layout: {layout}
squares:
  0: {{name: Home}}
  4: {{name: Post office, icon: 🏠}}
  7: {{name: Park}}
  11: {{name: Mud, miss_turns: 1}}
  15: {{name: Stage, text: Sing}}
  24: {{name: Tea party, icon: 🎂}}
"""
    board = draw(game_from(tmp_path, text))
    for number, name in {0: "Home", 4: "Post office", 7: "Park", 11: "Mud", 15: "Stage", 24: "Tea party"}.items():
        assert name in text_of(square(board, number))
    assert labelled(square(board, 4), "picture") and labelled(square(board, 24), "picture")
    assert faults(board) == []


def test_a_sign_too_long_for_its_square_is_cut_short_and_whole_in_the_legend(tmp_path):
    text = "length: 200\ncounters: {coin: 3}\nsquares: {9: {pay: 1, gain: 2, miss_turns: 3, roll_again: 2, move: -4}}"
    board = draw(game_from(tmp_path, text))
    assert symbols(square(board, 9))[-1] == "more"
    assert symbols(labelled(board.page.items, "legend"))[-7:] == ["−4", "steps", *["hourglass"] * 3, "throw", "throw"]
    assert faults(board) == []


def test_the_legend_calls_a_spinner_a_spinner(tmp_path):
    board = draw(game_from(tmp_path, "length: 20\ndice_from: {15: d4}\n"))
    assert "Spin the spinner" in text_of(labelled(board.page.items, "legend"))


def test_a_larger_smallest_type_holds_for_all_of_the_board():
    ctx = replace(make_context(load("goose-junior")), smallest_type=14)
    board = board_sheet(ctx, 594, 420)
    items = [item for item in board.page.items if getattr(item, "label", None) != "footer"]
    assert min(each.size * scale_of(matrix) / PT for each, matrix in walk(items) if isinstance(each, Run)) > 13.99
    assert faults(board) == [] and "And more" not in legend_of(board)


def test_signs_are_in_the_order_of_play_and_end_with_the_win():
    assert symbols(square(shipped("oca"), 9)) == ["on", "14", "throw"]
    assert symbols(square(shipped("oca"), 59)) == ["on", "63"]


def test_the_legend_tells_traps_apart_and_says_who_is_paid():
    goose, ducats = (" ".join(legend_of(shipped(name)).split()) for name in ("goose", "ducats"))
    assert goose.count("then pay 1 token") == 2 and goose.count("swap places") == 1
    assert "Pay them 1 ducat, back to the start" in ducats and "(fee: 1 ducat)" in ducats
    assert all("shield" in symbols(square(shipped("ducats"), 1, key)) for key in ("blue", "brown"))
