"""The inside of a worker process of `jobs`: orders come on its standard input, and answers leave on its output."""

import _thread
import gc
import os
import pickle
import signal
import threading
import traceback
from dataclasses import dataclass
from queue import SimpleQueue
from typing import IO


@dataclass(frozen=True)
class Order:
    number: int
    call: bytes | None
    """A pickled function with its arguments, or None to stop the job of this number."""


@dataclass(frozen=True)
class Reply:
    """Every job gets one, even if it was stopped."""

    result: object = None
    failure: str | None = None


class _Stopped(BaseException):
    """Ends a job that is no longer wanted."""


def serve() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # a worker has one processor to itself, at best
    gc.set_threshold(700_000)  # jobs make many objects and few cycles
    _JobLoop().run(_taken_over(0, "rb"), _taken_over(1, "wb"))


def _taken_over(descriptor: int, mode: str) -> IO[bytes]:
    """A standard stream, for our use alone. A job may then print, and on Windows load a library while we read."""
    stream = os.fdopen(os.dup(descriptor), mode)
    with open(os.devnull, mode) as nothing:  # noqa: PTH123 (a device)
        os.dup2(nothing.fileno(), descriptor)
    return stream


class _JobLoop:
    """The main thread does the jobs. Another takes the orders, and interrupts it when one is to be stopped."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[int, bytes]] = SimpleQueue()
        self._running: int | None = None
        self._unwanted = -1

    def run(self, orders: IO[bytes], answers: IO[bytes]) -> None:
        signal.signal(signal.SIGINT, self._stop_if_unwanted)
        threading.Thread(target=self._listen, args=(orders,), daemon=True).start()
        while True:
            try:
                answer = pickle.dumps(Reply(result=self._do(*self._calls.get())))
            except (Exception, _Stopped):
                answer = pickle.dumps(Reply(failure=traceback.format_exc()))
            answers.write(answer)
            answers.flush()

    def _do(self, number: int, call: bytes) -> object:
        function, arguments = pickle.loads(call)  # this imports, which must not be interrupted
        try:
            self._running = number
            self._stop_if_unwanted()
            return function(*arguments)
        finally:
            self._running = None

    def _stop_if_unwanted(self, *_: object) -> None:
        """A real Ctrl-C comes here too, and does nothing: it is for the parent to answer."""
        if self._running == self._unwanted:
            self._running = None
            raise _Stopped

    def _listen(self, orders: IO[bytes]) -> None:
        try:
            while True:
                order: Order = pickle.load(orders)
                if order.call is None:
                    self._unwanted = max(self._unwanted, order.number)
                    _thread.interrupt_main()
                else:
                    self._calls.put((order.number, order.call))
        finally:
            os._exit(0)  # the parent has gone, and only this ends a whole process from a thread
