"""The things on the table in a game under way, and the plain ways in which they change: pay, hand over, put."""

from dataclasses import dataclass
from typing import Literal, NoReturn

from boardgen.engine.events import Event, GotJoker, MustMiss, Paid, Put, Won
from boardgen.engine.rules import Course, Rules
from boardgen.engine.state import Ending, Piece, State
from boardgen.model.effects import Amount


class GameOver(Exception):
    """Cuts short whatever else the action would have done."""


@dataclass(slots=True, eq=False)
class Player:
    """A `Piece` that can be changed, with its seat and course."""

    seat: int
    course: Course
    track: int
    square: int
    wraps: int
    held: int
    miss: int
    first_throw: bool
    purse: tuple[int, ...]
    hand: tuple[int, ...]

    def piece(self) -> Piece:
        return Piece(self.track, self.square, self.wraps, self.held, self.miss, self.first_throw, self.purse, self.hand)


class Table:
    def __init__(self, rules: Rules, state: State, log: list[Event] | None = None) -> None:
        self.rules = rules
        self.players = [Player(seat, rules.courses[piece.track], *piece) for seat, piece in enumerate(state.pieces)]
        self.mover = self.players[state.seat]
        self.pot, self.pile, self.bets, self.ending = state.pot, state.pile, dict(state.bets), state.ending
        self.log = log
        """Where events go, if anybody listens."""
        self._others = [self.players[seat + 1 :] + self.players[:seat] for seat in range(len(self.players))]

    # The rules see other pieces only through these two, so the checker can learn which ones a move depends on.

    def others(self) -> list[Player]:
        """Everyone but the mover, in order of play."""
        return self._others[self.mover.seat]

    def others_at(self, square: int) -> list[Player]:
        """The others on this square of the mover's track, those of a track that crosses there included."""
        mover, found = self.mover, []
        place = mover.course.places[square]
        for other in self._others[mover.seat]:
            if other.course.places[other.square] == place:
                found.append(other)
        return found

    def tell(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)

    def pay(self, payer: Player, amount: Amount, payee: Player | None = None) -> None:
        """Pay another player, or else the bank or pot. Who has too few pays what they have."""
        counter = self.rules.counter[amount.counter]
        count = min(amount.count, payer.purse[counter])
        if self.log is not None:
            to: int | Literal["bank", "pot"] = payee.seat if payee else "pot" if self.pot else "bank"
            self.log.append(Paid(payer.seat, to, Amount(count, amount.counter), amount.count))
        if self.pot and not payee:
            self.pot = _plus(self.pot, counter, count)
        payer.purse = _plus(payer.purse, counter, -count)
        if payee:
            self.change_purse(payee, amount.counter, count)
        self._test_goal(payer)

    def gain(self, player: Player, amount: Amount) -> None:
        if self.log is not None:
            self.log.append(Paid("bank", player.seat, amount, amount.count))
        self.change_purse(player, amount.counter, amount.count)

    def take_pot(self, player: Player) -> None:
        for place, (counter, count) in enumerate(zip(self.rules.counter, self.pot, strict=False)):
            if count:
                self.pot = _plus(self.pot, place, -count)
                self.tell(Paid("pot", player.seat, Amount(count, counter), count))
                self.change_purse(player, counter, count)

    def change_purse(self, player: Player, counter: str, count: int) -> None:
        player.purse = _plus(player.purse, self.rules.counter[counter], count)
        self._test_goal(player)

    def _test_goal(self, player: Player) -> None:
        if (goal := self.rules.goal) and player.purse[goal[0]] >= goal[1] and not self.ending:
            self.win(player)

    def give_jokers(self, player: Player, count: int) -> None:
        """From the top of the pile, as far as it goes."""
        given, self.pile = self.pile[:count], self.pile[count:]
        player.hand = tuple(sorted(player.hand + given))
        if self.log is not None:
            self.log += [GotJoker(player.seat, value) for value in given]

    def add_missed_turns(self, player: Player, turns: int) -> None:
        player.miss += turns
        self.tell(MustMiss(player.seat, turns))

    def put(
        self, player: Player, square: int, wraps: int, why: Literal["swap", "bump", "rescue", "leader", "meeting"]
    ) -> None:
        player.square, player.wraps = square, max(-1, wraps) if self.rules.counts_laps else 0
        player.held = 0
        self.tell(Put(player.seat, square, why))

    def win(self, player: Player) -> NoReturn:
        self.ending = Ending("win", player.seat)
        self.tell(Won(player.seat))
        self.take_pot(player)
        raise GameOver


def _plus(counts: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    if len(counts) == 1:
        return (counts[0] + more,)
    return (*counts[:place], counts[place] + more, *counts[place + 1 :])
