"""The course of a turn: what can happen next, and what each action does."""

from boardgen.engine import meetings
from boardgen.engine.events import (
    Acted,
    Bet,
    EarnedThrows,
    Endless,
    Event,
    Freed,
    LaidJoker,
    Lapped,
    Stalemate,
    Stayed,
    Threw,
    Waited,
)
from boardgen.engine.route import Cast, Route, laps_done
from boardgen.engine.rules import Rules, joker_options
from boardgen.engine.state import PASS, WAIT, Action, Ending, Options, State, Turn
from boardgen.engine.table import GameOver, Table
from boardgen.model.dice import Faces, Throw, best_match
from boardgen.model.effects import Amount, Ask, BetOffer, Draw, Effects

_NOTHING = Options(())
_WAITING = Options((WAIT,), (1.0,))


def next_state(rules: Rules, state: State, action: Action) -> State:
    """The position after one of the actions that `Match(rules, state).options()` lists."""
    match = Match(rules, state)
    match.apply(action)
    return match.state()


class Match(Table):
    """A working copy of a State. Long runs of play keep one, rather than copy a State at every action."""

    def __init__(self, rules: Rules, state: State, log: list[Event] | None = None) -> None:
        super().__init__(rules, state, log)
        self.extra, self.streak, self.joker, self.faces, self.draws, self.may_take_bets, self.may_bet = state.turn
        self.turns = 0
        """How many turns this copy has seen end."""
        self.had_stalemate = False
        self.route: Route | None = None
        """The move that the last action made, if any."""

    def turn(self) -> Turn:
        return Turn(self.extra, self.streak, self.joker, self.faces, self.draws, self.may_take_bets, self.may_bet)

    def state(self) -> State:
        pieces = tuple([player.piece() for player in self.players])
        bets = tuple(sorted(self.bets.items()))
        return State(pieces, self.mover.seat, self.turn(), self.pot, self.pile, bets, self.ending)

    def options(self) -> Options:
        """What can happen next. Nothing, once the game is over."""
        mover = self.mover
        if self.ending:
            return _NOTHING
        if self.may_take_bets or self.may_bet:
            return Options((PASS, *self._bet_actions()))
        if self.faces:
            chance = self._route(self.faces).last
            assert isinstance(chance, Ask | Draw)
            return self.rules.draws(chance)
        if mover.miss or (mover.held and not mover.course.traps[mover.square].throws):
            return _WAITING
        if mover.hand and self.joker is None and not mover.held:
            return joker_options(mover.hand)
        return mover.course.throws[mover.square]

    def apply(self, action: Action) -> None:
        kind = action.kind
        self.route = None
        try:
            if kind == "throw":
                self._throw(action.faces)
            elif kind == "wait":
                self._wait()
            elif self.faces:
                self.draws += (action.number,)
                self._move(self.faces)
            elif self.may_take_bets or self.may_bet:
                self._bet(action)
            else:
                self._lay_joker(action.number)
        except GameOver:
            self.turns += 1

    def _wait(self) -> None:
        mover = self.mover
        self.tell(Waited(mover.seat, "missed" if mover.miss else "held", mover.square))
        if mover.miss:
            mover.miss -= 1
        else:
            self._serve_time()
        self._end_turn()

    def _serve_time(self) -> None:
        mover = self.mover
        if mover.held > 0:
            mover.held -= 1
            if not mover.held:
                self.tell(Freed(mover.seat, mover.square, "turns"))

    def _lay_joker(self, value: int) -> None:
        mover, self.joker = self.mover, value
        if value:
            at = mover.hand.index(value)
            mover.hand = mover.hand[:at] + mover.hand[at + 1 :]
            self.pile += (value,)
            if self.log is not None:
                self.log.append(LaidJoker(mover.seat, value))

    def _throw(self, faces: Faces) -> None:
        mover = self.mover
        if self.log is not None:
            self.log.append(Threw(mover.seat, faces, self.joker or 0))
        if mover.held:
            if not best_match(mover.course.traps[mover.square].throws, faces):
                self.tell(Stayed(mover.square, "held"))
                self._serve_time()
                self._end_turn()
                return
            mover.held = 0
            self.tell(Freed(mover.seat, mover.square, "throw"))
        if mover.course.has_streaks:
            self.streak = self._next_streak(faces)
        self._move(faces)

    def _next_streak(self, faces: Faces) -> tuple[Throw, int] | None:
        course = self.mover.course
        entry = course.throw_entry(faces)
        if entry is None or entry[1].streak is None:
            return None
        return entry[0], self.streak[1] + 1 if self.streak and self.streak[0] == entry[0] else 1

    def _streak_is_complete(self) -> bool:
        if self.streak is None:
            return False
        limit = self.mover.course.track.throws[self.streak[0]].streak
        return limit is not None and self.streak[1] >= limit.times

    def _route(self, faces: Faces) -> Route:
        mover = self.mover
        in_a_row = self.streak is not None and self._streak_is_complete()
        cast = (mover.square, mover.wraps, faces, self.joker or 0, mover.first_throw, in_a_row, self.draws)
        return mover.course.routes.get(cast) or mover.course.route(Cast(*cast))

    def _move(self, faces: Faces) -> None:
        mover, route = self.mover, self._route(faces)
        if route.last is not None and isinstance(route.last, Ask | Draw):
            self.faces = faces
            return
        self.faces, self.draws, self.joker, mover.first_throw = None, (), None, False
        course = mover.course
        if route.loop:
            self._go_round(route)
        elif course.blocks and meetings.is_blocked(self, route):
            self.tell(Stayed(mover.square, "blocked"))
        else:
            self._travel(route)
        if self.streak is not None and self._streak_is_complete():
            self.extra = 0
        elif course.has_throw_rules and not mover.held and (entry := course.throw_entry(faces)):
            if self.log is not None:
                self.log.append(Acted(mover.square, entry[1].effects, "throw"))
            self._act(entry[1].effects, mover.square)
        if not (self.may_take_bets or self.may_bet):
            self._end_throw()

    def _go_round(self, route: Route) -> None:
        if self.log is not None:
            self.log += [*route.steps, Endless(route.loop)]
        self.mover.square = route.square
        self.ending = Ending("endless", squares=route.loop)
        raise GameOver

    def _travel(self, route: Route) -> None:
        mover, self.route = self.mover, route
        origin, wraps = mover.square, mover.wraps
        told = 0
        for acted, mover.square in route.acts:
            if self.log is not None:
                upto = route.steps.index(acted, told) + 1
                self.log += route.steps[told:upto]
                told = upto
            self._act(acted.effects, acted.square)
        mover.square, mover.wraps = route.square, route.wraps
        if self.log is not None:
            self.log += route.steps[told:]
            track = mover.course.track
            laps = laps_done(track, route.square, route.wraps)
            if self.rules.counts_laps and laps > max(0, laps_done(track, origin, wraps)):
                self.log.append(Lapped(mover.seat, laps))
        if route.wins:
            self.win(mover)
        meetings.arrive(self, route, origin, wraps)

    def _act(self, effects: Effects, square: int) -> None:
        """All of the effects but their movement, which the route has made."""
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
            if self.log is not None:
                self.log.append(EarnedThrows(mover.seat, effects.roll_again))
        if effects.if_alone is not None and not self.others_at(square):
            self._act(effects.if_alone, square)
        if mover.course.track.bets:
            self.may_take_bets |= effects.may_take_bets
            self.may_bet = effects.may_bet or self.may_bet

    def _bet_actions(self) -> list[Action]:
        mover = self.mover
        bets = mover.course.track.bets
        assert bets
        laid = {square: seat for (track, square), seat in self.bets.items() if track == mover.track}
        own = sorted(square for square in laid if laid[square] == mover.seat) if laid and self.may_take_bets else ()
        actions = [Action("home", square) for square in own]
        if self.may_bet:
            cost = bets.stake.count + (0 if self.may_bet.free else self.may_bet.fee)
            if mover.purse[self.rules.counter[bets.stake.counter]] >= cost:
                actions += [bet for bet in mover.course.bets if bet.number not in laid]
        return actions

    def _bet(self, action: Action) -> None:
        mover, square = self.mover, action.number
        bets = mover.course.track.bets
        assert bets
        if action.kind == "pass":
            self.may_take_bets, self.may_bet = False, None
            self._end_throw()
            return
        if action.kind == "home":
            del self.bets[mover.track, square]
            self.tell(Bet(mover.seat, square, "home"))
            self.change_purse(mover, bets.stake.counter, bets.stake.count)
        else:
            offer = self.may_bet
            assert offer
            self.bets[mover.track, square] = mover.seat
            self.tell(Bet(mover.seat, square, "laid"))
            self.change_purse(mover, bets.stake.counter, -bets.stake.count)
            if offer.fee and not offer.free:
                self.pay(mover, Amount(offer.fee, bets.stake.counter))
            self.may_take_bets, self.may_bet = False, BetOffer(offer.fee, max(0, offer.free - 1))

    def _end_throw(self) -> None:
        if self.extra and not self.mover.held and not self.mover.miss:
            self.extra -= 1
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        mover = self.mover
        if mover.held:
            self.settle_stalemate()
        self.extra, self.streak = 0, None
        self.turns += 1
        self.mover = self.players[(mover.seat + 1) % len(self.players)]

    def settle_stalemate(self) -> None:
        if not all(player.held and player.course.holds_for_good(player.square) for player in self.players):
            return
        rule, self.had_stalemate = self.rules.game.stalemate, True
        self.tell(Stalemate(rule))
        if rule == "release":
            for player in self.players:
                player.held = 0
        else:
            squares = tuple(sorted({player.square for player in self.players}))
            self.ending = Ending("draw" if rule == "draw" else "held", squares=squares)
