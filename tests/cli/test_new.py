import json
import re
from pathlib import Path

import openpyxl
import pytest

import boardgen
from boardgen.cli import main
from boardgen.resources import shipped_games

EXAMPLE = re.compile(r"^( *)#(?=\w)", re.M)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(base=None, file="mine.yaml"):
    assert main(["new", file, *(["--from", base] if base else [])]) == 0
    return Path(file).read_text(encoding="utf-8")


@pytest.mark.parametrize("base", [None, "goose"])
def test_the_starter_builds_as_it_is(base, capsys):
    assert len(new(base).splitlines()) < 25
    assert "boardgen preview mine.yaml" in capsys.readouterr().out
    assert boardgen.build("mine.yaml").findings == ()


@pytest.mark.parametrize("base", shipped_games())
def test_a_variant_begins_as_its_base(base):
    new(base)
    game, original = boardgen.load("mine.yaml"), boardgen.load(base)
    assert (game.tracks, game.crossings, game.rulings) == (original.tracks, original.crossings, original.rulings)
    assert game.warnings == ()


@pytest.mark.parametrize("base", [None, "goose", "ducats", "ludo", "snail-party", "quiz-trail"])
def test_the_examples_work_alone_and_together(base):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Who built the wall?", "Hadrian"])
    workbook.save("mine.xlsx")
    text = new(base)
    assert ("#questions:" in text) == (base in ("quiz-trail", "times-tables"))
    before = boardgen.load("mine.yaml")
    examples = list(EXAMPLE.finditer(text))
    assert len(examples) >= 4
    for changed in [*(text[: e.end() - 1] + text[e.end() :] for e in examples), EXAMPLE.sub(r"\1", text)]:
        Path("mine.yaml").write_text(changed, encoding="utf-8")
        game = boardgen.load("mine.yaml")
        assert game != before
        assert game.warnings == ()


def test_a_base_is_named_from_the_new_file():
    Path("our games").mkdir()
    Path("our games/it's #1.yaml").write_text("length: 2\n", encoding="utf-8")
    new("our games/it's #1.yaml", "later/on/mine.yaml")
    assert boardgen.load("later/on/mine.yaml").tracks[0].length == 2


def test_a_file_that_is_called_like_a_shipped_game_is_still_the_base():
    Path("goose").write_text("length: 12\n", encoding="utf-8")
    new("goose")
    assert boardgen.load("mine.yaml").tracks[0].length == 12


@pytest.mark.parametrize(
    ("file", "title"),
    [
        ("pirate-race", "Pirate Race"),
        ("none", "None"),
        ("{{ x }} #1", "{{ X }} #1"),
        ("été", "Été"),
        ("鵞鳥", "My Game"),
    ],
)
def test_the_title_comes_from_the_name(file, title):
    assert main(["new", file]) == 0
    assert str(boardgen.load(file + ".yaml").title) == title


def test_the_schema_is_linked_locally():
    link = re.match(r"# yaml-language-server: \$schema=(\S+)", new(file="games/mine.yaml"))[1]
    assert "squares" in json.loads(Path("games", link).read_bytes())["properties"]


def test_nothing_is_overwritten(capsys):
    for name in ("mine.yaml", "boardgen.schema.json"):
        Path(name).write_bytes(b"precious")
    assert main(["new", "mine.yaml"]) == main(["new", "mine"]) == 1
    assert "exists already" in capsys.readouterr().err
    new(file="other.yaml")
    assert Path("mine.yaml").read_bytes() == Path("boardgen.schema.json").read_bytes() == b"precious"


def test_a_wrong_base_writes_nothing(capsys):
    assert main(["new", "mine.yaml", "--from", "gosse"]) == 1
    assert "Did you mean `goose`?" in capsys.readouterr().err
    assert list(Path().iterdir()) == []


def test_a_place_that_cannot_be_written_gets_a_message(capsys):
    Path("file").write_bytes(b"")
    assert main(["new", "file/mine.yaml"]) == 1
    assert "cannot be written" in capsys.readouterr().err
    assert main(["new", "."]) == 2
