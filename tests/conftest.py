"""The tests run with one thread for numpy and few searches for cycles, as the command line does."""

import gc
import os
import re
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(200_000)


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="take today's results and pictures as the references")
    parser.addoption("--long", action="store_true", help="run the tests in long_tests.txt too")


def pytest_collection_modifyitems(config, items):
    if not (config.getoption("--long") or config.getoption("--accept")):
        lines = Path(__file__).with_name("long_tests.txt").read_text(encoding="utf-8").splitlines()
        is_long = re.compile("|".join(line for line in lines if line.startswith("test_"))).match
        config.hook.pytest_deselected(items=[item for item in items if is_long(item.name)])
        items[:] = [item for item in items if not is_long(item.name)]
