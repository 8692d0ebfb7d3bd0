"""One open game. The page holds the text, and sends it with each question."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress

from boardgen.analysis.report import Report
from boardgen.model.facts import Facts
from boardgen.model.game import Game
from boardgen.pipeline.examine import for_printing
from boardgen.pipeline.produce import checked_kit
from boardgen.pipeline.read import read_game
from boardgen.preview.allowed_files import admit
from boardgen.preview.checking import Checker, Depth
from boardgen.preview.editing.sketches import DrawnBoard
from boardgen.preview.editing.square_views import squares_view
from boardgen.preview.folder.between_runs import Unsaved, keep_unsaved, read_unsaved
from boardgen.preview.open_file import Document
from boardgen.preview.views import Json, findings_view, odds_view
from boardgen.preview.watch import Watch
from boardgen.printing.kit import Kit, PrintOptions, board_alone, make_kit, page_svgs
from boardgen.problems import GameError
from boardgen.reading.files import readable
from boardgen.themes import load_theme


class Session:
    drawing = threading.Lock()
    """Held for any drawing, of any game."""

    def __init__(self, document: Document, checker: Checker) -> None:
        self.document, self.first_name = document, document.path.name
        self.checker = checker
        self._watch = Watch()
        self._facts = Facts()
        """The last that were known, which stand in while a game is being checked."""
        self._last: tuple[object, Kit] | None = None
        self._loaded: tuple[object, Game] | None = None
        self._board: DrawnBoard | None = None
        self._closing = ExitStack()

    def on_close(self, action: Callable[[], object]) -> None:
        self._closing.callback(action)

    def close(self) -> None:
        self._closing.close()

    def state(self, version: str | None, opening: bool = False) -> Json:
        """The file, and a number that grows whenever one of the game's other files has changed."""
        saved, path = self.document.read(), self.document.path
        unsaved = read_unsaved(path) if opening else None
        return {
            "name": "" if self.document.is_unnamed and self.document.shipped else readable(path.name),
            "folder": readable(str(path.parent)),
            "shipped": self.document.shipped,
            "version": saved.version,
            "text": saved.text if version is None or version != saved.version else None,
            "changes": self._watch.changes(),
            "unsaved": unsaved and {"text": unsaved.text, "version": unsaved.version or None},
        }

    def keep(self, text: str | None, version: str | None) -> bool:
        """Puts unsaved changes where a reload or a restart finds them. None says that there are none."""
        began_as = self.document.read().text or "" if self.document.shipped else ""
        return keep_unsaved(self.document.path, None if text is None else Unsaved(text, version or "", began_as))

    def save(self, text: str, version: str | None) -> str:
        path = self.document.path
        with suppress(GameError):  # a game with mistakes is saved all the same
            game = self.load(text)
            self.document.name_after(game.title.in_language(game.language))
        try:
            version = self.document.save(text, version)
        except BaseException:
            self.document.path = path
            raise
        keep_unsaved(path, None)
        return version

    def draw(self, text: str, options: PrintOptions, sheet: str, hurry: bool, language: str = "en") -> Json:
        """One document's pages. Until the game is checked they are not `settled`: the rule sheet may yet change.

        In a `hurry` only the board is drawn, so `sheets` and `kit_pages` are None and some findings may be missing.
        """
        with self.drawing:
            game = self.load(text)
            self.checker.make_way(game)
            report = self.checker.known(game)
            kit = self._kit(game, report.facts if report else self._facts, options, hurry)
            sheets = [name for name in kit.documents if name != "kit"]
            sheet = sheet if sheet in sheets else sheets[0]
            if sheet == "board":
                self._board = DrawnBoard(game, options, kit.board) if kit.board else None
            pages, squares = page_svgs(kit, sheet), squares_view(game, language)
        return {
            "title": game.title.in_language(game.language),
            "sheets": sheets if "kit" in kit.documents else None,
            "sheet": sheet,
            "pages": [{"svg": page, "digest": hashlib.sha256(page.encode()).hexdigest()} for page in pages],
            "kit_pages": len(kit.documents.get("kit", ())) or None,
            "square_mm": kit.square_mm,
            "settled": report is not None,
            "squares": squares,
            "findings": findings_view([*game.warnings, *kit.warnings], self.document.path, text, language),
        }

    def sketch(self, text: str) -> str | None:
        """The squares that have changed since the board was drawn. It does not wait for any other drawing."""
        board = self._board
        return board.sketch(self.load(text)) if board else None

    def check(self, text: str, depth: Depth, language: str = "en") -> Json:
        game = self.load(text)
        try:
            report = self.checker.report(game, depth)
        except TimeoutError:
            return {"waiting": True}
        if report is None:
            return {"stale": True}
        if depth == "quick":
            self._facts = report.facts
        findings = findings_view(report.findings, self.document.path, text, language)
        return {"findings": findings, "odds": odds_view(game, report, language)}

    def contents(self, text: str, options: PrintOptions, language: str = "en") -> Json:
        """What a `draw` in a hurry has left out."""
        game = self.load(text)
        try:
            contents = self.checker.contents(game, self._facts, options, self._watch.changes())
        except TimeoutError:
            return {"waiting": True}
        if contents is None:
            return {"stale": True}
        return {
            "sheets": [name for name in contents.pages if name != "kit"] or None,
            "kit_pages": contents.pages.get("kit"),
            "findings": findings_view([*game.warnings, *contents.findings], self.document.path, text, language),
        }

    def checked_kit(self, game: Game, options: PrintOptions, force: bool) -> tuple[Kit, Report]:
        """What `build` would write. Unless `force`, a game that is not playable raises GameError."""
        return checked_kit(game, options, force, self._examined, self._drawn)

    def admit(self, text: str) -> None:
        """Raises GameError if the text names a file that is not the game's own."""
        if self._loaded is None or self._loaded[0] != self._as_read(text):
            self._watch.add(admit(self.document.path, text, self.document.trusted))

    def load(self, text: str) -> Game:
        path, loaded, key = self.document.path, self._loaded, self._as_read(text)
        if loaded and loaded[0] == key:
            return loaded[1]
        self.admit(text)
        try:
            game = read_game(path, unsaved={path: text})
            self._watch.add([*game.sources[1:], *load_theme(game).sources])
        except GameError as error:
            self._watch.for_mends(error, path)
            raise
        self._loaded = key, game
        return game

    def _as_read(self, text: str) -> object:
        return text, self.document.path, self._watch.changes()

    def _examined(self, game: Game, minutes: float | None, players: int | None) -> Report:
        """The checker is at it already, unless the user has typed on or a lesson is to be fitted."""
        if minutes is not None:
            return for_printing(game, minutes, players)
        while True:
            with suppress(TimeoutError):
                return self.checker.report(game, "quick") or for_printing(game)

    def _drawn(self, game: Game, facts: Facts, options: PrintOptions) -> Kit:
        with self.drawing:
            return self._kit(game, facts, options)

    def _kit(self, game: Game, facts: Facts, options: PrintOptions, hurry: bool = False) -> Kit:
        key = repr(game), facts, options, self._watch.changes()
        if hurry or self._last is None or self._last[0] != key:
            try:
                if hurry:
                    return board_alone(game, options)
                self._last = key, make_kit(game, facts, options)
            except GameError as error:
                self._watch.for_mends(error, self.document.path)
                raise
        return self._last[1]
