"""Finding the files that a game names, and turning their bytes into clean text however they were saved."""

import codecs
import errno
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from boardgen.messages import Message, msg, sentences
from boardgen.model import limits
from boardgen.reading.complaints import Mistake, closest_file, offer, shown

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"%PDF-": msg("a PDF"),
    b"{\\rtf": msg("formatted text (RTF)"),
    b"PK\x03\x04": msg("an office document or a zip archive"),
    b"\xd0\xcf\x11\xe0": msg("an office document"),
    b"\x89PNG": msg("a picture"),
    b"\xff\xd8\xff": msg("a picture"),
    b"GIF8": msg("a picture"),
}
_REASONS = {
    errno.EACCES: msg("Permission denied"),
    errno.EPERM: msg("Permission denied"),
    errno.ENOENT: msg("No such file or directory"),
    errno.EISDIR: msg("Is a directory"),
    errno.ENOTDIR: msg("Not a directory"),
    errno.ENOSPC: msg("No space left on device"),
    errno.EDQUOT: msg("No space left on device"),
    errno.EROFS: msg("Read-only file system"),
    errno.ENAMETOOLONG: msg("File name too long"),
    errno.EIO: msg("Input/output error"),
}
_LONGEST_PATH = 1000
_SAMPLE = 4000
_USUAL_OLDER = "cp1252"
_PLAIN_TEXT = msg("Save it as plain text. In TextEdit, choose Format > Make Plain Text first.")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colours
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
LINE_BREAK = re.compile("\r{0,2}\n|\r")
_ODD_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class File:
    """A file: `path` is absolute, and `name` is how messages call it."""

    path: Path
    name: str

    def beside(self, typed: str) -> "File | None":
        """The file that this one names, whichever slashes, letter case and form of accents it uses."""
        relative = local_path(typed)
        path = self.path.parent
        for part in relative.parts:
            path = _child(path, part)
        if not is_file(path):
            return None
        parts = path.parts[-len(relative.parts) :]
        return File(Path(os.path.normpath(path)), os.path.normpath(Path(self.name).parent.joinpath(*parts)))

    def named(self, typed: str, what: str) -> "File":
        """As `beside`, for a file that must be there."""
        if found := self.beside(typed):
            return found
        relative = local_path(typed)
        folder = (self.path.parent / relative).parent
        match = closest_file(relative.name, _names_in(folder))
        elsewhere = msg("Put it beside {name}, or give its path from there.", name=Path(self.name).name)
        advice = offer(clean((relative.parent / match).as_posix())) if match else elsewhere
        raise Mistake(_not_there(what, shown(typed, 120)), advice, "bad-file")


def _not_there(what: str, name: str) -> str:
    return {
        "picture": msg("The picture {name} was not found.", name=name),
        "font": msg("The font {name} was not found.", name=name),
        "theme": msg("The theme {name} was not found.", name=name),
        "questions file": msg("The questions file {name} was not found.", name=name),
        "wording file": msg("The wording file {name} was not found.", name=name),
        "drawing": msg("The drawing {name} was not found.", name=name),
    }[what]


def local_path(typed: str) -> Path:
    """A path as typed on any system. Web addresses and network shares are refused."""
    if len(typed) > _LONGEST_PATH:
        raise Mistake(
            msg("{typed} is too long to be a file's name.", typed=shown(typed)), msg("Look for an unclosed quote.")
        )
    slashed = typed.replace("\\", "/")
    if re.match(r"//|/\?\?/|[a-zA-Z][a-zA-Z0-9+.-]+://|data:", slashed):
        raise Mistake(
            msg("{typed} is not a file on this computer, and boardgen fetches nothing.", typed=shown(typed)),
            msg("Save a copy beside the game file, and give that copy's name."),
        )
    return Path(os.path.expanduser(slashed) if slashed.startswith("~/") else slashed)  # noqa: PTH111 (never raises)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def _child(folder: Path, name: str) -> Path:
    if os.path.lexists(folder / name):
        return folder / name
    wanted = clean(name).casefold()
    return folder / next((each for each in _names_in(folder) if readable(each).casefold() == wanted), name)


def readable(name: str) -> str:
    """A file's name as text, also where the locale cannot spell it."""
    return clean(os.fsencode(name).decode("utf-8", "replace"))


def is_file(path: Path) -> bool:
    """Whether this is an ordinary file: not a folder, a device, a pipe or an impossible name."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def too_big(most: int) -> Mistake:
    return Mistake(
        msg("This file is over {most} MB, the most that boardgen reads.", most=most // limits.FILE_BYTES),
        msg("Check that it is the right file, or make it smaller."),
        "bad-file",
    )


def system_reason(error: OSError) -> str:
    """Why the system refuses a file. The usual reasons are ours to translate."""
    if isinstance(error.strerror, Message):  # one of our own
        return error.strerror
    return _REASONS.get(error.errno or 0) or error.strerror or str(error)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(most + 1)
    except OSError as error:
        raise Mistake(
            msg("This file cannot be opened: {reason}.", reason=system_reason(error)),
            msg("Close it in other programs, and check that you may read it."),
            "bad-file",
        ) from error
    if len(data) > most:
        raise too_big(most)
    return data


def read_text(path: Path, overrides: Mapping[Path, str] | None = None, most: int = limits.FILE_BYTES) -> str:
    """A text file as the reader sees it, line for line. `overrides` holds unsaved text by resolved path."""
    unsaved = overrides.get(path.resolve()) if overrides else None
    if unsaved is None:
        return decode(read_bytes(path, most))
    if len(unsaved.encode("utf-8", "replace")) > most:
        raise too_big(most)
    return clean(unsaved)


def decode(data: bytes, older: str = _USUAL_OLDER) -> str:
    """`older` is the encoding of whatever is not Unicode."""
    check_is_text(data)
    return clean(_characters(data, older))


def check_is_text(data: bytes) -> None:
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise Mistake(msg("This file is {what}, not plain text.", what=what), _PLAIN_TEXT, "bad-file")
    sample = _characters(data[: 4 * _SAMPLE], _USUAL_OLDER)[:_SAMPLE].rstrip("\0")
    if len(re.findall("[\x00-\x08\x0e-\x1f\ufffd]", sample)) > 3 + len(sample) // 20:
        raise Mistake(
            msg("This file does not hold text."),
            sentences(msg("Check that it is the right file."), _PLAIN_TEXT),
            "bad-file",
        )


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > max(2, len(data[:200]) // 8):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _characters(data: bytes, older: str) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    if _is_utf8(data):
        return data.decode("utf-8-sig")
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    # Line by line, since pasting mixes encodings in one file.
    return "".join(line.decode("utf-8" if _is_utf8(line) else older, "replace") for line in lines)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def older_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The lines that are not Unicode, each with its number."""
    if not (_wide_encoding(data) or _is_utf8(data)):
        yield from ((number, line) for number, line in enumerate(data.splitlines(), 1) if not _is_utf8(line))


def clean(text: str) -> str:
    """One kind of line break, accents joined to their letters, and no control characters."""
    text = LINE_BREAK.sub("\n", text) if "\r" in text else text
    return unicodedata.normalize("NFC", _ODD_BREAKS.sub(" ", _INVISIBLE.sub("", text)))
