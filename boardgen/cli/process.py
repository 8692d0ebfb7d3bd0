"""The command as a process: streams that may be closed, and signals that ask it to stop."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper


class Interrupted(KeyboardInterrupt):
    """Any request to stop takes the way of Ctrl-C, on which all that is half done is cleared away."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.signal = number


def open_streams() -> None:
    """Words for a closed stream go nowhere, and a console that lacks a character does not stop the work.

    Windows would give a pipe or a file its old code page, which has few letters, so these get UTF-8.
    """
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            mode = "r" if name == "stdin" else "w"
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115
        elif name != "stdin" and isinstance(stream, TextIOWrapper):
            is_narrowed = sys.platform == "win32" and not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_narrowed else stream.encoding, errors="replace")


@contextmanager
def stopped_by_signals() -> Iterator[None]:
    """Ctrl-C, `kill` and a closed terminal raise Interrupted, unless the caller has made other arrangements."""
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        raise Interrupted(number)

    def swallowed(report: "sys.UnraisableHookArgs") -> None:
        """Python cannot raise inside a finalizer, of which importing has many. The signal is sent again."""
        if isinstance(report.exc_value, Interrupted):
            again = threading.Timer(0.02, signal.raise_signal, [report.exc_value.signal])
            again.daemon = True
            again.start()
        else:
            usual_hook(report)

    names = ("SIGINT", "SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    free = [n for n in numbers if signal.getsignal(n) in (signal.SIG_DFL, signal.default_int_handler)]
    usual = {number: signal.signal(number, stop) for number in free}
    usual_hook, sys.unraisablehook = sys.unraisablehook, swallowed
    try:
        yield
    except Exception:
        if received:  # a library that is interrupted while it loads may raise anything
            raise Interrupted(received[0]) from None
        raise
    finally:
        sys.unraisablehook = usual_hook
        for number, handler in usual.items():
            signal.signal(number, handler)
