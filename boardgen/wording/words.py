"""A game's things, and what its squares and cards do, in one language."""

from boardgen.model.effects import Effects
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.wording import effect_sentences as effect_words
from boardgen.wording.groups import SquareGroup, group_squares
from boardgen.wording.vocabulary import Vocabulary


class Wording(Vocabulary):
    def __init__(self, game: Game, language: str | None = None, surveyed: bool = True) -> None:
        super().__init__(game, language, surveyed)
        self._groups: dict[str, tuple[SquareGroup, ...]] = {}

    def brief(self, effects: Effects, track: Track | None = None, origin: int | None = None) -> str:
        """A few words with no full stop, for a legend or a card. `origin` is the square, where there is just one."""
        return self.capital(effect_words.brief(self, effects, track, origin))

    def sentences(self, effects: Effects, track: Track | None = None, origin: int | None = None) -> str:
        """The same in full sentences, for print."""
        return self.phrases.unbroken(effect_words.sentences(self, effects, track, () if origin is None else (origin,)))

    def groups(self, track: Track) -> tuple[SquareGroup, ...]:
        """The squares that act or have words of their own, like with like, in the order of the track."""
        if track.key not in self._groups:
            self._groups[track.key] = group_squares(self, track)
        return self._groups[track.key]
