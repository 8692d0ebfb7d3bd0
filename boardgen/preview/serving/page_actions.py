"""All that the page can ask, by name: about one game, or about the folder."""

from collections.abc import Callable
from pathlib import Path

from boardgen.drawing.fonts import user_font
from boardgen.drawing.pictures.fitted import aspect
from boardgen.messages import msg
from boardgen.model.text import Icon
from boardgen.preview.asked import Action, Asked, Download, Json
from boardgen.preview.desk import Desk
from boardgen.preview.editing.edit_actions import EDIT_ACTIONS
from boardgen.preview.folder.between_runs import keep_choice
from boardgen.preview.folder.game_list import own_games, shipped_view
from boardgen.preview.folder.picture_shelf import shelf
from boardgen.preview.folder.question_tables import as_csv, questions_view, table_view
from boardgen.preview.folder.uploads import safe_name
from boardgen.preview.playing import actions as playing
from boardgen.preview.session import Session
from boardgen.printing.kit import kit_pdf
from boardgen.problems import UsageError
from boardgen.reading.files import is_file, readable


def _draw(session: Session, asked: Asked) -> Json:
    sheet, hurry = asked.get("sheet", str, "board"), asked.get("hurry", bool, False)
    return session.draw(asked.text, asked.options, sheet, hurry, asked.language)


def _pdf(session: Session, asked: Asked) -> Download:
    kit, _ = session.checked_kit(session.load(asked.text), asked.options, asked.get("force", bool, False))
    sheet = asked.get("sheet", str, "kit")
    sheet = sheet if sheet in kit.documents else "kit"
    with session.drawing:
        return Download(f"{readable(session.document.path.stem)}-{sheet}.pdf", "application/pdf", kit_pdf(kit, sheet))


GAME_ACTIONS: dict[str, Action] = {
    "state": lambda session, asked: session.state(asked.version, asked.get("opening", bool, False)),
    "keep": lambda session, asked: {
        "kept": session.keep(asked.text if asked.get("edited", bool) else None, asked.version)
    },
    "save": lambda session, asked: {
        "version": session.save(asked.text, asked.version),
        "name": session.document.path.name,
    },
    "draw": _draw,
    "contents": lambda session, asked: session.contents(asked.text, asked.options, asked.language),
    "sketch": lambda session, asked: {"svg": session.sketch(asked.text)},
    "check": lambda session, asked: session.check(
        asked.text, "full" if asked.get("full", bool, False) else "quick", asked.language
    ),
    "questions": lambda session, asked: questions_view(session.load(asked.text)),
    "pdf": _pdf,
    **EDIT_ACTIONS,
    **playing.ACTIONS,
}


def _begin(desk: Desk, asked: Asked) -> Json:
    start: str | Path = asked.get("shipped", str, "")
    if name := asked.get("list", str, ""):
        start = desk.folder / name
        if safe_name("list", name, 0) != name or not is_file(start):
            raise UsageError(msg("The folder has no list of that name."))
    return {"name": desk.begin(start, asked.language).document.path.name}


def _write_list(desk: Desk, asked: Asked) -> Json:
    data = as_csv(asked.get("roles", list), asked.get("rows", list))
    return {"name": desk.inbox.add("list", asked.get("stem", str) + ".csv", data).name}


FOLDER_ACTIONS: dict[str, Callable[[Desk, Asked], Json]] = {
    "gallery": lambda desk, asked: {
        "folder": readable(str(desk.folder)),
        "own": [game.view() for game in own_games(desk.folder)],
        "shipped": shipped_view(asked.language),
    },
    "begin": _begin,
    "remember": lambda desk, asked: {
        "kept": keep_choice(desk.folder, asked.get("name", str), asked.get("value", object))
    },
    "pictures": lambda desk, asked: shelf(desk.folder, asked.get("search", str, "")[:100], asked.language),
    "write-list": _write_list,
}


def _usable(kind: str, path: Path) -> None:
    """Raises GameError for a damaged picture or font."""
    if kind == "picture":
        aspect(Icon(path.name, "user", (path,)))
    elif kind == "font":
        user_font(path, 400, None)


def take_file(desk: Desk, kind: str, name: str, data: bytes, language: str) -> Json:
    """The kind `table` is a list that is only to be looked at."""
    if kind == "table":
        return table_view(name, data, language)
    return {"name": desk.inbox.add(kind, name, data, lambda path: _usable(kind, path)).name}
