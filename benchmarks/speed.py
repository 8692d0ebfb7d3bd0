"""Times whole processes against the baseline: python benchmarks/speed.py [--runs N] [--peer PYTHON] [WORD]

Each run of a job is paired with a run of the baseline, and the median of their ratios is reported. Every run gets a
game file that it has not seen. Peak memory needs os.wait4, so it is left out on Windows. Exits with 1 if a job is over
its limit.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BOARDGEN = [sys.executable, "-m", "boardgen"]


class Job(NamedTuple):
    name: str
    arguments: str
    most_times: float | None = None
    most_mb: float | None = None
    aim: float | None = None
    """In times the baseline. Missing it is told, but is no failure."""
    against: str | None = None
    """The arguments of another command, to stand in for the baseline."""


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
    Job("twelve photos", "build photos.yaml", 15, 200),
    Job("--help", "--help", 2),
    Job("list", "list", 2),
    Job("growth: build 63 squares", "build track-63.yaml"),
    Job("growth: build 630 squares", "build track-630.yaml"),
    Job("growth: check 63 squares", "check track-63.yaml"),
    Job("growth: check 630 squares", "check track-630.yaml"),
    Job("growth: 50 questions", "build quiz-50.yaml"),
    Job("growth: 500 questions", "build quiz-500.yaml"),
    Job("growth: 28 pupils", "build quiz-trail --pupils 28"),
    Job("growth: 280 pupils", "build quiz-trail --pupils 280"),
    Job("growth: 50 choices, 28 pupils", "build choices-50.csv --pupils 28"),
    Job(
        "growth: 500 for 280 pupils",
        "build choices-500.csv --pupils 280",
        3,
        against="build choices-50.csv --pupils 28",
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
    for count in (50, 500):
        rows = [f"What is {n + run} times {n % 9 + 2}?,{(n + run) * (n % 9 + 2)}" for n in range(count)]
        (folder / f"{count}.csv").write_text("\n".join(["question,answer", *rows]), encoding="utf-8")
        sums = [(n + run + 11, n % 9 + 2) for n in range(count)]
        rows = [f"What is {a} times {b}?,{a * b},{a * b + b},{a * b - 1},{a * b + 10},A" for a, b in sums]
        (folder / f"choices-{count}.csv").write_text("\n".join(["question,A,B,C,D,answer", *rows]), encoding="utf-8")
        games[f"quiz-{count}"] = f"length: 40\nquestions: {count}.csv\nsquares:\n  5, 15, 25, 35: {{ask: true}}"
    for name, text in games.items():
        (folder / f"{name}.yaml").write_text(text + "\n", encoding="utf-8")


def measure(command: list[str], folder: Path) -> tuple[float, float]:
    """Seconds by the clock, and peak memory in MB."""
    began, megabytes = time.perf_counter(), 0.0
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if hasattr(os, "wait4"):
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.wait():
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - began, megabytes


def compare(job: Job, command: list[str], runs: int, folder: Path) -> bool:
    baseline, pairs = [sys.executable, str(HERE / "baseline.py"), "baseline.pdf"], []
    if job.against:
        baseline = BOARDGEN + job.against.split()
    for run in range(runs + 1):
        write_games(folder, run)
        pairs.append((measure(baseline, folder)[0], *measure(command, folder)))
    del pairs[0]  # it compiled the byte code
    times, megabytes = median(own / base for base, own, _ in pairs), max(peak for *_, peak in pairs)
    within = times <= (job.most_times or times) and megabytes <= (job.most_mb or megabytes)
    seconds = f"{median(own for _, own, _ in pairs):5.2f} s against {median(base for base, *_ in pairs):.2f} s"
    remark = "  OVER THE LIMIT" if not within else f"  over the aim of {job.aim}x" if times > (job.aim or times) else ""
    print(f"{job.name:28} {times:5.1f}x  {seconds}  {megabytes:4.0f} MB{remark}", flush=True)
    return within


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("word", nargs="?", default="", help="only the jobs with this in their name")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--peer", metavar="PYTHON", help="the Python of a venv that has protograf")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its byte code
    jobs = [(job, BOARDGEN + job.arguments.split()) for job in JOBS if arguments.word in job.name]
    if arguments.peer:
        jobs.append(
            (Job("protograf, the bare grid", ""), [str(Path(arguments.peer).absolute()), str(HERE / "peer.py")])
        )
    with tempfile.TemporaryDirectory() as folder:
        if any("photos.yaml" in job.arguments for job, _ in jobs):  # apart, to keep its memory out of the peaks
            subprocess.run([sys.executable, str(HERE / "stand_in_photos.py")], cwd=folder, check=True)
        results = [compare(job, command, arguments.runs, Path(folder)) for job, command in jobs]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
