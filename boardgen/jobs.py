"""Work in other processes.

A job is a module's function and its arguments, which travel by pickle, as does the result. `multiprocessing` would run
a caller's unguarded script again in every worker, so the workers are plain child processes, which run `job_loop`.
"""

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, Self, TypeVar

from boardgen.job_loop import Order, Reply

_T = TypeVar("_T")
_START = "import sys; sys.path.append(sys.argv[1]); from boardgen.job_loop import serve; serve()"
_GLANCE = 0.1
"""In seconds. On Windows, Ctrl-C is only noticed between two waits."""


class JobError(Exception):
    """A job raised an exception, whose traceback is the message, or its process could not start or has died."""


class _Job(NamedTuple):
    order: Order
    future: Future[Any]


class Workers:
    """Up to `most` processes, which take the jobs in order. Each serves many, so what it has cached stays warm.

    The processes end on `close`, at the end of a `with` block, or with this process. One that dies is replaced.
    """

    def __init__(self, most: int = 1) -> None:
        self._numbers = count()
        self._waiting: SimpleQueue[_Job | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False
        self._workers = [_Worker(self._waiting) for _ in range(most)]

    def submit(self, function: Callable[..., _T], *arguments: object) -> Future[_T]:
        """The future's `cancel` also stops a job that has begun, at its next line of Python. It fails with JobError."""
        call = pickle.dumps((function, arguments))
        future: Future[_T] = Future()
        with self._lock:
            if self._closed:
                future.cancel()
            else:
                self._waiting.put(_Job(Order(next(self._numbers), call), future))
        return future

    def close(self) -> None:
        """Cancels all the jobs and ends the processes, whatever they are doing."""
        with self._lock:
            self._closed = True
        for worker in self._workers:
            worker.dismiss()
        for _ in self._workers:
            self._waiting.put(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def result_of(future: Future[_T], seconds: float = float("inf")) -> _T:
    """As `future.result`, with TimeoutError after so many seconds, but open to Ctrl-C on every system."""
    deadline = time.monotonic() + seconds
    while deadline - time.monotonic() > _GLANCE:
        with suppress(TimeoutError):
            return future.result(_GLANCE)
    return future.result(max(0, deadline - time.monotonic()))


class _Worker:
    """A thread that hands jobs to one process, which it starts when there is work."""

    def __init__(self, waiting: SimpleQueue[_Job | None]) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._dismissed = False
        self._starting = threading.Lock()
        self._writing = threading.Lock()
        threading.Thread(target=self._work, args=(waiting,), daemon=True).start()

    def dismiss(self) -> None:
        with self._starting:
            self._dismissed = True
            process = self._process
        if process:
            process.kill()
            process.wait()

    def _work(self, waiting: SimpleQueue[_Job | None]) -> None:
        while job := waiting.get():
            answer = Reply() if job.future.cancelled() else self._ask(job)
            if self._dismissed:
                job.future.cancel()
            # Only now does the future count as running, since one that runs cannot be cancelled.
            if job.future.set_running_or_notify_cancel():
                if answer.failure is None:
                    job.future.set_result(answer.result)
                else:
                    job.future.set_exception(JobError(answer.failure))
        self._clear_away()

    def _ask(self, job: _Job) -> Reply:
        def stop_if_cancelled(future: Future[Any]) -> None:
            if future.cancelled():
                with suppress(OSError, ValueError):  # the process has gone
                    self._send(process, Order(job.order.number, call=None))

        try:
            process = self._running()
            self._send(process, job.order)
            job.future.add_done_callback(stop_if_cancelled)
            assert process.stdout
            answer: Reply = pickle.load(process.stdout)
        except Exception as error:  # half a pickle can raise anything
            self._clear_away()
            return Reply(failure=f"The worker process was lost: {error!r}")
        return answer

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._clear_away()
        with self._starting:
            if self._dismissed:
                raise JobError("No more work is wanted.")
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-c", _START, str(Path(__file__).resolve().parents[1])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            return self._process

    def _send(self, process: subprocess.Popen[bytes], order: Order) -> None:
        assert process.stdin
        with self._writing:
            pickle.dump(order, process.stdin)
            process.stdin.flush()

    def _clear_away(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()
            self._process = None
