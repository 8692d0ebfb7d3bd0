"""The random games that tests/test_any_game.py builds leave nothing out."""

import re
from contextlib import suppress
from dataclasses import fields

from boardgen.model.figure import FORMS, SHAPES, Figure
from boardgen.printing.options import FORMATS, INKS, PrintOptions
from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.resources import languages, shipped_themes
from support.everything_games import everything_game
from support.keys_in_use import note_keys, unused

MOST_SEEDS = 120
LETTERS = {"Greek": "α-ω", "Cyrillic": "а-я", "Hebrew": "א-ת", "Arabic": "ا-ي", "Devanagari": "क-ह", "Thai": "ก-ฮ"}
LETTERS |= {"Japanese": "あ-ん", "Chinese": "一-龥"}


def all_there_is():
    wanted = {("option", each.name) for each in fields(PrintOptions) if each.init}
    wanted |= {("layout", name) for name in (*FORMS, *SHAPES, "digits", "letters", "path", "file", "points")}
    named = {"ink": INKS, "format": FORMATS, "language": languages(), "theme": shipped_themes(), "script": LETTERS}
    return wanted | {(what, name) for what, names in named.items() for name in names}


def layout_name(layout):
    if not isinstance(layout, Figure):
        return layout
    if layout.name and layout.name not in SHAPES:
        return "digits" if layout.name.isdigit() else "letters"
    return "file" if layout.file else str(layout)


def found_in(text, game, options):
    tidy = PrintOptions(**options)
    yield from (("option", name) for name, value in options.items() if value)
    yield from (("format", name) for name in tidy.formats)
    yield from (("layout", layout_name(track.layout)) for track in game.tracks if not (track.shared or game.crossings))
    yield from (("script", name) for name, letters in LETTERS.items() if re.search(f"[{letters}]", text))
    yield from [("ink", tidy.ink), ("language", tidy.language), ("theme", game.looks.theme.stem)]


def test_the_games_that_load_have_every_key_layout_script_and_option(tmp_path, monkeypatch):
    read, used, lacking = note_keys(monkeypatch), set(), all_there_is()
    for seed in range(MOST_SEEDS):
        text, options = everything_game(seed, tmp_path)
        (path := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        read.clear()
        with suppress(GameError):
            lacking -= set(found_in(text, load(path), options))
            used |= read
        if not lacking and not unused(used):
            break
    assert (unused(used), lacking) == ([], set()), "see tests/support/everything_games.py"
