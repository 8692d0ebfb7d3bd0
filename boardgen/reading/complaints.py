"""Collects a game's problems, so that all of them can be told at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import groupby

from boardgen.model import limits
from boardgen.problems import Finding, GameError, Where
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
    def __init__(self) -> None:
        self._findings: dict[Finding, None] = {}
        self.errors = 0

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
        self.add(finding)

    def add(self, finding: Finding) -> None:
        """Takes an error. One that is already known counts once."""
        self.errors += finding not in self._findings
        self._findings[finding] = None
        if self.errors >= limits.FINDINGS:
            last = Finding(
                code="bad-file",
                message=f"Reading stopped after {limits.FINDINGS} problems.",
                suggestion="Mend these first, then try again.",
                where=finding.where and Where(finding.where.file),
            )
            raise GameError([*self.findings, last])

    def warn(self, code: str, where: Where | None, message: str, suggestion: str) -> None:
        finding = Finding(code=code, severity="warning", message=message, suggestion=suggestion, where=where)
        self._findings[finding] = None

    @contextmanager
    def at(self, where: Where | None, spot: Spot | None = None) -> Iterator[None]:
        """Turns a Mistake into an error at this place."""
        try:
            yield
        except Mistake as mistake:
            self.error(mistake.code, where, mistake.message, mistake.advice, spot=spot)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Errors before warnings, then file by file and line by line."""
        files: dict[str, int] = {}
        for finding in self._findings:
            files.setdefault(finding.where.file if finding.where else "", len(files))

        def order(finding: Finding) -> tuple[bool, int, int]:
            where = finding.where or Where("")
            return finding.severity == "warning", files[where.file], where.line or 0

        return tuple(sorted(self._findings, key=order))


def shown(text: str, most: int = 60) -> str:
    """A user's words inside a message: on one line, and not too long."""
    line = " ".join(text.split())
    return f"`{line if len(line) <= most else line[: most - 1] + '…'}`"


def listed(words: Iterable[object], last: str = "or") -> str:
    *first, final = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """The numbers in rising order, with those that follow on from each other together."""
    return [[n for _, n in run] for _, run in groupby(enumerate(sorted(set(numbers))), lambda at: at[1] - at[0])]


def closest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known word that this one is probably a slip for."""
    folded = {each.casefold(): each for each in known}
    matches = get_close_matches(word.casefold()[:80], folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def offer(meant: str, part: str = "") -> Advice:
    return Advice(f"Did you mean `{meant}`?", meant, part)


def did_you_mean(word: str, known: Iterable[str], otherwise: str | Advice | None = None) -> Advice:
    """Offers the closest known word in place of this one. Failing that, gives the other advice or lists them all."""
    words = list(known)
    if match := closest(word, words):
        return offer(match, word)
    advice = otherwise or f"Use {listed(f'`{each}`' for each in words)}."
    return advice if isinstance(advice, Advice) else Advice(advice)
