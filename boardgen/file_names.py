"""Names that Windows does not allow for a file or folder."""

import errno
import re
import sys
from pathlib import Path

from boardgen.messages import msg

_FORBIDDEN = re.compile(r'^(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\.|$)|[<>:"|?*\x00-\x1f]', re.IGNORECASE)


def is_reserved(name: str) -> bool:
    return bool(_FORBIDDEN.search(name))


def refuse_reserved(path: Path) -> None:
    """Raises OSError on Windows, where writing to `con.yaml` would go to the screen, and to `nul` nowhere."""
    for part in path.parts[bool(path.anchor) :] if sys.platform == "win32" else ():
        if is_reserved(part):
            raise OSError(errno.EINVAL, msg("Windows does not allow the name `{name}`", name=part), str(path))
