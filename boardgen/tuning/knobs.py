"""The things about a game that can be turned up or down, each as a row of ever larger changes."""

from collections.abc import Iterable, Iterator, Sequence
from math import log
from pathlib import Path
from typing import Literal, NamedTuple

from boardgen.analysis.seatings import Seating
from boardgen.messages import joined, listed, msg
from boardgen.model import limits
from boardgen.model.dice import Dice, outcomes, total
from boardgen.model.effects import Amount, Effects, GoTo, Move, MoveAgain, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.paths import as_written
from boardgen.model.text import Text
from boardgen.model.track import Square, Track
from boardgen.problems import Data, KeyPath, SetValue
from boardgen.reading.spelling import grouped
from boardgen.resources import is_shipped

Push = (
    Literal["shorter", "longer", "fairer", "less waiting", "easier", "harder"] | tuple[Literal["helps", "hinders"], str]
)
"""What a knob is for. The last kind concerns the track with that key."""

_SHORTEST = 10
_ON_ONE_SHEET = 120
"""On a longer track, the squares soon become too small for a pawn."""
_DICE = ((1, 2), (1, 3), (1, 4), (1, 6), (1, 8), (1, 10), (2, 6), (3, 6))
"""How many, and their faces, by rising throws."""


class Adjustment(NamedTuple):
    words: str
    edits: tuple[SetValue, ...]
    cost: float
    """How much of the game's character it takes. A new line costs about 1, and each square that is changed as much."""
    squares: tuple[int, ...] = ()


class Knob(NamedTuple):
    name: str
    """Knobs of one name exclude each other."""
    pushes: tuple[Push, ...]
    settings: Sequence[Adjustment]


def knobs(game: Game, seats: Seating) -> list[Knob]:
    tracks = [game.tracks[number] for number in sorted(set(seats))]
    found = [*_goal(game), *_fairness(game, seats), *_rival(game)]
    for track in tracks:
        for name, faster, settings in (
            *_size(game, track),
            *_pace(track),
            *_setbacks(game, track),
            *_stock(game, track),
        ):
            pushes: list[Push] = ["less waiting"] * (name in ("waits", "enter", "finish") and faster)
            pushes.append("shorter" if faster else "longer")
            pushes += ["easier" if faster else "harder"] * game.together
            pushes += ["fairer"] * (name in ("length", "dice") and not faster and len(tracks) == 1)
            if len(tracks) > 1:
                pushes.append(("helps" if faster else "hinders", track.key))
                settings = [
                    each._replace(words=msg("{change} for {who}", change=each.words, who=track.played_by or track.key))
                    for each in settings
                ]
            found.append(Knob(f"{track.key} {name}", tuple(pushes), settings))
    return [knob for knob in found if knob.settings]


_TrackKnob = tuple[str, bool, Sequence[Adjustment]]
"""A name, whether it makes the track's players faster, and its settings."""


def _edit(track: Track, *path: str | int, to: Data) -> SetValue:
    whole: KeyPath = ("tracks", track.key, *path) if track.key else path
    return SetValue(whole, to)


def _one(words: str, edit: SetValue, cost: float = 1) -> Adjustment:
    return Adjustment(words, (edit,), cost)


def _goal(game: Game) -> Iterator[Knob]:
    if (win := game.win) is None:
        return
    least = 1 + (
        next(each.start for each in game.counters if each.key == win.counter) if isinstance(win, Amount) else 0
    )
    most = min(limits.TURNS if isinstance(win, Laps) else limits.COUNTERS, 6 * win.count)

    def goal(count: int) -> Adjustment:
        words = (
            msg("{count:,} {count:lap|laps}", count=count)
            if isinstance(win, Laps)
            else msg("a goal of {count}", count=count)
        )
        edit = SetValue(("win",), f"{count} {'laps' if isinstance(win, Laps) else win.counter}")
        return _one(words, edit, 0.5 + abs(count / win.count - 1))

    yield Knob("goal", ("shorter",), [goal(count) for count in range(win.count - 1, least - 1, -1)])
    yield Knob("goal", ("longer", "fairer"), [goal(count) for count in range(win.count + 1, most + 1)])


def _fairness(game: Game, seats: Seating) -> Iterator[Knob]:
    if game.together or len(seats) < 2 or len(set(seats)) > 1:
        return
    if game.head_start:
        yield Knob("head start", ("fairer",), [_one(msg("no head start"), SetValue(("head_start",), None), 3)])
    if not game.finish_round:
        words = msg("the last round played to its end")
        yield Knob("round", ("fairer",), [_one(words, SetValue(("finish_round",), True), 1.2)])
    track = game.tracks[seats[0]]
    for order, name in ((range(len(seats)), "later"), (range(len(seats))[::-1], "earlier")):
        starts = []
        for most in range(1, min(track.length // 2, 30)):
            ahead = {
                seat: n for seat, rank in enumerate(order, 1) if (n := round(most * rank / (len(seats) - 1) + 1e-9))
            }
            words = listed(
                (
                    msg("{count:,} {count:square|squares} for player {seat}", count=n, seat=seat)
                    for seat, n in ahead.items()
                ),
                "and",
            )
            starts.append(
                _one(
                    msg("a head start of {squares}", squares=words),
                    SetValue(("head_start",), ahead),
                    1 + most / track.length,
                )
            )
        if not game.head_start:
            yield Knob("head start", (("helps", name),), starts)


def _rival(game: Game) -> Iterator[Knob]:
    if rival := game.rival:
        lengths: dict[Push, range] = {
            "easier": range(rival.length + 1, limits.RIVAL_SQUARES + 1),
            "harder": range(rival.length - 1, 0, -1),
        }
        for push, each in lengths.items():
            edits = [(n, SetValue(("rival", "length"), n)) for n in each]
            yield Knob("rival", (push,), [_one(_steps_for(rival.name, n), edit, 0.5) for n, edit in edits])


def _steps_for(rival: Text | None, count: int) -> str:
    if rival:
        return msg("{count:,} {count:step|steps} for {name}", count=count, name=rival)
    return msg("{count:,} {count:step|steps} for the rival", count=count)


def _target(track: Track, number: int, effects: Effects) -> int:
    return track.destination(effects.movement, number) if isinstance(effects.movement, GoTo) else number


def _size(game: Game, track: Track) -> Iterator[_TrackKnob]:
    pieces = [
        _one(
            msg("{count:,} {count:piece|pieces} each", count=n),
            _edit(track, "pieces_each", to=n),
            1 + abs(n / track.pieces_each - 1),
        )
        for n in range(1, (len(track.home) or limits.PIECES) + 1)
    ]
    yield "pieces", True, pieces[: track.pieces_each - 1][::-1]
    yield "pieces", False, pieces[track.pieces_each :] if track.pieces_each > 1 else []
    if not track.shared:
        route = game.route(track)
        ends = [end for path in track.paths for end in (path.fork + 1, path.join) if not track.path_of(end - 1)]
        least = max([_SHORTEST, *(n for n in ends if n < track.length), *filter(route.crossing, route.main_way)])
        most = min(limits.SQUARES // len(game.tracks), 5 * track.length + 40)
        yield "length", True, [_length(track, n) for n in range(track.length - 1, least - 1, -1)]
        yield "length", False, [_length(track, n) for n in range(track.length + 1, most + 1)]


def _length(track: Track, length: int) -> Adjustment:
    """What no longer fits is cleared. The finish keeps its name and picture, and what led there still does."""
    edits, cleared = [_edit(track, "length", to=length)], list[int]()
    for number, square in track.squares.items():
        targets = [_target(track, number, effects) for effects in (square.effects, *square.sent_by.values())]
        is_beyond = not track.path_of(number) and number >= length + track.ring
        is_beyond |= any(length < each <= track.length for each in (*targets, *square.sent_by))
        if is_beyond or (number == track.length and not track.ring):
            cleared.append(number)
    for key, entries in (("first_throw", track.first_throw), ("from_start", track.from_start)):
        if beyond := [throw for throw, each in entries.items() if _target(track, track.start, each) >= length]:
            edits.append(_edit(track, key, to=dict.fromkeys(map(str, beyond))))
    if late := [first for first in track.dice_from if first >= length]:
        edits.append(_edit(track, "dice_from", to=dict.fromkeys(late)))
    for key, squares in (("safe", track.safe), ("protected", track.protected)):
        if any(length <= number <= track.length for number in squares) and not track.ring:
            edits.append(_edit(track, key, to=grouped(number for number in squares if number < length)))
    edits += [_edit(track, "paths", path.key, "to", to=length) for path in track.paths if path.join == track.length]
    looks = {} if track.ring else _looks(track, track.length)
    edits += _clearing(track, [number for number in cleared if number != length or not looks])
    if looks:
        edits.append(_edit(track, "squares", length, to=looks | dict.fromkeys(_rules_of(track, length))))
    lost = tuple(number for number in cleared if number != track.length)
    own = [track.square(number).name or number for number in lost if _is_users(track.square(number))]
    cost = 1 + 2 * abs(log(length / track.length)) + len(lost) / 2 + len(own)
    cost += max(0, length - max(track.length, _ON_ONE_SHEET)) / 20
    words = msg("a track of {length} squares", length=length)
    if names := list(dict.fromkeys(map(str, own))):
        words = msg("{track}, without your squares {names}", track=words, names=joined(", ", names))
    return Adjustment(words, tuple(edits), cost, lost)


def _is_users(square: Square) -> bool:
    return square.where is not None and not is_shipped(Path(square.where.file))


def _looks(track: Track, number: int) -> dict[str, Data]:
    square = track.square(number)
    texts = {"name": square.name, "text": square.text, "story": square.story}
    looks: dict[str, Data] = {key: dict(t.versions).get("") or dict(t.versions) for key, t in texts.items() if t}
    looks |= {"icon": square.icon.name} if square.icon and square.icon.source != "user" else {}
    return looks | ({"color": square.color} if square.color else {})


def _rules_of(track: Track, number: int) -> list[str]:
    """The keys to clear, so that this square does nothing."""
    square, movements = track.square(number), {GoTo: "go_to", Move: "move", MoveAgain: "move_again", Trap: "trap"}
    keys = [key for key in ("sent_by", "passing", "stop") if getattr(square, key)]
    keys += [key for key in ("pay", "gain", "miss_turns", "roll_again", "if_alone") if getattr(square.effects, key)]
    return keys + [key for kind, key in movements.items() if isinstance(square.effects.movement, kind)]


def _clearing(track: Track, squares: Iterable[int]) -> list[SetValue]:
    numbers = sorted(squares)
    names = [*grouped(n for n in numbers if not track.path_of(n)), *(n for n in numbers if track.path_of(n))]
    return [_edit(track, "squares", ", ".join(map(str, names)), to=None)] if names else []


def _pace(track: Track) -> Iterator[_TrackKnob]:
    if track.finish in ("exact", "bounce") and not track.home:
        yield "finish", True, [_one(msg("no exact throw to finish"), _edit(track, "finish", to="reach"), 0.8)]
    if track.finish == "reach":
        yield "finish", False, [_one(msg("an exact throw to finish"), _edit(track, "finish", to="bounce"), 1)]
    if track.enter_on:
        tries = [_one(msg("three tries to set out"), _edit(track, "enter_tries", to=3), 0.8)] * (track.enter_tries == 1)
        yield "enter", True, [*tries, _one(msg("any throw to set out"), _edit(track, "enter_on", to=None), 2)]
    dice = track.dice
    if dice == Dice(dice.count, tuple(range(1, len(dice.faces) + 1))):
        mean = dice.count * total(dice.faces) / len(dice.faces)
        speeds = {(count, faces): count * (faces + 1) / 2 / mean for count, faces in _DICE}
        yield "dice", True, [_dice(track, *each, speeds[each]) for each in _DICE if speeds[each] > 1]
        yield "dice", False, [_dice(track, *each, speeds[each]) for each in reversed(_DICE) if speeds[each] < 1]


def _dice(track: Track, count: int, faces: int, speed: float) -> Adjustment:
    """Opening throws that can no longer come are dropped. A die that no family has costs more."""
    edits, dice = [_edit(track, "dice", to=f"{count}d{faces}")], Dice(count, tuple(range(1, faces + 1)))
    for key, entries in (("first_throw", track.first_throw), ("from_start", track.from_start)):
        possible = [shown for shown, _ in outcomes(dice, frozenset(entries))]
        if gone := [str(throw) for throw in entries if not any(map(throw.matches, possible))]:
            edits.append(_edit(track, key, to=dict.fromkeys(gone)))
    words = (
        msg("{count} dice", count=count)
        if count > 1
        else msg("one die")
        if faces == 6
        else msg("throws of 1 to {faces}", faces=faces)
    )
    return Adjustment(words, tuple(edits), len(edits) + abs(log(speed)) + (faces != 6))


def _setbacks(game: Game, track: Track) -> Iterator[_TrackKnob]:
    route = game.route(track)
    squares = {number: square.effects for number, square in track.squares.items() if not route.crossing(number)}

    def loss(number: int) -> int:
        movement = squares[number].movement
        if isinstance(movement, Move):
            return -movement.steps
        return 4 if movement == MoveAgain("backward") else -route.gap(number, _target(track, number, squares[number]))

    worst = sorted((number for number in squares if loss(number) > 0), key=loss, reverse=True)
    cleared = [sorted(worst[: count + 1]) for count in range(len(worst))]
    yield (
        "setbacks",
        True,
        [
            Adjustment(
                msg("no setback on {squares}", squares=listed(each, "and")),
                tuple(_clearing(track, each)),
                1 + len(each),
                tuple(each),
            )
            for each in cleared
        ],
    )
    yield "waits", True, [each for most in (3, 2, 1, 0) if (each := _shorter_waits(track, squares, most)).edits]


def _shorter_waits(track: Track, squares: dict[int, Effects], most: int) -> Adjustment:
    edits, changed = [], []
    for number, effects in squares.items():
        trap, change = effects.movement, dict[str, Data]()
        if effects.miss_turns > most:
            change["miss_turns"] = most or None
        if isinstance(trap, Trap) and (trap.turns or limits.TURNS) > most:
            change["trap"] = {"turns": most} | _ways_out(trap) if most else None
        if change:
            edits.append(_edit(track, "squares", as_written(number), to=change))
            changed.append(number)
    if most:
        words = msg(
            "a wait of at most {most:,} {most:turn|turns} on {squares}", most=most, squares=listed(changed, "and")
        )
    else:
        words = msg("no waiting on {squares}", squares=listed(changed, "and"))
    return Adjustment(words, tuple(edits), (3 - most + len(changed)) / 2 + 0.5, tuple(changed))


def _ways_out(trap: Trap) -> dict[str, Data]:
    """A variant's `trap` replaces the old one whole."""
    usual = Trap()
    kept: dict[str, Data] = {
        k: getattr(trap, k) for k in ("rescue", "rescuer", "rescued") if getattr(trap, k) != getattr(usual, k)
    }
    kept |= {"fee": f"{trap.fee.count} {trap.fee.counter}"} if trap.fee else {}
    return kept | ({"throw": list(map(str, trap.throws))} if trap.throws else {})


def _stock(game: Game, track: Track) -> Iterator[_TrackKnob]:
    if (hand := list(track.jokers)) and len(game.tracks) > 1:

        def jokers(values: list[int]) -> Adjustment:
            edit = _edit(track, "jokers", to=sorted(values) or None)
            return _one(
                msg("{count:,} {count:joker|jokers}", count=len(values)), edit, 0.8 + abs(len(values) / len(hand) - 1)
            )

        yield "jokers", False, [jokers(hand[:count]) for count in range(len(hand) - 1, -1, -1)]
        yield "jokers", True, [jokers(hand + hand[:count]) for count in range(1, len(hand) + 1)]
