"""The tests run with the two settings that the command line makes for speed."""

import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(200_000)


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="take today's results and pictures as the references")
