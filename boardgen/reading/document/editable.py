"""The editable document: which entry a path means, and what has to happen to the text for it to change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, reduce

from boardgen.messages import msg
from boardgen.problems import Data, Edit, FileSpan, KeyPath, RemoveKey, RenameKey, ReplaceText, SetValue
from boardgen.reading.document import sharing
from boardgen.reading.document.additions import Addition
from boardgen.reading.document.notation import Notation, is_collection
from boardgen.reading.document.slots import Slot, Step, lowest
from boardgen.reading.document.splices import Splicer, in_lines, quote_of
from boardgen.reading.document.typed_text import Splice, TypedText, Uneditable
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.syntax.nodes import Pairs, Scalar, extent_of
from boardgen.reading.values.kinds import ListOf
from boardgen.reading.values.record import Record
from boardgen.reading.values.user_keyed import UserKeyed


class EditableDocument:
    """One game file's text. Each edit gives a new document, in which all other lines are as they were.

    A path finds a key in any spelling, a square also in a group, and `text` also in `6: Sing!`. What the file inherits
    through `extends` is no part of it. An edit that cannot be made raises Uneditable, and a text that is past the
    reader's limits raises GameError.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._typed = TypedText(text)
        node = self._typed.root
        self.root = Slot(node, GAME) if node else None

    def find(self, path: KeyPath) -> Slot | None:
        trail = self._trail(path)
        return trail[-1] if len(trail) > len(path) else None

    def __contains__(self, path: KeyPath) -> bool:
        return self.find(path) is not None

    def get(self, path: KeyPath) -> Data:
        """The value at a path. Raises KeyError if the file has none."""
        if (slot := self.find(path)) is None:
            raise KeyError(path)
        return slot.data()

    def span(self, path: KeyPath) -> FileSpan | None:
        """Where the value at a path is written."""
        if (slot := self.find(path)) is None:
            return None
        start = slot.end if slot.blank else max(slot.opening, extent_of(slot.node).start)
        return self._typed.source.span(start, slot.end)

    def offsets(self, span: FileSpan) -> tuple[int, int]:
        """Where a span begins and ends in `text`."""
        return self._typed.offsets(span)

    def apply(self, edits: Iterable[Edit]) -> EditableDocument:
        return reduce(EditableDocument._edited, edits, self)

    def _edited(self, edit: Edit) -> EditableDocument:
        match edit:
            case SetValue():
                return self.set(edit.path, edit.value, edit.comment)
            case RemoveKey():
                return self.remove(edit.path)
            case RenameKey():
                return self.rename(edit.path, edit.name)
            case ReplaceText():
                return EditableDocument(self._typed.replaced(edit.span, edit.text))

    def set(self, path: KeyPath, value: Data, comment: str = "") -> EditableDocument:
        """Gives a key, a square or a place in a list this value. The place after a list's last item adds one.

        `comment` goes after a new entry that gets a line of its own.
        """
        trail = self._trail(path)
        if paths := self._by_entry(trail, path):
            return self.apply(SetValue(each, value, comment) for each in paths)
        if (slot := self.find(path)) is None:
            return self._added(trail, path, value, comment)
        if not slot.blank and _same(slot.data(), value):
            return self
        if isinstance(value, Mapping) and _goes_key_by_key(slot):
            kept = {name for key in value for name in slot.names_of(key)}
            gone = [RemoveKey((*path, sharing.spelt(rest))) for child in slot.children if (rest := child.names - kept)]
            return self.apply([*(SetValue((*path, key), each) for key, each in value.items()), *gone])
        if slot.pair and slot.pair.borrowed and isinstance(trail[-2].kind, Record):
            return self._added(trail[:-1], (*path[:-1], slot.step), value, comment)  # its own key overrides `<<`
        if path and slot.holder is None and _stays_short(trail[-2], value):
            return self.set(path[:-1], value)
        if splices := self._unshared(trail, path, whole=True):
            return self._spliced(splices).set(path, value, comment)
        return self._spliced(self._splicer.new_value(slot, value))

    def remove(self, path: KeyPath) -> EditableDocument:
        """Takes an entry out, if the file has it. One that is inherited comes back: set that to None."""
        trail = self._trail(path)
        if paths := self._by_entry(trail, path):
            return self.apply(map(RemoveKey, paths))
        if not path or len(trail) <= len(path):
            return self
        parent, slot = trail[-2:]
        leaving = parent.names_of(path[-1])
        if slot.names != leaving and not parent.lender(path[-1]):
            if splices := self._unshared(trail[:-1], path[:-1]) or self._holder_unshared(slot):
                return self._spliced(splices).remove(path)
            return self._spliced(self._splicer.new_key(slot, sharing.key_without(parent, slot, leaving)))
        if splices := self._unshared(trail, path, whole=True, merges=True):
            return self._spliced(splices).remove(path)
        is_last = len(parent.children) == 1 and not slot.in_brackets and parent is not self.root
        if is_last and not (isinstance(parent.kind, UserKeyed) and parent.key):  # a blank would mean something else
            return self._spliced(self._splicer.new_value(parent, {} if slot.pair else []))
        return self._spliced(self._splicer.without(parent, slot))

    def rename(self, path: KeyPath, name: Step) -> EditableDocument:
        """Gives an entry another key, or a square another number, where it stands."""
        trail, slot = self._trail(path), self.find(path)
        if slot is None or slot.pair is None:
            raise Uneditable(msg("The file has no {key}.", key=_called(path)))
        parent = trail[-2]
        if any(other is not slot for other in parent.overlapping(name)) or (
            parent.names_of(name) & (slot.names - parent.names_of(path[-1]))
        ):
            raise Uneditable(msg("The file already has {key}.", key=_called((*path[:-1], name))))
        if splices := self._unshared(trail, path, merges=True, key_only=True):
            return self._spliced(splices).rename(path, name)
        return self._spliced(self._splicer.new_key(slot, name))

    def _trail(self, path: KeyPath) -> list[Slot]:
        """The whole file, and then the entry for each step, as far as there is one."""
        trail = [self.root] if self.root else []
        for step in path:
            if not trail or (child := trail[-1].child(step)) is None:
                break
            trail.append(child)
        return trail

    def _by_entry(self, trail: list[Slot], path: KeyPath) -> list[KeyPath]:
        """For a path through a group of squares that the file spreads over several entries: a path for each."""
        if not 0 < len(trail) <= len(path):
            return []
        parent, depth = trail[-1], len(trail) - 1
        wanted = parent.names_of(path[depth])
        shares = [child.names & wanted for child in parent.overlapping(path[depth])]
        groups = filter(None, [*shares, wanted.difference(*shares)]) if shares else ()
        return [(*path[:depth], sharing.spelt(group), *path[depth + 1 :]) for group in groups]

    def _unshared(
        self, trail: list[Slot], path: KeyPath, *, whole: bool = False, merges: bool = False, key_only: bool = False
    ) -> list[Splice]:
        """The next change, if any, that gives the trail's end words of its own without changing what the file means.

        `whole`: the last value is about to go, with all that is in it. `merges`: no `<<` may offer its key either.
        """
        root, splicer = self.root, self._splicer
        if root is None:
            return []
        for depth, slot in enumerate(trail):
            is_last = depth == len(trail) - 1
            if depth and (splices := self._entry_unshared(trail[depth - 1], slot, path[depth - 1], is_last, merges)):
                return splices
            if is_last and (whole or key_only):
                return sharing.anchor_moved(root, slot.start, slot.end, splicer) if whole else []
            if extent_of(slot.node).original:
                return sharing.written_out(root, slot.node, splicer)
            if slot.lacks_braces:
                return self._long_form(slot)
            start = extent_of(slot.node).start
            if extent_of(slot.node).anchor and (splices := sharing.anchor_moved(root, start, start, splicer)):
                return splices
        return []

    def _entry_unshared(self, parent: Slot, slot: Slot, step: Step, is_last: bool, merges: bool) -> list[Splice]:
        assert self.root
        if slot.holder is None:
            return self._long_form(parent) if is_last or isinstance(slot.node, Scalar) else []
        if splices := self._holder_unshared(slot):
            return splices
        if ((slot.pair and slot.pair.borrowed) or (is_last and merges)) and (mapping := parent.lender(step)):
            return sharing.merge_written_out(self.root, parent, mapping, self._splicer)
        if slot.names == parent.names_of(step):
            return []
        moved = sharing.anchor_moved(self.root, slot.start, slot.end, self._splicer)
        return moved or sharing.split_off(parent, slot, parent.names_of(step), self._splicer)

    def _holder_unshared(self, slot: Slot) -> list[Splice]:
        """Where keys have dashes, each is in a mapping that can be an alias or have an anchor."""
        assert self.root and slot.holder
        extent = extent_of(slot.holder)
        if extent.original:
            return sharing.written_out(self.root, slot.holder, self._splicer)
        return sharing.anchor_moved(self.root, extent.start, extent.start, self._splicer) if extent.anchor else []

    def _long_form(self, slot: Slot) -> list[Splice]:
        assert self.root
        if in_lines(slot.node):
            return self._splicer.nested(slot, slot.children[0].step)
        moved = sharing.anchor_moved(self.root, slot.start, slot.end, self._splicer)
        return moved or self._splicer.new_value(slot, slot.long_form())

    def _added(self, trail: list[Slot], path: KeyPath, value: Data, comment: str) -> EditableDocument:
        """Adds what the path has beyond the trail."""
        if not trail:
            text = self._typed.source.text
            if not path or self._typed.source.faulty:
                raise Uneditable(msg("The file cannot be read. Mend that first."))
            lines = Addition(path, value, comment).lines(GAME, Notation())
            return self._spliced(
                [Splice(len(text), len(text), "\n" * bool(text[-1:].strip()) + "\n".join([*lines, ""]))]
            )
        if not isinstance(trail[0].node, Pairs):
            raise Uneditable(msg("The file does not hold lines of `key: value`."))
        parent = trail[-1]
        is_short = parent.children and parent.children[0].holder is None
        if splices := self._unshared(trail, path) or (is_short and self._long_form(parent)):
            return self._spliced(splices).set(path, value, comment)
        return self._spliced(Addition(path[len(trail) - 1 :], value, comment).to(parent, self._splicer))

    @cached_property
    def _splicer(self) -> Splicer:
        source, entries = self._typed.source, self.root.children if self.root else []
        is_json = any(each.key and each.in_brackets and quote_of(each.key) == '"' for each in entries[:1])
        inner = (each for each in entries if isinstance(each.node, Pairs) and in_lines(each.node) and each.children)
        steps = (len(source.before(each.children[0].start)) - len(source.before(each.start)) for each in inner)
        return Splicer(source, Notation(is_json, next((step for step in steps if step > 0), 2)))

    def _spliced(self, splices: Sequence[Splice]) -> EditableDocument:
        changed = EditableDocument(self._typed.spliced(splices))
        if len(changed._typed.source.faulty) > len(self._typed.source.faulty):
            line = self._typed.source.row(splices[0].start) + 1
            raise Uneditable(
                msg("Line {line} is written in a way that boardgen cannot change. Change it by hand.", line=line)
            )
        return changed


def _same(one: Data, other: Data) -> bool:
    return Notation().inline(one, None) == Notation().inline(other, None)


def _called(path: KeyPath) -> str:
    return f"`{'.'.join(map(str, path))}`"


def _goes_key_by_key(slot: Slot) -> bool:
    """Whether a mapping's order means nothing, so that its lines and their comments can stay when it is replaced."""
    of_squares = bool(slot.children) and all(lowest(child.names) is not None for child in slot.children)
    return isinstance(slot.node, Pairs) and (isinstance(slot.kind, Record) or of_squares)


def _stays_short(parent: Slot, value: Data) -> bool:
    """Whether a short form can hold this value for the one key or item that it implies."""
    kind = parent.kind
    if isinstance(kind, ListOf):
        words = Scalar(str(value), parent.node.where, quoted=True)
        one = isinstance(value, str) and len(kind.items(words)) == 1 and not kind.clears(words)
        return len(parent.children) == 1 and (one or isinstance(value, Mapping) or type(value) is int)
    if isinstance(kind, Record) and kind.listed:
        return is_collection(value) and not isinstance(value, Mapping)
    return isinstance(value, str) if kind and kind.takes_commas else type(value) is int
