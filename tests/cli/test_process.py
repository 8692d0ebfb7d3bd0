"""Closed streams and requests to stop give no traceback."""

import signal
import subprocess
import sys

import pytest

from boardgen.cli import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and its signals")
WHILE_IMPORTING = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop()
class Pressed:
    def find_spec(self, name, *_):
        if name == module:
            sys.meta_path.remove(self)
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if name == "yaml":
                    raise ImportError("as a compiled library does") from None
                raise
sys.meta_path.insert(0, Pressed())
runpy.run_module("boardgen", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("words", "status"),
    [("list >&-", 0), ("--help >&- 2>&-", 0), ("play nothing 2>&-", 1), ("play goose --seed 1 <&- >&-", 0)],
)
def test_a_closed_stream(words, status):
    done = subprocess.run(["sh", "-c", f'"$0" -m boardgen {words}', sys.executable], capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


def test_a_reader_that_has_gone():
    command = [sys.executable, "-m", "boardgen", "--help"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("module", ["boardgen.cli.process", "argparse", "yaml"])
def test_ctrl_c_while_starting(module):
    done = subprocess.run([sys.executable, "-c", WHILE_IMPORTING, "list", module], capture_output=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (130, b"Stopped. No file was left half written.")


def test_the_callers_signal_handlers_come_back(capsys):
    before = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    assert main(["play", "goose", "--rolls", "3+6 2+2 sixx 1+1"]) == 2
    assert [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)] == before
