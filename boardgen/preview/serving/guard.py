"""Lets in only our own page, and tells the browser to run nothing else in it."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boardgen.model import limits

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_MOST_BYTES = 3 * limits.FILE_BYTES
"""A game's text, with room for JSON's escapes."""


class Guard:
    """The Host header stops a site that points its own name at this computer; the others stop a site's requests."""

    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app, self._root = app, f"/{secret}/"
        self._hosts = {name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self._app)({**scope, "root_path": self._root[:-1]}, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        opening = (
            scope["method"] == "GET" and scope["path"] == self._root and headers.get("sec-fetch-dest") == "document"
        )
        if (
            host not in self._hosts
            or headers.get("origin", f"http://{host}") != f"http://{host}"
            or not (opening or headers.get("sec-fetch-site", "none") in ("none", "same-origin"))
        ):
            return PlainTextResponse("This server answers only its own page.", 403)
        if not secrets.compare_digest(scope["path"][: len(self._root)].encode(errors="replace"), self._root.encode()):
            return PlainTextResponse("Open the whole address that `boardgen preview` printed in its window.", 403)
        if scope["method"] != "POST":
            return None
        if headers.get("content-type", "").partition(";")[0] != "application/json":  # which no form can send
            return PlainTextResponse("Send JSON.", 415)
        length = headers.get("content-length", "")
        if not length.isdecimal() or int(length) > _MOST_BYTES or "transfer-encoding" in headers:
            return PlainTextResponse("The text is over 1 MB, the most that boardgen reads.", 413)
        return None
