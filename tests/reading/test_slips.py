"""One slip gives one message, at the line that is wrong, with a fix that works."""

from pathlib import Path
from random import Random

import pytest

from support.reading import apply_fix, game, refusal, write
from support.slips import errors_of, shortcoming, slipped, sound_files

SOUND = """extends: goose
counters:
  token: 4
squares:
  7: {move: 2}
  12:
    name: Tea
    miss_turns: 1
  20: Sing!
  21: Hop!
questions:
  - question: Two and two
    answer: 4
  - question: Three and three
    answer: 6
"""


def with_line(number, line):
    lines = SOUND.split("\n")
    return "\n".join([*lines[: number - 1], line, *lines[number:]])


@pytest.mark.parametrize(
    ("number", "line"),
    [
        (1, " extends: goose"),
        (4, "  squares:"),
        (4, "squares"),
        (5, "7: {move: 2}"),
        (5, "     7: {move: 2}"),
        (6, "12:"),
        (6, "    12:"),
        (6, "  12"),
        (7, "  name: Tea"),
        (7, "   name: Tea"),
        (8, "miss_turns: 1"),
        (10, "  21 Hop!"),
        (12, "  -question: Two and two"),
        (13, "answer: 4"),
    ],
)
def test_the_odd_line_is_blamed_and_put_back(number, line):
    text = with_line(number, line)
    (error,) = refusal(text)
    assert error.where.line == number
    assert apply_fix(text, error.fix) == SOUND


@pytest.mark.parametrize("number", range(1, 16))
def test_one_tab_is_understood_or_named(number):
    text = with_line(number, "\t" + SOUND.split("\n")[number - 1].lstrip())
    if errors := errors_of(Path("mine.yaml"), text):
        (error,) = errors
        assert (error.where.line, "tab" in error.message) == (number, True)
        text = apply_fix(text, error.fix)
    assert game(text) == game(SOUND)


def test_of_two_lines_that_disagree_the_deeper_one_is_blamed():
    (error,) = refusal("length: 9\nsquares:\n    3: Hop\n  5: Skip\n")
    assert error.where.line == 3


def test_other_mistakes_are_still_told():
    errors = refusal(with_line(5, "7: {move: 2}").replace("miss_turns", "mis_turns"))
    assert [(error.where.line, error.code) for error in errors] == [(5, "bad-file"), (8, "unknown-key")]


def test_a_key_of_ours_is_not_made_a_counter():
    (error,) = refusal("length: 9\ncounters:\n  token: 4\nmiss_turns: 2\n")
    assert error.fix is None


def test_a_slip_in_a_base_of_the_user(tmp_path):
    (error,) = refusal(write(tmp_path, {"mine.yaml": "extends: base.yaml", "base.yaml": with_line(5, "7: {move: 2}")}))
    assert (Path(error.fix.file).name, error.where.line) == ("base.yaml", 5)


def test_a_guess_opens_no_file(tmp_path):
    files = {"mine.yaml": "length: 9\nsquares:\n  3: Hop\n  questions: other.csv\n", "other.csv": b"\x89PNG"}
    (error,) = refusal(write(tmp_path, files))
    assert (Path(error.where.file).name, error.where.line) == ("mine.yaml", 4)


@pytest.mark.parametrize(
    "line",
    [
        "  7: {pay: 2 tokn, gain: 1 tokn}",
        "  7: {icon: gose, sent_by: {3: {mvoe: 1}, 4: {mvoe: 1}}}",
        "   7: {name: Inn miss_turns: 1",
        "  7: {name: Inn miss_turns: 1 color: red}",
        " 7 {move: 2}",
    ],
)
def test_a_line_with_several_slips_gets_better_with_each_fix(line):
    text = with_line(5, line)
    for _ in range(4):
        if not (errors := errors_of(Path("mine.yaml"), text)):
            break
        error = next(each for each in errors if each.fix)
        text = apply_fix(text, error.fix)
        assert errors_of(Path("mine.yaml"), text).count(error) == 0
    assert game(text).tracks


def test_slips_at_random_in_the_shipped_games_and_the_recipes():
    files, random = sound_files(), Random(12)
    assert len(files) > 12
    for _ in range(20):
        kind, path, text, line = slipped(files, random)
        assert shortcoming(path, text, line) is None, (kind, path.name, text.split("\n")[line - 1])
