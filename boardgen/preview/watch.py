"""Notices when one of a game's other files changes. A game has few, so asking each is cheap and works on any disk."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from boardgen.preview.allowed_files import named_files
from boardgen.problems import GameError
from boardgen.reading.complaints import Mistake
from boardgen.reading.files import read_text

_MOST_MISSING = 200
"""Every half-typed name is a file that may yet appear. Only the latest are waited for."""

_Stamp = tuple[int, int, int] | None


class Watch:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stamps: dict[Path, _Stamp] = {}
        self._changes = 0

    def add(self, paths: Iterable[Path]) -> None:
        with self._lock:
            self._stamps |= {path: _stamp(path) for path in paths if path not in self._stamps}
            for path in [path for path, stamp in self._stamps.items() if stamp is None][:-_MOST_MISSING]:
                del self._stamps[path]

    def for_mends(self, error: GameError, own: Path) -> None:
        """A mistake in another file is mended there, or by a file that appears beside it or under a name it gives."""
        for path in {Path(finding.where.file) for finding in error.findings if finding.where} - {own}:
            self.add([path, path.parent])
            with suppress(Mistake):
                self.add(named_files(path, read_text(path)))

    def changes(self) -> int:
        """A number that is greater after each change."""
        with self._lock:
            now = {path: _stamp(path) for path in self._stamps}
            self._changes += now != self._stamps
            self._stamps = now
            return self._changes


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
