"""Dice, what they can show, and the ways of naming a throw."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

Faces = tuple[int, ...]
"""What the dice show, lowest first."""


@dataclass(frozen=True)
class Dice:
    """`count` like dice, each with these faces."""

    count: int = 1
    faces: tuple[int, ...] = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Throw:
    """A throw as a file names it: `3+6` (faces, lowest first), `doubles`, `9` (total) or `any 6` (on any die)."""

    kind: Literal["faces", "doubles", "total", "any"]
    numbers: tuple[int, ...] = ()

    def matches(self, faces: Faces) -> bool:
        if self.kind == "faces":
            return faces == self.numbers
        if self.kind == "doubles":
            return len(faces) > 1 and faces[0] == faces[-1]
        if self.kind == "total":
            return sum(faces) == self.numbers[0]
        return self.numbers[0] in faces

    def __str__(self) -> str:
        if self.kind == "doubles":
            return "doubles"
        return ("any " if self.kind == "any" else "") + "+".join(map(str, self.numbers))


def best_match(throws: Iterable[Throw], faces: Faces) -> Throw | None:
    """The throw that counts where several match: faces, then doubles, then the total, then `any`."""
    order = ("faces", "doubles", "total", "any")
    return min((throw for throw in throws if throw.matches(faces)), key=lambda t: order.index(t.kind), default=None)


@cache
def outcomes(dice: Dice, named: frozenset[Throw] = frozenset()) -> tuple[tuple[Faces, float], ...]:
    """One example of each kind of throw, with the chance of that kind, by rising total.

    Throws are of one kind when they have the same total and match the same `named` throws. Kinds are merged die by
    die, so six dice of a hundred faces stay a short list.
    """
    wanted = [Counter(throw.numbers) for throw in named if throw.kind == "faces"]
    anywhere = {throw.numbers[0] for throw in named if throw.kind == "any"}
    doubles = any(throw.kind == "doubles" for throw in named)

    def kind(faces: Faces) -> object:
        exact = (doubles and faces[0] == faces[-1]) or any(Counter(faces) <= counts for counts in wanted)
        return faces if exact else (sum(faces), frozenset(anywhere.intersection(faces)))

    kinds: dict[object, tuple[Faces, int]] = {None: ((), 1)}
    for _ in range(dice.count):
        grown: dict[object, tuple[Faces, int]] = {}
        for example, ways in kinds.values():
            for face in dice.faces:
                faces = tuple(sorted((*example, face)))
                first, so_far = grown.get(key := kind(faces), (faces, 0))
                grown[key] = (first, so_far + ways)
        kinds = grown
    all_ways = len(dice.faces) ** dice.count
    return tuple((faces, ways / all_ways) for faces, ways in sorted(kinds.values(), key=lambda k: (sum(k[0]), k[0])))
