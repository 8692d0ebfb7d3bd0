"""Keeping the pictures that were decoded last."""

import threading
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Holds many small things or a few large ones. The one that was used longest ago goes first."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: dict[Hashable, tuple[T, int]] = {}
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> T | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept[key] = self._kept.pop(key)
            return self._kept[key][0]

    def keep(self, key: Hashable, thing: T, size: int) -> None:
        with self._lock:
            self._kept[key] = thing, size
            excess = sum(size for _, size in self._kept.values()) - self._room
            while excess > 0 and len(self._kept) > 1:
                excess -= self._kept.pop(next(iter(self._kept)))[1]
