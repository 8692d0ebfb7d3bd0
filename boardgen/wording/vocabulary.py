"""What a game's things are called in one language. Sentences are made of these."""

from collections.abc import Hashable, Iterable
from functools import cached_property

from boardgen.model.dice import Dice, Faces, Throw, cube_faces, is_pyramid, numbers_among
from boardgen.model.effects import Amount
from boardgen.model.game import Game
from boardgen.model.paths import PathSquare, SidePath
from boardgen.model.text import Text
from boardgen.model.track import Track
from boardgen.survey.happenings import Happening, Happenings, happenings_of
from boardgen.wording.nouns import counter_names
from boardgen.wording.phrases import NamedSquare, capital, phrases, read_area


class Vocabulary:
    """Raises `UsageError` for a language that there is no wording in."""

    def __init__(self, game: Game, language: str | None = None) -> None:
        self.game = game
        self.language = language or game.language
        self.phrases = phrases(self.language)
        self._counters: dict[str, tuple[str, str]] = {}

    def say(self, key: str, /, **values: object) -> str:
        """The phrase "area.key", filled in with these values. Squares of side paths get their printed names."""
        if self._paths:
            values = {name: self._printed(value) for name, value in values.items()}
        return self.phrases.say(key, supply=self._bank_is_a_place, **values)

    def say_on(self, track: Track | None, key: str, /, **values: object) -> str:
        """The same, but the phrase "area.key_several" if there is one and the track's players have several pawns."""
        if self.has_several(track) and f"{key}_several" in read_area("en", key.partition(".")[0]):
            key += "_several"
        return self.say(key, **values)

    def has_several(self, track: Track | None) -> bool:
        """Whether the players of this track, or of any, have more than one pawn each."""
        return any(each.pieces_each > 1 for each in ([track] if track else self.game.tracks))

    def _printed(self, value: object) -> object:
        if isinstance(value, list | tuple):
            return [self._printed(each) for each in value]
        return self.number(value) if isinstance(value, PathSquare) else value

    @cached_property
    def _paths(self) -> list[SidePath]:
        return [path for track in self.game.tracks for path in track.paths]

    def path_name(self, track: Track, key: str) -> str:
        return capital(self.text(next(path.name for path in track.paths if path.key == key)))

    def number(self, square: int) -> int:
        """The square, such that it reads as it is printed: 12, or Forest 2."""
        if not isinstance(square, PathSquare):
            return square
        name = next(path.name for path in self._paths if square in path.squares)
        return NamedSquare(square, capital(self.text(name)))

    def numbers(self, squares: Iterable[int]) -> str:
        """Such as "3, 10–15 and Forest 2"."""
        return self.phrases.numbers(map(self.number, squares))

    @cached_property
    def _bank_is_a_place(self) -> bool:
        """Where a square goes by the bank's name, the phrases call the bank the supply."""
        bank = self.phrases.say("terms.bank").casefold()
        names = {self.text(square.name) for track in self.game.tracks for square in track.squares.values()}
        names |= {self.text(crossing.name) for crossing in self.game.crossings}
        return any(bank in name.casefold().split() for name in names)

    @cached_property
    def _happenings(self) -> Happenings:
        return happenings_of(self.game)

    def can_happen(self, track: Track | None, what: Happening, *about: Hashable) -> bool:
        """Whether the engine can do this to a pawn of this track, or of any. Only what can happen is told."""
        return self._happenings.can_happen(track, what, *about)

    def text(self, text: Text | None) -> str:
        """A user's words, in this language if the file gives it."""
        if text is None:
            return ""
        given = dict(text.versions)
        return text.in_language(self.language if self.language in given else self.game.language)

    def counter(self, key: str, count: int = 2) -> str:
        """What so many of a counter are called: "tokens", "token"."""
        if key not in self._counters:
            counter = next(counter for counter in self.game.counters if counter.key == key)
            self._counters[key] = counter_names(counter, self.language, self.game.language)
        return self.phrases.plural(count, *self._counters[key])

    def amount(self, amount: Amount) -> str:
        """Such as "1 token" or "3 ducats"."""
        return f"{amount.count} {self.counter(amount.counter, amount.count)}"

    def track_name(self, track: Track) -> str:
        """A track's name, or else its key; a key that is a colour becomes "Blue track"."""
        key = f"terms.track.{track.key.lower()}"
        if track.name is None and key in read_area("en", "terms"):
            return self.say(key)
        return self.text(track.name) or capital(track.key)

    def dice(self, dice: Dice) -> str:
        """What is thrown, as the object of "throw": "the die", "both dice", "one die marked 1-1-2-2-3-3"."""
        if is_pyramid(dice):
            return self.say("terms.dice.pyramids", n=dice.count)
        if all(cube_faces(kind) == Dice().faces for kind in self._all_dice):
            return self.say("terms.dice.all" if len(self._all_dice) == 1 else "terms.dice.some", n=dice.count)
        return self.say("terms.dice.marked", n=dice.count, faces=_marks(cube_faces(dice) or dice.faces))

    def spinner(self, dice: Dice) -> str:
        """The same for dice that the kit has spinners for, as the object of "spin"."""
        others = any(cube_faces(kind) is None and kind.faces != dice.faces for kind in self._all_dice)
        return self.say("terms.dice.spinner", n=dice.count, faces=_marks(dice.faces) if others else "")

    @cached_property
    def _all_dice(self) -> set[Dice]:
        return {each for track in self.game.tracks for each in (track.dice, *track.dice_from.values())}

    def throws(self, throws: Iterable[Throw], track: Track) -> str:
        """Throws as the object of "throw": "a 3 and a 6", "doubles or a total of 9"."""
        several = max(dice.count for dice in (track.dice, *track.dice_from.values())) > 1

        def name(throw: Throw) -> str:
            if throw.kind == "doubles":
                return self.say("terms.throw.doubles", dice=track.dice.count)
            if throw.kind == "faces" or not several:
                return self.phrases.all(self.say("terms.throw.face", n=n) for n in throw.numbers)
            return self.say(f"terms.throw.{throw.kind}", n=throw.numbers[0])

        return self.phrases.any(map(name, throws))

    def square(self, track: Track, number: int) -> str:
        """A square's number, with its name if it has one: "24 (Bank)"."""
        name = self.text(track.square(number).name)
        return f"{self.number(number)} ({name})" if name else str(self.number(number))


def _marks(faces: Faces) -> str:
    numbers = numbers_among(faces) or (0,)
    running = faces == tuple(range(numbers[0], numbers[-1] + 1))
    return f"{faces[0]}–{faces[-1]}" if running else "-".join(map(str, faces))
