"""`layout`, `columns` and `title_at`."""

from pathlib import Path

import pytest

from boardgen.model.figure import Figure
from boardgen.reading.load import load
from support.reading import game, refusal, write

FROZEN = Path(__file__).parent / "format1"


def test_the_frozen_files():
    shapes, points = load(FROZEN / "shapes.yaml"), load(FROZEN / "points.yaml")
    six, wave, rows = shapes.tracks
    assert (six.layout, wave.layout) == (Figure(name="6"), Figure(path="M 0 0 C 90 0 10 60 100 60"))
    assert (rows.columns, shapes.looks.title_at, points.looks.title_at) == (4, (0, 0), (50, 10))
    assert points.tracks[0].layout == Figure(points=((10, 80), (30, 20), (60, 70), (90, 30)))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Spiral", "spiral"),
        ("figure of eight", Figure(name="eight")),
        ("n", Figure(name="N")),
        ("07", Figure(name="07")),
        ("{path: M0,0 L5,5}", Figure(path="M0,0 L5,5")),
        ("{points: [10% 80%, [30, 20.5]]}", Figure(points=((10, 80), (30, 20.5)))),
    ],
)
def test_ways_of_writing_a_layout(typed, meant):
    assert game(f"length: 20\nlayout: {typed}").tracks[0].layout == meant


def test_a_variants_line_replaces_that_of_its_base(tmp_path):
    files = {"new.yaml": "extends: old.yaml\nlayout: {path: a.svg}", "a.svg": "<svg/>"}
    variant = load(write(tmp_path, files | {"old.yaml": "length: 9\nlayout: {points: [1 1, 9 9]}"}))
    assert variant.tracks[0].layout == Figure(file=tmp_path / "a.svg")
    assert tmp_path / "a.svg" in variant.sources


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("layout: hart", "Did you mean `heart`?"),
        ("layout: 2024", "at most 3"),
        ("layout: É", "Did you mean `E`?"),
        ("layout: {path: L 5 5}", "begins with `M`"),
        ("layout: {path: M 0 0 C 1 2 3}", "`C 1 2 3` has 3 numbers"),
        ("layout: {path: M 0 0 L 5 5 oops}", "from `oops` on"),
        ("layout: {path: M 0 0 L 1e999 5}", "the most is 100,000"),
        ("layout: {path: M 0 0" + " L 1 1" * 4000 + "}", "the most is 20,000"),
        ("layout: {path: gone.svg}", "was not found"),
        ("layout: {points: [10 80, 120 5]}", "off the board"),
        ("layout: {points: [10 80, 10 80]}", "two different points"),
        ("layout: {points: [" + "1 1, " * 101 + "]}", "the most is 100"),
        ("layout: {points: [1 1, 9 9], path: M 0 0 L 1 1}", "either `path` or `points`"),
        ("layout: {points: [1 1, 90 90]}\nfinish: loop\nwin: 2 laps", "three points"),
        ("layout: {points: [1 1, 90 90]}\ntracks: {a: {start: 0}, b: {start: 0}}", "has several"),
        ("layout: heart\ntracks: {a: {start: 0}, b: {start: 0}}\ncrossings: {X: {at: {a: 3, b: 4}}}", "woven"),
        ("title_at: upstairs", "`top left`"),
    ],
    ids=range(17),
)
def test_a_mistake_is_told_at_its_line(lines, told):
    error = refusal(f"length: 20\n{lines}")[0]
    assert error.where.line == 2
    assert told in f"{error.message} {error.suggestion}"


def test_columns_without_a_grid_are_not_ignored_in_silence():
    [warning] = game("length: 20\nlayout: heart\ncolumns: 5").warnings
    assert (warning.code, warning.where.line) == ("ignored", 3)
