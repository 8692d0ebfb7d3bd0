"""Sums to order, with their answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from boardgen.model.questions import Question
from boardgen.problems import Where
from boardgen.reading.questions.made.dealing import in_turn, shuffled
from boardgen.reading.questions.made.school_ways import in_each_language

OPERATIONS = ("plus", "minus", "times", "divide")
_USUAL_MOST = 20
_USUAL_TABLES = range(2, 11)


@dataclass(frozen=True, kw_only=True)
class SumOrder:
    """The keys of the same names."""

    numbers: range | None = None
    up_to: int | None = None
    tables: Sequence[int] = ()
    denominators: Sequence[int] = range(3, 11)
    missing: bool = False
    negative: bool = False
    remainders: bool = False

    def questions(self, operation: str, random: Random, where: Where) -> Iterator[Question]:
        """Every sum of this kind once. Each table, or each first number, has its turn before any has a second."""
        if operation == "fractions":
            piles = (self._fractions(below, random) for below in shuffled(self.denominators, random))
        elif operation in ("plus", "minus"):
            piles = (self._steps(operation, first, random) for first in shuffled(self._terms, random))
        else:
            tables = self.tables or self.numbers or _USUAL_TABLES
            piles = (self._table(operation, table, random) for table in shuffled(tables, random))
        for made in in_turn(piles):
            yield self._question(made, operation == "fractions", random, where)

    def _question(self, made: list[str], has_fractions: bool, random: Random, where: Where) -> Question:
        first, sign, second, result = made
        parts, answer = [first, sign, second], result
        if self.missing and "{remainder}" not in result and not first == second == "0":
            gap = 0 if random.random() < 0.5 else 2
            if first == "0" and sign in ("{times}", "{divide}"):  # any number would fit in the other place
                gap = 0
            elif second == "0" and sign == "{times}":
                gap = 2
            parts, answer = [*parts, "=", result.partition(" = ")[0]], parts[gap]
            parts[gap] = "?"
        return Question(
            question=in_each_language(lambda ways: "\u00a0".join(parts).format(**ways["signs"]), where),
            answer=in_each_language(lambda ways: answer.format(**ways["signs"]), where),
            where=where,
            needs_maths=has_fractions,
        )

    @property
    def _terms(self) -> range:
        if self.numbers:
            return range(self.numbers.start, min(self.numbers.stop, (self.up_to or self.numbers.stop) + 1))
        return range(1, (self.up_to or _USUAL_MOST) + 1)

    def _steps(self, operation: str, first: int, random: Random) -> Iterator[list[str]]:
        terms = self._terms
        most = terms.stop - 1
        if operation == "plus" and (self.up_to or not self.numbers):
            most = min(most, (self.up_to or _USUAL_MOST) - first)
        elif operation == "minus" and not self.negative:
            most = first
        for second in shuffled(range(terms.start, most + 1), random):
            sign, result = ("+", first + second) if operation == "plus" else ("−", first - second)
            yield [str(first), sign, str(second), str(result).replace("-", "−")]

    def _table(self, operation: str, table: int, random: Random) -> Iterator[list[str]]:
        factors = self.numbers or range(1, 13 if {11, 12} & set(self.tables) else 11)
        if self.up_to and table:
            factors = range(factors.start, min(factors.stop, self.up_to // table + 1))
        for factor in shuffled(factors if table or operation == "times" else (), random):
            product = factor * table
            if operation == "times":
                yield [str(factor), "{times}", str(table), str(product)]
                continue
            rests = min(table, self.up_to - product + 1 if self.up_to else table) if self.remainders else 1
            rest = 1 + int(random.random() * (rests - 1)) if rests > 1 else 0
            yield [
                str(product + rest),
                "{divide}",
                str(table),
                f"{factor} {{remainder}} {rest}" if rest else str(factor),
            ]

    def _fractions(self, below: int, random: Random) -> Iterator[list[str]]:
        """Like fractions, whose result is above 0 and at most 1."""
        signed = [(a, b) for a in range(1, below) for b in range(1 - a, below - a + 1) if b]
        for first, second in shuffled(signed, random):
            result, lowest = f"{first + second}/{below}", str(Fraction(first + second, below))
            answer = result if result == lowest else f"{result} = {lowest}"
            yield [f"{first}/{below}", "+" if second > 0 else "−", f"{abs(second)}/{below}", answer]
