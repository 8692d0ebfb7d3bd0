"""What the user has asked to leave alone: keys, and squares by number or name."""

from collections.abc import Sequence

from boardgen.model.game import Game
from boardgen.model.text import Text
from boardgen.problems import UsageError
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake
from boardgen.reading.keys.game_keys import GAME
from boardgen.tuning.knobs import Adjustment, Knob


def without_kept(game: Game, knobs: Sequence[Knob], kept: Sequence[str]) -> list[Knob]:
    keys, squares = set[str](), set[int]()
    tracks = {spelling.squash(track.key): track.key for track in game.tracks}
    for word in kept:
        if key := GAME.by_spelling.get(spelling.squash(word)):
            keys.add(key.name)
        elif spelling.squash(word) in tracks:
            keys.add(tracks[spelling.squash(word)])
        else:
            squares.update(_squares(game, word))

    def is_free(change: Adjustment) -> bool:
        edited = {step for edit in change.edits for step in edit.path}
        return keys.isdisjoint(edited if change.squares else edited - {"squares"}) and squares.isdisjoint(
            change.squares
        )

    left = (knob._replace(settings=list(filter(is_free, knob.settings))) for knob in knobs)
    return [knob for knob in left if knob.settings]


def _squares(game: Game, word: str) -> list[int]:
    named = [
        number
        for track in game.tracks
        for number in game.route(track).squares
        for name in (str(number), *dict((track.square(number).name or Text(())).versions).values())
        if spelling.squash(name) == spelling.squash(word)
    ]
    try:
        return named or spelling.squares(word)
    except Mistake:
        raise UsageError(
            f"--keep takes keys, tracks and squares, such as dice,19,30-35, and {word!r} is none of these."
        ) from None
