"""Collects a game's problems, so that all of them can be told at once."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.problems import Finding, GameError, KeyPath, Where
from boardgen.reading.advice import Advice, Spot


class Mistake(Exception):
    """One value is wrong. Whoever knows its line catches this and goes on to the next value."""

    def __init__(self, message: str, advice: str | Advice, code: str = "bad-value") -> None:
        super().__init__(message)
        self.message, self.code = message, code
        self.advice = advice if isinstance(advice, Advice) else Advice(advice)

    @property
    def suggestion(self) -> str:
        return self.advice.words


class Complaints:
    def __init__(self, most: int | None = limits.FINDINGS) -> None:
        self._most = most
        self._findings: dict[Finding, Finding] = {}
        self.errors = 0
        self.sound: Collection[str] = ()
        """Files that are right by themselves. An error that turns up in one is the doing of a variant."""
        self.fallout: dict[Finding, Sequence[KeyPath]] = {}
        """Such errors, each with the entries that would have to go. They count, but are not among the findings."""

    def error(
        self,
        code: str,
        where: Where | None,
        message: str,
        advice: str | Advice,
        *,
        spot: Spot | None = None,
        other: Where | None = None,
        squares: tuple[int, ...] | None = None,
        drop: Sequence[KeyPath] = (),
    ) -> None:
        advice = advice if isinstance(advice, Advice) else Advice(advice)
        finding = Finding(
            code=code,
            message=message,
            suggestion=advice.words,
            where=where,
            other=other,
            squares=squares,
            span=spot.span(advice) if spot else None,
            fix=spot.fix(advice) if spot else None,
        )
        if where and where.file in self.sound:
            self.errors += finding not in self.fallout
            self.fallout[finding] = [*self.fallout.get(finding, ()), *(drop or ([spot.path] if spot else []))]
        else:
            self.add(finding)

    def add(self, finding: Finding) -> None:
        """Takes an error. One that is made twice on a line counts once, and its fix mends both."""
        known = self._findings.get(finding)
        self.errors += known is None
        if known and known.fix and finding.fix:
            more = [edit for edit in finding.fix.edits if edit not in known.fix.edits]
            known = replace(known, fix=known.fix._replace(edits=(*known.fix.edits, *more)))
        self._findings[finding] = known or finding
        if self._most and self.errors - len(self.fallout) >= self._most:
            last = Finding(
                code="bad-file",
                message=msg("Reading stopped after {count} problems.", count=self._most),
                suggestion=msg("Mend these first, then try again."),
                where=finding.where and Where(finding.where.file),
            )
            raise GameError([*self.findings, last])

    def warn(self, code: str, where: Where | None, message: str, suggestion: str) -> None:
        finding = Finding(code=code, severity="warning", message=message, suggestion=suggestion, where=where)
        self._findings[finding] = finding

    @contextmanager
    def at(self, where: Where | None, spot: Spot | None = None) -> Iterator[None]:
        """Turns a Mistake into an error at this place."""
        try:
            yield
        except Mistake as mistake:
            self.error(mistake.code, where, mistake.message, mistake.advice, spot=spot)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return in_order(self._findings.values())


def in_order(findings: Collection[Finding]) -> tuple[Finding, ...]:
    """Errors before warnings, then file by file and line by line."""
    files: dict[str, int] = {}
    for finding in findings:
        files.setdefault(finding.where.file if finding.where else "", len(files))

    def order(finding: Finding) -> tuple[bool, int, int]:
        where = finding.where or Where("")
        return finding.severity == "warning", files[where.file], where.line or 0

    return tuple(sorted(findings, key=order))


def shown(text: str, most: int = 60) -> str:
    """A user's words inside a message: on one line, and not too long."""
    line = " ".join(text.split())
    return f"`{line if len(line) <= most else line[: most - 1] + '…'}`"


def listed_as_typed(words: Iterable[object]) -> str:
    """As in "`red`, `green` or `blue`"."""
    return listed(f"`{word}`" for word in words)


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """The numbers in rising order, with those that follow on from each other together."""
    return [[n for _, n in run] for _, run in groupby(enumerate(sorted(set(numbers))), lambda at: at[1] - at[0])]


def closest(word: str, known: Iterable[str], most: int = 2) -> str | None:
    """The known word that this one is a slip of the fingers for. A word that merely resembles it is none."""
    from difflib import SequenceMatcher

    typed = _letters(word[:80])
    allowed = min(most, 1 if len(typed) < 7 else 2)
    near = []
    for each in known:
        letters = _letters(each)
        if abs(len(letters) - len(typed)) > allowed or (slips := _slips(typed, letters)) > allowed:
            continue
        is_rhyme = len(typed) == len(letters) and typed[:1] not in letters[:2]  # `game` and `name`
        is_rhyme |= len(typed) == len(letters) < 4 and sorted(typed) != sorted(letters)  # `mum` and `mud`
        if not slips or (len(typed) > 1 and not (is_rhyme and (len(typed) < 6 or slips > 1))):
            near.append((slips, -SequenceMatcher(None, typed, letters).ratio(), each))
    return min(near)[2] if near else None


def _letters(word: str) -> str:
    return re.sub(r"[\s_-]+", "", word.casefold())


def _slips(one: str, other: str) -> int:
    """How many letters have to be added, dropped, changed or swapped with a neighbour."""
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(one):
        row = [i + 1]
        for j, wanted in enumerate(other):
            cost = min(row[j] + 1, rows[i][j + 1] + 1, rows[i][j] + (letter != wanted))
            swapped = i and j and letter == other[j - 1] and wanted == one[i - 1]
            row.append(min(cost, rows[i - 1][j - 1] + 1) if swapped else cost)
        rows.append(row)
    return rows[-1][-1]


def closest_file(name: str, known: Iterable[str]) -> str | None:
    """As `closest`, or else the only file that adds something to the name, or has another ending."""
    names, stem = list(known), name.casefold().rsplit(".", 1)[0]
    alike = [each for each in names if re.match(rf"{re.escape(stem)}(?![^\W\d])", each.casefold())]
    slip = closest(name, names, 1 if len(stem) < 7 else 2)
    return slip or (alike[0] if len(alike) == 1 and stem else None)


def offer(meant: str, part: str = "") -> Advice:
    return Advice(msg("Did you mean `{meant}`?", meant=meant), meant, part)


def did_you_mean(word: str, known: Iterable[str], otherwise: str | Advice | None = None) -> Advice:
    """Offers the closest known word in place of this one. Failing that, gives the other advice or lists them all."""
    words = list(known)
    if match := closest(word, words):
        return offer(match, word)
    advice = otherwise or msg("Use {names}.", names=listed_as_typed(words))
    return advice if isinstance(advice, Advice) else Advice(advice)
