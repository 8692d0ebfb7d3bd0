"""What is worth a worked example.

A new topic is a row in `TOPICS`, and a title under its key in each language's `examples.yaml`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar

from boardgen.engine import events as e
from boardgen.model.effects import MoveAgain
from boardgen.model.track import Track

_E = TypeVar("_E")


@dataclass(frozen=True)
class Play:
    """One throw, by a pawn of this track."""

    track: Track
    events: Sequence[e.Event]

    def all(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.events if isinstance(event, kind)]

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
        square, rest = self.track.square(last.square), Play(self.track, later)
        return bool(square.effects) and not square.sent_by and not rest.landings and not rest.all(e.Stayed)


@dataclass(frozen=True)
class Topic:
    key: str
    event: type[e.Event]
    shown_by: Callable[[Any, Play], object] = lambda event, play: True
    """Whether one `event` of a play shows the topic."""
    flaw: Callable[[Play], float] = lambda play: 0
    """What makes one example worse than another, besides its length. An event more counts 1."""
    tricky: bool = True
    """People get it wrong. Other topics only fill spare room."""
    each_track: bool = False

    def is_in(self, play: Play) -> bool:
        return any(self.shown_by(event, play) for event in play.all(self.event))


def _lopsided(play: Play) -> float:
    """A bounce is clearest with some steps each way, and not as many back as forth."""
    walk = next(walk for walk in play.all(e.Walked) if walk.bounced)
    forth, back = play.track.length - walk.origin, play.track.length - walk.square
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
    return any(then is acted and then.square < first.square for first, then in pairwise(play.landings))


def _next_door(play: Play) -> float:
    """Two pawns that change places are best seen a few squares apart."""
    one, other, *_ = (put.square for put in play.all(e.Put))
    return abs(abs(one - other) - 3)


def _acts_after(walk: e.Walked, play: Play) -> bool:
    return walk.bounced and any(acted.square == walk.square for acted in play.landings)


TOPICS = (
    Topic("bounce", e.Walked, lambda walk, _: walk.bounced, lambda play: _lopsided(play) + 3 * len(play.landings)),
    Topic("overshoot", e.Stayed, lambda stay, _: stay.why == "overshoot"),
    Topic("chain", e.Acted, lambda _, play: len(play.landings) > 1, _winding),
    Topic("sent_back", e.Acted, _sent_back),
    Topic("no_chain", e.Acted, lambda acted, play: acted.effects.movement and play.ends_idle),
    Topic("once", e.Stayed, lambda stay, _: stay.why == "once"),
    Topic("again", e.Acted, lambda acted, _: isinstance(acted.effects.movement, MoveAgain)),
    Topic("rescue", e.Freed, lambda freed, _: freed.by == "rescue", lambda play: -3 * len(play.all(e.Put))),
    Topic("toll", e.Met, lambda met, _: met.crossing, each_track=True),
    Topic("bet", e.Bet, lambda bet, _: bet.what == "hit"),
    Topic("swap", e.Put, lambda put, _: put.why == "swap"),
    Topic("bump", e.Put, lambda put, _: put.why == "bump"),
    Topic("block", e.Stayed, lambda stay, _: stay.why == "blocked"),
    Topic("meet", e.Met, lambda met, _: not met.crossing, each_track=True),
    Topic("leader", e.Put, lambda put, _: put.why == "leader", _next_door),
    Topic("after_bounce", e.Walked, _acts_after, lambda play: _lopsided(play) - 6 * min(1, _repeats(play))),
    Topic("stop", e.Walked, lambda walk, _: walk.stopped, lambda play: play.all(e.Walked)[0].steps < 2),
    Topic("passing", e.Acted, lambda acted, _: acted.how == "passed"),
    Topic("joker", e.LaidJoker, tricky=False),
    Topic("escape", e.Freed, lambda freed, _: freed.by == "throw", tricky=False),
    Topic("question", e.Answered, flaw=lambda play: -3 * min(2, len(play.all(e.Walked))), tricky=False),
    Topic("card", e.Drew, flaw=lambda play: -3 * min(2, len(play.all(e.Walked))), tricky=False),
    Topic("shortcut", e.Jumped, lambda jump, play: play.landings and jump.square > jump.origin, tricky=False),
    Topic("setback", e.Jumped, lambda jump, play: play.landings and jump.square < jump.origin, tricky=False),
    Topic("opening", e.Replaced, lambda replaced, _: replaced.by != "in_a_row", tricky=False),
    Topic("lap", e.Lapped, tricky=False),
    Topic("miss", e.MustMiss, tricky=False),
    Topic("extra_throw", e.EarnedThrows, tricky=False),
)
"""The most needed first. A topic that an earlier example shows already gets none of its own."""
