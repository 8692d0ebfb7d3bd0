"""The one search for changes that bring a game to its targets.

Each *way* begins with another knob. It turns that as far as the worst miss needs, by halving the row of its settings,
and goes on with a second and a third knob while a target is still missed. The gentlest ways that get there are
measured again, on games that the search has not seen.

The work is bounded by counts, not by the clock, so that every machine finds the same ways.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from boardgen.analysis.progress import Progress
from boardgen.messages import listed, msg
from boardgen.tuning.knobs import Adjustment, Knob
from boardgen.tuning.targets import Figures
from boardgen.tuning.variants import Workshop

MOST_WAYS = 3
_MOST_KNOBS, _MOST_TRIALS = 4, 150
_MOST_SLOW_TURNS, _MOST_FOR_OTHER_WAYS = 4_000_000, 400_000
"""No trial begins once the workshop has played so many slow turns: while no way gets there, and after one does."""
_AIM = 0.6
"""The search aims at this share of what is allowed, to leave room for the luck of its small samples."""


class Way(NamedTuple):
    changes: tuple[tuple[str, Adjustment], ...]
    """Each with its knob's name."""
    figures: Figures
    miss: float
    """The worst of its misses."""

    @property
    def adjustments(self) -> list[Adjustment]:
        return [change for _, change in self.changes]

    @property
    def summary(self) -> str:
        return listed([change.words for change in self.adjustments] or [msg("no change")], "and")

    @property
    def cost(self) -> float:
        return sum(change.cost for change in self.adjustments)

    @property
    def gets_there(self) -> bool:
        return self.miss <= 1

    def includes(self, other: "Way") -> bool:
        """Whether it turns every knob that the other does."""
        return dict(other.changes).keys() <= dict(self.changes).keys()


class Tuned(NamedTuple):
    before: Figures
    ways: list[Way]
    """The fewest and gentlest changes first. If none gets there, only the nearest."""
    was_stopped: bool


class Search:
    def __init__(self, workshop: Workshop, knobs: Sequence[Knob], progress: Progress) -> None:
        self.workshop, self.targets, self.progress = workshop, workshop.targets, progress
        self.knobs = sorted(knobs, key=lambda knob: knob.settings[0].cost)
        self._tried: dict[tuple[str, ...], Way | None] = {}
        self._found: list[Way] = []

    def run(self, stoppable: bool = False, so_far: Callable[[Tuned], None] = lambda tuned: None) -> Tuned:
        """If it is `stoppable`, Ctrl-C ends the search with the best that it has found. `so_far` hears of each way."""
        self.progress("measuring the game as it is", 0)
        before = self.workshop.final(self.workshop.game)
        assert before
        start, was_stopped = Way((), before, self.targets.worst(before)), False
        if start.gets_there:
            return Tuned(before, [start], False)
        try:
            for way in self._ways(start):
                self._found.append(way)
                so_far(Tuned(before, self._best(), False))
                if len(self._best()) == MOST_WAYS:
                    break
        except KeyboardInterrupt:
            if not stoppable:
                raise
            was_stopped = True
        if not (best := self._best()):
            nearest = sorted(filter(None, self._tried.values()), key=lambda way: (round(way.miss, 1), way.cost))
            confirmed = filter(None, map(self._confirmed, nearest[:3]))
            best = [min([start, *self._found, next(confirmed, start)], key=lambda way: way.miss)]
        return Tuned(before, best, was_stopped)

    def _best(self) -> list[Way]:
        """No way is another with more added to it."""
        best: list[Way] = []
        for way in sorted((way for way in self._found if way.gets_there), key=self._rank):
            if not any(map(way.includes, best)):
                best.append(way)
        return best[:MOST_WAYS]

    def _rank(self, way: Way) -> tuple[int, bool, float]:
        """Changes that pull against each other come after those that do not."""
        turned = [knob for knob in self.knobs for change in way.adjustments if change in knob.settings]
        return len(way.changes), {"shorter", "longer"} <= {push for knob in turned for push in knob.pushes}, way.cost

    def _ways(self, start: Way) -> Iterator[Way]:
        """Those with one knob come first."""
        unfinished = []
        for knob in self._useful(start):
            if (way := self._turned(start, knob)) and way.miss <= 1 and (confirmed := self._confirmed(way)):
                yield confirmed
                way = None if confirmed.gets_there else confirmed
            unfinished += [way] if way else []
        for way in sorted(unfinished, key=lambda way: way.cost * (1 + self._total(way) / self._total(start))):
            if (
                (finished := self._finished(way))
                and self._is_new(finished)
                and (confirmed := self._confirmed(finished))
            ):
                yield confirmed

    def _is_new(self, way: Way) -> bool:
        return not any(way.includes(other) and len(way.changes) > len(other.changes) for other in self._best())

    def _finished(self, way: Way) -> Way | None:
        """A knob may be turned again, since another can have moved what it had set."""
        for _ in range(_MOST_KNOBS):
            better = []
            for knob in self._useful(way):
                if (turned := self._turned(way, knob)) and turned.miss <= 0.85:
                    return turned
                better += [turned] if turned and self._total(turned) < self._total(way) else []
            if not better:
                break
            way = min(better, key=self._total)
        return way if way.miss <= 1 else None

    def _total(self, way: Way) -> float:
        return sum(max(_AIM, miss.size) for miss in self.targets.misses(way.figures))

    def _worst(self, way: Way) -> int:
        sizes = [miss.size for miss in self.targets.misses(way.figures)]
        return sizes.index(max(sizes))

    def _useful(self, way: Way) -> list[Knob]:
        remedies = self.targets.misses(way.figures)[self._worst(way)].remedies
        return [knob for knob in self.knobs if not set(remedies).isdisjoint(knob.pushes)]

    def _turned(self, way: Way, knob: Knob) -> Way | None:
        """With this knob at the least setting that mends the worst miss, or else at the one that does most for it."""
        target = self._worst(way)
        others = tuple(change for change in way.changes if change[0] != knob.name)
        tried: list[tuple[float, Way]] = []

        def is_too_little(setting: int) -> bool | None:
            if (trial := self._try((*others, (knob.name, knob.settings[setting])))) is None:
                return None
            miss = self.targets.misses(trial.figures)[target]
            tried.append((max(_AIM, miss.size), trial))
            return miss.size > _AIM and not set(miss.remedies).isdisjoint(knob.pushes)

        low, high = -1, len(knob.settings)
        while high - low > max(1, high // 12):
            middle = min((low + high) // 2, 4 * low + 8)  # large settings take longest to play
            near = (n for n in (middle, middle + 1, middle - 1) if low < n < high)
            setting, verdict = next(((n, v) for n in near if (v := is_too_little(n)) is not None), (middle, False))
            low, high = (setting, high) if verdict else (low, setting)
        return min(tried, key=lambda each: (each[0], each[1].cost))[1] if tried else None

    def _try(self, changes: tuple[tuple[str, Adjustment], ...]) -> Way | None:
        key = tuple(sorted(change.words for _, change in changes))
        if key not in self._tried and self._may_go_on():
            self._report("trying", changes)
            game = self.workshop.variant([change for _, change in changes])
            figures = game and self.workshop.rough(game)
            self._tried[key] = Way(changes, figures, self.targets.worst(figures)) if figures else None
        return self._tried.get(key)

    def _may_go_on(self) -> bool:
        most = _MOST_FOR_OTHER_WAYS if any(way.gets_there for way in self._found) else _MOST_SLOW_TURNS
        return len(self._tried) < _MOST_TRIALS and self.workshop.slow_turns < most

    def _report(self, doing: str, changes: Sequence[tuple[str, Adjustment]]) -> None:
        """Nobody knows how many trials it will take, so the share only draws near to the whole."""
        left = 0.96 ** len(self._tried) * 0.5 ** (self.workshop.slow_turns / _MOST_FOR_OTHER_WAYS)
        self.progress(f"{doing} {listed([change.words for _, change in changes], 'and')}", 1 - left)

    def _confirmed(self, way: Way) -> Way | None:
        self._report("making sure of", way.changes)
        game = self.workshop.variant(way.adjustments)
        figures = game and self.workshop.final(game)
        return Way(way.changes, figures, self.targets.worst(figures)) if figures else None
