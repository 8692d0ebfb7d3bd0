"""Writing to a terminal. Users' text passes through here, so that it cannot hold control codes."""

import re
import shutil
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TextIO

from boardgen.problems import Finding

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_LINE = 160
_MOMENT, _TICK, _TICK_IN_A_LOG = 0.7, 0.2, 2.0
"""In seconds: before a progress bar appears, and between two drawings of it."""


def say(text: str = "", stream: TextIO | None = None) -> None:
    print(_CONTROL.sub(" ", text), file=stream or sys.stdout)


def complain(text: str) -> None:
    say(wrapped(text), sys.stderr)


def wrapped(text: str, indent: str = "") -> str:
    """Folded to the window for a person, and left whole for a program."""
    if not sys.stdout.isatty():
        return textwrap.indent(text, indent)
    width = min(110, shutil.get_terminal_size().columns - 1)
    folder = textwrap.TextWrapper(width, indent, indent, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(folder.fill, text.split("\n")))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def quoted(path: str) -> str:
    """A path as it is typed in a command, in any shell."""
    return path if re.fullmatch(r"[\w./\\:-]+", path) else f'"{path}"'


def show_findings(findings: Iterable[Finding], stream: TextIO | None = None, game: str | None = None) -> None:
    """Errors first, each with its line of the file. `game` is how the user named the game, for a command to copy."""
    from boardgen.pipeline.source_lines import SourceLines

    sources = SourceLines()
    for finding in sorted(findings, key=lambda each: each.severity != "error"):
        place = f"{finding.where}: " if finding.where else ""
        lines = [f"{place}{finding.severity} ({finding.code})"]
        for where in (finding.other, finding.where):
            if where and (source := _shortened(sources.at(where).rstrip())):
                lines.append(f"  {where.line:>4} | {source}")
        lines += [wrapped(part, "  ") for part in (finding.message, finding.suggestion) if part]
        if finding.rolls is not None and game:
            seats = f"--seats {quoted(','.join(finding.seats))}" if finding.seats else f"--players {finding.players}"
            lines.append(f'  To watch it: boardgen play {quoted(game)} {seats} --rolls "{finding.rolls}"')
        say("\n".join(lines) + "\n", stream)


def _shortened(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "..."


@contextmanager
def progress_bar(always: bool = False) -> Iterator[Callable[[str, float], None]]:
    """A bar on standard error that appears once the work has taken a moment. Unless `always`, only on a terminal.

    A thread draws it, so that its clock runs on through a step that has nothing to report.
    """
    if not (always or sys.stderr.isatty()):
        yield lambda task, done: None
        return
    from tqdm import tqdm

    shape = "{percentage:3.0f}% |{bar:30}| {elapsed} {desc}"
    latest, ended = ("reading the game", 0.0), threading.Event()

    def show(task: str, done: float) -> None:
        nonlocal latest
        latest = task, done

    def draw() -> None:
        with suppress(OSError):  # the stream has gone, which is no reason to stop the work
            while not ended.wait(_TICK if sys.stderr.isatty() else _TICK_IN_A_LOG):
                task, done = latest
                bar.set_description_str(_CONTROL.sub(" ", task), refresh=False)
                bar.update(max(0.0, min(done, 0.99) - bar.n))

    with tqdm(total=1.0, bar_format=shape, leave=False, delay=_MOMENT, miniters=0, mininterval=0) as bar:
        drawer = threading.Thread(target=draw, daemon=True)
        drawer.start()
        try:
            yield show
        finally:
            ended.set()
            drawer.join()
