"""What one option brings, for the `sensible` player.

It thinks as a person would: what the option brings on an empty board, to the end of this throw; then what each rival's
pawn or bet would change, by lying in the way or by being able to reach the place where the move ends.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from boardgen.bots.lookahead import best_ends, replay, unfold
from boardgen.bots.worth import Worth, about_to_throw, reached, throws_in_hand
from boardgen.engine.actions import Action
from boardgen.engine.rules import Rules
from boardgen.engine.state import UNDER_WAY, Pawn, Player, State
from boardgen.survey.probe import EVERYWHERE, Probe

_WIN = 2.0
"""Above the worth of any position, since a win in hand cannot be taken away."""
_LONGEST_MOVE = 20
"""After so many decisions in one move, any way of ending it is better than going on."""
_MOST_KEPT = 20_000

RivalPawn = tuple[int, int, int, int, int]
"""Its track, corner, square, wraps and time held."""
Rival = RivalPawn | int
"""A pawn, or else the place of a bet."""
_Purse = tuple[int, ...]
_Change = tuple[float, float]
"""In the worth of the player who chooses, and in that of the rival."""


class _Line(NamedTuple):
    """One way that the rest of the throw can go on an empty board."""

    actions: tuple[Action, ...]
    worth: float
    """What it adds."""
    pawn: Pawn
    """The moving pawn afterwards."""
    rests: float
    """How likely it is to stay there until the others have thrown."""
    looked: frozenset[int]
    bets: frozenset[int]


class Judge:
    """Knows what positions are worth in one game."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.worths = [Worth(rules, track) for track in range(len(rules.courses))]
        self.range_of = lru_cache(_MOST_KEPT)(self._range_of)
        self.player = lru_cache(_MOST_KEPT)(self._player)
        self.exposure = lru_cache(_MOST_KEPT)(self._exposure)

    def worth(self, probe: Probe, number: int) -> float:
        seat = probe.seats[number]
        if probe.ending and probe.ending.kind == "lost":
            return -_WIN * (number == 0)
        if (probe.ending and probe.ending.score(number)) or (self.rules.plays_on and seat.is_home()):
            return _WIN
        worth = self.worths[seat.track]
        if number:
            return worth.of(seat)
        value = worth.of(seat) + worth.turn * throws_in_hand(probe) - worth.setback * probe.rival
        if probe.phase in UNDER_WAY:
            value += worth.squares[reached(probe)] - worth.squares[probe.piece.square]
            value -= _WIN * (len(probe.decided) > _LONGEST_MOVE)
        return value

    def _player(self, pawn: RivalPawn) -> Player:
        track, corner, *rest = pawn
        return Player(track, (Pawn(*rest),), purse=self.worths[track].ordinary.purse, corner=corner)

    def _range_of(self, rival: RivalPawn) -> dict[int, list[tuple[float, tuple[Action, ...]]]]:
        """By place: the throws with which this pawn would meet another there."""
        track, corner, square, wraps, held = rival
        course, found = self.rules.courses[track], dict[int, list[tuple[float, tuple[Action, ...]]]]()
        for chance, throw in () if held or course.is_home(Pawn(square, wraps)) else self.worths[track].throws[square]:
            for each in throw.looked:
                found.setdefault(course.corners[corner][each], []).append((chance, throw.actions))
        return found

    def _exposure(self, own: RivalPawn, rival: RivalPawn) -> _Change:
        """What the rival's next throw is expected to change, because this pawn stands where it does."""
        alone = about_to_throw(self.rules, self.player(rival))
        both = alone._replace(players=(*alone.players, self.player(own)))
        before, mine, theirs = self.worth(Probe(self.rules, both), 1), 0.0, 0.0
        for chance, actions in self.range_of(rival)[self.rules.courses[own[0]].corners[own[1]][own[2]]]:
            probe = replay(self.rules, both, actions)
            mine += chance * (self.worth(probe, 1) - before)
            if probe.made:  # a move that is not allowed may leave the rival free to make another
                theirs += chance * (self.worth(probe, 0) - self.worth(replay(self.rules, alone, actions), 0))
        return mine, theirs


class _Changes(dict[Rival, _Change | None]):
    """Each is worked out when it is first looked up."""

    def __init__(self, work_out: Callable[[Rival], _Change | None]) -> None:
        self._work_out = work_out

    def __missing__(self, rival: Rival) -> _Change | None:
        self[rival] = change = self._work_out(rival)
        return change


class Outlook:
    """`worth` is what an option brings on an empty board, and `changes` what a rival's pawn or bet does to that."""

    def __init__(self, judge: Judge, sketch: State, action: Action) -> None:
        """The first pawn of the sketch is the one concerned."""
        self._judge, self._sketch, self._action = judge, sketch, action
        before = Probe(judge.rules, sketch)
        self._mover, self._places, self._before = sketch.players[0], before.mover.places, judge.worth(before, 0)
        self._purses: set[_Purse] = set()
        """All that the mover's purse can come to on an empty board."""
        tree = unfold(judge.rules, sketch, (action,), self._note)
        self.worth, self._lines = best_ends(tree, lambda line: line.worth)
        self.changes = _Changes(self._change)
        self.looked = frozenset[int]().union(*(line.looked for _, line in self._lines))
        rests = defaultdict(float, {self._mover.pawns[0]: -1.0})
        for chance, line in self._lines:
            rests[line.pawn] += chance * line.rests
        self.rests = [(self._places[pawn.square], pawn, more) for pawn, more in rests.items() if more]
        """How much likelier the option makes it that the pawn is on a place when the others throw."""
        self.minds_others = bool(self.looked or self.rests)
        self.bets = self.visits = 0.0
        """The change in the number of the mover's bets, and in the share of throws that end on them."""
        for chance, line in self._lines:
            for place in before.bets.keys() ^ line.bets:
                change = chance if place in line.bets else -chance
                self.bets += change
                self.visits += change * judge.worths[self._mover.track].visits[before.mover.course.squares[place]]

    def for_purse(self, purse: _Purse) -> "Outlook":
        """The same for a poorer or a richer player. It is worked out anew only if they would run short or win even on
        an empty board."""
        goal = self._judge.rules.goal
        for own in self._purses:
            other = [count + now - before for count, now, before in zip(purse, own, self._mover.purse, strict=True)]
            if min(other) < 0 or (goal and max(own[goal[0]], other[goal[0]]) >= goal[1]):
                sketch = self._sketch._replace(players=(self._mover._replace(purse=purse),))
                return Outlook(self._judge, sketch, self._action)
        return self

    def _note(self, actions: tuple[Action, ...], probe: Probe) -> _Line:
        pawns, others = list(probe.seats[0].pawns()), self._mover.pawns[1:]
        for other in others:
            if other in pawns:
                pawns.remove(other)
        rests = 1.0 if not throws_in_hand(probe) else 0.5 if others else 0.0
        looked = frozenset(probe.looked | probe.looked_for_bets)
        self._purses |= probe.purses
        return _Line(
            actions, self._judge.worth(probe, 0) - self._before, pawns[0], rests, looked, frozenset(probe.bets)
        )

    def _change(self, rival: Rival) -> _Change | None:
        parts: list[tuple[float, _Change]] = []
        if isinstance(rival, int):
            parts += [(chance, self._meet(line, rival)[0]) for chance, line in self._lines if rival in line.looked]
        else:
            threatened = self._judge.range_of(rival)
            for place, pawn, more in self.rests:
                if place in threatened:
                    parts.append((more, self._exposure(pawn, rival)))
            place = self._judge.rules.courses[rival[0]].corners[rival[1]][rival[2]]
            for chance, line in self._lines if place in self.looked or EVERYWHERE in self.looked else ():
                if place in line.looked or EVERYWHERE in line.looked:
                    change, after = self._meet(line, rival)
                    parts.append((chance, change))
                    if line.rests and after != rival:
                        parts.append((-chance * line.rests, self._exposure(line.pawn, rival)))
                        parts.append((chance * line.rests, self._exposure(line.pawn, after)))
        own = theirs = 0.0
        for weight, change in parts:
            own, theirs = own + weight * change[0], theirs + weight * change[1]
        return (own, theirs) if parts else None

    def _meet(self, line: _Line, rival: Rival) -> tuple[_Change, RivalPawn]:
        """What changes if this lies in the way, and where its owner's pawn is then."""
        judge, sketch = self._judge, self._sketch
        owner = judge.worths[self._mover.track].ordinary if isinstance(rival, int) else judge.player(rival)
        bets = ((rival, 1),) if isinstance(rival, int) else sketch.bets
        probe = Probe(
            judge.rules, State((self._mover, owner), 0, sketch.turn, sketch.pot, sketch.pile, bets, rival=sketch.rival)
        )
        own, theirs = judge.worth(probe, 0) + line.worth, judge.worth(probe, 1)
        probe.play(line.actions)
        after = owner.track, owner.corner, *probe.seats[1].pieces[0].pawn()
        return (judge.worth(probe, 0) - own, judge.worth(probe, 1) - theirs), after

    def _exposure(self, pawn: Pawn, rival: RivalPawn) -> _Change:
        if self._places[pawn.square] not in self._judge.range_of(rival):
            return 0.0, 0.0
        return self._judge.exposure((self._mover.track, self._mover.corner, *pawn), rival)
