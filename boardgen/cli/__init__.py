"""Arguments in, messages out. Each command is a module with a `run(arguments)` that returns the exit status.

Next to nothing is imported before `main` begins, so that Ctrl-C is answered from the first moment.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        from boardgen.cli.process import open_streams, stopped_by_signals

        open_streams()
        with stopped_by_signals():
            try:
                return _run(argv)
            finally:
                sys.stdout.flush()
    except KeyboardInterrupt as stop:
        _last_words("\nStopped. No file was left half written.")
        return 128 + int(getattr(stop, "signal", 2))
    except OSError as error:
        _last_words("" if isinstance(error, BrokenPipeError) else f"boardgen: {error}")
        return 1


def _last_words(text: str) -> None:
    """A stream that takes no more is led into nothing, or Python would try it again at the end, and complain."""
    for stream, words in ((sys.stdout, ""), (sys.stderr, text and f"{text}\n")):
        try:
            print(words, end="", file=stream, flush=True)
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(argv: "Sequence[str] | None") -> int:
    import atexit
    import gc
    from importlib import import_module

    from boardgen.cli.arguments import parser

    # Nothing here multiplies large matrices, and starting numpy's threads for that costs time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A command makes many objects and few cycles, so looking for cycles often, or at exit, only costs time.
    gc.set_threshold(700_000)
    atexit.register(gc.freeze)
    commands = parser()
    arguments = commands.read(argv)
    if arguments.command is None:
        commands.print_help(sys.stderr)
        return 2
    from boardgen.cli.terminal import complain, show_findings
    from boardgen.problems import GameError, UsageError

    try:
        status: int = import_module(f"boardgen.cli.{arguments.command}").run(arguments)
    except GameError as error:
        show_findings(error.findings, sys.stderr)
        return 1
    except UsageError as error:
        complain(f"boardgen {arguments.command}: {error}")
        return 2
    return status
