"""Dice, what they can show, and the ways of naming a throw."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Literal


@dataclass(frozen=True)
class WordFace:
    """A face that is no number. What it does is in `Track.words`. Spellings of one word are equal."""

    text: str = field(compare=False)
    key: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", " ".join(self.text.casefold().replace("-", " ").split()))

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class ToColor:
    """Walk to the next square of this colour, or with `times` to a later one. `name` is the colour as written."""

    color: str
    name: str
    times: int = 1


@dataclass(frozen=True)
class ToSquare:
    """Jump to the first of these squares that lies ahead, or failing that, back to the last."""

    squares: tuple[int, ...]


Face = int | WordFace
Faces = tuple[Face, ...]
"""What the dice show, lowest first. A word comes alone."""


def numbers_among(faces: Iterable[Face]) -> tuple[int, ...]:
    return tuple(face for face in faces if isinstance(face, int))


def total(faces: Faces) -> int:
    """A word counts nothing."""
    return sum(numbers_among(faces))


@dataclass(frozen=True)
class Dice:
    """`count` like dice, each with these faces: its numbers, lowest first, then its words as the file has them."""

    count: int = 1
    faces: Faces = (1, 2, 3, 4, 5, 6)

    @property
    def words(self) -> tuple[WordFace, ...]:
        return tuple(dict.fromkeys(face for face in self.faces if isinstance(face, WordFace)))


@dataclass(frozen=True)
class Throw:
    """A throw as a file names it: `3+6` (faces, lowest first), `doubles`, `9` (total) or `any 6` (on any die).

    A word, such as `red`, is of the kind `faces`.
    """

    kind: Literal["faces", "doubles", "total", "any"]
    numbers: Faces = ()

    def matches(self, faces: Faces) -> bool:
        if self.kind == "faces":
            return faces == self.numbers
        if self.kind == "doubles":
            return len(faces) > 1 and faces[0] == faces[-1]
        if self.kind == "total":
            return total(faces) == self.numbers[0] and not isinstance(faces[0], WordFace)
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
    if dice.words:
        return tuple(((face,), count / len(dice.faces)) for face, count in Counter(dice.faces).items())
    wanted = [Counter(throw.numbers) for throw in named if throw.kind == "faces"]
    anywhere = {throw.numbers[0] for throw in named if throw.kind == "any"}
    doubles = any(throw.kind == "doubles" for throw in named)

    def kind(faces: Faces) -> object:
        exact = (doubles and faces[0] == faces[-1]) or any(Counter(faces) <= counts for counts in wanted)
        return faces if exact else (total(faces), frozenset(anywhere.intersection(faces)))

    kinds: dict[object, tuple[Faces, int]] = {None: ((), 1)}
    for _ in range(dice.count):
        grown: dict[object, tuple[Faces, int]] = {}
        for example, ways in kinds.values():
            for face in dice.faces:
                faces = tuple(sorted(numbers_among((*example, face))))
                first, so_far = grown.get(key := kind(faces), (faces, 0))
                grown[key] = (first, so_far + ways)
        kinds = grown
    all_ways = len(dice.faces) ** dice.count
    return tuple((faces, ways / all_ways) for faces, ways in sorted(kinds.values(), key=lambda k: (total(k[0]), k[0])))


def cube_faces(dice: Dice) -> Faces | None:
    """The six faces of a cube that throws like one of these dice, in their order. None if no cube can."""
    ways = Counter(dice.faces)
    if any(6 * count % len(dice.faces) for count in ways.values()):
        return None
    return tuple(face for face in ways for _ in range(6 * ways[face] // len(dice.faces)))


def is_pyramid(dice: Dice) -> bool:
    """Whether each of them shows 0 and 1 equally often, and nothing else."""
    return set(dice.faces) == {0, 1} and 2 * total(dice.faces) == len(dice.faces)
