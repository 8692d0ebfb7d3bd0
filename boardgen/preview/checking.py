"""Checks the newest game in a process of its own, so that neither slow odds nor other sheets hold up the board."""

import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from boardgen.analysis.report import Report
from boardgen.analysis.settings import Settings
from boardgen.jobs import JobError, Workers
from boardgen.messages import msg
from boardgen.model.facts import Facts
from boardgen.model.game import Game
from boardgen.pipeline.examine import for_printing, in_full
from boardgen.printing.kit import make_kit
from boardgen.printing.options import PrintOptions
from boardgen.problems import Finding, GameError, UsageError

Depth = Literal["quick", "full"]
_T = TypeVar("_T")
_WAIT = 2.0
"""In seconds. A request that the page has given up holds a thread no longer than this."""


@dataclass(frozen=True)
class KitContents:
    pages: dict[str, int]
    """By document. Empty if the kit cannot be drawn."""
    findings: tuple[Finding, ...]


class Checker:
    """A newer game drops the work on the last.

    Each question waits for its answer, gives None if a newer game has come, and raises TimeoutError if it is worth
    asking again.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._game = ""
        self._jobs: dict[Hashable, Future[Any]] = {}
        self._worker = Workers()
        self._worker.submit(_get_ready)

    def make_way(self, game: Game) -> None:
        """Drops the work on any other game. The same game on other lines is another, for its findings' sake."""
        with self._lock:
            if (newest := repr(game)) != self._game:
                for job in reversed(self._jobs.values()):
                    job.cancel()
                self._game, self._jobs = newest, {}

    def known(self, game: Game) -> Report | None:
        """The quick check of this game, if it is ready."""
        with self._lock:
            check = self._jobs.get("quick") if repr(game) == self._game else None
        return check.result() if check and check.done() and not check.cancelled() and not check.exception() else None

    def report(self, game: Game, depth: Depth) -> Report | None:
        return (
            self._result(game, depth, for_printing)
            if depth == "quick"
            else self._result(game, depth, in_full, Settings())
        )

    def contents(self, game: Game, facts: Facts, options: PrintOptions, files: int) -> KitContents | None:
        """`files` is a number that changes when a picture does."""
        return self._result(game, (options, files), _kit_contents, facts, options)

    def _result(self, game: Game, name: Hashable, function: Callable[..., _T], *arguments: object) -> _T | None:
        with self._lock:
            self.make_way(game)
            if name not in self._jobs:
                if "full" in self._jobs and self._jobs["full"].cancel():  # it can take long, so it goes last
                    del self._jobs["full"]
                self._jobs[name] = self._worker.submit(function, game, *arguments)
            job: Future[_T] = self._jobs[name]
        try:
            return job.result(_WAIT)
        except CancelledError:
            return None
        except JobError as error:
            print(error, file=sys.stderr)
            raise UsageError(
                msg("The game could not be checked. The terminal that runs boardgen may say why.")
            ) from None

    def close(self) -> None:
        self._worker.close()


def _kit_contents(game: Game, facts: Facts, options: PrintOptions) -> KitContents:
    try:
        kit = make_kit(game, facts, options)
    except GameError as error:
        return KitContents({}, error.findings)
    return KitContents({name: len(pages) for name, pages in kit.documents.items()}, kit.warnings)


def _get_ready() -> None:
    """To find this function, the worker imports all that a check needs, while the page is still opening."""
