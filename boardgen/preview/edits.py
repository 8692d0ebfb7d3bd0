"""The changes that the page makes to the text: a line for a square that was clicked, a theme, a layout."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from boardgen.model.game import Game
from boardgen.model.track import Square
from boardgen.preview.outline import Outline, entries, numbers, one_line
from boardgen.problems import GameError, UsageError
from boardgen.reading.complaints import Mistake
from boardgen.reading.files import read_text
from boardgen.reading.keys.square_keys import SQUARE
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Pairs, Scalar
from boardgen.reading.syntax.pairs import key_text

Load = Callable[[str], Game]


class Edit(NamedTuple):
    text: str
    caret: int


def to_square(text: str, track_key: str, number: int, load: Load) -> Edit:
    """Goes to a square's entry. One that has to be added leaves the game as it is. Raises UsageError or GameError."""
    outline = Outline(text)
    path = ("tracks", track_key, "squares") if track_key else ("squares",)
    for each in (path, ("squares",)):
        if (place := outline.square(each, number)) is not None:
            return _in_value(text, place)
    game = load(text)
    track = next((track for track in game.tracks if track.key == track_key), None)
    if track is None or not 0 <= number <= track.length:
        raise UsageError(f"The game no longer has that square {number}.")
    square = track.square(number)
    if square.where and square.where.file == game.file and square.where.line:
        return Edit(text, outline.start_of(square.where.line))
    remark = " ".join(square.name.in_language(game.language).split()) if square.name else ""
    if square.acts:  # taking a key out of the line would only bring the inherited one back
        remark = f"{remark}: `none` drops a rule".removeprefix(": ")
    for value in _restatements(square, number):
        for changed in outline.with_entry(path, str(number), value, remark):
            with suppress(GameError):
                if load(changed) == game and (place := Outline(changed).square(path, number)) is not None:
                    return _in_value(changed, place)
    raise UsageError(f"There is no safe place to add it. Write a line for square {number} under `squares`.")


def _restatements(square: Square, number: int) -> Iterator[str]:
    """What an inherited square does, in its base's own words so that there is something to change; or nothing."""
    if where := square.where:
        with suppress(Mistake, GameError):
            for pair in entries(Outline(read_text(Path(where.file))).root):
                if pair.key.where.line == where.line and number in numbers(pair) and isinstance(pair.value, Pairs):
                    keys = ((each, SQUARE.by_spelling.get(squash(key_text(each.key)))) for each in pair.value.pairs)
                    yield one_line(replace(pair.value, pairs=[each for each, key in keys if key and not key.looks]))
                    yield one_line(pair.value)
    yield "{}"


def _in_value(text: str, place: int) -> Edit:
    opening = re.compile(r"[ \t]*\{?").match(text, place)
    return Edit(text, opening.end() if opening else place)


def with_setting(text: str, key: str, value: str) -> Edit:
    """Gives a top-level key a one-word value: on its own line, on the line of its example, or on a new one."""
    outline = Outline(text)
    node, place, missing = outline.descend([key])
    if not missing and isinstance(node, Scalar):
        old = re.compile(r"""[ \t]*("[^"\n]*"|'[^'\n]*'|[^\n,}]*?(?=[ \t]*(?:[,}\n]|[ \t]#|\Z)))""").match(text, place)
        tries = [f"{text[:place]} {value}{text[old.end() :]}"] if old else []
    elif missing:
        switched_on = re.sub(rf"(?m)^# ?{key}: *\w+(?: +#.*)?$", f"{key}: {value}", text, count=1)
        tries = [switched_on, *outline.with_entry([], key, value)]
    else:
        tries = []
    for changed in tries:
        node, place, missing = Outline(changed).descend([key])
        if not missing and isinstance(node, Scalar) and node.text == value:
            return Edit(changed, place + 1 + len(value))
    raise UsageError(f"There is no safe place to add it. Write the line `{key}: {value}`.")
