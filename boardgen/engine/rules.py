"""A game made ready to play: what follows from the file alone, worked out once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from boardgen.engine.route import Cast, Route, find_route
from boardgen.engine.state import PASS, Action, Options, Piece, State
from boardgen.model.dice import Faces, Throw, best_match, outcomes
from boardgen.model.effects import Amount, Ask, Draw, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.track import Crossing, ThrowRule, Track

RIGHT_ANSWERS = 0.75
"""The share of questions that players are taken to get right."""

_MOST_ROUTES_KEPT = 200_000


class Course:
    """One track of a game."""

    def __init__(self, game: Game, track: Track, draws: Callable[[Ask | Draw], Options]) -> None:
        self.game, self.track, self._draws = game, track, draws
        self._marks = [number for number, square in track.squares.items() if square.stop or square.passing]
        self._chance_loops: dict[Hashable, tuple[int, ...]] = {}
        self.traps = {
            n: trap for n, square in track.squares.items() if isinstance(trap := square.effects.movement, Trap)
        }
        self.peaceful = track.safe | set(self.traps) | ({track.start} if track.safe_start else set())
        """The squares where `meet` does not apply."""
        self.blocks = track.meet == "block"
        self.meets = track.meet not in ("share", "block")
        self.has_throw_rules = bool(track.throws)
        self.has_streaks = any(rule.streak for rule in track.throws.values())
        self.bets = tuple(Action("bet", square) for square in game.bet_squares(track))
        keys = [each.key for each in game.tracks]
        self.crossings: dict[int, tuple[Crossing, dict[int, int]]] = {
            place[track.key]: (crossing, {keys.index(key): number for key, number in place.items()})
            for crossing in game.crossings
            for place in crossing.places
            if track.key in place
        }
        """By square: its crossing, and that place's number on each track."""
        here = keys.index(track.key)
        firsts = (
            min(self.crossings[n][1].items()) if n in self.crossings else (here, n) for n in range(track.length + 1)
        )
        self.places = [square * len(keys) + first for first, square in firsts]
        """By square: a number for that place on the board, the same from every track that crosses there."""
        escapes = (throw for trap in self.traps.values() for throw in trap.throws)
        named = frozenset((*track.enter_on, *track.first_throw, *track.from_start, *track.throws, *escapes))
        by_dice = {dice: _throws(outcomes(dice, named)) for dice in (track.dice, *track.dice_from.values())}
        self.throws = [by_dice[track.dice_at(number)] for number in range(track.length + 1)]
        """By square: what can be thrown from there."""
        self.routes: dict[tuple[int, int, Faces, int, bool, bool, tuple[int, ...]], Route] = {}
        """By Cast. Plain tuples find them too, and are quicker to make."""
        self.throw_entry = cache(self._throw_entry)

    def route(self, cast: Cast) -> Route:
        if (route := self.routes.get(cast)) is None:
            if len(self.routes) > _MOST_ROUTES_KEPT:
                self.routes.clear()
            route = find_route(self.game, self.track, self._marks, cast)
            if route.fork and self.track.chain == "always":
                if route.fork not in self._chance_loops:
                    self._chance_loops[route.fork] = self._chance_loop(cast, route)
                if loop := self._chance_loops[route.fork]:
                    route = replace(route, last=None, fork=None, loop=loop)
            self.routes[cast] = route
        return route

    def continuations(self, cast: Cast, route: Route) -> Iterator[Cast]:
        """The same cast with each answer or card that its route waits for."""
        if isinstance(route.last, Ask | Draw):
            for action in self._draws(route.last).actions:
                yield cast._replace(draws=(*cast.draws, action.number))

    def _chance_loop(self, first: Cast, unfinished: Route) -> tuple[int, ...]:
        """The squares of a move that wants answers or cards for ever, whichever come. Empty if there is a way out."""
        forks, squares = {unfinished.fork}, set[int]()
        for cast in (casts := list(self.continuations(first, unfinished))):
            route = find_route(self.game, self.track, self._marks, cast)
            if not route.fork or self._chance_loops.get(route.fork) == ():
                return ()
            squares.update(route.landings[len(unfinished.landings) :])
            if route.fork not in forks:
                forks.add(route.fork)
                casts += self.continuations(cast, route)
        return tuple(sorted(squares))

    def _throw_entry(self, faces: Faces) -> tuple[Throw, ThrowRule] | None:
        """The entry of `throws` that counts for these faces."""
        throw = best_match(self.track.throws, faces)
        return None if throw is None else (throw, self.track.throws[throw])

    def holds_for_good(self, square: int) -> bool:
        """Whether a piece in this trap can do nothing itself to get out."""
        trap = self.traps[square]
        return trap.turns is None and not any(best_match(trap.throws, a.faces) for a in self.throws[square].actions)


@cache
def joker_options(hand: tuple[int, ...]) -> Options:
    return Options((PASS, *(Action("joker", value) for value in dict.fromkeys(hand))))


def _throws(kinds: Sequence[tuple[Faces, float]]) -> Options:
    return Options(tuple(Action("throw", faces=faces) for faces, _ in kinds), tuple(chance for _, chance in kinds))


class Rules:
    def __init__(self, game: Game, right_answers: float | None = None) -> None:
        self.game = game
        self.right_answers = RIGHT_ANSWERS if right_answers is None else right_answers
        self.courses = [Course(game, track, self.draws) for track in game.tracks]
        self.counter = {counter.key: place for place, counter in enumerate(game.counters)}
        self.goal = (self.counter[game.win.counter], game.win.count) if isinstance(game.win, Amount) else None
        """Where counters win: which counter, and how many."""
        self.counts_laps = isinstance(game.win, Laps)

    @property
    def has_choices(self) -> bool:
        return bool(self.game.joker_pile) or any(track.jokers or track.bets for track in self.game.tracks)

    def count_throws(self) -> int:
        """How many kinds of throw there are from all the squares together."""
        return sum(len(throws.actions) for course in self.courses for throws in course.throws)

    def deal(self, players: int) -> tuple[int, ...]:
        """Each seat's track, dealt out in turn."""
        return tuple(seat % len(self.courses) for seat in range(players))

    def start(self, seats: Sequence[int]) -> State:
        """The opening position, given each seat's track."""
        game = self.game
        purse = tuple(counter.start for counter in game.counters)
        tracks = [(place, game.tracks[place]) for place in seats]
        pieces = (Piece(p, t.start, first_throw=bool(t.first_throw), purse=purse, hand=t.jokers) for p, t in tracks)
        return State(tuple(pieces), pot=(0,) * len(purse) if game.pot else (), pile=game.joker_pile)

    def draws(self, chance: Ask | Draw) -> Options:
        """The answers or cards that can come."""
        if isinstance(chance, Ask):
            weights = [self.right_answers, 1 - self.right_answers]
        else:
            weights = [card.copies for card in self.game.decks[chance.deck].cards]
        possible = [(number, weight) for number, weight in enumerate(weights) if weight > 0]
        return Options(
            tuple(Action("answer" if isinstance(chance, Ask) else "card", number) for number, _ in possible),
            tuple(weight / sum(weights) for _, weight in possible),
        )
