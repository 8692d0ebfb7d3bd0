"""Tables shared out among processors. The results are the same with any number, since each table has its own seed."""

import os
from collections.abc import Callable, Sequence
from math import inf

from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.progress import Show, unseen, within
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.jobs import JobError, Workers, result_of

Play = Callable[[Sequence[Seating], Settings, Show], dict[Seating, Tally]]
"""It travels to the other processes by pickle."""

_MOST_PROCESSES = 8
_MEANWHILE = 0.16
"""What is done meanwhile is taken for this share of all the playing."""


def share_out(
    play: Play,
    seatings: Sequence[Seating],
    settings: Settings,
    show: Show,
    at_least: int = 1,
    meanwhile: Callable[[], object] | None = None,
    only: Callable[[Seating], bool] | None = None,
) -> dict[Seating, Tally]:
    """Each process gets `at_least` so many tables. This one plays a share too, and any that a worker fails to.

    If there are workers, they start while it picks out the `only` tables that are wanted, and it does what it has to do
    `meanwhile` before it waits for them. A build's few games are not split: one worker plays them all, or none does.
    """
    is_few = settings.depth == "quick"
    count = max(1, min(_MOST_PROCESSES, processors(), len(seatings) // at_least))
    count = min(count, 2 if meanwhile else 1) if is_few else count
    with Workers(count - 1) as workers:
        for _ in range(count - 1):
            workers.submit(callable, play)  # to unpack it, they import all that they will need
        own, *others = _shares(list(filter(only, seatings)), count, inf if is_few else _MEANWHILE * bool(meanwhile))
        jobs = [(share, workers.submit(play, share, settings, unseen)) for share in others if share]
        tallies = play(own, settings, within(show, 0, 0.8)) if own else {}
        if jobs and meanwhile:
            meanwhile()
        for share, job in jobs:
            try:
                tallies |= result_of(job)
            except JobError:
                tallies |= play(share, settings, unseen)
    return tallies


def processors() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _shares(seatings: Sequence[Seating], count: int, other_work: float) -> list[list[Seating]]:
    """About even in work, with the first's other work."""
    shares: list[list[Seating]] = [[] for _ in range(count)]
    loads = [other_work * sum(map(_work_at, seatings)), *[0] * (count - 1)]
    for seats in sorted(seatings, key=len, reverse=True):
        shares[least := loads.index(min(loads))].append(seats)
        loads[least] += _work_at(seats)
    return [sorted(share, key=seatings.index) for share in shares]


def _work_at(seats: Seating) -> int:
    """A large table has longer games, but needs fewer of them."""
    return 2 + len(seats)
