"""The things on the table in a game under way, and the plain ways in which they change: pay, hand over, put."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal, NoReturn, ParamSpec

from boardgen.engine.actions import Action
from boardgen.engine.course import Course
from boardgen.engine.events import (
    Displacement,
    Event,
    Finished,
    GotJoker,
    Lost,
    MustMiss,
    Paid,
    Put,
    Reshuffled,
    RivalMoved,
    Won,
)
from boardgen.engine.rules import Rules
from boardgen.engine.state import Ending, Pawn, Player, State
from boardgen.model.effects import Amount

_Fields = ParamSpec("_Fields")


class GameOver(Exception):
    """Cuts short whatever else the action would have done."""


class Piece:
    """A `Pawn` that can be moved, by `Table.shift`."""

    def __init__(self, owner: Seat, pawn: Pawn) -> None:
        self.owner, self.course = owner, owner.course
        self.square, self.wraps, self.held = pawn
        self.place = owner.places[self.square]

    def pawn(self) -> Pawn:
        return Pawn(self.square, self.wraps, self.held)


class Seat:
    """A `Player` whose things can change."""

    def __init__(self, number: int, course: Course, player: Player) -> None:
        self.number, self.course = number, course
        self.track, pawns, self.miss, self.first_throw, self.purse, self.hand, self.corner = player
        self.places = course.corners[self.corner]
        self.pieces = [Piece(self, pawn) for pawn in pawns]

    def pawns(self) -> tuple[Pawn, ...]:
        return tuple(sorted([piece.pawn() for piece in self.pieces]))

    def is_home(self) -> bool:
        return all(map(self.course.is_home, self.pieces))

    def player(self) -> Player:
        return Player(self.track, self.pawns(), self.miss, self.first_throw, self.purse, self.hand, self.corner)


class Table:
    def __init__(self, rules: Rules, state: State, log: list[Event] | None = None) -> None:
        self.rules = rules
        self.seats: list[Seat] = []
        self.pieces: list[Piece] = []
        for player in state.players:
            self.seats.append(seat := Seat(len(self.seats), rules.courses[player.track], player))
            self.pieces += seat.pieces
        self.mover = self.seats[state.seat]
        self.piece = self.mover.pieces[state.turn.pawn]
        """The piece that is being moved."""
        self.pot, self.pile, self.bets, self.ending = state.pot, state.pile, dict(state.bets), state.ending
        self.rival, self.undrawn = (
            state.rival,
            dict(zip(rules.piles, state.undrawn, strict=True)) if state.undrawn else {},
        )
        self.log = log
        """Where events go, if anybody listens."""
        self._on: defaultdict[int, list[Piece]] = defaultdict(list)
        for piece in self.pieces:
            self._on[piece.place].append(piece)

    # The rules see the rest of the board only through these four, so one can learn what a move depends on.

    def others(self) -> list[Piece]:
        """Every piece but the moving one."""
        return self._in_order_of_play([piece for piece in self.pieces if piece is not self.piece])

    def others_at(self, square: int) -> list[Piece]:
        """The other pieces on the place that is this square of the mover's route, whatever their track."""
        there = self._on[self.mover.places[square]]
        found = [piece for piece in there if piece is not self.piece] if there and there != [self.piece] else []
        if found and self.rules.counts_laps:
            found = [piece for piece in found if not piece.course.is_off(piece)]
        return self._in_order_of_play(found) if len(found) > 1 else found

    def is_blockaded(self, squares: Iterable[int]) -> bool:
        """Whether another player of the mover's track has a blockade on one of these."""
        mover, size = self.mover, self.mover.course.track.blockade
        for square in squares:
            if len(there := self._on[mover.places[square]]) >= size and square != mover.course.track.start:
                owners = [each.owner for each in there if each.course is mover.course and not each.course.is_home(each)]
                if any(owner is not mover and owners.count(owner) >= size for owner in owners):
                    return True
        return False

    def bettor_at(self, square: int) -> Seat | None:
        seat = self.bets.get(self.mover.course.places[square])
        return None if seat is None else self.seats[seat]

    def _in_order_of_play(self, pieces: list[Piece]) -> list[Piece]:
        return sorted(pieces, key=lambda each: ((each.owner.number - self.mover.number) % len(self.seats), each.pawn()))

    def tell(self, event: Callable[_Fields, Event], *fields: _Fields.args, **named: _Fields.kwargs) -> None:
        """Log an event, which is made only if anybody listens."""
        if self.log is not None:
            self.log.append(event(*fields, **named))

    def pay(self, payer: Seat, amount: Amount, payee: Seat | None = None) -> None:
        """Pay another player, or else the bank or pot. Who has too few pays what they have."""
        counter = self.rules.counter[amount.counter]
        count = min(amount.count, payer.purse[counter])
        to: int | Literal["bank", "pot"] = payee.number if payee else "pot" if self.pot else "bank"
        self.tell(Paid, payer.number, to, Amount(count, amount.counter), amount.count)
        if to == "pot":
            self.pot = _plus(self.pot, counter, count)
        payer.purse = _plus(payer.purse, counter, -count)
        if payee:
            self.change_purse(payee, amount.counter, count)
        self.test_goal(payer)

    def gain(self, seat: Seat, amount: Amount) -> None:
        if (counter := self.rules.counter[amount.counter]) in self.rules.badges and seat.purse[counter]:
            return
        self.tell(Paid, "bank", seat.number, amount, amount.count)
        self.change_purse(seat, amount.counter, amount.count)

    def take_pot(self, seat: Seat) -> None:
        for position, (counter, count) in enumerate(zip(self.rules.counter, self.pot, strict=False)):
            if count:
                self.pot = _plus(self.pot, position, -count)
                self.tell(Paid, "pot", seat.number, Amount(count, counter), count)
                self.change_purse(seat, counter, count)

    def change_purse(self, seat: Seat, counter: str, count: int) -> None:
        seat.purse = _plus(seat.purse, self.rules.counter[counter], count)
        self.test_goal(seat)

    def give_jokers(self, seat: Seat, count: int) -> None:
        """From the top of the pile, as far as it goes."""
        given, self.pile = self.pile[:count], self.pile[count:]
        seat.hand = tuple(sorted(seat.hand + given))
        for value in given:
            self.tell(GotJoker, seat.number, value)

    def take_card(self, pile: str | int, card: Action) -> None:
        """From a pile that is drawn through."""
        cards, copies = self.rules.piles[pile]
        self.undrawn[pile] = _plus(self.undrawn[pile], cards.index(card), -1)
        if not any(self.undrawn[pile]):
            self.undrawn[pile] = copies
            self.tell(Reshuffled, pile if isinstance(pile, str) else "")

    def move_rival(self, steps: int, instead: bool = False) -> None:
        assert self.rules.game.rival
        self.rival = min(max(0, self.rival + steps), self.rules.game.rival.length)
        self.tell(RivalMoved, steps, self.rival, instead)
        if self.rival == self.rules.game.rival.length:
            self.ending = Ending("lost")
            self.tell(Lost)
            raise GameOver

    def add_missed_turns(self, seat: Seat, turns: int) -> None:
        seat.miss += turns
        self.tell(MustMiss, seat.number, turns)

    def shift(self, piece: Piece, square: int) -> None:
        self._on[piece.place].remove(piece)
        piece.square, piece.place = square, piece.owner.places[square]
        self._on[piece.place].append(piece)

    def put(self, piece: Piece, square: int, wraps: int, why: Displacement, floored: bool = False) -> None:
        """Put a piece on a square, which sets off nothing."""
        laps, laps_done = 0, piece.course.route.laps_done
        if self.rules.counts_laps:
            wraps = max(-1, wraps)
            laps, piece.wraps = laps_done(square, wraps) - laps_done(piece.square, piece.wraps), wraps
        self.tell(Put, piece.owner.number, square, why, floored, laps, piece.square)
        self.shift(piece, square)
        piece.held = 0
        self.test_home(piece.owner)

    def test_goal(self, seat: Seat) -> None:
        if (goal := self.rules.goal) and seat.purse[goal[0]] >= goal[1] and not self.ending:
            self.win(seat)
        if self.rules.badges and all(seat.purse[badge] for badge in self.rules.badges) and not self.ending:
            self.win(seat)

    def test_home(self, seat: Seat) -> None:
        game = self.rules.game
        if not seat.is_home():
            return
        if game.together and all(each.is_home() for each in self.seats):
            self.win(*self.seats)
        if not (game.together or game.finish_round):
            self.win(seat)
        self.tell(Finished, seat.number)

    def win(self, seat: Seat, *others: Seat) -> NoReturn:
        self.ending = Ending("win", tuple(each.number for each in (seat, *others)))
        self.tell(Won, seat.number, self.ending.winners[1:])
        if not others:
            self.take_pot(seat)
        raise GameOver


def _plus(counts: tuple[int, ...], position: int, more: int) -> tuple[int, ...]:
    return (*counts[:position], counts[position] + more, *counts[position + 1 :])
