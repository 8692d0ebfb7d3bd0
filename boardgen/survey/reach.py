"""Everywhere that pawns might get to at one table, with every trial that might be played on the way.

It errs on the side of too much: a pawn may meet any pawn that can ever stand where the engine looks. What is not here
can never happen, which gives proofs for any number of players; what is here is only a suspect until a game shows it.
It rests on this: what a move does to a pawn depends on one other, or on a blockade, or on two where tracks cross.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import chain, combinations, combinations_with_replacement

from boardgen.engine.actions import Roll
from boardgen.engine.events import GotJoker, LaidJoker, Put, Threw
from boardgen.survey.probe import EVERYWHERE
from boardgen.survey.trials import NOBODY, Company, Node, Outcome, Trial, Trials

MOST_AT_A_MEETING = 3


class Reach:
    def __init__(self, trials: Trials, seats: Mapping[int, int], most: int) -> None:
        """`seats` has the number of players by track, and at `most` so many of them can meet."""
        self.rules, self._trials, self._seats, self._most = trials.rules, trials, seats, most
        self.is_alone = most == 1
        self.played: dict[Node, dict[Trial, dict[Company, Outcome]]] = {}
        """By node: its trials, and how each goes with the companies that this table allows."""
        self._at: defaultdict[int, list[tuple[int, Node]]] = defaultdict(list)
        """By place: the nodes that are there, each with the corner from which it is."""
        self._jokers = {track: set(self.rules.game.tracks[track].jokers) for track in seats}
        self._betting: set[int] = set()
        """The tracks on which a rival's bet can lie."""
        self._open: set[tuple[int, int]] = set()
        """The (track, square) where a pawn can come without a meeting, and so stand with any other."""
        self._together: set[frozenset[tuple[int, int]]] = set()
        self._nodes: list[Node] = []
        self._companies_for: dict[Hashable, list[Company]] = {}
        """By track and where a trial looks. They are found anew in each round, and the last learns nothing new."""
        self._first_to_go: dict[Hashable, Trial] = {}
        self._repeats: set[Trial] = set()
        """The trials that a joker makes go just as an earlier one does, so that company can show nothing new."""
        ahead = {0, *self.rules.game.head_start.values()}
        newcomers = [self.rules.newcomer(track, 0, squares) for track in seats for squares in sorted(ahead)]
        for node in chain(*map(Node.all_of, newcomers)):
            self._add(node)
            self._open.add((node.track, node.pawn.square))
            if self.rules.game.tracks[node.track].pieces_each > 1:  # another pawn may have had the first throw
                self._add(node._replace(first_throw=False))
        known = None
        while known != (known := self._size()):
            self._companies_for.clear()
            for node in self._nodes:
                self._explore(node)

    def outcomes(self, track: int | None = None) -> Iterator[Outcome]:
        """Of all movers, or of those of one track."""
        for node, trials in self.played.items():
            if track in (None, node.track):
                for outcomes in trials.values():
                    yield from outcomes.values()

    def steps_to(self, goals: Iterable[Node]) -> dict[Node, int]:
        """The fewest moves to a goal, its own or other pawns', for each node that has a way there."""
        into = defaultdict[Node, dict[Node, None]](dict)
        for outcome in self.outcomes():
            for before, after in zip(outcome.before, outcome.after, strict=True):
                into[after][before] = None
        steps = dict.fromkeys(goals, 0)
        queue = list(steps)
        for node in queue:
            for source in into[node]:
                if source not in steps:
                    steps[source] = steps[node] + 1
                    queue.append(source)
        return steps

    def _size(self) -> tuple[int, ...]:
        jokers = sum(map(len, self._jokers.values()))
        return len(self._nodes), jokers, len(self._betting), len(self._open), len(self._together)

    def _add(self, node: Node) -> None:
        if node not in self.played:
            self.played[node] = {}
            self._nodes.append(node)
            for corner, places in enumerate(self.rules.courses[node.track].corners):
                self._at[places[node.pawn.square]].append((corner, node))

    def _place(self, node: Node) -> int:
        return self.rules.courses[node.track].places[node.pawn.square]

    def _explore(self, node: Node) -> None:
        if self._is_off(node):
            return
        for joker in (0, *sorted(self._jokers[node.track])):
            for trial in self._trials.throws(node, joker):
                if (outcomes := self.played[node].get(trial)) is None:
                    outcomes = self.played[node][trial] = {}
                    self._note_if_repeated(node, trial, joker)
                if (looks := (node.track, *trial.looks)) not in self._companies_for:
                    self._companies_for[looks] = self._companies(node, trial)
                companies = [NOBODY] if trial in self._repeats else self._companies_for[looks]
                for company in companies if len(companies) > len(outcomes) else ():
                    if company not in outcomes:
                        outcomes[company] = outcome = self._trials.outcome(trial, company)
                        self._learn(outcome)

    def _note_if_repeated(self, node: Node, trial: Trial, joker: int) -> None:
        if not self._jokers[node.track] or node.pawn.held:
            return
        course = self.rules.courses[node.track]
        entries = [course.throw_entry(each.faces) for each in trial.actions if isinstance(each, Roll)]
        events = [each for each in trial.outcomes[NOBODY].events if not isinstance(each, Threw | LaidJoker)]
        way = node, trial.opening.turn.streak, *[each and each[0] for each in entries], *trial.looks, *events
        if self._first_to_go.setdefault(way, trial) is not trial and joker:
            self._repeats.add(trial)

    def _companies(self, mover: Node, trial: Trial) -> list[Company]:
        found = [NOBODY]
        if trial.looked_for_bets and mover.track in self._betting:
            bets = self.rules.courses[mover.track].bets
            owner = tuple(Node.all_of(self.rules.newcomer(mover.track)))[:1]
            found += [Company(owner, place) for place in trial.looked_for_bets if place in bets]
        track = self.rules.game.tracks[mover.track]
        for place in trial.looked if not self.is_alone or track.pieces_each > 1 else ():
            there = self._standing(place)
            rivals = [(corner, node) for corner, node in there if self._may_be_rival(mover, corner, node)]
            found += [Company((node,), corner=corner) for corner, node in rivals]
            if track.pieces_each > 1:
                found += [Company((n,), whose="own") for corner, n in there if (corner, n.track) == (0, mover.track)]
            if place != EVERYWHERE and self._most > 2 and self.rules.game.board.places[place].crossing:
                pairs = combinations_with_replacement(sorted(node for _, node in there), 2)
                found += [Company(pair) for pair in pairs if self._can_sit(mover, *pair) and self._can_share(*pair)]
        for place in trial.looked_for_blockades if track.pieces_each >= track.blockade else ():
            found += [
                Company((node,) * track.blockade, whose="one rival", corner=corner)
                for corner, node in self._standing(place)
                if node.track == mover.track and self._may_be_rival(mover, corner, node)
            ]
        return found

    def _standing(self, place: int) -> list[tuple[int, Node]]:
        there = chain(*self._at.values()) if place == EVERYWHERE else self._at[place]
        return [(corner, node) for corner, node in there if not self._is_off(node)]

    def _is_off(self, node: Node) -> bool:
        return self.rules.courses[node.track].is_off(node.pawn)

    def _may_be_rival(self, mover: Node, corner: int, node: Node) -> bool:
        shared = self.rules.game.tracks[mover.track].shared
        is_seated = not shared or corner == 1 or (corner > 1 and bool(shared.ring))
        return not self.is_alone and is_seated and self._can_sit(mover, node)

    def _can_sit(self, *nodes: Node) -> bool:
        tracks = [node.track for node in nodes]
        return all(tracks.count(track) <= self._seats[track] for track in tracks)

    def _can_share(self, *nodes: Node) -> bool:
        squares = frozenset((node.track, node.pawn.square) for node in nodes)
        return squares in self._together or not squares.isdisjoint(self._open)

    def _learn(self, outcome: Outcome) -> None:
        mover = outcome.before[0]
        goes_on = self.rules.plays_on or self.rules.game.tracks[mover.track].pieces_each > 1
        if outcome.ending and not (outcome.ending.kind == "win" and goes_on):
            return
        for node in outcome.after:
            if not (outcome.ending and self._is_off(node)):
                self._add(node)
        for pair in combinations(outcome.after, 2):
            if self._place(pair[0]) == self._place(pair[1]):
                self._together.add(frozenset((node.track, node.pawn.square) for node in pair))
        if outcome.may_bet and self._most > 1 and self._seats[mover.track] > 1:
            self._betting.add(mover.track)
        for event in outcome.events:
            if isinstance(event, Put):
                self._open.add((outcome.before[event.seat].track, event.square))
            elif isinstance(event, GotJoker):  # the pile has its own, and all that are laid
                self._jokers[mover.track].update(self.rules.game.joker_pile, *self._jokers.values())


def table_of(seats: Iterable[int], crossings: bool) -> tuple[tuple[tuple[int, int], ...], int]:
    """What a Reach needs to know of these seats. Larger tables come to the same, so few need a Reach of their own."""
    counts = Counter(seats)
    most = min(counts.total(), MOST_AT_A_MEETING if crossings and len(counts) > 1 else 2)
    return tuple(sorted((track, most if count > 1 else 1) for track, count in counts.items())), most
