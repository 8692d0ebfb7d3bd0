"""Whatever is over a limit is refused, and cheaply."""

import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from boardgen.reading.load import load
from support.reading import game, on_board, refusal, write

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 15))
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 3000))
GAMES = {
    "size": ("length: 9\n" + "# padding\n" * 110_000, "over 1 MB"),
    "aliases": (LAUGHS, "over 1 MB"),
    "nesting": ("a: " + "[" * 200_000, "over 20 deep"),
    "nesting by aliases": (ALIAS_TOWER, "over 20 deep"),
    "an alias inside itself": ("length: 9\nsafe: &a [*a]", "cannot be read"),
    "length": ("length: 1001", "1 to 1,000"),
    "digits": ("length: " + "9" * 9000, "1 to 1,000"),
    "tracks together": ("length: 501\ntracks: {a: {}, b: {}}", "over 1,000 squares"),
    "range": (on_board("1-999999999999: x"), "at most 1,000 squares"),
    "range of throws": ("length: 9\nenter_on: 1-" + "9" * 25, "over 100 throws"),
    "ranges again and again": (on_board("\n".join(["1-1000: x"] * 2000)), "stopped after 100"),
    "senders": (on_board("1-60: {sent_by: {1-60: {move: 1}}}"), "over 20"),
    "players": ("length: 9\nplayers: 2-13", "1 to 12"),
    "dice": ("length: 9\ndice: 7d6", "1 to 6"),
    "faces": ("length: 9\ndice: d101", "1 to 100"),
    "listed faces": (f"length: 9\ndice: {[1] * 101}", "the most is 100"),
    "turns": (on_board("6: {miss_turns: 101}"), "0 to 100"),
    "walk": (on_board("6: {move: -1001}"), "1,000"),
    "laps": ("length: 9\nfinish: loop\nwin: 101 laps", "1 to 100"),
    "counters": ("length: 9\ncounters: {nut: 1001}", "0 to 1,000"),
    "cards": ("length: 9\ndecks: {a: [{copies: 200}, {copies: 1}]}", "over 200 cards"),
    "text": ("length: 9\ntitle: " + "x" * 10_001, "over 10,000"),
    "listed questions": ("length: 9\nquestions:\n" + "- a\n" * 5001, "the most is 5,000"),
    "a list without end": ("length: 9\nsafe: [" + "1," * 300_000 + "]", "more entries"),
    "a path": ("length: 9\ncentre: " + "a/" * 400_000, "too long"),
    "slips without end": (on_board("\n".join(["6: a: b"] * 4000)), "cannot be read"),
}


def repacked(sheet):
    """A workbook with this in place of its sheet."""
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as old, zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, sheet if name.endswith("sheet1.xml") else old.read(name))
    return stream.getvalue()


FAR_ROW = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>'
    '<row r="999999999"><c r="A999999999"><v>1</v></c></row></sheetData></worksheet>'
)
SPREADSHEETS = {
    "questions.csv": ("a,1\n" * 5001, "over 5,000 questions"),
    "rows.csv": ("a,1\n" * 50_000, "over 5,000 questions"),
    "blank.csv": ("\n" * 2_000_000, "too many rows"),
    "wide.csv": ("a," * 1_000_000, "too long"),
    "bomb.xlsx": (repacked(" " * 11 * 2**20), "over 10 MB"),
    "entities.xlsx": (repacked('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "no spreadsheet needs"),
    "far.xlsx": (repacked(FAR_ROW), "too many rows"),
}
CAPPED = """
import sys
from pathlib import Path
from boardgen.reading.load import load
from boardgen.problems import GameError
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for path in Path(sys.argv[1]).glob("*.yaml"):
    try:
        load(path)
    except GameError as error:
        path.with_suffix(".out").write_text(str(error), encoding="utf-8")
"""


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    """Every case is read in one process, whose memory and time are capped where the system can."""
    folder = tmp_path_factory.mktemp("limits")
    write(folder, {f"{name}.yaml": text for name, (text, _) in GAMES.items()})
    for name, (content, _) in SPREADSHEETS.items():
        write(folder, {name: content, f"{name}.yaml": f"length: 9\nquestions: {name}"})
    subprocess.run([sys.executable, "-c", CAPPED, folder], check=True)
    return {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.out")}


def test_each_limit_is_refused_under_a_cap(refusals):
    wanted = {name: words for name, (_, words) in (GAMES | SPREADSHEETS).items()}
    assert {name: refusals.get(name, "")[-300:] for name in wanted if wanted[name] not in refusals.get(name, "")} == {}


def test_the_limits_themselves_are_allowed(tmp_path):
    most = game("length: 1000\nplayers: 12\ndice: 6d100\nenter_on: 600\nsquares: {1-999: {miss_turns: 100}}")
    assert len(most.tracks[0].squares) == 999
    path = write(tmp_path, {"g.yaml": "length: 9\nquestions: q.csv", "q.csv": "question,answer\n" + "a,1\n" * 5000})
    assert len(load(path).questions) == 5000


def test_the_depth_of_extends(tmp_path):
    write(tmp_path, {"0.yaml": "length: 9"} | {f"{n}.yaml": f"extends: {n - 1}.yaml" for n in range(1, 22)})
    assert load(tmp_path / "20.yaml").tracks[0].length == 9
    assert "over 20" in refusal(tmp_path / "21.yaml")[0].message
