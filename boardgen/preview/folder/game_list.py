"""The games that the gallery offers: the user's own in the folder, saved or not, and the shipped ones."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from boardgen.model.game import Game
from boardgen.pipeline.read import read_game
from boardgen.preview.folder.between_runs import read_unsaved, with_unsaved
from boardgen.preview.views import Json
from boardgen.problems import GameError
from boardgen.reading.complaints import Mistake
from boardgen.reading.document import EditableDocument
from boardgen.reading.files import is_file, read_text, readable
from boardgen.reading.list_game import title_for
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import TEMPLATES, shipped_games, shipped_themes

_ENDINGS = (".yaml", ".yml", ".yaml.txt")
_MOST_FILES = 200
"""Only the newest are looked into."""


@dataclass(frozen=True)
class OwnGame:
    path: Path
    title: str
    changed: float
    unsaved: bool
    made_from: frozenset[str]
    """What it extends, and its list of questions, squashed."""

    def is_made_from(self, origin: Path) -> bool:
        return not self.made_from.isdisjoint({squash(origin.stem), squash(origin.name)})

    def view(self) -> Json:
        return {"name": self.path.name, "title": self.title, "changed": self.changed, "unsaved": self.unsaved}


def is_game_name(name: str) -> bool:
    """Whether this could be a game file right in the folder."""
    is_bare = name == readable(name) and name.isprintable() and not {"/", "\\", ":"} & set(name)
    return is_bare and not name.startswith(".") and name.casefold().endswith(_ENDINGS)


def own_games(folder: Path) -> list[OwnGame]:
    """The latest first."""
    changed = {}
    with suppress(OSError):
        changed = {path: path.stat().st_mtime for path in folder.iterdir() if is_game_name(path.name) and is_file(path)}
    changed |= {path: when for path, when in with_unsaved(folder).items() if is_game_name(path.name)}
    latest = sorted(changed, key=lambda path: -changed[path])[:_MOST_FILES]
    return [game for path in latest if (game := _looked_into(path, changed[path]))]


def _looked_into(path: Path, changed: float) -> OwnGame | None:
    unsaved = read_unsaved(path)
    try:
        document = EditableDocument(unsaved.text if unsaved else read_text(path))
    except (Mistake, GameError):
        return None
    title, base, listed, language = (
        document.get(key) if key in document else None
        for key in (("title",), ("extends",), ("questions",), ("language",))
    )
    has_track = ("length",) in document or ("tracks",) in document or ("squares",) in document
    if not (unsaved or has_track or (isinstance(base, str) and base not in shipped_themes())):
        return None
    if isinstance(listed, dict):
        listed = listed.get("words")
    sources = frozenset(squash(each) for each in (base, listed) if isinstance(each, str))
    return OwnGame(path, _words(title, str(language)) or title_for(path), changed, bool(unsaved), sources)


@lru_cache(maxsize=8)
def shipped_view(language: str) -> list[Json]:
    order = read_trusted((TEMPLATES / "preview" / "start" / "order.yaml").read_text(encoding="utf-8"))
    files = shipped_games()
    return [
        _shipped(name, read_game(files[name]), language) for name in dict.fromkeys([*order, *files]) if name in files
    ]


def _shipped(name: str, game: Game, language: str) -> Json:
    texts = {"title": game.title, "summary": game.summary, "ages": game.ages}
    players = "-".join(map(str, dict.fromkeys([game.min_players, game.max_players])))
    return {"name": name, "players": players} | {
        key: text.in_language(language) if text else "" for key, text in texts.items()
    }


def _words(text: Any, language: str) -> str:
    if isinstance(text, dict):
        text = text.get(language) or text.get("en") or next(iter(text.values()), "")
    return str(text or "")
