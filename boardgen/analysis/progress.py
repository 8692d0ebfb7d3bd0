"""How long work tells a watcher how far it has got."""

from collections.abc import Callable

Show = Callable[[float], None]
"""Told how much of some work is done, from 0 to 1."""
Progress = Callable[[str, float], None]
"""Told what is being worked on, too."""


def unseen(done: float) -> None:
    """For work that nobody watches."""


def within(show: Show, begin: float, end: float) -> Show:
    """For a part of the work."""
    return lambda done: show(begin + (end - begin) * done)


def no_progress(task: str, done: float) -> None:
    """The same, for work that names its tasks."""


def part_of(progress: Progress, begin: float, end: float) -> Progress:
    return lambda task, done: progress(task, begin + (end - begin) * done)
