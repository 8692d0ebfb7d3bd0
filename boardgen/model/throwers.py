"""What the kit holds for a game's dice. The token sheets print it, and the words call it by its name."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import Literal

from boardgen.model.dice import Dice, Faces, cube_faces, is_pyramid
from boardgen.model.game import Game
from boardgen.model.track import Track

Family = Literal["dice", "spinner", "cards", "sticks"]
_MOST_STICKS = 6


@dataclass(frozen=True)
class Thrower:
    """`count` like things that together have the odds of `dice`."""

    kind: Literal["cube", "pyramid", "spinner", "cards", "flat_sticks", "long_stick"]
    dice: Dice
    count: int
    faces: Faces
    """One for each side or card, or each equal share of a spinner. For flat sticks, see `table`."""

    @property
    def family(self) -> Family:
        if self.kind in ("cube", "pyramid"):
            return "dice"
        return "spinner" if self.kind == "spinner" else "cards" if self.kind == "cards" else "sticks"

    @property
    def table(self) -> Faces:
        """For flat sticks whose marks are not simply counted: the face for no mark up, for one, and so on."""
        return self.faces if self.kind == "flat_sticks" and self.faces != tuple(range(self.count + 1)) else ()


@cache
def thrower(dice: Dice, play_with: Family | None) -> Thrower:
    """What was asked for if it can have these odds, and otherwise a spinner, which can have any."""
    if play_with == "cards":
        return Thrower("cards", dice, dice.count, dice.faces)
    if play_with == "sticks":
        if is_pyramid(dice):
            return Thrower("flat_sticks", dice, dice.count, tuple(range(dice.count + 1)))
        if dice.count == 1 and (table := _table(dice.faces)):
            return Thrower("flat_sticks", dice, len(table) - 1, table)
        if sides := _sides(dice.faces, 4) or cube_faces(dice):
            return Thrower("long_stick", dice, dice.count, sides)
    elif play_with != "spinner" and (sides := cube_faces(dice)):
        return Thrower("pyramid" if is_pyramid(dice) else "cube", dice, dice.count, sides)
    return Thrower("spinner", dice, dice.count, dice.faces)


def throwers(track: Track) -> tuple[Thrower, ...]:
    """For its dice, and then for each of `dice_from`."""
    return tuple(dict.fromkeys(thrower(dice, track.play_with) for dice in (track.dice, *track.dice_from.values())))


def kit_throwers(game: Game) -> tuple[tuple[Track, Thrower], ...]:
    """All that the kit holds, each with a track whose faces it shows. Fewer of a kind are taken from among more."""
    things: dict[object, tuple[Track, Thrower]] = {}
    for track in game.tracks:
        for thing in throwers(track):
            kind = thing.kind, thing.dice.faces
            if kind not in things or things[kind][1].count < thing.count:
                things[kind] = track, thing
    return tuple(things.values())


def pile_letters(game: Game, thing: Thrower) -> list[str]:
    """What its piles of cards are marked with. Nothing, where the game has only one."""
    piles = [each.faces for _, each in kit_throwers(game) if each.kind == "cards" for _ in range(each.count)]
    letters = [chr(ord("A") + at % 26) for at, faces in enumerate(piles) if faces == thing.faces]
    return letters[: thing.count] if len(piles) > 1 else []


def _sides(faces: Faces, sides: int) -> Faces:
    ways = Counter(faces)
    if any(sides * count % len(faces) for count in ways.values()):
        return ()
    return tuple(face for face in ways for _ in range(sides * ways[face] // len(faces)))


def _table(faces: Faces) -> Faces:
    """A face for each count of marks on the fewest sticks that can have these odds. Marks count as such if they can."""

    def fill(sticks: int, left: Counter[object], table: Faces) -> Faces:
        marks = len(table)
        if marks > sticks:
            return table
        ways = comb(sticks, marks)
        for face in sorted(dict.fromkeys(faces), key=lambda face: (face != marks, face in range(marks, sticks + 1))):
            if left[face] >= ways and (found := fill(sticks, left - Counter({face: ways}), (*table, face))):
                return found
        return ()

    for sticks in range(max(2, len(set(faces)) - 1), _MOST_STICKS + 1):
        if (falls := _sides(faces, 2**sticks)) and (table := fill(sticks, Counter(falls), ())):
            return table
    return ()
