"""What the tests expect of each language, which each keeps in a file of its own."""

from functools import cache
from pathlib import Path

import yaml


@cache
def known_of(language):
    file = Path(__file__).parents[1] / "wording" / "by_language" / f"{language}.yaml"
    return yaml.safe_load(file.read_text(encoding="utf-8"))
