"""Doing the work for repeated art once."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from boardgen.drawing.scene import Item

T = TypeVar("T")


class Repeats(Generic[T]):
    """Results by a group's key. The items are compared too, so that recoloured art is never taken for the original."""

    def __init__(self, equal_ones: bool = True) -> None:
        """Without `equal_ones` only the very same items count, since comparing many like pages takes too long."""
        self._equal_ones = equal_ones
        self._by_key: dict[Hashable, dict[int, tuple[tuple[Item, ...], T]]] = {}
        """Each key's variants, by the identity of their items, which are kept alive here."""

    def get(self, key: Hashable, items: tuple[Item, ...], make: Callable[[], T]) -> T:
        variants = self._by_key.setdefault(key, {})
        if same := variants.get(id(items)):
            return same[1]
        for known, result in variants.values() if self._equal_ones else ():
            if known == items:
                return result
        result = make()
        variants[id(items)] = items, result
        return result
