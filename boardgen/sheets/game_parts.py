"""All that a user wrote or chose for a game."""

import dataclasses
from collections.abc import Iterator, Mapping

from boardgen.model.text import Icon, Text


def texts_and_icons(value: object) -> Iterator[Text | Icon]:
    """Every text and icon in a game, or in a part of one."""
    if isinstance(value, Text | Icon):
        yield value
    elif isinstance(value, Mapping | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from texts_and_icons(each)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            if field.compare:
                yield from texts_and_icons(getattr(value, field.name))
