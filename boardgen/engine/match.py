"""The course of a turn: what can happen next, and what each action does. The steps are those of docs/format.md."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from boardgen.engine import bets, meetings
from boardgen.engine.actions import (
    NO,
    PASS,
    WAIT,
    YES,
    Action,
    Answer,
    DrawCard,
    LayBet,
    LayJoker,
    MovePawn,
    Options,
    Pass,
    Roll,
    TakeBet,
    TakeOffer,
    TakeWay,
    Wait,
)
from boardgen.engine.events import (
    Acted,
    CameHome,
    EarnedThrows,
    Endless,
    Event,
    Freed,
    Jumped,
    LaidJoker,
    Lapped,
    LostThrows,
    Offered,
    Picked,
    Stalemate,
    Stayed,
    Threw,
    TriesAgain,
    Waited,
    Walked,
)
from boardgen.engine.journey import Choice, Journey
from boardgen.engine.rules import Rules
from boardgen.engine.state import UNDER_WAY, Ending, State, Turn
from boardgen.engine.table import GameOver, Piece, Seat, Table
from boardgen.model.dice import Faces, Throw, best_match
from boardgen.model.effects import Amount, Ask, Draw, Effects

_FORESEEN = 4
"""How many choices ahead a move is followed, to see whether it can be made."""


def next_state(rules: Rules, state: State, action: Action) -> State:
    """The position after one of the actions that `Match(rules, state).options()` lists."""
    match = Match(rules, state)
    match.apply(action)
    return match.state()


class Match(Table):
    """A working copy of a State. Long runs of play keep one, rather than copy a State at every action."""

    def __init__(self, rules: Rules, state: State, log: list[Event] | None = None) -> None:
        super().__init__(rules, state, log)
        turn = state.turn
        self.phase, self.extra, self.streak = turn.phase, turn.extra, turn.streak
        self.joker, self.faces, self.decided = turn.joker, turn.faces, turn.decided
        self.may_take_bets, self.may_bet = turn.may_take_bets, turn.may_bet
        self.choices, self.tries = turn.choices, turn.tries
        self.throws = self.turns = 0
        """How many of each this copy has seen end."""
        self.had_stalemate = False
        self.made: Journey | None = None
        """The move that the last action made, if any."""

    def turn(self) -> Turn:
        pawn = self.mover.pawns().index(self.piece.pawn()) if self.phase in UNDER_WAY else 0
        throw = self.joker, self.faces, pawn, self.decided
        return Turn(
            self.phase, self.extra, self.streak, *throw, self.may_take_bets, self.may_bet, self.choices, self.tries
        )

    def state(self) -> State:
        players, laid = tuple([seat.player() for seat in self.seats]), tuple(sorted(self.bets.items()))
        table = self.pot, self.pile, laid, self.ending, self.rival, tuple(self.undrawn.values())
        return State(players, self.mover.number, self.turn(), *table)

    def options(self) -> Options:
        """What can happen next."""
        if self.undrawn and (pile := self.pile_to_draw()):
            return self.rules.piles[pile].options(self.undrawn[pile])
        match self.phase:
            case "throw":
                return self.mover.course.rolls[self.piece.square]
            case "joker":
                return _joker_options(self.mover.hand)
            case "pawn" | "way" | "offer" | "bonus":
                return Options(self.choices)
            case "wait":
                return Options((WAIT,), (1.0,))
            case "answer" | "card":
                chance = self.journey().waits_for
                assert chance
                return self.rules.draws(chance)
            case "bets":
                return bets.bet_options(self, self.may_take_bets, self.may_bet)
            case "over":
                return Options(())
            case _:
                assert_never(self.phase)

    def pile_to_draw(self) -> str | int | None:
        """If the next action takes a card from a pile that is drawn through."""
        if self.phase == "card" and isinstance(draw := self.journey().waits_for, Draw):
            return draw.deck if draw.deck in self.undrawn else None
        return self.mover.course.piles.get(self.piece.square) if self.phase == "throw" and self.undrawn else None

    def piece_for(self, action: Action) -> Piece:
        """The piece that one of the options concerns. Of several on a square it is a free one, and the furthest on."""
        if not isinstance(action, MovePawn):
            return self.piece
        there = [piece for piece in self.mover.pieces if piece.square == action.from_square]
        if len(there) == 1:
            return there[0]
        return max(there, key=lambda piece: (not piece.course.is_off(piece), not piece.held, piece.wraps, piece.held))

    def apply(self, action: Action) -> None:
        """Do one of the options."""
        self.made, among, self.choices = None, len(self.choices), ()
        pile = self.pile_to_draw() if self.undrawn else None
        try:
            self._do(action, among)
        except GameOver:
            self.phase = "over"
            self.turns += 1
        if pile and not self.ending:
            self.take_card(pile, action)

    def _do(self, action: Action, among: int) -> None:
        match action:
            case Roll():
                self._throw(action.faces)
            case Pass() if self.phase == "joker":
                self.phase = "throw"
            case Pass():
                self._end_throw()
            case LayJoker():
                self._lay_joker(action.value)
            case MovePawn():
                self._pick(self.piece_for(action), among)
            case Wait():
                self._wait()
            case TakeOffer() if self.phase == "bonus":
                self._reward(action)
            case TakeWay() | TakeOffer() | Answer() | DrawCard():
                self.decided += (action,)
                self._move()
            case TakeBet():
                bets.take_bet(self, action.square)
            case LayBet():
                assert self.may_bet
                self.may_take_bets, self.may_bet = False, bets.lay_bet(self, action.square, self.may_bet)
            case _:
                assert_never(action)

    # Steps 1 and 2: missing a turn, and being trapped

    def _wait(self) -> None:
        mover = self.mover
        self.tell(Waited, mover.number, "missed" if mover.miss else "held", self.piece.square)
        if mover.miss:
            mover.miss -= 1
        else:
            self._serve_time()
        self._end_turn()

    def _serve_time(self) -> None:
        for piece in self.mover.pieces:
            if piece.held > 0:
                piece.held -= 1
                if not piece.held:
                    self.tell(Freed, self.mover.number, piece.square, "turns")

    # Step 3: the throw

    def _lay_joker(self, value: int) -> None:
        mover, at = self.mover, self.mover.hand.index(value)
        mover.hand = mover.hand[:at] + mover.hand[at + 1 :]
        self.pile += (value,)
        self.joker, self.phase = value, "throw"
        self.tell(LaidJoker, mover.number, value)

    def _throw(self, faces: Faces) -> None:
        mover, self.faces = self.mover, faces
        self.tell(Threw, mover.number, faces, self.joker)
        if mover.course.has_streaks:
            self.streak = self._next_streak()
        if mover.course.rivals_throws and best_match(mover.course.rivals_throws, faces):
            mover.first_throw = False
            self.move_rival(1, instead=True)
            self._after_move()
        elif len(mover.pieces) == 1:
            self._move()
        elif len(movable := self.movable()) > 1:
            self.phase, self.choices = "pawn", tuple(map(_move_pawn, sorted(movable)))
        elif movable:
            self._pick(self.piece_for(_move_pawn(movable[0])), 1)
        else:
            mover.first_throw, self.piece = False, min(mover.pieces, key=Piece.pawn)
            self.tell(Stayed, self.piece.square, "no_move")
            self._after_move()

    def _next_streak(self) -> tuple[Throw, int] | None:
        entry = self.mover.course.throw_entry(self.faces)
        if entry is None or entry[1].streak is None:
            return None
        return entry[0], self.streak[1] + 1 if self.streak and self.streak[0] == entry[0] else 1

    def _ends_run(self) -> bool:
        """Whether this throw has come as many times running as its `in_a_row` says."""
        assert self.streak
        limit = self.mover.course.track.throws[self.streak[0]].streak
        return limit is not None and self.streak[1] >= limit.times

    def movable(self) -> list[int]:
        """The squares with a piece of the mover's that can make the throw's move."""
        squares = []
        for square in {piece.square for piece in self.mover.pieces}:
            self.piece = piece = self.piece_for(_move_pawn(square))
            if not piece.course.is_off(piece) and not self._stays_held(piece) and self._can_move(()):
                squares.append(square)
        return squares

    def _can_move(self, decided: tuple[Action, ...]) -> bool:
        """Whether the piece can go some way that is not forbidden, as far as that is known before any card."""
        journey = self.journey(decided)
        if isinstance(journey.waits_for, Choice) and len(decided) < _FORESEEN:
            return any(self._can_move((*decided, action)) for action in journey.waits_for.actions)
        if journey.waits_for or journey.loop:
            return True
        return not isinstance(journey.steps[0], Stayed) and not meetings.obstacle(self, journey)

    def _pick(self, piece: Piece, among: int) -> None:
        self.piece = piece
        self.tell(Picked, piece.square, among)
        self._move()

    def _stays_held(self, piece: Piece) -> bool:
        return bool(piece.held) and not piece.course.frees(piece.square, self.faces)

    # Steps 4 to 6: the move

    def journey(self, decided: tuple[Action, ...] | None = None) -> Journey:
        """Where the throw takes the moving piece, as far as that is decided."""
        piece, first, in_a_row = self.piece, self.mover.first_throw, bool(self.streak and self._ends_run())
        decided = self.decided if decided is None else decided
        return piece.course.journey(piece.square, piece.wraps, self.faces, self.joker, first, in_a_row, decided)

    def _move(self) -> None:
        mover, piece = self.mover, self.piece
        if piece.held:
            if self._stays_held(piece):
                self.tell(Stayed, piece.square, "held")
                self._after_move()
                return
            piece.held = 0
            self.tell(Freed, mover.number, piece.square, "throw")
        journey, passed = self.journey(), []
        while journey.waits_for:
            if not isinstance(journey.waits_for, Choice):
                self.phase = "answer" if isinstance(journey.waits_for, Ask) else "card"
                return
            goes_round = journey.pause in passed  # then the only way that seemed open is none
            if len(choices := journey.waits_for.actions if goes_round else self._open(journey.waits_for, journey)) > 1:
                self.phase, self.choices = "offer" if journey.waits_for.offer else "way", choices
                return
            self.decided += choices
            passed.append(journey.pause)
            journey = self.journey()
        mover.first_throw = False
        if journey.loop:
            self._go_round(journey)
        elif obstacle := meetings.obstacle(self, journey):
            self.tell(Stayed, piece.square, obstacle)
        else:
            self._travel(journey)
        self._after_move()

    def _open(self, choice: Choice, so_far: Journey) -> tuple[Action, ...]:
        """What the player may really choose."""
        if choice.offer and choice.offer.pay and not self._could_pay(choice.offer.pay, so_far):
            return (TakeOffer(False, can_pay=False),)
        return self.allowed(choice.actions) if len(self.mover.pieces) > 1 else choice.actions

    def allowed(self, choices: tuple[Action, ...]) -> tuple[Action, ...]:
        """A player with several pieces must move, and so cannot choose what is forbidden."""
        return tuple(each for each in choices if self._can_move((*self.decided, each))) or choices

    def _could_pay(self, price: Amount, so_far: Journey) -> bool:
        """Once the move has come so far, with all that it pays and gains on the way."""
        trial = Match(self.rules, self.state())
        with suppress(GameOver):
            for step in so_far.steps:
                if isinstance(step, Acted):
                    trial._act(replace(step.effects, if_alone=None), step.square)
        return trial.mover.purse[self.rules.counter[price.counter]] >= price.count

    def _go_round(self, journey: Journey) -> None:
        if self.log is not None:
            self.log += [*journey.steps, Endless(journey.loop)]
        self.shift(self.piece, journey.square)
        self.ending = Ending("endless", squares=journey.loop)
        raise GameOver

    def _travel(self, journey: Journey) -> None:
        piece, self.made = self.piece, journey
        origin = piece.square, piece.wraps
        for step in journey.steps:
            if self.log is not None:
                self.log.append(step)
            if isinstance(step, (Walked, Jumped)):
                self.shift(piece, step.square)
            elif isinstance(step, Acted):
                self._act(step.effects, step.square)
        piece.wraps = journey.wraps
        if self.rules.counts_laps:
            laps_done = piece.course.route.laps_done
            if (laps := laps_done(piece.square, piece.wraps)) > max(0, laps_done(*origin)):
                self.tell(Lapped, self.mover.number, laps)
        if journey.moved:
            self.tries = 0
        if journey.home:
            if self.log is not None and len(self.mover.pieces) > 1 and origin[0] not in piece.course.track.home:
                self.tell(CameHome, self.mover.number, sum(map(piece.course.is_home, self.mover.pieces)))
            self.test_home(self.mover)
        else:
            meetings.arrive(self, journey, origin)

    def _act(self, effects: Effects, square: int) -> None:
        """All of the effects but their movement, which the journey has made."""
        mover = self.mover
        if effects.pay:
            self.pay(mover, effects.pay)
        if effects.gain:
            self.gain(mover, effects.gain)
        if effects.take_pot:
            self.take_pot(mover)
        if effects.gain_joker:
            self.give_jokers(mover, effects.gain_joker)
        if effects.miss_turns:
            self.add_missed_turns(mover, effects.miss_turns)
        if effects.roll_again:
            self.extra += effects.roll_again
            self.tell(EarnedThrows, mover.number, effects.roll_again)
        if effects.rival_moves:
            self.move_rival(effects.rival_moves)
        if effects.if_alone is not None and not self.others_at(square):
            self._act(effects.if_alone, square)
        if mover.course.track.bets:
            self.may_take_bets |= effects.may_take_bets
            self.may_bet = effects.may_bet or self.may_bet

    # Step 7: afterwards

    def _after_move(self) -> None:
        course, self.joker, self.decided = self.mover.course, 0, ()
        if self.streak and self._ends_run():
            self._lose_extra_throws()
            self.tries = 0
        elif (entry := course.throw_entry(self.faces)) and not self._is_stopped():
            price = entry[1].effects.pay
            if not entry[1].effects.optional:
                self._reward(None)
            elif price and self.mover.purse[self.rules.counter[price.counter]] < price.count:
                self._reward(TakeOffer(False, can_pay=False))
            else:
                self.phase, self.choices = "bonus", (YES, NO)
            return
        self._offer_bets()

    def _reward(self, reply: TakeOffer | None) -> None:
        """Give what `throws` has for this throw, unless it is an offer that is declined."""
        entry = self.mover.course.throw_entry(self.faces)
        assert entry
        effects, square = entry[1].effects, self.piece.square
        if reply:
            self.tell(Offered, square, effects, reply.taken, reply.can_pay)
        if reply is None or reply.taken:
            self.tell(Acted, square, effects, "throw")
            self._act(effects, square)
        self._offer_bets()

    def _offer_bets(self) -> None:
        self.faces = ()
        if (self.may_take_bets or self.may_bet) and not self.mover.is_home():
            self.phase = "bets"
        else:
            self._end_throw()

    def _is_stopped(self) -> bool:
        """Whether the mover is trapped, or home."""
        return self.mover.course.are_all_held(self.mover.pieces) or (self.rules.plays_on and self.mover.is_home())

    def _lose_extra_throws(self) -> None:
        if self.extra:
            self.tell(LostThrows, self.mover.number, self.extra)
            self.extra = 0

    def _end_throw(self) -> None:
        self.may_take_bets, self.may_bet = False, None
        self.throws += 1
        if self.extra and not self.mover.miss and not self._is_stopped():
            self.extra -= 1
            self._begin_throw()
        elif self.tries and not self.mover.miss:
            self.tell(TriesAgain, self.mover.number, self.tries)
            self.tries -= 1
            self._begin_throw()
        else:
            self._lose_extra_throws()
            self._serve_time()
            self._end_turn()

    def _end_turn(self) -> None:
        following, finishers = self.mover.number + 1, self.finishers() if self.rules.plays_on else ()
        while finishers and self.seats[following % len(self.seats)] in finishers and following < 2 * len(self.seats):
            following += 1
        if finishers and self.rules.game.finish_round:
            if following >= len(self.seats):
                self.win(*finishers)
        elif (finishers or self.mover.course.traps) and self._is_stopped():
            self.settle_stalemate()
        self.streak = None
        self.turns += 1
        self.mover = self.seats[following % len(self.seats)]
        self.tries = self.mover.course.tries(self.mover.pieces)
        self._begin_throw()

    def finishers(self) -> list[Seat]:
        """Those who are home, in a game that goes on without them."""
        return [seat for seat in self.seats if seat.is_home()]

    def _begin_throw(self) -> None:
        mover = self.mover
        self.piece = mover.pieces[0]
        self.phase = "over" if self.ending else mover.course.first_phase(mover.miss, mover.hand, mover.pieces)

    def settle_stalemate(self) -> None:
        racing = []
        for piece in self.pieces:
            if piece.held and piece.square in piece.course.for_good:
                racing.append(piece)
            elif not piece.course.is_home(piece):
                return
        rule, self.had_stalemate = self.rules.game.stalemate, True
        self.tell(Stalemate, rule)
        if rule == "release":
            for piece in racing:
                piece.held = 0
        else:
            squares = tuple(sorted({piece.square for piece in racing}))
            self.ending = Ending("draw" if rule == "draw" else "held", squares=squares)


_move_pawn = lru_cache(maxsize=4096, typed=True)(MovePawn)


@lru_cache(maxsize=1024)
def _joker_options(hand: tuple[int, ...]) -> Options:
    return Options((PASS, *map(LayJoker, dict.fromkeys(hand))))
