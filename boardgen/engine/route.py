"""Where one throw takes a piece, square by square, whoever else is on the board: steps 3 and 4 of a turn."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen.engine.events import Acted, Answered, Drew, Jumped, Replaced, Stayed, Step, Walked
from boardgen.model.dice import Faces, best_match
from boardgen.model.effects import NO_EFFECTS, Ask, Draw, Effects, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.track import Track


class Cast(NamedTuple):
    """All that a route depends on."""

    square: int
    wraps: int
    faces: Faces
    joker: int = 0
    first_throw: bool = False
    in_a_row: bool = False
    """Whether this throw completes its `in_a_row` streak."""
    draws: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Route:
    steps: tuple[Step, ...]
    acts: tuple[tuple[Acted, int], ...]
    """The `Acted` among the steps, each with the square that the piece has got to by then."""
    landings: tuple[int, ...]
    """Every square that a walk or a jump ends on."""
    square: int
    wraps: int
    moved: bool
    wins: bool
    last: Trap | SwapWith | Ask | Draw | None
    """What is left to do on `square`. After an Ask or a Draw the route is unfinished: cast again with one more draw."""
    fork: Hashable
    """All that the rest of an unfinished route depends on, but for the squares that `chain: once` remembers."""
    loop: tuple[int, ...]
    """The squares of a move that never ends."""
    stopped_once: bool
    """Whether `chain: once` ended the move."""


def laps_done(track: Track, square: int, wraps: int) -> int:
    return (wraps * track.length + square - track.start) // track.length


def wraps_after_jump(track: Track, square: int, wraps: int, jump: GoTo) -> int:
    """A jump stays within its lap, except that `next` may cross the line. The start keeps the laps already done."""
    if jump.target == "start":
        return max(0, laps_done(track, square, wraps))
    return wraps + (jump.target == "next" and track.ring and track.destination(jump, square) < square)


def walk_back(track: Track, square: int, wraps: int, steps: int) -> tuple[int, int]:
    """The square and wraps after so many steps backwards. Nobody falls more than a lap behind the start."""
    if not track.ring or square == 0:
        return max(track.start, square - steps), wraps
    crossed, place = divmod(square - steps - 1, track.length)
    return place + 1, max(-1, wraps + crossed)


def find_route(game: Game, track: Track, marks: Sequence[int], cast: Cast) -> Route:
    """`marks` are the squares that matter to a walk over them: those with `stop` or `passing`."""
    return _Walker(game, track, marks, cast).run()


class _Walker:
    def __init__(self, game: Game, track: Track, marks: Sequence[int], cast: Cast) -> None:
        self.game, self.track, self.marks, self.cast = game, track, marks, cast
        self.laps = game.win.count if isinstance(game.win, Laps) else None
        self.total = sum(cast.faces) + cast.joker
        self.square, self.wraps, self.facing = cast.square, cast.wraps, 1
        self.draws = list(cast.draws)
        self.steps: list[Step] = []
        self.acts: list[tuple[Acted, int]] = []
        self.landings: list[int] = []
        self.last: Trap | SwapWith | Ask | Draw | None = None
        self.fork: Hashable = None
        self.loop: tuple[int, ...] = ()
        self.since_chance: dict[tuple[int, int, int, int | None], int] = {}
        self.stopped_once = False

    def run(self) -> Route:
        track, cast = self.track, self.cast
        if track.enter_on and self.square == track.start and not best_match(track.enter_on, cast.faces):
            self.steps.append(Stayed(self.square, "enter"))
        elif (effects := self._replacement()) is not None:
            self._follow(self._act(effects, "throw"), sender=cast.square)
        else:
            self._follow(self._walk(self.total), sender=None)
        return Route(
            steps=tuple(self.steps),
            acts=tuple(self.acts),
            landings=tuple(self.landings),
            square=self.square,
            wraps=self.wraps if self.laps else 0,
            moved=(self.square, self.wraps) != (cast.square, cast.wraps),
            wins=self._has_won(),
            last=self.last,
            fork=self.fork,
            loop=self.loop,
            stopped_once=self.stopped_once,
        )

    def _replacement(self) -> Effects | None:
        track, cast = self.track, self.cast
        if cast.in_a_row and (throw := best_match(track.throws, cast.faces)) and (streak := track.throws[throw].streak):
            self.steps.append(Replaced("in_a_row", throw))
            return streak.effects
        if cast.first_throw and (throw := best_match(track.first_throw, cast.faces)):
            self.steps.append(Replaced("first_throw", throw))
            return track.first_throw[throw]
        if self.square == track.start and (throw := best_match(track.from_start, cast.faces)):
            self.steps.append(Replaced("from_start", throw))
            return track.from_start[throw]
        return None

    def _follow(self, goes_on: bool, sender: int | None) -> None:
        """Let each square that the piece arrives on act, down the chain."""
        while goes_on and not self._has_won():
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
        """Whether the move has been just here before, with no chance in between."""
        here = (self.square, self.wraps if self.laps else 0, self.facing, sender)
        now = len(self.landings)
        if (then := self.since_chance.setdefault(here, now)) != now:
            self.loop = tuple(sorted(set(self.landings[then:])))
        return bool(self.loop)

    def _act(self, effects: Effects, how: Literal["landed", "card", "throw"]) -> bool:
        """Note the effects and make their movement. True if the square that it leads to acts in its turn."""
        self._note(Acted(self.square, effects, how))
        match effects.movement:
            case GoTo() as jump:
                origin, self.facing = self.square, 1
                self.wraps = wraps_after_jump(self.track, origin, self.wraps, jump) if self.laps else self.wraps
                self.square = self.track.destination(jump, origin)
                self.steps.append(Jumped(origin, self.square))
                self.landings.append(self.square)
                arrived = True
            case Move(steps):
                arrived = self._walk(steps)
            case MoveAgain(direction):
                arrived = self._walk(self.total * {"forward": 1, "backward": -1, "onward": self.facing}[direction])
            case Ask() | Draw() as chance if self.draws:
                arrived = self._draw(chance)
            case Ask() | Draw() as chance:
                self.last, arrived = chance, False
                self.fork = self.square, self.wraps if self.laps else 0, self.facing, self.total, effects
            case other:
                self.last, arrived = other, False
        return arrived and not effects.chain_never and self.track.chain != "never"

    def _draw(self, chance: Ask | Draw) -> bool:
        drawn = self.draws.pop(0)
        self.since_chance.clear()
        if isinstance(chance, Ask):
            self.steps.append(Answered(right=drawn == 0))
            return self._act(chance.wrong if drawn else chance.right, "card")
        self.steps.append(Drew(chance.deck, drawn))
        return self._act(self.game.decks[chance.deck].cards[drawn].effects, "card")

    def _walk(self, steps: int) -> bool:
        """Walk, unless the walk cannot be made."""
        track, origin = self.track, self.square
        if steps == 0:
            self.steps.append(Stayed(origin, "zero"))
            return False
        if steps < 0:
            (self.square, self.wraps), self.facing = walk_back(track, origin, self.wraps, -steps), -1
            self.steps.append(Walked(origin, self.square, steps))
            self.landings.append(self.square)
            return True
        ahead = steps if track.ring else min(steps, track.length - origin)
        passed = sorted(
            (away, number)
            for number in self.marks
            for away in range((number - origin - 1) % track.length + 1, ahead, track.length)
        )
        stop = next((away for away, number in passed if track.square(number).stop), None)
        if stop is not None:
            steps = ahead = stop
        over = steps - ahead
        if over and track.finish == "exact":
            self.steps.append(Stayed(origin, "overshoot"))
            return False
        bounced = over > 0 and track.finish == "bounce"
        crossed, place = divmod(origin + ahead - 1, track.length)
        self.square = max(track.start, track.length - over) if bounced else place + 1
        self.wraps += crossed
        self.facing = -1 if bounced else 1
        self.steps.append(Walked(origin, self.square, steps, bounced, stop is not None))
        self.landings.append(self.square)
        for away, number in passed:
            if away < ahead:
                self._note(Acted(number, track.square(number).passing, "passed"))
        return True

    def _note(self, acted: Acted) -> None:
        self.steps.append(acted)
        self.acts.append((acted, self.square))

    def _has_won(self) -> bool:
        if self.track.ring:
            return self.laps is not None and laps_done(self.track, self.square, self.wraps) >= self.laps
        return self.square == self.track.length
