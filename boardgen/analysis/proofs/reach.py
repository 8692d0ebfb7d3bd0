"""One piece's moves: everywhere it might get to on its track, whatever the other pieces do.

The graph errs on the side of too much. What is not in it can never happen, which gives proofs for any number of
players; what is in it is only a suspect until the engine has played it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from boardgen.analysis.odds.tables import TooBig
from boardgen.engine.meetings import BUMP, sent_back
from boardgen.engine.route import Cast, Route
from boardgen.engine.rules import Course, Rules
from boardgen.engine.state import Piece
from boardgen.model.dice import best_match
from boardgen.model.effects import Effects, Penalty, SwapWith, Trap
from boardgen.model.track import Meeting

MOST_ROUTES = 60_000


class Node(NamedTuple):
    square: int
    wraps: int = 0
    held: bool = False

    @classmethod
    def of(cls, piece: Piece) -> "Node":
        return cls(piece.square, piece.wraps, bool(piece.held))


WON = Node(-1)
Edges = Mapping[Node, set[Node]]


class Reach:
    def __init__(self, rules: Rules, course: Course, alone: bool) -> None:
        """`alone`: there is only one player, so nobody rescues, meets or swaps."""
        self.rules, self.course, self.alone = rules, course, alone
        track = course.track
        self.start = Node(track.start)
        self.edges: defaultdict[Node, set[Node]] = defaultdict(set)
        self.own_edges: defaultdict[Node, set[Node]] = defaultdict(set)
        """The moves that a piece can count on: ordinary throws, which need no joker and nobody's help."""
        self.quiet_ends: defaultdict[Node, set[Node]] = defaultdict(set)
        """Where ordinary throws lead that end the turn and swap with nobody."""
        self.loops: defaultdict[tuple[int, ...], set[Node]] = defaultdict(set)
        """By the squares of an endless move: where it can be started from."""
        self.acted: set[int] = set()
        self.effects: dict[int, Effects] = {}
        """All effects that can act, by identity, which is quicker than by value."""
        self.stops_once = self.swaps_with_leader = False
        self._routes = 0
        self._stops = {number for number, square in track.squares.items() if square.stop}
        jokers = {*track.jokers, *rules.game.joker_pile}
        if any(effects.gain_joker for effects in rules.game.all_effects(track)):
            jokers.update(value for other in rules.game.tracks for value in other.jokers)
        elif not track.jokers:
            jokers.clear()
        self._jokers = sorted(jokers)
        self.nodes, waiting = {self.start}, [self.start]
        while waiting:
            self._explore(node := waiting.pop())
            news = self.edges[node] - self.nodes - {WON}
            self.nodes |= news
            waiting += sorted(news)

    def steps_to(self, goals: Iterable[Node], edges: Edges | None = None) -> dict[Node, int]:
        """The fewest edges to a goal, for each node that has a way there."""
        into = defaultdict(list)
        for source, targets in (self.edges if edges is None else edges).items():
            for target in targets:
                into[target].append(source)
        steps = dict.fromkeys(goals, 0)
        for node in (queue := list(steps)):
            for source in into[node]:
                if source not in steps:
                    steps[source] = steps[node] + 1
                    queue.append(source)
        return steps

    def held_for_good(self) -> set[Node]:
        return {node for node in self.nodes if node.held and self.course.holds_for_good(node.square)}

    def penalties(self, square: int) -> Iterator[Penalty]:
        """What can move a piece that stands on this square, other than a swap."""
        course, meet = self.course, self.course.track.meet
        found: list[Penalty | None] = []
        if square not in course.peaceful:
            found += [meet.they, meet.mover] if isinstance(meet, Meeting) else [BUMP] * (meet == "bump")
        if square in course.crossings:
            found.append(course.crossings[square][0].meet.get(course.track.key))
        return (penalty for penalty in found if penalty and penalty.movement and not self.alone)

    def _explore(self, node: Node) -> None:
        course, track = self.course, self.course.track
        for penalty in self.penalties(node.square):
            square, wraps = sent_back(track, node.square, node.wraps, penalty)
            self.edges[node].add(Node(square, wraps * self.rules.counts_laps))
        trap = course.traps[node.square] if node.held else None
        if trap:
            free = node._replace(held=False)
            if trap.turns:
                self.own_edges[node].add(free)
            released = self.rules.game.stalemate == "release" and course.holds_for_good(node.square)
            if trap.turns or released or (trap.rescue and not self.alone):
                self.edges[node].add(free)
        for action in course.throws[node.square].actions:
            if trap and not best_match(trap.throws, action.faces):
                continue
            entry = course.throw_entry(action.faces)
            if entry:
                self.effects[id(entry[1].effects)] = entry[1].effects
            streaks = entry is not None and entry[1].streak is not None
            cast = Cast(node.square, node.wraps, action.faces)
            for route, end in self._follow(node, cast):
                if not streaks and not isinstance(route.last, SwapWith):
                    self.own_edges[node].add(end)
                    earned = [acted.effects for acted, _ in route.acts] + ([entry[1].effects] if entry else [])
                    if not any(each.roll_again or each.if_alone for each in earned):
                        self.quiet_ends[node].add(end)
            for joker in (0, *self._jokers):
                for first in (False, True) if track.first_throw and node == self.start else (False,):
                    for in_a_row in (False, True) if streaks else (False,):
                        if joker or first or in_a_row:
                            self._follow(node, cast._replace(joker=joker, first_throw=first, in_a_row=in_a_row))

    def _follow(self, node: Node, first: Cast) -> list[tuple[Route, Node]]:
        """Add the edges of one throw, with every answer and card that it can meet."""
        ends, casts, forks = [], [first], set()
        for cast in casts:
            self._routes += 1 + len(cast.draws)
            if self._routes > MOST_ROUTES:
                raise TooBig("one piece alone has too many different moves")
            route = self.course.route(cast)
            for acted, _ in route.acts:
                self.effects[id(acted.effects)] = acted.effects
                if acted.how != "throw":
                    self.acted.add(acted.square)
            self.acted.update(self._stops.intersection(route.landings))
            if route.fork:
                if route.fork not in forks or self.course.track.chain == "once":
                    forks.add(route.fork)
                    casts += self.course.continuations(cast, route)
                continue
            self.stops_once |= route.stopped_once
            self.swaps_with_leader |= isinstance(route.last, SwapWith)
            if route.loop:
                self.loops[route.loop].add(node)
                continue
            end = WON if route.wins else Node(route.square, route.wraps, isinstance(route.last, Trap))
            self.edges[node].add(end)
            ends.append((route, end))
        return ends
