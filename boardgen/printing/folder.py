"""Writing a build's files into a folder: all of them or none, and never losing a file that is not ours."""

import errno
import hashlib
import json
import os
import shutil
import signal
import threading
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from boardgen.file_names import refuse_reserved
from boardgen.problems import Finding, GameError, Where

RECORD = ".boardgen"
"""Lists what the last build wrote, with digests, so that a file which the user has changed since is left alone."""
_RENAMED = "renamed"
_ABANDONED = 3600
"""In seconds. A hidden folder that nothing has been written to for so long was left by a build that was killed."""


def write_files(folder: Path, files: Iterable[tuple[str, bytes]], keep: Collection[Path] = ()) -> list[Path]:
    """Writes files by name, and removes those of the last build that are not among them.

    A file of the user's that has one of the names is renamed.
    Raises `GameError` with the folder as it was, also if one of the paths to `keep` would be replaced.
    """
    folder, digests = _at_home(folder), {}
    with _staging(folder, "-o") as stage:
        for name, data in files:
            _check_target(folder / name, keep, "-o")
            (stage / name).write_bytes(data)
            digests[name] = _digest(data)
        ours = set(_unchanged(folder))
        stale = [name for name in sorted(ours - set(digests)) if not _among(folder / name, keep)]
        in_the_way = [name for name in digests if name not in ours and not _is_free(folder / name, digests[name])]
        renamed = {name: _spare_name(folder / name) for name in in_the_way}
        record = digests | ({_RENAMED: renamed} if renamed else {})
        (stage / RECORD).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
        _swap(folder, stage, [*digests, RECORD], stale, renamed)
    return [folder / name for name in digests]


def renamed_files(folder: Path) -> Iterator[Finding]:
    """A warning for each file of the user's that the last build has moved out of its way."""
    renamed = _record(folder).get(_RENAMED)
    for name, spare in renamed.items() if isinstance(renamed, dict) else ():
        yield Finding(
            code="renamed",
            severity="warning",
            message=f"A {name} was here that boardgen had not written, or that was changed since. It is now {spare}.",
            suggestion="Delete that file if you do not need it.",
            where=Where(str(folder / name)),
        )


def write_file(path: Path, data: bytes, flag: str, keep: Collection[Path] = ()) -> None:
    """Writes one file as safely, and keeps no record of it. `flag` is the option that named it."""
    path = _at_home(path)
    with _staging(path.parent, flag) as stage:
        _check_target(path, keep, flag)
        (stage / path.name).write_bytes(data)
        _swap(path.parent, stage, [path.name], (), {})


def _at_home(path: Path) -> Path:
    """Not every shell turns `~` into the home folder, and a folder called `~` is dangerous to delete."""
    return Path(os.path.expanduser(path)) if path.parts[:1] == ("~",) else path  # noqa: PTH111 (never raises)


@contextmanager
def _staging(folder: Path, flag: str) -> Iterator[Path]:
    """A hidden folder to write in first. If anything fails, it goes, and so do the folders made for it."""
    new_folders = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    stage = folder / f"{RECORD}-{os.urandom(6).hex()}"
    try:
        refuse_reserved(folder)
        folder.mkdir(parents=True, exist_ok=True)
        _sweep(folder)
        stage.mkdir()  # not by tempfile, whose private access rights the files would keep on Windows
        yield stage
    except BaseException as error:
        with _uninterrupted():
            _tidy(stage, new_folders)
        if isinstance(error, OSError):
            raise _refusal(error, folder, flag) from None
        raise


def _sweep(folder: Path) -> None:
    for stage in folder.glob(f"{RECORD}-{'[0-9a-f]' * 12}"):
        with suppress(OSError):
            if not stage.is_symlink() and time.time() - stage.stat().st_mtime > _ABANDONED:
                _tidy(stage, ())


def _is_free(path: Path, digest: str) -> bool:
    """Whether nothing is lost if a file with this digest takes the place."""
    with suppress(OSError):
        return not os.path.lexists(path) or (path.is_file() and _digest(path.read_bytes()) == digest)
    return False


def _spare_name(path: Path) -> str:
    names = (f"{path.stem}.old{f'-{number}' * (number > 1)}{path.suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(path.with_name(name)))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _among(path: Path, others: Collection[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)


def _check_target(path: Path, keep: Collection[Path], flag: str) -> None:
    refuse_reserved(path)
    elsewhere = f"write somewhere else with {flag}."
    if path.is_dir():
        raise _error(path, f"A folder called {path.name} is in the way.", f"Rename it, or {elsewhere}")
    if _among(path, keep):
        raise _error(path, f"This would replace {path.name}, which the game uses.", f"Rename it, or {elsewhere}")
    if path.exists() and not os.access(path, os.W_OK):
        raise _error(path, f"{path.name} is marked read-only.", f"Allow changes to it, or {elsewhere}")


def _record(folder: Path) -> dict[str, object]:
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def _unchanged(folder: Path) -> Iterator[str]:
    """The last build's files that are still as it wrote them."""
    record = _record(folder)
    for path in folder.iterdir():
        if path.name in record and path.suffix in (".pdf", ".svg", ".png"):
            with suppress(OSError):
                if path.is_file() and _digest(path.read_bytes()) == record[path.name]:
                    yield path.name


def _swap(
    folder: Path, stage: Path, names: Collection[str], stale: Collection[str], renamed: Mapping[str, str]
) -> None:
    """Every earlier file is moved aside first, which is where one that a viewer holds open fails."""
    aside = stage / "earlier"
    aside.mkdir()
    earlier = [name for name in (*names, *stale) if os.path.lexists(folder / name)]
    moves = [(folder / name, folder / renamed[name] if name in renamed else aside / name) for name in earlier]
    moves += [(stage / name, folder / name) for name in names]
    done = []
    with _uninterrupted():
        try:
            for source, target in moves:
                source.replace(target)
                done.append((source, target))
        except OSError:
            for source, target in reversed(done):
                with suppress(OSError):
                    target.replace(source)
            raise
        shutil.rmtree(stage, ignore_errors=True)


def _tidy(stage: Path, new_folders: Iterable[Path]) -> None:
    with suppress(OSError):
        for path in list(stage.iterdir()):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()  # an earlier file that could not go back is kept
    for folder in (stage, *new_folders):
        with suppress(OSError):
            folder.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and other requests to stop back until the block has ended."""
    names = ("SIGINT", "SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    received: list[int] = []
    usual = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in numbers
        if signal.getsignal(number) is not None
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


def _refusal(error: OSError, folder: Path, flag: str) -> GameError:
    path = Path(error.filename) if isinstance(error.filename, str) else folder
    elsewhere = f"Choose another folder with {flag}."
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _error(folder, "The disk is full.", f"Make some room, or choose another disk with {flag}.")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return _error(folder, "A file is in the way of this folder.", elsewhere)
    if path.parent == folder and path.is_file():
        return _error(path, f"{path.name} cannot be replaced.", "If it is open in a viewer, close it and try again.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return _error(folder, "This folder is read-only, or is not yours to write in.", elsewhere)
    return _error(folder, f"The files cannot be written ({error.strerror or error}).", elsewhere)


def _error(path: Path, message: str, suggestion: str) -> GameError:
    return GameError([Finding(code="cannot-write", message=message, suggestion=suggestion, where=Where(str(path)))])
