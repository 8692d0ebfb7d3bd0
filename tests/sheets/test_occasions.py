"""The themes for occasions, and the names that they bring."""

import pytest
from PIL import ImageColor

from boardgen.icons import emoji_names, everyday_words, own_icons
from boardgen.reading.load import load
from boardgen.themes import load_theme
from boardgen.themes.theme_values import art_colors

OCCASIONS = ("birthday", "winter", "sea")
BEFORE_EMOJI = "bank compass fox goose hourglass joker ladder owl question rocket rosette skull snake star trophy"
"""The drawings that have always gone before an emoji of their name."""


def theme_in(folder, game, **files):
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")
    return load_theme(load(folder / game))


def test_no_later_drawing_takes_the_name_of_an_emoji_or_of_an_everyday_word():
    words = {word for word, picture in everyday_words("en").items() if picture != word}
    assert own_icons().keys() & (emoji_names().keys() | words) == set(BEFORE_EMOJI.split())


def test_no_later_drawing_becomes_the_pawn_of_an_earlier_one():
    assert {name for name in own_icons() if f"{name}-pawn" in own_icons()} == {"goose"}


def test_no_later_colour_of_our_drawings_hides_a_css_colour():
    assert art_colors().keys() & ImageColor.colormap.keys() == {
        *("white", "yellow", "gold", "orange", "red", "purple", "blue", "lime")
    }


@pytest.mark.parametrize("name", OCCASIONS)
def test_a_users_theme_of_the_same_name_is_still_found(tmp_path, name):
    own = "colors: {accent: '#123456'}"
    files = {f"{name}_yaml": own, name: own, "mine_yaml": f"extends: {name}"}
    for line in ("mine.yaml", f"{name}.yaml", f"./{name}"):
        theme = theme_in(tmp_path, "game.yaml", game_yaml=f"length: 9\ntheme: {line}", **files)
        assert theme.palette.accent == "#123456"


def test_a_game_that_is_named_after_the_occasion_is_not_taken_for_its_theme(tmp_path):
    theme = theme_in(tmp_path, "winter.yaml", winter_yaml="length: 9\ntheme: mine.yaml", mine_yaml="extends: winter")
    assert theme.icons["finish"].name == "snow-cabin"


@pytest.mark.parametrize("name", OCCASIONS)
def test_six_players_get_six_figures_that_wear_their_colour(tmp_path, name):
    (pawn,) = theme_in(tmp_path, "game.yaml", game_yaml=f"length: 9\ntheme: {name}").pawns
    drawings = {path.read_text(encoding="utf-8") for path in pawn.files}
    assert len(drawings) == 6
    assert all(art_colors()["key"] in drawing for drawing in drawings)
