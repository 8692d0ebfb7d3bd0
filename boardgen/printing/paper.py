"""Paper sizes, and which of them a user most likely has."""

import os
import re
import sys
from pathlib import Path

from boardgen.messages import msg
from boardgen.problems import UsageError

Size = tuple[float, float]

PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "a5": (148, 210),
    "a2": (420, 594),
    "a1": (594, 841),
}
SMALLEST: Size = (148, 200)
LONGEST = 2000
_UNITS = {"mm": 1, "cm": 10, "in": 25.4}
_CUSTOM = re.compile(r"(\d{1,5}(?:\.\d+)?)(?:mm|cm|in)?[x×*](\d{1,5}(?:\.\d+)?)(mm|cm|in)?")
_LETTER_REGIONS = {"US", "CA", "MX", "PR", "PH", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"}


def paper_size(name: str | None) -> Size:
    """The width and height in mm, upright, of a name or a size such as `300x400mm`. None is the locale's paper."""
    text = "".join((default_paper() if name is None else name).lower().split()).replace(",", ".")
    if text in PAPERS:
        return PAPERS[text]
    if not (match := _CUSTOM.fullmatch(text)):
        raise UsageError(
            msg(
                "--paper {name} is not known. Use {names}, or a size such as 300x400mm.",
                name=repr(name),
                names=", ".join(PAPERS),
            )
        )
    short, long = sorted(round(float(side) * _UNITS[match[3] or "mm"], 2) for side in (match[1], match[2]))
    if short < SMALLEST[0] or long < SMALLEST[1] or long > LONGEST:
        raise UsageError(
            msg(
                "--paper {name} is {short:g} × {long:g} mm. Paper can be from {width}x{height}mm to {most}x{most}mm; "
                "cm and in are understood too.",
                name=repr(name),
                short=short,
                long=long,
                width=SMALLEST[0],
                height=SMALLEST[1],
                most=LONGEST,
            )
        )
    return short, long


def paper_name(size: Size) -> str:
    return next((name.title() for name in PAPERS if PAPERS[name] == size), f"{size[0]:g} × {size[1]:g} mm")


def default_paper() -> str:
    """`letter` where the user's settings name a region that uses it, and otherwise `a4`.

    Windows and macOS are asked before `LANG`, which some terminals set to `en_US` everywhere.
    """
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    region = _region(_system_locale()) or _region(name)
    return "letter" if region in _LETTER_REGIONS else "a4"


def _region(locale: str) -> str | None:
    """US in `en_US.UTF-8`, `es-Latn-US` and `de_DE@rg=uszzzz`."""
    match = re.search(r"rg=([a-z]{2})", locale) or re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", locale.partition(".")[0])
    return match[1].upper() if match else None


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        import plistlib
        from xml.parsers.expat import ExpatError

        try:
            settings = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        except (OSError, ValueError, RuntimeError, ExpatError):
            return ""
        return str(settings.get("AppleLocale", ""))
    return ""
