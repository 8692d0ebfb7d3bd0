"""The page's addresses. All of them are private to the page."""

import json
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from boardgen.catalogues import translated
from boardgen.messages import sentences
from boardgen.preview.asked import Asked, Download, Json
from boardgen.preview.desk import Desk
from boardgen.preview.open_file import Changed
from boardgen.preview.serving.guard import UPLOAD
from boardgen.preview.serving.page_actions import FOLDER_ACTIONS, GAME_ACTIONS, take_file
from boardgen.preview.serving.page_files import PageFiles
from boardgen.preview.views import findings_view
from boardgen.problems import GameError, UsageError


def application(desk: Desk) -> Starlette:
    def ask(request: Request, body: bytes) -> Response:
        action, asked = request.path_params["action"], Asked(body)
        if action in FOLDER_ACTIONS:
            return _answer(lambda: FOLDER_ACTIONS[action](desk, asked), asked.language)
        if action not in GAME_ACTIONS:
            return PlainTextResponse("There is nothing here.", 404)
        try:
            session = desk.session(asked.get("game", str, ""))
            text = asked.text if asked.get("text", str, "") else ""
        except UsageError as error:
            return _refusal(error, asked.language)
        except GameError as error:  # the file cannot even be opened
            return _refusal(sentences(error.findings[0].message, error.findings[0].suggestion), asked.language)
        return _answer(lambda: GAME_ACTIONS[action](session, asked), asked.language, session.document.path, text)

    def upload(request: Request, body: bytes) -> Response:
        kind, name, language = (request.query_params.get(each, "") for each in ("kind", "name", "language"))
        return _answer(lambda: take_file(desk, kind, name, body, language), language)

    def posted(path: str, respond: Callable[[Request, bytes], Response]) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                return await run_in_threadpool(respond, request, await request.body())
            except ClientDisconnect:
                return Response(status_code=400)

        return Route(path, endpoint, methods=["POST"])

    files = PageFiles(desk)
    pages = {"/": files.game, "/start": files.gallery, "/page/picture": files.picture, "/page/cover": files.cover}
    gets = [Route(path, endpoint) for path, endpoint in (pages | {"/page/{name:path}": files.file}).items()]
    return Starlette(routes=[*gets, posted(f"/{UPLOAD}", upload), posted("/page/{action}", ask)])


def _answer(act: Callable[[], Json | Download], language: str, own: Path = Path(), text: str = "") -> Response:
    """`own` is the game's file, and `text` what the page has in it."""
    try:
        answer = act()
    except GameError as error:
        answer = {"failed": True, "findings": findings_view(error.findings, own, text, language)}
    except Changed:
        answer = {"changed": True}
    except UsageError as error:
        return _refusal(error, language)
    if isinstance(answer, Download):
        return Response(answer.data, media_type=answer.media_type, headers={"X-File-Name": quote(answer.name)})
    body = json.dumps(answer, default=str)  # ASCII carries even half a character
    return Response(body, media_type="application/json")


def _refusal(why: str | Exception, language: str) -> Response:
    return PlainTextResponse(translated(why, language).encode("utf-8", "replace"), 400)
