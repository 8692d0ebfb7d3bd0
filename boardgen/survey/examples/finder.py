"""Picks the plainest throw for each topic from the survey, and plays it again at a real table."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from itertools import islice
from typing import NamedTuple, get_args

from boardgen.engine import events as e
from boardgen.engine.actions import PASS, Action, LayBet, Roll
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import State
from boardgen.engine.table import Piece, Seat
from boardgen.model.board import Route
from boardgen.model.effects import BetOffer
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.survey.examples.topics import TOPICS, Play, Topic
from boardgen.survey.reach import Reach
from boardgen.survey.surveyor import survey
from boardgen.survey.trials import Company, Outcome, Trial

_SHORTLIST = 12
_MOST_EVENTS = 14
_MOST_STEPS = 24
_GOOD_STEPS = 4
"""Enough to count along, and few enough to see at a glance."""
_SAME_THROW, _SAME_SQUARE = 0.6, 0.5
"""Counted in events, for each earlier example that has it too."""


class Example(NamedTuple):
    """One throw by seat 0. At most one other player takes part.

    The positions hold only the pawns that take part, in the same order before and after. The first makes the move.
    """

    topic: Topic
    tracks: tuple[Track, ...]
    """By seat."""
    route: Route
    """The mover's."""
    before: State
    actions: tuple[Action, ...]
    events: tuple[e.Event, ...]
    after: State

    @property
    def play(self) -> Play:
        return Play(self.tracks[0], self.route, self.events)


class _Candidate(NamedTuple):
    trial: Trial
    company: Company
    outcome: Outcome
    play: Play


class _Shown:
    """The throws and squares of the examples so far."""

    def __init__(self, examples: list[Example]) -> None:
        self._totals = Counter(example.play.total for example in examples)
        self._squares = Counter((each.tracks[0].key, square) for each in examples for square in each.play.stops)

    def sameness(self, play: Play) -> float:
        again = sum(self._squares[play.track.key, square] for square in play.stops)
        return _SAME_THROW * self._totals[play.total] + _SAME_SQUARE * again


class _Showing(Match):
    """A table with only the pawns that take part. Their players' other pawns are somewhere out of the way."""

    def movable(self) -> list[int]:
        return [self.mover.pieces[0].square]

    def piece_for(self, action: Action) -> Piece:
        return self.mover.pieces[0]

    def test_home(self, seat: Seat) -> None:
        if seat.course.track.pieces_each == 1:
            super().test_home(seat)

    def position(self) -> State:
        """With each player's pawns in their first order."""
        players = (seat.player()._replace(pawns=tuple(piece.pawn() for piece in seat.pieces)) for seat in self.seats)
        return self.state()._replace(players=tuple(players))


def find_examples(
    game: Game,
    flaw: Callable[[Example], float | None] = lambda example: 0,
    usable: Callable[[Example], bool] = lambda example: True,
) -> list[Example]:
    """The tricky topics first. A game that is too large to survey has none.

    `flaw` is what the caller holds against an example, counted in events, or None if it cannot use it. `usable` is a
    dearer test, which is put only to the best.
    """
    reach = survey(game).at_any_table(game.max_players)
    if reach is None:
        return []
    by_event = _by_event(reach)
    found: list[Example] = []
    for topic in TOPICS:
        for tracks in [(track,) for track in game.tracks] if topic.each_track else [game.tracks]:
            keys = {track.key for track in tracks if topic.needs(track)}
            if not keys or any(each.tracks[0].key in keys and topic.is_in(each.play) for each in found):
                continue
            fitting = [each for each in by_event[topic.event] if each.outcome.may_bet == topic.lays_bets]
            fitting = [each for each in fitting if each.play.track.key in keys and topic.is_in(each.play)]
            ranked = _ranked(reach.rules, topic, fitting, flaw, _Shown(found)) if fitting else ()
            found += islice(filter(usable, ranked), 1)
    return sorted(found, key=lambda example: not example.topic.tricky)


def _by_event(reach: Reach) -> defaultdict[type, list[_Candidate]]:
    """The throws that can be told without what came before them, or a choice that comes after."""
    found = defaultdict[type, list[_Candidate]](list)
    for node, trials in reach.played.items():
        track = reach.rules.game.tracks[node.track]
        route = reach.rules.game.route(track)
        for trial, outcomes in trials.items():
            if not trial.actions or trial.opening.turn.streak:
                continue
            for company, outcome in outcomes.items():
                is_one_side = len(company.nodes) < 2 or company.whose == "one rival"
                if is_one_side and len(outcome.events) <= _MOST_EVENTS:
                    candidate = _Candidate(trial, company, outcome, Play(track, route, outcome.events))
                    for kind in set(map(type, outcome.events)):
                        found[kind].append(candidate)
    return found


def _ranked(
    rules: Rules, topic: Topic, candidates: list[_Candidate], flaw: Callable[[Example], float | None], shown: _Shown
) -> Iterator[Example]:
    """The best first. None is played that cannot beat the next in line."""
    waiting: list[tuple[float, int, Example]] = []
    for rank, (cost, at) in enumerate(islice(_by_cost(rules, topic, candidates, shown), _SHORTLIST)):
        while waiting and waiting[0][0] <= cost:
            yield heappop(waiting)[2]
        example = _replayed(rules, topic, candidates[at])
        if example and _is_sound(example) and (more := flaw(example)) is not None:
            heappush(waiting, (cost + more, rank, example))
    yield from (example for *_, example in sorted(waiting))


def _by_cost(rules: Rules, topic: Topic, candidates: list[_Candidate], shown: _Shown) -> Iterator[tuple[float, int]]:
    """Costs and indices, the cheapest first. Each waits by the least that it could cost, so few are worked out."""
    flaws = [topic.flaw(each.play) for each in candidates]
    queue = [(_least_length(each) + flaws[at], at, False) for at, each in enumerate(candidates)]
    heapify(queue)
    while queue:
        cost, at, is_worked_out = heappop(queue)
        if is_worked_out:
            yield cost, at
        else:
            each = candidates[at]
            heappush(queue, (_length(rules, each) + flaws[at] + shown.sameness(each.play), at, True))


def _least_length(candidate: _Candidate) -> int:
    return len(candidate.play.events) + len(candidate.outcome.before)


def _length(rules: Rules, candidate: _Candidate) -> float:
    """How much there is to take in, and how much of that is beside the point."""
    play, before, after = candidate.play, candidate.outcome.before, candidate.outcome.after
    total, walks = play.total, play.all(e.Walked)
    shown = (before[0], after[0]) if play.track.shared else (*before, *after)  # each corner counts in its own way
    squares = [play.route.progress[node.pawn.square] for node in shown if node.track == before[0].track]
    out_of_reach = len(before) > 1 and not walks and not _is_in_reach(rules, candidate, total)
    from_start = play.track.pieces_each > 1 and before[0].pawn.square == play.track.start
    return (
        _least_length(candidate)
        + abs(total - _GOOD_STEPS) / 4
        + sum(abs(walk.steps) for walk in walks) / 10
        + (0 if play.track.ring else (max(squares) - min(squares)) / 20)
        + sum(abs(node.pawn.wraps) for node in before)
        + 3 * sum(isinstance(event, e.Won | e.Caught) for event in play.events)
        + 2 * (bool(walks) and before[0].pawn.square == after[0].pawn.square)
        + 5 * out_of_reach
        + 2 * from_start
        + sum(play.track.square(node.pawn.square).acts and not node.pawn.held for node in before[:1]) / 2
    )


def _is_in_reach(rules: Rules, candidate: _Candidate, total: int) -> bool:
    """Whether the company stands where the throw leads. A blockade is best seen a little before that."""
    mover, other, *more = candidate.outcome.before
    place = rules.courses[other.track].corners[candidate.company.corner][other.pawn.square]
    square = rules.courses[mover.track].squares.get(place)
    steps = None if square is None else candidate.play.route.gap(mover.pawn.square, square)
    return steps in range(2, total) if more else steps == total


def _replayed(rules: Rules, topic: Topic, candidate: _Candidate) -> Example | None:
    """The survey leaves purses out. Here each player has what the game starts with, or else just enough to pay.

    None if the throw then goes another way, as where an offer cannot be paid for.
    """
    trial, company, outcome, play = candidate
    owed = Counter[tuple[object, str]]()
    for paid in play.all(e.Paid):
        owed[paid.payer, paid.amount.counter] += paid.owed
    for offered in play.all(e.Offered):
        if offered.effects.pay and not offered.taken:  # or it would not be made
            owed[0, offered.effects.pay.counter] += offered.effects.pay.count
    if topic.lays_bets and (offer := play.bet_offer) and play.track.bets:
        owed[0, play.track.bets.stake.counter] += _bets_shown(offer) * play.track.bets.stake.count + offer.fee
    mover, *others = outcome.before
    sides = [[mover, *others]] if company.whose == "own" or not others else [[mover], others]
    players = [
        rules.newcomer(nodes[0].track, company.corner if seat else 0)._replace(
            pawns=tuple(node.pawn for node in nodes),
            first_throw=nodes[0].first_throw,
            purse=tuple(max(counter.start, owed[seat, counter.key]) for counter in rules.game.counters),
            hand=() if seat else trial.opening.players[0].hand,
        )
        for seat, nodes in enumerate(sides)
    ]
    before = rules.position(players)._replace(bets=() if company.bet is None else ((company.bet, 1),))
    before = before._replace(turn=before.turn._replace(tries=0))
    log: list[e.Event] = []
    match = _Showing(rules, before, log)
    for action in trial.actions:
        if match.throws or match.ending:
            break
        if action not in match.options().actions:
            return None
        match.apply(action)
    bets = tuple(_lay_bets(match, play.route)) if topic.lays_bets else ()
    tracks = tuple(rules.game.tracks[player.track] for player in players)
    return Example(
        topic=topic,
        tracks=tracks,
        route=play.route,
        before=before,
        actions=(*trial.actions, *bets),
        events=tuple(log),
        after=match.position(),
    )


def _bets_shown(offer: BetOffer) -> int:
    """Two, if the second is the first to cost a fee."""
    return 2 if offer.fee and offer.free == 1 else 1


def _lay_bets(match: Match, route: Route) -> Iterator[Action]:
    """On the next squares ahead of the pawn that take one."""
    if match.phase != "bets" or not match.may_bet:
        return
    here = match.mover.pieces[0].square

    def distance(bet: LayBet) -> int:
        return (route.gap(here, bet.square) - 1) % len(route.main_way)

    for _ in range(_bets_shown(match.may_bet)):
        if bets := [action for action in match.options().actions if isinstance(action, LayBet)]:
            match.apply(bet := min(bets, key=distance))
            yield bet
    if match.phase == "bets":
        match.apply(PASS)
        yield PASS


def _is_sound(example: Example) -> bool:
    """Whether it still shows its topic, and nothing in it comes of the table being nearly empty or a purse full."""
    play = example.play
    takes_pot = any(acted.effects.take_pot for acted in play.all(e.Acted))
    by_purse = bool(play.all(e.Won) and play.all(e.Paid))
    steps = sum(abs(walk.steps) for walk in play.all(e.Walked))
    # A move that is refused leaves no trace of the ways, offers and cards that led to it.
    is_refused = any(stay.why in get_args(e.Obstacle) for stay in play.all(e.Stayed))
    untold = is_refused and not isinstance(example.actions[-1], Roll)
    no_bet = example.topic.lays_bets and not any(bet.what == "laid" for bet in play.all(e.Bet))
    is_odd = no_bet or takes_pot or by_purse or untold or bool(play.all(e.Stalemate))
    return example.topic.is_in(play) and steps <= _MOST_STEPS and not is_odd
