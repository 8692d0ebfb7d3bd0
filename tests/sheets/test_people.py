"""Named players keep their name, colour and portrait on every sheet, and a subtitle follows the title."""

import pytest
from PIL import Image

from boardgen.drawing.color import contrast
from boardgen.sheets.context import make_context
from boardgen.sheets.parts.people import owner, pawn_icon, people
from boardgen.sheets.rules import rule_sheets
from boardgen.sheets.tokens.token_pages import token_sheets
from boardgen.themes import load_theme
from support.boards import draw, faults, game_from, labelled, runs, words

PINK, RED = "#f2a0bd", "#d9453b"
FAMILY = "pawns: [{name: Mia, color: pink, icon: mia.png}, {name: Tom, color: red}]\n"


@pytest.fixture
def family(tmp_path):
    Image.new("RGB", (30, 40), "teal").save(tmp_path / "mia.png")
    return lambda text: make_context(game_from(tmp_path, FAMILY + text))


def pawns(ctx, label):
    return labelled([item for page in token_sheets(ctx, 20) for item in page.items], label)


def test_a_pawn_has_its_name_and_portrait_on_both_sides_and_guests_get_neither(family):
    mia, tom, guest = pawns(family("length: 9\nplayers: 3"), "pawn:")
    assert [words(each).count(name) for each, name in ((mia, "Mia"), (tom, "Tom"))] == [2, 2]
    assert [len(labelled(each, "portrait")) for each in (mia, tom, guest)] == [2, 0, 0]
    assert words(guest) == ["glue"]
    assert contrast(runs(mia)[-1].color, PINK) > 4.5


def test_no_guest_gets_a_colour_like_one_that_is_taken(family):
    ctx = family("length: 9")
    colors = [owner(ctx, ctx.game.tracks[0], seat, 6).color for seat in range(6)]
    assert colors[:2] == [PINK, RED]
    theme_red = load_theme(ctx.game).players[0].color
    assert theme_red not in colors and len(set(colors)) == 6


def test_mere_pictures_begin_again(tmp_path):
    ctx = make_context(game_from(tmp_path, "length: 9\npawns: [cat, dog]"))
    assert [pawn_icon(ctx, ctx.game.tracks[0], seat).name for seat in range(5)] == ["cat", "dog", "cat", "dog", "cat"]


def test_two_people_sit_opposite_and_have_their_names_on_their_yards_and_on_all_their_pawns(family):
    ctx = family("extends: ludo")
    board = draw(ctx.game)
    yards = [words(labelled(labelled(board.page.items, f"camp:start:{at}"), "owner")) for at in range(4)]
    assert yards == [["Mia"], [], ["Tom"], []]
    assert ["Tom" in words(each) for each in pawns(ctx, "pawn::3")] == [True] * 4


def test_somebody_who_may_play_either_track_has_one_colour_and_is_listed_once(tmp_path):
    text = "pawns: [{name: Mia}]\ntracks: {a: {length: 9}, b: {length: 9}, c: {length: 9, pawns: {name: Tom}}}"
    ctx = make_context(game_from(tmp_path, text))
    first, second, third = (owner(ctx, track, 0, 3) for track in ctx.game.tracks)
    assert first == second != third
    assert [str(each.name) for each in people(ctx)] == ["Mia", "Tom"]


def test_the_rule_sheet_names_the_players_and_every_title_has_the_subtitle(family):
    ctx = family("length: 20\ndedication: For Mia")
    board = draw(ctx.game)
    rules = rule_sheets(ctx, board)[0]
    assert words(labelled(rules.items, "cast")) == ["Mia", "Tom"]
    assert faults(board) == []
    for page in (board.page, rules, token_sheets(ctx, 20)[0]):
        assert "For Mia" in " ".join(words(page.items))


@pytest.mark.parametrize("layout", ["grid", "ring", "winding"])
def test_a_long_subtitle_keeps_off_the_track(tmp_path, layout):
    line = "For our dear Grandma on her eightieth birthday, with love from all of us"
    board = draw(game_from(tmp_path, f"length: 48\nlayout: {layout}\nsubtitle: {line}"))
    assert faults(board) == []
    assert " ".join(words(labelled(board.page.items, "subtitle"))).split() == line.split()
