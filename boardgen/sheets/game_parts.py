"""All that a user wrote or chose for a game."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping

from boardgen.model.text import Icon, Text

_PLAIN = int | str | None
"""Most parts are these, and need no looking into."""


def texts_and_icons(value: object) -> Iterator[Text | Icon]:
    """Every text and icon in a game, or in a part of one."""
    if isinstance(value, Text | Icon):
        yield value
        return
    for part in _parts(value):
        if not isinstance(part, _PLAIN):
            yield from texts_and_icons(part)


def _parts(value: object) -> Iterable[object]:
    if isinstance(value, tuple):
        return value
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value) if field.compare]
    return value.values() if isinstance(value, Mapping) else ()
