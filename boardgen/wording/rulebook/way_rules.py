"""Where pawns go: each player's way over a shared board, and the side paths."""

from collections.abc import Iterator
from itertools import groupby

from boardgen.model.effects import GoTo
from boardgen.model.paths import SidePath
from boardgen.model.track import Meeting, Track
from boardgen.survey.happenings import Happening
from boardgen.wording import shared_squares
from boardgen.wording.rulebook.book import Rule
from boardgen.wording.words import Wording

_FINE_PRINT: tuple[Happening, ...] = ("choose_later", "back_on_path", "back_at_join", "way_closed")


def way_home(words: Wording, track: Track) -> Iterator[Rule]:
    if track.shared:
        shape = track.length, sorted(track.shared.squares), track.shared.ring, sorted(track.home)
        yield Rule(key="way", text=_way(words, track), gist=str(shape))
    if shared_squares.first_square(track) and not (track.enter_on or track.first_throw or track.from_start):
        yield Rule(key="setting_out", text=words.say("rules.turn.enter_any"))
    if track.home and track.pieces_each > 1:
        yield Rule(key="home", text=words.say("rules.way.home_squares", n=len(track.home)))
    if track.shared and not track.start and _needs_numbers(words, track):
        yield Rule(key="counting", text=words.say("rules.way.counting"), incidental=True)
    if not all(
        shared_squares.is_same_for_all(track, group.numbers) for group in words.groups(track) if group.in_play.acts
    ):
        yield Rule(key="own_specials", text=words.say("rules.way.own_specials"), incidental=True)


def _way(words: Wording, track: Track) -> str:
    assert track.shared
    squares = [number for number in words.game.route(track).between if number not in track.home]
    stretches = [(shared, len(list(run))) for shared, run in groupby(squares, track.shared.squares.__contains__)]
    if track.shared.ring and not track.start and [shared for shared, _ in stretches] in ([True], [True, False]):
        return words.say("rules.way.ring", lane=len(stretches) > 1)
    told = [words.say("rules.way.shared" if shared else "rules.way.own", n=n) for shared, n in stretches]
    return words.say("rules.way.stretches", stretches=told)


def _needs_numbers(words: Wording, track: Track) -> bool:
    """Whether any rule of a shared board has to name a square by its number."""
    assert track.shared
    penalties = (track.meet.they, track.meet.mover) if isinstance(track.meet, Meeting) else ()
    movements = [each.movement for each in (*words.game.all_effects(track), *penalties) if each]
    return bool(
        track.dice_from
        or any(
            isinstance(each, GoTo) and each.target not in ("start", shared_squares.first_square(track), track.length)
            for each in movements
        )
        or any(square.passing or square.sent_by for square in track.squares.values())
        or not all(shared_squares.is_found_by_name(track, group.numbers) for group in words.groups(track))
        or any(
            shared_squares.by_landmarks(words, track, each & track.shared.squares)[1]
            for each in (track.safe, track.protected)
        )
    )


def side_paths(words: Wording, track: Track) -> Iterator[Rule]:
    """A path that nobody can turn into is told too, since a square may send a pawn there."""
    for path in track.paths:
        told = [_turning_off(words, track, path), *_leading_on(words, track, path)]
        yield Rule(
            key=f"path.{path.key}",
            label=words.path_name(track, path.key),
            text=" ".join(filter(None, told)),
            gist=str((path.fork, path.join, len(path.squares), path.take)),
            icon=path.icon or "compass",
            where=path.where,
        )
    fine_print = [words.say(f"rules.paths.{what}") for what in _FINE_PRINT if words.can_happen(track, what)]
    if track.dice_from and words.can_happen(track, "throws_from", *(n for path in track.paths for n in path.squares)):
        fine_print += [words.say("rules.paths.dice")] if track.paths else []
    if fine_print:
        yield Rule(key="paths", text=" ".join(fine_print), incidental=True, gist="paths")


def _place(words: Wording, track: Track, number: int) -> str:
    if number == track.start and not (track.ring and number):
        return words.say("rules.paths.start")
    return words.say("rules.paths.square", n=words.square(track, number))


def _turning_off(words: Wording, track: Track, path: SidePath) -> str:
    if not words.can_happen(track, "takes_path", path.key):
        return ""
    fork = _place(words, track, path.fork)
    compulsory = [each for each in track.paths if each.fork == path.fork and each.take == "by_landing"]
    if path.take == "by_choice":
        return words.say("rules.paths.by_choice", fork=fork, passing=bool(compulsory))
    others = [
        words.say("grammar.quote", words=words.path_name(track, each.key)) for each in compulsory if each is not path
    ]
    return words.say("rules.paths.by_landing", fork=fork, others=others)


def _leading_on(words: Wording, track: Track, path: SidePath) -> Iterator[str]:
    yield words.say("rules.paths.leads", n=len(path.squares), join=_place(words, track, path.join))
    straight = [square for square, _ in track.straight_on(path.fork)]
    if path.join in straight and (saved := straight.index(path.join) - len(path.squares)):
        yield words.say("rules.paths.compared", n=abs(saved), shorter=saved > 0)
