"""A match with only some of the pieces on the board, which notes where the rules look for the others."""

from collections.abc import Iterable

from boardgen.engine.actions import Action, Roll
from boardgen.engine.events import Event
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import State
from boardgen.engine.table import Piece, Seat

EVERYWHERE = -2


class Probe(Match):
    """What it plays holds at any table that has nothing else on the places where it looked."""

    def __init__(self, rules: Rules, state: State, log: list[Event] | None = None) -> None:
        super().__init__(rules, state, log)
        self.looked: set[int] = set()
        """The places where it looked for pieces, and EVERYWHERE if it looked at them all."""
        self.looked_for_bets: set[int] = set()
        self.looked_for_blockades: set[int] = set()
        self.purses: set[tuple[int, ...]] = set()
        """All that the first seat's purse has come to."""

    def play(self, actions: Iterable[Action]) -> None:
        """The actions of one throw, as far as they fit: in company a throw can end sooner, or leave no choice."""
        for action in actions:
            if self.throws or self.ending:
                break
            if isinstance(action, Roll) or action in self.options().actions:
                self.apply(action)

    def others(self) -> list[Piece]:
        self.looked.add(EVERYWHERE)
        return super().others()

    def others_at(self, square: int) -> list[Piece]:
        self.looked.add(self.mover.places[square])
        return super().others_at(square)

    def is_blockaded(self, squares: Iterable[int]) -> bool:
        self.looked_for_blockades.update(self.mover.places[square] for square in squares)
        return super().is_blockaded(squares)

    def bettor_at(self, square: int) -> Seat | None:
        self.looked_for_bets.add(self.mover.course.places[square])
        return super().bettor_at(square)

    def test_goal(self, seat: Seat) -> None:
        if not seat.number:
            self.purses.add(seat.purse)
        super().test_goal(seat)

    def settle_stalemate(self) -> None:
        """Nothing: a stalemate concerns all the pieces, so it is for those who see them all to ask the engine."""
