"""What `tune` finds is written into the user's own text, which need never have been saved."""

import pytest

from boardgen.analysis.settings import Settings
from boardgen.pipeline.read import read_game
from boardgen.preview.playing.own_text import with_adjustments
from boardgen.preview.playing.tune_job import Gauge, Wish, search_for, wishes_for
from boardgen.tuning.knobs import knobs
from boardgen.tuning.targets import Targets
from boardgen.tuning.variants import Workshop
from support.reading import game

OWN = """\
# Ours
length: 20
paths:
  wood: {from: 2, to: 8, length: 3, squares: {2: {name: Nap, miss_turns: 1}}}
squares:
  5, 15: {name: Inn, miss_turns: 1, story: You rest.}  # two of them
  20: {name: Home, icon: {file: us.svg, crop: false}}
"""


def tuned(folder, text, words):
    (folder / "us.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>')
    path = folder / "unsaved.yaml"
    before = read_game(path, unsaved={path: text})
    change = next(each for knob in knobs(before, (0, 0)) for each in knob.settings if each.words.startswith(words))
    variant = Workshop(before, (0, 0), Targets(minutes=1), Settings(), None, {path: text}).variant([change])
    changed = with_adjustments(before, path, text, [change], variant)
    return changed, read_game(path, unsaved={path: changed}).tracks[0]


def test_a_shorter_track_keeps_the_comments_and_the_finish_its_picture(tmp_path):
    text, track = tuned(tmp_path, OWN, "a track of 12")
    assert (track.length, str(track.square(12).name), track.square(12).icon.files[0].name) == (12, "Home", "us.svg")
    assert [square for square in track.squares if not track.path_of(square)] == [5, 12]
    assert text.startswith("# Ours\nlength: 12\n")
    assert "# two of them" in text


def test_a_square_that_changes_keeps_its_name_but_not_a_story_of_its_old_rule(tmp_path):
    text, track = tuned(tmp_path, OWN, "no waiting")
    assert "miss_turns" not in text
    assert "You rest." not in text
    assert [str(square.name) for square in track.squares.values()] == ["Inn", "Inn", "Home", "Nap"]


def test_what_is_inherited_is_cleared(tmp_path):
    text, track = tuned(tmp_path, "extends: goose\n", "a track of 40")
    assert text.startswith("extends: goose\n")
    assert (track.length, max(track.squares) <= 40) == (40, True)


def test_shorter_is_two_thirds_as_long_and_ways_are_told_as_they_are_found(tmp_path):
    text, path, gauge = "length: 60\nplayers: 2\ndice: [3]\n", tmp_path / "unsaved.yaml", Gauge(tmp_path / "gauge")
    found = search_for(read_game(path, unsaved={path: text}), path, text, Wish("shorter", (0, 0)), gauge)
    assert found.before.odds.minutes == pytest.approx(39 * 10 / 60)  # 20 throws and 19, of ten seconds each
    assert found.minutes == 4
    throws = 2 * -(-game(found.ways[0].text).tracks[0].length // 3) - 1
    assert throws * 10 / 60 == pytest.approx(4, rel=0.15)
    assert Gauge(tmp_path / "gauge").read()[1].ways == found.ways


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("players: 2", {"fairer"}),
        ("players: 1", set()),
        ("win: together\nrival: {length: 4, moves_on_throw: 1}", {"easier", "harder"}),
    ],
)
def test_only_wishes_that_mean_something_are_offered(text, offered):
    assert set(wishes_for(game(f"length: 9\n{text}\n"))) == {"shorter", "longer", "less_waiting", *offered}


def test_a_photo_beyond_the_new_end_moves_to_the_last_plain_square(tmp_path):
    _, track = tuned(tmp_path, OWN + "  17: {name: Us, icon: us.svg}\n", "a track of 12")
    assert (str(track.square(11).name), track.square(11).icon.files[0].name) == ("Us", "us.svg")
