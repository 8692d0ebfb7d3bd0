"""YAML that ships with boardgen. It is known to be tidy, so it needs none of the care that users' files get."""

from typing import Any

import yaml

TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Reads every value as text, in C where PyYAML has it."""


def read_trusted(text: str) -> Any:
    return yaml.load(text, TEXT_LOADER)
