"""Lets in only our own page, and tells the browser to run nothing else in it."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boardgen.model import limits
from boardgen.preview.folder import uploads

UPLOAD = "page/upload"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_MOST_BYTES = 3 * limits.FILE_BYTES
"""A game's text, with room for JSON's escapes."""


class Guard:
    """The Host header stops a site that points its own name at this computer, and other headers a site's requests.

    The secret in `root`, with which every path begins, stops other accounts. They can see the command that starts a
    browser, so that gets the `ticket`, a path which leads to the root just once.
    """

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")}
        self.root, self.ticket = f"/{secrets.token_hex(16)}/", f"/{secrets.token_hex(16)}"
        self._ticket_is_used = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await (self._own_answer(scope) or self._app)({**scope, "root_path": self.root[:-1]}, receive, send_with_headers)

    def _own_answer(self, scope: Scope) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        host = headers.get("host", "").lower()
        opening = scope["method"] == "GET" and "/page/" not in path and headers.get("sec-fetch-dest") == "document"
        if (
            host not in self._hosts
            or headers.get("origin", f"http://{host}") != f"http://{host}"
            or not (opening or headers.get("sec-fetch-site", "none") in ("none", "same-origin"))
        ):
            return PlainTextResponse("This server answers only its own page.", 403)
        if scope["method"] == "GET" and not self._ticket_is_used and _same(path, self.ticket):
            self._ticket_is_used = True
            return RedirectResponse(self.root)
        if not _same(path[: len(self.root)], self.root):
            return PlainTextResponse("Open the whole address that `boardgen preview` printed in its window.", 403)
        return _unfit_body(headers, path == self.root + UPLOAD) if scope["method"] == "POST" else None


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _unfit_body(headers: Headers, is_upload: bool) -> Response | None:
    kind, most = ("application/octet-stream", uploads.MOST_BYTES) if is_upload else ("application/json", _MOST_BYTES)
    if headers.get("content-type", "").partition(";")[0] != kind:  # no form can send either
        return PlainTextResponse(f"Send {kind}.", 415)
    length = headers.get("content-length", "")
    if not length.isdecimal() or int(length) > most or "transfer-encoding" in headers:
        too_much = f"The file is over {most // uploads.MB} MB" if is_upload else "The text is over 1 MB"
        return PlainTextResponse(f"{too_much}, the most that boardgen reads.", 413)
    return None
