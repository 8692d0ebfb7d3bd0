"""Finds the English that would be left in a message once it is told in German."""

import re
from string import Formatter

from boardgen.catalogues import catalogue_files, read_catalogue
from boardgen.messages import Message
from support.message_templates import has_words

_ENGLISH = re.compile(r"\b(the|a|an|is|are|of|and|or|not|no|with|to|this|that|has|it|its|for|in|on)\b", re.IGNORECASE)


def english_left(words, users=""):
    """The pieces that have no translation. `users` holds the user's own texts, which stay as they are."""
    if not isinstance(words, Message):
        return [words] if words else []
    return list(_within(words, users))


def english_in_findings(findings, users=""):
    return [
        left for each in findings for words in (each.message, each.suggestion) for left in english_left(words, users)
    ]


def _within(message, users):
    if has_words(message.template) and message.template not in read_catalogue(catalogue_files()["de"]).templates:
        yield message.template
    backticks = 0
    for words, name, _, _ in Formatter().parse(message.template):
        backticks += words.count("`")
        value = message.values[name.lower()] if name else None
        if isinstance(value, Message):
            yield from _within(value, users)
        elif name == "reason":  # in a library's own words
            continue
        elif isinstance(value, str) and backticks % 2 == 0 and not value.startswith("`") and _is_ours(value, users):
            yield value


def _is_ours(text, users):
    return " " in text and _ENGLISH.search(text) and text.strip("…") not in users
