"""The page's files, and its questions to the session. All of this is private to the page."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from jinja2 import Environment, StrictUndefined
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from boardgen.preview.edits import IDEAS, with_idea, with_setting
from boardgen.preview.open_file import Changed
from boardgen.preview.session import Session
from boardgen.preview.views import Json, findings_view
from boardgen.printing.options import PrintOptions
from boardgen.printing.paper import PAPERS, default_paper
from boardgen.problems import GameError, UsageError
from boardgen.resources import TEMPLATES, shipped_themes

_PAGE = TEMPLATES / "preview"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LAYOUTS = ("spiral", "grid", "winding", "ring")
_T = TypeVar("_T")


class _Asked:
    """A request's fields. One that is missing or of the wrong type raises UsageError."""

    def __init__(self, body: bytes) -> None:
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            fields = None
        self._fields: dict[str, Any] = fields if isinstance(fields, dict) else {}

    def get(self, name: str, kind: type[_T], default: _T | None = None) -> _T:
        value = self._fields.get(name)
        value = default if value is None else value
        if not isinstance(value, kind):
            raise UsageError(f"The request lacks a proper `{name}`.")
        return value

    @property
    def text(self) -> str:
        return re.sub("\r\n?", "\n", self.get("text", str))

    @property
    def version(self) -> str | None:
        return self.get("version", str, "") or None

    @property
    def options(self) -> PrintOptions:
        paper, ink = self.get("paper", str, default_paper()), self.get("ink", str, "color")
        return PrintOptions(paper=paper, ink=ink, sheets=self.get("tiles", int, 1))


def _edit(session: Session, asked: _Asked) -> Json:
    key = asked.get("key", str)
    if key == "square":
        edit = session.square(asked.text, asked.get("track", str, ""), asked.get("number", int))
    elif key == "idea":
        edit = with_idea(asked.text, asked.get("line", int), asked.get("value", str))
    elif (value := asked.get("value", str)) in {"theme": shipped_themes(), "layout": _LAYOUTS}.get(key, ()):
        edit = with_setting(asked.text, key, value)
    else:
        raise UsageError("That is not one of the page's choices.")
    return {
        "before": edit.text[: edit.start],
        "selected": edit.text[edit.start : edit.end],
        "after": edit.text[edit.end :],
    }


_ACTIONS: dict[str, Callable[[Session, _Asked], Json | bytes]] = {
    "state": lambda session, asked: session.state(asked.version),
    "draw": lambda session, asked: session.draw(
        asked.text, asked.options, asked.get("sheet", str, "board"), asked.get("hurry", bool, False)
    ),
    "check": lambda session, asked: session.check(asked.text, "full" if asked.get("full", bool, False) else "quick"),
    "edit": _edit,
    "save": lambda session, asked: {"version": session.document.save(asked.text, asked.version)},
    "pdf": lambda session, asked: session.pdf(
        asked.text, asked.options, asked.get("sheet", str, "kit"), asked.get("force", bool, False)
    ),
}


def application(session: Session) -> Starlette:
    files = {path.name: path for path in _PAGE.iterdir() if path.suffix in _TYPES}

    def page(request: Request) -> Response:
        source = (_PAGE / "page.html.jinja").read_text(encoding="utf-8")
        template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
        return HTMLResponse(
            template.render(
                papers=PAPERS, paper=default_paper(), themes=shipped_themes(), layouts=_LAYOUTS, ideas=IDEAS
            )
        )

    def file(request: Request) -> Response:
        path = files.get(request.path_params["name"])
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix]) if path else _not_found()

    async def ask(request: Request) -> Response:
        try:
            return await run_in_threadpool(_answer, session, request.path_params["action"], await request.body())
        except ClientDisconnect:
            return Response(status_code=400)

    routes = [Route("/", page), Route("/page/{name}", file), Route("/page/{action}", ask, methods=["POST"])]
    return Starlette(routes=routes)


def _answer(session: Session, action: str, body: bytes) -> Response:
    if action not in _ACTIONS:
        return _not_found()
    asked = _Asked(body)
    try:
        answer = _ACTIONS[action](session, asked)
    except GameError as error:
        return _json({"failed": True, "findings": findings_view(error.findings, session.document.path, asked.text)})
    except Changed:
        return _json({"changed": True})
    except UsageError as error:
        return PlainTextResponse(str(error).encode("utf-8", "replace"), 400)
    return Response(answer, media_type="application/pdf") if isinstance(answer, bytes) else _json(answer)


def _json(answer: Json) -> Response:
    """In ASCII, which carries any text, even half of a character."""
    return Response(json.dumps(answer), media_type="application/json")


def _not_found() -> Response:
    return PlainTextResponse("There is nothing here.", 404)
