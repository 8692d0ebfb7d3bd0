"""A shipped game at a glance, without the cost of loading it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from boardgen.reading.languages.wording_file import shipped_translations, text_key
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import shipped_games


class Summary(NamedTuple):
    title: str
    summary: str
    players: str
    ages: str
    length: str
    """The number of squares: `63`, or `24 + 42` for several tracks."""


def summary(path: Path, language: str = "en") -> Summary:
    """Only for shipped games, which are known to be tidy. A text that the game lacks is ""."""
    game = _keys(path)
    files = shipped_translations(path.stem) if language != "en" else ()
    texts: Mapping[str, str] = next((file.texts for file in files if file.wording.language == language), {})

    def text(key: str, default: str = "") -> str:
        value = str(game.get(key, "none")).strip()
        if value == "none":
            return default
        return texts.get(f"{text_key(value)} ({key})") or texts.get(text_key(value), value)

    lengths = [track.get("length") or game["length"] for track in game.get("tracks", {"": {}}).values()]
    return Summary(text("title", path.stem), text("summary"), text("players", "2-6"), text("ages"), " + ".join(lengths))


def _keys(path: Path) -> dict[str, Any]:
    game: dict[str, Any] = read_trusted(path.read_text(encoding="utf-8"))
    return _over(_keys(shipped_games()[game["extends"]]), game) if "extends" in game else game


def _over(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _over(old.get(key), value) for key, value in new.items()}
    return new
