"""Checks the newest game in a process of its own, so that slow odds never hold up the drawing."""

import _thread
import multiprocessing
import os
import signal
import threading
import traceback
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection
from types import FrameType
from typing import Literal

from boardgen.analysis.checker import full_check, quick_check
from boardgen.analysis.report import Report
from boardgen.analysis.settings import Settings
from boardgen.model.game import Game
from boardgen.problems import UsageError

Depth = Literal["quick", "full"]
_DEPTHS: tuple[Depth, ...] = ("quick", "full")
_WAIT = 2.0
"""In seconds. A request that the page has given up holds a thread no longer than this."""


class Checker:
    """Each game gets a quick check and then a full one. A newer game drops the work on the last."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._game = ""
        self._number = 0
        self._reports: dict[Depth, Report | None] = {}
        self._closed = False
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        self._process.start()
        self._lost = False
        theirs.close()
        threading.Thread(target=self._collect, daemon=True).start()

    def make_way(self, game: Game) -> None:
        """Drops the work on any other game. The same game on other lines is another, for its findings' sake."""
        with self._changed:
            if self._game and repr(game) != self._game:
                self._turn_to(None)

    def _turn_to(self, game: Game | None) -> None:
        self._game, self._number, self._reports = repr(game) if game else "", self._number + 1, {}
        self._changed.notify_all()
        if self._lost and not self._closed:
            self._start()
        with suppress(OSError):  # `_collect` notices a process that has died
            self._pipe.send((self._number, game))

    def known(self, game: Game) -> Report | None:
        """The quick check of this game, if it is ready."""
        with self._changed:
            return self._reports.get("quick") if repr(game) == self._game else None

    def report(self, game: Game, depth: Depth) -> Report | None:
        """Waits for the report. None if a newer game has come. Raises TimeoutError if it is worth asking again."""
        with self._changed:
            if repr(game) != self._game:
                self._turn_to(game)
            number = self._number
            if not self._changed.wait_for(
                lambda: self._closed or number != self._number or depth in self._reports, _WAIT
            ):
                raise TimeoutError
            if self._closed or number != self._number:
                return None
            if report := self._reports[depth]:
                return report
        raise UsageError("The odds could not be worked out. The terminal that runs boardgen may say why.")

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._process.terminate()
        self._process.join()

    def _collect(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                number, depth, report = self._pipe.recv()
                with self._changed:
                    if number == self._number:
                        self._reports[depth] = report
                        self._changed.notify_all()
        with self._changed:
            self._lost, self._reports = True, dict.fromkeys(_DEPTHS) | self._reports
            self._changed.notify_all()


class _Stale(BaseException):
    """Ends the work on a game that is no longer wanted."""


def _work(pipe: Connection) -> None:
    """The checking process. A thread takes in the games, and interrupts the check of an older one."""
    waiting: deque[tuple[int, Game | None]] = deque(maxlen=1)
    arrived = threading.Event()
    busy = False

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal busy
        if busy and waiting:  # anything else is Ctrl-C, which is for the server to answer
            busy = False
            raise _Stale

    def listen() -> None:
        with suppress(EOFError, OSError):
            while True:
                waiting.append(pipe.recv())
                arrived.set()
                _thread.interrupt_main()
        os._exit(0)

    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=listen, daemon=True).start()
    while arrived.wait():
        arrived.clear()
        if not waiting:
            continue
        number, game = waiting.pop()
        if game is None:
            continue
        for depth in _DEPTHS:
            with suppress(_Stale):
                busy = True
                report = None if waiting else _checked(game, depth)
                busy = False
                if not waiting:
                    pipe.send((number, depth, report))


def _checked(game: Game, depth: Depth) -> Report | None:
    try:
        return quick_check(game) if depth == "quick" else full_check(game, Settings(), None, None, lambda *_: None)
    except Exception:
        traceback.print_exc()
        return None
