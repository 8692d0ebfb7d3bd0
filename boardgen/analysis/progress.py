"""How long work tells a watcher how far it has got."""

from collections.abc import Callable

Show = Callable[[float], None]
"""Told how much of some work is done, from 0 to 1."""


def unseen(done: float) -> None:
    """For work that nobody watches."""


def within(show: Show, begin: float, end: float) -> Show:
    """For a part of the work."""
    return lambda done: show(begin + (end - begin) * done)
