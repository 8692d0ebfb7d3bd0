"""Real processes that are interrupted, run out of room or meet a limit, and files with awkward names."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import boardgen
from boardgen.cli import main

GAME = "length: 6\nplayers: 1\ntheme: school\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and resource limits")
CAPPED = """
import json, resource, signal, sys
from boardgen.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
for name, most in {"CPU": 30, "DATA": 2**29, "FSIZE": int(sys.argv[1])}.items():
    resource.setrlimit(getattr(resource, "RLIMIT_" + name), (most, most))
for arguments in json.loads(sys.argv[2]):
    print("status", main(["build", *arguments]), file=sys.stderr)
"""


def start(*builds, file_size=2**30):
    command = [sys.executable, "-B", "-c", CAPPED, str(file_size), json.dumps(builds)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, encoding="utf-8")


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(GAME, encoding="utf-8")


@pytest.fixture
def earlier():
    Path("out").mkdir()
    for name in ("board.pdf", "kit.pdf"):
        Path("out", name).write_bytes(b"earlier")
    return contents("out")


@on_linux
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_stopped_when_some_files_are_written(earlier, number, status):
    with start(["mine.yaml", "-o", "out", "--format", "pdf,png", "--sheets", "9"]) as process:
        while process.poll() is None and not any(Path("out").glob(".boardgen-*/board.pdf")):
            time.sleep(0.01)
        process.send_signal(number)
        said = process.communicate()[1]
    assert "Stopped" in said and f"status {status}" in said and "Traceback" not in said
    assert contents("out") == earlier


@on_linux
def test_no_room_on_the_disk(earlier):
    said = start(["mine.yaml", "-o", "out"], file_size=5000).communicate()[1]
    assert "The disk is full." in said and "status 1" in said
    assert contents("out") == earlier


@on_linux
def test_limits_of_options_and_pictures_are_refused_under_a_cap():
    Image.new("1", (8400, 8400)).save("large.png")
    copies = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
    files = {
        "copies.svg": f'<svg viewBox="0 0 9 9"><circle id="g0" r="5"/>{copies}</svg>',
        "copies.yaml": GAME + "centre: copies.svg",
        "large.yaml": GAME + "centre: large.png",
        "many.csv": "".join(f"Is it {n}?,yes\n" for n in range(400)),
        "many.yaml": GAME + "questions: many.csv\nsquares: {3: {ask: true}}",
    }
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    cases = {
        "mine.yaml --pupils 1001": "1 to 1,000",
        "mine.yaml --sheets 65": "1 to 64",
        "large.yaml": "70 megapixels",
        "copies.yaml": "too many parts",
        "many.yaml --versions 26": "10,000 questions",
        "many.yaml --pupils 1000": "10,000 pages",
    }
    answers = start(*map(str.split, cases)).communicate()[1].split("status ")
    for words, answer in zip(cases.values(), answers[:-1], strict=True):
        assert words in answer
    assert not Path("output").exists()


@pytest.mark.parametrize(("name", "folder"), [("-Für Oma v1.2.yaml", "-Für Oma v1.2"), ("...yaml", "game")])
def test_a_file_with_any_name_gets_a_folder_of_its_own(name, folder):
    Path("mine.yaml").rename(name)
    assert main(["build", "--", name]) == 0
    assert list(Path().rglob("kit.pdf")) == [Path("output", folder, "kit.pdf")]


def test_a_tilde_that_the_shell_has_left_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    boardgen.build("mine.yaml", "~/games")
    assert list(Path().rglob("kit.pdf")) == [Path("home", "games", "kit.pdf")]


def test_the_build_names_what_it_reads_from_outside_and_what_it_renames(tmp_path, capsys):
    Path("game").mkdir()
    for name in ("photo.png", "asked.png", "game/near.png"):
        Image.new("RGB", (300, 300), "red").save(name)
    files = {
        "notes.csv": "question,answer,picture\nWho?,Me,asked.png\n",
        "look.yaml": "extends: school",
        "game/theme.yaml": "extends: ../look.yaml",
        "game/g.yaml": "length: 6\nplayers: 1\ntheme: theme.yaml\ncentre: ../photo.png\nquestions: ../notes.csv\n"
        "squares: {2: {icon: near.png}, 3: {icon: cat}}",
        "rules.pdf": "my own",
    }
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    assert main(["build", "game/g.yaml", "-o", "."]) == 0
    said = capsys.readouterr().err
    named = {Path(line.partition(": ")[2]).name for line in said.split("\n") if "outside the game's folder" in line}
    assert named == {"photo.png", "notes.csv", "asked.png", "look.yaml"}
    assert "It is now rules.old.pdf" in said and Path("rules.old.pdf").read_bytes() == b"my own"
