"""The first stage: from files to a Game."""

import os
from collections.abc import Mapping
from pathlib import Path

from boardgen.model.game import Game
from boardgen.reading.load import load
from boardgen.resources import TEMPLATES

Source = str | os.PathLike[str]
"""A file's path, or a shipped game's name."""

BLANK_GAME = TEMPLATES / "games" / "blank.yaml"
"""What a blank kit is made from, where no game is named."""


def read_game(source: Game | Source, unsaved: Mapping[Path, str] | None = None) -> Game:
    """Raises GameError with all that is wrong. The texts in `unsaved` are read in place of the files on the disk."""
    return source if isinstance(source, Game) else load(source, overrides=unsaved)
