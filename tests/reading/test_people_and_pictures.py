"""Pawns that are people, and pictures with a focus."""

from pathlib import Path

import pytest

from boardgen.reading.load import load
from support.reading import game, refusal, write

FROZEN = Path(__file__).parent / "format1"


def with_photo(folder, text, **more):
    return write(folder, {"mine.yaml": text, "a.jpg": b"", "b.jpg": b"", **more})


def test_the_frozen_file():
    frozen = load(FROZEN / "people.yaml")
    mia, grandpa, nameless, cat = frozen.tracks[0].pawns
    assert (str(mia.name), mia.color, mia.icon.focus, mia.icon.zoom) == ("Mia", "#f2a0bd", (0.3, 0.4), 2)
    assert (str(grandpa.name), grandpa.icon, nameless.name, nameless.icon.focus) == ("Grandpa", None, None, (0, 0))
    assert (cat.icon.name, str(frozen.subtitle), frozen.warnings) == ("cat", "For Mia, who is six", ())
    assert (frozen.looks.background.name, frozen.looks.fill_squares) == ("portrait.png", True)
    assert frozen.tracks[0].square(5).icon.crop is False


@pytest.mark.parametrize(
    ("typed", "focus", "zoom"),
    [
        ("focus: 30%, 40%, zoom: 1,5", (0.3, 0.4), 1.5),
        ("focus: 30 40, zoom: 150%", (0.3, 0.4), 1.5),
        ("focus: Right, zoom: 2x", (1, 0.5), 2),
        ("focus: left bottom", (0, 1), 1),
        ("focus: top center", (0.5, 0), 1),
    ],
)
def test_spellings(tmp_path, typed, focus, zoom):
    icon = load(with_photo(tmp_path, f"length: 9\ncentre: {{file: a.jpg, {typed}}}")).looks.centre
    assert (icon.focus, icon.zoom) == (focus, zoom)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("centre: {file: a.jpg, focus: 0.3 0.4}", "30% 40%"),
        ("centre: {file: a.jpg, focus: 30% 140%}", "outside"),
        ("centre: {file: a.jpg, focus: left right}", "cannot be"),
        ("centre: {file: a.jpg, zoom: 0.5}", "from 1 to 10"),
        ("centre: {file: cat, zoom: 2}", "centre: cat"),
        ("centre: {zoom: 2}", "file: mia.jpg"),
        ("squares: {3: {icon: a.jpg, focus: top}}", "{file: mia.jpg, focus: top}"),
        ("pawns: [Mia]", "{name: Mia}"),
        ("pawns: [{name: Mia, photo: a.jpg}]", "`icon`"),
    ],
)
def test_mistakes(tmp_path, line, told):
    (error,) = refusal(with_photo(tmp_path, f"length: 9\n{line}"))
    assert error.where.line == 2 and told in error.message + error.suggestion


@pytest.mark.parametrize(
    ("change", "left"), [("{zoom: 3}", ("a.jpg", (0.5, 0), 3)), ("{file: b.jpg}", ("b.jpg", None, 1))]
)
def test_a_variant_keeps_a_focus_only_with_its_file(tmp_path, change, left):
    base = {"base.yaml": "length: 9\ncentre: {file: a.jpg, focus: top, zoom: 2}"}
    icon = load(with_photo(tmp_path, f"extends: base.yaml\ncentre: {change}", **base)).looks.centre
    assert (icon.name, icon.focus, icon.zoom) == left


def test_people_who_get_no_pawn_are_told_of():
    (warning,) = game("length: 9\nplayers: 2\npawns:\n- name: A\n- name: B\n- name: C").warnings
    assert (warning.where.line, "`C`" in warning.message, "players: 2-3" in warning.suggestion) == (6, True, True)
