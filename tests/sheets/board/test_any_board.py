"""Every layout, theme, ink and paper, with all kinds of square."""

import random

import pytest

from boardgen.reading.load import load
from support import random_games
from support.boards import draw, faults, game_from, small_type
from support.pages import inked, mean_darkness, pixels, with_ink

LAYOUTS = ["spiral", "grid", "winding", "ring"]
THEMES = ["meadow", "antique", "space", "school"]
PAPERS = [(210, 297), (215.9, 279.4), (297, 420), (300, 300)]
KINDS = [
    "{{go_to: {to}}}",
    "{{go_to: {to}, icon: bridge, pay: 1}}",
    "{{move_again: backward, icon: goose}}",
    "{{miss_turns: 2}}",
    "{{trap: {{turns: 3, throw: 6, fee: 2}}}}",
    "{{text: Hop on one leg, icon: 🐸, move: 1}}",
    "Sing us your favourite song",
    "{{pay: 1, miss_turns: 5, roll_again: 2, move: -1, icon: 🚗}}",
    "{{stop: true, passing: {{gain: 1}}}}",
]


def random_game(seed, layout, theme, length):
    chance = random.Random(seed)
    squares = "".join(
        f"  {number}: {kind.format(to=chance.choice([n for n in range(1, length) if n != number]))}\n"
        for number, kind in zip(chance.sample(range(1, length), len(KINDS)), KINDS, strict=True)
    )
    return f"length: {length}\nlayout: {layout}\ntheme: {theme}\ncounters: {{coin: 3}}\nsquares:\n{squares}"


@pytest.mark.parametrize("seed", range(5))
def test_nothing_overlaps_or_sticks_out(tmp_path, seed):
    length = (10, 24, 47, 63, 90, 130, 35, 200)[seed]
    game = game_from(tmp_path, random_game(seed, LAYOUTS[seed % 4], THEMES[(seed + seed // 4) % 4], length))
    assert faults(draw(game, PAPERS[seed // 2])) == []


@pytest.mark.parametrize("seed", range(4))
def test_small_paper_and_long_languages_get_no_type_under_seven_points(tmp_path, seed):
    game = game_from(tmp_path, random_games.random_game(seed, 90, choices=seed % 2))
    assert small_type(draw(game, (148, 210), language=("de", "fr", "it", "nl")[seed])) == []


def test_crossings_on_small_paper_get_no_type_under_seven_points():
    assert small_type(draw(load("ducats"), (148, 210))) == []


def test_a_thousand_squares_are_all_numbered(tmp_path):
    assert faults(draw(game_from(tmp_path, "length: 1000\ntheme: school"), (594, 841))) == []


@pytest.mark.parametrize(("ink", "darkest"), [("saver", 0.15), ("outline", 0.12)])
def test_less_ink_is_less_ink_and_keeps_off_the_edge(ink, darkest):
    page = with_ink(draw(load("goose"), ink=ink).page, ink)
    image = pixels(page)
    left, top, right, bottom = inked(image)
    assert mean_darkness(image) < darkest
    assert min(left, top, page.width - right, page.height - bottom) >= 6
