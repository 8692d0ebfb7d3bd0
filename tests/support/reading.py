"""Loads games from text, for tests of the reader."""

from pathlib import Path

import pytest

from boardgen.problems import GameError
from boardgen.reading.document import EditableDocument
from boardgen.reading.load import load
from support.english_left import english_in_findings


def game(text, name="mine.yaml"):
    return load(name, overrides={Path(name): text})


def square(lines, number=6):
    """One square of a 63-square game with these lines under `squares`. They begin on line 3."""
    return game(on_board(lines)).tracks[0].square(number)


def on_board(lines):
    return "length: 63\nsquares:\n" + "".join(f"  {line}\n" for line in lines.split("\n"))


def refusal(source):
    """The errors of a file, or of a text. Each has a place and a remedy, and can be told in German."""
    with pytest.raises(GameError) as caught:
        load(source) if isinstance(source, Path) else game(source)
    errors = [finding for finding in caught.value.findings if finding.severity == "error"]
    assert errors and all(finding.message and finding.suggestion and finding.where for finding in errors)
    assert english_in_findings(caught.value.findings) == [], "see docs/messages.md"
    return errors


def apply_fix(text, fix):
    return EditableDocument(text).apply(fix.edits).text


def write(folder, files):
    """Writes the files, and gives the path of the first."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return folder / next(iter(files))
