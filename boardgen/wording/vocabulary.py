"""What a game's things are called in one language. Sentences are made of these."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import Literal
from unicodedata import category

from boardgen.model.dice import Dice, Face, Throw, ToColor, ToSquare, cube_faces, numbers_among
from boardgen.model.effects import Amount, Ask
from boardgen.model.game import Game
from boardgen.model.paths import PathSquare, SidePath
from boardgen.model.question_places import topics
from boardgen.model.text import Text
from boardgen.model.throwers import Thrower, pile_letters, throwers
from boardgen.model.track import Track
from boardgen.survey.happenings import Happening, Happenings, happenings_of, unsurveyed
from boardgen.wording.nouns import counter_forms
from boardgen.wording.phrases import NamedSquare, Noun, Phrases, Unnumbered, phrases, read_area


class Vocabulary:
    """Raises `UsageError` for a language that there is no wording in.

    Unless the game is `surveyed`, all that its keys allow is taken to happen.
    """

    def __init__(self, game: Game, language: str | None = None, surveyed: bool = True) -> None:
        self.game, self._surveyed = game, surveyed
        self.families = {thing.family for track in game.tracks for thing in throwers(track)}
        """What the game is played with. Where that is of several kinds, all count as a throw."""
        family = min(self.families) if len(self.families) == 1 else "dice"
        self.phrases = phrases(language or game.language, family, game.wording)
        self.language = self.phrases.language
        self.capital = self.phrases.capital
        self._counters: dict[str, tuple[Phrases, Sequence[str]]] = {}

    def say(self, key: str, /, **values: object) -> str:
        """The phrase "area.key", filled in with these values. Squares of side paths get their printed names."""
        if not self._paths:
            return self.phrases.say(key, supply=self._bank_is_a_place, **values)
        values = {name: self._printed(value) for name, value in values.items()}
        told = self.phrases.say(key, supply=self._bank_is_a_place, **values)
        if word := self.phrases.say("grammar.not_before_paths"):
            for name in (self.capital(self.text(path.name)) for path in self._paths):
                told = told.replace(f"{word} {name}\u00a0", f"{name}\u00a0")
        return told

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
        return self.capital(self.text(next(path.name for path in track.paths if path.key == key)))

    def number(self, square: int) -> int:
        """The square, such that it reads as it is printed: 12, or Forest 2."""
        if not isinstance(square, PathSquare):
            return square
        name = next(path.name for path in self._paths if square in path.squares)
        return NamedSquare(square, self.capital(self.text(name)))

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
        return happenings_of(self.game) if self._surveyed else unsurveyed(self.game)

    def can_happen(self, track: Track | None, what: Happening, *about: Hashable) -> bool:
        """Whether the engine can do this to a pawn of this track, or of any. Only what can happen is told."""
        return self._happenings.can_happen(track, what, *about)

    def text(self, text: Text | None) -> str:
        """A user's words, in this language if the file gives it."""
        if text is None:
            return ""
        given = dict(text.versions)
        return text.in_language(self.language if self.language in given else self.game.language)

    def counter(self, key: str, count: int | None = None) -> str:
        """What a counter is called, "tokens", or so many of it: "token". A badge goes by its topic."""
        if topic := self.badge(key):
            return topic
        tongue, forms = self._forms(key)
        return Noun.of(forms[:2][-1] if count is None else tongue.plural(count, *forms), forms)

    def amount(self, amount: Amount) -> str:
        """Such as "1 token" or "3 ducats". A name that the file gives in another language follows that one's rules."""
        if topic := self.badge(amount.counter):
            return self.say("terms.badges", n=amount.count, topic=topic)
        tongue, forms = self._forms(amount.counter)
        told = tongue.amount(amount.count, forms)
        return told if tongue.language == self.language else str(told)

    def _forms(self, key: str) -> tuple[Phrases, Sequence[str]]:
        if key not in self._counters:
            counter = next(counter for counter in self.game.counters if counter.key == key)
            self._counters[key] = counter_forms(counter, self.game, self.language)
        return self._counters[key]

    def topic(self, topic: Text | None) -> str:
        """Its name, without an emoji in front, which is printed as its symbol."""
        first, _, rest = (name := self.text(topic)).partition(" ")
        return self.capital(rest if rest and first and category(first[0]) == "So" else name)

    def badge(self, counter: str) -> str:
        """The topic whose badge this counter is, if it is one."""
        return next((self.topic(badge.topic) for badge in self.game.badges if badge.key == counter), "")

    def pile(self, ask: Ask) -> str:
        """The topic whose pile this question comes from, where there are several piles."""
        return self.topic(ask.topic) if ask.topic and self._has_piles else ""

    @cached_property
    def _has_piles(self) -> bool:
        return len(topics(self.game)) + any(not each.topic for each in self.game.questions) > 1

    def track_name(self, track: Track) -> str:
        """A track's name, or else its key; a key that is a colour becomes "Blue track"."""
        key = f"terms.track.{track.key.lower()}"
        if track.name is None and key in read_area("en", "terms"):
            return self.say(key)
        return self.text(track.name) or self.capital(track.key)

    def players(self, track: Track, n: int) -> str:
        """Such as "2 children", or "2 × Blue track"."""
        one, many = self.text(track.played_by_one), self.text(track.played_by)
        if one if n == 1 else many:
            return self.say("grammar.players", n=n, one=one or many, many=many)
        return f"{n}\u00a0×\u00a0{self.track_name(track)}"

    def thrower(self, thing: Thrower) -> str:
        """As an object: "both dice", "one die marked 1-1-2-2-3-3", "the spinner", "the top card"."""
        alike = [each for each in self._throwers if each.kind == thing.kind and each != thing]
        faces = self._marks(thing) if any(each.faces != thing.faces for each in alike) else ""
        match thing.kind:
            case "cube":
                return self._die(thing)
            case "pyramid":
                return self.say("terms.dice.pyramids", n=thing.count)
            case "spinner":
                return self.say("terms.dice.spinner", n=thing.count, faces=faces)
        piles = pile_letters(self.game, thing)
        return self.say(f"young.thing.{thing.kind}", n=thing.count, faces=faces, piles=piles, some=bool(alike))

    def _die(self, thing: Thrower) -> str:
        kinds = {each.dice for each in self._throwers}
        if all(cube_faces(kind) == Dice().faces for kind in kinds) or (thing.dice.words and len(kinds) == 1):
            return self.say("terms.dice.all" if len(kinds) == 1 else "terms.dice.some", n=thing.count)
        return self.say("terms.dice.marked", n=thing.count, faces=self._marks(thing))

    def _marks(self, thing: Thrower) -> str:
        faces = thing.faces
        if thing.dice.words:
            track = self._throwers[thing]
            return "/".join(self.face_label(track, face) for face in dict.fromkeys(faces))
        numbers = numbers_among(faces)
        running = numbers == tuple(range(numbers[0], numbers[-1] + 1))
        return f"{faces[0]}–{faces[-1]}" if running else "-".join(map(str, faces))

    @cached_property
    def _throwers(self) -> dict[Thrower, Track]:
        return {thing: track for track in self.game.tracks for thing in throwers(track)}

    def throws(self, throws: Iterable[Throw], track: Track) -> str:
        """Throws as the object of "throw": "a 3 and a 6", "doubles or a total of 9"."""
        several = max(dice.count for dice in (track.dice, *track.dice_from.values())) > 1

        def name(throw: Throw) -> str:
            if throw.kind == "doubles":
                return self.say("terms.throw.doubles", dice=track.dice.count)
            if throw.kind == "faces" or not several:
                return self.phrases.all(self.face(track, face) for face in throw.numbers)
            return self.say(f"terms.throw.{throw.kind}", n=throw.numbers[0])

        return self.phrases.any(map(name, throws))

    def square(self, track: Track, number: int) -> str:
        """A square's number, with its name if it has one: "24 (Bank)"."""
        if not track.numbers:
            return str(self.spot(track, number))
        name = self.text(track.square(number).name)
        return f"{self.number(number)} ({name})" if name else str(self.number(number))

    def spot(self, track: Track, number: int) -> int:
        """The square, for a phrase that has the word "square" before it. Without numbers it reads as its name."""
        if track.numbers:
            return self.number(number)
        name = self.text(track.square(number).name)
        if not name and number == self.game.route(track).finish:
            name = self.say("young.name.finish")
        label = self.say("grammar.quote", words=name) if name else self.say("young.name.counted", n=number)
        return Unnumbered(number, label)

    def place(self, track: Track, number: int, how: Literal["the", "to", "on"]) -> str:
        """A square of a board without numbers: "to the Cake", "the finish", "on a red square"."""
        route = self.game.route(track)
        if name := self.text(track.square(number).name):
            return self.say("young.place.named", name=name, how=how)
        if number in (route.start, route.finish):
            return self.say(f"young.place.{'start' if number == route.start else 'finish'}", how=how)
        walks = (each for each in track.words.values() if isinstance(each, ToColor))
        color = next((self._color(each) for each in walks if each.color == track.colors.get(number)), ())
        return self.say("young.place.any", color=color, how=how)

    def by_color(self, track: Track, walk: ToColor, reached: int) -> str:
        """Where a walk by a colour leads: "to the next red square", or the finish."""
        if reached == self.game.route(track).finish or track.colors.get(reached) != walk.color:
            return self.place(track, reached, "to")
        return self.say("young.place.next", color=self._color(walk), n=walk.times)

    def _color(self, walk: ToColor) -> list[str]:
        """Its two forms, if it has an everyday name."""
        key = f"young.color.{walk.name.replace('gray', 'grey')}"
        return self.say(key).split(", ") if key in read_area("en", "young") else []

    def face(self, track: Track, face: Face) -> str:
        """As the object of "throw": "a 6", "red", "double red", "the Cake"."""
        if isinstance(face, int):
            return self.say("terms.throw.face", n=face)
        if not isinstance(walk := track.words.get(face), ToColor):
            return self.say("young.name.picture", name=self.face_label(track, face))
        color = next(iter(self._color(walk)), walk.name)
        return self.say("young.name.times", color=color, n=walk.times) if walk.times > 1 else color

    def face_label(self, track: Track, face: Face) -> str:
        """Standing alone: "6", "Red", "Cake"."""
        if isinstance(face, int):
            return str(face)
        match track.words.get(face):
            case ToColor():
                return self.capital(self.face(track, face))
            case ToSquare(squares):
                return self.capital(self.text(track.square(squares[0]).name))
        return self.capital(self.text(self.game.rival.name if self.game.rival else None) or face.text)

    def rival(self, as_object: bool = False) -> str:
        """Such as "the Fox". Empty if the game has none."""
        if self.game.rival is None:
            return ""
        return self.say(f"young.name.{'rival_object' if as_object else 'rival'}", name=self.text(self.game.rival.name))
