"""Tuning measures a variant that extends the game. The page makes the same changes in the game's own text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from boardgen.model.game import Game
from boardgen.model.paths import as_written
from boardgen.model.track import Track
from boardgen.pipeline.read import read_game
from boardgen.problems import Edit, GameError, KeyPath, RemoveKey, SetValue
from boardgen.reading.document import EditableDocument, Uneditable
from boardgen.tuning.knobs import Adjustment

_LOOKS = ("name", "icon", "color", "text", "story")


def with_adjustments(game: Game, path: Path, text: str, changes: Sequence[Adjustment], variant: Game) -> str | None:
    """`text`, changed so that it plays as the `variant` that was measured. None if it cannot be written so."""
    try:
        before = document = EditableDocument(text)
        for edit in (edit for change in changes for edit in change.edits):
            document = document.apply(_merged(before, edit))
        document = document.apply(
            [
                *_finish_moved(before, game, variant),
                *_untrue_words(before, game, variant),
                *_keepsakes_moved(before, game, variant),
            ]
        )
        changed = read_game(path, unsaved={path: document.text})
    except (GameError, Uneditable):
        return None
    return document.text if _in_play(changed) == _in_play(variant) else None


def _merged(document: EditableDocument, edit: SetValue) -> Iterator[Edit]:
    """A variant's mapping is laid over the old one key by key. What is inherited cannot be removed, only cleared."""
    inherits = ("extends",) in document
    for whole in _places(document, edit.path):
        parts = edit.value.items() if isinstance(edit.value, Mapping) else ()
        for path, value in [((*whole, key), value) for key, value in parts] or [(whole, edit.value)]:
            yield RemoveKey(path) if value is None and not inherits else SetValue(path, value)


def _places(document: EditableDocument, path: KeyPath) -> Iterator[KeyPath]:
    """A variant names a side path's square as `wood 3`, and the file may have it under that path."""
    if path[-2:-1] != ("squares",) or isinstance(path[-1], int):
        yield path
        return
    for name in path[-1].split(", "):
        side, _, step = name.rpartition(" ")
        under = (*path[:-2], "paths", side, "squares", step)
        yield under if side and under in document else (*path[:-1], int(name) if name.isdecimal() else name)


def _square_path(track: Track, square: int) -> KeyPath:
    return (*(("tracks", track.key) if track.key else ()), "squares", as_written(square))


def _finish_moved(document: EditableDocument, game: Game, variant: Game) -> Iterator[Edit]:
    """The finish keeps its looks as the user wrote them, a photo too."""
    for old, new in zip(game.tracks, variant.tracks, strict=True):
        for key in _LOOKS if old.length != new.length and not old.ring else ():
            if (path := (*_square_path(old, old.length), key)) in document:
                yield SetValue((*_square_path(new, new.length), key), document.get(path))


def _keepsakes_moved(document: EditableDocument, game: Game, variant: Game) -> Iterator[Edit]:
    """The user's own pictures and words beyond a shorter track's end go to its last plain squares, without rules."""
    for old, new in zip(game.tracks, variant.tracks, strict=True):
        free = [number for number in range(new.start + 1, new.length) if number not in new.squares]
        for number in range(old.length - 1, new.length - 1, -1):
            keys = [key for key in _LOOKS if (*_square_path(old, number), key) in document]
            if free and {"icon", "text"} & set(keys):
                place = _square_path(new, free.pop())
                yield from (
                    SetValue((*place, key), document.get((*_square_path(old, number), key)))
                    for key in keys
                    if key != "story"
                )


def _untrue_words(document: EditableDocument, game: Game, variant: Game) -> Iterator[Edit]:
    """The stories and rulings that a variant drops, since they tell of the old rules."""
    for old, new in zip(game.tracks, variant.tracks, strict=True):
        for number, square in old.squares.items():
            if square.story and not new.square(number).story:
                yield from (RemoveKey((*path, "story")) for path in _places(document, _square_path(old, number)))
    if ("rulings",) in document:
        untrue = [at for at, ruling in enumerate(game.rulings) if ruling not in variant.rulings]
        yield from (RemoveKey(("rulings", at)) for at in reversed(untrue))


def _in_play(game: Game) -> tuple[object, ...]:
    squares = [
        {n: (each.effects, each.sent_by, each.passing, each.stop) for n, each in track.squares.items() if each.acts}
        for track in game.tracks
    ]
    tracks = [replace(track, squares={}) for track in game.tracks]
    return squares, tracks, game.win, game.rival, game.finish_round, game.head_start, game.counters
