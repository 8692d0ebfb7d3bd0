"""Small pictures of boards, for the gallery."""

import io
from functools import lru_cache

from boardgen.drawing.png import render
from boardgen.model.game import Game
from boardgen.pipeline.read import read_game
from boardgen.preview.folder.between_runs import read_unsaved
from boardgen.preview.session import Session
from boardgen.printing.kit import PrintOptions, board_alone, kit_pdf
from boardgen.resources import shipped_games

_DPI = 56


@lru_cache(maxsize=64)
def shipped_cover(name: str, language: str) -> bytes:
    """Raises KeyError for a name that is not shipped."""
    return _cover(read_game(shipped_games()[name]), language)


def own_cover(session: Session) -> bytes:
    """With any unsaved changes. Raises GameError for a game that has mistakes."""
    unsaved = read_unsaved(session.document.path)
    return _cover(session.load(unsaved.text if unsaved else session.document.read().text or ""), None)


def _cover(game: Game, language: str | None) -> bytes:
    with Session.drawing:
        pdf = kit_pdf(board_alone(game, PrintOptions(paper="a4", language=language)), "board")
    file = io.BytesIO()
    render(pdf, dpi=_DPI).save(file, "JPEG", quality=88)
    return file.getvalue()
