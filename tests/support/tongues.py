"""What the tests expect of each language, which each keeps in a file of its own."""

from functools import cache
from pathlib import Path
from random import Random

import yaml

from boardgen.resources import languages


def some_languages(seed):
    """English and three others, so that a loop over many cases costs no more with each new language."""
    return ["en", *Random(seed).sample([code for code in languages() if code != "en"], 3)]


@cache
def known_of(language):
    file = Path(__file__).parents[1] / "wording" / "by_language" / f"{language}.yaml"
    return yaml.safe_load(file.read_text(encoding="utf-8"))
