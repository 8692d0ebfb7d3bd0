"""A user's words and pictures."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from boardgen.problems import Where


@dataclass(frozen=True)
class Text:
    """A user's words, as (language, words) pairs. The first pair stands in for any language that is missing."""

    versions: tuple[tuple[str, str], ...]
    where: Where | None = field(default=None, compare=False)

    @classmethod
    def of(cls, words: str, where: Where | None = None) -> Text:
        """The same words in every language."""
        return cls((("", words),), where)

    def in_language(self, language: str) -> str:
        return dict(self.versions).get(language, self.versions[0][1])

    def __str__(self) -> str:
        return self.versions[0][1]


@dataclass(frozen=True)
class Icon:
    """A picture: one of ours, an OpenMoji, or a user's file. Several `files` are poses of the same thing."""

    name: str
    source: Literal["own", "openmoji", "user"]
    files: tuple[Path, ...]
    where: Where | None = field(default=None, compare=False)
    time: tuple[int, int] | None = None
    """For a clock: the hour and minute that its hands show."""
