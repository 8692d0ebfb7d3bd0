"""All that a game's files say, as plain data: the variant laid over its bases by the reader's own rules.

It needs no playable game, so the forms go on working while there is a mistake to mend.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

from boardgen.model import limits
from boardgen.problems import GameError, KeyPath
from boardgen.reading.complaints import Complaints, Mistake
from boardgen.reading.document import EditableDocument
from boardgen.reading.document.slots import Slot, form, kind_under
from boardgen.reading.files import File, read_text
from boardgen.reading.game_names import own_base, shipped_file
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.languages.translating import worded
from boardgen.reading.list_game import fitted_game, is_question_list
from boardgen.reading.merge import extend
from boardgen.reading.spelling import Words, squash
from boardgen.reading.syntax.nodes import Items, Pairs
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.kinds import Kind, ListOf, Prose, Reading
from boardgen.reading.values.record import Record
from boardgen.reading.values.user_keyed import UserKeyed

Tree = dict[str, Any]
"""Records are in their long forms, each square of a group has an entry of its own, and texts are Words."""

_parsed = lru_cache(maxsize=8)(EditableDocument)


class _Blind(File):
    """Opens none of the pictures and lists that it names: the forms need only their names."""

    def beside(self, typed: str) -> File | None:
        return None

    def named(self, typed: str, what: str) -> File:
        raise Mistake("", "")


class MergedKeys:
    """For one game file, whose text must have passed the fence. `base` is what it inherits."""

    def __init__(self, path: Path, text: str) -> None:
        self._file = File(path, str(path))
        self._documents: dict[str, EditableDocument] = {}
        self._data: dict[tuple[str, KeyPath], Any] = {}
        self.document = _parsed(text)
        self._own = self._read(self._file, self.document)
        self._bases = reduce(
            extend, reversed(worded(list(self._layers_under(self._own)), Complaints(most=None))), Section()
        )
        self.base = self._tree(self._bases, GAME)

    def of(self, document: EditableDocument) -> Tree:
        """The whole game, with this text on top. It must extend the same game."""
        self._data = {place: data for place, data in self._data.items() if place[0] != self._file.name}
        self._documents[self._file.name] = document
        own = self._own if document is self.document else self._read(self._file, document)
        return self._tree(extend(self._bases, own), GAME)

    def _layers_under(self, section: Section) -> Iterator[Section]:
        file, seen = self._file, {self._file.path}
        with suppress(Mistake, GameError):  # which reading the game reports
            while (name := section.get("extends")) and len(seen) <= limits.EXTENDS:
                base = own_base(name, file) or shipped_file(name)
                if base is None or base.path in seen:
                    return
                file = base
                seen.add(file.path)
                section = self._read(
                    file, _parsed(fitted_game(file) if is_question_list(file) else read_text(file.path))
                )
                yield section

    def _read(self, file: File, document: EditableDocument) -> Section:
        self._documents[file.name] = document
        if document.root is None or not isinstance(document.root.node, Pairs):
            return Section()
        reading = Reading(_Blind(file.path, file.name), Complaints(most=None), {file.path.resolve(): document.text})
        section = GAME.read(document.root.node, "", reading)
        return section if isinstance(section, Section) else Section()

    def _tree(self, section: Section, kind: Kind | None) -> Tree:
        kind, found = form(kind, Pairs), {}
        for name, entry in section.entries.items():
            is_the_users = isinstance(name, str) and squash(entry.label).startswith(name)
            key = entry.label if is_the_users and not _knows(kind, name) else str(name)
            if (value := self._value(entry, kind_under(kind, key))) is not None:
                found[key] = value
        return found

    def _value(self, entry: Entry, kind: Kind | None) -> Any:
        if isinstance(entry.value, Section):
            return self._tree(entry.value, kind)
        if isinstance(entry.value, Words):
            return entry.value
        if entry.value is Gap.CLEARED or entry.spot is None:
            return None
        place = entry.spot.file, entry.spot.path
        if place not in self._data:
            slot = self._documents[entry.spot.file].find(entry.spot.path)
            self._data[place] = slot and _long_form(slot)
        data = self._data[place]
        if isinstance(entry.value, list) and isinstance(data, list) and len(data) == len(entry.value):
            inner = kind_under(form(kind, Items), 0)  # the items' entries have their texts' translations
            pairs = zip(entry.value, data, strict=True)
            return [
                self._value(item, inner) if isinstance(item.value, Section | Words) else each for item, each in pairs
            ]
        return data


def _knows(kind: Kind | None, name: str) -> bool:
    return isinstance(kind, Record) and name in kind.by_name


def _long_form(slot: Slot) -> Any:
    kind, data = slot.kind, slot.data()
    if data is None or slot.blank:
        return None
    if isinstance(kind, Prose):
        return Words(
            {str(code): str(each) for code, each in data.items()} if isinstance(data, dict) else {"": str(data)}
        )
    if isinstance(kind, ListOf):
        return [_long_form(child) for child in slot.children]
    if isinstance(kind, Record | UserKeyed):
        pairs = ((_own_name(kind, str(child.step)), _long_form(child)) for child in slot.children)
        return {key: value for key, value in pairs if value is not None}
    record = form(slot.declared, Pairs)
    return {"icon": data} if _knows(record, "icon") else data  # a pawn that is given by its picture


def _own_name(kind: Record | UserKeyed, word: str) -> str:
    key = kind.by_spelling.get(squash(word)) if isinstance(kind, Record) else None
    return key.name if key else word


def is_mapping(value: object) -> bool:
    return isinstance(value, dict) and not isinstance(value, Words)


def key_in(tree: Tree, step: str | int) -> str:
    """The tree's own spelling of a key."""
    word = str(step)
    return word if word in tree else next((key for key in tree if squash(key) == squash(word)), word)


def value_at(value: Any, path: KeyPath) -> Any:
    """None where there is none."""
    for step in path:
        if isinstance(value, list):
            value = value[step] if isinstance(step, int) and 0 <= step < len(value) else None
        else:
            value = value.get(key_in(value, step)) if is_mapping(value) else None
    return value


def language_of(tree: Tree) -> str:
    return str(tree.get("language", "en"))[:2].casefold()


def in_language(value: Any, language: str) -> Any:
    """With each text as the game prints it."""
    if isinstance(value, Words):
        return next((value[code] for code in (language, "", "en") if code in value), next(iter(value.values()), ""))
    if isinstance(value, dict):
        return {key: in_language(each, language) for key, each in value.items()}
    return [in_language(each, language) for each in value] if isinstance(value, list) else value


def to_write(value: Any, language: str) -> Any:
    """With each text as a file gives it: alone, or in all its languages."""
    if isinstance(value, Words):
        versions = {code: words for code, words in value.items() if code}
        return {language: value[""], **versions} if versions and "" in value else versions or value.get("", "")
    if isinstance(value, dict):
        return {key: to_write(each, language) for key, each in value.items()}
    return [to_write(each, language) for each in value] if isinstance(value, list) else value
