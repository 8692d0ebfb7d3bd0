"""Faults as findings: each told once, in a parent's words, with its line, a way to mend it and a witness."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen.analysis.faults import Fault
from boardgen.analysis.phrasing import how_often, player_counts, squares_named
from boardgen.analysis.proofs import Proofs
from boardgen.analysis.tally import seat_names
from boardgen.engine.events import Event, Threw, Walked
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.script import write_script
from boardgen.game.effects import Amount
from boardgen.game.model import Game, Track
from boardgen.problems import Finding, Where


def line_of(game: Game, track: Track, *keys: str) -> Where:
    """The line of the first of these keys that the file gives."""
    given = (track.lines.get(key) or game.lines.get(key) for key in keys)
    return next((where for where in given if where), Where(game.file, 1))


def line_of_square(game: Game, track: Track, number: int) -> Where:
    square = track.square(number)
    return square.effects.where or square.where or line_of(game, track, "finish", "length")


def tell_faults(rules: Rules, faults: Sequence[Fault], proofs: Proofs | None) -> list[Finding]:
    same: dict[tuple[str, tuple[int, ...]], list[Fault]] = {}
    for fault in faults:
        same.setdefault((fault.code, fault.squares if fault.code == "endless-move" else ()), []).append(fault)
    findings = []
    for group in same.values():
        fault = min(group, key=lambda each: (each.actions is None, len(each.seats)))
        match, events = _replay(rules, fault)
        who = player_counts(len(each.seats) for each in group)
        if fault.code == "endless-move":
            finding = _endless(rules.game, match, events, fault)
        elif fault.code == "deadlock":
            finding = _deadlock(rules, match, fault, who)
        else:
            finding = _unwinnable(rules, fault, proofs, who)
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


def _replay(rules: Rules, fault: Fault) -> tuple[Match, list[Event]]:
    events: list[Event] = []
    match = Match(rules, rules.start(fault.seats), events)
    for action in fault.actions or ():
        match.apply(action)
    return match, events


def _endless(game: Game, match: Match, events: list[Event], fault: Fault) -> Finding:
    track = match.mover.course.track
    last = max((at for at, event in enumerate(events) if isinstance(event, Threw)), default=0)
    how = ""
    match events[last : last + 3]:
        case [Threw(), Walked(origin=origin, steps=steps), *_] | [Threw(), _, Walked(origin=origin, steps=steps)]:
            how = f"From {f'square {origin}' if origin else 'the start'}, after a throw of {abs(steps)}, a"
    squares = squares_named(track, fault.squares)
    going = (
        f"is sent back to {squares} again and again"
        if len(fault.squares) == 1
        else f"goes to and fro between {squares}"
    )
    often = (
        f" With {player_counts([len(fault.seats)])} it happens in {how_often(fault.chance)}." if fault.chance else ""
    )
    return Finding(
        code="endless-move",
        message=f"A move can go on for ever. {how or 'A'} piece {going} and never comes to rest.{often}",
        suggestion="Write `chain: once`, so that a piece stays on the first square that it reaches twice, or change "
        + ("what that square does." if len(fault.squares) == 1 else "what one of these squares does."),
        where=line_of_square(game, track, fault.squares[0]) if fault.squares else line_of(game, track, "chain"),
    )


def _deadlock(rules: Rules, match: Match, fault: Fault, who: str) -> Finding:
    game = rules.game
    free = [player for player in match.players if not player.held and fault.actions is not None]
    track = (free or match.players)[0].course.track
    several = "" if who == player_counts([len(fault.seats)]) else f" with {player_counts([len(fault.seats)])}"
    often = f" It happens in {how_often(fault.chance)}{several}." if fault.chance else ""
    if not free:
        return Finding(
            code="deadlock",
            message=f"With {who} the game can get stuck: every piece can be held on "
            f"{squares_named(track, fault.squares)}, with nobody left to come to the rescue.{often}",
            suggestion="Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such "
            "as `trap: {turns: 3}`.",
            where=line_of_square(game, track, fault.squares[0]),
        )
    stranded = sorted({player.square for player in free})
    by_finish = track.finish in ("exact", "bounce") and stranded[0] >= track.length - sum(_highest(match, stranded[0]))
    return Finding(
        code="deadlock",
        message=f"With {who} the game can get stuck: from {squares_named(track, stranded)} no throws can ever lead to "
        f"a win, and every piece can end up stranded{' or held' * (len(free) < len(match.players))}.{often}",
        suggestion="Write `finish: reach`, so that passing the last square wins too, or use dice that can throw a 1."
        if by_finish
        else f"Give pieces a way on from there: change {'`meet`, ' * (track.meet != 'share')}a square ahead or the dice.",
        where=line_of(game, track, "finish") if by_finish else line_of_square(game, track, stranded[0]),
    )


def _highest(match: Match, square: int) -> tuple[int, ...]:
    return match.mover.course.throws[min(square, match.mover.course.track.length)].actions[-1].faces


def _unwinnable(rules: Rules, fault: Fault, proofs: Proofs | None, who: str) -> Finding:
    game, track = rules.game, rules.game.tracks[fault.seats[0]]
    if isinstance(game.win, Amount):
        return Finding(
            code="unwinnable",
            message=f"With {who} nobody can ever win: no player can come to hold {game.win.count} of "
            f"`{game.win.counter}`.",
            suggestion="Add squares with `gain` that pieces can reach, or lower the number in `win`.",
            where=line_of(game, track, "win"),
        )
    furthest = max(node.square for node in proofs.reaches[fault.seats[0]].nodes) if proofs else track.length
    ahead = [n for n in range(furthest, track.length) if track.square(n).effects.movement]
    if ahead:
        mend, where = "Change the squares that hold pieces back there.", line_of_square(game, track, ahead[0])
    else:
        mend = "Check that the dice can get there: `finish: reach` lets a piece win by passing the last square."
        where = line_of(game, track, "finish", "dice", "length")
    beyond = f", and none ever rests beyond square {furthest}" if proofs else ""
    return Finding(
        code="unwinnable",
        message=f"With {who} nobody can ever win: no piece can get to the finish{beyond}.",
        suggestion=mend,
        where=where,
    )
