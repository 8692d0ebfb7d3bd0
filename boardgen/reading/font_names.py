"""The fonts that can be named: those that come with boardgen, and those that the computer has."""

import os
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from boardgen.icons import plain_name
from boardgen.messages import msg
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.spelling import squash

FAMILIES = (
    "nunito",
    "fira-sans",
    "lobster",
    "eb-garamond",
    "lora",
    "righteous",
    "cinzel",
    "exo-2",
    "lexend",
    "atkinson-hyperlegible",
)
"""The fonts that a theme can name. Each is the package `fontpkg-NAME`."""

OUTLINE_TABLES = frozenset({"glyf", "CFF ", "CFF2"})
"""A font with none of these holds only pixels, or outlines that no PDF can take."""
_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 16
"""Numbers in a font's table of names."""


class FontFace(NamedTuple):
    """One of the faces in a font file."""

    path: Path
    number: int
    weight: int | None
    """None if it is variable."""
    italic: bool
    width: float
    """In percent of the usual."""


def font_called(typed: str) -> str:
    """The name by which lettering knows a font. Raises `Mistake` if there is no such font."""
    if plain_name(typed) in FAMILIES:
        return plain_name(typed)
    if installed_family(typed):
        return typed
    advice = msg("Give the name of an installed font, or copy a .ttf or .otf file beside the game and give its name.")
    known = [*FAMILIES, *(name for name, _ in installed_families().values())]
    raise Mistake(
        msg("This computer has no font called {name}.", name=shown(typed)), did_you_mean(typed, known, advice)
    )


def installed_family(name: str) -> list[FontFace]:
    return installed_families().get(squash(name), ("", []))[1]


def installed_families() -> Mapping[str, tuple[str, list[FontFace]]]:
    """Each name that fonts go by, in any language, with the faces that it stands for."""
    return _families(font_folders())


def font_folders() -> tuple[Path, ...]:
    """Where this kind of computer keeps its fonts."""
    home, setting = Path(os.path.expanduser("~")), os.environ.get  # noqa: PTH111 (`Path.home` fails if there is none)
    folders: list[Path]
    if sys.platform == "win32":
        local = Path(setting("LOCALAPPDATA") or home / "AppData" / "Local")
        folders = [Path(setting("WINDIR") or "C:/Windows") / "Fonts", local / "Microsoft" / "Windows" / "Fonts"]
    elif sys.platform == "darwin":
        fetched = sorted(Path("/System/Library").glob("Assets*/com_apple_MobileAsset_Font*"))
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library" / "Fonts", *fetched]
    else:
        shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
        own = setting("XDG_DATA_HOME") or home / ".local" / "share"
        folders = [*(Path(each) / "fonts" for each in (*shared, own) if each), home / ".fonts"]
    return tuple(folders)


@cache
def _families(folders: tuple[Path, ...]) -> dict[str, tuple[str, list[FontFace]]]:
    found: dict[str, tuple[str, list[FontFace]]] = {}
    for folder in folders:
        paths = (Path(root, name) for root, _, names in os.walk(folder, followlinks=True) for name in names)
        for path in sorted(path for path in paths if path.suffix.lower() in _ENDINGS and os.path.isfile(path)):  # noqa: PTH113
            for face, names in faces_in(path):
                for name in names:
                    found.setdefault(squash(name), (name, []))[1].append(face)
    return found


def faces_in(path: Path) -> Iterator[tuple[FontFace, list[str]]]:
    """The faces of a file that can be printed, each with its names. A damaged file has none."""
    import uharfbuzz as hb

    try:
        blob = hb.Blob.from_file_path(path)
    except (OSError, RuntimeError, hb.HarfBuzzError):
        return
    for number in range(hb.Face(blob).count):
        face = hb.Face(blob, number)
        if OUTLINE_TABLES.isdisjoint(face.table_tags):
            continue
        style = hb.Font(face).get_style_value
        weight = None if any(axis.tag == "wght" for axis in face.axis_infos) else round(style(hb.StyleTag.WEIGHT))
        italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        yield FontFace(path, number, weight, italic, style(hb.StyleTag.WIDTH)), _names(face)


def _names(face: Any) -> list[str]:
    entries = (each for each in face.list_names() if each.name_id in (_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY))
    names = (face.get_name(each.name_id, each.language) for each in entries)
    return list(dict.fromkeys(name for name in names if name and not name.startswith(".")))  # macOS hides those
