"""The tests run with one thread for numpy, as the command line does."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="take today's results and pictures as the references")
