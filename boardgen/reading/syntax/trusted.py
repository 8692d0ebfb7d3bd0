"""YAML that ships with boardgen. It is known to be tidy, so it needs none of the care that users' files get."""

from typing import Any

import yaml

TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Reads every value as text, in C where PyYAML has it."""


def read_trusted(text: str) -> Any:
    """Its dicts, lists and texts. They are made straight from the events, in a third of the time of `yaml.load`."""
    anchors: dict[str, Any] = {}
    value: Any
    nest: list[tuple[str | None, list[Any]]] = [(None, [])]
    for event in yaml.parse(text, TEXT_LOADER):
        if isinstance(event, yaml.ScalarEvent):
            anchor, value = event.anchor, event.value
        elif isinstance(event, yaml.AliasEvent):
            anchor, value = None, anchors[event.anchor or ""]
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, items = nest.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            value = items if is_list else dict(zip(items[::2], items[1::2], strict=True))
        else:
            nest += [(event.anchor, [])] if isinstance(event, yaml.CollectionStartEvent) else []
            continue
        if anchor:
            anchors[anchor] = value
        nest[-1][1].append(value)
    return next(iter(nest[0][1]), None)
