"""Faults as findings: each told once, in a parent's words, with its line, a way to mend it and a witness."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from boardgen.analysis.odds.tally import seat_names
from boardgen.analysis.phrasing import counted, how_often, listed, player_counts, squares_named
from boardgen.analysis.proofs.listing import turn_never_ends
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.verdicts import Fault
from boardgen.bots.script import write_script
from boardgen.engine.actions import Roll
from boardgen.engine.course import Course
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.table import Piece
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
            origin = f"square {match.piece.square}" if match.piece.square else "the start"
            joker = f" and a joker of {match.joker}" if match.joker else ""
            last_throw = (
                f"a throw of {action.faces[0] if len(action.faces) == 1 else total(action.faces)}{joker} from {origin}"
            )
        match.apply(action)
    return match, last_throw


def _endless(game: Game, match: Match, last_throw: str, fault: Fault) -> Finding:
    track, count = match.mover.course.track, len(fault.squares)
    going = {1: "keeps coming back to", 2: "goes to and fro between"}.get(count, "goes round and round")
    often = (
        f" With {player_counts([len(fault.seats)])} it happens in {how_often(fault.chance)}." if fault.chance else ""
    )
    change = f"change what {'that square' if count == 1 else 'one of these squares'} does."
    once = f"Write `chain: once`{_under(track)}, so that a piece stays on the first square that it reaches twice"
    return Finding(
        code="endless-move",
        message=f"A move can go on for ever. {f'After {last_throw}, a' if last_throw else 'A'} piece {going} "
        f"{squares_named(track, fault.squares)} and never comes to rest.{often}",
        suggestion=f"{once}, or {change}" if track.chain == "always" else change.capitalize(),
        fix=setting(game, track, "chain", to="once") if track.chain == "always" else None,
        where=line_of(game, track, *fault.squares, "chain", "finish", "dice", "length"),
    )


def _under(track: Track) -> str:
    return f" under `{track.key}`" if track.key else ""


def _where_they_are(pieces: Sequence[Piece]) -> str:
    courses = dict.fromkeys(piece.course for piece in pieces)
    return " and ".join(squares_named(c.track, sorted({p.square for p in pieces if p.course is c})) for c in courses)


def _deadlock(rules: Rules, match: Match, fault: Fault, proofs: Proofs | None, who: str) -> Finding:
    game, pieces = rules.game, [piece for seat in match.seats for piece in seat.pieces]
    pieces = [piece for piece in pieces if not piece.course.is_off(piece)]
    free = [piece for piece in pieces if not piece.held]
    first = min(free or pieces, key=lambda piece: piece.course.route.progress[piece.square])
    track = first.course.track
    several = "" if who == player_counts([len(fault.seats)]) else f" with {player_counts([len(fault.seats)])}"
    often = f" It happens in {how_often(fault.chance)}{several}." if fault.chance else ""
    if not free and match.ending:
        mixed = len(set(fault.seats)) > 1
        traps = _where_they_are(pieces) if mixed else squares_named(track, fault.squares)
        return Finding(
            code="deadlock",
            message=f"With {who} the game can get stuck: every piece can be held on {traps}, with nobody left to "
            f"come to the rescue.{often}",
            suggestion="Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such "
            "as `trap: {turns: 3}`.",
            fix=Fix(game.file, (SetValue(("stalemate",), "release"),)),
            where=line_of(game, track, *(n for n in fault.squares if n in first.course.traps), "stalemate"),
        )
    if turn_never_ends(rules, match.state()):
        track, square = match.mover.course.track, match.piece.square
        return Finding(
            code="deadlock",
            message=f"With {who} the game can get stuck: with pieces on {_where_they_are(pieces)}, the one on "
            f"{squares_named(track, [square])} earns another throw every time, and its turn never ends.{often}",
            suggestion="Let some throw end the turn there: take away a `roll_again`, or use dice with more faces.",
            where=line_of(game, track, "throws", square, "dice_from", "dice", "meet"),
        )
    if proofs and isinstance(game.win, Amount) and len(proofs.doomed) == len(proofs.reach.played):
        return Finding(
            code="deadlock",
            message=f"With {who} the game can get stuck: so many counters can be paid away that nobody can ever have "
            f"enough for `win: {game.win.count} {game.win.counter}`.{often}",
            suggestion="Add a square with `gain` that pieces can always reach, so that counters come back into play.",
            where=line_of(game, track, *(n for n, each in track.squares.items() if each.effects.pay), "win"),
        )
    culprits = _movers_ahead(first.course, first.square)
    overshoots = _can_overshoot(first.course, first.square)
    if overshoots:
        has_one = any(total(faces) == 1 for faces in first.course.throws(first.square))
        one_die = f", or let pieces throw one ordinary die there: `dice_from: {{{first.square}: 1d6}}`"
        mend = (
            f"{_reach(track)}{one_die * (not has_one and track.pieces_each == 1 and not track.path_of(first.square))}."
        )
        where = line_of(game, track, "finish", "dice", *culprits, "length")
    else:
        mend = f"Give pieces a way on from there: change {_suspects(track, culprits)}."
        where = line_of(game, track, *culprits, "win", "meet", "dice", "length")
    return Finding(
        code="deadlock",
        message=f"With {who} the game can get stuck: with pieces on {_where_they_are(pieces)}, no throws can "
        f"ever lead to a win.{often}",
        suggestion=mend,
        fix=setting(game, track, "finish", to="reach") if overshoots else None,
        where=where,
    )


def _unwinnable(rules: Rules, fault: Fault, proofs: Proofs | None, who: str) -> Finding:
    why, mend, parts = _obstacle(rules, fault.seats, proofs)
    game, track = rules.game, rules.game.tracks[fault.seats[0]]
    return Finding(
        code="unwinnable",
        message=f"With {who} nobody can ever win: {why}.",
        suggestion=mend,
        fix=setting(game, track, "finish", to="reach") if parts[0] == "finish" else None,
        where=line_of(game, track, *parts),
    )


def _obstacle(rules: Rules, seats: Sequence[int], proofs: Proofs | None) -> tuple[str, str, Sequence[str | int]]:
    """Why nobody wins, how to mend that, and the keys and squares to look at."""
    game, course = rules.game, rules.courses[seats[0]]
    track, why = course.track, "no piece can get to the finish"
    if isinstance(game.win, Amount):
        why = f"no player can gain enough for `win: {game.win.count} {game.win.counter}`"
        return why, "Add squares with `gain` that pieces can reach, or change the number in `win`.", ["win", "counters"]
    if game.badges and track.ring:
        return (
            "nobody can reach a question of every topic",
            "Give each topic a square that the dice can reach.",
            ["win"],
        )
    if game.win or not proofs or not proofs.nobody_wins(seats):
        why = f"no piece can finish {counted(game.win.count, 'lap')}" if game.win else why
        movers = [number for number, square in track.squares.items() if square.effects.movement]
        mend = f"Something always holds the pieces back: change {_suspects(track, movers)}."
        return why, mend, [*movers, "meet", "dice", "win", "length"]
    reached = (node.pawn.square for node in proofs.reach.played if node.track == seats[0])
    furthest = max(reached, key=course.route.progress.__getitem__)
    if ahead := _movers_ahead(course, furthest):
        mend = f"Change {'that square' if len(ahead) == 1 else 'one of those squares'}, or use other dice."
        return f"{why}, since none gets past {squares_named(track, ahead)}", mend, [*ahead, "dice"]
    if _can_overshoot(course, furthest):
        return f"{why}, since the dice never give the exact number", f"{_reach(track)}.", ["finish", "dice", "length"]
    why += f", since none gets beyond {f'square {furthest}' if furthest else 'the start'}"
    return why, "Use dice that can move a piece on from there.", ["dice_from", "dice", "enter_on", "from_start"]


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
    return listed([*named, "the dice"], "or")


def _reach(track: Track) -> str:
    return f"Write `finish: reach`{_under(track)}, so that passing the last square wins too"
