"""Faults as findings: each told once, in a parent's words, with its line, a way to mend it and a witness."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from boardgen.analysis.odds.tally import seat_names
from boardgen.analysis.phrasing import how_often, player_counts, squares_named
from boardgen.analysis.proofs.listing import turn_never_ends
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.verdicts import Fault
from boardgen.bots.script import write_script
from boardgen.engine.actions import Roll
from boardgen.engine.course import Course
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.table import Piece
from boardgen.messages import capitalised, joined, listed, msg, sentences
from boardgen.model.dice import total
from boardgen.model.effects import Amount
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.problems import Data, Finding, Fix, SetValue, Where
from boardgen.resources import is_shipped


def best_line(game: Game, places: Iterable[Where | None]) -> Where:
    """The first of these places in the user's own files. A shipped game is no place to mend a variant of it."""
    given = [where for where in places if where]
    own = [where for where in given if where.file == game.file]
    own += [where for where in given if not is_shipped(Path(where.file))]
    return own[0] if own else game.lines.get("extends") or Where(game.file, 1)


def _places(game: Game, track: Track, *parts: str | int) -> Iterator[Where | None]:
    for part in parts:
        if isinstance(part, str):
            yield track.lines.get(part) or game.lines.get(part)
        else:
            yield track.square(part).effects.where or track.square(part).where


def line_of(game: Game, track: Track, *parts: str | int) -> Where:
    """The line to look at for these keys and squares, the likeliest first."""
    return best_line(game, _places(game, track, *parts))


def setting(game: Game, track: Track, *path: str | int, to: Data) -> Fix:
    """The edit to the user's file that gives one track this value."""
    return Fix(game.file, (SetValue(("tracks", track.key, *path) if track.key else path, to),))


def tell_faults(
    rules: Rules, faults: Sequence[Fault], proofs: Callable[[tuple[int, ...]], Proofs | None]
) -> list[Finding]:
    same: dict[tuple[str, tuple[int, ...]], list[Fault]] = {}
    for fault in faults:
        same.setdefault((fault.code, fault.squares if fault.code == "endless-move" else ()), []).append(fault)
    findings = []
    for group in same.values():
        fault = min(group, key=lambda each: (each.actions is None, len(each.seats)))
        match, last_throw = _replay(rules, fault)
        who = player_counts(len(each.seats) for each in group)
        if fault.code == "endless-move":
            finding = _endless(rules.game, match, last_throw, fault)
        elif fault.code == "deadlock":
            finding = _deadlock(rules, match, fault, proofs(fault.seats), who)
            finding = replace(finding, message=sentences(finding.message, _how_often_stuck(fault, who)))
        else:
            finding = _unwinnable(rules, fault, proofs(fault.seats), who)
        findings.append(
            replace(
                finding,
                squares=fault.squares or None,
                players=len(fault.seats),
                seats=seat_names(rules, fault.seats),
                rolls=None if fault.actions is None else write_script(fault.actions),
                chance=fault.chance,
                proved=True,
            )
        )
    return findings


def _replay(rules: Rules, fault: Fault) -> tuple[Match, str]:
    """Where the witness leads, and its last throw in words."""
    match, last_throw = Match(rules, rules.start(fault.seats)), ""
    for action in fault.actions or ():
        if isinstance(action, Roll):
            origin = _square_or_start(match.piece.square)
            throw = action.faces[0] if len(action.faces) == 1 else total(action.faces)
            if match.joker:
                last_throw = msg(
                    "a throw of {throw} and a joker of {joker} from {origin}",
                    throw=throw,
                    joker=match.joker,
                    origin=origin,
                )
            else:
                last_throw = msg("a throw of {throw} from {origin}", throw=throw, origin=origin)
        match.apply(action)
    return match, last_throw


def _square_or_start(square: int) -> str:
    return msg("square {square}", square=square) if square else msg("the start")


def _endless(game: Game, match: Match, last_throw: str, fault: Fault) -> Finding:
    track, count = match.mover.course.track, len(fault.squares)
    squares = squares_named(track, fault.squares)
    going = {
        1: msg("a piece keeps coming back to {squares} and never comes to rest", squares=squares),
        2: msg("a piece goes to and fro between {squares} and never comes to rest", squares=squares),
    }.get(count, msg("a piece goes round and round {squares} and never comes to rest", squares=squares))
    told = msg("After {throw}, {going}.", throw=last_throw, going=going) if last_throw else capitalised(going) + "."
    often = (
        msg("With {who} it happens in {games}.", who=player_counts([len(fault.seats)]), games=how_often(fault.chance))
        if fault.chance
        else None
    )
    change = msg("change what that square does") if count == 1 else msg("change what one of these squares does")
    once = msg(
        "Write {line}, so that a piece stays on the first square that it reaches twice, or {change}.",
        line=_line(track, "chain: once"),
        change=change,
    )
    return Finding(
        code="endless-move",
        message=sentences(msg("A move can go on for ever."), told, often),
        suggestion=once if track.chain == "always" else capitalised(change) + ".",
        fix=setting(game, track, "chain", to="once") if track.chain == "always" else None,
        where=line_of(game, track, *fault.squares, "chain", "finish", "dice", "length"),
    )


def _line(track: Track, line: str) -> str:
    """A line to write, and for one of several tracks, where."""
    return msg("{lines} under `{key}`", lines=f"`{line}`", key=track.key) if track.key else f"`{line}`"


def _where_they_are(pieces: Sequence[Piece]) -> str:
    courses = dict.fromkeys(piece.course for piece in pieces)
    places = (squares_named(c.track, sorted({p.square for p in pieces if p.course is c})) for c in courses)
    return joined(msg(" and "), places)


def _deadlock(rules: Rules, match: Match, fault: Fault, proofs: Proofs | None, who: str) -> Finding:
    game, pieces = rules.game, [piece for seat in match.seats for piece in seat.pieces]
    pieces = [piece for piece in pieces if not piece.course.is_off(piece)]
    free = [piece for piece in pieces if not piece.held]
    first = min(free or pieces, key=lambda piece: piece.course.route.progress[piece.square])
    track = first.course.track
    if not free and match.ending:
        mixed = len(set(fault.seats)) > 1
        traps = _where_they_are(pieces) if mixed else squares_named(track, fault.squares)
        return Finding(
            code="deadlock",
            message=msg(
                "With {who} the game can get stuck: every piece can be held on {squares}, with nobody left to come "
                "to the rescue.",
                who=who,
                squares=traps,
            ),
            suggestion=msg(
                "Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such as "
                "`trap: {{turns: 3}}`."
            ),
            fix=Fix(game.file, (SetValue(("stalemate",), "release"),)),
            where=line_of(game, track, *(n for n in fault.squares if n in first.course.traps), "stalemate"),
        )
    if turn_never_ends(rules, match.state()):
        track, square = match.mover.course.track, match.piece.square
        return Finding(
            code="deadlock",
            message=msg(
                "With {who} the game can get stuck: with pieces on {squares}, the one on {square} earns another "
                "throw every time, and its turn never ends.",
                who=who,
                squares=_where_they_are(pieces),
                square=squares_named(track, [square]),
            ),
            suggestion=msg("Let some throw end the turn there: take away a `roll_again`, or use dice with more faces."),
            where=line_of(game, track, "throws", square, "dice_from", "dice", "meet"),
        )
    if proofs and isinstance(game.win, Amount) and len(proofs.doomed) == len(proofs.reach.played):
        return Finding(
            code="deadlock",
            message=msg(
                "With {who} the game can get stuck: so many counters can be paid away that nobody can ever have "
                "enough for `win: {count} {counter}`.",
                who=who,
                count=game.win.count,
                counter=game.win.counter,
            ),
            suggestion=msg(
                "Add a square with `gain` that pieces can always reach, so that counters come back into play."
            ),
            where=line_of(game, track, *(n for n, each in track.squares.items() if each.effects.pay), "win"),
        )
    culprits = _movers_ahead(first.course, first.square)
    overshoots = _can_overshoot(first.course, first.square)
    if overshoots:
        has_one = any(total(faces) == 1 for faces in first.course.throws(first.square))
        mend = _reach(track)
        if not has_one and track.pieces_each == 1 and not track.path_of(first.square):
            mend = msg(
                "Write {line}, so that passing the last square wins too, or let pieces throw one ordinary die there: "
                "`dice_from: {{{square}: 1d6}}`.",
                line=_line(track, "finish: reach"),
                square=first.square,
            )
        where = line_of(game, track, "finish", "dice", *culprits, "length")
    else:
        mend = msg("Give pieces a way on from there: change {suspects}.", suspects=_suspects(track, culprits))
        where = line_of(game, track, *culprits, "win", "meet", "dice", "length")
    return Finding(
        code="deadlock",
        message=msg(
            "With {who} the game can get stuck: with pieces on {squares}, no throws can ever lead to a win.",
            who=who,
            squares=_where_they_are(pieces),
        ),
        suggestion=mend,
        fix=setting(game, track, "finish", to="reach") if overshoots else None,
        where=where,
    )


def _how_often_stuck(fault: Fault, who: str) -> str | None:
    if not fault.chance:
        return None
    games, players = how_often(fault.chance), player_counts([len(fault.seats)])
    if who == players:
        return msg("It happens in {games}.", games=games)
    return msg("It happens in {games} with {who}.", games=games, who=players)


def _unwinnable(rules: Rules, fault: Fault, proofs: Proofs | None, who: str) -> Finding:
    why, mend, parts = _obstacle(rules, fault.seats, proofs)
    game, track = rules.game, rules.game.tracks[fault.seats[0]]
    return Finding(
        code="unwinnable",
        message=msg("With {who} nobody can ever win: {why}.", who=who, why=why),
        suggestion=mend,
        fix=setting(game, track, "finish", to="reach") if parts[0] == "finish" else None,
        where=line_of(game, track, *parts),
    )


def _obstacle(rules: Rules, seats: Sequence[int], proofs: Proofs | None) -> tuple[str, str, Sequence[str | int]]:
    """Why nobody wins, how to mend that, and the keys and squares to look at."""
    game, course = rules.game, rules.courses[seats[0]]
    track, why = course.track, msg("no piece can get to the finish")
    if isinstance(game.win, Amount):
        why = msg(
            "no player can gain enough for `win: {count} {counter}`", count=game.win.count, counter=game.win.counter
        )
        return (
            why,
            msg("Add squares with `gain` that pieces can reach, or change the number in `win`."),
            ["win", "counters"],
        )
    if game.badges and track.ring:
        return (
            msg("nobody can reach a question of every topic"),
            msg("Give each topic a square that the dice can reach."),
            ["win"],
        )
    if game.win or not proofs or not proofs.nobody_wins(seats):
        why = msg("no piece can finish {count:,} {count:lap|laps}", count=game.win.count) if game.win else why
        movers = [number for number, square in track.squares.items() if square.effects.movement]
        mend = msg("Something always holds the pieces back: change {suspects}.", suspects=_suspects(track, movers))
        return why, mend, [*movers, "meet", "dice", "win", "length"]
    reached = (node.pawn.square for node in proofs.reach.played if node.track == seats[0])
    furthest = max(reached, key=course.route.progress.__getitem__)
    if ahead := _movers_ahead(course, furthest):
        mend = msg("Change {count:that square|one of those squares}, or use other dice.", count=len(ahead))
        return (
            msg("{why}, since none gets past {squares}", why=why, squares=squares_named(track, ahead)),
            mend,
            [*ahead, "dice"],
        )
    if _can_overshoot(course, furthest):
        return (
            msg("{why}, since the dice never give the exact number", why=why),
            _reach(track),
            ["finish", "dice", "length"],
        )
    why = msg("{why}, since none gets beyond {square}", why=why, square=_square_or_start(furthest))
    return why, msg("Use dice that can move a piece on from there."), ["dice_from", "dice", "enter_on", "from_start"]


def _longest_throw(course: Course, square: int) -> int:
    return course.track.length if course.track.words else total(course.throws(square)[-1])


def _can_overshoot(course: Course, square: int) -> bool:
    track = course.track
    furthest = course.route.progress[square] + _longest_throw(course, square)
    return track.finish in ("exact", "bounce") and furthest > track.length


def _movers_ahead(course: Course, square: int) -> list[int]:
    """The squares within a throw that move or hold a piece."""
    within, gap = range(_longest_throw(course, square) + 1), course.route.gap
    return [n for n, each in course.track.squares.items() if gap(square, n) in within and each.effects.movement]


def _suspects(track: Track, squares: Sequence[int]) -> str:
    named = [squares_named(track, squares)] * bool(squares) + ["`meet`"] * (track.meet != "share")
    named += [f"`{key}`" for key in ("own_pieces", "blockade", "protected", "paths") if key in track.lines]
    return listed([*named, msg("the dice")])


def _reach(track: Track) -> str:
    return msg("Write {line}, so that passing the last square wins too.", line=_line(track, "finish: reach"))
