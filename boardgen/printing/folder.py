"""Writing a build's files into a folder: all of them or none, and never touching a file that is not ours."""

import errno
import hashlib
import json
import os
import shutil
import signal
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from boardgen.problems import Finding, GameError, Where

RECORD = ".boardgen"
"""Lists what the last build wrote, with digests, so that a file which the user has changed since is left alone."""


def write_files(folder: Path, files: Iterable[tuple[str, bytes]], keep: Collection[Path] = ()) -> list[Path]:
    """Writes files by name, and removes those of the last build that are not among them.

    Raises `GameError` with the folder as it was, also if one of the paths to `keep` would be replaced.
    """
    new_folders = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    stage = None
    try:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stage = folder / f"{RECORD}-{os.urandom(6).hex()}"
            stage.mkdir()  # not by tempfile, whose private access rights the files would keep on Windows
            digests = {}
            for name, data in files:
                _check_target(folder / name, keep)
                (stage / name).write_bytes(data)
                digests[name] = _digest(data)
            (stage / RECORD).write_text(json.dumps(digests, indent=1) + "\n", encoding="utf-8")
            stale = [name for name in _unchanged(folder, digests) if not _among(folder / name, keep)]
            with _uninterrupted():
                _swap(folder, stage, [*digests, RECORD], stale)
                shutil.rmtree(stage, ignore_errors=True)
        except OSError as error:
            raise _refusal(error, folder) from None
    except BaseException:
        with _uninterrupted():
            _tidy(stage, new_folders)
        raise
    return [folder / name for name in digests]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _among(path: Path, others: Collection[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)


def _check_target(path: Path, keep: Collection[Path]) -> None:
    if path.is_dir():
        raise _error(path, f"A folder called {path.name} is in the way.", "Rename it, or build elsewhere with -o.")
    if _among(path, keep):
        raise _error(path, f"The build would replace {path.name}, which the game uses.", "Build elsewhere with -o.")
    if path.exists() and not os.access(path, os.W_OK):
        raise _error(path, f"{path.name} is marked read-only.", "Allow changes to it, or build elsewhere with -o.")


def _unchanged(folder: Path, but_for: Collection[str]) -> Iterator[str]:
    """The last build's files that are still as it wrote them."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError, RecursionError):
        return
    for path in folder.iterdir() if isinstance(record, dict) else ():
        if path.name in record and path.name not in but_for and path.suffix in (".pdf", ".svg", ".png"):
            with suppress(OSError):
                if path.is_file() and _digest(path.read_bytes()) == record[path.name]:
                    yield path.name


def _swap(folder: Path, stage: Path, names: Collection[str], stale: Collection[str]) -> None:
    """Every earlier file is moved aside first, which is where one that a viewer holds open fails."""
    aside = stage / "earlier"
    aside.mkdir()
    moves = [(folder / name, aside / name) for name in (*names, *stale) if os.path.lexists(folder / name)]
    moves += [(stage / name, folder / name) for name in names]
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            with suppress(OSError):
                target.replace(source)
        raise


def _tidy(stage: Path | None, new_folders: Iterable[Path]) -> None:
    if stage and os.path.lexists(stage):
        for path in stage.iterdir():
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()  # an earlier file that could not go back is kept
    for folder in filter(None, (stage, *new_folders)):
        with suppress(OSError):
            folder.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block has ended."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def _refusal(error: OSError, folder: Path) -> GameError:
    path = Path(error.filename) if isinstance(error.filename, str) else folder
    elsewhere = "Choose another folder with -o."
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _error(folder, "The disk is full.", "Make some room, or choose a folder on another disk with -o.")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return _error(folder, "A file is in the way of this folder.", elsewhere)
    if path.parent == folder and path.is_file():
        return _error(path, f"{path.name} cannot be replaced.", "If it is open in a viewer, close it and build again.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return _error(folder, "This folder is read-only, or is not yours to write in.", elsewhere)
    return _error(folder, f"The files cannot be written ({error.strerror or error}).", elsewhere)


def _error(path: Path, message: str, suggestion: str) -> GameError:
    message += " Nothing was changed."
    return GameError([Finding(code="cannot-write", message=message, suggestion=suggestion, where=Where(str(path)))])
