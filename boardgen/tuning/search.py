"""The one search for changes that bring a game to its targets.

Each *way* begins with another knob. It turns that as far as the worst miss needs, by halving the row of its settings,
and goes on with a second and a third knob while a target is still missed. The gentlest ways that get there are
measured again, on games that the search has not seen.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from boardgen.analysis.phrasing import listed
from boardgen.messages import msg
from boardgen.tuning.knobs import Adjustment, Knob
from boardgen.tuning.targets import Figures
from boardgen.tuning.variants import Workshop

MOST_WAYS = 3
_MOST_KNOBS, _MOST_TRIALS = 4, 150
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
        return listed([change.words for change in self.adjustments] or [msg("no change")])

    @property
    def cost(self) -> float:
        return sum(change.cost for change in self.adjustments)

    @property
    def gets_there(self) -> bool:
        return self.miss <= 1


class Tuned(NamedTuple):
    before: Figures
    ways: list[Way]
    """The fewest and gentlest changes first. If none gets there, only the nearest."""
    was_stopped: bool


class Search:
    def __init__(self, workshop: Workshop, knobs: Sequence[Knob], show: Callable[[float], None]) -> None:
        self.workshop, self.targets, self.show = workshop, workshop.targets, show
        self.knobs = sorted(knobs, key=lambda knob: knob.settings[0].cost)
        self._tried: dict[tuple[str, ...], Way | None] = {}

    def run(self, stoppable: bool = False, so_far: Callable[[Tuned], None] = lambda tuned: None) -> Tuned:
        """If it is `stoppable`, Ctrl-C ends the search with the best that it has found. `so_far` hears of each way."""
        before = self.workshop.final(self.workshop.game)
        assert before
        start, found, was_stopped = Way((), before, self.targets.worst(before)), list[Way](), False
        if start.gets_there:
            return Tuned(before, [start], False)
        try:
            for way in self._ways(start):
                found.append(way)
                so_far(Tuned(before, self._best(found), False))
                if len(self._best(found)) == MOST_WAYS:
                    break
        except KeyboardInterrupt:
            if not stoppable:
                raise
            was_stopped = True
        if not (best := self._best(found)):
            nearest = sorted(filter(None, self._tried.values()), key=lambda way: (round(way.miss, 1), way.cost))
            confirmed = filter(None, map(self._confirmed, nearest[:3]))
            best = [min([start, *found, next(confirmed, start)], key=lambda way: way.miss)]
        return Tuned(before, best, was_stopped)

    def _best(self, found: Sequence[Way]) -> list[Way]:
        """No way is another with more added to it."""
        best: list[Way] = []
        for way in sorted((way for way in found if way.gets_there), key=lambda way: (len(way.changes), way.cost)):
            if not any(dict(other.changes).keys() <= dict(way.changes).keys() for other in best):
                best.append(way)
        return best[:MOST_WAYS]

    def _ways(self, start: Way) -> Iterator[Way]:
        """Those with one knob come first."""
        unfinished = []
        for knob in self._useful(start):
            if (way := self._turned(start, knob)) and way.miss <= 1 and (confirmed := self._confirmed(way)):
                yield confirmed
                way = None if confirmed.gets_there else confirmed
            unfinished += [way] if way else []
        for way in sorted(unfinished, key=lambda way: way.cost * (1 + self._total(way) / self._total(start))):
            if (finished := self._finished(way)) and (confirmed := self._confirmed(finished)):
                yield confirmed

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
        if key not in self._tried and len(self._tried) < _MOST_TRIALS:
            game = self.workshop.variant([change for _, change in changes])
            figures = game and self.workshop.rough(game)
            self._tried[key] = Way(changes, figures, self.targets.worst(figures)) if figures else None
            self.show(1 - 0.96 ** len(self._tried))
        return self._tried.get(key)

    def _confirmed(self, way: Way) -> Way | None:
        game = self.workshop.variant(way.adjustments)
        figures = game and self.workshop.final(game)
        return Way(way.changes, figures, self.targets.worst(figures)) if figures else None
