"""What boards with shared squares show, and the pieces that go with them."""

import pytest

from boardgen.drawing.shapes import bounds
from boardgen.model.facts import Facts
from boardgen.printing.kit import PrintOptions, make_kit
from boardgen.reading.load import load
from boardgen.sheets.context import make_context
from boardgen.sheets.tokens import token_sheets
from boardgen.sheets.tokens.inventory import needs
from boardgen.sheets.tokens.token_pages import group_loads
from tests.support.boards import draw, game_from, labelled, small_type, words


def tile(game, board, corner, number):
    (found,) = labelled(board.page.items, f"tile:{game.board.corners[''][corner].places[number].number}")
    return found


def signs(item):
    return [each.label.removeprefix("symbol:") for each in labelled(item, "symbol:")]


@pytest.mark.parametrize("name", ["ur", "ludo"])
def test_the_shipped_boards_hold_a_pawn_and_can_be_read(tmp_path, name):
    board = draw(game_from(tmp_path, f"extends: {name}"))
    ink = bounds(board.page.items)
    assert board.square_mm >= 12
    assert min(ink.x, ink.y, board.page.width - ink.right, board.page.height - ink.bottom) >= 6
    assert small_type(board) == []


def test_a_mark_on_a_ring_says_whom_it_concerns(tmp_path):
    game = game_from(tmp_path, "extends: ludo\nsafe: [9, 22, 35, 48]\nprotected: 5")
    board = draw(game)
    for corner in range(4):
        everyones, own = tile(game, board, corner, 9), tile(game, board, corner, 5)
        assert (signs(everyones), words(everyones), labelled(everyones, "seal:")) == (["shield"], [], [])
        assert (signs(own), words(own)) == (["tower"], ["5"])
        assert [seal.label for seal in labelled(own, "seal:")] == [
            f"seal:{('heart', 'triangle', 'star', 'circle')[corner]}"
        ]
    (legend,) = labelled(board.page.items, "legend")
    assert {"shield", "tower"} <= set(signs(legend))
    assert "Marked square" in " ".join(words(legend))


def test_a_place_that_means_two_things_shows_both(tmp_path):
    game = game_from(tmp_path, "extends: ludo\nsquares: {5: {miss_turns: 1}, 18: {roll_again: 1}}")
    both = tile(game, draw(game), 0, 18)
    assert sorted(signs(both)) == ["hourglass", "throw"]
    assert sorted(seal.label for seal in labelled(both, "seal:")) == ["seal:heart", "seal:triangle"]


def pawns(items):
    return sorted(pawn.label for pawn in labelled(items, "pawn:"))


def test_every_player_gets_all_their_pawns(tmp_path):
    ctx = make_context(game_from(tmp_path, "extends: goose\npieces_each: 2"))
    printed = [item for page in token_sheets(ctx, 19) for item in page.items]
    assert pawns(printed) == [f"pawn::{seat}" for seat in range(1, 7) for _ in range(2)]
    assert needs(ctx)[0] == "2 pawns for each player"


def test_a_group_of_two_gets_the_pawns_of_opposite_corners(tmp_path):
    (load,) = group_loads(make_context(game_from(tmp_path, "extends: ludo")), 12.2, 2)
    assert pawns(load.items) == ["pawn::1"] * 4 + ["pawn::3"] * 4


def test_ur_has_pyramids_and_examples_and_one_page_of_pieces(tmp_path):
    kit = make_kit(game_from(tmp_path, "extends: ur"), Facts(), PrintOptions(paper="a4"))
    (page,) = kit.documents["tokens"]
    assert (len(labelled(page.items, "pyramid")), len(pawns(page.items)), kit.warnings) == (4, 14, ())
    rules = [item for page in kit.documents["rules"] for item in page.items]
    assert len(labelled(rules, "refused")) == 3  # too far, onto one's own pawn, and onto a protected one


@pytest.mark.parametrize(("name", "times"), [("ludo", 1), ("ur", 2)])
def test_the_board_says_where_home_is(name, times):
    assert words(labelled(draw(load(name)).page.items, "home")) == ["HOME"] * times
