"""What is worth a worked example.

A new topic is a row in `TOPICS`, and a title under its key in each language's `examples.yaml`.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from typing import Any, NamedTuple, TypeVar

from boardgen.engine import events as e
from boardgen.model.board import Route
from boardgen.model.dice import ToColor, ToSquare, WordFace, numbers_among
from boardgen.model.effects import BetOffer, MoveAgain
from boardgen.model.paths import PathSquare
from boardgen.model.track import Track

_E = TypeVar("_E")


class Play(NamedTuple):
    """One throw, by a pawn of this track."""

    track: Track
    route: Route
    events: Sequence[e.Event]

    def all(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def total(self) -> int:
        return sum(sum(numbers_among(threw.faces)) for threw in self.all(e.Threw))

    @property
    def stops(self) -> set[int]:
        """Where the pawn's moves begin and end."""
        moves = (event for event in self.events if isinstance(event, e.Walked | e.Jumped))
        stays = {stayed.square for stayed in self.all(e.Stayed)}
        return stays | {square for move in moves for square in (move.origin, move.square)}

    @property
    def landings(self) -> list[e.Acted]:
        """The squares that acted because the pawn landed on them."""
        return [acted for acted in self.all(e.Acted) if acted.how == "landed"]

    @property
    def ends_idle(self) -> bool:
        """Whether the pawn's own move ends on a special square that does not act."""
        moves = [at for at, event in enumerate(self.events) if isinstance(event, e.Walked | e.Jumped)]
        if not moves:
            return False
        last, *later = self.events[moves[-1] :]
        assert isinstance(last, e.Walked | e.Jumped)
        square, rest = self.track.square(last.square), Play(self.track, self.route, later)
        was_asked = any(offer.effects is square.effects for offer in rest.all(e.Offered))
        stayed = bool(rest.all(e.Stayed))
        return bool(square.effects) and not (square.sent_by or rest.landings or stayed or was_asked)

    @property
    def comes_home(self) -> bool:
        """Whether one of several pawns does, by its own move."""
        moves = [event for event in self.events if isinstance(event, e.Walked | e.Jumped)]
        home = {self.route.finish, *self.track.home}
        return self.track.pieces_each > 1 and bool(moves) and moves[-1].square in home and moves[0].origin not in home

    @property
    def word(self) -> ToColor | ToSquare | None:
        """What the face does, if it is a colour or a picture."""
        face = next((threw.faces[0] for threw in self.all(e.Threw)), None)
        return self.track.words.get(face) if isinstance(face, WordFace) else None

    @property
    def is_the_rivals(self) -> bool:
        return any(moved.instead for moved in self.all(e.RivalMoved))

    def color_of(self, move: e.Event) -> ToColor | None:
        """The colour that this walk goes by: that of the throw, unless a square has given it a number of steps."""
        before = takewhile(lambda event: event is not move, self.events)
        causes = [each.effects.movement for each in before if isinstance(each, e.Acted) and each.how != "passed"]
        by_throw = not causes or isinstance(causes[-1], MoveAgain)
        return self.word if isinstance(self.word, ToColor) and by_throw else None

    @property
    def bet_offer(self) -> BetOffer | None:
        offers = [acted.effects.may_bet for acted in self.all(e.Acted) if acted.effects.may_bet]
        return offers[-1] if offers and self.track.bets else None

    def fork_behind(self, walk: e.Walked) -> int | None:
        """The fork at which a walk backwards leaves a side path, and goes on along the main way."""
        if walk.steps >= 0 or not isinstance(walk.origin, PathSquare):
            return None
        return next((square for square in walk.over[:-1] if not isinstance(square, PathSquare)), None)

    def waits_for_toll(self, offer: e.Offered) -> bool:
        """Whether the player turns down a way onward, to stay where those of another track have to pay."""
        crossing, effects = self.route.crossing(offer.square), offer.effects
        if offer.taken or not crossing or crossing.safe or effects is not self.track.square(offer.square).effects:
            return False
        pays = any(toll.pay for key, toll in crossing.meet.items() if key != self.track.key)
        return pays and bool(effects.roll_again or effects.movement) and not self.all(e.EarnedThrows)


class Topic(NamedTuple):
    key: str
    event: type[e.Event]
    shown_by: Callable[[Any, Play], object] = lambda event, play: True
    """Whether one `event` of a play shows the topic."""
    flaw: Callable[[Play], float] = lambda play: 0
    """What makes one example worse than another, besides its length. An event more counts 1."""
    tricky: bool = True
    """People get it wrong. Other topics only fill spare room."""
    each_track: bool = False
    needs: Callable[[Track], object] = lambda track: True
    """Spares the search on a track that cannot show it."""
    lays_bets: bool = False
    """Its throw ends with bets being placed. No other topic's does."""

    def is_in(self, play: Play) -> bool:
        kind, shown_by = self.event, self.shown_by
        for event in play.events:  # noqa: SIM110 - asked of every throw in the survey, and quicker than any()
            if type(event) is kind and shown_by(event, play):
                return True
        return False


def _lopsided(play: Play) -> float:
    """A bounce is clearest with some steps each way, and not as many back as forth."""
    walk = next(walk for walk in play.all(e.Walked) if walk.bounced)
    forth, back = (play.route.gap(square, play.track.length) for square in (walk.origin, walk.square))
    return 2 * (min(forth, back) < 2) + 3 * (forth == back) + 4 * (walk is not play.all(e.Walked)[0])


def _repeats(play: Play) -> int:
    return sum(isinstance(acted.effects.movement, MoveAgain) for acted in play.landings)


def _winding(play: Play) -> float:
    """A chain is clearest where the throw is walked twice more, straight on."""
    turns = len(play.all(e.Stayed)) + sum(walk.steps < 0 for walk in play.all(e.Walked))
    return 8 * turns - 6 * min(2, _repeats(play))


def _sent_back(acted: e.Acted, play: Play) -> bool:
    """Whether a square acts because another has sent the pawn back to it."""
    if play.track.ring or play.all(e.Stayed) or any(walk.bounced for walk in play.all(e.Walked)):
        return False
    return any(
        then is acted and play.route.gap(first.square, then.square) < 0 for first, then in pairwise(play.landings)
    )


def _next_door(play: Play) -> float:
    """Two pawns that change places are best seen a few squares apart."""
    one, other, *_ = (put.square for put in play.all(e.Put))
    return abs(abs(play.route.gap(one, other)) - 3)


def _acts_after(walk: e.Walked, play: Play) -> bool:
    return walk.bounced and any(acted.square == walk.square for acted in play.landings)


def _gain(jump: e.Jumped, play: Play) -> int:
    return play.route.gap(jump.origin, jump.square)


def _enters(play: Play) -> bool:
    moves = (event for event in play.events if isinstance(event, e.Walked | e.Jumped))
    first = next(moves, None)
    return bool(first and first.origin == play.track.start and play.track.enter_on and play.track.pieces_each > 1)


def _is_compulsory(way: e.TookWay, track: Track) -> bool:
    return not way.chosen and any(path.key == way.path and path.take == "by_landing" for path in track.paths)


def _from_the_fork(play: Play) -> float:
    """A choice is best seen in mid-walk, with some steps before the fork and some after it."""
    fork, walk = play.all(e.TookWay)[0].square, play.all(e.Walked)[0]
    return 3 * (walk.origin == fork) + 2 * (fork in walk.over[-2:])


def _one_price(play: Play) -> float:
    """Betting is best seen where the first bet is free and the next is not."""
    offer = play.bet_offer
    return 0 if offer and offer.fee and offer.free == 1 else 3


def _times(walk: e.Walked, play: Play) -> int:
    """How many squares of its colour a walk goes, if it goes by one and is not cut short."""
    color = play.color_of(walk)
    return color.times if color and walk.square != play.route.finish and not walk.stopped else 0


def _few_squares(play: Play) -> float:
    """A colour or a picture is best seen to pass some squares, but not many."""
    move = next(event for event in play.events if isinstance(event, e.Walked | e.Jumped))
    gap = abs(play.route.gap(move.origin, move.square))
    return abs(gap - 3) / (1 if gap < 3 else 3) + (move.origin == play.route.start)


def _by_picture(jump: e.Jumped, play: Play) -> int:
    """How far ahead a face's own jump leads."""
    is_first = isinstance(play.word, ToSquare) and jump is play.events[1]
    return _gain(jump, play) if is_first else 0


def _words(track: Track) -> bool:
    return bool(track.words)


def _several(track: Track) -> bool:
    return track.pieces_each > 1


TOPICS = (
    Topic("color", e.Walked, lambda walk, play: _times(walk, play) == 1, _few_squares, needs=_words),
    Topic("two_colors", e.Walked, lambda walk, play: _times(walk, play) > 1, _few_squares, needs=_words),
    Topic("picture_back", e.Jumped, lambda jump, play: _by_picture(jump, play) < 0, _few_squares, needs=_words),
    Topic("rival", e.RivalMoved, lambda moved, _: moved.instead),
    Topic("fork", e.TookWay, lambda way, _: way.chosen and way.path, _from_the_fork),
    Topic("turn_off", e.TookWay, lambda way, play: _is_compulsory(way, play.track)),
    Topic(
        "back_past_fork",
        e.Walked,
        lambda walk, play: play.fork_behind(walk) is not None,
        lambda play: play.total,
        needs=lambda track: track.paths,
    ),
    Topic("wait_for_toll", e.Offered, lambda offer, play: play.waits_for_toll(offer)),
    Topic("enter", e.Threw, lambda _, play: _enters(play), needs=_several),
    Topic("capture", e.Put, lambda put, play: put.why == "bump" and play.track.pieces_each > 1),
    Topic("blockade", e.Stayed, lambda stay, _: stay.why == "blockade"),
    Topic("protected", e.Stayed, lambda stay, _: stay.why == "protected"),
    Topic("own", e.Stayed, lambda stay, _: stay.why == "own"),
    Topic("home", e.Walked, lambda _, play: play.comes_home and play.track.finish != "reach", needs=_several),
    Topic("bounce", e.Walked, lambda walk, _: walk.bounced, lambda play: _lopsided(play) + 3 * len(play.landings)),
    Topic("overshoot", e.Stayed, lambda stay, _: stay.why == "overshoot"),
    Topic("chain", e.Acted, lambda _, play: len(play.landings) > 1, _winding),
    Topic("sent_back", e.Acted, _sent_back),
    Topic("no_chain", e.Acted, lambda acted, play: acted.effects.movement and play.ends_idle),
    Topic("once", e.Stayed, lambda stay, _: stay.why == "once"),
    Topic("again", e.Acted, lambda acted, _: isinstance(acted.effects.movement, MoveAgain)),
    Topic("rescue", e.Freed, lambda freed, _: freed.by == "rescue", lambda play: -3 * len(play.all(e.Put))),
    Topic("toll", e.Met, lambda met, _: met.crossing, each_track=True),
    Topic(
        "lay_bet",
        e.Acted,
        lambda acted, play: acted.effects.may_bet and play.bet_offer,
        _one_price,
        needs=lambda track: track.bets,
        lays_bets=True,
    ),
    Topic("bet", e.Bet, lambda bet, _: bet.what == "hit"),
    Topic("swap", e.Put, lambda put, _: put.why == "swap"),
    Topic("bump", e.Put, lambda put, _: put.why == "bump"),
    Topic("block", e.Stayed, lambda stay, _: stay.why == "blocked"),
    Topic("meet", e.Met, lambda met, _: not met.crossing, each_track=True),
    Topic("leader", e.Put, lambda put, _: put.why == "leader", _next_door),
    Topic("after_bounce", e.Walked, _acts_after, lambda play: _lopsided(play) - 6 * min(1, _repeats(play))),
    Topic("stop", e.Walked, lambda walk, _: walk.stopped, lambda play: play.all(e.Walked)[0].steps < 2),
    Topic("passing", e.Acted, lambda acted, _: acted.how == "passed"),
    Topic("offer", e.Offered, lambda offer, _: offer.taken and offer.effects.pay),
    Topic(
        "picture", e.Jumped, lambda jump, play: _by_picture(jump, play) > 0, _few_squares, tricky=False, needs=_words
    ),
    Topic("joker", e.LaidJoker, tricky=False),
    Topic("escape", e.Freed, lambda freed, _: freed.by == "throw", tricky=False),
    Topic("question", e.Answered, flaw=lambda play: -3 * min(2, len(play.all(e.Walked))), tricky=False),
    Topic("card", e.Drew, flaw=lambda play: -3 * min(2, len(play.all(e.Walked))), tricky=False),
    Topic("shortcut", e.Jumped, lambda jump, play: play.landings and _gain(jump, play) > 0, tricky=False),
    Topic("setback", e.Jumped, lambda jump, play: play.landings and _gain(jump, play) < 0, tricky=False),
    Topic("opening", e.Replaced, lambda replaced, _: replaced.by != "in_a_row", tricky=False),
    Topic("lap", e.Lapped, tricky=False),
    Topic("miss", e.MustMiss, tricky=False),
    Topic("extra_throw", e.EarnedThrows, tricky=False),
)
"""The most needed first. A topic that an earlier example shows already gets none of its own."""
