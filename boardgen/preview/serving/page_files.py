"""What a browser can GET: the two pages, their scripts and fonts, and pictures."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from boardgen.drawing.fonts import font_file
from boardgen.preview.allowed_files import admitted_icon
from boardgen.preview.desk import Desk
from boardgen.preview.editing.form_fields import form_table
from boardgen.preview.folder.between_runs import read_choices
from boardgen.preview.folder.picture_shelf import as_svg
from boardgen.preview.folder.thumbnails import own_cover, shipped_cover
from boardgen.preview.folder.uploads import KINDS
from boardgen.preview.serving.page_words import PAGE, page_languages, preferred_language, words_in
from boardgen.preview.views import Json
from boardgen.printing.paper import default_paper
from boardgen.problems import GameError, UsageError
from boardgen.reading.complaints import Mistake
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import shipped_themes

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FONTS = {"body.ttf": "nunito", "title.ttf": "lora"}
_LASTING = {"Cache-Control": "private, max-age=86400"}
_THEME_COLORS = ("paper", "frame", "plain", "again", "forward", "back", "title")


class PageFiles:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._files = {
            path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*")) if path.suffix in _TYPES
        }
        self._templates = Environment(loader=FileSystemLoader(PAGE), autoescape=True, undefined=StrictUndefined)
        self._templates.policies["json.dumps_kwargs"] = {"default": str}  # and not sorted

    def gallery(self, request: Request) -> Response:
        return self._page("start/gallery.html.jinja", self._given(request))

    def game(self, request: Request) -> Response:
        name = request.query_params.get("game", "")
        try:
            session = self._desk.session(name)
        except (UsageError, GameError):
            return RedirectResponse("start") if name else self.gallery(request)
        given = self._given(request)
        earlier = [] if name else [game.view() for game in self._desk.made_earlier(session)]
        given |= {"game": session.document.path.name, "earlier": earlier, "paper": default_paper(), "themes": _themes()}
        return self._page("page.html.jinja", given | form_table(str(given["language"])))

    def file(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name in _FONTS:
            return Response(font_file(_FONTS[name]).read_bytes(), media_type="font/ttf", headers=_LASTING)
        if path := self._files.get(name):
            return Response(path.read_bytes(), media_type=_TYPES[path.suffix])
        return PlainTextResponse("There is nothing here.", 404)

    def picture(self, request: Request) -> Response:
        """An icon, or a picture that the game may name."""
        asked, game, trusted = request.query_params, self._desk.folder / "game.yaml", set[Path]()
        with suppress(UsageError, GameError, Mistake):
            if name := asked.get("game"):
                trusted = self._desk.session(name).document.trusted
            icon = admitted_icon(game, asked.get("name", ""), trusted)
            lasting = {} if icon.source == "user" else _LASTING
            return Response(as_svg(icon, "large" in asked), media_type=_TYPES[".svg"], headers=lasting)
        return self._no_picture()

    def cover(self, request: Request) -> Response:
        asked = request.query_params
        with suppress(UsageError, GameError, KeyError):
            if "shipped" in asked:
                return Response(shipped_cover(asked["shipped"], self._language(request)), media_type="image/jpeg")
            return Response(own_cover(self._desk.session(asked["game"])), media_type="image/jpeg")
        return self._no_picture()

    def _no_picture(self) -> Response:
        return Response(self._files["no-picture.svg"].read_bytes(), media_type=_TYPES[".svg"])

    def _language(self, request: Request) -> str:
        wishes = request.query_params.get("language"), read_choices(self._desk.folder).get("page_language")
        wished = next((code for code in wishes if code in page_languages()), None)
        return wished or preferred_language(request.headers.get("accept-language", ""))

    def _given(self, request: Request) -> Json:
        language = self._language(request)
        return {
            "language": language,
            "languages": page_languages(),
            "words": words_in(language),
            "remembered": read_choices(self._desk.folder),
            "uploads": {kind: {"endings": endings, "most": most} for kind, (endings, most) in KINDS.items()},
        }

    def _page(self, template: str, given: Json) -> Response:
        return HTMLResponse(
            self._templates.get_template(template).render(files=self._files, given=given, words=given["words"])
        )


@cache
def _themes() -> dict[str, dict[str, str]]:
    """Enough of each theme's colours for a swatch."""
    files = {name: read_trusted(path.read_text(encoding="utf-8")) for name, path in shipped_themes().items()}
    first = max((each.get("colors", {}) for each in files.values()), key=len)

    def colors(name: str) -> dict[str, str]:
        base = files[name].get("extends")
        return {**(colors(base) if base in files else first), **files[name].get("colors", {})}

    return {name: {key: colors(name)[key] for key in _THEME_COLORS} for name in files}
