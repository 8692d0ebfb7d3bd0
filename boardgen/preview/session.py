"""What the page can ask for. The page holds the text, and sends it with each question."""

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
from boardgen.preview import edits
from boardgen.preview.allowed_files import admit
from boardgen.preview.checking import Checker, Depth
from boardgen.preview.open_file import Document
from boardgen.preview.views import Json, findings_view, odds_view
from boardgen.preview.watch import Watch
from boardgen.printing.kit import Kit, PrintOptions, board_alone, kit_pdf, make_kit, page_svgs
from boardgen.problems import GameError
from boardgen.reading.files import readable
from boardgen.resources import TEMPLATES
from boardgen.themes import load_theme


class Session:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.checker = Checker()
        self.drawing = threading.Lock()
        self._watch = Watch()
        self._facts = Facts()
        """The last that were known, which stand in while a game is being checked."""
        self._last: tuple[object, Kit] | None = None
        self._closing = ExitStack()
        self.on_close(self.checker.close)

    def on_close(self, action: Callable[[], object]) -> None:
        self._closing.callback(action)

    def close(self) -> None:
        self._closing.close()

    def whole_board(self, text: str) -> str:
        with self.drawing:
            return page_svgs(board_alone(self.load(text), self._facts, PrintOptions()), "board")[0]

    def checked_kit(self, game: Game, options: PrintOptions, force: bool) -> tuple[Kit, Report]:
        return checked_kit(game, options, force, self._examined, self._drawn)

    def state(self, version: str | None) -> Json:
        """The file, and a number that grows whenever one of the game's other files has changed."""
        saved, path = self.document.read(), self.document.path
        return {
            "name": readable(path.name),
            "folder": readable(str(path.parent)),
            "shipped": self.document.shipped,
            "version": saved.version,
            "text": saved.text if version is None or version != saved.version else None,
            "changes": self._watch.changes(),
        }

    def draw(self, text: str, options: PrintOptions, sheet: str, hurry: bool) -> Json:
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
            pages = page_svgs(kit, sheet)
        theme, layout = load_theme(game).sources[0], game.tracks[0].layout
        return {
            "title": game.title.in_language(game.language),
            "sheets": sheets if "kit" in kit.documents else None,
            "sheet": sheet,
            "pages": [{"svg": page, "digest": hashlib.sha256(page.encode()).hexdigest()} for page in pages],
            "kit_pages": len(kit.documents.get("kit", ())) or None,
            "square_mm": kit.square_mm,
            "settled": report is not None,
            "theme": readable(theme.stem if theme.is_relative_to(TEMPLATES) else theme.name),
            "layout": layout and str(layout),
            "tracks": len(game.tracks),
            "findings": findings_view([*game.warnings, *kit.warnings], self.document.path, text),
        }

    def check(self, text: str, depth: Depth) -> Json:
        game = self.load(text)
        try:
            report = self.checker.report(game, depth)
        except TimeoutError:
            return {"waiting": True}
        if report is None:
            return {"stale": True}
        if depth == "quick":
            self._facts = report.facts
        return {"findings": findings_view(report.findings, self.document.path, text), "odds": odds_view(game, report)}

    def square(self, text: str, track: str, number: int) -> edits.Edited:
        return edits.to_square(text, track, number, self.load)

    def pdf(self, text: str, options: PrintOptions, document: str, force: bool) -> bytes:
        """What `build` would write. Unless `force`, a game that is not playable raises GameError."""
        kit, _ = checked_kit(self.load(text), options, force, self._examined, self._drawn)
        with self.drawing:
            return kit_pdf(kit, document if document in kit.documents else "kit")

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

    def load(self, text: str) -> Game:
        path = self.document.path
        self._watch.add(admit(path, text, self.document.trusted))
        try:
            game = read_game(path, unsaved={path: text})
            self._watch.add([*game.sources[1:], *load_theme(game).sources])
        except GameError as error:
            self._watch.for_mends(error, self.document.path)
            raise
        return game

    def _kit(self, game: Game, facts: Facts, options: PrintOptions, hurry: bool = False) -> Kit:
        key = repr(game), facts, options, self._watch.changes()
        if self._last is None or self._last[0] != key:
            try:
                if hurry:
                    return board_alone(game, facts, options)
                self._last = key, make_kit(game, facts, options)
            except GameError as error:
                self._watch.for_mends(error, self.document.path)
                raise
        return self._last[1]
