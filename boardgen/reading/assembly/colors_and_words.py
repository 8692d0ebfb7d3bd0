"""Paints a track, and works out what each face that is a word does on it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from immutabledict import immutabledict

from boardgen.messages import msg
from boardgen.model.dice import Throw, ToColor, ToSquare, WordFace, numbers_among
from boardgen.model.track import Track
from boardgen.reading.complaints import Complaints, Mistake, closest, shown
from boardgen.reading.values.assets import PRINT_COLORS, color


def with_colors_and_words(track: Track, rivals_throws: Collection[Throw], complaints: Complaints) -> Track:
    all_dice = {"dice": [track.dice], "dice_from": track.dice_from.values()}
    words = {word: key for key, each in all_dice.items() for dice in each for word in dice.words}
    meanings = {word: meaning for word in words if (meaning := _meaning(word, track))}
    named = {square for each in meanings.values() if isinstance(each, ToSquare) for square in each.squares}
    has_colors = track.paint or any(isinstance(each, ToColor) for each in meanings.values())
    colors = dict(_colors(track, named)) if has_colors else {}
    for word, key in words.items():
        if any(throw.matches((word,)) for throw in rivals_throws):
            meanings.pop(word, None)
        elif fault := _fault(word, meanings.get(word), track, colors):
            complaints.error("bad-value", track.lines[key], *fault)
    counts = any(numbers_among(dice.faces) for each in all_dice.values() for dice in each)
    numbers = track.numbers if "numbers" in track.lines else counts
    return replace(track, words=immutabledict(meanings), colors=immutabledict(colors), numbers=numbers)


def _names(track: Track) -> Iterator[tuple[str, int]]:
    return ((name, n) for n, square in track.squares.items() if square.name for _, name in square.name.versions)


def _meaning(word: WordFace, track: Track) -> ToColor | ToSquare | None:
    """A square's name comes first, unless the word is one of the `paint`."""
    parts, walk = word.key.split(), None
    for size in (1, 2):
        if parts == parts[:size] * (len(parts) // size) and not walk:
            with suppress(Mistake):
                walk = ToColor(color(name := " ".join(parts[:size])), name, len(parts) // size)
    squares = tuple(dict.fromkeys(number for name, number in _names(track) if WordFace(name) == word))
    return ToSquare(squares) if squares and not (walk and walk.color in track.paint) else walk


def _colors(track: Track, named: Collection[int]) -> Iterator[tuple[int, str]]:
    """Each side path goes on with the colour that is next."""
    used = 0
    for number in (*range(1, track.length + 1), *(square for path in track.paths for square in path.squares)):
        if own := track.square(number).color:
            yield number, own
        elif track.paint and number not in named:
            yield number, track.paint[used % len(track.paint)]
            used += 1


def _fault(
    word: WordFace, meaning: ToColor | ToSquare | None, track: Track, colors: Mapping[int, str]
) -> tuple[str, str] | None:
    if meaning is None:
        meant = closest(word.text, [*PRINT_COLORS, *(name for name, _ in _names(track))])
        advice = msg(
            "Give a square that name, as in `12: {{name: {word}}}`, or use a number or a colour such as `red`.",
            word=word,
        )
        return (
            msg("The face {face} is neither a colour nor the name of a square.", face=shown(word.text)),
            msg("Did you mean `{meant}`?", meant=meant) if meant else advice,
        )
    usable = {each for number, each in colors.items() if number <= track.length or not track.ring}
    if isinstance(meaning, ToColor) and meaning.color not in usable:
        advice = msg(
            "Add it to `paint`, as in `paint: [{color}, ...]`, or give some squares `color: {color}`.",
            color=meaning.name,
        )
        if track.ring:
            return msg(
                "No square of the ring is {color}, so the face {face} leads nowhere.",
                color=meaning.name,
                face=shown(word.text),
            ), advice
        return msg(
            "No square is {color}, so the face {face} leads nowhere.", color=meaning.name, face=shown(word.text)
        ), advice
    return None
