"""What each edit does to the text, to the letter."""

import pytest

from boardgen.reading.document import EditableDocument, Uneditable
from boardgen.resources import shipped_games
from support.reading import game, on_board

GONE = object()


def edited(text, path, value):
    document = EditableDocument(text)
    return (document.remove(path) if value is GONE else document.set(path, value)).text


@pytest.mark.parametrize(
    ("lines", "path", "value", "expected"),
    [
        ("6: {Miss Turns:  1}  # nap", (6, "miss_turns"), 2, "6: {Miss Turns:  2}  # nap"),
        ("6: {colour: 'red'}", (6, "color"), "blue", "6: {colour: 'blue'}"),
        ("6:\n  color: #c00000  # dark", (6, "color"), "blue", "6:\n  color: blue  # dark"),
        ("6: Go to #12", (6, "move"), 1, '6: {text: "Go to #12", move: 1}'),
        ("6: Sing  # loudly", (6, "text"), "Hum", "6: Hum  # loudly"),
        ("6: {move: 1} #1 of 2", (6,), "Hum", '6: "Hum" #1 of 2'),
        ("6: {text: Stop, wait, move: 1}", (6, "text"), GONE, "6: {move: 1}"),
        ("6: {trap: true}", (6, "trap", "turns"), 2, "6: {trap: {turns: 2}}"),
        ("6:\n  trap:  # well\n    turns: 2", (6, "trap", "turns"), GONE, "6:\n  trap: {}  # well"),
        ("6:  # inn\n  pay: 1\n# next\n7: x", (6,), None, "6: plain  # inn\n# next\n7: x"),
        ("6:\n  pay: 1  # dear\n  move: 1", (6,), {"pay": 1, "gain": 2}, "6:\n  pay: 1  # dear\n  gain: 2"),
        ("6:\n  text: |  # poem\n    A\n    B\n7: x", (6, "text"), "C", "6:\n  text: C  # poem\n7: x"),
        ("6:\n  - pay: 1\n    move: 1", (6, "pay"), GONE, "6:\n  - move: 1"),
        ("6: name: Inn, move: 1", (6, "move"), 2, "6: {name: Inn, move: 2}"),
        ("6: {name: {en: Inn, de: Haus}}", (6, "name", "de"), "Hof", "6: {name: {en: Inn, de: Hof}}"),
        ("5, 9: {pay: 1}", (9, "pay"), 2, "5: {pay: 1}\n9: {pay: 2}"),
        ("5, 9: {pay: 1}", (9, "pay"), 1, "5, 9: {pay: 1}"),
        ("5, 9: {pay: 1}", ("9, 5", "pay"), 2, "5, 9: {pay: 2}"),
        ("2 to 4, 10-15: x", (12,), GONE, "2 to 4, 10-11, 13-15: x"),
        ("1-3: x\n5: y", ("3-6",), None, "1-2: x\n3: plain\n4, 6: plain\n5: plain"),
        ("3:\n  pay: 1\n# nine\n9: x", (7, "pay"), 2, "3:\n  pay: 1\n7:\n  pay: 2\n# nine\n9: x"),
        ("3: &a {pay: 1}\n4: *a\n5: *a", (4, "pay"), 2, "3: &a {pay: 1}\n4: {pay: 2}\n5: *a"),
        ("3: &a {pay: 1}\n4: *a\n5: *a", (3, "pay"), 2, "3: {pay: 2}\n4: &a {pay: 1}\n5: *a"),
        ("3: &a {pay: 1}\n4: {<<: *a}", (4, "pay"), 2, "3: &a {pay: 1}\n4: {<<: *a, pay: 2}"),
        ("3: &a {pay: 1, move: 1}\n4: {<<: *a, pay: 2}", (4, "pay"), GONE, "3: &a {pay: 1, move: 1}\n4: {move: 1}"),
        ("3: {name: &n Inn}\n4: {name: *n}", (3,), GONE, "4: {name: Inn}"),
        ("6: {\n  pay: 1  # a\n  }", (6, "move"), 1, "6: {\n  pay: 1,  # a\n  move: 1\n  }"),
        ("6: {\n  pay: 1,  # a\n  move: 1  # b\n  }", (6, "move"), GONE, "6: {\n  pay: 1  # a\n  }"),
    ],
)
def test_a_square(lines, path, value, expected):
    assert edited(on_board(lines), ("squares", *path), value) == on_board(expected)


@pytest.mark.parametrize(
    ("text", "path", "value", "expected"),
    [
        ("", ("tracks", "red", "squares", 3, "pay"), 1, "tracks:\n  red:\n    squares:\n      3: {pay: 1}\n"),
        ("# Mine", ("length",), 9, "# Mine\nlength: 9\n"),
        (
            "\ufefftitle: A\u200b \r\nlength: 9\r\n",
            ("dice",),
            "2d6",
            "\ufefftitle: A\u200b \r\nlength: 9\r\ndice: 2d6\r\n",
        ),
        ("```yaml\nlength: 9\n```\n", ("pot",), True, "```yaml\nlength: 9\npot: true\n```\n"),
        ("squares:\n\t3:\n\t\tpay: 1\n", ("squares", 3, "move"), 1, "squares:\n\t3:\n\t\tpay: 1\n\t\tmove: 1\n"),
        ('{"squares": {"3-4": "x"}}', ("squares", 4), None, '{"squares": {"3": "x", "4": null}}'),
        ("squares: {5, 9: x}", ("squares", 9), GONE, "squares: {5: x}"),
        ("throws: {3+6, 2-4: {pay: 1}}", ("throws", 3), GONE, "throws: {3+6, 2, 4: {pay: 1}}"),
        ("counters: {Tokens: 5}", ("counters", "token", "start"), 6, "counters: {Tokens: 6}"),
        ("safe: 3, 5", ("safe", 2), 8, "safe: [3, 5, 8]"),
        ("jokers:\n- 1  # a\n- 2\n", ("jokers", 1), GONE, "jokers:\n- 1  # a\n"),
        (
            "decks:\n  a:\n  - Hm  # x\n",
            ("decks", "a", "icon"),
            "star",
            "decks:\n  a:\n    cards:\n      - Hm  # x\n    icon: star\n",
        ),
        ("decks: {a: [move: 1]}", ("decks", "a", "cards", 0, "pay"), 1, "decks: {a: [{move: 1, pay: 1}]}"),
        ("squares:\n  3-5: a  # b\n", ("squares",), {3: "a", 7: "c"}, "squares:\n  3: a  # b\n  7: c\n"),
        ("strange: {a: [1]}", ("strange", "a", 1), 2, "strange: {a: [1, 2]}"),
        ("meet: bump", ("meet", "they", "pay"), 1, "meet: {they: {pay: 1}}"),
        ("length: 9\ntitle: {a\n", ("length",), 8, "length: 8\ntitle: {a\n"),
        ("length: 9\n", ("squares", 3), GONE, "length: 9\n"),
    ],
)
def test_other_keys_and_files(text, path, value, expected):
    assert edited(text, path, value) == expected


def test_a_key_is_renamed_where_it_stands():
    document = EditableDocument(on_board("5, 9: {'pay': 1}  # toll"))
    assert document.rename(("squares", "5, 9", "pay"), "gain").text == on_board("5, 9: {'gain': 1}  # toll")
    assert document.rename(("squares", 9), 7).text == on_board("5: {'pay': 1}  # toll\n7: {'pay': 1}  # toll")
    with pytest.raises(Uneditable, match="already has"):
        document.rename(("squares", 9), 5)


def test_only_a_new_entry_gets_the_comment():
    document = EditableDocument("length: 9\n").set(("length",), 8, "no").set(("squares", 3), "Hop", "was\nplain")
    assert document.text == "length: 8\nsquares:\n  3: Hop  # was plain\n"


@pytest.mark.parametrize(
    "text", ["Stop, wait", "a: b # c", "\"'", "none", "plain", "14", "👩‍👧", "[x]", "a\\n\nb", "“a”"]
)
def test_a_text_is_read_back_as_it_was_given(text):
    for path in [("squares", 6), ("squares", 6, "text")]:
        document = EditableDocument("length: 9\n").set(path, text)
        assert (str(game(document.text).tracks[0].square(6).text), document.get(path)) == (text, text)


@pytest.mark.parametrize(
    ("text", "path", "words"),
    [
        (on_board("6: {move: 1"), ("squares", 6, "move"), "Line 3 has a mistake"),
        ("Just words", ("length",), "key: value"),
        ("title: Inn", ("title", "de"), "no language"),
        ("jokers: [1]", ("jokers", 4), "no place"),
    ],
)
def test_nothing_is_guessed_or_lost(text, path, words):
    with pytest.raises(Uneditable, match=words):
        edited(text, path, 2)


@pytest.mark.parametrize("name", shipped_games())
def test_a_shipped_game_written_anew_from_its_data_is_the_same_game(name):
    path = shipped_games()[name]
    text = path.read_text(encoding="utf-8")
    anew = EditableDocument("")
    for key, value in EditableDocument(text).get(()).items():
        anew = anew.set((key,), value)
    assert game(anew.text, str(path)) == game(text, str(path))
