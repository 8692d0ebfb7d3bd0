"""The lines that findings point to, for showing beside them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from boardgen.problems import Where
from boardgen.reading.complaints import Mistake
from boardgen.reading.files import read_text


class SourceLines:
    """Each file is read once. The texts in `unsaved` are taken in place of the files on the disk."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self._files = {str(path): text.split("\n") for path, text in (unsaved or {}).items()}

    def at(self, where: Where | None) -> str:
        """Empty where there is no line to show, as in a workbook or a file that cannot be read."""
        if where is None or where.line is None:
            return ""
        if where.file not in self._files:
            self._files[where.file] = []
            with suppress(Mistake):
                self._files[where.file] = read_text(Path(where.file)).split("\n")
        return "".join(self._files[where.file][where.line - 1 : where.line])
