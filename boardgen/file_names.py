"""The names of files: how one file names another, and which names Windows does not allow."""

import errno
import os
import re
import sys
from pathlib import Path

from boardgen.messages import msg

_FORBIDDEN = re.compile(r'^(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\.|$)|[<>:"|?*\x00-\x1f]', re.IGNORECASE)


def way_to(file: Path, folder: Path) -> str:
    """How a game in this folder names that file."""
    try:
        way = Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # on another drive
        return file.absolute().as_posix()
    return way if "." in way else f"./{way}"  # a bare word could be taken for a shipped game


def is_reserved(name: str) -> bool:
    return bool(_FORBIDDEN.search(name))


def refuse_reserved(path: Path) -> None:
    """Raises OSError on Windows, where writing to `con.yaml` would go to the screen, and to `nul` nowhere."""
    for part in path.parts[bool(path.anchor) :] if sys.platform == "win32" else ():
        if is_reserved(part):
            raise OSError(errno.EINVAL, msg("Windows does not allow the name `{name}`", name=part), str(path))
