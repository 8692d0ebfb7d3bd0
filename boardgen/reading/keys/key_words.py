"""What a form calls a key and its choices, and what it says of the key, as messages that can be translated."""

from boardgen.messages import fixed
from boardgen.reading.values.known_keys import Key

_LABELS: dict[str, str] = {}
"""For the keys whose own names would say too little on a form."""


def label(key: Key) -> str:
    return fixed(_LABELS.get(key.name) or key.name.replace("_", " ").capitalize())


def description(key: Key) -> str:
    return fixed(key.description)


def choice_label(word: str) -> str:
    """For one of the words that a key can have, such as `by_choice`."""
    return fixed(word.replace("_", " "))
