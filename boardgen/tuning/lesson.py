"""Whether a game fits a lesson, and changes that would make it fit.

Each change is a list of edits. They are written into a variant file, which is read like any other and played,
so what is pasted is what was measured.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from boardgen.analysis.phrasing import counted, listed
from boardgen.analysis.report import ENOUGH, Change, Lesson
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.model.effects import Amount, Effects, GoTo, Move, MoveAgain, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.track import Track
from boardgen.problems import GameError, SetValue
from boardgen.reading.document import EditableDocument
from boardgen.reading.load import load
from boardgen.reading.spelling import grouped
from boardgen.resources import is_shipped

_SHORTEST = 10


@dataclass(frozen=True)
class _Recipe:
    reach: bool = False
    no_setbacks: bool = False
    size: int | None = None
    """The track's new length or, where counters or laps win, the new goal."""


def fit_lesson(game: Game, settings: Settings, seats: Seating, minutes: float) -> Lesson:
    in_time = Study(game, replace(settings, depth="full")).sample(seats).in_time(minutes)
    changes = () if in_time >= ENOUGH else tuple(_changes(game, settings, seats, minutes))
    changes = tuple(change for change in changes if change.in_time > in_time)
    return Lesson(minutes=minutes, players=len(seats), in_time=in_time, changes=changes)


def _changes(game: Game, settings: Settings, seats: Seating, minutes: float) -> Iterator[Change]:
    """The gentlest changes that are enough, or failing that, the best that was found."""

    def measure(recipe: _Recipe, rough: bool = False) -> Change:
        """A variant that does not read, or is not playable, gets nobody there."""
        summary, edits = _edits(game, recipe)
        text = _variant(game).apply(edits).text
        path = Path(game.sources[0]).resolve().with_name("lesson variant.yaml")
        try:
            study = Study(load(path, overrides={path: text}), replace(settings, depth="quick" if rough else "full"))
        except GameError:
            return Change(summary=summary, yaml=text, in_time=0)
        tally = study.sample(seats)
        is_broken = not rough and study.judge(seats, tally).faults
        return Change(summary=summary, yaml=text, in_time=0 if is_broken else tally.in_time(minutes))

    track, one_track = game.tracks[0], len(game.tracks) == 1
    reach = one_track and track.finish in ("exact", "bounce")
    setbacks = one_track and bool(_setbacks(track, track.length))
    gentle = [_Recipe(reach=True)] * reach + [_Recipe(no_setbacks=True)] * setbacks
    tried = [measure(recipe) for recipe in gentle]
    both = _Recipe(reach, setbacks)
    if reach and setbacks and not any(change.in_time >= ENOUGH for change in tried):
        tried.append(measure(both))
    if game.win or (one_track and not track.paths and not track.shared and not game.badges):
        gentle_is_enough = any(change.in_time >= ENOUGH for change in tried)
        for recipe in dict.fromkeys([_Recipe()] if gentle_is_enough else [_Recipe(), both]):
            tried += _largest_that_fits(game, recipe, measure)
    enough = [change for change in tried if change.in_time >= ENOUGH]
    yield from enough or sorted(tried, key=lambda change: change.in_time)[-1:]


def _largest_that_fits(game: Game, recipe: _Recipe, measure: Callable[[_Recipe, bool], Change]) -> list[Change]:
    win = game.win
    low = _SHORTEST if win is None else 1
    if isinstance(win, Amount):
        low += next(counter.start for counter in game.counters if counter.key == win.counter)
    sizes = range(low, win.count if win else game.tracks[0].length)
    fits, too_big = 0, len(sizes)
    while too_big - fits > 1:
        middle = (fits + too_big) // 2
        if measure(replace(recipe, size=sizes[middle]), True).in_time >= ENOUGH:
            fits = middle
        else:
            too_big = middle
    found = []
    for size in sizes[fits :: -max(1, fits // 15)][:6] if sizes else ():
        found = [measure(replace(recipe, size=size), False)]
        if found[0].in_time >= ENOUGH or not found[0].in_time:
            break
    return found


def _target(track: Track, number: int, effects: Effects) -> int:
    return track.destination(effects.movement, number) if isinstance(effects.movement, GoTo) else number


def _setbacks(track: Track, length: int) -> list[int]:
    def holds_back(number: int, effects: Effects) -> bool:
        movement = effects.movement
        backwards = movement == MoveAgain("backward") or (isinstance(movement, Move) and movement.steps < 0)
        return backwards or isinstance(movement, Trap) or _target(track, number, effects) < number

    return [n for n, square in track.squares.items() if n < length and holds_back(n, square.effects)]


def _variant(game: Game) -> EditableDocument:
    """A file to be saved beside the game, which changes nothing yet. A path stands in quotes."""
    source = Path(game.sources[0]).resolve()
    if is_shipped(source):
        return EditableDocument("").set(("extends",), game.name)
    return EditableDocument('extends: ""\n').set(("extends",), f"./{source.name}")


def _edits(game: Game, recipe: _Recipe) -> tuple[str, list[SetValue]]:
    """What the recipe does, in words and as edits."""
    track, edits = game.tracks[0], list[SetValue]()
    words, cleared, length = [], list[int](), track.length
    if recipe.size and isinstance(game.win, Amount):
        words.append(f"a goal of {recipe.size}")
        edits.append(SetValue(("win",), f"{recipe.size} {game.win.counter}"))
    elif recipe.size and isinstance(game.win, Laps):
        words.append(counted(recipe.size, "lap"))
        edits.append(SetValue(("win",), f"{recipe.size} laps"))
    elif recipe.size:
        length = recipe.size
        words.append(f"a track of {length} squares")
        edits += [SetValue(("length",), length), *_drop_what_is_beyond(track, length)]
        for number, square in track.squares.items():
            targets = [_target(track, number, effects) for effects in (square.effects, *square.sent_by.values())]
            if number >= length or max([*targets, *square.sent_by]) > length:
                cleared.append(number)
    if recipe.reach:
        words.append("no exact throw to finish")
        edits.append(SetValue(("finish",), "reach"))
    if recipe.no_setbacks and (setbacks := _setbacks(track, length)):
        words.append(f"no setback on {listed(setbacks)}")
        cleared += setbacks
    if cleared:
        edits.append(SetValue(("squares", ", ".join(map(str, grouped(cleared)))), None))
    return listed(words or ["no change"]), edits


def _drop_what_is_beyond(track: Track, length: int) -> Iterator[SetValue]:
    for key, entries in (("first_throw", track.first_throw), ("from_start", track.from_start)):
        if beyond := [throw for throw, effects in entries.items() if _target(track, track.start, effects) >= length]:
            yield SetValue((key,), dict.fromkeys(map(str, beyond)))
    if late := [first for first in track.dice_from if first >= length]:
        yield SetValue(("dice_from",), dict.fromkeys(late))
    if any(number >= length for number in track.safe):
        yield SetValue(("safe",), grouped(number for number in track.safe if number < length))
