"""The games that are open in one folder."""

import threading
from pathlib import Path

from boardgen.messages import msg
from boardgen.pipeline.read import BLANK_GAME
from boardgen.preview.checking import Checker
from boardgen.preview.folder.between_runs import read_unsaved
from boardgen.preview.folder.game_list import OwnGame, is_game_name, own_games
from boardgen.preview.folder.uploads import Inbox
from boardgen.preview.open_file import Document
from boardgen.preview.session import Session
from boardgen.problems import UsageError
from boardgen.reading.files import is_file
from boardgen.resources import shipped_games


class Desk:
    """A game goes by its file's name. Each stays open, and so remembers which files it may name."""

    def __init__(self, document: Document | None) -> None:
        self.folder = document.path.parent if document else Path.cwd()
        self.inbox, self._checker = Inbox(self.folder), Checker()
        self._lock = threading.RLock()
        self._sessions: list[Session] = []
        self.first = self._opened(document) if document else None
        """The game that the command named."""

    def session(self, name: str) -> Session:
        """Without a name, the first. Raises UsageError or GameError if the folder has no such game."""
        with self._lock:
            known = (each for each in reversed(self._sessions) if each.document.path.name == name)
            renamed = (each for each in reversed(self._sessions) if each.first_name == name)
            if session := next(known, None) if name else self.first:
                return session
            path = self.folder / name
            if is_game_name(name) and is_file(path):
                return self._opened(Document(str(path)))
            if is_game_name(name) and (unsaved := read_unsaved(path)):
                return self._opened(Document.never_saved(path, unsaved.began_as))
            if session := next(renamed, None):  # a question that was on its way during the first save
                return session
        raise UsageError(msg("The folder has no game of that name."))

    def begin(self, start: str | Path, language: str) -> Session:
        """A new game from a list of questions, from a shipped game's name, or for "" from nothing."""
        source = start if isinstance(start, Path) else shipped_games().get(start) if start else BLANK_GAME
        if source is None:
            raise UsageError(msg("The folder has no game of that name."))
        document = Document(str(source), self.folder, language)
        document.is_unnamed = True
        return self._opened(document)

    def made_earlier(self, session: Session) -> list[OwnGame]:
        """For a command that named a shipped game or a list: what the user has made of that before."""
        origin = session.document.origin
        if session is not self.first or origin is None or not session.document.shipped:
            return []
        return [
            game for game in own_games(self.folder) if game.is_made_from(origin) and game.path != session.document.path
        ]

    def _opened(self, document: Document) -> Session:
        with self._lock:
            self._sessions.append(Session(document, self._checker))
            return self._sessions[-1]

    def close(self) -> None:
        self._checker.close()
        for session in self._sessions:
            session.close()
