"""Ways of choosing jokers and bets. They judge the engine's options and know no rules of their own."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from boardgen.engine.match import Match
from boardgen.engine.route import Cast, Route
from boardgen.engine.rules import Course, Rules, joker_options
from boardgen.engine.state import PASS, Action, Options
from boardgen.model.effects import Amount, Effects, Penalty, Trap
from boardgen.model.track import Meeting

Chooser = Callable[[Match, Options], Action]
_Choices = list[tuple[Action, float, dict[int, float]]]
"""Each joker with its worth on an empty board, and the chance of each square that the throw can end on."""
KINDS = ("sensible", "random")

_MOST_BETS = 3
_TURNS_LOST_IN_A_TRAP = 4
_KEEP = 0.9
"""A joker is laid when it brings more than this share of the plain distance that it would bring later."""


def chooser(kind: str, rules: Rules, random: Random) -> Chooser:
    if kind == "random":
        return lambda match, options: random.choice(options.actions)
    return sensible(rules)


@lru_cache(maxsize=1)
def sensible(rules: Rules) -> "Sensible":
    """One player serves all the tables of a game, so that it weighs each throw only once."""
    return Sensible(rules)


class Sensible:
    """Looks one throw ahead for jokers. Lays only free bets, only against rivals, and brings them home to win.

    Everything is valued in counters where counters win, and otherwise in squares.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._prospects = cache(self._find_prospects)
        self._choices = cache(self._find_choices)
        self._meetings = cache(self._find_meetings)
        self._square_worth = [self._find_square_worth(course) for course in rules.courses]

    def __call__(self, match: Match, options: Options) -> Action:
        if len(options.actions) == 1:
            return options.actions[0]
        return self._joker(match) if options.actions[1].kind == "joker" else self._bet(match, options)

    def _counters(self, amount: Amount | None) -> int:
        goal = self.rules.goal
        return amount.count if amount and goal and self.rules.counter[amount.counter] == goal[0] else 0

    def _find_square_worth(self, course: Course) -> float:
        if not self.rules.goal:
            return 1.0
        track = course.track
        income = sum(self._counters(square.passing.gain or square.effects.gain) for square in track.squares.values())
        return max(1, income) / track.length

    def _find_prospects(self, place: int, square: int, wraps: int, joker: int) -> tuple[float, dict[int, float]]:
        """What a throw from here is worth on an empty board, and the chance of each square that it can end on."""
        course = self.rules.courses[place]
        throws = course.throws[square]
        chances = list(zip(throws.actions, throws.chances or (), strict=True))
        throw = sum(sum(action.faces) * chance for action, chance in chances)
        worth, ends = 0.0, dict[int, float]()
        for action, chance in chances:
            route = course.route(Cast(square, wraps, action.faces, joker))
            worth += chance * self._route_worth(place, route, square, throw)
            ends[route.square] = ends.get(route.square, 0) + chance
        return worth, ends

    def _route_worth(self, place: int, route: Route, origin: int, throw: float) -> float:
        track = self.rules.courses[place].track
        distance = float(route.square - origin)
        if track.ring:
            distance = (distance + track.length / 4) % track.length - track.length / 4
        distance += track.length * route.wins - _TURNS_LOST_IN_A_TRAP * throw * isinstance(route.last, Trap)
        counters = 0
        for acted, _ in route.acts:
            effects: Effects
            for effects in filter(None, (acted.effects, acted.effects.if_alone)):
                counters += self._counters(effects.gain) - self._counters(effects.pay)
                distance += throw * (effects.roll_again + effects.gain_joker - effects.miss_turns)
        return counters + distance * self._square_worth[place]

    def _find_meeting(self, own: int, theirs: int, square: int) -> tuple[int, int]:
        """Where a piece of track `own` would meet one on this square of track `theirs`, and what it would gain."""
        course, other = self.rules.courses[own], self.rules.courses[theirs]
        meet, change = course.track.meet, 0
        if own == theirs and isinstance(meet, Meeting):
            change = self._cost(meet.they) - self._cost(meet.mover)
        elif own != theirs and (shared := other.crossings.get(square)) and own in shared[1]:
            square, tolls = shared[1][own], shared[0].meet
            change = self._cost(tolls.get(other.track.key)) - self._cost(tolls.get(course.track.key))
        return square, 0 if square in course.peaceful else change

    def _find_meetings(self, own: int) -> list[list[tuple[int, int] | None]]:
        """By the other piece's track and square: the meeting, where it changes anything."""
        return [
            [
                found if (found := self._find_meeting(own, theirs, n))[1] else None
                for n in range(course.track.length + 1)
            ]
            for theirs, course in enumerate(self.rules.courses)
        ]

    def _company(self, match: Match) -> list[tuple[int, int]]:
        """What the other pieces and their bets add to the worth of ending on a square."""
        mover, bets = match.mover, match.mover.course.track.bets
        worth, meetings = [], self._meetings(mover.track)
        for other in match.others():
            if meeting := meetings[other.track][other.square]:
                worth.append(meeting)
        if bets and match.bets:
            loss = -self._counters(bets.collects)
            for (track, at), seat in match.bets.items():
                if track == mover.track and seat != mover.seat:
                    worth.append((at, loss))
        return worth

    def _cost(self, penalty: Penalty | None) -> int:
        return self._counters(penalty.pay) if penalty else 0

    def _find_choices(self, place: int, square: int, wraps: int, hand: tuple[int, ...]) -> _Choices:
        choices = []
        for action in joker_options(hand).actions:
            worth, ends = self._prospects(place, square, wraps, action.number)
            choices.append((action, worth - _KEEP * self._square_worth[place] * action.number, ends))
        return choices

    def _joker(self, match: Match) -> Action:
        mover, company = match.mover, self._company(match)
        best, most = PASS, float("-inf")
        for action, worth, ends in self._choices(mover.track, mover.square, mover.wraps, mover.hand):
            for square, change in company:
                if square in ends:
                    worth += ends[square] * change
            if worth > most + 1e-9:
                best, most = action, worth
        return best

    def _bet(self, match: Match, options: Options) -> Action:
        mover, goal = match.mover, self.rules.goal
        bets = mover.course.track.bets
        assert bets
        out = list(match.bets.values()).count(mover.seat)
        short = goal[1] - mover.purse[goal[0]] - out * self._counters(bets.stake) if goal else _MOST_BETS
        if short <= 0:
            return options.actions[1] if options.actions[1].kind == "home" else PASS
        offer = match.may_bet
        if not offer or (offer.fee and not offer.free) or out >= _MOST_BETS or short <= 1:
            return PASS
        rivals = [other for other in match.others() if other.track == mover.track]
        hits = defaultdict[int, float](float)
        for rival in rivals:
            for square, chance in self._prospects(rival.track, rival.square, rival.wraps, 0)[1].items():
                hits[square] += chance
        offered = [action for action in options.actions if action.kind == "bet" and rivals]
        return max(offered, key=lambda bet: hits.get(bet.number, 0), default=PASS)
