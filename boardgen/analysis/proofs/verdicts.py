"""Whether one seating of a game is playable: its faults with their witnesses, and which verdicts are proved."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from boardgen.analysis.odds.clock import most_actions
from boardgen.analysis.odds.graph import Graph
from boardgen.analysis.odds.tally import NEVER, Tally, seat_names
from boardgen.analysis.proofs.reach import Node
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.witnesses import can_never, find_way, stumble_on
from boardgen.analysis.report import Claim, Verdict
from boardgen.engine.rules import Rules
from boardgen.engine.state import Action, Ending, Piece, State

_FAR = 1000
_MOST_LOOPS = 10
_MOST_LISTED = 6000
_ON_A_HUNCH = 3000
"""How many actions go into the search for a deadlock that there may not be."""


@dataclass(frozen=True)
class Fault:
    code: Literal["endless-move", "unwinnable", "deadlock"]
    seats: tuple[int, ...]
    squares: tuple[int, ...] = ()
    actions: tuple[Action, ...] | None = None
    chance: float | None = None


@dataclass(slots=True)
class Judgement:
    rules: Rules
    seats: tuple[int, ...]
    faults: list[Fault] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)

    def fault(
        self,
        code: Literal["endless-move", "unwinnable", "deadlock"],
        squares: Iterable[int] = (),
        actions: Sequence[Action] | None = None,
        chance: float | None = None,
    ) -> None:
        witness = None if actions is None else tuple(actions)
        self.faults.append(Fault(code, self.seats, tuple(sorted(set(squares))), witness, chance))

    def decide(self, claim: Claim, holds: bool, reason: str, proved: bool = True) -> None:
        names = seat_names(self.rules, self.seats)
        self.verdicts.append(
            Verdict(claim=claim, players=len(self.seats), seats=names, holds=holds, proved=proved, reason=reason)
        )


def _chance(tally: Tally, squares: tuple[int, ...]) -> float:
    return tally.endings.get(Ending("endless", squares=squares), 0) / (tally.games or 1)


def _stuck_squares(pieces: Sequence[Piece]) -> list[int]:
    return [piece.square for piece in pieces if piece.held] or [piece.square for piece in pieces]


def judge_graph(graph: Graph, seats: tuple[int, ...], tally: Tally) -> Judgement:
    judgement, reason = Judgement(graph.tables.rules, seats), "every position was listed"
    for number in sorted(set(graph.endings[graph.edges_ending("endless")].tolist()))[:_MOST_LOOPS]:
        ending = graph.tables.endings[number]
        assert ending
        way, _ = graph.shortest(graph.endings == number)
        judgement.fault("endless-move", ending.squares, way, _chance(tally, ending.squares))
    judgement.decide("moves-end", not judgement.faults, reason)
    winnable, traps = bool(graph.edges_ending("win").any()), graph.edges_into_deadlock()
    judgement.decide("winnable", winnable, reason)
    if not winnable:
        judgement.fault("unwinnable")
        return judgement
    judgement.decide("no-deadlock", not traps.any(), reason)
    if traps.any():
        frozen = graph.edges_ending("held")
        way, edge = graph.shortest(frozen if frozen.any() else traps)
        endings = (graph.tables.endings[number] for number in set(graph.endings[frozen].tolist()))
        squares = [square for ending in endings if ending for square in ending.squares]
        stuck = squares or _stuck_squares(graph.pieces(int(graph.target[edge])))
        judgement.fault("deadlock", stuck, way, tally.share("held"))
    return judgement


def judge_sample(
    rules: Rules, seats: tuple[int, ...], proofs: Proofs | None, tally: Tally, shown: Container[tuple[int, ...]]
) -> Judgement:
    """Prove what the smaller problems allow, hunt for witnesses of their suspects, and sample the rest.

    The endless moves in `shown` have a witness already.
    """
    judgement, unseen = Judgement(rules, seats), f"none came up in {tally.games or 0:,} sampled games"
    _hunt_loops(judgement, proofs, tally, shown)
    if judgement.faults:
        judgement.decide("moves-end", False, "the engine played an endless move")
    elif all(rules.game.tracks[track].chain != "always" for track in seats):
        judgement.decide("moves-end", True, "no square acts twice in one move")
    elif proofs and proofs.moves_end(seats):
        judgement.decide("moves-end", True, "every throw was followed from every square that a piece can reach")
    else:
        judgement.decide("moves-end", True, unseen, proved=False)

    argument = proofs and proofs.no_deadlock(seats)
    if tally.share("win"):
        judgement.decide("winnable", True, "the engine played a game to a win")
    elif why := _why_nobody_wins(rules, seats, proofs):
        judgement.fault("unwinnable")
        judgement.decide("winnable", False, why)
        return judgement
    elif argument and rules.game.stalemate != "draw":
        judgement.decide("winnable", True, argument)
    else:
        judgement.decide("winnable", False, f"nobody won in {tally.games:,} sampled games", proved=False)

    if argument:
        judgement.decide("no-deadlock", True, argument)
    elif _hunt_deadlock(judgement, proofs, tally):
        judgement.decide("no-deadlock", False, "the engine played into one")
    elif given_up := tally.share("held"):
        judgement.decide("no-deadlock", False, f"{given_up:.1%} of the sampled games were given up", proved=False)
    else:
        judgement.decide("no-deadlock", True, unseen, proved=False)
    return judgement


def _why_nobody_wins(rules: Rules, seats: Sequence[int], proofs: Proofs | None) -> str | None:
    if proofs and proofs.nobody_wins(seats):
        return "no piece has a way to win"
    return "every position was listed" if can_never(rules, rules.start(seats), ["win"], _MOST_LISTED) else None


def _distances(proofs: Proofs | None, goals: Callable[[int], Iterable[Node]]) -> Callable[[State], list[int]]:
    steps = [reach.steps_to(goals(track)) for track, reach in enumerate(proofs.reaches)] if proofs else None
    return lambda state: [steps[piece.track].get(Node.of(piece), _FAR) if steps else 0 for piece in state.pieces]


def _hunt_loops(judgement: Judgement, proofs: Proofs | None, tally: Tally, shown: Container[tuple[int, ...]]) -> None:
    rules, seats = judgement.rules, judgement.seats
    seen = {ending.squares for ending in tally.endings if ending.kind == "endless"}
    suspects = {loop for track in seats for loop in proofs.reaches[track].loops} if proofs else set()

    def hunt(loop: tuple[int, ...]) -> None:
        def is_goal(state: State) -> bool:
            return state.ending == Ending("endless", squares=loop)

        distances = _distances(proofs, lambda track: proofs.reaches[track].loops.get(loop, ()) if proofs else ())

        def throws_away(state: State) -> float:
            """For the nearest piece. The turns until it next throws count a little, to lead past missed ones."""
            waits = (
                piece.miss * len(seats) + (seat - state.seat) % len(seats) for seat, piece in enumerate(state.pieces)
            )
            return min(away + wait / 1e4 for away, wait in zip(distances(state), waits, strict=True))

        way = find_way(rules, seats, throws_away, is_goal)
        if not way and loop in seen:
            way = stumble_on(rules, seats, is_goal, most_actions(rules, len(seats)))
        if way or loop in seen:
            judgement.fault("endless-move", loop, way[0] if way else None, _chance(tally, loop))

    for loop in [*sorted(seen), *sorted(suspects - seen)][:_MOST_LOOPS]:
        if loop in seen and loop in shown:
            judgement.fault("endless-move", loop, None, _chance(tally, loop))
        else:
            hunt(loop)


def _hunt_deadlock(judgement: Judgement, proofs: Proofs | None, tally: Tally) -> bool:
    rules, seats = judgement.rules, judgement.seats
    frozen = [square for ending in tally.endings if ending.kind == "held" for square in ending.squares]
    listings_left = 16

    def is_goal(state: State) -> bool:
        if state.ending:
            return state.ending.kind == "held"
        return proofs is not None and all(map(proofs.is_doomed, state.pieces))

    def is_lost(state: State) -> bool:
        nonlocal listings_left
        if is_goal(state) or state.ending:
            return is_goal(state)
        listings_left -= 1
        return listings_left >= 0 and can_never(rules, state, ["win", "draw", "endless"], _MOST_LISTED // 10)

    way = None
    if proofs and all(proofs.dead_ends(track) for track in seats):
        distances = _distances(proofs, proofs.dead_ends)
        way = find_way(rules, seats, lambda s: sum(distances(s)), lambda s: not sum(distances(s)) and is_lost(s))
    if not way and proofs and not rules.goal and any(proofs.needs_help(track) for track in seats):
        to_doubt = _distances(proofs, proofs.doubtful.__getitem__)

        def helpless_in(state: State) -> int:
            return sum(to_doubt(state)) + sum(len(piece.hand) for piece in state.pieces)

        way = find_way(rules, seats, helpless_in, lambda state: not helpless_in(state) and is_lost(state), _ON_A_HUNCH)
    if not way and (frozen or NEVER in tally.endings):
        way = stumble_on(rules, seats, is_lost, 600, 10 * _ON_A_HUNCH if frozen else _ON_A_HUNCH)
    if way or frozen:
        squares = frozen + (_stuck_squares(way[1].pieces) if way else [])
        judgement.fault("deadlock", squares, way[0] if way else None, tally.share("held"))
    return bool(way or frozen)
