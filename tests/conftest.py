"""The tests run with one thread for numpy and few searches for cycles, as the command line does."""

import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(200_000)


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="take today's results and pictures as the references")
