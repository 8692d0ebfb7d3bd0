"""Files as people really type and save them mean what they look like."""

import unicodedata

import pytest
import yaml

from boardgen.model.dice import Dice
from boardgen.reading.load import load
from support.reading import game, on_board, square, write

CLEAN = """title: Café “Noël”
dice: 2d6
length: 20
squares:
  4:
    name: Brücke
    go_to: 12
  5, 9: {miss_turns: 2, text: Stop}
"""
SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian, unmarked": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "mixed encodings": CLEAN.encode().replace("ü".encode(), b"\xfc"),
    "separate accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "tabs": CLEAN.replace("  ", "\t").encode(),
    "one tab": CLEAN.replace("    go_to", "\tgo_to").replace("    name", "\tname").encode(),
    "a tab under a comment": CLEAN.replace("4:\n    name", "4: &bridge  # the first\n\tname").encode(),
    "tabs after colons": CLEAN.replace(": ", ":\t").encode(),
    "no spaces after colons": CLEAN.replace(": ", ":").encode(),
    "control characters": CLEAN.replace("go_to", "\x07go_\u200bto").replace("Stop", "\x1b[31mStop\x1b[0m").encode(),
    "fenced": f"```yaml\n{CLEAN}```\n".encode(),
    "document marks": f"---\n{CLEAN}---\n".encode(),
    "comments": CLEAN.replace("\n", "  # a note\n").encode(),
    "no final line break": CLEAN.strip().encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved(tmp_path, how):
    loaded = load(write(tmp_path, {"mine.yaml": SAVED[how]}))
    assert loaded == game(CLEAN)
    assert (str(loaded.title), str(loaded.tracks[0].square(4).name), loaded.warnings) == ("Café “Noël”", "Brücke", ())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("6: {Miss Turns: 2}", "6: {miss_turns: 2}"),
        ("6: {miss-turns: 2 turns}", "6: {miss_turns: 2}"),
        ("6: {GoTo: '12'}", "6: {go_to: 12}"),
        ("006: {go_to: 012}", "6: {go_to: 12}"),
        ("6: {go_to:12}", "6: {go_to: 12}"),
        ("6:{trap:{turns:2}}", "6: {trap: {turns: 2}}"),
        ("6: go_to:12", "6: {go_to: 12}"),
        ("6:\n  go_to:12", "6: {go_to: 12}"),
        ("6: name: Inn, go_to: 12", "6: {name: Inn, go_to: 12}"),
        ("- 6: {go_to: Start}", "6: {go_to: start}"),
        ("6:\n  - go_to: 12\n  - name: Inn", "6: {name: Inn, go_to: 12}"),
        ("6: {go_to: 12},\n7: x", "6: {go_to: 12}"),
        ("6: {move: −3}", "6: {move: -3}"),
        ("6: {move: back 3}", "6: {move: -3}"),
        ("6: {move_again: Backwards}", "6: {move_again: backward}"),
        ("6: {roll_again: yes}", "6: {roll_again: 1}"),
        ("6: {trap: false, move: 0, pay: 0}", "6: plain"),
        ("6: {colour: #C00000}", "6: {color: '#c00000'}"),
        ("6: {color: #c00, go_to: 3}", "6: {color: '#cc0000', go_to: 3}"),
        ("6:\n  color: #c00000  # dark red", "6: {color: 'rgb(192, 0, 0)'}"),
        ("6: {color: Sky Blue}", "6: {color: '87ceeb'}"),
        ("6: {icon: “Goose”}", "6: {icon: goose}"),
        ("4 – 8: {move: 1}", "6: {move: 1}"),
        ("2; 4 and 6: {move: 1}", "6: {move: 1}"),
        ("[4, 6]: {move: 1}", "6: {move: 1}"),
        ("5: &it {move: 1, name: A}\n6: {<<: *it, name: B}", "6: {move: 1, name: B}"),
        ("6: text: Inn: rest", "6: 'Inn: rest'"),
        (
            "6: {move: 1,\n    name: Inn: x, text: a,\n    color: #c00}",
            "6: {move: 1, name: 'Inn: x', text: a, color: cc0000}",
        ),
        ("6:", "6: plain"),
        ("6: Plain", "7: x"),
    ],
)
def test_other_spellings(typed, meant):
    assert square(typed) == square(meant)


TEXTS = [
    "No",
    "None of it",
    "6:30",
    "3.10",
    "1e3",
    "Stop, wait",
    "1,000 steps",
    "Now, ? then",
    'Say, "hi"',
    "Inn: rest here",
    "**Go**",
    "Go to #12",
    "!Hola",
    "@home",
    "What?",
    "'Tis so",
    '"Go" he said',
    "> 5",
    "[red]",
    "{{ x }}",
    "3 < 5 & <b>",
    "$2, it’s 50%",
    "Bravo\xa0!",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("line", ["6: TEXT", "6:\n  text: TEXT", "6: {text: TEXT}", "6: {text: TEXT, go_to: 3}"])
def test_text_is_what_was_typed(line, text):
    assert str(square(line.replace("TEXT", text)).text) == text


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("6: {text: “Stop, wait”}", "Stop, wait"),
        ("6: “Inn: rest”", "Inn: rest"),
        ("6: 'plain'", "plain"),
        ("6: {text: 'none'}", "none"),
        ("6: {text: 010}", "010"),
        ("6: '14'", "14"),
        ("6: Sing  # loudly", "Sing"),
        ('6: "two\\nlines\\e[0m"', "two\nlines"),
        ("6:\n  text: |\n    go_to:3\n    Inn: rest", "go_to:3\nInn: rest"),
        ("6: {text: {en: Stop, wait, de: Halt}}", "Stop, wait"),
    ],
)
def test_quotes_and_comments(line, text):
    assert str(square(line).text) == text


@pytest.mark.parametrize(("line", "lost"), [("6: We are #winners", "#winners"), ("6: &Co rocks", "&Co")])
def test_words_that_yaml_drops_are_told_of(line, lost):
    (warning,) = game(on_board(line)).warnings
    assert (warning.where.line, lost in warning.message) == (3, True)


def test_top_level_spellings():
    loose = game("Players: 2 – 5\nDice: 2D6\nlength: '30'\nFinish: Bounce.\nlanguage: Deutsch\nsafe: 3, 5-6\nsquares:")
    assert (loose.min_players, loose.max_players, loose.language) == (2, 5, "de")
    track = loose.tracks[0]
    assert (track.dice, track.length, track.finish, track.safe) == (Dice(2), 30, "bounce", {3, 5, 6})


def test_a_list_of_squares_inside_braces():
    squares = game("length: 20\nsquares: {3: Sing, now, 5, 9: {go_to: 12}}").tracks[0].squares
    assert (str(squares[3].text), list(squares), squares[5]) == ("Sing, now", [3, 5, 9], squares[9])


def test_an_answer_can_be_none():
    questions = game("length: 9\nquestions:\n- {question: Legs on a fish?, answer: none}\n- None").questions
    assert [(str(q.question), q.answer and str(q.answer)) for q in questions] == [
        ("Legs on a fish?", "none"),
        ("None", None),
    ]


@pytest.mark.parametrize(
    "typed", ["art\\new gänse.png", '"art\\new gänse.png"', '"art\\\\new gänse.png"', "./ART/New Gänse.PNG"]
)
def test_paths_are_from_the_file_that_names_them(tmp_path, monkeypatch, typed):
    picture = "base/art/" + unicodedata.normalize("NFD", "new gänse.png")
    files = {"my games/mine.yaml": "extends: ..\\base\\b", "base/b.yaml": f"length: 9\ncentre: {typed}", picture: ""}
    write(tmp_path, files)
    monkeypatch.chdir(tmp_path)
    loaded = load("my games/mine.yaml")
    assert loaded.looks.centre.files[0].samefile(tmp_path / picture)
    assert loaded.lines["centre"].file.replace("\\", "/") == "base/b.yaml"
    assert [path.name for path in loaded.sources[:2]] == ["mine.yaml", "b.yaml"]


@pytest.mark.parametrize(("typed", "file"), [("❤️", "2764"), ("👍🏽", "1F44D-1F3FD"), ("Birthday Cake", "1F382")])
def test_emoji_by_sign_or_name(typed, file):
    assert square(f"6: {{icon: {typed}}}").icon.files[0].name == f"{file}.svg.gz"


def test_parts_know_their_lines():
    loaded = game(CLEAN)
    bridge = loaded.tracks[0].square(4)
    assert [each.where.line for each in (loaded.title, bridge, bridge.name, bridge.effects)] == [1, 5, 6, 7]
    assert str(loaded.tracks[0].lines["dice"]) == "mine.yaml:2"


def test_unsaved_text_is_read_in_place_of_a_base(tmp_path):
    path = write(tmp_path, {"mine.yaml": "extends: base.yaml", "base.yaml": "length: 10"})
    assert load(path, overrides={tmp_path / "base.yaml": "length: 12"}).tracks[0].length == 12


def test_the_same_without_libyaml(monkeypatch):
    text = on_board("5: {text: Stop, wait}\n6: {text: What?, color: #c00}\n7: Go to #12\n8: Inn: rest\n9: 😀 x #1")
    with_libyaml = game(text)
    monkeypatch.setattr("boardgen.reading.syntax.nodes.TEXT_LOADER", yaml.BaseLoader)
    assert game(text) == with_libyaml
    assert str(with_libyaml.tracks[0].square(9).text) == "😀 x #1"
