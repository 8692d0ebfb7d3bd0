"""Guesses at what was meant by a line that YAML cannot read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from boardgen.messages import msg
from boardgen.reading.syntax.quotes import in_quotes, uncurled
from boardgen.reading.syntax.tidy import LONG_LINE, QUOTED, IsKey, indent

_ENTRY = re.compile(r"""( *(?:- +)?(?:"[^"]*"|'[^']*'|[^\s:{\["'#-][^:{]*?) *: +| *- +)(\S.*?)( +# .*)?""")
_VALUE_IN_BRACES = re.compile(
    rf"""(?:{QUOTED}(?= *[,:}}]))|([\w"']: +)((?![{{\[ ]|{QUOTED} *[,}}]).+?)"""
    r"""(?= *(?:, *[^\W\d][\w -]*: |\}[ }\]]*(?:,|#|$)|,$|$))"""
)
_TROUBLE = re.compile(r"""^[-*&!|>%@`"'#?]|: |:$| #|[?\[\]{}]""")
OUT_OF_LINE = msg("This line does not line up with the others.")


class Mend(NamedTuple):
    line: str
    fault: str | None = None
    """What to tell the user. None where the meaning is beyond doubt."""
    advice: str | None = None
    """How to mend it, if that is more than writing `line`."""
    definite: bool = True
    """False where `line` only lets reading go on, and the user has to choose."""
    shifts: bool = False
    """Whether it is the margin that changes."""


def mends(lines: list[str], number: int, in_brackets: bool, is_key: IsKey) -> Iterator[Mend]:
    """Other ways to write this line, the likeliest first. `in_brackets`: an earlier line has left one open."""
    line = lines[number]
    if not line or len(line) > LONG_LINE or line.lstrip().startswith("#") or re.search(r"!!\w+/|!<", line):
        return
    if "\\" in line:
        yield Mend(re.sub(r'"([^"]*\\[^"]*)"', lambda found: in_quotes(found[1]), line))
    if in_brackets:
        yield _in_braces(line, 0, is_key)
    if entry := _ENTRY.fullmatch(line):
        yield from _value(entry[1], entry[2], entry[3] or "", is_key)
    if "{" in line:
        yield _in_braces(line, line.index("{"), is_key)
    goes_on = line.endswith(",") and any(indent(below) > indent(line) for below in lines[number + 1 : number + 2])
    if not goes_on:
        yield from _brackets(line)
    yield from _colon(line, is_key)
    yield from _margin(lines, number, is_key)


def _inner_key(value: str, is_key: IsKey) -> re.Match[str] | None:
    """A key with its colon inside a value: a sign that more than words was meant."""
    found = re.finditer(r"(?:^|,? +)([a-z][a-z_-]*): ", value)
    return next((each for each in found if is_key(each[1]) or "_" in each[1]), None)


def _value(head: str, value: str, comment: str, is_key: IsKey) -> Iterator[Mend]:
    if re.match(r"""\{ *["']?[\w +,-]+["']? *:|\[ *[\d{"']""", value) or (value[0] in "{[" and value[-1] == ","):
        return
    if (value[0] in "{[" and not re.search(r"[}\]]", value)) or re.match(r"&[\w-]+ +[{\[]", value):
        return
    first, colon, rest = value.partition(": ")
    inner = _inner_key(value, is_key)
    wordy = head.strip(" -:").casefold() in ("text", "name", "story", "title", "summary", "question", "answer")
    keylike = is_key(first) or re.fullmatch("[a-z]+_[a-z]+", first)
    if colon and not wordy and value[0] + value[-1] in ("()", "<>") and is_key(first[1:]):
        yield Mend(f"{head}{{{value[1:-1]}}}{comment}", msg("Keys go in curly braces."))
    elif colon and not wordy and keylike and (first.islower() or re.fullmatch(r"-?\d+", rest)):
        if value.count("}") > value.count("{"):
            yield Mend(f"{head}{{{value}{comment}", msg("A `{bracket}` is missing on this line.", bracket="{"))
        yield Mend(braced := f"{head}{{{value}}}{comment}")
        yield _in_braces(braced, len(head), is_key)
    elif (value[0] == '"' and value.count('"') == 1) or re.fullmatch('"[^"]*[\'”]|“[^“”"]*"', value):
        words = value[1:].rstrip("\"'”")
        yield Mend(head + in_quotes(words) + comment, msg("The quotes on this line do not make a pair."))
    elif re.fullmatch(r"\*[\w-]+", value):
        advice = msg(
            "Check its spelling. If it is a text, write `{head} {text}`.", head=head.strip(), text=in_quotes(value)
        )
        yield Mend(
            head + "none",
            msg("`*{name}` repeats something marked `&{name}`, but nothing above is.", name=value[1:]),
            advice,
            definite=False,
        )
    elif inner and inner.start() and (inner[0][0] == "," or "_" in inner[1] or value[inner.end() :].isdigit()):
        quoted = head + in_quotes(value)
        advice = msg("Give it a line of its own. If it is part of the text, write `{line}`.", line=quoted.strip())
        yield Mend(
            quoted + comment,
            msg("`{key}` is a key, but it stands in the middle of a text.", key=inner[1]),
            advice,
            definite=False,
        )
    else:
        yield Mend(head + in_quotes(uncurled(value) or value) + comment)


def _in_braces(line: str, start: int, is_key: IsKey) -> Mend:
    faults: list[str] = []

    def mended(found: re.Match[str]) -> str:
        value = found[2]
        if not value or not _TROUBLE.search(value):
            return found[0]
        if (inner := _inner_key(value, is_key)) and inner.start():
            faults.append(msg("A comma is missing before `{key}`.", key=inner[1]))
            parts: list[str] = []
            while (inner := _inner_key(value.partition(": ")[2] if parts else value, is_key)) and inner.start():
                cut = len(value) - len(inner.string)
                parts.append(value[: cut + inner.start()].rstrip(";."))
                value = value[cut + inner.start(1) :]
            return found[1] + ", ".join([*parts, value])
        if value[0] == '"' and value.count('"') == 1:
            faults.append(msg("The quotes on this line do not make a pair."))
            value = value[1:]
        return found[1] + in_quotes(uncurled(value) or value)

    if re.search(r"\} *,? *\{[a-z_]+:", line) and "[" not in line:
        return Mend(re.sub(r" *\} *,? *\{", ", ", line), msg("These keys belong in one pair of braces."))
    new = line[:start] + _VALUE_IN_BRACES.sub(mended, line[start:])
    return Mend(new, faults[0] if faults else None)


def _brackets(line: str) -> Iterator[Mend]:
    code, *comment = re.split("(?= # )", line, maxsplit=1)
    waiting: list[str] = []
    for found in re.finditer(rf"{QUOTED}|[\[\]{{}}]", code):
        if found[0] in ("[", "{"):
            waiting.append("]" if found[0] == "[" else "}")
        elif found[0] in ("]", "}"):
            wanted = waiting.pop() if waiting else ""
            if wanted != found[0]:
                fault = msg("The `{bracket}` on this line closes nothing that was opened.", bracket=found[0])
                yield Mend(line[: found.start()] + wanted + line[found.end() :], fault)
                return
    if waiting:
        closed = code.rstrip(" ,)") + "".join(reversed(waiting))
        yield Mend(closed + "".join(comment), msg("A `{bracket}` is missing on this line.", bracket=waiting[-1]))
    elif code.endswith(("},", "],")):
        yield Mend(code[:-1] + "".join(comment))


def _colon(line: str, is_key: IsKey) -> Iterator[Mend]:
    if found := re.fullmatch(r"( *)(\d(?:[\d+-]|, *)*|[\w-]+)( *[=;：] *|:(?=\S)| +|$)(.*)", line):
        margin, key, between, rest = found.groups()
        if key[0].isdigit() or is_key(key) or between.strip():
            fault = None if between == ":" else msg("A colon is missing after `{key}`.", key=key)
            yield Mend(f"{margin}{key}: {rest}".rstrip(), fault)


def _margin(lines: list[str], number: int, is_key: IsKey) -> Iterator[Mend]:
    """Lines this one up with one above it: first with those that begin the same way."""
    words = lines[number].lstrip()
    if not (words[0].isdigit() or words[0] == "-" or is_key(words.partition(":")[0])):
        return
    above = [line for line in reversed(lines[max(0, number - 200) : number]) if line and line.lstrip()[0] != "#"]

    def unlikeness(line: str) -> tuple[bool, int]:
        first = line.lstrip()[0]
        alike = (first.isdigit(), first == "-") == (words[0].isdigit(), words[0] == "-")
        return not alike, abs(indent(line) - indent(lines[number]))

    for margin in list(dict.fromkeys(map(indent, sorted(above, key=unlikeness))))[:4]:
        yield lined_up(words, margin)


def lined_up(line: str, margin: int) -> Mend:
    line = " " * margin + line.lstrip()
    start = line if len(line) < 70 else line[:60] + "…"
    if margin:
        advice = msg("Begin it with {count} {count:space|spaces}: `{line}`", count=margin, line=start)
    else:
        advice = msg("Begin it with no space: `{line}`", line=start)
    return Mend(line, OUT_OF_LINE, advice, shifts=True)
