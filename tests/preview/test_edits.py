"""`‸` marks the caret, or both ends of what is selected."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.preview.edits import to_square, with_idea, with_setting
from boardgen.problems import GameError, UsageError
from boardgen.reading.load import load

BASE = "length: 30\nsquares:\n  5, 9:\n    name: Inn\n    miss_turns: 2\n  12: {color: red}\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edits")
    (folder / "base.yaml").write_text(BASE, encoding="utf-8")
    return lambda text: load(folder / "mine.yaml", overrides={folder / "mine.yaml": text})


def shown(edit):
    return "‸".join(edit.text[a:b] for a, b in pairwise([0, *dict.fromkeys([edit.start, edit.end]), None]))


@pytest.mark.parametrize(
    "marked",
    [
        "length: 30\nsquares:\n  3: Hop\n  7: {‸move: 1}\n",
        "length: 30\nsquares:\n  17: Hop\n  5, 7, 9: ‸Skip\n",
        "length: 30\nsquares:\n  4-8:‸\n    move: 1\n",
        "length: 30\nsquares:\n  '007': ‸plain\n",
        "title: 🎂\nlength: 30\nsquares: {17: {move: 1}, 7: {‸move: 2}}\n",
        "length: 30\nsquares: {7, 9: {‸move: 2}}\n",
        "length: 30\nSquares:\n\t7:{‸move:2}\n",
        "lenght: 30\nsquares:\n  7: {‸mvoe: 2}\n",
    ],
)
def test_a_square_that_has_a_line_is_found(marked, read):
    assert shown(to_square(marked.replace("‸", ""), "", 7, read)) == marked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("length: 30", "length: 30\nsquares:\n  7: {‸}\n"),
        ("length: 30  # long\n\n# The end\n", "length: 30  # long\nsquares:\n  7: {‸}\n\n# The end\n"),
        ("squares:  # mine\n  #3: Hop\nlength: 30\n", "squares:  # mine\n  7: {‸}\n  #3: Hop\nlength: 30\n"),
        (
            "length: 30\nsquares:\n    3:\n      move: 1\n    # nine\n    9: Hop\n",
            "length: 30\nsquares:\n    3:\n      move: 1\n    7: {‸}\n    # nine\n    9: Hop\n",
        ),
        ("length: 30\nsquares:\n\t9: Hop\n", "length: 30\nsquares:\n\t7: {‸}\n\t9: Hop\n"),
        (
            "squares:\n  3:\n    text: |\n      A\n\n      B\nlength: 30\n",
            "squares:\n  3:\n    text: |\n      A\n\n      B\n  7: {‸}\nlength: 30\n",
        ),
        ("length: 30\nsquares:\n  - 3: Hop\n", "length: 30\nsquares:\n  - 3: Hop\n  - 7: {‸}\n"),
        ("length: 30\nsquares: {}\n", "length: 30\nsquares: {7: {‸}}\n"),
        ("length: 30\nsquares: {3: Hop}  # mine\n", "length: 30\nsquares: {3: Hop, 7: {‸}}  # mine\n"),
        ('{"length": 30}', '{"length": 30, "squares": {"7": {‸}}}'),
        ("---\nlength: 30\n...\n", "---\nlength: 30\nsquares:\n  7: {‸}\n...\n"),
    ],
)
def test_a_line_is_added_in_the_style_of_the_file(text, expected, read):
    assert shown(to_square(text, "", 7, read)) == expected


def test_an_inherited_square_is_spelled_out(read):
    edit = to_square("extends: base.yaml\n", "", 9, read)
    assert shown(edit).startswith("extends: base.yaml\nsquares:\n  9: {‸miss_turns: 2}  # Inn")
    assert shown(to_square("extends: base.yaml\n", "", 12, read)).endswith("  12: {‸}\n")


def test_each_track_has_its_own_squares(read):
    text = "tracks:\n  a: {length: 9, squares: {3: Hop}}\n  b:\n    length: 9\n"
    assert shown(to_square(text, "a", 3, read)) == text.replace("Hop", "‸Hop")
    assert shown(to_square(text, "b", 3, read)) == text + "    squares:\n      3: {‸}\n"


def test_a_crossing_leads_to_its_entry(read):
    text = "tracks:\n  a: {length: 9}\n  b: {length: 9}\ncrossings:\n  Ford: {at: {a: 3, b: 4}}\n"
    assert shown(to_square(text, "b", 4, read)) == text.replace("Ford", "‸Ford")


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["goose", "ducats", "snakes-and-ladders", "quiz-trail"]), st.data())
def test_clicking_changes_neither_the_game_nor_a_line_that_was_there(read, base, data):
    text = f"# Ours\nextends: {base}  # as ever\n"
    game = read(text)
    for _ in range(2):
        track = data.draw(st.sampled_from(game.tracks))
        number = data.draw(st.sampled_from(list(track.squares)) | st.integers(track.start, track.length))
        edit = to_square(text, track.key, number, read)
        assert read(edit.text) == game
        assert set(text.splitlines()) <= set(edit.text.splitlines())
        assert edit.text[: edit.start].endswith(f" {number}: {{")
        text = edit.text


def test_where_no_line_can_be_added_the_page_is_told(read):
    with pytest.raises(GameError):
        to_square("lenght: 30\n", "", 7, read)
    with pytest.raises(UsageError, match="no longer"):
        to_square("length: 5\n", "", 7, read)
    with pytest.raises(UsageError, match="under `squares`"):
        to_square("extends: base.yaml\nsquares: none\n", "", 7, read)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("theme: meadow  # green\nlength: 9\n", "theme: space‸  # green\nlength: 9\n"),
        ("Theme: 'my, own.yaml'", "Theme: 'space'‸"),
        ("theme:\nlength: 9\n", "theme: space‸\nlength: 9\n"),
        ("{theme: school, length: 9}", "{theme: space‸, length: 9}"),
        ("length: 9\n#theme: school   # or: space\n", "length: 9\ntheme: space‸\n"),
        ("length: 9\n\nsquares:\n  3: Hop\n", "length: 9\ntheme: space‸\n\nsquares:\n  3: Hop\n"),
        ("length: 9\n# theme: ask Anna first\n", "length: 9\ntheme: space‸\n# theme: ask Anna first\n"),
        ("title: 'theme: x'\n", "title: 'theme: x'\ntheme: space‸\n"),
        ("", "theme: space‸\n"),
    ],
)
def test_a_choice_is_written_into_the_text(text, expected):
    assert shown(with_setting(text, "theme", "space")) == expected


@pytest.mark.parametrize(
    ("line", "idea", "expected"),
    [
        ("7: {}", "Go back", "7: {move: -‸2‸}"),
        ("7, 9: {Go To: 3, name: Inn}  # ours", "Go forward", "7, 9: {name: Inn, move: ‸2‸}  # ours"),
        ("7: {text: Stop, wait, pay: 1}", "Words", "7: {text: ‸Stop, wait‸, pay: 1}"),
        ("7: {text: Stop, wait}", "Name", "7: {text: Stop, wait, name: ‸Treasure‸}"),
        ("7: {trap: {turns: 2}}", "Make it plain", "7: plain‸"),
    ],
)
def test_a_button_gives_a_square_a_key(line, idea, expected):
    for head in ("squares:\n  3: Hop\n  ", "tracks:\n a:\n  squares:\n   "):
        assert shown(with_idea(f"{head}{line}\n", head.count("\n") + 1, idea)) == f"{head}{expected}\n"


def test_a_button_needs_a_square():
    with pytest.raises(UsageError):
        with_idea("length: 9\n", 1, "Name")
