"""These tests word the same few games again and again, and their surveys make many small objects."""

import gc
from functools import cache

import pytest

from boardgen.survey.happenings import happenings_of
from boardgen.wording import vocabulary

_surveyed_once = cache(happenings_of)


@pytest.fixture(autouse=True, scope="module")
def frugal():
    before = gc.get_threshold()
    gc.set_threshold(200_000)  # as the command line does
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(vocabulary, "happenings_of", _surveyed_once)
        yield
    gc.set_threshold(*before)
