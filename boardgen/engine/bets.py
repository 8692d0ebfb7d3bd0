"""Laying bets and taking them home: step 7 of a turn."""

from boardgen.engine.actions import PASS, Action, Options, TakeBet
from boardgen.engine.events import Bet
from boardgen.engine.table import Table
from boardgen.model.effects import Amount, BetOffer


def bet_options(table: Table, may_take: bool, offer: BetOffer | None) -> Options:
    mover, course = table.mover, table.mover.course
    assert course.track.bets
    stake, actions = course.track.bets.stake, list[Action]()
    if may_take:
        own = sorted(course.squares[place] for place, seat in table.bets.items() if seat == mover.number)
        actions += map(TakeBet, own)
    if offer and mover.purse[table.rules.counter[stake.counter]] >= stake.count + (0 if offer.free else offer.fee):
        actions += [bet for place, bet in course.bets.items() if place not in table.bets]
    return Options((PASS, *actions))


def take_bet(table: Table, square: int) -> None:
    mover, course = table.mover, table.mover.course
    assert course.track.bets
    del table.bets[course.places[square]]
    table.tell(Bet, mover.number, square, "home")
    table.change_purse(mover, course.track.bets.stake.counter, course.track.bets.stake.count)


def lay_bet(table: Table, square: int, offer: BetOffer) -> BetOffer:
    """Returns what is left of the offer."""
    mover, course = table.mover, table.mover.course
    assert course.track.bets
    stake = course.track.bets.stake
    table.bets[course.places[square]] = mover.number
    table.tell(Bet, mover.number, square, "laid")
    table.change_purse(mover, stake.counter, -stake.count)
    if offer.fee and not offer.free:
        table.pay(mover, Amount(offer.fee, stake.counter))
    return BetOffer(offer.fee, max(0, offer.free - 1))
