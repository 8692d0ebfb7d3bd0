"""Play-outs on several processors. The results are the same with any number, since each table has its own seed."""

import os
import pickle
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from boardgen.analysis.odds.playouts import play_out
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.progress import Show
from boardgen.analysis.settings import Settings
from boardgen.engine.rules import Rules
from boardgen.jobs import JobError, Workers, result_of
from boardgen.model.game import Game

_MOST_WORKERS = 8


def play_out_all(game: Game, seatings: Mapping[tuple[int, ...], Settings], show: Show) -> dict[tuple[int, ...], Tally]:
    """The tallies by seating. Any that a worker could not deliver is missing, and left to the caller."""
    processors = min(_MOST_WORKERS, os.cpu_count() or 1)
    if processors == 1:
        return {}
    pickled, tallies = pickle.dumps(game), {}
    with Workers(processors) as workers:
        longest_first = sorted(seatings, key=len, reverse=True)
        jobs = {seats: workers.submit(_play_table, pickled, seats, seatings[seats]) for seats in longest_first}
        for finished, (seats, job) in enumerate(jobs.items(), 1):
            with suppress(JobError):
                tallies[seats] = result_of(job)
            show(finished / len(jobs))
    return tallies


def _play_table(pickled_game: bytes, seats: tuple[int, ...], settings: Settings) -> Tally:
    return play_out(_rules(pickled_game, settings.right_answers), seats, settings)


@lru_cache(maxsize=1)
def _rules(pickled_game: bytes, right_answers: float | None) -> Rules:
    """One for all the tables that a worker plays, since it keeps the moves that it has worked out."""
    return Rules(pickle.loads(pickled_game), right_answers)
