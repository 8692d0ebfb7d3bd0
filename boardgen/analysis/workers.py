"""Play-outs on several processors. The results are the same with any number, since each table has its own seed.

`multiprocessing` would run a caller's unguarded script again in every worker, so these are plain child processes.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from boardgen.analysis.odds.playouts import play_out
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.settings import Settings
from boardgen.engine.rules import Rules
from boardgen.model.game import Game

_MOST_WORKERS = 8
_START = "import sys; sys.path.append(sys.argv[1]); from boardgen.analysis.workers import serve; serve()"


def play_out_all(
    game: Game, seatings: Sequence[tuple[int, ...]], settings: Settings, show: Callable[[float], None]
) -> dict[tuple[int, ...], Tally]:
    """The tallies by seating. Any that a worker could not deliver is missing, and left to the caller."""
    workers = min(_MOST_WORKERS, os.cpu_count() or 1)
    if workers == 1 or not sys.executable:
        return {}
    command = [sys.executable, "-P", "-c", _START, str(Path(__file__).resolve().parents[2])]

    def ask(seats: tuple[int, ...]) -> Tally | None:
        try:
            done = subprocess.run(command, input=pickle.dumps((game, seats, settings)), capture_output=True, check=True)
            tally: Tally = pickle.loads(done.stdout)
        except (OSError, subprocess.CalledProcessError, pickle.UnpicklingError):
            return None
        return tally

    pool, tallies = ThreadPoolExecutor(workers), {}
    try:
        jobs = {pool.submit(ask, seats): seats for seats in sorted(seatings, key=len, reverse=True)}
        for finished, job in enumerate(as_completed(jobs), 1):
            if tally := job.result():
                tallies[jobs[job]] = tally
            show(finished / len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    return tallies


def serve() -> None:
    game, seats, settings = pickle.load(sys.stdin.buffer)
    pickle.dump(play_out(Rules(game, settings.right_answers), seats, settings), sys.stdout.buffer)
