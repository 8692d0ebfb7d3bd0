"""Times whole processes: python benchmarks/speed.py [--runs N] [--cpu] [--peer PYTHON] [WORD]

Each run of a job is paired with a run of the baseline, or for growth with the same job at its usual size, and the
median of their ratios is reported. Every run gets a game file that it has not seen. Peak memory and --cpu need
os.wait4, which Windows lacks. Exits with 1 if a job is over its limit.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BOARDGEN = [sys.executable, "-m", "boardgen"]
PLACES = ("wood", "marsh", "cave", "hill", "lake", "farm", "moor", "ford", "mine", "dune")


class Job(NamedTuple):
    name: str
    arguments: str
    most_times: float | None = None
    most_mb: float | None = None
    aim: float | None = None
    """In times the baseline. Missing it is told, but is no failure."""
    usual: str | None = None
    """The arguments of the same job at its usual size, to stand in for the baseline."""
    size: float | None = None
    """In times the usual size. The memory may grow by no more."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def growth(name: str, arguments: str, usual: int, large: int, most_times: float | None = None) -> Job:
    """Unless it is given a lower limit, the time too may grow only as the job does."""
    size = large / usual
    title = f"growth: {name.format(f'{usual} to {large}')}"
    return Job(title, arguments.format(large), most_times or size, usual=arguments.format(usual), size=size)


JOBS = [
    Job("build goose", "build goose", 9, 120, aim=6),
    Job("build a goose variant", "build variant.yaml", 9, 120, aim=6),
    Job("check the variant", "check variant.yaml", 8, aim=5),
    Job("build ducats", "build ducats", 20, aim=12),
    Job("check ducats", "check ducats", 50, aim=25),
    Job("build ludo", "build ludo", 26),
    Job("check ludo", "check ludo", 70),
    Job("solve three-piece Ur", "check ur-3.yaml --player best --exact", 1000, 1000, aim=150),
    Job("build snail-party", "build snail-party", 9, 120),
    Job("build rainy-day", "build rainy-day", 9, 120),
    Job("tune a goose variant", "tune variant.yaml --players 2 --minutes 4 -o tuned.yaml", 70),
    Job("twelve photos", "build photos-12.yaml", 15, 200),
    Job("--help", "--help", 2),
    Job("list", "list", 2),
    growth("build, {} squares", "build track-{}.yaml", 63, 630),
    growth("check, {} squares", "check track-{}.yaml", 63, 630),
    growth("build, {} paths", "build paths-{}.yaml", 1, 10),
    growth("check, {} paths", "check paths-{}.yaml", 1, 10),
    growth("build, {} pieces", "build pieces-{}.yaml", 2, 12),  # a player may have no more
    growth("check, {} pieces", "check pieces-{}.yaml", 2, 12),
    growth("{} photos", "build photos-{}.yaml", 12, 120),
    growth("{} questions", "build quiz-{}.yaml", 50, 500),
    growth("{} pupils", "build quiz-trail --pupils {}", 28, 280),
    Job(
        "growth: questions and pupils at once",
        "build choices-500.csv --pupils 280",
        3,
        usual="build choices-50.csv --pupils 28",
        size=10,
    ),
]


def write_games(folder: Path, run: int) -> None:
    games = {
        "variant": f"extends: goose\nsquares:\n  19: {{miss_turns: 1}}\n  {33 + run % 3}: {{icon: 🎂, roll_again: 1}}"
    }
    games["ur-3"] = "extends: ur\npieces_each: 3"
    (folder / "tuned.yaml").unlink(missing_ok=True)
    for length in (63, 630):
        squares = [f"  {n}: {{icon: goose, move_again: onward}}" for n in range(5, length - 3, 9)]
        squares += [f"  {n}: {{icon: maze, go_to: {n - 12}}}" for n in range(42, length, 63)]
        games[f"track-{length}"] = f"length: {length}\ndice: 2d6\nfinish: bounce\nsquares:\n" + "\n".join(squares)
    for count in (1, 10):
        paths = [
            f"  {name}: {{from: {20 * n + 4}, to: {20 * n + 16}, length: 5, squares: {{'3, 4': {{miss_turns: 2}}}}}}"
            for n, name in enumerate(PLACES[:count])
        ]
        games[f"paths-{count}"] = f"length: {20 * count + 4}\nplayers: 2-4\npaths:\n" + "\n".join(paths)
    for count in (2, 12):
        games[f"pieces-{count}"] = f"extends: ludo\npieces_each: {count}"
    for count in (50, 500):
        rows = [f"What is {n + run} times {n % 9 + 2}?,{(n + run) * (n % 9 + 2)}" for n in range(count)]
        (folder / f"{count}.csv").write_text("\n".join(["question,answer", *rows]), encoding="utf-8")
        sums = [(n + run + 11, n % 9 + 2) for n in range(count)]
        rows = [f"What is {a} times {b}?,{a * b},{a * b + b},{a * b - 1},{a * b + 10},A" for a, b in sums]
        (folder / f"choices-{count}.csv").write_text("\n".join(["question,A,B,C,D,answer", *rows]), encoding="utf-8")
        games[f"quiz-{count}"] = f"length: 40\nquestions: {count}.csv\nsquares:\n  5, 15, 25, 35: {{ask: true}}"
    for name, text in games.items():
        (folder / f"{name}.yaml").write_text(text + "\n", encoding="utf-8")


def measure(command: list[str], folder: Path, by_cpu: bool) -> Cost:
    """The processor's time includes that of worker processes. The memory is the peak of the largest process."""
    began, usage = time.perf_counter(), None
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.wait():
        sys.exit(f"failed: {' '.join(command)}")
    seconds = usage.ru_utime + usage.ru_stime if usage and by_cpu else time.perf_counter() - began
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10) if usage else 0)


def compare(job: Job, command: list[str], runs: int, folder: Path, by_cpu: bool) -> bool:
    baseline, pairs = [sys.executable, str(HERE / "baseline.py"), "baseline.pdf"], []
    if job.usual:
        baseline = BOARDGEN + job.usual.split()
    for run in range(runs + 1):
        write_games(folder, run)
        pairs.append((measure(baseline, folder, by_cpu), measure(command, folder, by_cpu)))
    del pairs[0]  # it compiled the byte code
    times = median(own.seconds / base.seconds for base, own in pairs)
    base, own = (
        Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*pairs, strict=True)
    )
    most_mb = job.size * base.megabytes if job.size else job.most_mb
    within = times <= (job.most_times or times) and own.megabytes <= (most_mb or own.megabytes)
    seconds = f"{own.seconds:5.2f} s against {base.seconds:.2f} s"
    memory = f"{own.megabytes:4.0f} MB" + f" against {base.megabytes:.0f} MB" * bool(job.usual)
    remark = "  OVER THE LIMIT" if not within else f"  over the aim of {job.aim}x" if times > (job.aim or times) else ""
    print(f"{job.name:36} {times:5.1f}x  {seconds}  {memory}{remark}", flush=True)
    return within


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("word", nargs="?", default="", help="only the jobs with this in their name")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    parser.add_argument("--peer", metavar="PYTHON", help="the Python of a venv that has protograf")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its byte code
    jobs = [(job, BOARDGEN + job.arguments.split()) for job in JOBS if arguments.word in job.name]
    if arguments.peer:
        jobs.append(
            (Job("protograf, the bare grid", ""), [str(Path(arguments.peer).absolute()), str(HERE / "peer.py")])
        )
    with tempfile.TemporaryDirectory() as folder:
        photos = {count for job, _ in jobs for count in re.findall(r"photos-(\d+)", f"{job.arguments} {job.usual}")}
        if photos:  # apart, to keep its memory out of the peaks
            subprocess.run([sys.executable, str(HERE / "stand_in_photos.py"), *photos], cwd=folder, check=True)
        results = [compare(job, command, arguments.runs, Path(folder), arguments.cpu) for job, command in jobs]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
