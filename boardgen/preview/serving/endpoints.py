"""The page's files, and its questions to the session. All of this is private to the page."""

import json
from importlib import import_module
from importlib.util import find_spec
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from boardgen.preview.asked import Action, Asked, Download
from boardgen.preview.edits import IDEAS, changed, with_idea, with_setting
from boardgen.preview.open_file import Changed
from boardgen.preview.serving.page_words import page_languages, preferred_language, words_in
from boardgen.preview.session import Session
from boardgen.preview.views import Json, findings_view
from boardgen.printing.paper import PAPERS, default_paper
from boardgen.problems import GameError, UsageError
from boardgen.resources import TEMPLATES, shipped_themes

_PAGE = TEMPLATES / "preview"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LAYOUTS = ("spiral", "grid", "winding", "ring")


def _edit(session: Session, asked: Asked) -> Json:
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


_ACTIONS: dict[str, Action] = {
    "state": lambda session, asked: session.state(asked.version),
    "draw": lambda session, asked: session.draw(
        asked.text, asked.options, asked.get("sheet", str, "board"), asked.get("hurry", bool, False)
    ),
    "check": lambda session, asked: session.check(asked.text, "full" if asked.get("full", bool, False) else "quick"),
    "edit": _edit,
    "save": lambda session, asked: {"version": session.document.save(asked.text, asked.version)},
    "pdf": lambda session, asked: Download(
        "kit.pdf",
        "application/pdf",
        session.pdf(asked.text, asked.options, asked.get("sheet", str, "kit"), asked.get("force", bool, False)),
    ),
    "board": lambda session, asked: {"svg": session.whole_board(asked.text)},
    "change": lambda session, asked: {"text": changed(asked.text, asked.get("edits", list))},
}
if find_spec("boardgen.preview.playing") and find_spec("boardgen.preview.playing.actions"):
    _ACTIONS |= import_module("boardgen.preview.playing.actions").ACTIONS


def application(session: Session) -> Starlette:
    files = {path.relative_to(_PAGE).as_posix(): path for path in sorted(_PAGE.rglob("*")) if path.suffix in _TYPES}

    def page(request: Request) -> Response:
        source = (_PAGE / "page.html.jinja").read_text(encoding="utf-8")
        template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
        language = request.query_params.get("language", "")
        if language not in page_languages():
            language = preferred_language(request.headers.get("accept-language", ""))
        return HTMLResponse(
            template.render(
                papers=PAPERS,
                paper=default_paper(),
                themes=shipped_themes(),
                layouts=_LAYOUTS,
                ideas=IDEAS,
                files=files,
                given={"language": language, "words": words_in(language)},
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

    routes = [Route("/", page), Route("/page/{name:path}", file), Route("/page/{action}", ask, methods=["POST"])]
    return Starlette(routes=routes)


def _answer(session: Session, action: str, body: bytes) -> Response:
    if action not in _ACTIONS:
        return _not_found()
    asked = Asked(body)
    try:
        answer = _ACTIONS[action](session, asked)
    except GameError as error:
        return _json({"failed": True, "findings": findings_view(error.findings, session.document.path, asked.text)})
    except Changed:
        return _json({"changed": True})
    except UsageError as error:
        return PlainTextResponse(str(error).encode("utf-8", "replace"), 400)
    if isinstance(answer, Download):
        return Response(answer.data, media_type=answer.media_type, headers={"X-File-Name": quote(answer.name)})
    return _json(answer)


def _json(answer: Json) -> Response:
    """In ASCII, which carries any text, even half of a character."""
    return Response(json.dumps(answer), media_type="application/json")


def _not_found() -> Response:
    return PlainTextResponse("There is nothing here.", 404)
