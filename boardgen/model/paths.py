"""Side paths, and the squares on them."""

from dataclasses import dataclass, field
from typing import Literal, Self

from boardgen.model.text import Icon, Text
from boardgen.problems import Where

_BLOCK = 10_000


class PathSquare(int):
    """A square on a side path. It is a number, so that it serves wherever a square does, and reads as `forest 2`.

    Each path has a block of numbers beyond any main track's. They say nothing of who is ahead: `Route.gap` does.
    """

    path: str
    step: int

    def __new__(cls, path: str, order: int, step: int) -> Self:
        """`order` is the path's position among all the game's, from 0."""
        square = super().__new__(cls, (order + 1) * _BLOCK + step)
        square.path, square.step = path, step
        return square

    def __reduce__(self) -> tuple[type[Self], tuple[str, int, int]]:
        return type(self), (self.path, self // _BLOCK - 1, self.step)

    def __repr__(self) -> str:
        return f"{self.path} {self.step}"


def as_written(square: int) -> int | str:
    """For JSON and YAML."""
    return str(square) if isinstance(square, PathSquare) else square


@dataclass(frozen=True, kw_only=True)
class SidePath:
    """One step leads from the `fork` to its first square, and one from its last to the `join`."""

    key: str
    name: Text
    fork: int
    join: int
    squares: tuple[PathSquare, ...]
    """What they do is in `Track.squares`, with the main track's."""
    take: Literal["by_choice", "by_landing"] = "by_choice"
    icon: Icon | None = None
    color: str | None = None
    where: Where | None = field(default=None, compare=False)
