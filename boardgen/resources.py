"""Where the shipped games and templates are, in an installed package or in a checkout."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RULES = _DATA / "rules"
TRANSLATIONS = RULES / "translations"
TEMPLATES = _DATA / "templates"
WORDING = TEMPLATES / "wording"


_FIRST_NAMES = frozenset(
    {"ducats", "goose", "goose-dutch", "goose-junior", "oca", "quiz-trail", "snakes-and-ladders", "times-tables"}
    | {"antique", "meadow", "school", "space"}
)


def comes_first(shipped: Path) -> bool:
    """Whether this game or theme is taken before a user's file of its name. Only those of the first release are: a
    later one must not capture a name that already finds such a file."""
    return shipped.stem in _FIRST_NAMES


def is_shipped(path: Path) -> bool:
    """Whether this file comes with boardgen, rather than being the user's."""
    return path.is_relative_to(RULES) or path.is_relative_to(TEMPLATES)


def shipped_games() -> dict[str, Path]:
    """The file of each shipped game, by name."""
    return {path.stem: path for path in sorted(RULES.glob("*.yaml"), key=lambda path: path.stem)}


def shipped_themes() -> dict[str, Path]:
    """The file of each shipped theme, by name."""
    return {path.stem: path for path in sorted((TEMPLATES / "themes").glob("*.yaml"))}


def word_lists(name: str) -> dict[str, Path]:
    """The file of this name in each language that has one, English first."""
    paths = {code: WORDING / code / "lists" / name for code in ("en", *languages())}
    return {code: path for code, path in paths.items() if path.is_file()}


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that generated wording comes in."""
    return tuple(sorted(path.name for path in WORDING.iterdir() if path.is_dir()))
