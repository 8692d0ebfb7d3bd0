"""Makes a game what a form says, by the least change to the user's own file.

A form knows nothing of `extends`. So what it takes away must be cleared if it is inherited, and an inherited list
must be copied before one of its items can change.
"""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from boardgen.preview.editing.merged_keys import MergedKeys, Tree, is_mapping, key_in, language_of, to_write, value_at
from boardgen.problems import KeyPath
from boardgen.reading.document.sharing import spelt
from boardgen.reading.document.slots import form, kind_under, names
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.spelling import Words
from boardgen.reading.syntax.nodes import Items, Pairs
from boardgen.reading.values.kinds import Kind
from boardgen.reading.values.record import Record


class Draftsman:
    """Holds the text between edits. A step under `squares` may be a group, such as `3, 5`. Raises Uneditable."""

    def __init__(self, path: Path, text: str) -> None:
        self._merged = MergedKeys(path, text)
        self.base, self.document = self._merged.base, self._merged.document
        self._known = self.document, self._merged.of(self.document)

    @property
    def tree(self) -> Tree:
        if self._known[0] is not self.document:
            self._known = self.document, self._merged.of(self.document)
        return self._known[1]

    def make(self, path: KeyPath, value: Any) -> None:
        """Afterwards the game has this value at the path, or for None no value."""
        if value is None and isinstance(items := value_at(self.tree, path[:-1]), list) and len(items) == 1:
            self.make(path[:-1], None)
            return
        wanted = deepcopy(self.tree)
        for each in _members(path):
            _put(wanted, each, value)
        self._own_lists(path)
        for rival in _rivals(path) if value is not None else ():
            self.document = self.document.remove((*path[:-1], rival))
        if value is None or not self._inherit(path, value):
            self._write(path, value)
        self._clear_extras(wanted, path)

    def restore(self, path: KeyPath) -> None:
        """Takes out the file's own entry, so that any inherited one comes back."""
        self.document = self.document.remove(path)
        if len(path) > 2 and path[-3] == "squares":
            empty = [each[-1] for each in _members(path[:-1]) if self._own(each) == {}]
            self.document = self.document.remove((*path[:-2], _group(empty))) if empty else self.document

    def rename(self, path: KeyPath, name: str | int) -> None:
        """Gives an entry another key, in place of what that key had."""
        target, value = (*path[:-1], name), value_at(self.tree, path)
        if value_at(self.base, path) is value_at(self.base, target) is None and path in self.document:
            self.document = (
                self.document.remove(target) if key_in({str(name): 0}, path[-1]) != str(name) else self.document
            )
            self.document = self.document.rename(path, name)
        else:
            self.make(target, value)
            self.make(path, None)

    def _own(self, path: KeyPath) -> Any:
        return self.document.get(path) if path in self.document else None

    def _own_lists(self, path: KeyPath) -> None:
        """Writes out the list that the path leads into, if it is inherited, and its item, if that is a bare picture."""
        for depth in range(1, len(path)):
            value, slot = value_at(self.tree, path[:depth]), self.document.find(path[:depth])
            is_bare = slot and is_mapping(value) and isinstance(path[depth - 1], int) and not slot.children
            if (isinstance(value, list) and slot is None) or (is_bare and value):
                self._write(path[:depth], value)

    def _inherit(self, path: KeyPath, value: Any) -> bool:
        """Where the base says the same, the file need not."""
        if isinstance(value, dict | list) or any(
            isinstance(value_at(self.base, path[:n]), list) for n in range(len(path))
        ):
            return False
        if any(value_at(self.base, each) != value for each in _members(path)):
            return False
        self.restore(path)
        return all(value_at(self.tree, each) == value for each in _members(path))

    def _write(self, path: KeyPath, value: Any) -> None:
        if value is None:
            self.restore(path)
            return
        language, slot = language_of(self.tree), self.document.find(path)
        if isinstance(value, str) and slot and slot.children and isinstance(value_at(self.tree, path), Words):
            path = (*path, language)  # its other languages stay
        self.document = self.document.set(path, to_write(value, language))

    def _clear_extras(self, wanted: Tree, path: KeyPath) -> None:
        """Writes `none` for all that has come through from the base, and is not wanted."""
        by_place: dict[tuple[KeyPath, KeyPath], list[str | int]] = defaultdict(list)
        top = key_in(self.tree, path[0])
        for extra in _extras({top: self.tree[top]} if top in self.tree else {}, wanted, ()):
            if (
                extra[-1] == "story"
                and path[-1] != "story"
                and value_at(wanted, extra[:-1]) == _without_story(self.tree, extra)
            ):
                continue  # it is true again
            at = max((n + 1 for n, step in enumerate(extra[:-1]) if step == "squares"), default=len(extra) - 1)
            by_place[extra[:at], extra[at + 1 :]].append(extra[at])
        for (table, rest), steps in by_place.items():
            for step in [_group(steps)] if all(str(each).isdecimal() for each in steps) else steps:
                if value_at(self.base, (*table, steps[0], *rest)) is not None:
                    self.document = self.document.set((*table, step, *rest), None)


def _without_story(tree: Tree, story: KeyPath) -> Tree:
    return {key: value for key, value in value_at(tree, story[:-1]).items() if key != "story"}


def _group(numbers: list[str | int]) -> str:
    return spelt(frozenset(int(each) if str(each).isdecimal() else each for each in numbers))


def _kind_at(path: KeyPath) -> Kind | None:
    """The kind of the mapping at this path."""
    kind: Kind | None = GAME
    for step in path:
        kind = kind_under(form(kind, Items if isinstance(step, int) else Pairs), step)
    return form(kind, Pairs)


def _rivals(path: KeyPath) -> frozenset[str]:
    """The keys that cannot stand beside this one."""
    record = _kind_at(path[:-1])
    return (
        record.blank.rivals - {path[-1]}
        if isinstance(record, Record) and path[-1] in record.blank.rivals
        else frozenset()
    )


def _members(path: KeyPath) -> list[KeyPath]:
    """A path for each square of a group."""
    for depth in range(1, len(path)):
        if path[depth - 1] == "squares" and len(squares := names(_kind_at(path[:depth]), path[depth])) > 1:
            return [(*path[:depth], str(square), *path[depth + 1 :]) for square in squares]
    return [path]


def _put(tree: Any, path: KeyPath, value: Any, above: KeyPath = ()) -> None:
    """Only the keys of mappings matter here: a list is never merged, so nothing can come through into one."""
    if not is_mapping(tree):
        return
    key, here = key_in(tree, path[0]), (*above, path[0])
    if path[1:]:
        if value is not None and not isinstance(tree.get(key), dict | list):
            tree[key] = {}
        _put(tree.get(key), path[1:], value, here)
        if above[-1:] == ("squares",) and tree.get(key) == {}:
            del tree[key]
    elif value is None:
        tree.pop(key, None)
    else:
        for rival in _rivals(here):
            tree.pop(rival, None)
        tree[key] = {} if value is True else value


def _extras(tree: Tree, wanted: Tree, above: KeyPath) -> Iterator[KeyPath]:
    """The outermost entries that are in the one and not in the other."""
    for key, value in tree.items():
        other: Any = wanted.get(key_in(wanted, key))
        if other is None and not (value == {} and "squares" in (key, *above[-1:])):
            yield (*above, key)
        elif is_mapping(value) and is_mapping(other):
            yield from _extras(value, other, (*above, key))
