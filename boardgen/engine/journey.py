"""Where one throw takes a pawn along its route, whoever else is on the board: steps 3 and 4 of a turn."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen.engine.actions import NO, YES, Action, Answer, DrawCard, TakeOffer, TakeWay
from boardgen.engine.events import Acted, Answered, Drew, Jumped, Offered, Replaced, Stayed, Step, TookWay, Walked
from boardgen.model.board import Route
from boardgen.model.dice import Faces, ToColor, ToSquare, WordFace, best_match, total
from boardgen.model.effects import NO_EFFECTS, Ask, Draw, Effects, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.paths import PathSquare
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


@dataclass(frozen=True)
class Choice:
    """Between the ways at a fork, or whether to take an `offer`."""

    square: int
    actions: tuple[Action, ...]
    offer: Effects | None = None


Decision = Ask | Draw | Choice


@dataclass(eq=False, kw_only=True)
class Journey:
    steps: tuple[Step, ...]
    landings: tuple[int, ...]
    """Every square that a walk or a jump ends on."""
    trodden: tuple[int, ...]
    """Those, and the squares walked over, where blockades make that matter."""
    square: int
    wraps: int
    moved: bool
    home: bool
    last: Trap | SwapWith | None
    """What is left to do on `square`, since it concerns other pawns."""
    waits_for: Decision | None
    """If anything, the journey is unfinished: cast again with that decided."""
    pause: Hashable
    """All that the rest of an unfinished journey depends on, but for the squares that `chain: once` remembers."""
    loop: tuple[int, ...]
    """The squares of a move that never ends."""
    stopped_once: bool
    """Whether `chain: once` ended the move."""


def is_home(game: Game, track: Track, square: int, wraps: int) -> bool:
    if track.ring:
        return isinstance(game.win, Laps) and game.route(track).laps_done(square, wraps) >= game.win.count
    return square == track.length or square in track.home


def jump(track: Track, route: Route, square: int, wraps: int, go_to: GoTo) -> tuple[int, int]:
    """A jump stays within its lap, except that `next` may cross the line. The start keeps the laps already done."""
    target = track.destination(go_to, square)
    if go_to.target == "start":
        return target, max(0, route.laps_done(square, wraps))
    goes_round = go_to.target == "next" and target != square and (target, False) not in track.straight_on(square)
    return target, wraps + (goes_round and track.ring)


def walk_back(route: Route, square: int, wraps: int, steps: int) -> tuple[list[int], int]:
    """The squares stepped on, as far as the start, and the wraps. Nobody falls more than a lap behind the start."""
    trail = list[int]()
    while len(trail) < steps and square in route.behind:
        wraps -= (route.behind[square], square) == route.line
        trail.append(square := route.behind[square])
    return trail, max(-1, wraps)


def find_journey(game: Game, track: Track, cast: Cast) -> Journey:
    return _Walker(game, track, cast).run()


class _Undecided(Exception):
    """Cuts a journey short."""


class _Walker:
    def __init__(self, game: Game, track: Track, cast: Cast) -> None:
        self.game, self.track, self.route, self.cast = game, track, game.route(track), cast
        self.counts_laps = isinstance(game.win, Laps)
        self.word = track.words.get(cast.faces[0]) if isinstance(cast.faces[0], WordFace) else None
        self.color = self.word.color if isinstance(self.word, ToColor) else None
        self.total = self.word.times if isinstance(self.word, ToColor) else total(cast.faces) + cast.joker
        """How many squares the throw walks; or with a `color`, how many of that colour."""
        self.square, self.wraps, self.facing = cast.square, cast.wraps, 1
        self.decided = list(cast.decided)
        self.steps: list[Step] = []
        self.landings: list[int] = []
        self.trodden: list[int] = []
        self.acting: Hashable = None
        """The effects whose movement is being made, with their square and any that drew them."""
        self.last: Trap | SwapWith | None = None
        self.waits_for: Decision | None = None
        self.pause: Hashable = None
        self.loop: tuple[int, ...] = ()
        self.since_decision: dict[tuple[int, int, int, int | None], int] = {}
        self.stopped_once = False

    def run(self) -> Journey:
        with suppress(_Undecided):
            self._set_out()
        return Journey(
            steps=tuple(self.steps),
            landings=tuple(self.landings),
            trodden=tuple(self.trodden) if self.track.blockade else (),
            square=self.square,
            wraps=self._kept_wraps(),
            moved=(self.square, self.wraps) != (self.cast.square, self.cast.wraps),
            home=self._is_home(),
            last=self.last,
            waits_for=self.waits_for,
            pause=self.pause,
            loop=self.loop,
            stopped_once=self.stopped_once,
        )

    def _set_out(self) -> None:
        track, origin = self.track, self.square
        if track.enter_on and origin == self.route.start and not best_match(track.enter_on, self.cast.faces):
            self.steps.append(Stayed(origin, "enter"))
            return
        for replaced, effects in self._replacements():
            if self._is_taken(effects, origin, replaced):
                self.steps.append(replaced)
                self._follow(self._act(effects, "throw"), sender=origin)
                return
        if isinstance(self.word, ToSquare):
            ahead = (square for square in self.word.squares if self.route.gap(origin, square) > 0)
            self._follow(self._jump(GoTo(next(ahead, self.word.squares[-1]))), sender=None)
        else:
            self._follow(self._walk(self.total, self.color), sender=None)

    def _replacements(self) -> Iterator[tuple[Replaced, Effects]]:
        """What may act in place of the walk."""
        track, cast = self.track, self.cast
        if cast.in_a_row and (throw := best_match(track.throws, cast.faces)) and (streak := track.throws[throw].streak):
            yield Replaced("in_a_row", throw), streak.effects
        if cast.first_throw and (throw := best_match(track.first_throw, cast.faces)):
            yield Replaced("first_throw", throw), track.first_throw[throw]
        if self.square == self.route.start and (throw := best_match(track.from_start, cast.faces)):
            yield Replaced("from_start", throw), track.from_start[throw]

    def _decide(self, decision: Decision, context: Hashable) -> Action:
        """What was decided here. If nothing was yet, the journey pauses; `context` tells this pause from its like."""
        if not self.decided:
            self.waits_for = decision
            self.pause = (
                self.square,
                self._kept_wraps(),
                self.facing,
                self.total,
                self.color,
                self.acting,
                decision,
                context,
            )
            raise _Undecided
        self.since_decision.clear()
        return self.decided.pop(0)

    def _is_taken(self, effects: Effects, square: int, context: Hashable = None) -> bool:
        if not effects.optional:
            return True
        reply = self._decide(Choice(square, (YES, NO), effects), context)
        assert isinstance(reply, TakeOffer)
        self.steps.append(Offered(square, effects, reply.taken, reply.can_pay))
        return reply.taken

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
            goes_on = self._is_taken(effects, sender) and self._act(effects, "landed")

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
        self.acting = (self.square, effects, self.acting if how == "card" else None)
        match effects.movement:
            case GoTo() as go_to:
                arrived = self._jump(go_to)
            case Move(steps):
                arrived = self._walk(steps)
            case MoveAgain(direction):
                sign = {"forward": 1, "backward": -1, "onward": self.facing}[direction]
                arrived = self._walk(sign * self.total, self.color)
            case Ask() | Draw() as chance:
                drawn = self._draw(chance)
                arrived = self._is_taken(drawn, self.square) and self._act(drawn, "card")
            case other:
                self.last, arrived = other, False
        return arrived and not effects.chain_never and self.track.chain != "never"

    def _draw(self, chance: Ask | Draw) -> Effects:
        match chance, self._decide(chance, None):
            case Ask(right, wrong), Answer(is_right):
                self.steps.append(Answered(is_right))
                return right if is_right else wrong
            case Draw(deck), DrawCard(card):
                self.steps.append(Drew(deck, card))
                return self.game.decks[deck].cards[card].effects
        raise AssertionError("an answer was given for a card, or a card for an answer")

    def _jump(self, go_to: GoTo) -> bool:
        origin, laps = self.square, self._laps()
        self.square, wraps = jump(self.track, self.route, origin, self.wraps, go_to)
        self.wraps, self.facing = wraps if self.counts_laps else self.wraps, 1
        self._land(Jumped(origin, self.square, self._laps() - laps))
        return True

    def _walk(self, steps: int, color: str | None = None) -> bool:
        """Walk, unless the walk cannot be made. With a colour, only the squares of that colour count as steps."""
        if steps > 0:
            return self._walk_forwards(steps, color)
        origin, laps = self.square, self._laps()
        if steps == 0:
            self.steps.append(Stayed(origin, "zero"))
            return False
        if color:
            behind = walk_back(self.route, origin, 0, -steps * len(self.route.places))[0]
            found = [count for count, square in enumerate(behind, 1) if self._counts(square, color)]
            steps = -found[-steps - 1] if len(found) >= -steps else -len(behind) - 1
        back, self.wraps = walk_back(self.route, origin, self.wraps, -steps)
        self.square, self.facing = back[-1] if back else origin, -1
        floored = len(back) < -steps
        self._land(Walked(origin, self.square, steps, floored=floored, laps=self._laps() - laps, over=self._kept(back)))
        return True

    def _walk_forwards(self, left: int, color: str | None) -> bool:
        route, special = self.route, self.track.squares
        origin, square, wraps, laps = self.square, self.square, self.wraps, self._laps()
        if self.track.finish == "exact" and not self._fits(route.ways(origin, begins=True), left, color):
            self.steps.append(Stayed(origin, "overshoot"))
            return False
        trail, stopped = list[int](), False
        while left and (ahead := route.ahead[square]):
            if stopped := bool(trail) and square in special and special[square].stop:
                left = 0
                break
            onto = ahead[0] if len(ahead) == 1 else self._way(square, trail, left, color)
            wraps += (square, onto) == route.line
            trail.append(square := onto)
            left -= self._counts(square, color)
        over = 0 if color else left
        passed, steps = [n for n in trail[:-1] if n in special and special[n].passing], len(trail) + over
        if bounced := over > 0 and self.track.finish == "bounce":
            back, wraps = walk_back(route, square, wraps, over)
            trail += back
        self.square, self.wraps, self.facing = trail[-1] if trail else origin, wraps, -1 if bounced else 1
        floored, laps = bounced and len(trail) < steps, self._laps() - laps
        self._land(Walked(origin, self.square, steps, bounced, stopped, floored, laps, self._kept(trail)))
        for number, each in enumerate(passed):
            if self._is_taken(special[each].passing, each, tuple(passed[number:])):
                self.steps.append(Acted(each, special[each].passing, "passed"))
        return True

    def _way(self, fork: int, trail: list[int], left: int, color: str | None) -> int:
        """The square that a walk steps to from a fork."""
        ways = self.route.ways(fork, begins=not trail)
        if self.track.finish == "exact":
            ways = tuple(way for way in ways if self._fits((way,), left, color))
        straight = self.route.ahead[fork][0]
        named = {TakeWay(way.path if isinstance(way, PathSquare) and way != straight else ""): way for way in ways}
        taken = self._decide(Choice(fork, tuple(named)), (tuple(trail), left)) if len(ways) > 1 else next(iter(named))
        assert isinstance(taken, TakeWay)
        if taken.path or len(ways) > 1:
            self.steps.append(TookWay(fork, taken.path, chosen=len(ways) > 1))
        return named[taken]

    def _counts(self, square: int, color: str | None) -> bool:
        return color is None or self.track.colors.get(square) == color

    def _fits(self, firsts: Iterable[int], left: int, color: str | None) -> bool:
        """Whether a walk that steps first on one of these squares can end without passing the finish."""
        waiting, known = [(square, left) for square in firsts], set[tuple[int, int]]()
        while waiting:
            square, left = step = waiting.pop()
            if (left := left - self._counts(square, color)) == 0 or self.track.square(square).stop:
                return True
            if step not in known:
                known.add(step)
                waiting += [(way, left) for way in self.route.ways(square, begins=False)]
        return False

    def _kept(self, trail: list[int]) -> tuple[int, ...]:
        return tuple(trail) if self.track.paths or self.track.blockade else ()

    def _land(self, step: Walked | Jumped) -> None:
        self.steps.append(step)
        self.landings.append(step.square)
        self.trodden += step.over if isinstance(step, Walked) else (step.square,)

    def _laps(self) -> int:
        return self.route.laps_done(self.square, self.wraps) if self.counts_laps else 0

    def _kept_wraps(self) -> int:
        return self.wraps if self.counts_laps else 0

    def _is_home(self) -> bool:
        return is_home(self.game, self.track, self.square, self.wraps)
