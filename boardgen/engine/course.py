"""One track made ready to play: what follows from the file alone, worked out once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Protocol

from boardgen.engine.actions import LayBet, Options, Roll
from boardgen.engine.journey import Cast, Decision, Journey, find_journey, is_home
from boardgen.engine.state import Phase
from boardgen.model.dice import Faces, Throw, best_match, outcomes
from boardgen.model.effects import Trap
from boardgen.model.game import Game
from boardgen.model.track import ThrowRule, Track

_MOST_JOURNEYS_KEPT = 50_000


class Placed(Protocol):
    """A pawn, in a position or on the table."""

    @property
    def square(self) -> int: ...
    @property
    def wraps(self) -> int: ...
    @property
    def held(self) -> int: ...


class Course:
    def __init__(self, game: Game, track: Track, draws: Callable[[Decision], Options]) -> None:
        self.game, self.track, self.route, self._draws = game, track, game.route(track), draws
        routes = game.board.corners[track.key]
        self.corners = [{square: place.number for square, place in route.places.items()} for route in routes]
        """By corner and square: its place."""
        self.places = self.corners[0]
        self.squares = {place: square for square, place in self.places.items()}
        self.traps = {n: trap for n, each in track.squares.items() if isinstance(trap := each.effects.movement, Trap)}
        self.safe = track.safe | ({track.start} if track.safe_start else set())
        self.peaceful = self.safe | set(self.traps)
        """The squares where `meet` does not apply."""
        self.blocks, self.meets = track.meet == "block", track.meet not in ("share", "block")
        self.obstructs = (
            self.blocks or track.own_pieces == "block" or any((track.blockade, track.protected, track.home))
        )
        self.tolls = {n: crossing.meet for n in self.places if (crossing := self.route.crossing(n)) and crossing.meet}
        """By square of a crossing: the penalty for each track."""
        self.bets = {self.places[square]: LayBet(square) for square in game.bet_squares(track)}
        """By place: the bet that can be laid there."""
        self.rivals_throws = game.rival.moves_on_throw if game.rival else ()
        escapes = (throw for trap in self.traps.values() for throw in trap.throws)
        named = frozenset(
            (*track.enter_on, *track.first_throw, *track.from_start, *track.throws, *escapes, *self.rivals_throws)
        )
        by_dice = {dice: _rolls(outcomes(dice, named)) for dice in (track.dice, *track.dice_from.values())}
        self.rolls = {square: by_dice[track.dice_at(square)] for square in self.places}
        """By square: what can be thrown from there. Throws that play alike are one."""
        self.piles: dict[int, int] = {}
        """By square: the pile that is drawn through instead, which `Rules` numbers."""
        self.journey = lru_cache(_MOST_JOURNEYS_KEPT)(lambda *cast: self._journey(Cast(*cast)))
        """Takes the fields of a Cast."""
        self.for_good = {
            square
            for square, trap in self.traps.items()
            if trap.turns is None and not any(self.frees(square, faces) for faces in self.throws(square))
        }
        """The traps in which a pawn can do nothing itself to get out."""
        self.has_streaks = any(rule.streak for rule in track.throws.values())
        self.throw_entry = cache(self._throw_entry)
        self._loops: dict[Hashable, tuple[int, ...]] = {}

    def is_home(self, pawn: Placed) -> bool:
        return is_home(self.game, self.track, pawn.square, pawn.wraps)

    def is_off(self, pawn: Placed) -> bool:
        """Whether it is home for good, and out of everybody's way. On `home` squares a pawn can still move up."""
        return not self.track.home and self.is_home(pawn)

    def tries(self, pawns: Sequence[Placed]) -> int:
        """The further throws that a turn begins with, if no pawn is under way."""
        more = self.track.enter_tries - 1
        return more if more and all(pawn.square == self.track.start or self.is_home(pawn) for pawn in pawns) else 0

    def first_phase(self, miss: int, hand: tuple[int, ...], pawns: Sequence[Placed]) -> Phase:
        """How a throw begins: steps 1 and 2 of a turn."""
        if miss:
            return "wait"
        if self.are_all_held(pawns):
            return "throw" if any(pawn.held and self.traps[pawn.square].throws for pawn in pawns) else "wait"
        return "joker" if hand else "throw"

    def are_all_held(self, pawns: Sequence[Placed]) -> bool:
        """But for those that are home."""
        for pawn in pawns:  # noqa: SIM110 (it is asked at every throw, and a loop takes a third of the time)
            if not pawn.held and (len(pawns) == 1 or not self.is_home(pawn)):
                return False
        return True

    def frees(self, square: int, faces: Faces) -> bool:
        return best_match(self.traps[square].throws, faces) is not None

    def throws(self, square: int) -> list[Faces]:
        """What the dice can show from this square, by rising total."""
        return [action.faces for action in self.rolls[square].actions if isinstance(action, Roll)]

    def _throw_entry(self, faces: Faces) -> tuple[Throw, ThrowRule] | None:
        """The entry of `throws` that counts for these faces."""
        throw = best_match(self.track.throws, faces)
        return None if throw is None else (throw, self.track.throws[throw])

    def _journey(self, cast: Cast) -> Journey:
        journey = find_journey(self.game, self.track, cast)
        if journey.waits_for and self.track.chain == "always":
            if journey.pause not in self._loops:
                self._loops[journey.pause] = self._undecidable_loop(cast, journey)
            if loop := self._loops[journey.pause]:
                return replace(journey, waits_for=None, pause=None, loop=loop)
        return journey

    def _undecidable_loop(self, first: Cast, unfinished: Journey) -> tuple[int, ...]:
        """The squares of a move that wants decisions for ever, whichever come. Empty if there is a way out."""
        pauses, squares = {unfinished.pause}, set[int]()
        casts = list(self._continuations(first, unfinished))
        for cast in casts:
            journey = find_journey(self.game, self.track, cast)
            if not journey.waits_for or self._loops.get(journey.pause) == ():
                return ()
            squares.update(journey.landings[len(unfinished.landings) :])
            if journey.pause not in pauses:
                pauses.add(journey.pause)
                casts += self._continuations(cast, journey)
        return tuple(sorted(squares))

    def _continuations(self, cast: Cast, journey: Journey) -> Iterator[Cast]:
        assert journey.waits_for
        return (cast._replace(decided=(*cast.decided, action)) for action in self._draws(journey.waits_for).actions)


def _rolls(kinds: Sequence[tuple[Faces, float]]) -> Options:
    return Options(tuple(Roll(faces) for faces, _ in kinds), tuple(chance for _, chance in kinds))
