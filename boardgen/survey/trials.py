"""Single throws played through the engine, by a pawn alone and then with each company that it might find.

A trial leaves out all that cannot change where pawns go: everyone can pay, nobody wins by counters, the pot and the
pile of jokers are never empty, and no turns are waiting to be missed.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from boardgen.engine.actions import PASS, YES, Action, LayJoker, Roll
from boardgen.engine.events import Drew, Event, Offered, RivalMoved
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import AT_REST, UNDER_WAY, Ending, Pawn, Player, State, Turn
from boardgen.engine.table import Piece, Seat
from boardgen.messages import msg
from boardgen.survey.probe import Probe

PLENTY = 10**9


class TooBig(Exception):
    """More positions than can be listed. The message says why."""


class Node(NamedTuple):
    """A pawn between two throws."""

    track: int
    pawn: Pawn
    first_throw: bool = False

    @classmethod
    def all_of(cls, player: Player) -> list["Node"]:
        return [cls(player.track, pawn, player.first_throw) for pawn in player.pawns]

    @classmethod
    def all_in(cls, state: State) -> list["Node"]:
        return [node for player in state.players for node in cls.all_of(player)]


class Company(NamedTuple):
    """What else is on the board: other pawns, and perhaps the place of a bet of the first of them."""

    nodes: tuple[Node, ...] = ()
    bet: int | None = None
    whose: Literal["rivals", "one rival", "own"] = "rivals"
    corner: int = 0
    """The rivals'. The mover's is 0, since all corners are alike."""


NOBODY = Company()


@dataclass(eq=False, kw_only=True)
class Outcome:
    before: tuple[Node, ...]
    after: tuple[Node, ...]
    """The mover, who is seat 0 in the events, and then the company."""
    events: tuple[Event, ...]
    ending: Ending | None
    again: bool = False
    """Whether the mover throws again."""
    may_bet: bool = False


@dataclass(eq=False)
class Trial:
    """One throw from one node, with its joker, ways, offers, answers and cards."""

    opening: State
    actions: tuple[Action, ...]
    kind: Literal["plain", "special", "stalemate"]
    """A player can always hope for a `plain` one. A `special` one needs a joker, counters, the throws or cards
    before, or moves the rival."""
    looked: set[int] = field(default_factory=set)
    looked_for_bets: set[int] = field(default_factory=set)
    looked_for_blockades: set[int] = field(default_factory=set)
    outcomes: dict[Company, Outcome] = field(default_factory=dict)

    @cached_property
    def looks(self) -> tuple[frozenset[int], ...]:
        return tuple(map(frozenset, (self.looked, self.looked_for_bets, self.looked_for_blockades)))


class _Rehearsal(Probe):
    def test_goal(self, seat: Seat) -> None:
        """Nothing, since purses are left out."""

    def test_home(self, seat: Seat) -> None:
        """A pawn that gets home counts as a win, whatever other pawns its player has."""
        if seat.course.is_home(seat.pieces[0]):
            self.win(seat)

    def movable(self) -> list[int]:
        """The pawn on trial has to try."""
        return [self.mover.pieces[0].square]

    def allowed(self, choices: tuple[Action, ...]) -> tuple[Action, ...]:
        """It has to try the way that is on trial, too."""
        return choices

    def piece_for(self, action: Action) -> Piece:
        return self.mover.pieces[0]


class Trials:
    """Plays each trial once, until `most` actions have been played in all."""

    def __init__(self, rules: Rules, most: int) -> None:
        self.rules, self._left = rules, most
        self._known: dict[tuple[Node, int], list[Trial]] = {}

    def throws(self, node: Node, joker: int = 0) -> list[Trial]:
        if (node, joker) not in self._known:
            self._known[node, joker] = list(self._throws(node, joker))
        return self._known[node, joker]

    def outcome(self, trial: Trial, company: Company) -> Outcome:
        if company not in trial.outcomes:
            [mover], pawns = trial.opening.players, tuple(node.pawn for node in company.nodes)
            others = [self._player(node)._replace(corner=company.corner) for node in company.nodes]
            if company.whose == "own":
                mover, others = mover._replace(pawns=mover.pawns + pawns), []
            elif company.whose == "one rival":
                others = [others[0]._replace(pawns=pawns)]
            bets = () if company.bet is None else ((company.bet, 1),)
            state = trial.opening._replace(players=(mover, *others), bets=bets)
            probe = self._play(state, trial.actions)
            trial.outcomes[company] = _finish(probe, (*Node.all_in(trial.opening), *company.nodes))
        return trial.outcomes[company]

    def _player(self, node: Node, joker: int = 0) -> Player:
        purse = tuple(0 if counter.topic else PLENTY for counter in self.rules.game.counters)
        return Player(node.track, (node.pawn,), 0, node.first_throw, purse, (joker,) if joker else ())

    def _throws(self, node: Node, joker: int) -> Iterator[Trial]:
        course, state = self.rules.courses[node.track], self.rules.position([self._player(node, joker)])
        state = state._replace(pot=(1,) * len(state.pot), pile=(0,), turn=state.turn._replace(tries=0), undrawn=())
        if joker and state.turn.phase != "joker":
            return
        first: tuple[Action, ...] = (LayJoker(joker),) if joker else ()
        for action in self._play(state, first).options().actions:
            entry = course.throw_entry(action.faces) if isinstance(action, Roll) else None
            streak = entry[1].streak if entry else None
            yield from self._trials(state, (*first, action), "special" if joker or streak else "plain")
            if entry and streak and not node.first_throw and (course.track.pieces_each > 1 or not node.pawn.held):
                last_of_a_run = Turn(state.turn.phase, streak=(entry[0], streak.times - 1))
                yield from self._trials(state._replace(turn=last_of_a_run), (*first, action), "special")
        if node.pawn.held and not joker:
            yield from self._stalemate(state, node)

    def _stalemate(self, state: State, node: Node) -> Iterator[Trial]:
        log: list[Event] = []
        match = Match(self.rules, state, log)
        match.settle_stalemate()
        if log:
            after = tuple(Node.all_in(match.state()))
            outcome = Outcome(before=(node,), after=after, events=tuple(log), ending=match.ending)
            yield Trial(state, (), "stalemate", outcomes={NOBODY: outcome})

    def _trials(self, state: State, throw: tuple[Action, ...], kind: Literal["plain", "special"]) -> Iterator[Trial]:
        for actions, probe in self._ways(state, throw):
            outcome = _finish(probe, tuple(Node.all_in(state)))
            costs = any(map(self._is_not_to_be_counted_on, outcome.events))
            looks = probe.looked, probe.looked_for_bets, probe.looked_for_blockades
            yield Trial(state, actions, "special" if costs else kind, *looks, {NOBODY: outcome})

    def _is_not_to_be_counted_on(self, event: Event) -> bool:
        match event:
            case Offered(_, effects, taken):
                return taken and effects.pay is not None
            case Drew(deck):
                return deck in self.rules.piles
        return isinstance(event, RivalMoved) and event.steps > 0

    def _ways(self, state: State, throw: tuple[Action, ...]) -> Iterator[tuple[tuple[Action, ...], Probe]]:
        """The throw with each choice, answer and card that it can meet.

        Under `chain: always` a move can come to the same pause again and again. It then takes the first way out.
        """
        recurs = self.rules.game.tracks[state.players[0].track].chain == "always"
        ways: list[tuple[tuple[Action, ...], Hashable]] = [(throw, None)]
        pauses: set[Hashable] = set()
        returns: list[tuple[tuple[Action, ...], Hashable]] = []
        leads_to: dict[tuple[Hashable, Action], Hashable] = {}
        for actions, came_from in ways:
            probe = self._play(state, actions)
            is_under_way, is_over = probe.phase in UNDER_WAY, probe.phase in AT_REST or probe.phase == "bets"
            pause = probe.journey().pause if is_under_way else None if is_over else probe.phase
            leads_to[came_from, actions[-1]] = pause
            if pause is None:
                yield actions, probe
            elif recurs and is_under_way and pause in pauses:
                returns.append((actions, pause))
            else:
                pauses.add(pause)
                ways += [((*actions, action), pause) for action in probe.options().actions]
        way_out = _ways_out(leads_to) if returns else {}
        for actions, pause in returns:
            yield (whole := (*actions, *way_out[pause])), self._play(state, whole)

    def _play(self, state: State, actions: tuple[Action, ...]) -> Probe:
        self._left -= max(1, len(actions) - 1)
        if self._left < 0:
            raise TooBig(msg("one piece alone has too many different moves"))
        probe = _Rehearsal(self.rules, state, [])
        probe.play(actions)
        return probe


def _ways_out(leads_to: dict[tuple[Hashable, Action], Hashable]) -> dict[Hashable, tuple[Action, ...]]:
    """By pause: answers and cards that bring the move to its end, which is None."""
    ways: dict[Hashable, tuple[Action, ...]] = {None: ()}
    while news := {
        pause: (action, *ways[then]) for (pause, action), then in leads_to.items() if pause not in ways and then in ways
    }:
        ways |= news
    return ways


def _finish(probe: Probe, before: tuple[Node, ...]) -> Outcome:
    if probe.phase == "bonus":
        probe.apply(YES)
    may_bet = probe.may_bet is not None
    if probe.phase == "bets":
        probe.apply(PASS)
    after = tuple(Node(seat.track, piece.pawn(), seat.first_throw) for seat in probe.seats for piece in seat.pieces)
    events = tuple(probe.log or ())
    return Outcome(
        before=before, after=after, events=events, ending=probe.ending, again=not probe.turns, may_bet=may_bet
    )
