"""The one file that the page edits."""

import codecs
import hashlib
import os
import re
import threading
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from boardgen.file_names import is_reserved
from boardgen.model import limits
from boardgen.pipeline.read import BLANK_GAME
from boardgen.preview import writing
from boardgen.preview.allowed_files import named_files
from boardgen.preview.folder.between_runs import read_unsaved
from boardgen.preview.starter import empty_board, shipped_name, starter
from boardgen.problems import Finding, GameError, Where
from boardgen.reading.complaints import Mistake
from boardgen.reading.document import EditableDocument
from boardgen.reading.files import decode, is_file, read_bytes, too_big
from boardgen.reading.game_names import first_file
from boardgen.reading.list_game import fitted_game, is_question_list
from boardgen.reading.load import load

_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (b"", "utf-8"),
    (b"", "cp1252"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
)
_LONGEST_STEM = 50


class Changed(Exception):
    """The file is no longer the version that the page was editing."""


@dataclass(frozen=True, slots=True)
class Saved:
    """What is on the disk. `version` is None if there is no file, and `text` if there is nothing to edit."""

    text: str | None
    version: str | None


class Document:
    """A user's game file or, for a shipped game or a list, a game that has no file until it is saved."""

    def __init__(self, source: str, folder: Path | None = None, language: str = "en") -> None:
        """Raises GameError if there is no such game, or its file is no text.

        A variant of a shipped game is for `folder`, by default the current one, and is printed in `language`.
        """
        try:
            file = first_file(source, {})
            self.path, self.is_list = file.path, is_question_list(file)
            if not self.is_list:
                decode(read_bytes(self.path, limits.FILE_BYTES))
        except Mistake as mistake:
            raise _refusal(mistake, source) from None
        self.shipped = (
            self.path.stem if self.is_list else "game" if self.path == BLANK_GAME else shipped_name(self.path)
        )
        """The shipped game or the questions file that this is a variant of, until it is saved."""
        self.is_unnamed = False
        """Whether its file, which it does not have yet, is to be named after its title."""
        self.origin = self.path if self.shipped else None
        self.trusted: set[Path] = set()
        """The files that the game has named when it was saved by anything but the page."""
        self._draft: str | None = None
        self._lock = threading.RLock()
        self._known: str | None = None
        self._folder = self.path.parent if self.is_list else folder or Path.cwd()
        if self.is_list:
            self.trusted = {self.path.resolve()}
            self.path, self._draft = self._free_path(), fitted_game(file)
        elif self.path == BLANK_GAME:
            self.path, self._draft = self._free_path(), empty_board(language)
        elif self.shipped:
            base = load(self.path)
            self.path = self._free_path()
            self._draft = starter(self.path, base, title=base.title.in_language(language))
        if self._draft is not None and language != "en":
            self._draft = EditableDocument(self._draft).set(("language",), language).text
        self.read()

    @classmethod
    def never_saved(cls, path: Path, text: str) -> "Document":
        """A game that had no file yet when the page was last used. `text` is what it began as."""
        document = cls(str(BLANK_GAME), path.parent)
        document.path, document._draft, document.origin = path, text, None
        document.is_unnamed = True
        document.shipped = re.sub(r"^my-|-\d+$", "", path.stem)
        return document

    def read(self) -> Saved:
        with self._lock:
            if self._draft is not None:
                return Saved(self._draft, None)
            try:
                data = self._bytes()
                text = None if data is None else decode(data)
            except Mistake:
                return Saved(None, self._version())
            version = None if data is None else _digest(data)
            if text is not None and version != self._known:
                self.trusted = self.trusted | named_files(self.path, text)
                self._known = version
            return Saved(text, version)

    def stem_for(self, title: str) -> str:
        """What the game's file is called, or would be with this title."""
        if not (self.is_unnamed and self._draft is not None):
            return self.path.stem
        first = EditableDocument(self._draft)
        words = "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower())))[:_LONGEST_STEM]
        is_own = ("title",) in first and str(first.get(("title",))) != title
        return words if is_own and words and not is_reserved(words) else self.path.stem

    def name_after(self, title: str) -> None:
        with self._lock:
            if (stem := self.stem_for(title)) != self.path.stem:
                self.path = self._free_path(stem)

    def save(self, text: str, version: str | None) -> str:
        """Writes the text over that version, and gives the new one. Raises Changed, or GameError."""
        with self._lock:
            try:
                data = self._write(text, version)
            except FileExistsError:
                raise Changed from None
            except OSError as error:
                raise writing.cannot_write(self.path, error) from None
            except Mistake as mistake:
                raise _refusal(mistake, self.path.name) from None
            self._draft, self.shipped, self._known = None, None, _digest(data)
            return self._known

    def _write(self, text: str, version: str | None) -> bytes:
        if self._draft is not None and os.path.lexists(self.path):
            self.path = self._free_path()
        earlier = self._bytes()
        data = encoded(text, earlier or b"")
        if len(data) > limits.FILE_BYTES:
            raise too_big(limits.FILE_BYTES)
        if earlier is None:
            writing.create(self.path, data)
            return data
        if _digest(earlier) != version or not writing.replace(self.path, data, lambda: self._version() == version):
            raise Changed
        return data

    def _bytes(self) -> bytes | None:
        return read_bytes(self.path, limits.FILE_BYTES) if is_file(self.path) else None

    def _version(self) -> str | None:
        try:
            data = self._bytes()
        except Mistake:
            return "unreadable"
        return None if data is None else _digest(data)

    def _free_path(self, stem: str = "") -> Path:
        stem = stem or f"my-{self.shipped}"
        names = (self._folder / f"{stem}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
        return next(path for path in names if not os.path.lexists(path) and read_unsaved(path) is None)


def encoded(text: str, like: bytes) -> bytes:
    """The text with the encoding and line ends of an earlier file; in UTF-8 if that encoding lacks a character."""
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    mark, encoding, earlier = _encoding(like)
    ends = re.findall("\r\n|\r|\n", earlier)
    text = text.replace("\n", max(("\n", "\r\n", "\r"), key=ends.count))
    try:
        return mark + text.encode(encoding)
    except UnicodeError:
        return text.encode()


def _encoding(data: bytes) -> tuple[bytes, str, str]:
    """The byte-order mark, the encoding that reads the data as the reader does, and the text."""
    for mark, encoding in _ENCODINGS:
        try:
            text = data.removeprefix(mark).decode(encoding)
            if data.startswith(mark) and "\0" not in text and decode(text.encode()) == decode(data):
                return mark, encoding, text
        except (UnicodeError, Mistake):
            continue
    return b"", "utf-8", data.decode("utf-8", "replace")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _refusal(mistake: Mistake, name: str) -> GameError:
    finding = Finding(code=mistake.code, message=mistake.message, suggestion=mistake.suggestion, where=Where(name))
    return GameError([finding])
