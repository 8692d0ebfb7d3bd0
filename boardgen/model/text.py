"""A user's words and pictures."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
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
    focus: tuple[float, float] | None = None
    """The spot of a user's picture that matters most, from its top left, (0, 0), to its bottom right, (1, 1)."""
    zoom: float = 1.0
    """At 2, the part that is shown is half as wide as it could be."""
    crop: bool | None = None
    """Whether it is cut to fill its place. None: a photo is, and a drawing is not."""

    @property
    def uncut(self) -> Icon:
        """As a question shows it, whose answer may lie at its edge: whole, unless the file says otherwise."""
        return replace(self, crop=False) if self.source == "user" and self.crop is None else self


@dataclass(frozen=True, kw_only=True)
class PawnLook:
    """An entry of `pawns`. One with a name or a colour is somebody's own, and is not used again for a later seat."""

    name: Text | None = None
    color: str | None = None
    icon: Icon | None = None
    where: Where | None = field(default=None, compare=False)

    @property
    def is_personal(self) -> bool:
        return bool(self.name or self.color)
