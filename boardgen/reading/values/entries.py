"""What a file says once each value is understood, before `extends` is applied and the whole game is checked."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from boardgen.problems import Where
from boardgen.reading.advice import Spot


class Gap(Enum):
    """Stands where there is no value."""

    CLEARED = "`none` or `plain`"
    BROKEN = "a mistake that was reported: nothing that depends on it is checked"
    BLANK = "nothing after the colon: as if the key were not there"


@dataclass(frozen=True)
class Entry:
    """A value or a Gap, with where it stands."""

    value: Any
    where: Where = field(compare=False)
    label: str = field(default="", compare=False)
    """Its key, as the user spells it."""
    spot: Spot | None = field(default=None, compare=False)
    key_spot: Spot | None = field(default=None, compare=False)

    @property
    def given(self) -> bool:
        return not isinstance(self.value, Gap)


@dataclass(frozen=True)
class Section:
    """A mapping. The sets of keys tell `extends` how to treat it."""

    entries: dict[Any, Entry] = field(default_factory=dict)
    rivals: frozenset[str] = field(default=frozenset(), compare=False)
    """Keys of which only one may be given."""
    looks: frozenset[str] = field(default=frozenset(), compare=False)
    """Keys that do not change play."""
    stories: frozenset[str] = field(default=frozenset(), compare=False)
    """Keys that tell of the play, and become untrue when it changes."""

    def given(self) -> Iterator[tuple[Any, Entry]]:
        return ((key, entry) for key, entry in self.entries.items() if entry.given)

    def entry(self, key: object) -> Entry | None:
        entry = self.entries.get(key)
        return entry if entry and entry.given else None

    def get(self, key: object, default: Any = None) -> Any:
        entry = self.entry(key)
        return entry.value if entry else default

    def section(self, key: object) -> Section:
        value = self.get(key)
        return value if isinstance(value, Section) else Section()

    def broken(self, key: object) -> bool:
        return key in self.entries and self.entries[key].value is Gap.BROKEN
