"""Arguments that some run of throws always leads on to a win, wherever the other pawns stand.

Each picks a *champion*, and ranks the nodes so that from each some plain throw takes the champion to a lower rank, in
every company. The others must each have a throw that passes the turn on and leaves the champion no worse off.

- Towards the finish, the champion is whichever pawn has the lowest rank, so any pawn's progress counts.
- Towards a goal of counters it is one player throughout, who pays nothing on the way to the next gain.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from math import inf

from boardgen.engine.events import MustMiss, Paid
from boardgen.engine.rules import Rules
from boardgen.model.effects import Amount
from boardgen.survey.reach import Reach
from boardgen.survey.trials import Node, Outcome

_Ranks = dict[Node, int]
_Throw = list[Outcome]
"""How one throw goes in each company, beginning with none."""


def counters_paid(rules: Rules, outcome: Outcome) -> list[Paid]:
    """The payments in the counter that wins."""
    if not isinstance(goal := rules.game.win, Amount):
        return []
    payments = (event for event in outcome.events if isinstance(event, Paid))
    return [paid for paid in payments if paid.amount.count and paid.amount.counter == goal.counter]


def _is_won(outcome: Outcome) -> bool:
    return outcome.ending is not None and outcome.ending.kind == "win"


class Champions:
    def __init__(self, reach: Reach) -> None:
        self.reach, self.rules = reach, reach.rules
        self._throws = {
            node: [list(outcomes.values()) for trial, outcomes in trials.items() if trial.kind == "plain"]
            for node, trials in reach.played.items()
        }

    @cached_property
    def towards_finish(self) -> _Ranks:
        def leads_on(throw: _Throw, ranks: _Ranks) -> bool:
            return all(
                _is_won(each) or (not each.ending and any(node in ranks for node in each.after + each.before))
                for each in throw
            )

        return self._rank(self._throws, leads_on)

    def foremost_is_left_alone(self) -> bool:
        ranks = self.towards_finish
        return self._can_be_left_alone(ranks, lambda champion, other: ranks[champion] < ranks.get(other, inf))

    @cached_property
    def somebody_gains(self) -> bool:
        def leads_on(throw: _Throw, ranks: _Ranks) -> bool:
            gain = self._sure_gain(throw)
            return gain >= 0 and all(
                _is_won(each) or (not each.ending and (gain > 0 or each.after[0] in ranks)) for each in throw
            )

        for track in sorted({node.track for node in self._throws}) if self.rules.goal else ():
            nodes = [node for node in self._throws if node.track == track]
            ranks = self._rank(nodes, leads_on)
            if len(ranks) == len(nodes) and self._can_be_left_alone(ranks, lambda champion, other: True):
                return True
        return False

    def _rank(self, nodes: Iterable[Node], leads_on: Callable[[_Throw, _Ranks], bool]) -> _Ranks:
        """A node gets the next rank once one of its throws leads on, given those that have a rank already."""
        ranks: _Ranks = {}
        waiting, known = sorted(nodes, key=lambda node: (-node.pawn.wraps, -node.pawn.square, node.pawn.held)), -1
        while len(ranks) > known:
            known = len(ranks)
            for node in waiting:
                if any(leads_on(throw, ranks) for throw in self._throws[node]):
                    ranks[node] = len(ranks)
            waiting = [node for node in waiting if node not in ranks]
        return ranks

    def _sure_gain(self, throw: _Throw) -> float:
        """The least that the mover gains. Other players may have nothing to give, and may be many to pay."""
        payments = [counters_paid(self.rules, outcome) for outcome in throw]
        paid = [sum(each.amount.count for each in made if each.payer == 0) for made in payments]
        got = [sum(each.amount.count for each in made if each.payer == "bank") for made in payments]
        return -inf if max(paid) > paid[0] else (got[0] if min(got) == got[0] else 0) - paid[0]

    def _can_be_left_alone(self, ranks: _Ranks, is_ahead: Callable[[Node, Node], bool]) -> bool:
        """Whether every other pawn can pass its turn on without harm to a champion that `is_ahead` of it."""
        if self.reach.is_alone or not ranks:
            return True
        best = next(iter(ranks))
        for node, throws in self._throws.items():
            passing = [throw for throw in throws if all(_is_won(each) or not each.again for each in throw)]
            if not passing and is_ahead(best, node):
                return False
            unavoidable: set[Node] | None = None
            for throw in passing:
                harmed = {other for each in throw for other in self._harmed(each, ranks) if is_ahead(other, node)}
                if not (unavoidable := harmed if unavoidable is None else unavoidable & harmed):
                    break
            if unavoidable:
                return False
        return True

    def _harmed(self, outcome: Outcome, ranks: _Ranks) -> Iterator[Node]:
        if len(outcome.before) == 1 or _is_won(outcome):
            return
        losers = {event.seat for event in outcome.events if isinstance(event, MustMiss)}
        payers = {paid.payer for paid in counters_paid(self.rules, outcome)}
        for seat, (before, after) in enumerate(zip(outcome.before, outcome.after, strict=True)):
            if seat and before in ranks and (seat in losers or seat in payers or ranks.get(after, inf) > ranks[before]):
                yield before
