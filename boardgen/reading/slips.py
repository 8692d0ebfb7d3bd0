"""Finds the one line whose slip explains a file's errors, where YAML has stumbled elsewhere or not at all."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from boardgen.messages import msg, sentences
from boardgen.problems import Finding
from boardgen.reading.syntax.mends import OUT_OF_LINE, Mend, lined_up, mends
from boardgen.reading.syntax.repair import finding_for, is_readable
from boardgen.reading.syntax.tidy import indent, tidy
from boardgen.reading.values.record import is_key

_LONGEST_TEXT = 30_000
"""Longer files were not typed by hand."""
_MOST_READINGS = 30
_MOST_SLIPS = 3
_KEYS_WITH_NO_COLON = (
    re.compile(r" *(\d[\d+-]*(?:, *\d[\d+-]*)*)(?= +[^\s:]|$)"),
    re.compile(r" *(?:- +)?([^\W\d][\w-]*)(?= +[^\s:]|$)(?! +[\w ]*:)"),
    re.compile(r" *([^\W\d]\w*(?: \w+){1,3})(?= +[#{\[]|$)"),
)
_NAMES_OF_THE_USER = re.compile(r" *(counters|decks|tracks|crossings|colou?rs|at) *:", re.IGNORECASE)


def fewest_errors(
    text: str, file: str, errors: Sequence[Finding], errors_of: Callable[[str], Sequence[Finding]]
) -> list[Finding] | None:
    """A shorter or more helpful account of `errors`, if there is one. `errors_of` reads another text for the file."""
    if len(text) > _LONGEST_TEXT:
        return None
    typed, fixes = text.split("\n"), {each: each.fix for each in errors}
    slips: list[Finding] = []
    while len(slips) < _MOST_SLIPS and (found := _best_mend(typed, file, errors, errors_of)):
        number, mend, left = found
        slip = finding_for(mend, typed[number], file, number + 1)
        gone = [each for each in errors if each not in left]
        if len(gone) == 1 and gone[0].where == slip.where and gone[0].code == "unknown-key" and mend.shifts:
            told = sentences(gone[0].message, slip.message) if "\t" in typed[number] else gone[0].message
            slip = replace(slip, code=gone[0].code, message=told)
        slips.append(slip)
        typed[number] = mend.line
        errors = [
            replace(each, where=slip.where, span=slip.span, fix=None) if each.where == slip.where else each
            for each in left
        ]
    # What only comes to light behind a slip can only be mended after it.
    return [*slips, *(replace(each, fix=each.fix and fixes.get(each)) for each in errors)] if slips else None


def _best_mend(
    typed: list[str], file: str, errors: Sequence[Finding], errors_of: Callable[[str], Sequence[Finding]]
) -> tuple[int, Mend, Sequence[Finding]] | None:
    """The change to one line that leaves the fewest errors."""
    own = [each for each in errors if each.where and each.where.file == file and each.where.line]
    doubtful = [each for each in own if each.code in ("bad-file", "unknown-key")]
    if not own or (len(errors) == 1 and not _is_open_to_doubt(errors[0])):
        return None
    lines = tidy("\n".join(typed), is_key)
    rows = [each.where.line - 1 for each in (*doubtful[:1], own[0]) if each.where and each.where.line]
    usual = Counter(indent(line) for line in lines if line)
    first = next((number for number, line in enumerate(lines) if _counts(line)), 0)
    found = []
    readings = 0
    for number, mend in _guesses(lines, rows):
        if not is_readable([*lines[:number], mend.line, *lines[number + 1 :]], max(*rows, number), is_key):
            continue
        if (readings := readings + 1) > _MOST_READINGS:
            break
        left = errors_of("\n".join([*typed[:number], mend.line, *typed[number + 1 :]]))
        if any(each.code == "bad-file" and each not in errors for each in left):
            continue  # it only hides errors, behind a line that cannot be read
        gone = [each for each in errors if each not in left]
        if len(errors) - len(left) > 1 or (len(gone) == len(errors) - len(left) == 1 and _is_open_to_doubt(gone[0])):
            margin = indent(lines[number])
            is_odd = not mend.shifts or margin % 2 == 1 or (margin > 0 and number == first)
            found.append(
                (
                    (len(left), not is_odd, usual[margin] > 1, -margin * (usual[margin] == 1), readings),
                    (number, mend, left),
                )
            )
            if not left and is_odd:
                break
    return min(found, key=lambda each: each[0])[1] if found else None


def _is_open_to_doubt(error: Finding) -> bool:
    """Whether an error may be about the layout of lines, and has no better remedy than a guess at that."""
    if error.fix:
        return error.message == OUT_OF_LINE
    runs_on = error.span and error.where and error.span.end_line != error.where.line
    return error.code in ("bad-file", "unknown-key") or bool(runs_on)


def _guesses(lines: list[str], rows: Sequence[int]) -> Iterator[tuple[int, Mend]]:
    for number in dict.fromkeys(number for row in rows for number in _suspects(lines, row)):
        line = lines[number]
        for mend in mends(lines, number, False, is_key):
            if mend.fault and mend.definite and not mend.shifts:
                yield number, mend
        for key in filter(None, (pattern.match(line) for pattern in _KEYS_WITH_NO_COLON)):
            yield number, Mend(f"{key[0]}:{line[key.end() :]}", msg("A colon is missing after `{key}`.", key=key[1]))
        if found := re.match(r" *-(?=[^\s\d-])", line):
            yield number, Mend(f"{found[0]} {line[found.end() :]}", msg("A space is missing after the dash."))
        if found := re.match(r" *(?:- +)?([\w+ ]+):(?=\S)", line):
            yield (
                number,
                Mend(f"{found[0]} {line[found.end() :]}", msg("A space is missing after `{key}:`.", key=found[1])),
            )
        word = line.lstrip(" ").partition(":")[0]
        for margin in _margins(lines, number):
            above = next((each for each in reversed(lines[:number]) if _counts(each) and indent(each) < margin), "")
            if not (is_key(word) and _NAMES_OF_THE_USER.match(above)):  # `players` is no counter
                yield number, lined_up(line, margin)


def _counts(line: str) -> bool:
    return bool(line) and not line.lstrip().startswith("#")


def _suspects(lines: list[str], row: int) -> list[int]:
    """This line, its neighbours, and the lines above that hold it or stand further out than the one before it."""
    above = [number for number in range(min(row, len(lines)) - 1, -1, -1) if _counts(lines[number])]
    below = [number for number in range(row, len(lines)) if _counts(lines[number])]
    outer: list[int] = []
    for number in above:
        if not outer or indent(lines[number]) < indent(lines[outer[-1]]):
            outer.append(number)
    return list(dict.fromkeys([*below[:1], *outer, *above[:3], *below[1:2]]))


def _margins(lines: list[str], number: int) -> list[int]:
    """Where the line could begin: first as lines of its sort nearby do, then anywhere that fits between the others."""
    line = lines[number]
    near = sorted(
        (n for n in range(max(0, number - 60), min(len(lines), number + 20)) if n != number and _counts(lines[n])),
        key=lambda n: (_sort(lines[n]) != _sort(line), abs(n - number)),
    )
    neighbours = [indent(lines[n]) for n in sorted(near, key=lambda n: abs(n - number))[:2]]
    margins = [*(indent(lines[n]) for n in near), *(each + step for each in neighbours for step in (2, -2))]
    return [margin for margin in dict.fromkeys(margins) if margin >= 0 and margin != indent(line)][:7]


def _sort(line: str) -> str:
    words = line.lstrip()
    return "square" if words[0].isdigit() else "item" if words[0] == "-" else "key"
