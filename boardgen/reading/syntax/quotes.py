"""Quotes round a text: those that a word processor has put there, and those that YAML needs."""

import re

_CURLY = re.compile(r"[“„«]([^“”„«»]*)[”“»]|[‘‚]([^‘‚]*)[’‘]")


def uncurled(text: str) -> str | None:
    """What stands between curly quotes that a word processor put round the whole text."""
    found = _CURLY.fullmatch(text)
    return None if found is None or text[0] == "«" else found[1] or found[2] or ""


def in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'
