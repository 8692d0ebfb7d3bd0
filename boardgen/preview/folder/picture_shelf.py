"""The pictures that the picker offers, and each of them as the browser can show it."""

import gzip
from contextlib import suppress
from itertools import islice
from pathlib import Path

from boardgen.drawing.pictures.fitted import aspect, picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Page
from boardgen.drawing.svg.svg_writer import svg
from boardgen.icons import own_icons, plain_name, words_with_pictures
from boardgen.model.text import Icon
from boardgen.preview.folder.uploads import PICTURE_ENDINGS
from boardgen.preview.views import Json
from boardgen.reading.files import is_file, readable
from boardgen.reading.icon_search import all_icons, find_icons, near_icons

_MOST_FOUND, _MOST_FILES = 120, 200
_FAVOURITES = (
    "🎂🎁🎈🎉🧁🍦🍕🍭🍎🍓⚽🏀🚲🛴🎸🎤🎨📚🧸👑💎🦄🐶🐱🐴🐰🐼🦁🐘🐬🦖🐉🦋🐝🌈🌻🌙⛄🎄🎃👻🤖🚂🚗🚒⛵🏰🏠⛺🌋"
    "👧👦👶👵👴🧙🧜🦸💃😀😴😱💖👍"
)
_SMALL, _LARGE = 25.0, 90.0
"""In mm of print, which decides a photo's pixels."""


def shelf(folder: Path, search: str, language: str) -> Json:
    """`files` are the folder's, the latest first. `icons` are pairs of what to write and what to call it."""
    wanted = plain_name(search)
    files = [name for name in _picture_files(folder) if wanted in plain_name(name)]
    return {
        "files": files[:_MOST_FILES],
        "icons": list(islice(_icons(search, language).items(), _MOST_FOUND + 60 * (not wanted))),
    }


def _picture_files(folder: Path) -> list[str]:
    with suppress(OSError):
        found = [path for path in folder.iterdir() if path.suffix.casefold() in PICTURE_ENDINGS and is_file(path)]
        found.sort(key=lambda path: -path.stat().st_mtime)
        return [path.name for path in found if path.name == readable(path.name) and not path.name.startswith(".")]
    return []


def _icons(search: str, language: str) -> dict[str, str]:
    local, wanted = words_with_pictures(language), plain_name(search)
    called = {sign.replace("\ufe0f", ""): word.replace("-", " ") for word, sign in reversed(local.items())}
    if search.strip():
        words = sorted(
            (word for word in local if wanted and wanted in word),
            key=lambda word: (not word.startswith(wanted), len(word)),
        )
        own_language = [local[word] for word in words if "tone" not in word] if language != "en" else []
        english = [
            all_icons()[name] or name for name in find_icons(search) or ([] if own_language else near_icons(search))
        ]
        names = [*own_language[:1], *english[:3], *own_language, *english]
    else:
        names = [*_FAVOURITES, *own_icons()]
    return {name: called.get(name.replace("\ufe0f", ""), name.replace("-", " ")) for name in names}


def as_svg(icon: Icon, large: bool) -> bytes:
    """The whole picture. A user's own is drawn as it would be printed, so nothing in an SVG file can run."""
    if icon.source != "user" and not icon.time:
        data = icon.files[0].read_bytes()
        return gzip.decompress(data) if icon.source == "openmoji" else data
    whole = Icon(icon.name, icon.source, icon.files, time=icon.time, crop=False)
    side, shape = _LARGE if large else _SMALL, aspect(whole)
    box = Box(0, 0, side * min(1, shape), side * min(1, 1 / shape))
    return svg(Page(box.width, box.height, (picture(whole, box),))).encode()
