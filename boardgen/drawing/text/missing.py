"""What the user is told about characters that no font has."""

import json
import math
from collections.abc import Iterable, Mapping
from pathlib import Path

from boardgen.drawing.characters import stand_in
from boardgen.drawing.text.scripts import is_east_asian
from boardgen.messages import joined, listed, msg
from boardgen.problems import Finding, Where


def findings(places: Mapping[Where | None, Iterable[str]]) -> list[Finding]:
    """One for each place that has characters which could not be drawn. That Chinese has no font is said only once."""
    merged: dict[Where | None, dict[str, None]] = {}
    lacking = [where for where, missing in places.items() if any(is_east_asian(each[0]) for each in missing)]
    first = min(lacking, key=lambda where: (where and where.line) or math.inf, default=None)
    for where, missing in places.items():
        for cluster in missing:
            merged.setdefault(first if is_east_asian(cluster[0]) else where, {})[cluster] = None
    return [finding(list(missing), where) for where, missing in merged.items()]


def finding(missing: list[str], where: Where | None) -> Finding:
    """What to tell the user about the characters from one place that could not be drawn."""
    named = joined(", ", map(_described, missing[:5]))
    if len(missing) > 5:
        named = msg("{some} and {count} more", some=named, count=len(missing) - 5)
    plain = dict.fromkeys(
        f"“{letters}”" if (letters := stand_in(each)) else msg("an empty box") for each in missing[:5]
    )
    return Finding(
        code="missing-character",
        severity="warning",
        message=msg("No font here has {named}, so {plain} is printed instead.", named=named, plain=listed(plain)),
        suggestion=_advice(missing),
        where=where,
    )


def _advice(missing: list[str]) -> str:
    if not any(is_east_asian(cluster[0]) for cluster in missing):
        return msg("Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.")
    folder = _project_folder()
    command = f'`pip install "{folder or "."}[cjk]"`'
    return msg(
        "For Chinese, Japanese and Korean, run {command}, or add a line `font: FILE` that names a TTF or OTF font.",
        command=command if folder else msg("{command} in boardgen's own folder", command=command),
    )


def _project_folder() -> Path | None:
    """Where boardgen was installed from, if that is known and still there."""
    from importlib import metadata
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    try:
        source = urlsplit(json.loads(metadata.distribution("boardgen").read_text("direct_url.json") or "")["url"])
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return None
    folder = Path(url2pathname(source.path))
    return folder if source.scheme == "file" and (folder / "pyproject.toml").is_file() else None


def _described(cluster: str) -> str:
    """A character with its code, for a terminal that may not be able to show it either."""
    code = " ".join(f"U+{ord(character):04X}" for character in cluster[:4])
    return f"“{cluster}” ({code})" if cluster.isprintable() else code
