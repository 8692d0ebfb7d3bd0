"""Serves the page on this computer alone."""

import socket

import uvicorn

from boardgen.preview.desk import Desk
from boardgen.preview.open_file import Document
from boardgen.preview.serving.endpoints import application
from boardgen.preview.serving.guard import Guard
from boardgen.problems import UsageError

_LOOPBACK = "127.0.0.1"


class Preview(uvicorn.Server):
    """Listens from the moment that it is made, and answers during `serve_forever`."""

    def __init__(self, document: Document | None, port: int = 0) -> None:
        """Without a game, the page opens on the gallery."""
        if not 0 <= port <= 65535:
            raise UsageError(f"--port must be from 0 to 65535, not {port}.")
        try:
            self._socket = socket.create_server((_LOOPBACK, port))
        except OSError:
            raise UsageError(f"Port {port} is taken or not allowed. Leave --port out to use a free one.") from None
        port = self._socket.getsockname()[1]
        self.desk = Desk(document)
        guard = Guard(application(self.desk), port)
        self.address, self.ticket = (f"http://{_LOOPBACK}:{port}{path}" for path in (guard.root, guard.ticket))
        config = uvicorn.Config(
            guard,
            log_config=None,
            log_level="error",
            lifespan="off",
            ws="none",
            workers=1,
            proxy_headers=False,
            server_header=False,
        )
        super().__init__(config)

    def serve_forever(self) -> None:
        """Until Ctrl-C, or until `should_exit` is set."""
        self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.desk.close()  # first, since requests may be waiting for it
        await super().shutdown(sockets)
