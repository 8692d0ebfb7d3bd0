"""The changes that the page makes to the text: a line for a square that was clicked, a key in it, a theme, a layout."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from boardgen.model.game import Game
from boardgen.model.track import Square
from boardgen.problems import Data, GameError, KeyPath, UsageError
from boardgen.reading.complaints import Mistake
from boardgen.reading.document import EditableDocument, Uneditable
from boardgen.reading.files import read_text
from boardgen.reading.keys.square_keys import SQUARE

Load = Callable[[str], Game]

IDEAS: dict[str, tuple[str, Data]] = {
    "Miss a turn": ("miss_turns", 1),
    "Throw again": ("roll_again", 1),
    "Go forward": ("move", 2),
    "Go back": ("move", -2),
    "Jump to": ("go_to", "start"),
    "Picture": ("icon", "star"),
    "Name": ("name", "Treasure"),
    "Words": ("text", "Sing a song!"),
    "Make it plain": ("", None),
}
"""By a button's label: the key that it gives a square, with a value to type over."""


@dataclass(frozen=True)
class Edited:
    """A text, with the stretch of it that is to be selected."""

    text: str
    start: int
    end: int


def changed(text: str, edits: list[Any]) -> str:
    document = EditableDocument(text)
    try:
        for edit in edits:
            if "set" in edit:
                document = document.set(tuple(edit["set"]), edit["to"])
            elif "remove" in edit:
                document = document.remove(tuple(edit["remove"]))
            else:
                document = document.rename(tuple(edit["rename"]), edit["to"])
    except Uneditable as error:
        raise UsageError(str(error)) from None
    return document.text


def to_square(text: str, track_key: str, number: int, load: Load) -> Edited:
    """Goes to a square's entry. One that has to be added leaves the game as it is. Raises UsageError or GameError."""
    document = EditableDocument(text)
    own, shared = _square_paths(track_key, number)
    if path := next((path for path in (own, shared) if path in document), None):
        return _inside(document, path)
    game = load(text)
    track = next((track for track in game.tracks if track.key == track_key), None)
    if track is None or not 0 <= number <= track.length:
        raise UsageError(f"The game no longer has that square {number}.")
    square = track.square(number)
    if square.where and square.where.file == game.file and square.where.line:
        lines = text.split("\n")[: square.where.line]
        caret = len("\n".join(lines)) - len(lines[-1].lstrip())
        return Edited(text, caret, caret)
    remark = square.name.in_language(game.language) if square.name else ""
    if square.acts:  # taking a key out of the line would only bring the inherited one back
        remark = f"{remark}: `none` drops a rule".removeprefix(": ")
    for value in (_restated(square, own, shared), {}):  # a base's words can mean something else here: `pay: 1`
        with suppress(GameError, Uneditable):
            changed = document.set(own, value, remark)
            if load(changed.text) == game:
                return _inside(changed, own)
    raise UsageError(f"There is no safe place to add it. Write a line for square {number} under `squares`.")


def _square_paths(track_key: str, number: int) -> tuple[KeyPath, KeyPath]:
    """Under its track, and under the `squares` that all tracks fall back on."""
    shared = ("squares", number)
    return ("tracks", track_key, *shared) if track_key else shared, shared


def _restated(square: Square, own: KeyPath, shared: KeyPath) -> Data:
    """What an inherited square does, in its base's words, so that there is something to change."""
    if square.where is None:
        return {}
    try:
        base = EditableDocument(read_text(Path(square.where.file)))
    except (Mistake, GameError):
        return {}
    slot = base.find(own) or base.find(shared)
    keys = slot.long_form() if slot else {}
    if own in base and isinstance(keys, dict):
        return {name: value for name, value in keys.items() if not SQUARE.by_name[str(name)].looks}
    return keys  # a track's own entry takes the place of the shared one, so it needs the looks too


def _inside(document: EditableDocument, path: KeyPath) -> Edited:
    slot = document.find(path)
    assert slot
    place = document.after_key(slot)
    opening = re.compile(r"[ \t]*\{?").match(document.text, place)
    caret = opening.end() if opening else place
    return Edited(document.text, caret, caret)


def with_idea(text: str, line: int, label: str) -> Edited:
    """Gives the squares on this line a key, in place of any that it rules out, and selects its value."""
    document = EditableDocument(text)
    if label not in IDEAS or (path := _squares_on(document, line)) is None:
        raise UsageError("That is not one of the page's choices.")
    key, value = IDEAS[label]
    if not key:
        return _behind(document.set(path, None), path)
    if key == "move" or (*path, key) not in document:
        document = document.set((*path, key), value)
    for rival in SQUARE.blank.rivals - {key} if key in SQUARE.blank.rivals else ():
        document = document.remove((*path, rival))
    start, end = _value_offsets(document, (*path, key))
    return Edited(document.text, start + document.text.startswith("-", start), end)


def _squares_on(document: EditableDocument, line: int) -> KeyPath | None:
    tracks = document.find(("tracks",))
    tables: list[KeyPath] = [("tracks", track.step, "squares") for track in (tracks.children if tracks else ())]
    for path in [("squares",), *tables]:
        table = document.find(path)
        for entry in table.children if table else ():
            if entry.key and entry.key.where.line == line:
                return (*path, entry.step)
    return None


def with_setting(text: str, key: str, value: str) -> Edited:
    """Gives a top-level key a one-word value: on its own line, on the line of its example, or on a new one."""
    document = EditableDocument(text)
    if (key,) not in document and not any(
        entry.in_brackets for entry in (document.root.children if document.root else ())
    ):
        document = EditableDocument(re.sub(rf"(?m)^# ?({key}: *\w+)(?: +#.*)?$", r"\1", text, count=1))
    return _behind(document.set((key,), value), (key,))


def _behind(document: EditableDocument, path: KeyPath) -> Edited:
    _, end = _value_offsets(document, path)
    return Edited(document.text, end, end)


def _value_offsets(document: EditableDocument, path: KeyPath) -> tuple[int, int]:
    span = document.span(path)
    assert span
    return document.offsets(span)
