"""Which form of a noun follows a number, by a rule in the notation of Unicode's CLDR.

    one: i = 1 and v = 0
    few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14

The lines give the order in which a phrase lists its forms. The form after those is for all other numbers.
"""

import re
from typing import NamedTuple

from boardgen.messages import msg
from boardgen.reading.complaints import Mistake, shown

_CATEGORIES = ("zero", "one", "two", "few", "many")
_RANGE = r"\d{1,9}(?:\.\.\d{1,9})?"
_RELATION = re.compile(rf"([nivwftce])(?:%([1-9]\d{{0,8}}))?(!?=)({_RANGE}(?:,{_RANGE})*)")
_NUMBER = re.compile(r"(\d{1,15})(?:[.,](\d{1,15}))?$")
_EXAMPLE = msg("Write a line for each form, such as `one: i = 1 and v = 0`, as in CLDR's chart of plural rules.")


class _Relation(NamedTuple):
    operand: str
    modulus: int
    is_in: bool
    ranges: tuple[tuple[int, int], ...]

    def holds(self, operands: dict[str, float]) -> bool:
        value = operands.get(self.operand, 0)
        value = value % self.modulus if self.modulus else value
        return self.is_in == (value == int(value) and any(low <= value <= high for low, high in self.ranges))


class PluralRule:
    """Raises Mistake for a rule that cannot be read."""

    def __init__(self, source: str) -> None:
        self._conditions: list[list[list[_Relation]]] = []
        for line in filter(str.strip, re.split("[\n;]", source)):
            category, _, condition = (part.strip() for part in line.partition("@")[0].partition(":"))
            if category == "other" and not condition:
                continue
            if category not in _CATEGORIES:
                raise Mistake(
                    msg("{text} is none of the forms {names}.", text=shown(category), names=", ".join(_CATEGORIES)),
                    _EXAMPLE,
                )
            ways = condition.split(" or ")
            self._conditions.append([[_relation(each) for each in way.split(" and ")] for way in ways])

    @property
    def forms(self) -> int:
        return len(self._conditions) + 1

    def form(self, number: object) -> int:
        """Its place among the forms. The number counts as it is printed: "1.0" is not "1", and "2–4" goes by 4."""
        if found := _NUMBER.search(str(number)):
            whole, decimals = found[1], found[2] or ""
            short = decimals.rstrip("0")
            operands = {"n": float(f"{whole}.{decimals}"), "i": int(whole), "v": len(decimals), "w": len(short)}
            operands |= {"f": int(decimals or 0), "t": int(short or 0)}
            for place, ways in enumerate(self._conditions):
                if any(all(relation.holds(operands) for relation in way) for way in ways):
                    return place
        return len(self._conditions)


def _relation(typed: str) -> _Relation:
    found = _RELATION.fullmatch("".join(typed.split()))
    if not found:
        raise Mistake(msg("{text} is no plural rule.", text=shown(typed)), _EXAMPLE)
    ends = [each.split("..") for each in found[4].split(",")]
    return _Relation(found[1], int(found[2] or 0), found[3] == "=", tuple((int(e[0]), int(e[-1])) for e in ends))
