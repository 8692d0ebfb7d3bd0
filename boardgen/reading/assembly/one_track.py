"""Builds one track from its own keys, the top-level defaults and the crossings that lie on it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from immutabledict import immutabledict

from boardgen.messages import msg
from boardgen.model.dice import Dice
from boardgen.model.effects import GoTo
from boardgen.model.track import PLAIN, Square, Track
from boardgen.problems import KeyPath, Where
from boardgen.reading.assembly.several_pieces import build_shared
from boardgen.reading.assembly.side_paths import build_paths, entries_by_square, path_squares
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.keys.square_keys import SQUARE
from boardgen.reading.keys.track_keys import TRACK, TRACK_KEYS
from boardgen.reading.spelling import any_squares, one_square, squash
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.kinds import numbered
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed


def with_defaults(own: Section, game: Section) -> Section:
    """A track's keys over the top-level ones. Tables of squares or throws are joined, entry by entry."""
    entries = dict(own.entries)
    for key in TRACK_KEYS:
        if (default := game.entries.get(key.name)) is None:
            continue
        mine = entries.setdefault(key.name, default)
        if isinstance(key.kind, UserKeyed) and mine is not default and mine.given and default.given:
            entries[key.name] = replace(mine, value=Section(default.value.entries | mine.value.entries))
    return replace(own, entries=entries)


def track_scope(game: Scope, name: str, section: Section, paths: Sequence[str]) -> Scope:
    """`paths` has the names of all the game's side paths."""
    has = game.has | {"bets"} if section.entry("bets") or section.broken("bets") else game.has
    scope = replace(game, track=name, start=section.get("start", 0), length=section.get("length"), has=has, drawn=set())
    scope.paths = path_squares(section, paths)
    tables = [section.entries.get("dice"), *section.section("dice_from").entries.values()]
    if not section.broken("dice_from") and not any(map(_doubtful, tables)):
        values = TRACK.values(Section({k: e for k, e in section.given() if k in ("dice", "dice_from")}), scope)
        track = Track(length=1, **values)
        scope.dice = (track.dice_at(scope.start), *dict.fromkeys([track.dice, *track.dice_from.values()]))
    return scope


def _doubtful(dice: Entry | None) -> bool:
    if dice is None or dice.value is Gap.CLEARED or isinstance(dice.value, Dice):
        return False
    return not dice.given or not dice.value or not all(face.given for face in dice.value)


def build_track(
    section: Section,
    crossed: Mapping[int, Entry],
    crossings: Mapping[str, list[int]] | None,
    players: int,
    scope: Scope,
) -> Track:
    """`crossed` has the squares that crossings describe, and `crossings` each crossing's squares on this track."""
    simple = {key: entry for key, entry in section.given() if key not in ("squares", "safe", "paths")}
    values: dict[str, Any] = {"length": 1} | TRACK.values(Section(simple), scope)
    values["jokers"] = tuple(sorted(values.get("jokers", ())))
    if "shared" in values:
        values["shared"] = build_shared(dict(values["shared"]), players)
    track = Track(
        key=scope.track,
        paths=build_paths(section, values.get("finish") == "loop", scope),
        safe=_safe(section.get("safe", []), crossings, scope),
        lines=immutabledict({key: entry.where for key, entry in section.given()}),
        **values,
    )
    if scope.length is not None and track.length <= track.start:
        message = msg("The track ends on the square where it starts.")
        scope.complaints.error("bad-value", track.lines["length"], message, msg("Make `length` greater."))
    entries = dict(sorted((entries_by_square(section, scope) | dict(crossed)).items()))
    built = {number: scope.build(SQUARE, entry) for number, entry in entries.items() if scope.on_board(number)}
    squares = {number: square for number, square in built.items() if square and square != PLAIN}
    _check_ends(entries, squares, None if section.broken("finish") else track.ring, scope)
    _check_next(squares, scope)
    return replace(track, squares=immutabledict(squares))


def _safe(entries: Sequence[Entry], crossings: Mapping[str, list[int]] | None, scope: Scope) -> frozenset[int]:
    safe: set[int] = set()
    for entry in entries:
        with scope.inside(entry):
            if isinstance(entry.value, list):
                scope.square(entry, min(entry.value))
                scope.square(entry, max(entry.value))
                safe.update(entry.value)
            elif entry.given and squash(entry.value) == "start":
                safe.add(scope.start)
            elif entry.given and crossings is not None:
                name = next((name for name in crossings if squash(name) == squash(entry.value)), None)
                if name is None and scope.paths and one_square(entry.value.partition("-")[0]):
                    safe.update(scope.square(entry, each) for each in any_squares(entry.value))
                    continue
                if name is None:
                    advice = did_you_mean(entry.value, crossings, msg("List the squares by number: `safe: [8, 16]`."))
                    raise Mistake(
                        msg("{text} is neither a square's number nor a crossing.", text=shown(entry.value)), advice
                    )
                safe.update(crossings[name])
    return frozenset(safe)


def _check_ends(entries: Mapping[int, Entry], squares: Mapping[int, Square], ring: bool | None, scope: Scope) -> None:
    """Squares off the board, and effects where they could never act."""
    if scope.length is None:
        return
    ends = (
        {0: msg("the start")} if ring is not False else {scope.start: msg("the start"), scope.length: msg("the finish")}
    )
    idle = [number for number in ends if number in squares and squares[number].acts]
    table: KeyPath = ("tracks", scope.track, "squares") if scope.track else ("squares",)
    off: dict[Where, list[int]] = {}
    for number, entry in entries.items():
        if not scope.on_board(number):
            of_base = entry.where.file in scope.complaints.sound
            off.setdefault(Where(entry.where.file) if of_base else entry.where, []).append(number)
    own = {number for number, entry in entries.items() if not scope.inherited(entry)}
    beyond = [number for number in range(scope.length + 1, scope.base_length + 1) if number not in own]
    for where, numbers in off.items():
        first, last = max(scope.start, 1), scope.length
        message = msg(
            "{squares} {count:is|are} not on {board}, which runs from {first} to {last}.",
            squares=numbered(numbers),
            count=len(numbers),
            board=scope.board,
            first=first,
            last=last,
        )
        if numbers[-1] < scope.start:
            advice = msg("Use square 1 for the start, or write `start: 0`.")
        else:
            advice = msg("Use a square up to {length}, or make `length` greater.", length=scope.length)
        drop = [(*table, number) for number in (*numbers, *beyond)]
        spot = entries[numbers[0]].key_spot
        scope.complaints.error("off-board", where, message, advice, spot=spot, squares=tuple(numbers), drop=drop)
    for number in idle:
        entry = entries[number]
        acting = {key: each for key, each in entry.value.given() if key not in SQUARE.blank.looks}
        where, drop = entry.where, [(*table, number)]
        if number in own and acting and all(map(scope.inherited, acting.values())):
            where, drop = next(iter(acting.values())).where, [(*table, number, key) for key in acting]
        advice = msg("Move them to another square. A name, icon, colour or text can stay.")
        message = msg("Square {number} is {end}, so it cannot have effects.", number=number, end=ends[number])
        scope.complaints.error("bad-value", where, message, advice, spot=entry.key_spot, squares=(number,), drop=drop)


def _check_next(squares: Mapping[int, Square], scope: Scope) -> None:
    for square in squares.values():
        if square.effects.movement == GoTo("next") and square.name is None:
            message = msg("This square has no name, so `go_to: next` finds no namesake and leads to the last square.")
            scope.complaints.warn("doubtful", square.effects.where, message, msg("Give the squares one `name`."))
