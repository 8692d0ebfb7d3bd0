"""Arguments in, messages out. Each command is a module with a `run(arguments)` that returns the exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from boardgen.cli.arguments import parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks a character must not stop the work
    # Nothing here multiplies large matrices, and starting numpy's threads for that costs time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    commands = parser()
    arguments = commands.read(argv)
    if arguments.command is None:
        commands.print_help(sys.stderr)
        return 2
    try:
        status = _run(arguments.command, arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nStopped. No file was left half written.", file=sys.stderr)
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"boardgen: {error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries the same output again
        return 1
    return status


def _run(command: str, arguments: object) -> int:
    from boardgen.cli.terminal import complain, show_findings
    from boardgen.problems import GameError, UsageError

    try:
        status: int = import_module(f"boardgen.cli.{command}").run(arguments)
    except GameError as error:
        show_findings(error.findings, sys.stderr)
        return 1
    except UsageError as error:
        complain(f"boardgen {command}: {error}")
        return 2
    return status
