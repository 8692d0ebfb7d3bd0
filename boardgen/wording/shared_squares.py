"""Squares as the board shows them. On a shared board each player has their own count, so numbers are avoided."""

from collections.abc import Collection

from boardgen.model.track import Track
from boardgen.wording.vocabulary import Vocabulary


def races_home(track: Track) -> bool:
    """Whether the end of the track is spoken of as home, rather than by its number."""
    return not track.ring and bool(track.pieces_each > 1 or track.shared or track.home)


def first_square(track: Track) -> int | None:
    """The square beside a player's own start, where each has one."""
    return 1 if track.shared and not track.start else None


def twins(track: Track, number: int) -> set[int]:
    """The squares that are some player's square of this number: on a ring, one for each corner."""
    shared = track.shared
    if not shared or not shared.ring or number not in shared.squares:
        return {number}
    return {each for each in shared.squares if (each - number) % (shared.ring // shared.corners) == 0}


def is_same_for_all(track: Track, numbers: Collection[int]) -> bool:
    """Whether these squares are the same places, from whichever corner they are counted."""
    return all(twins(track, number).issubset(numbers) for number in numbers)


def is_found_by_name(track: Track, numbers: Collection[int]) -> bool:
    """Whether these squares of a shared board are all that have their name, and so need no numbers."""
    names = {track.square(number).name for number in numbers}
    namesakes = {number for number, square in track.squares.items() if square.name in names}
    return bool(track.shared) and None not in names and namesakes == set(numbers) and is_same_for_all(track, numbers)


def by_landmarks(words: Vocabulary, track: Track, numbers: Collection[int]) -> tuple[list[str], set[int]]:
    """Where a pawn on these shared squares stands, as far as it can be said without numbers, and the squares left."""
    assert track.shared
    places, left = [], set(numbers)
    if (first := first_square(track)) in left and first and track.shared.ring:
        everyones = twins(track, first) <= left
        places.append(words.say("rules.meet.on_any_first" if everyones else "rules.meet.on_own_first"))
        left -= twins(track, first) if everyones else {first}
    for name in dict.fromkeys(track.square(number).name for number in sorted(left)):
        named = {number for number in track.shared.squares if track.square(number).name == name}
        if name and named <= set(numbers) and is_same_for_all(track, named):
            places.append(words.say("rules.meet.on_named", n=len(named), name=words.text(name)))
            left -= named
    return places, left
