"""Writing one file, so that a failure leaves nothing half written."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgen.file_names import refuse_reserved
from boardgen.messages import msg
from boardgen.problems import Finding, GameError, Where
from boardgen.reading.files import system_reason


def create(path: Path, data: bytes) -> None:
    """Raises FileExistsError if anything has that name, a dangling link included."""
    refuse_reserved(path)
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    stream = path.open("xb")
    try:
        with stream:
            stream.write(data)
    except BaseException:
        path.unlink()
        raise


def replace(path: Path, data: bytes, still_wanted: Callable[[], bool]) -> bool:
    """Swaps a file's contents in one step, if `still_wanted` says so at the last moment. A link stays a link."""
    path = path.resolve()
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, msg("it is marked read-only"), str(path))
    handle, name = tempfile.mkstemp(prefix=".boardgen-", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        shutil.copymode(path, name)
        if wanted := still_wanted():
            Path(name).replace(path)
        return wanted
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def failures_told(path: Path) -> Iterator[None]:
    """Turns an OSError into a GameError that says what to do about this file."""
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> GameError:
    reason = system_reason(error)
    message = msg("{file} cannot be written: {reason}. Nothing was changed.", file=path.name, reason=reason)
    if isinstance(error, PermissionError) and error.filename2:  # the folder took the new text, so the file is at fault
        advice = msg("If it is open in another program, close it there and try again.")
    elif error.errno == errno.EINVAL:
        advice = msg("Use another name.")
    else:
        advice = msg("Check that the folder is yours to write in, and that the disk has room.")
    return GameError([Finding(code="cannot-write", message=message, suggestion=advice, where=Where(str(path)))])
