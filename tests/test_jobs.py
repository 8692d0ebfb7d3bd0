"""Work in other processes. The jobs are functions of the standard library, which any worker can import."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError

import pytest

from boardgen.jobs import JobError, Workers, result_of

on_posix = pytest.mark.skipif(os.name != "posix", reason="sends signals as a POSIX terminal does")
SPIN = "import os\nwith open(path, 'w') as file: print(os.getpid(), file=file)\nwhile True: pass"
UNGUARDED = f"""
import signal, sys
from boardgen.jobs import Workers, result_of
signal.signal(signal.SIGINT, signal.default_int_handler)
print("begun", flush=True)
try:
    with Workers(2) as workers:
        result_of(workers.submit(exec, {SPIN!r}, dict(path=sys.argv[1])))
except KeyboardInterrupt:
    print("stopped")
"""


def soon(is_so):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def spinning(path):
    """The number of the process that does SPIN, once it does."""
    soon(lambda: path.exists() and path.read_text().endswith("\n"))
    return int(path.read_text())


def has_ended(process):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process)], capture_output=True, text=True, check=False)
    return state.stdout.strip()[:1] in ("", "Z")


@pytest.fixture
def worker():
    with Workers() as workers:
        yield workers


@pytest.mark.parametrize("most", [1, 3])
def test_each_job_gets_its_own_result_from_one_of_a_few_processes(most):
    with Workers(most) as workers:
        squares = [workers.submit(pow, n, 2) for n in range(30)]
        places = {result_of(job) for job in [workers.submit(os.getpid) for _ in range(30)]}
        assert [result_of(job) for job in squares] == [n * n for n in range(30)]
    assert len(places) <= most and os.getpid() not in places


def test_large_data_and_printing_do_not_disturb_the_pipes(worker):
    data = bytes(range(256)) * 10_000
    worker.submit(os.write, 1, b"noise")
    assert result_of(worker.submit(bytes, data)) == data


def test_a_job_that_fails_gives_its_traceback_and_the_process_goes_on(worker):
    process = result_of(worker.submit(os.getpid))
    with pytest.raises(JobError, match="ZeroDivisionError"):
        result_of(worker.submit(divmod, 1, 0))
    with pytest.raises(JobError, match="pickle"):
        result_of(worker.submit(memoryview, b""))
    assert result_of(worker.submit(os.getpid)) == process


def test_a_process_that_dies_is_replaced(worker):
    fatal, later = worker.submit(sys.exit), worker.submit(abs, -1)
    with pytest.raises(JobError, match="lost"):
        result_of(fatal)
    assert result_of(later) == 1


def test_a_process_that_cannot_start_fails_its_job(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    with pytest.raises(JobError):
        result_of(worker.submit(abs, -1))


def test_cancelling_stops_a_job_and_keeps_the_process(worker, tmp_path):
    running = worker.submit(exec, SPIN, {"path": tmp_path / "running"})
    waiting = worker.submit(exec, SPIN, {"path": tmp_path / "waiting"})
    process = spinning(tmp_path / "running")
    assert waiting.cancel() and running.cancel()
    assert result_of(worker.submit(os.getpid), 30) == process
    assert not (tmp_path / "waiting").exists()


def test_cancelling_at_any_moment_never_hits_the_next_job(worker):
    process = result_of(worker.submit(os.getpid))
    for turn in range(200):
        job = worker.submit(exec, "while True: pass" if turn % 2 else "pass")
        time.sleep(turn % 7 / 20_000)
        job.cancel()
        assert result_of(worker.submit(os.getpid), 30) == process


@on_posix
def test_closing_ends_a_job_that_is_over_its_time_and_deaf_to_cancelling():
    with Workers() as workers:
        process = result_of(workers.submit(os.getpid))
        jobs = [workers.submit(sum, range(10**15)) for _ in range(2)]
        with pytest.raises(TimeoutError):
            result_of(jobs[0], 0.15)
    assert has_ended(process)
    for job in (*jobs, workers.submit(abs, -1)):
        with pytest.raises(CancelledError):
            result_of(job, 30)


@on_posix
@pytest.mark.parametrize("ctrl_c", [True, False], ids=["Ctrl-C", "killed"])
def test_an_unguarded_script_runs_once_and_leaves_no_process_behind(ctrl_c, tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED, encoding="utf-8")
    command = [sys.executable, tmp_path / "script.py", tmp_path / "running"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True) as script:
        try:
            process = spinning(tmp_path / "running")
            os.killpg(script.pid, signal.SIGINT) if ctrl_c else script.kill()
            said, _ = script.communicate(timeout=30)
        finally:
            script.kill()
    assert said.split() == [b"begun", b"stopped"][: 1 + ctrl_c]
    soon(lambda: has_ended(process))
