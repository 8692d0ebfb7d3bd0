"""Puts right the spacing that YAML would refuse or misread, where only one thing can be meant."""

import re
from collections.abc import Callable
from itertools import pairwise

IsKey = Callable[[str], bool]

QUOTED = r"""(?<![^\s{\[,:])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
_ODD = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
_ODD_SPACE = re.compile(f"[{_ODD}]")
_ODD_GAP = rf"({QUOTED})|(?<=[-:,{{}}\[\]])[ \t{_ODD}]+|(?<!\s)[ \t{_ODD}]+(?=[#}}\]])"
_BLOCK_TEXT = re.compile(r"[:-] +[|>][-+\d]{0,2}( +#.*)?$")
_TIGHT_KEY = re.compile(r"( *(?:- +)?)([^\W\d][\w -]{0,30}|\d[\d ,+–-]{0,200}):(?=\S)")
_TIGHT_SECOND_KEY = re.compile(r"( *\d[^:]{0,200}: +)([a-z_]{1,30}):(?=\S)")
_TIGHT_IN_BRACES = re.compile(rf"({QUOTED})|([{{,] *(?:[^\W\d][\w -]{{0,30}}:(?=[^\s/\\])|\d[\d+-]*:(?=[^\s\d])))")
LONG_LINE = 2000
"""Longer lines were not typed by hand, and are left alone."""


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_fence(line: str) -> bool:
    """Whether this is one of the marks that are pasted along with a text from a web page."""
    return line.startswith("```") and re.fullmatch(r"```\w*", line) is not None


def tidy(text: str, is_key: IsKey) -> list[str]:
    """The file's lines, with tabs and no-break spaces made spaces, and a space after each key's colon."""
    lines = _expand_tabs([_plain_margins(line) for line in text.split("\n")])
    text_under: int | None = None
    for number, line in enumerate(lines):
        if line[:1] in ("", "#") or (text_under is not None and indent(line) > text_under):
            continue
        if len(line) <= LONG_LINE:
            lines[number] = line = _spaced(line, is_key)
        text_under = indent(line) if _BLOCK_TEXT.search(line[-LONG_LINE:]) else None
    return lines


def _plain_margins(line: str) -> str:
    words = line.lstrip()
    if not words or is_fence(line):
        return ""
    return _ODD_SPACE.sub(" ", line[: len(line) - len(words)]) + words.rstrip()


def _expand_tabs(lines: list[str]) -> list[str]:
    """Takes the width of a tab that puts the most lines under the key that they follow."""
    margins = [(line[: len(line) - len(line.lstrip())], line) for line in lines]
    if not any("\t" in margin for margin, _ in margins):
        return lines
    meant = [(margin, line) for margin, line in margins if line and not line.lstrip().startswith("#")]
    step = min((len(margin) for margin, _ in meant if margin and "\t" not in margin), default=2)

    def misfits(width: int) -> int:
        return sum(
            _misfit(len(above.expandtabs(width)), line, len(below.expandtabs(width)), next_line)
            for (above, line), (below, next_line) in pairwise(meant)
        )

    width = min((min(step, 8), 2, 4, 8), key=misfits)
    return [margin.expandtabs(width) + line[len(margin) :] for margin, line in margins]


def _misfit(margin: int, line: str, next_margin: int, next_line: str) -> bool:
    words = line.lstrip()
    key_margin = margin + len(words) - len(words.lstrip("- "))
    if _opens(line):
        return next_margin <= key_margin - next_line.lstrip().startswith("-")
    return next_margin > margin and next_margin != key_margin


def _opens(line: str) -> bool:
    """Whether this is a key whose value comes on the next lines, perhaps after an anchor or a comment."""
    words = [word for word in line.partition(" #")[0].split() if not word.startswith("&")]
    return bool(words) and words[-1].endswith(":")


def _spaced(line: str, is_key: IsKey) -> str:
    if "\t" in line or _ODD_SPACE.search(line):
        line = re.sub(_ODD_GAP, lambda gap: gap[1] or " " * len(gap[0]), line)
    for pattern in (_TIGHT_KEY, _TIGHT_SECOND_KEY):
        if tight := pattern.match(line):
            rest = line[tight.end() :]
            square = tight[2][0].isdigit() and "-" not in tight[1] and not rest[0].isdigit()
            if square or is_key(tight[2]):
                line = f"{tight[0]} {rest}"
    if braces := re.search(r"(^ *|[:-] +|\[)\{", line):
        head, tail = line[: braces.start()], line[braces.start() :]
        if not re.search("[\"']", head):
            line = head + _TIGHT_IN_BRACES.sub(lambda found: found[1] or f"{found[2]} ", tail)
    return line
