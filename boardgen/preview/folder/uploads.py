"""Files that are dropped on the page. They go only into the game's folder, and never in place of another."""

import re
import threading
import unicodedata
from collections.abc import Callable
from itertools import count
from pathlib import Path

from boardgen.file_names import is_reserved
from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.preview import writing
from boardgen.problems import UsageError
from boardgen.reading.files import is_file
from boardgen.reading.questions import ENDINGS as LIST_ENDINGS

MB = 1024 * 1024
PICTURE_ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".webp", ".avif", ".gif", ".bmp", ".svg")
KINDS = {
    "picture": (PICTURE_ENDINGS, 40 * MB),
    "list": (LIST_ENDINGS, limits.SPREADSHEET_BYTES),
    "font": ((".ttf", ".otf"), 30 * MB),
}
"""Each kind's endings, and the most bytes for one file."""
MOST_BYTES = max(most for _, most in KINDS.values())
_MOST_FILES, _MOST_IN_ALL = 300, 1000 * MB
"""In one run of the page."""
_LONGEST_STEM = 50


def safe_name(kind: str, given: str, size: int) -> str:
    """A name that is a plain file's on every system. Raises UsageError for a file that is not taken."""
    if kind not in KINDS:
        raise UsageError(msg("The page takes pictures, lists of questions and fonts."))
    endings, most = KINDS[kind]
    stem, dot, ending = re.split(r"[/\\]", given)[-1].rpartition(".")
    if (ending := dot + ending.casefold()) not in endings:
        raise UsageError(msg("That kind of file cannot be used here. Use {endings}.", endings=listed(endings)))
    if size > most:
        raise UsageError(msg("That file is over {size} MB, the most that the page takes.", size=most // MB))
    stem = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", stem)))[:_LONGEST_STEM]
    return (stem if stem and not is_reserved(stem) else kind) + ending


class Inbox:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._sizes: list[int] = []

    def add(self, kind: str, given: str, data: bytes, check: Callable[[Path], object] = id) -> Path:
        """The same file, dropped again, is not stored again. One that `check` refuses is not stored at all."""
        name = Path(safe_name(kind, given, len(data)))
        with self._lock:
            if len(self._sizes) >= _MOST_FILES or sum(self._sizes) + len(data) > _MOST_IN_ALL:
                message = msg(
                    "The page takes {files} files and {size:,} MB at most. Start it again to add more.",
                    files=_MOST_FILES,
                    size=_MOST_IN_ALL // MB,
                )
                raise UsageError(message)
            for number in count(1):
                path = self._folder / f"{name.stem}{f'-{number}' * (number > 1)}{name.suffix}"
                try:
                    if (
                        not path.is_symlink()
                        and is_file(path)
                        and path.stat().st_size == len(data)
                        and path.read_bytes() == data
                    ):
                        check(path)
                        return path
                    writing.create(path, data)
                    break
                except FileExistsError:
                    continue
                except OSError as error:
                    raise writing.cannot_write(path, error) from None
            try:
                check(path)
            except BaseException:
                path.unlink()
                raise
            self._sizes.append(len(data))
            return path
