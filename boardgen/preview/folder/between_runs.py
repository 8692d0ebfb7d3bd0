"""What the page keeps between runs, in a hidden folder beside the games: unsaved changes, and the user's choices.

The browser cannot keep them, since to it each run is another site.
"""

import json
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.preview import writing
from boardgen.problems import UsageError
from boardgen.reading.complaints import Mistake
from boardgen.reading.files import read_bytes

_HIDDEN, _UNSAVED, _CHOICES = ".boardgen-page", ".unsaved", "choices.json"
_MOST_CHOICE_BYTES = 100_000
_LOCK = threading.RLock()


@dataclass(frozen=True)
class Unsaved:
    text: str
    version: str
    """That of the file which the text grew from; empty if there was no file."""
    began_as: str
    """For a game without a file, its first text."""


def read_unsaved(game: Path) -> Unsaved | None:
    fields = _read(game.parent / _HIDDEN / (game.name + _UNSAVED))
    is_whole = fields.keys() == Unsaved.__annotations__.keys() and all(
        isinstance(each, str) for each in fields.values()
    )
    return Unsaved(**fields) if is_whole else None


def keep_unsaved(game: Path, unsaved: Unsaved | None) -> bool:
    """None forgets them. False if the folder cannot be written in."""
    return _write(game.parent / _HIDDEN / (game.name + _UNSAVED), asdict(unsaved) if unsaved else {})


def with_unsaved(folder: Path) -> dict[Path, float]:
    """The games that have unsaved changes, with when those were made."""
    found = {}
    with suppress(OSError):
        for path in (folder / _HIDDEN).glob("*" + _UNSAVED):
            found[folder / path.stem] = path.stat().st_mtime
    return found


def read_choices(folder: Path) -> dict[str, Any]:
    return _read(folder / _HIDDEN / _CHOICES)


def keep_choice(folder: Path, name: str, value: object) -> bool:
    with _LOCK:
        choices = read_choices(folder) | {name: value}
        if len(json.dumps(choices)) > _MOST_CHOICE_BYTES:
            raise UsageError(msg("That is too much to remember."))
        return _write(folder / _HIDDEN / _CHOICES, choices)


def _read(path: Path) -> dict[str, Any]:
    with suppress(Mistake, ValueError, RecursionError):
        if not path.is_symlink() and isinstance(fields := json.loads(read_bytes(path, 12 * limits.FILE_BYTES)), dict):
            return fields
    return {}


def _write(path: Path, fields: dict[str, Any]) -> bool:
    """No fields, no file; and no files, no folder. A link, in a folder that came from a stranger, is not followed."""
    with _LOCK, suppress(OSError):
        if path.parent.is_symlink() or path.is_symlink():
            return False
        if not fields:
            path.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
            return True
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.touch()
        return writing.replace(path, json.dumps(fields).encode(), lambda: True)
    return False
