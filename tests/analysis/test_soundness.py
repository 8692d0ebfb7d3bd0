"""The checker against a plain listing of every position, on tiny random games."""

from collections import defaultdict
from dataclasses import dataclass, replace

import pytest
from immutabledict import immutabledict

from boardgen import GameError, check
from boardgen.analysis.checker import quick_check
from boardgen.analysis.proofs.verdicts import judge_sample
from boardgen.analysis.seatings import all_seatings
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.bots.autoplay import play
from boardgen.engine.events import Acted
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.script import read_script
from boardgen.model.effects import Effects
from boardgen.model.track import Square
from boardgen.survey.trials import Node
from support.playing import game
from support.tiny_games import tiny_game


class Listing:
    def __init__(self, rules, seats, most=1000):
        self.states, self.acted, came_from = [rules.start(seats)], set(), defaultdict(list)
        for state in self.states:
            if len(self.states) > most or len(state.turn.decided) > 8:
                raise OverflowError
            for action in Match(rules, state).options().actions:
                (match := Match(rules, state, log := [])).apply(action)
                self.acted |= {(seats[state.seat], e.square) for e in log if isinstance(e, Acted) and e.how != "throw"}
                if (after := match.state()) not in came_from:
                    self.states.append(after)
                came_from[after].append(state)
        endings = {state.ending for state in self.states if state.ending}
        self.alive = {state for state in self.states if state.ending and state.ending.kind != "held"}
        for state in (queue := list(self.alive)):
            queue += (news := set(came_from[state]) - self.alive)
            self.alive |= news
        self.holds = {
            "moves-end": not any(ending.kind == "endless" for ending in endings),
            "winnable": any(ending.kind == "win" for ending in endings),
            "no-deadlock": self.alive.issuperset(self.states),
        }
        self.errors = set() if self.holds["moves-end"] else {"endless-move"}
        if not (self.holds["winnable"] and self.holds["no-deadlock"]):
            self.errors.add("deadlock" if self.holds["winnable"] else "unwinnable")


def disagreements(tiny):
    rules = Rules(tiny)
    truth = {seats: Listing(rules, seats) for seats in all_seatings(tiny)}
    study, report = Study(tiny, Settings(depth="quick")), quick_check(tiny)
    for seats, listing in truth.items():
        for verdict in judge_sample(rules, seats, study.proofs(seats), study.sample(seats), ()).verdicts:
            if verdict.proved and verdict.holds != listing.holds[verdict.claim]:
                yield f"falsely proved: {verdict.claim} {verdict.holds}"
    told = {finding.code for finding in report.findings if finding.severity == "error"}
    real = set().union(*(listing.errors for listing in truth.values()))
    yield from (f"{'missed' if code in real else 'false alarm'}: {code}" for code in told ^ real)
    for finding in report.findings:
        keys = [track.key for track in tiny.tracks]
        seats = tuple(map(keys.index, finding.seats)) if finding.seats else (0,) * (finding.players or 0)
        if finding.code == "unreachable" and len(keys) == 1:
            if any((0, square) in listing.acted for square in finding.squares for listing in truth.values()):
                yield "false alarm: unreachable"
        elif finding.code in ("endless-move", "deadlock", "instant-win") and (
            finding.rolls is None
            or not shows(finding, play(rules, rules.start(seats), read_script(finding.rolls)), truth.get(seats))
        ):
            yield f"bad witness: {finding.code}"


def shows(finding, played, listing):
    ending = played.state.ending
    if played.unused:
        return False
    if finding.code == "deadlock":
        return played.state not in listing.alive and {node.pawn.square for node in Node.all_in(played.state)} & {
            *finding.squares
        }
    return ending and (ending.winners == (0,) if finding.code == "instant-win" else ending.squares == finding.squares)


@pytest.mark.parametrize("seed", range(20))
def test_a_build_tells_exactly_the_faults_that_there_are(seed):
    while True:
        try:
            assert not list(disagreements(game(tiny_game(seed))))
            return
        except (GameError, OverflowError):
            seed += 1000


def test_a_rule_that_the_proofs_do_not_know_leaves_the_verdicts_sampled():
    @dataclass(frozen=True, kw_only=True)
    class WithTheft(Effects):
        steal: int = 0

    def proved(effects):
        plain = game("{length: 60, players: 4}")
        track = replace(plain.tracks[0], squares=immutabledict({3: Square(effects=effects)}))
        return [each.proved for each in check(replace(plain, tracks=(track,))).verdicts if each.claim == "no-deadlock"]

    assert proved(Effects(miss_turns=1)) == [True]
    assert proved(WithTheft(steal=1)) == [False]
