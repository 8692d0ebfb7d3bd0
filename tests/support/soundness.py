"""The checker against a plain listing of every position.

For a long hunt, from the folder `tests`: python -m support.soundness FIRST_SEED LAST_SEED
"""

import faulthandler
import sys
from collections import Counter, defaultdict
from functools import partial

import numpy as np

from boardgen import GameError
from boardgen.analysis.checker import quick_check
from boardgen.analysis.proofs.verdicts import judge_sample
from boardgen.analysis.seatings import all_seatings
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.bots.autoplay import play
from boardgen.bots.script import read_script
from boardgen.engine.events import Acted
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.survey.trials import Node
from support.playing import game
from support.tiny_games import tiny_game, tiny_game_for_the_young, tiny_game_with_choices

KINDS = (tiny_game, tiny_game_with_choices, tiny_game_for_the_young)


class Listing:
    def __init__(self, rules, seats, most=1000):
        self.states, self.acted, came_from = [rules.start(seats)], set(), defaultdict(list)
        self.moves, came_from[self.states[0]] = {}, []
        for state in self.states:
            self.moves[state] = []
            if len(self.states) > most or len(state.turn.decided) > 8:
                raise OverflowError
            for action in Match(rules, state).options().actions:
                (match := Match(rules, state, log := [])).apply(action)
                self.acted |= {(seats[state.seat], e.square) for e in log if isinstance(e, Acted) and e.how != "throw"}
                if (after := match.state()) not in came_from:
                    self.states.append(after)
                came_from[after].append(state)
                self.moves[state].append(after)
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


def lead(rules, chance):
    return chance(0) - (0 if rules.game.together else chance(1))


def first_seats_lead(rules, listing, perfect):
    """Its chance less the second seat's, by plain iteration. With `perfect`, the two pull it opposite ways."""
    states = listing.states
    number = {state: n for n, state in enumerate(states)}
    live = [state for state in states if not state.ending]
    counts = np.array([len(listing.moves[state]) for state in live])
    targets = np.array([number[after] for state in live for after in listing.moves[state]])
    chances = np.concatenate(
        [Match(rules, s).options().chances or [1 / n] * n for s, n in zip(live, counts, strict=True)]
    )
    starts, rows = np.cumsum(counts) - counts, [number[state] for state in live]
    chooser = np.array([state.decider if perfect and state.decider != "chance" else -1 for state in live])
    values = np.array([lead(rules, state.ending.score) if state.ending else 0.0 for state in states])
    for _ in range(20_000):
        worth = values[targets]
        ways = [np.maximum.reduceat(worth, starts), np.minimum.reduceat(worth, starts)]
        new = np.select(
            [(chooser == 0) | ((chooser > 0) & rules.game.together), chooser == 1],
            ways,
            np.add.reduceat(worth * chances, starts),
        )
        if np.abs(new - values[rows]).max() < 1e-13:
            return values[0]
        values[rows] = new
    return None


def wrong_odds(rules, seats, listing):
    for player in ("random", "best")[: 1 + ((len(seats) == 2 or rules.game.together) and rules.has_choices)]:
        tally, _, _ = Study(rules.game, Settings(depth="exact", player=player)).examine(seats, lambda done: None)
        truth = None if tally.games else first_seats_lead(rules, listing, player == "best")
        if truth is not None and abs(truth - lead(rules, partial(tally.share, "win"))) > 1e-7:
            yield f"wrong odds: {player}"


def disagreements(tiny, most=1000):
    rules = Rules(tiny)
    truth = {seats: Listing(rules, seats, most) for seats in all_seatings(tiny)}
    study, report = Study(tiny, Settings(depth="quick")), quick_check(tiny)
    for seats, listing in truth.items():
        for verdict in judge_sample(rules, seats, study.proofs(seats), study.sample(seats), ()).verdicts:
            if verdict.proved and verdict.holds != listing.holds[verdict.claim]:
                yield f"falsely proved: {verdict.claim} {verdict.holds}"
        if listing.holds["winnable"]:
            yield from wrong_odds(rules, seats, listing)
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
            or not shows(finding, play(rules, rules.start(seats), read_script(finding.rolls, tiny)), truth.get(seats))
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
    return ending and (ending.score(0) if finding.code == "instant-win" else ending.squares == finding.squares)


def false_proofs(tiny, most):
    """Only the arguments from the survey, which is far quicker than a whole check."""
    study = Study(tiny, Settings())
    for seats in all_seatings(tiny):
        if not (proofs := study.proofs(seats)):
            continue
        listing = Listing(study.rules, seats, most)
        claims = {
            "every move ends": proofs.loops or listing.holds["moves-end"],
            "no deadlock": not proofs.no_deadlock(seats) or not listing.errors,
            "nobody wins": not (proofs.nobody_wins(seats) and listing.holds["winnable"]),
            "lost": not any(map(proofs.is_lost, listing.alive)),
            "unreachable": all(square in proofs.squares_used(track) for track, square in listing.acted),
        }
        yield from (f"falsely proved: {claim}" for claim, holds in claims.items() if not holds)


if __name__ == "__main__":
    counts = Counter()
    for seed in range(int(sys.argv[1]), int(sys.argv[2])):
        kind = KINDS[seed % 3]
        faulthandler.dump_traceback_later(120, exit=True)  # an engine that hangs is a find too
        try:
            tiny = game(kind(seed))
            found = [*false_proofs(tiny, 1200), *(disagreements(tiny, 1200) if seed % 50 == 0 else ())]
        except (GameError, OverflowError) as error:
            counts[type(error).__name__] += 1
        except Exception as error:
            print(kind.__name__, seed, repr(error))
        else:
            counts["listed"] += 1
            print(*(f"{kind.__name__} {seed} {each}\n" for each in set(found)), sep="", end="")
        if seed % 1000 == 999:
            print(seed + 1, dict(counts), flush=True)
