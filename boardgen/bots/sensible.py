"""The `sensible` player. It tries each option in the engine, and takes the one that leads to the best position.

It knows what things are worth, and nothing of what any choice does. It thinks as a person would: what the choice brings
on an empty board, to the end of this throw, and then what each piece or bet that lies in the way would change. Both
are remembered, since the same few come up again and again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from boardgen.bots.worth import Worth, is_far_into_a_move, likely, throws_in_hand
from boardgen.engine.actions import Action, Options
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import CHOICES, Pawn, Player, State, Turn
from boardgen.survey.probe import EVERYWHERE, Probe

_WIN = 2.0
"""Above the worth of any position, since a win in hand cannot be taken away."""
_STAKE_KEPT = 0.8
"""A counter on the board is worth this share of one in hand, since it must come home before it counts."""
_RIVALS_PAY = 0.4
"""The share of its landings that a bet collects on. Rivals steer round it, or cannot pay."""
_MOST_OPTIONS = 24
_MOST_KEPT = 5000


_Situation = tuple[int, tuple[Pawn, ...], bool, tuple[int, ...], Turn, tuple[int, ...]]
"""The mover's track, pawns, first throw and purse, the turn, and the pot: all but jokers and bets."""
_Obstacle = tuple[int, int, int, int] | tuple[int, int]
"""A rival's pawn as its track, square, wraps and time held; or a rival's bet as its track and place."""


class _Line(NamedTuple):
    """One way that the rest of the throw can go on an empty board."""

    chance: float
    actions: tuple[Action, ...]
    worth: float


@dataclass
class _Outlook:
    """What one option brings."""

    sketch: State
    worth: float = 0
    bets: float = 0
    visits: float = 0
    """The change in the number of the mover's bets, and in the share of throws that end on them."""
    lines: dict[int, list[_Line]] = field(default_factory=dict)
    """By place: the lines of play that something there might change."""
    obstacles: dict[_Obstacle, tuple[float, float]] = field(default_factory=dict)
    """What each adds to the worth of the mover, and to that of its owner."""


@dataclass
class _Choice:
    """The outlooks from one situation, as far as they have been needed."""

    outlooks: dict[Action, _Outlook] = field(default_factory=dict)
    places: set[int] = field(default_factory=set)
    """Where any of them might meet something."""


class Sensible:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._worths = [Worth(rules, track) for track in range(len(rules.courses))]
        self._choices = lru_cache(_MOST_KEPT)(lambda situation: _Choice())

    def __call__(self, match: Match, options: Options) -> Action:
        if len(options.actions) == 1:
            return options.actions[0]
        mover, actions = match.mover, _spread(options.actions)
        situation = mover.track, mover.pawns(), mover.first_throw, mover.purse, match.turn(), match.pot
        choice = self._choices(situation)
        outlooks = [choice.outlooks.get(action) or self._learn(match, situation, action) for action in actions]
        worths, rivalry = [outlook.worth for outlook in outlooks], 1 / max(1, len(match.seats) - 1)
        for place, obstacle in self._obstacles(match, choice.places) if choice.places else ():
            for number, outlook in enumerate(outlooks):
                if place in outlook.lines or EVERYWHERE in outlook.lines:
                    own, theirs = outlook.obstacles.get(obstacle) or self._meet(outlook, place, obstacle)
                    worths[number] += own - rivalry * theirs
        if betting := [number for number, outlook in enumerate(outlooks) if outlook.bets or outlook.visits]:
            stake, income = self._bet_worths(match, rivalry)
            for number in betting:
                worths[number] += stake * outlooks[number].bets + income * outlooks[number].visits
        good_enough = max(worths) - 1e-9
        return next(action for action, worth in zip(actions, worths, strict=True) if worth >= good_enough)

    def _learn(self, match: Match, situation: _Situation, action: Action) -> _Outlook:
        choice, outlook = self._choices(situation), self._outlook(self._sketch(match, situation, action), action)
        choice.outlooks[action] = outlook
        choice.places.update(outlook.lines)
        return outlook

    def _obstacles(self, match: Match, places: set[int]) -> Iterator[tuple[int, _Obstacle]]:
        """The rivals' things on these places."""
        for seat in match.seats:
            for piece in seat.pieces if seat is not match.mover else ():
                if (place := piece.course.places[piece.square]) in places or EVERYWHERE in places:
                    yield place, (seat.track, piece.square, piece.wraps, piece.held)
        for place, owner in match.bets.items():
            if place in places and owner != match.mover.number:
                yield place, (match.seats[owner].track, place)

    def _sketch(self, match: Match, situation: _Situation, action: Action) -> State:
        """The plainest position in which the action can be done: the mover alone, with at most one joker or bet."""
        track, pawns, first_throw, purse, turn, pot = situation
        player = Player(track, pawns, first_throw=first_throw, purse=purse)
        bare = State((player,), 0, turn, pot, self.rules.game.joker_pile)

        own_bets = [place for place, owner in match.bets.items() if owner == match.mover.number]

        def sketches() -> Iterator[State]:
            yield bare
            yield from (bare._replace(players=(player._replace(hand=(joker,)),)) for joker in set(match.mover.hand))
            yield from (bare._replace(bets=((place, 0),)) for place in own_bets)

        return next(each for each in sketches() if action in Match(self.rules, each).options().actions)

    def _outlook(self, sketch: State, action: Action) -> _Outlook:
        outlook, before = _Outlook(sketch), Probe(self.rules, sketch)
        waiting: list[tuple[float, tuple[Action, ...]]] = [(1.0, (action,))]
        outlook.worth -= self._worth(before, 0)
        for chance, actions in waiting:
            probe = self._play(sketch, actions)
            if not (probe.throws or probe.ending or probe.phase in CHOICES or is_far_into_a_move(probe)):
                options = probe.options()
                waiting += [(chance * share, (*actions, options.actions[n])) for n, share in likely(options)]
                continue
            line = _Line(chance, actions, self._worth(probe, 0))
            outlook.worth += chance * line.worth
            for place in probe.looked | probe.looked_for_bets:
                outlook.lines.setdefault(place, []).append(line)
            for place in probe.bets.keys() ^ before.bets.keys():
                change = chance if place in probe.bets else -chance
                outlook.bets += change
                outlook.visits += change * self._worths[before.mover.track].visits[before.mover.course.squares[place]]
        return outlook

    def _meet(self, outlook: _Outlook, place: int, obstacle: _Obstacle) -> tuple[float, float]:
        rival, bets = self._worths[obstacle[0]].ordinary, outlook.sketch.bets
        if len(obstacle) == 2:
            bets = ((place, 1),)
        else:
            rival = rival._replace(pawns=(Pawn(*obstacle[1:]),))
        sketch = outlook.sketch._replace(players=(*outlook.sketch.players, rival), bets=bets)
        before, own, theirs = self._worth(Probe(self.rules, sketch), 1), 0.0, 0.0
        for line in dict.fromkeys([*outlook.lines.get(place, ()), *outlook.lines.get(EVERYWHERE, ())]):
            probe = self._play(sketch, line.actions)
            own += line.chance * (self._worth(probe, 0) - line.worth)
            theirs += line.chance * (self._worth(probe, 1) - before)
        outlook.obstacles[obstacle] = own, theirs
        return own, theirs

    def _play(self, sketch: State, actions: Sequence[Action]) -> Probe:
        probe = Probe(self.rules, sketch)
        for action in actions:
            probe.apply(action)
        return probe

    def _worth(self, probe: Probe, number: int) -> float:
        seat = probe.seats[number]
        if probe.ending and probe.ending.score(number):
            return _WIN
        worth = self._worths[seat.track]
        return worth.of(seat) + (worth.turn * throws_in_hand(probe) if number == 0 else 0)

    def _bet_worths(self, match: Match, rivalry: float) -> tuple[float, float]:
        """What the mover's bet is worth for its stake, and what it would collect if every throw ended on it."""
        mover, goal, worth = match.mover, self.rules.goal, self._worths[match.mover.track]
        bets = mover.course.track.bets
        assert bets
        stake, collects = (
            worth.counter * each.count * (goal is not None and self.rules.counter[each.counter] == goal[0])
            for each in (bets.stake, bets.collects)
        )
        owners = list(match.bets.values())
        counters = [seat.purse[goal[0]] * worth.counter if goal else 0 for seat in match.seats]
        to_go = 1 - max(each + stake * owners.count(seat) for seat, each in enumerate(counters))
        rivals = sum(seat.track == mover.track for seat in match.seats) - 1
        throws_left = rivals * max(0.0, to_go) / worth.turn
        return _STAKE_KEPT * stake, _RIVALS_PAY * throws_left * collects * (1 + rivalry)


def _spread(actions: Sequence[Action]) -> Sequence[Action]:
    """Of very many options, some from the first to the last."""
    if len(actions) <= _MOST_OPTIONS:
        return actions
    return [actions[number * (len(actions) - 1) // (_MOST_OPTIONS - 1)] for number in range(_MOST_OPTIONS)]
