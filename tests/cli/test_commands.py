"""The command line as its reference describes it: exit status, streams and JSON."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

import boardgen
from boardgen.cli import main
from boardgen.cli.arguments import parser

ROOT = Path(__file__).parents[2]
ENDLESS = "length: 20\nplayers: 2\nchain: always\nsquares:\n  2: {go_to: 5}\n  5: {go_to: 2}\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, file=None):
        if file is not None:
            Path("mine.yaml").write_text(file, encoding="utf-8")
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_build_writes_the_kit_and_reports_the_square_size(run):
    status, out, err = run("build", "goose", "--paper", "letter")
    assert (status, err) == (0, "")
    assert {path.name for path in Path("output/goose").glob("*.pdf")} == {
        "board.pdf",
        "rules.pdf",
        "tokens.pdf",
        "kit.pdf",
    }
    assert re.search(r"squares are \d+ mm", out)


def test_a_wrong_file_gets_all_its_problems_with_their_lines_and_no_output(run):
    status, out, err = run("build", "mine.yaml", file="length: 20\nsquares:\n  3: {mis_turns: 1}\n  4: {go_to: 70}\n")
    assert (status, out, Path("output").exists()) == (1, "", False)
    for part in ("mine.yaml:3", "3: {mis_turns: 1}", "miss_turns", "mine.yaml:4", "off-board"):
        assert part in err


def test_an_unplayable_game_is_built_only_by_force(run):
    status, _, err = run("build", "mine.yaml", file=ENDLESS)
    assert (status, Path("output").exists()) == (1, False)
    assert 'boardgen play mine.yaml --players 2 --rolls "2"' in err
    assert run("build", "mine.yaml", "--force")[0] == 0
    assert Path("output/mine/kit.pdf").is_file()


def test_a_missing_list_is_told(run):
    status, _, err = run("build", "my quiz.xlsx")
    assert (status, "`my quiz.xlsx` is neither a file" in err) == (1, True)


def test_a_shipped_game_builds_without_warnings_that_only_we_could_mend(run):
    assert run("build", "oca")[::2] == (0, "")


def test_check_as_json(run):
    status, out, _ = run("check", "mine.yaml", "--json", file=ENDLESS)
    report = json.loads(out)
    finding = report["findings"][0]
    assert (status, report["playable"]) == (1, False)
    assert [finding[key] for key in ("code", "severity", "file", "line", "squares", "players", "rolls")] == [
        *("endless-move", "error", "mine.yaml", 5, [2, 5], 2, "2")
    ]
    assert report["odds"][0].keys() >= {"players", "method", "wins", "draw", "mean_turns", "margin"}
    assert report["odds"][0]["mean_turns"] is None


def test_check_prints_json_even_for_a_file_that_cannot_be_read(run):
    status, out, _ = run("check", "mine.yaml", "--json", file="length: 9\nlength: 10\n")
    [finding] = json.loads(out)["findings"]
    assert (status, finding["code"], finding["line"], finding["other_line"], finding["rolls"]) == (
        1,
        "duplicate",
        2,
        1,
        None,
    )
    assert finding["suggestion"]


def test_check_finds_what_a_build_would_refuse_in_a_picture(run):
    Path("broken.png").write_bytes(b"\x89PNG\r\n\x1a\nnothing")
    status, out, _ = run("check", "mine.yaml", "--players", "1", file="length: 20\nsquares:\n  3: {icon: broken.png}\n")
    assert status == 1
    assert "mine.yaml:3" in out


def test_check_for_people_with_a_report_page(run):
    status, out, _ = run(
        "check", "mine.yaml", "--players", "2", "--report", "odds.pdf", file="extends: goose\nfinish: reach"
    )
    assert status == 0
    for part in ("is playable", "proved for 2 players", "10 seconds a throw", "minutes shorter"):
        assert part in out
    assert len(pypdfium2.PdfDocument("odds.pdf")) == 1


def test_play_as_json(run):
    status, out, _ = run("play", "goose", "--players", "2", "--rolls", "3+6 2+2", "--json")
    expected = {
        "positions": [26, 4],
        "held": [False] * 2,
        "counters": [{"token": 5}] * 2,
        "winner": None,
        "draw": False,
    }
    assert status == 0
    assert json.loads(out).items() >= expected.items()


def test_a_seeded_game_is_repeatable_and_replays_from_its_rolls(run):
    first, second = (run("play", "ducats", "--seats", "blue,brown,blue", "--seed", "5", "--json")[1] for _ in range(2))
    replay = run("play", "ducats", "--players", "3", "--rolls", json.loads(first)["rolls"], "--json")[1]
    assert first == second == replay
    assert json.loads(first)["winner"] in (1, 2, 3)


def test_play_says_when_a_move_is_endless(run):
    status, out, _ = run("play", "mine.yaml", "--rolls", "2", file=ENDLESS)
    assert status == 1
    assert "never ends" in out


def test_list(run):
    out = run("list")[1]
    for name in (
        "goose",
        "goose-junior",
        "goose-dutch",
        "oca",
        "ducats",
        "snakes-and-ladders",
        "times-tables",
        "quiz-trail",
    ):
        assert re.search(f"^{name} ", out, re.MULTILINE)


@pytest.mark.parametrize(
    "command",
    [
        "",
        "bake goose",
        "build goose --paper a44",
        "build goose --sheets 65",
        "check goose --players 13",
        "check goose --games 0",
        "check goose --seats blue",
        "check goose --report odds.txt",
        "check goose --minutes nan",
        "check ducats --seats blue,pink",
        "check ducats --player clever",
        "play goose --rolls 7",
        "play goose --right-answers 200%",
        "play goose --language xx",
    ],
)
def test_wrong_usage_exits_with_2(run, command):
    status, out, err = run(*command.split())
    assert (status, out, bool(err)) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("biuld goose", "Did you mean `build`?"),
        ("mine.yaml", "boardgen preview mine.yaml"),
        ("help", "The commands are build, check"),
        ("build", "example: boardgen build goose"),
        ("build goose --pupil=28", "Did you mean `--pupils`?"),
        ("build goose pupils 28", "Did you mean `--pupils`?"),
        ("build goose --zzz", "`boardgen build --help`"),
        ("--zzz", "`boardgen --help`"),
        ("new my game", "double quotes"),
    ],
)
def test_a_slip_in_a_command_is_told_what_to_type(run, command, advice):
    status, out, err = run(*command.split())
    assert (status, out) == (2, "")
    assert advice in err


def test_a_title_without_the_language_is_told_in_the_files_own(run):
    _, out, _ = run(
        "build", "mine.yaml", "--language", "es", file="length: 9\nlanguage: de\ntitle: {fr: Oie, de: Gans}"
    )
    assert out.startswith("Gans:")


def test_users_text_cannot_drive_the_terminal(run):
    _, out, err = run("check", "mine.yaml", "--players", "1", file='length: 20\ntitle: "\\e[31m[red] {{ x }} \\x9b"\n')
    assert "[red] {{ x }}" in out
    assert not re.search("[\x1b\x9b]", out + err)


def test_a_console_that_knows_only_ascii(tmp_path):
    (tmp_path / "mine.yaml").write_text("length: 12\nsquares:\n  3: {name: Gâteau 🎂, move: 1}\n", encoding="utf-8")
    command = [sys.executable, "-m", "boardgen", "play", "mine.yaml", "--rolls", "3"]
    plain = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(command, cwd=tmp_path, env=plain, capture_output=True, check=True)
    assert b"G?teau" in done.stdout


def test_the_reference_lists_exactly_the_flags():
    commands = parser().commands
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"^## `boardgen (\w+).*?\n(.*?)(?=^## |\Z)", page, re.MULTILINE | re.DOTALL))
    assert sections.keys() == commands.keys()
    for name, command in commands.items():
        accepted = set(command.flags) - {"-h", "--help"}
        cells = " ".join(re.findall(r"^\| (`-.*?) \|", sections[name], re.MULTILINE))
        assert set(re.findall(r"`(--?[a-z-]+)", cells)) == accepted, name


def test_the_python_interface(tmp_path):
    assert sorted(boardgen.__all__) == ["GameError", "UsageError", "build", "check", "load"]
    built = boardgen.build(boardgen.load("goose-junior"), tmp_path, paper="a4", formats=["svg"])
    assert {path.name for path in built.files} == {"board.svg", "rules-1.svg", "rules-2.svg", "tokens.svg"}
    assert callable(boardgen.check)
    with pytest.raises(boardgen.GameError, match="Did you mean `goose`"):
        boardgen.load("gosse")


def test_a_wrong_word_in_the_rolls_is_placed(run):
    status, _, err = run("play", "goose", "--rolls", "3+6 2+2 sixx 1+1")
    assert (status, "'sixx', word 3 of the list" in err) == (2, True)
