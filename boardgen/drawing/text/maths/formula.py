"""The parts of a formula, however it was typed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

DEEPEST = 12
"""How many brackets may lie inside each other."""


class Unreadable(Exception):
    """Says what is wrong with a formula, as the end of a sentence."""


@dataclass(frozen=True)
class Symbols:
    """A `variable` slants, and an `operator` has room on both sides if it stands between two things."""

    text: str
    kind: Literal["upright", "variable", "operator"] = "upright"


@dataclass(frozen=True)
class Stacked:
    above: Formula
    below: Formula


@dataclass(frozen=True)
class Scripted:
    base: Formula
    power: Formula = ()
    index: Formula = ()


@dataclass(frozen=True)
class Radical:
    body: Formula
    degree: Formula = ()


@dataclass(frozen=True)
class Bracketed:
    opening: str
    body: Formula
    closing: str


@dataclass(frozen=True)
class Accented:
    body: Formula
    accent: Literal["bar", "dot", "arrow"]


Formula = tuple[Symbols | Stacked | Scripted | Radical | Bracketed | Accented, ...]
