"""Arguments that some run of throws always leads on to a win, wherever the other pawns stand.

Each picks a *champion*, and ranks the nodes so that from each some plain throw takes the champion to a lower rank, in
every company. The others must each have a throw that passes the turn on and leaves the champion no worse off.

- Towards the finish, the champion is whichever pawn has the lowest rank, so any pawn's progress counts.
- Towards a goal of counters it is one player throughout, who pays nothing on the way to the next gain. Badges
  cannot be lost, so that player gets them one after another.

With several pawns each, a champion that gets home makes way for the next. A player must move if any pawn can, so the
others need a throw that is harmless whichever pawns they have: see `_some_throw_spares`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from math import inf

from boardgen.engine.actions import Action
from boardgen.engine.events import MustMiss, Paid
from boardgen.engine.rules import Rules
from boardgen.model.effects import Amount
from boardgen.survey.reach import Reach
from boardgen.survey.trials import Node, Outcome

_Ranks = dict[Node, int]
_Throw = list[Outcome]
"""How one throw goes in each company, beginning with none."""


def _goals(rules: Rules) -> list[str]:
    win = rules.game.win
    return [win.counter] if isinstance(win, Amount) else [badge.key for badge in rules.game.badges]


def counters_paid(rules: Rules, outcome: Outcome) -> list[Paid]:
    """The payments in the counters that win."""
    goals = _goals(rules)
    payments = (event for event in outcome.events if isinstance(event, Paid))
    return [paid for paid in payments if paid.amount.count and paid.amount.counter in goals]


def _is_won(outcome: Outcome) -> bool:
    return outcome.ending is not None and outcome.ending.kind == "win"


class Champions:
    def __init__(self, reach: Reach) -> None:
        self.reach, self.rules = reach, reach.rules
        self._throws = {
            node: [list(outcomes.values()) for trial, outcomes in trials.items() if trial.kind == "plain"]
            for node, trials in reach.played.items()
        }
        self._gains = cache(self._find_gains)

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
        if self._has_several_pawns:
            return self._is_plain_race() and self._some_throw_spares(ranks)
        return self._can_be_left_alone(ranks, lambda champion, other: ranks[champion] < ranks.get(other, inf))

    @cached_property
    def _has_several_pawns(self) -> bool:
        return any(self.rules.game.tracks[node.track].pieces_each > 1 for node in self._throws)

    def _is_plain_race(self) -> bool:
        """Whether a pawn's progress is all its own: no trap, lap or missed turn ties it to its player's others."""
        courses = [self.rules.courses[track] for track in {node.track for node in self._throws}]
        events = (event for outcome in self.reach.outcomes() for event in outcome.events)
        stalls = any(isinstance(event, MustMiss) and event.seat for event in events)
        return len(courses) == 1 and not (stalls or courses[0].traps or courses[0].track.home or courses[0].track.ring)

    def _some_throw_spares(self, ranks: _Ranks) -> bool:
        """Whether, wherever a player's pawns are, some throw ends the turn and lets none of them harm the champion.

        That is so if one throw never does harm, or if there are more throws than all the pawns together can spoil.
        """
        if self.reach.is_alone:
            return True
        # by champion, or None for any, and by mover
        spoilt = defaultdict[Node | None, defaultdict[Node, set[Action]]](lambda: defaultdict(set))
        passing: set[Action] = set()
        for mover, trials in self.reach.played.items():
            for trial, outcomes in trials.items():
                if trial.opening.players[0].hand:
                    continue
                throw, ends = trial.actions[0], [each for each in outcomes.values() if not _is_won(each)]
                if any(each.again for each in ends) or trial.kind != "plain":
                    spoilt[None][mover].add(throw)
                elif ends:
                    passing.add(throw)
                for champion in {node for each in ends for node in self._harmed(each, ranks)}:
                    if ranks[champion] <= ranks.get(mover, inf):
                        spoilt[champion][mover].add(throw)
        pawns, always = max(track.pieces_each for track in self.rules.game.tracks), spoilt[None]
        for by_mover in list(spoilt.values()):
            lost = [(by_mover[mover] | always[mover]) & passing for mover in self.reach.played]
            if not passing.difference(*lost) and pawns * max(map(len, lost)) >= len(passing):
                return False
        return True

    def somebody_gains(self, seats: Iterable[int]) -> bool:
        goals = _goals(self.rules)
        if not goals or self._has_several_pawns:
            return False
        return any(all(self._gains(track, counter) for counter in goals) for track in sorted(set(seats)))

    def _find_gains(self, track: int, counter: str) -> bool:
        def leads_on(throw: _Throw, ranks: _Ranks) -> bool:
            gain = self._sure_gain(throw, counter)
            return gain >= 0 and all(
                _is_won(each) or (not each.ending and (gain > 0 or each.after[0] in ranks)) for each in throw
            )

        nodes = [node for node in self._throws if node.track == track]
        ranks = self._rank(nodes, leads_on)
        return len(ranks) == len(nodes) and self._can_be_left_alone(ranks, lambda champion, other: True)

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

    def _sure_gain(self, throw: _Throw, counter: str) -> float:
        """The least that the mover gains. Other players may have nothing to give, and may be many to pay."""
        payments = [
            [each for each in counters_paid(self.rules, outcome) if each.amount.counter == counter] for outcome in throw
        ]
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
