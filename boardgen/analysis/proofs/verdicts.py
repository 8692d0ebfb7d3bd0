"""Whether one seating of a game is playable: its faults with their witnesses, and which verdicts are proved."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boardgen.analysis.odds.graph import Graph
from boardgen.analysis.odds.tally import Tally, seat_names
from boardgen.analysis.proofs.hunting import Hunt
from boardgen.analysis.proofs.listing import Listing, can_never
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.report import Claim, Verdict
from boardgen.engine.actions import Action
from boardgen.engine.rules import Rules
from boardgen.engine.state import Ending, Player

_MOST_LOOPS = 10
_MOST_LISTED = 6000
_LISTED = "every position was listed"

FaultCode = Literal["endless-move", "unwinnable", "deadlock"]


class Fault(NamedTuple):
    code: FaultCode
    seats: tuple[int, ...]
    squares: tuple[int, ...] = ()
    actions: tuple[Action, ...] | None = None
    chance: float | None = None


@dataclass
class Judgement:
    rules: Rules
    seats: tuple[int, ...]
    faults: list[Fault] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)

    def fault(
        self,
        code: FaultCode,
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

    def decide_by_listing(self, winnable: bool, gets_stuck: bool) -> bool:
        """All three verdicts, once the endless moves are among the faults. True if a deadlock is still to be told."""
        self.decide("moves-end", not self.faults, _LISTED)
        self.decide("winnable", winnable, _LISTED)
        if winnable:
            self.decide("no-deadlock", not gets_stuck, _LISTED)
        else:
            self.fault("unwinnable")
        return winnable and gets_stuck


def _chance(tally: Tally, squares: tuple[int, ...]) -> float:
    return tally.endings.get(Ending("endless", squares=squares), 0) / (tally.games or 1)


def _held_squares(endings: Iterable[Ending | None]) -> list[int]:
    return [square for ending in endings if ending and ending.kind == "held" for square in ending.squares]


def _stuck_squares(players: Sequence[Player]) -> list[int]:
    pawns = [pawn for player in players for pawn in player.pawns]
    return [pawn.square for pawn in pawns if pawn.held] or [pawn.square for pawn in pawns]


def judge_graph(graph: Graph, seats: tuple[int, ...], tally: Tally) -> Judgement:
    judgement, endings = Judgement(graph.tables.rules, seats), graph.tables.endings
    for number in sorted(set(graph.endings[graph.edges_ending("endless")].tolist()))[:_MOST_LOOPS]:
        ending = endings[number]
        assert ending
        way, _ = graph.shortest(graph.endings == number)
        judgement.fault("endless-move", ending.squares, way, _chance(tally, ending.squares))
    traps = graph.edges_into_deadlock()
    if judgement.decide_by_listing(bool(graph.edges_ending("win").any()), bool(traps.any())):
        frozen = graph.edges_ending("held")
        way, edge = graph.shortest(frozen if frozen.any() else traps)
        squares = _held_squares(endings[number] for number in set(graph.endings[frozen].tolist()))
        stuck = squares or _stuck_squares(graph.players_at(int(graph.target[edge])))
        judgement.fault("deadlock", stuck, way, tally.share("held"))
    return judgement


def judge_listing(rules: Rules, listing: Listing, seats: tuple[int, ...], tally: Tally) -> Judgement:
    judgement = Judgement(rules, seats)
    nearest = {state.ending: state for state in reversed(listing.states) if state.ending}
    for ending in sorted(ending for ending in nearest if ending.kind == "endless")[:_MOST_LOOPS]:
        way = listing.way_to(nearest[ending]).actions
        judgement.fault("endless-move", ending.squares, way, _chance(tally, ending.squares))
    lost = listing.lost()
    if judgement.decide_by_listing(any(ending.kind == "win" for ending in nearest), bool(lost)):
        state = next((each for each in lost if each.ending), None) or next(each for each in lost if each.is_at_rest)
        squares = _held_squares(nearest) or _stuck_squares(state.players)
        judgement.fault("deadlock", squares, listing.way_to(state).actions, tally.share("held"))
    return judgement


def judge_sample(
    rules: Rules, seats: tuple[int, ...], proofs: Proofs | None, tally: Tally, shown: Container[tuple[int, ...]]
) -> Judgement:
    """Prove what the survey allows, hunt for witnesses of its suspects, and sample the rest.

    The endless moves in `shown` have a witness already.
    """
    judgement, hunt = Judgement(rules, seats), Hunt(rules, seats, proofs, tally)
    unseen = f"none came up in {tally.games or 0:,} sampled games"
    seen = {ending.squares for ending in tally.endings if ending.kind == "endless"}
    for loop in [*sorted(seen), *sorted(proofs.loops.keys() - seen if proofs else ())][:_MOST_LOOPS]:
        way = None if loop in seen and loop in shown else hunt.endless_move(loop)
        if way or loop in seen:
            judgement.fault("endless-move", loop, way and way.actions, _chance(tally, loop))
    if judgement.faults:
        judgement.decide("moves-end", False, "the engine played an endless move")
    elif all(rules.game.tracks[track].chain != "always" for track in seats):
        judgement.decide("moves-end", True, "no square acts twice in one move")
    elif proofs and not proofs.loops:
        judgement.decide("moves-end", True, "every throw was followed from every square that a piece can reach")
    else:
        judgement.decide("moves-end", True, unseen, proved=False)

    argument = proofs and proofs.no_deadlock(seats)
    if tally.share("win"):
        judgement.decide("winnable", True, "the engine played a game to a win")
    elif argument:
        judgement.decide("winnable", True, argument)
    elif why := _why_nobody_wins(rules, seats, proofs):
        judgement.fault("unwinnable")
        judgement.decide("winnable", False, why)
        return judgement
    else:
        judgement.decide("winnable", False, f"nobody won in {tally.games:,} sampled games", proved=False)

    if argument:
        judgement.decide("no-deadlock", True, argument)
    elif way := hunt.deadlock():
        squares = _held_squares(tally.endings) + _stuck_squares(way.state.players)
        judgement.fault("deadlock", squares, way.actions, tally.share("held"))
        judgement.decide("no-deadlock", False, "the engine played into one")
    elif given_up := tally.share("held"):
        judgement.decide("no-deadlock", False, f"{given_up:.1%} of the sampled games were given up", proved=False)
    else:
        judgement.decide("no-deadlock", True, unseen, proved=False)
    return judgement


def _why_nobody_wins(rules: Rules, seats: Sequence[int], proofs: Proofs | None) -> str | None:
    if proofs and proofs.nobody_wins(seats):
        return "no piece has a way to win"
    return _LISTED if can_never(rules, rules.start(seats), ["win"], _MOST_LISTED) else None
