"""The search of `tune`, for a wish such as "shorter" and a game that need not be saved."""

import pickle
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.model.game import Game
from boardgen.pipeline.examine import for_printing
from boardgen.preview.playing.own_text import with_adjustments
from boardgen.problems import Finding
from boardgen.tuning.knobs import knobs
from boardgen.tuning.search import Search, Tuned, Way
from boardgen.tuning.targets import Figures, Targets, less_waiting
from boardgen.tuning.variants import Workshop

_FACTORS = {"shorter": 2 / 3, "longer": 3 / 2}
_CHANCE_STEP = 0.15


class Wish(NamedTuple):
    kind: str
    seats: Seating
    minutes: int | None = None
    """None: a good deal shorter or longer than now."""


class Proposal(NamedTuple):
    changes: list[str]
    squares: list[int]
    figures: Figures
    gets_there: bool
    text: str
    """The user's own, changed."""
    shortens: bool


@dataclass(frozen=True)
class Proposals:
    before: Figures | None = None
    """None for a game that is not playable, whose `findings` say why."""
    ways: tuple[Proposal, ...] = ()
    is_met: bool = False
    """Whether the game is as wished already."""
    minutes: float | None = None
    findings: tuple[Finding, ...] = ()


class Gauge:
    """How far a search in another process has got. A job has only one reply, so this goes by a file of ours."""

    def __init__(self, file: Path) -> None:
        self._file, self._done, self._found = file, 0.0, Proposals()

    def set(self, done: float | None = None, found: Proposals | None = None) -> None:
        self._done, self._found = done or self._done, found or self._found
        spare = self._file.with_suffix(".new")
        with suppress(OSError):  # Windows replaces no file while it is being read
            spare.write_bytes(pickle.dumps((self._done, self._found)))
            spare.replace(self._file)

    def read(self) -> tuple[float, Proposals]:
        with suppress(OSError):
            self._done, self._found = pickle.loads(self._file.read_bytes())
        return self._done, self._found


def wishes_for(game: Game) -> list[str]:
    odds = ["easier", "harder"] if game.rival else ["fairer"] if game.max_players > 1 and not game.together else []
    return ["shorter", "longer", *odds, "less_waiting"]


def search_for(game: Game, path: Path, text: str, wish: Wish, gauge: Gauge) -> Proposals:
    """`game` is `text`, read as the file at `path`. The first way can be ready long before the last."""
    if not (report := for_printing(game)).playable:
        return Proposals(findings=tuple(each for each in report.findings if each.severity == "error"))

    def workshop(targets: Targets) -> Workshop:
        return Workshop(game, wish.seats, targets, Settings(), None, {path: text})

    def proposal(way: Way) -> Proposal | None:
        variant = shop.variant(way.adjustments) if way.changes else None
        if not (changed := variant and with_adjustments(game, path, text, way.adjustments, variant)):
            return None
        squares = sorted({square for each in way.adjustments for square in each.squares})
        shortens = variant is not None and any(
            new.length < old.length for old, new in zip(game.tracks, variant.tracks, strict=True)
        )
        return Proposal(
            [each.words for each in way.adjustments], squares, way.figures, way.gets_there, changed, shortens
        )

    def proposals(tuned: Tuned) -> Proposals:
        ways = tuple(filter(None, map(proposal, tuned.ways)))
        return Proposals(tuned.before, ways, shop.targets.worst(tuned.before) <= 1, shop.targets.minutes)

    now = workshop(Targets(minutes=1)).final(game)
    assert now
    shop = workshop(_targets(game, wish, now))
    gauge.set(found=Proposals(now, minutes=shop.targets.minutes))
    search = Search(shop, knobs(game, wish.seats), lambda _, done: gauge.set(done))
    return proposals(search.run(so_far=lambda tuned: gauge.set(found=proposals(tuned))))


def _targets(game: Game, wish: Wish, now: Figures) -> Targets:
    if wish.kind in _FACTORS:
        minutes = now.odds.minutes * _FACTORS[wish.kind]
        return Targets(
            minutes=wish.minutes or min(600, max(1, 5 * round(minutes / 5) if minutes > 25 else round(minutes)))
        )
    if wish.kind == "fairer":
        return Targets(fair=True)
    if wish.kind == "less_waiting":
        return Targets(waiting=less_waiting(game, wish.seats, Settings()))
    chance = now.odds.wins[0] + (_CHANCE_STEP if wish.kind == "easier" else -_CHANCE_STEP)
    return Targets(win_chance=min(0.95, max(0.05, chance)))
