"""Reads off a finding which word on its line is wrong, and how the line should be."""

import re

from boardgen.problems import Finding
from boardgen.reading.complaints import closest


def culprit(finding: Finding, line: str) -> str | None:
    """A word that the message quotes and the line has just once: the one most like the suggested word, or the last."""
    quoted = re.findall(r"`([^`]+)`", finding.message)
    if meant := _meant(finding):
        quoted = [word] if (word := closest(meant, quoted, 0)) else []
    return next((word for word in reversed(quoted) if len(_whole(word).findall(line)) == 1), None)


def mended(finding: Finding, line: str) -> str | None:
    """The line as the suggestion would have it, where the suggestion spells that out."""
    anew = re.fullmatch(r"Write: `([^`]+)`", finding.suggestion or "")
    if anew and anew[1].partition(":")[0] == line.strip().partition(":")[0]:
        return line[: len(line) - len(line.lstrip())] + anew[1]
    if (meant := _meant(finding)) and (word := culprit(finding, line)):
        return _whole(word).sub(lambda _: meant, line)
    return None


def _meant(finding: Finding) -> str | None:
    found = re.match(r"Did you mean `([^`]+)`\?", finding.suggestion or "")
    return found[1] if found else None


def _whole(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
