"""A change that breaks a part of the base gets one error, at that change, and one fix."""

import pytest

from support.reading import apply_fix, game, refusal, write


@pytest.mark.parametrize(
    ("base", "change", "advice"),
    [
        ("goose", "length: 41", "`4+5: none` under `from_start`; `41-63: plain` under `squares`"),
        ("goose", "length: 32\nsquares: {32: {name: Home}, 58: plain}", "`32: {move_again: none}` and `33-63: plain`"),
        ("goose", "dice: 1d6", "`3+6: none` and `4+5: none` under `from_start`"),
        ("goose", "counters: none", "`31: {trap: {fee: none}}`"),
        ("snakes-and-ladders", "length: 50", "`28, 51-100: plain`"),
        ("goose-junior", "length: 12", "`13-63: plain`"),
    ],
)
def test_one_error_and_one_fix(base, change, advice):
    text = f"extends: {base}\ntitle: Ours\n{change}\n"
    (error,) = refusal(text)
    assert (error.where.file, error.where.line, error.span.line) == ("mine.yaml", 3, 3)
    assert advice in error.suggestion
    assert game(apply_fix(text, error.fix)).base


@pytest.mark.parametrize("base", ["goose", "oca", "snakes-and-ladders", "quiz-trail"])
def test_any_shorter_length_can_be_mended(base):
    for length in (5, 14, 26):
        text = f"extends: {base}\nlength: {length}\n"
        (error,) = refusal(text)
        assert game(apply_fix(text, error.fix)).tracks[0].length == length


def test_each_change_is_told_for_what_it_breaks():
    errors = refusal("extends: goose\ncounters: none\nlength: 60\ndice: d8\nsquares: {70: Far}")
    assert [(error.where.file, error.where.line) for error in errors] == [("mine.yaml", n) for n in (2, 4, 5)]


def test_a_list_loses_only_the_items_that_do_not_fit(tmp_path):
    files = {"mine.yaml": "extends: base.yaml\nlength: 20\n", "base.yaml": "length: 40\nsafe: [8, 16, 24]"}
    (error,) = refusal(write(tmp_path, files))
    assert apply_fix(files["mine.yaml"], error.fix) == files["mine.yaml"] + "safe: [8, 16]\n"


def test_no_fix_is_offered_that_would_break_something_else():
    (error,) = refusal("extends: ducats\ntracks:\n  blue:\n    length: 16\n")
    assert (error.where.line, error.fix) == (4, None)
    assert "`crossings.Bank`" in error.suggestion


def test_a_mistake_of_the_base_stays_there(tmp_path):
    files = {"mine.yaml": "extends: base.yaml\ntitle: Ours", "base.yaml": "length: 9\nsquares: {3: {go_to: 12}}"}
    (error,) = refusal(write(tmp_path, files))
    assert (error.where.file[-9:], error.where.line) == ("base.yaml", 2)


@pytest.mark.parametrize(
    "change", ["tracks: {blue: {squares: {12: plain}}}", "tracks: {brown: {squares: {8-10: plain}}}"]
)
def test_plain_on_a_crossing_says_where_the_rule_is(change):
    (warning,) = game(f"extends: ducats\n{change}").warnings
    assert (warning.code, warning.where.line) == ("ignored", 2)
    assert "the crossing `Crossing`" in warning.message


def test_plain_at_the_top_level_says_that_a_track_keeps_its_rule():
    (warning,) = game("squares: {4: plain}\ntracks: {red: {length: 9, squares: {4: {move: 1}}}}").warnings
    assert (warning.code, warning.where.line, "`red`" in warning.message) == ("ignored", 1, True)


def test_the_advice_for_a_crossing_works():
    cleared = game("extends: ducats\ncrossings: {Crossing: {blue: none}}")
    assert (cleared.track("blue").square(12).acts, cleared.track("brown").square(23).acts) == (False, True)
    (error,) = refusal("extends: ducats\ncrossings: {Crossing: {bleu: none}}")
    assert "`blue`?" in error.suggestion
