"""A mapping whose keys are ours, in a game or in a theme: how each key is found and its value read."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from boardgen.reading.complaints import shown
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Pair
from boardgen.reading.syntax.pairs import key_text
from boardgen.reading.values.entries import Entry, Gap
from boardgen.reading.values.kinds import Kind, Reading, report_twice


@dataclass(frozen=True)
class Key:
    """A row of the table of keys."""

    name: str
    kind: Kind
    description: str = ""
    _: KW_ONLY
    to: str = ""
    """The model's name for it, if that differs. Keys that go `to="movement"` exclude each other."""
    aliases: tuple[str, ...] = ()
    """Other spellings that are accepted."""
    hints: tuple[str, ...] = ()
    """Words that are refused, with an offer of this key."""
    looks: bool = False
    """Changing it does not change play."""
    required: bool = False


class KnownKeys(Kind):
    """Reads the keys in any spelling, and tells of those given twice. A subclass words what is said of strangers."""

    def __init__(self, keys: Sequence[Key]) -> None:
        self.by_name = {key.name: key for key in keys}
        self.by_spelling = {squash(word): key for key in keys for word in (key.name, *key.aliases)}

    def key_of(self, pair: Pair) -> Key | None:
        return self.by_spelling.get(squash(key_text(pair.key)))

    def refuse(self, pair: Pair, before: Pair | None, under: str, reading: Reading) -> Key | None:
        """Reports a key that this mapping lacks, and gives the one that was probably meant."""
        raise NotImplementedError

    def entries(self, pairs: Sequence[Pair], under: str, reading: Reading) -> dict[str, Entry]:
        """Each value by its key's name. `under` is the mapping's own key."""
        entries: dict[str, Entry] = {}
        seen: dict[str, Pair] = {}
        taken = frozenset(key.name for pair in pairs if (key := self.key_of(pair)))
        for before, pair in zip([None, *pairs], pairs, strict=False):
            word, where = key_text(pair.key), pair.key.where
            inner = reading.under(word, pair.key, taken)
            key = self.key_of(pair)
            if key is None:
                meant = self.refuse(pair, before, under, inner)
                needed = [each for each in self.by_name.values() if each.required]  # perhaps this was meant for one
                for each in filter(None, [meant, *needed]):
                    entries.setdefault(each.name, Entry(Gap.BROKEN, where))
                continue
            entry = key.kind.entry(pair.value, where, key.name if key.name in self.by_name else word, inner)
            if key.name in seen:
                report_twice(shown(word), where, seen[key.name].key.where, inner)
                entry = replace(entry, value=Gap.BROKEN)
            seen.setdefault(key.name, pair)
            if entry.value is not Gap.BLANK:
                entries[key.name] = entry
        return entries
