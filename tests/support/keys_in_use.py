"""Which keys there are, and which of them a user's files are seen to use."""

from boardgen.reading.json_schema import json_schema
from boardgen.reading.values.known_keys import KnownKeys
from boardgen.resources import is_shipped


def accepted():
    """By the name of each record of a game: its keys, without other spellings."""
    schema, found = json_schema(), {}
    for name, shape in {"game": schema, **schema["definitions"]}.items():
        if keys := shape.get("anyOf", [shape])[0].get("properties"):
            found[name] = {key for key, about in keys.items() if "doNotSuggest" not in about}
    return found


def note_keys(monkeypatch):
    """A set that gets each key which is read from now on, as a pair of its mapping in the table and its name."""
    noted, read = set(), KnownKeys.entries

    def entries(mapping, pairs, under, reading):
        found = read(mapping, pairs, under, reading)
        noted.update((mapping, key) for key in found if not is_shipped(reading.file.path))
        return found

    monkeypatch.setattr(KnownKeys, "entries", entries)
    return noted


def unused(noted):
    """The keys of a game that are not among these, such as `card.take_pot`."""
    used = {f"{getattr(mapping, 'name', '')}.{key}" for mapping, key in noted}
    return sorted({f"{record}.{key}" for record, keys in accepted().items() for key in keys} - used)
