"""Checks the newest game in a process of its own, so that slow odds never hold up the drawing."""

import sys
import threading
from concurrent.futures import CancelledError, Future
from typing import Literal

from boardgen.analysis.report import Report
from boardgen.analysis.settings import Settings
from boardgen.jobs import JobError, Workers
from boardgen.model.game import Game
from boardgen.pipeline.examine import for_printing, in_full
from boardgen.problems import UsageError

Depth = Literal["quick", "full"]
_WAIT = 2.0
"""In seconds. A request that the page has given up holds a thread no longer than this."""


class Checker:
    """Each game gets a quick check and then a full one. A newer game drops the work on the last."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._game = ""
        self._checks: dict[Depth, Future[Report]] = {}
        self._worker = Workers()
        self._worker.submit(_get_ready)

    def make_way(self, game: Game) -> None:
        """Drops the work on any other game. The same game on other lines is another, for its findings' sake."""
        with self._lock:
            if repr(game) != self._game:
                self._drop()

    def _drop(self) -> None:
        for check in reversed(self._checks.values()):
            check.cancel()
        self._game, self._checks = "", {}

    def known(self, game: Game) -> Report | None:
        """The quick check of this game, if it is ready."""
        with self._lock:
            check = self._checks["quick"] if repr(game) == self._game else None
        return check.result() if check and check.done() and not check.cancelled() and not check.exception() else None

    def report(self, game: Game, depth: Depth) -> Report | None:
        """Waits for the report. None if a newer game has come. Raises TimeoutError if it is worth asking again."""
        with self._lock:
            if (newest := repr(game)) != self._game:
                self._drop()
                quick, full = self._worker.submit(for_printing, game), self._worker.submit(in_full, game, Settings())
                self._game, self._checks = newest, {"quick": quick, "full": full}
            check = self._checks[depth]
        try:
            return check.result(_WAIT)
        except CancelledError:
            return None
        except JobError as error:
            print(error, file=sys.stderr)
            raise UsageError("The odds could not be worked out. The terminal that runs boardgen may say why.") from None

    def close(self) -> None:
        self._worker.close()


def _get_ready() -> None:
    """To find this function, the worker imports all that a check needs, while the page is still opening."""
