"""`extends`: lays a variant over its base."""

from dataclasses import replace

from boardgen.reading.spelling import Words, squash, stem
from boardgen.reading.values.entries import Entry, Gap, Section


class WholeWords(Words):
    """A plain text with its translations. As any plain text, it replaces all the languages of the base's."""


def extend(base: Section, variant: Section) -> Section:
    """The whole file that a variant stands for, without the inherited rulings that it has made untrue.

    `standalone` is about one file and its base, so it is not handed on.
    """
    not_handed_on = {"standalone", "rulings"} if variant.get("standalone") else {"standalone"}
    base = replace(base, entries={key: entry for key, entry in base.entries.items() if key not in not_handed_on})
    merged = merge(base, variant)
    _restore_defaults(base, merged)
    if variant.get("standalone"):
        _drop_stories_of_renamed(base, variant, merged)
    rulings = merged.entry("rulings")
    if rulings and "rulings" not in variant.entries:

        def holds(ruling: Entry) -> bool:
            paths = ruling.value.get("about", []) if ruling.given else []
            return all(_play_at(base, path.value) == _play_at(merged, path.value) for path in paths if path.given)

        merged.entries["rulings"] = replace(rulings, value=list(filter(holds, rulings.value)))
    return merged


def merge(old: Section, new: Section) -> Section:
    entries = dict(old.entries)
    if any(key in new.rivals and entry.value is not Gap.CLEARED for key, entry in new.entries.items()):
        entries = {key: entry for key, entry in entries.items() if key not in new.rivals}
    for key, entry in new.entries.items():
        entries[key] = _merged(entries[key], entry) if key in entries else entry
    merged = replace(new, entries=entries)
    stale = [key for key in new.stories if key in entries and key not in new.entries]
    if stale and _play(merged) != _play(old):
        for key in stale:
            del entries[key]
    return merged


def _merged(old: Entry, new: Entry) -> Entry:
    value = new.value
    if isinstance(old.value, Section) and isinstance(value, Section):
        value = merge(old.value, value)
    elif isinstance(old.value, Words) and type(value) is Words and "" not in value:
        value = Words(old.value | value)
    return replace(new, value=value, label=old.label)


def _drop_stories_of_renamed(old: Section, new: Section, merged: Section) -> None:
    """The story of a bridge is not that of the bus that took its place. A translation is no new name."""
    for key, entry in new.given():
        before, now = old.get(key), merged.get(key)
        if isinstance(entry.value, Section) and isinstance(before, Section) and isinstance(now, Section):
            _drop_stories_of_renamed(before, entry.value, now)
        elif key in ("name", "title") and isinstance(entry.value, Words) and isinstance(before, Words):
            is_plain = "" in entry.value or isinstance(entry.value, WholeWords)
            is_renamed = is_plain and next(iter(entry.value.values())) not in before.values()
            if is_renamed and "story" not in new.entries:
                merged.entries.pop("story", None)


def _restore_defaults(base: Section, merged: Section) -> None:
    """Clearing a track's own value leaves it with the top-level one."""
    tracks = merged.section("tracks")
    for name, track in list(tracks.given()):
        had = base.section("tracks").section(name)
        kept = {k: e for k, e in track.value.entries.items() if not (e.value is Gap.CLEARED and had.entry(k))}
        if len(kept) < len(track.value.entries):
            tracks.entries[name] = replace(track, value=replace(track.value, entries=kept))


def _play(value: object) -> object:
    """A value without its looks, for telling whether play has changed."""
    if not isinstance(value, Section):
        return value
    found = {key: _play(entry.value) for key, entry in value.given() if key not in value.looks}
    return {key: each for key, each in found.items() if each != {} or key in value.rivals}


def _play_at(game: Section, path: str) -> object:
    value: object = game
    for part in path.split("."):
        if not isinstance(value, Section):
            return value
        spellings = (squash(part), stem(part))
        value = next((entry.value for key, entry in value.given() if squash(str(key)) in spellings), None)
    return _play(value) or None
