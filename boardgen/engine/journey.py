"""Where one throw takes a pawn along its route, whoever else is on the board: steps 3 and 4 of a turn."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen.engine.actions import Action, Answer, DrawCard
from boardgen.engine.events import Acted, Answered, Drew, Jumped, Replaced, Stayed, Step, Walked
from boardgen.model.board import Route
from boardgen.model.dice import Faces, best_match
from boardgen.model.effects import NO_EFFECTS, Ask, Draw, Effects, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.track import Track


class Cast(NamedTuple):
    """All that a journey depends on."""

    square: int
    wraps: int
    faces: Faces
    joker: int = 0
    first_throw: bool = False
    in_a_row: bool = False
    """Whether this throw completes its `in_a_row` streak."""
    decided: tuple[Action, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Journey:
    steps: tuple[Step, ...]
    landings: tuple[int, ...]
    """Every square that a walk or a jump ends on."""
    square: int
    wraps: int
    moved: bool
    home: bool
    last: Trap | SwapWith | None
    """What is left to do on `square`, since it concerns other pawns."""
    waits_for: Ask | Draw | None
    """If anything, the journey is unfinished: cast again with that decided."""
    pause: Hashable
    """All that the rest of an unfinished journey depends on, but for the squares that `chain: once` remembers."""
    loop: tuple[int, ...]
    """The squares of a move that never ends."""
    stopped_once: bool
    """Whether `chain: once` ended the move."""


def is_home(game: Game, route: Route, square: int, wraps: int) -> bool:
    if isinstance(game.win, Laps) and route.line:
        return route.laps_done(square, wraps) >= game.win.count
    return square == route.finish


def jump(track: Track, route: Route, square: int, wraps: int, go_to: GoTo) -> tuple[int, int]:
    """A jump stays within its lap, except that `next` may cross the line. The start keeps the laps already done."""
    target = track.destination(go_to, square)
    if go_to.target == "start":
        return target, max(0, route.laps_done(square, wraps))
    return target, wraps + (go_to.target == "next" and route.line is not None and target < square)


def walk_back(route: Route, square: int, wraps: int, steps: int) -> tuple[int, int, int]:
    """The square, the wraps, and the steps left over at the start. Nobody falls more than a lap behind the start."""
    while steps and square in route.behind:
        wraps -= (route.behind[square], square) == route.line
        square, steps = route.behind[square], steps - 1
    return square, max(-1, wraps), steps


def find_journey(game: Game, track: Track, cast: Cast) -> Journey:
    return _Walker(game, track, cast).run()


class _Walker:
    def __init__(self, game: Game, track: Track, cast: Cast) -> None:
        self.game, self.track, self.route, self.cast = game, track, game.route(track), cast
        self.counts_laps = isinstance(game.win, Laps)
        self.total = sum(cast.faces) + cast.joker
        self.square, self.wraps, self.facing = cast.square, cast.wraps, 1
        self.decided = list(cast.decided)
        self.steps: list[Step] = []
        self.landings: list[int] = []
        self.last: Trap | SwapWith | None = None
        self.waits_for: Ask | Draw | None = None
        self.pause: Hashable = None
        self.loop: tuple[int, ...] = ()
        self.since_decision: dict[tuple[int, int, int, int | None], int] = {}
        self.stopped_once = False

    def run(self) -> Journey:
        track, cast = self.track, self.cast
        if track.enter_on and self.square == self.route.start and not best_match(track.enter_on, cast.faces):
            self.steps.append(Stayed(self.square, "enter"))
        elif (effects := self._replacement()) is not None:
            self._follow(self._act(effects, "throw"), sender=cast.square)
        else:
            self._follow(self._walk(self.total), sender=None)
        return Journey(
            steps=tuple(self.steps),
            landings=tuple(self.landings),
            square=self.square,
            wraps=self._kept_wraps(),
            moved=(self.square, self.wraps) != (cast.square, cast.wraps),
            home=self._is_home(),
            last=self.last,
            waits_for=self.waits_for,
            pause=self.pause,
            loop=self.loop,
            stopped_once=self.stopped_once,
        )

    def _replacement(self) -> Effects | None:
        """What acts in place of the walk."""
        track, cast = self.track, self.cast
        if cast.in_a_row and (throw := best_match(track.throws, cast.faces)) and (streak := track.throws[throw].streak):
            self.steps.append(Replaced("in_a_row", throw))
            return streak.effects
        if cast.first_throw and (throw := best_match(track.first_throw, cast.faces)):
            self.steps.append(Replaced("first_throw", throw))
            return track.first_throw[throw]
        if self.square == self.route.start and (throw := best_match(track.from_start, cast.faces)):
            self.steps.append(Replaced("from_start", throw))
            return track.from_start[throw]
        return None

    def _follow(self, goes_on: bool, sender: int | None) -> None:
        """Let each square that the pawn arrives on act, down the chain."""
        while goes_on and not self._is_home():
            square = self.track.square(self.square)
            replaced = sender in square.sent_by
            effects = square.sent_by[sender] if sender is not None and replaced else square.effects
            if self.track.chain == "once" and self.square in self.landings[:-1]:
                self.steps.append(Stayed(self.square, "once"))
                self.stopped_once = True
                return
            if effects is NO_EFFECTS or not effects or self._goes_round(sender if replaced else None):
                return
            sender = self.square
            goes_on = self._act(effects, "landed")

    def _goes_round(self, sender: int | None) -> bool:
        """Whether the move has been just here before, with nothing decided in between."""
        here = (self.square, self._kept_wraps(), self.facing, sender)
        now = len(self.landings)
        if (then := self.since_decision.setdefault(here, now)) != now:
            self.loop = tuple(sorted(set(self.landings[then:])))
        return bool(self.loop)

    def _act(self, effects: Effects, how: Literal["landed", "card", "throw"]) -> bool:
        """Note the effects and make their movement. True if the square that it leads to acts in its turn."""
        self.steps.append(Acted(self.square, effects, how))
        match effects.movement:
            case GoTo() as go_to:
                arrived = self._jump(go_to)
            case Move(steps):
                arrived = self._walk(steps)
            case MoveAgain(direction):
                arrived = self._walk(self.total * {"forward": 1, "backward": -1, "onward": self.facing}[direction])
            case Ask() | Draw() as chance if self.decided:
                arrived = self._draw(chance)
            case Ask() | Draw() as chance:
                self.waits_for, arrived = chance, False
                self.pause = self.square, self._kept_wraps(), self.facing, self.total, effects
            case other:
                self.last, arrived = other, False
        return arrived and not effects.chain_never and self.track.chain != "never"

    def _draw(self, chance: Ask | Draw) -> bool:
        self.since_decision.clear()
        match chance, self.decided.pop(0):
            case Ask(right, wrong), Answer(is_right):
                self.steps.append(Answered(is_right))
                return self._act(right if is_right else wrong, "card")
            case Draw(deck), DrawCard(card):
                self.steps.append(Drew(deck, card))
                return self._act(self.game.decks[deck].cards[card].effects, "card")
        raise AssertionError("an answer was given for a card, or a card for an answer")

    def _jump(self, go_to: GoTo) -> bool:
        origin, laps = self.square, self._laps()
        self.square, wraps = jump(self.track, self.route, origin, self.wraps, go_to)
        self.wraps, self.facing = wraps if self.counts_laps else self.wraps, 1
        self._land(Jumped(origin, self.square, self._laps() - laps))
        return True

    def _walk(self, steps: int) -> bool:
        """Walk, unless the walk cannot be made."""
        if steps > 0:
            return self._walk_forwards(steps)
        origin, laps = self.square, self._laps()
        if steps == 0:
            self.steps.append(Stayed(origin, "zero"))
            return False
        self.square, self.wraps, left = walk_back(self.route, origin, self.wraps, -steps)
        self.facing = -1
        self._land(Walked(origin, self.square, steps, floored=left > 0, laps=self._laps() - laps))
        return True

    def _walk_forwards(self, steps: int) -> bool:
        route, special = self.route, self.track.squares
        origin, square, wraps, laps = self.square, self.square, self.wraps, self._laps()
        walked, stopped, passed = 0, False, []
        while walked < steps and (ahead := route.ahead[square]):
            if walked and square in special:
                if stopped := special[square].stop:
                    steps = walked
                    break
                passed.append(square)
            wraps += (square, ahead[0]) == route.line
            square, walked = ahead[0], walked + 1
        over, left = steps - walked, 0
        if over and self.track.finish == "exact":
            self.steps.append(Stayed(origin, "overshoot"))
            return False
        if bounced := over > 0 and self.track.finish == "bounce":
            square, wraps, left = walk_back(route, square, wraps, over)
        self.square, self.wraps, self.facing = square, wraps, -1 if bounced else 1
        self._land(Walked(origin, square, steps, bounced, stopped, floored=left > 0, laps=self._laps() - laps))
        self.steps += [Acted(n, special[n].passing, "passed") for n in passed if special[n].passing]
        return True

    def _land(self, step: Walked | Jumped) -> None:
        self.steps.append(step)
        self.landings.append(step.square)

    def _laps(self) -> int:
        return self.route.laps_done(self.square, self.wraps) if self.counts_laps else 0

    def _kept_wraps(self) -> int:
        return self.wraps if self.counts_laps else 0

    def _is_home(self) -> bool:
        return is_home(self.game, self.route, self.square, self.wraps)
