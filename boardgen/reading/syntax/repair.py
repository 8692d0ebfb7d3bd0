"""Mends a file that YAML cannot read, line after line, so that one slip does not hide the file's other problems."""

import re
from itertools import accumulate

from boardgen.messages import msg, sentences
from boardgen.model import limits
from boardgen.problems import FileSpan, Finding, Fix, GameError, ReplaceText, Where
from boardgen.reading.complaints import Complaints
from boardgen.reading.syntax.mends import Mend, mends
from boardgen.reading.syntax.nodes import Node, Stuck, build_tree
from boardgen.reading.syntax.source import SourceText
from boardgen.reading.syntax.tidy import IsKey

_PATIENCE = 2_000_000
"""How many characters may be read again in the search for mends."""


def repaired(
    source: SourceText, first: Stuck, file: str, is_key: IsKey, complaints: Complaints
) -> tuple[Node | None, bool, SourceText]:
    """The tree, whether no line had to be left out, and the text as it was read in the end."""
    typed, lines = source.typed, list(source.lines)
    faulty: set[int] = set()
    told: dict[int, Mend] = {}
    patience = _PATIENCE
    whole = True
    result: Node | Stuck | None = first

    def attempt(lines: list[str]) -> Node | Stuck | None:
        nonlocal patience
        patience -= len(source.text) + 200
        try:
            return build_tree(SourceText(typed, lines, faulty), file)
        except Stuck as stuck:
            return stuck

    def helps(stuck: Stuck, number: int, line: str) -> bool:
        """Takes this line if YAML gets further with it."""
        nonlocal result
        if line == lines[number] or patience < 0:
            return False
        after = attempt([*lines[:number], line, *lines[number + 1 :]])
        if isinstance(after, Stuck) and after.since <= number and not after.line > number == stuck.line:
            return False
        if isinstance(after, Stuck) and after.line == stuck.line and number < stuck.since:
            return False
        lines[number], result = line, after
        return True

    while isinstance(stuck := result, Stuck):
        suspects = [number for number in stuck.suspects if number < len(lines) and lines[number]]
        tries = ((number, mend) for number in suspects for mend in mends(lines, number, number > stuck.since, is_key))
        if found := next(((number, mend) for number, mend in tries if helps(stuck, number, mend.line)), None):
            number, mend = found
            if mend.fault:
                faulty.add(number)
                told[number] = mend if number not in told else _both(told[number], mend)
            continue
        whole = False
        number = min(stuck.since, len(lines) - 1)
        faulty.add(number)
        _give_up(lines[number], Where(file, number + 1), complaints)
        if not helps(stuck, number, ""):
            result, faulty = None, set(range(len(lines)))
    for number, mend in told.items():
        complaints.add(finding_for(mend, typed[number], file, number + 1))
    return stuck, whole, SourceText(typed, lines, faulty)


def is_readable(lines: list[str], up_to: int, is_key: IsKey) -> bool:
    """A quick test of whether YAML can take these lines, as far as this one, with no mend that has to be told."""
    try:
        build_tree(SourceText(lines, lines, set()), "")
    except Stuck as stuck:
        tries = mends(lines, stuck.line, False, is_key) if stuck.line < len(lines) else ()
        is_loose = any(not mend.fault and ": " in mend.line.partition(": ")[2] for mend in tries)
        return stuck.since > up_to or is_loose
    except GameError:
        return False
    return True


def _both(first: Mend, second: Mend) -> Mend:
    """Two mends of one line. The second was made on top of the first."""
    faults = sentences(*dict.fromkeys((first.fault, second.fault)))
    definite, shifts = first.definite and second.definite, first.shifts or second.shifts
    advice = second.advice if definite or not second.definite else first.advice
    return Mend(second.line, faults, advice, definite, shifts)


def finding_for(mend: Mend, typed: str, file: str, line: int) -> Finding:
    margin = len(typed) - len(typed.lstrip())
    span = FileSpan(line, margin, line, len(typed))
    edit = (
        ReplaceText(FileSpan(line, 0, line, len(typed)), mend.line)
        if mend.shifts
        else ReplaceText(span, mend.line.lstrip())
    )
    has_tab = mend.shifts and "\t" in typed[:margin]
    return Finding(
        code="bad-file",
        message=msg("This line begins with a tab, so it does not line up with the others.")
        if has_tab
        else mend.fault or "",
        suggestion=mend.advice or msg("Write: `{line}`", line=mend.line.strip()),
        where=Where(file, line),
        span=span,
        fix=Fix(file, (edit,)) if mend.definite else None,
    )


def _give_up(line: str, where: Where, complaints: Complaints) -> None:
    if re.search(r"(^|\s)!(!\w|<)", line):
        message = msg("This line has a YAML tag (`!!...`). A game file is only data, and runs nothing.")
        complaints.error(
            "bad-file", where, message, msg("Remove the tag. If it is part of a text, put the text in quotes.")
        )
    elif max(accumulate((sign in "[{") - (sign in "]}") for sign in line), default=0) > limits.NESTING:
        complaints.error(
            "bad-file", where, msg("This is nested over {most} deep.", most=limits.NESTING), msg("Close the brackets.")
        )
    else:
        advice = msg(
            "Write `key: value`, lined up with its neighbours. Put a whole text in quotes, and close each bracket."
        )
        complaints.error("bad-file", where, msg("This line cannot be read."), advice)
