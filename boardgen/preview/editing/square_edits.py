"""Changes that move squares about."""

from boardgen.preview.editing.form_edits import Draftsman
from boardgen.preview.editing.merged_keys import is_mapping, value_at
from boardgen.problems import KeyPath


def swap_squares(draft: Draftsman, one: KeyPath, other: KeyPath) -> None:
    """Each gets all that the other showed and did."""
    first, second = value_at(draft.tree, one), value_at(draft.tree, other)
    if first and not second and one[:-1] == other[:-1]:
        draft.rename(one, other[-1])
    elif first != second:
        draft.make(other, first or None)
        draft.make(one, second or None)


def resize_track(draft: Draftsman, track: KeyPath, length: int) -> list[int]:
    """The finish goes with the track's end, and the user's own squares move up.

    Gives the squares that no longer fit, or whose jumps do not.
    """
    table = (*track, "squares")
    before, is_ring = (value_at(draft.tree, (*track, key)) or draft.tree.get(key) for key in ("length", "finish"))
    finish = before if isinstance(before, int) and is_ring != "loop" else None
    draft.make((*track, "length"), length)
    if before == length:
        return []

    squares = {int(key): each for key, each in (value_at(draft.tree, table) or {}).items() if key.isdecimal()}
    last = length if finish is None else length - 1
    gone = [number for number in squares if number > last and number != finish]
    free = [number for number in range(2, length) if number not in squares]
    for number in sorted(gone, reverse=True):
        if free and (*table, number) in draft.document and "go_to" not in squares[number]:
            draft.rename((*table, number), free.pop())
            gone.remove(number)
    if gone:
        draft.make((*table, ", ".join(map(str, gone))), None)
    if finish in squares:
        draft.rename((*table, finish), length)
    for number, square in squares.items():
        target = square.get("go_to") if is_mapping(square) and number <= last else None
        if isinstance(target, int) and (target > length or target == finish):
            draft.make((*table, number, "go_to"), length if target == finish else None)
            gone += [number] * (target != finish)
    return sorted(gone)
